"""Prints, saves or copies a printout, off the window's thread."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QStringListModel
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from vade.answer.paper.printout import Letter, Printable
from vade.gui.activity import ActivityBar
from vade.gui.desk import Desk
from vade.gui.dialogs import Sheet, inform
from vade.gui.file_dialogs import choose_new
from vade.gui.private_chooser import Chooser
from vade.progress import Watch
from vade.translation import tr

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def plain_data(text: str) -> QMimeData:
    # Qt must make it. One that Python made crashes the exit, if the clipboard still holds it then.
    maker = QStringListModel([""])
    (data := maker.mimeData([maker.index(0)])).clear()
    data.setText(text)
    return data


def clipboard_data(desk: Desk, printable: Printable) -> QMimeData:
    html, text = desk.vade.paper.copy(printable)
    (data := plain_data(text)).setHtml(html)
    return data


def copy(desk: Desk, printable: Printable) -> None:
    """As HTML and as tab-separated text, so that a table pastes as a table."""
    QGuiApplication.clipboard().setMimeData(clipboard_data(desk, printable))


def print_out(
    desk: Desk, owner: QWidget, printable: Printable, done: Callable[[], object] = lambda: None
) -> None:
    from vade.gui.paper.printer import choose_printer, send  # The window opens without it.

    def start(printer: "QPrinter") -> None:
        def work(watch: Watch) -> None:
            send(printer, desk.vade.paper.sheets(printable, watch), watch)

        _wait(desk, owner, tr("Printing"), work, done)

    choose_printer(owner, _name(printable), start)


def save(
    desk: Desk,
    owner: QWidget,
    printable: Printable,
    done: Callable[[], object] = lambda: None,
    suffix: str = ".pdf",
) -> None:
    """`suffix` may be ".docx" for a letter."""
    kind = tr("PDF") if suffix == ".pdf" else tr("Word document")

    def write(path: Path) -> None:
        def saved() -> None:
            done()
            if printable.private:
                unsafe = tr("This file is not encrypted. Delete it when you no longer need it.")
                inform(owner, tr("Saved"), str(path), [unsafe])

        _wait(desk, owner, tr("Saving"), partial(desk.vade.paper.save, printable, path), saved)

    if printable.private:
        title = tr("Save a file that is not encrypted")
        chooser = Chooser(owner, title, f"{kind} (*{suffix})", lambda paths: write(paths[0]))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setFileMode(QFileDialog.FileMode.AnyFile)
        chooser.setDefaultSuffix(suffix[1:])
        chooser.selectFile(_name(printable) + suffix)
        chooser.open()
    elif path := choose_new(owner, tr("Save as PDF"), _name(printable), {suffix: kind}):
        write(path)


def _name(printable: Printable) -> str:
    """Lists of recent files and of print jobs must not name a patient."""
    if printable.private:
        kind = tr("Letter") if isinstance(printable, Letter) else "Vade"
        return f"{kind} {date.today()}"
    return printable.title


def _wait(
    desk: Desk,
    owner: QWidget,
    title: str,
    work: Callable[[Watch], object],
    done: Callable[[], object],
) -> None:
    """Closing the sheet stops the work, and so does whatever closes its owner: a vault's lock."""
    sheet = Sheet(owner, title)
    sheet.add(bar := ActivityBar(desk.printing, sheet.reject, ""))

    def end(then: Callable[[], object]) -> None:
        if not task.watch.stop.is_set():
            sheet.accept()
            then()

    def failed(why: str) -> None:
        end(lambda: inform(owner, tr("That did not work"), why))

    task = desk.printing.start("", work, lambda _: end(done), failed)
    sheet.rejected.connect(task.watch.stop.set)
    sheet.destroyed.connect(lambda: task.watch.stop.set())
    sheet.open()
    bar.stop.setFocus()
