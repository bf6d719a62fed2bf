"""Which language a text is in."""

from dataclasses import replace

import pycld2

from vade.clinical.lists import ENGLISH
from vade.document import Document

_SAMPLED = 300  # blocks


def language_of(text: str) -> str:
    """An ISO 639 code. English, where the text is too short or too mixed to say."""
    # The detector refuses control characters.
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    reliable, _, found = pycld2.detect(printable, isPlainText=True)
    return str(found[0][1]) if reliable else ENGLISH


def with_language(document: Document) -> Document:
    """By its body: references are in English everywhere."""
    body = [block for block in document.blocks if not block.apparatus]
    sample = " ".join(block.text[:500] for block in body[:: len(body) // _SAMPLED + 1])
    language = language_of(sample)
    return replace(document, provenance=replace(document.provenance, language=language))
