"""One patient's record, as it is held in memory while the vault is open."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from vade.clinical.frame import Value
from vade.document import Document
from vade.search.quote import Quote
from vade.translation import retold


@dataclass(frozen=True)
class Patient:
    id: int
    """Never used again once the patient is removed."""
    name: str
    files: int = 0


class Topic(StrEnum):
    PROBLEM = "problem"
    MEDICINE = "medicine"
    ALLERGY = "allergy"
    RESULT = "result"
    CARE = "care"
    """A visit, procedure, vaccination or care plan."""
    NOTE = "note"


class Standing(StrEnum):
    CURRENT = "current"
    UNCERTAIN = "uncertain"
    PAST = "past"
    NEGATED = "negated"
    FAMILY = "family"


@dataclass(frozen=True)
class Fact:
    """What one note or resource says of a problem, a medicine or an allergy."""

    topic: Topic
    name: str
    standing: Standing
    when: date | None
    """When it was said. None for a note without a date."""
    quote: Quote
    detail: str = ""
    """A dose, a reaction or a relative."""
    concept: str = ""
    """The same for every way of writing the same thing."""
    disputed: Quote | None = None
    """What says otherwise and has not settled it: an undated note, or a later "no allergies"."""
    lapses: date | None = None
    """When a passing complaint or a course of treatment stops counting as current."""
    supplied: bool = False
    """Known only from being dispensed or given, which says less than a prescription does."""
    unread: bool = False
    """It has no name that a drug could be checked against: only a code, say."""


@dataclass(frozen=True)
class Measurement:
    name: str
    shown: str
    """As the record gives it: "38 lb", "negative"."""
    when: date | None
    quote: Quote
    number: float | None = None
    """In `unit`, which is the same throughout a series."""
    unit: str = ""
    value: Value | None = None
    """As a question would give it, if it is a measure that selects a band."""
    measure: str = ""
    """Its name in results.toml, or "age", "pregnancy" or "gestation". Else empty."""
    or_when: date | None = None
    """The other reading of a date such as 01/02/2024."""
    earlier: bool = False
    """Recalled from before its note: "was 82 kg"."""


@dataclass(frozen=True)
class Series:
    name: str
    unit: str
    points: tuple[Measurement, ...]
    """Oldest first. Each has a date and a number."""


@dataclass(frozen=True)
class Event:
    """A line of the timeline."""

    when: date | None
    topic: Topic
    text: str
    quote: Quote


@dataclass(frozen=True)
class Person:
    """Who the record says that the patient is."""

    born: date | None = None
    sex: str = ""
    """ "female", "male" or empty."""
    died: date | None = None
    quote: Quote | None = None
    name: str = ""
    """As the files give it, which need not be what the user calls the patient."""
    or_born: date | None = None
    """The other reading of 01/02/2024, or the last day of a birth date that is only a year."""
    known: tuple[str, ...] = ()
    """The names, numbers and places that a bundle gives, for de-identifying."""
    age: Measurement | None = None
    """The latest that a note states."""
    resource: str = ""
    """What a bundle calls the patient: "Patient/12"."""


@dataclass(frozen=True)
class Summary:
    """The last word on each thing. An empty list means that none was found, not that none is."""

    problems: tuple[Fact, ...] = ()
    medicines: tuple[Fact, ...] = ()
    allergies: tuple[Fact, ...] = ()
    results: tuple[Measurement, ...] = ()
    """The latest of each, newest first."""
    uncertain: tuple[Fact, ...] = ()
    past: tuple[Fact, ...] = ()
    negated: tuple[Fact, ...] = ()
    """Includes "no known allergies"."""
    family: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Source:
    """A note or a bundle. A quote from it has its `sha256`, and locations in its blocks."""

    sha256: str
    file: str
    document: Document
    when: date | None = None
    bundle: bool = False
    """A FHIR bundle, laid out as one block a resource. A quote's `record` names the resource."""
    lines: tuple[Event, ...] = ()
    """All that it says, in the pieces that a question may quote."""
    gaps: tuple[str, ...] = ()
    """Sentences on what it lacks, or what of it was not read."""


@dataclass(frozen=True)
class Record:
    patient: Patient
    person: Person = Person()
    sources: tuple[Source, ...] = ()
    """Newest first."""
    summary: Summary = Summary()
    timeline: tuple[Event, ...] = ()
    """Newest first, and the undated last."""
    series: tuple[Series, ...] = ()
    measurements: tuple[Measurement, ...] = ()
    """Every one, oldest first."""
    today: date | None = None
    """The date that the user gave in place of the clock's."""

    @property
    def gaps(self) -> list[str]:
        """Shown wherever allergies and medicines are, so that unread never looks like none."""
        return [f"{source.file}: {retold(gap)}" for source in self.sources for gap in source.gaps]

    def source(self, quote: Quote) -> Source | None:
        """None if the quote is not from this record."""
        return next((source for source in self.sources if source.sha256 == quote.sha256), None)


@dataclass(frozen=True)
class Version:
    """One version of a FHIR resource. It may be an entry in error, or a deletion."""

    name: str
    server: str = ""
    """Empty if the bundle does not say."""
    about: frozenset[str] = frozenset()
    """The codes and name of its drug, allergen, diagnosis or test."""
    number: int | None = None
    updated: datetime | None = None
    document: str = ""
    """The Composition that it came with, if that was entered in error."""

    def follows(self, other: "Version") -> bool | None:
        """None if the two do not say which is the later."""
        if self.number is not None and other.number is not None and self.number != other.number:
            return self.number > other.number
        if self.updated and other.updated and self.updated != other.updated:
            return self.updated > other.updated
        return None


@dataclass(frozen=True)
class Page:
    """Where a bundle stands among the pages of a search."""

    address: str
    next: str
    follows: bool
    entries: int
    total: int


@dataclass(frozen=True)
class Narrative:
    """Blocks of a bundle that hold prose."""

    heading: str
    """As a note would head them. Without one, only allergies are looked for."""
    blocks: range
    when: date | None
    quote: Quote


@dataclass(frozen=True)
class Contents:
    """What one source says."""

    source: Source
    person: Person
    facts: tuple[Fact, ...]
    measurements: tuple[Measurement, ...]
    events: tuple[Event, ...]
    resources: tuple[Version, ...] = ()
    """A bundle's. They replace another bundle's earlier versions."""
    page: Page | None = None
    narratives: tuple[Narrative, ...] = ()
