"""A patient's values: "17 kg", "aged 18/12", "eGFR 38", "BP 150/90"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

from vade.clinical.frame import Value
from vade.clinical.lists import ENGLISH, any_of, table, wording
from vade.clinical.quantities.ages import follows_person, has_lasted, is_bare_age, years_are_ages
from vade.clinical.quantities.numerals import key, meanings, numeral, spellings
from vade.clinical.quantities.quantity import WEEK, YEAR, Quantity
from vade.clinical.quantities.units import units, words

_PRESSURE = re.compile(r"(?<![\d./])([12]?\d\d) ?/ ?(1?\d\d)(?![\d/]| ?mg)(?: ?mm ?Hg)?", re.I)
_LIGHTEST = 300_000  # mg
_REACH = 45  # characters between a measure's name and its number


@dataclass(frozen=True)
class Measurement:
    value: Value
    start: int
    end: int


def measurements(text: str, found: Sequence[Quantity], language: str) -> tuple[Measurement, ...]:
    values = []
    for high, low, span in _pressures(text, language):
        if 60 <= high <= 300 and 30 <= low < high:
            values += [Measurement(Value("systolic", high), *span)]
            values += [Measurement(Value("diastolic", low), *span)]
    taken = {at for value in values for at in range(value.start, value.end)}
    for quantity in found:
        if quantity.is_point and quantity.start not in taken:
            values += _stated(text, quantity, language)
    if years_are_ages(language) and not any(one.value.measure == "age" for one in values):
        values += [
            Measurement(Value("age", one.low), one.start, one.end)
            for one in found
            if one.is_point and one.scale == YEAR
            if not has_lasted(text[: one.start], text[one.end :], language)
        ]
    return tuple(values)


def _pressures(text: str, language: str) -> Iterator[tuple[float, float, tuple[int, int]]]:
    plain = [*_PRESSURE.finditer(text)]
    yield from ((int(found[1]), int(found[2]), found.span()) for found in plain)
    if not table("units", language)["words"]["pressure"]:
        return
    for found in _named_pressure(language).finditer(text):
        span = found.start("high"), found.end()
        high, low = (float(numeral(found[part], "", language)[0]) for part in ("high", "low"))
        by = 10 if high <= 30 else 1
        if (found["name"] or found["unit"]) and all(one.start() != span[0] for one in plain):
            yield high * by, low * by, span


@cache
def _named_pressure(language: str) -> re.Pattern[str]:
    """ "TA 16/9" and "PA 140x90", which without the name or a unit could be anything."""
    number = r"\d{1,3}(?:[.,]\d)?"
    return re.compile(
        rf"(?P<name>\b{words('pressure', language)}\b[^\d.;,]{{0,14}})?(?<![\d/])(?P<high>{number})"
        rf" ?(?:/|{words('pressure_over', language)}) ?(?P<low>{number})"
        rf"(?![\d/]|[.,]\d| ?(?:mg|h)s?\b)(?P<unit> ?[cm]m ?Hg)?",
        re.IGNORECASE,
    )


def _stated(text: str, quantity: Quantity, language: str) -> Iterator[Measurement]:
    start, end = quantity.start, quantity.end
    if quantity.unit == "minute" and (timed := _timed(text, quantity, language)):
        yield timed
        return
    if not quantity.unit and text[start].isalpha():
        return
    if not quantity.unit and (aged := _bare_age(text, quantity, language)):
        yield aged
        return
    follows = named_after(text[end:], language) if quantity.unit != "minute" else None
    named = follows or named_before(text, start, _REACH if quantity.unit else 30, language)
    if not follows and _is_babys_weight(text, quantity, language):
        named = "weight"
    listed = table("measures", language).items()
    implied = [name for name, measure in listed if measure.get("implied") == quantity.unit]
    for measure in filter(None, [named, *implied]):
        far = measure in ("age", "gestation") and measure != named_before(text, start, 5, language)
        if measure == "gestation" and years_are_ages(language):
            # "Gestante de 25 anos, 32 semanas", but not "gestante com 3 semanas de tosse".
            in_list = quantity.scale == WEEK and text.endswith(", ", 0, start)
            lasted = quantity.unit and has_lasted(text[:start], text[end:], language)
            far = bool(lasted) or quantity.scale == YEAR or (far and not (in_list or follows))
        # "Weighing 3200 g" is a weight, and "for his weight, 2 g" a dose.
        dose = quantity.unit == "mg" and not (measure == "weight" and quantity.low >= _LIGHTEST)
        if not far and not dose and (by := factor(measure, quantity.unit, quantity.low, language)):
            yield Measurement(Value(measure, quantity.low * by), start, end)
            return


def _is_babys_weight(text: str, quantity: Quantity, language: str) -> bool:
    """ "Nouveau-né de 3200 g", but not "bebé con 400 g de leche"."""
    if quantity.unit != "mg" or not years_are_ages(language):
        return False
    of = re.match(rf" {words('of', language)}\b", text[quantity.end :], re.IGNORECASE)
    return not of and follows_person(text[: quantity.start], WEEK, language)


def _bare_age(text: str, quantity: Quantity, language: str) -> Measurement | None:
    """ "Niño de 8 m" and "enfant de 8, fièvre"."""
    before = text[: quantity.start]
    if not years_are_ages(language) or quantity.low >= 130:
        return None
    goes_on = wording("population", "after_age", language=language).pattern
    ending = re.compile(rf" ?(\w)\b(?! \d+ ?m\b)|(?=[,;?]| ?$| (?i:{goes_on}))")
    rest = ending.match(text, quantity.end)
    initial = rest and rest[1] and meanings("initials", language).get(rest[1].lower())
    if not rest or (rest[1] and not initial):
        return None
    scale = float(units(language)[initial].scale) if initial else YEAR
    named = named_before(text, quantity.start, 5, language)
    if initial:
        person = follows_person(before, scale, language)
    else:
        person = is_bare_age(before, text[quantity.end :], language)
    if named == "age" or (person and not named):
        return Measurement(Value("age", quantity.low * scale), quantity.start, rest.end())
    return None


def _timed(text: str, quantity: Quantity, language: str) -> Measurement | None:
    """A length of time that the words beside it make an age, or a pregnancy's."""
    start, end = quantity.start, quantity.end
    before, written, after = (
        text[max(0, start - 24) : start].split()[-1:],
        text[start:end],
        text[end : end + 24],
    )
    if quantity.is_gestation:
        return Measurement(Value("gestation", quantity.low), start, end)
    people = _people(language)
    old = re.match(rf"[\s-]*{words('old', language)}\b", after, re.IGNORECASE)
    years = re.search(rf"\d ?{words('years_old', language)}$", written, re.IGNORECASE)
    jotted = written.endswith("/12") and before and people.fullmatch(before[0].rstrip(",:"))
    if years_are_ages(language):
        scale, lead = quantity.scale, text[:start]
        told = follows_person(lead, scale, language) and (
            not has_lasted(lead, after, language)
            or (scale > WEEK and follows_person(lead, scale, language, linked=True))
        )
        # A "recém-nascido de 34 semanas" was born at 34 weeks.
        born = scale == WEEK and quantity.low > 20 * WEEK
        told = told and (scale == YEAR or not (born or _names_pregnancy(after, language)))
    else:
        told = bool(people.match(after.lstrip()))
    if old or years or jotted or told:
        return Measurement(Value("age", quantity.low), start, end + (old.end() if old else 0))
    pregnant = _names_pregnancy(after, language) or written.endswith("/40") or "+" in written
    if pregnant and quantity.scale != YEAR:
        return Measurement(Value("gestation", quantity.low), start, end)
    return None


def _names_pregnancy(after: str, language: str) -> bool:
    """Not after the weeks of "cough for 3 weeks, pregnant"."""
    beside = re.split("[,.;]", after[:16])[0]
    return wording("measures", "gestation", "names", language=language).search(beside) is not None


@cache
def _people(language: str) -> re.Pattern[str]:
    groups = table("population", language)["groups"]
    return any_of(word for name in ("infant", "child", "adult") for word in groups[name]["words"])


@cache
def _names(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    listed = table("measures", language).items()
    names = {s: measure for measure, about in listed for n in about["names"] for s in spellings(n)}
    return any_of(names), names


def named_before(text: str, at: int, reach: int, language: str) -> str | None:
    """The measure that was named last before a number."""
    pattern, names = _names(language)
    last = [*pattern.finditer(text, max(0, at - reach - 30), at)][-1:]
    return names.get(key(last[0][0])) if last and at - last[0].end() <= reach else None


def named_after(after: str, language: str) -> str | None:
    """The measure of "180 mmHg de sistólica", which English does not say."""
    if language == ENGLISH:
        return None
    pattern, names = _names(language)
    joint = re.match(rf" {words('of', language)} ?(?:{words('pressure', language)} )?", after, re.I)
    found = joint and pattern.match(after, joint.end())
    return names.get(key(found[0])) if found else None


def factor(measure: str, unit: str, number: float, language: str) -> float | None:
    """What turns a number into the measure's own unit; None if it cannot be such a value."""
    described = table("measures", language)[measure]
    if unit:
        by: float | None = described["units"].get(unit)
        return by
    if number < described.get("unsure_below", -inf):
        return None
    return next((by for below, by in described.get("bare", [[inf, 1]]) if number < below), None)
