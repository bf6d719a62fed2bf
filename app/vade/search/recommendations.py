"""The statements that a document itself gives as its recommendations, each of them whole."""

from collections.abc import Iterator, Sequence

from vade.clinical.lists import pattern, wording
from vade.document import Block, Kind, Role

_ENOUGH = 3
"""With so many formal ones, "is recommended" elsewhere is only their discussion."""
_SHORT = 80
"""Characters. "Not recommended." under another heading is another recommendation."""


def recommendations(blocks: Sequence[Block]) -> list[range]:
    """The numbers of each one's blocks. One that a summary repeats is given once."""
    prose = [number for number, block in enumerate(blocks) if _is_own_prose(block)]
    formal = [number for number in prose if _is_formal(blocks[number])]
    if len(formal) < _ENOUGH:
        formal = [n for n in prose if _is_formal(blocks[n]) or _is_informal(blocks[n])]
    found: dict[tuple[str, ...], range] = {}
    for extent in _with_their_lists(blocks, formal):
        said = " ".join(blocks[number].text for number in extent)
        above = blocks[extent.start].path if len(said) < _SHORT else ()
        found.setdefault((*above, said), extent)
    return list(found.values())


def _is_own_prose(block: Block) -> bool:
    own = block.role in (Role.TEXT, Role.GUIDANCE) and not block.apparatus
    return own and block.kind in (Kind.PARAGRAPH, Kind.ITEM)


def _is_formal(block: Block) -> bool:
    graded = pattern("grades").match("".join(block.path[-1:]).lstrip("("))
    return bool(graded or wording("recommendations", "authors").search(block.text))


def _is_informal(block: Block) -> bool:
    above = "".join(block.path[-1:])
    headed = wording("recommendations", "headings").search(above)
    headed = None if wording("recommendations", "about").search(above) else headed
    return bool(headed or wording("recommendations", "impersonal").search(block.text))


def _with_their_lists(blocks: Sequence[Block], starts: Sequence[int]) -> Iterator[range]:
    stop = 0
    for start in starts:
        if start >= stop:
            stop = start + 1
            while stop < len(blocks) and _belongs(blocks[stop], blocks[start]):
                stop += 1
            # "The following are recommended:" says nothing without its table.
            if stop > start + 1 or not blocks[start].text.endswith(":"):
                yield range(start, stop)


def _belongs(block: Block, lead: Block) -> bool:
    listed = lead.kind is Kind.PARAGRAPH and lead.text.endswith(":")
    return block.kind is Kind.ITEM and (listed or len(block.path) > len(lead.path))
