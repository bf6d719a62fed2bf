"""A review: the studies on a saved topic, and what they found."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from vade.clinical.effects import Effect
from vade.document import Provenance
from vade.library.records import NO_FILTERS, Entry, Filters
from vade.search.quote import Quote


@dataclass(frozen=True)
class Topic:
    id: int
    text: str
    filters: Filters = NO_FILTERS
    read_at: str = ""
    """ISO 8601, in local time with its offset."""


class Basis(StrEnum):
    QUOTE = "quote"
    TITLE = "title"
    PUBLICATION_TYPE = "publication_type"
    LIBRARY = "library"
    """The evidence level in the document's details, which its words do not bear out."""


@dataclass(frozen=True)
class Cell:
    words: str
    """Verbatim from what `basis` names."""
    quote: Quote | None = None
    """The whole sentence that holds them."""
    basis: Basis = Basis.QUOTE


@dataclass(frozen=True)
class Result:
    """A sentence that gives effect sizes, with the one before it if it leans on that."""

    cell: Cell
    effects: tuple[Effect, ...]

    def words(self, effect: Effect) -> str:
        return self.cell.words[effect.start : effect.end]

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """Its words in stretches, each with whether it is an effect size."""
        text = self.cell.words
        edges = [0, *(edge for one in self.effects for edge in (one.start, one.end)), len(text)]
        return [(text[a:b], bool(n % 2)) for n, (a, b) in enumerate(pairwise(edges))]


class Direction(StrEnum):
    """Only JSON gives it. Most findings have none that their words alone could tell."""

    BETTER = "better"
    WORSE = "worse"
    NONE = "no_difference"
    UNCLEAR = "unclear"


class Place(StrEnum):
    INCLUDED = "included"
    EXCLUDED = "excluded"
    NEAR = "near"
    """It has only part of the topic, or mentions it in passing."""


class News(StrEnum):
    NEW = "new"
    RETRACTED = "newly_retracted"


@dataclass(frozen=True)
class Paper:
    """All the library's copies of one paper."""

    copies: tuple[Entry, ...]
    """The one to read comes first."""
    about: Provenance
    """What they say between them."""

    @property
    def id(self) -> int:
        return self.copies[0].id

    @property
    def ids(self) -> set[int]:
        return {copy.id for copy in self.copies}


@dataclass(frozen=True)
class Study:
    """A row of the evidence table. A cell is None where the paper does not state it."""

    paper: Paper
    place: Place
    level: int | None = None
    design: Cell | None = None
    population: Cell | None = None
    size: Cell | None = None
    finding: Cell | None = None
    """The one sentence of its conclusion that says most on the topic."""
    direction: Direction = Direction.UNCLEAR
    conclusion: tuple[Cell, ...] = ()
    """A cell for each paragraph."""
    labelled: bool = False
    """The abstract itself calls that its conclusion."""
    results: tuple[Result, ...] = ()
    news: News | None = None
    lacks: tuple[str, ...] = ()
    """The words of the topic that it does not have."""

    @property
    def rank(self) -> int:
        """Its level, or one below the lowest."""
        return self.level or 6

    @property
    def retracted(self) -> bool:
        return self.paper.about.retracted


@dataclass(frozen=True)
class Review:
    topic: Topic
    studies: tuple[Study, ...]
    """The evidence table, strongest first. A study is cited by its place here, from 1."""
    left_out: tuple[Study, ...]
    """Those that the user excluded, then the nearest misses."""
    records: int
    """How many records and full texts of papers pass the topic's filters."""
    looked_at: int
    """Of a large library, only those that share a word with the topic."""
    unread: int = 0
    """Papers that are still to be read in full, and were not looked at."""
    capped: bool = False
    """More records share a word with the topic than were looked at."""

    def count(self, news: News) -> int:
        return sum(study.news is news for study in self.studies)
