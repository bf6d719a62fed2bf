"""A document's real pages in one scrolling strip. Only those in sight are drawn."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import partial, reduce
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Original, Picture, Sheet
from vade.search.quote import Highlight, Quote
from vade.translation import tr

_GAP = 10
_WIDEST = 1400
"""Pixels across a fitted page, however wide the pane."""


def image_of(picture: Picture) -> QImage:
    size = picture.width, picture.height, picture.width * 3
    return QImage(picture.rgb, *size, QImage.Format.Format_RGB888).copy()


def ink(painter: QPainter, areas: Iterable[QRectF], colour: QColor, *, edged: bool = True) -> None:
    """As a highlighter does, so that the print shows through.

    That is lost on a coloured cell, so it is `edged` in a tone that shows on red and on yellow.
    The edge is not opaque, since it may cross a decimal point on the next line.
    """
    # One shape, or there would be a darker stripe wherever two lines overlap.
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for area in areas:
        shape.addRect(area.toRect().adjusted(-2, -1, 2, 1))
    edge = shape.simplified() if edged else QPainterPath()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.fillPath(shape, colour)
    painter.strokePath(edge, QPen(colour.darker(135), 2))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.strokePath(edge, QPen(QColor(255, 255, 255, 115), 2))


class PageView(QAbstractScrollArea):
    """At a zoom of 1 each page fits the width, so a landscape table among portrait pages does."""

    moved = Signal()
    jumping = Signal()
    """Just before the view takes itself somewhere far."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages of the source"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.horizontalScrollBar().setSingleStep(40)
        self._desk = desk
        self._original: Original | None = None
        self._images: dict[int, tuple[int, QImage | str]] = {}
        """By page: the width asked for, and the picture or why there is none."""
        self._drawing = False
        self._tops: list[float] = []
        self._width = 1.0
        self._zoom = 1.0
        self._target: Sequence[Highlight] = ()
        """What to keep in sight through changes of size, until the user scrolls away."""
        self._match: Sequence[Highlight] = ()
        self._pointed: Sequence[Highlight] = ()
        self.sheets: Sequence[Sheet] = ()
        self.highlights: Sequence[Highlight] = ()
        self.extent: Sequence[Highlight] = ()
        self.page = 1

    def load(self, original: Original, sheets: Sequence[Sheet]) -> None:
        if original != self._original:
            self.unload()
            self._original, self.sheets = original, sheets
            self._lay_out()
            self.go_to(1)

    def unload(self) -> None:
        self._original, self.sheets, self._images, self._tops = None, (), {}, []
        self._target = self._match = self._pointed = self.highlights = self.extent = ()

    def highlight(
        self,
        highlights: Sequence[Highlight],
        extent: Sequence[Highlight] = (),
        target: Sequence[Highlight] = (),
    ) -> None:
        """`extent` is the section round the highlights, and `target` the part of it to go to."""
        self.highlights, self.extent, target = (
            [mark for mark in marks if 1 <= mark.page <= len(self.sheets)]
            for marks in (highlights, extent, target)
        )
        self._reveal(target or self.highlights or self.extent)

    def reveal_highlight(self) -> None:
        self._reveal(self.highlights or self.extent)

    def point_at(self, quote: Quote) -> None:
        self._pointed = [mark for mark in quote.highlights if mark.page <= len(self.sheets)]
        self._reveal(self._pointed)

    def show_match(self, match: Sequence[Highlight]) -> None:
        self._match = match
        self._reveal(match)

    def go_to(self, page: int) -> None:
        page = max(1, min(page, len(self.sheets)))
        self._target = ()
        self.verticalScrollBar().setValue(round(self._tops[page - 1] - _GAP))
        self._arrive(page)

    @property
    def at(self) -> float:
        """The top of the view, in pages from the start."""
        if not self._tops:
            return 0
        page = self._page_at(_GAP)
        top, bottom = self._tops[page - 1 : page + 1]
        return page - 1 + (self.verticalScrollBar().value() + _GAP - top) / (bottom - top)

    @property
    def being_read(self) -> float:
        """The words that it was sent to, or else a little below the top."""
        if self._target:
            return self.place_of(self._target[0])
        return self.at + self.viewport().height() / 6 / self._paper(self._page_at(_GAP)).height()

    @property
    def is_on_target(self) -> bool:
        """Whether it still shows the highlight that it was opened at."""
        return bool(self._target) and self._target in (self.highlights, self.extent)

    def go(self, at: float) -> None:
        page = max(0, min(int(at), len(self.sheets) - 1))
        top, bottom = self._tops[page : page + 2]
        self._target = ()
        self.verticalScrollBar().setValue(round(top - _GAP + (at - page) * (bottom - top)))

    def place_of(self, mark: Highlight) -> float:
        """As `at` gives it, with a little room above."""
        sheet = self.sheets[min(mark.page, len(self.sheets)) - 1]
        return mark.page - 1 + max(sheet.shown(mark.rect)[1] - 14, 0) / sheet.height

    def step(self, pages: int) -> None:
        self.go_to(self.page + pages)

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._lay_out()

    def place(self, mark: Highlight) -> QRectF:
        """Where a rectangle of unrotated points is in the viewport."""
        sheet, paper = self.sheets[mark.page - 1], self._paper(mark.page)
        x0, y0, x1, y1 = mark.rect
        scale = paper.width() / sheet.width
        shown = QTransform(*sheet.rotation) * QTransform(scale, 0, 0, scale, paper.x(), paper.y())
        return shown.mapRect(QRectF(QPointF(x0, y0), QPointF(x1, y1)))

    @property
    def drawn(self) -> bool:
        return all(self._is_sharp(page) for page in self._in_sight())

    def _paper(self, page: int) -> QRectF:
        sheet = self.sheets[page - 1]
        left = max((self.viewport().width() - self._width) // 2, _GAP)
        left -= self.horizontalScrollBar().value()
        top = self._tops[page - 1] - self.verticalScrollBar().value()
        return QRectF(left, top, self._width, self._height(sheet))

    def _height(self, sheet: Sheet) -> int:
        return round(self._width * sheet.height / sheet.width)

    def _page_at(self, y: float) -> int:
        page = bisect_right(self._tops, self.verticalScrollBar().value() + y)
        return max(1, min(page, len(self.sheets)))

    def _in_sight(self) -> range:
        if not self.sheets:
            return range(0)
        return range(self._page_at(0), self._page_at(self.viewport().height()) + 1)

    def _lay_out(self) -> None:
        if not self.sheets:
            return
        across, down, port = self.horizontalScrollBar(), self.verticalScrollBar(), self.viewport()
        target, page, at = self._target, self.page, self.at
        self._width = round(max(min(port.width() - 2 * _GAP, _WIDEST), 50) * self._zoom)
        self._tops = list(accumulate((self._height(s) + _GAP for s in self.sheets), initial=_GAP))
        across.setRange(0, max(round(self._width + 2 * _GAP - port.width()), 0))
        across.setPageStep(port.width())
        down.setRange(0, max(round(self._tops[-1] - port.height()), 0))
        down.setPageStep(port.height())
        self.go(at)
        self._arrive(min(page, len(self.sheets)))
        self._reveal(target)

    def _reveal(self, marks: Sequence[Highlight]) -> None:
        if marks:
            area, port = self._area(marks), self.viewport()
            # The middle of the pane, unless that would cut off the beginning.
            left = area.left() - max((port.width() - area.width()) / 2, _GAP)
            top = area.top() - max((port.height() - area.height()) / 2, 3 * _GAP)
            for bar, by in (self.horizontalScrollBar(), left), (self.verticalScrollBar(), top):
                bar.setValue(bar.value() + round(by))
        self._target = marks
        if marks:
            self._arrive(marks[0].page)
        self.viewport().update()

    def _arrive(self, page: int) -> None:
        self.page = page
        self.moved.emit()

    def _pixels(self) -> int:
        return round(self._width * self.devicePixelRatioF())

    def _is_sharp(self, page: int) -> bool:
        return page in self._images and self._images[page][0] == self._pixels()

    def _draw_next(self) -> None:
        """One page at a time, so that dragging the scroll bar leaves no queue behind it."""
        sight = self._in_sight()
        wanted = [
            page for page in (self.page, *sight) if page in sight and not self._is_sharp(page)
        ]
        if self._drawing or not wanted:
            return
        self._drawing = True
        request = self._original, wanted[0], self._pixels()
        arrived = partial(self._arrived, *request)
        self._desk.draws.run(
            lambda: image_of(self._desk.drawing.call(drawing.picture, *request)), arrived, arrived
        )

    def _arrived(self, of: Original | None, page: int, pixels: int, image: QImage | str) -> None:
        self._drawing = False
        if of == self._original:
            sight = self._in_sight()
            near = range(sight.start - 1, sight.stop + 1)
            self._images = {kept: self._images[kept] for kept in near if kept in self._images}
            self._images[page] = pixels, image
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self._desk.theme.colour
        sight = self._in_sight()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("sunken"))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for page in sight:
                paper = self._paper(page)
                painter.fillRect(paper, Qt.GlobalColor.white)
                _, image = self._images.get(page, (0, ""))
                if isinstance(image, QImage):
                    # MuPDF rounds sizes up, and shrinking by one pixel would blur every letter.
                    exact = QRectF(QPointF(), paper.size() * self.devicePixelRatioF())
                    fits = abs(image.width() - exact.width()) <= 2
                    painter.drawImage(paper, image, exact if fits else QRectF(image.rect()))
                else:
                    painter.setPen(colour("on_mark"))
                    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                    painter.drawText(paper & QRectF(self.viewport().rect()), flags, image)
            extent, marks, match = (
                [mark for mark in marks if mark.page in sight]
                for marks in (self.extent, self.highlights, self._match)
            )
            # With no key line the words stay as printed, lest a tint be taken for a mark.
            if self.highlights:
                ink(
                    painter,
                    (self.place(mark) for mark in extent if mark not in marks),
                    colour("around"),
                    edged=False,
                )
            for page in sight:
                self._paint_margin(painter, [m for m in extent if m.page == page], colour("edge"))
                pointed = [mark for mark in self._pointed if mark.page == page]
                self._paint_margin(painter, pointed, colour("accent"))
            for some, name in (marks, "mark"), (match, "match"):
                ink(painter, map(self.place, some), colour(name))
                # Small print is slow to search by eye, so the margin is marked as well.
                for mark in some:
                    self._paint_margin(painter, [mark], colour(name).darker(125))
        self._draw_next()

    def _paint_margin(self, painter: QPainter, marks: Sequence[Highlight], colour: QColor) -> None:
        if marks:
            area, left = self._area(marks), self._paper(marks[0].page).left()
            painter.fillRect(QRectF(left, area.top() - 1, 5, area.height() + 2), colour)

    def _area(self, marks: Sequence[Highlight]) -> QRectF:
        return reduce(QRectF.united, map(self.place, marks))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._target = ()
        if dy and self.sheets:
            self._arrive(self._page_at(self.viewport().height() / 2))
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.jumping.emit()
            self.go_to(1 if event.key() == Qt.Key.Key_Home else len(self.sheets))
        elif event.key() == Qt.Key.Key_Space:
            bar, back = (
                self.verticalScrollBar(),
                event.modifiers() & Qt.KeyboardModifier.ShiftModifier,
            )
            bar.setValue(bar.value() + (-1 if back else 1) * bar.pageStep() * 9 // 10)
        else:
            super().keyPressEvent(event)
