"""Reads boxes that a table only sets side by side, as for adults and children, one at a time."""

from collections.abc import Iterator

from vade.readers.language import reading
from vade.readers.pdf.insets.grid import Cell, filled, has_dose
from vade.readers.pdf.insets.heads import Table
from vade.readers.tables.heads import opens_as

_SHORTEST_BOX = 7  # words
_LONGEST_LABEL = 15


def are_side_boxes(table: Table) -> bool:
    """Whether no first cell names the others, so that reading across would mix two regimens."""
    wide = [cells for row in table.heads[1:] + table.body if len(cells := filled(row)) > 1]
    wide = [cells for cells in wide if not all(map(is_label, cells))]
    if not table.heads or not any(len(cells[0].tokens) >= _SHORTEST_BOX for cells in wide):
        return False
    heads = [cell.text for cell in filled(table.heads[0])]
    if len(heads) < 2 or not table.heads[0][0].lines:
        return False
    patients = {frozenset(reading(head).population.named) for head in heads}
    if all(patients) and len(patients) == len(heads):
        return True
    listed = len(wide) == 1 and all(any(ln.is_marked for ln in cell.lines) for cell in wide[0])
    alike = len({head.split()[0] for head in heads}) == 1  # "Stage 1", "Stage 2"
    dosed = wide[0][0].text[0].isdigit() and all(has_dose(cell.text) for cell in wide[0])
    return (listed and alike) or ((listed or dosed) and not opens_as(heads[0]))


def is_label(cell: Cell) -> bool:
    brief = len(cell.tokens) <= _LONGEST_LABEL and not cell.lines[0].is_marked
    return brief and (cell.bold or cell.tokens[0].style.underlined) and not has_dose(cell.text)


def side_boxes(table: Table) -> Iterator[tuple[Cell, list[Cell]]]:
    """Each cell, column by column, with its head and the labels above it."""
    for head in filled(table.heads[0]):
        under = (
            # A label with nothing beside it is every column's.
            cell if cell.lines or not all(map(is_label, filled(row))) else filled(row)[0]
            for row in table.heads[1:] + table.body
            for cell, own in zip(row, table.heads[0], strict=True)
            if own is head
        )
        above, fresh = [head], True
        for cell in filled(list(under)):
            if is_label(cell) and not fresh:
                above = [head]
            if cell is not head:
                yield cell, above
            if fresh := is_label(cell):
                above = [*above, cell]
