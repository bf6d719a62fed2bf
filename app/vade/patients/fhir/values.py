"""FHIR's data types as words, numbers and dates."""

from calendar import monthrange
from datetime import date
from decimal import Decimal
from typing import Any

from vade.clinical.lists import table

Json = dict[str, Any]


def words(text: str) -> str:
    return " ".join(text.split())


def named(concept: Json | None) -> str:
    """A CodeableConcept's text, or failing that its code."""
    concept = concept or {}
    codings = concept.get("coding", [])
    said = [concept.get("text"), *(c.get(key) for key in ("display", "code") for c in codings)]
    return words(next(filter(None, said), ""))


def codes(concept: Json | None) -> set[str]:
    """Its codes, and its name in lower case."""
    found = {coding.get("code", "") for coding in (concept or {}).get("coding", [])}
    return (found | {named(concept).lower().removesuffix(" (finding)")}) - {""}


def is_coded(concept: Json | None, meaning: str) -> bool:
    return not codes(concept).isdisjoint(table("records")["fhir"]["codes"][meaning])


def days(written: str) -> tuple[date, date]:
    """The first and last day that a date, a month or a year may mean."""
    year, *rest = map(int, written[:10].split("-"))
    first = date(year, *[*rest, 1, 1][:2])
    month = rest[0] if rest else 12
    return first, first if len(rest) == 2 else date(year, month, monthrange(year, month)[1])


def moment(resource: Json, *fields: str) -> str:
    """The first of these fields that holds a time, or a period with a start."""
    for field in fields:
        for suffix in "", "DateTime", "Instant", "Period":
            found = resource.get(field + suffix)
            found = found.get("start") or found.get("end") if isinstance(found, dict) else found
            if found:
                return str(found)
    return ""


def figure(number: float) -> str:
    """Two decimals, or three figures of a small number. Exports hold up to seventeen."""
    rounded = f"{number:.2f}" if abs(number) >= 1 else f"{number:.3g}"
    return f"{Decimal(rounded).normalize():f}"


def unit_of(quantity: Json) -> str:
    """The UCUM code is the truth where there is one, as `unit` is free text."""
    spelt: dict[str, str] = table("records")["fhir"]["units"]
    coded = quantity.get("code") if "unitsofmeasure" in quantity.get("system", "") else None
    unit = words(coded or quantity.get("unit") or quantity.get("code") or "")
    return spelt.get(unit, unit)


def amount(quantity: Json | None) -> str:
    if not quantity or quantity.get("value") is None:
        return ""
    return (
        f"{quantity.get('comparator', '')}{figure(quantity['value'])} {unit_of(quantity)}".strip()
    )


def result(observed: Json) -> str:
    """The value of an observation or of one of its components."""
    if "valueBoolean" in observed:
        return "yes" if observed["valueBoolean"] else "no"
    span, ratio = observed.get("valueRange", {}), observed.get("valueRatio", {})
    return (
        amount(observed.get("valueQuantity"))
        or named(observed.get("valueCodeableConcept"))
        or " to ".join(amount(span[end]) for end in ("low", "high") if end in span)
        or " : ".join(amount(ratio[end]) for end in ("numerator", "denominator") if end in ratio)
        or words(observed.get("valueString", ""))
        or str(observed.get("valueInteger", observed.get("valueDateTime", "")))
    )


def dosage(instructions: list[Json]) -> str:
    return "; ".join(filter(None, map(_instruction, instructions)))


def _instruction(instruction: Json) -> str:
    if text := words(instruction.get("text", "")):
        return text
    timing = instruction.get("timing", {})
    repeat, often = timing.get("repeat", {}), named(timing.get("code"))
    if "period" in repeat and "periodUnit" in repeat:
        times = "–".join(str(repeat[key]) for key in ("frequency", "frequencyMax") if key in repeat)
        period = "–".join(figure(repeat[key]) for key in ("period", "periodMax") if key in repeat)
        often = f"every {period} {repeat['periodUnit']}"
        often = often if times in ("", "1") else f"{times} times {often}"
    doses = (amount(dose.get("doseQuantity")) for dose in instruction.get("doseAndRate", []))
    doses = (f"{dose} at a time" if dose[-1:].isdigit() else dose for dose in doses)
    needed = instruction.get("asNeededBoolean") or "asNeededCodeableConcept" in instruction
    parts = [*doses, named(instruction.get("route")), often, "as needed" if needed else ""]
    return ", ".join(filter(None, parts))


def person_name(name: Json) -> str:
    parts = [*filter(None, name.get("given", [])), name.get("family", "")]
    return words(" ".join(parts)) or words(name.get("text", ""))
