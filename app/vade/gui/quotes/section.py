"""One section: its headings and source, what to beware of, and its words, open or folded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from vade.answer.answer import Note
from vade.answer.paper.printout import Extract, Part, Printout
from vade.gui.desk import Desk
from vade.gui.layouts import column, fill, frame, row
from vade.gui.paper.button import PaperButton
from vade.gui.quotes.body import Body
from vade.gui.quotes.card import Cited, headings
from vade.gui.quotes.notes import arranged
from vade.gui.quotes.picture import scan_warning
from vade.gui.theme import icon
from vade.gui.viewer.excerpt import Edge, Excerpt
from vade.gui.widgets import button, label, tooltip
from vade.search.quote import Quote
from vade.search.section import Section
from vade.translation import tr


class SectionCard(Cited):
    edge_opened = Signal(Quote)
    warned = Signal()
    """What has become of its source may have changed."""

    def __init__(
        self,
        desk: Desk,
        number: int,
        section: Section,
        notes: Sequence[Note],
        keys: Sequence[Quote] = (),
        *,
        marked: bool = False,
        folded: bool = False,
        nearest: bool = False,
        dated: bool = False,
        printout: Callable[[], Printout] | None = None,
    ) -> None:
        """`keys` are the lines to keep in view. `dated` leads with the country and the date.

        `printout` gives it with what its screen knows: the question, and how sure the answer is.
        """
        alone = Part(extracts=(Extract(section, tuple(keys) * marked, tuple(notes)),))
        title = section.path[-1] if section.path else section.reference
        printout = printout or partial(Printout, title, (alone,))
        key = _together(keys) if marked else None
        self._excerpt = Excerpt(**vars(section.cited_at(key)), key=key)
        name = tr("Closest section {number}") if nearest else tr("Section {number}")
        super().__init__(number, self._excerpt, name)
        self.setProperty("look", "nearest" if nearest else "card")
        self._make_body = partial(Body, desk, section, keys, marked=marked)
        self.body: Body | None = None
        self._above, self.below = arranged(notes, far=True)
        self._inside = column(gap=4)
        self._opening = frame(self._inside)
        self.fold = button("", self._toggle, "keep")
        titles = headings(section) if section.path else []
        if dated:
            source = section.provenance
            origin = source.country or tr("Country not stated"), source.date or tr("undated")
            titles.insert(0, label(" · ".join(origin), "heading"))
        self.foot.setSpacing(2)
        named = tr("Print, save or copy section {number}").format(number=number + 1)
        self.paper = PaperButton(desk, printout, named)
        tools = frame(row(self.foot, self.paper, self.fold, gap=2))
        # Beside the tools, a long title of a source would take three lines of a narrow card.
        first, *rest = [*titles, label(self._excerpt.reference, "small")]
        top = row(first, grow=0)
        top.addWidget(tools, alignment=Qt.AlignmentFlag.AlignTop)
        head = column(top, *rest, gap=1)
        self.setLayout(column(self.standing, head, self._opening, None, gap=6, margin=(12, 9)))
        self.fold.setVisible(folded)
        self.show_standing(notes)
        self.set_open(not folded)

    def set_open(self, is_open: bool) -> None:
        """Its words are set, and its pictures drawn, only once they are wanted."""
        if is_open and not self.body:
            earlier = [
                (tr("Begins earlier: open there"), Edge.START)
            ] * self._excerpt.begins_earlier
            self.body = self._make_body(*starmap(self._link, earlier))
            fill(self._inside, *self._above, *self._around(self.body), *self.below)
        self._opening.setVisible(is_open)
        name = tr("Fold section {number}") if is_open else tr("Unfold section {number}")
        self.fold.setAccessibleName(name.format(number=self.number + 1))
        self.fold.setToolTip(tooltip(self.fold.accessibleName()))
        self.fold.setIcon(icon("up" if is_open else "down"))

    def show_standing(self, notes: Sequence[Note], *, exists: bool = True) -> None:
        super().show_standing(notes, exists=exists)
        self.warned.emit()

    def _toggle(self) -> None:
        self.set_open(self._opening.isHidden())

    def _link(self, text: str, edge: Edge) -> QWidget:
        return button(
            text, partial(self.edge_opened.emit, replace(self._excerpt, edge=edge)), "link"
        )

    def _around(self, body: Body) -> list[QWidget | QLayout]:
        section, parts = self._excerpt, list[QWidget | QLayout]()
        if section.key and (unseen := section.unseen_headings(section.key)):
            text = tr("The marked line is under: {headings}").format(headings=" › ".join(unseen))
            parts.append(label(text, "strong"))
        if section.ocr:
            parts.append(scan_warning())
        parts.append(body)
        if section.goes_on:
            parts.append(row(self._link(tr("Goes on: open there"), Edge.END), None))
        return parts


def _together(keys: Sequence[Quote]) -> Quote:
    """The parts of a list are highlighted as one."""
    return replace(
        keys[0],
        locations=tuple(at for key in keys for at in key.locations),
        highlights=tuple(mark for key in keys for mark in key.highlights),
    )
