"""Writes the Tantivy index. The caller holds its lock."""

import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from sqlite3 import Row

from tantivy import Document, FieldType, Index, Query, SchemaBuilder

from vade.clinical.vocabulary.word_for_word import search_terms
from vade.library.index.seal import Mark, Seal, segment_files, segments
from vade.library.storage.database import Connection, last_retired, state
from vade.progress import Watch
from vade.system.files import discard

LAYOUT = 2
SCHEMA = (
    SchemaBuilder()
    .add_unsigned_field("id", indexed=True, fast=True)
    .add_unsigned_field("document", indexed=True)
    .add_text_field("terms", tokenizer_name="whitespace")
    .build()
)


def count_dead(folder: Path) -> int:
    return sum(s["deletes"]["num_deleted_docs"] for s in segments(folder) if s["deletes"])


def sound(folder: Path, wanted: Mark) -> Seal:
    """The seal of an index that can be built on: the one that is there, or else an empty one."""
    seal = Seal.load(folder)
    # An index that is ahead has outlived a database that was put back from a copy.
    if seal and seal.mark.passage <= wanted.passage and seal.mark.retired <= wanted.retired:
        with suppress(ValueError):
            if seal.is_intact(folder) and Index.open(str(folder)).searcher():
                return seal
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    Index(SCHEMA, str(folder), reuse=False)
    return Seal(Mark(), {}, writing=True)


def commit(folder: Path, seal: Seal, db: Connection, since: Mark, watch: Watch) -> Seal:
    replace(seal, writing=True).save(folder)
    # On Windows a virus scanner that holds a new file makes a commit fail now and then.
    for pause in (0.1, 0.5, 2, None):
        # A commit that never ended leaves a file whose name Tantivy would fail to take again.
        _discard_leftovers(folder)
        try:
            _write(Index.open(str(folder)), db, since, watch)
            break
        except ValueError as error:
            if pause is None or "PermissionDenied" not in str(error):
                raise
            time.sleep(pause)
    _discard_leftovers(folder)
    for other in set(folder.parent.glob("keywords-" + "[0-9a-f]" * 12)) - {folder}:
        shutil.rmtree(other, ignore_errors=True)
    seal = Seal.of(folder, mark_of(db))
    seal.save(folder)
    return seal


def _discard_leftovers(folder: Path) -> None:
    for path in segment_files(folder)[1]:
        discard(path)


def _write(index: Index, db: Connection, since: Mark, watch: Watch) -> None:
    # Not `with`, which commits despite an exception. One thread keeps the order of ties fixed.
    writer = index.writer(32_000_000, 1)
    try:
        spans = _changed(db, since)
        if since.passage:
            # By term, as each range query would go through every passage in the index.
            ids = [id for first, last in spans[:-1] for id in range(first, last + 1)]
            writer.delete_documents_by_query(Query.term_set_query(SCHEMA, "id", ids))
            # A kill between a commit and the saving of its seal leaves passages beyond the mark.
            beyond = Query.range_query(SCHEMA, "id", FieldType.Unsigned, *spans[-1])
            writer.delete_documents_by_query(beyond)
        else:
            writer.delete_all_documents()
        total = mark_of(db).passage - since.passage + sum(b - a + 1 for a, b in spans[:-1])
        for number, (id, document, language, *texts) in enumerate(_passages(db, spans), 1):
            if number % 5000 == 0:
                watch.report("Indexing words", number, total)
            entry = Document()
            entry.add_unsigned("id", id)
            entry.add_unsigned("document", document)
            entry.add_text("terms", " ".join(_spaced(text, language) for text in texts))
            writer.add_document(entry)
        writer.commit()
    finally:
        writer.wait_merging_threads()


def _changed(db: Connection, since: Mark) -> list[tuple[int, int]]:
    """The ranges of ids to read again, joined where they touch. The last is all that is new."""
    sql = "SELECT first, last FROM retired WHERE id > ? AND first <= ? ORDER BY first"
    spans: list[tuple[int, int]] = []
    for first, last in db.execute(sql, (since.retired, since.passage)):
        if spans and first <= spans[-1][1] + 1:
            first = spans.pop()[0]
        spans.append((first, last))
    return [*spans, (since.passage + 1, 2**62)]


def _passages(db: Connection, spans: list[tuple[int, int]]) -> Iterator[Row]:
    for span in spans:
        yield from db.execute(
            "SELECT p.id, document, language, title, context, text FROM passages p "
            "CROSS JOIN documents d ON d.id = document WHERE p.id BETWEEN ? AND ? "
            "AND NOT binned ORDER BY p.id",
            span,
        )


@lru_cache(maxsize=16)
def _spaced(text: str, language: str) -> str:
    return " ".join(search_terms(text, language))


def mark_of(db: Connection) -> Mark:
    return Mark(state(db, "last_passage"), last_retired(db))
