"""Puts a file's new reading in the place of its rough or outdated one.

Each document changes in one transaction, vectors and all, so it answers at every moment.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import Row
from typing import TYPE_CHECKING

from msgspec import convert
from msgspec.json import decode

from vade import readers
from vade.document import Kind, Passage, Provenance
from vade.library.index import embedded
from vade.library.ingest import suspects
from vade.library.ingest.run import Ingest
from vade.library.ingest.worker import batches
from vade.library.records import embedded_text
from vade.library.storage import lock, store
from vade.library.storage.database import Connection, advance, state, value
from vade.library.storage.packing import Packed

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder

PASSAGES_AT_ONCE = 64
"""Enough to batch by length, and few enough that a question does not wait for them."""


@dataclass(frozen=True)
class _Change:
    id: int | None
    """None for a record that the earlier reader did not find."""
    position: int
    document: Packed


class Renewal:
    def __init__(self, ingest: Ingest, file: store.Source, embedder: "Embedder | None") -> None:
        self._ingest, self._file = ingest, replace(file, collection=None)
        self._embedder = embedder
        self._done, self._total = 0.0, 0

    def run(self, spool: Path) -> Iterator[float]:
        """Yields the share that is done."""
        # It has been read, so a kill from here on is not the file's doing.
        (read := spool.parent / "read").mkdir(exist_ok=True)
        spool = spool.replace(read / spool.name)
        with self._ingest.database.writing() as db:
            suspects.acquit(db, self._file.sha256)
        ids, new, whole = self._plan(spool)
        self._total = len(ids) + len(new)
        # The new ones first: once no document is outdated, nothing would take the file up again.
        rounds: list[Mapping[int, int | None]] = [dict.fromkeys(new), ids]
        for wanted in filter(None, rounds):
            for batch in _documents(spool):
                if changes := [_Change(wanted[at], at, d) for at, d in batch if at in wanted]:
                    yield from self._make(changes)
        if whole:
            with self._ingest.database.writing() as db:
                store.silence(db, whole)
                advance(db, "generation")
        spool.unlink()

    def _plan(self, spool: Path) -> tuple[dict[int, int], list[int], int | None]:
        """The ids to renew, by position in the new reading, and the positions of new records.

        Last, the id of a document that was the whole of a file which is now read as records.
        """
        positions: dict[str | None, list[int]] = defaultdict(list)
        papers = set()
        for batch in _documents(spool):
            self._ingest.give_way()
            for position, document in batch:
                positions[document.record].append(position)
                if document.provenance["pmid"]:
                    papers.add(position)
        rows = self._ingest.database.rows(
            "SELECT id, record, position, reader, state FROM documents JOIN files USING (sha256) "
            "WHERE sha256 = ?",
            self._file.sha256,
        )
        known = set(map(_record, rows))
        unknown = {at for record, same in positions.items() if record not in known for at in same}
        # As many records as before are the same ones, whatever the reader now calls them.
        renamed = unknown if len(rows) == sum(map(len, positions.values())) else set()
        ids, whole = {}, None
        for row in (row for row in rows if row["reader"] < readers.VERSION):
            same, at = positions.get(_record(row), []), row["position"]
            if len(same) == 1:
                ids[same[0]] = row["id"]
            elif at in (same or renamed):
                ids[at] = row["id"]
            elif row["record"] is None and row["state"] == "whole" and positions and not same:
                whole = row["id"]
        # A paper that a file of records lacks gave way to another export, and may have been erased.
        new = [at for at in unknown - renamed if whole or at not in papers]
        return ids, new if rows and rows[0]["state"] == "whole" else [], whole

    def _make(self, changes: list[_Change]) -> Iterator[float]:
        ingest = self._ingest
        with ingest.database.reading() as db:
            embedder = state(db, "embedder")
            vectors = {
                text: vector
                for change in changes
                if change.id
                for _, text, vector in embedded.of_document(db, change.id)
                if vector
            }
            texts = dict.fromkeys(text for change in changes for text in _texts(db, change))
        if self._embedder and self._embedder.name == embedder:
            from vade.library.index.shards import quantise

            wanted = [text for text in texts if text not in vectors]
            for start in range(0, len(wanted), PASSAGES_AT_ONCE):
                yield (self._done + len(changes) * start / len(wanted)) / self._total
                ingest.give_way()
                some = wanted[start : start + PASSAGES_AT_ONCE]
                made = map(bytes, quantise(self._embedder.passages(some)))
                vectors.update(zip(some, made, strict=True))
        ingest.give_way()
        with lock.holding(ingest.folder / lock.RENEWAL), ingest.database.writing() as db:
            ids = list(filter(None, (self._store(db, change) for change in changes)))
            if vectors:
                # By their text, as the user may have changed a title meanwhile.
                passages = (passage for id in ids for passage in embedded.of_document(db, id))
                ready = [(id, vectors[text]) for id, text, _ in passages if text in vectors]
                embedded.save(db, embedder, ready)
            advance(db, "generation")
        self._done += len(changes)
        yield self._done / self._total

    def _store(self, db: Connection, change: _Change) -> int | None:
        if change.id:
            store.renew(db, change.id, change.document)
            return change.id
        sha256 = self._file.sha256
        first = value(db, "SELECT id FROM documents WHERE sha256 = ? ORDER BY position", sha256)
        position = store.free_position(db, sha256, change.position)
        store.insert(db, self._file, position, change.document)
        sql = "SELECT id FROM documents WHERE sha256 = ? AND position = ?"
        if id := value(db, sql, sha256, position):
            sql = "INSERT OR IGNORE INTO filed SELECT ?, collection FROM filed WHERE document = ?"
            db.execute(sql, (id, first))
        return int(id) if id else None


def _documents(spool: Path) -> Iterator[list[tuple[int, Packed]]]:
    """Without the withdrawals, which were made when the file was added."""
    with closing(batches(spool)) as spooled:
        for batch in spooled:
            yield [(at, record) for at, record in batch if isinstance(record, Packed)]


def _record(row: Row) -> str | None:
    """As the file gives it, without the number that `store.insert` adds to a namesake's."""
    record: str | None = row["record"]
    return record and record.removesuffix(f"#{row['position'] + 1}")


def _texts(db: Connection, change: _Change) -> Iterator[str]:
    edits = decode(value(db, "SELECT edits FROM documents WHERE id = ?", change.id) or "{}")
    about = convert(change.document.provenance | edits, Provenance)
    for text, context, kind, *_ in change.document.passages:
        yield embedded_text(about.title, Passage(text, context, Kind(kind), ()), about.language)
