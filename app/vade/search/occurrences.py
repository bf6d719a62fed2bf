"""Every place in the library that has some exact words, by document. It needs no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from vade.document import MAX_QUOTE, Block, Kind, Location, Passage
from vade.library.library import Library
from vade.library.records import Entry, Filters
from vade.library.storage import browsing
from vade.progress import Watch
from vade.readers.passages import context_of
from vade.search.phrases import Phrase, Span
from vade.search.quote import Quote
from vade.search.quoting import highlights_of, quote, words_at
from vade.translation import tr_later

READ_WHOLE = 30_000
"""Passages. Beyond them the index picks the documents, though it lacks a heading over nothing."""
_AROUND = 110
_TOGETHER = MAX_QUOTE - 2 * _AROUND
"""Characters within which matches share a snippet."""


@dataclass(frozen=True, slots=True)
class Place:
    """Matches that are close enough to be shown together."""

    block: int
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Tally:
    entry: Entry
    count: int
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Snippet:
    quote: Quote
    """The words round the matches. Its locations and highlights are the matches alone."""
    spans: tuple[Span, ...]
    """Where they are in its text."""
    begins_earlier: bool
    goes_on: bool

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """Its text in pieces, each with whether it is a match."""
        text, edges = self.quote.text, [0, *chain(*self.spans), None]
        runs = [(text[edges[n] : edges[n + 1]], bool(n % 2)) for n in range(len(edges) - 1)]
        return [("…" * self.begins_earlier, False), *runs, ("…" * self.goes_on, False)]


def tallies(
    library: Library, wanted: Sequence[Phrase], filters: Filters, watch: Watch
) -> list[Tally]:
    """The document with the most matches first."""
    indexed = [term for phrase in wanted for term in phrase.terms]
    large = indexed and library.passage_count > READ_WHOLE
    ids = library.searched(filters, min(indexed, key=library.frequency) if large else None)
    found: dict[int, tuple[int, tuple[Place, ...]]] = {}
    for done, id in enumerate(ids):
        watch.report(tr_later("Finding the words"), done, len(ids))
        if blocks := list(_blocks(library, id, wanted)):
            found[id] = sum(n for n, _ in blocks), tuple(chain(*(at for _, at in blocks)))
    made = (Tally(entry, *found[entry.id]) for entry in browsing.entries(library, list(found)))
    return sorted(made, key=lambda one: (-one.count, one.entry.file, one.entry.id))


def _blocks(
    library: Library, id: int, wanted: Sequence[Phrase]
) -> Iterator[tuple[int, list[Place]]]:
    """Each that has all the phrases, though some may be in its headings or column heads."""
    for number, text in enumerate(library.wording(id)[0]):
        spans = [phrase.spans(text) for phrase in wanted]
        if not any(spans):
            continue
        if lacking := [phrase for phrase, own in zip(wanted, spans, strict=True) if not own]:
            own = library.lineage(id, number)[-1:]
            above = " | ".join(step for block in own for step in (*block.path, *block.heads))
            if not all(phrase.spans(above) for phrase in lacking):
                continue
        yield min(len(own) for own in spans if own), _places(number, sorted(chain(*spans)))


def _places(block: int, spans: list[Span]) -> list[Place]:
    groups: list[list[Span]] = []
    for start, end in spans:
        if groups and start < groups[-1][-1][1]:
            first, last = groups[-1][-1]
            groups[-1][-1] = first, max(last, end)
        elif groups and end - groups[-1][0][0] <= _TOGETHER:
            groups[-1].append((start, end))
        else:
            groups.append([(start, end)])
    return [Place(block, tuple(group)) for group in groups]


def snippet(library: Library, entry: Entry, place: Place) -> Snippet | None:
    """None if the document has gone since it was searched."""
    for block in library.blocks(entry.id, place.block, place.block + 1):
        start, end = _window(block, place.spans[0][0], place.spans[-1][1])
        around = (Location(place.block, start, end),)
        context = context_of(block.path, block.heads)
        if made := quote(
            library, entry, Passage(block.text[start:end], context, block.kind, around)
        ):
            matches = tuple(Location(place.block, *span) for span in place.spans)
            marks = tuple(chain(*(highlights_of(words_at([(block, at)])) for at in matches)))
            page = marks[0].page if marks else None
            label = entry.page_labels[page - 1] if page and entry.page_labels else ""
            made = replace(made, locations=matches, highlights=marks, page=page, page_label=label)
            spans = tuple((first - start, last - start) for first, last in place.spans)
            return Snippet(made, spans, start > 0, end < len(block.text))
    return None


def _window(block: Block, first: int, last: int) -> Span:
    """Whole words, and a whole row, whose cells mean nothing without its first."""
    text = block.text
    if block.kind is Kind.ROW and len(text) <= MAX_QUOTE:
        return 0, len(text)
    start = 0 if first <= _AROUND else text.find(" ", first - _AROUND, first) + 1 or first
    end = len(text) if last + _AROUND >= len(text) else text.rfind(" ", last, last + _AROUND)
    return start, max(end, last)
