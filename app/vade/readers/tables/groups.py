"""How far a table's titles and group rows ("Children") reach."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from vade.clinical.population.labels import is_patients, names_patients
from vade.readers.language import language
from vade.readers.tables.footnotes import is_footnote
from vade.readers.tables.grid import Cell

_NUMBERED = re.compile(r"(?i:tab|box|encadr|(?:re)?[cq]uadro)\w*\.? ?[A-Z]?\d|\d+\.[\d.]* [A-ZÀ-Ý]")
"""A caption or a section's heading, which only another ends."""


def is_remark(line: Cell) -> bool:
    """Whether a line across a table says something, and heads nothing."""
    return line.astray or len(line.text) > 150 or line.text.endswith(".") or is_footnote(line.text)


def _outlasts(old: str, new: str) -> bool:
    """A drug lasts from "Adults" to "Children", and "Children" from one drug to the next."""
    if names_patients(old, language()) and names_patients(new, language()):
        return False
    if _NUMBERED.match(old):
        return not _NUMBERED.match(new)
    return names_patients(old, language()) or is_patients(new, language())


def outlasting(titles: Sequence[Cell], new: Sequence[Cell]) -> list[Cell]:
    """The titles that still hold under the new ones. Where that is unsure, they end."""
    kept, holds = [], True
    for old in titles:
        if is_remark(old):  # It goes with the title before it.
            holds &= not (
                names_patients(old.text, language())
                and any(names_patients(c.text, language()) for c in new)
            )
        else:
            holds = all(_outlasts(old.text, cell.text) for cell in new)
        kept += [old] * holds
    return kept


class Groups:
    """What stands above the next row."""

    def __init__(self) -> None:
        self._titles: list[Cell] = []
        self._groups: list[Cell] = []
        self._filled = False

    @property
    def path(self) -> tuple[Cell, ...]:
        return (*self._titles, *self._groups)

    def over(self, step: Cell) -> tuple[Cell, ...]:
        path = self.path
        return path[: path.index(step)] if step in path else ()

    def title(self, titles: Sequence[Cell]) -> None:
        """The lines above a header."""
        if not self._filled:
            self._titles += titles
        elif titles:
            # A remark that opens a later part may not speak of the parts after that.
            self._titles = [*outlasting(self._titles, titles), *dropwhile(is_remark, titles)]
            self._groups, self._filled = [], False

    def head(self, changed: Sequence[Cell]) -> None:
        """Heads that are new, of which "Child dose" ends the title "Adults"."""
        if any(names_patients(cell.text, language()) for cell in changed):
            self._titles = [
                cell for cell in self._titles if not names_patients(cell.text, language())
            ]
            self._groups = []

    def group(self, run: Sequence[Cell]) -> None:
        """Group rows that follow one another."""
        if self._filled:
            first = run[0]
            # With no sibling among the groups, it is a title's: "Children", header, rows, "Adults".
            if outlasting(self._groups, [first]) == self._groups:
                self._titles = outlasting(self._titles, [first])
            outer = self._groups[: -len(run)]
            self._groups = list(takewhile(lambda old: outlasting([old], [first]), outer))
        self._groups, self._filled = [*self._groups, *run][-3:], False

    def fill(self) -> None:
        """A row of data has come under them."""
        self._filled = True
