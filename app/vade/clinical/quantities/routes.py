"""How a medicine is given."""

import re

from vade.clinical.assertion.negations import DENYING, Negates, negations
from vade.clinical.lists import table, wording
from vade.clinical.quantities.numerals import key, meanings

_NEAR = 30  # characters
_NOT_BY = DENYING | Negates.IMPLIED | Negates.EXCEPTION


def routes(text: str, language: str) -> set[str]:
    names = table("patients", language)["routes"]
    return {n for n in names if wording("patients", "routes", n, language=language).search(text)}


def routes_given(text: str, language: str) -> frozenset[str]:
    """Without the route in "where intramuscular injection is not available"."""
    parts = [part for part in re.split(r"[,;(]", text) if routes(part, language)]
    return frozenset().union(*(routes(p, language) - _denied(p, language) for p in parts))


def _denied(part: str, language: str) -> set[str]:
    """ "IV over no less than an hour" denies no route, and neither does a distant "no"."""
    bounds, ways = tuple(meanings("before", language)), set[str]()
    for one in negations(part, language):
        if one.sort in _NOT_BY and not key(part[one.start :]).startswith(bounds):
            reach = len(part) if one.sort is Negates.NOT else _NEAR
            ways |= routes(part[max(0, one.start - reach) : one.end + reach], language)
    return ways
