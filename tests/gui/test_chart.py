from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from vade.gui.chart import LineChart, Point, Series, ticks
from vade.gui.theme import Theme

WEIGHTS = Series(
    "Weight",
    (
        Point(datetime(2024, 3, 1), 17.5, "17.5 kg"),
        Point(datetime(1965, 1, 9), 12, "12 kg"),
        Point(datetime(2020, 1, 1), float("nan"), "not weighed"),
        Point(datetime(2010, 6, 1, tzinfo=UTC), 14, "14 kg"),
    ),
)


@pytest.fixture
def chart(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    made = LineChart(Theme(window, "light"), "Measurements")
    made.setParent(window)
    made.resize(500, 220)
    made.show_series([WEIGHTS], "kg")
    window.show()
    made.picks = []
    made.picked.connect(lambda *at: made.picks.append(at))
    yield made


@pytest.mark.parametrize(
    ("low", "high"), [(0, 0), (38, 38), (-3, -3), (0.61, 0.83), (-2, 7), (90, 18_000), (0, 1)]
)
def test_the_axis_spans_the_values_in_a_few_steps(low, high):
    axis = ticks(low, high)
    assert axis[0] <= low <= high <= axis[-1]
    assert 2 <= len(axis) <= 7


def test_later_points_are_further_right_and_greater_ones_higher(chart):
    early, middle, late = (chart.place(0, n) for n in (1, 3, 0))
    assert early.x() < middle.x() < late.x()
    assert early.y() > middle.y() > late.y()
    assert chart.grab().toImage().pixelColor(middle.toPoint()).name() == "#0f6674"


def test_a_click_picks_the_point_under_it_and_no_other(chart):
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(2, 2))
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.place(0, 3).toPoint())
    assert chart.picks == [(0, 3)]


def test_the_keyboard_walks_the_points_in_order_of_time(chart):
    for key in "Left", "Return", "Left", "Return", "Home", "Left", "Space":
        QTest.keyClick(chart, getattr(Qt.Key, f"Key_{key}"))
    assert chart.picks == [(0, 0), (0, 3), (0, 1)]


def test_an_empty_chart_has_nothing_to_pick(chart):
    chart.show_series([Series("Weight", ())])
    chart.grab()
    QTest.keyClick(chart, Qt.Key.Key_Return)
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton)
    assert chart.picks == []
