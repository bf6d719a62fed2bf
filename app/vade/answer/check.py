"""Checks a written sentence against its evidence."""

from dataclasses import dataclass

from vade.clinical.lists import pattern, table
from vade.clinical.quantities import Quantity, quantities, units_named
from vade.clinical.terms import terms

_SHARED_WORDS = 0.75


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reason: str


def check(claim: str, evidence: str) -> Verdict:
    """Whether the claim's numbers, units, negation and most of its words are the evidence's."""
    given = quantities(evidence)
    headed = units_named(evidence)
    for quantity in quantities(claim):
        if not any(_agrees(quantity, other, headed) for other in given):
            return Verdict(
                False, f"The source does not give “{claim[quantity.start : quantity.end]}”."
            )
    if pattern("negations").search(claim) and not pattern("negations").search(evidence):
        return Verdict(False, "It denies something that the source does not deny.")
    if pattern("negations").search(evidence) and not pattern("negations").search(claim):
        if _negated_words(evidence) & set(terms(claim)):
            return Verdict(False, "It leaves out a denial that the source makes.")
    known = {*terms(evidence), *terms(" ".join(table("questions")["framing"]))}
    said = [term for term in terms(claim) if not term[0].isdigit()]
    if not terms(claim) or sum(term in known for term in said) < _SHARED_WORDS * len(said):
        return Verdict(False, "It says things that are not in the source.")
    return Verdict(True, "Its numbers and most of its words are in the source.")


def _agrees(claimed: Quantity, given: Quantity, headed: list[tuple[str, float]]) -> bool:
    """A bare number in a table takes its unit from a column head."""
    if not claimed.unit:
        return {round(b * given.scale, 9) for b in claimed.bounds} <= given.bounds
    return any(
        claimed.unit == unit and claimed.bounds == {round(b * scale, 9) for b in given.bounds}
        for unit, scale in ([(given.unit, 1.0)] if given.unit else headed)
    )


def _negated_words(evidence: str) -> set[str]:
    """The first word after each denial, or the word before one that ends its clause."""
    found: set[str] = set()
    for denial in pattern("negations").finditer(evidence):
        found.update(
            terms(evidence[denial.end() :][:40])[:1] or terms(evidence[: denial.start()])[-1:]
        )
    return found
