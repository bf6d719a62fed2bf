"""The button that prints, saves or copies whatever its screen shows. See also `actions.copy`."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from vade.answer.paper.printout import Printout
from vade.gui.desk import Desk
from vade.gui.paper import actions
from vade.gui.theme import icon
from vade.gui.widgets import Button, announce, menu_of, shortcut
from vade.translation import tr


class PaperButton(Button):
    """`made` is asked at each press. It gives None while there is nothing to print."""

    def __init__(self, desk: Desk, made: Callable[[], Printout | None], name: str = "") -> None:
        """With a `name` it is a bare icon, for a card. Else it is its screen's, and has keys."""
        text = "" if name else tr("Print")
        told = name or tr("Print (Ctrl+P), save as PDF (Ctrl+S) or copy")
        super().__init__(text, "keep" if name else "quiet", glyph="print", name=told)
        self._desk, self._made = desk, made
        self.setStyleSheet("QPushButton::menu-indicator { image: none; width: 0; }")
        menu = menu_of(self)
        self.print = menu.addAction(tr("Print…"), partial(self._put, actions.print_out))
        self.save = menu.addAction(tr("Save as PDF…"), partial(self._put, actions.save))
        self.copy = menu.addAction(tr("Copy"), self._copy)
        if not name:
            shortcut(self, "Ctrl+P", self.print.trigger)
            shortcut(self, "Ctrl+S", self.save.trigger)

    def _put(self, action: Callable[..., None]) -> None:
        if printout := self._made():
            action(self._desk, self, printout, self._tick)

    def _copy(self) -> None:
        if printout := self._made():
            actions.copy(self._desk, printout)
            self._tick()

    def _tick(self) -> None:
        self.setIcon(icon("supported"))
        announce(self, tr("Done"))
        QTimer.singleShot(2000, self, lambda: self.setIcon(icon("print")))
