"""A cloze written out, as plain text or as HTML. The caller says what stands in each gap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from vade.answer.answer import Note, NoteKind
from vade.document import CELL, Kind
from vade.readers.passages import ITEMS
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.facts import Asks

SCANNED = "Read from a scan (OCR). Check it against the page."
IMPLAUSIBLE = "A quantity in this passage looks implausible. Check it against the page."
_WIDEST = 4, 90
"""Columns and characters. A wider row is set out with each cell beside its head."""


@dataclass(frozen=True)
class Face:
    title: str
    headings: list[str]
    heads: list[str]
    cells: list[str]
    """Of a row; anything else is one cell."""
    listed: bool
    wide: bool

    @property
    def text(self) -> str:
        above = " > ".join([self.title, *self.headings])
        return "\n".join(filter(None, [above, CELL.join(self.heads), CELL.join(self.cells)]))

    @property
    def lines(self) -> list[str]:
        """Of anything but a row."""
        return ["• " + item for item in self.cells[0].split(ITEMS)] if self.listed else self.cells

    @property
    def rows(self) -> list[Sequence[tuple[str, bool]]]:
        """A row as it is set out, each cell with whether it is a head."""
        if len(self.cells) == 1:
            return []
        heads, cells = [(head, True) for head in self.heads], [(c, False) for c in self.cells]
        rows = [heads, cells] if heads else [cells]
        return [*(zip(*rows, strict=True) if self.wide else rows)]


def face(cloze: Cloze, gap: Callable[[str, Asks], str], plain: Callable[[str], str] = str) -> Face:
    """`gap` writes the hidden words, and `plain` all others. For HTML, both give `Markup`."""
    quote = cloze.quote

    def written(number: int, line: str, start: int = 0, end: int | None = None) -> str:
        end, parts = len(line) if end is None else end, list[str]()
        for _, first, last, asks in (g for g in cloze.gaps if g.line == number):
            if (first := max(first, start)) < (last := min(last, end)):
                parts += plain(line[start:first]), gap(line[first:last], asks or cloze.asks)
                start = last
        return plain("").join([*parts, plain(line[start:end])])

    cells, offset = [], 0
    for cell in quote.text.split(CELL) if quote.kind is Kind.ROW else [quote.text]:
        cells.append(written(0, quote.text, offset, offset + len(cell)))
        offset += len(cell) + len(CELL)
    about = quote.provenance
    title = about.title or quote.file
    title += f" ({about.year})" if about.year and str(about.year) not in title else ""
    return Face(
        plain(title),
        [written(number, step) for number, step in enumerate(quote.path, 1)],
        [plain(head) for head in quote.heads if len(quote.heads) == len(cells)],
        cells,
        quote.kind is not Kind.ROW and len(quote.locations) > 1,
        len(cells) > _WIDEST[0] or len(quote.text) > _WIDEST[1],
    )


def front(cloze: Cloze) -> str:
    return face(cloze, lambda _, asks: f"[{asks}?]").text


def back(cloze: Cloze) -> str:
    return face(cloze, lambda words, _: f"[{words}]").text


def warnings(cloze: Cloze, notes: Sequence[Note], *, revealed: bool) -> list[Note]:
    """A note on an implausible quantity quotes it, so the front says only that there is one."""
    said = [
        note
        if revealed or note.kind is not NoteKind.IMPLAUSIBLE
        else replace(note, text=IMPLAUSIBLE)
        for note in notes
    ]
    return said + [Note(NoteKind.IMPLAUSIBLE, SCANNED)] * cloze.quote.ocr
