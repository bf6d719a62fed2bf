"""The Tantivy index: BM25 over each passage's title, context and text."""

import json
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tantivy import Document, FieldType, Index, Occur, Query, SchemaBuilder, Searcher

from vade.clinical import terms
from vade.errors import VadeError
from vade.library import lock
from vade.library.database import Connection, Database, last_retired, state
from vade.progress import Watch

LAYOUT = 1
SCHEMA = (
    SchemaBuilder()
    .add_unsigned_field("id", fast=True)
    .add_unsigned_field("document", indexed=True)
    .add_text_field("terms", tokenizer_name="whitespace")
    .build()
)
QUICK_TO_REBUILD = 30_000
"""Passages: about two seconds' work."""


class Mark(NamedTuple):
    """How far an index has followed the tables `passages` and `retired`."""

    passage: int = 0
    retired: int = 0


class Keywords:
    def __init__(self, database: Database, folder: Path, importing: Callable[[], bool]) -> None:
        self._database = database
        self._importing = importing
        with database.reading() as db:
            settings = f"{state(db, 'identity')} {LAYOUT} {terms.VERSION}"
        self._folder = folder / f"keywords-{sha256(settings.encode()).hexdigest()[:12]}"
        self._lock = folder.parent / "keywords.lock"
        self._open: tuple[Mark, Searcher] | None = None

    def search(
        self, weights: Mapping[str, float], k: int, documents: Sequence[int] | None
    ) -> list[tuple[int, float]]:
        searcher = self._searcher()
        k = min(k, searcher.num_docs)
        if k < 1 or not weights:
            return []
        query = Query.boolean_query(
            [(Occur.Should, Query.boost_query(_phrase([t]), w)) for t, w in weights.items()]
        )
        if documents is not None:
            among = Query.const_score_query(Query.term_set_query(SCHEMA, "document", documents), 0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, among)])
        hits = searcher.search(query, k, count=False).hits
        ids = searcher.fast_field_values("id", [address for _, address in hits])
        scored = [(int(id or 0), float(score)) for id, (score, _) in zip(ids, hits, strict=True)]
        return sorted(scored, key=lambda hit: (-hit[1], hit[0]))

    def count(self, all_of: Sequence[Sequence[str]]) -> int:
        # Not `doc_freq`, which goes on counting deleted passages.
        searcher = self._searcher()
        phrases = [(Occur.Must, _phrase(phrase)) for phrase in all_of if phrase]
        if not phrases:
            return searcher.num_docs
        return int(searcher.search(Query.boolean_query(phrases), 1).count)  # type: ignore[attr-defined]

    def catch_up(self, watch: Watch, *, compact: bool = False) -> None:
        """Brings the index in step with SQLite, in one commit.

        Deleted passages stay in Tantivy's files and in its BM25 statistics. `compact` rebuilds
        the index to be rid of them, unless it is large and they are few.
        """
        with lock.holding(self._lock), self._database.reading() as db:
            wanted, mark = _mark_of(db), self._saved_mark()
            # An index that is ahead has outlived a database that was put back from a copy.
            if mark is None or mark.passage > wanted.passage or mark.retired > wanted.retired:
                mark = self._start_again()
            try:
                index = Index.open(str(self._folder))
                index.searcher()
            except ValueError:
                mark, index = self._start_again(), Index.open(str(self._folder))
            if mark != wanted:
                self._commit(index, db, mark, watch)
            if compact and self._worth_rebuilding():
                self._commit(index, db, Mark(0, wanted.retired), watch)
            if mark != wanted or mark == Mark():
                (self._folder / "mark.new").write_text(json.dumps(wanted))
                (self._folder / "mark.new").replace(self._folder / "mark.json")
            index.reload()
            self._open = wanted, index.searcher()

    def close(self) -> None:
        self._open = None

    def _searcher(self) -> Searcher:
        with self._database.reading() as db:
            wanted = _mark_of(db)
        if self._open and self._open[0] == wanted:
            return self._open[1]
        # What an import has only added can wait for its next commit. What it has replaced cannot.
        saved = self._saved_mark()
        if saved and saved.retired == wanted.retired and self._importing():
            with suppress(ValueError):
                if not self._open or self._open[0] != saved:
                    self._open = saved, Index.open(str(self._folder)).searcher()
                return self._open[1]
        self.catch_up(Watch())
        assert self._open
        return self._open[1]

    def _saved_mark(self) -> Mark | None:
        try:
            return Mark(*json.loads((self._folder / "mark.json").read_bytes()))
        except (OSError, ValueError):
            return None

    def _start_again(self) -> Mark:
        for stale in self._folder.parent.glob("keywords-*"):
            shutil.rmtree(stale, ignore_errors=True)
        self._folder.mkdir(parents=True, exist_ok=True)
        Index(SCHEMA, str(self._folder), reuse=False)
        return Mark()

    def _worth_rebuilding(self) -> bool:
        segments = json.loads((self._folder / "meta.json").read_bytes())["segments"]
        dead = sum(s["deletes"]["num_deleted_docs"] for s in segments if s["deletes"])
        total = sum(s["max_doc"] for s in segments)
        return bool(dead and (total < QUICK_TO_REBUILD or dead * 10 > total))

    def _commit(self, index: Index, db: Connection, since: Mark, watch: Watch) -> None:
        # On Windows a virus scanner that holds a new file makes a commit fail now and then.
        for pause in (0.1, 0.5, 2, None):
            try:
                return _write(index, db, since, watch)
            except ValueError as error:
                if pause is None or "PermissionDenied" not in str(error):
                    raise VadeError(
                        f"Cannot write the index in {self._folder}: {error}. Check the disk's "
                        "free space. The folder can be deleted safely, and is then rebuilt."
                    ) from error
                time.sleep(pause)


def _write(index: Index, db: Connection, since: Mark, watch: Watch) -> None:
    # Not `with`, which commits despite an exception. One thread keeps the order of ties fixed.
    writer = index.writer(64_000_000, 1)
    try:
        # A kill between a commit and the saving of its mark leaves passages beyond the mark.
        writer.delete_documents_by_query(_ids(since.passage + 1, 2**62))
        gone = "SELECT first, last FROM retired WHERE id > ? AND first <= ?"
        for first, last in db.execute(gone, (since.retired, since.passage)):
            writer.delete_documents_by_query(_ids(first, last))
        total = _mark_of(db).passage - since.passage
        rows = db.execute(
            "SELECT p.id, document, title, context, text FROM passages p "
            "JOIN documents d ON d.id = document WHERE p.id > ? ORDER BY p.id",
            (since.passage,),
        )
        for number, (id, document, title, context, text) in enumerate(rows, 1):
            if number % 5000 == 0:
                watch.report("Indexing words", id - since.passage, total)
            entry = Document()
            entry.add_unsigned("id", id)
            entry.add_unsigned("document", document)
            entry.add_text("terms", f"{_spaced(title)} {_spaced(context)} {_spaced(text)}")
            writer.add_document(entry)
        writer.commit()
    finally:
        writer.wait_merging_threads()


@lru_cache(maxsize=16)
def _spaced(text: str) -> str:
    return " ".join(terms.terms(text))


def _mark_of(db: Connection) -> Mark:
    return Mark(state(db, "last_passage"), last_retired(db))


def _ids(first: int, last: int) -> Query:
    return Query.range_query(SCHEMA, "id", FieldType.Unsigned, first, last)


def _phrase(words: Sequence[str]) -> Query:
    if len(words) == 1:
        return Query.term_query(SCHEMA, "terms", words[0], "freq")
    return Query.phrase_query(SCHEMA, "terms", [*words])
