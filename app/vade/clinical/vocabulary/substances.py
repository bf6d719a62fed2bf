"""What is as often measured as given, and so is a drug only where it is dosed: "magnesium"."""

import re
from functools import cache

from vade.clinical.lists import any_of, table


@cache
def substances() -> re.Pattern[str]:
    return any_of(table("dosing")["substances"])


def given_as(name: str) -> tuple[str, ...]:
    """The medicines that a question on a substance's dose may mean."""
    return tuple(table("dosing")["substances"].get(name, ()))
