"""Values over time as lines, whose points can be picked with the mouse or the keyboard."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QToolTip, QWidget

from vade.gui.theme import Theme
from vade.gui.widgets import announce, tooltip
from vade.translation import tr

_REACH = 16
"""Pixels from a point within which the mouse is on it."""
_COLOURS = "accent", "warning", "danger", "muted"
# Colour alone would not tell the lines apart for everyone.
_DASHES = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine
_DAY = 86_400
_Align = Qt.AlignmentFlag
_Key = Qt.Key


@dataclass(frozen=True)
class Point:
    when: datetime
    value: float
    tip: str
    """Plain text that says all about the point: it is shown on hovering, and spoken."""


@dataclass(frozen=True)
class Series:
    name: str
    points: tuple[Point, ...]
    """In any order. One whose value is not finite is left out."""


def ticks(low: float, high: float) -> list[float]:
    """A few round values that span the range."""
    if math.isclose(low, high):
        spread = abs(low) / 10 or 1
        low, high = max(low - spread, 0) if low >= 0 else low - spread, high + spread
    power = 10.0 ** math.floor(math.log10((high - low) / 4))
    step = next(power * n for n in (1, 2, 5, 10) if power * n * 4 >= (high - low) * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [n * step for n in range(first, last + 1)]


def _seconds(when: datetime) -> float:
    """By the wall clock, since `timestamp()` fails before 1970 on Windows."""
    return (when.replace(tzinfo=None) - datetime.min).total_seconds()


class LineChart(QWidget):
    picked = Signal(int, int)
    """The places of a series and of its point, as they were given."""

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._theme = theme
        theme.changed.connect(self.update)
        self.show_series(())

    def show_series(self, series: Sequence[Series], unit: str = "") -> None:
        self.series, self.unit = tuple(series), unit
        self.current: tuple[int, int] | None = None
        self._order = sorted(
            (
                (line, place)
                for line, each in enumerate(series)
                for place, point in enumerate(each.points)
                if math.isfinite(point.value)
            ),
            key=lambda at: _seconds(self._point(at).when),
        )
        values = [self._point(at).value for at in self._order]
        self._ticks = ticks(min(values), max(values)) if values else []
        advice = tr("The arrow keys move between points, and Enter opens one.")
        self.setAccessibleDescription(advice if values else "")
        self.update()

    def place(self, line: int, point: int) -> QPointF:
        """Where a point is drawn."""
        return self._placed((line, point), self._plot())

    def sizeHint(self) -> QSize:
        return QSize(420, 12 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 9 * self.fontMetrics().height())

    def _point(self, at: tuple[int, int]) -> Point:
        return self.series[at[0]].points[at[1]]

    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(f"{tick:,.10g}") for tick in self._ticks) + 18
        line = metrics.height()
        return QRectF(self.rect()).adjusted(left, 2 * line + 4, -14, -line - 14)

    def _placed(self, at: tuple[int, int], plot: QRectF) -> QPointF:
        first, last = (_seconds(self._point(self._order[end]).when) for end in (0, -1))
        point, low, high = self._point(at), self._ticks[0], self._ticks[-1]
        along = (_seconds(point.when) - first) / (last - first) if last > first else 0.5
        up = (point.value - low) / (high - low)
        inset = plot.adjusted(10, 0, -10, 0)
        return QPointF(inset.left() + along * inset.width(), plot.bottom() - up * plot.height())

    def _pen(self, line: int) -> QPen:
        colour = self._theme.colour(_COLOURS[line % len(_COLOURS)])
        return QPen(colour, 2, _DASHES[line % len(_DASHES)])

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self._theme.colour
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent" if self.hasFocus() else "line"))
            painter.setBrush(colour("surface"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if not self._order:
                painter.setPen(colour("muted"))
                painter.drawText(self.rect(), _Align.AlignCenter, tr("Nothing to plot yet"))
                return
            plot = self._plot()
            self._paint_values(painter, plot)
            self._paint_dates(painter, plot)
            self._paint_key(painter)
            for line in range(len(self.series)):
                self._paint_line(painter, plot, line)
            if self.current:
                self._paint_dot(painter, self._placed(self.current, plot), 6, colour("mark"))

    def _paint_values(self, painter: QPainter, plot: QRectF) -> None:
        for number, tick in enumerate(self._ticks):
            y = round(plot.bottom() - plot.height() * number / (len(self._ticks) - 1)) + 0.5
            painter.setPen(self._theme.colour("line"))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(self._theme.colour("muted"))
            box = QRectF(0, y - 50, plot.left() - 6, 100)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, f"{tick:,.10g}")

    def _paint_dates(self, painter: QPainter, plot: QRectF) -> None:
        """Under real points, newest first, wherever there is room."""
        first, last = (_seconds(self._point(self._order[end]).when) for end in (0, -1))
        span = (last - first) / _DAY
        form = "MMM yyyy" if span > 730 else "d MMM HH:mm" if 0 < span < 3 else "d MMM yyyy"
        metrics, taken, said = self.fontMetrics(), list[QRectF](), set[str]()
        painter.setPen(self._theme.colour("muted"))
        for at in self._order[-1], self._order[0], *self._order[:: -1 - len(self._order) // 200]:
            text = QLocale().toString(QDateTime(*self._point(at).when.timetuple()[:6]), form)
            width, x = metrics.horizontalAdvance(text) + 2, self._placed(at, plot).x()
            left = max(6, min(x - width / 2, self.width() - width - 6))
            box = QRectF(left, plot.bottom() + 7, width, metrics.height())
            if text not in said and not any(box.intersects(other) for other in taken):
                painter.drawLine(QPointF(x, plot.bottom() + 1), QPointF(x, plot.bottom() + 5))
                painter.drawText(box, _Align.AlignCenter, text)
                taken.append(box.adjusted(-24, 0, 24, 0))
                said.add(text)

    def _paint_key(self, painter: QPainter) -> None:
        metrics = self.fontMetrics()
        x, y = 12, metrics.ascent() + 7
        painter.drawText(x, y, self.unit)
        x += metrics.horizontalAdvance(self.unit) + 16 * bool(self.unit)
        room = (self.width() - x) // len(self.series) - 40
        for line, series in enumerate(self.series):
            name = metrics.elidedText(series.name, Qt.TextElideMode.ElideRight, room)
            middle = y - metrics.ascent() // 3
            painter.setPen(self._pen(line))
            painter.drawLine(x, middle, x + 20, middle)
            painter.setPen(self._theme.colour("text"))
            painter.drawText(x + 26, y, name)
            x += metrics.horizontalAdvance(name) + 40

    def _paint_line(self, painter: QPainter, plot: QRectF, line: int) -> None:
        places = [self._placed(at, plot) for at in self._order if at[0] == line]
        pen = self._pen(line)
        painter.setPen(pen)
        painter.drawPolyline(places)
        for place in places:
            self._paint_dot(painter, place, 4 if len(places) < 60 else 2.5, pen.color())

    def _paint_dot(self, painter: QPainter, place: QPointF, radius: float, fill: QColor) -> None:
        painter.setPen(self._theme.colour("text" if radius > 4 else "surface"))
        painter.setBrush(fill)
        painter.drawEllipse(place, radius, radius)

    def _under(self, mouse: QPointF) -> tuple[int, int] | None:
        if not self._order:
            return None
        plot = self._plot()
        away, at = min(
            ((self._placed(at, plot) - mouse).manhattanLength(), at) for at in self._order
        )
        return at if away <= _REACH else None

    def _show_tip(self, at: tuple[int, int]) -> None:
        beside = self.mapToGlobal(self.place(*at).toPoint())
        QToolTip.showText(beside, tooltip(self._point(at).tip), self)

    def _move_to(self, at: tuple[int, int]) -> None:
        self.current = at
        self._show_tip(at)
        announce(self, self._point(at).tip)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if at := self._under(event.position()):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self._show_tip(at)
        else:
            self.unsetCursor()
            QToolTip.hideText()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (at := self._under(event.position())):
            self._move_to(at)
            self.picked.emit(*at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, order = event.key(), self._order
        here = order.index(self.current) if self.current else len(order)
        moves: dict[int, int] = {
            _Key.Key_Left: here - 1,
            _Key.Key_Right: here + 1,
            _Key.Key_Home: 0,
            _Key.Key_End: len(order),
        }
        if order and key in moves:
            self._move_to(order[max(0, min(moves[key], len(order) - 1))])
        elif order and key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._move_to(at := self.current or order[-1])
            self.picked.emit(*at)
        else:
            super().keyPressEvent(event)
