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
from vade.clinical.languages import language_of_body
from vade.clinical.reading import Reading, read

_FEW = 40
_CITES = re.compile(r"et al\b|\d\d ?; ?\d|doi\b|https?:")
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
    if len(texts) < _FEW and (whole := " ".join(texts)).isascii() and whole.count(" the ") > 1:
        return lists.ENGLISH  # A file may hold a million abstracts.
    return language_of_body([text for text in texts if not _CITES.search(text)] or texts)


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
