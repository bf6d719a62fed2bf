"""Makes a passage a quote: its source, its heads and the rectangles of its words."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, takewhile

from vade.document import CELL, MAX_CONTEXT, MAX_QUOTE, Block, Kind, Location, Passage, Word
from vade.library.library import Library
from vade.library.records import Entry
from vade.readers.passages import ITEMS, STEP, context_of, pieces
from vade.search.quote import Highlight, Quote

_LONGEST_LIST = 40


def quote(library: Library, entry: Entry, passage: Passage) -> Quote | None:
    """None if the document was removed or read again since the passage was found."""
    first = passage.locations[0].block
    blocks = library.blocks(entry.id, first, passage.locations[-1].block + 1)
    placed = [
        (blocks[at.block - first], at) for at in passage.locations if at.block - first < len(blocks)
    ]
    if ITEMS.join(block.text[at.start : at.end] for block, at in placed) != passage.text:
        return None
    words = words_at(placed)
    block = blocks[0]
    page = words[0].page if words else None
    highlights = highlights_of(words)
    ocr = any(block.ocr for block in blocks)
    whole_row = passage.text == block.text
    path, heads = block.path, block.heads
    if block.kind is Kind.ROW and not whole_row:
        column = block.text.count(CELL, 0, passage.locations[0].start)
        stub = block.text.partition(CELL)[0] if column else ""
        path, heads = (*path, *filter(None, [stub])), heads[column : column + 1]
    elif (own := context_of(path, heads)) != passage.context and passage.context.startswith(own):
        path = (*path, passage.context.removeprefix(own).removeprefix(STEP))
    return Quote(
        passage.text,
        titled(passage.context, entry.provenance.title),
        entry.file,
        entry.sha256,
        entry.record,
        entry.provenance,
        passage.kind,
        passage.locations,
        page,
        entry.page_labels[page - 1] if page and entry.page_labels else "",
        path,
        heads,
        tuple(dict.fromkeys(note for block in blocks for note in block.notes)),
        highlights,
        ocr,
        _picture(block, highlights) if block.picture or ocr else None,
        superseded=entry.superseded_by is not None,
        reader=entry.reader,
    )


def words_at(placed: Iterable[tuple[Block, Location]]) -> list[Word]:
    return [w for block, at in placed for w in block.words if at.start < w.end and w.start < at.end]


def titled(context: str, title: str) -> str:
    """A label or a one-disease guideline names its subject only in its title."""
    room = MAX_CONTEXT - len(context) - len(STEP)
    if len(title) > room:
        title = title[: max(0, room - 1)].rpartition(" ")[0]
        title += "…" * bool(title)
    return STEP.join(filter(None, [title, context]))


def highlights_of(words: Iterable[Word]) -> tuple[Highlight, ...]:
    """One rectangle for each stretch of words on a line, however the line is turned."""
    marks: list[Highlight] = []
    for _, _, page, x0, y0, x1, y1 in words:
        if marks and marks[-1].page == page:
            a0, b0, a1, b1 = marks[-1].rect
            level = abs(b0 - y0) + abs(b1 - y1) < 0.5 * (y1 - y0) and _gap(a0, a1, x0, x1) < y1 - y0
            upright = abs(a0 - x0) + abs(a1 - x1) < 0.5 and _gap(b0, b1, y0, y1) < x1 - x0 < 30
            if level or upright:
                marks[-1] = Highlight(page, (min(a0, x0), min(b0, y0), max(a1, x1), max(b1, y1)))
                continue
        marks.append(Highlight(page, (x0, y0, x1, y1)))
    return tuple(marks)


def _gap(a0: float, a1: float, b0: float, b1: float) -> float:
    return max(a0, b0) - min(a1, b1)


def _picture(block: Block, highlights: tuple[Highlight, ...]) -> Highlight | None:
    if not highlights:
        return None
    page = highlights[0].page
    x0, y0, x1, y1 = zip(*(mark.rect for mark in highlights if mark.page == page), strict=True)
    return Highlight(page, block.picture or (min(x0) - 6, min(y0) - 6, max(x1) + 6, max(y1) + 6))


def whole_list(library: Library, entry: Entry, passage: Passage) -> list[Passage]:
    """The list that a passage belongs to or leads into, in as few passages as hold it."""
    at = passage.locations[0].block
    at += passage.kind is not Kind.ITEM and passage.text.endswith(":")
    parts: list[Passage] = []
    for item in siblings(library, entry, at):
        if item.kind is not Kind.ITEM:
            return []
        if parts and len(joined := parts[-1].text + ITEMS + item.text) <= MAX_QUOTE:
            places = parts[-1].locations + item.locations
            parts[-1] = replace(parts[-1], text=joined, locations=places)
        else:
            parts.append(item)
    return parts


def siblings(library: Library, entry: Entry, at: int) -> list[Passage]:
    """The passages of the list or table that block number `at` is part of, in order."""
    start = max(0, at - _LONGEST_LIST)
    blocks = dict(enumerate(library.blocks(entry.id, start, at + _LONGEST_LIST), start))
    member = blocks.get(at)

    def belongs(number: int) -> bool:
        block = blocks.get(number)
        if (
            block is None
            or member is None
            or (block.kind, block.heads) != (member.kind, member.heads)
        ):
            return False
        return block.path[: len(member.path)] == member.path

    while belongs(at - 1):
        at -= 1
    return [
        passage
        for number in takewhile(belongs, count(at))
        for passage in pieces(number, blocks[number], entry.provenance.language)
    ]
