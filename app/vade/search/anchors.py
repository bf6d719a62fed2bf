"""Finds a saved quote in its document's present reading, which numbers its blocks otherwise.

What was saved is never rewritten. It is placed whenever it is shown, so a quote that was on screen,
in a backup or in another process while its document was read again needs no case of its own.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain
from operator import eq
from typing import NamedTuple

from vade.document import CELL, Kind, Location, Passage, Word
from vade.library.library import Library
from vade.library.records import Entry
from vade.library.storage import listing
from vade.library.storage.packing import unpack_texts
from vade.readers.passages import ITEMS, context_of
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted

Place = tuple[Location, ...]
# "5 mg" is no part of "2.5 mg" or "2-5 mg", and a row's bars say which column a cell is in.
_WORD = re.compile(r"[^\s•]+")
_AROUND = 8
"""The words on either side by which a repeated passage is told from its twins."""


class Placed(NamedTuple):
    quote: Quote
    """Its own words, under today's headings. If not found, as saved but without its locations."""
    found: bool


def _plain(text: str) -> str:
    return " ".join(word.rstrip(".,;:") or word for word in _WORD.findall(text))


class _Text:
    """A reading as one run of words, so that it does not matter where its blocks end."""

    def __init__(self, blocks: Sequence[str]) -> None:
        self._blocks = blocks
        plain = [f" {words}" if words else "" for words in map(_plain, blocks)]
        self._starts = [0, *accumulate(map(len, plain))]
        self._all = "".join(plain) + " "

    def spans(self, quote: Quote) -> list[tuple[int, int]]:
        items = quote.text.split(ITEMS) if quote.kind is Kind.ITEM else [quote.text]
        # A list's items may have been given their numbers.
        sought = r"(?: \(?\w{1,3}\)?)?? ".join(re.escape(_plain(item)) for item in items)
        found = re.finditer(f" {sought}(?= )", self._all) if sought else ()
        return [match.span() for match in found]

    def around(self, span: tuple[int, int]) -> tuple[list[str], list[str]]:
        start, end = span
        before, after = self._all[max(0, start - 400) : start], self._all[end : end + 400]
        return before.split()[-_AROUND:], after.split()[:_AROUND]

    def place(self, span: tuple[int, int]) -> Place:
        return tuple(self._locations(*span))

    def _locations(self, start: int, end: int) -> Iterator[Location]:
        while start < end:
            number = bisect_right(self._starts, start) - 1
            stop, text = min(end, self._starts[number + 1]), self._blocks[number]
            first, last = (self._all.count(" ", self._starts[number], at) for at in (start, stop))
            words = [word.span() for word in _WORD.finditer(text)]
            # A row's empty cells leave spaces at its ends.
            yield Location(
                number,
                words[first][0] if first else 0,
                words[last - 1][1] if last < len(words) else len(text),
            )
            start = stop


class Anchors:
    """For the quotes of one answer or list. It reads each document once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._entry = cache(library.find)
        self._earlier = cache(self._read_earlier)
        self._text = cache(self._read)

    def place(self, quote: Quote) -> Placed:
        entry = self._entry(quote.sha256, quote.record)
        if not entry or quote.reader >= entry.reader:
            return Placed(quote, True)
        if not (earlier := self._earlier(entry.id, quote.reader)):
            return Placed(quote, True)
        place = self._on_page(entry, quote) if entry.pages else self._in_text(entry, quote, earlier)
        if place and (now := self._quote_at(entry, quote, place)):
            return Placed(now, True)
        # Its highlights are places on the original's pages, and so stay true.
        return Placed(replace(quote, locations=()), False)

    def locate(self, entry: Entry, quote: Quote) -> Place:
        """Where a highlight's words are now, under whatever headings. Its text has a line a block.

        They are compared even in the same reading, which may have gained a scan's pages since.
        """
        at = quote.locations
        if quote.reader == entry.reader:
            blocks = self._library.blocks(entry.id, at[0].block, at[-1].block + 1)
            texts = dict(enumerate((block.text for block in blocks), at[0].block))
            if quote.text == "\n".join(texts.get(n, "")[start:end] for n, start, end in at):
                return at
        if entry.pages:
            return self._on_page(entry, quote) or ()
        then = self._earlier(entry.id, quote.reader) or self._text(entry.id)
        return self._in_text(entry, quote, then) or ()

    def _read(self, id: int) -> _Text:
        with self._library.database.reading() as db:
            return _Text(listing.texts(db, id))

    def _read_earlier(self, id: int, reader: int) -> _Text | None:
        """None if no reading has replaced that one."""
        sql = "SELECT texts FROM earlier_readings WHERE document = ? AND reader >= ?"
        rows = self._library.database.rows(f"{sql} ORDER BY texts IS NULL, reader", id, reader)
        if not rows:
            return None
        return _Text(unpack_texts(rows[0][0])) if rows[0][0] else self._text(id)

    def _on_page(self, entry: Entry, quote: Quote) -> Place | None:
        """The same words, most of them printed where the quote was highlighted."""

        def is_marked(word: Word) -> bool:
            x, y = (word.x0 + word.x1) / 2, (word.y0 + word.y1) / 2
            rects = (mark.rect for mark in quote.highlights if mark.page == word.page)
            return any(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in rects)

        def share(place: Place) -> float:
            marked = [
                is_marked(word)
                for number, start, end in place
                for block in self._library.blocks(entry.id, number, number + 1)
                for word in block.words
                if start < word.end and word.start < end
            ]
            return sum(marked) / max(len(marked), 1)

        text = self._text(entry.id)
        best = max(map(text.place, text.spans(quote)), key=share, default=())
        return best if share(best) > 0.5 else None

    def _in_text(self, entry: Entry, quote: Quote, then: _Text) -> Place | None:
        """Where there are no pages. Of words that were struck out, only a twin may be left."""
        now = self._text(entry.id)
        old, new = ({span: text.around(span) for span in text.spans(quote)} for text in (then, now))
        ours = next((span for span in old if _overlap(then.place(span), quote.locations)), None)
        if not ours:
            return None
        if len(old) == len(new):
            same = list(new)[list(old).index(ours)]
            were, are = (set(chain(*sides)) for sides in (old[ours], new[same]))
            return now.place(same) if 4 * len(were & are) >= min(len(were), len(are)) else None
        # Both its neighbours, or else one, must be its own and no twin's.
        for enough in all, any:
            fits = [span for span in new if enough(map(eq, old[ours], new[span]))]
            if len(fits) == 1 == sum(enough(map(eq, twin, new[fits[0]])) for twin in old.values()):
                return now.place(fits[0])
        return None

    def _quote_at(self, entry: Entry, quote: Quote, place: Place) -> Quote | None:
        """None if the words now lie under several headings, or across the cells of another row."""
        blocks = self._library.blocks(entry.id, place[0].block, place[-1].block + 1)
        if len(blocks) != len(place) or len({(b.path, b.heads, b.kind) for b in blocks}) > 1:
            return None
        block, (_, start, _) = blocks[0], place[0]
        text = ITEMS.join(b.text[at.start : at.end] for b, at in zip(blocks, place, strict=True))
        if block.kind is Kind.ROW and CELL.strip() in text and text != block.text:
            return None
        # A quote of one clause has the words that introduce it as its last heading.
        path, lead = block.path, "".join(quote.path[-1:])
        if block.kind is not Kind.ROW and lead in block.text[:start] and lead not in " ".join(path):
            path += (lead,)
        now = quoted(
            self._library, entry, Passage(text, context_of(path, block.heads), block.kind, place)
        )
        return now and replace(now, text=quote.text, side=quote.side)


def _overlap(one: Place, other: Place) -> bool:
    return any(a.meets(b) for a in one for b in other)


def lost_a_heading(then: Quote, now: Quote) -> bool:
    """Whether it was shown under a heading that is not its own."""
    above = _plain(" ".join([now.provenance.title, *now.path, *now.heads])).casefold()
    return any(_plain(step).casefold() not in above for step in (*then.path, *then.heads))
