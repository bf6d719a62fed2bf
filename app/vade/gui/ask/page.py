"""The Ask screen: the answer and the question box, with the source beside them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from vade.answer import formats
from vade.answer.answer import Answer
from vade.clinical.frame import Fact, Frame
from vade.gui.ask.case_bar import CaseBar
from vade.gui.ask.composer import Composer
from vade.gui.ask.consultation import Consultation
from vade.gui.ask.greeting import Greeting
from vade.gui.ask.history import when
from vade.gui.ask.mark_button import MarkButton
from vade.gui.ask.unsaid import UnsaidBox
from vade.gui.desk import Desk
from vade.gui.filters import FilterButton, Scope
from vade.gui.language import tr
from vade.gui.layouts import (
    Sides,
    band,
    centred,
    column,
    flow,
    frame,
    refill,
    row,
    scrolling,
    stack,
)
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import announce, button, field, label, number_keys, shortcut
from vade.library.records import Asked

if TYPE_CHECKING:
    from vade.gui.ask.answer_view import AnswerView

_MEASURE = 820


class AskPage(Sides):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.consultation = Consultation(desk)
        self.consultation.found.connect(self.show_answer)
        self.consultation.progressed.connect(self._show_progress)
        self.consultation.failed.connect(self._show_failure)
        self.view: AnswerView | None = None
        self._asked = ""

        self._sheet = column(margin=(22, 18), gap=10)
        self._scroll = scrolling(centred(frame(self._sheet), _MEASURE), tr("Answer"))
        self.greeting = Greeting(desk)
        self._stack = stack(self.greeting, self._scroll)
        foot = band(self._make_foot(), "composer", _MEASURE)
        self.case = CaseBar()
        self.case.amended.connect(self._amend)
        self.case.resumed.connect(self._resume)
        self.case.ended.connect(self.start_afresh)
        stacked = column(self.case, self._stack, foot, gap=0, grow=1)
        stacked.addStrut(460)
        self.source = SourcePane(desk, self._close_source)
        self.share((frame(stacked), 50), (self.source, 50))
        self.source.hide()
        self.question.textEdited.connect(
            self.source.warm_up, Qt.ConnectionType.SingleShotConnection
        )

        number_keys(self, self.open_quote)
        shortcut(self, "Esc", self._escape)
        desk.bin_emptied.connect(self.start_afresh)
        self._show_progress()

    def _make_foot(self) -> QLayout:
        def action(text: str, pressed: Callable[[], None], glyph: str, keys: str) -> QPushButton:
            made = button(text, pressed, "quiet", glyph=glyph, name=f"{text} ({keys})")
            shortcut(self, keys, made.click)
            return made

        self.question = field(tr("Question"), look="question", longest=2000)
        stop = button(tr("Stop"), self.consultation.stop, "citation", name=tr("Stop writing (Esc)"))
        self.composer = Composer(
            self.question, stop, self._scroll, lambda: self.view.beneath if self.view else None
        )
        self.composer.asked.connect(self.ask)
        self.filters = FilterButton(self._desk, f"{tr('Filters')} (Ctrl+Shift+F)")
        self.filters.changed.connect(self._follow_scope)
        shortcut(self, "Ctrl+Shift+F", self.filters.click)
        self.new_patient = action(tr("New patient"), self.start_afresh, "patient", "Ctrl+N")
        self.why = action(tr("Why this result"), self._explain, "why", "Ctrl+I")
        self.copy = action(tr("Copy"), self._copy, "copy", "Ctrl+Shift+C")
        self.marking = MarkButton(self._desk, self.consultation)
        shortcut(self, "Ctrl+M", self.marking.click)
        self.unfilter = button(
            tr("Clear"), partial(self.filters.set_scope, Scope()), "link", name=tr("Clear filters")
        )
        self._scope_bar = frame(row(self.filters.sign, self.unfilter, grow=0))
        self._scope_bar.hide()
        actions = flow(
            self.filters, self.new_patient, None, self.marking, self.why, self.copy, gap=2
        )
        parts = self.composer.status, self._scope_bar, self.composer.entry, actions
        return column(*parts, gap=6, margin=(22, 8))

    def ask(self, question: str | Frame, *, correcting: bool = False) -> None:
        typed = question if isinstance(question, str) else question.follow_up or question.question
        self._asked = typed
        self.consultation.ask(question, correcting=correcting)
        self._show_searching()

    def _amend(self, fact: Fact | None, words: str) -> None:
        self.consultation.amend(fact, words)
        self._show_searching()

    def _resume(self) -> None:
        self.consultation.resume()
        self._show_searching()

    def _show_searching(self) -> None:
        self.source.blank()
        self._replace(label(self._asked, "title"), label(tr("Searching your library…"), "muted"))

    def show_answer(self, answer: Answer, *above: QWidget) -> None:
        from vade.gui.ask.answer_view import AnswerView  # The window opens without it.

        view = AnswerView(self._desk, answer, study=True)
        view.opened.connect(self.source.open_source)
        view.repeated.connect(partial(self.ask, answer.frame, correcting=True))
        view.chips.corrected.connect(partial(self.ask, correcting=True))
        if answer.unsaid:
            box = UnsaidBox(answer.unsaid)
            box.told.connect(partial(self._amend, None))
            above = (*above, box)
        self._replace(*above, view)
        self.view = view
        self._show_progress()
        if view.first:
            self.open_quote(0)
        else:
            self._close_source()
        announce(self, view.spoken)

    def show_saved(self, asked: Asked) -> None:
        def show(answer: Answer) -> None:
            self.consultation.reset(answer, asked.id)
            self.source.blank()
            text = tr("Saved on {date}. Your library may have changed since.").format(
                date=when(asked)
            )
            again = button(tr("Ask again"), partial(self.ask, answer.frame), "link")
            self.show_answer(answer, frame(row(label(text, "small"), again, grow=0)))

        self._desk.reads.run(partial(self._desk.vade.answers.load, asked), show, latest=self)

    def open_quote(self, number: int) -> None:
        if self.view:
            self.view.open_quote(number)

    def start_afresh(self) -> None:
        self.consultation.reset()
        self._replace()
        self._close_source()
        self._stack.setCurrentIndex(0)
        self.question.clear()
        self.question.setFocus()

    def _follow_scope(self) -> None:
        self.consultation.scope = self.filters.scope
        self._scope_bar.setVisible(bool(self.filters.scope.conditions))
        # An answer from the whole library must not stay on screen above a sign that says otherwise.
        if answer := self.consultation.answer:
            self.ask(answer.frame, correcting=True)
        elif self._stack.currentIndex():
            self.ask(self._asked)

    def _replace(self, *parts: QWidget) -> None:
        focused = self.focusWidget() or self
        if self._scroll.isAncestorOf(focused) or self.case.isAncestorOf(focused):
            self.question.setFocus()
        self.case.show_facts(self.consultation.facts, resumable=self.consultation.resumable)
        self.view = None
        self.marking.reset()
        refill(self._sheet, *parts, None)
        self._scroll.verticalScrollBar().setValue(0)
        self._stack.setCurrentWidget(self._scroll)
        self._show_progress()

    def _show_progress(self) -> None:
        state = self.consultation
        for action in self.why, self.marking, self.copy:
            action.setEnabled(self.view is not None)
        following = state.after is not None
        self.question.setPlaceholderText(
            tr("Ask a follow-up, or a new question") if following else tr("Ask a question")
        )
        if self.view and state.answer:
            self.view.follow(state.answer, writing=state.writing, stopped=state.stopped)
        self.composer.show_writing(state.writing)

    def _show_failure(self, message: str) -> None:
        self._replace(label(self._asked, "title"), label(message, "danger", copyable=True))
        self._close_source()
        if not self.question.text():
            self.question.setText(self._asked)

    def _close_source(self) -> None:
        self.source.put_away(self.question)
        if self.view:
            self.view.mark_open(None)

    def _escape(self) -> None:
        if self.case.cancel():
            self.question.setFocus()
        elif self.consultation.writing and not self.source.find_field.hasFocus():
            self.consultation.stop()
        else:
            self.source.escape()

    def _explain(self) -> None:
        from vade.gui.quotes.trace import WhyDialog

        if answer := self.consultation.answer:
            WhyDialog(self, answer).open()

    def _copy(self) -> None:
        if answer := self.consultation.answer:
            QGuiApplication.clipboard().setText(formats.as_text(answer))
            self.copy.setText(tr("Copied"))
            QTimer.singleShot(1500, self.copy, lambda: self.copy.setText(tr("Copy")))
