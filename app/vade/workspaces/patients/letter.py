"""The draft of a referral letter. It says only what the record says, and settles no conflict."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from vade.answer.paper.printout import Letter
from vade.search.quote import Quote
from vade.translation import one_of, retold, tr, trn
from vade.workspaces.patients.formats import in_usual_order
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.questions.values import stated_age
from vade.workspaces.patients.record.measures import shown_name
from vade.workspaces.patients.record.model import Fact, Measurement, Record, Standing, Topic

PLACE = re.compile(r"\[\[.*?\]\]")
"""What the doctor must fill in or look at. A record has single brackets of its own."""
_MOST_OTHERS, _RECENT = 15, timedelta(days=365)
_STATES = "gestation", "breastfeeding"
"""The summary lists neither, and whoever gets the letter must know them."""


def draft(record: Record) -> Letter:
    summary, today = record.summary, record.today or date.today()

    def facts(current: Sequence[Fact], topic: Topic) -> list[str]:
        return [_fact(fact) for fact in [*current, *summary.uncertain] if fact.topic is topic]

    paragraphs = [
        [tr("Date: {day}").format(day=_day(today)), tr("To: [[recipient]]")],
        list(_patient(record)),
        [tr("Dear colleague,")],
        [tr("Reason for referral:"), tr("[[reason, and what you ask of them]]")],
        _listed(tr("Problems"), facts(summary.problems, Topic.PROBLEM)),
        _listed(tr("Current medicines"), facts(summary.medicines, Topic.MEDICINE)),
        _listed(tr("Allergies"), _allergies(record)),
        _listed(tr("Latest results"), _results(record, today)),
        _listed(tr("The record is incomplete"), _gaps(record), always=False),
        [tr("Yours sincerely,"), "", tr("[[your name, post and contact]]")],
    ]
    text = "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
    return Letter(tr("Referral letter"), text)


def _day(when: date | None, other: date | None = None) -> str:
    """With the month's name, since 01/02 means two different days."""
    months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    days = (f"{d.day} {months[d.month - 1]} {d.year}" for d in (when, other) if d)
    return one_of([*dict.fromkeys(days)]) or tr("undated")


def _listed(title: str, lines: Iterable[str], *, always: bool = True) -> list[str]:
    items = [f"- {' '.join(line.split())}" for line in dict.fromkeys(lines)]
    heading = tr("{label}:").format(label=title)
    return [heading, *(items or [tr("None recorded.")])] if items or always else []


def _patient(record: Record) -> Iterator[str]:
    person = record.person
    yield tr("Patient: {name}").format(name=person.name or record.patient.name)
    first, last = person.born, person.or_born
    # A birth date that is only a year, or a month, is held as its first and last days.
    if first and last and (first.month, first.day, last.month, last.day) == (1, 1, 12, 31):
        yield tr("Born: {day}").format(
            day=first.year
            if last.year == first.year
            else tr("{low} to {high}").format(low=first.year, high=last.year)
        )
    elif first and last and first.day == 1 and first.month == last.month:
        yield tr("Born: {day}").format(day=_day(first).removeprefix("1 "))
    elif first:
        yield tr("Born: {day}").format(day=_day(first, last))
    elif person.age:
        yield tr("Age: {age} ({day})").format(age=stated_age(person.age), day=_day(person.age.when))
    else:
        yield tr("Born: [[date of birth]]")
    if person.sex:
        sexes = {"female": tr("female", "a patient's sex"), "male": tr("male", "a patient's sex")}
        yield tr("Sex: {sex}").format(sex=sexes.get(person.sex, person.sex))
    if person.died:
        yield tr("Died: {day}").format(day=_day(person.died))


def _fact(fact: Fact) -> str:
    said = ", ".join(filter(None, [fact.name, fact.detail]))
    if fact.topic is Topic.MEDICINE and not fact.detail:
        said += tr(", no dose in this entry")
    if fact.standing is Standing.UNCERTAIN:
        said = tr("Uncertain: {said}").format(said=said)
    elif fact.standing is not Standing.CURRENT:
        said = f"“{fact.quote.text}”"
    said += f" ({_day(fact.when)}{_scanned(fact.quote)})"
    if fact.disputed:
        said += tr(". The record disagrees: “{words}” ({day})").format(
            words=fact.disputed.text, day=_dated(fact.disputed)
        )
    return said


def _scanned(quote: Quote) -> str:
    return tr(", read from a scan") * quote.ocr


def _dated(quote: Quote) -> str:
    said = quote.provenance.date
    return _day(date.fromisoformat(said)) if len(said) == 10 else said or tr("undated")


def _allergies(record: Record) -> Iterator[str]:
    """A denial, or an allergy that has been called past, is given in the record's own words."""
    summary = record.summary
    every = *summary.allergies, *summary.uncertain, *summary.past, *summary.negated
    facts = [fact for fact in every if fact.topic is Topic.ALLERGY or fact.concept == ANY_ALLERGY]
    # "No food allergy" says nothing of medicines.
    if all(fact.standing is Standing.NEGATED and fact.concept != ANY_ALLERGY for fact in facts):
        yield tr("None recorded, which does not mean that there are none.")
    for fact in facts:
        if fact.standing is Standing.NEGATED:
            said = tr("No known drug allergies") if fact.concept == ANY_ALLERGY else tr("Denied")
            yield f"{said}: {_fact(fact)}"
        elif fact.standing is Standing.PAST:
            yield tr("Recorded as past: {allergy}").format(allergy=_fact(fact))
        else:
            yield _fact(fact)


def _results(record: Record, today: date) -> Iterator[str]:
    """Those that doses depend on are given however old they are."""
    states = {one.measure: one for one in record.measurements if one.measure in _STATES}
    latest = [*states.values(), *in_usual_order(record.summary.results)]
    others = [one for one in latest if not one.measure and today - (one.when or today) <= _RECENT]
    shown = [one for one in latest if one.measure] + others[:_MOST_OTHERS]
    for result in shown:
        rivals = dict.fromkeys(_value(one) for one in record.measurements if _rival(one, result))
        also = (
            tr(". The record also gives {values}").format(values="; ".join(rivals))
            if rivals
            else ""
        )
        yield f"{shown_name(result)}: {_value(result)}{also}"
    if left := len(latest) - len(shown):
        yield trn("Not listed here: {n} other result.", "Not listed here: {n} other results.", left)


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
        yield from (tr("Of one file: {gap}").format(gap=retold(gap)) for gap in source.gaps)
        if source.document.unread_pages:
            yield tr("Some pages of a note ({day}) could not be read.").format(
                day=_day(source.when)
            )
