"""How often: "12-hourly" is "twice daily", "bd" and "q12h"."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cache

from vade.clinical.lists import alternatives, table
from vade.clinical.quantities.numerals import DASH, key, meanings, numeral
from vade.clinical.quantities.units import units, words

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
    return named | {word: Decimal(n) for word, n in meanings("periods", language).items()}


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def said(name: str) -> str:
        return words(name, language)

    periods, counts = table("units", language)["periods"].values(), meanings("times", language)
    nouns = alternatives(noun for period in periods for noun in period[:1])
    adverbs = alternatives(adverb for period in periods for adverb in period[1:])
    spans = alternatives(_minutes(language).keys() - table("units", language)["words"]["years_old"])
    one = rf"(?:\d{{1,3}}(?:\.\d)?|{alternatives(meanings('numbers', language))})"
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
    whole = "|".join(f"(?P<{name}>{way})" for name, way in ways.items())
    return (
        re.compile(rf"(?:(?<![\w.])(?=\w)|(?=/))(?:{whole})(?!\w)", re.IGNORECASE),
        re.compile(
            rf"(?:(?P<count>{count})|(?P<span>{spans}))(?![^\W\d])|(?P<number>{one})|[^\W\d]+",
            re.IGNORECASE,
        ),
    )


def frequencies(text: str, language: str) -> tuple[Frequency, ...]:
    found = (_frequency(said, language) for said in _patterns(language)[0].finditer(text))
    return tuple(filter(None, found))


def _frequency(found: re.Match[str], language: str) -> Frequency | None:
    if found["named"]:
        interval = Decimal(meanings("frequencies", language).get(key(found[0]), 0))
        if not (interval or _is_one_dose(found, language)):
            return None
        return Frequency(interval, interval, Said.TIMES if interval else Said.SINGLE, *found.span())
    numbers, span = [], Decimal(DAY)
    for part in _patterns(language)[1].finditer(found[0]):
        if part["span"]:
            span = _minutes(language).get(key(part[0]), span)
        elif part["count"]:
            numbers.append(Decimal(meanings("times", language).get(key(part[0]), 0)))
        elif part["number"]:
            numbers.append(numeral(part[0], language=language)[0])
    if not all(numbers):
        return None
    gaps = [span * n if found["interval"] else span / n for n in numbers] or [span]
    return Frequency(min(gaps), max(gaps), Said[str(found.lastgroup).upper()], *found.span())


def _is_one_dose(found: re.Match[str], language: str) -> bool:
    """Not "once a child reaches 40 kg", "at once" or "a single trial"."""
    needed = table("units", language)["one_dose"].get(key(found[0]))
    return not needed or re.compile(needed, re.I).match(found.string, found.end()) is not None
