"""A page as it goes on paper."""

from vade.answer.paper import printout as paper
from vade.gui.topics.words import absent_text, left_out_text, part_title, proviso_text, silent_text
from vade.topics.page import Extract, Page, Part


def of_page(page: Page) -> paper.Printout:
    """What is open at first in full, and the citations of the rest."""
    notes = [absent_text(page), *(note.text for note in page.notes)]
    parts = tuple(map(_part, page.parts)) if page.mentioned else ()
    return paper.Printout(page.name, parts, tuple(filter(None, notes)))


def of_extract(page: Page, part: Part, extract: Extract) -> paper.Printout:
    return paper.Printout(page.name, (paper.Part(part_title(part), (_extract(extract, True),)),))


def _part(part: Part) -> paper.Part:
    extracts = tuple(_extract(one, one in part.leading) for one in part.extracts)
    notes = [silent_text()] * (not extracts) + [left_out_text(part)] * bool(part.left_out)
    return paper.Part(part_title(part), extracts, tuple(notes))


def _extract(one: Extract, whole: bool) -> paper.Extract:
    return paper.Extract(one.section, one.keys, one.notes, proviso_text(one), whole)
