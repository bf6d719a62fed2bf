"""What a review of a patient's medicines found, and what it could not check."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum, StrEnum

from vade.search.quote import Quote


class Force(IntEnum):
    """How strongly a source warns."""

    RISK = 1
    """It counts only by a result's threshold, and is shown as a caution."""
    CAUTION = 2
    FORBIDS = 3


class Ground(StrEnum):
    """What in the record a medicine goes against."""

    ALLERGY = "allergy"
    PREGNANCY = "pregnancy"
    BREASTFEEDING = "breastfeeding"
    RESULT = "result"
    INTERACTION = "interaction"
    CONDITION = "condition"
    AGE = "age"


@dataclass(frozen=True)
class Noted:
    """A line of the record."""

    shown: str
    when: date | None
    quote: Quote
    doubt: str = ""
    """Why it may not hold today, or what was assumed to compare it, as a sentence."""


@dataclass(frozen=True)
class Concern:
    ground: Ground
    noted: Noted


@dataclass(frozen=True)
class Finding:
    ground: Ground
    force: Force
    drug: str
    text: str
    medicine: Noted
    against: Noted
    warnings: tuple[Quote, ...]
    """The library's, strongest first. An allergy may have none."""
    column: int | None = None
    """The deciding cell, if the first of them is a table's row."""

    @property
    def lines(self) -> tuple[Noted, ...]:
        """One line of the record may give both."""
        same = self.medicine.quote == self.against.quote
        return (self.against,) if same else (self.medicine, self.against)

    @property
    def doubts(self) -> list[str]:
        return [f"{n.shown}: {n.doubt}" for n in (self.medicine, self.against) if n.doubt]


@dataclass(frozen=True)
class Unchecked:
    drug: str
    medicine: Noted
    reason: str
    warning: Quote | None = None
    """The limit for which the record has no value."""


@dataclass(frozen=True)
class Review:
    findings: tuple[Finding, ...]
    """The gravest first."""
    unchecked: tuple[Unchecked, ...]
    medicines: tuple[str, ...]
    """Every one that was looked up."""
    gaps: tuple[str, ...]
    """Sentences on what the record or the library lacks."""
