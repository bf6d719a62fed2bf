"""The Study screen: its tabs, with the source beside whichever is open."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QSplitter, QStackedWidget, QTabBar

from vade.gui.desk import Desk
from vade.gui.language import tr
from vade.gui.study.bookmarks import BookmarksView
from vade.gui.study.cards import CardsView
from vade.gui.study.choice import ChoiceView
from vade.gui.study.concept import ConceptView
from vade.gui.study.review import ReviewView
from vade.gui.study.search import SearchView
from vade.gui.study.view import View
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import caption, column, frame, row, shortcut


class StudyPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setProperty("look", "study")
        self.tabs.setAccessibleName(tr("Ways to study (Ctrl+Tab)"))
        self.review, self.cards = ReviewView(desk), CardsView(desk)
        self.bookmarks, self.search = BookmarksView(desk), SearchView(desk)
        self.concept, self.choice = ConceptView(desk), ChoiceView(desk)
        self.views: list[View] = [
            *(self.review, self.cards, self.bookmarks),
            *(self.search, self.concept, self.choice),
        ]
        self._stack, self.source = QStackedWidget(), SourcePane(desk)
        for view in self.views:
            self.tabs.addTab(caption(view.name))
            self._stack.addWidget(view)
            view.opened.connect(self.source.open_source)
            view.emptied.connect(partial(self._drop_source, view))
        self.source.closed.connect(self._close_source)
        sides = QSplitter(childrenCollapsible=False, handleWidth=1)
        left = column(self._stack)
        left.addStrut(460)
        sides.addWidget(frame(left))
        sides.addWidget(self.source)
        sides.setSizes([10_000, 10_000])
        self.source.hide()
        self.setLayout(
            column(frame(row(self.tabs, margin=(14, 0)), "toolbar"), sides, gap=0, grow=1)
        )
        self.setFocusProxy(self.review)

        self.tabs.currentChanged.connect(self._show_view)
        self.review.search_wanted.connect(partial(self.go, self.search))
        for number in range(9):
            shortcut(self, f"Alt+{number + 1}", partial(self._open_quote, number))
        for keys, way in ("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1):
            shortcut(self, keys, partial(self._step, way))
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

    def _step(self, way: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + way) % len(self.views))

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

    def _open_quote(self, number: int) -> None:
        self.view.open_quote(number)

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
