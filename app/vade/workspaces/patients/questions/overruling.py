"""Rules on which lines may be marked, where a source has its own word for such a patient."""

from collections.abc import Callable, Sequence

from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.population.judge import holds
from vade.search.candidate import Candidate
from vade.search.query import Query
from vade.workspaces.patients.questions.circumstances import Circumstance, Sort

Rule = Callable[[Candidate, Circumstance], bool]


def overruling(candidates: Sequence[Candidate], fact: Circumstance) -> list[Candidate]:
    """The lines that set the usual advice aside. Where there are any, no other may be marked."""
    meets = rule(candidates[0].query, fact) if candidates else None
    return [c for c in candidates if meets and not c.lacks_drug and meets(c, fact)]


def rule(query: Query, fact: Circumstance) -> Rule | None:
    """What would overrule the usual answer to this question."""
    if fact.hinders and not fact.is_state:
        return _doses_beside
    if not (fact.is_state and query.of(Role.DRUG)):
        return None
    # Not any time: "every 12 hours" is no answer to "for how long?"
    if fact.sort is Sort.KIDNEYS and ("amount" in query.asks or _says(query, "spacing")):
        return _adjusts_dose
    return _forbids if _asks_leave(query) else None


def allowed(candidates: Sequence[Candidate], states: Sequence[Circumstance]) -> list[Candidate]:
    """Advice for all "except pregnant women" answers only whether she may have it."""
    return [
        one
        for one in candidates
        if not any(_excepts(one, state) for state in states) or _asks_leave(one.query)
    ]


def _excepts(candidate: Candidate, fact: Circumstance) -> bool:
    excepted = (
        candidate.terms(exception.text) for exception in candidate.populations[0].exceptions
    )
    return any(fact.share_in(words) == 1 for words in excepted)


def _asks_leave(query: Query) -> bool:
    return _says(query, "permission") and not _says(query, "open")


def _says(query: Query, cue: str) -> bool:
    said = wording("records", "questions", cue, language=query.frame.language)
    return said.search(query.frame.question) is not None


def _adjusts_dose(candidate: Candidate, fact: Circumstance) -> bool:
    return candidate.gives_dose and candidate.is_timed and _is_in_band(candidate, fact)


def _doses_beside(candidate: Candidate, fact: Circumstance) -> bool:
    """The dose for those who take that medicine, or have that diagnosis."""
    named = fact.share_in(candidate.text, candidate.terms(" ".join(candidate.steps[:1])))
    return bool(named) and candidate.gives_dose and not candidate.outside_band


def _forbids(candidate: Candidate, fact: Circumstance) -> bool:
    named = fact.share_in(candidate.text, candidate.terms(" ".join(candidate.steps[:1])))
    meant = _is_in_band(candidate, fact) or (named and not candidate.outside_band)
    against = candidate.advises_against or _excepts(candidate, fact)
    return bool(meant) and against and not candidate.passage.apparatus


def _is_in_band(candidate: Candidate, fact: Circumstance) -> bool:
    return fact.value is not None and holds(fact.value, *candidate.populations).inside
