"""Makes an extent a section: its lines, its text and what they all stand under."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from vade.document import CELL, Block, Kind, Location
from vade.library.records import Entry
from vade.readers.passages import context_of
from vade.search.extent import Extent, shared
from vade.search.quote import Highlight, Quote
from vade.search.quoting import highlights_of, titled, words_at
from vade.search.section import Line, Section

_Placed = list[tuple[Block, Location]]


def section(entry: Entry, blocks: Mapping[int, Block], extent: Extent, key: Quote) -> Section:
    placed = [(blocks[at.block], at) for at in extent.places]
    keyed = {at.block for at in key.locations}
    (first, start), *others = placed
    path = shared((*first.path, first.text), *(block.path for block, _ in others))
    if (
        others
        and path[len(first.path) :]
        and first.kind is Kind.HEADING
        and start.block not in keyed
    ):
        placed = others
    else:
        path = path[: len(first.path)]
    # A picture beside printed text is shown as a picture, and not by what OCR made of it.
    printed = [(block, at) for block, at in placed if key.ocr or not block.ocr]
    highlights = highlights_of(dict.fromkeys(words_at(placed)))
    page = min((mark.page for mark in highlights), default=None)
    whole = replace(
        key,
        text="\n".join(_said(printed, keyed)),
        context=titled(context_of(path), entry.provenance.title),
        locations=tuple(at for _, at in placed),
        page=page,
        page_label=entry.page_labels[page - 1] if page and entry.page_labels else "",
        path=path,
        heads=(),
        notes=tuple(dict.fromkeys(note for block, _ in placed for note in block.notes)),
        highlights=highlights,
        ocr=any(block.ocr for block, _ in printed),
    )
    return Section(
        **vars(whole),
        lines=tuple(_line(block, at, len(path)) for block, at in placed),
        begins_earlier=extent.begins_earlier,
        goes_on=extent.goes_on,
    )


def _line(block: Block, at: Location, depth: int = 0) -> Line:
    text, heads = block.text[at.start : at.end], block.heads
    if text != block.text:
        heads = heads[block.text.count(CELL, 0, at.start) :][:1]
    picture = Highlight(block.page, block.picture) if block.page and block.picture else None
    return Line(block.kind, text, at, max(0, len(block.path) - depth), heads, picture)


def _said(placed: _Placed, keyed: set[int]) -> Iterator[str]:
    """As on the page, a cell that spans rows stands once. The key row has all its cells."""
    seen: set[tuple[float, ...]] = set()
    heads: tuple[str, ...] = ()
    for block, at in placed:
        line, cells, start = _line(block, at), [], at.start
        if any(line.heads) and line.heads != heads:
            yield CELL.join(line.heads)
        heads = line.heads
        for cell in line.text.split(CELL):
            place = Location(at.block, start, start + len(cell))
            boxes = {word[2:] for word in words_at([(block, place)])}
            cells.append("" if boxes and boxes <= seen and at.block not in keyed else cell)
            seen |= boxes
            start = place.end + len(CELL)
        yield CELL.join(cells)
