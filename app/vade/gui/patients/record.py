"""One patient's record in four tabs, with a question box under them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from vade.gui.activity import Activity
from vade.gui.ask.composer import Composer
from vade.gui.desk import Desk
from vade.gui.layouts import band, centred, column, frame, row, scrolling, stack
from vade.gui.patients.ask_view import AskView
from vade.gui.patients.lines import mark_open
from vade.gui.patients.review import ReviewView
from vade.gui.patients.rows import Row, Rows
from vade.gui.patients.summary import SummaryView
from vade.gui.patients.timeline import TimelineView
from vade.gui.patients.wording import day
from vade.gui.widgets import TabBar, button, empty_state, field, number_keys, shortcut
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.patients.record.model import Record, Source

_MEASURE = 860
SUMMARY, TIMELINE, ANSWER, FILES = range(4)


class RecordView(QFrame):
    """Made for one reading of one record and then deleted, so nothing in it needs clearing."""

    opened = Signal(object)
    """A quote from the record or the library, or a whole file of the record."""
    source_outdated = Signal()
    removal_wanted = Signal(Source)

    def __init__(
        self, desk: Desk, record: Record, reviews: Activity, adding: Sequence[QWidget]
    ) -> None:
        """`adding` are the buttons that an empty record offers."""
        super().__init__()
        self.record = record
        opener = self.opened.emit
        self.timeline = TimelineView(desk.theme, record, opener)
        self.asking = AskView(desk, record, opener)
        self._answer = scrolling(centred(self.asking, _MEASURE), tr("Answer"))
        overview: QWidget
        self.reviewing: ReviewView | None = None
        if record.sources:
            self.reviewing = ReviewView(desk, reviews, record, opener)
            self.reviewing.replaced.connect(self._review_replaced)
            self.summary = SummaryView(record, opener, self.reviewing)
            overview = scrolling(centred(self.summary, _MEASURE), tr("Summary"))
        else:
            advice = tr("Drop this patient’s notes (text, Word or PDF) or FHIR bundle here.")
            overview = empty_state(tr("Nothing in this record yet"), advice, *adding)
        files = tr("Files ({n})").format(n=len(record.sources))
        titles = tr("Summary"), tr("Timeline"), tr("Answer"), files
        self.tabs = TabBar(tr("Parts of the record"), "record", *titles)
        timeline = scrolling(centred(self.timeline, 1400), tr("Timeline"))
        pages = stack(overview, timeline, self._answer, self._make_files())
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        tabs = frame(row(self.tabs, None, margin=(12, 0)), "toolbar")
        self.setLayout(column(tabs, pages, self._make_composer(), gap=0, grow=1))
        self.setFocusProxy(self.question)
        self.asking.replaced.connect(self._answer_replaced)
        self.asking.writing.connect(self.composer.show_writing)
        self.asking.rewording_wanted.connect(self._reword)
        self.tabs.turn_by_keys(self)
        number_keys(self, self._open_numbered)

    def abandon(self) -> None:
        self.blockSignals(True)
        self.asking.abandon()
        if self.reviewing:
            self.reviewing.abandon()

    def _review_replaced(self) -> None:
        if self.reviewing and self.reviewing.isAncestorOf(self.focusWidget() or self):
            self.question.setFocus()

    def mark_open(self, quote: Quote | None) -> None:
        mark_open(self, quote)
        if self.asking.view:
            self.asking.view.mark_open(quote)

    def _make_files(self) -> QFrame:
        self.files = Rows(tr("Files"), (tr("Date"), tr("File"), tr("Kind")), 1)
        self.files.show_rows(
            [
                Row((day(s.when), s.file, tr("FHIR bundle") if s.bundle else tr("Note")), s)
                for s in self.record.sources
            ]
        )
        self.files.opened.connect(self.opened)
        remove = button(tr("Remove the file…"), self._remove_file, "plain")
        remove.setEnabled(False)
        selection = self.files.selectionModel()
        selection.selectionChanged.connect(lambda: remove.setEnabled(selection.hasSelection()))
        shortcut(self.files, "Del", self._remove_file, focused=True)
        return centred(frame(column(self.files, row(None, remove), margin=(16, 12))), _MEASURE)

    def _make_composer(self) -> QFrame:
        def beneath() -> QWidget | None:
            reply = self.asking.view
            return reply.library.beneath if reply and self._answer.isVisible() else None

        invitation = tr("Ask about {name}").format(name=self.record.patient.name)
        name = tr("Question about this patient")
        self.question = field(name, invitation, look="question", longest=2000)
        stop = button(tr("Stop"), self.asking.stop_writing, "citation", name=tr("Stop writing"))
        self.composer = composer = Composer(self.question, stop, self._answer, beneath)
        composer.asked.connect(self._ask)
        queued = Qt.ConnectionType.QueuedConnection
        self.tabs.currentChanged.connect(composer.point_beneath, queued)
        parts = column(composer.status, composer.entry, gap=4, margin=(16, 8))
        return band(parts, "composer", _MEASURE)

    def _ask(self, question: str) -> None:
        self.tabs.setCurrentIndex(ANSWER)
        self.asking.ask(question)

    def _reword(self, question: str) -> None:
        self.question.setText(f"{question} ")
        self.question.setFocus()

    def _answer_replaced(self) -> None:
        if self.asking.isAncestorOf(self.focusWidget() or self):
            self.question.setFocus()
        self._answer.verticalScrollBar().setValue(0)
        self.source_outdated.emit()

    def _open_numbered(self, number: int) -> None:
        if self.asking.view:
            self.asking.view.library.open_quote(number)

    def _remove_file(self) -> None:
        if source := self.files.chosen:
            self.removal_wanted.emit(source)
