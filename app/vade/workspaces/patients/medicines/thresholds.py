"""The limits that a source sets on an age, a weight or a result."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from vade.clinical.lists import table
from vade.clinical.population.bands import Band
from vade.clinical.population.ranges import Range, between
from vade.clinical.quantities.quantity import Quantity
from vade.workspaces.patients.medicines.wording import Said
from vade.workspaces.patients.notes.results import measured

_REACH = 45  # characters between a result's name and its number
_MULTIPLE_WITHIN = 32


@dataclass(frozen=True)
class Threshold:
    measure: str
    reach: Range
    start: int
    end: int
    upper: float | None = None
    """The upper limit of normal that was taken, where the source gives a multiple of it."""


def thresholds(said: Said, text: str) -> list[Threshold]:
    reading = said.read(text)
    bands = [
        Threshold(mark.measure, mark.reach, mark.start, mark.end)
        for mark in reading.population.marks
        if isinstance(mark, Band)
    ]
    found = []
    for quantity in (q for q in reading.quantities if not (q.is_point or q.is_dose)):
        own = [band for band in bands if band.start == quantity.start]
        named = {band.measure for band in own} or set(_named(said, text, quantity))
        if said("thresholds", "multiple").search(
            text, quantity.start, quantity.end + _MULTIPLE_WITHIN
        ):
            bands = [band for band in bands if band not in own]
            limits = table("medicine_review")["thresholds"]["upper"]
            found += [_scaled(m, quantity, limits[m], limits[m]) for m in named if m in limits]
        elif not own:
            found += [_scaled(m, quantity, by) for m in named if (by := _factor(said, m, quantity))]
    return sorted([*bands, *found], key=lambda one: (one.start, one.measure))


def _named(said: Said, text: str, quantity: Quantity) -> Iterator[str]:
    before = text[max(0, quantity.start - _REACH) : quantity.start]
    for measure in table("medicine_review")["thresholds"]["names"]:
        names = [*said("thresholds", "names", measure).finditer(before)][-1:]
        if names and not any(map(str.isdigit, before[names[0].end() :])):
            yield measure


def _factor(said: Said, measure: str, quantity: Quantity) -> float | None:
    """Its size tells "50" from "50,000" platelets, as it does in a note."""
    number = max(quantity.bounds)
    value = measured(measure, number, "", said.language) if number else None
    return value.number / number if value else None


def _scaled(measure: str, quantity: Quantity, by: float, upper: float | None = None) -> Threshold:
    low, high = max(quantity.low, 0) * by, quantity.high * by
    reach = between(low, high, quantity.low_open, quantity.high_open and high < inf)
    return Threshold(measure, reach, quantity.start, quantity.end, upper)
