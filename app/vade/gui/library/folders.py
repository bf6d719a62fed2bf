"""The watched folders, with the files in them that could not be read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_folder
from vade.gui.folder_watch import FolderWatch
from vade.gui.layouts import column, flow, frame, refill, row, scrolling
from vade.gui.widgets import button, label
from vade.library.records import WatchedFolder
from vade.translation import retold, tr, trn

_NAMED = 8


class FoldersView(QFrame):
    closed = Signal()
    listed = Signal(int)

    def __init__(self, desk: Desk, watch: FolderWatch) -> None:
        super().__init__()
        self._desk, self._watch, self._watching = desk, watch, desk.vade.watching
        self._folders: list[WatchedFolder] | None = None
        self.collection: str | None = None
        """The one that a newly watched folder's documents join."""
        self._sheet = column(gap=8)
        back = button(tr("Back to documents"), self.closed.emit)
        add = button(tr("Watch a folder…"), self._choose, "primary")
        head = flow(label(tr("Watched folders"), "title", wrap=False), None, back, add)
        advice = label(
            tr(
                "New and changed files in these folders are added by themselves, also those that "
                "changed while Vade was closed. Deleting a file or unplugging a drive removes "
                "nothing."
            ),
            "muted",
        )
        folders = scrolling(frame(column(self._sheet, None)), tr("Watched folders"))
        self.setLayout(column(head, advice, folders, gap=12, margin=(22, 18), grow=2))
        self._watch.looked.connect(self._refresh)

    def _refresh(self) -> None:
        self._desk.looks.run(self._watching.folders, self._show, latest=self)

    def _show(self, folders: list[WatchedFolder]) -> None:
        if folders == self._folders:
            return
        self._folders = folders
        self.listed.emit(len(folders))
        cards = [*map(self._card, folders)] or [label(tr("No folder is watched yet."), "strong")]
        refill(self._sheet, *cards)

    def _card(self, folder: WatchedFolder) -> QFrame:
        leave = partial(self._change, partial(self._watching.stop, folder.path))
        name = tr("Stop watching {folder}").format(folder=folder.path)
        stop = button(tr("Stop watching"), leave, name=name)
        about = column(
            label(str(folder.path), "strong"),
            label(folder.summary, "muted" if folder.connected else "warning"),
            gap=2,
        )
        body = column(row(about, stop, grow=0), gap=4, margin=(14, 10))
        for failure in folder.failed[:_NAMED]:
            body.addWidget(label(f"{failure.file}: {retold(failure.reason)}", "problem"))
        if folder.failed:
            text = trn(
                "{n} file failed, and will be tried once changed.",
                "{n} files failed, and will be tried once changed.",
                len(folder.failed),
            )
            retry = button(tr("Try again now"), partial(self._change, self._watching.retry), "link")
            body.addLayout(row(label(text, "small"), retry, grow=0))
        return frame(body, "card")

    def _choose(self) -> None:
        if folder := choose_folder(self, tr("Watch a folder")):
            self._change(partial(self._watching.start, folder, self.collection))

    def _change(self, work: Callable[[], object]) -> None:
        self._desk.writes.run(work, lambda _: self._watch.look())
