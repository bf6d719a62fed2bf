"""Parts a row whose columns are for different patients, so that a quote holds one band's dose."""

from collections.abc import Iterator

from vade.clinical.population.bands import Band
from vade.readers.language import reading, table, wording
from vade.readers.tables.grid import Cell, Grid, distinct

_LONGEST_BAND = 30


class BandColumns:
    """Under "Drug | 3-5 kg | 6-9 kg", the row "X | 2 mg | 4 mg" gives "X | 3-5 kg | 2 mg" first."""

    def __init__(self, header: Grid, title: str) -> None:
        self._columns: dict[Cell, list[int]] = {}
        self._measure: dict[Cell, str] = {}
        """The head of each band's own cell: "Weight"."""
        self._heads: dict[int, str] = {}
        """What is left of each band column's head: "Tablets a day, Morning"."""
        for at, column in list(enumerate(zip(*header, strict=True)))[1:]:
            levels = distinct(column)
            if band := _band(levels, title):
                rest = [cell.text.replace("|", "¦") for cell in levels if cell is not band]
                self._columns.setdefault(band, []).append(at)
                self._measure[band] = ", ".join(filter(_names_measure, rest))
                self._heads[at] = ", ".join(text for text in rest if not _names_measure(text))
        banded = {header[0][at] for at in self._heads}
        # A band that was not recognised would be quoted beside every other one.
        if len(self._columns) < 2 or any(
            at not in self._heads and cell in banded for at, cell in enumerate(header[0])
        ):
            self._columns = {}

    def part(
        self, cells: tuple[Cell, ...], heads: tuple[str, ...]
    ) -> Iterator[tuple[tuple[Cell, ...], tuple[str, ...]]]:
        """The row once for each band that it has a value for."""
        given = [band for band, own in self._columns.items() if any(cells[at].text for at in own)]
        if not given:
            yield cells, heads
        for band in given:
            laid: list[tuple[Cell, str]] = []
            own = self._columns[band]
            for at, cell in enumerate(cells):
                if at == own[0]:
                    laid.append((band, self._measure[band]))
                if at in own or at not in self._heads:
                    laid.append((cell, self._heads.get(at, heads[at])))
            yield tuple(cell for cell, _ in laid), tuple(head for _, head in laid)


def _band(levels: list[Cell], title: str) -> Cell | None:
    """The one of a column's heads that is a range of weight, age or a test's result."""
    for at, cell in reversed(list(enumerate(levels))):
        above = levels[at - 1].text if at else title
        if len(cell.text) <= _LONGEST_BAND and any(map(str.isdigit, cell.text)):
            marks = reading(cell.text, above).population.marks
            if any(isinstance(mark, Band) for mark in marks):
                return cell
    return None


def _names_measure(head: str) -> bool:
    """As "Weight class" does, and "Tablets by weight band" does not."""
    return any(wording("measures", measure, "names").match(head) for measure in table("measures"))
