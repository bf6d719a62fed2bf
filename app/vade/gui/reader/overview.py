"""A document at a glance: its chapters, and under each the recommendations that it makes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.engine.contents import Heading, Outline
from vade.gui.desk import Desk
from vade.gui.layouts import column
from vade.gui.reader.clippings import Clipping, Clippings, place_words
from vade.gui.widgets import label, notice, say
from vade.library.records import Entry
from vade.search.section import Section
from vade.translation import tr, trn

_FEW = 3
"""A document with fewer chapters, as under one title, shows the level below them too."""


class Overview(QFrame):
    opened = Signal(object)
    """A `Heading` or a `Section`."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._parts: list[Heading | Section] = []
        self.about, self.remark = notice("strong"), label(look="small")
        self.list = Clippings(tr("Chapters and recommendations"), desk.theme)
        self.setLayout(column(self.about, self.remark, self.list, gap=6))
        self.list.opened.connect(lambda row: self.opened.emit(self._parts[row]))

    def show_outline(self, entry: Entry | None, outline: Outline) -> None:
        chapters = list(outline.headings)
        if len(chapters) < _FEW:
            chapters += [inner for chapter in chapters for inner in chapter.inner]
        self._parts = sorted([*chapters, *outline.recommendations], key=_first_block)
        self.list.show_clippings(list(map(_clipping, self._parts)))
        say(self.about, _about(entry) if entry else "")
        found = trn(
            "{n} recommendation, found by its wording. The document may make more.",
            "{n} recommendations, found by their wording. The document may make more.",
            len(outline.recommendations),
        )
        none = tr("Nothing in this document is worded as a recommendation.")
        read = entry and not entry.rough
        self.remark.setText((found if outline.recommendations else none) if read else "")


def _about(entry: Entry) -> str:
    pages = trn("{n} page", "{n} pages", entry.pages) if entry.pages else ""
    about = entry.provenance
    return " · ".join(filter(None, (about.publisher, about.country, about.date, pages)))


def _first_block(part: Heading | Section) -> int:
    return part.extent.start if isinstance(part, Heading) else part.locations[0].block


def _clipping(part: Heading | Section) -> Clipping:
    if isinstance(part, Heading):
        return Clipping(part.title)
    lines = ("• " * line.needs_bullet + line.text for line in part.lines)
    words = "\n".join((*lines, *part.footnotes(part.lines)))
    return Clipping(place=place_words(part), words=words)
