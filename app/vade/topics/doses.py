"""The doses that a block prescribes, where it is plain whose they are, and for whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from vade.clinical import attribution
from vade.clinical.assertion.negations import OPPOSING
from vade.clinical.population.bands import Band
from vade.clinical.population.groups import PREGNANCY
from vade.clinical.population.labels import is_patients
from vade.clinical.population.population import Mark, Population
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.quantities.doses import Dose, ending
from vade.clinical.quantities.schedule import Basis
from vade.document import CELL, Block, Kind, Location
from vade.topics.cues import DOSES, OTHER, Cues
from vade.topics.page import Topic
from vade.topics.statement import Statement
from vade.topics.subject import PLUS

_ADULT, _CHILD = Topic.ADULT_DOSE, Topic.CHILD_DOSE
_NO_DOSES = {OTHER, Topic.INTERACTIONS, Topic.CONTRAINDICATIONS}
_BABIES = {"neonate", "infant"}
_DENIED_WITHIN = 40  # characters
_TEEN, _GROWN, _OLDEST = 12, 15, 19  # years
_SMALL, _LIGHTEST, _HEAVIEST = 15, 25, 40  # kg


@dataclass(frozen=True)
class Prescribed:
    drug: str
    dose: Dose
    statement: Statement
    place: Location
    """Its sentence or, where that has doses of other drugs or for others, its own words."""
    ages: frozenset[Topic]
    """Empty, if nothing says."""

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
    doses = attribution.read_doses({first.place.block: block}, first.title, first.subject)
    placed = [
        Prescribed(_drug(dose, statement, above), dose, statement, statement.place, ages)
        for dose in doses
        if (statement := _statement(dose, statements))
        if (ages := _ages(dose.whom, statement, dose.amount.per_kg)) is not None
    ]
    for one in placed:
        rivals = {(o.drug, o.ages) for o in placed if o.statement is one.statement}
        if one.drug and _prescribes(one):
            yield replace(one, place=_clause(one)) if len(rivals) > 1 else one


def _statement(dose: Dose, statements: Sequence[Statement]) -> Statement | None:
    """In a row, an amount's span is within its cell, and it does not say which that is."""
    head, number = "".join(dose.context.heads).replace(" ", ""), dose.written.split()[0]
    for one in statements:
        text, (_, start, end) = one.block.text, one.place
        cell = text.rfind(CELL, 0, start) if one.is_cell else -1
        at = dose.amount.start + (cell + len(CELL) if cell >= 0 else 0)
        if start <= at < end and text.startswith(number, at) and one.head.replace(" ", "") == head:
            return one
    return None


def _clause(one: Prescribed) -> Location:
    dose, (block, start, _) = one.dose, one.place
    own = f"{dose.before}{dose.written}{dose.after}".strip(" ,;)")
    at = one.statement.text.find(own)
    return Location(block, start + at, start + at + len(own)) if at >= 0 else one.place


def _drug(dose: Dose, statement: Statement, above: Block | None) -> str:
    """Empty if there is any doubt. A combination's dose is not that of one of its parts."""
    subject, drugs = statement.subject, dose.drugs
    around = statement.drugs | statement.owners
    if subject.slot.parts and subject.is_all_of(drugs | around):
        return subject.name
    if statement.is_cell and not statement.drugs:
        drugs = statement.topic_drugs
    if len(drugs) != 1:
        return ""
    [drug] = drugs
    if any(PLUS in name and drug in name.split(PLUS) for name in around):
        return ""
    # No vocabulary takes the magnesium of "4 g of magnesium" for a drug, nor the water.
    stuff = subject.said.phrase(r"\s*(?:<of>~)?(<substances>)").match(dose.after)
    stuff = stuff or subject.said.phrase(r"(<substances>)\W*$").search(dose.before)
    if stuff and not any(n.start <= stuff.start(1) < n.end for n in subject.named(stuff.string)):
        return ""
    if drug in statement.drugs:
        return drug
    # Under a drug's name, the line above may have turned to another.
    block = statement.block
    follows = above and above.path == block.path and Kind.ROW not in (above.kind, block.kind)
    turned = follows and above and DOSES not in statement.sorts and subject.drugs(above.text)
    if turned and drug not in turned and not subject.drugs(block.text):
        return ""
    # Out of their boxes, a figure's words do not show what stands under what.
    return drug if statement.topic_drugs == {drug} and block.kind is not Kind.FIGURE else ""


def _prescribes(one: Prescribed) -> bool:
    """Not a dose that a study gave, a threshold, nor the strength of a tablet."""
    dose, statement = one.dose, one.statement
    called = DOSES in statement.sorts or statement.said.says(
        f"{statement.head} {dose.words}", "dosing"
    )
    labelled = (
        statement.is_cell
        or statement.label
        or is_patients("".join(statement.steps[:1]), statement.said.language)
    )
    called = called or bool(dose.routes or (one.ages and labelled))
    strength = statement.said.phrase("<per_volume>").match(dose.after.strip())
    stocked = (
        statement.said.says(f"{statement.head} {statement.text}", "strengths") and not dose.is_limit
    )
    given = dose.amount.per_kg or one.is_timed or (called and not stocked)
    refused = statement.said.wording("questions", "passages", "against").search(dose.before)
    unsaid = not dose.is_limit and (
        refused or ending("not_given", dose.before, statement.said.language)
    )
    # "If the rhythm was …, give" tells of no study.
    stated = statement.said.phrase(r"<provisos> [^,]*,").sub("", statement.text)
    reported = (
        statement.said.wording("dosing", "doses", "reported").search(stated) or statement.reports
    )
    return given and not (strength or unsaid or reported or statement.sorts & _NO_DOSES)


def ages_in_row(cell: Statement) -> frozenset[Topic] | None:
    block = cell.block
    band = cell.said.whom(block.text.partition(CELL)[0], block.heads[0])
    own, *above = map(cell.said.whom, [cell.head, *reversed(block.path), cell.title])
    return _ages([own, band, *above], cell, per_kg=False)


def _ages(
    patients: Sequence[Population], statement: Statement, per_kg: bool
) -> frozenset[Topic] | None:
    """By the nearest words that say. None, if a child or a mother may not be who takes it."""
    for nearness, whom in enumerate(patients):
        if not (ages := _ages_of(whom)):
            continue
        # Under "Children", an earlier "if adult pads are used" makes no dose an adult's.
        near = " ".join([statement.text, *statement.places])
        stray = any(whom.words(mark) not in near for mark in whom.marks)
        headed = frozenset().union(
            *(_ages_of(statement.said.read(s).population) for s in statement.block.path)
        )
        if stray and headed and not (headed & ages or statement.is_cell or statement.label):
            continue
        if stray and _CHILD in ages - headed and not (per_kg or _carries_over(whom, statement)):
            return None
        if nearness and not whom.marks and any(_CHILD in _ages_of(other) for other in patients):
            return None  # "Teach the mother" in a book on children
        if (
            not nearness
            or whom.text in statement.block.text
            or is_patients(whom.text, statement.said.language)
        ):
            return ages
        if len(ages) > 1:  # A chapter on "adults and children" says neither.
            break
        # "Neonatal conjunctivitis" also stands over the treatment of the parents.
        sized = per_kg or statement.is_cell
        loose = statement.block.kind is Kind.FIGURE or set() < whom.age_groups <= _BABIES
        theirs = statement.said.wording("topics", "doses", "mothers").search(statement.block.text)
        return None if _CHILD in ages and not sized and (loose or theirs) else ages
    # "30–39 kg" is the lightest band of many a table for adults, but this is under no such word.
    weights = (band.written for whom in patients for band in whom.bands(WEIGHT))
    return frozenset([_CHILD] * any(kg.high <= _HEAVIEST for kg in weights))


def _carries_over(whom: Population, statement: Statement) -> bool:
    """Whether earlier words that name a child still hold. In a figure they are another box's."""
    if statement.is_cell or statement.label:
        return True
    before = statement.before.text if statement.before else ""
    said = all(whom.words(mark) in before for mark in whom.marks)
    return said and statement.block.kind is not Kind.FIGURE


def _ages_of(whom: Population) -> frozenset[Topic]:
    text, said = whom.text, Cues(whom.language)
    idle = [
        found.span() for found in said.wording("topics", "doses", "not_children").finditer(text)
    ]
    denials = [one.end for one in said.read(text).negations(OPPOSING)] if whom.marks else []

    unborn = said.wording("topics", "doses", "unborn").search(text)

    def holds(mark: Mark) -> bool:
        if unborn and isinstance(mark, Band):
            return False
        denied = any(0 <= mark.start - end < _DENIED_WITHIN for end in denials)
        return not (denied or any(start <= mark.start < end for start, end in idle))

    whom = whom.only(filter(holds, whom.marks))
    years = [group.years for group in whom.groups if group.years and group.name != "adolescent"]
    years += [band.written for band in whom.bands(AGE) if not years or band.written.low >= _GROWN]
    # "Over 6 months" is said of children, and "over 12 years" and "under 65" of adults.
    ages = {_CHILD if y.high < _OLDEST or 0 < y.low < _TEEN else _ADULT for y in years}
    weights = (band.written for band in whom.bands(WEIGHT))
    light = (0 < kg.low < _SMALL or (kg.low < _LIGHTEST and kg.high <= _HEAVIEST) for kg in weights)
    if not ages and any(light):
        ages = {_CHILD}
    if not ages and (
        PREGNANCY in whom.named or said.wording("topics", "doses", "mothers").search(text)
    ):
        ages = {_ADULT}
    return frozenset(ages or [_CHILD] * ("adolescent" in whom.age_groups))
