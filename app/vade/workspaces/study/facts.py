"""Finds the doses, timings, thresholds and drugs in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from vade.clinical.assertion.negations import DENYING
from vade.clinical.context import Context
from vade.clinical.lists import any_of, table, wording
from vade.clinical.population.bands import is_age
from vade.clinical.quantities.frequencies import Said
from vade.clinical.quantities.quantity import YEAR, Quantity
from vade.clinical.reading import Reading, read
from vade.clinical.sentences import sentences
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.readers.passages import ITEMS

Span = tuple[int, int]
_ONE_VALUE = re.compile(r" ?[/+x×:–-] ?| (?:to|or|à|a|ou?) | ?\(")
"""What stands inside "140/90 mmHg", "40 + 240", "1 or 2 tablets" and "7 mmol/L (126 mg/dL)"."""
_UNIT_GOES_ON = re.compile(r"(?: ?/ ?(?:1\.73 ?)?[^\W\d]\w*| ?m[²2])*")
_BAND = re.compile(r"(?:^|[;•] )[^;:•]{0,12}$")


class Asks(StrEnum):
    DOSE = "dose"
    FREQUENCY = "frequency"
    TIME = "time"
    AGE = "age"
    THRESHOLD = "threshold"
    VALUE = "value"
    DRUG = "drug"
    WORDS = "words"


@dataclass(frozen=True)
class Fact:
    asks: Asks
    start: int
    end: int
    meanings: frozenset[object]
    """Two facts that share one say the same thing, however each is written."""

    def moved(self, by: int) -> "Fact":
        return replace(self, start=self.start + by, end=self.end + by)


def facts(text: str, subjects: Subjects) -> list[Fact]:
    """Every one, whether or not it is worth a card, in order and without overlap."""
    reading = read(text, Context(language=subjects.language))
    found = [
        Fact(Asks.FREQUENCY, often.start, often.end, frozenset([(often.shortest, often.longest)]))
        for often in reading.frequencies
        if often.said not in (Said.PERIOD, Said.TIME_OF_DAY)
        and (often.longest or " " in text[often.start : often.end])
    ]
    drugs = [Fact(Asks.DRUG, n.start, n.end, frozenset([n.name])) for n in subjects.named(text)]
    for fact in [*drugs, *_values(reading)]:
        if not any(other.start < fact.end and fact.start < other.end for other in found):
            found.append(fact)
    return sorted(found, key=lambda fact: fact.start)


def statements(text: str, language: str) -> list[Span]:
    """Its sentences, with each item of a list apart."""
    spans, offset = [], 0
    for item in text.split(ITEMS):
        spans += [
            (offset + start, offset + end)
            for start, end in sentences(item, Context(language=language))
        ]
        offset += len(item) + len(ITEMS)
    return spans


def _values(reading: Reading) -> Iterator[Fact]:
    text, language = reading.text, reading.context.language
    groups: list[list[Quantity]] = []
    for quantity in reading.quantities:
        if groups and _belongs(text, groups[-1][-1], quantity):
            groups[-1].append(quantity)
        else:
            groups.append([quantity])
    denied = {denial.end + 1 for denial in reading.negations(DENYING)} if groups else set()
    for group in groups:
        start, end = group[0].start, group[-1].end
        if group[0].figures and start in denied:
            start = group[0].figures[0].start  # "Never exceed" stays whole on the card.
        if any(quantity.unit for quantity in group) and (rest := _UNIT_GOES_ON.match(text, end)):
            end = rest.end()
        end += text.count("(", start, end) > text.count(")", start, end)
        if asks := _asks(text, group, language):
            values = ((frozenset(q.bounds), q.unit) for q in group if q.unit or not group[1:])
            yield Fact(asks, start, end, frozenset([text[start:end].casefold(), *values]))


def _belongs(text: str, before: Quantity, quantity: Quantity) -> bool:
    between = text[before.end : quantity.start]
    if not _ONE_VALUE.fullmatch(between):
        return False
    if "(" in between:
        rest = _UNIT_GOES_ON.match(text, quantity.end)
        return bool(before.unit and quantity.unit and rest and text.startswith(")", rest.end()))
    # "2–5 years: 2.5 mg" and "500 mg x 5 days" are two things each.
    return not before.unit or before.unit == quantity.unit or between.strip() == "/"


def _asks(text: str, group: list[Quantity], language: str) -> Asks | None:
    """None for a number that is no measurement: a year, a count, a reference."""
    first = next((quantity for quantity in group if quantity.unit), group[0])
    before, after = text[max(0, group[0].start - 40) : group[0].start], text[group[-1].end :]
    bounded = len(first.bounds) == 1 and not first.is_point
    if first.is_dose:
        return Asks.DOSE
    if (
        first.unit in ("minute", "kg")
        and _BAND.search(before)
        and after.lstrip().startswith((";", ":"))
    ):
        return None  # "2–5 years: 2.5 mg" is for whom, and nobody could guess that from the dose.
    if first.unit == "minute":
        lasting = wording("study", "cards", "lasting", language=language)
        years = first.scale == YEAR and not lasting.search(before)
        return Asks.AGE if years or is_age(before, "", after, language) else Asks.TIME
    measured = _measures(language).search(
        " ".join(re.split(r"[,;()\[\]]", before)[-1].split()[-4:])
    )
    cited = before.endswith(("[", "(")) and after.startswith(("]", ")"))
    # In "pulse oximeter 2." the number opens the next step.
    numbered = measured and not bounded and terms(measured.string[measured.end() :], language)
    bare = measured and not (cited or numbered) and text[first.end - 1].isdigit()
    if first.unit or bare:
        return Asks.THRESHOLD if bounded else Asks.VALUE
    return None


@cache
def _measures(language: str) -> re.Pattern[str]:
    names = [name for measure in table("measures", language).values() for name in measure["names"]]
    return any_of(
        [*(name for name in names if len(name) > 1), *table("study", language)["cards"]["scales"]]
    )
