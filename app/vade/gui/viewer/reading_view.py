"""A document without pages, set from its blocks.

Only a window of blocks is laid out, and it moves as the reader nears either end, so a document of
a million rows opens as quickly as a leaflet.
"""

from collections.abc import Callable, Sequence
from itertools import groupby

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QTextCursor

from vade.document import CELL, Block, Kind, Location
from vade.engine.annotations import Annotation
from vade.gui.desk import Desk
from vade.gui.viewer.held import Blocks
from vade.gui.viewer.selection import Span, selecting_key
from vade.gui.viewer.typeset import Typeset
from vade.search.quote import Quote
from vade.search.section import Line
from vade.translation import tr

WINDOW = 160
_LONGEST = 20_000
"""Characters of one block that are laid out, around the words that are wanted."""


def _line(number: int, block: Block, start: int = 0, end: int | None = None) -> Line:
    text = block.text[start:end]
    return Line(block.kind, text, Location(number, start, start + len(text)), heads=block.heads)


def _table_of(numbered: tuple[int, Block]) -> object:
    number, block = numbered
    return (block.path, block.heads, block.text.count(CELL)) if block.kind is Kind.ROW else number


class ReadingView(Typeset):
    moved = Signal()
    selected = Signal()
    """Not until a drag has ended."""
    clicked = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Text of the source"))
        self.document().setDocumentMargin(22)
        self._document: Blocks | None = None
        self._first = 0
        self._blocks: Sequence[Block] = ()
        self._settled, self._dragging = True, False
        self._target: Sequence[Location] = ()
        self._on_top = False
        """Whether the target belongs at the top of the view, or well inside it."""
        self._match: Sequence[Location] = ()
        self._own: Sequence[Location] = ()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Its Copy cites nothing.
        self.highlights: Sequence[Location] = ()
        self.extent: Sequence[Location] = ()
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().sliderReleased.connect(self._scrolled)
        desk.theme.changed.connect(self._set_again)

    def load(
        self,
        document: Blocks,
        highlights: Sequence[Location],
        extent: Sequence[Location] = (),
        target: Sequence[Location] = (),
    ) -> None:
        """`extent` is the section round the highlights, and `target` the part of it to go to."""
        self.unload()
        self._document, self.highlights, self.extent = document, highlights, extent
        self._reveal(target or highlights or extent or [Location(0, 0, 0)])

    def unload(self) -> None:
        self._desk.reads.drop(self)
        self._settled = False
        self._document, self._blocks, self._runs = None, (), {}
        self._target = self._match = self._own = self.highlights = self.extent = ()
        self.clear()
        self.selected.emit()

    def reveal_highlight(self) -> None:
        self._reveal(self.highlights or self.extent)

    def point_at(self, quote: Quote) -> None:
        self.show_match(quote.locations)

    def show_match(self, match: Sequence[Location]) -> None:
        self._match = match
        self._mark()
        self._reveal(match)

    def step(self, screens: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + screens * bar.pageStep() * 9 // 10)

    def set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._set_again()

    @property
    def at(self) -> float:
        """The number of the block at the top of the view."""
        if self._target and (self._on_top or not self._settled):
            return self._target[0].block
        return self._block_at(QPoint(0, 12))

    @property
    def being_read(self) -> float:
        return self._target[0].block if self._target else self.at

    @property
    def is_on_target(self) -> bool:
        return bool(self._target) and self._target in (self.highlights, self.extent)

    def go(self, at: float) -> None:
        self._reveal([Location(int(at), 0, 0)], on_top=True)

    @property
    def span(self) -> Span | None:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            return None
        first = self._location_at(cursor.selectionStart(), end=False)
        last = self._location_at(cursor.selectionEnd(), end=True)
        return (first, last) if first and last and first <= last else None

    def select(self, span: Span | None) -> None:
        cursor, ends = self.textCursor(), [self._cursors([at]) for at in span or ()]
        cursor.clearSelection()
        if ends and all(ends):
            cursor.setPosition(ends[0][0].selectionStart())
            cursor.setPosition(ends[1][-1].selectionEnd(), QTextCursor.MoveMode.KeepAnchor)
        # Qt would scroll to the cursor.
        settled, self._settled, place = self._settled, False, self.verticalScrollBar().value()
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(place)
        self._settled = settled
        self.selected.emit()

    def selection_bottom(self) -> float | None:
        return self.cursorRect().bottom()

    def show_own(self, annotations: Sequence[Annotation]) -> None:
        self._own = [at for annotation in annotations for at in annotation.quote.locations]
        self._mark()

    def _reveal(self, locations: Sequence[Location], *, on_top: bool = False) -> None:
        if locations:
            self._target, self._on_top = locations, on_top
            self._fetch(locations[0].block, self._show_target)

    def _show_target(self) -> None:
        if cursors := self._cursors(self._target[:1]):
            cursors[0].setPosition(cursors[0].selectionStart())
            self._scroll(cursors[0], 6 if self._on_top else self.viewport().height() // 3)

    def _fetch(self, middle: int, then: Callable[[], None]) -> None:
        self._settled = False
        first, document = max(middle - WINDOW // 2, 0), self._document

        def arrived(blocks: Sequence[Block]) -> None:
            if first and not blocks:  # A new reading is shorter than the one it was left in.
                return self.go(0)
            self._first, self._blocks = first, blocks
            self._set()
            then()
            self._settled = True
            self.moved.emit()

        if document:
            self._desk.reads.run(lambda: document(first, first + WINDOW), arrived, latest=self)

    def _scroll(self, cursor: QTextCursor, y: int) -> None:
        settled, self._settled = self._settled, False
        self.document().size()  # Finishes the layout, which Qt otherwise does lazily.
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - y)
        self._settled = settled

    def _block_at(self, point: QPoint) -> int:
        at = self.cursorForPosition(point).position()
        above = [number for number, runs in self._runs.items() if runs[0].position <= at]
        return max(above, default=self._first)

    def _holding_place(self) -> tuple[int, Callable[[], None]]:
        """The block in mid-screen, and a call that puts it back there after a new setting."""
        port = self.viewport()
        number = self._block_at(QPoint(port.width() // 2, port.height() // 2))
        y = self.cursorRect(self._cursor_at(self._runs[number][0].position)).top()

        def restore() -> None:
            if number in self._runs:
                self._scroll(self._cursor_at(self._runs[number][0].position), y)

        return number, restore

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        if not self._settled or not self._runs:
            return
        self._target = ()
        self.moved.emit()
        earlier = self._first > 0 and bar.value() < bar.pageStep()
        later = len(self._blocks) == WINDOW and bar.maximum() - bar.value() < bar.pageStep()
        if (earlier or later) and not (bar.isSliderDown() or self._dragging):
            self._fetch(*self._holding_place())

    def _set_again(self) -> None:
        if self._runs and self._settled:
            restore = self._show_target if self._target else self._holding_place()[1]
            self._settled = False
            self._set()
            restore()
            self._settled = True

    def _set(self) -> None:
        span = self.span
        self.clear()
        self._runs = {}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for _, group in groupby(enumerate(self._blocks, self._first), _table_of):
            numbered = list(group)
            if numbered[0][1].kind is Kind.ROW:
                self._rows(cursor, numbered)
            else:
                self._block(cursor, *numbered[0])
        cursor.endEditBlock()
        self._mark()
        self.select(span)

    def _block(self, cursor: QTextCursor, number: int, block: Block) -> None:
        heading = block.kind is Kind.HEADING
        style = self._type(max(1.45 - 0.15 * len(block.path), 1) if heading else 1, bold=heading)
        style.setFontItalic(block.kind in (Kind.CAPTION, Kind.FIGURE))
        start = 0
        if len(block.text) > _LONGEST:
            wanted = [at.start for at in (*self._target, *self.highlights) if at.block == number]
            start = max(wanted[0] - _LONGEST // 2, 0) if wanted else 0
        line = _line(number, block, start, start + _LONGEST)
        self._begin(cursor, line, 16 if heading else 4 if block.kind is Kind.ITEM else 9)
        cursor.insertText("[…] " * bool(start), style)
        self._insert(cursor, line, style)
        cursor.insertText(" […]" * (line.location.end < len(block.text)), style)

    def _rows(self, cursor: QTextCursor, rows: Sequence[tuple[int, Block]]) -> None:
        self._table(cursor, [_line(*row) for row in rows], 1)
        printed = {block.text for block in self._blocks}
        for note in dict.fromkeys(note for _, block in rows for note in block.notes):
            if note not in printed:
                self._remark(cursor, note)

    def _mark(self) -> None:
        around = self.extent if self.highlights else ()
        self._colour(extent=around, own=self._own, mark=self.highlights, match=self._match)

    def resizeEvent(self, event: QResizeEvent) -> None:
        settled, self._settled = self._settled, False
        restore = self._show_target if self._target or not self._runs else self._holding_place()[1]
        super().resizeEvent(event)
        restore()
        self._settled = settled

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = True  # Moving the window of blocks now would lose the drag's anchor.
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._dragging = False
        self._scrolled()
        self.selected.emit()
        position = self.cursorForPosition(event.position().toPoint()).position()
        if not self.span and (at := self._location_at(position, end=False)):
            self.clicked.emit(at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (move := selecting_key(event)):
            super().keyPressEvent(event)
            self.selected.emit()
            return
        cursor, to, keep = (
            self.textCursor(),
            QTextCursor.MoveOperation,
            QTextCursor.MoveMode.KeepAnchor,
        )
        steps = (to.Up, to.Down) if move.by_line else (to.PreviousWord, to.NextWord)
        if not cursor.hasSelection():
            cursor = self.cursorForPosition(QPoint(0, 12))
        elif move.extends:
            cursor.movePosition(steps[move.way > 0], keep)
        else:
            cursor.setPosition(cursor.selectionStart())
            cursor.movePosition(steps[move.way > 0])
        if not cursor.hasSelection():
            cursor.movePosition(to.StartOfWord)
            cursor.movePosition(to.NextWord, keep)
        self.setTextCursor(cursor)
        self.selected.emit()
