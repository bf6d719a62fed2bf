"""A bundle as a source: one block a resource, and the facts that cite those blocks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from vade.clinical.lists import table
from vade.document import MAX_QUOTE, Block, Document, Kind, Location, Provenance
from vade.patients.citing import cite
from vade.patients.fhir.bundle import Bundle, understood
from vade.patients.fhir.resources import SECTIONS, Line, lines
from vade.patients.fhir.values import Json, codes, days, named, person_name, result, unit_of
from vade.patients.measures import measurement, pregnancy
from vade.patients.notes import measured
from vade.patients.record import Contents, Event, Fact, Measurement, Person, Source, Topic
from vade.readers.passages import pieces
from vade.search.quote import Quote


@dataclass(frozen=True)
class _Placed:
    resource: str
    line: Line
    when: date | None

    @property
    def said(self) -> str:
        return " · ".join(filter(None, [self.line.name, self.line.state, self.line.detail]))


def bundle_contents(sha256: str, file: str, content: bytes) -> Contents:
    bundle = Bundle(content)
    placed = sorted(_placed(bundle), key=lambda p: p.line.moment, reverse=True)
    with understood("Patient"):
        person, described = _person(bundle)
    with understood("timestamp"):
        made = [days(bundle.made)[0]] if bundle.made else [p.when for p in placed if p.when]
    blocks, numbers = _laid_out(described, placed)
    source = Source(sha256, file, Document(Provenance(), blocks), max(made, default=None), True)
    own = next(name for name, held in bundle.resources.items() if held is bundle.patient)
    quote = cite(source, [Location(1, 0, min(len(described), MAX_QUOTE))], None, own)
    said, events = [Event(None, Topic.NOTE, described, quote)], []
    facts, measurements = [], []
    for one, number in reversed(numbers):
        line, when = one.line, one.when
        places = [
            passage.locations
            for at in range(number, number + 1 + len(line.body))
            for passage in pieces(at, blocks[at])
        ]
        first, *rest = (cite(source, place, when, one.resource) for place in places)
        events.append(Event(when, line.topic, one.said, first))
        said += [events[-1], *(Event(when, Topic.NOTE, quote.text, quote) for quote in rest)]
        if line.standing:
            facts.append(Fact(line.topic, line.name, line.standing, when, first, line.detail))
        if line.pregnant is not None:
            measurements.append(pregnancy(line.pregnant, when, first))
        with understood(one.resource):
            measurements += [_measurement(part, when, first) for part in line.observed]
    return Contents(
        replace(source, lines=tuple(said)),
        replace(person, quote=quote),
        tuple(facts),
        tuple(measurements),
        tuple(events),
        frozenset(name for name in bundle.resources if "#" not in name),
    )


def _placed(bundle: Bundle) -> Iterator[_Placed]:
    for name, resource in bundle.resources.items():
        with understood(name):
            for line in lines(resource, bundle):
                yield _Placed(name, line, days(line.moment)[0] if line.moment else None)


def _laid_out(
    patient: str, placed: list[_Placed]
) -> tuple[tuple[Block, ...], list[tuple[_Placed, int]]]:
    """The blocks, and the number of each line's first."""
    blocks = [Block(Kind.HEADING, "Patient"), Block(Kind.PARAGRAPH, patient, ("Patient",))]
    numbers = []
    for section in SECTIONS:
        own = [one for one in placed if one.line.section == section]
        blocks += [Block(Kind.HEADING, section)] * bool(own)
        for one in own:
            numbers.append((one, len(blocks)))
            text = " · ".join(filter(None, [one.line.moment[:10], one.said]))
            blocks.append(Block(Kind.PARAGRAPH, text, (section,)))
            blocks += (Block(Kind.ITEM, text, (section, one.line.name)) for text in one.line.body)
    return tuple(blocks), numbers


def _person(bundle: Bundle) -> tuple[Person, str]:
    patient = bundle.patient
    names = sorted(patient.get("name", []), key=lambda name: name.get("use") != "official")
    name = next(filter(None, map(person_name, names)), "")
    birth, death = patient.get("birthDate", ""), patient.get("deceasedDateTime", "")
    born, latest = days(birth) if birth else (None, None)
    sex = patient["gender"] if patient.get("gender") in ("female", "male") else ""
    died = f"died {death[:10]}".strip() if death or patient.get("deceasedBoolean") else ""
    person = Person(
        born,
        sex,
        days(death)[0] if death else None,
        name=name,
        or_born=None if latest == born else latest,
        known=bundle.identifying(),
    )
    described = [name or "No name", sex, birth and f"born {birth}", died]
    return person, " · ".join(filter(None, described))


def _measurement(observed: Json, when: date | None, quote: Quote) -> Measurement:
    said, quantity = codes(observed.get("code")), observed.get("valueQuantity", {})
    known: dict[str, list[str]] = table("records")["fhir"]["measures"]
    measure = next((name for name, coded in known.items() if not said.isdisjoint(coded)), "")
    plain = Measurement(named(observed.get("code")), result(observed), when, quote)
    number = quantity.get("value", observed.get("valueInteger"))
    if number is None:
        return replace(plain, measure=measure)
    unit, bound = unit_of(quantity), quantity.get("comparator", "")
    if measure and (read := measured(measure, float(number), unit)):
        return measurement(replace(read, bound=bound), plain.shown, when, quote)
    # In a unit that is not known it is still the latest, so that no older value stands in for it.
    return replace(plain, number=None if bound else float(number), unit=unit, measure=measure)
