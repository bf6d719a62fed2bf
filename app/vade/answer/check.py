"""Checks a written sentence against its evidence."""

import re
from dataclasses import dataclass
from math import isclose

from vade.clinical.lists import pattern, table
from vade.clinical.quantities import Quantity, quantities, units_named
from vade.clinical.terms import terms

_SHARED_WORDS = 0.85
_COUNTS = re.compile(r"\b(?:once|twice|thrice|weekly|monthly)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reason: str


def check(claim: str, evidence: str, patient: str = "") -> Verdict:
    """Whether the claim's numbers, units, negation and most of its words are the evidence's.

    `patient` is what the claim may repeat about the patient. No reason quotes a wrong number,
    because reasons are shown.
    """
    given = [*quantities(evidence), *quantities(patient)]
    headed = units_named(evidence)
    claimed = quantities(claim)
    if not all(any(_agrees(quantity, other, headed) for other in given) for quantity in claimed):
        return Verdict(False, "It gives a number or unit that the source does not.")
    known = {*terms(f"{evidence} {patient}")}
    if set(terms(" ".join(_COUNTS.findall(claim)))) - known:
        return Verdict(False, "It gives a frequency that the source does not.")
    denies = pattern("negations").search
    if denies(claim) and not denies(evidence):
        return Verdict(False, "It denies something that the source does not deny.")
    if not denies(claim) and _negated_words(evidence) & set(terms(claim)):
        return Verdict(False, "It leaves out a denial that the source makes.")
    known.update(terms(" ".join(table("questions")["framing"] + table("questions")["fillers"])))
    known.update(term for q in claimed for term in terms(claim[q.start : q.end]))
    said = terms(claim)
    if not said or sum(term in known for term in said) < _SHARED_WORDS * len(said):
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
