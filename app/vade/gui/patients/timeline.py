"""The timeline: one measurement plotted, above everything that happened."""

from datetime import datetime, time

from PySide6.QtWidgets import QFrame

from vade.gui import chart
from vade.gui.layouts import column, frame, row
from vade.gui.patients.lines import Opener
from vade.gui.patients.rows import Row, Rows
from vade.gui.patients.wording import day
from vade.gui.theme import Theme
from vade.gui.widgets import choices, field, label
from vade.translation import numeral, tr
from vade.workspaces.patients.record.model import Record, Series, Topic


def _plotted(series: Series) -> chart.Series:
    points = (
        chart.Point(datetime.combine(p.when, time()), p.number, f"{p.shown} · {day(p.when)}")
        for p in series.points
        if p.when and p.number is not None
    )
    return chart.Series(series.name, tuple(points))


def _plots(record: Record) -> dict[str, list[Series]]:
    """By name. The two blood pressures are read together."""
    plots: dict[str, list[Series]] = {}
    for series in sorted(record.series, key=lambda series: series.points[0].measure != "systolic"):
        name = series.name
        if series.points[0].measure in ("systolic", "diastolic"):
            name = tr("Blood pressure")
        if name in plots and plots[name][0].unit != series.unit:
            name = f"{name}, {series.unit}"
        plots.setdefault(name, []).append(series)
    return dict(sorted(plots.items(), key=lambda pair: pair[0].casefold()))


def _interest(series: Series) -> tuple[int, bool]:
    return len(series.points), series.points[0].measure == "weight"


class TimelineView(QFrame):
    def __init__(self, theme: Theme, record: Record, opener: Opener) -> None:
        super().__init__()
        self._plots = _plots(record)
        options = [
            (f"{name} ({numeral(len(series[0].points))})", name)
            for name, series in self._plots.items()
        ]
        longest = max(self._plots, key=lambda name: _interest(self._plots[name][0]), default=None)
        self.measure = choices(tr("Measurement to plot"), options, longest)
        self.measure.setMaxVisibleItems(16)
        self.chart = chart.LineChart(theme, tr("Measurements over time"))
        self.chart.picked.connect(lambda line, point: opener(self._shown[line].points[point].quote))
        self.measure.currentIndexChanged.connect(self._plot)
        picker = row(label(tr("Plot"), "section", wrap=False), self.measure, grow=1)
        plot = frame(column(picker, self.chart))

        self._topics = {
            Topic.PROBLEM: tr("Problem"),
            Topic.MEDICINE: tr("Medicine"),
            Topic.ALLERGY: tr("Allergy"),
            Topic.RESULT: tr("Result"),
            Topic.CARE: tr("Care"),
            Topic.NOTE: tr("Note"),
        }
        self._rows = [
            Row((day(event.when), self._topics[event.topic], event.text), event)
            for event in record.timeline
        ]
        kinds = [(tr("Everything"), ""), *((name, t.value) for t, name in self._topics.items())]
        self.topic = choices(tr("Kind of entry"), kinds)
        self.search = field(tr("Find in the timeline"), tr("Find in the timeline"))
        self.events = Rows(tr("Timeline"), (tr("Date"), tr("Kind"), tr("Entry")), 2)
        self.events.opened.connect(lambda event: opener(event.quote))
        for change in self.topic.currentIndexChanged, self.search.textChanged:
            change.connect(self._list)
        filters = row(self.search, self.topic, grow=0)
        self.setLayout(column(plot, filters, self.events, margin=(16, 12), grow=2))
        self._list()
        if self._plots:
            self._plot()
        else:
            plot.hide()

    @property
    def _shown(self) -> list[Series]:
        return self._plots[self.measure.currentData()]

    def _plot(self) -> None:
        self.chart.show_series(list(map(_plotted, self._shown)), self._shown[0].unit)

    def _list(self) -> None:
        topic = self.topic.currentData()
        rows = [each for each in self._rows if topic in ("", each.meaning.topic)]
        self.events.show_rows(rows, self.search.text())
