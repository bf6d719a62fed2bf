"""The main window: a sidebar, its screens, and bars for work in progress."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from vade.engine import Vade
from vade.gui.activity import ActivityBar
from vade.gui.ask.history import HistoryList
from vade.gui.ask.page import AskPage
from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.library.page import LibraryPage
from vade.gui.quality.sentry import Sentry
from vade.gui.settings.install import FirstStart
from vade.gui.settings.page import SettingsPage
from vade.gui.statement.page import CheckPage
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import button, column, counted, frame, label, picture, row, shortcut, tooltip
from vade.library.records import Asked

if TYPE_CHECKING:
    from vade.gui.patients.page import PatientsPage
    from vade.gui.quality.page import QualityPage
    from vade.gui.reviews.page import ReviewsPage
    from vade.gui.study.page import StudyPage

Screen = TypeVar("Screen", bound=QWidget)
_TABS = "Ask", "Library", "Check", "Patients", "Reviews", "Study", "Quality", "Settings"


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Window(QWidget):
    def __init__(self, vade: Vade) -> None:
        super().__init__()
        self.setWindowTitle("Vade")
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1440, 900)))
        self.desk = desk = Desk(self, vade)
        self.intake = Intake(desk)
        self._ready = vade.models.has_encoders
        self.ask, self.first_start = AskPage(desk), FirstStart(desk)
        self.library, self.settings = (
            LibraryPage(desk, self.intake),
            SettingsPage(desk, self.intake),
        )
        self.check = CheckPage(desk)
        self.history = HistoryList(desk)
        self.screens = QStackedWidget()
        for screen in self.ask, self.first_start, self.library, self.check, self.settings:
            self.screens.addWidget(screen)
        self.setLayout(
            row(
                self._make_sidebar(), column(self.screens, *self._make_bars(), gap=0, grow=0), gap=0
            )
        )
        self._drop_text = label(look="title")
        self._drop_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._drop_zone = frame(column(self._drop_text), "drop")
        self._drop_zone.setParent(self)
        self._drop_zone.hide()

        self.ask.documents_wanted.connect(self._choose_files)
        self.ask.sample_wanted.connect(self.intake.add_sample)
        self.history.chosen.connect(self._show_saved)
        self.intake.sample_ready.connect(self._ask_sample)
        self.intake.failed.connect(self._report_unread)
        self.library.suggestions.waiting.connect(self._count_editions)
        desk.attention.connect(self._show_waiting)
        desk.screen_wanted.connect(self.go)
        desk.problem.connect(self._show_problem)
        desk.models_changed.connect(self._load_models)
        shortcut(self, "Ctrl+L", partial(self.go, "Ask"))
        shortcut(self, "Ctrl+H", self.history.search.setFocus)
        shortcut(self, "Ctrl+O", self._choose_files)
        shortcut(self, "Ctrl+Shift+O", partial(self._choose_files, folder=True))
        shortcut(self, "Ctrl+Q", self.close)
        self.go("Ask")
        self._load_models()
        self.intake.resume()

    @cached_property
    def patients(self) -> "PatientsPage":
        from vade.gui.patients.page import PatientsPage

        return self._added(PatientsPage(self.desk))

    @cached_property
    def reviews(self) -> "ReviewsPage":
        from vade.gui.reviews.page import ReviewsPage

        return self._added(ReviewsPage(self.desk))

    @cached_property
    def study(self) -> "StudyPage":
        from vade.gui.study.page import StudyPage

        return self._added(StudyPage(self.desk))

    @cached_property
    def quality(self) -> "QualityPage":
        from vade.gui.quality.page import QualityPage

        return self._added(QualityPage(self.desk, self.sentry))

    def _added(self, screen: Screen) -> Screen:
        """A workspace is made when it is first shown, so that the window opens sooner."""
        self.screens.addWidget(screen)
        return screen

    def _make_sidebar(self) -> QFrame:
        self.tabs: dict[str, QPushButton] = {}
        for number, name in enumerate(_TABS, 1):
            go, keys = partial(self.go, name), f"Ctrl+{number}"
            tab = button(f" {name}", go, "nav", glyph=name.lower(), name=f"{name} ({keys})")
            tab.setCheckable(True)
            self.tabs[name] = tab
            shortcut(self, keys, go)
        brand = row(picture("vade", 26), label("Vade", "title", wrap=False), None, margin=(8, 4))
        lock = picture("lock", 16)
        self._offline = frame(
            row(lock, label("Works offline", "small"), gap=6, margin=(8, 0), grow=1)
        )
        self.exposed = label("Questions leave this computer", "warning")
        tabs = column(*self.tabs.values(), gap=2)
        parts = column(
            brand,
            tabs,
            self.history,
            column(self._offline, self.exposed),
            gap=14,
            margin=(10, 14),
            grow=2,
        )
        sidebar = frame(parts, "sidebar")
        sidebar.setFixedWidth(196)
        for sign in self._offline, self.exposed:
            sign.hide()
        return sidebar

    def _make_bars(self) -> list[QFrame]:
        self.problem = label(look="problem", copyable=True)
        dismiss = button(
            "", lambda: self._problem_bar.hide(), "quiet", glyph="close", name="Dismiss"
        )
        self._problem_bar = frame(row(self.problem, dismiss, margin=(16, 6), grow=0), "bar")
        self.resume = button("Resume", self.intake.resume, "link")
        paused = label("Reading is paused. Some documents cannot give answers yet.", "muted")
        self.paused_bar = frame(row(paused, self.resume, margin=(16, 6), grow=0), "bar")
        self.intake.paused_changed.connect(self.paused_bar.setVisible)
        self._problem_bar.hide()
        self.paused_bar.hide()
        self.import_bar = ActivityBar(self.desk.imports, self.intake.pause)
        self.install_bar = ActivityBar(self.desk.installs, self.desk.installs.stop)
        self.sentry = Sentry(self.desk)
        return [self._problem_bar, self.sentry, self.paused_bar, self.import_bar, self.install_bar]

    def go(self, name: str) -> None:
        installing = self.first_start, self.first_start
        screen, focus = {
            "Ask": (self.ask, self.ask.question) if self._ready else installing,
            "Library": (self.library, self.library.search),
            "Check": (self.check, self.check.text) if self._ready else installing,
            "Settings": (self.settings, self.settings.country),
        }.get(name) or (getattr(self, name.lower()),) * 2
        for other, tab in self.tabs.items():
            tab.setChecked(other == name)
        self.screens.setCurrentWidget(screen)
        focus.setFocus()

    def _load_models(self) -> None:
        def show(ready: bool) -> None:
            changed, self._ready = ready != self._ready, ready
            for name in "Ask", "Check":
                if changed and self.tabs[name].isChecked():
                    self.go(name)
            if ready:
                self.desk.questions.run(self.desk.vade.warm_up)

        self.desk.reads.run(lambda: self.desk.vade.models.has_encoders, show)
        self.desk.reads.run(lambda: self.desk.vade.models.privacy_warning, self._show_privacy)

    def _count_editions(self, waiting: int) -> None:
        self._show_waiting("Library", waiting, f"{counted(waiting, 'newer edition')} to confirm")

    def _show_waiting(self, name: str, waiting: int, news: str) -> None:
        tab, news = self.tabs[name], news if waiting else ""
        tab.setText(f" {name} ({waiting:,})" if waiting else f" {name}")
        tab.setToolTip(tooltip(news or tab.accessibleName()))
        tab.setAccessibleDescription(news)

    def _show_privacy(self, warning: str) -> None:
        self._offline.setVisible(not warning)
        self.exposed.setVisible(bool(warning))
        self.exposed.setToolTip(tooltip(warning))
        self.exposed.setAccessibleDescription(warning)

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

    def _report_unread(self) -> None:
        if not self.library.isVisible():
            self._show_problem("Some documents could not be read in full. The Library says why.")

    def _show_problem(self, message: str) -> None:
        self.problem.setText(message)
        self._problem_bar.show()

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
        for source in self.findChildren(SourcePane):
            source.stop_finding()
        self.desk.close()
