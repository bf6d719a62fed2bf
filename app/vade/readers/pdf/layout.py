"""The steps from a PDF's sheets to its parts, and from its tree to its finished blocks."""

from collections.abc import Callable

from vade.document import Block
from vade.readers.pdf.finishing import attach_footnotes, attach_grades, mark_apparatus
from vade.readers.pdf.flow import Element, read_flow, rejoin
from vade.readers.pdf.furniture import strip_furniture
from vade.readers.pdf.insets.extraction import with_insets
from vade.readers.pdf.insets.floats import refile_floats
from vade.readers.pdf.insets.title_blocks import TitleBlocks
from vade.readers.pdf.listings import printed_contents
from vade.readers.pdf.parts import parts_of
from vade.readers.pdf.sheet import Sheet
from vade.readers.pdf.spelling import Speller
from vade.readers.tree.part import Listed, Part


def lay_out(
    sheets: list[Sheet], listed: Listed, on_sheet: Callable[[], None] = lambda: None
) -> tuple[list[Part], Listed, dict[int, str]]:
    """The parts in reading order, all that lists their headings, and the pages' printed labels."""
    printed, heads = strip_furniture(sheets)
    speller = Speller(sheets)
    contents, contents_pages = printed_contents(sheets)
    elements: list[Element] = []
    title_blocks = TitleBlocks()
    for sheet, insets in with_insets(sheets):
        on_sheet()
        elements += title_blocks.take(sheet, insets)
        elements += read_flow(sheet, insets)
    parts = parts_of(rejoin(elements), sheets, speller, contents_pages)
    return parts, {**listed, "contents": contents, "heads": heads}, printed


def finish(blocks: list[Block]) -> list[Block]:
    return mark_apparatus(attach_footnotes(attach_grades(refile_floats(blocks))))
