"""How often: "12-hourly" is "twice daily", "bd" and "q12h"."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cache

from vade.clinical.lists import alternatives, table
from vade.clinical.quantities.numerals import DASH, key, meanings, numeral
from vade.clinical.quantities.units import ELIDED, units, words

DAY = 1440  # minutes


class Said(Enum):
    TIMES = auto()
    """ "Twice a day", "bd", "mane"."""
    INTERVAL = auto()
    """ "Every 8 hours", "q8h"."""
    PARTS = auto()
    """ "In 3 divided doses"."""
    PERIOD = auto()
    """A bare "daily" or "a week", which may only say what an amount is the total of."""
    TIME_OF_DAY = auto()
    """ "At night", which is once a day only if it is said of a dose."""
    SINGLE = auto()


@dataclass(frozen=True)
class Frequency:
    shortest: Decimal
    longest: Decimal
    """Minutes between doses, and 0 for a single dose."""
    said: Said
    start: int
    end: int

    @property
    def a_day(self) -> tuple[Decimal, Decimal] | None:
        """The fewest and the most doses in a day, if they go on all day and every day."""
        if not 60 <= self.shortest <= self.longest <= DAY:
            return None
        return round(DAY / self.longest, 9), round(DAY / self.shortest, 9)


@cache
def _minutes(language: str) -> dict[str, Decimal]:
    """Of each length of time, as a noun or an adverb."""
    named = {word: unit.scale for word, unit in units(language).items() if unit.base == "minute"}
    periods = meanings("periods", language) | meanings("adverbs", language)
    return named | {word: Decimal(n) for word, n in periods.items()}


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def said(name: str) -> str:
        return words(name, language)

    counts, listed = meanings("times", language), table("units", language)["words"]
    nouns, adverbs = (alternatives(meanings(kind, language)) for kind in ("periods", "adverbs"))
    spans = alternatives(_minutes(language).keys() - listed["years_old"])
    one = rf"(?:\d{{1,3}}(?:\.\d)?|(?:{alternatives(meanings('numbers', language))})(?![^\W\d]))"
    link = rf"[- ]? ?(?:{DASH}|{said('to')}|{said('or')}) ?"
    some, count = rf"{one}(?:{link}{one})?", rf"(?:{alternatives(counts)})"
    period = rf"(?:(?:/ ?|(?:{said('in_each')}) )(?:{nouns})|(?:{adverbs}))"
    ways = {
        "times": rf"(?:(?:{count}{link})?(?:{count}|{some}[ -]*{said('times')})"
        rf"|{one}{link}{count})[ -]*(?:{period}|(?:{nouns}))"
        rf"|{some} {said('doses')} ?{period}(?<!ly)",
        "interval": rf"{said('every')} ?{some}[ -]?(?:{spans})|{some}(?:{DASH}| )?{said('timely')}"
        rf"|{some}-(?!{said('daily')})(?:{adverbs})|{some}[ -](?:{spans}) {said('intervals')}",
        "parts": rf"{said('into')} {some} (?:{said('divided')} ){{0,2}}{said('doses')}",
        "named": alternatives(meanings("frequencies", language)),
        "time_of_day": said("time_of_day"),
        "period": period,
    }
    opening = rf"(?<![\w.])(?=\w)|(?=/)|(?={said('multiplied')} ?\d)"
    ways["times"] += (  # "500mgx3/j", "1 cp 3/j"
        rf"|{said('multiplied')} ?{some} ?(?:{said('times')} ?)?{period}"
        rf"|(?<![,/])[1-6](?:{link}[2-6])? ?/ ?(?:{nouns})"
    )
    if listed["slash_hours"]:  # "500 mg/8 h", but "/24 h" is a day's amount
        ways["interval"] += rf"|(?<!\d)/ ?(?!24)\d\d?(?:{link}\d\d?)? ?{said('slash_hours')}"
    if listed["twice_over"]:  # "8/8 h"
        ways["interval"] += rf"|(?P<twice>{one}) ?h? ?{said('twice_over')} ?(?P=twice) ?(?:{spans})"
    whole = "|".join(f"(?P<{name}>{way})" for name, way in ways.items())
    return (
        re.compile(rf"(?:{opening})(?:{whole})(?!\w)(?<!\b[dj](?=['’]))", re.IGNORECASE),
        re.compile(
            rf"{ELIDED}|(?:(?P<count>{count})|(?P<span>{spans}))(?![^\W\d])"
            rf"|(?P<number>{one})|[^\W\d]+",
            re.IGNORECASE,
        ),
    )


def frequencies(text: str, language: str) -> tuple[Frequency, ...]:
    found = (_frequency(said, language) for said in _patterns(language)[0].finditer(text))
    return tuple(filter(None, found))


def _frequency(found: re.Match[str], language: str) -> Frequency | None:
    if found["named"]:
        interval = Decimal(meanings("frequencies", language).get(key(found[0]), 0))
        if not (interval or _is_one_dose(found)):
            return None
        return Frequency(interval, interval, Said.TIMES if interval else Said.SINGLE, *found.span())
    numbers, span = [], Decimal(DAY)
    for part in _patterns(language)[1].finditer(found[0]):
        if part["span"]:
            span = _minutes(language).get(key(part[0]), span)
        elif part["count"]:
            numbers.append(Decimal(meanings("times", language).get(key(part[0]), 0)))
        elif part["number"]:
            numbers.append(numeral(part[0], "", language)[0])
    if not all(numbers):
        return None
    gaps = [span * n if found["interval"] else span / n for n in numbers] or [span]
    return Frequency(min(gaps), max(gaps), Said[str(found.lastgroup).upper()], *found.span())


def _is_one_dose(found: re.Match[str]) -> bool:
    """Not "once a child reaches 40 kg", "at once" or "a single trial"."""
    needed = table("units")["one_dose"].get(key(found[0]))
    return not needed or re.compile(needed, re.I).match(found.string, found.end()) is not None
