"""Gives each table its caption, its footnotes and the rows that follow on the next page."""

import re
from itertools import pairwise, takewhile
from typing import TypeGuard

from vade.readers.pdf.flow import FOOTNOTE, Element, Figure, Paragraph
from vade.readers.pdf.insets.grid import Cell, Grid, Row, dangles, filled
from vade.readers.pdf.insets.heads import SENTENCE, Table, is_across, tables_in
from vade.readers.pdf.sheet import Token, around
from vade.readers.pdf.spelling import Speller
from vade.readers.tables.footnotes import footnote_mark, is_footnote
from vade.readers.tree.part import CAPTION

# "Table 3 continued", "Doses (cont.)", but not "Continued treatment".
_CONT = r"(?:cont(?:inued|['’]?d|\.|inuaci[óo]n|inua[çc][ãa]o|inúa|inua\b)"
_CONT += r"|suite(?: et fin)?\b(?! [àad]))"
_CONTINUED = re.compile(rf"\d\W+{_CONT}|\b{_CONT}\W*(?:$|\))", re.IGNORECASE)


def _carry_on(table: Table, rest: Table) -> bool:
    """Appends `rest` to the table if it is its continuation, and says whether it was."""
    if rest.width != table.width or rest.caption not in ("", table.caption):
        return False
    titles = [row for row in rest.titles if not _CONTINUED.search(row[0].text)]
    if titles and _texts(titles) != _texts(table.titles):
        return False
    rows = rest.body
    if not table.heads and not rest.heads:
        # Whatever its look, a row that is repeated at the top of the next page is a head.
        pairs = zip(_texts(table.body), _texts(rows), strict=False)
        repeated = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if heads := [row for row in table.body[:repeated] if len(filled(row)) > 1]:
            table.heads, table.body, rows = heads, table.body[repeated:], rows[repeated:]
    elif _texts(rest.heads) != _texts(table.heads):
        if table.body and any(cell.bold for row in rest.heads for cell in filled(row)[1:]):
            return False
        rows = rest.heads + rows
    if table.body and rows and _is_split(table.body, rows[0]):
        for upper, lower in dict.fromkeys(zip(table.body[-1], rows[0], strict=True)):
            upper.lines += lower.lines
            rows = [[upper if cell is lower else cell for cell in row] for row in rows]
        rows = rows[1:]
    table.body += rows
    return True


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[cell.text for cell in row] for row in rows]


def _is_split(body: list[Row], lower: Row) -> bool:
    """Whether the page's end cut one row in two."""
    upper = body[-1]
    if len(set(upper)) != len(set(lower)):
        return False
    pairs = [(a, b) for a, b in zip(upper, lower, strict=True) if a.lines and b.lines]
    lone = not lower[0].lines and len(filled(lower)) == 1
    if lone or any(dangles(above.text) and len(above.text) > 1 for above, _ in pairs):
        return True
    if not (upper[0].lines and lower[0].lines):
        return any(_runs_on(above, below) for above, below in pairs)
    # Drugs are named in lower case, so two names make one row only if the text beside them wraps.
    bare = len(filled(lower)) == 1 and not upper[0].lines[-1].is_marked
    return any(
        _runs_on(above, below) and _wraps(above, below, column)
        for above, below, column in zip(upper, lower, zip(*body, strict=True), strict=True)
        if below.lines and (bare or above is not upper[0])
    )


def _wraps(above: Cell, below: Cell, column: tuple[Cell, ...]) -> bool:
    """Whether the first word below had no room on the last line above."""
    widest = max(line.x1 - line.x0 for cell in (*column, below) for line in cell.lines)
    last, word = above.lines[-1], below.tokens[0]
    return last.x1 - last.x0 + last.size + word.x1 - word.x0 > widest


def _runs_on(above: Cell, below: Cell) -> bool:
    return len(above.tokens) > 5 and above.text[-1].isalpha() and below.text[0].islower()


def title_of(caption: list[Token]) -> list[Token]:
    """A caption without the legend that runs on from it."""
    for at, (word, following) in enumerate(pairwise(caption), 1):
        bold_ends = word.text[-1] == "." and word.style.bold and not following.style.bold
        if at > 4 and (bold_ends or (len(caption) > 30 and SENTENCE.search(word.text))):
            return caption[:at]
    return caption


def with_tables(elements: list[Element], speller: Speller) -> list[Paragraph | Table | Figure]:
    parts: list[Paragraph | Table | Figure] = []
    table: Table | None = None  # the one that only footnotes have followed
    before: Grid | None = None
    for element in _captions_first(elements):
        if isinstance(element, Grid):
            last = parts[-1] if parts else None
            caption = speller.text(title_of(last.tokens)) if _is_caption(last) else ""
            footnotes: list[str] = []
            if table and _CONTINUED.search(caption):
                caption = table.caption
            elif before and _stands_apart(before, element):
                table = None
            for new in tables_in(element):
                new.caption, new.footnotes = caption, footnotes
                if table and _carry_on(table, new):
                    caption, footnotes = table.caption, table.footnotes
                else:
                    table = new
                    parts.append(new)
            before = element
            continue
        if table and isinstance(element, Paragraph) and (notes := _footnotes(element, speller)):
            table.footnotes += notes
        elif not (isinstance(element, Paragraph) and _is_aside(element, table)):
            table = None
        parts.append(element)
    return parts


def _stands_apart(above: Grid, grid: Grid) -> bool:
    """Whether it is the next table down the page, with a title row of its own."""
    return above.page == grid.page and above.y1 < grid.y0 + 1 and is_across(grid.rows[0])


def _captions_first(elements: list[Element]) -> list[Element]:
    """A table that a journal calls a figure has its caption below, where it would head the text."""
    ordered = list(elements)
    for at, (grid, caption) in enumerate(pairwise(elements)):
        if isinstance(grid, Grid) and _is_caption(caption) and caption.text[:3].lower() == "fig":
            box, following = around(caption.lines), elements[min(at + 2, len(elements) - 1)]
            gap = box.y0 - grid.y1
            nearer = isinstance(following, Grid) and 0 < following.y0 - box.y1 < gap
            under = grid.page == caption.tokens[0].page and -2 < gap < 2.5 * caption.style.size
            if under and not nearer:
                ordered[at : at + 2] = caption, grid
    return ordered


def _is_caption(part: object) -> TypeGuard[Paragraph]:
    label = CAPTION.match(part.text) if isinstance(part, Paragraph) else None
    return label is not None and label[1].lower() != "note"


def _footnotes(paragraph: Paragraph, speller: Speller) -> list[str]:
    """Small print often runs several notes into one paragraph, after a legend."""
    tokens = paragraph.tokens
    starts = [
        at
        for at, token in enumerate(tokens)
        if FOOTNOTE.match(token.text) and (at < 2 or tokens[at - 1].text[-1] in ".;:")
    ]
    if not starts:
        general = is_footnote(paragraph.text) and not footnote_mark(paragraph.text)
        return [speller.text(tokens)] if general and paragraph.text[-1] != ":" else []
    return [speller.text(tokens[start:stop]) for start, stop in pairwise([*starts, len(tokens)])]


def _is_aside(paragraph: Paragraph, table: Table | None) -> bool:
    """A table's small print, or the caption of its next part."""
    if table is None or not table.body:
        return False
    size = max((cell.lines[0].size for cell in table.body[-1] if cell.lines), default=0)
    return paragraph.style.size < size - 0.6 or CAPTION.match(paragraph.text) is not None
