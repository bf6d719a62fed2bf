"""Gives each block of a document the headings, lead-ins and caption that stand above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.lists import lines
from vade.document import Block, Kind
from vade.readers import tables
from vade.readers.footnotes import is_footnote
from vade.readers.inline import Line

_MAX_LEAD = 200
_SOFT = 100
"""The level of a line that only looks like a heading: below every declared one."""
_NUMBERED = r"\s*[A-Z]?(?:\d+(?:[.-]\d+)*[a-zA-Z]?|[IVX]+)(?:\s*[.:–—-]|\s+[A-Z(]|$)"
_TABLE = re.compile(rf"(?i:table){_NUMBERED}|Table:")
_FIGURE = re.compile(rf"(?i:figure|fig\.?|flowchart|algorithm){_NUMBERED}")
_BULLET = re.compile(r"[•●■▪◦·] ?(?=\S)|[-–] (?=[^\d\s])")
_STEP = re.compile(r"\(?(?:\d\d?|[a-h])\) |\d\d?\. (?=\D)|[a-h]\. ")
_DOSE = re.compile(
    r"\d[\d.,–-]{0,12} ?(?:[mµμn]?g|mcg|ml|mmol|units?|iu|tablets?)\b", re.IGNORECASE
)
_POINTS_ON = re.compile(r"\b(?:the following|as follows|below)\b[^.]{0,120}\.$", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}[.!?])\s+(?=[A-Z])")


@dataclass(frozen=True, slots=True)
class _Heading:
    level: int
    line: Line
    apparatus: bool
    block: int


@dataclass(frozen=True, slots=True)
class _Table:
    grid: tables.Grid
    header_rows: int | None
    caption: Line | None
    lead: tuple[Line, ...]
    footnotes: list[str]
    apparatus: bool


Mark = tuple[int, tuple[_Heading, ...]]


@cache
def _opens_with(name: str) -> re.Pattern[str]:
    words = "|".join(map(re.escape, lines(name)))
    return re.compile(rf"[\d.\W]*(?:for |in )?(?:{words})s?\b", re.IGNORECASE)


def _rank(text: str) -> int:
    """Among lines that look alike, "Dose" belongs to the drug before it, and "Adults" to both."""
    if _opens_with("population_headings").match(text):
        return 2
    return 1 if _opens_with("topic_headings").match(text) else 0


def _is_apparatus(heading: str) -> bool:
    return heading.casefold().strip("0123456789.: ") in lines("apparatus_headings")


def _as_lead(line: Line) -> Line:
    """The part of a paragraph or parent item that introduces what follows it."""
    text = line.text
    if len(text) > _MAX_LEAD:
        sentences = _SENTENCE_END.split(text)
        text = sentences[-1] if text.endswith(":") else sentences[0]
    if len(text) > _MAX_LEAD:
        half = _MAX_LEAD // 2
        text = f"{text[:half].rpartition(' ')[0]} … {text[-half:].partition(' ')[2]}"
    return replace(line, text=text)


class Tree:
    """Takes a document's parts in reading order."""

    def __init__(self, title: str = "") -> None:
        self.apparatus = False
        """Set while adding what the format itself marks as contents, an index or references."""
        self._title = title
        self._blocks: list[Block] = []
        self._headings: list[_Heading] = []
        self._ended: list[_Heading] = []
        self._lead: tuple[Line, ...] = ()
        self._items: list[tuple[int, Line]] = []
        self._caption: Line | None = None
        self._bare_rows = range(0)
        self._uncaptioned = range(0)
        """The rows that take the waiting caption if no table follows it."""
        self._table: _Table | None = None

    def heading(self, line: Line, level: int) -> None:
        if not line.text:
            return
        self.close(level)
        if not self._blocks and line.text.casefold() == self._title.casefold():
            self._add(Kind.HEADING, line)
        else:
            self._open(line, level)

    def close(self, level: int) -> None:
        """Ends the sections of this level and below."""
        self._end_table()
        while self._headings and self._headings[-1].level >= level:
            heading = self._headings.pop()
            if heading.level >= _SOFT and heading.block == len(self._blocks) - 1:
                # It headed nothing, so it was an emphasised statement and must stay quotable.
                self._blocks[-1] = replace(self._blocks[-1], kind=Kind.PARAGRAPH)
        self._lead, self._items = (), []
        self._drop_caption()

    def mark(self) -> Mark:
        """The start of a box or a section, whose headings end at `restore`."""
        self._end_table()
        return len(self._blocks), tuple(self._headings)

    def restore(self, mark: Mark) -> None:
        self._end_table()
        start, headings = mark
        # A box that holds only a heading or a lead-in is there for what follows it.
        if len(self._blocks) > start and self._blocks[-1].kind is not Kind.HEADING:
            self._ended, self._headings = self._ended or self._headings, list(headings)
            if self._items or not self._blocks[-1].text.endswith(":"):
                self._lead, self._items = (), []

    def resume(self) -> None:
        """Reopens the sections that have just ended."""
        self._headings = self._ended or self._headings

    def paragraph(self, line: Line) -> None:
        """A paragraph, unless its wording or weight shows it to be something else."""
        text = line.text
        if not text or self._follows_table(line):
            return
        if self._caption and _TABLE.fullmatch(self._caption.text) and len(text) < 400:
            # The number of a table and its title are often on separate lines.
            self._caption = replace(line, text=f"{self._blocks.pop().text} {text}")
            self._add(Kind.CAPTION, self._caption)
        elif _TABLE.match(text) and len(text) < 400:
            self.caption(line)
        elif _FIGURE.match(text):
            self.figure(line)
        elif bullet := _BULLET.match(text):
            self.item(replace(line, text=text[bullet.end() :]), 2 if text[0] in "•●■" else 3)
        elif self._looks_like_heading(line):
            self._soft_heading(line)
        elif _STEP.match(text):
            self.item(line, 0 if text.lstrip("(")[0].isdigit() else 1)
        else:
            self.prose(line)

    def prose(self, line: Line) -> None:
        if not (text := line.text):
            return
        self._end_table()
        # "Do not give if:" governs the next paragraph, and any that go on with its sentence.
        lead = self._lead if self._lead and self._lead[0].text.endswith(":") else ()
        next_to = bool(self._blocks) and self._blocks[-1].text.endswith(":") and not self._items
        governed = lead if next_to or text[0].islower() else ()
        self._add(Kind.PARAGRAPH, line, governed)
        if governed and text[-1] not in ".:":
            return
        last = text if len(text) <= _MAX_LEAD else _SENTENCE_END.split(text)[-1]
        leads = text[-1] not in ".!?]" or _POINTS_ON.search(last)
        self._lead = (_as_lead(replace(line, text=last)),) if leads else ()
        self._items = []

    def item(self, line: Line, depth: int = 0, *, continued: bool = False) -> None:
        """`continued`: a further paragraph of the open item at this depth."""
        if not line.text:
            return
        self._end_table()
        while self._items and self._items[-1][0] >= depth + continued:
            self._items.pop()
        self._add(Kind.ITEM, line, self._above_item())
        if not continued or line.text.endswith(":"):
            self._items.append((depth + continued, _as_lead(line)))

    def caption(self, line: Line) -> None:
        """The caption of the table that comes next or, if none does, of the one just before."""
        if line.text:
            self._end_table()
            self._drop_caption()
            if self._bare_rows.stop == len(self._blocks):
                self._uncaptioned = self._bare_rows
            self._add(Kind.CAPTION, line)
            self._caption = line

    def figure(self, line: Line) -> None:
        if line.text:
            self._end_table()
            self._add(Kind.FIGURE, line)

    def table(
        self, grid: tables.Grid, header_rows: int | None = None, footnotes: Sequence[str] = ()
    ) -> None:
        self._end_table()
        introduced = self._items[-1][1].text.endswith(":") if self._items else True
        lead = self._above_item() if introduced else ()
        # It waits, because its footnotes and perhaps its caption come after it.
        self._table = _Table(grid, header_rows, self._caption, lead, [*footnotes], self.apparatus)
        self._lead, self._items, self._caption, self._uncaptioned = (), [], None, range(0)

    def blocks(self) -> tuple[Block, ...]:
        self.close(0)
        if all(block.kind is Kind.HEADING for block in self._blocks):
            only = [replace(block, kind=Kind.PARAGRAPH) for block in self._blocks]
            return tuple(only or [Block(Kind.PARAGRAPH, self._title)] * bool(self._title))
        return tuple(self._blocks)

    def _above_item(self) -> tuple[Line, ...]:
        return (*self._lead, *(line for _, line in self._items))

    def _looks_like_heading(self, line: Line) -> bool:
        text = line.text
        if len(text) > 120 or text[-1] in ".!;," or _opens_with("instruction_words").match(text):
            return False
        labelled = text.endswith(":") and len(text) < 50 and _rank(text) == 2
        return line.bold or labelled or (len(text) < 30 and _is_apparatus(text))

    def _soft_heading(self, line: Line) -> None:
        # "500 mg" names nothing, so it cannot end the section of the drug above it.
        level = _SOFT + 10 * (3 if _DOSE.match(line.text) else _rank(line.text))
        last = self._headings[-1] if self._headings else None
        if last and last.block == len(self._blocks) - 1 and last.level >= level:
            level = min(last.level + 1, _SOFT + 30)
        self.heading(line, level)

    def _open(self, line: Line, level: int) -> None:
        apparatus = _is_apparatus(line.text)
        # A bold "Amoxicillin 500 mg twice daily" heads what follows, and is itself an answer.
        dosed = level >= _SOFT and _DOSE.search(line.text)
        self._add(Kind.PARAGRAPH if dosed else Kind.HEADING, line)
        if apparatus:
            self._blocks[-1] = replace(self._blocks[-1], apparatus=True)
        self._headings.append(_Heading(level, line, apparatus, len(self._blocks) - 1))

    def _add(self, kind: Kind, line: Line, lead: Sequence[Line] = ()) -> None:
        if kind is not Kind.CAPTION:
            self._drop_caption()
        self._blocks.append(self._block(kind, line, lead))

    def _drop_caption(self) -> None:
        caption, self._caption = self._caption, None
        if caption:
            for number in self._uncaptioned:
                block = self._blocks[number]
                self._blocks[number] = replace(block, path=(*block.path, caption.text))
        self._uncaptioned = range(0)

    def _block(self, kind: Kind, line: Line, lead: Sequence[Line]) -> Block:
        self._ended = []
        above = [*(heading.line for heading in self._headings), *lead]
        return Block(
            kind,
            line.text,
            tuple(part.text for part in above),
            notes=tuple(dict.fromkeys(note for part in (line, *above) for note in part.notes)),
            apparatus=self.apparatus or any(heading.apparatus for heading in self._headings),
        )

    def _follows_table(self, line: Line) -> bool:
        if self._table and is_footnote(line.text):
            self._table.footnotes.append(line.text)
            return True
        self._end_table()
        return False

    def _end_table(self) -> None:
        table, self._table = self._table, None
        if table is None:
            return
        start, caption = len(self._blocks), [table.caption] if table.caption else []
        last = (caption or [heading.line for heading in self._headings] or [Line("")])[-1]
        for row in tables.rows(table.grid, table.header_rows, last.text, table.footnotes):
            lead = [*table.lead, *map(Line, row.path), *map(_as_lead, caption)]
            kind = Kind.PARAGRAPH if row.across else Kind.ROW
            block = self._block(kind, Line(row.text, notes=row.notes), lead)
            self._blocks.append(
                replace(block, heads=row.heads, apparatus=block.apparatus or table.apparatus)
            )
        self._bare_rows = range(0) if caption else range(start, len(self._blocks))
        for note in table.footnotes:
            self._add(Kind.PARAGRAPH, Line(note), [*map(_as_lead, caption)])
