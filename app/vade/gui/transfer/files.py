"""Choosing the file of a pack or a backup, and saying what was written to it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from vade.gui import file_dialogs
from vade.gui.dialogs import inform
from vade.gui.file_dialogs import choose_file
from vade.library.transfer.parts import Sort
from vade.library.transfer.reports import Written
from vade.system.disks import sized
from vade.translation import tr, trn

_FILES = {
    Sort.PACK: (tr("Vade packs"), tr("Choose a pack"), tr("Save the pack")),
    Sort.BACKUP: (tr("Vade backups"), tr("Choose a backup"), tr("Save the backup")),
}


def inform_of(parent: QWidget, heading: str, written: Written) -> None:
    first, *rest = written.files
    text = trn(
        "{n} document, {size}, in {file}.",
        "{n} documents, {size}, in {file}.",
        written.documents,
        size=sized(written.size),
        file=first,
    )
    if rest:
        text += "\n\n" + trn(
            "It is {n} file.",
            "It is split into {n} files. Keep them in one folder.",
            len(written.files),
        )
    inform(parent, heading, text, written.notes)


def choose_existing(parent: QWidget, sort: Sort) -> Path | None:
    kind, prompt, _ = _FILES[sort]
    every = tr("All files")
    return choose_file(parent, prompt, f"{kind} (*{sort.suffix});;{every} (*)")


def choose_new(parent: QWidget, sort: Sort, title: str) -> Path | None:
    kind, _, prompt = _FILES[sort]
    return file_dialogs.choose_new(parent, prompt, title, {sort.suffix: kind})
