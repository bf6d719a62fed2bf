"""Reads PDFs and photos: at once as plain text, or in full as a tree with tables and OCR."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import pymupdf

from vade.document import Document
from vade.errors import ReadError
from vade.readers.language import language_among, reading_in
from vade.readers.pdf.booklets import unfolded
from vade.readers.pdf.layout import finish, lay_out
from vade.readers.pdf.listings import bookmarks, tagged_headings
from vade.readers.pdf.page.comments import Comment, attach_comments, take_comments
from vade.readers.pdf.page.glyphs import read_sheets
from vade.readers.pdf.page.scans import read_region, unread_regions
from vade.readers.pdf.pages import open_pages
from vade.readers.pdf.plain import read_plainly
from vade.readers.pdf.sheet import Sheet
from vade.readers.pdf.title import read_provenance
from vade.readers.tree.growth import grow
from vade.translation import tr_later

MAX_PAGES = 5_000
OnPage = Callable[[int, int], None]


def read(
    path: Path, name: str, *, quick: bool = False, on_page: OnPage | None = None
) -> Iterator[Document]:
    pymupdf.TOOLS.mupdf_display_errors(False)
    try:
        with open_pages(path, name) as opened:
            pdf = _checked(opened, path)
            yield (read_plainly if quick else _structured)(pdf, name, on_page or (lambda *_: None))
    except (pymupdf.FileDataError, pymupdf.mupdf.FzErrorBase) as error:
        raise ReadError(
            tr_later("It is damaged, or not what its name says. Get it again.")
        ) from error


def of_bytes(content: bytes, name: str, on_page: OnPage) -> Document:
    """A PDF that has passed `read` before, and must not be written to disk."""
    with pymupdf.open("pdf", content) as pdf:
        return _structured(pdf, name, on_page)


def _checked(pdf: pymupdf.Document, path: Path) -> pymupdf.Document:
    if pdf.needs_pass:
        raise ReadError(
            tr_later("It is password-protected. Save a copy without the password and add that.")
        )
    if not len(pdf) or (pdf.is_pdf and pdf.is_repaired and not _has_end(path)):
        raise ReadError(tr_later("It is truncated: its end is missing. Copy or download it again."))
    if len(pdf) > MAX_PAGES:
        raise ReadError(f"It has more than {MAX_PAGES:,} pages. Split it and add the parts.")
    return pdf if pdf.is_pdf else pymupdf.open("pdf", pdf.convert_to_pdf())


def _has_end(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4096))
        return b"%%EOF" in file.read()


def _structured(pdf: pymupdf.Document, name: str, on_page: OnPage) -> Document:
    sheets: list[Sheet] = []
    annotated: list[Sheet] = []
    unread = []
    for number, page in enumerate(pdf, 1):
        on_page(number - 1, len(pdf))
        found = read_sheets(page)
        legible = [read_region(page, region, found) for region in unread_regions(page, found)]
        if not all(legible):
            unread.append(number)
        annotated += found[:1] if page.first_annot else ()
        sheets += found
    with reading_in(language_among([run.text for sheet in sheets for run in sheet.runs])):
        comments = [one for sheet in annotated for one in take_comments(pdf[sheet.page - 1], sheet)]
        return replace(
            _laid_out(pdf, name, unfolded(sheets), comments, on_page), unread_pages=tuple(unread)
        )


def _laid_out(
    pdf: pymupdf.Document, name: str, sheets: list[Sheet], comments: list[Comment], on_page: OnPage
) -> Document:
    scanned = any(run.tokens[0].ocr for run in sheets[0].runs)
    front = "\n".join(run.text for s in sheets[:4] for run in s.runs) if scanned else None
    provenance = read_provenance(pdf, name, front)
    first = list(sheets[0].runs)
    listed = {"bookmarks": bookmarks(pdf), "tags": tagged_headings(pdf)}
    parts, listings, printed = lay_out(sheets, listed, lambda: on_page(len(pdf) - 1, len(pdf)))
    left = set(map(id, sheets[0].runs))
    margins = " ".join(run.text for run in first if id(run) not in left)
    blocks = attach_comments(finish(grow(parts, provenance.title, listings)), comments)
    labels = tuple(printed.get(page.number + 1) or page.get_label() for page in pdf)
    return Document(provenance, tuple(blocks), None, len(pdf), labels, (), False, margins)
