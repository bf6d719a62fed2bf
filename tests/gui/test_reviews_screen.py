import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from vade.gui.reviews.view import LEFT_OUT, TABLE
from vade.readers.printing import Flow, pdf_of
from workspaces.reviews.exports import FIRST, LATER, TOPIC, TRIAL

STUDY, DESIGN, POPULATION, SIZE = range(4)


@pytest.fixture
def clinic(start, tmp_path):
    """A window with no models."""
    return start(models=tmp_path / "no models")


def bring(app, path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    app.drop(path)
    app.window.go("Reviews")
    app.settle()


def begin(app, topic=TOPIC):
    app.window.go("Reviews")
    app.settle()
    page = app.window.reviews
    app.type(page.form.topic, topic)
    app.press("Return")
    return page


def click(app, table, row, column):
    app.until(lambda: not table.fitting.isActive())
    table.scrollToItem(item := table.item(row, column))
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualItemRect(item).center()
    )
    app.settle()


def studies(app, table):
    """The first row of each."""
    return [row for row in app.rows(table.model()) if row[DESIGN]]


def highlighted(page):
    return [mark.cursor.selectedText() for mark in page.source.reading.extraSelections()]


def test_an_export_becomes_a_review_whose_sentences_and_cells_open_highlighted(clinic, tmp_path):
    bring(clinic, tmp_path / "first.nbib", FIRST)
    page = begin(clinic)
    assert "3 studies are on the topic. Looked at 5 of 5 records." in clinic.text(page)
    table = page.view.table
    click(clinic, table, 1, STUDY)
    assert highlighted(page) == ["Veltramycin reduces mortality in marsh fever."]
    clinic.press("Down")
    clinic.press("Return")
    assert highlighted(page) == [
        "Deaths were fewer than with placebo (RR 0.71, 95% CI 0.58 to 0.87)."
    ]
    page.view.only.setCurrentIndex(1)
    assert len(studies(clinic, table)) == 1
    page.view.only.setCurrentIndex(0)

    rows = studies(clinic, table)
    assert rows[2][DESIGN] == "Observational Study\nThe record’s publication type\nLevel 3"
    assert rows[1][SIZE] == "240 children"
    click(clinic, table, 3, SIZE)
    assert "240 children with marsh fever" in highlighted(page)[0]

    clinic.press("Del")
    assert len(studies(clinic, table)) == 2
    assert "You excluded 1 study." in clinic.text(page)
    page.view.tabs.setCurrentIndex(LEFT_OUT)
    click(clinic, page.view.left_out, 0, STUDY)
    clinic.click("Include this study")
    assert len(studies(clinic, table)) == 3
    page.export(tmp_path / "review.csv")
    clinic.settle()
    assert "240 children" in (tmp_path / "review.csv").read_text("utf-8")


def test_a_pdfs_cell_opens_on_its_page(clinic, tmp_path):
    paper = f"<h1>Veltramycin in marsh fever: a randomised trial</h1><p>{TRIAL}</p>"
    bring(clinic, tmp_path / "paper.pdf", pdf_of(Flow(paper)))
    page = begin(clinic)
    page.view.tabs.setCurrentIndex(TABLE)
    click(clinic, page.view.table, 0, SIZE)
    quote = page.view.table.study.size.quote
    assert page.source.pages.isVisible()
    assert quote.highlights
    assert tuple(page.source.pages.highlights) == quote.highlights


def test_a_later_export_is_counted_shown_and_marked_as_read(clinic, tmp_path):
    bring(clinic, tmp_path / "first.nbib", FIRST)
    page = begin(clinic)
    bring(clinic, tmp_path / "later.nbib", LATER)
    assert "(2)" in clinic.window.tabs["Reviews"].text()
    assert "1 study that you read has since been retracted." in clinic.text(page)
    clinic.click("Show them")
    flags = [row[STUDY].split("\n")[0] for row in studies(clinic, page.view.table)]
    assert flags == ["NEW", "NEWLY RETRACTED"]
    clinic.click("Mark as read")
    assert "(" not in clinic.window.tabs["Reviews"].text()
    assert studies(clinic, page.view.table)[-1][STUDY].startswith("RETRACTED")


def test_an_empty_library_and_a_bad_topic_say_what_to_do(clinic):
    page = begin(clinic, "the")
    assert "A topic needs a subject" in clinic.text(page)
    begin(clinic, "<b>zinc</b> & iron")
    assert "There are no papers to review" in clinic.text(page)
    assert page.picker.currentText() == "<b>zinc</b> & iron"
    clinic.click(page.delete)
    clinic.confirm("Delete")
    assert page.form.isVisible()


def test_an_erased_paper_leaves_the_screen(clinic, tmp_path):
    bring(clinic, tmp_path / "first.nbib", FIRST)
    page = begin(clinic)
    click(clinic, page.view.table, 1, STUDY)
    clinic.vade.library.remove(page.view.review.studies[0].paper.id)
    clinic.vade.library.bin.empty()
    clinic.window.desk.bin_emptied.emit()
    assert "reduces mortality" not in clinic.text(page)
    assert not page.source.isVisible()
    clinic.settle()
    assert len(studies(clinic, page.view.table)) == 2
