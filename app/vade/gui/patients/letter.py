"""The referral letter's editor."""

from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from vade.answer.paper.printout import Letter
from vade.gui.desk import Desk
from vade.gui.language import tr, trn
from vade.gui.layouts import column, flow, row
from vade.gui.paper import actions
from vade.gui.patients.draft import DraftDialog, Shelf
from vade.gui.widgets import announce, button, label, shortcut
from vade.gui.worker import Worker
from vade.workspaces.patients.interface import PLACE
from vade.workspaces.patients.record.model import Record


class LetterDialog(DraftDialog):
    def __init__(self, parent: QWidget, desk: Desk, worker: Worker, record: Record) -> None:
        question = tr("Close the letter? Your changes have not been saved, and will be lost.")
        shelf = Shelf(desk.patients.vault, worker, record.patient.id, "letter")
        super().__init__(parent, tr("The letter"), question, shelf, (860, 700))
        self.setAccessibleName(tr("Referral letter"))
        self._desk, drafted = desk, desk.patients.letter(record)
        self._title = drafted.title
        resumed = tr(
            "This is your unfinished letter, without anything added to the record since. "
            "For a new draft, close and discard it."
        )
        self._begin(drafted.text, resumed)
        self.text.textChanged.connect(self._count_places)
        self.places = button("", self._next_place, "link")
        self.state = label(look="muted", wrap=False)
        title = label(tr("Referral letter for {name}").format(name=record.patient.name), "title")
        advice = tr(
            "Drafted from the record by rules, which can miss things. Read all of it. "
            "A saved file is not encrypted."
        )
        foot = flow(
            button(tr("Close"), self._leave),
            self.state,
            None,
            button(tr("Copy"), self._copy),
            button(tr("Save as Word…"), partial(self._save, ".docx")),
            button(tr("Save as PDF…"), partial(self._save, ".pdf")),
            button(tr("Print…"), self._print, "primary"),
        )
        parts = row(title, self.places, grow=0), label(advice, "muted"), self.resumed, self.text
        self.setLayout(column(*parts, self.problem, foot, gap=8, margin=(20, 14), grow=3))
        shortcut(self, "F3", self._next_place)
        shortcut(self, "Ctrl+P", self._print)
        shortcut(self, "Ctrl+S", partial(self._save, ".pdf"))
        self._count_places()
        self._next_place()

    @property
    def letter(self) -> Letter:
        return Letter(self._title, self.text.toPlainText())

    def _count_places(self) -> None:
        left = len(PLACE.findall(self.letter.text))
        self.places.setText(trn("{n} place to fill in (F3)", "{n} places to fill in (F3)", left))
        self.places.setVisible(bool(left))
        self.state.clear()

    def _next_place(self) -> None:
        document, place = self.text.document(), QRegularExpression(PLACE.pattern)
        for start in self.text.textCursor(), QTextCursor(document):
            if not (found := document.find(place, start)).isNull():
                self.text.setTextCursor(found)
                break
        self.text.setFocus()

    def _tell(self, text: str) -> None:
        self.state.setText(text)
        announce(self, text)

    def _copy(self) -> None:
        actions.copy(self._desk, self.letter)
        self._tell(tr("Copied"))

    def _print(self) -> None:
        sent = partial(self._tell, tr("Sent to the printer"))
        actions.print_out(self._desk, self, self.letter, sent)

    def _save(self, suffix: str) -> None:
        letter = self.letter
        actions.save(self._desk, self, letter, partial(self._settle, letter.text), suffix)
