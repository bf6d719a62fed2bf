"""Documents as a table of any length, whose rows are fetched as they come into sight."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from vade.gui.desk import Desk
from vade.gui.evidence import CAVEATS, SOURCE_TYPES
from vade.gui.widgets import shortcut, tooltip
from vade.library.records import Entry, Shelf
from vade.translation import tr, trn

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_HEADS = (tr("Title"), tr("Year"), tr("Type"), tr("Pages"), tr("Status"))
_PAGE = 100
_KEPT = 2000


def _runs(numbers: Sequence[int]) -> list[tuple[int, int]]:
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [(run[0][1], run[-1][1]) for run in runs]


def status(entry: Entry) -> tuple[str, str]:
    """In words, and as the name of a colour."""
    if entry.held:
        return tr("Held back"), "warning"
    if entry.binned:
        return tr("In the bin"), "muted"
    if entry.provenance.retracted:
        return tr("Retracted"), "danger"
    if entry.provenance.caveat:
        return CAVEATS[entry.provenance.caveat], "danger"
    if entry.superseded_by:
        return tr("Superseded"), "warning"
    if entry.outdated:
        return tr("Old reading"), "muted"
    if entry.failure:
        return tr("Reading failed"), "danger"
    if entry.rough:
        return tr("Still being read"), "accent"
    if entry.unread_pages:
        return trn("{n} page unread", "{n} pages unread", len(entry.unread_pages)), "text"
    return tr("Ready"), "muted"


class DocumentTable(QAbstractTableModel):
    """It holds every id, so that a row names one document however the library changes."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.ids: list[int] = []
        self.entries: dict[int, Entry] = {}
        """By id. One that is out of date is shown until its page has been fetched again."""
        self._fetched: set[int] = set()

    def renew(self, ids: list[int] | None) -> None:
        """None if the same documents are listed."""
        self._fetched.clear()
        if ids is not None:
            self.beginResetModel()
            self.ids = ids
            self.endResetModel()

    def _fetch(self, page: int) -> None:
        self._fetched.add(page)
        listed, first = self.ids, page * _PAGE
        wanted, documents = listed[first : first + _PAGE], self._desk.vade.documents

        def arrived(entries: list[Entry]) -> None:
            if len(self.entries) > _KEPT:
                self.entries, self._fetched = {}, {page}
            self.entries.update((entry.id, entry) for entry in entries)
            if self.ids is listed:
                last = self.index(first + len(wanted) - 1, len(_HEADS) - 1)
                self.dataChanged.emit(self.index(first, 0), last)

        self._desk.reads.run(lambda: documents.entries(wanted), arrived, owner=self)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(_HEADS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        named = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return _HEADS[section] if named else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if (page := index.row() // _PAGE) not in self._fetched:
            self._fetch(page)
        if not (entry := self.entries.get(self.ids[index.row()])):
            return None
        source = entry.provenance
        if role == _Role.DisplayRole:
            kind = SOURCE_TYPES[source.source_type] if source.source_type else ""
            cells = source.title or entry.file, source.year, kind, entry.pages, status(entry)[0]
            return str(cells[index.column()] or "")
        if role == _Role.ToolTipRole and index.column() == 0:
            return tooltip(f"{source.title} ({entry.file})" if source.title else entry.file)
        if role == _Role.ForegroundRole and index.column():
            last = index.column() == len(_HEADS) - 1
            return self._desk.theme.colour(status(entry)[1] if last else "muted")
        return None


class DocumentList(QTableView):
    """Not a tree view, which lays out every row, seen or not."""

    listed = Signal()
    selected = Signal()
    opened = Signal(Entry)

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._desk, self._shelf = desk, Shelf()
        self._renewing = False
        self.table = DocumentTable(self, desk)
        self.setModel(self.table)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        # To draw a head as selected, Qt would ask about every row.
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSelectionModel(QItemSelectionModel(self.table, header))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        desk.theme.changed.connect(self._size_cells)
        self.selectionModel().selectionChanged.connect(self._selection_changed)
        self.doubleClicked.connect(self._open)
        shortcut(self, "Return", self._open, focused=True)

    @property
    def chosen(self) -> list[int]:
        """The ids of the selected documents."""
        ids: list[int] = []
        selection = self.selectionModel().selection()
        for rows in map(selection.at, range(selection.count())):
            ids += self.table.ids[rows.top() : rows.bottom() + 1]
        return ids

    def look_for(self, shelf: Shelf) -> None:
        moved, self._shelf = shelf != self._shelf, shelf
        documents, before, chosen = self._desk.vade.documents, self.table.ids, self.chosen

        def read() -> tuple[list[int] | None, list[tuple[int, int]]]:
            if (ids := documents.ids(shelf)) == before:
                return None, []
            kept = set(chosen)
            return ids, _runs([row for row, id in enumerate(ids) if id in kept])

        def show(ids: list[int] | None, runs: list[tuple[int, int]]) -> None:
            if ids is not None and self.chosen != chosen:
                self.look_for(shelf)  # The user has chosen other rows meanwhile.
            else:
                self._renew(ids, runs, 0 if moved else self.verticalScrollBar().value())

        self._desk.reads.run(read, lambda got: show(*got), latest=self, owner=self)

    def _renew(self, ids: list[int] | None, runs: list[tuple[int, int]], top: int) -> None:
        self._renewing = True
        self.table.renew(ids)
        if runs:
            rows, model = QItemSelection(), self.selectionModel()
            for first, last in runs:
                rows.select(self.table.index(first, 0), self.table.index(last, len(_HEADS) - 1))
            model.setCurrentIndex(self.table.index(runs[0][0], 0), model.SelectionFlag.NoUpdate)
            model.select(rows, model.SelectionFlag.ClearAndSelect)
        self._renewing = False
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)
        self.viewport().update()
        self.listed.emit()
        self.selected.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def _size_cells(self) -> None:
        """Columns give way where they would leave too little of the title."""
        metrics = self.fontMetrics()
        digit = metrics.horizontalAdvance("0")
        self.verticalHeader().setDefaultSectionSize(metrics.height() + 17)
        kind = max(13, metrics.horizontalAdvance(tr("Guideline")) // digit + 4)
        for place, (letters, least) in enumerate(((8, 55), (kind, 80), (9, 80), (17, 0)), 1):
            self.setColumnHidden(place, self.width() < least * digit)
            self.setColumnWidth(place, letters * digit)

    def _selection_changed(self) -> None:
        if not self._renewing:
            self.selected.emit()

    def _open(self) -> None:
        row = self.currentIndex().row()
        if row >= 0 and (entry := self.table.entries.get(self.table.ids[row])):
            self.opened.emit(entry)
