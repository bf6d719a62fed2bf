"""The button on a library quote that bookmarks it, or makes cards of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import NoteDialog, confirm
from vade.gui.theme import icon
from vade.gui.widgets import Button, caption, menu_of, tooltip
from vade.search.quote import Quote
from vade.search.section import Section
from vade.translation import tr


class StudyButton(Button):
    def __init__(self, desk: Desk, quote: Quote, section: Section | None = None) -> None:
        """Cards are made from the section, if the quote is shown in one."""
        super().__init__(look="keep")
        self._desk, self._quote = desk, quote
        self._bookmarks = desk.study.bookmarks
        self._marked: tuple[int, str] | None = None
        self.setIconSize(QSize(16, 16))
        menu = menu_of(self)
        self.mark = menu.addAction("", self._toggle)
        self.note = menu.addAction("", self._annotate)
        self.make = menu.addAction(
            tr("Make cards…"), partial(_make_cards, self, desk, section or quote)
        )
        self._show(None)
        desk.study_changed.connect(self._look)
        self._look()

    def _look(self) -> None:
        self._desk.reads.run(partial(self._bookmarks.on, self._quote), self._show, owner=self)

    def _show(self, marked: tuple[int, str] | None) -> None:
        self._marked = marked
        note = marked[1] if marked else ""
        name = (
            tr("Bookmarked. Change it, or make cards") if marked else tr("Bookmark or make cards")
        )
        self.setIcon(icon("bookmarked" if marked else "bookmark"))
        self.setAccessibleName(name)
        self.setToolTip(tooltip(note[:300] or name))
        self.mark.setText(tr("Remove the bookmark") if marked else tr("Bookmark"))
        self.note.setText(tr("Edit the note…") if note else tr("Add a note…"))

    def _toggle(self) -> None:
        if self._marked:
            remove_bookmark(self.window(), self._desk, *self._marked)
        else:
            self._desk.change_study(partial(self._bookmarks.add, self._quote))

    def _annotate(self) -> None:
        note = self._marked[1] if self._marked else ""
        NoteDialog(
            self.window(), self._desk.change_study, note, partial(self._bookmarks.add, self._quote)
        ).open()


def _make_cards(near: QWidget, desk: Desk, quote: Quote) -> None:
    from vade.gui.study.card_maker import CardMaker

    CardMaker(near.window(), desk, quote).open()


def study_button(desk: Desk, quotes: Sequence[Quote], section: Section | None = None) -> Button:
    """For several quotes, such as a table's bands, its menu first asks which."""
    if len(quotes) == 1:
        return StudyButton(desk, quotes[0], section)
    made = Button(look="keep", glyph="bookmark", name=tr("Bookmark a line, or make cards of it"))
    made.setIconSize(QSize(16, 16))
    menu = menu_of(made)
    if section:
        menu.addAction(
            tr("Make cards from the section…"), partial(_make_cards, made, desk, section)
        )
    for quote in quotes:
        one = StudyButton(desk, quote)
        one.setParent(made)
        one.hide()
        words = made.fontMetrics().elidedText(quote.text, Qt.TextElideMode.ElideRight, 420)
        menu.addMenu(caption(words)).addActions(one.menu().actions())
    return made


def remove_bookmark(window: QWidget, desk: Desk, id: int, note: str) -> None:
    """Asks first if the user's own words would go with it."""
    remove = partial(desk.change_study, partial(desk.study.bookmarks.remove, id))
    if note:
        confirm(window, tr("Remove this bookmark and your note on it?"), tr("Remove"), remove)
    else:
        remove()
