"""Puts a table that was printed in a later section back under the section that it belongs to."""

import re
from dataclasses import replace
from itertools import takewhile

from vade.clinical.terms import terms
from vade.document import Block, Kind
from vade.readers.language import language

_TABLE = r"(?:table(?:au)?|tabe?la|[cq]uadro)"
_LABEL = re.compile(rf"{_TABLE} (\d+(?:[.\-–]\d+)*[a-z]?)", re.IGNORECASE)
_MOST_BLOCKS = 100  # between a citation and its table


def refile_floats(blocks: list[Block]) -> list[Block]:
    headings = {block.text for block in blocks if block.kind is Kind.HEADING}
    for start, caption in enumerate(blocks):
        if caption.kind is Kind.CAPTION and (home := _home(blocks, start, headings)):
            depth = len(caption.path)
            for number in _extent(blocks, start):
                block = blocks[number]
                if block.path[:depth] == caption.path:
                    blocks[number] = replace(block, path=(*home, *block.path[depth:]))
    return blocks


def _home(blocks: list[Block], start: int, headings: set[str]) -> tuple[str, ...] | None:
    """The section that cites the table on its page or the one before, if its own does not.

    The caption must also echo that section's heading, and not its own section's: "for children
    see Table 2" does not make the table the adults'.
    """
    caption = blocks[start]
    label = _LABEL.match(caption.text)
    if not (label and caption.path and caption.page):
        return None
    citation = re.compile(rf"\b{_TABLE}[sx]? {re.escape(label[1])}(?![.\-–]?\d|\w)", re.IGNORECASE)
    sections = [
        (number, tuple(takewhile(headings.__contains__, block.path)))
        for number in range(max(0, start - _MOST_BLOCKS), min(len(blocks), start + _MOST_BLOCKS))
        if (block := blocks[number]).kind in (Kind.PARAGRAPH, Kind.ITEM)
        if abs((block.page or 0) - caption.page) <= 1 and citation.search(block.text)
    ]
    if any(section[: len(caption.path)] == caption.path for _, section in sections):
        return None
    home = next((section for number, section in reversed(sections) if number < start), ())
    own = {term for step in caption.path if step not in home for term in terms(step, language())}
    cited = {term for step in home if step not in caption.path for term in terms(step, language())}
    named = set(terms(caption.text[label.end() :], language()))
    return home if named & (cited - own) and not named & (own - cited) else None


def _extent(blocks: list[Block], start: int) -> range:
    """The caption, the rows under it and the small print down to their last footnote."""
    caption = blocks[start]
    stop = start + 1
    while stop < len(blocks) and caption.text in blocks[stop].path:
        stop += 1
    notes = {note for block in blocks[start:stop] for note in block.notes}
    below = takewhile(
        lambda n: blocks[n].page == blocks[stop - 1].page and blocks[n].kind is not Kind.HEADING,
        range(stop, len(blocks)),
    )
    return range(start, max((n + 1 for n in below if blocks[n].text in notes), default=stop))
