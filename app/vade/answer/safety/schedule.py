"""Whether an amount is for one dose, a day or a minute, and how often it is given."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cache

from vade.answer.safety.amounts import DASH, Amount
from vade.clinical.lists import alternatives, table, wording


class Basis(StrEnum):
    DOSE = "a dose"
    DAY = "a day"
    HOUR = "an hour"
    MINUTE = "a minute"
    UNSTATED = "unstated"
    UNCLEAR = "unclear"
    """Its words point both ways, or to a whole course."""


RATES = {"hour": Basis.HOUR, "min": Basis.MINUTE}
_STRAY_RATE = re.compile(r"(?:/|\bper |\ban? )(?:h|hr|hour|min|minute)\b", re.IGNORECASE)
_IN_TIME = re.compile(r"\b(?:over|within) (?:the )?(?:first|\d[\d–-]*) ?(?:min|h)\w*", re.I)


@dataclass(frozen=True)
class Schedule:
    basis: Basis
    words: str = ""
    """The source's words for how often."""
    fewest: Decimal | None = None
    most: Decimal | None = None
    """Doses in a day, where that is known."""


@cache
def _counts() -> dict[str, int]:
    named = table("units")["numbers"].items()
    counts = {word: int(count) for count, words in named if count.isdigit() for word in words}
    return counts | {"once": 1, "twice": 2, "thrice": 3}


@cache
def _short() -> dict[str, int]:
    return {word: int(n) for n, words in table("dosing")["times_a_day"].items() for word in words}


@cache
def _frequency() -> re.Pattern[str]:
    one = rf"(?:[1-9]\d?|{alternatives(_counts())})"
    some = rf"{one}(?: ?(?:{DASH}|to|or) ?{one})?"
    hours = r"(?:hours?|hrs?|h)"
    return re.compile(
        rf"(?<![\w.])(?:(?P<hours>(?:every |q ?){some}[ -]?(?:{hours}|hrly|hourly)"
        rf"|{some}[ -]?(?:hourly|hrly)|at {some}[ -]{hours} intervals)"
        rf"|(?P<times>(?:{some} ?(?:times|x)|(?:once or )?twice|once|thrice)"
        r"(?: daily| (?:a|per|each) day|/day))"
        rf"|(?P<parts>(?:in|into) {some} (?:equal |equally )?(?:divided )?doses)"
        rf"|(?P<short>{alternatives(_short())})"
        rf"|every {some} (?:min(?:ute)?s?|days|weeks)"
        rf"|{alternatives(table('dosing')['schedule']['seldom'])})(?!\w)",
        re.IGNORECASE,
    )


def _a_day(said: re.Match[str]) -> tuple[Decimal | None, Decimal | None]:
    if said["short"]:
        count = Decimal(_short()[re.sub(r"[\s-]+", " ", said[0].lower())])
        return count, count
    if not (said["hours"] or said["times"] or said["parts"]):
        return None, None
    words = re.findall(r"\d+|[a-z]+", said[0].lower())
    counts = [Decimal(_counts().get(w, w)) for w in words if w.isdigit() or w in _counts()]
    if said["hours"]:
        counts = [24 / hours for hours in counts]
    return min(counts), max(counts)


def schedule_of(amount: Amount, clause: str, *, limit: bool = False) -> Schedule:
    """`clause` holds the words about this amount alone, without the amount itself."""

    def says(kind: str) -> re.Match[str] | None:
        return wording("dosing", "schedule", kind).search(rest)

    if amount.per in RATES:
        return Schedule(RATES[amount.per])
    often = list(_frequency().finditer(clause))
    rest = _frequency().sub(" ", clause)
    daily = amount.per == "day" or bool(says("daily"))
    divided = bool(says("divided")) or any(said["parts"] for said in often)
    each = amount.per == "dose" or bool(says("each"))
    if (
        amount.per not in ("", "day", "dose")
        or len({_a_day(said) for said in often}) > 1
        or _STRAY_RATE.search(rest)
        or (divided and not daily)
        or (says("total") and amount.per != "day" and not says("day_total") and not limit)
        or (amount.per == "dose" and (divided or says("total") or says("day_total")))
    ):
        return Schedule(Basis.UNCLEAR)
    words = often[0][0] if often else ""
    fewest, most = _a_day(often[0]) if often else (None, None)
    if daily and amount.per != "dose":
        # "30 mg/kg/day three times daily" has been given as 30 mg/kg three times.
        if often and not divided and most != 1 and not limit:
            return Schedule(Basis.UNCLEAR)
        return Schedule(Basis.DAY, words, fewest, most)
    if often or amount.per == "dose" or (each and limit):
        return Schedule(Basis.DOSE, words, fewest, most)
    once = says("single") or (_IN_TIME.search(rest) if amount.unit.base == "ml" else None)
    return Schedule(Basis.DOSE, once[0].lower()) if once else Schedule(Basis.UNSTATED)
