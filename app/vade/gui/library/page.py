"""The Library screen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QHeaderView,
    QSplitter,
    QStackedWidget,
    QTreeView,
)

from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.library.collections import CollectionPicker
from vade.gui.library.details import Details
from vade.gui.library.report import ImportReport
from vade.gui.library.table import DocumentTable
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import (
    button,
    column,
    counted,
    empty_state,
    field,
    frame,
    label,
    row,
    shortcut,
)
from vade.library.records import Entry, Filters
from vade.readers import SUFFIXES


class LibraryPage(QSplitter):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._intake = intake
        self.table = DocumentTable(desk)
        self.table.refreshed.connect(self._refreshed)
        self._scrolled = 0
        self.picker = CollectionPicker(desk)
        self.search = field("Search the documents", "Search titles and file names")
        self.incomplete = QCheckBox("Not fully read")
        self.report = ImportReport()
        self.count_label = label(look="muted", wrap=False)
        self.list = self._make_list()
        self._shown = QStackedWidget()
        for state in (
            self.list,
            empty_state(
                "No documents here yet",
                "Drop files or folders on this window: PDF, Word, PowerPoint, EPUB, web pages, "
                "spreadsheets, photos of pages, PubMed exports and more.",
                button("Add files…", self.choose_files, "primary"),
                button("Try the sample", intake.add_sample),
            ),
            empty_state("No document matches", "Change the search, or choose another collection."),
        ):
            self._shown.addWidget(state)

        head = row(
            label("Library", "title", wrap=False),
            self.count_label,
            None,
            button("Add folder…", self.choose_folder, name="Add a folder (Ctrl+Shift+O)"),
            button("Add files…", self.choose_files, "primary", name="Add files (Ctrl+O)"),
        )
        tools = row(self.picker, self.search, self.incomplete, grow=1)
        left = frame(column(head, tools, self.report, self._shown, gap=12, margin=(22, 18), grow=3))
        self.details, self.source = Details(desk, self.picker), SourcePane(desk)
        self.details.opened.connect(self._open)
        self.details.edited.connect(intake.resume)  # The title is part of every vector.
        self.source.closed.connect(self._close_source)
        for side in left, self.details, self.source:
            self.addWidget(side)
        self.setSizes([7800, 3800, 6000])
        self.details.hide()
        self.source.hide()

        shortcut(self, "Esc", self.source.escape)
        intake.added.connect(self.report.show_report)
        intake.failed.connect(self.report.show_failures)
        for change in self.search.textChanged, self.incomplete.toggled, self.picker.changed:
            change.connect(self._refresh)
        desk.library_changed.connect(self._refresh)
        self._refresh()

    def _make_list(self) -> QTreeView:
        view = QTreeView(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        view.setAccessibleName("Documents")
        view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        view.setModel(self.table)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, letters in enumerate((8, 13, 9, 19), 1):
            view.setColumnWidth(place, letters * view.fontMetrics().horizontalAdvance("0"))
        view.selectionModel().selectionChanged.connect(self._selected)
        view.verticalScrollBar().valueChanged.connect(self._extend)
        view.doubleClicked.connect(self._open_row)
        self.table.modelAboutToBeReset.connect(self._remember_scroll)
        for keys in "Return", "Enter":
            shortcut(view, keys, lambda: self._open_row(view.currentIndex()), focused=True)
        shortcut(view, "Del", lambda: self.details.ask_to_remove(), focused=True)
        return view

    def add(self, paths: Sequence[Path]) -> None:
        if paths:
            self._intake.add(paths, self.picker.current)

    def choose_files(self) -> None:
        kinds = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
        names, _ = QFileDialog.getOpenFileNames(
            self, "Add files", filter=f"Documents ({kinds});;All files (*)"
        )
        self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Add a folder"):
            self.add([Path(name)])

    def _refresh(self) -> None:
        filters = Filters(collections=(self.picker.current,) if self.picker.current else ())
        self.table.look_for(filters, self.search.text().strip(), self.incomplete.isChecked())

    def _extend(self, position: int) -> None:
        bar = self.list.verticalScrollBar()
        if position and bar.maximum() - position < bar.pageStep():
            self.table.extend()

    def _remember_scroll(self) -> None:
        self._scrolled = self.list.verticalScrollBar().value()

    def _refreshed(self) -> None:
        narrowed = bool(self.search.text().strip()) or self.incomplete.isChecked()
        self._shown.setCurrentIndex(0 if self.table.entries else 2 if narrowed else 1)
        self.count_label.setText(counted(self.table.total, "document"))
        selected = {entry.id for entry in self.details.entries}
        rows = QItemSelection()
        for place, entry in enumerate(self.table.entries):
            if entry.id in selected:
                rows.select(self.table.index(place, 0), self.table.index(place, 0))
        model, flag = self.list.selectionModel(), QItemSelectionModel.SelectionFlag
        if rows.indexes():
            model.setCurrentIndex(rows.indexes()[0], flag.NoUpdate)
            model.select(rows, flag.ClearAndSelect | flag.Rows)
        self._selected()
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(self._scrolled)

    def _selected(self) -> None:
        rows = self.list.selectionModel().selectedRows()
        entries = [self.table.entries[index.row()] for index in rows]
        if [e.id for e in entries] != [e.id for e in self.details.entries]:
            self.source.blank()
            self.source.hide()
        self.details.describe(entries)
        self.details.setVisible(bool(entries) and self.source.isHidden())

    def _open_row(self, index: QModelIndex) -> None:
        if index.isValid():
            self._open(self.table.entries[index.row()])

    def _open(self, entry: Entry) -> None:
        self.list.setFocus()
        self.details.hide()
        self.source.show()
        self.source.open_source(entry)

    def _close_source(self) -> None:
        self.list.setFocus()
        self.source.blank()
        self.source.hide()
        self._selected()
