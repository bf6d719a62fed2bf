import pytest
from PySide6.QtGui import QGuiApplication

from gui.driving import write_note
from vade.answer.statement.marks import Mark

TEXT = (
    "The maximum dose of dorquazine is 30 mg a day. "
    "For marsh lantern fever, adults take pelmorafen 800 mg by mouth once daily for 10 days.\n\n"
    "Tea is <b>best</b> at eGFR <30."
)


def check(app, text):
    app.press("Ctrl+3")
    app.window.check.text.setPlainText(text)
    app.press("Ctrl+Return")
    return app.window.check


def test_each_sentence_gets_its_mark_in_words_and_its_quote_opens_highlighted(app):
    page = check(app, TEXT)
    marks = [view.checked.mark for view in page.views]
    assert marks == [Mark.SUPPORTED, Mark.CONTRADICTED, Mark.NOT_FOUND]
    for view, word in zip(page.views, ["Supported", "Contradicted", "Not found"], strict=True):
        assert word in app.text(view).splitlines()
        assert view.checked.reason in app.text(view)
    assert "400 mg" in app.text(page.views[1])
    assert "does not mean false" in app.text(page)
    assert "Tea is <b>best</b> at eGFR <30." in app.text(page)

    card = page.views[1].cards[0]
    card.citation.click()
    app.settle()
    assert page.source.isVisible()
    assert page.source.tools.page_number.value() == card.quote.highlights[0].page
    app.press("Esc")
    assert not page.source.isVisible()

    app.click("Copy", page)
    assert "CONTRADICTED: For marsh lantern fever" in QGuiApplication.clipboard().text()
    assert not app.vade.library.history.entries()


def test_a_contradicted_sentence_below_the_fold_is_one_click_away(app):
    page = check(app, "Rinse the skin with cool running water for 10 minutes. " * 3 + TEXT)
    [view] = [view for view in page.views if view.checked.mark is Mark.CONTRADICTED]
    assert view.words.visibleRegion().isEmpty()
    app.click("Next contradicted")
    assert not view.words.visibleRegion().isEmpty()


def test_a_stopped_check_keeps_its_marks_and_says_that_the_rest_was_not_checked(app):
    page = app.window.check
    seen = []

    def stop(_):
        seen.append((page.progress.isVisible(), page.progress.value(), page.progress.maximum()))
        page.stop.click()

    page.checking.checked.connect(stop)
    check(app, TEXT)
    assert seen == [(True, 1, 3)]
    assert len(page.views) == 1
    assert "The rest of the text was not checked" in app.text(page)
    assert not page.progress.isVisible()


@pytest.mark.parametrize("changed", ["text", "library"])
def test_marks_do_not_vouch_for_what_has_changed_since(app, changed):
    page = check(app, TEXT)
    if changed == "text":
        page.text.insertPlainText("Not ")
    else:
        app.window.desk.library_changed.emit()
    assert f"{changed} has changed since this check" in app.text(page)
    app.click(page.start)
    assert "has changed" not in app.text(page)


def test_too_long_a_text_is_refused_and_kept(app):
    page = check(app, "Rest well. " * 101)
    assert "at most 100" in app.text(page)
    assert page.text.toPlainText().count("Rest") == 101
    assert not page.views


def test_without_the_models_the_screen_offers_to_install_them(start, tmp_path):
    app = start(models=tmp_path / "none")
    app.press("Ctrl+3")
    assert app.window.first_start.isVisible()


def test_the_sidebar_stops_saying_offline_once_questions_go_to_another_computer(empty, monkeypatch):
    assert "Works offline" in empty.text()
    monkeypatch.setattr(
        type(empty.vade.models), "privacy_warning", "Questions go to the ward's PC."
    )
    empty.window.desk.models_changed.emit()
    empty.settle()
    assert "Works offline" not in empty.text()
    assert "Questions leave this computer" in empty.text()
    assert "ward's PC" in empty.window.sidebar.exposed.accessibleDescription()


def test_the_sidebar_counts_the_editions_that_wait_to_be_confirmed(app, tmp_path):
    app.vade.add([write_note(tmp_path / "new", "later.md", "Later handbook", "Rest and drink.")])
    older, newer = sorted(entry.id for entry in app.vade.library.entries())
    for state, text in ("suggested", "Library (1)"), ("confirmed", "Library"):
        app.vade.library.link(older, newer, state, "")
        app.window.desk.library_changed.emit()
        app.settle()
        assert app.window.tabs["Library"].text().strip() == text
