"""A list, the details of its chosen line, and the source of a quote in them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QSplitter, QStackedWidget, QWidget

from vade.gui.ask.card import QuoteCard, show_standings
from vade.gui.desk import Desk
from vade.gui.language import tr
from vade.gui.quality.lines import Lines
from vade.gui.theme import scaled
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import clear, column, frame, scrolling, shortcut
from vade.search.quote import Quote

T = TypeVar("T")
_THREE_ABREAST = 1000
"""The width that the list, the details and the source need. With less, the list gives way."""


class Browser(QFrame, Generic[T]):
    """A subclass says how its items are read, listed and detailed."""

    def __init__(self, desk: Desk, name: str, empty: QWidget) -> None:
        super().__init__()
        self.desk = desk
        self.items: Sequence[T] = ()
        self.cards: list[QuoteCard] = []
        self.lines = Lines(name)
        self.lines.setMinimumWidth(200)
        self.lines.currentRowChanged.connect(self._detail)
        self._details = column(gap=8, margin=(16, 0))
        self._actions = column(margin=(16, 0))
        details = frame(column(scrolling(frame(self._details), tr("Details")), self._actions))
        details.setMinimumWidth(380)
        self.source = SourcePane(desk)
        self.source.closed.connect(self._close_source)
        sides = QSplitter(childrenCollapsible=False, handleWidth=1)
        for side in self.lines, details, self.source:
            sides.addWidget(side)
        sides.setSizes([5_000, 10_000, 10_000])
        self.source.hide()
        self.views = QStackedWidget()
        self.views.addWidget(empty)
        self.views.addWidget(sides)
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

    def change(self, work: Callable[[], object]) -> None:
        self.desk.writes.run(work, lambda _: self.desk.quality_changed.emit())

    def card(self, quote: Quote) -> QuoteCard:
        card = QuoteCard(len(self.cards), quote, ())
        card.draw_picture(self.desk)
        card.opened.connect(self._open)
        self.cards.append(card)
        return card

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
            clear(layout)
        if self.items:
            parts, actions = self.details(self.items[max(self.lines.currentRow(), 0)])
            for part in parts:
                self._details.addWidget(part)
            self._details.addStretch(1)
            self._actions.addLayout(actions)
            self._check_sources()

    def _open(self, number: int) -> None:
        self._mark(number)
        self.lines.setVisible(self.width() >= scaled(_THREE_ABREAST))
        self.source.open_source(self.cards[number].quote)

    def _close_source(self) -> None:
        self._mark(None)
        self.lines.show()
        self.source.put_away(self.lines)

    def _mark(self, number: int | None) -> None:
        for card in self.cards:
            card.mark(shown=card.number == number)

    def _check_sources(self) -> None:
        show_standings(self.desk, self.cards)
