"""Finds a sheet's columns, and so the order in which it is read."""

from collections import Counter
from itertools import groupby
from typing import TypeVar

from vade.readers.pdf.sheet import Boxed, Run, around

Part = TypeVar("Part", bound=Boxed)
"""A line, a table or a figure."""


def columns(parts: list[Part]) -> list[list[Part]]:
    """The parts in reading order, grouped by the stretch of column that they stand in."""
    parts = sorted(parts, key=lambda part: part.y0)
    starts = Counter(round(part.x0) for part in parts)
    starts.update(round(part.x0) for part in parts if not isinstance(part, Run))
    left = min(starts, default=0)
    gutters = [x - 2 for x in starts if starts[x] + starts[x + 1] >= 2 and x > left + 70]
    best = max(gutters, key=lambda x: (_side_by_side(parts, x), -x), default=None)
    if best is None or _side_by_side(parts, best) < 28:
        return [parts] if parts else []
    found: list[list[Part]] = []
    across: list[Part] = []
    for crosses, group in groupby(parts, key=lambda part: _crosses(part, best)):
        band = list(group)
        if crosses or _side_by_side(band, best) < 18:
            across += band
            continue
        below = _below_columns(band, best)
        band = band[: len(band) - len(below)]
        found += columns(across) if len(across) < len(parts) else [across]
        found += columns([part for part in band if part.x0 < best - 4])
        found += columns([part for part in band if part.x0 >= best - 4])
        across = below
    return found + columns(across) if found else [parts]


def _crosses(part: Part, x: float) -> bool:
    return part.x0 < x - 4 and x + 8 < part.x1


def _side_by_side(parts: list[Part], x: float) -> float:
    """The height of text that stands to both sides of a gutter at `x`."""
    total = 0.0
    for crosses, group in groupby(parts, key=lambda part: _crosses(part, x)):
        band = [] if crosses else [p for p in group if p.x1 - p.x0 > 25]
        sides = [part for part in band if part.x0 < x], [part for part in band if part.x0 >= x]
        if all(sides):
            a, b = around(sides[0]), around(sides[1])
            heights = (sum(part.y1 - part.y0 for part in side) for side in sides)
            total += max(0, min(*heights, min(a.y1, b.y1) - max(a.y0, b.y0)))
    return total


def _below_columns(band: list[Part], x: float) -> list[Part]:
    """A short caption or heading under both columns belongs to what comes after them."""
    for count in (1, 2, 3):
        above, below = band[:-count], band[-count:]
        if any(part.x0 >= x for part in below) or not any(part.x0 >= x for part in above):
            break
        first = below[0]
        if isinstance(first, Run) and first.y0 - around(above).y1 > 1.2 * first.size:
            return below
    return []
