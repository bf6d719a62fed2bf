import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from vade.clinical import terms
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.schema import MIGRATIONS
from vade.progress import Watch

FEVER = "Give veltramycin for marsh fever."
COUGH = "Give dorzapine for a dry cough."
KILLED_BEFORE_INDEXING = """
import os, pathlib, sys
from vade.library.ingest import Ingest
from vade.library.library import Library
Ingest.publish = lambda *_, **__: os._exit(9)
Library(pathlib.Path(sys.argv[1])).add([sys.argv[2]])
"""
HOLDS_THE_LOCK = """
import pathlib, sys
from vade.library.library import Library
from vade.progress import Watch
Library(pathlib.Path(sys.argv[1])).add(["."], watch=Watch(lambda _: input("importing\\n")))
"""


def stored_bytes(library):
    return b"".join(path.read_bytes() for path in library.folder.rglob("*") if path.is_file())


def test_a_removed_document_leaves_no_text_and_its_ids_are_not_reused(library, write, hits):
    library.add([write("fever.txt", FEVER)])
    ((old, _),) = library.keyword_search({"veltramycin": 1}, 5)
    (entry,) = library.entries()
    with Library(library.folder) as reader:
        assert hits(reader, "give") == [FEVER]
        library.remove(entry.id)
        assert hits(reader, "give") == []
    assert b"veltramycin" not in stored_bytes(library)
    library.add([write("cough.txt", COUGH)])
    assert library.found([old]) == []
    with pytest.raises(VadeError, match="no document"):
        library.remove(entry.id)


def test_scores_after_a_removal_and_a_finish_are_those_of_a_fresh_library(library, write, tmp_path):
    fever, cough = write("fever.txt", FEVER), write("cough.txt", COUGH)
    library.add([fever, cough])
    library.remove(library.entries(matching="cough")[0].id)
    library.finish(None)
    with Library(tmp_path / "fresh") as fresh:
        fresh.add([fever])
        scores = [each.keyword_search({"fever": 1}, 1)[0][1] for each in (library, fresh)]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("harm", ["deleted", "emptied", "unmarked", "outdated"])
def test_the_indexes_come_back_by_themselves(library, write, hits, embedder, monkeypatch, harm):
    library.add([write("fever.txt", FEVER)])
    library.finish(embedder)
    library.close()
    index = library.folder / "index"
    if harm == "deleted":
        shutil.rmtree(index)
    elif harm == "emptied":
        for path in index.rglob("*.*"):
            if path.name != "mark.json":
                path.write_bytes(b"")
    elif harm == "unmarked":
        next(index.rglob("mark.json")).write_text("[0, 0]")
    else:
        monkeypatch.setattr(terms, "VERSION", terms.VERSION + 1)
    with Library(library.folder) as again:
        assert hits(again, "give") == [FEVER]
        assert len(again.dense_search(embedder.name, embedder.query("fever"), 5)) == 1
    assert len(list(index.iterdir())) == 2


def test_what_a_killed_import_had_stored_is_found(library, write, hits):
    library.add([write("fever.txt", FEVER)])
    script = [KILLED_BEFORE_INDEXING, library.folder, write("cough.txt", COUGH)]
    assert subprocess.run([sys.executable, "-c", *script], check=False).returncode == 9
    assert sorted(hits(library, "give")) == [COUGH, FEVER]
    assert library.add([write("more.txt", "More.")]).added == 1


def test_a_second_importer_is_refused_while_readers_carry_on(library, write, hits):
    library.add([write("fever.txt", FEVER)])
    command = [sys.executable, "-c", HOLDS_THE_LOCK, library.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline().strip() == b"importing"
            with pytest.raises(VadeError, match="Another Vade is adding"):
                library.add([write("cough.txt", COUGH)])
            assert hits(library, "give") == [FEVER]
            assert library.history.save("dose?", "{}")
        finally:
            other.kill()
    assert library.add([write("cough.txt", COUGH)]).added == 1


def test_a_reader_sees_the_last_complete_generation(scripted_library, write):
    library, counts = scripted_library, set()
    library.add([write("fever.txt", FEVER)])
    long = write("long.txt", "\n".join(f"Record {n}." for n in range(1200)))
    with Library(library.folder) as reader:
        watch = Watch(lambda _: counts.add((reader.passage_count, reader.count())))
        library.add([long], watch=watch)
        assert reader.passage_count == 1201
    assert all(indexed <= stored for indexed, stored in counts)
    assert min(counts) == (1, 1)


def test_a_later_migration_runs_once_and_an_older_vade_then_refuses(library, monkeypatch):
    library.set_setting("country", "Ghana")
    later = [*MIGRATIONS, "UPDATE settings SET value = value || '!';\n"]
    with monkeypatch.context() as patch:
        patch.setattr("vade.library.database.MIGRATIONS", later)
        for _ in range(2):
            with Library(library.folder) as newer:
                assert newer.setting("country") == "Ghana!"
    with pytest.raises(VadeError, match="newer Vade"):
        Library(library.folder)


def test_a_migration_that_fails_changes_nothing(library, monkeypatch):
    library.set_setting("country", "Ghana")
    later = [*MIGRATIONS, "DELETE FROM settings;\nDROP TABLE absent;\n"]
    monkeypatch.setattr("vade.library.database.MIGRATIONS", later)
    with pytest.raises(sqlite3.OperationalError):
        Library(library.folder)
    assert library.setting("country") == "Ghana"
    with closing(sqlite3.connect(library.folder / "library.sqlite")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)


def test_a_file_that_is_no_library_is_named_and_left_alone(write):
    path = write("library.sqlite", "These are someone's notes. " * 20)
    with pytest.raises(VadeError, match=r"library\.sqlite.*not a database"):
        Library(path.parent)
    assert path.read_text().startswith("These are")


def test_history_is_searched_updated_and_cleared_without_trace(library):
    history = library.history
    first = history.save("Dose for Mrs Zébulon, 17 kg?", '{"v": 1}')
    second = history.save("Is 50% enough?", "{}")
    assert history.save("Dose for Mrs Zébulon, 17 kg?", '{"v": 2}', replacing=first) == first
    assert [asked.id for asked in history.entries()] == [second, first]
    assert [asked.answer_json for asked in history.entries("zebulon DOSE")] == ['{"v": 2}']
    assert [asked.id for asked in history.entries("%")] == [second]
    history.delete(second)
    history.save("Is 50% enough?", "{}", replacing=second)
    assert len(history.entries()) == 1
    history.clear()
    assert history.entries() == []
    assert "Zébulon".encode() not in stored_bytes(library)
