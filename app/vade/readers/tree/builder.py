"""Collects the parts of a document whose format has no pages, in reading order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from vade.document import Block, Kind
from vade.readers.language import language_among, reading_in
from vade.readers.tables import rows
from vade.readers.tables.footnotes import is_footnote
from vade.readers.tree.growth import grow
from vade.readers.tree.part import CAPTION, FIGURE, Part, Style
from vade.readers.type.inline import Line

_BULLET = re.compile(r"[•●■▪◦·] ?(?=\S)|[-–] (?=[^\d\s])")
_STEP = re.compile(r"\(?(?:\d\d?|[a-h])\) |\d\d?\. (?=\D)|[a-h]\. ")
_LINE = 100  # characters
_SAMPLED_ROWS = 50
_INDENT = 20  # points


@dataclass(frozen=True, slots=True)
class _Table:
    grid: rows.Grid
    header_rows: int | None
    caption: Line | None
    footnotes: list[str]
    apparatus: bool


class Tree:
    def __init__(self, title: str = "") -> None:
        self.apparatus = False
        """Set while adding what the format itself marks as contents, an index or references."""
        self._title = title
        self._parts: list[Part] = []
        self._numbers = count(1)
        self._boxes: tuple[int, ...] = ()
        self._closes: int | None = None
        self._caption: Line | None = None
        self._bare_rows = range(0)
        self._uncaptioned = range(0)
        """The rows that take the waiting caption if no table follows it."""
        self._table: _Table | None = None
        self._tables: dict[Part, _Table] = {}
        """Each has one part in its place until the document's language is known."""

    def heading(self, line: Line, level: int) -> None:
        self._add(Kind.HEADING, line, level=level)

    def close(self, level: int) -> None:
        """Ends the sections of this level and below."""
        self._end_table()
        self._drop_caption()
        self._closes = level if self._closes is None else min(level, self._closes)

    def mark(self) -> int:
        """The start of a box or a section, whose headings end at `restore`."""
        self._end_table()
        self._boxes += (next(self._numbers),)
        return len(self._boxes) - 1

    def restore(self, mark: int, *, firmly: bool = False) -> None:
        """`firmly`: it stands beside what follows, so nothing in it can lead on."""
        self._end_table()
        box, self._boxes = self._boxes[mark], self._boxes[:mark]
        # A box that ends on a heading or a lead-in is there for what follows it.
        last = self._parts[-1] if self._parts else None
        if last and not firmly and (last.level or last.style.bold or last.text.endswith(":")):
            self._dissolve(box)

    def resume(self) -> None:
        """Reopens the sections that have just ended."""
        for box in self._parts[-1].boxes if self._parts else ():
            self._dissolve(box)

    def paragraph(self, line: Line) -> None:
        """A paragraph, unless its wording shows it to be something else."""
        text = line.text
        if not text:
            return
        if self._table and is_footnote(text):
            self._table.footnotes.append(text)
        elif self._caption and CAPTION.fullmatch(self._caption.text) and len(text) < 400:
            # The number of a table and its title are often on separate lines.
            self._caption = replace(line, text=f"{self._parts.pop().text} {text}")
            self._add(Kind.CAPTION, self._caption)
        elif (CAPTION.match(text) or text.startswith("Table:")) and len(text) < 400:
            (self.figure if FIGURE.match(text) else self.caption)(line)
        elif bullet := _BULLET.match(text):
            self.item(replace(line, text=text[bullet.end() :]), 2 if text[0] in "•●■" else 3)
        elif _STEP.match(text) and not line.bold:
            self.item(line, 0 if text.lstrip("(")[0].isdigit() else 1)
        else:
            self._add(Kind.PARAGRAPH, line, style=Style(0, line.bold))

    def prose(self, line: Line) -> None:
        self._add(Kind.PARAGRAPH, line)

    def item(self, line: Line, depth: int = 0, *, continued: bool = False) -> None:
        """`continued`: a further paragraph of the open item at this depth."""
        self._add(
            Kind.ITEM, line, marked=not continued, indent=_INDENT * (depth + 1 + continued / 2)
        )

    def caption(self, line: Line) -> None:
        """The caption of the table that comes next or, if none does, of the one just before."""
        if line.text:
            self._end_table()
            self._drop_caption()
            if self._bare_rows.stop == len(self._parts):
                self._uncaptioned = self._bare_rows
            self._add(Kind.CAPTION, line)
            self._caption = line

    def figure(self, line: Line) -> None:
        self._add(Kind.FIGURE, line, inset=next(self._numbers))

    def table(
        self, grid: rows.Grid, header_rows: int | None = None, footnotes: Sequence[str] = ()
    ) -> None:
        self._end_table()
        # It waits, because its footnotes and perhaps its caption come after it.
        self._table = _Table(grid, header_rows, self._caption, [*footnotes], self.apparatus)
        self._caption, self._uncaptioned = None, range(0)

    def blocks(self) -> tuple[Block, ...]:
        self.close(0)
        texts = [text for part in self._parts for text in self._texts(part)]
        with reading_in(language_among(texts)):
            blocks = grow(self._with_rows(), self._title)
        if all(block.kind is Kind.HEADING for block in blocks):
            only = [replace(block, kind=Kind.PARAGRAPH) for block in blocks]
            return tuple(only or [Block(Kind.PARAGRAPH, self._title)] * bool(self._title))
        return tuple(blocks)

    def _texts(self, part: Part) -> list[str]:
        grid = self._tables[part].grid[:_SAMPLED_ROWS] if part in self._tables else ()
        return [" ".join(cell.text for cell in row) for row in grid] or [part.text]

    def _with_rows(self) -> list[Part]:
        parts: list[Part] = []
        closes = None
        for part in self._parts:
            if closes is not None:  # from a table that had no rows
                part.closes = closes if part.closes is None else min(closes, part.closes)
            table, closes = self._tables.get(part), part.closes
            if table is None:
                parts.append(part)
                closes = None
                continue
            caption = table.caption or Line("")
            titled = caption.text or (parts[-1].text if parts else "")
            for row in rows.rows(table.grid, table.header_rows, titled, table.footnotes):
                kind, notes = Kind.PARAGRAPH if row.across else Kind.ROW, row.notes + caption.notes
                path = part.block.path + row.path
                block = Block(kind, row.text, path, row.heads, notes, apparatus=table.apparatus)
                lines = 1 + len(block.text) // _LINE
                parts.append(replace(part, block=block, lines=lines, closes=closes))
                closes = None
        return parts

    def _dissolve(self, box: int) -> None:
        for part in reversed(self._parts):
            if box not in part.boxes:
                break
            part.boxes = tuple(other for other in part.boxes if other != box)

    def _add(self, kind: Kind, line: Line, **known: Any) -> None:
        if not line.text:
            return
        self._end_table()
        if kind is not Kind.CAPTION:
            self._drop_caption()
        self._append(Block(kind, line.text, notes=line.notes, apparatus=self.apparatus), **known)

    def _append(self, block: Block, **known: Any) -> None:
        lines = 1 + len(block.text) // _LINE
        self._parts.append(
            Part(block, lines=lines, closes=self._closes, boxes=self._boxes, **known)
        )
        self._closes = None

    def _drop_caption(self) -> None:
        caption, self._caption = self._caption, None
        if caption:
            for part in self._parts[self._uncaptioned.start : self._uncaptioned.stop]:
                part.block = replace(part.block, path=(caption.text, *part.block.path))
        self._uncaptioned = range(0)

    def _end_table(self) -> None:
        table, self._table = self._table, None
        if table is None:
            return
        start, inset = len(self._parts), next(self._numbers)
        above = (table.caption.text,) if table.caption else ()
        texts = (cell.text for row in reversed(table.grid) for cell in reversed(row))
        if last := next(filter(None, texts), ""):
            self._append(Block(Kind.ROW, last, above), inset=inset)
            self._tables[self._parts[-1]] = table
        self._bare_rows = range(0) if above else range(start, len(self._parts))
        for note in table.footnotes:
            self._append(Block(Kind.PARAGRAPH, note, above, apparatus=table.apparatus), inset=inset)
