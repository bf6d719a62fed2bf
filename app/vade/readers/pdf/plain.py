"""The quick reading of a PDF: its words, so that it can be searched before it is read in full."""

from collections.abc import Callable
from itertools import groupby

import pymupdf

from vade.document import Block, Document, Kind, Word
from vade.readers.language import language_among, reading_in
from vade.readers.pdf.flow import Paragraph, read_flow
from vade.readers.pdf.page.comments import take_comments
from vade.readers.pdf.page.glyphs import FLAGS, read_sheets
from vade.readers.pdf.scripts import as_read
from vade.readers.pdf.title import read_provenance

_SHORT = 10
"""Pages. To look at each page of a longer PDF would hold up the first search in it."""
_Printed = tuple[float, float, float, float, str, int]


def read_plainly(pdf: pymupdf.Document, name: str, on_page: Callable[[int, int], None]) -> Document:
    blocks = []
    unread = []
    held = []
    for number, page in enumerate(pdf, 1):
        on_page(number - 1, len(pdf))
        printed = page.get_text("words", flags=FLAGS)
        if not printed and page.read_contents().strip():
            unread.append(number)
        if printed and (len(pdf) <= _SHORT or page.first_annot):
            seen = _seen(page)
            if _letters(seen) != _letters(printed):
                # A name under a black bar is still in the file, so the screening must see it.
                held.append(page.get_text(flags=FLAGS))
                printed = seen
        for _, group in groupby(printed, key=lambda word: word[5]):
            texts, words, start = [], [], 0
            for x0, y0, x1, y1, text, *_ in group:
                texts.append(text)
                words.append(Word(start, start + len(text), number, x0, y0, x1, y1))
                start += len(text) + 1
            blocks.append(Block(Kind.PARAGRAPH, " ".join(texts), words=tuple(words)))
    with reading_in(language_among([block.text for block in blocks])):
        provenance = read_provenance(pdf, name)
    return Document(
        provenance, tuple(blocks), None, len(pdf), (), tuple(unread), True, "".join(held)
    )


def _letters(words: list[_Printed]) -> list[str]:
    return sorted(letter for word in words for letter in word[4] if letter.isalnum())


def _seen(page: pymupdf.Page) -> list[_Printed]:
    """The words that the page shows, each with the number of its paragraph."""
    sheets = read_sheets(page)
    with reading_in(language_among([run.text for run in sheets[0].runs])):
        take_comments(page, sheets[0])
        paragraphs = [part for sheet in sheets for part in read_flow(sheet, [])]
    return [
        (*token.rect, token.text, number)
        for number, paragraph in enumerate(paragraphs)
        if isinstance(paragraph, Paragraph)
        for token in as_read(paragraph.tokens)
    ]
