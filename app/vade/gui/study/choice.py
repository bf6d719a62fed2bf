"""A pasted multiple-choice question, with the library's evidence for each option."""

from PySide6.QtWidgets import QFrame

from vade.engine.checks import Choice, Option, read_options
from vade.gui.activity import ActivityBar
from vade.gui.desk import Desk
from vade.gui.layouts import column, flow, frame, row
from vade.gui.quotes.marks import FINDINGS, MARKS
from vade.gui.quotes.support import show_support
from vade.gui.study.view import View
from vade.gui.widgets import TextBox, button, label, picture, say, shortcut
from vade.progress import Watch
from vade.translation import tr
from vade.workspaces.study.interface import Sourced

_LINES = 6


class ChoiceView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Multiple choice"))
        self.choice: Choice | None = None
        self._activity = desk.activity("choices")
        example = tr("Paste a question, then its options: A. …  B. …")
        self.text = TextBox(tr("Question and options"), example, _LINES)
        self.start = button(
            tr("Weigh the options"),
            self.weigh,
            "primary",
            name=tr("Weigh the options (Ctrl+Enter)"),
        )
        empty = button(tr("Clear"), self._start_afresh, "quiet", glyph="close")
        self.notice = label(look="remark")
        self.set_head(column(self.text, flow(self.start, None, empty), self.notice), self.text)
        self.parts.addWidget(ActivityBar(self._activity, self.stop))
        shortcut(self, "Ctrl+Return", self.start.click)
        self.text.textChanged.connect(self._follow_text)
        self.forget()
        self._follow_text()

    @property
    def running(self) -> bool:
        return bool(self._activity.tasks)

    def forget(self) -> None:
        self._reset(
            tr(
                "Vade finds what your documents say on the question, and shows each option's "
                "line. It chooses only when they single one out, and nothing is saved."
            )
        )

    def weigh(self) -> None:
        def work(watch: Watch) -> Choice:
            choice = self.desk.vade.choose(*read_options(text), watch=watch)
            watch.check()
            return choice

        def show(choice: Choice) -> None:
            if not task.watch.stop.is_set():
                self._show(choice)

        text = self.text.toPlainText()
        self._reset(tr("Weighing the options…"))
        task = self._activity.start(tr("Weighing the options"), work, show, self.fail)

    def stop(self) -> None:
        self._reset(tr("Stopped."))

    def outdate(self) -> None:
        if self.choice or self.running:
            say(self.notice, tr("Your library has changed since. Weigh the options again."))

    def _reset(self, message: str) -> None:
        self._activity.stop()
        self.choice = None
        say(self.notice, "")
        self.tell(message)

    def _start_afresh(self) -> None:
        self.forget()
        self.text.clear()
        self.text.setFocus()

    def _follow_text(self) -> None:
        self.start.setEnabled(bool(self.text.toPlainText().strip()))
        if self.choice or self.running:
            say(self.notice, tr("The question has changed since. Weigh the options again."))

    def _show(self, choice: Choice) -> None:
        best = next((option for option in choice.options if option.label == choice.best), None)
        verdict = tr("Your library does not single one out")
        if best and choice.estimate is None:
            verdict = tr("Best supported: {label}. {text}")
        elif best:
            verdict = tr("Probably {label}. {text}")
        verdict = verdict.format(label=best.label, text=best.text) if best else verdict
        said = column(label(verdict, "title"), label(choice.reason, copyable=True), margin=(14, 11))
        self.begin(frame(said, "card"))
        self.choice = choice
        for option in sorted(choice.options, key=lambda option: option is not best):
            # An estimate is no finding about any option, so a mark beside it would mislead.
            if choice.estimate is None or option.evidence:
                self.sheet.addWidget(self._option(option, marked=choice.estimate is None))
        self.end(f"{verdict} {choice.reason}")

    def _option(self, option: Option, *, marked: bool) -> QFrame:
        mark = tr("Not settled") if option.is_unsettled else MARKS[option.mark]
        words = label(f"{option.label}. {option.text}", "heading", copyable=True)
        signs = [picture(option.mark, 20), label(mark, "strong", wrap=False)] if marked else []
        body = column(row(words, *signs, grow=0), gap=6, margin=(14, 11))
        if option.reason:
            body.addWidget(label(option.reason, "muted", copyable=True))
        for evidence in option.evidence:
            card = self.quote_card(Sourced(evidence.quote, evidence.notes))
            show_support(card.citation, (FINDINGS[evidence.finding], evidence.support))
            if option.evidence[1:]:
                body.addWidget(label(FINDINGS[evidence.finding], "section"))
            body.addWidget(card)
        shown = frame(body, "written")
        shown.setAccessibleName(f"{words.text()}: {mark}" if marked else words.text())
        return shown
