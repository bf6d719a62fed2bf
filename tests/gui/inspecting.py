"""Finds what would stop someone who uses a screen reader, the keyboard alone or large text."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)

from vade.gui.widgets import ElidedLabel

_FIELDS = QLineEdit | QPlainTextEdit | QTextEdit | QComboBox | QAbstractSpinBox
_CONTROLS = QAbstractButton | QAbstractItemView | QTabBar | _FIELDS


def shown(window):
    parts = window.findChildren(QWidget)
    return [part for part in parts if part.isVisible() and part.window() is window]


def describe(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {(words or widget.accessibleName())[:50]!r}"


def controls(window):
    """Without the parts that Qt builds a control from."""
    return [
        part
        for part in shown(window)
        if (isinstance(part, _CONTROLS) or part.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and not (part.focusProxy() or isinstance(part, QHeaderView))
        and not isinstance(part.parent(), _CONTROLS)
    ]


def nameless(window):
    def name(part):
        return part.accessibleName() or (part.text() if isinstance(part, QAbstractButton) else "")

    return [describe(part) for part in controls(window) if not any(map(str.isalnum, name(part)))]


def tab_stops(window):
    """In the order that Tab reaches them, from where the keyboard is."""
    stops = []
    while True:
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        if (now := window.focusWidget()) in stops:
            return stops
        stops.append(now)


def out_of_reach(window):
    reached = tab_stops(window)
    # The arrow keys move within a group of radio buttons.
    groups = {stop.parent() for stop in reached if isinstance(stop, QRadioButton)}
    return [
        describe(part)
        for part in controls(window)
        if part.isEnabled()
        and part not in reached
        and not (isinstance(part, QRadioButton) and part.parent() in groups)
    ]


def _is_cut(part):
    if isinstance(part, ElidedLabel):
        return part.height() < part.fontMetrics().height()
    if isinstance(part, QLabel) and part.wordWrap():
        room = QRect(0, 0, part.contentsRect().width(), 0)
        lines = part.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, part.text())
        long_word = (
            part.textFormat() == Qt.TextFormat.PlainText and lines.width() > room.width() + 1
        )
        return bool(part.text()) and (
            long_word or part.heightForWidth(part.width()) > part.height() + 1
        )
    if isinstance(part, QLabel | QAbstractButton) and part.text():
        needed = part.sizeHint()
        return needed.width() > part.width() + 1 or needed.height() > part.height() + 3
    if isinstance(part, _FIELDS):
        return part.height() < part.fontMetrics().height()
    return isinstance(part, QScrollArea) and part.horizontalScrollBar().isVisible()


def clipped(window):
    """Text without room, and areas that must be scrolled sideways."""
    for _ in range(3):  # A change of size reaches one layout further at each turn.
        QApplication.processEvents()
    return [describe(part) for part in shown(window) if _is_cut(part)]
