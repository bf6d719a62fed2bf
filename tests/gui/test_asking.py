"""From import to highlight, on the real engine."""

import threading

import psutil
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.driving import colours, marked, write_note
from vade import sample
from vade.answer import formats
from vade.answer.answer import Status
from vade.clinical.frame import Intent
from vade.gui.ask.unsaid import UnsaidBox
from vade.gui.filters import FilterDialog
from vade.gui.quotes.trace import WhyDialog


def test_a_dropped_pdf_answers_with_its_row_highlighted_on_the_page(empty, tmp_path):
    assert "Start with your own documents" in empty.text()
    sample.write_handbook(tmp_path / "handbook.pdf")
    empty.drop(tmp_path / "handbook.pdf")
    assert [row[-1] for row in empty.rows()] == ["Ready"]

    empty.ask(sample.QUESTION)
    card = empty.page.view.cards[0]
    assert all(words in empty.text(card) for words in ("Body weight (kg)", "25 to < "))
    assert marked(card)[0] == "15 to < 25"

    empty.press("Esc")
    assert not empty.source.isVisible()
    empty.click(card.citation)
    pages = empty.source.pages
    empty.until(lambda: pages.drawn)
    mark = pages.place(card.quote.key.highlights[0])
    assert pages.viewport().rect().contains(mark.toRect())
    seen = colours(pages.viewport().grab().toImage(), mark)
    assert empty.window.desk.theme.colour("mark").name() in seen
    assert len(seen) > 5, "the print should show through the highlight"
    other = next(one for one in pages.extent if one.rect[1] > pages.highlights[-1].rect[3])
    seen = colours(pages.viewport().grab().toImage(), pages.place(other))
    assert empty.window.desk.theme.colour("around").name() in seen


def test_the_sample_button_adds_the_handbook_and_asks_it_a_question(empty):
    empty.click("Try the sample")
    assert empty.answer.question == sample.QUESTION
    assert empty.answer.status is Status.ANSWERED


def test_the_handbook_is_the_same_file_each_time(tmp_path):
    for name in "a.pdf", "b.pdf":
        sample.write_handbook(tmp_path / name)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_a_question_that_the_library_lacks_closes_the_last_answers_page(app):
    app.ask(sample.QUESTION)
    app.press("Ctrl+N")
    app.ask("What is the dose of erythromycin for whooping cough?")
    assert "Your library has nothing on erythromycin" in app.text()
    assert not marked(app.window)
    assert not app.source.isVisible()
    assert all(card.property("look") == "nearest" for card in app.page.view.cards)


def test_a_follow_up_inherits_the_frame_until_there_is_a_new_case(app):
    app.ask(sample.QUESTION)
    assert any(slot.inherited for slot in app.ask("and side effects?").frame.slots)
    assert "veltramycin" in app.text(app.page.case) and "Read as" not in app.text()
    app.click("New case")
    assert not any(slot.inherited for slot in app.ask("and side effects?").frame.slots)


def test_the_case_is_shown_changed_and_ended_in_its_bar(app):
    bar = app.page.case

    def choose(fact, action):
        (chip,) = [chip for chip in bar.chips if chip.text() == fact]
        chip.menu().actions()[action].trigger()
        app.settle()

    app.ask("pelmorafen dose for a 12 kg child")
    assert [chip.text() for chip in bar.chips] == ["pelmorafen", "12 kg", "child"]
    choose("12 kg", 0)
    app.type(bar.entry, "15 kg")
    app.press("Return")
    assert app.answer.question == "pelmorafen dose for a 15 kg child"
    choose("15 kg", 1)
    assert app.answer.question == "pelmorafen dose for a child"
    box = app.page.findChildren(UnsaidBox)[-1]
    box.number.setText("20")
    app.click("kg", box)
    assert "× 20 kg" in app.text()
    app.ask("how is a deep burn dressed?")
    assert "not for the earlier patient" in app.text()
    app.click("Same patient")
    assert "20 kg" in app.answer.frame.question
    app.click("New case")
    assert not bar.isVisible() and app.page.consultation.after is None


def test_the_case_shows_a_correction_which_can_be_undone_and_the_intent_changed_in_place(app):
    app.ask("amoxicilin dose for a 12 kg child")
    chip, *others = app.page.case.chips
    assert chip.text() == "amoxicillin (corrected from “amoxicilin”)"
    assert chip.property("corrected") and not any(one.property("corrected") for one in others)
    chip.menu().actions()[-1].trigger()
    app.settle()
    app.page.case.intent.menu().actions()[list(Intent).index(Intent.SIDE_EFFECTS)].trigger()
    app.settle()
    assert app.answer.frame.intent is Intent.SIDE_EFFECTS
    assert "amoxicillin" not in [slot.name for slot in app.answer.frame.slots]
    assert len(app.vade.library.history.entries()) == 1


def test_a_filter_is_signposted_applied_at_once_and_can_be_cleared(app):
    app.ask(sample.QUESTION)
    app.click("Filters")
    dialog = app.window.findChild(FilterDialog)
    app.type(dialog.since, "2031")
    app.type(dialog.until, "2030")
    app.click("Apply")
    assert "after the second" in app.text(dialog)
    dialog.until.clear()
    app.click("Apply")
    assert app.answer.status is Status.NOT_FOUND
    assert "Searching only: from 2031" in app.text()
    assert "Filters were on" in app.vade.library.history.entries()[0].answer_json
    app.click("Whole library")
    assert app.answer.status is Status.ANSWERED
    assert "Searching only" not in app.text()


def test_an_answer_from_part_of_the_library_says_so_when_copied(app):
    app.window.desk.document_asked.emit(app.vade.library.entries()[0])
    app.ask(sample.QUESTION)
    assert app.answer.status is Status.ANSWERED
    app.click("Copy")
    assert "only this was searched: The Sample Handbook" in QGuiApplication.clipboard().text()


def test_a_ticked_document_stays_ticked_through_a_search_and_limits_the_answer(app, tmp_path):
    app.drop(write_note(tmp_path, "ward.md", "A ward note", "Veltramycin is kept in the fridge."))
    app.press("Ctrl+1")
    app.click("Filters")
    dialog = app.window.findChild(FilterDialog)
    dialog.documents.item(0).setCheckState(Qt.CheckState.Checked)
    app.type(dialog.search, "handbook")
    app.click("Apply")
    assert {quote.file for quote in app.ask("Where is veltramycin kept?").quotes} == {"ward.md"}


def test_how_it_was_found_lists_every_stage_and_its_candidates(app):
    trace = app.ask(sample.QUESTION).trace
    app.press("Ctrl+I")
    stages = app.window.findChild(WhyDialog).stages
    shown = [stages.topLevelItem(n).childCount() for n in range(stages.topLevelItemCount())]
    assert shown == [len(stage.candidates) for stage in trace]
    assert stages.topLevelItem(0).text(0).startswith("Found by its words")


def test_an_answer_copies_with_its_references(app):
    quote = app.ask(sample.QUESTION).quotes[0]
    app.press("Ctrl+Shift+C")
    assert "15 to < 25" in QGuiApplication.clipboard().text()
    assert quote.reference in QGuiApplication.clipboard().text()


def test_history_is_searched_reopened_and_cleared(app):
    history = app.window.history
    app.ask(sample.QUESTION)
    app.ask("maximum dose of dorquazine")
    assert history.questions.count() == 2
    app.type(history.search, "veltramycin")
    history.questions.setCurrentRow(0)
    history.questions.setFocus()
    app.press("Return")
    assert app.answer.question == sample.QUESTION
    assert "Saved on" in app.text()
    assert app.page.consultation.after is None, "an old patient's weight must not be inherited"
    app.click(history.clear)
    app.confirm("Clear history")
    assert app.vade.library.history.entries() == []


def test_a_saved_answer_says_that_its_source_was_removed(app):
    app.ask(sample.QUESTION)
    app.click("New case")
    app.click(app.select(0).remove)
    app.window.history.chosen.emit(app.vade.library.history.entries()[0])
    app.settle()
    card = app.page.view.cards[0]
    assert "in the bin" in app.text(card)
    assert card.citation.isEnabled()


def test_tab_goes_from_the_answer_through_its_citations_and_enter_opens_one(app):
    app.ask(sample.QUESTION)
    app.press("Esc")
    app.page.case.end.setFocus()
    app.press("Tab")
    app.press("Tab")
    assert QApplication.focusWidget() is app.page.view.cards[0].citation
    app.press("Return")
    assert app.source.isVisible()


def test_the_writer_follows_the_quotes_and_its_outcome_is_saved(
    start, sample_library, models_folder
):
    app = start(models_folder, sample_library)
    found = []
    app.page.consultation.found.connect(found.append)
    answer = app.ask(sample.QUESTION)
    assert found[0].quotes and not found[0].sentences
    assert answer.sentences or answer.withheld
    assert app.page.view.written.isVisible()
    [saved] = app.vade.library.history.entries()
    assert formats.loads(saved.answer_json).sentences == answer.sentences


def test_stop_keeps_the_quotes_and_closing_leaves_nothing_running(
    start, sample_library, models_folder
):
    app = start(models_folder, sample_library)
    click = Qt.MouseButton.LeftButton
    app.page.consultation.found.connect(
        lambda: QTest.mouseClick(app.page.foot.composer.stop, click)
    )
    assert not app.ask(sample.QUESTION).sentences
    assert "Stopped." in app.text()
    assert app.page.view.cards

    app.page.ask("maximum dose of dorquazine")
    app.window.close()
    app.vade.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("vade-")]
    assert not [c for c in psutil.Process().children() if "vade.system.child" in c.cmdline()]
