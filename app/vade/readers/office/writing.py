"""What every Word file that Vade writes needs."""

import re
from datetime import date
from io import BytesIO
from typing import TYPE_CHECKING

from vade.system.clock import RELEASED, ClockBehind

if TYPE_CHECKING:
    from docx.document import Document

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def blank(*, landscape: bool = False) -> "Document":
    """A4, and without an author."""
    from docx import Document
    from docx.enum.section import WD_ORIENT
    from docx.shared import Mm

    document = Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.styles["Normal"].font.name = "Calibri"
    page = document.sections[0]
    page.page_width, page.page_height = (Mm(297), Mm(210)) if landscape else (Mm(210), Mm(297))
    page.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(18)
    return document


def legal(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def as_bytes(document: "Document") -> bytes:
    if date.today().year < 1980:  # A Word file is a ZIP, whose dates begin then.
        raise ClockBehind(RELEASED)
    document.save(written := BytesIO())
    return written.getvalue()
