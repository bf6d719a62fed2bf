"""Asking before a restore, and showing one while the window is closed for it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from vade.engine.transfer import Backup, look_at_backup, restore
from vade.gui.activity import Activity, ActivityBar
from vade.gui.dialogs import Sheet, inform
from vade.gui.language import dated
from vade.gui.theme import Theme
from vade.gui.transfer.files import choose_existing
from vade.gui.widgets import label
from vade.gui.worker import Worker
from vade.library.transfer.parts import Sort
from vade.library.transfer.reports import Restored
from vade.translation import tr, trn

_KEPT = tr("The present library is set aside, and kept until the bin is next emptied.")


def offer_backup(parent: QWidget, worker: Worker, agreed: Callable[[Path], object]) -> None:
    """Has the user choose a backup, and confirm it."""
    if not (path := choose_existing(parent, Sort.BACKUP)):
        return

    def confirm(backup: Backup) -> None:
        made = trn(
            "It was made on {date} and has {n} document.",
            "It was made on {date} and has {n} documents.",
            backup.documents,
            date=dated(backup.made),
        )
        effect = tr("It takes the place of your documents, history and settings.")
        sheet = Sheet(
            parent, tr("Restore this backup?"), label(f"{made} {effect}"), label(_KEPT, "muted")
        )
        sheet.ask(tr("Restore"), lambda: agreed(path), grave=True)

    worker.run(
        lambda: look_at_backup(path),
        confirm,
        lambda why: inform(parent, tr("Nothing was restored"), why),
    )


def confirm_return(parent: QWidget, agreed: Callable[[], object]) -> None:
    text = tr("Your documents, history and settings will be as they were just before it.")
    sheet = Sheet(
        parent, tr("Go back to before the last restore?"), label(text), label(_KEPT, "muted")
    )
    sheet.ask(tr("Go back"), agreed, grave=True)


class RestoreSheet(Sheet):
    ended = Signal(object)
    """With a function that tells the outcome over whichever window comes next."""

    def __init__(self, like: Theme | None) -> None:
        note = label(tr("Your library does not change until the backup has been checked."), "muted")
        super().__init__(None, tr("Restoring"), note)
        Theme(self, *((like.choice, str(like.text_size)) if like else (None, None)))
        self._activity = Activity(self, "restore")
        self.bar = ActivityBar(self._activity, self._activity.stop, "")
        self.bar.setContentsMargins(-16, 0, -16, 0)  # Its own are for the foot of a window.
        self.add(self.bar)

    def start(self, library: Path, source: Path) -> None:
        def done(restored: Restored) -> None:
            text = trn("It has {n} document.", "It has {n} documents.", restored.documents)
            if restored.replaced:
                kept = tr("What was here is kept in {folder} until the bin is emptied.")
                text += "\n\n" + kept.format(folder=restored.replaced)
            self.ended.emit(
                lambda over: inform(over, tr("The library is restored"), text, restored.notes)
            )

        self._activity.start(
            tr("Checking"),
            lambda watch: restore(library, source, watch),
            done,
            lambda why: self.ended.emit(lambda over: inform(over, tr("The restore failed"), why)),
            lambda: self.ended.emit(lambda _: None),
        )

    def reject(self) -> None:
        self._activity.stop()

    def closeEvent(self, event: QCloseEvent) -> None:
        """It goes when the work has stopped."""
        self._activity.stop()
        event.ignore()

    def finish(self) -> None:
        self._activity.stop()
        self._activity.worker.close()
