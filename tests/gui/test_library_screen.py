"""Importing, collections, provenance and background reading."""

from dataclasses import replace

from PySide6.QtWidgets import QFileDialog, QInputDialog

from gui.driving import write_note
from vade import sample
from vade.document import SourceType
from vade.gui.activity import Pace
from vade.gui.library.table import status
from vade.progress import Progress


def name_it(app, name):
    [dialog] = [d for d in app.window.findChildren(QInputDialog) if d.isVisible()]
    dialog.setTextValue(name)
    dialog.accept()
    app.settle()


def test_a_folder_imports_and_each_failure_is_listed_with_its_reason(empty, tmp_path, monkeypatch):
    folder = tmp_path / "stick"
    write_note(folder, "good.md", "Ward note", "Rinse the skin for ten minutes.")
    (folder / "blank.pdf").touch()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    empty.press("Ctrl+Shift+O")
    report = empty.window.library.report
    assert report.summary.text() == "Added 1 file. 1 file could not be read:"
    assert "blank.pdf" in report.failures.item(0).text()
    assert "empty" in report.failures.item(0).text()
    assert [row[0] for row in empty.rows()] == ["Ward note"]
    empty.drop(folder / "good.md")
    assert "1 already in your library" in report.summary.text()


def test_documents_join_the_chosen_collection_which_can_be_renamed_and_deleted(app, tmp_path):
    picker, library = app.window.library.picker, app.vade.library
    app.press("Ctrl+2")
    picker.new.trigger()
    name_it(app, "Obs & gynae")
    app.drop(write_note(tmp_path, "note.md", "Ward note", "Rinse the skin for ten minutes."))
    assert [row[0] for row in app.rows()] == ["Ward note"]
    picker.rename.trigger()
    name_it(app, "Maternity")
    assert (library.collections(), picker.box.currentText()) == (
        ["Maternity", "Sample"],
        "Maternity",
    )
    picker.delete.trigger()
    app.confirm("Delete collection")
    assert (library.collections(), picker.box.count(), len(app.rows())) == (["Sample"], 2, 2)


def test_a_selected_document_joins_and_leaves_a_collection(app):
    details = app.select(0)
    details.join("Teaching")
    app.settle()
    assert "In Sample, Teaching" in app.text(details)
    details.collections.aboutToShow.emit()
    details.collections.actions()[1].trigger()
    app.settle()
    assert app.vade.library.entries()[0].collections == ("Sample",)


def test_provenance_is_edited_and_a_retraction_shows_on_the_answer(app):
    app.ask(sample.QUESTION)
    details = app.select(0)
    app.type(details.form.fields["date"], "last spring")
    app.click(details.form.retracted)
    details.form.kind.setCurrentText("Guideline")
    app.click("Save changes")
    assert "Write the date as" in app.text(details)
    app.window.desk.library_changed.emit()
    app.settle()
    assert details.form.retracted.isChecked(), "a refresh must not wipe the edit"

    app.type(details.form.fields["date"], "2021-03")
    app.click("Save changes")
    source = app.vade.library.entries()[0].provenance
    assert (source.date, source.source_type) == ("2021-03", SourceType.GUIDELINE)
    assert app.rows()[0][1:] == ["2021", "Guideline", "3", "Retracted"]
    app.press("Ctrl+1")
    assert "retracted" in app.text(app.page.view.cards[0])


def test_a_warning_that_the_user_sets_shows_in_the_list_and_on_the_answer(app):
    app.ask(sample.QUESTION)
    form = app.select(0).form
    form.caveat.setCurrentText("Withdrawn")
    form.caveat.activated.emit(form.caveat.currentIndex())
    app.click("Save changes")
    assert app.rows()[0][-1] == "Withdrawn"
    app.press("Ctrl+1")
    assert "marked as withdrawn" in app.text(app.page.view.cards[0])


def test_a_document_opens_from_the_list_and_its_removal_can_be_undone(app):
    app.select(0)
    app.window.library.list.setFocus()
    app.press("Return")
    assert app.window.reader.source.pages.isVisible()
    app.press("Esc")
    app.press("Del")
    assert "No documents here yet" in app.text()
    app.click("Undo")
    assert (len(app.rows()), app.vade.library.bin.count()) == (1, 0)


def test_a_large_library_is_fetched_only_where_it_is_looked_at(start, tmp_path):
    empty = start(tmp_path / "no models")
    lines = (f'{{"_id": "{n}", "title": "Paper {n:03}", "text": "Words."}}' for n in range(450))
    (tmp_path / "corpus.jsonl").write_text("\n".join(lines), "utf-8")
    empty.drop(tmp_path / "corpus.jsonl")
    page = empty.window.library
    assert (page.table.rowCount(), page.count_label.text()) == (450, "450 documents")
    page.list.scrollToBottom()
    empty.settle()
    assert page.table.index(449, 0).data() == "Paper 449"
    page.list.selectAll()
    empty.settle()
    assert "450 documents selected" in empty.text()
    assert len(page.table.entries) == 150
    empty.type(page.search, "449")
    assert [row[0] for row in empty.rows()] == ["Paper 449"]
    assert page.details.title.text() == "Paper 449"


def test_stopped_reading_says_so_and_resumes_at_the_next_start(start, tmp_path):
    app = start()
    sample.write_handbook(tmp_path / "handbook.pdf")
    imports = app.window.desk.imports

    def stop_the_reading():
        if app.vade.library.count() and imports.tasks:
            app.window.import_bar.stop.click()

    imports.changed.connect(stop_the_reading)
    app.drop(tmp_path / "handbook.pdf")
    assert app.rows()[0][-1] == "Still being read"
    assert "Reading is paused" in app.text()
    app.ask(sample.QUESTION)
    assert "No sure answer yet" in app.text()
    app.window.close()
    app.vade.close()

    again = start()
    assert again.rows()[0][-1] == "Ready"
    assert not again.window.paused_bar.isVisible()


def test_unread_pages_are_named(app):
    [entry] = app.vade.library.entries()
    details, gappy = app.select(0), replace(entry, unread_pages=(1, 2, 3, 7))
    details.describe([entry.id], [gappy])
    assert "Pages 1–3, 7 could not be read" in app.text(details)
    assert status(gappy)[0] == "4 pages unread"


def test_time_left_ignores_work_done_before_and_starts_again_with_each_stage():
    pace = Pace()
    assert pace.left(Progress("Reading", 500, 1000), 0) == ""
    assert pace.left(Progress("Reading", 600, 1000), 60) == "about 4 min left"
    assert pace.left(Progress("Indexing", 700, 1000), 70) == ""
    assert pace.left(Progress("Indexing", 900, 1000), 80) == "under a minute left"


def test_choosing_a_document_moves_no_row_from_under_a_second_click(empty, tmp_path):
    empty.window.resize(1093, 560)
    empty.drop(*(write_note(tmp_path / "notes", f"{n}.md", f"Note {n}", "Rest.") for n in range(4)))
    documents = empty.window.library.list

    def place():
        return documents.mapTo(empty.window, documents.rect().topLeft()), documents.size()

    before = place()
    assert empty.select(2).title.isVisible() and place() == before
