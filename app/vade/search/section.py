"""A section as it is shown: about a screen of one document, in its own words and order."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from vade.clinical.context import Context
from vade.clinical.quantities.doses import duration
from vade.clinical.reading import read
from vade.document import CELL, Kind, Location
from vade.readers.passages import ITEMS
from vade.search.quote import Highlight, Quote

_OWN_MARK = re.compile(r"[•☐☑☒]|\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)] ")


@dataclass(frozen=True)
class Line:
    """A heading, paragraph, item or row of a section."""

    kind: Kind
    text: str
    location: Location
    depth: int = 0
    """How many of the section's own headings and lead-ins stand above it."""
    heads: tuple[str, ...] = ()
    """A row's column heads, one a cell. Of a row too long to show whole, one cell and its head."""
    picture: Highlight | None = None
    """The figure that it is part of, which is shown in its place."""

    @property
    def needs_bullet(self) -> bool:
        """An item that keeps its own number or tick box needs none."""
        return self.kind is Kind.ITEM and not _OWN_MARK.match(self.text)

    @property
    def table(self) -> object:
        """What the rows of one table share. None if it is no row."""
        if self.kind is not Kind.ROW:
            return None
        # A long row comes a cell at a time.
        is_cell = len(self.heads) == 1 and CELL not in self.text
        return self.location.block if is_cell else (self.heads, self.text.count(CELL), self.depth)

    def cells(self) -> Iterator["Line"]:
        block, start, _ = self.location
        for text in self.text.split(CELL):
            yield replace(self, text=text, location=Location(block, start, start + len(text)))
            start += len(text) + len(CELL)

    def span(self, quote: Quote) -> tuple[int, int] | None:
        """Which of its characters are the quote's."""
        block, start, end = self.location
        shared = (at for at in quote.locations if at.block == block)
        spans = ((max(at.start, start) - start, min(at.end, end) - start) for at in shared)
        return next((span for span in spans if span[0] < span[1]), None)


@dataclass(frozen=True)
class Section(Quote):
    """Its `text` has a line for each of its `lines`, and one for a table's heads."""

    lines: tuple[Line, ...] = ()
    quotes: tuple[int, ...] = ()
    """Which of the answer's quotes lie in it."""
    begins_earlier: bool = False
    goes_on: bool = False

    @classmethod
    def of(cls, quotes: Mapping[int, Quote]) -> "Section":
        """Numbered quotes from one list or table, without what stood round them."""
        first, all_ = next(iter(quotes.values())), quotes.values()
        whole = replace(
            first,
            text="\n".join(quote.text for quote in all_),
            locations=tuple(at for quote in all_ for at in quote.locations),
            heads=(),
            notes=tuple(dict.fromkeys(note for quote in all_ for note in quote.notes)),
            highlights=tuple(mark for quote in all_ for mark in quote.highlights),
        )
        lines = tuple(line for quote in all_ for line in _lines(quote))
        return cls(**vars(whole), lines=lines, quotes=tuple(quotes))

    def cited_at(self, key: Quote | None) -> "Section":
        """With its key line's page, which may not be its first, in its reference."""
        return replace(self, page=key.page, page_label=key.page_label) if key else self

    def footnotes(self, shown: Iterable[Line]) -> list[str]:
        """Those that are not among the lines already."""
        printed = "".join(line.text for line in shown).replace(" ", "")
        return [note for note in self.notes if note.replace(" ", "") not in printed]

    def unseen_headings(self, key: Quote) -> list[str]:
        """A section that is cut may begin below a heading that says whom its key line is for."""
        return [step for step in key.path if step not in self.path and step not in self.text]

    def timing(self, key: Quote) -> list[int]:
        """The earlier lines, under its own headings, that say how often or for how long."""
        at = next((n for n, line in enumerate(self.lines) if line.span(key)), 0)
        context, ours = Context(language=self.language), {*headings_over(self.lines, at)}
        return [
            number
            for number, line in enumerate(self.lines[:at])
            if line.kind is not Kind.ROW and not line.picture
            if ours.issuperset(
                n for n in headings_over(self.lines, number) if self.lines[n].kind is Kind.HEADING
            )
            if read(line.text, context).frequencies or duration(line.text, context)
        ]

    def holds(self, quote: Quote) -> bool:
        same = (quote.sha256, quote.record) == (self.sha256, self.record)
        return same and any(line.span(quote) for line in self.lines)


def headings_over(lines: Sequence[Line], at: int) -> Iterator[int]:
    """The headings, lead-ins and caption that a line stands under."""
    depth = lines[at].depth if at else 0
    for number in reversed(range(at)):
        if lines[number].depth < depth:
            depth = lines[number].depth
            yield number


def _lines(quote: Quote) -> Iterator[Line]:
    texts = quote.text.split(ITEMS) if quote.locations[1:] else [quote.text]
    # If its words are no longer found, or are cut otherwise now, none of them is marked.
    placed = len(texts) == len(quote.locations)
    for number, text in enumerate(texts):
        block, start, _ = quote.locations[number] if placed else (-1, 0, 0)
        place = Location(block, start, start + len(text))
        yield Line(quote.kind, text, place, heads=quote.heads, picture=quote.picture)
