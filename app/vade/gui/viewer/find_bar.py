"""The bar that finds words in the open source, and steps through the matches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.gui.layouts import row
from vade.gui.viewer.matches import MOST
from vade.gui.widgets import field, label, tool
from vade.gui.worker import Worker
from vade.progress import Watch
from vade.translation import tr

Match = Sequence[Any]
"""Highlights or locations, as the view in use takes them."""


@dataclass(frozen=True)
class Findable:
    search: Callable[[str, Watch], Sequence[Match]]
    """It is called off the UI thread."""
    show: Callable[[Match], object]
    is_behind: Callable[[Match], bool] = lambda _: False
    """Whether the reader has passed a match already."""


class FindBar(QFrame):
    closed = Signal()
    jumping = Signal()
    """Before the first match of a search is shown."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker, self._watch = worker, Watch()
        self.source: Findable | None = None
        self._sought, self._match = "", 0
        self._matches: Sequence[Match] = ()
        self.words = field(tr("Words to find"), tr("Find in this document"))
        self.words.returnPressed.connect(partial(self.step, 1))
        self.found = label(look="small", wrap=False)
        steps = (
            tool("up", tr("Previous match"), partial(self.step, -1)),
            tool("down", tr("Next match"), partial(self.step, 1)),
        )
        close = tool("close", tr("Close find"), self.closed.emit)
        self.setLayout(row(self.words, self.found, *steps, close, gap=4, grow=0))

    def open(self) -> None:
        if self.source:
            self.show()
            self.words.setFocus()
            self.words.selectAll()

    def stop(self) -> None:
        self._watch.stop.set()
        self._worker.drop(self)
        self._sought, self._matches = "", ()
        self.found.clear()
        if self.source:
            self.source.show(())

    def step(self, way: int) -> None:
        text = " ".join(self.words.text().split())
        if not (self.source and text):
            return
        if text == self._sought:
            self._go_to(self._match + way)
            return
        self.stop()
        self._sought, self._watch = text, Watch()
        self.found.setText(tr("Finding…"))
        self._worker.run(partial(self.source.search, text, self._watch), self._begin, latest=self)

    def _begin(self, matches: Sequence[Match]) -> None:
        self._matches = matches
        if matches and self.source:
            self.jumping.emit()
            self._go_to(sum(map(self.source.is_behind, matches)))
        else:
            self.found.setText(tr("No matches"))

    def _go_to(self, number: int) -> None:
        if self.source and (total := len(self._matches)):
            self._match = number % total
            most = f"{total}+" if total == MOST else total
            self.found.setText(tr("{number} of {total}").format(number=self._match + 1, total=most))
            self.source.show(self._matches[self._match])
