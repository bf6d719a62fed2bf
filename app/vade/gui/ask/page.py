"""The Ask screen: one box for a question, a name or exact words, with the source beside them."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from vade.answer.answer import Answer
from vade.clinical.frame import Fact, Frame
from vade.gui.ask.case_bar import CaseBar
from vade.gui.ask.consultation import Consultation
from vade.gui.ask.foot import Foot
from vade.gui.ask.greeting import Greeting
from vade.gui.ask.history import when
from vade.gui.ask.trail import Trail
from vade.gui.ask.unsaid import UnsaidBox
from vade.gui.desk import Desk
from vade.gui.filters import Scope
from vade.gui.layouts import Sides, band, centred, column, frame, refill, row, scrolling, stack
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import announce, button, label, number_keys, shortcut
from vade.library.records import Asked, Entry
from vade.translation import tr

if TYPE_CHECKING:
    from vade.gui.ask.answer_view import AnswerView
    from vade.gui.ask.keywords import KeywordView
    from vade.gui.topics.view import TopicView

_MEASURE = 820


class AskPage(Sides):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.consultation = state = Consultation(desk)
        state.found.connect(self.show_answer)
        state.named.connect(self.open_page)
        state.quoted.connect(self.find_words)
        state.turned.connect(self._show_case)
        state.progressed.connect(self._show_progress)
        state.failed.connect(self._show_failure)
        self.view: AnswerView | None = None
        self.topic: TopicView | None = None
        self.keywords: KeywordView | None = None
        self._asked = ""

        self._sheet = column(margin=(22, 12), gap=10)
        self._scroll = scrolling(centred(frame(self._sheet), _MEASURE), tr("Answer"))
        self.greeting = Greeting(desk)
        self._stack = stack(self.greeting, self._scroll)
        self.foot = Foot(desk, state, self._scroll, lambda: self.view and self.view.beneath)
        self.question = self.foot.question
        self.foot.composer.asked.connect(self.take)
        self.foot.words_wanted.connect(self.find_words)
        self.foot.filters.changed.connect(self._follow_scope)
        self.case, self.trail = CaseBar(), Trail()
        self.case.amended.connect(self._amend)
        self.case.corrected.connect(partial(self.ask, correcting=True))
        self.case.narrowed.connect(self.ask)
        self.case.resumed.connect(self._resume)
        self.case.ended.connect(self.start_afresh)
        head = centred(frame(column(self.case, self.trail, gap=0)), _MEASURE)
        foot = band(column(self.foot), "composer", _MEASURE)
        stacked = column(head, self._stack, foot, gap=0, grow=1)
        stacked.addStrut(460)
        self.source = SourcePane(desk, self._close_source)
        self.share((frame(stacked), 50), (self.source, 50))
        self.source.hide()
        self.question.textEdited.connect(
            self.source.warm_up, Qt.ConnectionType.SingleShotConnection
        )

        number_keys(self, self.open_quote)
        shortcut(self, "Esc", self._escape)
        shortcut(self, "Ctrl+N", self.start_afresh)
        desk.bin_emptied.connect(self.start_afresh)
        desk.document_asked.connect(self._ask_document)
        self._show_progress()

    def take(self, typed: str) -> None:
        self.consultation.take(typed)
        self._show_searching(typed)

    def ask(self, question: str | Frame, *, correcting: bool = False) -> None:
        typed = question if isinstance(question, str) else question.follow_up or question.question
        self.consultation.ask(question, correcting=correcting)
        self._show_searching(typed)

    def _amend(self, fact: Fact | None, words: str) -> None:
        self.consultation.amend(fact, words)
        self._show_searching(self._asked)

    def _resume(self) -> None:
        self.consultation.resume()
        self._show_searching(self._asked)

    def _show_searching(self, asked: str) -> None:
        self._asked = asked
        self.source.blank()
        self._replace(label(asked, "title"), label(tr("Searching your library…"), "muted"))

    def show_answer(self, answer: Answer, *above: QWidget) -> None:
        from vade.gui.ask.answer_view import AnswerView  # The window opens without it.

        view = AnswerView(self._desk, answer, study=True, find=self.find_words)
        view.opened.connect(self.source.open_source)
        view.repeated.connect(partial(self.ask, answer.frame, correcting=True))
        view.chips.corrected.connect(partial(self.ask, correcting=True))
        if self.consultation.after:  # The case's bar says how it was read.
            view.chips.hide()
        if answer.unsaid:
            box = UnsaidBox(answer.unsaid)
            box.told.connect(partial(self._amend, None))
            above = (*above, box)
        self._replace(*above, view)
        self.view, self._asked = view, answer.question
        view.case = [fact.text for fact in self.consultation.facts]
        self.trail.begin(answer.question, self._come_back)
        self._show_progress()
        if view.first:
            self.open_quote(0)
        else:
            self._close_source()
        announce(self, view.spoken)

    def _come_back(self) -> None:
        if answer := self.consultation.come_back():
            (self.show_answer if self.consultation.after else self._show_recalled)(answer)
        else:
            self._clear()

    def show_saved(self, asked: Asked) -> None:
        def show(answer: Answer) -> None:
            self.source.blank()
            if answer.is_page:
                self.start_afresh()
                self.open_page(answer.question, saving=False)
            else:
                self.consultation.reset(answer, asked.id)
                self._saved = asked
                self._show_recalled(answer)

        self._desk.reads.run(partial(self._desk.vade.answers.load, asked), show, latest=self)

    def _show_recalled(self, answer: Answer) -> None:
        text = tr("Saved on {date}. Your library may have changed since.")
        saved = label(text.format(date=when(self._saved)), "small")
        again = button(tr("Ask again"), partial(self.ask, answer.frame), "link")
        self.show_answer(answer, frame(row(saved, again, grow=0)))

    def open_page(self, name: str, *, saving: bool = True) -> None:
        """A drug's or a condition's."""

        def show() -> None:
            from vade.gui.topics.view import TopicView

            self.consultation.turn_to(name)
            view = TopicView(self._desk, name, self.consultation.scope.filters)
            view.followed.connect(self.open_page)
            view.loaded.connect(self._show_progress)
            self._show_lookup(view)
            self.topic = view

        self.trail.go(name, show)
        if saving:
            save = partial(self._desk.vade.answers.save_page, name)
            self._desk.writes.run(save, lambda _: self._desk.history_changed.emit())

    def find_words(self, typed: str) -> None:
        def show() -> None:
            from vade.gui.ask.keywords import KeywordView

            self.consultation.step_aside()
            view = KeywordView(self._desk, typed, self.consultation.scope.filters)
            view.words_wanted.connect(self.find_words)
            self._show_lookup(view)
            self.keywords = view
            self._show_case()

        self.trail.go(typed, show)

    def _show_lookup(self, view: "TopicView | KeywordView") -> None:
        view.opened.connect(self.source.open_source)
        self._replace(view)
        self._close_source()

    def _ask_document(self, entry: Entry) -> None:
        """The case goes on, but what is on screen came from other documents too."""
        self._desk.screen_wanted.emit("Ask")
        self.consultation.step_aside()
        self._clear()
        self.foot.filters.set_scope(Scope.of(entry))

    @property
    def _cards(self) -> "AnswerView | TopicView | KeywordView | None":
        return self.view or self.topic or self.keywords

    def open_quote(self, number: int) -> None:
        if self._cards:
            self._cards.open_quote(number)

    def start_afresh(self) -> None:
        self.consultation.reset()
        self._clear()
        self.question.clear()

    def _clear(self) -> None:
        self.trail.clear()
        self._replace()
        self._close_source()
        self._stack.setCurrentIndex(0)
        self.question.setFocus()

    def _follow_scope(self) -> None:
        scope = self.consultation.scope = self.foot.filters.scope
        self.greeting.show_scope(scope)
        # An answer from the whole library must not stay on screen above a sign that says otherwise.
        if self.topic or self.keywords:
            self.trail.begin_here()
        elif answer := self.consultation.answer:
            self.ask(answer.frame, correcting=True)
        elif self._stack.currentIndex():
            self.take(self._asked)

    def _replace(self, *parts: QWidget) -> None:
        focused = self.focusWidget() or self
        if any(part.isAncestorOf(focused) for part in (self._scroll, self.case, self.trail)):
            self.question.setFocus()
        self.view = self.topic = self.keywords = None
        self._show_case()
        self.foot.marking.reset()
        refill(self._sheet, *parts, None)
        self._scroll.verticalScrollBar().setValue(0)
        self._stack.setCurrentWidget(self._scroll)
        self._show_progress()

    def _show_case(self) -> None:
        state = self.consultation
        case = None if self.keywords else state.after  # It has no part in a keyword search.
        self.case.show_case(
            case, state.facts, resumable=state.resumable, paged=self.topic is not None
        )
        self._show_progress()

    def _show_progress(self) -> None:
        state = self.consultation
        if self.view and state.answer:
            self.view.follow(state.answer, writing=state.writing, stopped=state.stopped)
        if self.topic and self.topic.page:
            from vade.topics.printout import of_page  # The window opens without it.

            made = partial(of_page, self.topic.page, filtered=bool(state.scope.conditions))
            self.foot.follow(made, self.topic.page.name)
        else:
            self.foot.follow(self.view.printout if self.view else None)

    def _show_failure(self, message: str) -> None:
        self.trail.clear()
        self._replace(label(self._asked, "title"), label(message, "danger", copyable=True))
        self._close_source()
        if not self.question.text():
            self.question.setText(self._asked)

    def _close_source(self) -> None:
        self.source.put_away(self.question)
        if self._cards:
            self._cards.mark_open(None)

    def _escape(self) -> None:
        if self.case.cancel():
            self.question.setFocus()
        elif self.consultation.writing and not self.source.find_field.hasFocus():
            self.consultation.stop()
        elif self.source.isVisible():
            self.source.escape()
        elif lookup := self.topic or self.keywords:
            lookup.stop()
