"""The sample library: a short handbook of invented medicines, for trying Vade out."""

from io import BytesIO
from pathlib import Path

import pymupdf

from vade.folders import RESOURCES

TITLE = "The Sample Handbook (fictional)"
QUESTION = "What is the dose of veltramycin for a child weighing 17 kg?"
_WARNING = "Fictional: invented medicines and diseases. Not for patient care."
_MARGIN = 64


def write_handbook(path: Path) -> None:
    """Write the PDF, the same bytes each time, so that a library knows it as a duplicate."""
    source = RESOURCES / "sample"
    story = pymupdf.Story(
        (source / "handbook.html").read_text("utf-8"), (source / "handbook.css").read_text("utf-8")
    )
    paper = pymupdf.paper_rect("a4")
    body = pymupdf.Rect(_MARGIN, _MARGIN, paper.width - _MARGIN, paper.height - _MARGIN)
    laid_out = BytesIO()
    writer = pymupdf.DocumentWriter(laid_out)
    story.write(writer, lambda *_: (paper, body, None))
    writer.close()

    with pymupdf.open("pdf", laid_out.getvalue()) as pdf:
        foot = paper.height - 32
        for number, page in enumerate(pdf, 1):
            page.insert_text((_MARGIN, foot), _WARNING, fontsize=8, color=(0.6, 0.2, 0.07))
            page.insert_text((body.x1 - 5, foot), str(number), fontsize=8)
        pdf.set_metadata({"title": TITLE, "author": "The Vade project"})
        path.write_bytes(pdf.tobytes(garbage=3, deflate=True, no_new_id=True))
