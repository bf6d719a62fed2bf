"""The bin, and the bar that undoes a removal."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.intake import Intake
from vade.gui.layouts import Panel, column, flow, row, stack
from vade.gui.library.table import DocumentList
from vade.gui.widgets import ElidedLabel, button, empty_state, label, shortcut, tool
from vade.library.records import Shelf
from vade.translation import tr, trn


class UndoBar(Panel):
    """Removing asks nothing first, because this takes it back."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("card")
        self._desk = desk
        self._ids: Sequence[int] = ()
        self._said = ElidedLabel()
        undo = button(tr("Undo"), self._undo, name=tr("Undo the removal (Ctrl+Z)"))
        dismiss = tool("close", tr("Dismiss"), self.hide)
        self.setLayout(row(self._said, undo, dismiss, margin=(12, 6), grow=0))
        shortcut(self, "Ctrl+Z", self._undo)
        desk.bin_emptied.connect(self.hide)
        self.hide()

    def remove(self, ids: Sequence[int], title: str) -> None:
        def removed() -> None:
            self._ids = ids
            many = trn(
                "Moved to the bin: {n} document", "Moved to the bin: {n} documents", len(ids)
            )
            one = tr("Moved to the bin: “{title}”").format(title=title)
            self._said.setText(many if ids[1:] else one)
            self.show()

        self._desk.change_library(lambda: self._desk.vade.library.remove(*ids), removed)

    def _undo(self) -> None:
        ids = self._ids
        self.hide()
        self._desk.change_library(lambda: self._desk.vade.library.bin.restore(*ids))


class BinView(QFrame):
    closed = Signal()

    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self._desk, self._intake = desk, intake
        self._library = desk.vade.library
        self.list = DocumentList(desk, tr("Documents in the bin"))
        self.list.listed.connect(self._listed)
        self._count = label(look="muted", wrap=False)
        self.restore = button(
            tr("Restore"), self._restore, name=tr("Restore the selected documents")
        )
        self.list.selected.connect(lambda: self.restore.setEnabled(bool(self.list.chosen)))
        self.empty = button(tr("Empty the bin…"), self._ask_to_empty)
        nothing = empty_state(tr("The bin is empty"), tr("Documents you remove wait here."))
        self._shown = stack(nothing, self.list)
        back = button(tr("Back to documents"), self.closed.emit)
        head = flow(label(tr("Bin"), "title", wrap=False), self._count, None, back)
        advice = label(tr("These give no answers, but saved answers still open them."), "muted")
        tools = flow(advice, self.restore, self.empty, grow=0)
        self.setLayout(column(head, tools, self._shown, gap=12, margin=(22, 18), grow=2))
        desk.library_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.list.look_for(Shelf(binned=True))

    def _listed(self) -> None:
        count = len(self.list.table.ids)
        self._count.setText(trn("{n} document", "{n} documents", count))
        self._shown.setCurrentIndex(bool(count))
        self.empty.setEnabled(bool(count))

    def _restore(self) -> None:
        ids = self.list.chosen
        self._desk.change_library(lambda: self._library.bin.restore(*ids), self._intake.resume)

    def _ask_to_empty(self) -> None:
        self._desk.reads.run(
            self._desk.vade.documents.erasure_warning,
            lambda warning: confirm(self, warning, tr("Erase for good"), self._empty),
        )

    def _empty(self) -> None:
        self._intake.erase(tr("Emptying the bin"), self._library.bin.empty)
