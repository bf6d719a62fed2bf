"""Turns the flow of a document into blocks, each under the headings and lead-ins above it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from vade.clinical.lists import pattern, word_list
from vade.clinical.terms import words
from vade.document import Block, Kind
from vade.readers.pdf.flow import CAPTION, Element, Figure, Paragraph
from vade.readers.pdf.grid import filled
from vade.readers.pdf.headings import (
    Heading,
    HeadingFinder,
    depth_of,
    is_apparatus,
    section_heading,
)
from vade.readers.pdf.leads import RUN_IN, Leads, label_look
from vade.readers.pdf.misprints import part_fused_heads
from vade.readers.pdf.rows import Table, with_tables
from vade.readers.pdf.sheet import BULLETS, Token, turned
from vade.readers.pdf.spelling import Speller
from vade.readers.pdf.table_blocks import table_blocks


class Tree:
    def __init__(self, speller: Speller, finder: HeadingFinder, title: str) -> None:
        self._title = set(words(title))
        self._speller = speller
        self._finder = finder
        self._headings: list[Heading] = []
        self._leads = Leads(speller)
        self._after_heading = False

    def blocks(self, elements: list[Element]) -> Iterator[Block]:
        for part in with_tables(elements, self._speller):
            if isinstance(part, Table):
                yield from self._table(part)
            elif isinstance(part, Figure):
                yield from self._figure(part)
            else:
                yield self._paragraph(part)

    def _block(self, kind: Kind, tokens: list[Token], *more: str) -> Block:
        text, printed = self._speller.spell([tokens])
        return Block(
            kind,
            text,
            (*self._path(), *more),
            words=printed,
            ocr=any(token.ocr for token in tokens),
            apparatus=self._in_apparatus(),
        )

    def _path(self) -> tuple[str, ...]:
        steps = [heading.text for heading in self._headings] + self._leads.path
        return tuple(dict.fromkeys(steps))

    def _in_apparatus(self) -> bool:
        return bool(self._headings) and is_apparatus(self._headings[-1].text)

    def _table(self, table: Table) -> Iterator[Block]:
        self._leads.arrive_at_table(table)
        part_fused_heads(table.heads)
        for block in (b for part in _sections(table) for b in table_blocks(part, self._speller)):
            # A formulary's numbered sections are often rows of one endless table.
            section = block.kind is Kind.HEADING and section_heading(block.text)
            if section:
                self._open(section)
            outer = self._path()
            path = tuple(dict.fromkeys(outer + block.path))
            yield replace(block, path=path, apparatus=self._in_apparatus())
            if section:
                self._headings.append(section)
        self._leads.leave_table()
        self._after_heading = False

    def _figure(self, figure: Figure) -> Iterator[Block]:
        x0, y0, x1, y1 = turned((figure.x0, figure.y0, figure.x1, figure.y1), -figure.quarters)
        picture = x0, y0, x1, y1
        self._leads.clear()
        caption = self._block(Kind.FIGURE, figure.caption)
        yield replace(caption, picture=picture)
        for label in figure.labels:
            yield replace(self._block(Kind.FIGURE, label, caption.text), picture=picture)

    def _paragraph(self, paragraph: Paragraph) -> Block:
        text = self._speller.text(paragraph.tokens)
        label = label_look(paragraph, text)
        heading = self._finder.find(paragraph, text)
        minor = label and (self._leads.in_item(paragraph) or label == RUN_IN)
        if heading and not minor and not pattern("grades").match(text):
            self._open(heading)
            block = self._block(Kind.HEADING, paragraph.tokens)
            # The title on the cover is above everything, and says nothing about any one part.
            titles = block.page == 1 and set(words(text)) <= self._title | {"chapter"}
            if heading.number or not (titles or self._finder.is_cover(heading, block.page)):
                self._headings.append(heading)
            self._after_heading = True
            return block
        self._after_heading = False
        self._leads.arrive(paragraph, text, label)
        marked = paragraph.lines[0].is_marked
        tokens = paragraph.tokens
        tokens = tokens[1:] if marked and tokens[0].text in BULLETS + "-–—o" else tokens
        kind = Kind.CAPTION if CAPTION.match(text) else Kind.ITEM if marked else Kind.PARAGRAPH
        connects = text.lower().strip(":,") in word_list("connectives")  # "Or", between two drugs
        block = self._block(Kind.HEADING if connects or label else kind, tokens)
        if not connects:
            self._leads.leave(paragraph, block.text, label)
        return block

    def _open(self, heading: Heading) -> None:
        self._leads.clear()
        last = self._headings[-1] if self._after_heading and self._headings else None
        plain = last and not (heading.number or heading.level or last.level)
        # With nothing between two headings of one look, the second narrows the first.
        if not (plain and last and last.look == heading.look):
            del self._headings[depth_of(heading, self._headings) :]


def _sections(table: Table) -> Iterator[Table]:
    """The table cut before each numbered row across it, so that no sub-heading outlasts one."""
    starts = [
        n
        for n, row in enumerate(table.body)
        if len(cells := filled(row)) == 1 and section_heading(cells[0].text)
    ]
    for start, stop in pairwise(dict.fromkeys([0, *starts, len(table.body)])):
        yield replace(table, body=table.body[start:stop])
    if not table.body:
        yield table
