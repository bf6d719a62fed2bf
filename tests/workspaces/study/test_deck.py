import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import fsrs
import pytest

from vade.errors import VadeError
from vade.workspaces.study import anki
from vade.workspaces.study.bookmarks import Bookmarks
from vade.workspaces.study.deck import Deck
from vade.workspaces.study.formats import side_text
from vade.workspaces.study.schedule import Grade, rounded
from vade.workspaces.study.section import usual_depth
from vade.workspaces.study.sources import moment

ADULTS = "three times daily for 5 days"


@pytest.fixture
def deck(vade):
    return Deck(vade)


def add(deck, quote, depth=None):
    return deck.add(proposal.cloze for proposal in deck.propose(quote, depth))


def kinds(notes):
    return [note.kind for note in notes]


def test_a_section_gives_the_cards_of_its_drug_and_none_twice(deck, find):
    quote = find(ADULTS)
    assert len(add(deck, quote)) == 1
    proposals = deck.propose(quote, usual_depth(quote))
    assert [(p.cloze.answer, p.held) for p in proposals] == [
        ("500 mg … three times daily … 5 days", True),
        ("250 … twice daily", False),
        ("500 … twice daily", False),
    ]
    assert len(deck.add(p.cloze for p in proposals)) == 2
    assert add(deck, quote, usual_depth(quote)) == []


def test_an_implausible_or_scanned_quantity_is_not_advised_and_its_card_says_why(deck, find):
    misprinted = deck.propose(find("500 mg mg"))
    scanned = deck.propose(replace(find(ADULTS), ocr=True))
    assert misprinted and scanned and not any(p.advised for p in misprinted + scanned)
    deck.add([next(p.cloze for p in misprinted if "500 mg" in p.cloze.answer), scanned[0].cloze])
    scan, misprint = deck.cards()
    assert "Read from a scan" in side_text(scan, revealed=False)
    question = side_text(misprint, revealed=False)
    assert "looks implausible" in question and "500" not in question
    assert "has two units" in side_text(misprint, revealed=True)


def test_reviews_follow_fsrs_across_a_restart_and_the_interval_shown_is_the_one_given(vade, find):
    id, *others = add(Deck(vade), find(ADULTS))
    Deck(vade).remove(*others)
    scheduler, theirs, now = fsrs.Scheduler(enable_fuzzing=False), fsrs.Card(), moment()
    for grade in Grade.GOOD, Grade.GOOD, Grade.HARD, Grade.AGAIN, Grade.GOOD, Grade.EASY:
        deck = Deck(vade)
        shown = deck.queue(now).card.outcomes(now)[grade - 1]
        theirs, _ = scheduler.review_card(theirs, fsrs.Rating(grade), now)
        assert deck.review(id, grade, now) == shown
        assert (shown.due_at, shown.stability) == (theirs.due, theirs.stability)
        assert deck.queue(now).card is None and deck.queue(now).next_at == theirs.due
        now = theirs.due
    log = vade.library.database.rows("SELECT grade, phase FROM card_reviews")
    assert [tuple(row) for row in log][3] == (1, "relearning") and len(log) == 6


def test_a_forgotten_card_comes_before_new_ones_and_a_review_can_be_undone(deck, find):
    *_, id = add(deck, find(ADULTS), 3)
    deck.review(id, Grade.AGAIN)
    assert deck.queue().due == 2
    assert deck.queue(moment() + timedelta(minutes=2)).card.id == id
    deck.undo(id)
    again = deck.queue(first=id)
    assert (again.due, again.card.id, again.card.last) == (3, id, None)


def test_a_clock_that_was_set_back_still_gives_a_later_date(deck, find):
    id = add(deck, find(ADULTS))[0]
    deck.review(id, Grade.EASY)
    assert deck.review(id, Grade.GOOD, moment() - timedelta(days=400)).interval > timedelta(0)


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(5, (1, "min")), (3590, (1, "h")), (86_400, (1, "d")), (9e6, (3, "mo")), (1e8, (3, "y"))],
)
def test_an_interval_is_said_in_its_natural_unit(seconds, said):
    assert rounded(timedelta(seconds=seconds)) == said


def test_a_card_and_a_bookmark_say_what_became_of_their_source(vade, deck, find):
    quote, library = find(ADULTS), vade.library
    add(deck, quote)
    Bookmarks(library).add(quote)
    old, new = library.entries()

    def said():
        [bookmark] = Bookmarks(library).entries()
        assert bookmark.source.notes == deck.queue().card.notes
        return kinds(bookmark.source.notes)

    assert said() == []
    library.link(old.id, new.id, "confirmed")
    assert said() == ["superseded"] and not any(p.advised for p in deck.propose(quote, 1))
    library.edit(old.id, replace(old.provenance, retracted=True))
    library.remove(old.id)
    assert said() == ["retracted", "superseded", "removed"]


def test_a_card_follows_its_record_into_a_later_export_that_retracts_it(vade, deck, find, tmp_path):
    record = (
        "PMID- 7\nTI  - A trial\nAB  - Give zinc 20 mg for 14 days in reed fever.\nDP  - 2025\n"
    )
    (tmp_path / "a.nbib").write_text(record)
    (tmp_path / "b.nbib").write_text(f"{record}PT  - Retracted Publication\n")
    vade.add([tmp_path / "a.nbib"])
    add(deck, find("zinc 20 mg"))
    vade.add([tmp_path / "b.nbib"])
    card = deck.cards()[0]
    assert kinds(card.notes) == ["retracted"]
    assert card.cloze.quote.file == "b.nbib" and card.cloze.quote.locations


def test_emptying_the_bin_erases_every_quote_but_keeps_the_users_note(vade, deck, find):
    bookmarks, library = Bookmarks(vade.library), vade.library
    deck.review(add(deck, find(ADULTS))[0], Grade.GOOD)
    bookmarks.add(find(ADULTS), "Ask about allergy")
    bookmarks.add(find("fast breathing"))
    add(deck, find("amlodipine 5 mg"))
    library.remove(library.entries(matching="Reed")[0].id)
    library.bin.empty()
    [left] = bookmarks.entries()
    assert (left.note, left.source) == ("Ask about allergy", None)
    assert {card.cloze.quote.file for card in deck.cards()} == {"wetland.md"}
    assert library.database.value("SELECT count(*) FROM card_reviews") == 0
    held = b"".join(path.read_bytes() for path in library.folder.rglob("*") if path.is_file())
    assert b"Ask about allergy" in held
    assert b"for 5 days" not in held and b"fast breathing" not in held


def test_a_passage_has_one_bookmark_found_by_its_note_or_its_words(vade, find):
    bookmarks = Bookmarks(vade.library)
    id = bookmarks.add(find(ADULTS), "Exam Café")
    assert bookmarks.add(find(ADULTS)) == id and bookmarks.on(find(ADULTS)) == (id, "Exam Café")
    bookmarks.add(find("fast breathing"))
    assert [b.id for b in bookmarks.entries("cafe AMOXICILLIN")] == [id]
    with pytest.raises(VadeError, match="20,000 characters"):
        bookmarks.annotate(id, "x" * 20_001)
    with pytest.raises(VadeError, match="no bookmark 99"):
        bookmarks.remove(id, 99)
    assert bookmarks.on(find(ADULTS)) == (id, "Exam Café")
    bookmarks.remove(*(b.id for b in bookmarks.entries()))
    assert vade.library.database.value("SELECT count(*) FROM kept_quotes") == 0


def test_words_from_outside_the_library_are_never_kept(vade, deck, find):
    cloze = deck.propose(find(ADULTS))[0].cloze
    outside = replace(cloze.quote, sha256="f" * 64)
    with pytest.raises(VadeError, match="not in your library"):
        Bookmarks(vade.library).add(outside)
    with pytest.raises(VadeError, match="not in your library"):
        deck.add([replace(cloze, quote=outside)])


def notes_in(package):
    with zipfile.ZipFile(package) as archive, closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(archive.read("collection.anki2"))
        assert json.loads(archive.read("media")) == {}
        rows = db.execute("SELECT guid, flds, tags FROM notes JOIN cards ON nid = notes.id")
        return [(guid, fields.split("\x1f"), tags) for guid, fields, tags in rows]


def test_anki_gets_one_card_each_with_its_source_and_the_same_id_next_time(deck, find, tmp_path):
    ids = add(deck, find(ADULTS), 3)
    anki.export(deck.cards(), tmp_path / "a.apkg")
    deck.remove(*ids)
    add(deck, find(ADULTS), 3)
    anki.export(deck.cards(), tmp_path / "b.apkg")
    notes = notes_in(tmp_path / "a.apkg")
    assert notes == notes_in(tmp_path / "b.apkg") and len({guid for guid, *_ in notes}) == 3
    text, *_, source = notes[0][1]
    assert "Amoxicillin › Adults</div>Give {{c1::500 mg::dose?}} {{c1::three times" in text
    assert source == "Reed Valley formulary (2024) (reed.md)"


def test_a_documents_markup_stays_text_in_anki_and_its_warning_goes_along(deck, find, tmp_path):
    quote = find("500 mg mg")
    text = "Give 500 mg mg if K <2.5 & <b>pale</b> {{c2::x}} [sound:a.mp3] \\(x\\)\x1f."
    deck.add([deck.propose(replace(quote, text=text))[0].cloze])
    anki.export(deck.cards(), tmp_path / "a.apkg")
    [(_, (front, warning, extra, _), tags)] = notes_in(tmp_path / "a.apkg")
    assert "K &lt;2.5 &amp; &lt;b&gt;pale" in front
    assert not any(live in front for live in ("{{c2", "[sound", "\\("))
    assert "implausible" in warning and "two units" in extra and "vade::implausible" in tags


def test_an_export_that_cannot_be_made_says_why(deck, find, tmp_path):
    with pytest.raises(VadeError, match="no cards"):
        anki.export([], tmp_path / "a.apkg")
    add(deck, find(ADULTS))
    for name, cause in ("a.txt", "ends in .apkg"), ("gone/a.apkg", "Cannot write"):
        with pytest.raises(VadeError, match=cause):
            anki.export(deck.cards(), tmp_path / name)
