"""Checks a written sentence against its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose

from vade.clinical.lists import pattern, table
from vade.clinical.quantities import Quantity, quantities, units_named
from vade.clinical.terms import terms

_SHARED_WORDS = 0.75


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reason: str


def check(claim: str, evidence: str, patient: Sequence[Quantity] = ()) -> Verdict:
    """Whether the claim's numbers, units, negation and most of its words are the evidence's.

    `patient` holds the values of the patient's own that the claim may repeat.
    """
    given = [*quantities(evidence), *patient]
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
    readings = [(given.unit, 1.0), ("", 1 / given.scale)] if given.unit else [("", 1.0), *headed]
    return any(
        claimed.unit == unit
        and isclose(claimed.low, given.low * scale)
        and isclose(claimed.high, given.high * scale)
        for unit, scale in readings
    )


def _negated_words(evidence: str) -> set[str]:
    """The first word after each denial, or the word before one that ends its clause."""
    found: set[str] = set()
    for denial in pattern("negations").finditer(evidence):
        found.update(
            terms(evidence[denial.end() :][:40])[:1] or terms(evidence[: denial.start()])[-1:]
        )
    return found
