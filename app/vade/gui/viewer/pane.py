"""The pane that opens a source, as pages or as text, under its head and its tools."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from vade.answer.answer import Note
from vade.document import Location
from vade.engine.annotations import Spot
from vade.engine.documents import ERASED, Placed
from vade.errors import VadeError
from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Original, Sheet
from vade.gui.layouts import Panel, column, frame, stack
from vade.gui.viewer import matches
from vade.gui.viewer.excerpt import Excerpt, Visit
from vade.gui.viewer.find_bar import Findable, FindBar
from vade.gui.viewer.gestures import Gestures
from vade.gui.viewer.head import Head
from vade.gui.viewer.held import Blocks, Held
from vade.gui.viewer.jumps import Jumps
from vade.gui.viewer.tools import Tools
from vade.gui.widgets import label, shortcut
from vade.library.records import Entry
from vade.search.quote import Highlight, Quote
from vade.translation import retold, tr

if TYPE_CHECKING:
    from vade.gui.viewer.marking import Marking
    from vade.gui.viewer.reading_view import ReadingView
    from vade.gui.viewer.selectable_pages import SelectablePages

View = TypeVar("View", "SelectablePages", "ReadingView")
_Loaded = tuple[Entry, list[Note], Placed | None, Original | None, Sequence[Sheet], Spot | None]


class SourcePane(Panel):
    closed = Signal()
    described = Signal()
    """`entry` has changed, and its pages or its text are in place."""
    moved = Signal()

    def __init__(self, desk: Desk, closed: Callable[[], object], *, whole: bool = False) -> None:
        """`whole` is for the reader, where a document opens as it was left."""
        super().__init__("pane")
        self.closed.connect(closed)
        self._desk, self._whole = desk, whole
        self.entry: Entry | None = None
        self._source: Quote | Entry | None = None
        self._misread = False
        self._held: Held | None = None
        self._blocks: Blocks | None = None
        """None while no source is shown."""
        self._original: Original | None = None
        self._drew_held = False

        self._made: list[SelectablePages | ReadingView] = []
        self.message = label(look="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(24)
        self._views = stack(self.message)

        self.jumps = Jumps(lambda: self.at, lambda at: self._view.go(at))
        self.head = Head(self.jumps.buttons.values(), self._read_whole, self.closed.emit)
        self.find_bar = FindBar(desk.finds)
        self.find_bar.jumping.connect(self.jumps.leave)
        self.find_bar.closed.connect(self._close_find)
        self.find_field = self.find_bar.words
        self.tools = Tools(self, self._reveal, self.find_bar.open)
        self.tools.stepped.connect(self._step)
        self.tools.zoomed.connect(self._zoomed)
        top = column(self.head, self.tools, self.find_bar, gap=2, margin=(12, 6))
        body = column(frame(top, "toolbar"), self._views, gap=0, grow=1)
        body.addStrut(380)
        self.setLayout(body)
        self._add_shortcuts()
        desk.library_changed.connect(self._check_entry)
        desk.closing.connect(self.find_bar.stop)
        self.blank()

    @cached_property
    def pages(self) -> "SelectablePages":
        from vade.gui.viewer.selectable_pages import SelectablePages

        view = self._added(SelectablePages(self._desk))
        view.moved.connect(self._show_page_number)
        view.jumping.connect(self.jumps.leave)
        self.tools.page_number.valueChanged.connect(lambda _: self.jumps.leave())
        self.tools.page_number.valueChanged.connect(view.go_to)
        return view

    @cached_property
    def reading(self) -> "ReadingView":
        from vade.gui.viewer.reading_view import ReadingView

        return self._added(ReadingView(self._desk))

    @cached_property
    def marking(self) -> "Marking":
        from vade.gui.viewer.marking import Marking

        return Marking(self._desk, self._views)

    def _added(self, view: View) -> View:
        """A view is made when first needed, so that the window opens sooner."""
        Gestures(view, self.marking.keys, self.jumps, self.tools.zoom)
        view.selected.connect(self.marking.follow)
        view.clicked.connect(self.marking.choose_at)
        view.moved.connect(self._moved)
        self._views.addWidget(view)
        self._made.append(view)
        return view

    def _add_shortcuts(self) -> None:
        for keys, way in ("F3", 1), ("Shift+F3", -1):
            shortcut(self, keys, partial(self.find_bar.step, way))
        shortcut(self, "Ctrl+W", self.closed.emit)
        shortcut(self, "F11", self._read_whole)
        shortcut(self, "F6", lambda: self._view.setFocus(Qt.FocusReason.ShortcutFocusReason))

    @property
    def _view(self) -> "SelectablePages | ReadingView":
        return self.pages if self._original else self.reading

    @property
    def is_paged(self) -> bool:
        return self._original is not None

    @property
    def at(self) -> float:
        return self._view.at if self._blocks else 0

    @property
    def being_read(self) -> float:
        return self._view.being_read if self._blocks else 0

    @property
    def spot(self) -> Spot:
        return Spot(self.at, self.tools.scale)

    def jump(self, at: float) -> None:
        self.jumps.leave()
        self._view.go(at)

    def point_at(self, quote: Quote) -> None:
        """Goes to some words of the open document, and shows which they are."""
        self.jumps.leave()
        self._view.point_at(quote)

    def _moved(self) -> None:
        if self._blocks:
            self.marking.follow()
            self.moved.emit()

    def _read_whole(self) -> None:
        if self._source and self.head.widen.isVisible():
            at = None if self._view.is_on_target else self.at
            self._desk.document_wanted.emit(Visit(self._source, at))

    def blank(self, message: str = "") -> None:
        """Show no source, so that an old highlight never sits beside a new question.

        Nothing is kept of a held one, here or in the drawing process.
        """
        self._clear(message)
        if self._drew_held:
            self._drew_held = False
            self._desk.draws.run(self._desk.drawing.release)

    def take_keyboard(self) -> None:
        """The view gets it as soon as there is one."""
        (self._view if self._blocks else self).setFocus()

    def put_away(self, keyboard_to: QWidget) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            keyboard_to.setFocus()
        self.blank()
        self.hide()

    def _clear(self, message: str) -> None:
        self._desk.draws.drop(self)
        self.find_bar.stop()
        if self._held:
            self.find_field.setText("")  # Unlike `clear`, it forgets what could be undone.
        self.entry = self._held = self._blocks = self._original = self.find_bar.source = None
        self._source = None
        for view in self._made:
            self.marking.put_away()
            view.unload()
        self.jumps.forget()
        self.head.clear()
        self.message.setText(message)
        self._views.setCurrentWidget(self.message)
        for part in self.tools, self.find_bar:
            part.hide()
        self.described.emit()

    def warm_up(self) -> None:
        """Start the drawing process, so that the first page does not wait for it."""
        self._desk.draws.run(lambda: self._desk.drawing.call(drawing.warm_up))

    def open_source(self, source: Quote | Entry, at: float | None = None) -> None:
        self.show()
        self._load(source, at)

    def _load(self, source: Quote | Entry, at: float | None = None) -> None:
        self._source, sheets_of = source, self._sheets_of()
        shown = self.entry and (self.entry.sha256, self.entry.record)
        if shown != (source.sha256, source.record):
            self.blank(tr("Opening…"))
        elif self._blocks and at is None:
            self.jumps.leave()
        library, documents = self._desk.vade.library, self._desk.vade.documents

        excerpt = source if isinstance(source, Excerpt) else None
        key = excerpt.key if excerpt else source

        def load() -> _Loaded:
            entry, notes = documents.standing(source)
            if not entry:
                raise VadeError(ERASED)
            placed = documents.place(key) if isinstance(key, Quote) else None
            original = Original(file, entry.file) if (file := documents.pages(entry)) else None
            left = self._desk.vade.annotations.spot(entry) if self._whole else None
            return entry, notes, placed, original, sheets_of(original), left

        def show(loaded: _Loaded) -> None:
            entry, notes, placed, original, pages, left = loaded
            if self._blocks and left:
                left = self.spot
            elif left:
                self.tools.set_scale(left.zoom)
            self.entry, self._source = entry, source
            self._misread = bool(placed and not placed.found)
            quote = placed and placed.quote
            place = (quote.locations, quote.highlights, quote.page) if quote else ((), (), None)
            # Its pages stay as printed, but a new reading numbers its blocks otherwise.
            stale = excerpt and excerpt.reader < entry.reader
            around = replace(excerpt, locations=()) if excerpt and stale else excerpt
            blocks = partial(library.blocks, entry.id)
            self._show(blocks, original, pages, *place, around)
            if at is not None or (left and not quote):
                self._view.go(left.at if at is None and left else at or 0)
            elif left and left.at:
                self.jumps.leave(left.at)
            if original:
                self.pages.read(blocks, partial(self._desk.vade.contents.blocks_by_page, entry))
            self._describe(entry, notes)

        self._desk.draws.run(load, show, self.blank, latest=self)

    def open_held(
        self, source: Held, locations: Sequence[Location] = (), highlights: Sequence[Highlight] = ()
    ) -> None:
        sheets_of = self._sheets_of()
        if source != self._held:
            self._clear(tr("Opening…"))
        original = Original(source.pdf, source.file) if source.pdf else None
        self._drew_held |= original is not None

        def show(pages: Sequence[Sheet]) -> None:
            self._held = source
            self.head.title.setText(source.title)
            self._show(source.between, original, pages, locations, highlights)
            if original:
                self.pages.read(source.between, source.blocks_by_page)
            self.marking.open(source.entry, source.between, self._view)

        self._desk.draws.run(partial(sheets_of, original), show, self.blank, latest=self)

    def _sheets_of(self) -> Callable[[Original | None], Sequence[Sheet]]:
        """For another thread. Those of the original that is open now are not read again."""
        known, process = {self._original: self.pages.sheets, None: ()}, self._desk.drawing
        return lambda file: known[file] if file in known else process.call(drawing.sheets, file)

    def _show(
        self,
        blocks: Blocks,
        original: Original | None,
        sheets: Sequence[Sheet],
        locations: Sequence[Location],
        highlights: Sequence[Highlight],
        page: int | None = None,
        around: Excerpt | None = None,
    ) -> None:
        if original:
            self.pages.load(original, sheets)
        self._blocks, self._original = blocks, original
        self.tools.offer(paged=original is not None, marked=bool(locations or highlights or around))
        self._views.setCurrentWidget(self._view)
        self._view.set_zoom(self.tools.scale)
        if self.hasFocus():
            self._view.setFocus()
        if original:
            self.pages.go_to(page or 1)
            self.pages.highlight(highlights, *(around.on_pages if around else ()))
            search = partial(matches.on_pages, blocks, self._desk.drawing, original, len(sheets))
            self.find_bar.source = Findable(
                search, self.pages.show_match, lambda match: match[0].page < self.pages.page
            )
        else:
            self.reading.load(blocks, locations, *(around.in_blocks if around else ()))
            self.find_bar.source = Findable(
                partial(matches.in_blocks, blocks), self.reading.show_match
            )

    def _describe(self, entry: Entry | None, notes: list[Note]) -> None:
        if not entry:
            self.blank(retold(ERASED))
            return
        self.entry = entry
        self.head.describe(entry, notes, misread=self._misread)
        self.head.widen.setVisible(not self._whole)
        if self._blocks:
            self.marking.open(entry, self._blocks, self._view)
        self.described.emit()

    def _check_entry(self) -> None:
        if not (entry := self.entry):
            return

        def show(now: Entry | None, notes: list[Note]) -> None:
            # A page stays as it is printed, but blocks are numbered anew by each reading.
            anew = now and (now.reader, now.unread_pages) != (entry.reader, entry.unread_pages)
            if anew and self._source:
                self._load(self._source, self.at if self._original else None)
            else:
                self._describe(now, notes)

        read = partial(self._desk.vade.documents.standing, entry)
        self._desk.reads.run(read, lambda got: show(*got) if self.entry is entry else None)

    def _show_page_number(self) -> None:
        if self._original:
            labels = self.entry.page_labels if self.entry else ()
            self.tools.show_page(self.pages.page, len(self.pages.sheets), labels)

    def _step(self, way: int) -> None:
        if self._blocks:
            self._view.step(way)

    def _zoomed(self) -> None:
        self._view.set_zoom(self.tools.scale)
        self._moved()

    def _reveal(self) -> None:
        if self._blocks:
            self.jumps.leave()
            self._view.reveal_highlight()

    def _close_find(self) -> None:
        self.find_bar.stop()
        self._view.setFocus()
        self.find_bar.hide()

    def escape(self) -> None:
        if self._blocks and self._view.span:
            self._view.select(None)
        elif self.find_bar.isVisible():
            self._close_find()
        else:
            self.closed.emit()
