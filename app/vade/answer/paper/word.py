"""A letter as a Word file."""

from vade.answer.paper.layout import typed
from vade.answer.paper.printout import Letter
from vade.readers.office.writing import as_bytes, blank, legal


def docx_of(letter: Letter) -> bytes:
    document = blank()
    for line in typed(letter):
        text = legal(line.runs[-1].text)
        paragraph = document.add_paragraph(style="List Bullet" if line.style == "item" else None)
        paragraph.add_run(text).bold = line.style == "lead"
        paragraph.paragraph_format.space_after = 0
        paragraph.paragraph_format.keep_with_next = line.style == "lead"
    return as_bytes(document)
