"""A drug's or a condition's page as a printout."""

from dataclasses import replace

from vade.answer.paper import printout as paper
from vade.topics.formats import SILENT, provisos
from vade.topics.page import Extract, Page, Part

_FILTERED = "A filter was on, so this is from only a part of your library."


def of_page(page: Page, *, filtered: bool = False) -> paper.Printout:
    made = _headed(page, *(_part(part) for part in page.parts if page.mentioned))
    return replace(made, warnings=(_FILTERED,) * filtered + made.warnings)


def of_extract(page: Page, extract: Extract) -> paper.Printout:
    part = next(part for part in page.parts if extract in part.extracts)
    return _headed(page, paper.Part(_title(part), (_extract(extract, whole=True),)))


def _headed(page: Page, *parts: paper.Part) -> paper.Printout:
    read = (f"“{page.typed}” was read as {page.name}.",) * page.is_renamed
    absent = "has no section on it" if page.mentioned else "does not mention it"
    warnings = tuple(note.text for note in page.notes)
    return paper.Printout(
        page.name, parts, read, warnings, "" if parts else f"Your library {absent}"
    )


def _title(part: Part) -> str:
    return part.topic.capitalize() if part.topic else part.source


def _part(part: Part) -> paper.Part:
    """What the window shows unasked is given in full. The rest is only cited."""
    extracts = tuple(_extract(one, whole=one in part.leading) for one in part.extracts)
    more = (f"Your library has {part.left_out} more on this.",) * bool(part.left_out)
    return paper.Part(_title(part), extracts, more if extracts else (SILENT,))


def _extract(extract: Extract, *, whole: bool) -> paper.Extract:
    label = " ".join(provisos(extract))
    return paper.Extract(extract.section, extract.keys, extract.notes, label, whole)
