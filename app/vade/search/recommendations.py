"""The statements that a document itself gives as its recommendations, each of them whole."""

from collections.abc import Iterator, Sequence

from vade.clinical.context import Context
from vade.clinical.lists import pattern, wording
from vade.clinical.reading import read
from vade.document import Block, Kind, Role
from vade.search.stretch import MOST_BLOCKS

_ENOUGH = 3
"""With so many formal ones, "is recommended" elsewhere is only their discussion."""
_LONG_LINE = 12  # words
_SHORT = 80
"""Characters. "Not recommended." under another heading is another recommendation."""


def recommendations(blocks: Sequence[Block], language: str) -> list[range]:
    """The numbers of each one's blocks. One that a summary repeats is given once."""
    prose = [number for number, block in enumerate(blocks) if _is_own_prose(block)]
    formal = [number for number in prose if _is_formal(blocks[number], language)]
    if len(formal) < _ENOUGH:
        formal = [
            n for n in prose if _is_formal(blocks[n], language) or _is_informal(blocks[n], language)
        ]
    found: dict[tuple[str, ...], range] = {}
    for extent in _extents(blocks, formal):
        if not _stands_alone(blocks[extent.start : extent.stop], language):
            continue
        said = " ".join(blocks[number].text for number in extent)
        above = blocks[extent.start].path if len(said) < _SHORT else ()
        found.setdefault((*above, said), extent)
    return list(found.values())


def _is_own_prose(block: Block) -> bool:
    own = block.role in (Role.TEXT, Role.GUIDANCE) and not block.apparatus
    return own and block.kind in (Kind.PARAGRAPH, Kind.ITEM)


def _is_formal(block: Block, language: str) -> bool:
    graded = pattern("grades", language).match("".join(block.path[-1:]).lstrip("("))
    return bool(
        graded or wording("recommendations", "authors", language=language).search(block.text)
    )


def _is_informal(block: Block, language: str) -> bool:
    above = "".join(block.path[-1:])
    headed = wording("recommendations", "headings", language=language).search(above)
    headed = (
        None if wording("recommendations", "about", language=language).search(above) else headed
    )
    return bool(
        headed or wording("recommendations", "impersonal", language=language).search(block.text)
    )


def _extents(blocks: Sequence[Block], starts: Sequence[int]) -> Iterator[range]:
    """Each with its list, and with its neighbours under the same heading, which may qualify it."""
    stop, chosen = 0, set(starts)
    for start in starts:
        if start >= stop:
            stop, lead = start + 1, blocks[start]
            while stop < min(len(blocks), start + MOST_BLOCKS):
                if stop in chosen and blocks[stop].path == blocks[start].path:
                    lead = blocks[stop]
                elif not _belongs(blocks[stop], lead):
                    break
                stop += 1
            yield range(start, stop)


def _stands_alone(blocks: Sequence[Block], language: str) -> bool:
    """A formulary grades whole regimens, of which "500 mg 6 hourly" is a line without its drug."""
    first, last = blocks[0].text, blocks[-1].text
    if last.endswith(":") or " " not in first:
        return False
    if any(
        one.start == 0
        for one in read(first[:40], Context(language=language)).quantities
        if one.unit
    ):
        return False
    is_sentence = first.rstrip(")]").endswith((".", ":")) or len(first.split()) >= _LONG_LINE
    return is_sentence or _is_informal(blocks[0], language)


def _belongs(block: Block, lead: Block) -> bool:
    listed = lead.kind is Kind.PARAGRAPH and lead.text.endswith(":")
    return block.kind is Kind.ITEM and (listed or len(block.path) > len(lead.path))
