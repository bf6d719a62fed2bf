"""Choosing a writer and installing models: at first start, and again in Settings."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton

from vade.engine import LargerDownload, Models, Offer, Server, runs_writer
from vade.gui.activity import Task
from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_file, choose_folder
from vade.gui.layouts import column, flow, refill
from vade.gui.settings.server import ServerForm
from vade.gui.widgets import button, caption, label, say
from vade.progress import Watch
from vade.system.disks import sized
from vade.translation import retold, tr


class Elsewhere(Enum):
    SERVER = auto()


Choice = str | Path | Elsewhere | None
"""A writer's name, a GGUF file, the user's server, or None for quotes only."""


@dataclass(frozen=True)
class _Stock:
    offers: list[Offer]
    encoder_bytes: int
    writer: Choice
    server: Server | None = None
    runs_writer: bool = True

    @staticmethod
    def of(models: Models) -> "_Stock":
        offers, server = models.offers(), models.server
        listed = models.writer_name in [offer.name for offer in offers]
        writer = (
            Elsewhere.SERVER if server else models.writer_name if listed else models.writer_file
        )
        return _Stock(offers, models.encoder_download_bytes, writer, server, runs_writer())


def change_models(
    desk: Desk, title: str, change: Callable[[Watch], None], ended: Callable[[str], object]
) -> Task:
    """`ended` gets the reason it failed, or "". Even then, a part may have been installed."""

    def end(message: str = "") -> None:
        desk.reload_models()
        ended(message)

    return desk.installs.start(title, change, lambda _: end(), end, end)


class InstallPanel(QFrame):
    installed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._stock = _Stock([], 0, None)
        self._choice: Choice = None
        self._touched = False
        self._larger = 0
        """The size of the download that is offered since the usual one could not be had."""
        self.options: dict[Choice, QRadioButton] = {}
        self._group = QButtonGroup(self)
        self._list = column(gap=4)
        self.form = ServerForm()
        self.form.edited.connect(lambda: self._choose(Elsewhere.SERVER))
        self.finding = label(look="muted")
        self.problem = label(look="danger", copyable=True)
        self.go = button("", self.install, "primary")
        self.form.entered.connect(self.go.click)
        self._test = button(tr("Test"), self._try_writer, name=tr("Test the writer in use"))
        self._folder = button(tr("Install from a folder…"), self._choose_folder)
        self._file = button(tr("Use a GGUF file…"), self._choose_file)
        actions = flow(self.go, self._test, self._folder, self._file, None)
        self.setLayout(column(self._list, self.form, self.finding, self.problem, actions, gap=12))
        self.form.hide()
        self._report()
        desk.installs.changed.connect(self._enable)
        desk.follow(desk.models_changed, partial(_Stock.of, desk.vade.models), self._show)

    def _show(self, stock: _Stock) -> None:
        self._stock = stock
        if not self._touched:
            advised = [offer.name for offer in stock.offers if offer.recommended]
            first_start = stock.encoder_bytes and not stock.writer
            self._choice = advised[0] if first_start and advised else stock.writer
            if stock.server:
                self.form.fill(stock.server)
        refill(self._list)
        self.options = {}
        for offer in sorted(stock.offers, key=lambda o: (not o.recommended, -o.download_bytes)):
            facts = [
                f"{offer.name.capitalize()}: {offer.title}",
                tr("installed") if offer.installed else sized(offer.download_bytes),
                tr("recommended") if offer.recommended else "",
            ]
            remark = retold(offer.remark)
            if stock.runs_writer and not offer.suits_machine:
                remark = tr("{remark} It would be slow on this computer.").format(remark=remark)
            self._add(offer.name, " · ".join(filter(None, facts)), remark)
        if isinstance(stock.writer, Path):
            self._add(stock.writer, tr("Your own GGUF file"), str(stock.writer))
        self._add(
            None, tr("Quotes only"), tr("The exact words and their page, with no written answer.")
        )
        self._add(
            Elsewhere.SERVER,
            tr("Your own server"),
            tr("llama-server, Ollama or another OpenAI-compatible server that you run."),
        )
        self._enable()

    def _add(self, choice: Choice, title: str, remark: str) -> None:
        option = self.options[choice] = QRadioButton(caption(title))
        option.setAccessibleDescription(remark)
        option.setChecked(choice == self._choice)
        option.toggled.connect(lambda ticked: self._choose(choice) if ticked else None)
        self._group.addButton(option)
        note = label(remark, "small")
        note.setIndent(28)
        self._list.addLayout(column(option, note, gap=0))

    def _choose(self, choice: Choice) -> None:
        self._choice, self._touched, self._larger = choice, True, 0
        self._report()
        self._enable()

    def _enable(self) -> None:
        stock, free = self._stock, not self._desk.installs.tasks
        wanted = [o for o in stock.offers if o.name == self._choice and not o.installed]
        size = stock.encoder_bytes + sum(self._larger or offer.download_bytes for offer in wanted)
        serves = self._choice is Elsewhere.SERVER
        same_server = not serves or self.form.server == stock.server
        in_use = not size and self._choice == stock.writer and same_server
        use = tr("Test and use") if serves else tr("Use this")
        download = tr("Download {size}").format(size=sized(size))
        self.go.setText(download if size else tr("In use") if in_use else use)
        self.go.setEnabled(free and not in_use)
        self.form.setVisible(serves)
        self._test.setVisible(in_use and self._choice is not None)
        self._test.setEnabled(free)
        self._folder.setEnabled(free and bool(size))
        self._file.setEnabled(free)

    def _report(self, finding: str = "", problem: str = "") -> None:
        say(self.finding, finding)
        say(self.problem, problem)

    def install(self, source: Path | None = None) -> None:
        models, choice, server = self._desk.vade.models, self._choice, self.form.server
        finding, larger = "", self._larger

        def change(watch: Watch) -> None:
            nonlocal finding, larger
            if isinstance(choice, Elsewhere):
                # First, so that a mistyped address shows before the download and not after it.
                finding = models.use_server(server, watch)
                models.install(None, watch, source)
            else:
                writer = choice if isinstance(choice, str) else None
                try:
                    models.install(writer, watch, source, allow_larger=bool(larger))
                except LargerDownload as offer:
                    larger = offer.size
                    raise
                models.use_writer(choice)

        def ended(problem: str) -> None:
            self._larger = larger if choice == self._choice else 0
            self._enable()
            self._report(finding, problem)
            self._touched = bool(problem) or task.watch.stop.is_set()
            if not self._touched:
                self.installed.emit()

        self._report()
        task = change_models(self._desk, tr("Installing models"), change, ended)

    def _try_writer(self) -> None:
        desk, finding = self._desk, ""

        def trial(watch: Watch) -> None:
            nonlocal finding
            finding = desk.vade.try_writer(watch)

        def begin(_: None) -> None:
            change_models(
                desk, tr("Testing the writer"), trial, lambda why: self._report(finding, why)
            )

        self._report()
        # The writer that answers is freed first: two at once may not fit in memory.
        desk.questions.run(desk.vade.reload_models, begin)

    def use_file(self, file: Path) -> None:
        """It downloads nothing: missing search models still wait for the user's word."""
        self._touched = False
        change_models(
            self._desk,
            tr("Checking the writer"),
            lambda _: self._desk.vade.models.use_writer(file),
            lambda problem: self._report(problem=problem),
        )

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("The folder that holds the models")):
            self.install(folder)

    def _choose_file(self) -> None:
        if file := choose_file(self, tr("Choose a writer"), "GGUF (*.gguf)"):
            self.use_file(file)
