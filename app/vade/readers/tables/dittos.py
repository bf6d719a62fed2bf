"""What a row takes from the row above, and what goes when a name is struck out."""

import re
from collections.abc import Sequence

from vade.clinical.population.labels import is_patients, names_patients
from vade.clinical.quantities.units import dose_units
from vade.readers.language import language
from vade.readers.tables.grid import Cell, Grid
from vade.readers.tables.heads import VALUE

_DITTO = re.compile(
    r"""[-–— ]*(?:["“”„〃″»]|''|’’|,,|ditto|idem|do\.|-do-)[-–— ]*""", re.IGNORECASE
)
_GONE = Cell("")


def is_label(text: str) -> bool:
    """Whether a cell may say what its row is about, and not how much to give."""
    dosed = re.search(r"\d", text) and dose_units(language()).search(text)
    return not (dosed or VALUE.match(text)) or is_patients(text, language())


def with_dittos(row: Sequence[Cell], above: Sequence[Cell]) -> list[Cell]:
    """A ditto mark stands for the cell above it, as if the two were merged."""
    return [
        upper if upper.text and _DITTO.fullmatch(cell.text) else cell
        for cell, upper in zip(row, above, strict=True)
    ]


def inherited(row: Sequence[Cell], above: Sequence[Cell], heads: Sequence[str]) -> list[Cell]:
    """Empty cells at a row's start mean "as above". An empty dose means that there is none."""
    taken: list[Cell] = []
    for column, (cell, upper) in enumerate(zip(row, above, strict=True)):
        head = heads[column] if heads else ""
        if cell.text or (column and (not is_label(upper.text) or names_patients(head, language()))):
            break
        taken.append(upper)
    return taken


def without_struck(filled: Grid) -> Grid:
    """Empties each row that lost its name, or its dose would pass for the drug's above."""
    if not any(cell.struck for row in filled for cell in row):
        return filled
    kept, reach, in_group = [], 0, False
    for row in filled:
        said = list(dict.fromkeys(cell for cell in row if cell.text or cell.struck))
        if len(said) == 1 and said[0] is row[0]:
            in_group = is_patients(said[0].struck, language())
        if said and any(cell.text or cell.struck for cell in row[:reach]):
            reach = 0
        reach = reach or _lost_label(row, said)
        kept.append([_GONE] * len(row) if reach or in_group else row)
    return kept


def _lost_label(row: Sequence[Cell], said: Sequence[Cell]) -> int:
    """The number, from 1, of the column in which the row's label is struck out, or 0."""
    labels = next((n for n, cell in enumerate(said) if not is_label(cell.text or cell.struck)), 0)
    lost = (cell for cell in said[: labels or 1] if cell.struck)
    return next((row.index(cell) + 1 for cell in lost), 0)
