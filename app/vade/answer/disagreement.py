"""Finds the sources that answer one frame differently."""

from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.quantities.quantity import Quantity
from vade.search.candidate import Candidate
from vade.search.exclusions import exclusion
from vade.search.query import Query

_MOST = 2


def disagreeing(query: Query, sure: list[Candidate], gathered: list[Candidate]) -> list[Candidate]:
    """The best passage of each other document that answers with another value or the opposite.

    `sure` are the passages that answer, best first. A maximum is also stated, without the word,
    by the range in any source's dosing section.
    """
    if not query.of(Role.DRUG):
        return []
    best, *others = sure
    if "maximum" in query.asks:
        dosing = (
            c for c in gathered if c.gives_dose and c.is_under("dosing") and not c.reports_study
        )
        others += [candidate for candidate in dosing if not exclusion(candidate)]
    found = []
    settled = {best.entry.id}
    ours = _doses(query, best)
    for other in others:
        if other.entry.id in settled or not _covers_as_much(other, best):
            continue
        theirs = _doses(query, other)
        shared = ours.keys() & theirs.keys()
        opposed = {_stance(query, best), _stance(query, other)} == {-1, 1}
        if opposed or (shared and all(_differ(query, ours[u], theirs[u]) for u in shared)):
            found.append(other)
        if opposed or shared:
            settled.add(other.entry.id)
    return found[:_MOST]


def _covers_as_much(other: Candidate, best: Candidate) -> bool:
    gaps = ("lacks_drug", "lacks_condition", "other_population", "special_population")
    banded = other.in_band >= best.in_band
    return banded and all(getattr(other, gap) <= getattr(best, gap) for gap in gaps)


def _differ(query: Query, ours: list[Quantity], theirs: list[Quantity]) -> bool:
    if "maximum" in query.asks:
        return max(max(q.bounds) for q in ours) != max(max(q.bounds) for q in theirs)
    return not any(a.low <= b.high and b.low <= a.high for a in ours for b in theirs)


def _doses(query: Query, candidate: Candidate) -> dict[str, list[Quantity]]:
    """The doses that a passage gives, by unit; only its limits if a maximum is asked for."""
    doses = candidate.quantities if "amount" in query.asks else []
    limit = wording("risks", "doses", "limit", language=candidate.language)
    if "maximum" in query.asks and not limit.search(" ".join(candidate.heads)):
        text = candidate.passage.text
        after = (candidate.read(text[cue.end() :][:80]).quantities for cue in limit.finditer(text))
        limits = [dose for found in after for dose in [q for q in found if q.is_dose][:1]]
        doses = limits or [dose for dose in candidate.quantities if not dose.is_point]
    by_unit: dict[str, list[Quantity]] = {}
    for dose in (dose for dose in doses if dose.is_dose):
        by_unit.setdefault(dose.unit.removesuffix("/day"), []).append(dose)
    return by_unit


def _stance(query: Query, candidate: Candidate) -> int:
    """1 if it advises the drug for the question's patient, -1 if it advises against; else 0."""
    whom = query.of(Role.POPULATION)
    text = candidate.passage.text
    stances = set()
    for start, end in candidate.read(text).sentences if whom else ():
        sentence = text[start:end]
        said = candidate.terms(sentence)
        subject = [
            said,
            *([candidate.terms(candidate.cells[0])] if len(candidate.cells) > 1 else []),
        ]
        named = all(drug.share_in(*subject, candidate.title) == 1 for drug in query.of(Role.DRUG))
        if named and all(person.share_in(said) == 1 for person in whom):
            if candidate.cue("passages", "against").search(sentence):
                stances.add(-1)
            elif candidate.cue("passages", "advises").search(sentence):
                stances.add(1)
    return sum(stances)
