"""Whether an amount is for one dose, a day or a minute, and how often it is given."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from vade.clinical.lists import table, wording
from vade.clinical.quantities.amounts import Amount
from vade.clinical.quantities.frequencies import DAY, Frequency, Said, frequencies
from vade.clinical.quantities.numerals import meanings
from vade.clinical.quantities.units import words


class Basis(StrEnum):
    DOSE = "a dose"
    DAY = "a day"
    HOUR = "an hour"
    MINUTE = "a minute"
    UNSTATED = "unstated"
    UNCLEAR = "unclear"
    """Its words point both ways, or to a whole course."""


RATES = {"hour": Basis.HOUR, "min": Basis.MINUTE}


@dataclass(frozen=True)
class Schedule:
    basis: Basis
    words: str = ""
    """The source's words for how often."""
    fewest: Decimal | None = None
    most: Decimal | None = None
    """Doses in a day, where that is known."""


def schedule_of(amount: Amount, clause: str, *, limit: bool = False, language: str) -> Schedule:
    """`clause` holds the words about this amount alone, without the amount itself."""

    def says(kind: str) -> re.Match[str] | None:
        return wording("dosing", "schedule", kind, language=language).search(rest)

    if amount.per in RATES:
        return Schedule(RATES[amount.per])
    often = [said for said in frequencies(clause, language) if _is_often(said, clause)]
    if amount.per != "day" and not wording("dosing", "schedule", "daily", language=language).search(
        clause
    ):
        # "2 g en 1 prise" is a single dose, and not one a day.
        often = [said for said in often if said.said is not Said.PARTS or said.shortest != DAY]
    rest = clause
    for said in reversed(often):
        rest = f"{rest[: said.start]} {rest[said.end :]}"
    slashed = (said for said in frequencies(rest, language) if rest[said.start] == "/")
    # "60 mg of iron/day"
    daily = amount.per == "day" or bool(says("daily")) or any(s.longest == DAY for s in slashed)
    divided = bool(says("divided")) or any(said.said is Said.PARTS for said in often)
    each = amount.per == "dose" or bool(says("each"))
    if (
        amount.per not in ("", "day", "dose")
        or len({(said.shortest, said.longest) for said in often}) > 1
        or _has_rate(rest, language)
        or (divided and not daily)
        or (says("total") and amount.per != "day" and not says("day_total") and not limit)
        or (amount.per == "dose" and (divided or says("total") or says("day_total")))
    ):
        return Schedule(Basis.UNCLEAR)
    written = clause[often[0].start : often[0].end] if often else ""
    fewest, most = (often[0].a_day if often else None) or (None, None)
    if daily and amount.per != "dose":
        # "30 mg/kg/day three times daily" has been given as 30 mg/kg three times.
        if often and not divided and most != 1 and not limit:
            usual = table("dosing", language)["schedule"]["interval_divides"]
            if not (usual and amount.per == "day" and often[0].said is Said.INTERVAL) or each:
                return Schedule(Basis.UNCLEAR)
            fewest = None  # The day's total is sure. Dividing it is left to the reader.
        return Schedule(Basis.DAY, written, fewest, most)
    if often or amount.per == "dose" or (each and limit):
        return Schedule(Basis.DOSE, written, fewest, most)
    once = says("single") or (_in_time(rest, language) if amount.unit.base == "ml" else None)
    return Schedule(Basis.DOSE, once[0].lower()) if once else Schedule(Basis.UNSTATED)


def _is_often(said: Frequency, clause: str) -> bool:
    """ "Weekly" is, but not "for a week", nor a bare "daily", which makes an amount a day's."""
    if said.said is Said.PERIOD:
        return said.longest > DAY and clause[said.start : said.end].isalpha()
    return said.said is not Said.SINGLE


def _has_rate(text: str, language: str) -> bool:
    spans = "|".join(word for word, per in meanings("per", language).items() if per in RATES)
    per = rf"/|\b(?:{words('per', language)}|{words('each', language)}) "
    return re.search(rf"(?:{per})(?:{spans})\b", text, re.IGNORECASE) is not None


def _in_time(text: str, language: str) -> re.Match[str] | None:
    """ "Over 30 minutes" and "within the first hour" make a volume a single one."""
    over, first = (wording("dosing", "joints", k, language=language) for k in ("over", "first"))
    spans = "|".join(word for word, per in meanings("per", language).items() if per in RATES)
    return re.search(rf"{over.pattern} (?:{first.pattern}|\d[\d–-]*) ?(?:{spans})\w*", text, re.I)
