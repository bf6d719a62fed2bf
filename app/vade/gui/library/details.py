"""What can be seen of, and done to, the selected documents."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from vade.gui.desk import Desk
from vade.gui.layouts import Panel, column, flow, frame, row, scrolling, stack
from vade.gui.library import languages
from vade.gui.library.collections import CollectionPicker, ask_name
from vade.gui.library.editions import EditionList
from vade.gui.library.provenance import ProvenanceForm
from vade.gui.theme import scaled
from vade.gui.widgets import button, caption, label, menu_of, say
from vade.library.records import Entry, page_spans
from vade.translation import retold, tr, trn


def _reading_state(entry: Entry) -> str:
    if entry.superseded_by:
        return tr("Superseded. It answers only when a filter asks for it.")
    if entry.outdated:
        old = tr("An earlier Vade read it, and may have taken in struck or hidden text.")
        failed = tr("It could not be read again. {why}").format(why=retold(entry.failure))
        return " ".join((old, failed if entry.failure else tr("It will be read again.")))
    if entry.failure:
        return tr("It could not be read in full, so it gives no answers. {why}").format(
            why=retold(entry.failure)
        )
    if entry.rough:
        return tr("Still being read. It will give answers once its headings and tables are known.")
    if pages := entry.unread_pages:
        return trn(
            "Page {pages} could not be read, so no answer can come from there.",
            "Pages {pages} could not be read, so no answer can come from there.",
            len(pages),
            pages=page_spans(pages),
        )
    return ""


class Details(Panel):
    opened = Signal(Entry)
    edited = Signal()
    removal_wanted = Signal()

    def __init__(self, desk: Desk, picker: CollectionPicker) -> None:
        super().__init__("pane")
        self._widen()
        desk.theme.changed.connect(self._widen)
        self._desk, self._picker = desk, picker
        self._library = desk.vade.library
        self.ids: Sequence[int] = ()
        self.entries: Sequence[Entry] = ()
        """Those of the first few `ids`."""
        self.title, self._about = label(look="heading"), label(look="small", copyable=True)
        self.retracted, self.state = label(look="danger"), label(look="strong")
        self.limits = label(look="muted")
        self.editions = EditionList(desk)
        self.open = button(tr("Open"), lambda: self.opened.emit(self.entries[0]))
        self.ask = button(
            tr("Ask this document"), lambda: desk.document_asked.emit(self.entries[0])
        )
        self.remove = button(
            tr("Remove"), self.removal_wanted.emit, name=tr("Move to the bin (Delete)")
        )
        joins = button(
            tr("Collections"), look="menu", name=tr("Collections of the selected documents")
        )
        self.collections = menu_of(joins)
        self.collections.aboutToShow.connect(self._list_collections)
        self.form = ProvenanceForm()
        self.problem = label(look="problem")
        self.save = button(tr("Save changes"), self._save, "primary")
        self.form.edited.connect(partial(self.save.setEnabled, True))
        self.form.submitted.connect(self.save.click)
        self._editor = frame(column(self.form, self.problem, row(None, self.save), gap=6))
        parts = self.title, self._about, self.retracted, self.state, self.limits
        actions = flow(self.open, self.ask, joins, self.remove, None, gap=6, margin=(0, 4))
        body = frame(column(*parts, actions, self.editions, self._editor, None, margin=(18, 18)))
        hint = label(tr("Select a document to see its details. Double-click to read it."), "muted")
        self._views = stack(
            frame(column(hint, None, margin=(18, 22))),
            scrolling(body, tr("Details of the selection")),
        )
        self.setLayout(column(self._views))

    def _widen(self) -> None:
        self.setMinimumWidth(scaled(300))

    def describe(self, ids: Sequence[int], entries: Sequence[Entry]) -> None:
        same = ids == self.ids
        self.ids, self.entries = ids, entries
        self._views.setCurrentIndex(bool(entries))
        one = entries[0] if len(entries) == 1 else None
        for part in self.open, self.ask, self.editions, self._editor, self._about:
            part.setVisible(one is not None)
        say(self.state, _reading_state(one) if one else "")
        say(self.limits, languages.limits(one.provenance) if one else "")
        say(self.retracted, tr("Retracted") if one and one.provenance.retracted else "")
        if not one:
            self.title.setText(trn("{n} document selected", "{n} documents selected", len(ids)))
            return
        self.title.setText(one.provenance.title or one.file)
        self.editions.describe(one)
        within = (
            tr("In {names}").format(names=", ".join(one.collections)) if one.collections else ""
        )
        self._about.setText(" · ".join(filter(None, (one.file, one.record, within))))
        # The list refreshes as documents are read; that must not wipe an edit in progress.
        if not (same and self.save.isEnabled()):
            self.form.fill(one.provenance)
            self.save.setEnabled(False)
            self.problem.hide()

    def _save(self) -> None:
        document, changes = self.entries[0].id, self.form.changes()

        def save() -> None:
            now = self._library.entry(document).provenance
            self._library.edit(document, replace(now, **changes))

        def saved() -> None:
            if self.entries and self.entries[0].id == document:
                self.save.setEnabled(False)
            self.edited.emit()

        self._desk.change_library(save, saved, partial(say, self.problem))

    def _list_collections(self) -> None:
        self.collections.clear()
        for name in self._picker.names:
            member = all(name in entry.collections for entry in self.entries)
            action = self.collections.addAction(caption(name), partial(self.join, name, not member))
            action.setCheckable(True)
            action.setChecked(member)
        self.collections.addAction(
            tr("New collection…"), lambda: ask_name(self, tr("New collection"), "", self.join)
        )

    def join(self, name: str, member: bool = True) -> None:
        work = partial(self._desk.vade.documents.file_under, self.ids, name, member=member)
        self._desk.change_library(work)
