"""A set's figures over time."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QFrame, QGridLayout

from vade.gui.chart import LineChart, Point, Series
from vade.gui.layouts import column, frame, row, scrolling
from vade.gui.theme import Theme
from vade.gui.widgets import choices
from vade.translation import retold, tr
from vade.workspaces.quality import descriptions
from vade.workspaces.quality.interface import Run

_Lines = Mapping[str, str]
"""The name of each figure's line."""


class Trend(QFrame):
    """One chart, which shows whichever of its views is chosen."""

    def __init__(self, theme: Theme, name: str, views: Sequence[tuple[str, str, _Lines]]) -> None:
        super().__init__()
        self._views = views
        self._runs: Sequence[Run] = ()
        self.chart = LineChart(theme, name)
        self.view = choices(name, [(title, at) for at, (title, _, _) in enumerate(views)])
        self.view.currentIndexChanged.connect(self._draw)
        self.setLayout(column(row(self.view), self.chart, gap=4, grow=1))

    def show_runs(self, runs: Sequence[Run]) -> None:
        self._runs = runs
        self._draw()

    def _draw(self) -> None:
        _, unit, lines = self._views[self.view.currentIndex()]
        scale = 100 if unit == "%" else 1
        series = []
        for figure, name in lines.items():
            points = tuple(
                Point(run.ran_at, scale * run.figures[figure], _tip(run, figure))
                for run in self._runs
                if figure in run.figures
            )
            series += [Series(name, points)] if points else []
        self.chart.show_series(series, unit)


def _tip(run: Run, figure: str) -> str:
    value = descriptions.shown(figure, run.figures[figure])
    return f"{descriptions.title(figure)}: {value} ({run.ran_at:%Y-%m-%d %H:%M})"


class Trends(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        search = [
            (
                retold(title),
                "",
                {f"{stage}.{measure}": retold(name) for stage, name in descriptions.STAGES.items()},
            )
            for measure, title in descriptions.MEASURES.items()
        ]
        right = {
            "right": tr("All questions"),
            "section_right": tr("First section"),
            "first_right": tr("First quote"),
        }
        sections = {"on_screen": tr("One of three"), "right_when_answered": tr("When answered")}
        written = {"sentences_supported": tr("Supported"), "written_shown": tr("Shown")}
        rouge = {"rougeL.quote": tr("First quote"), "rougeL.written": tr("Written answer")}
        stages = {
            "median_seconds.retrieval": tr("Retrieval"),
            "median_seconds.reranking": tr("Reranking"),
            "median_seconds.quoting": tr("Quoting"),
            "median_seconds.choosing": tr("Choosing"),
        }
        whole = {
            "median_seconds.quotes": tr("Quotes"),
            "median_seconds.first_sentence": tr("First sentence"),
            "median_seconds.writing": tr("Writing"),
        }
        faults = {
            "error_rate": tr("Errors"),
            "answered_wrong": tr("Wrong quote"),
            "marks_wrong_row": tr("Wrong row"),
        }
        declines = {"declined": tr("All"), "wrongly_declined": tr("Wrongly")}
        answers = [
            (tr("Right answers"), "%", right),
            (tr("Right sections"), "%", sections),
            (tr("Written sentences"), "%", written),
            (tr("ROUGE-L"), "", rouge),
        ]
        times = [(tr("Time of each stage"), "s", stages), (tr("Time to an answer"), "s", whole)]
        failures = [(tr("Errors and wrong quotes"), "%", faults), (tr("Declines"), "%", declines)]
        self.trends = [
            Trend(theme, tr("Answers over time"), answers),
            Trend(theme, tr("Search over time"), search),
            Trend(theme, tr("Speed over time"), times),
            Trend(theme, tr("Errors over time"), failures),
        ]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(12)
        for place, trend in enumerate(self.trends):
            grid.addWidget(trend, *divmod(place, 2))
        self.setLayout(row(scrolling(frame(grid), tr("Charts"))))

    def show_runs(self, runs: Sequence[Run]) -> None:
        for trend in self.trends:
            trend.show_runs(runs)
