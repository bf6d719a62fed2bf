"""The doses that a block prescribes, where it is plain whose they are, and for whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from vade.clinical.assertion.negations import OPPOSING
from vade.clinical.attribution import read_doses
from vade.clinical.lists import wording
from vade.clinical.population.groups import MOTHERS
from vade.clinical.population.labels import is_patients
from vade.clinical.population.population import Mark, Population
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.quantities.doses import Dose, ending
from vade.clinical.quantities.schedule import Basis
from vade.clinical.reading import read
from vade.document import Block, Kind, Location
from vade.topics.cues import DOSES, OTHER, says
from vade.topics.page import Topic
from vade.topics.statement import Statement
from vade.topics.subject import PLUS

_ADULT, _CHILD = Topic.ADULT_DOSE, Topic.CHILD_DOSE
_NO_DOSES = {OTHER, Topic.INTERACTIONS, Topic.CONTRAINDICATIONS}
_DENIED_WITHIN = 40  # characters
_GROWN, _OLDEST = 15, 19
"""Years. "15 and over" are dosed as adults, and "2–18" as children."""
_LIGHTEST, _HEAVIEST = 25, 40
"""Kilograms. A child's band begins below the one: tables for adults may open with "30–39 kg"."""


@dataclass(frozen=True)
class Prescribed:
    drug: str
    dose: Dose
    statement: Statement
    place: Location
    """Its sentence or, where that has doses of other drugs or for others, its own words."""
    ages: frozenset[Topic]
    """None, if nothing says."""

    @property
    def is_timed(self) -> bool:
        return self.dose.schedule.basis is not Basis.UNSTATED


def prescribed(statements: Sequence[Statement], above: Block | None) -> Iterator[Prescribed]:
    """`statements` are all of one block's."""
    if not statements or not re.search(r"[\d½¼¾]", statements[0].block.text):
        return
    first = statements[0]
    block = first.block
    # A heading may give a dose, but is not read for one.
    block = replace(block, kind=Kind.PARAGRAPH) if block.kind is Kind.HEADING else block
    doses = read_doses({first.place.block: block}, first.title, first.subject)
    placed = [
        Prescribed(_drug(dose, statement, above), dose, statement, statement.place, _ages(dose))
        for dose in doses
        if (statement := _statement(dose, statements))
    ]
    for one in placed:
        rivals = {(o.drug, o.ages) for o in placed if o.statement is one.statement}
        if one.drug and _prescribes(one):
            yield replace(one, place=_clause(one)) if len(rivals) > 1 else one


def _statement(dose: Dose, statements: Sequence[Statement]) -> Statement | None:
    if not statements[0].is_cell:
        return next((one for one in statements if one.place.meets(dose.place)), None)
    head = "".join(dose.context.heads).replace(" ", "")
    column = [one for one in statements if one.head.replace(" ", "") == head]
    # A bare number has been given its column's unit.
    number = dose.written.split()[0]
    bare = (one for one in column if one.text.split()[0] == number)
    return next((one for one in column if one.text == dose.whole), None) or next(bare, None)


def _clause(one: Prescribed) -> Location:
    dose, (block, start, _) = one.dose, one.place
    own = f"{dose.before}{dose.written}{dose.after}".strip(" ,;")
    at = one.statement.text.find(own)
    return Location(block, start + at, start + at + len(own)) if at >= 0 else one.place


def _drug(dose: Dose, statement: Statement, above: Block | None) -> str:
    """Empty if there is any doubt. A combination's dose is not that of one of its parts."""
    subject, drugs = statement.subject, dose.drugs
    around = statement.drugs | statement.owners
    if subject.slot.parts and subject.is_all_of(drugs | around):
        return subject.name
    if len(drugs) != 1:
        return ""
    [drug] = drugs
    if any(PLUS in name and drug in name.split(PLUS) for name in around):
        return ""
    if drug in statement.drugs:
        return drug
    # Under a drug's name, the line above may have turned to another.
    block = statement.block
    follows = above and above.path == block.path and Kind.ROW not in (above.kind, block.kind)
    turned = follows and above and DOSES not in statement.sorts and subject.drugs(above.text)
    if turned and drug not in turned and not subject.drugs(block.text):
        return ""
    return drug if statement.topic_drugs == {drug} else ""


def _prescribes(one: Prescribed) -> bool:
    """Not a dose that a study gave, a threshold, nor the strength of a tablet."""
    dose, statement = one.dose, one.statement
    words = f"{statement.head} {statement.text}"
    called = DOSES in statement.sorts or says(words, "dosing") or bool(dose.routes or one.ages)
    given = dose.amount.per_kg or one.is_timed or (called and not says(words, "strengths"))
    refused = wording("questions", "passages", "against").search(dose.before)
    unsaid = not dose.is_limit and (refused or ending("not_given", dose.before))
    reported = wording("dosing", "doses", "reported").search(statement.text) or statement.reports
    return given and not (unsaid or reported or statement.sorts & _NO_DOSES)


def _ages(dose: Dose) -> frozenset[Topic]:
    """By the nearest words that say. A chapter on "adults and children" says neither."""
    for nearness, whom in enumerate(dose.whom):
        ages = _ages_of(whom)
        if (
            len(ages) > 1
            and nearness
            and whom.text not in dose.whole
            and not is_patients(whom.text)
        ):
            return frozenset()
        if ages:
            return ages
    return frozenset()


def _ages_of(whom: Population) -> frozenset[Topic]:
    text = whom.text
    idle = [found.span() for found in wording("topics", "doses", "not_children").finditer(text)]
    denials = [one.end for one in read(text).negations(OPPOSING)] if whom.marks else []

    def holds(mark: Mark) -> bool:
        denied = any(0 <= mark.start - end < _DENIED_WITHIN for end in denials)
        return not (denied or any(start <= mark.start < end for start, end in idle))

    whom, ages = whom.only(filter(holds, whom.marks)), set()
    years = [group.years for group in whom.groups if group.years and group.name != "adolescent"]
    years += [band.written for band in whom.bands(AGE) if not years or band.written.low >= _GROWN]
    for span in years:
        ages |= {_ADULT} if span.low >= _GROWN else {_CHILD} if span.high < _OLDEST else set()
    weights = (band.written for band in whom.bands(WEIGHT))
    if not ages and any(kg.low < _LIGHTEST and kg.high <= _HEAVIEST for kg in weights):
        ages = {_CHILD}
    if not ages and (whom.named & MOTHERS or wording("topics", "doses", "mothers").search(text)):
        ages = {_ADULT}
    return frozenset(ages or [_CHILD] * ("adolescent" in whom.age_groups))
