"""A library's folder and a pack, as a release left them, open whole in every later one."""

import hashlib
import shutil
from pathlib import Path

import pymupdf
import pytest

from released.make_folder import CORRECTION, NOTE, PAGES, PASSPHRASE, QUESTION, TABLE_QUESTION
from vade import Vade
from vade.answer import formats
from vade.answer.source_status import current
from vade.library.transfer.unpacking import import_pack
from vade.workspaces.patients.vault.store import Vault
from vade.workspaces.study.bookmarks import Bookmarks
from vade.workspaces.study.deck import Deck

FOLDERS = sorted(Path(__file__).parent.glob("library-*.zip"))
PACKS = sorted(Path(__file__).parent.glob("*.vadepack"))
folders = pytest.mark.parametrize("vade", FOLDERS, ids=lambda path: path.name, indirect=True)
both = pytest.mark.parametrize("vade", FOLDERS + PACKS, ids=lambda path: path.name, indirect=True)


@pytest.fixture(scope="module")
def vade(request, tmp_path_factory, models_folder):
    folder = tmp_path_factory.mktemp("released")
    if request.param in FOLDERS:
        shutil.unpack_archive(request.param, folder)
    with Vade(folder, models_folder) as opened:
        if request.param in PACKS:
            assert import_pack(opened.library, opened.models, request.param).added == 2
        assert not opened.finish()
        assert opened.library.outdated() == (0, 0)
        yield opened


def test_there_is_a_folder_and_a_pack_of_a_release():
    assert FOLDERS and PACKS


@both
def test_its_documents_keep_their_originals_correction_and_edition_link(vade):
    new, old = sorted(vade.library.entries(), key=lambda entry: entry.file)
    assert (new.file, new.pages, old.file) == ("handbook.pdf", len(PAGES), "old.md")
    for entry in new, old:
        original = vade.library.original(entry).read_bytes()
        assert hashlib.sha256(original).hexdigest() == entry.sha256
        assert entry.collections == ("Ward",)
    assert {field: getattr(new.provenance, field) for field in CORRECTION} == CORRECTION
    assert old.superseded_by == new.id
    assert [link.state for link in vade.library.links()] == ["confirmed"]


@both
def test_its_prose_and_its_table_answer_from_their_page(vade):
    for question, dose in (QUESTION, "400 mg"), (TABLE_QUESTION, "100 mg"):
        quote = vade.ask(question, quotes_only=True).quotes[0]
        assert dose in quote.text and (quote.file, quote.page) == ("handbook.pdf", 2)


@folders
def test_its_saved_answers_lead_to_their_page(vade):
    saved = {s.question: formats.loads(s.answer_json) for s in vade.library.history.entries()}
    for question, dose in (QUESTION, "400 mg"), (TABLE_QUESTION, "100 mg"):
        quote = saved[question].quotes[0]
        with pymupdf.open(vade.library.original(vade.library.find(quote.sha256, None))) as pdf:
            assert dose in quote.text and dose in pdf[quote.page - 1].get_text()


@folders
def test_its_saved_quotes_are_found_in_todays_reading(vade):
    saved = [formats.loads(asked.answer_json) for asked in vade.library.history.entries()]
    saved = [current(answer, vade.library) for answer in saved]
    quotes = [answer.quotes[0] for answer in saved]
    assert all(f"[[ {answer.quotes[0].text} ]]" in formats.as_text(answer) for answer in saved)
    quotes += [Bookmarks(vade.library).entries()[0].source.quote, Deck(vade).cards()[0].cloze.quote]
    for quote in quotes:
        entry = vade.library.find(quote.sha256, None)
        [(number, start, end)] = quote.locations
        assert vade.library.blocks(entry.id)[number].text[start:end] == quote.text
        assert (quote.reader, quote.page) == (entry.reader, 2)


@folders
def test_its_bookmark_and_card_are_there(vade):
    [bookmark], [card] = Bookmarks(vade.library).entries(), Deck(vade).cards()
    assert bookmark.note == "For the ward" and "100 mg" in bookmark.source.quote.text
    assert card.cloze.answer == "400 mg"


@folders
def test_its_vault_opens(vade):
    (vault := Vault(vade.library.folder)).unlock(PASSPHRASE)
    [patient] = vault.patients()
    [(sha256, _)] = vault.files(patient.id)
    assert (patient.name, vault.original(patient.id, sha256).decode()) == ("Ada", NOTE)
