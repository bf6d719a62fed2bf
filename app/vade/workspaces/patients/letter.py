"""The draft of a referral letter. It says only what the record says, and settles no conflict."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from vade.answer.paper.printout import Letter
from vade.search.quote import Quote
from vade.system.text import counted
from vade.workspaces.patients.formats import in_usual_order
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.record.model import Fact, Measurement, Record, Standing, Topic

PLACE = re.compile(r"\[\[.*?\]\]")
"""What the doctor must fill in or look at. A record has single brackets of its own."""
_MOST_OTHERS, _RECENT = 15, timedelta(days=365)
_STATES = "gestation", "breastfeeding"
"""The summary lists neither, and whoever gets the letter must know them."""
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def draft(record: Record) -> Letter:
    summary, today = record.summary, record.today or date.today()

    def facts(current: Sequence[Fact], topic: Topic) -> list[str]:
        return [_fact(fact) for fact in [*current, *summary.uncertain] if fact.topic is topic]

    paragraphs = [
        [f"Date: {_day(today)}", "To: [[recipient]]"],
        list(_patient(record)),
        ["Dear colleague,"],
        ["Reason for referral:", "[[reason, and what you ask of them]]"],
        _listed("Problems", facts(summary.problems, Topic.PROBLEM)),
        _listed("Current medicines", facts(summary.medicines, Topic.MEDICINE)),
        _listed("Allergies", _allergies(record)),
        _listed("Latest results", _results(record, today)),
        _listed("The record is incomplete", _gaps(record), ""),
        ["Yours sincerely,", "", "[[your name, post and contact]]"],
    ]
    text = "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
    return Letter("Referral letter", text)


def _day(when: date | None, other: date | None = None) -> str:
    """With the month's name, since 01/02 means two different days."""
    days = (f"{d.day} {_MONTHS.split()[d.month - 1]} {d.year}" for d in (when, other) if d)
    return " or ".join(dict.fromkeys(days)) or "undated"


def _listed(title: str, lines: Iterable[str], none: str = "None recorded.") -> list[str]:
    items = [f"- {' '.join(line.split())}" for line in dict.fromkeys(lines)]
    return [f"{title}:", *(items or [none])] if items or none else []


def _patient(record: Record) -> Iterator[str]:
    person = record.person
    yield f"Patient: {person.name or record.patient.name}"
    first, last = person.born, person.or_born
    # A birth date that is only a year, or a month, is held as its first and last days.
    if first and last and (first.month, first.day, last.month, last.day) == (1, 1, 12, 31):
        yield f"Born: {first.year}" + f" to {last.year}" * (last.year != first.year)
    elif first and last and first.day == 1 and first.month == last.month:
        yield f"Born: {_day(first).removeprefix('1 ')}"
    elif first:
        yield f"Born: {_day(first, last)}"
    elif person.age:
        yield f"Age: {person.age.shown} ({_day(person.age.when)})"
    else:
        yield "Born: [[date of birth]]"
    if person.sex:
        yield f"Sex: {person.sex}"
    if person.died:
        yield f"Died: {_day(person.died)}"


def _fact(fact: Fact) -> str:
    said = ", ".join(filter(None, [fact.name, fact.detail]))
    if fact.topic is Topic.MEDICINE and not fact.detail:
        said += ", no dose in this entry"
    if fact.standing is Standing.UNCERTAIN:
        said = f"Uncertain: {said}"
    elif fact.standing is not Standing.CURRENT:
        said = f"“{fact.quote.text}”"
    said += f" ({_day(fact.when)}{_scanned(fact.quote)})"
    if fact.disputed:
        said += f". The record disagrees: “{fact.disputed.text}” ({_dated(fact.disputed)})"
    return said


def _scanned(quote: Quote) -> str:
    return ", read from a scan" * quote.ocr


def _dated(quote: Quote) -> str:
    said = quote.provenance.date
    return _day(date.fromisoformat(said)) if len(said) == 10 else said or "undated"


def _allergies(record: Record) -> Iterator[str]:
    """A denial, or an allergy that has been called past, is given in the record's own words."""
    summary = record.summary
    every = *summary.allergies, *summary.uncertain, *summary.past, *summary.negated
    facts = [fact for fact in every if fact.topic is Topic.ALLERGY or fact.concept == ANY_ALLERGY]
    # "No food allergy" says nothing of medicines.
    if all(fact.standing is Standing.NEGATED and fact.concept != ANY_ALLERGY for fact in facts):
        yield "None recorded, which does not mean that there are none."
    for fact in facts:
        if fact.standing is Standing.NEGATED:
            said = "No known drug allergies" if fact.concept == ANY_ALLERGY else "Denied"
            yield f"{said}: {_fact(fact)}"
        else:
            yield "Recorded as past: " * (fact.standing is Standing.PAST) + _fact(fact)


def _results(record: Record, today: date) -> Iterator[str]:
    """Those that doses depend on are given however old they are."""
    states = {one.measure: one for one in record.measurements if one.measure in _STATES}
    latest = [*states.values(), *in_usual_order(record.summary.results)]
    others = [one for one in latest if not one.measure and today - (one.when or today) <= _RECENT]
    shown = [one for one in latest if one.measure] + others[:_MOST_OTHERS]
    for result in shown:
        rivals = dict.fromkeys(_value(one) for one in record.measurements if _rival(one, result))
        also = f". The record also gives {'; '.join(rivals)}" if rivals else ""
        yield f"{result.name}: {_value(result)}{also}"
    if left := len(latest) - len(shown):
        yield f"Not listed here: {counted(left, 'other result')}."


def _value(result: Measurement) -> str:
    return f"{result.shown} ({_day(result.when, result.or_when)}{_scanned(result.quote)})"


def _rival(one: Measurement, latest: Measurement) -> bool:
    """Another value that its date does not put earlier."""
    same = (one.measure or one.name) == (latest.measure or latest.name)
    unordered = (
        not (one.when and latest.when) or max(one.when, one.or_when or one.when) >= latest.when
    )
    return same and unordered and not one.earlier and one.shown != latest.shown


def _gaps(record: Record) -> Iterator[str]:
    """Without the files' names, which mean nothing to the recipient."""
    for source in record.sources:
        yield from (f"Of one file: {gap}" for gap in source.gaps)
        if source.document.unread_pages:
            yield f"Some pages of a note ({_day(source.when)}) could not be read."
