"""A patient's values, and whether the bands in a passage hold them."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from math import inf, isclose

from vade.clinical.frame import Value
from vade.clinical.lists import table, wording
from vade.clinical.quantities import Quantity, quantities, units_named

YEAR = 525_960  # minutes
_PRESSURE = re.compile(r"(?<![\d./])([12]?\d\d) ?/ ?(1?\d\d)(?![\d/]| ?mg)(?: ?mm ?Hg)?", re.I)
_OLD = re.compile(r"[\s-]*(?:olds?|of age)\b", re.IGNORECASE)
_YEARS_OLD = re.compile(r"\d ?(?:yo|y/o|y)$", re.IGNORECASE)
_PERIOD = re.compile(r"\b(?:for|every|within|after|last|past|first|next|at|x|q)\s*$", re.IGNORECASE)
_PER_KG = re.compile(r"(?:/|\bper) ?(?:kg|kilo)", re.IGNORECASE)
_LIGHTEST = 300_000  # mg
_REACH = 45  # characters between a measure's name and its number


class Fit(IntEnum):
    OUTSIDE = -1
    NO_BAND = 0
    EDGE = 1
    """On an upper bound, where the next band may begin."""
    INSIDE = 2


def patient_values(question: str) -> list[tuple[Value, int, int]]:
    """Each value that the question states, with where it does so."""
    values = []
    for pressure in _PRESSURE.finditer(question):
        high, low = int(pressure[1]), int(pressure[2])
        if 60 <= high <= 300 and 30 <= low < high:
            values += [(Value("systolic", high), *pressure.span())]
            values += [(Value("diastolic", low), *pressure.span())]
    for quantity in quantities(question):
        if quantity.is_point and not any(a <= quantity.start < b for _, a, b in values):
            values += _stated(question, quantity)
    return values


def _stated(question: str, quantity: Quantity) -> list[tuple[Value, int, int]]:
    start, end = quantity.start, quantity.end
    if quantity.unit == "minute":
        old = _OLD.match(question, end)
        child = re.match(r"\s*(\w+)", question[end:])
        young = child and any(
            wording("patients", "populations", name, "words").fullmatch(child[1])
            for name in ("infant", "child", "adult")
        )
        if old or young or _YEARS_OLD.search(question[:end]):
            return [(Value("age", quantity.low), start, old.end() if old else end)]
        if wording("measures", "gestation", "names").search(question[end : end + 16]):
            return [(Value("gestation", quantity.low), start, end)]
    if not quantity.unit and question[start].isalpha():
        return []
    named = _named_before(question, start, _REACH if quantity.unit else 30)
    for measure in filter(None, [named, *_implied(quantity.unit)]):
        timed = measure in ("age", "gestation") and measure != _named_before(question, start, 5)
        # "Weighing 3200 g" is a weight, and "for his weight, 2 g" a dose.
        dose = quantity.unit == "mg" and not (measure == "weight" and quantity.low >= _LIGHTEST)
        if not timed and not dose and (factor := _factor(measure, quantity.unit, quantity.low)):
            return [(Value(measure, quantity.low * factor), start, end)]
    return []


def _implied(unit: str) -> list[str]:
    """The measures that a unit stands for without their name."""
    return [name for name, measure in table("measures").items() if measure.get("implied") == unit]


def _named_before(text: str, at: int, reach: int) -> str | None:
    """The measure that was named last before a number."""
    before = text[max(0, at - reach - 30) : at]
    ends = {
        (name.end(), len(name[0])): measure
        for measure in table("measures")
        for name in wording("measures", measure, "names").finditer(before)
        if len(before) - name.end() <= reach
    }
    return ends[max(ends)] if ends else None


def _factor(measure: str, unit: str, number: float) -> float | None:
    """What turns a number into the measure's own unit; None if it cannot be such a value."""
    described = table("measures")[measure]
    if unit:
        factor: float | None = described["units"].get(unit)
        return factor
    return next((by for below, by in described.get("bare", [[inf, 1]]) if number < below), None)


def fit(value: Value, cells: Sequence[str], heads: Sequence[str] = (), topic: str = "") -> Fit:
    """How a sentence, or a row's cells, take a value. `topic` is what stands above them."""
    fits = [
        _holds(value, band, factor)
        for number, cell in enumerate(cells)
        for band, factor in _bands(value.measure, cell, heads[number] if heads else "", topic)
    ]
    return max(fits, default=Fit.NO_BAND)


def _bands(measure: str, text: str, head: str, topic: str) -> Iterator[tuple[Quantity, float]]:
    """The ranges of a measure, each with the factor to the measure's own unit."""
    names = wording("measures", measure, "names")
    described = table("measures")[measure]
    # A head such as "Dose per kg body weight" names the measure, but not as its subject.
    head_units = [
        (u, scale)
        for u, scale in units_named(head)
        if u in described["units"] and (u, scale) != ("mg", 1)
    ]
    headed = bool(names.search(head)) and (bool(head_units) or not units_named(head))
    headed = headed and not (measure == "weight" and _PER_KG.search(head))
    for band in quantities(text):
        if band.is_point and not (headed and len(text) < 16 and measure in ("age", "weight")):
            continue
        if not (band.unit or headed) and text[band.end : band.end + 1].isalpha():
            continue  # in a unit that is not known
        nearest = _named_before(text, band.start, _REACH)
        named = headed or nearest == measure
        if measure == "age" and band.unit:
            named = headed or _is_age(text, band)
        elif band.unit == "mg":  # a dose, even "per kg of body weight"
            named = headed
        elif band.unit:
            topical = not nearest and measure != "gestation" and names.search(f"{topic} {text}")
            named = named or measure in _implied(band.unit) or bool(topical)
        unit, scale = head_units[0] if head_units and not band.unit else (band.unit, 1.0)
        if named and (factor := _factor(measure, unit, max(band.bounds))):
            yield band, factor * scale


def _is_age(text: str, band: Quantity) -> bool:
    """Whether a span of time is an age rather than how long to treat."""
    before, after = text[: band.start], text[band.end :]
    if (
        _OLD.match(after)
        or "age" in text[band.start : band.end]
        or "old" in text[band.start : band.end]
    ):
        return True
    people = "|".join(("infant", "child", "neonat", "adult", "patient", "adolescent", "age", "bab"))
    if re.search(rf"(?:{people})\w*[\s(,:]*(?:of |from |between )?$", before, re.IGNORECASE):
        return True
    if before.rstrip().endswith((":", ";")) and after.startswith(":"):
        return True
    opens = not re.sub(r"[\W_]", "", before) and (band.scale > YEAR / 13 or after[:1] in (";", ":"))
    return opens and not _PERIOD.search(before)


def _holds(value: Value, band: Quantity, factor: float) -> Fit:
    low, high, number = band.low * factor, band.high * factor, value.number
    if isclose(number, low):
        return Fit.OUTSIDE if band.low_open else Fit.INSIDE
    if isclose(number, high):
        return Fit.OUTSIDE if band.high_open else Fit.EDGE
    if low < number < high:
        return Fit.INSIDE
    # A child of seven and a half is still "4–7 years" old.
    completed = value.measure == "age" and not band.high_open
    return Fit.EDGE if completed and high < number < high + band.scale * factor else Fit.OUTSIDE
