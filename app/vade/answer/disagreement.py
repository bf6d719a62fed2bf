"""Finds the sources that answer one frame differently."""

import re

from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.quantities import Quantity, quantities
from vade.clinical.sentences import sentences
from vade.search.candidate import Candidate
from vade.search.query import Query, Terms

_MOST = 2
_LIMIT = re.compile(r"\b(?:max(?:imum|imal)?|exceed)\b", re.IGNORECASE)


def disagreeing(query: Query, best: Candidate, answers: list[Candidate]) -> list[Candidate]:
    """The best passage of each other document that answers with another value or the opposite."""
    if not query.of(Role.DRUG):
        return []
    found = []
    settled = {best.entry.id}
    for other in answers:
        if other.entry.id in settled or not _covers_as_much(other, best):
            continue
        ours, theirs = _doses(query, best), _doses(query, other)
        shared = ours.keys() & theirs.keys()
        opposed = {_stance(query, best), _stance(query, other)} == {-1, 1}
        if opposed or (shared and all(_differ(query, ours[u], theirs[u]) for u in shared)):
            found.append(other)
        if opposed or shared:
            settled.add(other.entry.id)
    return found[:_MOST]


def _covers_as_much(other: Candidate, best: Candidate) -> bool:
    gaps = ("lacks drug", "lacks condition", "other population", "special population")
    return all(other.features[gap] <= best.features[gap] for gap in gaps)


def _differ(query: Query, ours: set[float], theirs: set[float]) -> bool:
    return max(ours) != max(theirs) if "maximum" in query.asks else not ours & theirs


def _doses(query: Query, candidate: Candidate) -> dict[str, set[float]]:
    """The doses that a passage gives, by unit; only its limits if a maximum is asked for."""
    doses: list[Quantity] = list(candidate.quantities) if "amount" in query.asks else []
    if "maximum" in query.asks and not _LIMIT.search(" ".join(candidate.heads)):
        text = candidate.passage.text
        after = (quantities(text[limit.end() :][:80]) for limit in _LIMIT.finditer(text))
        doses = [dose for found in after for dose in [q for q in found if q.is_dose][:1]]
    values: dict[str, set[float]] = {}
    for dose in doses:
        if dose.is_dose:
            values.setdefault(dose.unit.removesuffix("/day"), set()).update(dose.bounds)
    return values


def _stance(query: Query, candidate: Candidate) -> int:
    """1 if it advises the drug for the question's patient, -1 if it advises against; else 0."""
    whom = query.of(Role.POPULATION)
    text = candidate.passage.text
    stances = set()
    for start, end in sentences(text) if whom else ():
        sentence = text[start:end]
        said = Terms(sentence)
        subject = [said, *([Terms(candidate.cells[0])] if len(candidate.cells) > 1 else [])]
        named = all(drug.share_in(*subject, candidate.title) == 1 for drug in query.of(Role.DRUG))
        if named and all(person.share_in(said) == 1 for person in whom):
            if wording("questions", "passages", "against").search(sentence):
                stances.add(-1)
            elif wording("questions", "passages", "advises").search(sentence):
                stances.add(1)
    return sum(stances)
