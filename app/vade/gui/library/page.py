"""The Library screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QFrame

from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_folder
from vade.gui.folder_watch import FolderWatch
from vade.gui.intake import Intake
from vade.gui.layouts import Sides, column, flow, frame, row, scrolling, stack
from vade.gui.library.bin import BinView, UndoBar
from vade.gui.library.changes import ChangesView
from vade.gui.library.collections import CollectionPicker
from vade.gui.library.details import Details
from vade.gui.library.editions import Suggestions
from vade.gui.library.folders import FoldersView
from vade.gui.library.personal import PersonalFiles
from vade.gui.library.report import ImportReport
from vade.gui.library.table import DocumentList
from vade.gui.transfer.buttons import TransferButton
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import Button, button, empty_state, field, label, shortcut
from vade.library.records import Entry, Filters, Shelf
from vade.readers.suffixes import SUFFIXES
from vade.search.quote import Quote
from vade.translation import numeral, tr, trn

_DESCRIBED = 200


class LibraryPage(Sides):
    def __init__(self, desk: Desk, intake: Intake, watch: FolderWatch) -> None:
        super().__init__()
        self._desk, self._intake = desk, intake
        self.picker, self.list = CollectionPicker(desk), DocumentList(desk, tr("Documents"))
        self.table = self.list.table
        self.report, self.suggestions, self.undo = ImportReport(), Suggestions(desk), UndoBar(desk)
        self.transfer, self.personal = TransferButton(desk, intake), PersonalFiles(desk, intake)
        self.bin, self.folders = BinView(desk, intake), FoldersView(desk, watch)
        self.changes = ChangesView(desk)
        self.details, self.source = Details(desk, self.picker), SourcePane(desk, self._close_source)
        self._documents = self._make_documents()
        self._views = stack(self._documents, self.bin, self.folders, self.changes)
        for view in self.bin, self.folders, self.changes:
            view.closed.connect(self._back)
        self.setFocusProxy(self.search)
        self._views.setMinimumWidth(420)
        self.share((self._views, 39), (self.details, 19), (self.source, 30))
        self.details.hide()
        self.source.hide()

        self.list.listed.connect(self._listed)
        self.list.selected.connect(self._selected)
        for listing in self.list, self.details:
            listing.opened.connect(desk.document_wanted)
        for part in self.bin.list, self.changes, self.personal:
            part.opened.connect(self._open)
        for links in self.suggestions, self.details.editions:
            links.compared.connect(self._compare)
        self.details.edited.connect(intake.resume)  # The title is part of every vector.
        self.details.removal_wanted.connect(self._remove)
        self.bin.list.listed.connect(self._count_bin)
        self.folders.listed.connect(self._count_folders)
        shortcut(self.list, "Del", self._remove, focused=True)
        shortcut(self, "Esc", self._escape)
        intake.added.connect(self.report.show_report)
        intake.failed.connect(self.report.show_failures)
        for change in self.search.textChanged, self.incomplete.toggled, self.picker.changed:
            change.connect(self._refresh)
        desk.library_changed.connect(self._refresh)
        self._refresh()

    def _make_documents(self) -> QFrame:
        self.search = field(tr("Search the documents"), tr("Search titles and file names"))
        self.incomplete = QCheckBox(tr("Not fully read"))
        self.count_label = label(look="muted", wrap=False)
        self._shown = stack(
            self.list,
            empty_state(
                tr("No documents here yet"),
                tr(
                    "Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, "
                    "spreadsheets, photos of pages, PubMed exports and more."
                ),
                button(tr("Add files…"), self.choose_files, "primary"),
                button(tr("Try the sample"), self._intake.add_sample),
            ),
            empty_state(
                tr("No document matches"), tr("Change the search, or choose another collection.")
            ),
        )

        head = flow(
            label(tr("Library"), "title", wrap=False),
            self.count_label,
            None,
            button(tr("Add folder…"), self.choose_folder, name=tr("Add a folder (Ctrl+Shift+O)")),
            button(tr("Add files…"), self.choose_files, "primary", name=tr("Add files (Ctrl+O)")),
        )
        tools = flow(self.picker, self.search, self.incomplete, grow=1)
        self._to_folders = button(tr("Watched folders"), lambda: self._go(self.folders), "link")
        self._to_bin = button(tr("Bin"), lambda: self._go(self.bin), "link")
        foot = row(self.transfer, self._to_folders, None, self._to_bin)
        body = column(self._shown, self.undo, foot, gap=6, grow=0)
        parts = head, tools, self.report, self.personal, self.suggestions, body
        # It scrolls only where notices leave no room for the list.
        area = scrolling(frame(column(*parts, gap=12, margin=(22, 18), grow=5)), tr("Library"))
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return area

    @property
    def drop_text(self) -> str:
        if collection := self.picker.current:
            return tr("Drop to add to {name}").format(name=collection)
        return tr("Drop to add to your library")

    def add(self, paths: Sequence[Path]) -> None:
        if paths:
            self._back()
            self._intake.add(paths, self.picker.current)

    def choose_files(self) -> None:
        kinds = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
        shown = "{} ({});;{} (*)".format(tr("Documents"), kinds, tr("All files"))
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add files"), filter=shown)
        self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if folder := choose_folder(self, tr("Add a folder")):
            self.add([folder])

    def _refresh(self) -> None:
        self.folders.collection = self.personal.collection = collection = self.picker.current
        filters = Filters(collections=(collection,) if collection else ())
        matching = self.search.text().strip()
        self.list.look_for(Shelf(filters, matching, self.incomplete.isChecked()))

    def _listed(self) -> None:
        narrowed = bool(self.search.text().strip()) or self.incomplete.isChecked()
        self._shown.setCurrentIndex(0 if self.table.ids else 2 if narrowed else 1)
        self.count_label.setText(trn("{n} document", "{n} documents", len(self.table.ids)))

    def _count_bin(self) -> None:
        count = len(self.bin.list.table.ids)
        self._to_bin.setText(tr("Bin ({n})").format(n=numeral(count)) if count else tr("Bin"))

    def _count_folders(self, count: int) -> None:
        words = tr("Watched folders ({n})") if count else tr("Watched folders")
        self._to_folders.setText(words.format(n=count))

    def _selected(self) -> None:
        ids = self.list.chosen

        def describe(entries: list[Entry]) -> None:
            if self._views.currentWidget() is not self._documents:
                return
            if ids != self.details.ids:
                self._hide_source()
            self.details.describe(ids, entries)
            # Even with nothing chosen: rows must not move between the clicks of a double click.
            self.details.setVisible(bool(self.table.ids) and self.source.isHidden())

        read = partial(self._desk.vade.documents.entries, ids[:_DESCRIBED])
        self._desk.reads.run(read, describe, latest=self)

    def _remove(self) -> None:
        if ids := self.list.chosen:
            entry = self.table.entries.get(ids[0])
            self.undo.remove(ids, (entry.provenance.title or entry.file) if entry else "")

    def _compare(self, older: Entry, newer: Entry) -> None:
        self.changes.compare(older, newer)
        self._go(self.changes)
        self.changes.search.setFocus()

    def _go(self, view: QFrame) -> None:
        self._hide_source()
        self.details.hide()
        self.undo.hide()
        self._views.setCurrentWidget(view)
        first = None if view is self._documents else view.findChild(Button)
        self.setFocusProxy(first or self.search)
        self.setFocus()

    def _back(self) -> None:
        self.changes.stop()
        self._go(self._documents)
        self._close_source()

    def _escape(self) -> None:
        if self.source.isHidden():
            self._back()
        else:
            self.source.escape()

    def _open(self, source: Entry | Quote) -> None:
        if self._views.currentWidget() is self._documents:
            self.list.setFocus()
        self.details.hide()
        self.source.open_source(source)

    def _hide_source(self) -> None:
        self.source.blank()
        self.source.hide()

    def _close_source(self) -> None:
        if self._views.currentWidget() is self._documents:
            self.list.setFocus()
        self._hide_source()
        self._selected()
