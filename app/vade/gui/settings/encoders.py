"""The embedder and the reranker in use, and changing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QPushButton

from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_folder
from vade.gui.layouts import column, row
from vade.gui.settings.install import change_models
from vade.gui.widgets import button, form, label, menu_of, notice, say
from vade.translation import tr


class Encoders(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._vade = desk, desk.vade
        self.titles = {role: label(look="muted") for role in ("embedder", "reranker")}
        self.problem = notice("danger", copyable=True)
        one = tr("From a folder…")
        pair = tr("The encoder for passages"), tr("The encoder for questions")
        embedder = self._changer(
            tr("Change the embedder"),
            self.use_embedder,
            {one: (tr("The embedder"),), tr("From two folders, as MedCPT…"): pair},
        )
        reranker = self._changer(
            tr("Change the reranker"), self.use_reranker, {one: (tr("The reranker"),)}
        )
        lines = form(
            (tr("Finds passages (embedder)"), row(self.titles["embedder"], embedder, grow=0)),
            (tr("Orders them (reranker)"), row(self.titles["reranker"], reranker, grow=0)),
        )
        self.setLayout(column(lines, self.problem, gap=10))
        desk.follow(desk.models_changed, lambda: desk.vade.models.encoder_titles, self._name)

    def _changer(
        self, name: str, use: Callable[..., None], ways: dict[str, tuple[str, ...]]
    ) -> QPushButton:
        """Each of the `ways` has the titles of the folders that it asks for."""
        made = button(tr("Change"), look="menu", name=name)
        menu = menu_of(made)
        for way, titles in ways.items():
            menu.addAction(way, partial(self._pick, use, *titles))
        menu.addAction(tr("Use the default"), lambda: use(None))
        return made

    def _pick(self, use: Callable[..., None], *titles: str) -> None:
        folders = []
        for title in titles:
            if not (folder := choose_folder(self, title)):
                return
            folders.append(folder)
        use(*folders)

    def use_embedder(self, source: Path | None, query_source: Path | None = None) -> None:
        self._change(partial(self._vade.models.use_embedder, source, query_source))

    def use_reranker(self, source: Path | None) -> None:
        self._change(partial(self._vade.models.use_reranker, source))

    def _change(self, change: Callable[[], None]) -> None:
        ended = partial(say, self.problem)
        change_models(self._desk, tr("Preparing the model"), lambda _: change(), ended)

    def _name(self, titles: dict[str, str]) -> None:
        for role, shown in self.titles.items():
            shown.setText(titles.get(role, tr("Not installed")))
