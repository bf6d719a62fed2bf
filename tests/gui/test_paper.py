"""Printing, saving and copying from the window, and the referral letter."""

import tempfile
from threading import Event
from types import SimpleNamespace

import docx
import pymupdf
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from gui.test_answer_view import quote, within  # noqa: F401
from vade import sample
from vade.document import Kind
from vade.engine.paper import Paper
from vade.gui.activity import ActivityBar
from vade.gui.paper import printer
from vade.gui.patients.letter import LetterDialog
from vade.gui.quotes.words import Words
from workspaces.patients.charts import PASSPHRASE, note

HEADS = "Weight", "Dose", "Days"
TABLE = [
    (Kind.PARAGRAPH, "Give 𝛼 with food."),
    (Kind.ROW, "5 kg |  | three", 0, HEADS),
    (Kind.ROW, "10 kg | =200 mg | five", 0, HEADS),
    (Kind.ROW, "20 kg | 400 mg | seven", 0, HEADS),
]


def shown(app, kind):
    return [each for each in app.window.findChildren(kind) if each.isVisible()]


def choosing(monkeypatch, file):
    offered = []
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *given: (offered.append(given[2]) or str(file), "")
    )
    return offered


def test_a_section_is_saved_under_a_safe_name(app, quote, monkeypatch, tmp_path):  # noqa: F811
    offered = choosing(monkeypatch, tmp_path / "section")
    app.show(within(quote, TABLE, 2)).sections[0].paper.save.trigger()
    app.settle()
    assert offered[0].endswith("dose.pdf") and not shown(app, QDialog)
    assert "=200 mg" in pymupdf.open(tmp_path / "section.pdf")[0].get_text()
    choosing(monkeypatch, tmp_path / "absent" / "section.pdf")
    app.page.view.sections[0].paper.save.trigger()
    app.settle()
    assert "Cannot write" in app.text()


def test_the_keys_save_a_whole_answer_or_a_drugs_page(app, monkeypatch, tmp_path):
    for asked, said in (sample.QUESTION, "Case: "), ("veltramycin", "Child dose"):
        choosing(monkeypatch, file := tmp_path / f"{len(asked)}.pdf")
        app.ask(asked)
        app.press("Ctrl+S")
        assert said in "".join(sheet.get_text() for sheet in pymupdf.open(file))


def test_saving_can_be_stopped(app, quote, monkeypatch, tmp_path):  # noqa: F811
    began, made = Event(), Paper.pdf

    def slowly(paper, printout, watch):
        began.set()
        watch.stop.wait(60)
        return made(paper, printout, watch)

    monkeypatch.setattr(Paper, "pdf", slowly)
    choosing(monkeypatch, tmp_path / "section.pdf")
    app.show(within(quote, TABLE, 2)).sections[0].paper.save.trigger()
    app.until(began.is_set)
    app.click(shown(app, ActivityBar)[0].stop)
    assert not shown(app, QDialog) and not list(tmp_path.glob("*.p*"))


def test_the_printer_gets_the_sheets_that_were_chosen(app, monkeypatch, tmp_path):
    app.ask(sample.QUESTION)
    paper = app.page.view.sections[0].paper
    monkeypatch.setattr(printer, "QPrinterInfo", SimpleNamespace(availablePrinterNames=list))
    paper.print.trigger()
    assert "No printer was found" in app.text()
    shown(app, QDialog)[0].reject()
    printer.QPrinterInfo.availablePrinterNames = lambda: ["Ward 4"]
    paper.print.trigger()
    shown(app, QPrintDialog)[0].reject()
    to_file = QPrinter(QPrinter.PrinterMode.HighResolution)
    to_file.setOutputFileName(str(tmp_path / "printed.pdf"))
    to_file.setFromTo(2, 2)
    monkeypatch.setattr(printer, "choose_printer", lambda _, __, chosen: chosen(to_file))
    paper.print.trigger()
    app.settle()
    [sheet] = pymupdf.open(tmp_path / "printed.pdf")
    assert sheet.get_images()[0][2] > 2000 and not sheet.get_pixmap().is_unicolor


def test_a_section_and_a_selection_are_copied_as_tables(app, quote):  # noqa: F811
    view, clipboard = app.show(within(quote, TABLE, 2)), QApplication.clipboard()
    view.sections[0].paper.copy.trigger()
    assert "10 kg\t'=200 mg\tfive\t← marked" in clipboard.text()
    assert "<table" in clipboard.mimeData().html()
    words = view.findChild(Words)

    def copied(first, last):
        cursor = QTextCursor(words.document())
        cursor.setPosition(words.document().find(first).selectionStart())
        cursor.setPosition(words.document().find(last).selectionEnd(), cursor.MoveMode.KeepAnchor)
        words.setTextCursor(cursor)
        QTest.keyClick(words, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
        return clipboard.text()

    assert copied("with", "food") == "with food"
    text = copied("10 kg", "400 mg")
    assert text.endswith("Weight\tDose\n10 kg\t'=200 mg\n20 kg\t400 mg") and quote.reference in text
    assert "<table" in clipboard.mimeData().html()
    assert "food.\nWeight\tDose\tDays\n5 kg\t\tthree" in copied("food", "seven")


@pytest.fixture
def letter(empty, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    (file := tmp_path / "note.txt").write_text(note("Allergic to penicillin."), "utf-8")
    empty.window.go("Patients")
    page = empty.window.patients
    for field in page.gate.passphrase, page.gate.again:
        empty.type(field, PASSPHRASE)
    empty.press("Return")
    page.show_patient(page.vault.add_patient("Zebedee Quillfeather"))
    page.add([file])
    empty.settle()
    next(one for one in page.open.menu.actions() if one.text() == "Referral letter…").trigger()
    empty.settle()
    [dialog] = shown(empty, LetterDialog)
    return dialog


def test_a_letter_is_filled_in_and_saved_and_kept_nowhere_else(empty, letter, tmp_path):
    assert "3 places to fill in" in empty.text(letter)
    QTest.keyClicks(letter.text, "Dr <b>Xanthippe")
    assert "2 places to fill in" in empty.text(letter)
    for verb, name in ("Save as Word…", "l.docx"), ("Save as PDF…", "l.pdf"):
        empty.click(verb, letter)
        [chooser] = shown(empty, QFileDialog)
        assert "Zebedee" not in chooser.selectedFiles()[0]
        empty.type(chooser.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / name))
        chooser.accept()
        empty.settle()
        assert "This file is not encrypted" in empty.text()
        empty.click("Close", shown(empty, QDialog)[-1])
    in_word = "\n".join(one.text for one in docx.Document(tmp_path / "l.docx").paragraphs)
    empty.click("Copy", letter)
    in_pdf = pymupdf.open(tmp_path / "l.pdf")[0].get_text()
    for text in in_word, in_pdf, QApplication.clipboard().text():
        assert "To: Dr <b>Xanthippe" in text and "penicillin" in text
    kept = [file for name in ("library", "temporary") for file in (tmp_path / name).rglob("*")]
    assert not any(b"Xanthippe" in file.read_bytes() for file in kept if file.is_file())
    QTest.keyClick(letter.text, Qt.Key.Key_Escape)
    assert not shown(empty, QDialog)


def test_esc_loses_no_edit_and_locking_closes_the_letter(empty, letter):
    QTest.keyClicks(letter.text, "Dr Xanthippe")
    QTest.keyClick(letter.text, Qt.Key.Key_Escape)
    QTest.keyClick(shown(empty, QMessageBox)[0], Qt.Key.Key_Escape)
    empty.settle()
    assert letter.isVisible() and "Xanthippe" in letter.letter.text
    empty.click("Save as PDF…", letter)
    empty.window.patients.lock()
    empty.settle()
    assert not shown(empty, QDialog) and not empty.window.findChildren(LetterDialog)


def test_a_letter_outlasts_a_lock_until_it_is_discarded(empty, letter, qtbot):
    page = empty.window.patients
    [patient] = page.vault.patients()
    QTest.keyClicks(letter.text, "Dr Xanthippe")
    qtbot.waitUntil(lambda: "Xanthippe" in page.vault.draft(patient.id, "letter"))
    page.lock()
    empty.settle()
    empty.type(page.gate.passphrase, PASSPHRASE)
    empty.press("Return")
    page.show_patient(patient)
    empty.settle()
    next(one for one in page.open.menu.actions() if one.text() == "Referral letter…").trigger()
    empty.settle()
    [again] = shown(empty, LetterDialog)
    assert "To: Dr Xanthippe" in again.letter.text and "unfinished" in empty.text(again)
    QTest.keyClick(again.text, Qt.Key.Key_Escape)
    empty.click("Discard", shown(empty, QMessageBox)[0])
    assert not page.vault.draft(patient.id, "letter")


def test_removing_a_file_erases_the_letter_that_may_quote_it(empty, letter):
    vault = empty.window.patients.vault
    [patient] = vault.patients()
    vault.keep_draft(patient.id, "letter", "Allergic to penicillin.")
    vault.keep_draft(patient.id, "note", "Seen today.")
    vault.remove_file(patient.id, vault.files(patient.id)[0][0])
    assert [vault.draft(patient.id, kind) for kind in ("letter", "note")] == ["", "Seen today."]
