"""What the source pane opens: a section, or a source at some place."""

from dataclasses import dataclass, field
from enum import Enum

from vade.document import Location
from vade.library.records import Entry
from vade.search.quote import Highlight, Quote
from vade.search.section import Section


@dataclass(frozen=True)
class Visit:
    source: Quote | Entry
    at: float | None = None
    """Where to look, if not at the quote or where the document was left."""


class Edge(Enum):
    """Where to look, if not at the key line. Each value cuts that end from a sequence."""

    NEITHER = 0, 0
    START = 0, 1
    END = -1, None


@dataclass(frozen=True)
class Excerpt(Section):
    key: Quote | None = None
    """What is highlighted. The rest is shown faintly."""
    edge: Edge = field(default=Edge.NEITHER, compare=False)

    @property
    def on_pages(self) -> tuple[tuple[Highlight, ...], tuple[Highlight, ...]]:
        """All of it, and the part to go to."""
        return self.highlights, self.highlights[slice(*self.edge.value)]

    @property
    def in_blocks(self) -> tuple[tuple[Location, ...], tuple[Location, ...]]:
        return self.locations, self.locations[slice(*self.edge.value)]
