import io
import json
import os
import shutil
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import pytest

from vade import Vade
from vade.cli import patient
from vade.workspaces.patients.vault.intake import Intake
from workspaces.patients.charts import PASSPHRASE, allergy, bundle, docx_of, note, pdf_of
from workspaces.patients.handbook import stock

NAME = "Zebedee Quillfeather"


def weighed(days_ago):
    born, seen = (f"{date.today() - timedelta(days):%d %B %Y}" for days in (1200, days_ago))
    return note("Allergic to penicillin.\nWeight 12.8 kg.", seen, born=born)


@pytest.fixture(autouse=True)
def passphrase(monkeypatch):
    monkeypatch.setenv("VADE_PASSPHRASE", PASSPHRASE)


@pytest.fixture(scope="module")
def stocked(models_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stocked")
    with Vade(folder / "library", models_folder) as vade:
        stock(vade, folder)
    return folder / "library"


@pytest.fixture
def library(stocked, with_models):
    return shutil.copytree(stocked, Path(os.environ["VADE_LIBRARY"]), dirs_exist_ok=True)


def everything_in(content):
    """The bytes, and whatever archives and compressed streams in them hold."""
    yield content
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            yield name.encode()
            yield from everything_in(archive.read(name))
    at = -1
    while (at := content.find(b"\x78\x9c", at + 1)) >= 0:
        with suppress(zlib.error):
            yield zlib.decompressobj().decompress(content[at : at + 2**20])


def holding(word, *folders):
    forms = [word.lower().encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
    found = []
    for path in (path for folder in folders for path in folder.rglob("*")):
        with suppress(FileNotFoundError):
            held = everything_in(path.read_bytes()) if path.is_file() else []
            if any(form in part.lower() for part in (path.name.encode(), *held) for form in forms):
                found.append(path)
    return found


def test_no_file_that_vade_wrote_holds_the_patients_name(vade, library, tmp_path, monkeypatch):
    given, written = tmp_path / "given", tmp_path / "written"
    for folder in given, written:
        folder.mkdir()
    for variable in "TMPDIR", "TEMP", "TMP", "SQLITE_TMPDIR", "XDG_STATE_HOME", "XDG_DATA_HOME":
        monkeypatch.setenv(variable, str(written))
    monkeypatch.setattr(tempfile, "tempdir", str(written))
    monkeypatch.chdir(written)
    text = weighed(1)
    born = f"{date.today() - timedelta(1200)}"
    (given / f"{NAME}.txt").write_text(text, "utf-16")
    (given / f"{NAME}.json").write_text(bundle(allergy("Latex")).replace("2023-05-15", born))
    docx_of(given / f"{NAME}.docx", text)
    pdf_of(given / f"{NAME}.pdf", text)
    assert holding("Quillfeather", given) and len(holding("Allergic to penicillin", given)) >= 2

    refused = vade("add", given / f"{NAME}.json")
    assert refused.status == 1 and "vade patient add" in refused.err
    # Also while the files are being read, since a temporary file would be gone afterwards.
    seen, read = [], Intake.read

    def spied(self, *arguments):
        stored = read(self, *arguments)
        seen.extend(holding("Quillfeather", library, written))
        return stored

    monkeypatch.setattr(Intake, "read", spied)
    assert vade("patient", "add", NAME, given, "--json").values[0]["added"] == 4
    asked = vade("patient", "ask", NAME, f"Amoxicillin dose for {NAME}?", "--json")
    assert asked.values[0]["quotes"]
    assert vade("patient", "export", NAME, "export.txt").status == 0
    assert vade("backup", "all.backup").status == vade("pack", "export", "all.pack").status == 0
    assert {path.name for path in holding("prothrombin", written)} == {"all.backup", "all.pack"}
    assert [path.name for path in holding("vault.sqlcipher", written)] == ["all.backup"]
    assert vade("patient", "remove", NAME, "--yes").status == 0
    assert vade("restore", "all.backup").status == 0
    assert vade("patient", "list", "--json").values == [[{"name": NAME, "files": 4}]]
    assert not seen and not holding("Quillfeather", library, written)
    assert not holding("Amoxicillin dose for", library, written)


def test_an_answer_labels_its_sources_and_uses_a_stale_value_only_when_told(
    vade, library, monkeypatch
):
    Path("note.txt").write_text(weighed(300))
    assert vade("patient", "add", NAME, "note.txt").status == 0
    asking = "patient", "ask", NAME.lower(), "Amoxicillin dose?", "--quotes-only"
    run = vade(*asking, "--json")
    assert '--confirm "weight"' in run.err and run.values[0]["filled"][1]["use"] == "stale"

    [answer] = vade(*asking, "--json", "--confirm", "weight").values
    assert {"question", "status", "quotes", "sentences", "withheld", "notes", "seconds"} < {*answer}
    quoted = {quote["source"]: quote["text"] for quote in reversed(answer["quotes"])}
    assert quoted == {
        "library": "10 to < 20 | 250 mg three times daily",
        "record": "Weight 12.8 kg.",
    }
    assert answer["alerts"][0]["kind"] == "allergy" and "penicillin" in answer["checked"]

    monkeypatch.setattr(patient, "_at_terminal", lambda: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    run = vade(*asking)
    assert "Use it?" in run.err and "as you confirmed" in run.out
    assert run.out.index("ALERT") < run.out.index("From the library") < run.out.index("250 mg")


def test_a_record_is_summarised_exported_and_removed_without_any_model(vade):
    Path("note.txt").write_text(weighed(1))
    Path("other.txt").write_text(note("Gout.", name="Ada Okoro"))
    assert "no patient vault" in vade("patient", "list").err
    run = vade("patient", "add", "bed 4", "note.txt", "other.txt")
    assert run.status == 1 and "--same-person" in run.err and f"are about {NAME}" in run.err
    out = vade("patient", "summary", "bed 4", "--timeline").out
    assert "penicillin  [note.txt" in out and "Medicines: none found" in out and "Gout" not in out
    [summary] = vade("patient", "summary", "bed 4", "--json").values
    assert summary["results"][0]["quote"]["text"] == "Weight 12.8 kg."
    out = vade("patient", "export", "bed 4", "--hide", "penicillin").out
    assert "12.8 kg" in out and "Zebedee" not in out and "penicillin" not in out
    assert "exists already" in vade("patient", "export", "bed 4", "note.txt").err
    assert "Nothing was erased" in vade("patient", "remove", "bed 4").err
    assert vade("patient", "remove", "bed 4", "--file", "note.txt", "--yes").status == 0
    assert vade("patient", "add", "nobody", "absent.txt").status == 1
    assert vade("patient", "list", "--json").values == [[{"name": "bed 4", "files": 0}]]


def test_a_wrong_or_missing_passphrase_gets_a_clear_error(vade, monkeypatch):
    Path("note.txt").write_text("Well.")
    vade("patient", "add", NAME, "note.txt")
    monkeypatch.setenv("VADE_NEW_PASSPHRASE", "another long one")
    assert vade("patient", "passphrase").status == 0
    run = vade("patient", "list", "--json")
    assert (run.status, run.out) == (1, "") and run.err.startswith("vade: Wrong passphrase.")
    monkeypatch.delenv("VADE_PASSPHRASE")
    assert "Set VADE_PASSPHRASE" in vade("patient", "list").err


def test_a_clock_that_fell_back_gives_no_dose_until_the_date_is_stated(vade, library, tmp_path):
    (tmp_path / "a.txt").write_text(weighed(1))
    vade("patient", "add", NAME, tmp_path / "a.txt")
    today, later = date.today(), date.today() + timedelta(800)
    with Vade(library) as opened:
        opened.library.set_setting("latest_day", str(later))

    def ask(*more):
        return vade("patient", "ask", NAME, "Amoxicillin dose?", "--quotes-only", *more)

    refused = ask()
    assert refused.status and "--today" in refused.err and not refused.out
    summary = vade("patient", "summary", NAME)
    assert "clock" in summary.err and "penicillin" in summary.out
    assert "age 5 years" in ask("--today", str(later)).out
    assert ask().status and ask("--today", "1975-01-01").status
    # It was the later day that was wrong.
    assert "age 3 years" in ask("--today", str(today)).out
    assert "age 3 years" in ask().out


def test_an_allergy_that_is_only_a_code_raises_an_alert(vade, library, tmp_path):
    coded = allergy("") | {"code": {"coding": [{"code": "12345"}]}}
    (tmp_path / "a.json").write_text(bundle(coded, meta={"tag": [{"code": "SUBSETTED"}]}))
    assert "incomplete" in vade("patient", "add", NAME, tmp_path / "a.json").err
    [reply] = vade("patient", "ask", NAME, "Amoxicillin dose?", "--quotes-only", "--json").values
    assert "12345" in reply["alerts"][0]["text"] and "incomplete" in reply["checked"]


def test_a_backup_is_made_under_a_clock_before_1980(vade, library, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 86_400.0)
    assert vade("backup", tmp_path / "all.backup").status == 0


def test_a_note_from_standard_input_is_reviewed(library, vade, monkeypatch):
    typed = b"Takes metformin 1 g bd and Zorbex 5 mg daily.\r\neGFR 24.\r\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
    vade("patient", "add", NAME, "-")
    found = json.loads(vade("patient", "review", NAME, "--json").out)
    [finding] = found["findings"]
    assert (finding["kind"], finding["drug"]) == ("result", "metformin")
    assert [quote["source"] for quote in finding["quotes"]] == ["library", "record", "record"]
    assert "below 30" in finding["quotes"][0]["text"] and str(date.today()) in finding["text"]
    printed = vade("patient", "review", NAME).out
    assert "1. Metformin with eGFR 24" in printed and "safe" not in printed


def test_a_referral_letter_is_printed_or_saved_but_replaces_no_file(vade):
    Path("note.txt").write_text(weighed(3))
    assert vade("patient", "add", NAME, "note.txt").status == 0
    assert "Allergies:\n- penicillin" in vade("patient", "letter", NAME).out
    assert "not encrypted" in vade("patient", "letter", NAME, "letter.docx").out
    assert b"penicillin" in zipfile.ZipFile("letter.docx").read("word/document.xml")
    assert "exists already" in vade("patient", "letter", NAME, "letter.docx").err
    assert ".pdf or .docx" in vade("patient", "letter", NAME, "letter.rtf").err
