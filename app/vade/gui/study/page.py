"""The Study screen: its tabs, with the source beside whichever is open."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.layouts import Sides, column, frame, row, stack
from vade.gui.study.bookmarks import BookmarksView
from vade.gui.study.cards import CardsView
from vade.gui.study.choice import ChoiceView
from vade.gui.study.review import ReviewView
from vade.gui.study.search import SearchView
from vade.gui.study.view import View
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import TabBar, number_keys, shortcut
from vade.translation import tr


class StudyPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.review, self.cards = ReviewView(desk), CardsView(desk)
        self.bookmarks, self.search = BookmarksView(desk), SearchView(desk)
        self.choice = ChoiceView(desk)
        self.views: list[View] = [
            *(self.review, self.cards, self.bookmarks),
            *(self.search, self.choice),
        ]
        titles = (view.name for view in self.views)
        self.tabs = TabBar(tr("Ways to study (Ctrl+Tab)"), "study", *titles)
        self._stack, self.source = stack(*self.views), SourcePane(desk, self._close_source)
        for view in self.views:
            view.opened.connect(self.source.open_source)
            view.emptied.connect(partial(self._drop_source, view))
        left = column(self._stack)
        left.addStrut(460)
        sides = Sides((frame(left), 50), (self.source, 50))
        self.source.hide()
        self.setLayout(
            column(frame(row(self.tabs, margin=(14, 0)), "toolbar"), sides, gap=0, grow=1)
        )
        self.setFocusProxy(self.review)

        self.tabs.currentChanged.connect(self._show_view)
        self.review.search_wanted.connect(partial(self.go, self.search))
        number_keys(self, lambda number: self.view.open_quote(number))
        self.tabs.turn_by_keys(self)
        shortcut(self, "Esc", self._escape)
        desk.library_changed.connect(self._refresh)
        desk.library_changed.connect(self.choice.outdate)
        desk.study_changed.connect(self._follow_study)
        desk.bin_emptied.connect(self._forget)

    @property
    def view(self) -> View:
        return self.views[self.tabs.currentIndex()]

    def go(self, view: View) -> None:
        self.tabs.setCurrentIndex(self.views.index(view))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _show_view(self) -> None:
        choosing = self.tabs.hasFocus()
        self._close_source()
        self._stack.setCurrentWidget(self.view)
        self.setFocusProxy(self.view)
        (self.tabs if choosing else self.view).setFocus()
        self.view.refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.view.refresh()

    def _follow_study(self) -> None:
        if self.view in (self.review, self.cards, self.bookmarks):
            self._refresh()

    def _forget(self) -> None:
        for view in self.views:
            view.forget()
        self._refresh()

    def _drop_source(self, view: View) -> None:
        if view is self.view:
            self._close_source()

    def _close_source(self) -> None:
        self.source.put_away(self.view)
        for view in self.views:
            view.mark_open(None)

    def _escape(self) -> None:
        if self.view is self.choice and self.choice.running:
            self.choice.stop()
        else:
            self.source.escape()
