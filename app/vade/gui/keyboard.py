"""Where Tab goes, and the ring that shows where it went."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QScrollArea, QSplitter, QWidget


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    places = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        places.sort(key=layout.getItemPosition)  # type: ignore[arg-type]
    for item in filter(None, map(layout.itemAt, places)):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _laid_out(inner)


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    placed: list[QWidget | None] = []
    if isinstance(widget, QSplitter):
        placed += map(widget.widget, range(widget.count()))
    elif layout := QWidget.layout(widget):
        placed += _laid_out(layout)
    for child in dict.fromkeys([*placed, *widget.children()]):
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield from _in_reading_order(child)


def _is_stop(widget: QWidget) -> bool:
    by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return bool(by_tab) and widget.isEnabled() and not widget.focusProxy()


def move_focus(window: QWidget, *, forward: bool) -> bool:
    """Follows the layout. Qt follows the order of making, so a new quote would come last."""
    now = window.focusWidget()
    stops = [widget for widget in _in_reading_order(window) if widget is now or _is_stop(widget)]
    if not stops:
        return False
    at = stops.index(now) if now in stops else -forward
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(at + (1 if forward else -1)) % len(stops)].setFocus(reason)
    reveal_focus(window)
    return True


def reveal_focus(window: QWidget) -> None:
    """Qt scrolls to it only when the keyboard was inside the same area already."""
    if focused := window.focusWidget():
        for area in reversed(window.findChildren(QScrollArea)):  # The innermost first.
            if area is not focused and area.isAncestorOf(focused):
                area.ensureWidgetVisible(focused, 8, 24)


class _Ring(QWidget):
    def __init__(self, around: QWidget) -> None:
        super().__init__(around)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(around.size())
        around.installEventFilter(self)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QApplication.palette().text(), 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        elif event.type() is QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        return False


class FocusRings(QObject):
    """Rings whatever a key has given the keyboard to."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._ring)

    def _ring(self, _: QWidget | None, now: QWidget | None) -> None:
        if not now or QApplication.mouseButtons() or not _is_stop(now):
            return
        if now.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            _Ring(now)
