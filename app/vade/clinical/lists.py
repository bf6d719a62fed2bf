"""The word lists under resources/clinical, which a doctor can review."""

import re
from functools import cache

from vade.folders import RESOURCES


@cache
def lines(name: str) -> tuple[str, ...]:
    """A list's lines, without blank ones and comments."""
    text = (RESOURCES / "clinical" / f"{name}.txt").read_text("utf-8")
    return tuple(line.strip() for line in text.splitlines() if line.strip() and line[0] != "#")


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(word for line in lines(name) for word in line.split())


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Matches any of a list's comma-separated phrases as whole words, in any letter case."""
    phrases = sorted((p.strip() for line in lines(name) for p in line.split(",")), key=len)
    options = (re.escape(p).replace(r"\ ", r"[\s-]+") for p in reversed(phrases) if p)
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(options)})(?![^\W\d])", re.IGNORECASE)
