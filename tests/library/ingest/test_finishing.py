from dataclasses import replace
from threading import Event, Thread
from types import SimpleNamespace

import numpy as np
import pytest

from vade.errors import Cancelled
from vade.library.records import Failure, Filters
from vade.progress import Watch

FEVER = "Give veltramycin for a high temperature."
COUGH = "Steam may ease a dry cough."
ROUGH = "\nlater do nothing"


def nearest(library, embedder, question, k=10, **filters):
    scored = library.dense_search(embedder.name, embedder.query(question), k, Filters(**filters))
    found = library.found(id for id, _ in scored)
    assert len(found) == len(scored)
    return [hit.passage.text for hit in found]


def test_the_full_reading_replaces_the_rough_and_keeps_the_users_edits(scripted_library, write):
    library = scripted_library
    library.add([write("fever.txt", FEVER + ROUGH)], collection="Ward")
    (rough,) = library.incomplete()
    library.edit(rough.id, replace(rough.provenance, title="My title", date="2021"))
    ((old, _),) = library.keyword_search({"veltramycin": 1}, 5)
    assert library.unfinished(None)

    assert library.finish(None) == ()
    full = library.entry(rough.id)
    assert (full.rough, full.collections) == (False, ("Ward",))
    assert (full.provenance.title, full.provenance.year) == ("My title", 2021)
    assert full.provenance.publisher == "The Publisher"
    assert library.blocks(full.id)[0].path == ("Structure",)
    assert library.found([old]) == []
    assert library.frequency("veltramycin") == 1
    assert not library.unfinished(None)


def test_a_failed_full_reading_stays_rough_until_added_again(scripted_library, write, hits):
    library, bad = scripted_library, write("bad.txt", FEVER + "\nlater do refuse")
    library.add([bad, write("good.txt", COUGH + ROUGH)])
    assert library.finish(None) == (Failure("bad.txt", "It is damaged."),)
    assert [(e.file, e.failure) for e in library.incomplete()] == [("bad.txt", "It is damaged.")]
    assert hits(library, "veltramycin") == [FEVER]
    assert not library.unfinished(None)
    assert library.finish(None) == ()
    library.add([bad])
    assert library.unfinished(None)


def test_a_document_removed_during_its_full_reading_stays_removed(scripted_library, write, hits):
    library = scripted_library
    library.add([write("fever.txt", FEVER + ROUGH)])
    remove_all = Watch(lambda _: [library.remove(entry.id) for entry in library.entries()])
    assert library.finish(None, remove_all) == ()
    assert library.count() == 0
    assert hits(library, "veltramycin") == []


def test_passages_are_found_by_meaning_with_their_true_cosine(library, write, embedder):
    library.add([write("a.txt", FEVER), write("b.txt", COUGH)])
    assert library.unfinished(embedder.name)
    assert nearest(library, embedder, "fever") == []
    library.finish(embedder)
    assert not library.unfinished(embedder.name)

    question = embedder.query("medicine for fever")
    scored = dict(library.dense_search(embedder.name, question, 5))
    found = library.found(scored)
    exact = embedder.passages([f.embedded for f in found])
    stored = np.array([library.vectors(embedder.name, scored)[id] for id in scored])
    assert [hit.passage.text for hit in found] == [FEVER, COUGH]
    assert list(scored.values()) == pytest.approx(exact @ question, abs=0.02)
    assert (stored * exact).sum(axis=1) == pytest.approx(1, abs=0.01)


def test_dense_search_filters_before_the_cut_and_forgets_the_removed(library, write, embedder):
    library.add([write("a.txt", FEVER)])
    library.add([write("b.txt", COUGH)], collection="Chest")
    library.finish(embedder)
    assert nearest(library, embedder, "fever", 1) == [FEVER]
    assert nearest(library, embedder, "fever", 1, collections=("Chest",)) == [COUGH]
    assert nearest(library, embedder, "fever", 1, collections=("Other",)) == []
    library.remove(library.entries(matching="a.txt")[0].id)
    assert nearest(library, embedder, "fever") == [COUGH]


def test_two_embedders_vectors_never_mix(library, write, embedder):
    narrow = SimpleNamespace(
        name="narrow",
        passages=lambda texts: embedder.passages(texts)[:, :128],
        query=lambda text: embedder.query(text)[:128],
    )
    library.add([write("a.txt", FEVER)])
    library.finish(embedder)
    assert library.unfinished("narrow")
    assert nearest(library, narrow, "fever") == []
    library.finish(narrow)
    assert nearest(library, narrow, "fever") == [FEVER]
    assert nearest(library, embedder, "fever") == []
    assert library.vectors(embedder.name, [1]) == {}
    assert len(list((library.folder / "index").glob("vectors-*"))) == 1


def test_embedding_resumes_where_it_was_stopped(scripted_library, write, embedder):
    library, embedded = scripted_library, []
    counting = SimpleNamespace(
        name=embedder.name, passages=lambda t: embedded.extend(t) or embedder.passages(t)
    )
    library.add([write("many.txt", "\n".join(f"Fact {n}." for n in range(150)))])
    watch = Watch(lambda progress: progress.done and watch.stop.set())
    with pytest.raises(Cancelled):
        library.finish(counting, watch)
    assert 0 < len(nearest(library, embedder, "fact", 200)) < 150
    reports = []
    library.finish(counting, Watch(reports.append))
    assert len(embedded) == len(set(embedded)) == 150
    assert len(nearest(library, embedder, "fact", 200)) == 150
    assert reports[-1].done == reports[-1].total > 0


def test_a_free_core_embeds_while_a_long_file_is_still_being_read(
    scripted_library, write, embedder
):
    library, seen = scripted_library, []
    library.add([write("long.txt", COUGH + "\nlater do hang"), write("short.txt", FEVER + ROUGH)])

    def look(_):
        seen.extend(nearest(library, embedder, "fever"))
        if seen:
            watch.stop.set()

    watch = Watch(look)
    with pytest.raises(Cancelled):
        library.finish(embedder, watch)
    assert seen == [FEVER]
    assert [entry.file for entry in library.incomplete()] == ["long.txt"]


def test_background_work_waits_for_a_question(scripted_library, write):
    library, reports, asked_enough = scripted_library, [], Event()
    library.add([write("fever.txt", FEVER + ROUGH)])
    watch = Watch(lambda p: reports.append(p) or (len(reports) == 8 and asked_enough.set()))
    background = Thread(target=library.finish, args=(None, watch))
    with library.yielding():
        background.start()
        assert asked_enough.wait(60)
        assert library.incomplete()
    background.join()
    assert not library.incomplete()
