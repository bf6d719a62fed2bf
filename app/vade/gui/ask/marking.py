"""The item in Ask's menu that marks the answer on screen."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from vade.answer.answer import Status
from vade.gui.ask.consultation import Consultation
from vade.gui.desk import Desk
from vade.translation import tr

if TYPE_CHECKING:
    from vade.gui.quality.opinion import OpinionDialog
    from vade.workspaces.quality.interface import Opinion


@dataclass(eq=False)
class _Marked:
    opinion: "Opinion | None" = None
    id: int | None = None
    """Only the writes thread touches it."""


class Marking(QAction):
    def __init__(self, owner: QWidget, desk: Desk, consultation: Consultation) -> None:
        super().__init__(owner)
        self._owner, self._desk, self._consultation = owner, desk, consultation
        self.triggered.connect(self._open)
        self.reset()

    @cached_property
    def dialog(self) -> "OpinionDialog":
        from vade.gui.quality.opinion import OpinionDialog  # The window opens without it.

        made = OpinionDialog(self._owner.window(), self._desk)
        made.given.connect(self._save)
        return made

    def reset(self) -> None:
        """For a new answer."""
        self._marked = _Marked()
        self._show()

    def _show(self) -> None:
        text = tr("Is this right or wrong?…")
        if opinion := self._marked.opinion:
            verdict = self.dialog.verdicts[opinion.verdict].text()
            text = tr("You said: {verdict}…").format(verdict=verdict)
        self.setText(text)

    def _open(self) -> None:
        if answer := self._consultation.answer:
            # What the user saw is what is marked, whatever arrives while the dialog is open.
            as_stored = self._consultation.as_stored(answer)
            self._seen = as_stored, self._consultation.history_id(), self._marked
            answered = answer.status is Status.ANSWERED
            self.dialog.start(answer.question, answer.quotes, answered, self._marked.opinion)

    def _save(self, opinion: "Opinion") -> None:
        as_stored, asked, marked = self._seen
        marks = self._desk.quality.marks

        def save() -> None:
            if marked.id is None or not marks.revise(marked.id, opinion):
                marked.id = marks.add(as_stored(), opinion, asked())

        def saved() -> None:
            marked.opinion = opinion
            self._show()

        self._desk.change_quality(save, saved)
