"""The review queue: answers marked wrong or unsafe, each a click from being a test question."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.layouts import column, flow
from vade.gui.quality.browser import Browser
from vade.gui.quality.opinion import OpinionDialog, verdict_name
from vade.gui.widgets import button, empty_state, label
from vade.translation import tr
from vade.workspaces.quality.interface import Mark, Opinion, Verdict


class ReviewQueue(Browser[Mark]):
    def __init__(self, desk: Desk) -> None:
        advice = tr("Answers that you mark wrong or unsafe in Ask (Ctrl+M) wait here.")
        super().__init__(desk, tr("Marked answers"), empty_state(tr("Nothing to review"), advice))
        self._marks = desk.quality.marks
        self._change = desk.change_quality
        self._editing: Mark | None = None
        self.everything = QCheckBox(tr("Show right and reviewed answers too"))
        self.everything.toggled.connect(self.refresh)
        self.setLayout(column(self.everything, self.views, gap=10, grow=1))

    @cached_property
    def dialog(self) -> OpinionDialog:
        made = OpinionDialog(self, self.desk)
        made.given.connect(self._revise)
        return made

    def read(self) -> Callable[[], Sequence[Mark]]:
        return self._marks.all if self.everything.isChecked() else self._marks.queue

    def line(self, item: Mark) -> str:
        sign = "⚠ " * (item.waiting and item.opinion.verdict is Verdict.UNSAFE)
        return f"{item.question}\n{sign}{_summary(item)}"

    def details(self, item: Mark) -> tuple[list[QWidget], QLayout]:
        opinion = item.opinion
        look = {Verdict.UNSAFE: "danger", Verdict.WRONG: "warning"}.get(opinion.verdict, "muted")
        summary = "\n".join(filter(None, [_summary(item), opinion.note]))
        parts: list[QWidget] = [
            label(item.question, "heading", copyable=True),
            label(summary, look, copyable=True),
        ]
        if opinion.verdict is not Verdict.RIGHT:
            parts += [label(tr("The correct passage"), "section"), self._correct(opinion)]
        parts.append(label(tr("What Vade showed"), "section"))
        if not item.shown:
            erased = tr("Its sources have been erased from your library.")
            parts.append(label(erased if item.answered else tr("No sure answer"), "muted"))
        for shown in item.shown:
            parts.append(self.cited(shown.quote))
            if shown.said:
                said = tr("Vade added: {text}").format(text=shown.said)
                parts.append(label(said, copyable=True))

        edit = partial(self._edit, item)
        if opinion.correct or opinion.absent:
            adopt = partial(self._change, partial(self.desk.quality.questions.adopt, item))
            first = button(tr("Make a test question"), adopt, "primary")
            actions = [first, button(tr("Edit…"), edit, "quiet")]
        else:
            actions = [button(tr("Choose the correct passage…"), edit, "primary")]
        if opinion.verdict is not Verdict.RIGHT:
            toggle = partial(self._change, partial(self._marks.set_reviewed, item.id, item.waiting))
            actions.append(
                button(tr("Reviewed") if item.waiting else tr("Reopen"), toggle, "quiet")
            )
        delete = button(tr("Delete"), partial(self._delete, item), "quiet")
        return parts, flow(*actions, None, delete, gap=4)

    def _correct(self, opinion: Opinion) -> QWidget:
        if opinion.correct:
            return self.cited(opinion.correct)
        absent = tr("It is not in the library, so Vade should say so")
        return label(absent if opinion.absent else tr("None has been chosen."), "muted")

    def _edit(self, mark: Mark) -> None:
        self._editing = mark
        quotes = [shown.quote for shown in mark.shown]
        self.dialog.start(mark.question, quotes, mark.answered, mark.opinion)

    def _revise(self, opinion: Opinion) -> None:
        if self._editing:
            self._change(partial(self._marks.revise, self._editing.id, opinion))

    def _delete(self, mark: Mark) -> None:
        delete = partial(self._change, partial(self._marks.delete, mark.id))
        confirm(self, tr("Delete this mark and its note?"), tr("Delete mark"), delete)


def _summary(mark: Mark) -> str:
    parts = [verdict_name(mark.opinion.verdict), f"{mark.marked_at:%Y-%m-%d}"]
    return " · ".join(parts + [tr("Reviewed")] * mark.reviewed)
