"""A quote: words from a document, with all that is needed to show and to cite them."""

from collections.abc import Iterable
from dataclasses import dataclass

from vade.clinical.context import Context
from vade.clinical.population.population import Population
from vade.clinical.reading import read
from vade.document import Kind, Location, Provenance, Rect
from vade.translation import tr


@dataclass(frozen=True)
class Highlight:
    page: int
    rect: Rect


@dataclass(frozen=True)
class Quote:
    """It names its source by content hash and location, so it outlives re-indexing."""

    text: str
    context: str
    """Its document's title, its headings and its column heads, as one line."""
    file: str
    sha256: str
    record: str | None
    provenance: Provenance
    kind: Kind
    locations: tuple[Location, ...]
    page: int | None = None
    page_label: str = ""
    path: tuple[str, ...] = ()
    heads: tuple[str, ...] = ()
    """For a table row, one head a cell of `text`, or none."""
    notes: tuple[str, ...] = ()
    highlights: tuple[Highlight, ...] = ()
    ocr: bool = False
    picture: Highlight | None = None
    """The figure, or for OCR the part of the scan, to show beside the text."""
    side: str = ""
    """In a comparison, which of the things compared it is about."""
    superseded: bool = False
    """The library holds a newer edition of its document."""
    reader: int = 1
    """The version of the reading that `locations` are in. `anchors` finds them in a later one."""

    @property
    def language(self) -> str:
        return self.provenance.language

    @property
    def populations(self) -> tuple[Population, ...]:
        context = Context(headings=self.path, heads=self.heads, language=self.language)
        return read(self.text, context).populations

    @property
    def reference(self) -> str:
        """Title, year and page, as a reader would cite them, and whether it is superseded."""
        parts = [self.provenance.title or self.file]
        if self.provenance.year and str(self.provenance.year) not in parts[0]:
            parts.append(str(self.provenance.year))
        if self.page:
            printed = self.page_label not in ("", str(self.page))
            page = tr("p. {page} (printed {label})") if printed else "p. {page}"
            parts.append(page.format(page=self.page, label=self.page_label))
        return ", ".join(parts + [tr("superseded")] * self.superseded)


def by_source(quotes: Iterable[Quote]) -> dict[tuple[str, str | None], list[int]]:
    """The numbers of each document's quotes, by its file's hash and its record."""
    sources: dict[tuple[str, str | None], list[int]] = {}
    for number, quote in enumerate(quotes):
        sources.setdefault((quote.sha256, quote.record), []).append(number)
    return sources
