"""Drops running heads, page numbers and line numbers, keeping each page's printed label."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from vade.readers.language import wording
from vade.readers.pdf.sheet import Run, Sheet, stack_lines
from vade.readers.tree.part import Entry

_MARGIN = 0.13
_NUMBER_MARGIN = 0.2
_NUMBER = re.compile(
    r"(?:page |p[áa]g(?:ina|\.) |p\. ?|- ?)?(\d{1,4}|[ivx]{1,6})(?: ?-| (?:of|/|sur|de) \d+)?",
    re.IGNORECASE,
)


class Furniture(NamedTuple):
    labels: dict[int, str]
    """The number printed on each page that has one."""
    heads: list[Entry]
    """The running heads and feet, page by page."""


def strip_furniture(sheets: list[Sheet]) -> Furniture:
    """Removes it from the sheets."""
    edges = [(sheet, run) for sheet in sheets for run in _at_edges(sheet, _MARGIN, 3)]
    far = [(sheet, run) for sheet in sheets for run in _at_edges(sheet, _NUMBER_MARGIN, 1)]
    labels = _labels(edges + far)
    pages: dict[tuple[str, int], set[int]] = defaultdict(set)
    for sheet, run in edges:
        pages[_key(run)].add(sheet.page)
    enough = 2 if len(sheets) <= 4 else 3
    dropped = _counting_pages(edges + far) if len(sheets) > 4 else set()
    heads = []
    usual = median([run.size for sheet in sheets for run in sheet.runs] or [0])
    for sheet, run in edges:
        text, height = _key(run)
        seen = set().union(*(pages.get((text, height + off), ()) for off in (-1, 0, 1)))
        # A heading that often happens to open a page does so on scattered pages.
        close = sum(page + 1 in seen or page + 2 in seen for page in seen)
        number = _NUMBER.fullmatch(run.text)
        # A letter may name its patient and their allergies nowhere else.
        if sheet.page == min(seen) and _is_banner(run.text):
            continue
        if number and number[1] == labels.get(sheet.page):
            dropped.add(id(run))
        elif not number and close >= max(enough - 1, len(seen) / 2) and _apart(run, sheet):
            heads.append(Entry(run.text, 1, sheet.page))
            # A title in large type that is repeated on the next pages is still its first page's.
            opens = (
                seen.isdisjoint((sheet.page - 1, sheet.page - 2)) and len(seen) < len(sheets) / 2
            )
            if not (opens and run.size > 1.15 * usual):
                dropped.add(id(run))
    for sheet in sheets:
        sheet.runs = [run for run in sheet.runs if id(run) not in dropped]
        _drop_line_numbers(sheet)
    return Furniture(labels, heads)


def _is_banner(text: str) -> bool:
    labels = wording("layout", "banners").finditer(text)
    return "NKDA" in text.upper() or any(text[one.end() :].lstrip()[:1] == ":" for one in labels)


def _at_edges(sheet: Sheet, share: float, most: int) -> list[Run]:
    margin = share * (sheet.box.y1 - sheet.box.y0)
    lines = stack_lines(sheet.runs)
    top = [run for line in lines[:most] for run in line if run.y1 < sheet.box.y0 + margin]
    return top + [run for line in lines[-most:] for run in line if run.y0 > sheet.box.y1 - margin]


def _apart(run: Run, sheet: Sheet) -> bool:
    """A table's heads repeat at the top of each page too, but between its upright rules."""
    if run.y0 > (sheet.box.y0 + sheet.box.y1) / 2:
        return True
    walls = [r for r in sheet.rules if r.y0 <= run.y0 + 2 and r.y1 >= run.y1 - 2]
    return not (any(r.x1 <= run.x0 for r in walls) and any(r.x0 >= run.x1 for r in walls))


def _key(run: Run) -> tuple[str, int]:
    """Its text apart from a page number at either end, and its height on the page."""
    text = re.sub(r"^\d+ (?!mg|ml)|(?<=\s)\d+(?: (?:of|sur|de) \d+)?$", "", run.text.casefold())
    return text.strip(), round(run.y0 / 3)


def _counting_pages(edges: list[tuple[Sheet, Run]]) -> set[int]:
    """The runs that differ from page to page only by a number that keeps step: "S42"."""
    runs: dict[object, dict[int, int]] = defaultdict(dict)
    for sheet, run in edges:
        for found in re.finditer(r"\d{1,4}", run.text if len(run.text) < 120 else ""):
            rest = run.text[: found.start()], run.text[found.end() :]
            runs[rest, int(found[0]) - sheet.page, round(run.y0 / 10)][id(run)] = sheet.page
    pages = len({sheet.page for sheet, _ in edges})
    return {
        run for alike in runs.values() if len({*alike.values()}) > 2 + pages / 5 for run in alike
    }


def _labels(edges: list[tuple[Sheet, Run]]) -> dict[int, str]:
    """A number is a page's label if it keeps step with a nearby page's."""
    found: dict[int, list[str]] = defaultdict(list)
    for sheet, run in edges:
        if number := _NUMBER.fullmatch(run.text):
            found[sheet.page].append(number[1])
    steps = {(page, int(n) - page) for page, ns in found.items() for n in ns if n.isdigit()}
    return {
        page: number
        for page, numbers in found.items()
        for number in numbers
        if not number.isdigit()
        or any((page + off, int(number) - page) in steps for off in (-2, -1, 1, 2))
    }


def _drop_line_numbers(sheet: Sheet) -> None:
    """A manuscript's lines are counted down its margin, left of everything else."""
    firsts = [line[0] for line in stack_lines(sheet.runs)]
    counted = [run for run in firsts if run.tokens[0].text.isdecimal()]
    if len(counted) < max(8, 0.7 * len(firsts)):
        return
    numbers = [int(run.tokens[0].text) for run in counted]
    if Counter(b - a for a, b in pairwise(numbers))[1] < 0.85 * len(numbers):
        return
    numerals = {id(run.tokens[0]) for run in counted}
    rest = ([token for token in run.tokens if id(token) not in numerals] for run in sheet.runs)
    runs = [Run(tokens) for tokens in rest if tokens]
    # A table of doses by age in years also counts up; it has no sentences beside the numbers.
    if sum(run.is_prose for run in runs) >= 0.4 * len(runs):
        sheet.runs = runs
