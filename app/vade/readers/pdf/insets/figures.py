"""Takes figures off a sheet: their extent, their caption and the text of each box."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vade.readers.pdf.flow import Figure, style_of, whole_lines
from vade.readers.pdf.insets.aligned import take_aligned_tables
from vade.readers.pdf.insets.flowcharts import Flowchart, flowcharts
from vade.readers.pdf.insets.grid import Grid, cell_of, filled
from vade.readers.pdf.insets.ruled import take_ruled_tables
from vade.readers.pdf.sheet import Box, Run, Sheet, Token, around, clusters
from vade.readers.tree.part import CAPTION, FIGURE

_FIGURE = re.compile(rf"chart|{FIGURE.pattern}", re.IGNORECASE)
_REACH = 22
_CAPTION_REACH = 45
_MOST_SHAPES = 400


def take_figures(sheet: Sheet) -> list[Figure | Grid]:
    """Removes their captions and words from the sheet. A table within one stays a table."""
    taken: list[Figure | Grid] = []
    captions = list(_captions(sheet.runs))
    for chart in sorted(flowcharts(sheet), key=lambda chart: chart.extent.y0):
        near = [caption for caption in captions if _may_caption(around(caption), chart, sheet)]
        caption = min(near, key=lambda c: _gap(chart.extent, around(c)), default=[])
        captions = [other for other in captions if other is not caption]
        taken += _take(chart, caption, sheet)
    for caption in captions:
        if caption[0] in sheet.runs and (picture := _picture(around(caption), sheet)):
            taken += _take(Flowchart(picture, []), caption, sheet)
    return taken


def _may_caption(caption: Box, chart: Flowchart, sheet: Sheet) -> bool:
    """A box of notes may stand between them."""
    if chart.extent.near(caption, 2 * _CAPTION_REACH):
        return True
    picture = _picture(caption, sheet)
    return picture is not None and picture.holds(chart.extent)


def _gap(a: Box, b: Box) -> float:
    return max(a.y0 - b.y1, b.y0 - a.y1)


def _take(chart: Flowchart, caption: list[Run], sheet: Sheet) -> list[Figure | Grid]:
    inside = [run for run in sheet.runs if chart.extent.holds(run) and run not in caption]
    sheet.runs = [run for run in sheet.runs if run not in inside]
    boxed: dict[Box, list[Token]] = {}
    loose = []
    for run in inside:
        if box := next((box for box in reversed(chart.boxes) if box.holds(run)), None):
            boxed.setdefault(box, []).extend(run.tokens)
        else:
            loose.append(run)
    grids, loose = _tables(replace(sheet, runs=loose), unruled=not chart.boxes)
    tabled = sum(around([grid]).area for grid in grids)
    if not boxed and tabled > chart.extent.area / 2:
        sheet.runs += loose
        return [*grids]  # a table that its publisher calls a figure
    sheet.runs = [run for run in sheet.runs if run not in caption]
    stacks = [cell_of(tokens).lines for tokens in boxed.values()] + _stacks(loose)
    labels = [_words(stack) for stack in sorted(stacks, key=lambda s: (s[0].y0 // 6, s[0].x0))]
    title = [] if caption else _title(chart.extent, sheet.runs)
    whole = around([chart.extent, *caption, *inside])
    return [Figure(_words(caption), labels, sheet.quarters, *whole, _words(title)), *grids]


def _tables(part: Sheet, *, unruled: bool) -> tuple[list[Grid], list[Run]]:
    """The true tables among a figure's words, and the words left over. A plot has a grid too."""
    runs = part.runs
    found = take_ruled_tables(part) + (take_aligned_tables(part) if unruled else [])
    grids = [grid for grid in found if _is_full(grid)]
    tabled = {id(t) for grid in grids for row in grid.rows for cell in row for t in cell.tokens}
    return grids, [run for run in runs if id(run.tokens[0]) not in tabled]


def _is_full(grid: Grid) -> bool:
    full = [row for row in grid.rows if len(filled(row)) > max(1, len(set(row)) / 2)]
    return len(full) >= max(2, 0.6 * len(grid.rows))


def _captions(runs: list[Run]) -> Iterator[list[Run]]:
    """Not "…as in ⏎ Figure 2", where a sentence happens to wrap."""
    named = (n for n, run in enumerate(runs) if _FIGURE.match(run.text))
    for number in named:
        line, before = whole_lines(runs[number : number + 6])[0], runs[max(0, number - 1)]
        wraps = _follows(before, line) and before.tokens[-1].style == line.tokens[0].style
        if CAPTION.match(line.text) and not (wraps and before.text[-1] not in ".:)"):
            yield _caption(line, runs)


def _caption(line: Run, runs: list[Run]) -> list[Run]:
    box = around([line])
    caption = [run for run in runs if box.holds(run)]
    for run in runs:
        wraps = 0 < len(caption) < 6 and caption[-1].is_prose and _follows(caption[-1], run)
        if wraps and abs(run.size - line.size) < 0.6:
            caption.append(run)
    return caption


def _title(chart: Box, runs: list[Run]) -> list[Run]:
    """The heading right above a chart. One with text under it may be another thing's."""
    above = [r for r in runs if r.y1 < chart.y0 + 2 and r.x0 < chart.x1 and chart.x0 < r.x1]
    title = max(_stacks(above), key=lambda stack: stack[-1].y1, default=[])
    tokens = [token for run in title for token in run.tokens]
    if not 0 < len(tokens) < 20 or chart.y0 - title[-1].y1 > 2 * _CAPTION_REACH:
        return []
    style = style_of(tokens)
    sizes = sorted(run.size for run in runs)
    stands_out = style.bold or style.underlined or style.size > sizes[len(sizes) // 2] + 1
    return title if stands_out and not title[0].is_marked and tokens[-1].text[-1] != "." else []


def _follows(above: Run, run: Run) -> bool:
    return 0 < run.y1 - above.y1 < 1.5 * run.size and run.x0 < above.x1 and above.x0 < run.x1


def _picture(caption: Box, sheet: Sheet) -> Box | None:
    shapes = [shape for shape in sheet.graphics if shape.area < 0.85 * sheet.box.area]
    shapes = sorted(shapes, key=lambda shape: -shape.area)[:_MOST_SHAPES]
    pictures = [
        box
        for box in map(around, clusters(shapes, _REACH))
        if box.y1 - box.y0 > 45 and box.x1 - box.x0 > 80 and box.near(caption, _CAPTION_REACH)
    ]
    picture = max(pictures, key=lambda box: box.area, default=None)
    if picture is None:
        return None
    inside = [run for run in sheet.runs if picture.holds(run)]
    # Rules above and below the body text can draw it into the cluster.
    return picture if sum(run.is_prose for run in inside) <= max(12, len(inside) / 2) else None


def _stacks(runs: list[Run]) -> list[list[Run]]:
    """Lines that sit right under each other."""
    stacks: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.y0):
        if stack := next((stack for stack in stacks if _follows(stack[-1], run)), None):
            stack.append(run)
        else:
            stacks.append([run])
    return stacks


def _words(lines: list[Run]) -> list[Token]:
    for line in lines:
        line.tokens[-1].ends_line = True
    return [token for line in lines for token in line.tokens]
