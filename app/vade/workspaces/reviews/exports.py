"""Writes a review as PDF, DOCX, Markdown, CSV or RIS. A paper's words stay words in each."""

import re
from collections.abc import Iterable
from pathlib import Path

from vade.errors import VadeError
from vade.library.library import Library
from vade.library.transfer.saving import save
from vade.readers.office.writing import as_bytes, blank, legal
from vade.readers.printing import Flow, pdf_of
from vade.system.templates import render
from vade.workspaces.reviews import extraction
from vade.workspaces.reviews.records import Review
from vade.workspaces.reviews.references import ris
from vade.workspaces.reviews.report import COLUMNS, FLAGS, Table, Text, report
from vade.workspaces.reviews.spreadsheet import spreadsheet

SUFFIXES = ".pdf", ".docx", ".md", ".csv", ".ris"
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#~&$]")

Parts = Iterable[Text | Table]


def export(library: Library, review: Review, path: Path) -> None:
    """The file's ending chooses the format."""
    match path.suffix.lower():
        case ".pdf":
            content = _pdf(report(review))
        case ".docx":
            content = _docx(report(review))
        case ".md":
            content = _markdown(report(review)).encode()
        case ".csv":
            content = spreadsheet(review)
        case ".ris":
            if not review.studies:
                raise VadeError(f"Nothing to write to {path.name}: no study is on this topic.")
            papers = [study.paper for study in review.studies]
            records = (ris(p.about, extraction.read(library, p).sentences) for p in papers)
            content = "".join(records).encode()
        case _:
            raise VadeError(
                f"Cannot tell the format of {path.name}. End it in {', '.join(SUFFIXES)}."
            )
    save(path, content)


def _markdown(parts: Parts) -> str:
    def plain(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))

    blocks = []
    for part in parts:
        if isinstance(part, Table):
            rows = [["<br>".join(map(plain, cell)) for cell in row] for row in part.rows]
            lines = (" | ".join(cells) for cells in [COLUMNS, ["---"] * len(COLUMNS), *rows])
            blocks.append("\n".join(f"| {line} |" for line in lines))
        elif part.style.startswith("h"):
            blocks.append(f"{'#' * int(part.style[1])} {plain(part.words)}")
        else:
            blocks.append(
                f"**{plain(part.words)}**" if part.style == "alert" else plain(part.words)
            )
    return "\n\n".join(blocks) + "\n"


def _pdf(parts: Parts) -> bytes:
    page = render("review", "page", parts, COLUMNS, FLAGS)
    return pdf_of(Flow(page, {"continued": render("review", "heads", COLUMNS)}), landscape=True)


def _docx(parts: Parts) -> bytes:
    from docx.oxml import OxmlElement
    from docx.shared import Mm, Pt

    document = blank(landscape=True)
    for part in parts:
        if isinstance(part, Table):
            table = document.add_table(0, len(COLUMNS), "Table Grid")
            table.autofit = False
            for column, share in zip(table.columns, COLUMNS.values(), strict=True):
                column.width = Mm(2.61 * share)
            for number, cells in enumerate([[[head] for head in COLUMNS], *part.rows]):
                added = table.add_row()
                # Word repeats a row so marked on each page, and python-docx has no call for it.
                added._tr.get_or_add_trPr().append(
                    OxmlElement("w:cantSplit" if number else "w:tblHeader")
                )
                for cell, lines in zip(added.cells, cells, strict=True):
                    run = cell.paragraphs[0].add_run(legal("\n".join(lines)))
                    run.font.size, run.bold = Pt(9), not number
        elif part.style.startswith("h"):
            document.add_heading(legal(part.words), int(part.style[1]))
        else:
            run = document.add_paragraph().add_run(legal(part.words))
            run.bold, run.italic = part.style == "alert", part.style == "note"
    return as_bytes(document)
