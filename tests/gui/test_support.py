from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from vade.answer.answer import Sentence
from vade.check.evidence import Support

SOURCE = "𝛃 <b>blockers</b>: stop if eGFR <30 or K >5.5 & review"
WRITTEN = "Stop below 30."


@pytest.fixture
def written(app):
    start = SOURCE.index("eGFR")
    support = Support(SOURCE, ((start, start + 6), (start + 5, start + 8)))
    answer = app.vade.find(app.vade.add_sample())
    yield app.show(replace(answer, sentences=(Sentence(WRITTEN, (0,), (support,)),))).written
    QToolTip.hideText()


def tip():
    """The words of the tip on screen, and those of them in bold."""
    document = QTextDocument()
    document.setHtml(QToolTip.text())
    block = document.lastBlock()
    parts = [(at.fragment().text(), at.fragment().charFormat().font()) for at in block.begin()]
    return document.toPlainText(), [text for text, font in parts if font.bold()]


def test_hovering_over_a_sentence_shows_its_source_with_the_supporting_words_bold(written):
    [words] = [part for part in written.findChildren(QLabel) if part.text() == WRITTEN]
    at = QPoint(5, 5)
    QApplication.sendEvent(words, QHelpEvent(QEvent.Type.ToolTip, at, words.mapToGlobal(at)))
    assert tip() == (f"Supported by section 1\n{SOURCE}", ["eGFR <30"])


def test_tabbing_to_a_citation_shows_the_same(app, written):
    written.citations[0].setFocus(Qt.FocusReason.TabFocusReason)
    app.until(QToolTip.isVisible)
    assert tip()[1] == ["eGFR <30"]
    assert SOURCE in written.citations[0].accessibleDescription()
