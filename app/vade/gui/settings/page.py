"""The Settings screen. Each change takes effect at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame, QLayout, QMenu

from vade.gui import theme
from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.settings.install import InstallPanel, change_models
from vade.gui.widgets import (
    Part,
    button,
    centred,
    choices,
    clear,
    column,
    confirm,
    counted,
    field,
    frame,
    label,
    row,
    say,
    scrolling,
)


def _card(title: str, advice: str, *parts: Part) -> QFrame:
    head = column(label(title, "heading"), label(advice, "small"), gap=2)
    return frame(column(head, *parts, gap=10, margin=(20, 16)), "card")


def _named(name: str, *parts: Part) -> QLayout:
    title = label(name, wrap=False)
    title.setMinimumWidth(110)
    return row(title, *parts, grow=1)


class SettingsPage(QFrame):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self._desk, self._intake, self._vade = desk, intake, desk.vade
        self.writer = InstallPanel(desk)
        cards = (
            self._general(),
            _card("Writer", "Writes a short answer from the quotes, under them.", self.writer),
            self._encoders(),
            self._vocabularies(),
        )
        where = label(
            f"Your library is kept in {self._vade.library.folder}", "small", copyable=True
        )
        body = column(label("Settings", "title"), *cards, where, None, gap=12, margin=(22, 18))
        self.setLayout(column(scrolling(centred(frame(body), 780), "Settings")))
        desk.models_changed.connect(self._name_encoders)
        self._name_encoders()
        self._list_vocabularies()

    def _general(self) -> QFrame:
        options = [(text, name) for name, text in theme.CHOICES.items()]
        self.theme = choices("Appearance", options, self._desk.theme.choice)
        self.theme.currentIndexChanged.connect(self._choose_theme)
        self.country = field("Your country", "Not set")
        self.country.setText(self._vade.library.setting("country") or "")
        self.country.textEdited.connect(lambda text: self._store("country", text.strip()))
        return _card(
            "General",
            "When sources disagree, your country’s comes first. The others are still shown.",
            _named("Your country", self.country),
            _named("Appearance", self.theme),
        )

    def _store(self, key: str, value: str) -> None:
        self._desk.writes.run(partial(self._vade.library.set_setting, key, value), latest=key)

    def _choose_theme(self) -> None:
        self._desk.theme.choose(self.theme.currentData())
        self._store("theme", self.theme.currentData())

    def _encoders(self) -> QFrame:
        self.encoders = {role: label(look="muted") for role in ("embedder", "reranker")}
        self.encoder_problem = label(look="danger", copyable=True)
        self.encoder_problem.hide()
        embedder = button("Change", look="menu", name="Change the embedder")
        menu = QMenu(embedder)
        menu.addAction("From a folder…", lambda: self._pick(self.use_embedder, "The embedder"))
        two = "The encoder for passages", "The encoder for questions"
        menu.addAction("From two folders, as MedCPT…", lambda: self._pick(self.use_embedder, *two))
        menu.addAction("Use the default", lambda: self.use_embedder(None))
        embedder.setMenu(menu)
        reranker = button("Change", look="menu", name="Change the reranker")
        menu = QMenu(reranker)
        menu.addAction("From a folder…", lambda: self._pick(self.use_reranker, "The reranker"))
        menu.addAction("Use the default", lambda: self.use_reranker(None))
        reranker.setMenu(menu)
        return _card(
            "Search models",
            "Any BERT-family checkpoint will do. After a change of embedder, your library is "
            "indexed again in the background, and you can keep asking.",
            _named("Embedder", self.encoders["embedder"], embedder),
            _named("Reranker", self.encoders["reranker"], reranker),
            self.encoder_problem,
        )

    def _pick(self, use: Callable[..., None], *titles: str) -> None:
        folders = []
        for title in titles:
            if not (name := QFileDialog.getExistingDirectory(self, title)):
                return
            folders.append(Path(name))
        use(*folders)

    def use_embedder(self, source: Path | None, query_source: Path | None = None) -> None:
        self._change_encoder(partial(self._vade.models.use_embedder, source, query_source))

    def use_reranker(self, source: Path | None) -> None:
        self._change_encoder(partial(self._vade.models.use_reranker, source))

    def _change_encoder(self, change: Callable[[], None]) -> None:
        ended = partial(say, self.encoder_problem)
        change_models(self._desk, "Preparing the model", lambda _: change(), ended)

    def _name_encoders(self) -> None:
        def show(titles: dict[str, str]) -> None:
            for role, shown in self.encoders.items():
                shown.setText(titles.get(role, "Not installed"))

        self._desk.reads.run(lambda: self._vade.models.encoder_titles, show)

    def _vocabularies(self) -> QFrame:
        self._imported = column(gap=2)
        self.vocabulary_news = label(look="muted")
        self.vocabulary_news.hide()
        return _card(
            "Vocabularies",
            "Vade knows common drug names and shorthand. Add your own synonyms from MeSH XML, "
            "UMLS RRF, SNOMED RF2 or a CSV file of two columns.",
            self._imported,
            self.vocabulary_news,
            row(button("Import a vocabulary…", self._choose_vocabulary), None),
        )

    def _choose_vocabulary(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Import a vocabulary")
        if name:
            self.import_vocabulary(Path(name))

    def import_vocabulary(self, path: Path) -> None:
        def done(concepts: int) -> None:
            say(self.vocabulary_news, f"Imported {counted(concepts, 'concept')} from {path.name}.")
            self._list_vocabularies()

        add = partial(self._vade.vocabularies.add, path)
        self._intake.interpose("Importing the vocabulary", add, done)

    def _list_vocabularies(self) -> None:
        def show(names: list[str]) -> None:
            clear(self._imported)
            for name in names:
                remove = button(
                    "Remove", partial(self._remove, name), "link", name=f"Remove {name}"
                )
                self._imported.addLayout(row(label(name), remove, grow=0))

        self._desk.reads.run(lambda: self._vade.vocabularies.names(), show)

    def _remove(self, name: str) -> None:
        def remove() -> None:
            self.vocabulary_news.hide()
            self._desk.writes.run(
                lambda: self._vade.vocabularies.remove(name), lambda _: self._list_vocabularies()
            )

        confirm(self, f"Remove the vocabulary “{name}”?", "Remove", remove)
