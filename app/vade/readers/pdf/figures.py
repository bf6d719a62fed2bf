"""Finds figures and flowcharts by their captions, with the words inside them."""

import re

from vade.readers.pdf.flow import CAPTION, Figure, whole_lines
from vade.readers.pdf.ruled import clusters
from vade.readers.pdf.sheet import Box, Run, Sheet, Token, around

_FIGURE = re.compile(r"fig|chart|algorithm|flow", re.IGNORECASE)
_REACH = 22
_MOST_SHAPES = 400


def take_figures(sheet: Sheet) -> list[Figure]:
    """Removes their captions and words from the sheet."""
    figures = []
    for line in whole_lines(sheet.runs):
        if not (_FIGURE.match(line.text) and CAPTION.match(line.text)):
            continue
        caption = _caption(line, sheet.runs)
        if caption and (picture := _picture(around(caption), sheet)):
            inside = [run for run in sheet.runs if picture.holds(run) and run not in caption]
            sheet.runs = [run for run in sheet.runs if run not in inside and run not in caption]
            labels = _labels(inside)
            whole = around([picture, *caption, *inside])
            figures.append(Figure(_words(caption), labels, sheet.quarters, *whole))
    return figures


def _caption(line: Run, runs: list[Run]) -> list[Run]:
    caption = [run for run in runs if around([line]).holds(run)]
    for run in runs:
        wraps = 0 < len(caption) < 6 and caption[-1].is_prose and _follows(caption[-1], run)
        if wraps and abs(run.size - line.size) < 0.6:
            caption.append(run)
    return caption


def _follows(above: Run, run: Run) -> bool:
    return 0 < run.y1 - above.y1 < 1.5 * run.size and run.x0 < above.x1 and above.x0 < run.x1


def _picture(caption: Box, sheet: Sheet) -> Box | None:
    shapes = [shape for shape in sheet.graphics if shape.area < 0.85 * sheet.box.area]
    shapes = sorted(shapes, key=lambda shape: -shape.area)[:_MOST_SHAPES]
    pictures = [
        box
        for box in map(around, clusters(shapes, _REACH))
        if box.y1 - box.y0 > 45 and box.x1 - box.x0 > 80 and box.near(caption, 45)
    ]
    picture = max(pictures, key=lambda box: box.area, default=None)
    if picture is None:
        return None
    inside = [run for run in sheet.runs if picture.holds(run)]
    # Rules above and below the body text can draw it into the cluster.
    return picture if sum(run.is_prose for run in inside) <= max(12, len(inside) / 2) else None


def _labels(runs: list[Run]) -> list[list[Token]]:
    """The text of each box: lines that sit right under each other."""
    stacks: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.y0):
        if stack := next((stack for stack in stacks if _follows(stack[-1], run)), None):
            stack.append(run)
        else:
            stacks.append([run])
    return [_words(stack) for stack in stacks]


def _words(lines: list[Run]) -> list[Token]:
    for line in lines:
        line.tokens[-1].ends_line = True
    return [token for line in lines for token in line.tokens]
