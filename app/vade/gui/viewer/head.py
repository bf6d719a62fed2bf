"""A source's title, the buttons beside it, and what must be said of the source."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QFrame, QWidget

from vade.answer.answer import Note, NoteKind
from vade.engine.documents import MISREAD
from vade.gui.layouts import column, row
from vade.gui.widgets import ElidedLabel, button, label, say, tool
from vade.library.records import Entry
from vade.translation import retold, tr


class Head(QFrame):
    def __init__(
        self, before: Iterable[QWidget], widen: Callable[[], object], close: Callable[[], object]
    ) -> None:
        super().__init__()
        self.title = ElidedLabel("strong")
        self.warning, self.remark = label(look="danger"), label(look="small")
        wide = tr("Read it at full width (F11)")
        self.widen = button(tr("Full width"), widen, "quiet", glyph="expand", name=wide)
        closer = tool("close", tr("Close the source"), close)
        self._line = row(*before, self.title, self.widen, closer, gap=2, grow=2)
        self.setLayout(column(self._line, self.warning, self.remark, gap=2))

    def add_tools(self, first: QWidget, *last: QWidget) -> None:
        self._line.insertWidget(0, first)
        for part in last:
            self._line.insertWidget(self._line.count() - 1, part)

    def describe(self, entry: Entry, notes: Sequence[Note], *, misread: bool) -> None:
        """Only a source that must not be acted on is in colour; its age and reading are not."""
        self.title.setText(entry.provenance.title or entry.file)
        others = [note for note in notes if note.kind is not NoteKind.RETRACTED]
        loud = [tr("Retracted")] if entry.provenance.retracted else []
        say(self.warning, " · ".join(loud + [n.text for n in others if n.is_standing]))
        quiet = [note.text for note in others if not note.is_standing]
        say(self.remark, " ".join(quiet + [retold(MISREAD)] * misread))

    def clear(self) -> None:
        self.title.setText("")
        for part in self.warning, self.remark, self.widen:
            part.hide()
