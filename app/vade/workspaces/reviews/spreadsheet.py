"""The evidence table as CSV, with a row for each study."""

import csv
import re
from io import StringIO

from vade.workspaces.reviews.records import Review, Study
from vade.workspaces.reviews.references import name, vancouver
from vade.workspaces.reviews.report import UNLABELLED, flags

_HEADS = (
    *("Number", "Study", "Year", "Title", "Flags", "Design", "Level", "Population", "Size"),
    *("Conclusion", "Effect sizes", "Effect sizes in their sentences", "Notes"),
    *("DOI", "PMID", "Reference"),
)
# A spreadsheet that parts cells by semicolons also begins one after each, and on each line.
_FORMULA = re.compile(r"(?:^|(?<=[;\t]))(?=\"*[=+\-@\uff1d\uff0b\uff0d\uff20])", re.MULTILINE)


def spreadsheet(review: Review) -> bytes:
    writer = csv.writer(text := StringIO())
    writer.writerow(_HEADS)
    for number, study in enumerate(review.studies, 1):
        writer.writerow([number, *(_FORMULA.sub("'", cell.strip()) for cell in _cells(study))])
    # Without the byte order mark, Excel reads "≥" and "µ" in the computer's old code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cells(study: Study) -> list[str]:
    about, results = study.paper.about, study.results
    stated = study.design, study.population, study.size
    design, population, size = (cell.words if cell else "" for cell in stated)
    quoted = (*stated, *study.conclusion, *(result.cell for result in results))
    notes = [UNLABELLED] if study.conclusion and not study.labelled else []
    notes += ["Read by OCR"] * any(cell and cell.quote and cell.quote.ocr for cell in quoted)
    return [
        *(name(study.paper), str(about.year or ""), about.title, ", ".join(flags(study))),
        *(design, str(study.level or ""), population, size),
        "\n".join(cell.words for cell in study.conclusion),
        "\n".join(result.words(effect) for result in results for effect in result.effects),
        "\n".join(result.cell.words for result in results),
        *(". ".join(notes), about.doi, about.pmid, vancouver(study.paper)),
    ]
