"""A dialog's frame for naming the correct passage: a quote, one found by a search, or none."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from vade.document import CELL
from vade.gui.desk import Desk
from vade.gui.dialogs import fit
from vade.gui.layouts import Part, Sides, column, frame, row
from vade.gui.quality.lines import Lines
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import button, field, label, say
from vade.search.quote import Quote
from vade.translation import tr

_FOUND = 10


def _line(quote: Quote) -> str:
    above = " › ".join(filter(None, [*quote.path, CELL.join(quote.heads)]))
    return "\n".join(filter(None, [f"“{quote.text}”", above, quote.reference]))


class SourceDialog(QDialog):
    """Has the source beside it. It is kept and reused, since pages are drawn for it later."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self._fit()
        desk.theme.changed.connect(self._fit)
        self.source = SourcePane(desk, self.clear_source)
        self.finished.connect(self.clear_source)
        desk.bin_emptied.connect(self.reject)

    def _fit(self) -> None:
        fit(self, 1180, 640)

    def lay_out(self, *parts: Part, grow: int) -> None:
        left = frame(column(*parts, margin=(20, 16), grow=grow))
        self.setLayout(row(Sides((left, 55), (self.source, 50))))

    def clear_source(self) -> None:
        self.source.blank(tr("Choose a passage to see it on its page."))


class PassageDialog(SourceDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.correct: Quote | None = None
        self._given: list[Quote] = []
        self._listed: list[Quote] = []
        self.search = field(tr("Search for the correct passage"), tr("Search for another passage"))
        self.search.returnPressed.connect(self._search)
        self.passages = Lines(tr("The correct passage"))
        # Not the current row, which Qt sets as soon as Tab passes through the list.
        self.passages.itemSelectionChanged.connect(self._pick)
        self.passages.chosen.connect(lambda place: self.passages.item(place).setSelected(True))
        self.absent = QCheckBox(tr("It is not in the library, so Vade should say so"))
        self.absent.toggled.connect(self._set_absent)
        self._state = label(look="small")
        title = label(tr("The correct passage"), "section")
        search = row(self.search, button(tr("Search"), self._search), grow=0)
        parts = title, search, self._state, self.passages, self.absent
        self.picker = frame(column(*parts, gap=6, grow=3))
        self.save = button(tr("Save"), self.accept, "primary")
        self.foot = row(None, button(tr("Cancel"), self.reject), self.save)

    def offer(self, quotes: Sequence[Quote], correct: Quote | None, absent: bool) -> None:
        self.desk.finds.drop(self)
        self._given, self.correct = list(quotes), correct
        self.search.clear()
        self.absent.setChecked(absent)
        self._list([], "")
        self._show_correct()

    def picked(self) -> None:
        """The correct passage, or its absence, has changed."""

    def _search(self) -> None:
        def found(hits: list[Quote]) -> None:
            self._list(hits, "" if hits else tr("No passage matches."))

        if words := self.search.text().strip():
            say(self._state, tr("Searching your library…"))
            work = partial(self.desk.vade.search, words, k=_FOUND)
            self.desk.finds.run(work, found, partial(say, self._state), latest=self)
        else:
            self._list([], "")

    def _list(self, hits: Sequence[Quote], state: str) -> None:
        """What is chosen stays in the list, so that nothing unseen is saved."""
        self._listed = list(hits or self._given)
        if self.correct and self.correct not in self._listed:
            self._listed.insert(0, self.correct)
        place = self._listed.index(self.correct) if self.correct else -1
        self.passages.fill(map(_line, self._listed), place)
        say(self._state, state)

    def _pick(self) -> None:
        chosen = self.passages.selectedIndexes()
        self.correct = self._listed[chosen[0].row()] if chosen else None
        if self.correct:
            self.absent.setChecked(False)
        self._show_correct()

    def _show_correct(self) -> None:
        if self.correct:
            self.source.open_source(self.correct)
        else:
            self.clear_source()
        self.picked()

    def _set_absent(self, absent: bool) -> None:
        if absent:
            self.passages.clearSelection()
        self.picked()
