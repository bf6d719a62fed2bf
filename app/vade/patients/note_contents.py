"""A note as a source: what the rules find in it, dated and cited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from vade.clinical.lists import table, wording
from vade.clinical.quantities import quantities
from vade.clinical.vocabulary import Vocabulary
from vade.patients import notes
from vade.patients.citing import cite
from vade.patients.fhir.values import figure
from vade.patients.measures import PREGNANT, measurement, pregnancy
from vade.patients.note_text import NoteText
from vade.patients.record import Contents, Event, Fact, Measurement, Person, Source, Standing, Topic
from vade.search.quote import Quote

_NUMERIC_DATE = re.compile(r"(?<![\d./-])(\d\d?)([/.-])(\d\d?)\2(?:19|20)?\d\d(?![\d/])")
_DAY = 1440  # minutes
_LONGEST_COURSE = 366 * _DAY


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What all of a record's dates such as 25/03/2024 agree on, if they do."""
    pairs = {(int(d[1]), int(d[3])) for text in texts for d in _NUMERIC_DATE.finditer(text)}
    orders = {
        first > 12 for first, second in pairs if min(first, second) <= 12 < max(first, second)
    }
    return orders.pop() if len(orders) == 1 else None


def about(note: NoteText, day_first: bool | None = None) -> Person:
    """Whom a note names, without citations."""
    said = notes.demographics(note.text, day_first)
    born, or_born = _readings(said.born)
    name, sex = (stated.value if stated else "" for stated in (said.name, said.sex))
    return Person(born, sex, name=name, or_born=or_born)


def note_contents(
    sha256: str, file: str, note: NoteText, vocabulary: Vocabulary, day_first: bool | None
) -> Contents:
    when, or_when = _readings(notes.note_date(note.text, day_first))
    reader = _Reader(Source(sha256, file, note.document, when), note, or_when)
    said = notes.demographics(note.text, day_first)
    facts = tuple(reader.facts(vocabulary))
    read = [*notes.measurements(note.text, day_first), *filter(None, [said.age, said.gestation])]
    measurements = [reader.measurement(one) for one in dict.fromkeys(read)]
    if stated := said.pregnancy:
        made = pregnancy(stated.value == PREGNANT, when, reader.quote(stated.start, stated.end))
        measurements.append(replace(made, or_when=or_when))
    measurements += reader.breastfeeding()
    quotes = (cite(reader.source, note.locations(*span), when) for span in note.statements)
    lines = tuple(Event(when, Topic.NOTE, quote.text, quote) for quote in quotes)
    events = [Event(when, Topic.NOTE, file, line.quote) for line in lines[:1]]
    events += (Event(when, fact.topic, _told(fact), fact.quote) for fact in facts)
    events += (
        Event(one.when, Topic.RESULT, f"{one.name}: {one.shown}", one.quote)
        for one in measurements
        if one.measure not in ("age", "breastfeeding")
    )
    anchor = said.born or said.age or said.name or said.sex
    person = about(note, day_first)
    return Contents(
        replace(reader.source, lines=lines),
        replace(person, quote=anchor and reader.quote(anchor.start, anchor.end)),
        facts,
        tuple(measurements),
        tuple({(event.when, event.text): event for event in events}.values()),
    )


@dataclass(frozen=True)
class _Reader:
    source: Source
    note: NoteText
    or_when: date | None

    def quote(self, start: int, end: int) -> Quote:
        return cite(self.source, self.note.around(start, end), self.source.when)

    def facts(self, vocabulary: Vocabulary) -> Iterator[Fact]:
        when = self.source.when
        for found in notes.findings(self.note.text, vocabulary):
            if found.status is notes.Status.HYPOTHETICAL or found.denied:
                continue
            topic, standing = Topic(found.kind.value), Standing(found.status.value)
            days = table("records")["stale"]["passing"] if found.passing else None
            quote = self.quote(found.start, found.end)
            if topic is Topic.MEDICINE:
                days = _course(found.detail) or _single_dose(quote.text)
            lapses = when + timedelta(days) if when and days else None
            yield Fact(topic, found.name, standing, when, quote, found.detail, lapses=lapses)

    def breastfeeding(self) -> Iterator[Measurement]:
        text = self.note.text
        for word in wording("records", "breastfeeding", "words").finditer(text):
            before = re.split(r"[.;\n]", text[max(0, word.start() - 40) : word.start()])[-1]
            clause = before + re.split(r"[.;,\n]", text[word.start() : word.end() + 20])[0]
            if not wording("records", "breastfeeding", "unsaid").search(clause):
                ended = wording("records", "breastfeeding", "ended").search(clause)
                shown, quote = "not " * bool(ended) + "breastfeeding", self.quote(*word.span())
                made = Measurement("Breastfeeding", shown, self.source.when, quote)
                yield replace(made, measure="breastfeeding", or_when=self.or_when)

    def measurement(self, read: notes.Measurement) -> Measurement:
        when, or_when = self.source.when, self.or_when
        if read.dated or read.earlier:
            when, or_when = _readings(read.dated)
        shown = f"{read.bound}{figure(read.number)} {read.unit}".strip()
        # Converted, "HbA1c 64 mmol/mol" would not be found on the page.
        if not any(float(n) == read.number for n in re.findall(r"\d+(?:\.\d+)?", read.written)):
            shown = read.written or shown
        made = measurement(read, shown, when, self.quote(read.start, read.end))
        return replace(made, or_when=or_when, earlier=read.earlier)


def _readings(written: notes.WrittenDate | None) -> tuple[date | None, date | None]:
    """The likelier reading and the other. One that is still to come is no reading."""
    readings = written.readings if written else ()
    first, second, *_ = *([day for day in readings if day <= date.today()] or readings), None, None
    return first, second


def _course(dose: str) -> float | None:
    """The days of "for 5 days", unless the dose goes on after them."""
    if re.search(r"\b(?:then|thereafter|followed|review)", dose, re.IGNORECASE):
        return None
    spans = (
        span.high
        for span in quantities(dose)
        if span.unit == "minute" and re.search(r"(?:\bfor|\bx|×) ?$", dose[: span.start])
    )
    return next((span / _DAY for span in spans if _DAY <= span <= _LONGEST_COURSE), None)


def _single_dose(said: str) -> int | None:
    """ "Vitamin A given" is over within the week. "Given warfarin 5 mg daily" is not."""
    again = wording("questions", "passages", "frequency").search(said.lower().replace("stat", ""))
    lasting = re.search(r"\b(?:prescri|suppl|continu|start|tak)", said, re.IGNORECASE)
    return 7 if wording("records", "given_once").search(said) and not (again or lasting) else None


def _told(fact: Fact) -> str:
    standing = "" if fact.standing is Standing.CURRENT else fact.standing.value
    return " · ".join(filter(None, [fact.name, standing, fact.detail]))
