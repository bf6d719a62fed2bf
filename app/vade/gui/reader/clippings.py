"""A list of a document's own words, each under where it stands and above any note on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from vade.gui.theme import Theme
from vade.gui.widgets import PlainList
from vade.search.quote import Quote
from vade.translation import tr

_Index = QModelIndex | QPersistentModelIndex
_PAD, _GAP = 9, 3
_WRAPPED = Qt.TextFlag.TextWordWrap


class Clipping(NamedTuple):
    title: str = ""
    place: str = ""
    words: str = ""
    note: str = ""


def place_words(quote: Quote) -> str:
    """Its page and its nearest headings, which may say whom it is for."""
    page = tr("p. {page}").format(page=quote.page) if quote.page else ""
    scan = tr("read from a scan") if quote.ocr else ""
    return " · ".join(filter(None, (page, " › ".join(quote.path[-4:]), scan)))


class _Setter(QStyledItemDelegate):
    def __init__(self, owner: "Clippings", theme: Theme) -> None:
        super().__init__(owner)
        self._owner, self._theme = owner, theme

    def _parts(self, index: _Index, top: int) -> Iterator[tuple[str, QFont, str, QRect]]:
        plain, width = self._owner.font(), self._owner.viewport().width() - 2 * _PAD
        strong, small = QFont(plain), QFont(plain)
        strong.setWeight(QFont.Weight.DemiBold)
        small.setPointSizeF(plain.pointSizeF() - 1)
        looks = (strong, "accent"), (small, "muted"), (plain, "text"), (strong, "text")
        for text, (font, colour) in zip(self._owner.clippings[index.row()], looks, strict=True):
            if text:
                height = QFontMetrics(font).boundingRect(0, 0, width, 0, _WRAPPED, text).height()
                yield text, font, colour, QRect(_PAD, top, width, height)
                top += height + _GAP

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        bottom = max((area.bottom() for *_, area in self._parts(index, _PAD)), default=0)
        return QSize(1, bottom + _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, colour = option.rect, self._theme.colour
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(row, colour("accent_soft"))
        painter.fillRect(0, row.bottom(), row.width(), 1, colour("line"))
        for text, font, name, area in self._parts(index, row.top() + _PAD):
            painter.setFont(font)
            painter.setPen(colour(name))
            painter.drawText(area, _WRAPPED, text)
        painter.restore()


class Clippings(PlainList):
    opened = Signal(int)

    def __init__(self, name: str, theme: Theme) -> None:
        super().__init__(name)
        self.clippings: Sequence[Clipping] = ()
        self.setItemDelegate(_Setter(self, theme))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(40)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(20)
        for signal in self.clicked, self.activated:
            signal.connect(lambda index: self.opened.emit(index.row()))

    def show_clippings(self, clippings: Sequence[Clipping]) -> None:
        self.clear()
        self.clippings = clippings
        self.addItems(["\n".join(filter(None, one)) for one in clippings])  # For a screen reader.
