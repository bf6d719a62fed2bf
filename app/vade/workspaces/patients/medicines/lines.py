"""Cuts a passage into the sentences, items and cells that may each hold a warning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vade.document import CELL, Kind, Location, Passage
from vade.library.records import Found
from vade.readers.passages import ITEMS
from vade.readers.tables.heads import opens_as
from vade.search.placed_passage import PlacedPassage
from vade.workspaces.patients.medicines.cues import has_cue
from vade.workspaces.patients.medicines.names import BROAD, Names, mostly
from vade.workspaces.patients.medicines.wording import Said

_DASH = re.compile(r"(?:^| )[-–•] (?=[A-ZÀ-Ý])")


@dataclass(frozen=True)
class Line:
    """A list's item, a cell or a paragraph, with what stands over and beside it."""

    passage: Passage
    """To be quoted. A cell is quoted with its row."""
    text: str
    steps: tuple[str, ...]
    """Its headings, innermost first."""
    above: tuple[frozenset[str], ...]
    """The medicines that its row, its column, each heading and the title name, in that order."""
    head: str = ""
    heads: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    """The cells before it, each after its head."""
    following: str = ""
    """The next cell, unless that is about another medicine."""

    def quoted(self, said: Said, start: int, end: int) -> Passage:
        """Some sentences, with the next if it qualifies them."""
        if self.passage.kind is Kind.ROW:
            return self.passage
        following = next((span for span in said.sentences(self.text) if span[0] >= end), None)
        if following and said.wording("risks", "warnings", "qualifies").match(
            self.text, following[0]
        ):
            end = following[1]
        block, offset, _ = self.passage.locations[0]
        place = Location(block, offset + start, offset + end)
        return replace(self.passage, text=self.text[start:end], locations=(place,))


def lines(found: Found, names: Names) -> Iterator[Line]:
    passage, placed = found.passage, PlacedPassage(found.entry, found.passage)
    steps = tuple(placed.steps)
    # Under "Antifungals" stand several, each with its own advice.
    levels = (names.subject(text) - BROAD for text in (*steps, found.entry.provenance.title))
    above = list(filter(None, levels))
    if passage.kind is Kind.ROW and CELL in passage.text:
        yield from _cells(placed, steps, above, names)
        return
    if passage.kind is Kind.ROW and _DASH.match(passage.text):
        yield from (
            Line(passage, text, steps, tuple(above)) for text in _items(passage.text) if text
        )
        return
    items = passage.text.split(ITEMS) if passage.locations[1:] else [passage.text]
    for text, place in zip(items, passage.locations, strict=False):
        item = replace(passage, text=text, locations=(place,))
        yield Line(item, text, steps, tuple(above))


def _items(cell: str) -> list[str]:
    """Dashes part its items only if it opens with one."""
    return _DASH.split(cell) if _DASH.match(cell) else cell.split(ITEMS.strip())


def _cells(
    placed: PlacedPassage, steps: tuple[str, ...], above: list[frozenset[str]], names: Names
) -> Iterator[Line]:
    cells, said = placed.cells, names.said
    heads = tuple(placed.heads or [""] * len(cells))
    stubs: list[frozenset[str]] = []
    for column, (head, cell) in enumerate(zip(heads, cells, strict=True)):
        levels = tuple(filter(None, [*stubs, names.subject(head), *above]))
        beside = tuple(f"{h} {c}" for h, c in zip(heads, cells[:column], strict=False))
        rest = zip(heads[column + 1 :], cells[column + 1 :], strict=True)
        following = next(("" if names.of(h) else c for h, c in rest), "")
        for text in filter(None, _items(cell)):
            yield Line(placed.passage, text.strip(), steps, levels, head, heads, beside, following)
        # The second column may give the member of a class, or the other medicine.
        naming = opens_as(head, "name_heads", said.language)
        second = column == 1 and (naming or any(stubs)) and not names.of(head)
        if not has_cue(said, head) and (not column or (second and mostly(names.runs(cell), cell))):
            stubs.insert(0, names.subject(cell))
        # Each row is of its own medicine, also one that is not known, and not of the caption's.
        if naming and not column and not any(map(said("pairs", "heading").search, steps + heads)):
            above = []
