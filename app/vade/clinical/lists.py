"""The wording under resources/clinical, a folder for each language, which a doctor can review.

Another language's folder adds to the English one, whose units and Latin shorthand are written
everywhere. Its `false_friends.txt` names the English words that mean something else there.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from vade.folders import RESOURCES

ENGLISH = "en"
LANGUAGES = ENGLISH, "fr", "es", "pt"
"""Those that are read clinically. Any other has only the English wording, which is not enough."""


def _text(file: str, language: str) -> str:
    path = RESOURCES / "clinical" / language / file
    own = language == ENGLISH or (language in LANGUAGES and path.exists())
    return path.read_text("utf-8") if own else ""


@cache
def own_lines(name: str, language: str) -> tuple[str, ...]:
    """A list's lines in one language alone, without blank ones and comments."""
    every = _text(f"{name}.txt", language).splitlines()
    return tuple(line.strip() for line in every if line.strip() and line[0] != "#")


def lines(name: str, language: str = ENGLISH) -> tuple[str, ...]:
    return own_lines(name, ENGLISH) + (own_lines(name, language) if language != ENGLISH else ())


def _listed(name: str, language: str, separator: str | None) -> list[str]:
    def parts(language: str) -> list[str]:
        return [
            part.strip() for line in own_lines(name, language) for part in line.split(separator)
        ]

    return (
        parts(ENGLISH) if language == ENGLISH else _true(parts(ENGLISH), language) + parts(language)
    )


def _true(english: Any, language: str) -> Any:
    """Without the phrases that hold a false friend. A string is phrases parted by commas."""
    if isinstance(english, dict):
        return {key: _true(value, language) for key, value in english.items()}
    if isinstance(english, str):
        return ",".join(_true(english.split(","), language))
    if isinstance(english, list):
        false = _false_friends(language)
        return [
            one if isinstance(one, str) else _true(one, language)
            for one in english
            if not isinstance(one, str) or false.isdisjoint(re.findall(r"\w+", one.lower()))
        ]
    return english


@cache
def _false_friends(language: str) -> frozenset[str]:
    return frozenset(" ".join(own_lines("false_friends", language)).split())


def _joined(english: Any, own: Any) -> Any:
    """English comes first, as a list's first word is often the name that the code knows."""
    if isinstance(english, dict):
        return english | {key: _joined(english.get(key), value) for key, value in own.items()}
    if isinstance(english, list):
        return english + own
    return f"{english}, {own}" if isinstance(english, str) else own


def rows(name: str, language: str = ENGLISH) -> list[list[str]]:
    """The cells of a list whose lines are divided by "|"."""
    return [[cell.strip() for cell in line.split("|")] for line in lines(name, language)]


@cache
def word_list(name: str, language: str = ENGLISH) -> frozenset[str]:
    return frozenset(_listed(name, language, None))


@cache
def own_table(name: str, language: str) -> dict[str, Any]:
    """A table in one language alone."""
    return tomllib.loads(_text(f"{name}.toml", language))


@cache
def table(name: str, language: str = ENGLISH) -> dict[str, Any]:
    own = own_table(name, language)
    if language == ENGLISH:
        return own
    joined: dict[str, Any] = _joined(_true(table(name), language), own)
    return joined


def alternatives(phrases: Iterable[str]) -> str:
    """A regular expression for any of the phrases, the longest first. None match nothing."""
    ordered = sorted(filter(None, phrases), key=len, reverse=True)
    return "|".join(map(_written, ordered)) or "(?!)"


def _written(phrase: str) -> str:
    """Accents are left off by those who type in haste, by capitals and by scans."""

    def either(letter: re.Match[str]) -> str:
        return f"[{letter[0]}{unicodedata.normalize('NFD', letter[0])[0]}]"

    spaced = re.escape(phrase).replace(r"\ ", r"[\s-]+")
    return re.sub("[À-ÖÙ-Ýà-öù-ý]", either, spaced).replace("'", "['’]")


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches the phrases as whole words, in any letter case. An elided one touches the next."""
    return re.compile(rf"(?<![^\W\d])(?:{alternatives(phrases)})(?!(?<!['’])[^\W\d])", re.I)


@cache
def pattern(name: str, language: str = ENGLISH) -> re.Pattern[str]:
    """Matches the comma-separated phrases of a list."""
    return any_of(_listed(name, language, ","))


@cache
def wording(*keys: str, language: str = ENGLISH) -> re.Pattern[str]:
    """Matches the phrases that a table lists under the keys; the first key is its name."""
    phrases: Any = table(keys[0], language)
    for key in keys[1:]:
        phrases = phrases[key]
    return any_of(phrases)
