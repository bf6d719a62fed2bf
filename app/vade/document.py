"""The words every layer shares: a document is a list of blocks, each under its path of headings."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MAX_QUOTE = 500
MAX_CONTEXT = 400
MAX_SECTION = 2_500
CELL = " | "
"""Separates the cells of a row. A cell's own bars are written as "¦"."""

Rect = tuple[float, float, float, float]
"""Left, top, right and bottom, in PyMuPDF's unrotated points."""


class Kind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    ITEM = "item"
    ROW = "row"
    CAPTION = "caption"
    FIGURE = "figure"


class Role(StrEnum):
    """What kind of part of its document a section is."""

    TEXT = "text"
    """Nothing says more."""
    GUIDANCE = "guidance"
    """A recommendation or a treatment."""
    EVIDENCE = "evidence"
    """A review of studies, or how the guidance was arrived at."""
    QUESTIONS = "questions"
    """The questions that were put to the evidence, that remain open, or that test the reader."""
    FORM = "form"
    REFERENCES = "references"
    FRONT = "front matter"


class SourceType(StrEnum):
    GUIDELINE = "guideline"
    LABEL = "label"
    REVIEW = "review"
    TRIAL = "trial"
    CASE_REPORT = "case report"
    TEXTBOOK = "textbook"


class Caveat(StrEnum):
    """Why a whole document must not be acted on as it stands, gravest first."""

    VETERINARY = "veterinary"
    WITHDRAWN = "withdrawn"
    DRAFT = "draft"
    UNSETTLED = "unsettled"
    """It has tracked changes that nobody has accepted, or an open comment on a number."""
    CONCERN = "concern"
    """Its journal has published an expression of concern."""
    CORRECTED = "corrected"
    UPDATED = "updated"


class Word(NamedTuple):
    """Where the characters `start:end` of a block's text are printed."""

    start: int
    end: int
    page: int
    x0: float
    y0: float
    x1: float
    y1: float


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, paragraph, list item or table row, with all that gives it its meaning."""

    kind: Kind
    text: str
    """One line, with single spaces. A row's cells are joined by `CELL`, empty ones included."""
    path: tuple[str, ...] = ()
    """The headings, lead-ins and table caption above it, outermost first, without the title."""
    heads: tuple[str, ...] = ()
    """A row's column heads, one a cell, or none where the table has no header."""
    notes: tuple[str, ...] = ()
    """The footnotes that its text, heads or caption refer to."""
    words: tuple[Word, ...] = ()
    """Empty in a format without pages."""
    ocr: bool = False
    apparatus: bool = False
    """Part of the contents, an index or a reference list, which never outranks the body."""
    picture: Rect | None = None
    """The whole figure, on the page of its first word."""
    parent: int | None = None
    """The number of the block that heads the section it stands in."""
    role: Role = Role.TEXT

    @property
    def page(self) -> int | None:
        return self.words[0].page if self.words else None


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    role: Role
    extent: range
    """The numbers of its blocks, its heading first."""
    sections: tuple["Section", ...]


def sections(blocks: Sequence[Block]) -> tuple[Section, ...]:
    """A document's outermost sections."""
    stops: dict[int | None, int] = {}
    inner: dict[int | None, tuple[Section, ...]] = {}
    for number, block in reversed([*enumerate(blocks)]):
        stops.setdefault(block.parent, stops.get(number, number + 1))
        if number in stops:
            extent = range(number, stops[number])
            section = Section(block.text, block.role, extent, inner.pop(number, ()))
            inner[block.parent] = (section, *inner.get(block.parent, ()))
    return inner.get(None, ())


@dataclass(frozen=True, slots=True)
class Provenance:
    """What a document says about itself. What it does not say stays empty."""

    title: str = ""
    publisher: str = ""
    """Or the journal."""
    authors: tuple[str, ...] = ()
    date: str = ""
    """As precisely as the document gives it: "2023", "2023-10" or "2023-10-16"."""
    doi: str = ""
    pmid: str = ""
    country: str = ""
    source_type: SourceType | None = None
    evidence_level: int | None = None
    """By study design: 1 systematic review, 2 randomised trial, 3 other trial or observational
    study, 4 case report, 5 opinion."""
    retracted: bool = False
    set_id: str = ""
    """The id that every version of one drug label shares."""
    version: int | None = None
    """Which version of its set a label is."""
    short_journal: str = ""
    """The journal's abbreviation, as a reference gives it."""
    volume: str = ""
    issue: str = ""
    page_range: str = ""
    """Within the journal: "335-339", or an article's number."""
    publication_type: str = ""
    """Of the types that its record lists, the one that says most, in the record's words."""
    retracts: tuple[str, ...] = ()
    """The PMIDs or DOIs of the papers that this notice retracts."""
    caveat: Caveat | None = None
    language: str = "en"
    """Of most of its text, as an ISO 639 code."""

    @property
    def void(self) -> bool:
        """Whether it can decide nothing about a patient."""
        return self.retracted or self.caveat in (Caveat.VETERINARY, Caveat.WITHDRAWN)

    @property
    def year(self) -> int | None:
        return int(self.date[:4]) if self.date else None


@dataclass(frozen=True, slots=True)
class Document:
    provenance: Provenance
    blocks: tuple[Block, ...]
    record: str | None = None
    """Its id within a file of many: a PMID, an "_id", an article's path."""
    pages: int | None = None
    page_labels: tuple[str, ...] = ()
    """The number printed on each page, empty where there is none."""
    unread_pages: tuple[int, ...] = ()
    rough: bool = False
    """Plain text from a quick reading: it gives search hits, not answers, until read in full."""
    margins: str = ""
    """Its running heads and feet, where a record often names its patient. Never stored."""


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """An update file's notice that a PubMed record has been deleted."""

    pmid: str


class Location(NamedTuple):
    """The characters `start:end` of a document's block number `block`."""

    block: int
    start: int
    end: int

    def meets(self, other: "Location") -> bool:
        return self.block == other.block and self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Passage:
    """The unit that is indexed and quoted: at most `MAX_QUOTE` characters under their context."""

    text: str
    context: str
    kind: Kind
    locations: tuple[Location, ...]
    page: int | None = None
    apparatus: bool = False
