"""Gives a column head back the space that its typesetter lost. No word or number is changed."""

import re

from vade.clinical.lists import lines
from vade.readers.language import language
from vade.readers.pdf.insets.grid import Row

_FUSED = re.compile(r"([A-Z][a-z]{3,})([A-Z][a-z]{2,})")


def part_fused_heads(heads: list[Row]) -> None:
    """Parts "UsualDose". Brands look the same, so the second word must be one that heads use."""
    for token in (token for row in heads for cell in row for token in cell.tokens):
        fused = _FUSED.fullmatch(token.text)
        if fused and fused[2].lower() in lines("column_heads", language()):
            token.text = f"{fused[1]} {fused[2]}"
