"""The user's bookmarks, each under its note."""

from functools import partial

from PySide6.QtWidgets import QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import NoteDialog
from vade.gui.layouts import column, frame, row
from vade.gui.study.bookmark_button import remove_bookmark
from vade.gui.study.view import Listing
from vade.gui.widgets import button, empty_state, label
from vade.translation import tr, trn
from vade.workspaces.study.interface import Bookmark


class BookmarksView(Listing[Bookmark]):
    def __init__(self, desk: Desk) -> None:
        self._bookmarks = desk.study.bookmarks
        super().__init__(desk, tr("Bookmarks"), self._bookmarks.entries)

    def summary(self, count: int) -> str:
        return trn("{n} bookmark", "{n} bookmarks", count)

    def when_empty(self) -> QWidget:
        return empty_state(
            tr("No bookmarks yet"),
            tr(
                "Press the bookmark on any quote, in Ask or in Search, to keep it here with a "
                "note of your own."
            ),
        )

    def entry(self, thing: Bookmark) -> QWidget:
        save = partial(self._bookmarks.annotate, thing.id)
        edit = button(
            tr("Edit the note") if thing.note else tr("Add a note"),
            lambda: NoteDialog(self.window(), self.desk.change_study, thing.note, save).open(),
            "link",
        )
        remove = partial(remove_bookmark, self.window(), self.desk, thing.id, thing.note)
        head = row(
            label(tr("Your note") if thing.note else "", "section"),
            edit,
            button(tr("Remove"), remove, "link", name=tr("Remove this bookmark")),
            grow=0,
        )
        parts = column(head, gap=4, margin=(10, 8))
        if thing.note:
            parts.addWidget(label(thing.note, copyable=True))
        if thing.source:
            parts.addWidget(self.quote_card(thing.source))
        else:
            gone = tr("Its quote went when the source was erased from your library.")
            parts.addWidget(label(gone, "warning"))
        return frame(parts, "written")
