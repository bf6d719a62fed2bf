"""Why a table leaves no room for multiplying a dose by the weight."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf

from vade.answer.safety.section import Section, brief, cells_of
from vade.answer.tongue import Tongue
from vade.clinical.attribution import gives_doses
from vade.clinical.frame import Value
from vade.clinical.population.judge import holds
from vade.clinical.population.ranges import WEIGHT
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.units import per_kg
from vade.document import Block, Kind
from vade.translation import tr


def tabled(section: Section, dose: Dose, weight: Value | None) -> Iterator[str]:
    block = section.blocks[dose.place.block]
    if block.kind is Kind.ROW and dose.written in block.text:
        yield from _unread_band(block, dose, section.said)
    if weight and dose.amount.per_kg:
        yield from _own_figure(block, weight, section.said)
        yield from _off_the_table(section, dose, weight)


def _unread_band(row: Block, dose: Dose, said: Tongue) -> Iterator[str]:
    """Such as "Birth weight < 2,000 g", or a score."""
    for cell, head in takewhile(lambda pair: dose.written not in pair[0], cells_of(row)):
        bounded = any(inf in (-found.low, found.high) for found in said.read(cell).quantities)
        other = said.wording("dosing", "doses", "other_weight").search(f"{head} {cell}")
        if other or (bounded and not said.whom(cell, head).marks):
            yield tr("the row is for “{cell}”, which cannot be set against this patient").format(
                cell=brief(cell)
            )


def _own_figure(row: Block, weight: Value, said: Tongue) -> Iterator[str]:
    """A table's own figure for a band of weights is the dose, and "10 mg/kg" only its aim."""
    cells = cells_of(row)
    sized = [said.whom(*pair).bands(WEIGHT) for pair in cells]
    for at, (cell, head) in enumerate(cells):
        weighed = sized[at] or per_kg(said.language).search(f"{head} {cell}")
        own = cell and gives_doses(head, said.language) and not weighed
        follows = at and sized[at - 1] and (cell[:1].isdigit() or not head)
        timed = any(found.unit in ("minute", "times") for found in said.read(cell).quantities[:1])
        if own and not timed and (follows or holds(weight, said.whom(head)).inside):
            yield tr("the table gives this weight a dose of its own, “{cell}”").format(
                cell=brief(cell)
            )


def _off_the_table(section: Section, dose: Dose, weight: Value) -> Iterator[str]:
    """Beside a table that ends at 25 kg, "50 mg/kg" was not written for 44 kg."""
    rows = [
        holds(weight, *other.whom)
        for other in section.doses
        if other.drugs == dose.drugs and not other.is_limit
        if section.blocks[other.place.block].kind is Kind.ROW
    ]
    held = any(verdict.inside for verdict in [*rows, holds(weight, *dose.whom)])
    if len({row.words for row in rows if row.outside}) > 1 and not held:
        yield tr("this weight is outside every band of the section's table")
