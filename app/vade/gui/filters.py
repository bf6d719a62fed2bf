"""Narrowing a question to part of the library."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidgetItem, QWidget

from vade.gui import widgets
from vade.gui.desk import Desk
from vade.gui.dialogs import Dialog
from vade.gui.evidence import LEVELS, SOURCE_TYPES
from vade.gui.layouts import column, row
from vade.gui.widgets import (
    Button,
    PlainList,
    button,
    choices,
    label,
    notice,
    restyle,
    say,
    tooltip,
)
from vade.library.records import Entry, Filters
from vade.translation import tr, trn

_LISTED = 200


@dataclass(frozen=True)
class Scope:
    """Filters, with the titles that it takes to describe them."""

    filters: Filters = field(default_factory=Filters)
    titles: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def of(cls, entry: Entry) -> "Scope":
        return cls(Filters(documents=(entry.id,)), {entry.id: document_name(entry)})

    @property
    def conditions(self) -> list[str]:
        filters = self.filters
        titles = [self.titles[document] for document in filters.documents]
        either, level = tr(" or ").join, filters.evidence_level
        parts = [
            either(filters.collections),
            trn("{n} document", "{n} documents", len(titles)) if titles[1:] else "".join(titles),
            tr("from {year}").format(year=filters.since) if filters.since else "",
            tr("up to {year}").format(year=filters.until) if filters.until else "",
            either(SOURCE_TYPES[kind].lower() for kind in filters.source_types),
            tr("evidence level {level} or stronger").format(level=level) if level else "",
            tr("current and superseded editions") if filters.superseded else "",
        ]
        return [part for part in parts if part]


class Checklist(PlainList):
    """What is ticked stays listed, at the top, when the options change."""

    def __init__(self, name: str, ticked: Mapping[Any, str]) -> None:
        super().__init__(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # The year at the end tells editions.
        self._values: list[Any] = []
        self._fill(ticked, ())

    @property
    def ticked(self) -> dict[Any, str]:
        items = ((value, self.item(place)) for place, value in enumerate(self._values))
        return {v: item.text() for v, item in items if item.checkState() == Qt.CheckState.Checked}

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        self._fill(self.ticked, options)

    def _fill(self, ticked: Mapping[Any, str], options: Iterable[tuple[Any, str]]) -> None:
        self.clear()
        listed = {**ticked, **dict(options)}
        self._values = list(listed)
        for value, text in listed.items():
            item = QListWidgetItem(text)
            item.setToolTip(tooltip(text))
            item.setCheckState(
                Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked
            )
            self.addItem(item)


def document_name(entry: Entry) -> str:
    """Two editions share a title."""
    title, year = entry.provenance.title, entry.provenance.year
    name = f"{title} ({year or entry.file})" if title else entry.file
    name = title if year and str(year) in title else name
    return tr("Superseded: {name}").format(name=name) if entry.superseded_by else name


def _year(name: str, year: int | None) -> QLineEdit:
    made = widgets.field(name, tr("Any"))
    made.setValidator(QRegularExpressionValidator("([12][0-9]{3})?", made))
    made.setText(str(year or ""))
    return made


class FilterDialog(Dialog):
    chosen = Signal(Scope)

    def __init__(self, parent: QWidget, desk: Desk, scope: Scope) -> None:
        super().__init__(parent, tr("Filters"), 760, 560)
        self._desk = desk
        filters = scope.filters
        self.collections = Checklist(
            tr("Collections"), {name: name for name in filters.collections}
        )
        self.types = Checklist(
            tr("Source types"), {k: SOURCE_TYPES[k] for k in filters.source_types}
        )
        self.types.offer(SOURCE_TYPES.items())
        self.documents = Checklist(tr("Documents"), scope.titles)
        self.search = widgets.field(tr("Search the documents"), tr("Search by title or file name"))
        self.search.textChanged.connect(self._list_documents)
        self.since = _year(tr("From year"), filters.since)
        self.until = _year(tr("To year"), filters.until)
        words = tr("{level} · {name}, or stronger")
        levels = [(words.format(level=level, name=name), level) for level, name in LEVELS.items()]
        self.level = choices(
            tr("Evidence level"), [(tr("Any"), None), *levels], filters.evidence_level
        )
        self.superseded = QCheckBox(tr("Search superseded editions too"))
        self.superseded.setChecked(filters.superseded)
        self.apply = button(tr("Apply"), self._apply, "primary")
        self.apply.setDefault(True)

        def titled(title: str) -> QWidget:
            return label(title, "section")

        left = column(
            titled(tr("Collections")), self.collections, titled(tr("Source types")), self.types
        )
        left.setStretch(1, 2)
        left.setStretch(3, 3)
        years = row(self.since, label(tr("to"), wrap=False), self.until)
        right = column(
            titled(tr("Documents")), self.search, self.documents, self.superseded, grow=2
        )
        right.addLayout(
            column(titled(tr("Years")), years, titled(tr("Evidence level")), self.level)
        )
        lists = row(left, right, gap=18)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        advice = tr("A document that lacks a year, type or level is left out by a filter on it.")
        foot = row(label(advice, "small"), button(tr("Cancel"), self.reject), self.apply, grow=0)
        title = label(tr("Search only part of your library"), "heading")
        self.setLayout(column(title, lists, self.problem, foot, gap=12, margin=(20, 18), grow=1))
        desk.reads.run(desk.vade.library.collections, self._list_collections, owner=self)
        self._list_documents("")

    def _list_collections(self, names: list[str]) -> None:
        self.collections.offer((name, name) for name in names)
        if not self.collections.count():
            self.collections.addItem(tr("None yet. Make one in the Library."))
            self.collections.setEnabled(False)

    def _list_documents(self, matching: str) -> None:
        def show(entries: list[Entry]) -> None:
            self.documents.offer((e.id, document_name(e)) for e in entries)

        library = self._desk.vade.library
        self._desk.reads.run(
            lambda: library.entries(matching=matching, limit=_LISTED), show, latest=self, owner=self
        )

    def _apply(self) -> None:
        since, until = (int(year.text() or 0) or None for year in (self.since, self.until))
        if not (self.since.hasAcceptableInput() and self.until.hasAcceptableInput()):
            self.warn(tr("Write each year in full, such as 2019."))
        elif since and until and since > until:
            self.warn(tr("The first year is after the second. Swap them."))
        else:
            filters = Filters(
                collections=tuple(self.collections.ticked),
                documents=tuple(self.documents.ticked),
                since=since,
                until=until,
                source_types=tuple(self.types.ticked),
                evidence_level=self.level.currentData(),
                superseded=self.superseded.isChecked(),
            )
            self.chosen.emit(Scope(filters, self.documents.ticked))
            self.accept()


class FilterButton(Button):
    """Holds a screen's scope, with the `sign` that says what it is."""

    changed = Signal()

    def __init__(self, desk: Desk, name: str = "") -> None:
        super().__init__(tr("Filters"), "quiet", glyph="filter", name=name)
        self._desk, self.scope, self.sign = desk, Scope(), notice("scope")
        self.clicked.connect(self._choose)

    def set_scope(self, scope: Scope) -> None:
        self.scope, conditions = scope, scope.conditions
        only = tr("Searching only: {conditions}").format(conditions="; ".join(conditions))
        say(self.sign, only if conditions else "")
        self.setText(tr("Filters ({n})").format(n=len(conditions)) if conditions else tr("Filters"))
        restyle(self, "active", bool(conditions))
        self.changed.emit()

    def _choose(self) -> None:
        dialog = FilterDialog(self.window(), self._desk, self.scope)
        dialog.chosen.connect(self.set_scope)
        dialog.open()
