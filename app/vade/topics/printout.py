"""A drug's or a condition's page as a printout."""

from dataclasses import replace

from vade.answer.paper import printout as paper
from vade.topics.formats import SILENT, provisos
from vade.topics.page import Extract, Page, Part
from vade.translation import retold, tr, tr_later

_FILTERED = tr_later("A filter was on, so this is from only a part of your library.")


# The window's other headings for a drug's topics are already the same as these.
_TITLES = tr_later("Pregnancy"), tr_later("Contraindications")


def of_page(page: Page, *, filtered: bool = False) -> paper.Printout:
    made = _headed(page, *(_part(part) for part in page.parts if page.mentioned))
    return replace(made, warnings=(retold(_FILTERED),) * filtered + made.warnings)


def of_extract(page: Page, extract: Extract) -> paper.Printout:
    part = next(part for part in page.parts if extract in part.extracts)
    return _headed(page, paper.Part(_title(part), (_extract(extract, whole=True),)))


def _headed(page: Page, *parts: paper.Part) -> paper.Printout:
    read = (
        tr("“{typed}” was read as {name}.").format(typed=page.typed, name=page.title),
    ) * page.is_renamed
    absent = (
        tr("Your library has no section on it")
        if page.mentioned
        else tr("Your library does not mention it")
    )
    warnings = tuple(note.text for note in page.notes)
    return paper.Printout(page.title, parts, read, warnings, "" if parts else absent)


def _title(part: Part) -> str:
    return retold(part.topic.capitalize()) if part.topic else part.source


def _part(part: Part) -> paper.Part:
    """What the window shows unasked is given in full. The rest is only cited."""
    extracts = tuple(_extract(one, whole=one in part.leading) for one in part.extracts)
    more = (tr("Your library has {count} more on this.").format(count=part.left_out),) * bool(
        part.left_out
    )
    return paper.Part(_title(part), extracts, more if extracts else (retold(SILENT),))


def _extract(extract: Extract, *, whole: bool) -> paper.Extract:
    label = " ".join(provisos(extract))
    return paper.Extract(extract.section, extract.keys, extract.notes, label, whole)
