import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from gui.driving import write_note
from gui.inspecting import clipped, nameless, out_of_reach
from vade.gui.ask.answer_view import AnswerView
from vade.gui.dialogs import NoteDialog
from vade.gui.study.bookmark_button import StudyButton
from vade.gui.study.card_maker import CardMaker
from vade.workspaces.study.bookmarks import Bookmarks
from vade.workspaces.study.deck import Deck

GUIDE = """## Pneumonia
### Treatment
#### Amoxicillin
Give 500 mg for 5 days if K <3 and <b>pale</b>.

Amoxicillin is not recommended in infectious mononucleosis."""


def study(app, tab):
    app.window.go("Study")
    page = app.window.study
    page.go(getattr(page, tab))
    app.settle()
    return page


def enter(app, view, words):
    app.type(view.words, words)
    app.press("Return")


def choose(app, within, action):
    getattr(within.findChild(StudyButton), action).trigger()
    app.settle()


def dialog(app, kind):
    [shown] = [each for each in app.window.findChildren(kind) if each.isVisible()]
    return shown


def highlighted(app, page):
    """The words of the real page that lie under the highlight."""
    import pymupdf

    app.until(lambda: page.source.pages.highlights)
    assert page.source.isVisible()
    with pymupdf.open(app.vade.library.original(page.source.entry)) as pdf:
        words = (pdf[mark.page - 1].get_textbox(mark.rect) for mark in page.source.pages.highlights)
        return " ".join(" ".join(words).split())


@pytest.fixture
def plain(start, tmp_path):
    """A window with no models, on one short guideline."""
    app = start(models=tmp_path / "no-models")
    app.drop(write_note(tmp_path / "in", "reed.md", "Reed guide", GUIDE))
    return app


def test_from_import_to_a_reviewed_card_and_its_highlighted_source(empty, tmp_path, monkeypatch):
    from vade.sample import write_handbook

    app = empty
    assert "No cards yet" in app.text(study(app, "review"))
    write_handbook(tmp_path / "handbook.pdf")
    app.drop(tmp_path / "handbook.pdf")
    app.ask("veltramycin dose for a 17 kg child")
    choose(app, app.page.view.cards[0], "make")
    maker = dialog(app, CardMaker)
    answers = [cloze.answer for cloze in maker.ticked]
    assert maker.scope.currentText() == "This section" and len(answers) > 2
    app.click("Untick all", maker)
    key = answers.index("150* … twice daily … 5 days")
    maker.list.item(key).setCheckState(Qt.CheckState.Checked)
    app.click("Add 1 card", maker)

    page = study(app, "review")
    question = app.text(page)
    assert "Body weight (kg)" in question and "[dose?]" in question and "Veltramycin" in question
    assert "150" not in question and "dispersible" not in question
    assert "(1)" in app.window.tabs["Study"].text()
    app.press("3")
    assert not page.review.revealed and page.review.card
    app.press("Space")
    assert "150" in app.text(page) and "Good (3)\n10 minutes" in app.text(page)
    app.press("Alt+1")
    assert "15 to < 25 150" in highlighted(app, page)
    app.press("3")
    assert "The next is due in 10 minutes" in app.text(page) and not page.source.isVisible()
    app.press("Ctrl+Z")
    assert "1 card is due" in app.text(page) and not page.review.revealed

    app.press("Ctrl+Tab")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "deck"), ""))
    app.click("Export to Anki…")
    assert "Saved 1 card" in app.text(page) and zipfile.is_zipfile(tmp_path / "deck.apkg")
    app.click("Delete")
    assert "No cards yet" in app.text(page)


def test_a_pasted_question_gets_its_best_option_with_evidence_or_none(app):
    page = study(app, "choice")

    def weigh(text):
        page.choice.text.setPlainText(text)
        app.press("Ctrl+Return")
        return app.text(page)

    stem = "Which is the first-line treatment for marsh lantern fever?"
    assert "Best supported: B. Veltramycin" in weigh(f"{stem}\nA. Dorquazine\nB. Veltramycin")
    app.press("Alt+1")
    assert "Veltramycin is the first-line treatment" in highlighted(app, page)
    page.choice.text.insertPlainText("?")
    assert "The question has changed" in app.text(page)
    assert "does not single one out" in weigh("Which drug treats gout? A. colchicine B. insulin")
    unsure = weigh("Which is given for a snakebite? A. Veltramycin B. Insulin")
    assert all(said in unsure for said in ("does not single one out", "Not settled", "Not found"))
    assert "Veltramycin" in page.choice.cards[0].quote.text
    assert "No question with options" in weigh(stem)


def test_a_note_on_a_found_passage_stays_text_and_outlives_its_source(plain):
    app, page = plain, study(plain, "search")
    enter(app, page.search, "500 mg")
    choose(app, page.search.cards[0], "note")
    dialog(app, NoteDialog).text.setPlainText("<i>Exam</i> & more")
    app.click("Save", dialog(app, NoteDialog))
    assert "Bookmarked" in page.search.cards[0].findChild(StudyButton).accessibleName()
    choose(app, page.search.cards[0], "make")
    maker = dialog(app, CardMaker)
    app.type(maker.words, "unwritten")
    app.click("Hide them", maker)
    assert "is not in the quote" in app.text(maker)
    app.type(maker.words, "pale")
    app.click("Hide them", maker)
    app.click("Add 2 cards", maker)
    assert "K &lt;3 and" in app.text(study(app, "cards"))

    assert "<i>Exam</i> & more" in app.text(study(app, "bookmarks"))
    app.press("Alt+1")
    assert page.source.entry.file == "reed.md"
    library = app.vade.library
    app.window.desk.change_library(lambda: library.remove(library.entries()[0].id))
    app.settle()
    assert "in the bin" in app.text(page.bookmarks) and "in the bin" in app.text(
        study(app, "review")
    )
    library.bin.empty()
    app.window.desk.bin_emptied.emit()
    shown = "".join(app.text(study(app, tab)) for tab in ("review", "cards", "search", "bookmarks"))
    assert "<i>Exam</i> & more" in shown and "Its quote went" in shown and "500 mg" not in shown
    app.click("Remove", page)
    app.confirm("Remove")
    assert "No bookmarks yet" in app.text(page)


def test_without_models_multiple_choice_says_what_it_needs(plain):
    page = study(plain, "choice")
    page.choice.text.setPlainText("Which? A. one B. two")
    plain.press("Ctrl+Return")
    assert "install" in plain.text(page).lower()


def test_an_answer_offers_to_keep_its_quotes_only_where_it_is_asked_to(app):
    answer = app.ask("veltramycin dose for a child")
    assert (
        len(app.page.view.findChildren(StudyButton))
        == len(answer.quotes) + len(answer.cautions)
        > 1
    )
    private = AnswerView(app.window.desk, answer)
    app.settle()
    assert not private.findChildren(StudyButton)
    private.deleteLater()


@pytest.mark.parametrize(("size", "text"), [((960, 540), 100), ((1366, 700), 200)])
def test_a_filled_screen_is_named_reachable_and_whole(plain, size, text):
    app, deck = plain, Deck(plain.vade)
    [quote, *_] = app.vade.search("500 mg")
    deck.add(proposal.cloze for proposal in deck.propose(quote))
    Bookmarks(app.vade.library).add(quote, "Mine")
    study(app, "review").review.reveal.click()
    app.window.desk.theme.resize_text(text)
    app.window.resize(*size)
    try:
        for tab in "review", "cards", "bookmarks":
            study(app, tab)
            assert not [*nameless(app.window), *out_of_reach(app.window), *clipped(app.window)], tab
    finally:
        app.window.desk.theme.resize_text(100)


def test_the_sidebar_counts_due_cards_before_study_is_opened(plain):
    deck = Deck(plain.vade)
    deck.add(proposal.cloze for proposal in deck.propose(plain.vade.search("500 mg")[0]))
    plain.window.desk.study_changed.emit()
    plain.settle()
    assert "(1)" in plain.window.tabs["Study"].text() and "study" not in vars(plain.window)
