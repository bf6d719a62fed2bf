"""How notes look, and which of them stand above a quote's words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from vade.answer.answer import Note, NoteKind
from vade.gui.language import tr
from vade.gui.layouts import column, frame
from vade.gui.widgets import label

_QUIET = (NoteKind.OLD_SOURCE, NoteKind.UNREAD_PAGES)
_ORDER = (
    NoteKind.IMPLAUSIBLE,
    NoteKind.RECOMMENDED_AGAINST,
    NoteKind.CALCULATED,
    NoteKind.NOT_CALCULATED,
    NoteKind.HIGH_RISK,
)


def arranged(notes: Sequence[Note], *, far: bool = False) -> tuple[list[QWidget], list[QWidget]]:
    """What goes above the words and what below. More than one above would push them out of view,
    but no warning goes below if that may be as `far` as a screen away."""
    ordered = sorted(
        (note for note in notes if not note.is_standing),
        key=lambda note: _ORDER.index(note.kind) if note.kind in _ORDER else len(_ORDER),
    )
    first = [note for note in ordered if note.comes_first or (far and note.grave)]
    first = first if far else first[:1]
    return list(map(note_widget, first)), [note_widget(n) for n in ordered if n not in first]


def note_widget(note: Note) -> QWidget:
    if note.kind is NoteKind.CALCULATED:
        return _calculation(note)
    if note.kind is NoteKind.NOT_CALCULATED:
        return frame(column(label(note.text), margin=(8, 5)), "calculated")
    look = "danger" if note.comes_first else "aside" if note.kind in _QUIET else "warning"
    return label(note.text, look)


def _calculation(note: Note) -> QFrame:
    """Boxed and labelled, so that a sum is never taken for the source's words."""
    title, *lines = note.text.splitlines()
    parts = [label(title.rstrip(":"), "section")]
    for line in lines:
        look = "alarm" if "ABOVE" in line else "strong" if "×" in line and "“" not in line else ""
        parts.append(label(line, look, copyable=True))
    box = frame(column(*parts, gap=2, margin=(8, 6)), "calculated")
    box.setAccessibleName(tr("Calculation"))
    box.setProperty("grave", note.grave)
    return box
