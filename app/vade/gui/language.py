"""Translates the window's own words. A document's or a user's text never comes through here."""

import gettext
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from vade.folders import RESOURCES

CATALOGUES = RESOURCES / "locale"


@cache
def _catalogue() -> gettext.NullTranslations:
    """Qt knows the user's languages on every system, and gettext only where LANG is set."""
    wanted = QLocale.system().uiLanguages(QLocale.TagSeparator.Underscore)
    # English needs no catalogue, and gettext stops looking at "C".
    languages = ["C" if name == "en" else name for name in wanted]
    return gettext.translation("vade", CATALOGUES, languages, fallback=True)


def tr(text: str) -> str:
    """Takes a literal, so that it can be extracted. Fill its `{names}` afterwards."""
    return _catalogue().gettext(text)


def trn(one: str, many: str, n: int, **values: object) -> str:
    """The form for `n`, with `{n}` and any other names filled in."""
    return _catalogue().ngettext(one, many, n).format(n=f"{n:,}", **values)


def translate_qt(app: QCoreApplication) -> None:
    """Qt's own menus and file choosers take the language that the window has."""
    if language := _catalogue().info().get("language"):
        own = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if own.load(f"qtbase_{language}", folder):
            app.installTranslator(own)
