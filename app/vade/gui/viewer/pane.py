"""The pane that shows a source, with paging, zoom, find and selection."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QSpinBox, QWidget

from vade.answer.answer import Note, NoteKind
from vade.document import Location
from vade.engine.annotations import Spot
from vade.engine.documents import ERASED, MISREAD, Placed
from vade.errors import VadeError
from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Original, Sheet
from vade.gui.layouts import Panel, column, frame, row, stack
from vade.gui.viewer import matches
from vade.gui.viewer.excerpt import Excerpt, Visit
from vade.gui.viewer.find_bar import Findable, FindBar
from vade.gui.viewer.held import Blocks, Held
from vade.gui.viewer.trail import Trail
from vade.gui.widgets import ElidedLabel, button, label, say, shortcut, tool
from vade.library.records import Entry
from vade.search.quote import Highlight, Quote
from vade.translation import tr

if TYPE_CHECKING:
    from vade.gui.viewer.marking import Marking
    from vade.gui.viewer.reading_view import ReadingView
    from vade.gui.viewer.selectable_pages import SelectablePages

View = TypeVar("View", "SelectablePages", "ReadingView")
_Loaded = tuple[Entry, list[Note], Placed | None, Original | None, Sequence[Sheet], Spot | None]
_ZOOMS = (0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4)
_MOUSE_WAYS = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}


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
        self._zoom = 1.0

        self._made: list[SelectablePages | ReadingView] = []
        self.message = label(look="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(24)
        self._views = stack(self.message)

        self.title = ElidedLabel("strong")
        self.standing = label(look="warning")
        self._retracted = label(look="danger")
        close = tool("close", tr("Close the source"), self.closed.emit)
        self._widen = button(
            tr("Full width"),
            self._read_whole,
            "quiet",
            glyph="expand",
            name=tr("Read it at full width (F11)"),
        )
        self.trail = Trail(lambda: self.at, lambda at: self._view.go(at))
        self.find_bar = FindBar(desk.finds)
        self.find_bar.jumping.connect(self.trail.leave)
        self.find_bar.closed.connect(self._close_find)
        self.find_field, self._tools = self.find_bar.words, self._make_tools()
        self._head = head = row(
            *self.trail.buttons.values(), self.title, self._widen, close, gap=2, grow=2
        )
        top = column(
            head, self._retracted, self.standing, self._tools, self.find_bar, gap=2, margin=(12, 6)
        )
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
        view.jumping.connect(self.trail.leave)
        self.page_number.valueChanged.connect(lambda _: self.trail.leave())
        self.page_number.valueChanged.connect(view.go_to)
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
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)
        view.selected.connect(self.marking.follow)
        view.clicked.connect(self.marking.choose_at)
        view.moved.connect(self._moved)
        self._views.addWidget(view)
        self._made.append(view)
        return view

    def _make_tools(self) -> QFrame:
        self.page_number = QSpinBox(minimum=1)
        self.page_number.setKeyboardTracking(False)
        self.page_number.setAccessibleName(tr("Page number"))
        self.page_number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.page_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.page_count = ElidedLabel("small")
        self._fit = button(
            "100%", partial(self.zoom, 0), "quiet", name=tr("Fit the width (Ctrl+0)")
        )
        self._back = tool("highlight", tr("Back to the highlight (Ctrl+J)"), self._reveal)
        tools = row(
            tool("up", tr("Previous page"), partial(self.step, -1)),
            tool("down", tr("Next page"), partial(self.step, 1)),
            self.page_number,
            self.page_count,
            self._back,
            tool("minus", tr("Zoom out (Ctrl+-)"), partial(self.zoom, -1)),
            self._fit,
            tool("plus", tr("Zoom in (Ctrl++)"), partial(self.zoom, 1)),
            tool("find", tr("Find in the source (Ctrl+F)"), self.find_bar.open),
            gap=2,
            grow=3,
        )
        tools.insertSpacing(3, 6)
        return frame(tools)

    def add_tools(self, first: QWidget, *last: QWidget) -> None:
        """To the line of the title."""
        self._head.insertWidget(0, first)
        for part in last:
            self._head.insertWidget(self._head.count() - 1, part)

    def _add_shortcuts(self) -> None:
        for keys, way in ("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1), ("Ctrl+0", 0):
            shortcut(self, keys, partial(self.zoom, way))
        for way, page, match in (1, "Ctrl+PgDown", "F3"), (-1, "Ctrl+PgUp", "Shift+F3"):
            shortcut(self, page, partial(self.step, way))
            shortcut(self, match, partial(self.find_bar.step, way))
        shortcut(self, "Ctrl+F", self.find_bar.open)
        shortcut(self, "Ctrl+J", self._reveal)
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
        return Spot(self.at, self._zoom)

    def jump(self, at: float) -> None:
        self.trail.leave()
        self._view.go(at)

    def point_at(self, quote: Quote) -> None:
        """Goes to some words of the open document, and shows which they are."""
        self.trail.leave()
        self._view.point_at(quote)

    def _moved(self) -> None:
        if self._blocks:
            self.marking.follow()
            self.moved.emit()

    def _read_whole(self) -> None:
        if self._source and self._widen.isVisible():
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
        self.trail.forget()
        self.title.setText("")
        self.message.setText(message)
        self._views.setCurrentWidget(self.message)
        for part in self._tools, self.find_bar, self._retracted, self.standing, self._widen:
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
            self.trail.leave()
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
                self._zoom = left.zoom if left.zoom in _ZOOMS else 1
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
                self.trail.leave(left.at)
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
            self.title.setText(source.title)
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
        self._tools.show()
        self._back.setVisible(bool(locations or highlights or around))
        self.page_number.setVisible(original is not None)
        self.page_count.setText("")
        self._views.setCurrentWidget(self._view)
        self._set_zoom(self._zoom)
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
            self.blank(ERASED)
            return
        self.entry = entry
        self.title.setText(entry.provenance.title or entry.file)
        say(self._retracted, tr("Retracted") if entry.provenance.retracted else "")
        said = [note.text for note in notes if note.kind is not NoteKind.RETRACTED]
        say(self.standing, " ".join(said + [MISREAD] * self._misread))
        self._widen.setVisible(not self._whole)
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
        if not self._original:
            return
        page, total = self.pages.page, len(self.pages.sheets)
        self.page_number.blockSignals(True)
        self.page_number.setMaximum(total)
        self.page_number.setValue(page)
        self.page_number.blockSignals(False)
        printed = "".join(self.entry.page_labels[page - 1 : page]) if self.entry else ""
        differs = printed not in ("", str(page))
        words = tr("of {total} · printed {printed}") if differs else tr("of {total}")
        self.page_count.setText(words.format(total=total, printed=printed))

    def step(self, way: int) -> None:
        if self._blocks:
            self._view.step(way)

    def zoom(self, way: int) -> None:
        """One step in or out; 0 returns to the full width."""
        place = max(0, min(_ZOOMS.index(self._zoom) + way, len(_ZOOMS) - 1))
        self._set_zoom(_ZOOMS[place] if way else 1)
        self._moved()

    def _set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._fit.setText(f"{zoom:.0%}")
        self._view.set_zoom(zoom)

    def _reveal(self) -> None:
        if self._blocks:
            self.trail.leave()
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

    def _bound_to(self, event: QKeyEvent) -> Callable[[], object] | None:
        """Keys that are the document's only while they have something to act on."""
        buttons = self.marking.keys | {
            "Alt+Left": self.trail.buttons[-1],
            "Alt+Right": self.trail.buttons[1],
        }
        one = buttons.get(QKeySequence(event.keyCombination()).toString())
        return one.click if one and one.isVisible() and one.isEnabled() else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (press := self._bound_to(event)):
            event.accept()  # Before any shortcut of the screen around it.
            if event.type() is QEvent.Type.KeyPress:
                press()
            return True
        if isinstance(event, QMouseEvent) and event.button() in _MOUSE_WAYS:
            if event.type() is QEvent.Type.MouseButtonRelease:
                self.trail.step(_MOUSE_WAYS[event.button()])
            return True
        if (
            isinstance(event, QWheelEvent)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            if turn := event.angleDelta().y():
                self.zoom(1 if turn > 0 else -1)
            return True
        return False
