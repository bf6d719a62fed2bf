"""The user's test questions, to read, write, change and delete."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtWidgets import QLayout, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.layouts import column, row
from vade.gui.quality.browser import Browser
from vade.gui.quality.picker import PassageDialog
from vade.gui.widgets import button, empty_state, field, label
from vade.translation import tr
from vade.workspaces.patients.questions.unnamed import Unnaming
from vade.workspaces.quality.interface import Case


class QuestionDialog(PassageDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.setWindowTitle(tr("Test question"))
        self.case: Case | None = None
        self.question = field(tr("Question"), tr("The question, as you would ask it"), longest=2000)
        self.question.textChanged.connect(self.picked)
        self.question.editingFinished.connect(self._suggest)
        title = label(tr("Question"), "section")
        self.lay_out(title, self.question, self.picker, self.foot, grow=2)

    def start(self, case: Case | None) -> None:
        self.case = case
        self.question.setText(case.question if case else "")
        passages = case.passages if case else ()
        self.offer(passages, next(iter(passages), None), bool(case and case.absent))
        self.question.setFocus()
        self.open()

    def picked(self) -> None:
        known = self.correct is not None or self.absent.isChecked()
        self.save.setEnabled(known and bool(self.question.text().strip()))

    def _suggest(self) -> None:
        if not self.passages.count():
            self.search.setText(self.question.text())
            self.search.returnPressed.emit()


class Questions(Browser[Case]):
    def __init__(self, desk: Desk) -> None:
        advice = tr(
            "A test question is one whose right answer you know. Write those that matter most "
            "in your clinic, or make them from marked answers."
        )
        super().__init__(desk, tr("Test questions"), empty_state(tr("No test questions"), advice))
        self._own = desk.quality.questions
        write = button(tr("Write a test question…"), lambda: self.dialog.start(None))
        self.setLayout(column(row(write, None), self.views, gap=10, grow=1))

    @cached_property
    def dialog(self) -> QuestionDialog:
        made = QuestionDialog(self, self.desk)
        made.accepted.connect(self._save)
        return made

    def read(self) -> Callable[[], Sequence[Case]]:
        return lambda: self._own.read().cases[::-1]

    def line(self, item: Case) -> str:
        return item.question

    def details(self, item: Case) -> tuple[list[QWidget], QLayout]:
        parts: list[QWidget] = [label(item.question, "heading", copyable=True)]
        if item.absent:
            parts.append(label(tr("It is not in the library, so Vade should say so"), "muted"))
        elif item.passages:
            parts += [label(tr("The correct passage"), "section"), *map(self.cited, item.passages)]
        else:
            erased = tr("Its correct passage has been erased. Choose another, or delete it.")
            parts.append(label(erased, "warning"))
        edit = button(tr("Edit…"), lambda: self.dialog.start(item))
        return parts, row(edit, None, button(tr("Delete"), partial(self._delete, item), "quiet"))

    def _save(self) -> None:
        dialog = self.dialog
        write = partial(self._own.edit, dialog.case) if dialog.case else self._own.add
        typed, correct = dialog.question.text(), dialog.correct
        self.desk.change_quality(lambda: write(Unnaming(self.desk.vade).question(typed), correct))

    def _delete(self, case: Case) -> None:
        if case.id:
            delete = partial(self.desk.change_quality, partial(self._own.delete, case.id))
            confirm(self, tr("Delete this test question?"), tr("Delete question"), delete)
