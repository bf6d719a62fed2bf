"""The screen on which one document is read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent

from vade.answer.paper.printout import Printout
from vade.engine.annotations import Spot
from vade.engine.contents import Heading, Outline, stretch
from vade.gui.desk import Desk
from vade.gui.layouts import Sides, column, frame, stack
from vade.gui.paper import actions
from vade.gui.reader.contents import ContentsTree
from vade.gui.reader.notes import Notes
from vade.gui.reader.overview import Overview
from vade.gui.theme import scaled
from vade.gui.viewer.excerpt import Visit
from vade.gui.viewer.marking import printout
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import TabBar, button, caption, menu_of, notice, say, shortcut, tool, tooltip
from vade.library.records import Entry
from vade.search.quote import Quote
from vade.translation import tr

_SAVED_AFTER = 2_000
"""Milliseconds of rest, so that a crash loses the place no more than closing does."""
_WIDTHS = 290, 440, 320
"""Of the panel, for each of its tabs."""


class ReaderPage(Sides):
    def __init__(self, desk: Desk, closed: Callable[[], object]) -> None:
        super().__init__()
        self._desk = desk
        self._outlined: object = None
        """The document, and which reading of it, that the panel is for."""
        self._jumped_to: float | None = None
        self._unsaved: tuple[Entry, Spot] | None = None
        self._resting = QTimer(self, singleShot=True, interval=_SAVED_AFTER)
        self.source = source = SourcePane(desk, closed, whole=True)
        self.contents, self.overview = ContentsTree(), Overview(desk)
        self.notes = Notes(desk, source.marking)
        self.tabs = TabBar(
            tr("Beside the document"), "record", tr("Contents"), tr("Overview"), tr("Notes")
        )
        self.tabs.setUsesScrollButtons(False)
        self.remark, views = notice("muted"), stack(self.contents, self.overview, self.notes)
        self.panel = frame(column(self.tabs, self.remark, views, margin=(10, 8), grow=2))
        self.share((self.panel, 1), (source, 3))
        self.setStretchFactor(1, 1)
        self._add_tools()

        self.tabs.currentChanged.connect(views.setCurrentIndex)
        self.tabs.currentChanged.connect(self._fit_panel)
        self.tabs.turn_by_keys(self)
        for part in self.contents, self.overview, self.notes:
            part.opened.connect(self._go_to)
        source.described.connect(self._describe)
        source.moved.connect(self._moved)
        self._resting.timeout.connect(self._save)
        desk.closing.connect(self._save)
        shortcut(self, "Esc", source.escape)
        for keys, way in ("Alt+Left", -1), ("Alt+Right", 1):
            shortcut(self, keys, partial(source.jumps.step, way))

    def _add_tools(self) -> None:
        self.ask = button(tr("Ask this document"), self._ask, "quiet", glyph="ask")
        self.paper = button(
            tr("Print section"),
            None,
            "quiet",
            glyph="print",
            name=tr("Print, save or copy this section"),
        )
        self.paper.setStyleSheet("QPushButton::menu-indicator { image: none; width: 0; }")
        menu = menu_of(self.paper)
        self._section = menu.addAction("")
        self._section.setEnabled(False)
        menu.aboutToShow.connect(self._name_section)
        for text, keys, put in (
            (tr("Print…"), "Ctrl+P", lambda one: actions.print_out(self._desk, self, one)),
            (tr("Save as PDF…"), "Ctrl+S", partial(actions.save, self._desk, self)),
            (tr("Copy"), "Ctrl+Shift+C", partial(actions.copy, self._desk)),
        ):
            menu.addAction(text, partial(self._put_section, put))
            shortcut(self, keys, partial(self._put_section, put))
        fold = tool("panel", tr("Show or hide the contents (F8)"), self._toggle_panel)
        shortcut(self, "F8", self._toggle_panel)
        shortcut(self, "Ctrl+K", self._ask)
        self.ask.setToolTip(tooltip(tr("Ask questions of this document alone (Ctrl+K)")))
        self.source.head.add_tools(fold, self.ask, self.paper)

    def read(self, wanted: Entry | Quote | Visit) -> None:
        self._save()
        self._fit_panel()
        visit = wanted if isinstance(wanted, Visit) else Visit(wanted)
        self.source.open_source(visit.source, visit.at)
        self.source.take_keyboard()

    def _describe(self) -> None:
        entry = self.source.entry
        self.ask.setEnabled(bool(entry and not entry.binned))
        if (reading := entry and (entry.id, entry.reader, entry.unread_pages)) == self._outlined:
            return
        self._outlined = reading
        self._desk.finds.drop(self)
        self._show_outline(None, Outline())
        if entry:
            find = partial(self._desk.vade.contents.outline, entry)
            self._desk.finds.run(find, partial(self._show_outline, entry), latest=self)

    def _show_outline(self, entry: Entry | None, outline: Outline) -> None:
        self.contents.show_headings(outline.headings, self._place_of)
        self.overview.show_outline(entry, outline)
        waiting = tr("Its contents come when it has been read in full.")
        bare = waiting if entry and (entry.rough or entry.outdated) else tr("It has no headings.")
        say(self.remark, bare if entry and not outline.headings else "")
        self._jumped_to = None
        self._follow()

    def _place_of(self, heading: Heading) -> float:
        if self.source.is_paged:
            return self.source.pages.place_of(heading.mark) if heading.mark else 0
        return heading.extent.start

    def _go_to(self, part: Heading | Quote) -> None:
        if isinstance(part, Heading):
            self.source.jump(self._place_of(part))
            self._jumped_to = self.source.at
            self.contents.choose(part)
            self._follow()
        else:
            self.source.point_at(part)

    def _moved(self) -> None:
        if entry := self.source.entry:
            self._unsaved = entry, self.source.spot
            self._resting.start()
            self._follow()

    def _follow(self) -> None:
        """A chosen heading stays so until the reader moves on, though the next is just below it."""
        jumped, at = self._jumped_to, self.source.at
        if jumped is None or abs(at - jumped) > 0.01:
            self._jumped_to = None
            self.contents.follow(self.source.being_read)
        self.paper.setEnabled(self.contents.current is not None)

    def _save(self) -> None:
        if self._unsaved:
            self._desk.writes.run(partial(self._desk.vade.annotations.leave, *self._unsaved))
        self._unsaved = None

    def _ask(self) -> None:
        if self.ask.isEnabled():
            self._desk.document_asked.emit(self.source.entry)

    def _name_section(self) -> None:
        title = self.contents.current.title if self.contents.current else ""
        self._section.setText(
            caption(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 360))
        )

    def _put_section(self, put: Callable[[Printout], object]) -> None:
        if (entry := self.source.entry) and (heading := self.contents.current):
            blocks = partial(self._desk.vade.library.blocks, entry.id)
            cut = partial(stretch, entry, blocks, *heading.span)
            self._desk.reads.run(cut, lambda section: put(printout(entry, section)))

    def _toggle_panel(self) -> None:
        self.panel.setVisible(self.panel.isHidden())
        (self.source.take_keyboard if self.panel.isHidden() else self.tabs.setFocus)()

    def _fit_panel(self) -> None:
        width = min(scaled(_WIDTHS[self.tabs.currentIndex()]), self.width() * 2 // 5)
        self.setSizes([width, self.width() - width])

    def hideEvent(self, event: QHideEvent) -> None:
        self._save()
