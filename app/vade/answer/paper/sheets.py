"""A printout as a PDF: its words first, and then the pages that they were quoted from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from vade.answer.paper.layout import Group, Paragraph, Picture, Run, Table, groups, source_pages
from vade.answer.paper.printout import Letter, Printable
from vade.readers.printing import WIDTH, Drawn, Flow
from vade.system.templates import render
from vade.translation import retold, tr_later

_UNDRAWN = tr_later("The picture of page {page} could not be drawn. Open the source to see it.")
_SIZES = 9, 8, 7
"""In points: those at which a table is tried, before each cell is set beside its head."""
_LETTER = 0.6
"""About how wide one is, as a part of its size."""
_PADDING = 8
_POINTER = 12

Draw = Callable[[Picture], Drawn | None]


def flows(printable: Printable, draw: Draw) -> Iterator[Flow]:
    for group in groups(printable, drawn=True):
        yield _flow(group, draw)
    if not isinstance(printable, Letter):
        for group in source_pages(printable.extracts):
            yield replace(_flow(group, draw), whole=True)


def foot(printable: Printable) -> str:
    """So that a loose sheet says what it belongs to."""
    verdict = "" if isinstance(printable, Letter) else printable.verdict
    return render("printout", "foot", verdict, printable.title)


def _flow(group: Group, draw: Draw) -> Flow:
    running = render("printout", "paragraphs", group.running)
    parts, heads = list[str](), {"": running}
    for block in group.blocks:
        if isinstance(block, Table):
            for table, size, widths in _fitted(block):
                name = f"table{len(heads)}"
                parts.append(render("printout", "table", table, size, widths, name))
                head = render("printout", "table", replace(table, rows=()), size, widths, name)
                heads[name] = running + head * bool(table.heads)
        elif isinstance(block, Paragraph):
            parts.append(render("printout", "paragraphs", [block]))
        elif drawn := draw(block):
            parts.append(render("printout", "picture", drawn))
        else:
            lack = Paragraph("warning", (Run(retold(_UNDRAWN).format(page=block.page)),))
            parts.append(render("printout", "paragraphs", [lack]))
    style = render("printout", "style")
    heads = {name: style + head for name, head in heads.items()}
    return Flow(style + "".join(parts), heads, render("printout", "paragraphs", group.opening))


def _fitted(table: Table) -> Iterator[tuple[Table, int, Sequence[float]]]:
    """With its size of type and its columns' widths. Half a number is another number."""
    texts = [["".join(run.text for run in cell) for cell in row] for row in table.rows]
    columns = list(zip(*texts, *[table.heads] * bool(table.heads), strict=True))
    room = WIDTH - _POINTER - _PADDING * len(columns)
    for size in _SIZES:
        words = [max(map(len, " ".join(column).split()), default=1) for column in columns]
        least = [min(word, 24) * size * _LETTER for word in words]
        if (spare := room - sum(least)) >= 0:
            wanted = [max(map(len, column)) ** 0.7 + 1 for column in columns]
            shares = zip(least, wanted, strict=True)
            yield table, size, [low + spare * more / sum(wanted) for low, more in shares]
            return
    for row in table.rows:
        pairs = zip(table.heads or [""] * len(row), row, strict=True)
        yield from _fitted(Table((), tuple(((Run(head),), cell) for head, cell in pairs if cell)))
