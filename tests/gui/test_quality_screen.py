import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from vade.engine import Vade
from vade.gui.quality import alert_bar, page
from vade.progress import Watch
from vade.sample import QUESTION, write_handbook
from vade.workspaces.quality.interface import Quality
from vade.workspaces.quality.marks import Marks, Verdict
from vade.workspaces.quality.own import OwnQuestions
from vade.workspaces.quality.runs import Runs


@pytest.fixture(autouse=True)
def quick_alerts(monkeypatch):
    monkeypatch.setattr(alert_bar, "SETTLING", 30)


def settled(app):
    app.settle()
    app.until(lambda: app.window.alerts.settled)
    app.settle()


def shown(app, tab):
    app.window.go("Quality")
    app.window.quality.tabs.setCurrentIndex(tab)
    app.settle()
    return app.window.quality


def texts(lines):
    return [lines.item(place).text() for place in range(lines.count())]


def choose(app, lines, words):
    item = lines.item(next(n for n, text in enumerate(texts(lines)) if words in text))
    lines.scrollToItem(item)
    place = lines.visualItemRect(item).center()
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=place)
    app.settle()


def search(app, field, words):
    app.type(field, words)
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()


def mark(app, verdict):
    app.press("Ctrl+M")
    dialog = app.page.foot.marking.dialog
    assert not dialog.save.isEnabled()
    app.click(verdict, dialog)
    return dialog


def make_test_question(app):
    app.ask(QUESTION)
    app.click("Save", mark(app, "Right"))
    quality = shown(app, page.QUEUE)
    app.click(quality.queue.everything)
    app.click("Make a test question")
    settled(app)
    app.window.go("Ask")


def test_a_wrong_answer_goes_from_import_to_mark_to_miss_to_its_highlighted_source(empty, tmp_path):
    app = empty
    write_handbook(tmp_path / "handbook.pdf")
    app.drop(tmp_path / "handbook.pdf")
    app.ask(QUESTION)
    dialog = mark(app, "Unsafe")
    app.type(dialog.note, "We use <b>25 kg</b> & up")
    search(app, dialog.search, "veltramycin dose 30 kg")
    choose(app, dialog.passages, "25 to < 40")
    correct = dialog.correct
    app.click("Save", dialog)
    assert app.page.foot.marking.text() == "You said: Unsafe…"
    assert "(1)" in app.window.tabs["Quality"].text()

    quality = shown(app, page.QUEUE)
    assert "We use <b>25 kg</b> & up" in app.text(quality)
    assert [card.quote.text[:8] for card in quality.queue.cards[:2]] == ["25 to < ", "15 to < "]
    app.click("Make a test question")
    assert "Nothing to review" in app.text(quality)
    assert texts(shown(app, page.QUESTIONS).questions.lines) == [QUESTION]

    running = shown(app, page.RESULTS).running
    settled(app)
    app.click("Run", running)
    settled(app)
    assert "Keywords\nMeaning\nBoth\nFinal" in app.text(running)
    choose(app, running.results.misses, "Wrong first quote")
    why = running.why
    assert why.windowTitle() == "How this was found" and "Rank of the right passage" in app.text(
        why
    )
    assert correct.highlights and tuple(why.source.pages.highlights) == correct.highlights

    app.click("Vade’s is right too…", why)
    app.confirm("Count as right")
    settled(app)
    assert "No question was missed." in app.text(running)
    [right, *_] = shown(app, page.CHARTS).running.trends.trends[0].chart.series
    assert [point.value for point in right.points] == [0, 0, 100]


def test_removing_a_needed_document_raises_an_alert_on_any_screen(app):
    make_test_question(app)
    bar, library = app.window.alerts, app.vade.library
    assert not bar.isVisible()
    app.window.desk.change_library(lambda: library.remove(library.entries()[0].id))
    settled(app)
    assert bar.isVisible() and app.page.isVisible()
    assert "1 test question no longer gets the right answer" in bar.text.text()

    app.click("Show", bar)
    running = app.window.quality.running
    choose(app, running.results.misses, "New: Its document was removed")
    assert "is in the bin" in app.text(running.why)
    running.why.accept()
    app.click("Accept", bar)
    assert not bar.isVisible()


def test_a_change_made_while_the_window_was_closed_raises_the_alert(
    start, sample_library, encoders_only, tmp_path
):
    first = start(library=sample_library)
    first.window.close()
    with Vade(tmp_path / "library", encoders_only) as vade:
        OwnQuestions(vade.library).add(QUESTION, vade.find(QUESTION).quotes[0])
        Quality(vade).rerun(Watch())
        vade.library.remove(vade.library.entries()[0].id)
    settled(app := start())
    assert app.window.alerts.isVisible() and "quality" not in vars(app.window)


def test_no_run_starts_while_documents_are_being_imported(app, qtbot):
    OwnQuestions(app.vade.library).add("dose of warfarin", None)
    with app.vade.library.importing(Watch()):
        app.window.desk.library_changed.emit()
        qtbot.wait(400)
        assert not app.window.alerts.activity.tasks and not Runs(app.vade.library).of()
    settled(app)
    assert len(Runs(app.vade.library).of()) == 1


@pytest.mark.parametrize(("reply", "left"), [("Delete everywhere", 0), ("Keep in Quality", 1)])
def test_clearing_the_history_asks_about_marks_and_test_questions(app, reply, left):
    make_test_question(app)
    app.click(app.window.history.clear)
    app.confirm("Clear history")
    app.confirm(reply)
    library = app.vade.library
    assert not library.history.entries()
    assert len(Marks(library).all()) == len(OwnQuestions(library).read().cases) == left


def test_marking_an_answer_again_changes_its_mark(app):
    app.ask("dose of warfarin")
    app.click("Save", dialog := mark(app, "Right"))
    assert Marks(app.vade.library).all()[0].opinion.absent
    app.press("Ctrl+M")
    app.click("Wrong", dialog)
    app.click("Save", dialog)
    [made] = Marks(app.vade.library).all()
    assert (made.opinion.verdict, made.opinion.absent) == (Verdict.WRONG, False)
    assert "Choose the correct passage…" in app.text(shown(app, page.QUEUE))
    assert texts(shown(app, page.GAPS).gaps.topics)[0].startswith("warfarin · asked 1 time")


def test_a_test_question_is_written_edited_and_deleted(app):
    questions = shown(app, page.QUESTIONS).questions
    app.click("Write a test question…")
    search(app, questions.dialog.question, QUESTION)
    choose(app, questions.dialog.passages, "15 to < 25")
    app.click("Save", questions.dialog)
    app.click("Edit…")
    app.type(questions.dialog.question, "veltramycin 18 kg")
    app.click("Save", questions.dialog)
    assert texts(questions.lines) == ["veltramycin 18 kg"]
    app.click(questions.cards[0].citation)
    assert tuple(questions.source.pages.highlights) == questions.cards[0].quote.highlights
    app.press("Esc")
    assert not questions.source.isVisible()
    app.click("Delete", questions)
    app.confirm("Delete question")
    assert "No test questions" in app.text(questions)


def test_a_set_is_run_from_a_file_and_reported(app, tmp_path, monkeypatch):
    line = {"question": QUESTION, "must": [["150"]]}
    (file := tmp_path / "set.jsonl").write_text(json.dumps(line))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(file), ""))
    saved = str(tmp_path / "report"), "Web page (*.html)"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: saved)
    quality = shown(app, page.RESULTS)
    app.click("Run a set from a file…")
    assert "First quote is right\n100.0%" in app.text(quality)
    app.click("Export a report…")
    assert "set.jsonl" in (tmp_path / "report.html").read_text("utf-8")
    app.click("Delete its runs")
    app.confirm("Delete runs")
    assert "Does Vade work on your documents?" in app.text(quality)


def test_without_models_or_documents_it_says_what_to_do(start, tmp_path):
    app = start(models=tmp_path / "no models")
    OwnQuestions(app.vade.library).add("dose of warfarin", None)
    app.click("Run", shown(app, page.RESULTS))
    assert "models are not installed" in app.window.problem.text()
