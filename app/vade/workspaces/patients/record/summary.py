"""From what each source says to one record, in which the later word stands."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from vade.clinical.frame import Role
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import ingredients
from vade.workspaces.patients.fhir.pages import INCOMPLETE, is_whole
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.record.model import (
    Contents,
    Fact,
    Measurement,
    Patient,
    Person,
    Record,
    Series,
    Standing,
    Summary,
    Topic,
    Version,
)

_TAG = re.compile(r" \((?:disorder|finding|situation|substance|product)\)$")
_NOT_LISTED = ("age", "gestation", "breastfeeding")


def assembled(
    patient: Patient, read: Sequence[Contents], vocabulary: Vocabulary, today: date
) -> Record:
    """`read` is in the order of adding, which settles what the dates leave open."""
    read = _latest_versions(sorted(_paged(read), key=lambda one: one.source.when or date.min))
    measurements = sorted(
        (measurement for one in read for measurement in one.measurements),
        key=lambda m: (m.when or date.min, not m.earlier),
    )
    events = [event for one in read for event in reversed(one.events)][::-1]
    facts = [
        replace(fact, name=_TAG.sub("", fact.name), concept=_concept(fact, vocabulary))
        for one in read
        for fact in one.facts
    ]
    return Record(
        patient,
        _person(read, measurements),
        tuple(one.source for one in reversed(read)),
        _summary(facts, measurements, today),
        tuple(sorted(events, key=lambda event: event.when or date.min, reverse=True)),
        tuple(_series(measurements)),
        tuple(measurements),
    )


def _paged(read: Sequence[Contents]) -> Iterator[Contents]:
    pages = [one.page for one in read if one.page]
    for one in read:
        gaps = (INCOMPLETE,) * bool(one.page and not is_whole(one.page, pages)) + one.source.gaps
        yield replace(one, source=replace(one.source, gaps=gaps))


def _latest_versions(read: list[Contents]) -> list[Contents]:
    """A later version of a resource replaces the earlier, also by calling it an error."""
    held: dict[str, list[tuple[int, Version]]] = defaultdict(list)
    for place, one in enumerate(read):
        for version in one.resources:
            held[version.name].append((place, version))
    kept = []
    for place, one in enumerate(read):
        replaced = {
            old.name
            for old in one.resources
            for at, new in held[old.name]
            if (new.document or (at > place if (later := new.follows(old)) is None else later))
            and _is_same(old, new, one.person.resource == read[at].person.resource)
            # A document in error takes back its own earlier copy, and nothing else.
            and (not new.document or any(at == place for at, _ in held.get(new.document, ())))
        }
        lines = tuple(line for line in one.source.lines if line.quote.record not in replaced)
        kept.append(
            replace(
                one,
                source=replace(one.source, lines=lines),
                facts=tuple(f for f in one.facts if f.quote.record not in replaced),
                measurements=tuple(m for m in one.measurements if m.quote.record not in replaced),
                events=tuple(e for e in one.events if e.quote.record not in replaced),
            )
        )
    return kept


def _is_same(old: Version, new: Version, same_patient: bool) -> bool:
    """Two servers may both number from 1. Where they are not named, the subject must agree too."""
    if old.server and new.server:
        return old.server == new.server
    return same_patient and (not new.about or not new.about.isdisjoint(old.about))


def _concept(fact: Fact, vocabulary: Vocabulary) -> str:
    name = _TAG.sub("", fact.name)
    if ANY_ALLERGY in (fact.concept, name):
        return ANY_ALLERGY
    if fact.topic is not Topic.PROBLEM and (drugs := ingredients(name, vocabulary)):
        return " + ".join(sorted(drugs))
    for mention in vocabulary.mentions(name):
        if mention.role is Role.CONDITION and mention.end - mention.start == len(name):
            name = mention.name
    return " ".join(terms(name)) or name


def _summary(facts: list[Fact], measurements: list[Measurement], today: date) -> Summary:
    groups: dict[tuple[object, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        relative = fact.standing is Standing.FAMILY and (fact.detail, fact.quote.text)
        groups[fact.topic, fact.concept, relative].append(fact)
    settled = [_lapsed(fact, today) for group in groups.values() for fact in _last_word(group)]
    settled = sorted(_with_denials(settled), key=lambda f: f.when or date.min, reverse=True)

    def those(standing: Standing, *topics: Topic) -> tuple[Fact, ...]:
        return tuple(f for f in settled if f.standing is standing and f.topic in (topics or Topic))

    latest = {m.measure or m.name: m for m in measurements if m.measure not in _NOT_LISTED}
    return Summary(
        _particular(those(Standing.CURRENT, Topic.PROBLEM)),
        those(Standing.CURRENT, Topic.MEDICINE),
        those(Standing.CURRENT, Topic.ALLERGY),
        tuple(sorted(latest.values(), key=lambda m: m.when or date.min, reverse=True)),
        those(Standing.UNCERTAIN),
        those(Standing.PAST),
        those(Standing.NEGATED),
        those(Standing.FAMILY),
    )


def _particular(problems: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Beside "type 2 diabetes", the same note's "diabetes" is no second problem."""
    ends = {
        (fact.quote.sha256, fact.name.split(" ", words)[-1])
        for fact in problems
        for words in range(1, fact.name.count(" ") + 1)
    }
    return tuple(f for f in problems if f.quote.record or (f.quote.sha256, f.name) not in ends)


def _last_word(group: list[Fact]) -> list[Fact]:
    """Of all that is said of one thing, oldest source first."""
    sources: dict[tuple[str, date | None], list[Fact]] = defaultdict(list)
    for fact in group:
        # Each visit of a running record counts as a note.
        sources[fact.quote.sha256, None if fact.quote.record else fact.when].append(fact)
    held, *later = sorted(
        map(_within_source, sources.values()), key=lambda f: f[0].when or date.min
    )
    for said in later:
        old, new = held[0], said[0]
        if old.standing is not Standing.CURRENT:
            unordered = new.standing is Standing.CURRENT and not _is_later(new, old)
            held = [replace(f, disputed=old.quote) for f in said] if unordered else said
        elif new.standing is Standing.CURRENT:
            # "Continue metformin" does not take away its dose.
            held = said if new.detail or not old.detail else [_carried(old, new), *said[1:]]
            two_doses = old.detail and new.detail and old.detail != new.detail
            if two_doses and new.topic is Topic.MEDICINE and not _is_later(new, old):
                held = [replace(fact, disputed=old.quote) for fact in held]
        elif new.standing is Standing.UNCERTAIN or not _is_later(new, old):
            held = [replace(fact, disputed=new.quote) for fact in held]
        else:
            held = [replace(new, disputed=old.quote)] if new.topic is Topic.ALLERGY else said
    return held


def _is_later(new: Fact, old: Fact) -> bool:
    return bool(new.when and old.when and new.when > old.when)


def _carried(old: Fact, new: Fact) -> Fact:
    """An allergy's reaction stays with the words that give it. A dose may have changed unsaid."""
    return old if old.topic is Topic.ALLERGY else new


def _within_source(said: list[Fact]) -> list[Fact]:
    if said[0].quote.record:
        return _within_bundle(said)
    current = [fact for fact in said if fact.standing is Standing.CURRENT]
    last = [fact for fact in said if fact.standing is not Standing.UNCERTAIN][-1:] or said[-1:]
    # A plan to stop a medicine follows its list. "No wheeze today" does not end the asthma.
    ended = last[0].standing is Standing.PAST and last[0].topic is not Topic.ALLERGY
    if ended or not current:
        return last
    fullest = next((fact for fact in reversed(current) if fact.detail), current[-1])
    denied = last[0].standing is Standing.NEGATED
    return [replace(fullest, disputed=last[0].quote if denied else None)]


def _within_bundle(said: list[Fact]) -> list[Fact]:
    """Each resource has a status of its own, so every active one stands."""
    orders = [fact for fact in said if not fact.supplied]
    supplies = [fact for fact in said if fact.supplied][-1:]
    live = any(fact.standing is Standing.CURRENT and not fact.lapses for fact in orders)
    ends = (fact.lapses or fact.when or date.min for fact in orders)
    outlasts = (
        supplies and not live and (supplies[0].when or date.max) > max(ends, default=date.min)
    )
    said = orders + supplies if outlasts else orders
    current = [fact for fact in said if fact.standing is Standing.CURRENT]
    doubtful = [fact for fact in said if fact.standing is Standing.UNCERTAIN]
    distinct = {(f.name, f.detail): f for f in current or doubtful or said[-1:]}
    denial = next((fact.quote for fact in said if fact.standing is Standing.NEGATED), None)
    return [replace(f, disputed=denial) if current else f for f in distinct.values()][::-1]


def _lapsed(fact: Fact, today: date) -> Fact:
    live = fact.standing is Standing.CURRENT or (
        fact.supplied and fact.standing is Standing.UNCERTAIN
    )
    over = fact.lapses and fact.lapses < today and live
    return replace(fact, standing=Standing.PAST) if over else fact


def _with_denials(facts: list[Fact]) -> Iterator[Fact]:
    """ "No known allergies" is copied forward too easily to cancel an allergy."""
    denial = next((f for f in facts if f.concept == ANY_ALLERGY), None)
    if denial is None or denial.standing is not Standing.NEGATED:
        yield from facts
        return
    allergic = False
    for fact in facts:
        if fact.topic is Topic.ALLERGY and fact.standing is Standing.CURRENT:
            allergic = True
            yield fact if _is_later(fact, denial) else replace(fact, disputed=denial.quote)
        elif fact is not denial:
            yield fact
    if not allergic:
        yield denial


def _series(measurements: Iterable[Measurement]) -> Iterator[Series]:
    groups: dict[tuple[str, str], dict[object, Measurement]] = defaultdict(dict)
    for one in measurements:
        if one.when and one.number is not None and one.measure not in _NOT_LISTED:
            groups[one.name, one.unit][one.when, round(one.number, 2)] = one
    for (name, unit), points in sorted(groups.items(), key=lambda group: -len(group[1])):
        yield Series(name, unit, tuple(points.values()))


def _person(read: Sequence[Contents], measurements: Sequence[Measurement]) -> Person:
    """A bundle's word before a note's, and a sure date before one in doubt."""
    people = [one.person for one in sorted(read, key=lambda one: one.source.bundle)][::-1]
    people.sort(key=lambda person: (not person.born, bool(person.or_born), not person.quote))
    return replace(
        next(iter(people), Person()),
        sex=next((person.sex for person in people if person.sex), ""),
        name=next((person.name for person in people if person.name), ""),
        died=next((person.died for person in people if person.died), None),
        known=tuple(dict.fromkeys(said for p in people for said in (p.name, *p.known) if said)),
        age=next((m for m in reversed(measurements) if m.measure == "age"), None),
    )
