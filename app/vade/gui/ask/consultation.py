"""The course of a question, apart from how it looks: find, write, save, follow up."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.clinical.frame import Fact, Frame
from vade.gui.desk import Desk
from vade.gui.filters import Scope
from vade.translation import tr


@dataclass(eq=False)
class _Turn:
    stop: Event = field(default_factory=Event)
    saved: list[int] = field(default_factory=list)
    """Its id in the history, once it has one. Only the writes thread touches it."""
    recalled: int | None = None
    """The id of a saved answer that is shown again, which nothing may replace."""


@dataclass(frozen=True, eq=False)
class _Aside:
    """The answer and its case, while pages and keyword searches are shown in its place."""

    answer: Answer | None
    after: Frame | None
    facts: tuple[Fact, ...]
    before: Frame | None
    turn: _Turn


class Consultation(QObject):
    found = Signal(Answer)
    named = Signal(str)
    """What was typed is only a drug's or a condition's name."""
    quoted = Signal(str)
    """It is words to find."""
    turned = Signal()
    """The case has taken up the subject of a page."""
    progressed = Signal()
    failed = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._turn = _Turn()
        self.scope = Scope()
        self.answer: Answer | None = None
        self.after: Frame | None = None
        """The case, as a follow-up inherits it."""
        self.facts: tuple[Fact, ...] = ()
        self._before: Frame | None = None
        """The case before the last question."""
        self._earlier: tuple[str, ...] = ()
        """What was typed, any of which the case may still hold."""
        self._aside: _Aside | None = None
        self.writing = False
        desk.library_changed.connect(self._bring_up_to_date)

    @property
    def stopped(self) -> bool:
        return self._turn.stop.is_set()

    @property
    def resumable(self) -> bool:
        return bool(self._before and self.after and self.after.left and not self.after.follow_up)

    def history_id(self) -> Callable[[], int | None]:
        """To be called on the writes thread, by when this answer has been saved."""
        turn = self._turn
        return lambda: next(iter(turn.saved), turn.recalled)

    def as_stored(self, answer: Answer) -> Callable[[], Answer]:
        """Gives it without the names, dates and numbers that were typed. Not on this thread."""
        vade, earlier = self._desk.vade, self._earlier

        def unnamed() -> Answer:
            from vade.workspaces.patients.questions.unnamed import Unnaming

            # A question as it was typed holds nothing of the others.
            return Unnaming(vade).answer(
                answer, () if answer.frame.question in earlier else earlier
            )

        return unnamed

    def take(self, typed: str) -> None:
        """Whatever is entered in the box. Only a question is answered here."""
        vade = self._desk.vade
        follows = self.after is not None and typed.endswith("?")  # "ceftriaxone?", "HIV?"

        def sort() -> Callable[[str], None]:
            if vade.keywords.quoted(typed):
                return self.quoted.emit
            return self.named.emit if not follows and vade.topics.named(typed) else self.ask

        self.step_aside()
        self._desk.questions.run(sort, lambda take: take(typed), self.failed.emit, latest=self)

    def step_aside(self) -> None:
        """Keeps the answer to come back to. The case goes on."""
        if not self._aside:
            self._aside = _Aside(self.answer, self.after, self.facts, self._before, self._turn)
        self._abandon()

    def come_back(self) -> Answer | None:
        if aside := self._aside:
            self._abandon()
            self.answer, self.after, self.facts = aside.answer, aside.after, aside.facts
            self._before, self._aside = aside.before, None
            self._turn = replace(aside.turn, stop=Event())
            self._bring_up_to_date()
        return self.answer

    def turn_to(self, name: str) -> None:
        """Makes a page's drug or condition the subject of the case, which keeps its patient."""
        self.step_aside()
        vade, aside = self._desk.vade, self._aside
        assert aside

        def read() -> tuple[Frame, tuple[Fact, ...]]:
            return (frame := vade.case.turn_to(name, aside.after)), vade.case.facts(frame)

        def turn(got: tuple[Frame, tuple[Fact, ...]]) -> None:
            if self._aside is aside:
                (self.after, self.facts), self._before = got, None
                self.turned.emit()

        # Never dropped for the next question, which waits behind it and follows from it.
        self._desk.questions.run(read, turn)

    def ask(self, question: str | Frame, *, correcting: bool = False) -> None:
        """A correction takes the place in the history of the answer that it corrects."""
        if isinstance(question, Frame):
            self._find(lambda: question, correcting=correcting)
        else:
            self._before = self.after
            self._find(partial(self._desk.vade.read, question, self.after), question)

    def amend(self, fact: Fact | None, words: str) -> None:
        """Asks again with other words for a fact of the case, or with one more fact."""
        vade, frame = self._desk.vade, self.after or (self.answer and self.answer.frame)
        if frame:
            self._find(lambda: vade.case.amend(frame, fact, words), words, correcting=True)

    def resume(self) -> None:
        """Asks again for the patient of the case before, which was taken to have ended."""
        vade, frame, before = self._desk.vade, self.after, self._before
        if frame and before:
            linked = partial(vade.case.follow, frame.question, before, linked=True)
            self._find(linked, correcting=True)

    def _find(
        self, read: Callable[[], Frame], typed: str = "", *, correcting: bool = False
    ) -> None:
        saved = self._turn.saved if correcting else []
        self._abandon()
        self._turn.saved, self._aside = saved, None
        self._earlier += (typed,) * bool(typed)
        vade, scope = self._desk.vade, self.scope

        def find() -> tuple[Answer, tuple[Fact, ...], bool]:
            answer = vade.find(read(), filters=scope.filters)
            if scope.conditions:
                # In the answer itself, so that the history, a copy and a printout say it too.
                text = tr("Filters were on, so only this was searched: {conditions}.").format(
                    conditions="; ".join(scope.conditions)
                )
                kind = NoteKind.MISSING if answer.status is Status.NOT_FOUND else NoteKind.SOURCE
                answer = replace(answer, notes=(*answer.notes, Note(kind, text)))
            writes = answer.may_be_written and vade.models.has_writer
            return answer, vade.case.facts(answer.frame), writes

        self._desk.questions.run(find, lambda got: self._found(*got), self.failed.emit, latest=self)

    def stop(self) -> None:
        if self.writing:
            self._turn.stop.set()
            self._ended(self._turn)

    def reset(self, saved: Answer | None = None, id: int | None = None) -> None:
        """Forget the patient. A saved answer's patient is not the present one either."""
        self._abandon()
        self.answer, self.after, self._before = saved, None, None
        self.facts, self._earlier, self._aside = (), (), None
        self._turn.recalled = id

    def _abandon(self) -> None:
        self._turn.stop.set()
        self._desk.questions.drop(self)
        self._turn, self.answer, self.writing = _Turn(), None, False

    def _found(self, answer: Answer, facts: tuple[Fact, ...], write: bool) -> None:
        self.after, self.facts, self.writing = answer.frame, facts, write
        if answer.frame.question in self._earlier and not self.resumable:
            self._earlier = (answer.frame.question,)
        self._keep(answer)
        self.found.emit(answer)
        if write:
            ended = partial(self._ended, self._turn)
            self._desk.write(answer, self._turn.stop, self._grown, ended, latest=self)

    def _grown(self, answer: Answer) -> None:
        self._keep(answer)
        self.progressed.emit()

    def _ended(self, turn: _Turn, problem: str = "") -> None:
        if problem:
            self._desk.problem.emit(problem)
        if turn is self._turn:
            self.writing = False
            self.progressed.emit()

    def _bring_up_to_date(self) -> None:
        """So that what is copied is marked, even if its source has only just been superseded."""

        def update(now: Answer) -> None:
            if self.answer is answer:
                self.answer = now

        if answer := self.answer:
            self._desk.reads.run(partial(self._desk.vade.answers.current, answer), update)

    def _keep(self, answer: Answer) -> None:
        self.answer = answer
        saved, as_stored = self._turn.saved, self.as_stored(answer)

        def save() -> None:
            if id := self._desk.vade.answers.save(as_stored(), *saved):
                saved[:] = [id]

        self._desk.writes.run(save, lambda _: self._desk.history_changed.emit())
