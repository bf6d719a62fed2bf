"""Highlights and notes are the user's data, and a selection is cited truly."""

from functools import partial

import pymupdf
import pytest

from library import earlier
from vade.document import Block, Kind, Location, Role
from vade.engine import Vade
from vade.engine.annotations import Spot
from vade.engine.transfer import Order
from vade.errors import VadeError
from vade.library.storage import store
from vade.library.transfer.restore import restore
from vade.progress import Watch
from vade.search.recommendations import recommendations
from vade.search.stretch import stretch
from vade.workspaces.study.bookmarks import Bookmarks

TEXT = """# Marsh fever

## Adults

Give veltramycin 2.5 mg daily. ~~Never give 900 mg.~~

## Children

Halve the dose.

| Weight | Dose | Days |
|---|---|---|
| 5-14 kg | 10 mg | 3 |
| 15-24 kg | 20 mg | 5 |
"""


def select(vade, first, last=None):
    [entry] = vade.library.entries()

    def find(words):
        texts = enumerate(block.text for block in vade.library.blocks(entry.id))
        number, at = next((n, text.index(words)) for n, text in texts if words in text)
        return Location(number, at, at + len(words))

    return stretch(entry, partial(vade.library.blocks, entry.id), find(first), find(last or first))


def highlighted(vade):
    [entry] = vade.library.entries()
    texts = [block.text for block in vade.library.blocks(entry.id)]
    return [
        " ".join(texts[number][start:end] for number, start, end in one.quote.locations)
        for one in vade.annotations.on(entry)
    ]


@pytest.fixture
def note(tmp_path):
    (tmp_path / "fever.md").write_text(TEXT, "utf-8")
    return tmp_path / "fever.md"


@pytest.fixture
def vade(tmp_path, note):
    with Vade(tmp_path / "library", tmp_path / "models") as vade:
        vade.add([note])
        vade.annotations.add(select(vade, "veltramycin", "mg"), "Zebedée says so")
        yield vade


def test_a_selection_is_of_whole_words_and_a_cell_keeps_its_row_and_column(vade):
    assert select(vade, "5 mg da").text == "2.5 mg daily."
    cell = select(vade, "20 mg")
    assert (cell.text, cell.heads, cell.path[-1]) == ("20 mg", ("Dose",), "15-24 kg")
    assert select(vade, "10 mg", "20 mg").text == "5-14 kg | 10 mg | 3\n15-24 kg | 20 mg | 5"


def test_the_same_words_have_one_highlight_which_any_of_its_words_find(vade):
    vade.annotations.add(select(vade, "veltramycin", "mg"))
    for words in "zebedee", "VELTRA says", "adults":
        assert [one.note for one in vade.annotations.find(words)] == ["Zebedée says so"]
    assert not vade.annotations.find("zebedee children")


def test_the_bin_hides_them_and_undoing_brings_them_back(vade):
    [entry] = vade.library.entries()
    vade.library.remove(entry.id)
    assert not vade.annotations.find("zebedee")
    vade.library.bin.restore(entry.id)
    assert highlighted(vade) == ["veltramycin 2.5 mg"] and vade.annotations.find("zebedee")


def test_erasing_takes_the_documents_words_and_leaves_the_users(vade):
    [entry] = vade.library.entries()
    vade.annotations.add(select(vade, "Halve"))
    vade.annotations.leave(entry, Spot(3, 2))
    vade.library.remove(entry.id)
    vade.library.bin.empty()
    assert [(b.source, b.note) for b in Bookmarks(vade.library).entries()] == [
        (None, "Zebedée says so")
    ]
    files = (path for path in vade.library.folder.rglob("*") if path.is_file())
    assert not any(b"veltramycin" in path.read_bytes() for path in files)


def test_a_removed_highlight_leaves_nothing(vade):
    vade.annotations.remove(vade.annotations.find("")[0].id)
    assert not vade.library.database.rows(
        "SELECT id FROM kept_quotes UNION SELECT id FROM bookmarks"
    )


def test_a_backup_has_them_and_a_pack_neither_gives_nor_takes_them(vade, tmp_path):
    vade.annotations.leave(vade.library.entries()[0], Spot(3, 2))
    vade.transfer.back_up(tmp_path / "all.vadebackup", Watch())
    vade.transfer.export(tmp_path / "all.vadepack", Order(), Watch())
    restore(tmp_path / "restored", tmp_path / "all.vadebackup")
    with Vade(tmp_path / "restored", tmp_path / "models") as restored:
        restored.transfer.take(tmp_path / "all.vadepack", Watch(), models=False)
        assert highlighted(restored) == ["veltramycin 2.5 mg"]
        assert restored.annotations.spot(restored.library.entries()[0]) == Spot(3, 2)
    with Vade(tmp_path / "colleague", tmp_path / "models") as colleague:
        colleague.transfer.take(tmp_path / "all.vadepack", Watch(), models=False)
        assert highlighted(colleague) == []


def test_nothing_is_kept_of_a_document_that_is_held_as_a_patients(vade):
    [entry], words = vade.library.entries(), select(vade, "Halve")
    with vade.library.database.writing() as db:
        store.hold(db, entry.id, "It names a patient.")
    with pytest.raises(VadeError, match="takes no highlights"):
        vade.annotations.add(words, "Mrs Okoro")
    vade.annotations.leave(entry, Spot(3, 2))
    assert vade.annotations.spot(entry) == Spot()


def test_they_are_found_in_a_new_reading_or_else_keep_their_note(tmp_path, note):
    with earlier.release(tmp_path / "library", tmp_path / "models") as old:
        old.add([note])
        old.annotations.add(select(old, "900 mg"), "Struck out?")
        old.annotations.add(select(old, "Children", "Halve the"))
    with Vade(tmp_path / "library", tmp_path / "models") as vade:
        vade.finish()
        assert highlighted(vade) == ["", "Children Halve the"]
        assert vade.annotations.find("struck")[0].quote.text == "900 mg."


def test_one_made_while_a_pdf_is_still_being_read_stays_on_its_words(tmp_path):
    with pymupdf.open() as pdf:
        for number in range(12):
            page = pdf.new_page()
            page.insert_text((60, 30), "Ministry of Health")
            page.insert_text((60, 200 + 9 * number), f"On day {number} give the tablets with food.")
        pdf.save(tmp_path / "days.pdf")
    with Vade(tmp_path / "library", tmp_path / "models") as vade:
        vade.add([tmp_path / "days.pdf"], quick=True)
        vade.annotations.add(rough := select(vade, "day 7 give the tablets"))
        vade.finish()
        assert highlighted(vade) == ["day 7 give the tablets"]
        assert vade.annotations.find("")[0].quote.locations != rough.locations


def said(blocks):
    return [" ".join(blocks[n].text for n in extent) for extent in recommendations(blocks, "en")]


def test_a_recommendation_comes_with_its_list_and_not_from_a_review_of_studies():
    blocks = [
        Block(Kind.PARAGRAPH, "Fever is common."),
        Block(Kind.PARAGRAPH, "One of these is recommended:"),
        Block(Kind.ITEM, "rest", ("One of these is recommended:",)),
        Block(Kind.PARAGRAPH, "Smith wrote: we recommend leeches.", role=Role.EVIDENCE),
        Block(Kind.ITEM, "Wash your hands.", ("Key recommendations",)),
        Block(Kind.PARAGRAPH, "A is the best.", ("Strength of recommendations",)),
    ]
    assert said(blocks) == ["One of these is recommended: rest", "Wash your hands."]
    regimen = [Block(Kind.PARAGRAPH, "500 mg 6 hourly.", ("Adults", "Evidence Rating: [A]"))]
    assert said(regimen) == []
    graded = [
        Block(Kind.PARAGRAPH, f"Give {n} mg.", (f"Grade {n}", "Strong recommendation"))
        for n in (1, 2, 3, 1)
    ]
    assert said(blocks + graded) == ["Give 1 mg.", "Give 2 mg.", "Give 3 mg."]
