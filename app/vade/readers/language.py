"""The language of the document that is being read, and the wording in that language.

Nearly every step of a reader needs it, so it is set once round them, as `decimal` sets its
precision. Readers take their wording from here: `vade.clinical.lists` would give English unasked.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from vade.clinical import lists
from vade.clinical.context import Context
from vade.clinical.languages import language_of
from vade.clinical.reading import Reading, read

_SAMPLED = 400  # lines or paragraphs
_CITES = re.compile(r"\bet al\b|\b(?:19|20)\d\d ?[;.]|\bdoi\b|https?:")
_current = ContextVar("language", default=lists.ENGLISH)


def language() -> str:
    return _current.get()


def is_english() -> bool:
    """Or another language that has no wording of its own."""
    return language() not in lists.LANGUAGES[1:]


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Never yield within it, or the caller would read in this language too."""
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def language_among(texts: Sequence[str]) -> str:
    """Of lines that are not yet sorted into body and references, which are in English anywhere."""
    sample = (text[:300] for text in texts[:: len(texts) // _SAMPLED + 1])
    return language_of(
        " ".join(text for text in sample if len(texts) < 40 or not _CITES.search(text))
    )


def wording(*keys: str) -> re.Pattern[str]:
    return lists.wording(*keys, language=language())


def pattern(name: str) -> re.Pattern[str]:
    return lists.pattern(name, language())


def table(name: str) -> dict[str, Any]:
    return lists.table(name, language())


def word_list(name: str) -> frozenset[str]:
    return lists.word_list(name, language())


def context(*heads: str) -> Context:
    return Context(heads=heads, language=language())


def reading(text: str, *heads: str) -> Reading:
    return read(text, context(*heads))
