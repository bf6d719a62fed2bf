"""How notes look, and which of them stand above a quote's words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from vade.answer.answer import Note, NoteKind
from vade.gui.layouts import column, frame
from vade.gui.quotes.calculation import Calculation
from vade.gui.widgets import label

_QUIET = (NoteKind.OLD_SOURCE, NoteKind.UNREAD_PAGES, NoteKind.OLD_READING, NoteKind.SOURCE)
_DANGERS = (NoteKind.IMPLAUSIBLE, NoteKind.RECOMMENDED_AGAINST)
_WARNINGS = (
    NoteKind.HIGH_RISK,
    NoteKind.UNMATCHED_VALUE,
    NoteKind.DISAGREEMENT,
    NoteKind.NOT_CARRIED,
    NoteKind.READ_AGAIN,
)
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
    """Colour is for what could harm this patient, and not for arithmetic or housekeeping."""
    if note.kind is NoteKind.CALCULATED:
        return Calculation(note)
    if note.kind is NoteKind.NOT_CALCULATED and not note.grave:
        return frame(column(label(note.text), margin=(8, 5)), "calculated")
    if note.grave or note.is_standing or note.kind in _DANGERS:
        return label(note.text, "danger")
    if note.kind in _WARNINGS:
        return label(note.text, "warning")
    return label(note.text, "small" if note.kind in _QUIET else "remark")
