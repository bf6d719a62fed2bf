"""Pages whose words can be selected, by mouse or keyboard, and whose links can be followed.

The words are those that Vade read, so they come in reading order, and a scan has them too.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import dropwhile, takewhile
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from vade.document import Location, Rect, Word
from vade.engine.annotations import Annotation
from vade.engine.contents import highlights_of
from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Link, Sheet
from vade.gui.theme import icon
from vade.gui.viewer.held import Blocks
from vade.gui.viewer.pages import PageView, ink
from vade.gui.viewer.selection import Span, selecting_key
from vade.search.quote import Highlight

_ByPage = Mapping[int, Sequence[int]]
_ON = 4
"""Points from a word that still count as on it."""


class _Printed(NamedTuple):
    at: Location
    word: Word
    shown: Rect
    """In the points of the page as it is displayed."""

    @property
    def mark(self) -> Highlight:
        return Highlight(self.word.page, self.word[3:])

    def is_level_with(self, other: "_Printed") -> bool:
        middle = (other.shown[1] + other.shown[3]) / 2
        return self.word.page == other.word.page and self.shown[1] <= middle <= self.shown[3]


def _printed(blocks: Blocks, numbers: Sequence[int], page: int, sheet: Sheet) -> list[_Printed]:
    return [
        _Printed(Location(number, word.start, word.end), word, sheet.shown(word[3:]))
        for number in numbers
        for block in blocks(number, number + 1)
        for word in block.words
        if word.page == page
    ]


def _distance(rect: Rect, x: float, y: float) -> float:
    """Height counts for more, so that a drag past the end of a line stays on that line."""
    return max(rect[0] - x, 0, x - rect[2]) + 8 * max(rect[1] - y, 0, y - rect[3])


class SelectablePages(PageView):
    selected = Signal()
    """Not until a drag has ended."""
    clicked = Signal(object)
    """The location of a word."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._blocks: Blocks | None = None
        self._by_page: _ByPage = {}
        self._worded: list[int] = []
        self._words: dict[int, list[_Printed]] = {}
        self._links: dict[int, list[Link]] = {}
        self._fetching = False
        self._own: Sequence[Annotation] = ()
        self._ends: Span | None = None
        """The anchor, and the end that moves."""
        self._pressed: QPointF | None = None
        self._anchor: _Printed | None = None
        self._pointer: QPointF | None = None
        """While a drag lasts."""
        self._creep = QTimer(self, interval=30)
        self._creep.timeout.connect(self._drag)
        self.viewport().setMouseTracking(True)

    def read(self, blocks: Blocks, by_page: Callable[[], _ByPage]) -> None:
        """Gives the pages their words."""

        def arrived(found: _ByPage) -> None:
            self._blocks, self._by_page = blocks, found
            self._worded = sorted(page for page in found if 1 <= page <= len(self.sheets))
            self.viewport().update()

        self._forget_words()
        self._desk.finds.run(by_page, arrived, latest=self)

    def unload(self) -> None:
        super().unload()
        self._forget_words()
        self._links, self._own = {}, ()

    def _forget_words(self) -> None:
        self._desk.finds.drop(self)
        self._desk.reads.drop(self)
        self._blocks, self._by_page, self._worded, self._words = None, {}, [], {}
        self._fetching, self._pressed, self._pointer, self._anchor = False, None, None, None
        self._creep.stop()
        self.select(None)

    @property
    def span(self) -> Span | None:
        return self._ends and (min(self._ends), max(self._ends))

    def select(self, ends: Span | None) -> None:
        self._ends = ends
        self.viewport().update()
        if self._pointer is None:
            self.selected.emit()

    def selection_bottom(self) -> float | None:
        """Of the end that moved last, in the viewport."""
        end = self._moving_end()
        return self.place(end.mark).bottom() if end else None

    def show_own(self, annotations: Sequence[Annotation]) -> None:
        self._own = annotations
        self.viewport().update()

    def _moving_end(self) -> _Printed | None:
        ends, known = self._ends, (one for page in self._words.values() for one in page)
        return max((w for w in known if w.at < _after(ends[1])), default=None) if ends else None

    def _fetch_words(self) -> None:
        """Of the pages in sight and the next with words each way, which a key may step to."""
        sight, blocks = self._in_sight(), self._blocks
        first, stop = bisect_left(self._worded, sight.start), bisect_left(self._worded, sight.stop)
        near = self._worded[max(first - 1, 0) : stop + 1]
        lacking = {
            p: (self._by_page[p], p, self.sheets[p - 1]) for p in near if p not in self._words
        }

        def arrived(words: dict[int, list[_Printed]]) -> None:
            self._words = {p: self._words[p] for p in near if p in self._words} | words
            self._fetching = False
            self.viewport().update()

        if blocks and lacking and not self._fetching:
            self._fetching = True
            self._desk.reads.run(
                lambda: {p: _printed(blocks, *of) for p, of in lacking.items()},
                arrived,
                latest=self,
            )

    def _fetch_links(self) -> None:
        """Only once the pages are drawn, for which the same process is needed."""
        if not self.drawn:
            return
        # Results go to this document's own dictionary, whichever is open when they come.
        for page in (page for page in self._in_sight() if page not in self._links):
            self._links[page] = []
            find = partial(self._desk.drawing.call, drawing.links, self._original, page)
            self._desk.draws.run(find, self._links[page].extend, lambda _: None)

    def _on_page(self, point: QPointF) -> tuple[int, float, float]:
        page = self._page_at(point.y())
        paper = self._paper(page)
        there = (point - paper.topLeft()) * (self.sheets[page - 1].width / paper.width())
        return page, there.x(), there.y()

    def _word_at(self, point: QPointF, reach: float = float("inf")) -> _Printed | None:
        if not self.sheets:
            return None
        page, x, y = self._on_page(point)
        word = min(self._words.get(page, ()), key=lambda w: _distance(w.shown, x, y), default=None)
        return word if word and _distance(word.shown, x, y) <= reach else None

    def _link_at(self, point: QPointF) -> Link | None:
        if not self.sheets:
            return None
        page, x, y = self._on_page(point)
        return next((k for k in self._links.get(page, ()) if not _distance(k.shown, x, y)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        self._target, self._anchor = (), self._word_at(event.position())
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and self._ends and self._anchor:
            self.select((self._ends[0], self._anchor.at))
        else:
            self._pressed = event.position()
            self.select(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, shapes = event.position(), Qt.CursorShape
        if self._pressed is None:
            plain = shapes.IBeamCursor if self._word_at(point, _ON) else shapes.ArrowCursor
            self.viewport().setCursor(shapes.PointingHandCursor if self._link_at(point) else plain)
            return
        far = (point - self._pressed).manhattanLength() >= QApplication.startDragDistance() / 2
        if far or self._pointer is not None:
            self._pointer = point
            self._creep.start()
            self._drag()

    def _drag(self) -> None:
        """Beyond an edge, the pages scroll."""
        if (point := self._pointer) is None:
            return
        port = self.viewport()
        inside = QPointF(
            min(max(point.x(), 0), port.width()), min(max(point.y(), 0), port.height())
        )
        beyond = (point - inside).toPoint()
        for bar, by in (
            (self.horizontalScrollBar(), beyond.x()),
            (self.verticalScrollBar(), beyond.y()),
        ):
            bar.setValue(bar.value() + by)
        if word := self._word_at(inside):
            self._anchor = self._anchor or word
            if (ends := (self._anchor.at, word.at)) != self._ends:
                self.select(ends)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton or self._pressed is None:
            return
        dragged, self._pressed, self._pointer = self._pointer is not None, None, None
        self._creep.stop()
        if dragged:
            self.selected.emit()
        elif link := self._link_at(event.position()):
            self.jumping.emit()
            self.go(link.to)
        elif word := self._word_at(event.position(), _ON):
            self.clicked.emit(word.at)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        left = event.button() is Qt.MouseButton.LeftButton
        if left and (word := self._word_at(event.position(), _ON)):
            self.select((word.at, word.at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (move := selecting_key(event)):
            super().keyPressEvent(event)
            return
        words = sorted(word for page in self._words.values() for word in page)
        port, ends = QRectF(self.viewport().rect()), self._ends
        at = bisect_right(words, _after(ends[1]), key=lambda w: w.at) - 1 if ends else -1
        if ends and at >= 0 and words[at].at.block == ends[1].block:
            word = _stepped(words[at:] if move.way > 0 else words[at::-1], by_line=move.by_line)
            self.select((ends[0] if move.extends else word.at, word.at))
            area = self.place(word.mark)
            if not port.adjusted(0, 0, 0, -60).contains(area):
                self._reveal([word.mark])
        else:
            sight = self._in_sight()
            seen = (w for w in words if w.word.page in sight and port.contains(self.place(w.mark)))
            if first := next(seen, None):
                self.select((first.at, first.at))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour, sight = self._desk.theme.colour, self._in_sight()
        with QPainter(self.viewport()) as painter:
            own = [(a, [m for m in a.quote.highlights if m.page in sight]) for a in self._own]
            ink(painter, (self.place(mark) for _, marks in own for mark in marks), colour("own"))
            for annotation, marks in own:
                if annotation.note and marks:
                    top, right = self.place(marks[0]).top(), self._paper(marks[0].page).right()
                    icon("note").paint(painter, round(right) - 24, round(top), 20, 20)
            if span := self.span:
                shown = (word for page in sight for word in self._words.get(page, ()))
                inside = (w.word for w in shown if _before(span[0]) <= w.at < _after(span[1]))
                ink(painter, map(self.place, highlights_of(inside)), colour("selected"))
        self._fetch_words()
        self._fetch_links()


def _before(at: Location) -> Location:
    return Location(at.block, at.start, 0)


def _after(at: Location) -> Location:
    """Sorts after every word that begins within `at`."""
    return Location(at.block, at.end, 0)


def _stepped(onward: Sequence[_Printed], *, by_line: bool) -> _Printed:
    """From the first of the words: the next, or the one in line with it on the next line."""
    here = onward[0]
    if not by_line:
        return next((word for word in onward if word.at != here.at), here)
    rest = list(dropwhile(here.is_level_with, onward))
    line = takewhile(rest[0].is_level_with, rest) if rest else onward[-1:]
    return min(line, key=lambda word: abs(word.shown[0] - here.shown[0]))
