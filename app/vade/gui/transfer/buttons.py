"""The ways into packs and backups: a menu in the Library, and a button at first start."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from vade.engine.transfer import Order, Preview
from vade.gui.desk import Desk
from vade.gui.dialogs import Sheet, confirm, inform
from vade.gui.intake import Intake
from vade.gui.transfer.export import ExportSheet
from vade.gui.transfer.files import choose_existing, choose_new, inform_of
from vade.gui.transfer.restore import confirm_return, offer_backup
from vade.gui.widgets import Button, label, menu_of
from vade.library.transfer.parts import Sort, id_of
from vade.library.transfer.reports import Imported, Written
from vade.progress import Watch
from vade.system.disks import sized
from vade.translation import tr

T = TypeVar("T")
_NOT_IMPORTED = tr("The pack was not imported")


class _PackButton(Button):
    def __init__(self, desk: Desk, intake: Intake, text: str, look: str = "", name: str = ""):
        super().__init__(text, look, name=name)
        self._desk, self._vade, self._intake = desk, desk.vade, intake
        self._opening: set[bytes | Path] = set()

    def choose_pack(self) -> None:
        if path := choose_existing(self, Sort.PACK):
            self.open_pack(path)

    def open_pack(self, path: Path) -> None:
        """Parts that are dropped together come one by one, and are one pack."""

        def look(id: bytes | Path) -> None:
            if id not in self._opening:
                self._opening.add(id)
                self._desk.reads.run(
                    lambda: self._vade.transfer.preview(path),
                    lambda preview: hold(id, self._offer(preview)),
                    lambda why: hold(id, inform(self.window(), _NOT_IMPORTED, why)),
                )

        def hold(id: bytes | Path, sheet: Sheet) -> None:
            sheet.finished.connect(lambda: self._opening.discard(id))

        self._desk.reads.run(lambda: id_of(path), look)

    def _offer(self, preview: Preview) -> Sheet:
        size = sized(preview.model_bytes)
        models = QCheckBox(tr("Also install its models ({size})").format(size=size))
        models.setChecked(bool(preview.models))
        lacking = tr("This computer lacks: {models}.").format(models=preview.model_titles)
        titles = label(lacking, "small")
        titles.setIndent(28)
        trust = tr(
            "Vade checks a pack for damage, but cannot tell who made it. Import only from "
            "someone you trust."
        )
        sheet = Sheet(
            self.window(),
            tr("Import “{title}”?").format(title=preview.manifest.title[:100]),
            label(preview.manifest.description),
            *((models, titles) if preview.models else ()),
            label(trust, "muted"),
        )
        sheet.ask(tr("Import"), lambda: self._import(preview.path, models.isChecked()))
        return sheet

    def _import(self, path: Path, take_models: bool) -> None:
        def done(imported: Imported) -> None:
            if imported.models:
                self._desk.reload_models()
            inform(self.window(), tr("The pack is imported"), imported.summary, imported.notes)

        work = partial(self._vade.transfer.take, path, models=take_models)
        self._run(tr("Importing the pack"), work, done, _NOT_IMPORTED)

    def _run(
        self, title: str, work: Callable[[Watch], T], done: Callable[[T], object], failure: str
    ) -> None:
        """A failure gets a dialog: someone about to unplug a stick must not miss it."""

        self._intake.interpose(title, work, done, warn=partial(inform, self.window(), failure))


class ImportPackButton(_PackButton):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__(desk, intake, tr("Import a pack…"))
        self.clicked.connect(self.choose_pack)


class TransferButton(_PackButton):
    """It also takes the packs that are dropped on the window."""

    restore_wanted = Signal(object)
    """The path to restore, confirmed. The window cannot outlive its library, so its owner does."""

    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__(desk, intake, tr("Transfer"), "menu", tr("Packs and backups"))
        menu = menu_of(self)
        menu.addAction(tr("Import a pack…"), self.choose_pack)
        menu.addAction(tr("Export a pack…"), self._export)
        menu.addSeparator()
        menu.addAction(tr("Back up the library…"), self._back_up)
        menu.addAction(tr("Restore a backup…"), self._restore)
        self._after_restore = (
            menu.addAction(tr("Go back to before the last restore…"), self._go_back),
            menu.addAction(tr("Erase what restores have replaced…"), self._erase),
        )
        menu.aboutToShow.connect(self._list)
        self._intake.pack_found.connect(self.open_pack)

    def _list(self) -> None:
        for action in self._after_restore:
            action.setVisible(bool(self._vade.transfer.replaced()))

    def _export(self) -> None:
        self._desk.reads.run(
            self._vade.transfer.stock,
            lambda stock: ExportSheet(self.window(), stock, self._pack),
        )

    def _pack(self, order: Order) -> None:
        words = tr("{name} update {date}") if order.since else tr("{name} {date}")
        title = words.format(name=order.collection or tr("Library"), date=date.today())
        if target := choose_new(self, Sort.PACK, title):
            work = partial(self._vade.transfer.export, target, order)
            done = partial(inform_of, self.window(), tr("The pack is ready"))
            self._run(tr("Exporting the pack"), work, done, tr("No pack was made"))

    def _back_up(self) -> None:
        def done(written: Written) -> None:
            whole, partly = tr("The library is backed up"), tr("Backed up, but not the patients")
            inform_of(self.window(), partly if written.vault_lost else whole, written)

        if target := choose_new(self, Sort.BACKUP, f"Vade {date.today()}"):
            work = partial(self._vade.transfer.back_up, target)
            self._run(tr("Backing up"), work, done, tr("No backup was made"))

    def _restore(self) -> None:
        offer_backup(self.window(), self._desk.reads, self.restore_wanted.emit)

    def _go_back(self) -> None:
        if kept := self._vade.transfer.replaced():
            confirm_return(self.window(), lambda: self.restore_wanted.emit(kept[-1]))

    def _erase(self) -> None:
        text = tr(
            "Erase the libraries that restores have replaced? Documents, edits and history "
            "that are only there will be lost."
        )
        erase = partial(self._desk.writes.run, self._vade.transfer.discard_replaced)
        confirm(self, text, tr("Erase"), erase)
