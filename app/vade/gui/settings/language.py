"""Choosing the window's language."""

from functools import partial

from PySide6.QtWidgets import QFrame

from vade.gui import language
from vade.gui.desk import Desk
from vade.gui.layouts import column
from vade.gui.widgets import choices, label, say
from vade.translation import tr


class LanguagePicker(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        own = [(name, code) for code, name in language.NAMES.items()]
        options = [(tr("The system’s language"), ""), *own]
        self.options = choices(tr("Language of the window"), options, language.chosen())
        self.options.currentIndexChanged.connect(self._choose)
        self.pending = label(look="strong")
        self.setLayout(column(self.options, self.pending))
        self.pending.hide()

    def _choose(self) -> None:
        def chosen(_: None) -> None:
            later = tr("The language will change the next time you start Vade.")
            say(self.pending, later * (language.wanted() != language.spoken()))

        self._desk.writes.run(partial(language.choose, self.options.currentData()), chosen)
