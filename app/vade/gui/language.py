"""Which language the window speaks.

It is settled before the window's modules are imported, as their constants are translated then. So
the choice is in a file of its own, which can be read while the library is shut or damaged.
"""

from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, QTranslator

from vade import translation
from vade.folders import RESOURCES, library_folder
from vade.system import disks, files

CATALOGUES = RESOURCES / "locale"
NAMES = {"en": "English", "fr": "Français", "es": "Español", "pt": "Português"}
"""Each in its own words, for someone who cannot read the window as it is."""
_QTS_OWN = {"pt": "pt_BR"}


def chosen() -> str:
    """Empty, to follow the system."""
    with suppress(OSError):
        if (code := _choice().read_text("utf-8-sig", "replace").strip()) in NAMES:
            return code
    return ""


def choose(code: str) -> None:
    with disks.explained(str(_choice())):
        _choice().parent.mkdir(0o700, parents=True, exist_ok=True)
        files.write(_choice(), code.encode())


def wanted() -> str:
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return chosen() or next((code for code in preferred if code in NAMES), "en")


def speak(code: str) -> None:
    system, locale = QLocale.system(), QLocale(code)
    QLocale.setDefault(system if system.language() == locale.language() else locale)
    words, translator = QTranslator(), None
    if words.load(str(catalogue := CATALOGUES / f"vade_{code}.qm")):
        sources = partial(_sources, catalogue.with_suffix(".ts"))
        mark = QLocale().decimalPoint()
        translator = translation.Translator(partial(words.translate, ""), sources, mark)
    translation.install(translator)


def spoken() -> str:
    return QLocale().name().partition("_")[0]


def translate_qt(app: QCoreApplication) -> None:
    """Qt's own menus and file choosers take the language that the window has."""
    own, code = QTranslator(app), spoken()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and own.load(f"qtbase_{_QTS_OWN.get(code, code)}", folder):
        app.installTranslator(own)


def dated(when: date) -> str:
    """With the month's name, since 01/02 means two different days."""
    form = "d MMM yyyy, HH:mm" if isinstance(when, datetime) else "d MMM yyyy"
    return QLocale().toString(QDateTime(*when.timetuple()[:6]), form)


def _choice() -> Path:
    return library_folder() / "language.txt"


def _sources(file: Path) -> list[str]:
    """A compiled catalogue cannot be listed."""
    from xml.etree import ElementTree

    messages = ElementTree.parse(file).iter("message")
    return [one.findtext("source", "") for one in messages if one.find("comment") is None]
