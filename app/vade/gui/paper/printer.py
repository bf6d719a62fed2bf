"""The system's print dialog, and the sending of a PDF's sheets to the printer that it chose."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from vade.errors import VadeError
from vade.gui.dialogs import inform
from vade.progress import Watch
from vade.translation import tr

_Option = QPrintDialog.PrintDialogOption


def choose_printer(owner: QWidget, name: str, chosen: Callable[[QPrinter], object]) -> None:
    if not QPrinterInfo.availablePrinterNames():  # Qt's dialog would offer a printer with no name.
        advice = tr("Add one in your computer’s settings, or save a PDF and print that elsewhere.")
        inform(owner, tr("No printer was found"), advice)
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    dialog = QPrintDialog(printer, owner)
    # "Save as PDF" makes a better file, whole or not at all, and says if it is about a patient.
    dialog.setOptions(_Option.PrintPageRange | _Option.PrintShowPageSize)
    dialog.finished.connect(dialog.deleteLater)
    dialog.accepted.connect(lambda: chosen(printer))
    QDialog.open(dialog)  # PySide hides this behind the form that takes a slot.


def send(printer: QPrinter, sheets: Iterable[tuple[int, int, bytes]], watch: Watch) -> None:
    """On any thread. A stopped job is withdrawn, except by CUPS, which prints what it has."""
    wanted, painter = printer.pageRanges(), QPainter()
    try:
        for number, count, picture in sheets:
            watch.report(tr("Sending the pages"), number - 1, count)
            if not (wanted.isEmpty() or wanted.contains(number)):
                continue
            if not (printer.newPage() if painter.isActive() else painter.begin(printer)):
                raise VadeError(tr("The printer did not take the job. Check it, or save a PDF."))
            image = QImage.fromData(picture)
            size = image.size().scaled(
                painter.viewport().size(), Qt.AspectRatioMode.KeepAspectRatio
            )
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            painter.drawImage(QRect(QPoint(), size), image)
        if not painter.isActive():
            raise VadeError(tr("Nothing was printed, as there are no such pages."))
    except BaseException:
        printer.abort()
        raise
    finally:
        if painter.isActive():
            painter.end()
