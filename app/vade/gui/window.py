"""The main window: a sidebar, its screens, and bars for work in progress."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from vade.engine import Vade
from vade.gui.activity import ActivityBar
from vade.gui.ask.page import AskPage
from vade.gui.desk import Desk
from vade.gui.dialogs import fit
from vade.gui.folder_watch import FolderWatch
from vade.gui.intake import Intake
from vade.gui.keyboard import FocusRings, move_focus, reveal_focus
from vade.gui.layouts import Screens, column, frame, row
from vade.gui.quality.alert_bar import AlertBar
from vade.gui.reviews.shelf import Shelf
from vade.gui.settings.multilingual import MultilingualBar
from vade.gui.sidebar import Sidebar
from vade.gui.study.reminder import Reminder
from vade.gui.viewer.excerpt import Visit
from vade.gui.widgets import button, label, shortcut, tool
from vade.library.records import Asked, Entry, Failure, KeptOut
from vade.progress import Watch
from vade.search.quote import Quote
from vade.translation import tr, trn

if TYPE_CHECKING:
    from vade.gui.library.page import LibraryPage
    from vade.gui.library.personal import Handover
    from vade.gui.patients.page import PatientsPage
    from vade.gui.quality.page import QualityPage
    from vade.gui.reader.page import ReaderPage
    from vade.gui.reviews.page import ReviewsPage
    from vade.gui.settings.first_start import FirstStart
    from vade.gui.settings.page import SettingsPage
    from vade.gui.statement.page import CheckPage
    from vade.gui.study.page import StudyPage

Screen = TypeVar("Screen", bound=QWidget)
_NEED_MODELS = "Ask", "Check"


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _bar(words: QWidget, action: QWidget) -> QFrame:
    made = frame(row(words, action, margin=(16, 6), grow=0), "bar")
    made.hide()
    return made


class Window(QWidget):
    """Only Ask is made before it is on screen. Each other screen is made when first needed."""

    restore_wanted = Signal(object)

    def __init__(self, vade: Vade) -> None:
        super().__init__()
        self.setWindowTitle("Vade")
        self.setAcceptDrops(True)
        self.desk = desk = Desk(self, vade)
        fit(self, 1440, 900)
        self.intake = Intake(desk)
        self.folder_watch = FolderWatch(desk, self.intake)
        self._ready, self._painted = vade.models.has_encoders, False
        self._read_from: QWidget | None = None
        self.screens, self.sidebar = Screens(), Sidebar(desk)
        self.tabs, self.history = self.sidebar.tabs, self.sidebar.history
        self.ask = self._added(AskPage(desk))
        beside = column(self.screens, *self._make_bars(), gap=0, grow=0)
        self.setLayout(row(self.sidebar, beside, gap=0))
        self._drop_text = label(look="title")
        self._drop_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._drop_zone = frame(column(self._drop_text), "drop")
        self._drop_zone.setParent(self)
        self._drop_zone.hide()
        FocusRings(self)

        self.ask.greeting.documents_wanted.connect(self._choose_files)
        self.ask.greeting.sample_wanted.connect(self.intake.add_sample)
        self.history.chosen.connect(self._show_saved)
        self.intake.sample_ready.connect(self._ask_sample)
        self.intake.failed.connect(self._report_unread)
        self.sidebar.chosen.connect(self.go)
        desk.attention.connect(self.sidebar.show_waiting)
        desk.screen_wanted.connect(self.go)
        desk.document_wanted.connect(self._read)
        desk.cards_wanted.connect(self._make_cards)
        desk.problem.connect(self._show_problem)
        desk.models_changed.connect(self._load_models)
        desk.theme.changed.connect(self._fit_sidebar)
        shortcut(self, "Ctrl+L", partial(self.go, "Ask"))
        shortcut(self, "Ctrl+O", self._choose_files)
        shortcut(self, "Ctrl+Shift+O", partial(self._choose_files, folder=True))
        shortcut(self, "Ctrl+Q", self.close)
        self.go("Ask")

    @cached_property
    def first_start(self) -> "FirstStart":
        from vade.gui.settings.first_start import FirstStart

        return self._added(FirstStart(self.desk, self.intake))

    @cached_property
    def library(self) -> "LibraryPage":
        from vade.gui.library.page import LibraryPage

        page = LibraryPage(self.desk, self.intake, self.folder_watch)
        page.transfer.restore_wanted.connect(self.restore_wanted)
        page.personal.handed_over.connect(self._hand_over)
        return self._added(page)

    @cached_property
    def reader(self) -> "ReaderPage":
        from vade.gui.reader.page import ReaderPage

        return self._added(ReaderPage(self.desk, self._leave_reader))

    @cached_property
    def check(self) -> "CheckPage":
        from vade.gui.statement.page import CheckPage

        return self._added(CheckPage(self.desk))

    @cached_property
    def patients(self) -> "PatientsPage":
        from vade.gui.patients.page import PatientsPage

        return self._added(PatientsPage(self.desk))

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.desk)

    @cached_property
    def reviews(self) -> "ReviewsPage":
        from vade.gui.reviews.page import ReviewsPage

        return self._added(ReviewsPage(self.desk, self.shelf))

    @cached_property
    def study(self) -> "StudyPage":
        from vade.gui.study.page import StudyPage

        return self._added(StudyPage(self.desk))

    @cached_property
    def quality(self) -> "QualityPage":
        from vade.gui.quality.page import QualityPage

        return self._added(QualityPage(self.desk, self.alerts))

    @cached_property
    def settings(self) -> "SettingsPage":
        from vade.gui.settings.page import SettingsPage

        return self._added(SettingsPage(self.desk, self.intake))

    def _added(self, screen: Screen) -> Screen:
        self.screens.add(screen)
        return screen

    def _make_bars(self) -> list[QFrame]:
        self.problem = label(look="problem", copyable=True)
        dismiss = tool("close", tr("Dismiss"), lambda: self._problem_bar.hide())
        self._problem_bar = _bar(self.problem, dismiss)
        self.resume = button(tr("Resume"), self.intake.resume, "link")
        waiting = tr("Reading is paused. Some documents give no answers yet, or use old readings.")
        self.paused_bar = _bar(label(waiting, "muted"), self.resume)
        self.intake.paused_changed.connect(self.paused_bar.setVisible)
        self.import_bar = ActivityBar(self.desk.imports, self.intake.pause)
        self.install_bar = ActivityBar(self.desk.installs, self.desk.installs.stop)
        self.alerts = AlertBar(self.desk)
        self._editions = self._personal = 0
        self._held_news = label(look="muted")
        decide = button(tr("Decide"), partial(self.go, "Library"), "link")
        self.held_bar = _bar(self._held_news, decide)
        self.offer = MultilingualBar(self.desk)
        notices = self._problem_bar, self.held_bar, self.alerts, self.offer
        return [*notices, self.paused_bar, self.import_bar, self.install_bar]

    def go(self, name: str) -> None:
        waits = name in _NEED_MODELS and not self._ready
        screen = self.first_start if waits else getattr(self, name.lower())
        self._gone_to = name
        self.sidebar.mark(name)
        self.sidebar.make_way(False)
        self.screens.turn_to(screen)
        self.held_bar.setVisible(bool(self._personal) and name == "Ask")
        (self.ask.question if screen is self.ask else screen).setFocus()
        reveal_focus(self)

    def _read(self, source: Entry | Quote | Visit) -> None:
        if self.screens.shown is not self.reader:
            self._read_from = self.focusWidget()
        self.sidebar.mark("Library")
        self.sidebar.make_way(True)
        self.screens.turn_to(self.reader)
        self.reader.read(source)

    def _leave_reader(self) -> None:
        """For the screen that it was opened from."""
        self.go(self._gone_to)
        if (before := self._read_from) and isValid(before) and before.isVisible():
            before.setFocus()

    def _make_cards(self, quotes: list[Quote]) -> None:
        from vade.gui.study.card_maker import CardMaker

        CardMaker(self, self.desk, *quotes).open()

    def _begin(self) -> None:
        """What would have kept the window waiting."""
        if self.isVisible():
            self.library.suggestions.waiting.connect(lambda n: self._count(n, self._personal))
            self.library.personal.waiting.connect(lambda n: self._count(self._editions, n))
            self._unname_questions()
            self.shelf.refresh()
            Reminder(self.desk)
            self._load_models()
            self.offer.look()
            self.intake.resume()
            self.folder_watch.look()

    def _load_models(self) -> None:
        def show(ready: bool) -> None:
            changed, self._ready = ready != self._ready, ready
            for name in _NEED_MODELS:
                if changed and self.tabs[name].isChecked():
                    self.go(name)
            if ready:
                self.desk.questions.run(self.desk.vade.warm_up)

        models = self.desk.vade.models
        self.desk.reads.run(lambda: models.has_encoders, show)
        self.desk.reads.run(lambda: models.privacy_warning, self.sidebar.show_exposure)

    def _count(self, editions: int, personal: int) -> None:
        self._editions, self._personal = editions, personal
        held = trn(
            "{n} document looks like a patient’s record, and gives no answers.",
            "{n} documents look like patients’ records, and give no answers.",
            personal,
        )
        newer = trn("{n} newer edition to confirm", "{n} newer editions to confirm", editions)
        news = " ".join(text for text, n in ((held, personal), (newer, editions)) if n)
        self.sidebar.show_waiting("Library", editions + personal, news)
        self._held_news.setText(held)
        self.held_bar.setVisible(bool(personal) and self.tabs["Ask"].isChecked())

    def _hand_over(self, handover: "Handover") -> None:
        self.go("Patients")
        self.patients.receive(handover)

    def _unname_questions(self) -> None:
        desk = self.desk

        def unname(watch: Watch) -> None:
            from vade.workspaces.patients.questions.unnamed import Unnaming

            Unnaming(desk.vade).stored(watch)

        if desk.vade.library.history.may_hold_names:
            title = tr("Taking names out of the history")
            self.intake.interpose(title, unname, lambda _: desk.history_changed.emit())

    def _fit_sidebar(self) -> None:
        self.sidebar.fit_into(self.width())

    @property
    def _on_patients(self) -> bool:
        """Files that are given there are a patient's, and the library is not encrypted."""
        return self.tabs["Patients"].isChecked()

    def _choose_files(self, *, folder: bool = False) -> None:
        if self._on_patients:
            self.patients.choose_files()
        else:
            self.go("Library")
            (self.library.choose_folder if folder else self.library.choose_files)()

    def _show_saved(self, asked: Asked) -> None:
        if not self.tabs["Ask"].isChecked():
            self.go("Ask")
        self.ask.show_saved(asked)

    def _ask_sample(self, question: str) -> None:
        self.go("Ask")
        if self._ready:
            self.ask.ask(question)
        else:
            self.ask.question.setText(question)

    def _report_unread(self, failures: tuple[Failure, ...]) -> None:
        unread = not all(isinstance(failure, KeptOut) for failure in failures)
        if unread and not self.library.isVisible():
            self._show_problem(
                tr("Some documents could not be read in full. The Library says why.")
            )

    def _show_problem(self, message: str) -> None:
        self.problem.setText(message)
        self._problem_bar.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._begin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sidebar()

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self, forward=next)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            # Never a move, which would let a file manager delete the user's file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._drop_text.setText(
                (self.patients if self._on_patients else self.library).drop_text
            )
            self._drop_zone.setGeometry(self.screens.geometry().adjusted(16, 16, -16, -16))
            self._drop_zone.show()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drop_zone.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._drop_zone.hide()
        if self._on_patients:
            self.patients.add(_files(event.mimeData()))
        else:
            self.go("Library")
            self.library.add(_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.ask.consultation.reset()
        self.desk.close()
