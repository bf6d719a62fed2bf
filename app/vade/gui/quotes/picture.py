"""A figure or a scan as its page has it, with the key line marked."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from vade.document import Rect
from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Original, Picture
from vade.gui.viewer.pages import image_of, ink
from vade.gui.widgets import label
from vade.search.quote import Highlight, Quote
from vade.translation import tr

_PIXELS_A_POINT = 3
_LARGEST = 1.6
"""Pixels on screen to a point. One scanned line is not blown up to fill the width."""


def scan_warning() -> QLabel:
    return label(tr("Read from a scan (OCR). Check it against the image."), "remark")


class PictureView(QWidget):
    """It has its size before it has its image, so that nothing below it moves."""

    changed = Signal()
    """It turned out to have another shape, or could not be drawn."""

    def __init__(
        self, desk: Desk, source: Quote, part: Highlight, marks: Sequence[Highlight] = ()
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("The scan") if source.ocr else tr("The figure"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._desk, self._tallest = desk, 10_000
        self.image, self.failed = QImage(), False
        area = _area(part.rect)
        self._natural = (area.size() * _LARGEST).toSize().expandedTo(QSize(1, 1))
        rects = [m.rect for m in marks if m.page == part.page and area.intersects(_area(m.rect))]
        self.marks = [_share(_area(rect), area) for rect in rects]
        """As parts of its width and height."""
        draw = partial(_draw, desk, source, part, rects)
        desk.draws.run(draw, self._arrived, lambda _: self._arrived(None), owner=self)

    def limit(self, tallest: int) -> None:
        self._tallest = tallest
        self.setFixedHeight(0 if self.failed else self._fitted().height())

    def _arrived(self, picture: Picture | None) -> None:
        self.failed, turned = picture is None, False
        if picture:
            self.image = image_of(picture)
            self.marks = [_share(_area(mark), QRectF(self.image.rect())) for mark in picture.marks]
            side = max(self._natural.width(), self._natural.height())
            shape = self.image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
            if turned := abs(shape.width() - self._natural.width()) > 0.03 * side:
                self._natural = shape
        self.limit(self._tallest)
        self.update()
        if turned or self.failed:
            self.changed.emit()

    def _fitted(self) -> QSize:
        room = self._natural.boundedTo(QSize(self.width(), self._tallest))
        return self._natural.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.limit(self._tallest)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        size, ratio = self._fitted(), self.devicePixelRatioF()
        image = self.image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        wide, tall = size.width(), size.height()
        areas = [
            QRectF(m.x() * wide, m.y() * tall, m.width() * wide, m.height() * tall)
            for m in self.marks
        ]
        with QPainter(self) as painter:
            painter.translate((self.width() - wide) // 2, 0)
            painter.drawImage(0, 0, image)
            ink(painter, areas, colour := self._desk.theme.colour("mark"))
            if areas:  # Ink hardly shows on a flowchart's coloured boxes.
                painter.setPen(QPen(colour.darker(125), 2))
                painter.drawRoundedRect(reduce(QRectF.united, areas).adjusted(-5, -4, 5, 4), 3, 3)


def _area(rect: Rect) -> QRectF:
    return QRectF(QPointF(*rect[:2]), QPointF(*rect[2:]))


def _share(part: QRectF, whole: QRectF) -> QRectF:
    wide, tall = whole.width(), whole.height()
    part = part.translated(-whole.topLeft())
    return QRectF(part.x() / wide, part.y() / tall, part.width() / wide, part.height() / tall)


def _draw(desk: Desk, source: Quote, part: Highlight, marks: Sequence[Rect]) -> Picture | None:
    library = desk.vade.library
    if not (entry := library.find(source.sha256, source.record)):
        return None
    original = Original(library.original(entry), entry.file)
    x0, y0, x1, y1 = part.rect
    width = min(round(max(x1 - x0, y1 - y0, 100) * _PIXELS_A_POINT), 1600)
    return desk.drawing.call(drawing.picture, original, part.page, width, part.rect, marks)
