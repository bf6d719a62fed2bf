"""Finding and replacing what identifies a person: pure text logic.

Join all that is to be exported into one text, so that its placeholders agree.
"""

from vade.workspaces.patients.deidentify.detection import identifiers, identifiers_by_language
from vade.workspaces.patients.deidentify.identifier import (
    Corrections,
    Deidentified,
    Identifier,
    Kind,
    Replacement,
)
from vade.workspaces.patients.deidentify.placeholders import replaced

__all__ = [
    "Corrections",
    "Deidentified",
    "Identifier",
    "Kind",
    "Replacement",
    "identifiers",
    "identifiers_by_language",
    "replaced",
]
