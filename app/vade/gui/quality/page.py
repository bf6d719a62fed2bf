"""The Quality screen."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from vade.gui.activity import ActivityBar
from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_new
from vade.gui.layouts import column, flow, frame, stack
from vade.gui.quality.alert_bar import AlertBar
from vade.gui.quality.gaps import Gaps
from vade.gui.quality.questions import Questions
from vade.gui.quality.queue import ReviewQueue
from vade.gui.quality.set_view import SetView
from vade.gui.widgets import ElidedLabel, TabBar, button, label
from vade.translation import numeral, tr

RESULTS, CHARTS, QUEUE, QUESTIONS, GAPS = range(5)


class QualityPage(QWidget):
    def __init__(self, desk: Desk, alerts: AlertBar) -> None:
        super().__init__()
        self._desk = desk
        self.running, self.queue = SetView(desk, alerts), ReviewQueue(desk)
        self.questions, self.gaps = Questions(desk), Gaps(desk)
        self._parts: list[SetView | ReviewQueue | Questions | Gaps]
        self._parts = [self.running, self.running, self.queue, self.questions, self.gaps]
        titles = tr("Results"), tr("Over time"), "", tr("Test questions"), tr("Not found")
        self.tabs = TabBar(tr("Parts of Quality"), "record", *titles)
        self._count(0)
        self.tabs.currentChanged.connect(self._refresh)
        self._views = stack(*self._parts[1:])
        self.saved = ElidedLabel("small")
        report = button(tr("Export a report…"), self._choose_report)
        title = label(tr("Quality"), "title", wrap=False)
        head = flow(title, self.tabs, self.saved, report, gap=18, grow=2)
        body = frame(column(head, self._views, gap=12, margin=(22, 14), grow=1))
        bar = ActivityBar(alerts.activity, alerts.activity.stop)
        self.setLayout(column(body, bar, gap=0, grow=0))
        self.setFocusProxy(self.tabs)
        alerts.activity.changed.emit()  # The bar was not there when a run began.
        alerts.details_wanted.connect(self._show_alert)
        for change in desk.quality_changed, desk.history_changed, desk.models_changed:
            change.connect(self._refresh)
        for browser in self.queue, self.questions:
            desk.bin_emptied.connect(browser.refresh)

    def export(self, path: Path) -> None:
        def saved(_: None) -> None:
            self.saved.setText(tr("Saved {file}").format(file=path.name))

        self.saved.setText("")
        self._desk.finds.run(partial(self._desk.quality.export, path), saved)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            part = self._parts[self.tabs.currentIndex()]
            self._views.setCurrentWidget(part)
            self.running.show_charts(self.tabs.currentIndex() == CHARTS)
            part.refresh()
            self._desk.reads.run(self._desk.quality.marks.waiting, self._count, latest=self)

    def _count(self, waiting: int) -> None:
        counted = tr("Review queue ({n})").format(n=numeral(waiting))
        self.tabs.setTabText(QUEUE, counted if waiting else tr("Review queue"))

    def _show_alert(self) -> None:
        self.tabs.setCurrentIndex(RESULTS)
        self.running.show_set(None)

    def _choose_report(self) -> None:
        kinds = {".pdf": tr("PDF"), ".html": tr("Web page")}
        if path := choose_new(self, tr("Export a report"), "vade-quality", kinds):
            self.export(path)
