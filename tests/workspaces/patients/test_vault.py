import gc
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Event

import pytest
import sqlcipher3

from vade.clinical.vocabulary import Vocabulary
from vade.engine import Vade
from vade.errors import Cancelled, ReadError, VadeError
from vade.library.ingest.workers import Reading
from vade.library.library import Library
from vade.library.transfer import recovery
from vade.library.transfer.backup import back_up
from vade.library.transfer.restore import restore
from vade.progress import Watch
from vade.system.clock import earliest_today
from vade.workspaces.patients.interface import Patients
from vade.workspaces.patients.vault import cipher, intake, readings
from vade.workspaces.patients.vault.identity import OTHER_PERSON, same_name
from vade.workspaces.patients.vault.store import Locked, Vault, WrongPassphrase
from workspaces.patients.charts import (
    PASSPHRASE,
    bundle,
    condition,
    docx_of,
    names,
    note,
    pdf_of,
    person,
    request,
)

NOTE = note("Allergies: penicillin\nMedications: salbutamol inhaler\nWeight 12.8 kg")


def add(vault, folder, name, *texts, **how):
    patient = vault.patient(name) or vault.add_patient(name)
    paths = [
        folder / f"{os.urandom(4).hex()}.{'json' if text[:1] == '{' else 'txt'}" for text in texts
    ]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return vault.add(patient.id, paths, **how)


def reopened(vault, passphrase=PASSPHRASE):
    again = Vault(vault.path.parent.parent)
    again.unlock(passphrase)
    return again


def listed(vault):
    return [(patient.name, patient.files) for patient in vault.patients()]


def test_it_opens_only_with_its_passphrase_and_says_nothing_else(vault, tmp_path, capfd):
    add(vault, tmp_path, "Zebedee", NOTE)
    vault.lock()
    with pytest.raises(Locked):
        vault.patients()
    with pytest.raises(WrongPassphrase, match="Wrong passphrase"):
        vault.unlock(PASSPHRASE.upper())
    vault.unlock(PASSPHRASE)
    assert listed(vault) == [("Zebedee", 1)] and capfd.readouterr().err == ""


def test_sqlcipher_alone_opens_it_with_the_passphrase(vault):
    vault.add_patient("Zebedee")
    with closing(sqlcipher3.connect(vault.path)) as db:
        db.execute(f"PRAGMA key = '{PASSPHRASE}'")
        assert db.execute("SELECT name FROM patients").fetchall() == [("Zebedee",)]


def test_a_short_passphrase_and_a_second_vault_are_refused(vault):
    with pytest.raises(VadeError, match="too short"):
        vault.create("short")
    with pytest.raises(VadeError, match="already a patient vault"):
        vault.create(PASSPHRASE)


@pytest.mark.parametrize("guessable", ["password1234", "Hospital2026!", "qwertyuiop" * 20])
def test_a_guessable_new_passphrase_is_refused(vault, tmp_path, guessable):
    new = Vault(tmp_path / "new")
    with pytest.raises(VadeError, match="too easy to guess"):
        new.create(guessable)
    with pytest.raises(VadeError, match="too easy to guess"):
        vault.change_passphrase(PASSPHRASE, guessable)
    assert not new.exists and reopened(vault).patients() == []


def test_a_vault_that_already_has_a_guessable_passphrase_opens_and_can_change_it(tmp_path):
    vault = Vault(tmp_path)
    cipher.create(vault.path, cipher.Key.new("password1234"))
    vault.unlock("password1234")
    vault.change_passphrase("password1234", PASSPHRASE)
    assert reopened(vault).patients() == []


def test_a_new_passphrase_replaces_the_old_and_locks_other_openers(vault, tmp_path):
    add(vault, tmp_path, "Zebedee", NOTE)
    other = reopened(vault)
    vault.change_passphrase(PASSPHRASE, "café 'crème\"; --")
    with pytest.raises(Locked, match="new passphrase"):
        other.patients()
    with pytest.raises(WrongPassphrase):
        other.unlock(PASSPHRASE)
    other.unlock("cafe\u0301 'cre\u0300me\"; --")
    assert listed(vault) == listed(other) == [("Zebedee", 1)]
    assert [path.name for path in vault.path.parent.iterdir()] == [vault.path.name]


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:200] + b"\0\0\0" + data[203:], lambda data: data[:5000], lambda _: b""],
)
def test_damage_is_not_taken_for_a_wrong_passphrase(vault, spoil):
    vault.path.write_bytes(spoil(vault.path.read_bytes()))
    with pytest.raises(cipher.DamagedVault, match="Restore a backup"):
        reopened(vault)


def test_a_damaged_file_in_it_is_reported_and_never_shown(vault, tmp_path, vocabulary):
    add(vault, tmp_path, "Zebedee", NOTE + "Seen and well. " * 2000)
    data = vault.path.read_bytes()
    vault.path.write_bytes(data[:-6000] + bytes([data[-6000] ^ 1]) + data[-5999:])
    with pytest.raises(cipher.DamagedVault):
        vault.record(vault.patient("zebedee").id, vocabulary)


def test_an_older_format_is_migrated_and_a_newer_is_refused(vault, monkeypatch):
    vault.add_patient("Zebedee")
    with monkeypatch.context() as later:
        later.setattr(cipher, "MIGRATIONS", (*cipher.MIGRATIONS, "CREATE TABLE later (x)"))
        assert listed(vault) == [("Zebedee", 0)]
    with pytest.raises(VadeError, match=r"newer Vade.*Update Vade"):
        reopened(vault)


def test_it_locks_when_idle_even_if_the_computer_slept(vault, monkeypatch):
    vault.touch()
    assert not vault.lock_if_idle()
    woken = time.time() + vault.idle_seconds + 1
    monkeypatch.setattr(time, "time", lambda: woken)
    assert vault.lock_if_idle() and not vault.unlocked and not vault.lock_if_idle()


def test_names_are_one_whatever_their_case_and_spacing(vault):
    ada = vault.add_patient("  Ada   Ökoro ")
    assert vault.patient("ada o\u0308koro") == ada and ada.name == "Ada Ökoro"
    for name in "ADA ÖKORO", " ":
        with pytest.raises(VadeError):
            vault.add_patient(name)
    assert vault.rename(ada.id, "ADA Ökoro").name == "ADA Ökoro"


def test_what_is_removed_is_in_no_page_even_for_someone_with_the_key(vault, tmp_path):
    add(vault, tmp_path, "Ada", "Seen today.")
    before = vault.path.stat().st_size
    add(vault, tmp_path, "Zebedee", NOTE + "Seen and well. " * 5000, note("Asthma."))
    zebedee = vault.patient("Zebedee").id
    vault.remove_file(zebedee, vault.files(zebedee)[0][0])
    assert listed(vault) == [("Ada", 1), ("Zebedee", 1)] and vault.path.stat().st_size == before
    vault.remove(zebedee)
    with cipher.opened(vault.path, vault._key) as db:
        assert db.execute("PRAGMA freelist_count").fetchall() == [(0,)]
        assert db.execute("SELECT count(*) FROM files").fetchall() == [(1,)]
    with pytest.raises(VadeError, match="no longer in the vault"):
        vault.add(zebedee, [])


def test_text_docx_pdf_and_a_scan_give_one_summary_and_open_highlighted(
    vault, tmp_path, vocabulary
):
    (tmp_path / "a.txt").write_text(NOTE.replace("\n", "\r\n"), "utf-16")
    made = [
        tmp_path / "a.txt",
        docx_of(tmp_path / "a.docx", NOTE),
        pdf_of(tmp_path / "a.pdf", NOTE),
    ]
    for path in *made, pdf_of(tmp_path / "scan.pdf", NOTE, scanned=True):
        patient = vault.add_patient(f"1 {path.name}").id
        assert vault.add(patient, [path, path]).added == 1
        record = vault.record(patient, vocabulary)
        summary, [source] = record.summary, record.sources
        assert (names(summary.allergies), names(summary.medicines)) == (
            ["penicillin"],
            ["salbutamol"],
        )
        [weight] = summary.results
        assert (weight.number, str(weight.when)) == (12.8, "2026-11-30")
        [(block, start, end)] = weight.quote.locations
        assert (
            source.document.blocks[block].text[start:end] == weight.quote.text == "Weight 12.8 kg"
        )
        assert vault.original(patient, source.sha256) == path.read_bytes()
        assert bool(weight.quote.highlights) == (path.suffix == ".pdf")
        assert weight.quote.ocr == (path.stem == "scan")


@pytest.mark.parametrize("write", [docx_of, pdf_of])
def test_a_list_of_paragraphs_stays_under_its_heading(vault, tmp_path, vocabulary, write):
    text = "Allergies:\nPenicillin\nIbuprofen\nStopped:\nRamipril 5 mg\nMetformin 1 g"
    patient = vault.add_patient("bed 1").id
    vault.add(patient, [write(tmp_path / f"a.{write.__name__.removesuffix('_of')}", text)])
    summary = vault.record(patient, vocabulary).summary
    assert (names(summary.allergies), summary.medicines) == (["ibuprofen", "penicillin"], ())


def test_a_bad_file_fails_alone_with_its_reason(vault, tmp_path, monkeypatch):
    folder = tmp_path / "in"
    folder.mkdir()
    monkeypatch.setattr(intake, "LONGEST_NOTE", 1000)
    files = {"a.txt": NOTE, "b.txt": "", "c.pdf": "junk", "d.xlsx": "x", "e.json": "{", ".x": "x"}
    for name, text in (files | {"f.txt": "long " * 300, "g.txt": " \n"}).items():
        (folder / name).write_text(text)
    report = vault.add(vault.add_patient("Zebedee").id, [folder, tmp_path / "absent.txt"])
    causes = ["empty", "damaged", "takes notes as", "not valid JSON", "longer than", "No text"]
    assert report.added == 1 and len(report.failed) == 7
    for failure, cause in zip(report.failed, [*causes, "No such file"], strict=True):
        assert cause in failure.reason


def crash(*_, **__):
    os._exit(9)


def test_a_parser_that_crashes_costs_only_its_file(tmp_path):
    path = pdf_of(tmp_path / "a.pdf", NOTE)
    with (
        closing(intake.Intake(Reading(crash))) as reader,
        pytest.raises(ReadError, match="crashed"),
    ):
        reader.read(path, path.read_bytes(), Watch())


def test_adding_stops_when_cancelled_or_locked_and_keeps_what_was_added(vault, tmp_path):
    stop = Event()
    with pytest.raises(Cancelled):
        add(vault, tmp_path, "Z", "One.", "Two.", watch=Watch(lambda _: stop.set(), stop))
    assert listed(vault) == [("Z", 1)]
    with pytest.raises(Locked):
        add(vault, tmp_path, "Z", "Three.", watch=Watch(lambda _: vault.lock()))


@pytest.mark.parametrize(
    "other",
    [
        bundle(condition("Gout"), patient=person("Ada Okoro")),
        bundle(patient=person(born="1990-01-01")),
        note("Gout.", name="Zachary Quillfeather"),
        note("Gout.", born="1 June 1990"),
    ],
)
def test_a_file_about_someone_else_is_added_only_on_the_users_word(vault, tmp_path, other):
    add(vault, tmp_path, "bed 4", NOTE, bundle(), note("Well.", name="Quillfeather, Zebedee J."))
    [failure] = add(vault, tmp_path, "bed 4", other).failed
    assert failure.reason.endswith(OTHER_PERSON) and listed(vault) == [("bed 4", 3)]
    assert add(vault, tmp_path, "bed 4", other, same_person=True).added == 1


def test_a_first_file_must_fit_the_patients_name_and_no_one_elses(vault, tmp_path):
    assert "record of Ada Okoro" in add(vault, tmp_path, "Ada Okoro", NOTE).failed[0].reason
    vault.add_patient("Zebedee Quillfeather")
    assert "already has a record" in add(vault, tmp_path, "bed 4", NOTE).failed[0].reason


def test_a_baby_is_not_its_mother():
    assert same_name("Mrs A. Okoro", "okoro ada") and not same_name("Baby Okoro", "Ada Baby2 Eze")
    assert not same_name("Baby of Ada Okoro", "Ada Okoro")


def test_a_backup_taken_while_it_is_written_restores_whole(vault, tmp_path, vocabulary):
    library, stop = tmp_path / "library", Event()
    Library(library).close()
    add(vault, tmp_path, "Zebedee", NOTE)

    def write():
        while not stop.is_set():
            add(vault, tmp_path, "Ada", os.urandom(3000).hex(" "))
            vault.remove(vault.patient("Ada").id)

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write)
        try:
            notes = [back_up(library, tmp_path / f"{number}.backup").notes for number in range(3)]
        finally:
            stop.set()
    writing.result()
    for number in range(3):
        assert "encrypted" in notes[number][0]
        restore(tmp_path / "other", tmp_path / f"{number}.backup")
        restored = Vault(tmp_path / "other")
        restored._key = vault._key
        record = restored.record(restored.patient("Zebedee").id, vocabulary)
        assert names(record.summary.allergies) == ["penicillin"]
        with cipher.opened(restored.path, vault._key) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_restoring_a_backup_without_a_vault_leaves_the_vault(vault, tmp_path):
    Library(tmp_path / "other").close()
    back_up(tmp_path / "other", tmp_path / "backup")
    vault.add_patient("Zebedee")
    [told] = restore(tmp_path / "library", tmp_path / "backup").notes
    assert "stays as it is" in told and listed(vault) == [("Zebedee", 0)]


def test_a_vault_that_a_restore_replaces_is_announced_and_never_erased(vault, tmp_path):
    library = tmp_path / "library"
    Library(library).close()
    vault.add_patient("Ada")
    back_up(library, tmp_path / "backup")
    vault.add_patient("Zebedee")
    [told] = restore(library, tmp_path / "backup").notes
    assert "is kept" in told and listed(vault) == [("Ada", 0)]
    recovery.discard_replaced(library)
    [kept] = vault.earlier()
    assert not recovery.replaced(library) and str(kept.parent.parent) in told
    spared = Vault(kept.parent)
    spared.unlock(PASSPHRASE)
    assert listed(spared) == [("Ada", 0), ("Zebedee", 0)]


def test_a_record_is_read_once_and_its_reading_goes_with_its_file(
    vault, tmp_path, vocabulary, monkeypatch
):
    add(vault, tmp_path, "Zebedee", NOTE)
    number = vault.patient("zebedee").id
    (tmp_path / "bundle.json").write_text(bundle(request("Warfarin")), "utf-8")
    assert vault.add(number, [tmp_path / "bundle.json"], same_person=True).added
    first = vault.record(number, vocabulary)
    monkeypatch.setattr(intake, "with_narratives", None)
    assert vault.record(number, vocabulary) == first
    vault.remove(number)
    with vault._open() as db:
        assert not db.execute("SELECT * FROM readings").fetchall()


def test_a_kept_reading_gives_way_to_a_new_vocabulary_and_to_a_date_that_has_come(
    vault, tmp_path, vocabulary, monkeypatch
):
    today = earliest_today()
    add(vault, tmp_path, "Zebedee", f"Date: {today}\nStop warfarin on {today + timedelta(3)}.")
    number, stamp = vault.patient("zebedee").id, readings.stamp(vocabulary, None)
    vault.record(number, vocabulary)
    with vault._open() as db:
        for days, held in (2, 1), (3, 0):
            monkeypatch.setattr(readings, "earliest_today", lambda d=days: today + timedelta(d))
            assert len(readings.kept(db, number, stamp)) == held
    (tmp_path / "ward.vocabulary").touch()
    assert readings.stamp(Vocabulary(tmp_path), None) != stamp


def test_locking_leaves_no_word_of_a_record_in_a_cache(vault, tmp_path):
    def copies():
        gc.collect()
        tables = (one for one in gc.get_objects() if type(one).__name__ == "_lru_cache_wrapper")
        keys = (key for table in tables for key in gc.get_referents(table))
        return sum(isinstance(key, str | tuple) and "fennimor" in str(key).lower() for key in keys)

    add(vault, tmp_path, "Zebedee", f"{NOTE}\nMedications:\n- Fennimore 5 mg daily")
    with Vade(vault.path.parents[1]) as vade:
        patients = Patients(vade)
        patients.vault._key = vault._key
        patients.review(patients.record(vault.patient("zebedee").id), Watch())
        assert copies()
        patients.vault.lock()
        assert not copies()
