"""A section as it is shown: about a screen of one document, in its own words and order."""

from dataclasses import dataclass

from vade.document import Kind, Location
from vade.search.quote import Highlight, Quote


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
    def of(cls, quote: Quote, number: int) -> "Section":
        """A saved quote alone, where what stood round it was not saved or has been read again."""
        first, end = next(iter(quote.locations), Location(0, 0, 0)), len(quote.text)
        place = first._replace(end=first.start + end)
        line = Line(quote.kind, quote.text, place, heads=quote.heads, picture=quote.picture)
        return cls(**vars(quote), lines=(line,), quotes=(number,))

    def holds(self, quote: Quote) -> bool:
        same = (quote.sha256, quote.record) == (self.sha256, self.record)
        return same and any(line.span(quote) for line in self.lines)
