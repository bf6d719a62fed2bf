"""Finding and replacing what identifies a person: pure text logic.

Join all that is to be exported into one text, so that its placeholders agree.
"""

from collections.abc import Iterable

from vade.clinical.vocabulary import Vocabulary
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


def identifiers(text: str, vocabulary: Vocabulary, known: Iterable[str] = ()) -> list[Identifier]:
    """In order and without overlap. `known` holds the patient's names, numbers and address."""
    raise NotImplementedError
