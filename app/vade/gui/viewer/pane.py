"""The pane that shows a source, with paging, zoom and find."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QFrame, QSpinBox, QWidget

from vade.answer.answer import Note, NoteKind
from vade.document import Location
from vade.engine.documents import ERASED, MISREAD, Placed
from vade.errors import VadeError
from vade.gui import drawing
from vade.gui.desk import Desk
from vade.gui.drawing import Original, Sheet
from vade.gui.language import tr
from vade.gui.layouts import Panel, column, frame, row, stack
from vade.gui.viewer import matches
from vade.gui.viewer.excerpt import Excerpt
from vade.gui.viewer.find_bar import Findable, FindBar
from vade.gui.viewer.held import Blocks, Held
from vade.gui.widgets import ElidedLabel, button, label, say, shortcut, tool
from vade.library.records import Entry
from vade.search.quote import Highlight, Quote

if TYPE_CHECKING:
    from vade.gui.viewer.pages import PageView
    from vade.gui.viewer.reading_view import ReadingView

View = TypeVar("View", "PageView", "ReadingView")
_Loaded = tuple[Entry, list[Note], Placed | None, Original | None, Sequence[Sheet]]
_ZOOMS = (0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4)


class SourcePane(Panel):
    closed = Signal()

    def __init__(self, desk: Desk, closed: Callable[[], object]) -> None:
        super().__init__("pane")
        self.closed.connect(closed)
        self._desk = desk
        self.entry: Entry | None = None
        self._source: Quote | Entry | None = None
        self._misread = False
        self._held: Held | None = None
        self._blocks: Blocks | None = None
        """None while no source is shown."""
        self._original: Original | None = None
        self._drew_held = False
        self._zoom = 1.0

        self._made: list[PageView | ReadingView] = []
        self.message = label(look="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(24)
        self._views = stack(self.message)

        self.title = ElidedLabel("strong")
        self.standing = label(look="warning")
        self._retracted = label(look="danger")
        close = tool("close", tr("Close the source"), self.closed.emit)
        self.find_bar = FindBar(desk.finds)
        self.find_bar.closed.connect(self._close_find)
        self.find_field, self._tools = self.find_bar.words, self._make_tools()
        head = row(self.title, close, grow=0)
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
    def pages(self) -> "PageView":
        from vade.gui.viewer.pages import PageView

        view = self._added(PageView(self._desk))
        view.moved.connect(self._show_page_number)
        self.page_number.valueChanged.connect(view.go_to)
        return view

    @cached_property
    def reading(self) -> "ReadingView":
        from vade.gui.viewer.reading_view import ReadingView

        return self._added(ReadingView(self._desk))

    def _added(self, view: View) -> View:
        """A view is made when first needed, so that the window opens sooner."""
        view.viewport().installEventFilter(self)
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

    def _add_shortcuts(self) -> None:
        for keys, way in ("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1), ("Ctrl+0", 0):
            shortcut(self, keys, partial(self.zoom, way))
        for way, page, match in (1, "Ctrl+PgDown", "F3"), (-1, "Ctrl+PgUp", "Shift+F3"):
            shortcut(self, page, partial(self.step, way))
            shortcut(self, match, partial(self.find_bar.step, way))
        shortcut(self, "Ctrl+F", self.find_bar.open)
        shortcut(self, "Ctrl+J", self._reveal)
        shortcut(self, "Ctrl+W", self.closed.emit)
        shortcut(self, "F6", lambda: self._view.setFocus(Qt.FocusReason.ShortcutFocusReason))

    @property
    def _view(self) -> "PageView | ReadingView":
        return self.pages if self._original else self.reading

    def blank(self, message: str = "") -> None:
        """Show no source, so that an old highlight never sits beside a new question.

        Nothing is kept of a held one, here or in the drawing process.
        """
        self._clear(message)
        if self._drew_held:
            self._drew_held = False
            self._desk.draws.run(self._desk.drawing.release)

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
            view.unload()
        self.title.setText("")
        self.message.setText(message)
        self._views.setCurrentWidget(self.message)
        for part in self._tools, self.find_bar, self._retracted, self.standing:
            part.hide()

    def warm_up(self) -> None:
        """Start the drawing process, so that the first page does not wait for it."""
        self._desk.draws.run(lambda: self._desk.drawing.call(drawing.warm_up))

    def open_source(self, source: Quote | Entry) -> None:
        self.show()
        self._load(source)

    def _load(self, source: Quote | Entry) -> None:
        self._source, sheets_of = source, self._sheets_of()
        shown = self.entry and (self.entry.sha256, self.entry.record)
        if shown != (source.sha256, source.record):
            self.blank(tr("Opening…"))
        library, documents = self._desk.vade.library, self._desk.vade.documents

        excerpt = source if isinstance(source, Excerpt) else None
        key = excerpt.key if excerpt else source

        def load() -> _Loaded:
            entry, notes = documents.standing(source)
            if not entry:
                raise VadeError(ERASED)
            placed = documents.place(key) if isinstance(key, Quote) else None
            original = Original(file, entry.file) if (file := documents.pages(entry)) else None
            return entry, notes, placed, original, sheets_of(original)

        def show(loaded: _Loaded) -> None:
            entry, notes, placed, original, pages = loaded
            self._source, self._misread = source, bool(placed and not placed.found)
            self._describe(entry, notes)
            quote = placed and placed.quote
            place = (quote.locations, quote.highlights, quote.page) if quote else ((), (), None)
            # Its pages stay as printed, but a new reading numbers its blocks otherwise.
            stale = excerpt and excerpt.reader < entry.reader
            around = replace(excerpt, locations=()) if excerpt and stale else excerpt
            self._show(partial(library.blocks, entry.id), original, pages, *place, around)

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
        self._blocks, self._original = blocks, original
        self._tools.show()
        self._back.setVisible(bool(locations or highlights or around))
        self.page_number.setVisible(original is not None)
        self.page_count.setText("")
        self._views.setCurrentWidget(self._view)
        self._view.set_zoom(self._zoom)
        if original:
            self.pages.load(original, sheets)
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

    def _check_entry(self) -> None:
        if not (entry := self.entry):
            return

        def show(now: Entry | None, notes: list[Note]) -> None:
            # A page stays as it is printed, but blocks are numbered anew by each reading.
            if now and now.reader != entry.reader and self._source and not self._original:
                self._load(self._source)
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
        self._zoom = _ZOOMS[place] if way else 1
        self._fit.setText(f"{self._zoom:.0%}")
        self._view.set_zoom(self._zoom)

    def _reveal(self) -> None:
        if self._blocks:
            self._view.reveal_highlight()

    def _close_find(self) -> None:
        self.find_bar.stop()
        self._view.setFocus()
        self.find_bar.hide()

    def escape(self) -> None:
        if self.find_bar.isVisible():
            self._close_find()
        else:
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QWheelEvent)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            if turn := event.angleDelta().y():
                self.zoom(1 if turn > 0 else -1)
            return True
        return False
