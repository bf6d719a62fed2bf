"""Reading a clinical note: pure text logic.

findings(text, vocabulary) -> list[Finding]
measurements(text, day_first=None) -> list[Measurement]
demographics(text, day_first=None) -> Demographics
note_date(text, day_first=None) -> WrittenDate | None
"""

from vade.clinical.vocabulary import Vocabulary
from vade.patients.notes.finding import (
    ANY_ALLERGY,
    Demographics,
    Finding,
    Kind,
    Measurement,
    Stated,
    Status,
    WrittenDate,
)

__all__ = [
    "ANY_ALLERGY",
    "Demographics",
    "Finding",
    "Kind",
    "Measurement",
    "Stated",
    "Status",
    "WrittenDate",
    "demographics",
    "findings",
    "measurements",
    "note_date",
]


def findings(text: str, vocabulary: Vocabulary) -> list[Finding]:
    raise NotImplementedError


def measurements(text: str, day_first: bool | None = None) -> list[Measurement]:
    raise NotImplementedError


def demographics(text: str, day_first: bool | None = None) -> Demographics:
    raise NotImplementedError


def note_date(text: str, day_first: bool | None = None) -> WrittenDate | None:
    raise NotImplementedError
