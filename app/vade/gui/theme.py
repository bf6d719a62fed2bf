"""Light and dark: the palette, the style sheet and the icons."""

import tomllib
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QStyleFactory, QWidget

from vade.folders import RESOURCES

CHOICES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}

_Role = QPalette.ColorRole
_PALETTE = {
    "ground": (_Role.Window, _Role.AlternateBase),
    "surface": (_Role.Base, _Role.Button, _Role.ToolTipBase),
    "sunken": (_Role.Dark,),
    "line": (_Role.Mid,),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Accent, _Role.Link),
    "on_accent": (_Role.HighlightedText,),
}


def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))


@cache
def schemes() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "styles" / "colours.toml").read_text("utf-8"))


class Theme(QObject):
    """Dresses a window and its dialogs, and dresses them again when the system's scheme changes."""

    changed = Signal()

    def __init__(self, window: QWidget, choice: str | None) -> None:
        super().__init__(window)
        self._window = window
        self.choice = choice if choice in CHOICES else "system"
        self.scheme = "light"
        if QApplication.style().name() != "fusion":
            QApplication.setStyle(QStyleFactory.create("Fusion"))
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._dress()

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._dress()

    def colour(self, name: str) -> QColor:
        return QColor(schemes()[self.scheme][name])

    def _dress(self) -> None:
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.scheme = self.choice if self.choice != "system" else "dark" if dark else "light"
        palette = QPalette(self.colour("surface"), self.colour("ground"))
        for name, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(role, self.colour(name))
        for role in _PALETTE["text"]:
            palette.setColor(QPalette.ColorGroup.Disabled, role, self.colour("edge"))
        QApplication.setPalette(palette)
        # Sizes follow the system's, so that someone who needs large type gets it.
        body = max(QApplication.font().pointSizeF(), 10)
        sheet = Template((RESOURCES / "styles" / "window.qss").read_text("utf-8"))
        self._window.setStyleSheet(
            sheet.substitute(
                schemes()[self.scheme],
                icons=(RESOURCES / "icons").as_posix(),
                small=body - 1,
                body=body,
                large=body + 1.5,
                title=body + 3.5,
            )
        )
        self.changed.emit()
