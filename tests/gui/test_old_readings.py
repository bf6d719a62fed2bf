from gui.driving import write_note
from library import earlier
from vade import readers
from vade.answer.source_status import MISREAD

TEXT = "## Adults\n\n~~Give veltramycin 900 mg daily.~~\n\nGive veltramycin 400 mg daily."


def marked(app):
    return [mark.cursor.selectedText() for mark in app.source.reading.extraSelections()]


def test_the_window_reads_again_and_old_quotes_open_in_their_place(start, tmp_path, encoders_only):
    with earlier.release(tmp_path / "library", encoders_only) as old:
        old.add([write_note(tmp_path / "notes", "a.md", "Marsh fever", TEXT)])
        right, struck = sorted(old.search("give veltramycin", k=2), key=lambda quote: quote.text)
    app = start()
    app.until(lambda: not app.vade.unfinished)
    app.settle()
    assert [(row[0], row[-1]) for row in app.rows()] == [("Marsh fever", "Ready")]
    app.source.open_source(struck)
    app.settle()
    assert not marked(app) and app.source.head.remark.text() == MISREAD
    app.source.open_source(right)
    app.settle()
    assert marked(app) == [right.text] and not app.source.head.remark.isVisible()


def test_an_open_source_and_an_edit_follow_a_new_reading(
    start, tmp_path, encoders_only, monkeypatch
):
    with earlier.release(tmp_path / "library", encoders_only) as old:
        old.add([write_note(tmp_path / "notes", "a.md", "Marsh fever", TEXT)])
        right = min(old.search("give veltramycin", k=2), key=lambda quote: quote.text)
    with monkeypatch.context() as before:
        before.setattr(readers, "VERSION", readers.VERSION - 1)
        app = start()
        app.source.open_source(right)
        details = app.select(0)
        app.type(details.form.fields["country"], "Ghana")
    app.window.intake.resume()
    app.settle()
    assert marked(app) == [right.text] and "900" not in app.source.reading.toPlainText()
    app.click(details.save)
    about = app.vade.library.entries()[0].provenance
    assert (about.title, about.country) == ("Marsh fever", "Ghana")
