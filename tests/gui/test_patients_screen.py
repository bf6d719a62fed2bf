"""The Patients screen, worked as a doctor would. Every patient here is fictional."""

import gc
import json
import tempfile
import weakref
from datetime import date, timedelta
from threading import Event

import pymupdf
import pytest
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QDateEdit,
    QDialog,
    QFileDialog,
    QLineEdit,
    QWidget,
)

from vade.gui.patients.export import ExportDialog
from vade.gui.patients.gate import PassphraseSheet
from vade.gui.patients.lines import Line
from vade.gui.patients.record import FILES, TIMELINE
from vade.gui.patients.wording import age, day
from vade.inference.models import Models
from vade.workspaces.patients.questions.ask import Consultation

PASSPHRASE = "correct horse battery"
TODAY = date.today()
RECENT, OLD = TODAY - timedelta(days=3), TODAY - timedelta(days=700)
BORN = date(TODAY.year - 5, 1, 1)
ZEPHYR, QUILLON = "Zephyrine Testchild", "Quillon Fictionman"
DOSE = "veltramycin dose for marsh lantern fever"


def note(when, weight):
    return (
        f"Patient: {ZEPHYR}\nDOB: {BORN}\nDate: {when}\n\nKnown asthma. Mother had diabetes.\n\n"
        f"Weight {weight} kg. She keeps a tortoise called Bartholomew.\n\nAllergies: penicillin\n"
    )


def bundle():
    subject = {"reference": "urn:uuid:p"}
    active = {"coding": [{"code": "active"}]}
    resources = [
        {
            "resourceType": "Patient",
            "id": "p",
            "name": [{"given": ["Quillon"], "family": "Fictionman"}],
            "gender": "male",
            "birthDate": f"{TODAY.year - 60}-01-01",
        },
        {
            "resourceType": "Condition",
            "id": "c",
            "subject": subject,
            "clinicalStatus": active,
            "code": {"text": "Gout"},
            "recordedDate": "2020-02-03",
        },
    ]
    entries = [{"fullUrl": f"urn:uuid:{each['id']}", "resource": each} for each in resources]
    return json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries})


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records") / ZEPHYR
    folder.mkdir()
    (folder / "Zephyrine old.txt").write_text(note(OLD, 12), "utf-8")
    (folder / "Zephyrine new.txt").write_text(note(RECENT, 17), "utf-8")
    with pymupdf.open() as letter:
        letter.new_page().insert_text((72, 90), note(RECENT, 17))
        letter.save(folder / "Zephyrine letter.pdf")
    (folder / "bundle.json").write_text(bundle(), "utf-8")
    return folder


class Clinic:
    def __init__(self, app, files):
        self.app, self.files = app, files
        app.window.go("Patients")
        self.page = app.window.patients
        self.source = self.page.open.source

    @property
    def view(self):
        return self.page.open.view

    def enter(self, *passphrases):
        gate = self.page.gate
        for field, text in zip((gate.passphrase, gate.again), passphrases, strict=False):
            self.app.type(field, text)
        self.app.press("Return")

    def dialog(self, kind=QDialog):
        [shown] = [each for each in self.page.findChildren(kind) if each.isVisible()]
        return shown

    def admit(self, name, *files):
        self.page.show_patient(None)
        self.app.drop(*(self.files / file for file in files))
        self.app.type(self.dialog().findChild(QLineEdit), name)
        self.app.click("Add", self.dialog())
        assert self.view.record.patient.name == name

    def switch(self, name):
        self.app.click("‹ All patients")
        self.app.type(self.page.roster.search, name)
        self.app.press("Return")

    def ask(self, question):
        self.app.type(self.view.question, question)
        self.app.press("Return")
        return self.view.asking.reply

    def choose(self, path):
        chooser = self.dialog(QFileDialog)
        chooser.setDirectory(str(path.parent))
        self.app.type(chooser.findChild(QLineEdit, "fileNameEdit"), path.name)
        chooser.accept()
        self.app.settle()

    def act(self, menu, text):
        menu.aboutToShow.emit()
        [action] = [action for action in menu.actions() if action.text() == text]
        action.trigger()
        self.app.settle()

    def line(self, words, within=None):
        lines = (within or self.view).findChildren(Line)
        return next(line for line in lines if words in line.name and line.isVisible())

    @property
    def highlighted(self):
        return " ".join(s.cursor.selectedText() for s in self.source.reading.extraSelections())

    def held(self):
        """Every word in any widget of the window, on screen or not."""
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        words = []
        for widget in self.app.window.findChildren(QWidget):
            names = "text plainText placeholderText toolTip accessibleName accessibleDescription"
            words += [widget.property(name) for name in names.split()]
            if isinstance(widget, QAbstractItemView) and (model := widget.model()):
                words += [model.index(row, 0).data() for row in range(model.rowCount())]
        return " ".join(each for each in words if isinstance(each, str))


@pytest.fixture
def locked(app, files):
    return Clinic(app, files)


@pytest.fixture
def clinic(locked):
    locked.enter(PASSPHRASE, PASSPHRASE)
    assert not locked.page.locked
    return locked


def test_the_vault_is_made_with_a_warning_and_opens_only_with_its_passphrase(locked):
    app, gate = locked.app, locked.page.gate
    assert "A lost passphrase cannot be recovered" in app.text()
    locked.enter(PASSPHRASE, "something else")
    assert "differ" in gate.problem.text()
    locked.enter("password1234", "password1234")
    assert "too easy to guess" in gate.problem.text()
    assert not locked.page.vault.exists
    locked.enter(PASSPHRASE, PASSPHRASE)
    assert "No patients yet" in app.text()

    locked.act(locked.page.roster.menu, "Change the passphrase…")
    sheet = locked.dialog(PassphraseSheet)
    for old in "not the one", PASSPHRASE:
        assert sheet.isVisible()
        for field, text in zip(sheet.secrets, (old, *["a newer phrase"] * 2), strict=True):
            app.type(field, text)
        app.click("Change it", sheet)
    assert "has been changed" in app.text()

    app.press("Ctrl+Shift+L")
    locked.enter(PASSPHRASE)
    assert locked.page.locked
    assert "passphrase" in gate.problem.text()
    assert gate.passphrase.text() == ""
    locked.enter("a newer phrase")
    assert not locked.page.locked


def test_each_line_and_point_of_a_record_opens_its_note_highlighted(clinic):
    app = clinic.app
    clinic.admit(ZEPHYR, "Zephyrine old.txt", "Zephyrine new.txt")
    assert "Added 2 files" in app.text()
    assert clinic.page.open.about.text().startswith("5 years")
    summary = clinic.view.summary
    assert "Penicillin" in app.text(summary.allergies)
    assert "diabetes" not in app.text(summary.problems).lower()
    assert "None found" in app.text(summary.medicines)
    app.click(clinic.line("Asthma"))
    assert "asthma" in clinic.highlighted

    clinic.view.tabs.setCurrentIndex(TIMELINE)
    app.settle()
    chart = clinic.view.timeline.chart
    assert [point.value for point in chart.series[0].points] == [12, 17]
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.place(0, 0).toPoint())
    app.settle()
    assert "12 kg" in clinic.highlighted
    assert clinic.source.head.title.text() == "Zephyrine old.txt"

    app.type(clinic.view.timeline.search, "17 kg")
    QTest.mouseClick(
        clinic.view.timeline.events.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(9, 9)
    )
    app.settle()
    assert "17 kg" in clinic.highlighted
    assert app.window.size().toTuple() == (1366, 700)


def test_a_question_uses_the_weight_in_a_pdf_and_both_pages_open_highlighted(clinic):
    app, pages = clinic.app, clinic.source.pages
    clinic.admit(ZEPHYR, "Zephyrine letter.pdf")
    reply = clinic.ask(DOSE)
    assert reply.library.quotes[0].text.startswith("15 to < 25")
    assert list(pages.highlights) == list(reply.library.quotes[0].highlights)
    for shown in "From this patient’s record", "From your library", reply.checked:
        assert shown in app.text()

    weight = clinic.line("Used weight: 17 kg")
    assert weight.citation.text() == day(RECENT)
    app.click(weight)
    app.until(lambda: pages.drawn)
    with pymupdf.open(clinic.files / "Zephyrine letter.pdf") as letter:
        assert "17 kg" in " ".join(letter[0].get_textbox(m.rect) for m in pages.highlights)
    assert clinic.source.head.title.text() == "Zephyrine letter.pdf"
    assert pages.isVisible()


def test_a_stale_weight_is_used_only_once_it_is_confirmed(clinic):
    clinic.admit(ZEPHYR, "Zephyrine old.txt")
    assert [value.name for value in clinic.ask(DOSE).stale] == ["weight"]
    assert clinic.line("Is the weight still 12 kg?").citation.text() == day(OLD)
    clinic.app.click("Leave it out")
    assert clinic.line("Left out weight")
    clinic.ask(DOSE)
    clinic.app.click("Use it")
    assert clinic.line("Used weight: 12 kg, which you confirmed")
    assert clinic.view.asking.reply.library.quotes[0].text.startswith("10 to < 15")
    for chip in "12 kg  ×", "age 5 years  ×":
        clinic.app.click(chip)
    assert clinic.line("Left out weight")
    assert not [slot for slot in clinic.view.asking.reply.library.frame.slots if slot.value]


def test_a_writer_on_another_computer_is_never_told_of_a_patient(clinic, monkeypatch):
    written = []
    monkeypatch.setattr(Models, "has_writer", True)
    monkeypatch.setattr(Models, "privacy_warning", "Questions go to another computer.")
    monkeypatch.setattr(clinic.app.vade, "write", lambda *told: written.append(told) or ())
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    assert clinic.ask(DOSE).library.quotes
    assert "No written answer" in clinic.app.text()
    assert not written


def test_without_models_a_record_is_shown_and_a_question_says_what_is_missing(
    start, files, tmp_path
):
    clinic = Clinic(start(tmp_path / "no models"), files)
    clinic.enter(PASSPHRASE, PASSPHRASE)
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    assert clinic.line("Asthma")
    assert clinic.ask(DOSE) is None
    assert "not installed" in clinic.app.text(clinic.view.asking)


def test_an_allergy_to_the_quoted_drug_stands_above_its_dose(clinic, tmp_path):
    app = clinic.app
    (tmp_path / "advice.md").write_text(
        "# Fictional advice\n\n## Quillwort ear\n\nGive amoxicillin 250 mg twice daily for 5 days."
    )
    app.vade.add([tmp_path / "advice.md"])
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    [alert] = clinic.ask("amoxicillin dose for quillwort ear").alerts
    warning, dose = clinic.line(alert.text), clinic.view.asking.view.library.cards[0]
    assert warning.mapTo(app.window, QPoint()).y() < dose.mapTo(app.window, QPoint()).y()
    app.click(warning)
    assert "penicillin" in clinic.highlighted


def test_files_dropped_or_chosen_on_this_screen_never_reach_the_library(locked):
    app, before = locked.app, locked.app.vade.library.count()
    app.drop(locked.files / "Zephyrine new.txt")
    assert "Nothing was added" in app.text()
    app.press("Ctrl+O")
    assert not app.window.findChildren(QFileDialog)

    locked.enter(PASSPHRASE, PASSPHRASE)
    app.drop(locked.files / "bundle.json")
    assert locked.dialog().findChild(QLineEdit).text() == QUILLON
    app.click("Add", locked.dialog())
    assert locked.page.open.about.text().startswith("60 years · male")
    app.click(locked.line("Gout"))
    assert "Gout" in locked.highlighted

    app.drop(locked.files / "Zephyrine new.txt")
    assert "1 file was not added" in app.text()
    assert len(locked.view.record.sources) == 1
    app.click("Same person…")
    app.confirm("Add anyway")
    assert len(locked.view.record.sources) == 2
    assert app.vade.library.count() == before
    assert app.window.tabs["Patients"].isChecked()


def test_switching_patient_clears_the_screen_and_drops_a_late_answer(clinic, monkeypatch):
    app, find, searching, release = clinic.app, Consultation.find, Event(), Event()
    clinic.admit(QUILLON, "bundle.json")
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    app.click(clinic.line("Asthma"))

    def slow(*arguments, **named):
        searching.set()
        release.wait(60)
        return find(*arguments, **named)

    monkeypatch.setattr(Consultation, "find", slow)
    clinic.view.asking.ask("what is her tortoise called?")
    app.until(searching.is_set)
    clinic.page.show_patient(clinic.page.vault.patient(QUILLON))
    app.until(lambda: clinic.view)
    release.set()
    app.settle()
    assert "Gout" in app.text()
    for word in "Zephyrine", "tortoise", "Bartholomew", "Asthma":
        assert word not in clinic.held()
    assert not clinic.source.isVisible()


def test_idleness_locks_the_vault_and_leaves_nothing_in_any_widget(clinic):
    app, page = clinic.app, clinic.page
    clinic.admit(ZEPHYR, "Zephyrine new.txt", "Zephyrine letter.pdf")
    clinic.ask("what is the tortoise called?")
    for each in clinic.view.record.sources:
        clinic.view.opened.emit(each)
        app.settle()
    clinic.source.find_field.setText("Bartholomew")
    clinic.view.question.setText("is Zephyrine well?")
    clinic.act(page.open.menu, "Export without identifiers…")
    assert "Bartholomew" in clinic.held()

    record = weakref.ref(clinic.view.record)
    page.vault.idle_seconds = 0
    app.until(lambda: page.locked)
    app.settle()
    assert not page.vault.unlocked
    assert "It locked after 10 idle minutes" in app.text()
    assert not page.findChildren(QDialog)
    assert not clinic.source.pages.sheets
    for word in "Zephyrine", "Testchild", "Bartholomew", "sthma":
        assert word not in clinic.held()
    gc.collect()
    assert record() is None


def test_only_work_on_this_screen_keeps_the_vault_open(clinic, monkeypatch):
    touches, window = [], clinic.app.window
    monkeypatch.setattr(clinic.page.vault, "touch", lambda: touches.append(1))
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Shift)
    assert touches
    window.go("Library")
    touches.clear()
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Shift)
    assert not touches


def test_the_export_is_saved_as_the_corrected_preview_shows_it(clinic, tmp_path):
    app = clinic.app
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    clinic.act(clinic.page.open.menu, "Export without identifiers…")
    dialog = clinic.dialog(ExportDialog)
    assert "Testchild" not in dialog.text.toPlainText()
    assert dialog.text.find("tortoise")
    app.click("Hide", dialog)
    [visit] = dialog.found.findItems(str(RECENT), Qt.MatchFlag.MatchStartsWith)
    visit.setCheckState(Qt.CheckState.Unchecked)
    app.settle()
    app.type(dialog.words, "nowhere in it")
    app.click("Hide", dialog)
    assert "not whole words of the record" in dialog.problem.text()
    shown = dialog.text.toPlainText()
    assert str(RECENT) in shown
    assert "tortoise" not in shown

    app.click("Save as…", dialog)
    clinic.choose(tmp_path / "shared")
    assert (tmp_path / "shared.txt").read_text("utf-8") == shown


def test_a_patient_is_made_renamed_and_removed_and_so_is_a_file(clinic):
    app, menu = clinic.app, clinic.page.open.menu
    for way, name, verb in ("new", "Zephyrine", "Add"), ("Rename…", ZEPHYR, "Rename"):
        app.press("Ctrl+N") if way == "new" else clinic.act(menu, way)
        app.type(clinic.dialog().findChild(QLineEdit), name)
        app.click(verb, clinic.dialog())
        assert clinic.page.open.name.text() == name
    app.drop(clinic.files / "Zephyrine new.txt")
    clinic.switch("testch")
    clinic.view.tabs.setCurrentIndex(FILES)
    clinic.view.files.selectRow(0)
    app.click("Remove the file…")
    app.confirm("Remove")
    assert not clinic.view.record.sources
    clinic.act(menu, "Remove this patient…")
    app.confirm("Remove")
    assert "No patients yet" in app.text()


def test_no_file_written_during_a_session_holds_the_patients_name(
    start, sample_library, models_folder, files, tmp_path, monkeypatch, caplog
):
    for name in "HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME":
        (tmp_path / name).mkdir()
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setattr(tempfile, "tempdir", None)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    clinic = Clinic(start(models_folder, sample_library), files)
    app = clinic.app

    def assert_clean():
        QSettings(QSettings.Scope.UserScope, "QtProject").sync()
        for file in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
            for encoding in "utf-8", "utf-16-le":
                for word in "zephyrine", "testchild", "bartholomew":
                    assert word.encode(encoding) not in file.read_bytes().lower(), file

    clinic.enter(PASSPHRASE, PASSPHRASE)
    clinic.admit(ZEPHYR, "Zephyrine old.txt")
    app.press("Ctrl+O")
    clinic.choose(files / "Zephyrine letter.pdf")
    clinic.ask(f"{DOSE} for Zephyrine")
    clinic.ask(DOSE)
    assert clinic.view.asking.view.library.written.isVisible()
    app.click(clinic.line("Used weight"))
    clinic.act(clinic.page.open.menu, "Export without identifiers…")
    app.click("Save as…", clinic.dialog(ExportDialog))
    clinic.choose(tmp_path / "export.txt")
    assert_clean()

    app.press("Ctrl+O")
    clinic.dialog(QFileDialog).setDirectory(str(files))
    app.window.close()
    assert not clinic.page.vault.unlocked
    assert "Zephyrine" not in clinic.held() + caplog.text
    assert_clean()
    settings = QSettings(QSettings.Scope.UserScope, "QtProject")
    assert settings.contains("FileDialog/lastVisited")
    assert app.vade.library.database.value("SELECT count(*) FROM history") == 0


@pytest.mark.parametrize(
    ("on", "said"),
    [
        ((2020, 3, 1), "1 day"),
        ((2020, 4, 28), "59 days"),
        ((2022, 2, 28), "23 months"),
        ((2022, 3, 1), "2 years"),
    ],
)
def test_an_infants_age_is_given_in_days_or_months(on, said):
    assert age(date(2020, 2, 29), date(*on)) == said


def test_a_clock_that_fell_back_is_asked_about_before_any_age_is_shown(clinic):
    later = date(TODAY.year + 2, 6, 1)
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    clinic.page.open._desk.vade.library.set_setting("latest_day", str(later))
    clinic.switch(ZEPHYR)
    assert "What is today’s date?" in clinic.app.text()
    assert not clinic.view and not clinic.page.open.about.text()
    clinic.page.findChild(QDateEdit).setDate(later)
    clinic.app.click("Use this date")
    assert clinic.page.open.about.text().startswith("7 years")


def test_the_summary_says_what_was_not_read_and_a_food_denial_denies_no_drug(clinic, tmp_path):
    made = json.loads(bundle()) | {"type": "searchset", "link": [{"relation": "next", "url": "2"}]}
    denial = {"resourceType": "AllergyIntolerance", "code": {"text": "No known food allergy"}}
    made["entry"].append({"resource": denial})
    (tmp_path / "page.json").write_text(json.dumps(made))
    clinic.admit(QUILLON, tmp_path / "page.json")
    assert "page.json: It is incomplete" in clinic.app.text()
    assert "Ask the patient" in clinic.app.text(clinic.view.summary.allergies)


def write_note(clinic, text):
    clinic.app.click("Write a note…", clinic.page.open)
    clinic.dialog().text.setPlainText(text)
    clinic.app.click("Save", clinic.dialog())


def test_an_unsaved_note_comes_back_after_a_lock(clinic):
    app, vault = clinic.app, clinic.page.vault
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    patient = clinic.view.record.patient
    app.click("Write a note…", clinic.page.open)
    QTest.keyClicks(clinic.dialog().text, "Her heron is called Fennimore.")
    app.until(lambda: "Fennimore" in vault.draft(patient.id, "note"))
    clinic.page.lock()
    app.settle()
    assert "Fennimore" not in clinic.held() and b"Fennimore" not in vault.path.read_bytes()
    clinic.enter(PASSPHRASE)
    clinic.page.show_patient(patient)
    app.settle()
    assert len(clinic.view.record.sources) == 1
    app.click("Write a note…", clinic.page.open)
    assert clinic.dialog().text.toPlainText() == "Her heron is called Fennimore."
    app.click("Save", clinic.dialog())
    assert len(clinic.view.record.sources) == 2 and not vault.draft(patient.id, "note")


def test_a_typed_note_is_dated_encrypted_and_reviewed(clinic, tmp_path):
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    write_note(clinic, "Started amoxicillin 250 mg tds. Her heron is called Fennimore.")
    assert clinic.view.record.sources[0].when == TODAY
    assert b"Fennimore" not in clinic.page.vault.path.read_bytes()
    assert "Amoxicillin with an allergy to penicillin" in clinic.app.text()
    clinic.line("Allergies: penicillin", clinic.view.reviewing).citation.click()
    clinic.app.settle()
    assert "penicillin" in clinic.highlighted

    guide = tmp_path / "guide.md"
    guide.write_text("# Guide\n\nDo not give amoxicillin in penicillin allergy.\n", "utf-8")
    clinic.app.window.desk.vade.add([guide])
    clinic.app.window.desk.library_changed.emit()
    clinic.app.settle()
    clinic.app.click("Read it", clinic.view.reviewing)
    assert "Do not give amoxicillin" in clinic.highlighted


def test_a_note_that_is_refused_keeps_its_words_and_one_that_is_left_asks_first(clinic):
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    write_note(clinic, " ")
    note = clinic.dialog()
    assert "empty" in note.problem.text()
    note.text.setPlainText(f"Patient: {QUILLON}\nWeight 80 kg.")
    clinic.app.click("Save", note)
    assert QUILLON in note.problem.text() and len(clinic.view.record.sources) == 1
    clinic.app.click("Cancel", note.findChild(QDialog))
    QTest.keyClick(note, Qt.Key.Key_Escape)
    assert note.isVisible() and "80 kg" in note.text.toPlainText()
    clinic.page.lock()
    assert "80 kg" not in clinic.held()


def test_a_review_that_was_stopped_says_so_and_can_be_run_again(clinic):
    clinic.admit(ZEPHYR, "Zephyrine new.txt")
    write_note(clinic, "Takes salbutamol 2 puffs prn.")
    gate, reviews = Event(), clinic.page.open.reviews
    reviews.worker.run(gate.wait)
    clinic.view.reviewing.check()
    reviews.stop()
    gate.set()
    clinic.app.settle()
    assert "have not been checked" in clinic.app.text()
    clinic.app.click("Check them")
    assert "Salbutamol: Your library does not name it." in clinic.app.text()
