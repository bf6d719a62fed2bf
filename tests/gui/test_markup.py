"""Whatever a document or a user wrote is shown as text, on every screen."""

from dataclasses import replace
from html import unescape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QListWidget

from gui.inspecting import describe, shown
from vade.gui.study.bookmark_button import StudyButton

MARKUP = "<i>R&D</i>"
SENTENCE = f"Give amoxicillin 500 mg for 5 days in pneumonia if {MARKUP} agrees."


def misread(window):
    """The parts in which Qt would take the markup for its own."""

    def is_misread(part):
        tips = [part.toolTip()]
        if isinstance(part, QListWidget):
            tips += [part.item(row).toolTip() for row in range(part.count())]
        if isinstance(part, QLabel) and part.textFormat() != Qt.TextFormat.PlainText:
            tips.append(part.text())
        shortcut = isinstance(part, QAbstractButton) and "R&D" in part.text()
        return shortcut or any(MARKUP in tip for tip in tips)

    return [describe(part) for part in shown(window) if is_misread(part)]


def screens(app):
    window, study = app.window, app.window.study
    app.ask(f"amoxicillin dose in pneumonia {MARKUP}")
    yield window
    keep = app.page.view.findChild(StudyButton)
    keep.mark.trigger()
    for begin in app.page.foot.why.trigger, app.page.foot.marking.trigger, keep.make.trigger:
        begin()
        app.settle()
        [dialog] = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        yield dialog
        dialog.reject()
    app.select(0)
    yield window
    window.go("Check")
    window.check.text.setPlainText(SENTENCE)
    window.check.check()
    yield window
    window.go("Study")
    study.go(study.bookmarks)
    yield window


def test_markup_in_a_title_a_quote_or_a_question_stays_text(empty, tmp_path):
    (file := tmp_path / "guide.txt").write_text(SENTENCE, "utf-8")
    empty.drop(file)
    [entry] = (library := empty.vade.library).entries()
    library.edit(entry.id, replace(entry.provenance, title=f"{MARKUP} guide"))
    for number, window in enumerate(screens(empty)):
        empty.settle()
        assert MARKUP in unescape(empty.text(window)), number
        assert misread(window) == [], number
