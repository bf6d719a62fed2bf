"""The latest run of a set: its figures, and the questions that it missed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from vade.gui.layouts import Sides, column, frame, refill, row, scrolling
from vade.gui.quality.lines import Lines
from vade.gui.widgets import label
from vade.translation import retold, tr, trn
from vade.workspaces.quality import descriptions
from vade.workspaces.quality.interface import Alert, Outcome, Run

_MOST_MISSES = 1000


def _table(table: descriptions.Table) -> QFrame:
    grid = QGridLayout()
    grid.setContentsMargins(14, 10, 14, 10)
    grid.setHorizontalSpacing(22)
    grid.setVerticalSpacing(5)
    grid.setColumnStretch(0, 1)
    for line, cells in enumerate(table):
        for place, text in enumerate(cells):
            cell = label(text, "" if line else "section", wrap=not place)
            cell.setMinimumWidth(0)  # As wide as its longest word.
            if place:
                cell.setAlignment(Qt.AlignmentFlag.AlignRight)
            if line and place:
                cell.setAccessibleName(f"{cells[0]}, {table[0][place]}: {text}")
            grid.addWidget(cell, line, place)
    return frame(grid, "card")


class Results(QFrame):
    opened = Signal(Outcome)

    def __init__(self) -> None:
        super().__init__()
        self._missed: list[Outcome] = []
        self._figures = column(gap=10)
        self._count = label(look="section")
        self.misses = Lines(tr("Missed questions"))
        self.misses.chosen.connect(lambda place: self.opened.emit(self._missed[place]))
        figures = scrolling(frame(self._figures), tr("Figures"))
        missed = column(self._count, self.misses, grow=1)
        missed.setContentsMargins(16, 0, 0, 0)
        sides = Sides((figures, 50), (frame(missed), 50))
        sides.setHandleWidth(0)
        self.setLayout(row(sides))

    def show_run(self, run: Run, outcomes: Sequence[Outcome], alerts: Sequence[Alert]) -> None:
        count, date = int(run.figures["questions"]), f"{run.ran_at:%Y-%m-%d %H:%M}"
        ran = trn("{n} question, run on {date}", "{n} questions, run on {date}", count, date=date)
        warnings = (label(descriptions.alert_text(alert), "danger") for alert in alerts)
        tables = map(_table, descriptions.tables(run.figures))
        refill(self._figures, label(ran, "section"), *warnings, *tables, None)

        new = {id for alert in alerts for id in alert.questions}
        missed = [o for o in outcomes if o.result.miss or o.test in new]
        self._missed = sorted(missed, key=lambda outcome: outcome.test not in new)[:_MOST_MISSES]
        self.misses.fill(_line(outcome, outcome.test in new) for outcome in self._missed)
        advice = trn(
            "{n} miss. Open it to see why.", "{n} misses. Open one to see why.", len(missed)
        )
        self._count.setText(advice if missed else tr("No question was missed."))


def _line(outcome: Outcome, new: bool) -> str:
    what = (
        retold(descriptions.MISSES[outcome.result.miss])
        if outcome.result.miss
        else tr("The writer failed")
    )
    what = tr("⚠ New: {miss}").format(miss=what) if new else what
    return f"{' '.join(outcome.question.split())[:300]}\n{what}"
