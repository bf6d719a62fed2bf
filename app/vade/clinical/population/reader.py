"""Reads a text's groups, bands and exceptions into its population."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from vade.clinical.assertion.negations import DENYING, Negates, Negation
from vade.clinical.context import Context
from vade.clinical.lists import alternatives, table, wording
from vade.clinical.population.bands import bands
from vade.clinical.population.groups import Group, groups
from vade.clinical.population.population import Mark, Population, relative_band
from vade.clinical.quantities.quantity import Quantity
from vade.clinical.sentences import sentences

_EXCEPTION_END = re.compile(r"[);|]|\.(?: [A-ZÀ-Ý]|$)|$")
Negations = Callable[[Negates], list[Negation]]


def population(
    text: str,
    found: Sequence[Quantity],
    context: Context,
    negations: Negations,
    around: Sequence[Mark],
) -> Population:
    """`found` are the text's quantities, and `around` the marks of what it is cut from."""
    language = context.language
    marks: list[Mark] = [*groups(text, language), *bands(text, found, context)]
    marks.sort(key=lambda mark: mark.start)
    exceptions, end = [], 0
    for cue in wording("population", "excepts", language=language).finditer(text):
        if cue.start() >= end and (stop := _EXCEPTION_END.search(text, cue.end())):
            start, end = cue.start(), stop.start()
            own = tuple(mark for mark in marks if start <= mark.start < end)
            marks = [mark for mark in marks if not start <= mark.start < end]
            exceptions.append(Population(text[start:end], own, start=start, language=language))
    # "Give 10 mg. In the elderly, halve it" is not for the elderly alone.
    dose = next((quantity for quantity in found if quantity.is_dose), None)
    general = bool(marks and dose) and any(
        dose and dose.end <= stop <= marks[0].start
        for _, stop in sentences(text, Context(language=language))
    )
    marks = list(_resolved(list(_asserted(marks, text, negations, language)), around or marks))
    return Population(text, tuple(marks), tuple(exceptions), 0, general, language)


def is_blank(cell: str, language: str) -> bool:
    return cell.strip(" -–—").lower() in ("", *table("population", language)["blanks"])


def _asserted(marks: list[Mark], text: str, negations: Negations, language: str) -> Iterator[Mark]:
    """ "Non-pregnant" and "not pregnant or breastfeeding" deny; "not in pregnancy" is advice."""
    either, ends = wording("population", "either", language=language), list[int]()
    link = _link(language)
    for mark in marks:
        if isinstance(mark, Group) and not mark.years:
            cues = negations(DENYING | Negates.ABSENCE | Negates.EXCEPTION)
            before = len(text[: mark.start].rstrip(" -"))
            listed = any(either.fullmatch(text[end:before].strip()) for end in ends[-1:])
            if listed or any(link.fullmatch(text, c.end, before) for c in cues if c.end <= before):
                ends.append(mark.end)
                mark = replace(mark, denied=True)
        yield mark


@cache
def _link(language: str) -> re.Pattern[str]:
    """What may part a denial from its state: "pas de grossesse", "absence d'allergie"."""
    links = table("population", language)["after_denial"]
    return re.compile(rf"(?: (?:{alternatives(links)}))?['’]?" if links else "", re.IGNORECASE)


def _resolved(marks: Sequence[Mark], neighbours: Sequence[Mark]) -> Iterator[Mark]:
    written = [mark for mark in neighbours if not mark.relative]
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        if not (isinstance(mark, Group) and mark.relative):
            yield mark
        elif following and not isinstance(following, Group) and following.start - mark.end < 14:
            yield replace(mark, relative="")  # "older children (6–12 years)" say who they are
        elif band := relative_band(mark, written):
            yield from (band, replace(mark, relative=""))
        else:
            yield mark
