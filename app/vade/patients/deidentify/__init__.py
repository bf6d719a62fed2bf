"""Finding and replacing what identifies a person: pure text logic.

Join all that is to be exported into one text, so that its placeholders agree.
"""

from vade.patients.deidentify.finding import identifiers
from vade.patients.deidentify.identifier import (
    Corrections,
    Deidentified,
    Identifier,
    Kind,
    Replacement,
)
from vade.patients.deidentify.replacing import replaced

__all__ = [
    "Corrections",
    "Deidentified",
    "Identifier",
    "Kind",
    "Replacement",
    "identifiers",
    "replaced",
]
