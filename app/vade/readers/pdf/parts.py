"""Turns what was laid out on the pages into the parts that a tree is grown from."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from vade.document import Block, Kind
from vade.readers.language import is_english
from vade.readers.pdf.flow import Element, Figure, Paragraph
from vade.readers.pdf.frames import frames
from vade.readers.pdf.insets.heads import Table
from vade.readers.pdf.insets.misprints import part_fused_heads
from vade.readers.pdf.insets.rows import title_of, with_tables
from vade.readers.pdf.insets.table_blocks import table_blocks
from vade.readers.pdf.sheet import BULLETS, Box, Sheet, Token, turned
from vade.readers.pdf.spelling import Speller
from vade.readers.tree.numbering import number_of
from vade.readers.tree.part import CAPTION, Part, Place

_WIDE = 30  # points


def parts_of(
    elements: list[Element], sheets: Sequence[Sheet], speller: Speller, contents: Collection[int]
) -> list[Part]:
    """`contents`: the pages that the printed contents fill."""
    parts: list[Part] = []
    for number, element in enumerate(with_tables(_with_whole_titles(elements), speller), 1):
        if isinstance(element, Paragraph):
            parts.append(_paragraph(element, speller))
        else:
            blocks = (
                _rows(element, speller) if isinstance(element, Table) else _labels(element, speller)
            )
            parts += (Part(block, place=Place(), inset=number) for block in blocks)
    pages: dict[int | None, list[Part]] = defaultdict(list)
    for part in parts:
        pages[part.block.page].append(part)
        if part.block.page in contents:
            part.block = replace(part.block, apparatus=True)
    for sheet in sheets:  # A folded booklet has two on a page.
        left = pages[sheet.page]
        held = [
            p for p in left if sheet.box.holds(turned(Box(*p.block.words[0][3:]), sheet.quarters))
        ]
        pages[sheet.page] = [] if len(held) == len(left) else [p for p in left if p not in held]
        _place(held, sheet)
    _join_boxes(parts)
    return parts


def _with_whole_titles(elements: list[Element]) -> list[Element]:
    """ "Chapter 9" and the words under it are one heading."""
    joined: list[Element] = []
    for element in elements:
        last = joined[-1] if joined else None
        if isinstance(last, Paragraph) and isinstance(element, Paragraph) and _names(last, element):
            style = max(last.style, element.style)
            last.lines += element.lines
            last.style = style
        else:
            joined.append(element)
    return joined


def _names(label: Paragraph, title: Paragraph) -> bool:
    number = number_of(label.text) if len(label.tokens) < 4 else None
    bare = number and number.named and number.length == len(label.text)
    near = label.tokens[0].page == title.tokens[0].page and len(title.tokens) < 20
    return bool(bare and near and not number_of(title.text) and title.text[-1] != ".")


def _block(kind: Kind, tokens: list[Token], speller: Speller) -> Block:
    text, words = speller.spell([tokens])
    return Block(kind, text, words=words, ocr=any(token.ocr for token in tokens))


def _paragraph(paragraph: Paragraph, speller: Speller) -> Part:
    tokens, first = paragraph.tokens, paragraph.lines[0]
    tokens = tokens[1:] if first.is_marked and tokens[0].text in BULLETS + "-–—o" else tokens
    captions = CAPTION.match(paragraph.text)
    kind = Kind.CAPTION if captions else Kind.ITEM if first.is_marked else Kind.PARAGRAPH
    underlined = all(token.style.underlined for token in tokens if token.text[0].isalpha())
    return Part(
        _block(kind, tokens, speller),
        paragraph.style._replace(underlined=underlined and paragraph.style.underlined),
        Place(centred=paragraph.centred, shaded=paragraph.shaded),
        len(paragraph.lines),
        paragraph.indent,
        first.is_marked,
        first.tabbed,
        "" if captions else speller.text(_run_in(tokens)),
        paragraph.level,
    )


def _run_in(tokens: list[Token]) -> list[Token]:
    """The opening words, if they are in a type of their own and end as a heading does."""
    first, last = tokens[0].style, tokens[-1].style
    count = next((n for n, token in enumerate(tokens) if token.style != first), 0)
    emphasised = first.bold > last.bold or first.italic > last.italic or first.face != last.face
    spaced = count > 0 and not is_english()  # French sets its colon apart, in either type.
    count += spaced and tokens[count].text == ":" and count + 1 < len(tokens)
    end = tokens[count - 1].text
    ends = 0 < count <= 12 and end[-1] in ".:" and (len(end) > 2 or (spaced and end == ":"))
    return tokens[:count] if ends and emphasised and tokens[0].text[0].isalnum() else []


def _rows(table: Table, speller: Speller) -> Iterator[Block]:
    part_fused_heads(table.heads)
    return table_blocks(table, speller)


def _labels(figure: Figure, speller: Speller) -> Iterator[Block]:
    x0, y0, x1, y1 = turned((figure.x0, figure.y0, figure.x1, figure.y1), -figure.quarters)
    picture, path = (x0, y0, x1, y1), speller.text(title_of(figure.caption or figure.title))
    if figure.caption:
        yield replace(_block(Kind.FIGURE, figure.caption, speller), picture=picture)
    for label in figure.labels:
        block = _block(Kind.FIGURE, label, speller)
        yield replace(block, path=(path,) if path else (), picture=picture)


def _place(parts: list[Part], sheet: Sheet) -> None:
    """Notes which of a page's parts come first, and which stand in a frame."""
    boxes = {part: turned(_extent(part.block), sheet.quarters) for part in parts}
    top = min((box.y1 for box in boxes.values()), default=0)
    left, upper, right, lower = sheet.box
    across, down = max(1, right - left), max(1, lower - upper)
    gaps = [_gap(*pair) for pair in pairwise([None, *boxes.values(), None])]
    for number, (part, box) in enumerate(boxes.items()):
        line = part.style.size or 10
        part.place = (part.place or Place())._replace(
            first=box.y0 < top,
            above=gaps[number] / line,
            below=gaps[number + 1] / line,
            box=(
                (box.x0 - left) / across,
                (box.y0 - upper) / down,
                (box.x1 - left) / across,
                (box.y1 - upper) / down,
            ),
        )
    for number, frame in enumerate(frames(sheet)):
        held = [part for part, box in boxes.items() if frame.holds(box)]
        # A frame round a heading alone is a banner, and one round all of a page is a border.
        if (1 < len(held) < len(parts) and sum(part.lines for part in held) > 2) or (
            len(held) == 2 and held[-1].text[-1] == "."
        ):
            for part in held:
                part.boxes += (1000 * sheet.page + number,)


def _join_boxes(parts: list[Part]) -> None:
    """A box that a page ends in goes on in the one that the next page opens with."""
    same: dict[int, int] = {}
    for last, part in pairwise(parts):
        if last.block.page != part.block.page and last.boxes and part.boxes and not part.style.bold:
            same[part.boxes[0]] = last.boxes[0]
        part.boxes = tuple(same.get(box, box) for box in part.boxes)


def _gap(upper: Box | None, lower: Box | None) -> float:
    """The end of a column or a page counts as a wide one."""
    return lower.y0 - upper.y1 if upper and lower and lower.y0 > upper.y0 else _WIDE


def _extent(block: Block) -> Box:
    """On its first page."""
    page = block.page
    *_, x0, y0, x1, y1 = zip(*(word for word in block.words if word.page == page), strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))
