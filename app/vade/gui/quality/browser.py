"""A list, the details of its chosen line, and the source of a quote in them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLayout, QWidget

from vade.gui.desk import Desk
from vade.gui.layouts import Sides, column, fill, frame, refill, scrolling, stack
from vade.gui.quality.lines import Lines
from vade.gui.quotes.card import Cards, show_standings
from vade.gui.theme import scaled
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import shortcut
from vade.search.quote import Quote
from vade.translation import tr

T = TypeVar("T")
_THREE_ABREAST = 1000
"""The width that the list, the details and the source need. With less, the list gives way."""


class Browser(Cards, Generic[T]):
    """A subclass says how its items are read, listed and detailed."""

    def __init__(self, desk: Desk, name: str, empty: QWidget) -> None:
        super().__init__(desk)
        self.items: Sequence[T] = ()
        self.lines = Lines(name)
        self.lines.setMinimumWidth(200)
        self.lines.currentRowChanged.connect(self._detail)
        self._details = column(gap=8, margin=(16, 0))
        self._actions = column(margin=(16, 0))
        details = frame(column(scrolling(frame(self._details), tr("Details")), self._actions))
        details.setMinimumWidth(380)
        self.source = SourcePane(desk, self._close_source)
        self.opened.connect(self._open)
        sides = Sides((self.lines, 25), (details, 50), (self.source, 50))
        self.source.hide()
        self.views = stack(empty, sides)
        desk.library_changed.connect(self._check_sources)
        shortcut(self, "Esc", self.source.escape)

    def read(self) -> Callable[[], Sequence[T]]:
        """Returns the work for another thread."""
        raise NotImplementedError

    def line(self, item: T) -> str:
        raise NotImplementedError

    def details(self, item: T) -> tuple[list[QWidget], QLayout]:
        """What is said of it, and the buttons under that."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.desk.reads.run(self.read(), self._fill, latest=self)

    def hideEvent(self, event: QHideEvent) -> None:
        """Or its source would keep the other tabs as wide."""
        if not event.spontaneous():
            self._close_source()

    def _fill(self, items: Sequence[T]) -> None:
        if items == self.items:
            return
        place = max(self.lines.currentRow(), 0)
        if self.items and self.items[place] in items:
            place = items.index(self.items[place])
        self.items = items
        self.lines.fill(map(self.line, items), place)
        self.views.setCurrentIndex(bool(items))
        self._detail()

    def _detail(self) -> None:
        self._close_source()
        if self.isAncestorOf(self.focusWidget() or self) and self.items:
            self.lines.setFocus()
        self.cards = []
        for layout in self._details, self._actions:
            refill(layout)
        if self.items:
            parts, actions = self.details(self.items[max(self.lines.currentRow(), 0)])
            fill(self._details, *parts, None)
            self._actions.addLayout(actions)
            self._check_sources()

    def _open(self, quote: Quote) -> None:
        self.lines.setVisible(self.width() >= scaled(_THREE_ABREAST))
        self.source.open_source(quote)

    def _close_source(self) -> None:
        self.mark_open(None)
        self.lines.show()
        self.source.put_away(self.lines)

    def _check_sources(self) -> None:
        show_standings(self.desk, self.cards)
