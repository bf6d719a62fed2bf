"""Passage vectors: int8 in SQLite, and a memory-mapped copy that USearch scans exactly."""

import os
import struct
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vade.library import listing, lock
from vade.library.database import Connection, Database, advance, last_retired, state, value
from vade.library.packing import as_json
from vade.library.records import NO_FILTERS, Filters

Floats = NDArray[np.float32]
TRAILER = struct.Struct("<qq")
"""Ends a vector file, after its rows and their passage ids: the number of rows and their width."""
ROWS_AT_ONCE = 32_768


@dataclass(frozen=True)
class _Mapped:
    path: Path
    ids: NDArray[np.int64]
    rows: NDArray[np.int8]


class Vectors:
    def __init__(self, database: Database, folder: Path, importing: Callable[[], bool]) -> None:
        self._database = database
        self._folder = folder
        self._importing = importing
        self._mapped: _Mapped | None = None

    def save(self, embedder: str, ids: Sequence[int], vectors: Floats) -> None:
        """Another embedder's vectors go only now that this one has been seen to work."""
        with self._database.writing() as db:
            if state(db, "embedder") != embedder:
                db.execute("DELETE FROM vectors")
                db.execute("UPDATE state SET value = ? WHERE key = 'embedder'", (embedder,))
            # A passage may have been removed while it was being embedded.
            db.executemany(
                "INSERT INTO vectors SELECT id, ? FROM passages WHERE id = ?",
                zip(map(bytes, _quantise(vectors)), ids, strict=True),
            )
            advance(db, "generation")

    def get(self, embedder: str, ids: Sequence[int]) -> dict[int, Floats]:
        with self._database.reading() as db:
            if state(db, "embedder") != embedder:
                return {}
            sql = f"SELECT * FROM vectors WHERE passage IN {listing.EACH}"
            rows = db.execute(sql, (as_json([int(id) for id in ids]),)).fetchall()
        found = {id: np.frombuffer(row, np.int8).astype(np.float32) for id, row in rows}
        return {id: vector / (np.linalg.norm(vector) or 1) for id, vector in found.items()}

    def search(
        self, embedder: str, vector: Floats, k: int, filters: Filters
    ) -> list[tuple[int, float]]:
        with self._database.reading() as db:
            if k < 1 or state(db, "embedder") != embedder or not _last(db):
                return []
            mapped = self._map(db)
            # An older file may hold passages that have since been removed.
            everything = filters == NO_FILTERS and mapped.path == self._path(db)
            documents = None if everything else listing.passing(db, filters)
        query = _quantise(vector)
        if documents is None:
            return _nearest(mapped.rows, mapped.ids, query, k)
        spans = np.array([(d[1], d[2] + 1) for d in documents], np.int64).reshape(-1, 2)
        edges = np.zeros(len(mapped.ids) + 1, np.int32)
        np.add.at(edges, np.searchsorted(mapped.ids, spans), np.array([1, -1]))
        allowed = np.flatnonzero(edges.cumsum()[:-1])
        # USearch has no filter, so the rows that pass are copied out, a part at a time.
        hits = []
        for start in range(0, len(allowed), ROWS_AT_ONCE):
            part = allowed[start : start + ROWS_AT_ONCE]
            hits += _nearest(mapped.rows[part], mapped.ids[part], query, k)
        return sorted(hits, key=lambda hit: (-hit[1], hit[0]))[:k]

    def catch_up(self) -> None:
        with self._database.reading() as db:
            self._mapped = self._current(db)

    def _map(self, db: Connection) -> _Mapped:
        path, mapped = self._path(db), self._mapped
        if mapped and mapped.path == path:
            return mapped
        mapped = _load(path)
        if not mapped and self._importing():
            earlier = sorted(self._folder.glob(path.name.rsplit("-", 2)[0] + "-*.i8"))
            mapped = _load(earlier[-1]) if earlier else None
        self._mapped = mapped = mapped or self._current(db)
        assert mapped
        return mapped

    def _current(self, db: Connection) -> _Mapped | None:
        path = self._path(db)
        with lock.holding(self._folder.parent / "vectors.lock"):
            mapped = _load(path)
            if not mapped and _last(db):
                _write(db, path)
                mapped = _load(path)
            for stale in set(self._folder.glob("vectors-*")) - {path}:
                # Windows keeps a file that a reader has mapped. It goes another time.
                with suppress(OSError):
                    stale.unlink()
        return mapped

    def _path(self, db: Connection) -> Path:
        settings = sha256(f"{state(db, 'identity')} {state(db, 'embedder')}".encode()).hexdigest()
        return self._folder / f"vectors-{settings[:12]}-{last_retired(db):012}-{_last(db):012}.i8"


def _last(db: Connection) -> int:
    return int(value(db, "SELECT max(passage) FROM vectors") or 0)


def _quantise(vectors: Floats) -> NDArray[np.int8]:
    """Cosine ignores length, so each vector can be stretched over the whole range of a byte."""
    largest = np.maximum(np.abs(vectors).max(axis=-1, keepdims=True), 1e-12)
    return np.asarray(np.rint(vectors * (127 / largest)), np.int8)


def _nearest(
    rows: NDArray[np.int8], ids: NDArray[np.int64], query: NDArray[np.int8], k: int
) -> list[tuple[int, float]]:
    from usearch.index import search

    found = search(rows, query, min(k, len(ids)), "cos", exact=True, threads=1)
    return list(zip(ids[found.keys].tolist(), (1 - found.distances).tolist(), strict=True))


def _write(db: Connection, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    ids, width = array("q"), 0
    with path.with_suffix(".new").open("wb") as file:
        for id, row in db.execute("SELECT * FROM vectors ORDER BY passage"):
            ids.append(id)
            width = file.write(row)
        file.write(ids.tobytes() + TRAILER.pack(len(ids), width))
        file.flush()
        os.fsync(file.fileno())
    path.with_suffix(".new").replace(path)


def _load(path: Path) -> _Mapped | None:
    """None if the file is missing or cut short."""
    try:
        data = np.asarray(np.memmap(path, np.int8, "r"))
        count, width = TRAILER.unpack(data[-TRAILER.size :].tobytes())
    except (OSError, ValueError, struct.error):
        return None
    if len(data) != count * (width + 8) + TRAILER.size:
        return None
    ids = np.frombuffer(data[count * width : -TRAILER.size].tobytes(), np.int64)
    return _Mapped(path, ids, data[: count * width].reshape(count, width))
