"""Keys, side buttons and the wheel, while they are over a document."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea

from vade.gui.viewer.jumps import Jumps

_MOUSE_WAYS = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}


class Gestures(QObject):
    def __init__(
        self,
        view: QAbstractScrollArea,
        keys: Mapping[str, QAbstractButton],
        jumps: Jumps,
        zoom: Callable[[int], object],
    ) -> None:
        """Each of the `keys` is the document's only while its button can be pressed."""
        super().__init__(view)
        self._keys = {**keys, "Alt+Left": jumps.buttons[-1], "Alt+Right": jumps.buttons[1]}
        self._jumps, self._zoom = jumps, zoom
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)

    def _bound_to(self, event: QKeyEvent) -> QAbstractButton | None:
        one = self._keys.get(QKeySequence(event.keyCombination()).toString())
        return one if one and one.isVisible() and one.isEnabled() else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (button := self._bound_to(event)):
            event.accept()  # Before any shortcut of the screen around it.
            if event.type() is QEvent.Type.KeyPress:
                button.click()
            return True
        if isinstance(event, QMouseEvent) and event.button() in _MOUSE_WAYS:
            if event.type() is QEvent.Type.MouseButtonRelease:
                self._jumps.step(_MOUSE_WAYS[event.button()])
            return True
        if (
            isinstance(event, QWheelEvent)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            if turn := event.angleDelta().y():
                self._zoom(1 if turn > 0 else -1)
            return True
        return False
