"""The word lists under resources/clinical, which a doctor can review."""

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
