"""A note as a source: what the rules find in it, dated and cited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from vade.clinical.languages import names
from vade.clinical.lists import ENGLISH, LANGUAGES, table, wording
from vade.clinical.quantities.doses import duration
from vade.clinical.quantities.frequencies import frequencies
from vade.clinical.vocabulary import Vocabulary
from vade.search.quote import Quote
from vade.system.clock import earliest_today
from vade.translation import tr_later
from vade.workspaces.patients import notes
from vade.workspaces.patients.fhir.values import figure
from vade.workspaces.patients.notes.wording import form, noted
from vade.workspaces.patients.record.measures import PREGNANT, measurement, pregnancy
from vade.workspaces.patients.record.model import (
    Contents,
    Event,
    Fact,
    Measurement,
    Person,
    Source,
    Standing,
    Topic,
)
from vade.workspaces.patients.record.note_text import NoteText
from vade.workspaces.patients.record.quotes import cite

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
    if note.language not in LANGUAGES:
        return Person()
    said = notes.demographics(note.text, day_first, note.language)
    born, or_born = _readings(said.born)
    name, sex = (stated.value if stated else "" for stated in (said.name, said.sex))
    return Person(born, sex, name=name, or_born=or_born)


def note_contents(
    sha256: str, file: str, note: NoteText, vocabulary: Vocabulary, day_first: bool | None
) -> Contents:
    language = note.language
    spans = notes.visits(note.text, day_first, language)
    dates = [
        _readings(notes.note_date(note.text[slice(*span)], day_first, language)) for span in spans
    ]
    latest = max(filter(None, (when for when, _ in dates)), default=None)
    source = Source(sha256, file, note.document, latest)
    visits = [
        _Visit(source, note, *span, *when, day_first)
        for span, when in zip(spans, dates, strict=True)
    ]
    lines = [list(visit.lines()) for visit in visits]
    events = [replace(line, text=file) for own in lines for line in own[:1]]
    source = replace(source, lines=tuple(line for own in lines for line in own))
    if language not in LANGUAGES:  # Its "no allergy to penicillin" would read as an allergy.
        gap = tr_later(
            "It is in {language}, which Vade cannot read clinically. No allergy, medicine, problem "
            "or value was taken from it: read it yourself."
        ).format(language=names().get(language, language))
        return Contents(replace(source, gaps=(gap,)), Person(), (), (), tuple(events))
    facts = tuple(fact for visit in visits for fact in visit.facts(vocabulary))
    measurements = tuple(one for visit in visits for one in visit.measurements())
    events += (Event(fact.when, fact.topic, _told(fact), fact.quote) for fact in facts)
    events += (
        Event(one.when, Topic.RESULT, f"{one.name}: {one.shown}", one.quote)
        for one in measurements
        if one.measure not in ("age", "breastfeeding")
    )
    said = notes.demographics(note.text, day_first, language)
    anchor = said.born or said.age or said.name or said.sex
    quote = visits[0].quote(anchor.start, anchor.end) if anchor else None
    return Contents(
        source,
        replace(about(note, day_first), quote=quote),
        facts,
        measurements,
        tuple({(event.when, event.text): event for event in events}.values()),
    )


@dataclass(frozen=True)
class _Visit:
    """The part of a note that was written on one day."""

    source: Source
    note: NoteText
    start: int
    end: int
    when: date | None
    or_when: date | None
    day_first: bool | None

    @property
    def text(self) -> str:
        return self.note.text[self.start : self.end]

    def quote(self, start: int, end: int) -> Quote:
        return cite(self.source, self.note.around(self.start + start, self.start + end), self.when)

    def lines(self) -> Iterator[Event]:
        for start, end in self.note.statements:
            if self.start <= start < self.end:
                quote = cite(self.source, self.note.locations(start, end), self.when)
                yield Event(self.when, Topic.NOTE, quote.text, quote)

    def measurements(self) -> Iterator[Measurement]:
        said = notes.demographics(self.text, self.day_first, self.note.language)
        found = notes.measurements(self.text, self.day_first, self.note.language)
        found += filter(None, [said.age, said.gestation])
        yield from map(self._measurement, dict.fromkeys(found))
        if stated := said.pregnancy:
            quote = self.quote(stated.start, stated.end)
            made = pregnancy(stated.value == PREGNANT, self.when, quote)
            yield replace(made, or_when=self.or_when)
        yield from self._breastfeeding()

    def facts(self, vocabulary: Vocabulary) -> Iterator[Fact]:
        when = self.when
        for found in notes.findings(self.text, vocabulary, self.day_first, self.note.language):
            if found.status is notes.Status.HYPOTHETICAL or found.denied:
                continue
            topic, standing = Topic(found.kind.value), Standing(found.status.value)
            days = table("records")["stale"]["passing"] if found.passing else None
            quote = self.quote(found.start, found.end)
            if topic is Topic.MEDICINE:
                days = _course(found.detail, quote.language) or _single_dose(quote)
            lapses = when + timedelta(days) if when and days else None
            yield Fact(topic, found.name, standing, when, quote, found.detail, lapses=lapses)

    def _breastfeeding(self) -> Iterator[Measurement]:
        text, said = (
            self.text,
            partial(wording, "records", "breastfeeding", language=self.note.language),
        )
        for word in said("words").finditer(text):
            before = re.split(r"[.;\n]", text[max(0, word.start() - 40) : word.start()])[-1]
            clause = before + re.split(r"[.;,\n]", text[word.start() : word.end() + 20])[0]
            if not said("unsaid").search(clause):
                ended = said("ended").search(clause)
                shown, quote = "not " * bool(ended) + "breastfeeding", self.quote(*word.span())
                made = Measurement("Breastfeeding", shown, self.when, quote)
                yield replace(made, measure="breastfeeding", or_when=self.or_when)

    def _measurement(self, found: notes.Measurement) -> Measurement:
        when, or_when = self.when, self.or_when
        if found.dated or found.earlier:
            when, or_when = _readings(found.dated)
        shown = f"{found.bound}{figure(found.number)} {found.unit}".strip()
        # Converted, "HbA1c 64 mmol/mol" would not be found on the page.
        if not any(float(n) == found.number for n in re.findall(r"\d+(?:\.\d+)?", found.written)):
            shown = found.written or shown
        made = measurement(found, shown, when, self.quote(found.start, found.end))
        return replace(made, or_when=or_when, earlier=found.earlier)


def _readings(written: notes.WrittenDate | None) -> tuple[date | None, date | None]:
    """The likelier reading and the other. One that is still to come is no reading."""
    readings = written.readings if written else ()
    days = iter([day for day in readings if day <= earliest_today()] or readings)
    return next(days, None), next(days, None)


def _course(dose: str, language: str) -> float | None:
    """The days of "for 5 days", unless the dose goes on after them."""
    if form(r"\b<then>", language).search(dose):
        return None
    span = duration(dose, noted(language))
    return span.high / _DAY if span and _DAY <= span.high <= _LONGEST_COURSE else None


def _single_dose(quote: Quote) -> int | None:
    """ "Vitamin A given" is over within the week. "Given warfarin 5 mg daily" is not."""
    said, language = quote.text, quote.language
    often = wording("questions", "passages", "frequency", language=language)
    again = often.search(said.lower().replace("stat", ""))
    lasting = form(r"\b<lasting>", language).search(said)
    once = wording("records", "given_once", language=language).search(said)
    return (
        7
        if once and not (again or lasting or (language != ENGLISH and frequencies(said, language)))
        else None
    )


def _told(fact: Fact) -> str:
    standing = "" if fact.standing is Standing.CURRENT else fact.standing.value
    return " · ".join(filter(None, [fact.name, standing, fact.detail]))
