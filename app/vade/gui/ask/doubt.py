"""What is said in place of an answer. It is no warning, and so has no colour."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from vade.answer.answer import Note, NoteKind
from vade.gui.desk import Desk
from vade.gui.layouts import Panel, column, flow
from vade.gui.widgets import button, label
from vade.library.records import Entry
from vade.translation import tr


class Doubt(Panel):
    repeated = Signal()

    def __init__(self, desk: Desk, notes: Sequence[Note], *actions: QWidget) -> None:
        super().__init__("written")
        absent = [note.text.rstrip(".") for note in notes if note.kind is NoteKind.ABSENT]
        unread = [note for note in notes if note.kind is NoteKind.UNREAD_PAGES]
        said = [note for note in notes if note.kind is not NoteKind.ABSENT and note not in unread]
        self._title = label(absent[0] if absent else tr("No sure answer"), "heading")
        reasons = [label(note.text, "alarm" * note.grave) for note in said]
        self._waiting = label(tr("Some documents are still being read."), "muted")
        self._again = button(tr("Ask again"), self.repeated.emit, "link")
        pages = label(" ".join(note.text for note in unread), "small", copyable=True)
        which = button(
            tr("Unread pages"),
            lambda: pages.setVisible(pages.isHidden()),
            "link",
            name=tr("Show the pages that could not be searched"),
        )
        links = flow(*actions, self._again, None, which, gap=2)
        self.setLayout(
            column(self._title, *reasons, self._waiting, links, pages, gap=3, margin=(14, 8))
        )
        for part in self._waiting, self._again, pages:
            part.hide()
        if unread:
            desk.reads.run(desk.vade.library.incomplete, self._soften, owner=self)
        else:
            which.hide()

    def _soften(self, entries: list[Entry]) -> None:
        if any(entry.rough and not entry.failure for entry in entries):
            self._title.setText(tr("No sure answer yet"))
            self._waiting.show()
            self._again.show()
