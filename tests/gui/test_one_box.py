"""Names, exact words and one document, from Ask's box."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from gui.driving import write_note
from gui.inspecting import clipped, nameless, out_of_reach, shown
from vade import sample

AMOXICILLIN = "## Pneumonia\n\nChildren: give amoxicillin 40 mg/kg twice daily for 5 days."
PARACETAMOL = "## Dose\n\nAdults: paracetamol 1 g every 6 hours.\n\nChildren: paracetamol 15 mg/kg."


def formulary(app, folder):
    texts = ("a.md", "Amoxicillin", AMOXICILLIN), ("p.md", "Paracetamol", PARACETAMOL)
    app.drop(*(write_note(folder / "notes", *text) for text in texts))


def test_quoted_words_are_counted_and_each_opens_highlighted_on_its_page(app):
    app.ask('"veltramycin"')
    view = app.page.keywords
    assert f"{view.matches.count} matches in 1 document" in app.text(view)
    match = view.cards[-1]
    words = match.findChildren(QLabel)[-1]
    assert "veltramycin" in words.text().lower()
    app.click(words)
    assert app.source.tools.page_number.value() == match.quote.page
    assert tuple(app.source.pages.highlights) == match.quote.highlights
    assert all(mark.rect[2] - mark.rect[0] < 120 for mark in match.quote.highlights)
    app.window.resize(1093, 614)
    assert (nameless(app.window), out_of_reach(app.window), clipped(app.window)) == ([], [], [])
    assert not app.vade.library.history.entries()


def test_thousands_of_matches_are_set_out_a_few_at_a_time_and_markup_stays_text(empty, tmp_path):
    lines = "\n\n".join(f"Zinc \\<i>{n}" for n in range(10_000))
    empty.vade.library.add([write_note(tmp_path / "notes", "a.md", "Minerals", lines)])
    empty.type(empty.page.question, "zinc")
    empty.press("Ctrl+Return")
    view = empty.page.keywords
    assert (view.matches.count, len(view.cards)) == (10_000, 20)
    empty.click(view.documents[0].more)
    assert len(view.cards) == 40
    assert "&lt;i&gt;39" in view.cards[-1].findChildren(QLabel)[-1].text()


def test_the_users_notes_are_found_by_whole_words(app):
    app.vade.annotations.add(app.ask(sample.QUESTION).quotes[0], "Ask the pharmacy on Tuesdays")
    app.ask('"tuesdays"')
    assert "Ask the pharmacy on Tuesdays" in app.text()
    app.ask('"tuesday"')
    assert "pharmacy" not in app.text()


def test_no_sure_answer_leads_to_every_mention_and_back(app):
    doubted = app.ask("erythromycin dose for a 12 kg child")
    assert not {"warning", "caution"} & {part.property("look") for part in shown(app.window)}
    app.click("Find every mention of “erythromycin”")
    assert "No document has exactly these words." in app.text()
    app.press("Alt+Left")
    assert app.answer == doubted and "12 kg" in app.text(app.page.case)
    app.ask("lasix dose")
    app.click("or “furosemide”")
    assert app.page.keywords.matches.phrases == ("furosemide",)


def test_one_document_is_asked_from_its_matches_or_the_library_until_one_click(empty, tmp_path):
    formulary(empty, tmp_path)
    empty.ask('"children"')
    entry = empty.page.keywords.matches.documents[0].entry
    empty.click("Ask this document")
    assert "Searching only: Amoxicillin" in empty.text()
    assert {one.file for one in empty.ask("paracetamol dose for adults").quotes} <= {entry.file}
    empty.click("Whole library")
    assert empty.answer.quotes[0].file == "p.md" and "Searching only" not in empty.text()
    empty.click(empty.select(1).ask)
    assert empty.page.isVisible() and "Searching only: Paracetamol" in empty.text()


def test_a_name_opens_its_page_which_is_followed_up_copied_and_kept(empty, tmp_path):
    formulary(empty, tmp_path)
    empty.ask("paracetamol")
    assert empty.page.topic.page.name == "paracetamol" and not empty.page.case.isVisible()
    empty.press("Ctrl+Shift+C")
    assert "1 g every 6 hours" in QGuiApplication.clipboard().text()
    assert "15 mg/kg" in empty.ask("dose for a 14 kg child?").quotes[0].text
    empty.window.history.chosen.emit(empty.vade.library.history.entries()[1])
    empty.settle()
    assert empty.page.topic.page.name == "paracetamol"
    assert "14 kg" not in empty.ask("dose?").frame.question


def test_a_name_during_a_case_gets_a_page_that_is_not_taken_for_the_patients(empty, tmp_path):
    formulary(empty, tmp_path)
    first = empty.ask("amoxicillin dose for a 14 kg child")
    empty.ask("paracetamol")
    assert "about all patients" in empty.text() and "× 14 kg" not in empty.text()
    empty.page.topic.followed.emit("pneumonia")
    empty.settle()
    empty.click(empty.page.trail.back)
    empty.click(empty.page.trail.back)
    assert empty.answer == first and not empty.page.trail.isVisible()
    empty.ask("paracetamol")
    empty.click("Ask for this patient")
    assert empty.answer.frame.question == "paracetamol dose for a 14 kg child"
    assert "about all patients" not in empty.text()
    assert empty.ask("amoxicillin?").frame.question == "amoxicillin dose for a 14 kg child"
