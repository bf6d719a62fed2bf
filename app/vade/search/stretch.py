"""What a reader has selected, from one word of a document to another, as a section to cite."""

from collections.abc import Callable, Sequence

from vade.document import CELL, Block, Kind, Location
from vade.errors import VadeError
from vade.library.records import Entry
from vade.readers.passages import context_of
from vade.search.extent import shared
from vade.search.quote import Highlight
from vade.search.quoting import highlights_of, titled, words_at
from vade.search.section import Line, Section
from vade.translation import numeral, tr

MOST_BLOCKS = 2_000


def stretch(
    entry: Entry, blocks: Callable[[int, int], Sequence[Block]], first: Location, last: Location
) -> Section:
    """Of whole words, so that "2.5 mg" is never cited as "5 mg"."""
    if last.block - first.block >= MOST_BLOCKS:
        raise VadeError(
            tr(
                "That is more than {most} paragraphs or rows. Take a smaller part at a time."
            ).format(most=numeral(MOST_BLOCKS))
        )
    placed = [
        (block, at)
        for number, block in enumerate(blocks(first.block, last.block + 1), first.block)
        if (at := _part(number, block, first, last)).start < at.end
    ]
    if not placed:
        raise VadeError(tr("Select some words first."))
    block, at = placed[0]
    path = shared(*(block.path for block, _ in placed)) if placed[1:] else block.path
    if block.kind is Kind.ROW and CELL in block.text[: at.start]:  # A cell needs its row's name.
        path += tuple(filter(None, block.text.split(CELL)[:1]))
    lines = tuple(_line(block, at, len(path)) for block, at in placed)
    highlights = highlights_of(dict.fromkeys(words_at(placed)))
    page = min((mark.page for mark in highlights), default=None)
    return Section(
        "\n".join(line.text for line in lines),
        titled(context_of(path), entry.provenance.title),
        entry.file,
        entry.sha256,
        entry.record,
        entry.provenance,
        Kind.PARAGRAPH if placed[1:] else block.kind,
        tuple(at for _, at in placed),
        page,
        "".join(entry.page_labels[page - 1 : page]) if page else "",
        path,
        () if placed[1:] else lines[0].heads,
        tuple(dict.fromkeys(note for block, _ in placed for note in block.notes)),
        highlights,
        any(block.ocr for block, _ in placed),
        superseded=entry.superseded_by is not None,
        reader=entry.reader,
        lines=lines,
    )


def _part(number: int, block: Block, first: Location, last: Location) -> Location:
    """Of several rows each is whole, or its cells would stand under the wrong heads."""
    text = block.text
    start = first.start if number == first.block else 0
    end = min(last.end, len(text)) if number == last.block else len(text)
    edges = " |" if block.kind is Kind.ROW else " "
    if not (words := text[start:end].strip(edges)):
        return Location(number, 0, 0)
    if block.kind is Kind.ROW and (first.block < last.block or words == text.strip(edges)):
        return Location(number, 0, len(text))
    start = text.index(words, start)
    return Location(
        number, text.rfind(" ", 0, start) + 1, f"{text} ".index(" ", start + len(words))
    )


def _line(block: Block, at: Location, depth: int) -> Line:
    text, column = block.text[at.start : at.end], block.text.count(CELL, 0, at.start)
    heads = block.heads[column : column + text.count(CELL) + 1]
    whole = block.picture and text == block.text
    picture = (
        Highlight(block.page, block.picture) if whole and block.page and block.picture else None
    )
    return Line(block.kind, text, at, max(0, len(block.path) - depth), heads, picture)
