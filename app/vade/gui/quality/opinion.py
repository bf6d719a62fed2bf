"""The dialog in which an answer is marked right, wrong or unsafe."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from vade.gui.desk import Desk
from vade.gui.layouts import row
from vade.gui.quality.picker import PassageDialog
from vade.gui.widgets import field, label
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.quality.interface import Opinion, Verdict


class OpinionDialog(PassageDialog):
    given = Signal(Opinion)

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.setWindowTitle(tr("Mark this answer"))
        self._quotes: Sequence[Quote] = ()
        self._answered = False
        self._question = label(look="heading")
        self._group = QButtonGroup(self)
        self.verdicts = {verdict: QRadioButton(verdict_name(verdict)) for verdict in Verdict}
        for choice in self.verdicts.values():
            self._group.addButton(choice)
        self._group.buttonToggled.connect(self.picked)
        self.verdicts[Verdict.RIGHT].toggled.connect(self._set_right)
        advice = tr("A note for the reviewer. Leave out patients’ names.")
        self.note = field(tr("Note"), advice, longest=2000)
        self.note.returnPressed.connect(self.save.click)
        verdicts = row(*self.verdicts.values(), None, gap=20)
        self.lay_out(self._question, verdicts, self.note, self.picker, self.foot, grow=3)
        self.accepted.connect(self._give)

    def start(
        self, question: str, quotes: Sequence[Quote], answered: bool, earlier: Opinion | None
    ) -> None:
        self._quotes, self._answered = quotes, answered
        self._question.setText(question)
        self._group.setExclusive(False)
        for verdict, choice in self.verdicts.items():
            choice.setChecked(earlier is not None and earlier.verdict is verdict)
        self._group.setExclusive(True)
        self.note.setText(earlier.note if earlier else "")
        self.offer(quotes, earlier.correct if earlier else None, bool(earlier and earlier.absent))
        self.verdicts[earlier.verdict if earlier else Verdict.RIGHT].setFocus()
        self.open()

    def picked(self) -> None:
        self.save.setEnabled(self._group.checkedButton() is not None)

    def _set_right(self, right: bool) -> None:
        """A right answer is its own correct passage, and a right refusal says there is none."""
        first = next(iter(self._quotes), None) if right and self._answered else None
        self.offer(self._quotes, first, right and not self._answered)
        self.picker.setEnabled(not right)

    def _give(self) -> None:
        [verdict] = [verdict for verdict, choice in self.verdicts.items() if choice.isChecked()]
        note = self.note.text().strip()
        self.given.emit(Opinion(verdict, note, self.correct, self.absent.isChecked()))


def verdict_name(verdict: Verdict) -> str:
    names = {Verdict.RIGHT: tr("Right"), Verdict.WRONG: tr("Wrong"), Verdict.UNSAFE: tr("Unsafe")}
    return names[verdict]
