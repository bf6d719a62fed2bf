"""A patient's document stays out of the library, or waits in it. Everyone here is fictional."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pymupdf
import pytest

from vade import Vade, VadeError
from vade.cli import main
from vade.library.ingest.watched_folders import STILL_FOR, Watching
from vade.library.library import Library
from vade.library.records import KeptOut
from vade.library.transfer import recovery
from vade.library.transfer.export import Order, export_pack
from vade.library.transfer.unpacking import import_pack
from vade.progress import Watch
from vade.search.kept import keep
from vade.workspaces.patients.vault.intake import named_in
from vade.workspaces.patients.vault.store import Vault
from vade.workspaces.study.deck import Deck

HEAD = "Patient: Ottoline Quarshie   DOB: 14/02/1957"
LETTER = f"Discharge letter\n\n{HEAD}\n\nShe takes morphine 180 mg twice daily.\n"
GUIDE = "# Pain\n\nStart morphine at 5 mg every four hours.\n"
PASSPHRASE = "seven quiet herons wade upstream"


def traces(folder, word=b"quarshie"):
    files = (file for file in folder.rglob("*") if file.is_file())
    return [file.name for file in files if word in file.read_bytes().lower()]


def as_released(folder):
    """Makes a library one of format 4, in which no document was ever looked at."""
    with closing(sqlite3.connect(folder / "library.sqlite")) as db:
        db.executescript(
            "DROP TABLE held; DROP TABLE teaching_cases; DROP TABLE origins; DELETE FROM state "
            "WHERE key IN ('unscreened', 'unscreened_heads', 'named_questions'); "
            "DROP TABLE earlier_readings; DROP INDEX documents_by_reader;"
            "ALTER TABLE documents DROP reader; ALTER TABLE documents DROP failed_reader;"
            "DROP TRIGGER annotation_erased; DROP TABLE annotations; DROP TABLE spots;"
            "DROP INDEX foreign_documents; ALTER TABLE documents DROP language;"
            "PRAGMA user_version = 4;"
        )


@pytest.fixture
def scan(write):
    """Two pages, whose patient is named only in the running head."""
    scanned = pymupdf.open()
    for text in "She takes morphine twice daily.", "Review the pain in a week.":
        page = pymupdf.open().new_page(width=320, height=260)
        page.insert_text((20, 24), HEAD, fontsize=10)
        page.insert_text((20, 120), text, fontsize=10)
        sheet = scanned.new_page(width=320, height=260)
        sheet.insert_image(sheet.rect, pixmap=page.get_pixmap(dpi=200))
    return write("scan.pdf", scanned.tobytes(deflate=True))


@pytest.fixture
def earlier(tmp_path, write, monkeypatch):
    """A library from the release that took the letter in."""
    folder = tmp_path / "earlier"
    with Library(folder) as library:
        library.add([write("letter.txt", LETTER), write("pain.md", GUIDE)], teaching_case=True)
    as_released(folder)
    monkeypatch.setenv("VADE_LIBRARY", str(folder))
    monkeypatch.setenv("VADE_MODELS", str(tmp_path / "no models"))
    return folder


def test_a_letter_is_kept_out_alone_in_an_archive_or_among_records(library, write, hits):
    with zipfile.ZipFile(archive := write("all.zip", b""), "w") as zipped:
        zipped.writestr("in/letter.md", LETTER + "Zipped.")
        zipped.writestr("in/pain.md", GUIDE)
    rows = [{"_id": "1", "text": "Fever."}, {"_id": "2", "text": LETTER}]
    notes = write("notes.jsonl", "\n".join(map(json.dumps, rows)))
    message = write("result.hl7", "MSH|^~\\&|LAB\rPID|1||44||QUARSHIE^O")
    report = library.add([write("letter.txt", LETTER), archive, notes, message])
    assert report.added == 1 and [type(failure) for failure in report.failed] == [KeptOut] * 4
    assert report.failed[0].path == str(archive) and "Patients" in report.failed[0].reason
    assert "Quarshie" not in str(report) and not traces(library.folder)
    assert hits(library, "morphine") == ["Start morphine at 5 mg every four hours."]


def test_a_teaching_case_goes_in_and_stays_in(library, write, hits):
    letter = write("letter.txt", LETTER)
    assert library.add([letter], teaching_case=True).added == 1
    assert library.add([letter]).unchanged == 1 and hits(library, "morphine")


def test_a_watched_letter_is_refused_once(library, write):
    clock = iter(range(0, 1000, int(STILL_FOR)))
    watching = Watching(library, lambda: next(clock))
    watching.start(write("letter.txt", LETTER).parent)
    watching.look(Watch())
    [failure] = watching.take(watching.look(Watch()), Watch()).failed
    assert isinstance(failure, KeptOut) and not traces(library.folder)
    assert not watching.look(Watch()) and not watching.waiting


def test_a_scan_is_erased_once_read_and_an_earlier_library_is_spared(tmp_path, scan):
    with Vade(tmp_path / "library", tmp_path / "no models") as vade:
        (spared := vade.library.folder / recovery.REPLACED / "1").mkdir(parents=True)
        report = vade.add([scan])
        assert report.added == 0 and [type(failure) for failure in report.failed] == [KeptOut]
        assert not vade.library.count() and not vade.unfinished and spared.exists()
        assert not list((vade.library.folder / "files").iterdir())
        assert not traces(vade.library.folder) and not traces(vade.library.folder, b"scan.pdf")


def test_the_only_copy_of_a_scan_is_held_and_read_once_kept(library, scan, hits):
    library.add([scan])
    scan.unlink()
    [failure] = library.finish(None)
    [waiting] = library.held.entries()
    assert "waits" in failure.reason and waiting.original.exists() and not library.unfinished(None)
    library.held.keep([waiting.entry.id])
    assert not library.finish(None) and hits(library, "morphine")


def test_a_letter_from_an_earlier_release_waits_whatever_else_is_done(earlier, write, hits):
    with Library(earlier) as library:
        [waiting], [guide] = library.held.entries(), library.entries()
        assert waiting.reason == "a name and a date of birth" and not library.bin.count()
        library.bin.restore(waiting.entry.id)
        assert library.add([write("letter.txt", LETTER)]).failed
        assert hits(library, "morphine") == ["Start morphine at 5 mg every four hours."]
        library.remove(guide.id, waiting.entry.id)
        assert library.bin.empty() == 1
        assert waiting.original.read_text() == LETTER and library.held.entries() == [waiting]
        library.held.keep([waiting.entry.id])
    with Library(earlier) as library:
        assert not library.held.count() and "180 mg" in hits(library, "morphine")[0]


def test_an_earlier_printout_named_only_in_its_running_head_is_held(tmp_path, write):
    printout = pymupdf.open()
    for text in "She takes morphine twice daily.", "Review the pain in a week.":
        page = printout.new_page()
        page.insert_text((40, 40), "Ottoline Quarshie   DOB 14/02/1957")
        page.insert_text((40, 300), text)
    with Library(tmp_path / "library") as library:
        library.add([write("printout.pdf", printout.tobytes())], teaching_case=True)
        library.finish(None)
        assert "Quarshie" not in str(library.blocks(1))
    as_released(tmp_path / "library")
    with Library(tmp_path / "library") as library:
        assert library.unfinished(None) and not library.finish(None)
        assert library.held.count() == 1 and not library.unfinished(None)


def test_a_letter_that_was_in_the_bin_comes_out_only_to_wait(tmp_path, write):
    with Library(tmp_path / "library") as library:
        library.add([write("letter.txt", LETTER)], teaching_case=True)
        library.remove(1)
    as_released(tmp_path / "library")
    with Library(tmp_path / "library") as library:
        assert (library.bin.count(), library.held.count()) == (1, 0)
        library.bin.restore(1)
        assert (library.bin.count(), library.held.count(), library.count()) == (0, 1, 0)


def test_erasing_a_held_letter_leaves_no_trace_and_spares_the_bin(earlier):
    with Library(earlier) as library:
        library.remove(guide := library.entries()[0].id)
        with pytest.raises(VadeError, match="not waiting"):
            library.held.erase([guide])
        library.held.erase([library.held.entries()[0].entry.id])
        assert not traces(earlier) and library.bin.count() == 1


def test_a_held_letter_stays_out_of_packs_and_a_packed_one_out_of_libraries(earlier, tmp_path):
    with Vade() as sender, Vade(tmp_path / "receiver") as receiver:
        parts = sender.library, sender.models
        assert export_pack(*parts, tmp_path / "a.vadepack", Order()).documents == 1
        sender.library.held.keep([sender.library.held.entries()[0].entry.id])
        [pack] = export_pack(*parts, tmp_path / "b.vadepack", Order()).files
        imported = import_pack(receiver.library, receiver.models, pack)
        assert imported.added == 1 and "letter.txt" in imported.notes[0]
        assert not traces(receiver.library.folder)
        assert import_pack(receiver.library, receiver.models, pack, teaching_cases=True).added == 1


def test_the_command_line_says_what_waits_and_moves_it_to_patients(earlier, capfd, monkeypatch):
    monkeypatch.setenv("VADE_PASSPHRASE", PASSPHRASE)
    assert main(["search", "morphine"]) == 0
    out, err = capfd.readouterr()
    assert "180 mg" not in out and "vade held list" in err
    main(["held", "list", "--json"])
    [waiting] = json.loads(capfd.readouterr().out)
    assert main(["held", "erase", str(waiting["id"])]) == 1 and traces(earlier)
    assert main(["held", "move", "Ottoline Quarshie", str(waiting["id"])]) == 0
    vault = Vault(earlier)
    vault.unlock(PASSPHRASE)
    assert "letter.txt" in vault.files(vault.patients()[0].id)[0] and not traces(earlier)


def test_a_card_from_a_held_letter_is_not_shown_until_it_is_kept(tmp_path, write):
    with Vade(tmp_path / "library", tmp_path / "no models") as vade:
        vade.add([write("letter.txt", LETTER)], teaching_case=True)
        [quote] = vade.search("morphine", k=1)
        with vade.library.database.writing() as db:
            card = keep(db, quote), "1", "dose", "[[0, 0, 3]]", *["2020-01-01T00:00:00+00:00"] * 2
            db.execute("INSERT INTO cards VALUES (NULL, ?, ?, ?, ?, ?, ?)", card)
    as_released(tmp_path / "library")
    with Vade(tmp_path / "library", tmp_path / "no models") as vade:
        assert not Deck(vade).cards() and not Deck(vade).queue().card
        vade.library.held.keep([1])
        assert Deck(vade).queue().due == 1


def test_a_bundle_saved_as_text_is_read_as_a_bundle_in_patients(tmp_path, write):
    patient = {"resourceType": "Patient", "name": [{"given": ["Ida"], "family": "Voss"}]}
    bundle = {"resourceType": "Bundle", "entry": [{"resource": patient}]}
    assert named_in(write("export.txt", json.dumps(bundle))) == "Ida Voss"


def test_the_command_line_offers_patients_and_lets_the_user_insist(write, capfd):
    letter = str(write("letter.txt", LETTER))
    assert main(["add", "--quick", letter]) == 1
    assert "vade patient add" in capfd.readouterr().err
    assert main(["add", "--quick", "--teaching-case", letter]) == 0
