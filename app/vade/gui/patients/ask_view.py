"""The course of a question about one patient. Nothing of it is saved anywhere."""

from functools import cache, partial
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from vade.answer.answer import Answer, Status
from vade.clinical.frame import Frame
from vade.gui.desk import Desk
from vade.gui.layouts import column, refill
from vade.gui.patients.lines import Opener
from vade.gui.patients.reply import ReplyView
from vade.gui.widgets import announce, empty_state, label
from vade.translation import retold, tr
from vade.workspaces.patients.questions.reply import PatientAnswer, Use
from vade.workspaces.patients.record.model import Record


class AskView(QFrame):
    """Made anew with each reading of a record, so it never knows a second patient."""

    replaced = Signal()
    """What was on screen is gone, and its source should go with it."""
    writing = Signal(bool)
    rewording_wanted = Signal(str)

    def __init__(self, desk: Desk, record: Record, opener: Opener) -> None:
        super().__init__()
        self._desk, self._record, self._opener = desk, record, opener
        self._consultation = cache(partial(desk.patients.consultation, record))
        self._stop = Event()
        self._question: str | Frame = ""
        self._confirmed: frozenset[str] = frozenset()
        self._declined: frozenset[str] = frozenset()
        self.reply: PatientAnswer | None = None
        self.view: ReplyView | None = None
        self._written: Answer | None = None
        self._sheet = column(margin=(16, 12), gap=10)
        self.setLayout(self._sheet)
        desk.bin_emptied.connect(self.start_afresh)
        self.start_afresh()

    def start_afresh(self) -> None:
        advice = tr(
            "Vade searches this record and your library, and fills in age, weight, eGFR and "
            "pregnancy from the record. Questions asked here are not saved."
        )
        self._replace(empty_state(tr("Ask about this patient"), advice))

    def ask(self, question: str) -> None:
        """A stale value once confirmed stays so while the patient is open."""
        self._declined = frozenset()
        self._find(question)

    def stop_writing(self) -> None:
        self._stop.set()
        self._follow(self._stop, None)

    def abandon(self) -> None:
        self._stop.set()
        self._desk.questions.drop(self)
        self.reply = self.view = self._written = None
        self.writing.emit(False)

    def _decide(self, name: str, use: bool) -> None:
        if use:
            self._confirmed |= {name}
        else:
            self._declined |= {name}
        self._find(self._question)

    def _find(self, question: str | Frame) -> None:
        typed = self.reply.question if self.reply and not isinstance(question, str) else question
        self._question = question
        self._replace(
            label(str(typed), "title"), label(tr("Searching the record and your library…"), "muted")
        )
        consultation, models = self._consultation, self._desk.vade.models
        confirmed, declined = self._confirmed, self._declined

        def find() -> tuple[PatientAnswer, bool, bool]:
            reply = consultation().find(question, confirmed=confirmed, declined=declined)
            return reply, models.has_writer, bool(models.privacy_warning)

        def failed(message: str) -> None:
            self._replace(label(str(typed), "title"), label(message, "danger", copyable=True))

        self._desk.questions.run(find, lambda got: self._found(*got), failed, latest=self)

    def _found(self, reply: PatientAnswer, has_writer: bool, remote: bool) -> None:
        view = ReplyView(self._desk, self._record, reply, self._opener)
        view.decided.connect(self._decide)
        view.rewording_wanted.connect(partial(self.rewording_wanted.emit, reply.question))
        view.library.chips.corrected.connect(self._find)
        view.library.repeated.connect(partial(self._find, self._question))
        self._replace(view)
        self.reply, self.view = reply, view
        # Or striking out a second value would bring the first one back.
        self._declined |= {value.name for value in reply.filled if value.use is Use.DECLINED}
        answered = reply.library.status is Status.ANSWERED
        if view.first:
            self._opener(view.first)
        spoken = [alert.text for alert in reply.alerts] + [
            retold(value.reason) for value in reply.stale
        ]
        own = view.first.text if view.first and not answered else ""
        spoken += [own, view.library.spoken, reply.checked]
        announce(self, " ".join(spoken))
        if reply.library.may_be_written and remote:
            text = tr("No written answer: your writer is a server, and a record stays here.")
            self._sheet.insertWidget(1, label(text, "small"))
        elif reply.library.may_be_written and has_writer:
            self._write(reply.library)

    def _write(self, answer: Answer) -> None:
        def ended(problem: str) -> None:
            self._follow(stop, None)
            if problem:
                self._sheet.insertWidget(1, label(problem, "warning"))

        self._stop = stop = Event()
        self._follow(stop, answer)
        self._desk.write(answer, stop, partial(self._follow, stop), ended, latest=self)

    def _follow(self, stop: Event, fuller: Answer | None) -> None:
        """None once there is no more to come."""
        self._written = fuller or self._written
        if self.view and self._written:
            self.view.library.follow(self._written, writing=bool(fuller), stopped=stop.is_set())
        self.writing.emit(bool(fuller))

    def _replace(self, *parts: QWidget) -> None:
        self.abandon()
        self.replaced.emit()
        refill(self._sheet, *parts, None)
