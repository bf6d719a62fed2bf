"""Editions, what changed, the bin and watched folders in the window."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from gui.driving import write_note
from library.editions.test_editions import text
from vade.gui.filters import FilterDialog
from vade.gui.library.editions import LinkDialog
from vade.library.ingest import watched_folders

QUESTION = "veltramycin dose for marsh fever"


def add(app, folder, year, dose):
    (folder / f"{year}.md").write_text(text(f"Marsh fever {year}", dose=dose), "utf-8")
    app.drop(folder / f"{year}.md")


def statuses(app):
    return [row[-1] for row in app.rows()]


def open_saved(app):
    questions = app.window.history.questions
    questions.setCurrentRow(0)
    questions.itemClicked.emit(questions.item(0))
    app.settle()


@pytest.fixture
def two(empty, tmp_path):
    add(empty, tmp_path, 2019, 250)
    add(empty, tmp_path, 2023, 500)
    return empty


def test_a_suggestion_is_shown_until_confirmed_and_can_still_be_undone(two):
    banner = two.window.library.suggestions
    assert "looks like a newer edition of “Marsh fever 2019”" in two.text(banner)
    assert statuses(two) == ["Superseded", "Ready"]
    two.click("Confirm", banner)
    assert not banner.isVisible()
    two.click("Undo link", two.select(0))
    assert statuses(two) == ["Ready", "Ready"]


def test_the_old_edition_answers_only_on_purpose_and_is_marked_wherever_cited(two):
    assert {quote.file for quote in two.ask(QUESTION).quotes} == {"2023.md"}
    two.click(two.page.foot.filters)
    dialog = two.window.findChild(FilterDialog)
    dialog.superseded.setChecked(True)
    two.click(dialog.apply)
    number = [quote.file for quote in two.answer.quotes].index("2019.md")
    two.page.open_quote(number)
    two.click(two.page.foot.copy)
    shown = two.text(two.page.view.cards[number]), two.text(two.source)
    for place in *shown, QGuiApplication.clipboard().text():
        assert "Superseded by “Marsh fever 2023”" in place


def test_each_change_opens_highlighted_in_its_own_edition(two):
    page = two.window.library
    two.click("What changed", page.suggestions)
    assert ">500 mg</b>" in two.text(page.changes.cards[0])
    for side, file in ("Old", "2019.md"), ("New", "2023.md"):
        two.click(side, page.changes.cards[0])
        assert page.source.entry.file == file
    two.type(page.changes.search, "no such drug")
    assert "No change matches" in two.text()


def test_two_documents_are_linked_by_hand(empty, tmp_path):
    empty.drop(*(write_note(tmp_path, f"{name}.md", name, f"All about {name}.") for name in "AB"))
    empty.click("Link to another edition…", empty.select(0))
    dialog = empty.window.findChild(LinkDialog)
    dialog.list.selectRow(0)
    assert not dialog.link.isEnabled()
    dialog.list.selectRow(1)
    empty.click(dialog.link)
    assert statuses(empty) == ["Superseded", "Ready"]


def test_a_saved_answer_keeps_its_source_and_says_what_became_of_it(empty, tmp_path):
    add(empty, tmp_path, 2019, 250)
    empty.ask(QUESTION)
    [old] = empty.vade.library.entries()
    add(empty, tmp_path, 2023, 500)
    empty.vade.library.edit(old.id, replace(old.provenance, retracted=True))
    assert empty.window.history.questions.item(0).text().startswith("⚠")
    empty.select(0)
    empty.click("Remove")
    open_saved(empty)
    assert empty.source.entry.id == old.id
    for warning in "retracted", "Superseded by", "in the bin":
        assert warning in empty.text(empty.page.view)

    empty.press("Ctrl+2")
    empty.click("Bin (1)")
    empty.click("Empty the bin…")
    empty.confirm("Erase for good")
    empty.press("Ctrl+1")
    assert "250" not in empty.text()
    open_saved(empty)
    assert "erased" in empty.text(empty.page.view)
    assert "250" not in empty.text()


def test_the_bin_restores_and_warns_before_it_is_emptied(app):
    app.select(0)
    app.click("Remove")
    app.click("Bin (1)")
    app.click("Empty the bin…")
    assert "cannot be undone" in app.text()
    app.confirm("Cancel")
    app.window.library.bin.list.selectRow(0)
    app.click("Restore")
    assert "The bin is empty" in app.text()
    assert statuses(app) == ["Ready"]


def test_a_file_changed_while_the_window_was_closed_is_picked_up(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watched_folders, "STILL_FOR", 0.05)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "ward"))
    write_note(tmp_path / "ward", "note.md", "Ward note", "Rinse the skin for ten minutes.")
    app = start(tmp_path / "no models")
    app.press("Ctrl+2")
    app.click("Watched folders")
    app.click("Watch a folder…")
    app.until(lambda: "1 file" in app.text(app.window.library.folders))
    app.window.close()
    app.vade.close()

    write_note(tmp_path / "ward", "note.md", "Ward note", "Rinse the skin for twenty minutes.")
    again = start(tmp_path / "no models")
    again.until(again.vade.library.links)
    again.settle()
    assert statuses(again) == ["Superseded", "Ready"]
