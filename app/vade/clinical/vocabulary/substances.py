"""What is as often measured as given, and so is a drug only where it is dosed: "magnesium"."""

import re
from functools import cache

from vade.clinical.lists import any_of, table, wording

_RESULT = re.compile(r":? ?[<>≤≥]|:? [\d.]+(?![\d.]| ?(?:%|kg|(?:mg|g|mmol|meq)\b(?!/d?l)))", re.I)
"""A bound, or a number that is not a strength, a dose or a weight."""


@cache
def substances() -> re.Pattern[str]:
    return any_of(table("dosing")["substances"])


def is_measured(word: re.Match[str]) -> bool:
    """Whether one of `substances` is a result: "low potassium", "glucose < 3"."""
    text = word.string
    beside = " ".join([*text[: word.start()].split()[-1:], *text[word.end() :].split()[:1]])
    named = wording("dosing", "names", "measured").search(beside)
    return bool(named or _RESULT.match(text, word.end()))


def given_as(name: str) -> tuple[str, ...]:
    """The medicines that a question on a substance's dose may mean."""
    return tuple(table("dosing")["substances"].get(name, ()))
