"""What the pages and the reading view share about a selection."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from vade.document import Location

Span = tuple[Location, Location]
"""From the start of one location to the end of another."""
_ARROWS = {
    Qt.Key.Key_Left.value: (-1, False),
    Qt.Key.Key_Right.value: (1, False),
    Qt.Key.Key_Up.value: (-1, True),
    Qt.Key.Key_Down.value: (1, True),
}


class Move(NamedTuple):
    way: int
    by_line: bool
    extends: bool


def selecting_key(event: QKeyEvent) -> Move | None:
    """With Ctrl an arrow moves from word to word, and with Shift it extends. Alone it scrolls."""
    extends = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    selects = extends or event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return Move(*_ARROWS[event.key()], extends) if selects and event.key() in _ARROWS else None
