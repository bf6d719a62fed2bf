"""Earlier questions, in the sidebar."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidgetItem

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.language import dated
from vade.gui.layouts import column, row
from vade.gui.widgets import PlainList, button, field, label, say, shortcut, tooltip
from vade.library.records import Asked
from vade.translation import tr


def when(asked: Asked) -> str:
    return dated(datetime.fromisoformat(asked.asked_at))


class HistoryList(QFrame):
    chosen = Signal(Asked)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._asked: list[Asked] = []
        self._shown: object = None
        self.search = field(tr("Search the history"), tr("Search history"))
        self.search.textChanged.connect(self._refresh)
        self.questions = PlainList(tr("Earlier questions"))
        self.questions.setProperty("look", "history")
        self.questions.itemClicked.connect(self._open)
        shortcut(self.questions, "Return", self._open, focused=True)
        shortcut(self.questions, "Del", self._delete, focused=True)
        self.clear = button(tr("Clear"), self._clear, "link", name=tr("Clear the history"))
        self._empty = label(look="small")
        self._empty.setIndent(6)
        title = label(tr("History"), "section", wrap=False)
        title.setIndent(6)
        parts = row(title, None, self.clear), self.search, self._empty, self.questions
        self.setLayout(column(*parts, gap=6, grow=3))
        for change in desk.history_changed, desk.library_changed:
            change.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        read = partial(self._desk.vade.answers.entries, self.search.text())
        self._desk.reads.run(read, self._show, latest=self)

    def _show(self, entries: list[tuple[Asked, str]]) -> None:
        if self._shown == (shown := (entries, bool(self.search.text()))):
            return
        self._asked, self._shown = [asked for asked, _ in entries], shown
        place = self.questions.currentRow() if self.questions.hasFocus() else -1
        self.questions.clear()
        for asked, warning in entries:
            item = QListWidgetItem("⚠ " * bool(warning) + " ".join(asked.question.split()))
            item.setToolTip(tooltip(f"{asked.question} ({when(asked)}) {warning}".strip()))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, warning)
            self.questions.addItem(item)
        self.questions.setCurrentRow(min(place, len(entries) - 1))
        self.questions.setEnabled(bool(entries))
        searching = bool(self.search.text())
        nothing = (
            tr("No question matches.") if searching else tr("Your questions will be kept here.")
        )
        say(self._empty, "" if entries else nothing)
        for part in self.search, self.clear:
            part.setVisible(bool(entries) or searching)

    def _open(self) -> None:
        if (place := self.questions.currentRow()) >= 0:
            self.chosen.emit(self._asked[place])

    def _delete(self) -> None:
        if (place := self.questions.currentRow()) >= 0:
            self._forget(self._asked[place].id)

    def _clear(self) -> None:
        text = tr("Delete every saved question and answer? Your documents stay.")
        confirm(self, text, tr("Clear history"), partial(self._forget, None))

    def _forget(self, id: int | None) -> None:
        """One entry or all, once it is known what becomes of their marks and test questions."""
        desk = self._desk

        def delete(keep: bool) -> None:
            work = partial(desk.quality.delete_history, id, keep=keep)
            desk.change_quality(work, desk.history_changed.emit)

        def ask(counts: tuple[int, int]) -> None:
            if not any(counts):
                delete(False)
                return
            text = tr(
                "Quality also holds what you are deleting.\n\nMarked answers: {marks}\n"
                "Test questions: {tests}\n\nDelete it there too?"
            ).format(marks=counts[0], tests=counts[1])
            title = tr("Delete from Quality too?")
            box = confirm(self, text, tr("Delete everywhere"), partial(delete, False), title)
            keep = box.addButton(tr("Keep in Quality"), box.ButtonRole.AcceptRole)
            keep.clicked.connect(lambda: delete(True))

        # On the writes thread, so that a mark which is still being saved is counted.
        desk.writes.run(lambda: desk.quality.from_history(id), ask, owner=self)
