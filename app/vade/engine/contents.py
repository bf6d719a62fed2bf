"""What a reader needs of a document: its contents, its recommendations, and a part to cite."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from vade.document import Block, Kind, Location, Section, sections
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import Entry
from vade.library.storage import listing
from vade.readers.passages import pieces
from vade.search import quoting
from vade.search.quote import Highlight, Quote
from vade.search.quoting import highlights_of
from vade.search.recommendations import recommendations
from vade.search.section import Section as Shown
from vade.search.stretch import stretch
from vade.translation import tr

__all__ = ["Contents", "Heading", "Outline", "highlights_of", "stretch"]


@dataclass(frozen=True)
class Heading:
    title: str
    extent: range
    """The numbers of its section's blocks."""
    mark: Highlight | None
    """Where its first word is printed."""
    inner: tuple["Heading", ...]

    @property
    def span(self) -> tuple[Location, Location]:
        return _span(self.extent)


@dataclass(frozen=True)
class Outline:
    headings: tuple[Heading, ...] = ()
    recommendations: tuple[Shown, ...] = ()


class Contents:
    def __init__(self, library: Library) -> None:
        self._library = library

    def outline(self, entry: Entry) -> Outline:
        with self._library.database.reading() as db:
            blocks = listing.skeleton(db, entry.id)
        cite = partial(stretch, entry, partial(self._library.blocks, entry.id))
        return Outline(
            tuple(_headings(sections(blocks), blocks)),
            tuple(
                cite(*_span(extent))
                for extent in recommendations(blocks, entry.provenance.language)
            ),
        )

    def blocks_by_page(self, entry: Entry) -> dict[int, list[int]]:
        with self._library.database.reading() as db:
            return listing.blocks_by_page(db, entry.id)

    def passages(self, entry: Entry, selected: Quote) -> list[Quote]:
        """The whole sentences and rows that a selection touches: a fragment makes no sound card."""
        touched = [
            passage
            for at in selected.locations
            for block in self._library.blocks(entry.id, at.block, at.block + 1)
            for passage in pieces(at.block, block, entry.provenance.language)
            if passage.locations[0].meets(at)
        ]
        body = [passage for passage in touched if passage.kind is not Kind.HEADING] or touched
        if quotes := [q for p in body if (q := quoting.quote(self._library, entry, p))]:
            return quotes
        raise VadeError(tr("No card can be made of these words. Select a whole sentence or row."))


def _span(extent: range) -> tuple[Location, Location]:
    return Location(extent[0], 0, 0), Location(extent[-1], 0, 2**31)


def _headings(parts: Sequence[Section], blocks: Sequence[Block]) -> Iterator[Heading]:
    """A lead-in heads a part of the tree too, but is no line of the contents."""
    for part in parts:
        block, inner = blocks[part.extent.start], tuple(_headings(part.sections, blocks))
        if block.kind is Kind.HEADING:
            yield Heading(
                part.title, part.extent, next(iter(highlights_of(block.words)), None), inner
            )
        else:
            yield from inner
