"""Counts the cards that are due in the sidebar, whether or not Study has been opened."""

from PySide6.QtCore import QObject, QTimer

from vade.gui.desk import Desk
from vade.translation import trn

_LOOK_AGAIN = 60_000  # milliseconds


def count_due(desk: Desk, due: int) -> str:
    words = trn("{n} card is due", "{n} cards are due", due)
    desk.attention.emit("Study", due, words)
    return words


class Reminder(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        timer = QTimer(self, interval=_LOOK_AGAIN)
        for news in timer.timeout, desk.study_changed, desk.library_changed, desk.bin_emptied:
            news.connect(self.refresh)
        timer.start()
        self.refresh()

    def refresh(self) -> None:
        def count() -> int:
            return self._desk.study.deck.queue().due

        self._desk.writes.run(count, lambda due: count_due(self._desk, due), latest=self)
