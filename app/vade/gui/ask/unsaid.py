"""Asks for the one thing that the answer turns on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QRegularExpressionValidator

from vade.answer.answer import Unsaid
from vade.gui.layouts import Panel, fill, flow
from vade.gui.theme import scaled
from vade.gui.widgets import button, field, label


class UnsaidBox(Panel):
    told = Signal(str)

    def __init__(self, unsaid: Unsaid) -> None:
        super().__init__("caution", unsaid.question)
        self._unsaid = unsaid
        line = flow(label(unsaid.question, "strong", wrap=False), margin=(10, 6))
        self.setLayout(line)
        for option in unsaid.options:
            fill(line, button(option.label, partial(self.told.emit, option.fact)))
        if unsaid.units:
            self.number = field(unsaid.question, longest=7)
            self.number.setValidator(QRegularExpressionValidator(r"\d{1,3}([.,]\d{1,2})?", self))
            self.number.setMaximumWidth(scaled(80))
            fill(line, self.number, *(button(u, partial(self._tell, u)) for u in unsaid.units))
            # Enter must not make a baby of eight months eight years old.
            if not unsaid.units[1:]:
                self.number.returnPressed.connect(partial(self._tell, unsaid.units[0]))
        fill(line, None)

    def _tell(self, unit: str) -> None:
        if self.number.hasAcceptableInput():
            self.told.emit(self._unsaid.fact(self.number.text().replace(",", "."), unit))
        else:
            self.number.setFocus()
