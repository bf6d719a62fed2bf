"""What Study's tabs share: a head that stays, over a sheet of quotes that scrolls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from vade.gui.desk import Desk
from vade.gui.layouts import band, centred, column, fill, flow, frame, refill, row, scrolling
from vade.gui.quotes.card import Cards, QuoteCard
from vade.gui.study.bookmark_button import StudyButton
from vade.gui.widgets import announce, button, field, label
from vade.translation import tr
from vade.workspaces.study.interface import Sourced

T = TypeVar("T")
MEASURE = 820
_PAGE = 20


class View(Cards):
    emptied = Signal()
    """What the open source belonged to has gone from the sheet."""

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk)
        self.name = name
        self._shown: object = None
        self.sheet = column(gap=10, margin=(22, 14))
        self.scroll_area = scrolling(centred(frame(self.sheet), MEASURE), name)
        self.parts = column(self.scroll_area, gap=0, grow=0)
        self.setLayout(self.parts)

    def set_head(self, head: QLayout, focus: QWidget) -> None:
        head.setContentsMargins(22, 10, 22, 10)
        self.parts.insertWidget(0, band(head, "toolbar", MEASURE))
        self.setFocusProxy(focus)

    def refresh(self) -> None:
        """The library or the user's cards may have changed."""

    def forget(self) -> None:
        """Takes every quote off the screen."""
        self.desk.looks.drop(self)
        self.begin()

    def load(self, work: Callable[[], T], show: Callable[[T], object]) -> None:
        """Leaves the sheet alone if it shows that already, so that the reader keeps their place."""

        def loaded(result: T) -> None:
            if result != self._shown:
                show(result)
                self._shown = result

        self.desk.looks.run(work, loaded, self.fail, latest=self)

    def begin(self, *parts: QWidget) -> None:
        """Starts the sheet afresh."""
        if self.scroll_area.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        self.cards, self._shown = [], None
        refill(self.sheet, *parts)
        self.emptied.emit()

    def end(self, spoken: str = "") -> None:
        self.sheet.addStretch(1)
        if spoken and self.isVisible():
            announce(self, spoken)

    def tell(self, text: str, look: str = "muted") -> None:
        self.begin(label(text, look, copyable=True))
        self.scroll_area.verticalScrollBar().setValue(0)
        self.end(text)

    def fail(self, message: str) -> None:
        self.tell(message, "remark")

    def quote_card(self, source: Sourced, *, nearest: bool = False) -> QuoteCard:
        card = self.cited(source.quote, source.notes, nearest=nearest)
        card.offer(StudyButton(self.desk, source.quote))
        return card


class Listing(View, Generic[T]):
    """The user's own things, narrowed as they type and shown a page at a time."""

    def __init__(
        self, desk: Desk, name: str, read: Callable[[str], Sequence[T]], *actions: QPushButton
    ) -> None:
        super().__init__(desk, name)
        self._read, self._limit = read, _PAGE
        self.filter = field(tr("Words to look for"), tr("Look for words"))
        self.filter.textChanged.connect(self._narrow)
        self.set_head(flow(self.filter, *actions, grow=0), self.filter)

    def entry(self, thing: T) -> QWidget:
        raise NotImplementedError

    def summary(self, count: int) -> str:
        raise NotImplementedError

    def when_empty(self) -> QWidget:
        raise NotImplementedError

    def refresh(self) -> None:
        words, limit = self.filter.text(), self._limit
        self.load(lambda: (self._read(words), words, limit), lambda got: self._show(*got))

    def _narrow(self) -> None:
        self._limit = _PAGE
        self.refresh()

    def _more(self) -> None:
        self._limit += _PAGE
        self.refresh()

    def _show(self, things: Sequence[T], words: str, limit: int) -> None:
        bar = self.scroll_area.verticalScrollBar()
        place = bar.value()
        if not (things or words.strip()):
            self.begin(self.when_empty())
            return
        summary = self.summary(len(things))
        self.begin(label(summary, "section"))
        fill(self.sheet, *map(self.entry, things[:limit]))
        if things[limit:]:
            self.sheet.addLayout(row(None, button(tr("Show more"), self._more), None))
        self.end(summary)
        # After the new sheet has been laid out.
        self.desk.looks.post(partial(bar.setValue, place))
