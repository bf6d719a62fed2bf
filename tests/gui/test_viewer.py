"""Real pages, and the reading view."""

import os

import pymupdf
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.driving import colours, write_note
from vade.document import Block, Kind, Location
from vade.errors import VadeError
from vade.gui.viewer.held import Held
from vade.gui.viewer.pages import ink
from vade.gui.viewer.reading_view import WINDOW
from vade.search.quote import Highlight, Quote


def open_file(app, path, *, locations=(), highlights=()):
    if not app.vade.library.count():
        assert not app.vade.add([path], quick=True).failed
    [entry] = app.vade.library.entries()
    source = entry.file, entry.sha256, entry.record, entry.provenance
    quote = Quote("", "", *source, Kind.PARAGRAPH, locations, highlights=highlights)
    app.source.show()
    app.source.open_source(quote)
    app.settle()


def marked(app):
    faint, marks = app.window.desk.theme.colour("extent"), app.source.reading.extraSelections()
    return [one.cursor.selectedText() for one in marks if one.format.background().color() != faint]


def find(app, words):
    app.press("Ctrl+F")
    app.type(app.source.find_field, words)
    app.press("Return")


def test_the_highlight_covers_the_ink_on_rotated_and_cropped_pages(empty, tmp_path):
    marks = []
    with pymupdf.open() as pdf:
        for number, rotation in enumerate((0, 90, 180, 270), 1):
            page = pdf.new_page()
            page.insert_text((150, 250), "Veltramycin", fontsize=20)
            page.set_cropbox(pymupdf.Rect(60, 110, 500, 700))
            page.set_rotation(rotation)
            marks.append(Highlight(number, page.get_text("words")[0][:4]))
        pdf.save(tmp_path / "turned.pdf")
    pages = empty.source.pages
    for mark in marks:
        open_file(empty, tmp_path / "turned.pdf", highlights=(mark,))
        empty.until(lambda: pages.drawn)
        image, area = pages.viewport().grab().toImage(), pages.place(mark)
        assert "#000000" in colours(image, area)
        left, top = area.left(), area.top()
        for beside in (
            QRectF(left - 20, top, 16, area.height()),
            QRectF(left, top - 20, area.width(), 16),
        ):
            assert colours(image, beside) == {"#ffffff"}


@pytest.fixture
def leaflet(tmp_path):
    with pymupdf.open() as pdf:
        for number in range(1, 13):
            pdf.new_page().insert_text((72, 100), "Dorquazine" if number in (3, 9) else "Nothing")
        pdf.set_page_labels([{"startpage": 0, "style": "r"}])
        pdf.save(tmp_path / "leaflet.pdf")
    return tmp_path / "leaflet.pdf"


def test_a_quote_across_a_page_break_is_in_sight_on_both_pages_at_any_zoom(empty, leaflet):
    marks = Highlight(5, (72, 760, 200, 775)), Highlight(6, (72, 60, 200, 75))
    open_file(empty, leaflet, highlights=marks)
    pages = empty.source.pages
    fitted = pages.place(marks[0]).width()
    for _ in range(3):
        assert all(pages.viewport().rect().contains(pages.place(m).toRect()) for m in marks)
        empty.press("Ctrl+=")
    assert pages.place(marks[0]).width() == pytest.approx(2 * fitted, rel=0.01)


def test_paging_shows_the_printed_number_and_the_highlight_is_one_key_away(empty, leaflet):
    empty.vade.add([leaflet])
    open_file(empty, leaflet, highlights=(Highlight(3, (72, 90, 200, 105)),))
    empty.press("Ctrl+PgDown")
    assert (empty.source.tools.page_number.value(), empty.source.tools.page_count.text()) == (
        4,
        "of 12 · printed iv",
    )
    empty.source.tools.page_number.setValue(12)
    assert empty.source.pages.page == 12
    empty.press("Ctrl+J")
    assert empty.source.tools.page_number.value() == 3


def test_find_starts_from_the_open_page_and_wraps_round(empty, leaflet):
    open_file(empty, leaflet, highlights=(Highlight(5, (72, 90, 200, 105)),))
    find(empty, "dorquazine")
    assert (empty.source.find_bar.found.text(), empty.source.pages.page) == ("2 of 2", 9)
    empty.press("F3")
    assert (empty.source.find_bar.found.text(), empty.source.pages.page) == ("1 of 2", 3)
    find(empty, "(absent")
    assert empty.source.find_bar.found.text() == "No matches"


def test_find_sees_through_ligatures(app):
    open_file(app, None)
    find(app, "first-line")
    assert app.source.find_bar.found.text() == "1 of 1"


def test_a_lost_original_is_explained_in_the_pane(empty, leaflet):
    empty.vade.add([leaflet], quick=True)
    empty.vade.library.original(empty.vade.library.entries()[0]).unlink()
    open_file(empty, leaflet)
    assert "cannot be drawn" in empty.text(empty.source)


def test_a_crash_while_drawing_costs_only_that_page(empty, leaflet):
    with pytest.raises(VadeError, match="too damaged"):
        empty.window.desk.drawing.call(os._exit, 1)
    open_file(empty, leaflet)
    assert len(empty.source.pages.sheets) == 12


def test_the_reading_view_highlights_the_right_letters_after_an_emoji(empty, tmp_path):
    text = "💊𝛂 eGFR <30 or K >5.5: stop dorquazine now."
    (tmp_path / "note.txt").write_text(f"😀 First.\n\n{text}\n", "utf-8")
    start = text.index("stop")
    open_file(empty, tmp_path / "note.txt", locations=(Location(1, start, start + 15),))
    assert marked(empty) == ["stop dorquazine"]
    assert text in empty.source.reading.toPlainText()


def test_an_answer_from_a_markdown_table_opens_as_a_table_with_its_row_marked(empty, tmp_path):
    table = "| Drug | Maximum dose |\n|---|---|\n| Dorquazine | 30 mg |\n| Pelmorafen | 400 mg |"
    empty.drop(write_note(tmp_path, "doses.md", "Maximum doses", table))
    empty.ask("maximum dose of pelmorafen")
    empty.press("Alt+1")
    assert marked(empty) == ["Pelmorafen", "400 mg"]
    marks = empty.source.reading.extraSelections()
    shown = marks[-1].cursor.currentTable()
    assert (shown.rows(), shown.columns()) == (3, 2)


def test_a_long_document_is_laid_out_a_window_at_a_time(empty, tmp_path):
    lines = [f"Paragraph number {number} of many." for number in range(2000)]
    (tmp_path / "long.txt").write_text("\n\n".join(lines), "utf-8")
    open_file(empty, tmp_path / "long.txt", locations=(Location(1500, 0, 21),))
    reading = empty.source.reading
    assert marked(empty) == ["Paragraph number 1500"]
    assert reading.document().blockCount() <= WINDOW
    assert (
        reading.viewport().rect().contains(reading.cursorRect(reading.extraSelections()[0].cursor))
    )

    for _ in range(8):
        empty.press("Ctrl+PgDown")
    assert f"number {1500 + WINDOW} " in reading.toPlainText()
    find(empty, "NUMBER 7 of")
    assert marked(empty) == ["number 7 of"]


def test_a_held_pdf_is_drawn_from_memory_and_forgotten_by_the_drawing_process(empty, leaflet):
    source, process = empty.source, empty.window.desk.drawing
    held = Held("Discharge letter", (), leaflet.read_bytes())
    leaflet.unlink()
    source.show()
    source.open_held(held, highlights=(Highlight(9, (72, 90, 200, 105)),))
    empty.until(lambda: source.pages.sheets and source.pages.drawn)
    assert (source.head.title.text(), source.pages.page) == ("Discharge letter", 9)
    find(empty, "dorquazine")
    assert source.find_bar.found.text() == "2 of 2"

    drew = process.call(os.getpid)
    source.blank()
    empty.settle()
    assert (source.head.title.text(), source.find_field.text(), source.pages.sheets) == ("", "", ())
    assert not source.find_field.isUndoAvailable()
    assert process.call(os.getpid) != drew


def test_a_held_note_is_highlighted_searched_and_forgotten(empty):
    blocks = tuple(Block(Kind.PARAGRAPH, text) for text in ("Seen today.", "Takes dorquazine."))
    empty.source.show()
    empty.source.open_held(Held("Note", blocks), (Location(1, 6, 16),))
    empty.settle()
    assert marked(empty) == ["dorquazine"]
    find(empty, "today")
    assert marked(empty) == ["dorquazine", "today"]
    empty.source.open_held(Held("Note", blocks), (Location(0, 0, 4),))
    empty.source.blank()
    empty.settle()
    assert empty.source.reading.toPlainText() == ""


def test_a_highlight_shows_on_coloured_cells_and_hides_no_print(qapp):
    def inked(ground):
        (image := QImage(40, 30, QImage.Format.Format_RGB32)).fill(QColor(ground))
        with QPainter(image) as painter:
            ink(painter, [QRectF(10, 10, 20, 10)], QColor("#ffe27a"))
        return [image.pixelColor(20, y) for y in range(30)]

    for ground in map(QColor, ("#ff0000", "#ffff00", "#00cc00")):
        apart = (zip(one.getRgb(), ground.getRgb(), strict=True) for one in inked(ground))
        assert max(abs(a - b) for pairs in apart for a, b in pairs) > 100
    for letter, paper in zip(inked("black"), inked("white"), strict=True):
        assert paper.lightness() - letter.lightness() > 50
