"""A patient's summary and answers as JSON for programs, and as text for people."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from vade.answer.formats import quote_json, to_json
from vade.answer.paper.printout import Extract, Part, Printout
from vade.clinical.lists import table
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.patients.medicines.finding import Force, Noted, Review
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.questions.reply import Filled, PatientAnswer, Use
from vade.workspaces.patients.record.model import Fact, Measurement, Record, Topic
from vade.workspaces.patients.vault.identity import same_name

_LISTS = {
    "allergies": "Allergies",
    "problems": "Problems",
    "medicines": "Medicines",
    "uncertain": "Uncertain",
    "past": "Past",
    "negated": "Denied",
    "family": "In the family",
}
_USES = {
    Use.USED: "used",
    Use.CONFIRMED: "used, as you confirmed",
    Use.STALE: "NOT USED until you confirm it",
    Use.OVERRULED: "not used: the question says otherwise",
    Use.DECLINED: "not used, as you chose",
}


def _day(when: date | None) -> str | None:
    return when.isoformat() if when else None


def _own(quote: Quote) -> dict[str, Any]:
    return quote_json(quote) | {"source": "record", "date": quote.provenance.date or None}


def answer_json(reply: PatientAnswer) -> dict[str, Any]:
    """The library's quotes keep their numbers, which sentences and notes cite."""
    answer = to_json(reply.library)
    guidance = [quote | {"source": "library"} for quote in answer["quotes"]]
    return answer | {
        "sections": [section | {"source": "library"} for section in answer["sections"]],
        "quotes": [*guidance, *map(_own, reply.record)],
        "filled": [
            {"name": f.name, "value": f.shown, "date": _day(f.when), "use": f.use.value}
            | {"reason": f.reason, "quote": _own(f.quote)}
            for f in reply.filled
        ],
        "alerts": [
            {"kind": a.fact.topic.value, "text": a.text, "record": _own(a.fact.quote)}
            | {"library": a.source and quote_json(a.source)}
            for a in reply.alerts
        ],
        "checked": reply.checked,
    }


def summary_json(record: Record, *, timeline: bool = False) -> dict[str, Any]:
    def facts(listed: tuple[Fact, ...]) -> list[dict[str, Any]]:
        return [
            {"kind": f.topic.value, "name": f.name, "detail": f.detail, "date": _day(f.when)}
            | {"quote": _own(f.quote), "disputed": f.disputed and _own(f.disputed)}
            for f in listed
        ]

    events = (
        {"kind": e.topic.value, "text": e.text, "date": _day(e.when), "quote": _own(e.quote)}
        for e in record.timeline
    )
    return {
        "name": record.patient.name,
        "born": _day(record.person.born),
        "sex": record.person.sex or None,
        **{name: facts(getattr(record.summary, name)) for name in _LISTS},
        "results": [
            {"name": m.name, "value": m.shown, "date": _day(m.when), "quote": _own(m.quote)}
            for m in record.summary.results
        ],
        "gaps": record.gaps,
        "files": [{"file": source.file, "date": _day(source.when)} for source in record.sources],
    } | ({"timeline": list(events)} if timeline else {})


def heading(record: Record) -> str:
    person, name = record.person, record.patient.name
    parts = [name, person.sex, tr("born {date}").format(date=person.born) if person.born else ""]
    parts.append(tr("died {date}").format(date=person.died) if person.died else "")
    other = person.name and not same_name(person.name, name)
    return ", ".join(filter(None, parts)) + (
        tr(". The files are about {name}.").format(name=person.name) if other else ""
    )


def _place(quote: Quote, day: str = "") -> str:
    page = f"p. {quote.page}" if quote.page else ""
    day = day or quote.provenance.date or tr("undated")
    return ", ".join(filter(None, [quote.file, page, quote.record, day, "OCR" * quote.ocr]))


def _taken(value: Measurement | Filled | Noted) -> str:
    """With its own date, which may be long before its note's."""
    return _place(value.quote, _day(value.when) or tr("undated"))


def summary_text(record: Record) -> Iterator[str]:
    yield heading(record)
    yield from (f"WARNING: {gap}" for gap in record.gaps)
    summary = record.summary
    doubted = tuple(fact for fact in summary.uncertain if fact.topic is Topic.ALLERGY)
    denials = [fact for fact in summary.negated if fact.concept == ANY_ALLERGY]
    for name, title in _LISTS.items():
        facts: tuple[Fact, ...] = tuple(f for f in getattr(summary, name) if f not in doubted)
        facts += doubted * (name == "allergies")
        if name == "allergies" and denials and not facts:
            yield f"\nAllergies: none known  [{_place(denials[0].quote)}]"
            continue
        if facts or name in ("allergies", "problems", "medicines"):
            yield f"\n{title}" + ("" if facts else ": none found in the record")
        for fact in facts:
            said = " · ".join(filter(None, [fact.name, fact.detail]))
            kind = "" if name == f"{fact.topic}s".replace("ys", "ies") else f" ({fact.topic})"
            kind += " (uncertain)" * (fact in doubted)
            yield f"  {said}{kind}  [{_place(fact.quote)}]"
            if fact.disputed:
                yield f"    But: “{fact.disputed.text}”  [{_place(fact.disputed)}]"
        if name == "medicines" and record.summary.results:
            yield "\nLatest results"
            yield from (f"  {m.name}: {m.shown}  [{_taken(m)}]" for m in record.summary.results)
    for source in record.sources:
        if pages := ", ".join(map(str, source.document.unread_pages)):
            yield f"\nNot read: {source.file}, p. {pages}."


def timeline_text(record: Record) -> Iterator[str]:
    yield "\nTimeline"
    for event in record.timeline:
        place = event.quote.record or event.quote.file
        yield f"  {_day(event.when) or 'undated':<10}  {event.text}  [{place}]"


def value_text(filled: Filled) -> str:
    said = (
        filled.name
        if filled.name.endswith(f": {filled.shown}")
        else f"{filled.name} {filled.shown}"
    )
    return f"{said} [{_taken(filled)}]"


def record_text(reply: PatientAnswer) -> Iterator[str]:
    """All of a reply but the library's answer, which is read after it."""
    for alert in reply.alerts:
        yield f"\nALERT: {alert.text}"
        yield f"  Record: “{alert.fact.quote.text}”  [{_place(alert.fact.quote)}]"
        if alert.source:
            yield f"  Library: “{alert.source.text}”  [{alert.source.reference}]"
    yield "\nFrom the record" + ("" if reply.record or reply.filled else ": nothing bears on this")
    yield from (f"  “{quote.text}”  [{_place(quote)}]" for quote in reply.record)
    for filled in reply.filled:
        reason = f" {filled.reason}" if filled.use is Use.STALE else ""
        yield f"  {value_text(filled)}: {_USES[filled.use]}.{reason}"
    yield f"\nChecked: {reply.checked}"


def review_json(review: Review) -> dict[str, Any]:
    """A finding's quotes are the library's and then the record's."""

    def cited(quotes: Iterable[Quote]) -> list[dict[str, Any]]:
        return [quote_json(quote) | {"source": "library"} for quote in quotes]

    return {
        "findings": [
            {"kind": f.ground.value, "drug": f.drug, "text": " ".join([f.text, *f.doubts])}
            | {"quotes": [*cited(f.warnings), *(_own(line.quote) for line in f.lines)]}
            | {"strength": "against" if f.force is Force.FORBIDS else "caution"}
            for f in review.findings
        ],
        "unchecked": list(dict.fromkeys(one.drug for one in review.unchecked)),
        "reasons": [
            {"drug": one.drug, "text": one.reason}
            | {"quotes": [*cited(filter(None, [one.warning])), _own(one.medicine.quote)]}
            for one in review.unchecked
        ],
        "medicines": list(review.medicines),
        "gaps": list(review.gaps),
        "checked": _reviewed(review),
    }


def _reviewed(review: Review) -> str:
    if not review.medicines:
        return tr("No current medicine was found in the record. Ask the patient.")
    nothing = "" if review.findings else tr("Nothing was found.") + " "
    return tr(
        "Looked up: {medicines}. {nothing}Vade finds only what your library warns of, can miss "
        "that too, and does not check doses."
    ).format(medicines=", ".join(review.medicines), nothing=nothing)


def review_text(record: Record, review: Review) -> Iterator[str]:
    yield heading(record)
    yield from (f"WARNING: {gap}" for gap in review.gaps)
    for number, finding in enumerate(review.findings, 1):
        yield " ".join([f"\n{number}. {finding.text}", *finding.doubts])
        yield from (f"  Record: “{line.quote.text}”  [{_taken(line)}]" for line in finding.lines)
        for warning in finding.warnings:
            yield f"  Library: “{warning.text}”  [{warning.reference}]"
            yield from [f"    Under: {warning.context}"] * bool(warning.context)
        yield from ["  Library: nothing was found on it."] * (not finding.warnings)
    yield from ["\nCould not be checked"] * bool(review.unchecked)
    for one in review.unchecked:
        yield f"  {one.drug}: {one.reason}"
        if one.warning:
            yield f"    Library: “{one.warning.text}”  [{one.warning.reference}]"
    yield f"\n{_reviewed(review)}"


def review_printout(record: Record, review: Review) -> Printout:
    parts = [
        Part(
            finding.text,
            tuple(map(Extract, finding.warnings)),
            (
                *(
                    tr("Record: “{words}” [{place}]").format(words=n.quote.text, place=_taken(n))
                    for n in finding.lines
                ),
                *finding.doubts,
            ),
        )
        for finding in review.findings
    ]
    if review.unchecked:
        reasons = tuple(f"{one.drug}: {one.reason}" for one in review.unchecked)
        parts.append(Part(tr("Could not be checked"), notes=reasons))
    notes = heading(record), _reviewed(review)
    return Printout(tr("Medicine review"), tuple(parts), notes, review.gaps, private=True)


def in_usual_order(results: Iterable[Measurement]) -> list[Measurement]:
    """Those that doses depend on come first."""
    usual = {measure: place for place, measure in enumerate(table("notes/results"))}
    return sorted(results, key=lambda result: (not result.measure, usual.get(result.measure, -1)))
