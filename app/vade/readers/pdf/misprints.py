"""Mends two slips of typesetting that change what a table seems to say."""

import re
from itertools import pairwise

from vade.clinical.lists import lines
from vade.readers.pdf.grid import Cell, Row
from vade.readers.pdf.sheet import Run

_FUSED = re.compile(r"([A-Z][a-z]{3,})([A-Z][a-z]{2,})")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


def part_fused_heads(heads: list[Row]) -> None:
    """Parts "UsualDose". Brands look the same, so the second word must be one that heads use."""
    for token in (token for row in heads for cell in row for token in cell.tokens):
        fused = _FUSED.fullmatch(token.text)
        if fused and fused[2].lower() in lines("column_heads"):
            token.text = f"{fused[1]} {fused[2]}"


def drop_echoes(body: list[Row]) -> None:
    """Reads "20 to 30 5 | 5" as "20 to 30 | 5", if each of three or more rows has that slip."""
    for left, right in pairwise(zip(*body, strict=True)):
        if len(set(left)) == len(body) > 2 and all(map(_echoes, left, right)):
            for cell in left:
                cell.lines[-1] = Run(cell.lines[-1].tokens[:-1])


def _echoes(cell: Cell, following: Cell) -> bool:
    last = [token.text for token in cell.lines[-1].tokens[-2:]] if cell.lines else []
    return len(last) == 2 and last[1] == following.text and all(map(_NUMBER.fullmatch, last))
