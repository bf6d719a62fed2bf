"""The library's documents as a table, fetched a screenful at a time."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from vade.gui.desk import Desk
from vade.gui.widgets import counted, tooltip
from vade.library.records import Entry, Filters

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole
_HEADS = ("Title", "Year", "Type", "Pages", "Status")
_BATCH = 200


def page_ranges(pages: Sequence[int]) -> str:
    runs = (list(run) for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0][1]}–{run[-1][1]}" if run[1:] else str(run[0][1]) for run in runs)


def status(entry: Entry) -> tuple[str, str]:
    """In words, and as the name of a colour."""
    if entry.provenance.retracted:
        return "Retracted", "danger"
    if entry.failure:
        return "Reading failed", "danger"
    if entry.rough:
        return "Still being read", "accent"
    if entry.unread_pages:
        return f"{counted(len(entry.unread_pages), 'page')} unread", "warning"
    return "Ready", "muted"


class DocumentTable(QAbstractTableModel):
    refreshed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._query = Filters(), "", False
        self.entries: list[Entry] = []
        self.total = 0
        self._fetching = False

    def look_for(self, filters: Filters, matching: str, incomplete: bool) -> None:
        same = self._query == (filters, matching, incomplete)
        self._query = filters, matching, incomplete
        self._fetch(0, max(len(self.entries) if same else 0, _BATCH))

    def _fetch(self, offset: int, limit: int) -> None:
        library, (filters, matching, incomplete) = self._desk.vade.library, self._query

        def read() -> tuple[list[Entry], int]:
            if not incomplete:
                entries = library.entries(filters, matching=matching, limit=limit, offset=offset)
                return entries, library.count(filters, matching=matching)
            entries = [
                entry
                for entry in library.incomplete(filters)
                if matching.casefold() in f"{entry.provenance.title} {entry.file}".casefold()
            ]
            return entries[offset : offset + limit], len(entries)

        self._fetching = True
        self._desk.reads.run(read, lambda got: self._arrived(offset, *got), latest=self)

    def _arrived(self, offset: int, entries: list[Entry], total: int) -> None:
        self._fetching = False
        self.total = total if entries else offset
        if not offset:
            self.beginResetModel()
            self.entries = entries
            self.endResetModel()
            self.refreshed.emit()
        elif entries:
            self.beginInsertRows(_TOP, offset, offset + len(entries) - 1)
            self.entries += entries
            self.endInsertRows()

    def extend(self) -> None:
        """Not Qt's fetchMore, which a tree view calls at every layout until it has everything."""
        if not self._fetching and len(self.entries) < self.total:
            self._fetch(len(self.entries), _BATCH)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(_HEADS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        return _HEADS[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        entry = self.entries[index.row()]
        source = entry.provenance
        if role == _Role.DisplayRole:
            kind = (source.source_type or "").capitalize()
            cells = source.title or entry.file, source.year, kind, entry.pages, status(entry)[0]
            return str(cells[index.column()] or "")
        if role == _Role.ToolTipRole and index.column() == 0:
            return tooltip(f"{source.title} ({entry.file})" if source.title else entry.file)
        if role == _Role.ForegroundRole and index.column():
            last = index.column() == len(_HEADS) - 1
            return self._desk.theme.colour(status(entry)[1] if last else "muted")
        return None
