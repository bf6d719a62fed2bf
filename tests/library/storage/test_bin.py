import json
import random
from dataclasses import replace

import pytest
from tantivy import Index

from vade.answer import formats
from vade.clinical.terms import stem
from vade.engine import Vade
from vade.errors import Cancelled, VadeError
from vade.library.library import Library
from vade.library.records import AddReport
from vade.progress import Watch

FEVER = "Give veltramycin for acute marsh fever (AMF)."
COUGH = "Give dorzapine for a dry cough."
RARE = "quorzibating"


def traces(folder, *words):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [
        path.name
        for path in files
        if any(word.encode() in path.read_bytes().lower() for word in words)
    ]


def test_a_binned_document_stops_answering_everywhere_until_restored(
    library, write, hits, embedder
):
    library.add([write("fever.txt", FEVER)], collection="Ward")
    library.add([write("cough.txt", COUGH)])
    library.finish(embedder)
    (entry,) = library.entries(matching="fever")

    def known(reader):
        near = reader.dense_search(embedder.name, embedder.query("fever"), 5)
        named = hits(reader, "give", documents=(entry.id,))
        counts = reader.count(), len(near), len(hits(reader, "give")), reader.frequency("give")
        return counts, named, reader.abbreviations("AMF"), reader.collections()

    with Library(library.folder) as other:
        before = known(other)
        assert before == ((2, 2, 2, 2), [FEVER], ["acute marsh fever"], ["Ward"])
        library.remove(entry.id)
        assert known(other) == ((1, 1, 1, 1), [], [], [])
        assert other.bin.entries() == [replace(entry, binned=True)]
        assert other.find(entry.sha256, None).binned
        assert other.original(entry).read_text() == FEVER
        library.bin.restore(entry.id)
        assert known(other) == before
    assert not library.unfinished(embedder.name)


def test_only_an_import_that_was_asked_for_restores(library, write):
    path = write("fever.txt", FEVER)
    library.add([path])
    library.remove(1)
    assert library.add([path], restore=False) == AddReport(unchanged=1)
    assert (library.count(), library.bin.count()) == (0, 1)
    assert library.add([path]) == AddReport(added=1)
    assert (library.count(), library.bin.count()) == (1, 0)
    library.remove(1)
    library.bin.empty()
    assert library.add([path], restore=False) == AddReport(unchanged=1)
    assert library.add([path]) == AddReport(added=1)


def test_work_on_a_binned_document_waits_for_its_return(scripted_library, write, embedder):
    library = scripted_library
    library.add([write("a.txt", FEVER), write("b.txt", f"{COUGH}\nlater do nothing")])
    library.remove(1, 2)
    library.add([write("c.txt", "Rest.")])
    library.finish(embedder)
    assert not library.unfinished(embedder.name)
    library.bin.restore(1, 2)
    assert library.unfinished(embedder.name)
    library.finish(embedder)
    assert len(library.dense_search(embedder.name, embedder.query("fever"), 5)) == 3


def test_emptying_leaves_no_word_in_any_file(tmp_path, write, models_folder):
    chance = random.Random(0)
    # Long enough for SQLite to move rows between pages, which leaves copies.
    lines = [f"Ward {n} keeps {RARE} {'salts ' * chance.randrange(30)}cold." for n in range(40)]
    secret = f"""# The {RARE} protocol

## Marsh fever

The dose of amoxicillin for marsh fever is 500 mg twice daily, with {RARE} salts.

Watch for acute {RARE} shock (AQS).

""" + "\n\n".join(lines)
    with Vade(tmp_path / "library", models_folder) as vade:
        library = vade.library
        vade.add([write(f"{RARE}.md", secret), write("cough.txt", COUGH)])
        (entry,) = library.entries(matching=RARE)
        vade.add([write("more.txt", "Wash hands.")])
        library.edit(entry.id, replace(entry.provenance, title=f"My {RARE} notes"))
        # Into one segment of the index: Tantivy drops at once a segment that is wholly deleted.
        together = [each.id for each in library.entries()]
        library.bin.put(*together)
        library.bin.restore(*together)
        vade.finish()
        questions = "dose of amoxicillin for marsh fever", "what is AQS", "what for a dry cough"
        for question in questions:
            saved = formats.dumps(vade.find(question))
            assert RARE in saved
            library.history.save(question, saved)
        library.remove(entry.id)
        with Library(library.folder) as reader:
            assert reader.frequency("cough") == 1
            assert traces(library.folder, RARE)
            # Tantivy compresses its words, so a search of its bytes would miss them.
            (index,) = library.folder.glob("index/keywords-*")
            segments = set(index.glob("*.term"))
            assert Index.open(str(index)).searcher().doc_freq("terms", stem(RARE))
            assert library.bin.empty() == 1
            assert traces(library.folder, RARE, stem(RARE), RARE[:6]) == []
            assert not Index.open(str(index)).searcher().doc_freq("terms", stem(RARE))
            assert segments.isdisjoint(index.iterdir())
            assert reader.frequency("cough") == 1
        cough, _, fever = (formats.loads(asked.answer_json) for asked in library.history.entries())
        assert (fever.question, fever.quotes[0].text) == (questions[0], "")
        assert cough.quotes[0].text == cough.sections[0].text == COUGH
        assert "has been erased" in formats.as_text(vade.answers.current(fever))
        assert library.database.value("SELECT count(*) FROM vectors") == 2
        assert not vade.unfinished
        with pytest.raises(VadeError, match="no document"):
            library.bin.restore(entry.id)


def test_only_what_rests_on_an_erased_quote_leaves_a_saved_answer(library, write):
    library.add([write("fever.txt", FEVER)])
    ours = {"text": FEVER, "sha256": library.entry(1).sha256, "record": None}
    other = {"text": COUGH, "sha256": "0", "record": None}
    cited = [{"text": "Both", "quotes": [0, 1]}, {"text": "Other", "quotes": [1]}]
    answer = {"quotes": [ours, other], "sentences": cited, "notes": cited, "added later": FEVER}
    cautions = [{"quote": ours}, {"quote": other}]
    sections = [ours | {"quotes": [0]}, ours | {"quotes": []}, other | {"quotes": [1]}]
    library.history.save("?", json.dumps(answer | {"cautions": cautions, "sections": sections}))
    library.remove(1)
    library.bin.empty()
    (left,) = (json.loads(asked.answer_json) for asked in library.history.entries())
    assert [quote["text"] for quote in left.pop("quotes")] == ["", COUGH]
    assert left.pop("sections") == sections[2:]
    assert left == {"sentences": cited[1:], "notes": cited[1:], "cautions": cautions[1:]}


def test_an_answer_from_other_documents_loses_the_name_and_keeps_its_warnings(library, write):
    library.add([write("dose.txt", FEVER)])
    warning = {"kind": "high_risk", "text": f"Check the {library.entry(1).provenance.title}."}
    unread = {"kind": "unread_pages", "text": "Pages of dose.txt could not be read."}
    library.history.save("?", json.dumps({"notes": [warning, unread]}))
    library.remove(1)
    library.bin.empty()
    assert json.loads(library.history.entries()[0].answer_json) == {"notes": [warning]}


def test_erasing_one_record_erases_the_file_that_holds_it(scripted_library, write, hits):
    library, path = scripted_library, write("two.txt", f"{FEVER}\n{COUGH}")
    library.add([path])
    library.remove(1)
    library.bin.empty()
    assert library.add([path], restore=False) == AddReport(unchanged=1)
    assert traces(library.folder, "veltramycin") == []
    assert hits(library, "give") == [COUGH]
    library.add([path])
    assert sorted(hits(library, "give")) == [COUGH, FEVER]
    assert library.original(library.entry(2)).exists()


@pytest.mark.parametrize(("stage", "left"), [("Erasing documents", 1), ("Erasing traces", 0)])
def test_a_stopped_emptying_does_nothing_or_is_completed(library, write, stage, left):
    library.add([write("fever.txt", FEVER)])
    library.remove(1)

    def stop(progress):
        if progress.stage == stage:
            raise Cancelled

    with pytest.raises(Cancelled):
        library.bin.empty(Watch(stop))
    assert (library.bin.count(), library.unfinished(None)) == (left, not left)
    library.finish(None)
    assert bool(traces(library.folder, "veltramycin")) == bool(left)
    assert library.count() == 0
