"""A library: one folder of documents, with what is needed to search them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Self

from vade.clinical.terms import fold
from vade.document import Block, Provenance
from vade.errors import VadeError
from vade.library import listing, lock, originals, store
from vade.library.adding import Adding
from vade.library.database import Connection, Database, advance
from vade.library.finishing import Finishing, unfinished
from vade.library.history import History
from vade.library.ingest import WRITER_LOCK, Ingest, ingest
from vade.library.keywords import Keywords
from vade.library.packing import as_json, pack_provenance, storable, unpack_block, unpack_passage
from vade.library.records import NO_FILTERS, AddReport, Entry, Failure, Filters, Found
from vade.library.workers import Reading
from vade.progress import Watch

if TYPE_CHECKING:
    from vade.inference.encoders import Embedder
    from vade.library.vectors import Floats, Vectors

_DATE = re.compile(r"(\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?)?")


class Library:
    """Any thread may use it, also while another thread or process imports.

    Imports start processes, so a script that adds files needs `if __name__ == "__main__"`.
    """

    def __init__(self, folder: Path, reading: Reading | None = None) -> None:
        self.folder = folder.absolute()
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            (self.folder / "files").mkdir(exist_ok=True)
        except OSError as error:
            raise VadeError(
                f"Cannot keep a library in {folder}: {error.strerror}. Choose another folder."
            ) from error
        self._reading = reading or Reading()
        self._database = Database(self.folder / "library.sqlite")
        self._keywords = Keywords(self._database, self.folder / "index", self._importing)
        self._turn = Lock()
        self._questions: list[None] = []
        self.history = History(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._keywords.close()
        self.__dict__.pop("_vectors", None)
        self._database.close()

    # Importing

    def add(
        self, paths: Iterable[Path], *, collection: str | None = None, watch: Watch | None = None
    ) -> AddReport:
        """Stores files and folders, reads them quickly and makes them searchable by keyword."""
        collection = None if collection is None else _collection_name(collection)
        with self._ingest(watch or Watch()) as work:
            return Adding(work, collection).run(map(Path, paths))

    def finish(
        self, embedder: "Embedder | None", watch: Watch | None = None
    ) -> tuple[Failure, ...]:
        """Reads rough documents in full, then makes the vectors that are missing."""
        with self._ingest(watch or Watch()) as work:
            return Finishing(work, self._vectors, embedder).run()

    def unfinished(self, embedder_name: str | None) -> bool:
        with self._database.reading() as db:
            return unfinished(db, embedder_name)

    @contextmanager
    def yielding(self) -> Iterator[None]:
        """While this is held, an import in this process leaves the cores to a question."""
        self._questions.append(None)
        try:
            yield
        finally:
            self._questions.pop()

    # Documents

    def entries(
        self,
        filters: Filters = NO_FILTERS,
        *,
        matching: str = "",
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Entry]:
        """By title. Every word of `matching` must be in the file's name or the provenance."""
        where, values = listing.condition(filters, matching)
        where += " ORDER BY description, id LIMIT ? OFFSET ?"
        return self._entries(where, *values, -1 if limit is None else limit, offset)

    def count(self, filters: Filters = NO_FILTERS, matching: str = "") -> int:
        where, values = listing.condition(filters, matching)
        return int(self._database.value(f"SELECT count(*) FROM documents WHERE {where}", *values))

    def entry(self, id: int) -> Entry:
        with self._database.reading() as db:
            return _entry(db, id)

    def find(self, sha256: str, record: str | None) -> Entry | None:
        return next(iter(self._entries("sha256 = ? AND record IS ?", sha256, record)), None)

    def incomplete(self, filters: Filters = NO_FILTERS) -> list[Entry]:
        where, values = listing.condition(filters)
        found = self._entries(f"(rough OR unread_pages != '[]') AND {where}", *values)
        return sorted(found, key=lambda entry: entry.id)

    def blocks(self, id: int, start: int = 0, stop: int | None = None) -> list[Block]:
        rows = self._database.rows(
            "SELECT content, words FROM blocks "
            "WHERE document = ? AND number >= ? AND number < ? ORDER BY number",
            *(id, start, 2**62 if stop is None else stop),
        )
        return [unpack_block(*row) for row in rows]

    def original(self, entry: Entry) -> Path:
        with self._database.reading() as db:
            file = store.source(db, _entry(db, entry.id).sha256)
        return self.folder / "files" / file.original

    def remove(self, id: int) -> None:
        """The stored original goes with the last document that came from it."""
        with self._database.writing() as db:
            file = store.source(db, _entry(db, id).sha256)
            last = store.remove(db, id, file.sha256)
            advance(db, "generation")
        if last and not file.original.is_absolute():
            originals.discard(self.folder / "files" / file.original)
        self._keywords.catch_up(Watch())
        self._database.scrub()

    def edit(self, id: int, provenance: Provenance) -> None:
        """A new title leaves the library unfinished, as the title is part of each vector."""
        if not _DATE.fullmatch(provenance.date):
            raise VadeError(
                f"Write the date as 2023, 2023-10 or 2023-10-16, not {provenance.date}."
            )
        with self._database.writing() as db:
            store.edit(db, _entry(db, id).id, pack_provenance(provenance))
            advance(db, "generation")

    # Collections and settings

    def collections(self) -> list[str]:
        rows = self._database.rows("SELECT DISTINCT collection FROM filed")
        return sorted((row[0] for row in rows), key=fold)

    def set_collections(self, id: int, names: Iterable[str]) -> None:
        filed = {(id, _collection_name(name)) for name in names}
        with self._database.writing() as db:
            db.execute("DELETE FROM filed WHERE document = ?", (_entry(db, id).id,))
            db.executemany("INSERT INTO filed VALUES (?, ?)", filed)
            advance(db, "generation")

    def rename_collection(self, old: str, new: str) -> None:
        """Taking the name of another collection merges the two."""
        sql = "UPDATE OR REPLACE filed SET collection = ? WHERE collection = ?"
        self._change(sql, _collection_name(new), old)

    def delete_collection(self, name: str) -> None:
        """Its documents stay in the library."""
        self._change("DELETE FROM filed WHERE collection = ?", name)

    def setting(self, key: str) -> str | None:
        found: str | None = self._database.value("SELECT value FROM settings WHERE key = ?", key)
        return found

    def set_setting(self, key: str, value: str) -> None:
        with self._database.writing() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, storable(value)))

    # Searching

    @property
    def generation(self) -> int:
        """Changes whenever what can be found does."""
        return int(self._database.value("SELECT value FROM state WHERE key = 'generation'"))

    def keyword_search(
        self, weights: Mapping[str, float], k: int, filters: Filters = NO_FILTERS
    ) -> list[tuple[int, float]]:
        if filters == NO_FILTERS:
            return self._keywords.search(weights, k, None)
        with self._database.reading() as db:
            documents = [row["id"] for row in listing.passing(db, filters)]
        return self._keywords.search(weights, k, documents)

    def keyword_count(self, all_of: Sequence[Sequence[str]]) -> int:
        """How many passages hold all these phrases, each one or more consecutive terms."""
        return self._keywords.count(all_of)

    def frequency(self, term: str) -> int:
        return self._keywords.count([[term]])

    @property
    def passage_count(self) -> int:
        return self._keywords.count([])

    def dense_search(
        self, embedder_name: str, vector: "Floats", k: int, filters: Filters = NO_FILTERS
    ) -> list[tuple[int, float]]:
        return self._vectors.search(embedder_name, vector, k, filters)

    def vectors(self, embedder_name: str, ids: Iterable[int]) -> "dict[int, Floats]":
        return self._vectors.get(embedder_name, list(ids))

    def found(self, ids: Iterable[int]) -> list[Found]:
        wanted = [int(id) for id in ids]
        with self._database.reading() as db:
            sql = f"SELECT * FROM passages WHERE id IN {listing.EACH}"
            rows = {row["id"]: row for row in db.execute(sql, (as_json(wanted),))}
            documents = as_json([row["document"] for row in rows.values()])
            entries = {e.id: e for e in listing.entries(db, f"id IN {listing.EACH}", documents)}
        return [
            Found(id, entries[rows[id]["document"]], unpack_passage(rows[id]))
            for id in wanted
            if id in rows
        ]

    def abbreviations(self, short: str) -> list[str]:
        """The long forms that documents define, commonest first."""
        sql = "SELECT long, count(*) FROM abbreviations WHERE short = ? GROUP BY 1 ORDER BY 2 DESC"
        counts: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        for long, documents in self._database.rows(sql, storable(short).casefold()):
            counts[spellings.setdefault(long.casefold(), long)] += documents
        return [long for long, _ in counts.most_common()]

    @cached_property
    def _vectors(self) -> "Vectors":
        # NumPy is slow to import, and listing, adding and reading processes do without it.
        from vade.library.vectors import Vectors

        return Vectors(self._database, self.folder / "index", self._importing)

    @contextmanager
    def _ingest(self, watch: Watch) -> Iterator[Ingest]:
        """Threads of one process take turns. Another process is refused."""
        while not self._turn.acquire(timeout=0.1):
            watch.report("Waiting for the import before it", 0, 0)
        try:
            parts = self.folder, self._database, self._keywords, self._reading
            with ingest(*parts, lambda: bool(self._questions), watch) as work:
                yield work
        finally:
            self._turn.release()

    def _importing(self) -> bool:
        return self._turn.locked() or lock.is_held(self.folder / WRITER_LOCK)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        with self._database.reading() as db:
            return listing.entries(db, where, *values)

    def _change(self, sql: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(sql, values)
            advance(db, "generation")


def _entry(db: Connection, id: int) -> Entry:
    if 0 < id < 2**63 and (found := listing.entries(db, "id = ?", id)):
        return found[0]
    raise VadeError(f"There is no document {id} in the library. It may have been removed.")


def _collection_name(name: str) -> str:
    if tidy := " ".join(storable(name).split()):
        return tidy
    raise VadeError("A collection needs a name.")
