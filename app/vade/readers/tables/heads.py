"""Tells a table's header rows from its data, at its top and further down."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from vade.clinical.lists import alternatives, lines, table
from vade.clinical.population.labels import LABEL
from vade.readers.language import language, reading, wording
from vade.readers.tables.grid import Cell, Grid, distinct

VALUE = re.compile(r"[<>≤≥ ]*\d(?!st|nd|rd|ère|ème|e?r[ae]?\b|[ªºᵉ])")
_UNIT = re.compile(
    r"[(\[]?(?<!\w)(?:(?:[kmµμun]|mc)?(?:g|l|mol)|(?:micro|mill?i|nano)?gram(?:me|[ao])?s?|%|iu|units?"
    r"|years?|months?|days?|ui|unités?|unidades|ans|a[nñ]os|mois|meses|jours?|d[ií]as?)(?:/\w+)*(?!\w)[)\]]?",
    re.IGNORECASE,
)


@cache
def _range(language: str) -> re.Pattern[str]:
    said = {key: alternatives(words) for key, words in table("layout", language)["ranges"].items()}
    return re.compile(
        rf"[<>≤≥]=?\s*\d|\d[^\d]{{0,12}}(?:[-–—]|\b(?:{said['between']})\b)\s*[<≤]?\s*\d"
        rf"|\d[^\d]{{0,10}}\+|\b(?:{said['before']})\s+\d|\d.{{0,12}}\b(?:{said['after']})",
        re.IGNORECASE,
    )


@cache
def _opening(name: str, language: str) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{alternatives(lines(name, language))})s?\b", re.IGNORECASE)


def opens_as(text: str, name: str = "column_heads", code: str = "") -> bool:
    """Whether it opens with a word of this list. Outside a reader, give its language's `code`."""
    return _opening(name, code or language()).match(text) is not None


def dose_unit(text: str) -> str:
    """The unit of the dose that a cell opens with, if it does."""
    first = reading(text[:40]).quantities[:1] if VALUE.match(text) else ()
    return first[0].unit if first and first[0].is_dose else ""


def is_band(text: str) -> bool:
    return bool(VALUE.match(text) and _range(language()).search(text))


def is_bands(row: Sequence[Cell]) -> bool:
    values = [cell.text for cell in dict.fromkeys(row) if cell is not row[0]]
    ranges = sum(bool(_range(language()).search(value)) and len(value) < 60 for value in values)
    numbers = sum(any(map(str.isdigit, value)) for value in values)
    return (
        opens_as(row[0].text, "band_labels")
        and not _range(language()).search(row[0].text)
        and ranges >= 2
        and numbers >= len(values) - 1
    )


def is_header(row: Sequence[Cell]) -> bool:
    """Whether a row is a header by its own look, wherever it stands."""
    cells = distinct(row)
    if len(cells) < 2 or any(VALUE.match(cell.text) for cell in cells):
        return len(cells) > 2 and is_bands(cells)
    named = sum(opens_as(cell.text) for cell in cells)
    return named >= max(2, len(cells) / 2) or all(cell.bold for cell in cells)


def count_header_rows(filled: Grid, *, certain: bool = False) -> int:
    """`certain`: the first row is known to be one."""
    if not certain and not _starts_with_header(filled):
        return 0
    count = 1
    while count < min(4, len(filled) - 1) and _subdivides(filled[count - 1], filled[count]):
        count += 1
    return count


def _starts_with_header(filled: Grid) -> bool:
    """Taking data for heads would mislabel every row, so an unmarked header needs a sign."""
    first = [cell for cell in filled[0] if cell.text]
    named = sum(opens_as(cell.text) for cell in first)
    wordy = not any(VALUE.match(cell.text) for cell in first)
    short = all(len(cell.text) <= 80 for cell in first)
    over_numbers = any(
        not re.search(r"\d", column[0].text)
        and sum(bool(re.search(r"\d", cell.text)) for cell in column[1:]) > 0.6 * (len(column) - 1)
        for column in zip(*filled[:50], strict=True)
    )
    bold = all(cell.bold for cell in first) and not all(cell.bold for cell in filled[-1])
    plain = not any(re.search(r"\d", cell.text) for cell in first)
    wide = len(filled[0]) > 2 or all(VALUE.match(row[0].text) for row in filled[1:3])
    return bool(
        bold
        or not filled[0][0].text
        or (wordy and named >= min(2, len(first)))
        or (wide and short and named and opens_as(first[0].text))
        or (len(filled[0]) > 2 and short and wordy and (plain or over_numbers))
        or (plain and over_numbers and not opens_as(filled[-1][0].text))
    )


def _subdivides(upper: Sequence[Cell], lower: Sequence[Cell]) -> bool:
    split = any(
        upper[at] is upper[at + 1] and upper[at].text and lower[at] is not lower[at + 1]
        for at in range(len(upper) - 1)
    )
    stub = lower[0] is upper[0] or not lower[0].text or not upper[0].text
    units = [cell.text for cell in lower if cell.text]
    if units and not lower[0].text and all(map(_UNIT.fullmatch, units)):
        return True
    return split and (stub or not any(re.search(r"\d", cell.text) for cell in lower))


def is_data(first: Sequence[Cell], second: Sequence[Cell]) -> bool:
    """Whether a first row gives a dose as the next does, however it is marked or set."""
    return (
        bool(first[0].text)
        and not opens_as(first[0].text)
        and any(
            dose_unit(upper.text) == dose_unit(lower.text) != ""
            for upper, lower in zip(first[1:], second[1:], strict=True)
        )
    )


def restated(header: Grid, rows: Grid) -> tuple[Grid, int]:
    """The header as the first of these rows give it anew, and how many of them do."""
    row = rows[0]
    if row[0].text and row[0].text != header[0][0].text and any(VALUE.match(c.text) for c in row):
        return header, 0
    for level, old in enumerate(header):
        if _restates(old, row, level):
            count = count_header_rows(rows, certain=True)
            same = count == 1 and [c.text for c in old] == [c.text for c in row]
            return header if same else [*header[:level], *rows[:count]], count
    changed = [(old, new) for old, new in zip(header[-1], row, strict=True) if new.text]
    if not row[0].text and all(
        _UNIT.fullmatch(new.text) and not _UNIT.fullmatch(old.text) and _UNIT.search(old.text)
        for old, new in changed
    ):
        return [*header[:-1], list(map(_in_unit, header[-1], row))], 1
    return header, 0


def _in_unit(head: Cell, unit: Cell) -> Cell:
    return (
        replace(head, text=f"{_stem(head.text)} ({unit.text.strip('()[]')})") if unit.text else head
    )


@lru_cache(maxsize=1024)
def _stem(head: str) -> str:
    return " ".join(_UNIT.sub("", head).split()).strip(" ,")


def _restates(old: Sequence[Cell], row: Sequence[Cell], level: int) -> bool:
    """A false header would mislabel every row below, so it must echo the one in force."""
    pairs = [(a, b) for a, b in zip(old, row, strict=True) if b.text and a is not b]
    if not pairs or any(len(new.text) > 80 for _, new in pairs):
        return False
    first = row[0].text
    again = first == old[0].text and len(pairs) > 1 and pairs[0][1] is row[0]
    if again and (opens_as(first, "name_heads") or opens_as(first, "band_labels")):
        return not any(dose_unit(cell.text) for cell in row)
    if any(VALUE.match(new.text) for _, new in pairs):
        return False
    if level and all(_UNIT.fullmatch(a.text) and _UNIT.fullmatch(b.text) for a, b in pairs):
        return True
    echoes = [(a, b) for a, b in pairs if _stem(a.text).lower() == _stem(b.text).lower() != ""]
    if any(_UNIT.search(a.text) and _UNIT.search(b.text) for a, b in echoes):
        return True
    if not (echoes or row[0].bold):
        return False
    others = [new.text for a, new in pairs if (a, new) not in echoes]
    named = [text for text in others if len(text.split()) <= 4 and _is_head(text)]
    if all(new.bold for _, new in pairs):
        return len(pairs) > 1 and len(echoes) + len(named) > len(pairs) / 2
    return len(pairs) > 1 and bool(echoes) and named == others


def _is_head(text: str) -> bool:
    return opens_as(text) or wording(*LABEL).match(text) is not None
