"""The timeline: one measurement plotted, above everything that happened."""

from datetime import datetime, time

from PySide6.QtWidgets import QFrame

from vade.gui import chart
from vade.gui.language import tr
from vade.gui.patients.lines import Opener
from vade.gui.patients.rows import Row, Rows
from vade.gui.patients.wording import day
from vade.gui.theme import Theme
from vade.gui.widgets import choices, column, field, frame, label, row
from vade.patients.record import Record, Series, Topic


def _plotted(series: Series) -> chart.Series:
    points = (
        chart.Point(datetime.combine(p.when, time()), p.number, f"{p.shown} · {day(p.when)}")
        for p in series.points
        if p.when and p.number is not None
    )
    return chart.Series(series.name, tuple(points))


class TimelineView(QFrame):
    def __init__(self, theme: Theme, record: Record, opener: Opener) -> None:
        super().__init__()
        self._series = sorted(record.series, key=lambda series: series.name.casefold())
        counts = [len(series.points) for series in self._series]
        self.measure = choices(
            tr("Measurement to plot"),
            ((f"{series.name} ({counts[n]:,})", n) for n, series in enumerate(self._series)),
            counts.index(max(counts)) if counts else None,
        )
        self.measure.setMaxVisibleItems(16)
        self.chart = chart.LineChart(theme, tr("Measurements over time"))
        self.chart.picked.connect(lambda _, point: opener(self._shown.points[point].quote))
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
        if self._series:
            self._plot()
        else:
            plot.hide()

    @property
    def _shown(self) -> Series:
        return self._series[self.measure.currentIndex()]

    def _plot(self) -> None:
        self.chart.show_series([_plotted(self._shown)], self._shown.unit)

    def _list(self) -> None:
        topic = self.topic.currentData()
        rows = [each for each in self._rows if topic in ("", each.meaning.topic)]
        self.events.show_rows(rows, self.search.text())
