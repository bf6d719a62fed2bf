"""What this program is, where it keeps things, and what it must not be taken for."""

from functools import partial
from importlib.metadata import metadata
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QLayout

from vade.engine import Vade
from vade.gui.layouts import column, row
from vade.gui.widgets import ElidedLabel, button, form, label
from vade.translation import tr


def _folder(path: Path, name: str) -> QLayout:
    shown = ElidedLabel("muted")
    shown.setText(str(path))
    # The models' folder is not there until one is installed.
    nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(nearest))
    return row(shown, button(tr("Show"), show, "link", name=name), grow=0)


class About(QFrame):
    def __init__(self, vade: Vade) -> None:
        super().__init__()
        package = metadata("vade")
        limits = tr(
            "Vade is a reference tool, not a medical device, and has not been clinically "
            "validated. It can miss an answer or quote the wrong passage, so read each quote in "
            "its source before you act on it. It reads English, French, Spanish and Portuguese, "
            "and only searches other languages."
        )
        terms = tr("{licence}. Free software, with no warranty.")
        licence = terms.format(licence=package["License-Expression"])
        facts = form(
            (tr("Version"), label(package["Version"], "muted", copyable=True)),
            (tr("Licence"), label(licence, "muted", copyable=True)),
            (tr("Library"), _folder(vade.library.folder, tr("Show the library’s folder"))),
            (tr("Models"), _folder(vade.models.folder, tr("Show the models’ folder"))),
        )
        self.setLayout(column(label(limits, copyable=True), facts, gap=10))
