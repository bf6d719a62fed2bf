"""A document at full width: its contents, its places, and selecting and keeping its words."""

import pymupdf
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.driving import colours, write_note
from gui.inspecting import clipped, nameless
from vade import sample
from vade.engine import Vade
from vade.gui.dialogs import NoteDialog
from vade.gui.paper import actions
from vade.gui.study.card_maker import CardMaker
from vade.gui.viewer.held import Held
from vade.search.quote import Highlight

LEFT = Qt.MouseButton.LeftButton
FILLER = (
    "Look at the child again each morning, and write down what has changed since the day before."
)
DOSE = "We recommend amoxicillin 2.5 mg/kg every 8 hours for marsh fever."


def write_book(path):
    with pymupdf.open() as pdf:
        for number, name in enumerate(("Marsh fever", "Reed cough", "Bog rash", "Fen ague"), 1):
            page = pdf.new_page()
            page.insert_text((60, 90), f"{number} {name}", fontsize=20, fontname="hebo")
            if number == 1:
                page.insert_text((60, 130), DOSE)
            for left, first, last in (60, "Alpha", "beta"), (320, "Gamma", "delta"):
                words = f"{first}{number} {FILLER * 9} {last}{number}.".replace(".L", ". L")
                page.insert_textbox((left, 160, left + 220, 700), words)
        pdf[0].insert_link(
            {"kind": pymupdf.LINK_GOTO, "from": pymupdf.Rect(400, 60, 500, 90), "page": 2}
        )
        pdf.save(path)
    return path


@pytest.fixture(scope="module")
def shelf(tmp_path_factory, encoders_only):
    folder = tmp_path_factory.mktemp("book")
    with Vade(folder / "library", encoders_only) as vade:
        assert not vade.add([write_book(folder / "book.pdf")]).failed
    return folder / "library"


def read(app):
    app.select(0)
    app.window.library.list.setFocus()
    app.press("Return")
    app.reader, app.source = app.window.reader, app.window.reader.source
    return app


@pytest.fixture
def book(start, shelf):
    return read(start(library=shelf))


def mark_of(app, text):
    [entry] = app.vade.library.entries()
    words = (
        (b.text[w.start : w.end], w) for b in app.vade.library.blocks(entry.id) for w in b.words
    )
    return next(Highlight(word.page, word[3:]) for said, word in words if said == text)


def point(app, text):
    """Scrolls to a word, as the wheel would during a drag."""
    pages, mark = app.source.pages, mark_of(app, text)
    bar = pages.verticalScrollBar()
    bar.setValue(bar.value() + round(pages.place(mark).top()) - 200)
    app.settle()
    return pages.place(mark).center().toPoint()


def drag(app, first, last):
    port = app.source.pages.viewport()
    QTest.mousePress(port, LEFT, pos=point(app, first))
    QTest.mouseMove(port, QPoint(5, 5))
    QTest.mouseMove(port, end := point(app, last))
    QTest.mouseRelease(port, LEFT, pos=end)
    app.settle()


def copied(app):
    app.press("Ctrl+C")
    return QApplication.clipboard().text()


def open_heading(app, row):
    tree = app.reader.contents.tree
    QTest.mouseClick(
        tree.viewport(), LEFT, pos=tree.visualItemRect(tree.topLevelItem(row)).center()
    )
    app.settle()


def write(app, note):
    [dialog] = [one for one in app.window.findChildren(NoteDialog) if one.isVisible()]
    dialog.text.setPlainText(note)
    app.click("Save", dialog)


def test_the_contents_lead_to_a_chapter_follow_the_page_and_back_undoes_each_jump(book):
    tree, pages = book.reader.contents.tree, book.source.pages
    assert book.source.width() > 900
    open_heading(book, 1)
    assert (pages.page, tree.currentItem().text(0)) == (2, "2 Reed cough")
    book.source.tools.page_number.setValue(4)
    assert tree.currentItem().text(0) == "4 Fen ague"
    for keys, page in ("Alt+Left", 2), ("Alt+Left", 1), ("Alt+Left", 1), ("Alt+Right", 2):
        book.press(keys)
        assert pages.page == page
    book.type(book.reader.contents.search, "RASH")
    book.press("Return")
    assert pages.page == 3 and not book.source.jumps.leads(1)


def test_a_link_within_the_document_is_followed_and_back_returns(book):
    pages = book.source.pages
    link = pages.place(Highlight(1, (400, 60, 500, 90))).center().toPoint()
    QTest.mouseClick(pages.viewport(), LEFT, pos=link)
    assert pages.page == 3
    book.press("Alt+Left")
    assert pages.page == 1


def test_the_place_and_the_zoom_outlast_a_restart(book, start):
    book.press("Ctrl+=")
    point(book, "beta3.")
    left = book.source.spot
    book.window.close()
    again = read(start()).source.spot
    assert (again.at, again.zoom) == (pytest.approx(left.at, abs=0.005), 1.25) and left.at > 2


def test_a_drag_takes_columns_and_pages_in_reading_order_and_is_copied_with_its_citation(book):
    drag(book, "beta1.", "Alpha2")
    text = copied(book)
    places = [text.index(word) for word in ("beta1.", "Gamma1", "delta1.", "Reed cough", "Alpha2")]
    assert places == sorted(places) and "Alpha1" not in text and "beta2" not in text
    assert f"{book.source.head.title.text()}, p. 1" in text


def test_a_double_click_takes_a_word_and_the_keyboard_goes_on_from_it(book):
    QTest.mouseDClick(book.source.pages.viewport(), LEFT, pos=point(book, "amoxicillin"))
    for keys in "Ctrl+Right", "Shift+Right":
        book.press(keys)
    assert "2.5 mg/kg" in copied(book) and "amoxicillin" not in copied(book)
    book.press("Shift+Down")
    assert "for marsh fever." in copied(book)
    book.press("Esc")
    assert book.reader.isVisible() and not book.source.marking.isVisible()
    book.press("Esc")
    assert book.window.library.list.hasFocus()


def test_the_keyboard_alone_selects_and_highlights(book):
    for keys in "Ctrl+Right", "Ctrl+Right", "Shift+Right", "H":
        book.press(keys)
    assert [one.quote.text for one in book.vade.annotations.find("")] == ["Marsh fever"]


def test_a_scan_is_selected_by_what_was_read_from_it(empty, tmp_path):
    with pymupdf.open() as printed, pymupdf.open() as scan:
        page = printed.new_page(width=420, height=300)
        page.insert_text((40, 80), ["Give oral fluids to every child.", FILLER[:50]], fontsize=13)
        scan.new_page(width=420, height=300).insert_image(
            page.rect, pixmap=page.get_pixmap(dpi=200)
        )
        scan.save(tmp_path / "scan.pdf")
    empty.drop(tmp_path / "scan.pdf")
    drag(read(empty), "oral", "every")
    assert "oral fluids to every" in copied(empty) and "OCR" in copied(empty)


def test_a_highlight_is_drawn_listed_annotated_found_and_removed(book):
    notes, pages = book.reader.notes, book.source.pages
    drag(book, "amoxicillin", "hours")
    book.click("Highlight")
    area = pages.place(mark_of(book, "every"))
    assert book.window.desk.theme.colour("own").name() in colours(
        pages.viewport().grab().toImage(), area
    )
    QTest.mouseClick(pages.viewport(), LEFT, pos=area.center().toPoint())
    book.press("N")
    write(book, "Ask <b>pharmacy</b>")
    book.source.tools.page_number.setValue(4)
    book.reader.tabs.setCurrentIndex(2)
    assert notes.list.item(0).text().endswith("2.5 mg/kg every 8 hours\nAsk <b>pharmacy</b>")
    book.type(notes.search, "ward")
    assert not notes.list.count()
    book.type(notes.search, "pharmacy")
    notes.list.setFocus()
    notes.list.setCurrentRow(0)
    book.press("Return")
    assert pages.page == 1
    book.press("N")
    write(book, "Pharmacy agrees")
    assert [one.note for one in book.vade.annotations.find("agrees")] == ["Pharmacy agrees"]
    book.press("Del")
    book.confirm("Remove")
    assert not book.vade.annotations.find("") and not notes.list.count()


def test_a_card_is_made_of_the_whole_sentence_that_was_touched(book):
    drag(book, "2.5", "mg/kg")
    book.press("C")
    maker = book.window.findChild(CardMaker)
    book.click(maker.add)
    assert {card.cloze.quote.text for card in book.window.desk.study.deck.cards()} == {DOSE}


def test_the_section_or_the_selection_is_printed(book, monkeypatch):
    printed = []
    monkeypatch.setattr(actions, "print_out", lambda _, __, one: printed.extend(one.extracts))
    open_heading(book, 1)
    book.press("Ctrl+P")
    drag(book, "amoxicillin", "hours")
    book.press("Ctrl+P")
    section, selection = (one.source.text for one in printed)
    assert section.startswith("2 Reed cough") and section.endswith("delta2.")
    assert selection == "amoxicillin 2.5 mg/kg every 8 hours"


def test_the_overview_gives_chapters_and_recommendations_and_opens_each(book):
    overview = book.reader.overview.list
    book.reader.tabs.setCurrentIndex(1)
    rows = [overview.item(row).text() for row in range(overview.count())]
    assert rows[:3] == ["1 Marsh fever", f"p. 1 · 1 Marsh fever\n{DOSE}", "2 Reed cough"]
    overview.setFocus()
    for row, page in (4, 4), (1, 1):
        overview.setCurrentRow(row)
        book.press("Return")
        assert book.source.pages.page == page


def test_ask_this_document_names_it(book, qtbot):
    with qtbot.waitSignal(book.window.desk.document_asked) as asked:
        book.click("Ask this document")
    assert asked.args[0].file == "book.pdf"


def test_a_source_opens_at_full_width_at_its_line_and_closing_returns_to_the_answer(app):
    app.ask(sample.QUESTION)
    marks = app.source.pages.highlights
    app.press("F11")
    pages = app.window.reader.source.pages
    assert pages.highlights == marks and app.window.sidebar.folded
    assert pages.viewport().rect().contains(pages.place(marks[0]).toRect())
    assert app.window.reader.contents.current.title in app.answer.quotes[0].path
    app.press("Ctrl+W")
    assert app.page.view.isVisible() and not app.window.sidebar.folded


def test_a_format_without_pages_has_contents_highlights_and_a_place_too(start, tmp_path):
    app = start()
    topics = "\n\n".join(f"## Topic {n}\n\n💊 Give {n}.5 mg daily." for n in range(300))
    app.vade.add([write_note(tmp_path / "notes", "long.md", "Topics", topics)], quick=True)
    app.window.desk.library_changed.emit()
    read(app).type(app.reader.contents.search, "topic 250")
    app.press("Return")
    reading = app.source.reading
    reading.setFocus()
    cursor = reading.document().find("5 mg", reading.document().find("Topic 250"))
    assert reading.viewport().rect().contains(reading.cursorRect(cursor))
    reading.setTextCursor(cursor)
    app.press("Shift+Right")
    assert "250.5 mg" in copied(app)
    app.press("H")
    assert [one.cursor.selectedText() for one in reading.extraSelections()] == ["250.5 mg"]
    app.window.close()
    again = read(start())
    assert again.reader.contents.current.title == "Topic 250"
    assert len(again.source.reading.extraSelections()) == 1


def test_a_patients_document_can_be_copied_but_nothing_of_it_is_kept(book):
    [entry], source = book.vade.library.entries(), book.page.source
    pdf = book.vade.library.original(entry).read_bytes()
    book.window.go("Ask")
    book.settle()
    before = book.vade.library.database.rows("SELECT * FROM spots")
    source.show()
    source.open_held(Held("Letter", tuple(book.vade.library.blocks(entry.id)), pdf))
    book.source = source
    book.settle()
    drag(book, "amoxicillin", "hours")
    assert [one.text() for one in source.marking.keys.values() if one.isVisible()] == ["Copy"]
    assert "2.5 mg/kg" in copied(book) and "erased" not in copied(book)
    for keys in "H", "N", "C", "F11":
        book.press(keys)
    assert source.isVisible() and not book.vade.library.database.rows("SELECT * FROM kept_quotes")
    assert book.vade.library.database.rows("SELECT * FROM spots") == before
    source.blank()
    assert not source.marking.isVisible() and source.pages.span is None


def test_the_reader_fits_a_small_screen_and_every_control_has_a_name(book):
    drag(book, "amoxicillin", "hours")
    book.window.resize(960, 540)
    for tab in range(book.reader.tabs.count()):
        book.reader.tabs.setCurrentIndex(tab)
        book.settle()
        assert not book.window.screens.horizontalScrollBar().maximum()
        assert (clipped(book.window), nameless(book.window)) == ([], [])
