"""The de-identified export: the text as it would be saved, for the user to correct first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFileDialog, QListWidgetItem, QPlainTextEdit, QWidget

from vade.errors import VadeError
from vade.gui.dialogs import Dialog
from vade.gui.layouts import column, frame, row
from vade.gui.private_chooser import Chooser
from vade.gui.theme import Theme
from vade.gui.widgets import PlainList, button, field, label
from vade.gui.worker import Worker
from vade.translation import tr, trn
from vade.workspaces.patients.interface import Change, Preview

_WORDS = Qt.ItemDataRole.UserRole
_Check = Qt.CheckState


class ExportDialog(Dialog):
    def __init__(
        self, parent: QWidget, theme: Theme, worker: Worker, name: str, made: Callable[[], Preview]
    ) -> None:
        super().__init__(parent, "Vade", 1160, 640)
        self.setAccessibleName(tr("Export without identifiers"))
        self._theme, self._worker = theme, worker
        self.preview: Preview | None = None
        self.saved: Path | None = None
        self._first_places: dict[str, int] = {}

        self.text = QPlainTextEdit(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.text.setAccessibleName(tr("The text that will be saved"))
        self.text.setPlaceholderText(tr("Looking for identifiers…"))
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text.selectionChanged.connect(self._take_selection)
        self.words = field(tr("More words to hide"), tr("Select or type more to hide"))
        self.words.returnPressed.connect(self._hide)
        self.found = PlainList(tr("Identifiers. Those ticked are hidden"))
        self.found.itemChanged.connect(self._toggle)
        self.found.currentItemChanged.connect(self._reveal)
        self.count = label(look="muted")
        self.save = button(tr("Save as…"), self._choose_file, "primary")
        side = column(
            label(tr("Hidden. Untick what identifies nobody."), "section"),
            self.found,
            row(self.words, button(tr("Hide"), self._hide), grow=0),
        )
        middle = row(self.text, frame(side), gap=12)
        middle.setStretch(0, 5)
        middle.setStretch(1, 3)
        advice = tr(
            "Read it all before you share it. Rules miss some identifiers, and a rare illness or "
            "event can identify someone by itself. The saved file is not encrypted."
        )
        title = label(tr("Export {name} without identifiers").format(name=name), "title")
        foot = row(self.count, button(tr("Cancel"), self.reject), self.save, grow=0)
        parts = title, label(advice, "warning"), middle, self.problem, foot
        self.setLayout(column(*parts, gap=10, margin=(20, 16), grow=2))
        self._revise(made)

    def _revise(self, made: Callable[[], Preview]) -> None:
        """One correction at a time, and no saving until the screen shows it."""

        def work() -> tuple[Preview, str, list[tuple[int, int, Change]]]:
            revised = made()
            return revised, revised.text, revised.placed()

        focus = self.focusWidget() or self.text
        self._allow(False)
        self.warn("")

        def show(got: tuple[Preview, str, list[tuple[int, int, Change]]]) -> None:
            self.preview = got[0]
            self._set_text(*got)
            self._list(got[0])
            self._allow(True)
            focus.setFocus()

        self._worker.run(work, show, self._fail, owner=self)

    def _allow(self, allowed: bool) -> None:
        for part in self.save, self.found, self.words:
            part.setEnabled(allowed)

    def _fail(self, message: str) -> None:
        self.warn(message)
        self._allow(self.preview is not None)

    def _set_text(self, shown: Preview, text: str, placed: list[tuple[int, int, Change]]) -> None:
        plain, hidden, kept = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        for style, ground, ink in (hidden, "accent_soft", "accent"), (kept, "mark", "on_mark"):
            style.setBackground(self._theme.colour(ground))
            style.setForeground(self._theme.colour(ink))
        scrolled = self.text.verticalScrollBar().value()
        self.text.clear()
        cursor, reached = QTextCursor(self.text.document()), 0
        cursor.beginEditBlock()
        self._first_places = {}
        for start, end, change in placed:
            cursor.insertText(text[reached:start], plain)
            words = shown.original[change.start : change.end]
            self._first_places.setdefault(words, cursor.position())
            cursor.insertText(text[start:end], kept if change.kept else hidden)
            reached = end
        cursor.insertText(text[reached:], plain)
        cursor.endEditBlock()
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.verticalScrollBar().setValue(scrolled)

    def _list(self, shown: Preview) -> None:
        """Dates come last, as a bundle has hundreds."""
        changes = {shown.original[each.start : each.end]: each for each in shown.changes}
        at, scrolled = self.found.currentRow(), self.found.verticalScrollBar().value()
        self.found.blockSignals(True)
        self.found.clear()
        for words, change in sorted(changes.items(), key=lambda pair: pair[1].kind == "date"):
            fate = tr("left as it is") if change.kept else change.replacement
            item = QListWidgetItem(f"{' '.join(words.split())}  →  {fate}")
            item.setData(_WORDS, words)
            item.setCheckState(_Check.Unchecked if change.kept else _Check.Checked)
            self.found.addItem(item)
        self.found.setCurrentRow(at)
        self.found.doItemsLayout()
        self.found.verticalScrollBar().setValue(scrolled)
        self.found.blockSignals(False)
        kept = sum(change.kept for change in shown.changes)
        hidden = len(shown.changes) - kept
        count = trn(
            "{n} place hidden, {k} put back", "{n} places hidden, {k} put back", hidden, k=kept
        )
        self.count.setText(count)

    def _reveal(self, item: QListWidgetItem | None) -> None:
        if item:
            cursor = self.text.textCursor()
            cursor.setPosition(self._first_places[item.data(_WORDS)])
            self.text.setTextCursor(cursor)
            self.text.centerCursor()

    def _take_selection(self) -> None:
        if words := " ".join(self.text.textCursor().selectedText().split()):
            self.words.setText(words)

    def _toggle(self, item: QListWidgetItem) -> None:
        assert self.preview
        hide = item.checkState() is _Check.Checked
        correct = self.preview.hiding if hide else self.preview.keeping
        self._revise(partial(correct, item.data(_WORDS)))

    def _hide(self) -> None:
        if (before := self.preview) and (words := self.words.text().strip()):
            absent = tr("“{words}” is hidden already, or is not whole words of the record.")

            def hidden() -> Preview:
                if (after := before.hiding(words)).text == before.text:
                    raise VadeError(absent.format(words=words))
                return after

            self.words.clear()
            self._revise(hidden)

    def _choose_file(self) -> None:
        chooser = Chooser(self, tr("Save the export"), tr("Text files (*.txt)"), self._write)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setFileMode(QFileDialog.FileMode.AnyFile)
        chooser.setDefaultSuffix("txt")
        chooser.selectFile("de-identified-record.txt")
        chooser.open()

    def _write(self, paths: list[Path]) -> None:
        def done(_: None) -> None:
            self.saved = paths[0]
            self.accept()

        assert self.preview
        self._allow(False)
        self._worker.run(partial(self.preview.save, paths[0]), done, self._fail, owner=self)
