"""A library: one folder of documents, with what is needed to search them.

The machinery of an import is loaded by the first one, so that the window does not wait for it.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Self, TypeVar

from vade import readers
from vade.clinical.terms import fold
from vade.document import Block, Provenance
from vade.errors import VadeError
from vade.library.editions import links
from vade.library.index.keywords import Keywords
from vade.library.index.scope import Scopes
from vade.library.ingest.held import Held
from vade.library.records import NO_FILTERS, AddReport, Entry, Failure, Filters, Found, Link
from vade.library.storage import listing, lock, store
from vade.library.storage.bin import Bin
from vade.library.storage.database import READ_ONLY, Database, advance
from vade.library.storage.history import History
from vade.library.storage.packing import pack_provenance, tidy
from vade.library.transfer.recovery import recover
from vade.progress import Watch
from vade.system.text import storable
from vade.translation import tr_later

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder
    from vade.library.index.shards import Floats
    from vade.library.index.vectors import Vectors
    from vade.library.ingest.run import Ingest
    from vade.library.ingest.workers import Reading

T = TypeVar("T")
_DATE = re.compile(r"(\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?)?")


class Library:
    """Any thread may use it, also while another thread or process imports.

    Imports start processes, so a script that adds files needs `if __name__ == "__main__"`.
    """

    def __init__(self, folder: Path, reading: "Reading | None" = None) -> None:
        self.folder = folder.absolute()
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            recover(self.folder)
            (self.folder / "files").mkdir(exist_ok=True)
        except OSError as error:
            raise VadeError(
                tr_later(
                    "Cannot keep a library in {folder}: {cause}. Choose another folder."
                ).format(folder=folder, cause=error.strerror)
            ) from error
        if not os.access(self.folder, os.W_OK):
            raise VadeError(f"The library in {folder} is read-only. {READ_ONLY}")
        self._reading = reading
        self.database = Database(self.folder / "library.sqlite")
        self._keywords = Keywords(self.database, self.folder / "index", self.is_importing)
        self._turn = Lock()
        self._questions: list[None] = []
        self.history = History(self.database)
        self.bin = Bin(self.database, self._keywords, self._ingest)
        self._scopes = Scopes(self.database)
        self.held = Held(self.database, self.folder, self._keywords, self._ingest)
        self.held.screen_earlier_documents()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._keywords.close()
        self.__dict__.pop("_vectors", None)
        self.database.close()

    # Importing

    def add(
        self,
        paths: Iterable[Path],
        *,
        collection: str | None = None,
        watch: Watch | None = None,
        restore: bool = True,
        teaching_case: bool = False,
    ) -> AddReport:
        """Stores files and folders, reads them quickly and makes them searchable by keyword.

        Without `restore`, what was removed or set aside stays so: for an import nobody asked for.
        A file about one identified person is kept out, unless it is a `teaching_case`.
        """
        from vade.library.editions import detection
        from vade.library.ingest.first_stage import Adding

        collection = None if collection is None else _collection_name(collection)
        with self._ingest(watch or Watch()) as work:
            report = Adding(work, collection, restore, teaching_case).run(map(Path, paths))
            detection.recognise(self.database, work.watch)
        return report

    def finish(
        self, embedder: "Embedder | None", watch: Watch | None = None
    ) -> tuple[Failure, ...]:
        """Reads rough documents in full and makes the missing vectors. Then reads old ones again.

        One that keeps its old reading still answers, so it is no failure. Its entry says why.
        """
        from vade.library.editions import detection
        from vade.library.ingest.second_stage import Finishing
        from vade.library.storage import erasing

        with self._ingest(watch or Watch()) as work:
            finishing = Finishing(work, embedder)
            finishing.read()
            detection.recognise(self.database, work.watch)
            finishing.embed()
            erasing.erase_traces(work)
            if finishing.read_again():
                detection.recognise(self.database, work.watch)
                finishing.embed()
        return tuple(finishing.failed)

    def unfinished(self, embedder_name: str | None) -> bool:
        from vade.library.editions import detection
        from vade.library.ingest.second_stage import unfinished

        with self.database.reading() as db:
            if unfinished(db, embedder_name) or detection.pending(db):
                return True
        return self._keywords.is_behind() or bool(embedder_name and self._vectors.lacks_graphs())

    @contextmanager
    def importing(self, watch: Watch) -> Iterator["Ingest"]:
        """Holds the writer's lock for changes made with `store`, and then indexes them."""
        from vade.library.editions import detection

        with self._ingest(watch) as work:
            yield work
            work.publish(last=True)
            detection.recognise(self.database, watch)
            self._vectors.catch_up()

    @contextmanager
    def yielding(self) -> Iterator[None]:
        """While this is held, an import in this process leaves the cores to a question."""
        self._questions.append(None)
        try:
            yield
        finally:
            self._questions.pop()

    def steadily(self, ask: Callable[[], T]) -> T:
        """Asks again if a reading was replaced meanwhile, which may have taken the best passage."""
        renewals = partial(self.database.value, "SELECT max(rowid) FROM earlier_readings")
        before = renewals()
        try:
            found = ask()
            if renewals() == before:
                return found
        except LookupError:  # A block that it had found is no longer there.
            if renewals() == before:
                raise
        with lock.holding(self.folder / lock.RENEWAL):
            return ask()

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
        with self.database.reading() as db:
            return listing.page(db, where, values, "description, id", limit, offset)

    def count(self, filters: Filters = NO_FILTERS, matching: str = "") -> int:
        where, values = listing.condition(filters, matching)
        return int(self.database.value(f"SELECT count(*) FROM documents WHERE {where}", *values))

    def entry(self, id: int) -> Entry:
        """This and `find` also give a document that is in the bin."""
        with self.database.reading() as db:
            return listing.entries(db, "id = ?", listing.known(db, id))[0]

    def find(self, sha256: str, record: str | None) -> Entry | None:
        return next(iter(self._entries("sha256 = ? AND record IS ?", sha256, record)), None)

    def incomplete(self, filters: Filters = NO_FILTERS) -> list[Entry]:
        where, values = listing.condition(filters)
        found = self._entries(f"(rough OR unread_pages != '[]') AND {where}", *values)
        return sorted(found, key=lambda entry: (entry.file, entry.sha256, entry.id))

    def outdated(self) -> tuple[int, int]:
        """How many documents answer from an old reading, and how many of them are stuck with it."""
        sql = "SELECT count(*), total(failed_reader = ?) FROM documents WHERE NOT +binned"
        [(old, stuck)] = self.database.rows(f"{sql} AND {listing.outdated()}", readers.VERSION)
        return old, int(stuck)

    def blocks(self, id: int, start: int = 0, stop: int | None = None) -> list[Block]:
        with self.database.reading() as db:
            return listing.blocks(db, id, start, 2**62 if stop is None else stop)

    def bare_blocks(self, id: int) -> list[Block]:
        """All of them, without the boxes of their words, which take far longer to unpack."""
        with self.database.reading() as db:
            return listing.bare_blocks(db, id)

    def lineage(self, id: int, block: int) -> list[Block]:
        """All the headings above a block, outermost first, and then itself. None has its words."""
        with self.database.reading() as db:
            return listing.lineage(db, id, block)

    def original(self, entry: Entry) -> Path:
        """The file is gone if another of its records has been erased."""
        with self.database.reading() as db:
            (now,) = listing.entries(db, "id = ?", listing.known(db, entry.id))
            file = store.source(db, now.sha256)
        return self.folder / "files" / file.original

    def remove(self, *ids: int) -> None:
        self.bin.put(*ids)

    def edit(self, id: int, provenance: Provenance) -> None:
        """A new title or language leaves the library unfinished, as each vector rests on both."""
        from vade.library.editions import detection

        if not _DATE.fullmatch(provenance.date):
            raise VadeError(
                tr_later("Write the date as 2023, 2023-10 or 2023-10-16, not {date}.").format(
                    date=provenance.date
                )
            )
        with self.database.writing() as db:
            store.edit(db, listing.known(db, id), pack_provenance(provenance))
            advance(db, "generation")
        detection.reconsider(self.database, id)

    def link(self, older: int, newer: int, state: str, reason: str = "") -> None:
        with self.database.writing() as db:
            links.link(db, listing.known(db, older), listing.known(db, newer), state, reason)

    def links(self, id: int | None = None) -> list[Link]:
        """Of one document or of all, with those that are rejected or lead into the bin."""
        with self.database.reading() as db:
            return links.links(db, id)

    # Collections and settings

    def collections(self) -> list[str]:
        rows = self.database.rows(
            "SELECT DISTINCT collection FROM filed "
            "WHERE document NOT IN (SELECT id FROM documents WHERE binned)"
        )
        return sorted((row[0] for row in rows), key=fold)

    def set_collections(self, id: int, names: Iterable[str]) -> None:
        filed = {(id, _collection_name(name)) for name in names}
        with self.database.writing() as db:
            db.execute("DELETE FROM filed WHERE document = ?", (listing.known(db, id),))
            db.executemany("INSERT INTO filed VALUES (?, ?)", filed)
            advance(db, "generation")

    def rename_collection(self, old: str, new: str) -> None:
        """Taking the name of another collection merges the two."""
        with self.database.writing() as db:
            for table in ("filed", "watched"):
                sql = f"UPDATE OR REPLACE {table} SET collection = ? WHERE collection = ?"
                db.execute(sql, (_collection_name(new), old))
            advance(db, "generation")

    def delete_collection(self, name: str) -> None:
        """Its documents stay in the library."""
        with self.database.writing() as db:
            db.execute("DELETE FROM filed WHERE collection = ?", (name,))
            db.execute("UPDATE watched SET collection = NULL WHERE collection = ?", (name,))
            advance(db, "generation")

    def setting(self, key: str) -> str | None:
        found: str | None = self.database.value("SELECT value FROM settings WHERE key = ?", key)
        return found

    def set_setting(self, key: str, value: str) -> None:
        with self.database.writing() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, storable(value)))

    # Searching

    @property
    def generation(self) -> int:
        """Changes whenever what can be found does."""
        return int(self.database.value("SELECT value FROM state WHERE key = 'generation'"))

    def keyword_search(
        self, weights: Mapping[str, float], k: int, filters: Filters = NO_FILTERS
    ) -> list[tuple[int, float]]:
        return self._keywords.search(weights, k, self._scopes.of(filters))

    def keyword_count(self, all_of: Sequence[Sequence[str]]) -> int:
        """How many passages hold all these phrases, each one or more consecutive terms."""
        return self._keywords.count(all_of)

    def searched(self, filters: Filters, holding: str | None = None) -> list[int]:
        """The documents that a search covers, or those of them in which the index has a term."""
        scope = self._scopes.of(filters)
        if holding is None:
            every = [id for (id,) in self.database.rows("SELECT id FROM documents")]
            return list(scope.documents) if scope.only else list({*every} - {*scope.documents})
        hits = self._keywords.search({holding: 1}, self.passage_count, scope)
        with self.database.reading() as db:
            return listing.holders(db, [id for id, _ in hits])

    def frequency(self, term: str) -> int:
        return self._keywords.frequency(term)

    def languages(self) -> list[str]:
        """Those of its documents, other than English."""
        query = "SELECT DISTINCT language FROM documents WHERE language != 'en' AND NOT binned"
        with self.database.reading() as db:
            return [row[0] for row in db.execute(query)]

    @property
    def passage_count(self) -> int:
        return self._keywords.count([])

    def dense_search(
        self, embedder_name: str, vector: "Floats", k: int, filters: Filters = NO_FILTERS
    ) -> list[tuple[int, float]]:
        return self._vectors.search(embedder_name, vector, k, self._scopes.of(filters))

    def vectors(self, embedder_name: str, ids: Iterable[int]) -> "dict[int, Floats]":
        return self._vectors.get(embedder_name, list(ids))

    def found(self, ids: Iterable[int]) -> list[Found]:
        with self.database.reading() as db:
            return listing.found(db, [int(id) for id in ids])

    def abbreviations(self, short: str) -> list[str]:
        """The long forms that documents define, commonest first."""
        with self.database.reading() as db:
            return listing.long_forms(db, short)

    def wording(self, id: int) -> tuple[list[str], dict[str, str]]:
        """The texts of a document's blocks, and the abbreviations that they define."""
        with self.database.reading() as db:
            return listing.texts(db, id), listing.abbreviations(db, id)

    @cached_property
    def _vectors(self) -> "Vectors":
        # NumPy is slow to import, and listing, adding and reading processes do without it.
        from vade.library.index.vectors import Vectors

        return Vectors(self.database, self.folder / "index")

    @contextmanager
    def _ingest(self, watch: Watch) -> Iterator["Ingest"]:
        """Threads of one process take turns. Another process is refused."""
        from vade.library.ingest.run import ingest
        from vade.library.ingest.workers import Reading

        reading = self._reading or Reading()
        while not self._turn.acquire(timeout=0.1):
            watch.report(tr_later("Waiting for the import before it"), 0, 0)
        try:
            parts = self.folder, self.database, self._keywords, lambda: self._vectors, reading
            with ingest(*parts, lambda: bool(self._questions), watch) as work:
                yield work
        finally:
            self._turn.release()

    def is_importing(self) -> bool:
        """In this process or another."""
        from vade.library.ingest.run import WRITER_LOCK

        return self._turn.locked() or lock.is_held(self.folder / WRITER_LOCK)

    def _entries(self, where: str, *values: object) -> list[Entry]:
        with self.database.reading() as db:
            return listing.entries(db, where, *values)


def _collection_name(name: str) -> str:
    if tidied := tidy(name):
        return tidied
    raise VadeError(tr_later("A collection needs a name."))
