"""The one kind of dialog that packs and backups use, and their file choosers."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QPushButton, QWidget

from vade.gui.widgets import Part, button, column, counted, frame, label, row
from vade.library.transfer.disk import sized
from vade.library.transfer.parts import Sort
from vade.library.transfer.reports import Written

WIDTH = 520


class Sheet(QDialog):
    """A heading, some parts and a row of buttons. It is as tall as what it shows."""

    def __init__(self, parent: QWidget | None, heading: str, *parts: Part) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is not None)
        self.setWindowTitle("Vade")
        self.setAccessibleName(heading)
        self._buttons = row(None)
        self._buttons.setContentsMargins(0, 8, 0, 0)
        self._parts = column(label(heading, "title"), *parts, gap=12)
        body = frame(column(self._parts, self._buttons, gap=12))
        body.setFixedWidth(WIDTH)
        layout = column(body, margin=(24, 20))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def add(self, part: QWidget) -> None:
        self._parts.addWidget(part)

    def offer(self, text: str, pressed: Callable[[], object], look: str = "") -> QPushButton:
        self._buttons.addWidget(made := button(text, pressed, look))
        return made

    def ask(self, verb: str, agreed: Callable[[], object], *, grave: bool = False) -> QPushButton:
        """Enter agrees, unless that is `grave`."""
        cancel, go = self.offer("Cancel", self.reject), self.offer(verb, self.accept, "primary")
        self.accepted.connect(agreed)
        (cancel if grave else go).setDefault(True)
        (cancel if grave else go).setFocus()
        self.open()
        return go


def inform(parent: QWidget, heading: str, text: str, notes: Sequence[str] = ()) -> Sheet:
    warnings = (label(note, "warning", copyable=True) for note in notes)
    sheet = Sheet(parent, heading, label(text, copyable=True), *warnings)
    sheet.offer("Close", sheet.accept, "primary").setFocus()
    sheet.open()
    return sheet


def inform_of(parent: QWidget, heading: str, written: Written) -> None:
    first, *rest = written.files
    text = f"{counted(written.documents, 'document')}, {sized(written.size)}, in {first}."
    if rest:
        text += f"\n\nIt is split into {len(written.files)} files. Keep them in one folder."
    inform(parent, heading, text, written.notes)


def choose_existing(parent: QWidget, sort: Sort) -> Path | None:
    kinds = f"Vade {sort.noun}s (*{sort.suffix});;All files (*)"
    name, _ = QFileDialog.getOpenFileName(parent, f"Choose a {sort.noun}", filter=kinds)
    return Path(name) if name else None


def choose_new(parent: QWidget, sort: Sort, title: str) -> Path | None:
    # A collection's name may hold anything, and FAT allows little.
    stem = " ".join("".join(" " if c in '<>:"/\\|?*' else c for c in title).split())[:80]
    name, _ = QFileDialog.getSaveFileName(
        parent,
        f"Save the {sort.noun}",
        str(Path.home() / f"{stem}{sort.suffix}"),
        f"Vade {sort.noun}s (*{sort.suffix})",
    )
    if not name:
        return None
    # The dialog asked about overwriting only the name that was typed.
    completed = Path(name + sort.suffix)
    return Path(name) if name.lower().endswith(sort.suffix) or completed.exists() else completed
