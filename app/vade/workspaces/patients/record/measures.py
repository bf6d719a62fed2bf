"""Measurements from notes and from bundles, under one name and in one unit."""

from dataclasses import replace
from datetime import date

from vade.clinical.shown_names import worded
from vade.search.quote import Quote
from vade.translation import retold, tr_later
from vade.workspaces.patients import notes
from vade.workspaces.patients.record.model import Measurement

PREGNANT = "pregnant"
_TITLES = {
    "systolic": tr_later("Systolic blood pressure"),
    "diastolic": tr_later("Diastolic blood pressure"),
    "saturation": tr_later("Oxygen saturation"),
}


def title(measure: str) -> str:
    return _TITLES.get(measure) or (measure.capitalize() if measure.islower() else measure)


def shown_name(result: Measurement) -> str:
    """Its `name` is stored in English. One that Vade does not know is in the record's words."""
    if result.name != title(result.measure):
        return result.name
    if result.measure in _TITLES:
        return retold(result.name)
    name = worded(result.measure)
    return name.capitalize() if name.islower() else name


def result_text(result: Measurement) -> str:
    return f"{shown_name(result)} {shown_value(result)}"


def shown_value(result: Measurement) -> str:
    return retold(result.shown) if result.measure == "pregnancy" else result.shown


def measurement(
    read: notes.Measurement, shown: str, when: date | None, quote: Quote
) -> Measurement:
    made = Measurement(title(read.measure), shown, when, quote, measure=read.measure)
    # "eGFR >60" is no point on a chart, and picks no band.
    return (
        made if read.bound else replace(made, number=read.number, unit=read.unit, value=read.value)
    )


def pregnancy(pregnant: bool, when: date | None, quote: Quote) -> Measurement:
    shown = PREGNANT if pregnant else tr_later("not pregnant")
    return Measurement("Pregnancy", shown, when, quote, measure="pregnancy")
