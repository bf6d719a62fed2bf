"""The Settings screen. Each change takes effect at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame, QMenu

from vade.gui import theme
from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.language import tr, trn
from vade.gui.settings.about import About
from vade.gui.settings.install import InstallPanel, change_models
from vade.gui.widgets import (
    Part,
    button,
    centred,
    choices,
    clear,
    column,
    confirm,
    field,
    form,
    frame,
    label,
    row,
    say,
    scrolling,
)


def _card(title: str, advice: str, *parts: Part) -> QFrame:
    head = column(label(title, "heading"), label(advice, "small"), gap=2)
    return frame(column(head, *parts, gap=10, margin=(20, 16)), "card")


class SettingsPage(QFrame):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self._desk, self._intake, self._vade = desk, intake, desk.vade
        self.writer = InstallPanel(desk)
        cards = (
            self._display(),
            self._country(),
            _card(
                tr("Writer"), tr("Writes a short answer from the quotes, under them."), self.writer
            ),
            self._encoders(),
            self._vocabularies(),
            _card(
                tr("About Vade"), tr("Answers from your own documents, offline."), About(self._vade)
            ),
        )
        body = column(label(tr("Settings"), "title"), *cards, None, gap=12, margin=(22, 18))
        self.setLayout(column(scrolling(centred(frame(body), 780), tr("Settings"))))
        self.setFocusProxy(self.text_size)
        desk.models_changed.connect(self._name_encoders)
        self._name_encoders()
        self._list_vocabularies()

    def _display(self) -> QFrame:
        options = [(text, name) for name, text in theme.CHOICES.items()]
        self.theme = choices(tr("Appearance"), options, self._desk.theme.choice)
        self.theme.currentIndexChanged.connect(self._choose_theme)
        sizes = [(f"{size}%", size) for size in theme.TEXT_SIZES]
        self.text_size = choices(tr("Text size"), sizes, self._desk.theme.text_size)
        self.text_size.currentIndexChanged.connect(self._choose_text_size)
        lines = form((tr("Text size"), self.text_size), (tr("Appearance"), self.theme))
        return _card(tr("Display"), tr("A source’s pages have a zoom of their own."), lines)

    def _country(self) -> QFrame:
        self.country = field(tr("Your country"), tr("Not set"))
        self.country.setText(self._vade.library.setting("country") or "")
        self.country.textEdited.connect(lambda text: self._store("country", text.strip()))
        advice = tr(
            "When sources disagree, your country’s comes first. The others are still shown."
        )
        return _card(tr("Your country"), advice, self.country)

    def _store(self, key: str, value: str) -> None:
        self._desk.writes.run(partial(self._vade.library.set_setting, key, value), latest=key)

    def _choose_theme(self) -> None:
        self._desk.theme.choose(self.theme.currentData())
        self._store("theme", self.theme.currentData())

    def _choose_text_size(self) -> None:
        self._desk.theme.resize_text(self.text_size.currentData())
        self._store("text_size", str(self.text_size.currentData()))

    def _encoders(self) -> QFrame:
        self.encoders = {role: label(look="muted") for role in ("embedder", "reranker")}
        self.encoder_problem = label(look="danger", copyable=True)
        self.encoder_problem.hide()
        embedder = button(tr("Change"), look="menu", name=tr("Change the embedder"))
        menu = QMenu(embedder)
        menu.addAction(
            tr("From a folder…"), lambda: self._pick(self.use_embedder, tr("The embedder"))
        )
        two = tr("The encoder for passages"), tr("The encoder for questions")
        menu.addAction(
            tr("From two folders, as MedCPT…"), lambda: self._pick(self.use_embedder, *two)
        )
        menu.addAction(tr("Use the default"), lambda: self.use_embedder(None))
        embedder.setMenu(menu)
        reranker = button(tr("Change"), look="menu", name=tr("Change the reranker"))
        menu = QMenu(reranker)
        menu.addAction(
            tr("From a folder…"), lambda: self._pick(self.use_reranker, tr("The reranker"))
        )
        menu.addAction(tr("Use the default"), lambda: self.use_reranker(None))
        reranker.setMenu(menu)
        return _card(
            tr("Search models"),
            tr(
                "Any BERT-family checkpoint will do. After a change of embedder, your library is "
                "indexed again in the background, and you can keep asking."
            ),
            form(
                (tr("Embedder"), row(self.encoders["embedder"], embedder, grow=0)),
                (tr("Reranker"), row(self.encoders["reranker"], reranker, grow=0)),
            ),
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
        change_models(self._desk, tr("Preparing the model"), lambda _: change(), ended)

    def _name_encoders(self) -> None:
        def show(titles: dict[str, str]) -> None:
            for role, shown in self.encoders.items():
                shown.setText(titles.get(role, tr("Not installed")))

        self._desk.reads.run(lambda: self._vade.models.encoder_titles, show)

    def _vocabularies(self) -> QFrame:
        self._imported = column(gap=2)
        self.vocabulary_news = label(look="muted")
        self.vocabulary_news.hide()
        return _card(
            tr("Vocabularies"),
            tr(
                "Vade knows common drug names and shorthand. Add your own synonyms from MeSH XML, "
                "UMLS RRF, SNOMED RF2 or a CSV file of two columns."
            ),
            self._imported,
            self.vocabulary_news,
            row(button(tr("Import a vocabulary…"), self._choose_vocabulary), None),
        )

    def _choose_vocabulary(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Import a vocabulary"))
        if name:
            self.import_vocabulary(Path(name))

    def import_vocabulary(self, path: Path) -> None:
        def done(concepts: int) -> None:
            news = trn(
                "Imported {n} concept from {file}.",
                "Imported {n} concepts from {file}.",
                concepts,
                file=path.name,
            )
            say(self.vocabulary_news, news)
            self._list_vocabularies()

        add = partial(self._vade.vocabularies.add, path)
        self._intake.interpose(tr("Importing the vocabulary"), add, done)

    def _list_vocabularies(self) -> None:
        def show(names: list[str]) -> None:
            clear(self._imported)
            for name in names:
                spoken = tr("Remove {name}").format(name=name)
                remove = button(tr("Remove"), partial(self._remove, name), "link", name=spoken)
                self._imported.addLayout(row(label(name), remove, grow=0))

        self._desk.reads.run(lambda: self._vade.vocabularies.names(), show)

    def _remove(self, name: str) -> None:
        def remove() -> None:
            self.vocabulary_news.hide()
            self._desk.writes.run(
                lambda: self._vade.vocabularies.remove(name), lambda _: self._list_vocabularies()
            )

        confirm(self, tr("Remove the vocabulary “{name}”?").format(name=name), tr("Remove"), remove)
