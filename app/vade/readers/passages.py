"""Cuts a document's blocks into the passages that are indexed and quoted."""

from collections.abc import Iterator, Sequence

from vade.document import CELL, MAX_CONTEXT, MAX_QUOTE, Block, Kind, Location, Passage


def cut(blocks: Sequence[Block]) -> Iterator[Passage]:
    for number, block in enumerate(blocks):
        if block.kind is Kind.HEADING:
            continue
        context = " > ".join([*block.path, CELL.join(block.heads)]).strip(" >")[-MAX_CONTEXT:]
        for start in range(0, len(block.text), MAX_QUOTE):
            text = block.text[start : start + MAX_QUOTE]
            location = Location(number, start, start + len(text))
            yield Passage(text, context, block.kind, (location,), block.page, block.apparatus)
