"""Rows, columns and frames, which keep a screen whole on a small display or with large text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from vade.gui.theme import scaled

_LINE_GAP = 4
_LEVELS = 12


class Flow(QHBoxLayout):
    """A row that takes more lines when its parts do not fit on one."""

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width >= self.sizeHint().width():
            return max(super().heightForWidth(width), super().minimumSize().height())
        places = self._places(QRect(0, 0, width, 0))
        bottom = max((place.bottom() + 1 for _, place in places), default=0)
        return bottom + self.contentsMargins().bottom()

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        widest = max((item.minimumSize().width() for item, _ in self._parts()), default=0)
        margins = self.contentsMargins()
        return QSize(widest + margins.left() + margins.right(), super().minimumSize().height())

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        if area.width() < self.sizeHint().width():
            for item, place in self._places(area):
                item.setGeometry(place)

    def _parts(self) -> list[tuple[QLayoutItem, bool]]:
        """Each that shows, and whether it takes the spare room of its line."""
        items = ((self.itemAt(at), self.stretch(at) > 0) for at in range(self.count()))
        return [(item, grows) for item, grows in items if item and not item.isEmpty()]

    def _places(self, area: QRect) -> list[tuple[QLayoutItem, QRect]]:
        area, gap = area.marginsRemoved(self.contentsMargins()), self.spacing()
        lines: list[list[tuple[QLayoutItem, int, bool]]] = []
        for item, grows in self._parts():
            width = min(item.sizeHint().width(), area.width())
            if not lines or sum(w + gap for _, w, _ in lines[-1]) + width > area.width():
                lines.append([])
            lines[-1].append((item, width, grows))
        places, y = [], area.top()
        for line in lines:
            spare = area.width() + gap - sum(width + gap for _, width, _ in line)
            sized = [(item, width + spare * grows) for item, width, grows in line]
            height = max(
                item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, width in sized
            )
            x = area.left()
            for item, width in sized:
                places.append((item, QRect(x, y, width, height)))
                x += width + gap
            y += height + _LINE_GAP
        return places


class Measured(QFrame):
    """Holds its content to a width that grows with the text."""

    def __init__(self, content: QWidget, width: int) -> None:
        super().__init__()
        self._content, self._width = content, width
        content.setMaximumWidth(scaled(width))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._content.setMaximumWidth(scaled(self._width))
        super().changeEvent(event)


class Scrolling(QScrollArea):
    """Before it scrolls sideways, it takes what width the source beside it can spare."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        # Queued, because the range is briefly wrong while the content is laid out.
        self.horizontalScrollBar().rangeChanged.connect(
            self._widen, Qt.ConnectionType.QueuedConnection
        )

    def _widen(self) -> None:
        side: QWidget = self
        while (sides := side.parentWidget()) and not isinstance(sides, QSplitter):
            side = sides
        lacking = self.horizontalScrollBar().maximum()
        dragging = QApplication.mouseButtons()
        if isinstance(sides, QSplitter) and lacking and self.isVisible() and not dragging:
            sizes, source = sides.sizes(), sides.widget(sides.count() - 1)
            if source and (taken := min(lacking, sizes[-1] - source.minimumSizeHint().width())) > 0:
                sizes[sides.indexOf(side)] += taken
                sizes[-1] -= taken
                sides.setSizes(sizes)


class Screens(QScrollArea):
    """Shows one screen. One that cannot fit scrolls, where Qt would enlarge the window."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stack = QStackedWidget()
        self._stack.setMinimumSize(1, 1)  # Or a hidden screen would set it.
        self.setWidget(self._stack)

    @property
    def shown(self) -> QWidget | None:
        return self._stack.currentWidget()

    def add(self, screen: QWidget) -> None:
        self._stack.addWidget(screen)

    def turn_to(self, screen: QWidget) -> None:
        self._stack.setCurrentWidget(screen)
        self._fit()

    def _fit(self) -> None:
        if screen := self.shown:
            least, room = screen.minimumSizeHint(), self.maximumViewportSize()
            bar = self.verticalScrollBar().sizeHint().width()
            room -= QSize(
                bar * (least.height() > room.height()), bar * (least.width() > room.width())
            )
            self._stack.resize(room.expandedTo(least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self._fit()
        return super().eventFilter(watched, event)


Part = QWidget | QLayout | None
"""In a row or a column, None takes up the spare room."""


class Panel(QFrame):
    """With a `look` for the style sheet, and a `name` for a screen reader."""

    def __init__(self, look: str, name: str = "") -> None:
        super().__init__()
        self.setProperty("look", look)
        self.setAccessibleName(name)


class Sides(QSplitter):
    """Side by side, each starting with its share of the width."""

    def __init__(self, *shares: tuple[QWidget, int]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self.share(*shares)

    def share(self, *shares: tuple[QWidget, int]) -> None:
        for side, _ in shares:
            self.addWidget(side)
        self.setSizes([200 * share for _, share in shares])


def fill(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def refill(box: QBoxLayout, *parts: Part) -> None:
    """Deletes what it holds first."""
    _clear(box)
    fill(box, *parts)


def _clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _clear(inner)


class _Boxes:
    def __init__(self, kind: Callable[[], QBoxLayout]) -> None:
        self._kind = kind

    def __call__(
        self, *parts: Part, gap: int = 8, margin: tuple[int, int] = (0, 0), grow: int = -1
    ) -> QBoxLayout:
        """`grow` is the position of the part that takes the spare room."""
        box = self._kind()
        box.setSpacing(gap)
        box.setContentsMargins(*margin, *margin)
        fill(box, *parts)
        box.setStretch(grow, 1)
        return box


row, column, flow = _Boxes(QHBoxLayout), _Boxes(QVBoxLayout), _Boxes(Flow)


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = Panel(look)
    made.setLayout(layout)
    return made


def stack(*views: QWidget) -> QStackedWidget:
    made = QStackedWidget()
    for view in views:
        made.addWidget(view)
    return made


def centred(content: QWidget, width: int) -> QFrame:
    """Keeps lines short enough to read on a wide screen."""
    box = row(None, content, None, gap=0)
    box.setStretch(1, 1000)
    made = Measured(content, width)
    made.setLayout(box)
    return made


def scrolling(content: QWidget, name: str) -> QScrollArea:
    area = Scrolling()
    area.setAccessibleName(name)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def band(layout: QLayout, look: str, width: int) -> QFrame:
    """Across the head or the foot of a screen, and as wide within as what scrolls beside it."""
    return frame(row(centred(frame(layout), width)), look)


def scroller(widget: QWidget) -> QScrollArea | None:
    """The nearest that it lies in."""
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else scroller(parent)


def lay_out() -> None:
    """Now, where Qt would take a turn of its loop for each level of layout."""
    for _ in range(_LEVELS):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextmanager
def held_still(view: QWidget, part: QWidget | None) -> Iterator[None]:
    """Scrolls by as much as a change above a part of the view would have pushed it down."""
    area, box = scroller(view), view.layout()
    if not (part and part.isVisible() and area and isinstance(box, QBoxLayout)):
        yield
        return
    port, bar = area.viewport(), area.verticalScrollBar()
    lay_out()
    before = part.mapTo(port, QPoint()).y()
    yield
    lay_out()
    wanted = bar.value() + part.mapTo(port, QPoint()).y() - before
    if wanted > bar.maximum():  # A short view has nowhere to scroll to.
        box.addSpacing(wanted + port.height() - view.mapTo(port, QPoint(0, view.height())).y())
        lay_out()
    bar.setValue(wanted)
