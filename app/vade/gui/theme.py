"""Light and dark, and the size of text: the palette, the style sheet and the icons."""

import tomllib
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFontInfo, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from vade.folders import RESOURCES
from vade.translation import tr

CHOICES = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
TEXT_SIZES = 100, 115, 130, 150, 175, 200
"""Per cent."""
_USUAL = 13
"""Pixels in the type that the screens were laid out for."""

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


def scaled(pixels: int) -> int:
    """A length that holds text, at the present text size."""
    return round(pixels * max(QFontInfo(QApplication.font()).pixelSize() / _USUAL, 1))


@cache
def _system_points() -> float:
    """Sizes start from the system's, so that someone who needs large type gets it."""
    return max(QApplication.font().pointSizeF(), 10)


@cache
def schemes() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "styles" / "colours.toml").read_text("utf-8"))


def highlighter() -> tuple[str, str]:
    """Its ink and its ground, which are the same in both schemes."""
    return schemes()["light"]["on_mark"], schemes()["light"]["mark"]


class Theme(QObject):
    """Dresses a window and its dialogs, and dresses them again when the system's scheme changes."""

    changed = Signal()

    def __init__(self, window: QWidget, choice: str | None, text_size: str | None = None) -> None:
        super().__init__(window)
        self._window = window
        self.choice = choice if choice in CHOICES else "system"
        self.text_size = next((size for size in TEXT_SIZES if str(size) == text_size), 100)
        self.scheme = "light"
        QApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._dress()

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._dress()

    def resize_text(self, size: int) -> None:
        self.text_size = size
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
        body, scale, font = _system_points(), self.text_size / 100, QApplication.font()
        font.setPointSizeF(body * scale)
        QApplication.setFont(font)
        glyph = round(9 + 9 * scale)
        sheet = Template((RESOURCES / "styles" / "window.qss").read_text("utf-8"))
        self._window.setStyleSheet(
            sheet.substitute(
                schemes()[self.scheme],
                icons=(RESOURCES / "icons").as_posix(),
                small=round((body - 1) * scale, 1),
                body=round(body * scale, 1),
                large=round(body * scale + 1.5, 1),
                title=round(body * scale + 3.5, 1),
                glyph=glyph,
                tick=glyph - 4,
                round=glyph // 2 - 1,
            )
        )
        self.changed.emit()
