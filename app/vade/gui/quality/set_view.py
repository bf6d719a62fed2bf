"""Chooses a question set and runs it, above its results or its charts."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFrame

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.file_dialogs import choose_file
from vade.gui.layouts import column, flow, stack
from vade.gui.quality.alert_bar import AlertBar
from vade.gui.quality.miss import MissDialog
from vade.gui.quality.results import Results
from vade.gui.quality.trends import Trends
from vade.gui.widgets import button, choices, empty_state, label, say
from vade.progress import Watch
from vade.translation import tr
from vade.workspaces.quality.interface import Alert, Outcome, Run, set_name


class SetView(QFrame):
    def __init__(self, desk: Desk, alerts: AlertBar) -> None:
        super().__init__()
        self._desk, self._alerts = desk, alerts
        self.source: Path | None = None
        self._sources: list[Path | None] = [None]
        self._shown: object = None
        self._charts = False
        self.sets = choices(tr("Question set"), [(tr("Your test questions"), None)])
        self.sets.setMinimumContentsLength(24)
        self.sets.activated.connect(lambda place: self.show_set(self._sources[place]))
        self.written = QCheckBox(tr("Write answers too (slow)"))
        self.start = button(tr("Run"), lambda: self.run(self.source), "primary")
        other = button(tr("Run a set from a file…"), self._choose_file)
        self._forget = button(tr("Delete its runs"), self._confirm_forgetting, "quiet")
        self.remark = label(look="warning")
        self.results, self.trends = Results(), Trends(desk.theme)
        self.results.opened.connect(lambda outcome: self.why.start(self.source, outcome))
        self._empty = empty_state(
            tr("Does Vade work on your documents?"),
            tr(
                "Mark answers in Ask and make them test questions, or write some under Test "
                "questions. Vade runs them again whenever your documents or models change, and "
                "alerts you if it does worse. You can also run a set from a file."
            ),
        )
        self._views = stack(self._empty, self.results, self.trends)
        bar = flow(self.sets, self.start, self.written, None, self._forget, other, gap=10)
        self.setLayout(column(bar, self.remark, self._views, gap=10, grow=2))
        for part in self.remark, self._forget:
            part.hide()
        alerts.activity.changed.connect(self._enable)

    @cached_property
    def why(self) -> MissDialog:
        return MissDialog(self, self._desk)

    def show_charts(self, charts: bool) -> None:
        self._charts = charts
        if self._views.currentWidget() is not self._empty:
            self._views.setCurrentWidget(self.trends if charts else self.results)

    def show_set(self, source: Path | None) -> None:
        self.source = source
        self.remark.hide()
        self.refresh()

    def refresh(self) -> None:
        runs, source, models = self._desk.quality.runs, self.source, self._desk.vade.models

        def read() -> tuple[list[Path], list[Run], list[Outcome], list[Alert], bool]:
            alerts = [] if source else runs.alerts()
            return runs.sources(), runs.of(source), runs.outcomes(source), alerts, models.has_writer

        self._desk.reads.run(read, lambda got: self._show(*got), latest=self)

    def run(self, path: Path | None) -> None:
        quality, quotes_only = self._desk.quality, not self.written.isChecked()

        def work(watch: Watch) -> tuple[Path | None, str]:
            questions, lacking = quality.read_set(path)
            waits = self._alerts.user_waits
            done = quality.run_set(questions, quotes_only=quotes_only, watch=watch, busy=waits)
            return questions.source, " ".join([lacking, *done.errors[:3]])

        def done(ran: tuple[Path | None, str]) -> None:
            self.show_set(ran[0])
            say(self.remark, ran[1].strip())

        self._alerts.run(work, done)

    def _show(
        self,
        sources: list[Path],
        runs: list[Run],
        outcomes: list[Outcome],
        alerts: list[Alert],
        has_writer: bool,
    ) -> None:
        self.written.setVisible(has_writer)
        # Or the list of misses would lose its place whenever anything else changed.
        if self._shown == (shown := (self.source, sources, runs, outcomes, alerts)):
            return
        self._shown, self._sources = shown, [None, *sources]
        if self.source not in self._sources:
            self.show_set(None)
            return
        self.sets.clear()
        self.sets.addItems([tr("Your test questions"), *map(set_name, sources)])
        self.sets.setCurrentIndex(self._sources.index(self.source))
        self._forget.setVisible(self.source is not None)
        if runs:
            self.results.show_run(runs[-1], outcomes, alerts)
            self.trends.show_runs(runs)
        view = self.trends if self._charts else self.results
        self._views.setCurrentWidget(view if runs else self._empty)

    def _enable(self) -> None:
        self.start.setEnabled(not self._alerts.running_on_request)

    def _choose_file(self) -> None:
        prompt = tr("Choose a question set (for BEIR, its queries.jsonl)")
        if path := choose_file(self, prompt, tr("Question sets (*.jsonl *.json *.tsv *.gz)")):
            self.run(path)

    def _confirm_forgetting(self) -> None:
        if source := self.source:
            text = tr("Delete every run of {name}? Its file stays.").format(name=set_name(source))
            work = partial(self._desk.quality.runs.forget, source)
            forget = partial(self._desk.writes.run, work, lambda _: self.show_set(None))
            confirm(self, text, tr("Delete runs"), forget)
