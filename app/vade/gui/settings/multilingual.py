"""The further search model for French, Spanish and Portuguese: offered once, and in Settings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.file_dialogs import choose_folder
from vade.gui.layouts import column, flow, row
from vade.gui.widgets import button, label, say
from vade.progress import Watch
from vade.system.disks import sized
from vade.translation import tr

_DECLINED = "multilingual_declined"


def _change(
    desk: Desk, title: str, change: Callable[[Watch], None], ended: Callable[[str], object]
) -> None:
    from vade.gui.settings.install import change_models  # The window opens without Settings.

    change_models(desk, title, change, ended)


def _install(desk: Desk, ended: Callable[[str], object], source: Path | None = None) -> None:
    install = partial(desk.vade.models.install_multilingual, source=source)
    _change(desk, tr("Installing models"), install, ended)


def _download(desk: Desk) -> str:
    return tr("Download {size}").format(size=sized(desk.vade.models.multilingual_offer.size))


class MultilingualBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("look", "bar")
        self._desk, self._due = desk, False
        why = tr("A further model improves search in French, Spanish and Portuguese.")
        download = button(_download(desk), partial(_install, desk, self._ended), "link")
        later = button(tr("Not now"), self._decline, "quiet")
        self.setLayout(row(label(why, "muted"), download, later, gap=12, margin=(16, 3), grow=0))
        self.hide()
        desk.installs.changed.connect(self._arrange)
        desk.models_changed.connect(self.look)
        desk.library_changed.connect(self.look)

    def look(self) -> None:
        vade = self._desk.vade

        def is_due() -> bool:
            declined = vade.library.setting(_DECLINED)
            return not declined and vade.models.has_encoders and vade.lacks_multilingual

        self._desk.reads.run(is_due, self._show, latest=self)

    def _show(self, due: bool) -> None:
        self._due = due
        self._arrange()

    def _arrange(self) -> None:
        self.setVisible(self._due and not self._desk.installs.tasks)

    def _ended(self, problem: str) -> None:
        self._due = False  # Until it has looked again.
        if problem:
            self._desk.problem.emit(problem)

    def _decline(self) -> None:
        self._show(False)
        decline = partial(self._desk.vade.library.set_setting, _DECLINED, "yes")
        self._desk.writes.run(decline, lambda _: self.look())


class MultilingualPanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.state, self.problem = label(look="muted"), label(look="danger", copyable=True)
        self._ended = partial(say, self.problem)
        self.download = button(_download(desk), partial(_install, desk, self._ended))
        self.folder = button(tr("From a folder…"), self._choose_folder)
        self.remove = button(tr("Remove"), self._remove, name=tr("Remove this model"))
        actions = flow(self.download, self.folder, self.remove, None)
        self.setLayout(column(self.state, self.problem, actions, gap=10))
        self.problem.hide()
        self._show(False)
        desk.installs.changed.connect(self._enable)
        desk.follow(desk.models_changed, lambda: desk.vade.models.multilingual_name, self._show)

    def _show(self, installed: object) -> None:
        title = self._desk.vade.models.multilingual_offer.title
        self.state.setText(
            " · ".join((title, tr("installed") if installed else tr("Not installed")))
        )
        self.remove.setVisible(bool(installed))
        for way in self.download, self.folder:
            way.setVisible(not installed)
        self._enable()

    def _enable(self) -> None:
        for action in self.download, self.folder, self.remove:
            action.setEnabled(not self._desk.installs.tasks)

    def _choose_folder(self) -> None:
        if folder := choose_folder(self, tr("The folder that holds the models")):
            _install(self._desk, self._ended, folder)

    def _remove(self) -> None:
        vade = self._desk.vade

        def remove(watch: Watch) -> None:
            vade.library.set_setting(_DECLINED, "yes")  # Or it would be offered again at once.
            vade.models.remove_multilingual(watch)

        _change(self._desk, tr("Removing the model"), remove, self._ended)
