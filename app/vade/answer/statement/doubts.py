"""Why a passage that has all of a claim's words may still not vouch for it.

The check compares a claim with one quote. A whole library nearly always holds some passage with
the right words, so support is weighed against the other passages that were found.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vade.answer.statement.claims import gives_dose
from vade.check.populations import claimed
from vade.clinical.assertion.negations import DENYING, Negates
from vade.clinical.context import Context
from vade.clinical.frame import Role
from vade.clinical.lists import table, wording
from vade.clinical.population.judge import holds, is_closer
from vade.clinical.quantities.routes import routes
from vade.clinical.reading import read
from vade.clinical.shown_names import worded
from vade.clinical.terms import terms
from vade.search.candidate import Candidate
from vade.search.exclusions import is_combination, is_opposite
from vade.search.query import Query
from vade.translation import tr


@dataclass(frozen=True)
class Doubt:
    reason: str
    cause: Candidate
    """The passage to read."""


def doubts(query: Query, supporter: Candidate, rivals: Sequence[Candidate]) -> Iterator[Doubt]:
    """`rivals` rank near the supporter or above it, and include it."""
    on_the_drug = [rival for rival in rivals if not rival.lacks_drug]
    yield from _limits(query, supporter, on_the_drug)
    yield from _warnings(query, on_the_drug)


def _limits(query: Query, supporter: Candidate, rivals: list[Candidate]) -> Iterator[Doubt]:
    """A label's summary gives "the paediatric dose", and its full text adds "from 10 years"."""
    if supporter.in_band or supporter.under_band:
        return
    for value in query.values:
        for rival in rivals:
            verdict = holds(value, *rival.populations)
            if rival.entry.id == supporter.entry.id and verdict.outside:
                yield Doubt(
                    tr("It sets a limit on {measure}. {reason}").format(
                        measure=worded(value.measure), reason=verdict.reason
                    ),
                    rival,
                )


def own_rules(claim: str, supporter: Candidate, others: Sequence[Candidate]) -> Iterator[Candidate]:
    """The same source's lines that are more particularly for the claim's patients."""

    def ways(candidate: Candidate) -> set[str]:
        return routes(f"{candidate.passage.context} {candidate.passage.text}", candidate.language)

    patients = claimed(read(claim, Context(language=supporter.language)))
    for other in others:
        alike = not (ways(other) and ways(supporter)) or ways(other) & ways(supporter)
        if (
            other.entry.id == supporter.entry.id
            and alike
            and any(
                is_closer(patient, other.populations, supporter.populations) for patient in patients
            )
        ):
            yield other


def _warnings(query: Query, rivals: list[Candidate]) -> Iterator[Doubt]:
    """A warning against a drug in pregnancy has every word of "it is used in pregnancy"."""
    claim, language = query.frame.question, query.frame.language
    denies = read(claim, Context(language=language)).negations(DENYING | Negates.ADVICE)
    permits = query.of(Role.DRUG) and wording("statements", "permits", language=language).search(
        claim
    )
    if denies or _warns(claim, language) or not permits or gives_dose(claim, language):
        return
    whom = query.of(Role.CONDITION, Role.POPULATION)
    for rival in rivals:
        about = all(concept.share_in(rival.text, rival.context) == 1 for concept in whom)
        if about and _warns(f"{rival.passage.context} {rival.passage.text}", rival.language):
            yield Doubt(tr("It warns about this use. Read it to judge."), rival)


def _warns(text: str, language: str) -> bool:
    lists = ("statements", "warns"), ("questions", "passages", "against")
    return any(wording(*keys, language=language).search(text) for keys in lists)


def is_alike(candidate: Candidate) -> bool:
    """Whether it is on the claim's own drug, condition and patients."""
    query = candidate.query
    others = is_combination, is_opposite, _is_other_condition
    unlike = candidate.lacks_drug or candidate.other_population
    return not (unlike or any(other(query, candidate) for other in others))


def _is_other_condition(query: Query, candidate: Candidate) -> bool:
    """Whether it names none of the question's conditions, nor one that they are a kind of.

    "Malaria" will do for falciparum malaria; vivax malaria will not.
    """
    conditions = query.of(Role.CONDITION)
    texts = candidate.text, candidate.context, candidate.title, candidate.nearby
    shares = [condition.share_in(*texts) for condition in conditions]
    if not conditions or max(shares) in (0, 1):
        return bool(conditions) and not max(shares)
    named = [
        set(terms(m.name))
        for m in query.vocabulary.mentions(candidate.whole, candidate.language)
        if m.role is Role.CONDITION
    ]
    vague = set(terms(" ".join(table("questions")["vague"])))
    for asked in (set(terms(condition.name)) for condition in conditions):
        related = [name for name in named if name & asked - vague]
        if related and all(name <= asked for name in related):
            return False
    return True
