"""Reviews the cards that are due: Space shows the answer, and 1 to 4 grade it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from vade.gui.desk import Desk
from vade.gui.layouts import band, column, flow, frame, row
from vade.gui.study.cards import CardView, no_cards
from vade.gui.study.face import FaceView, interval_text
from vade.gui.study.reminder import count_due
from vade.gui.study.view import MEASURE, View
from vade.gui.widgets import button, empty_state, label, shortcut
from vade.translation import tr
from vade.workspaces.study.interface import Card, Grade, Queue, moment

_LOOK_AGAIN = 30_000  # milliseconds


class ReviewView(View):
    search_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Review", "going over cards"))
        self._deck = desk.study.deck
        self.card: Card | None = None
        self.revealed = False
        self._first = 0
        """The card to stay on, though another has fallen due meanwhile."""
        self._graded: list[int] = []
        self._names = tr("Again"), tr("Hard"), tr("Good"), tr("Easy")
        self.state = label(look="section")
        self.undo = button(tr("Undo"), self._undo, "link", name=tr("Undo the last grade (Ctrl+Z)"))
        self.reveal = button(tr("Show the answer (Space)"), self._reveal, "primary")
        self.grades = [
            button("", partial(self.grade, grade), "primary" if grade is Grade.GOOD else "")
            for grade in Grade
        ]
        foot = column(
            row(self.state, self.undo, grow=0), flow(self.reveal, *self.grades), margin=(22, 10)
        )
        self._foot = band(foot, "composer", MEASURE)
        self.parts.addWidget(self._foot)
        self._foot.hide()
        self.setFocusProxy(self.scroll_area)
        shortcut(self, "Ctrl+Z", self._undo, focused=True)
        self._timer = QTimer(self, interval=_LOOK_AGAIN)
        self._timer.timeout.connect(self.refresh)

    def refresh(self) -> None:
        # On the thread that writes, so that a card just graded is never offered again.
        work = partial(self._deck.queue, first=self._first)
        self.desk.writes.run(work, self._show, self.fail, latest=self)

    def forget(self) -> None:
        self.card, self._graded = None, []
        self.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self.grades[Grade.GOOD - 1] if self.revealed else self.reveal).click()
        elif event.text() in ("1", "2", "3", "4"):
            self.grade(Grade(int(event.text())))
        else:
            event.ignore()

    def grade(self, grade: Grade) -> None:
        if self.card and self.revealed:
            id, self.card, self._first = self.card.id, None, 0
            self.desk.writes.run(
                partial(self._deck.review, id, grade), lambda _: self._graded.append(id)
            )
            self.refresh()

    def _undo(self) -> None:
        if self._graded:
            self.card, self._first = None, self._graded.pop()
            self.desk.writes.run(partial(self._deck.undo, self._first))
            self.refresh()

    def _reveal(self) -> None:
        if self.card:
            self.revealed = True
            self._show_card(self.card)

    def _show(self, queue: Queue) -> None:
        self.state.setText(count_due(self.desk, queue.due))
        (self._timer.start if queue.next_at else self._timer.stop)()
        self.undo.setEnabled(bool(self._graded))
        self._foot.setVisible(bool(queue.card or self._graded))
        before, self.card = self.card, queue.card
        if not queue.card:
            self._show_rest(queue)
        elif queue.card != before:
            self.revealed = self.revealed and before is not None and before.id == queue.card.id
            self._first = queue.card.id
            self._show_card(queue.card)

    def _show_card(self, card: Card) -> None:
        if self.revealed:
            answer = CardView(0, card)
            self.begin(answer)
            self.cite(answer)
            self.end(answer.face.spoken)
        else:
            question = FaceView(card.cloze, card.notes, revealed=False)
            self.begin(frame(column(question, margin=(14, 11)), "card"))
            self.end(question.spoken)
        for made, name, outcome in zip(self.grades, self._names, card.outcomes(), strict=True):
            words = {
                "key": int(outcome.grade),
                "grade": name,
                "next": interval_text(outcome.interval),
            }
            made.setText(tr("{grade} ({key})\n{next}").format(**words))
            made.setAccessibleName(tr("{grade} (key {key}): next in {next}").format(**words))
        self._show_buttons()

    def _show_rest(self, queue: Queue) -> None:
        self.revealed = False
        if queue.next_at:
            wait = interval_text(queue.next_at - moment())
            advice = tr("The next is due in {interval}.").format(interval=wait)
            self.begin(empty_state(tr("No cards are due"), advice))
        else:
            search = button(tr("Search the library"), self.search_wanted.emit, "primary")
            self.begin(no_cards(search))
        self._show_buttons()

    def _show_buttons(self) -> None:
        if any(made.hasFocus() for made in (self.reveal, *self.grades)):
            self.setFocus()
        self.reveal.setVisible(bool(self.card) and not self.revealed)
        for made in self.grades:
            made.setVisible(bool(self.card) and self.revealed)
