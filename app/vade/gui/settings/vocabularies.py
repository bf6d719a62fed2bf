"""The vocabularies that the user has imported."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.file_dialogs import choose_file
from vade.gui.intake import Intake
from vade.gui.layouts import column, refill, row
from vade.gui.widgets import button, label, notice, say
from vade.translation import tr, trn


class Vocabularies(QFrame):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self._desk, self._intake, self._vade = desk, intake, desk.vade
        self._imported = column(gap=2)
        self.news = notice("muted")
        add = row(button(tr("Import a vocabulary…"), self._choose), None)
        self.setLayout(column(self._imported, self.news, add, gap=10))
        self._list()

    def _choose(self) -> None:
        if path := choose_file(self, tr("Import a vocabulary")):
            self.add(path)

    def add(self, path: Path) -> None:
        def done(concepts: int) -> None:
            news = trn(
                "Imported {n} concept from {file}.",
                "Imported {n} concepts from {file}.",
                concepts,
                file=path.name,
            )
            say(self.news, news)
            self._list()

        add = partial(self._vade.vocabularies.add, path)
        self._intake.interpose(tr("Importing the vocabulary"), add, done)

    def _list(self) -> None:
        def show(names: list[str]) -> None:
            refill(self._imported)
            for name in names:
                spoken = tr("Remove {name}").format(name=name)
                remove = button(tr("Remove"), partial(self._remove, name), "link", name=spoken)
                self._imported.addLayout(row(label(name), remove, grow=0))

        self._desk.reads.run(lambda: self._vade.vocabularies.names(), show)

    def _remove(self, name: str) -> None:
        def remove() -> None:
            self.news.hide()
            self._desk.writes.run(
                lambda: self._vade.vocabularies.remove(name), lambda _: self._list()
            )

        confirm(self, tr("Remove the vocabulary “{name}”?").format(name=name), tr("Remove"), remove)
