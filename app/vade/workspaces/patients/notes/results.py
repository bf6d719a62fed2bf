"""One value as a note writes it, brought to its measure's unit."""

import re
from dataclasses import replace
from functools import lru_cache

from vade.clinical.frame import Value
from vade.clinical.lists import ENGLISH, table
from vade.clinical.quantities import units
from vade.clinical.quantities.frequencies import Said, frequencies
from vade.clinical.quantities.measurements import factor
from vade.clinical.quantities.numerals import Doubt
from vade.clinical.quantities.quantity import Figure, figure_at
from vade.workspaces.patients.notes.facts import Measurement
from vade.workspaces.patients.notes.wording import data, form, noted

_NUMBER = re.compile(r"(?P<bound>[<>≤≥]=?)? ?(?=\d)")
_LOWER = r" ?(?:/|<over>) ?(\d{1,3})(?![\d/]|[.,]\d\b(?<=[/x]\d[.,]\d))(?: ?[cm]m ?(?:<of> )?hg\b)?"
_IN_CENTIMETRES = 30
_ONWARD = r" ?(?:(?P<to><to>)|-{0,2}>|→) ?[\d.]{1,7}(?:,\d\d?\b)?"
# What shows a number without a unit to be a range, a time of day or a grade.
_NO_VALUE = re.compile(r":\d|\+|(?:st|nd|rd|th)\b| ?[-–] ?\d| ?(?:/|(?:x|ms|msec|am|pm)\b)", re.I)
_ALIKE = str.maketrans("μ×²³⁹º’”", "ux239°'\"", " \xa0\u202f")
_LONGEST_UNIT = 22


def spelling(unit: str) -> str:
    return re.sub(r"deg(?:rees)?(?!f\])", "°", unit.casefold().translate(_ALIKE))


@lru_cache(maxsize=4096)
def _conversion(measure: str, unit: str, language: str) -> list[float] | None:
    """What to multiply by, and then to add. Most come from the units that every text has."""
    about = data("results", language)[measure]
    for spelt, how in (about.get("units", {}) | {about["unit"].replace(" ", ""): [1]}).items():
        if spelling(unit) in map(spelling, spelt.split()):
            return list(how)
    framed, by = about.get("frame", (measure, 1))
    known, end = units.unit_at(unit, 0, language)
    shared = known.base and end == len(unit) and framed in table("measures")
    size = factor(framed, known.whole, 0, language) if shared else None
    return [size * float(known.scale) / by] if size else None


def measured(measure: str, number: float, unit: str, language: str = ENGLISH) -> Measurement | None:
    """A value in its measure's unit; None if the measure, the unit or the size is not credible."""
    about = data("results", language).get(measure)
    if about is None or (not unit and number < about.get("unsure_below", 0)):
        return None
    bare = (name for low, high, name in about.get("bare", ()) if low <= number <= high)
    how = _conversion(measure, unit or next(bare, ""), language)
    if how is None:
        return None
    converted = number if how == [1] else round(number * how[0] + sum(how[1:]), 2)
    if not about["range"][0] <= converted <= about["range"][1]:
        return None
    framed, factor = about.get("frame", (measure, 1))
    value = Value(framed, converted * factor) if framed in table("measures") else None
    written = f"{number:.10g} {unit}".strip()
    return Measurement(measure, converted, about["unit"], 0, 0, value, written=written)


def unit_at(text: str, measure: str, at: int, language: str) -> tuple[str, int] | None:
    """The longest of a measure's units that begins at an offset, and its end."""
    following = text[at : at + _LONGEST_UNIT + 2].partition("\n")[0]
    for end in range(min(len(following), _LONGEST_UNIT), 0, -1):
        unit = following[:end].lstrip(" |\t")
        cut = unit[-1:].isalnum() and re.match(r"/?[^\W\d]", following[end:])
        if unit[-1:].strip() and not cut and _conversion(measure, unit, language):
            return unit, at + end
    return None


def _is_something_else(text: str, figure: Figure, language: str) -> bool:
    """A dose or a length of time. The "L" of "K 3.1 L" is a laboratory's flag."""
    after = text[figure.digits_end :][:_LONGEST_UNIT]
    flagged = after[1:2].isupper() and not after[2:3].isalpha()
    timed = any(
        often.start <= 1 and often.said is Said.TIMES for often in frequencies(after, language)
    )
    return bool((figure.unit.base and not flagged) or timed or _NO_VALUE.match(after))


def values_at(
    text: str, measure: str, at: int, language: str, implied: str = ""
) -> list[Measurement]:
    """The value that begins at an offset, or a pressure's two. `implied` is its label's unit."""
    found = _NUMBER.match(text, at)
    figure = found and figure_at(text, found.end(), noted(language))
    if not found or not figure or re.match(r"\.?\d", text[figure.digits_end :][:2]):
        return []
    unit, end, numbers = implied, figure.digits_end, {measure: float(figure.number)}
    number = numbers[measure]
    # Beside decimal commas, a bare "1.250" could be either, and no unit says which.
    if (
        figure.doubt is Doubt.TWO_WAYS
        and "." in figure.printed
        and number >= 1000
        and not figure.unit.base
    ):
        return []
    if measure == "systolic" and (lower := form(_LOWER, language).match(text, end)):
        if int(lower[1]) >= number:
            return []
        end, numbers["diastolic"] = lower.end(), int(lower[1])
        if number < _IN_CENTIMETRES and data("results", language)[measure].get("centimetres"):
            numbers = {name: 10 * one for name, one in numbers.items()}
    elif spelt := unit_at(text, measure, end, language):
        # The figure of "7 lb 8 oz" holds the ounces too.
        unit, end = spelt[0], max(spelt[1], figure.end if figure.unit.base in ("kg", "mm") else 0)
    elif onward := form(_ONWARD, language).match(text, end):
        # "From 82 to 76 kg" gives its unit once; "INR 2 to 3" is a range.
        if onward["to"] and not form(r"\b<from> \Z", language).search(text[max(0, at - 8) : at]):
            return []
        unit = (unit_at(text, measure, onward.end(), language) or (implied,))[0]
    elif _is_something_else(text, figure, language):
        return []
    values = list(
        filter(None, (measured(name, one, unit, language) for name, one in numbers.items()))
    )
    if len(values) < len(numbers):
        return []
    written, bound = " ".join(text[at:end].replace("|", " ").split()), found["bound"] or ""
    return [replace(one, start=at, end=end, bound=bound, written=written) for one in values]
