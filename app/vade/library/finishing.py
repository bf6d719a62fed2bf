"""The second stage of an import: layout and OCR, then vectors. It can stop and resume anywhere."""

from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vade.errors import ReadError
from vade.library import store
from vade.library.database import Connection, advance, state, value
from vade.library.ingest import Ingest, Pace
from vade.library.packing import Packed, unpack_passage
from vade.library.records import Failure, embedded_text
from vade.library.worker import Sign, Task, batches

if TYPE_CHECKING:
    from vade.inference.encoders import Embedder
    from vade.library.vectors import Vectors

PASSAGES_AT_ONCE = 64
"""Enough to batch by length, and few enough that a question does not wait for them."""
# The first part repeats the condition of an index, which SQLite then uses.
_TO_READ = "(rough OR unread_pages != '[]') AND rough AND failure = ''"


def unfinished(db: Connection, embedder: str | None) -> bool:
    return bool(
        value(db, f"SELECT 1 FROM documents WHERE {_TO_READ} LIMIT 1")
        or value(db, "SELECT 1 FROM files WHERE state = 'partial' LIMIT 1")
        or (embedder is not None and _to_embed(db, embedder))
    )


def _embedded_up_to(db: Connection, embedder: str) -> int:
    """Passages are embedded in order. A rough one is skipped, as new ones will replace it."""
    same = state(db, "embedder") == embedder
    return int(same and (value(db, "SELECT max(passage) FROM vectors") or 0))


def _to_embed(db: Connection, embedder: str) -> int:
    after = _embedded_up_to(db, embedder)
    sql = (
        "SELECT total(last_passage - max(first_passage - 1, ?)) FROM documents "
        "WHERE last_passage > ? AND NOT rough"
    )
    return int(value(db, sql, after, after))


@dataclass(frozen=True)
class _Job:
    file: store.Source
    task: Task
    pages: int


class Finishing:
    def __init__(self, ingest: Ingest, vectors: "Vectors", embedder: "Embedder | None") -> None:
        self._ingest = ingest
        self._vectors = vectors
        self._embedder = embedder
        self._publish_vectors = Pace(vectors.catch_up, 5)
        self._failed: list[Failure] = []

    def run(self) -> tuple[Failure, ...]:
        self._resume_partial_files()
        self._ingest.publish()
        self._read_in_full()
        self._ingest.workers.release_idle()
        self._ingest.publish(last=True)
        if self._embedder:
            with self._ingest.database.reading() as db:
                done, total = 0, _to_embed(db, self._embedder.name)
            while embedded := self._embed_some():
                done += embedded
                self._ingest.watch.report("Indexing meaning", min(done, total), total)
        self._vectors.catch_up()
        return tuple(self._failed)

    def _resume_partial_files(self) -> None:
        ingest = self._ingest
        for row in ingest.database.rows("SELECT sha256 FROM files WHERE state = 'partial'"):
            with ingest.database.reading() as db:
                file = store.source(db, row[0])
            task = ingest.task(file, quick=True)
            future = ingest.workers.submit(task)
            while not wait([future], 0.1).done:
                ingest.watch.report("Reading text", 0, 0, file.name)
            try:
                records = future.result().records
                for stored in ingest.store(file, task.spool):
                    ingest.watch.report("Saving records", stored, records, file.name)
            except ReadError as error:
                self._failed.append(Failure(file.name, str(error)))
                with ingest.database.writing() as db:
                    db.execute("UPDATE files SET state = 'thinned' WHERE sha256 = ?", (row[0],))

    def _read_in_full(self) -> None:
        ingest, workers = self._ingest, self._ingest.workers
        with ingest.database.reading() as db:
            rough = db.execute(
                f"SELECT sha256, sum(coalesce(pages, 1)) FROM documents WHERE {_TO_READ} "
                "GROUP BY sha256 ORDER BY 2"
            ).fetchall()
            files = [(store.source(db, sha256), pages) for sha256, pages in rough]
        waiting = [_Job(file, ingest.task(file, quick=False), pages) for file, pages in files]
        done, total = 0, sum(job.pages for job in waiting)
        jobs: dict[Future[Sign], _Job] = {}
        while waiting or jobs:
            while waiting and len(jobs) < 2 * workers.size:
                job = waiting.pop()
                jobs[workers.submit(job.task)] = job
            signs = [(job, workers.signs.get(job.task, Sign())) for job in jobs.values()]
            begun = sum(job.pages * s.pages_done // max(s.pages, 1) for job, s in signs)
            ingest.watch.report("Reading layout", done + begun, total, signs[0][0].file.name)
            # A core that has no file left to read embeds the documents that are ready.
            spare = len(jobs) < workers.size
            if spare:
                workers.release_idle()
            busy = spare and self._embed_some()
            for future in wait(jobs, 0 if busy else 0.2, FIRST_COMPLETED).done:
                job = jobs.pop(future)
                done += job.pages
                self._replace(job, future)

    def _replace(self, job: _Job, future: Future[Sign]) -> None:
        """Puts a full reading in place of the rough one, unless the user has removed it since."""
        ingest, sha256 = self._ingest, job.file.sha256
        reason = "Its full reading did not give the same document. Remove it and add it again."
        try:
            future.result()
            for batch in batches(job.task.spool):
                with ingest.database.writing() as db:
                    for position, record in batch:
                        sql = "SELECT id FROM documents WHERE sha256 = ? AND position = ? AND rough"
                        if isinstance(record, Packed) and (id := value(db, sql, sha256, position)):
                            store.fill(db, id, record)
                    advance(db, "generation")
        except ReadError as error:
            reason = str(error)
        job.task.spool.unlink(missing_ok=True)
        with ingest.database.writing() as db:
            sql = "UPDATE documents SET failure = ? WHERE sha256 = ? AND rough"
            if db.execute(sql, (reason, sha256)).rowcount:
                self._failed.append(Failure(job.file.name, reason))
        ingest.publish()

    def _embed_some(self) -> int:
        if not self._embedder:
            return 0
        self._ingest.give_way()
        with self._ingest.database.reading() as db:
            rows = db.execute(
                "SELECT p.*, title FROM documents d CROSS JOIN passages p "
                "ON p.id BETWEEN max(first_passage, :after + 1) AND last_passage "
                "WHERE last_passage > :after AND NOT rough ORDER BY last_passage, d.id, p.id "
                f"LIMIT {PASSAGES_AT_ONCE}",
                {"after": _embedded_up_to(db, self._embedder.name)},
            ).fetchall()
        if rows:
            texts = [embedded_text(row["title"], unpack_passage(row)) for row in rows]
            ids = [row["id"] for row in rows]
            self._vectors.save(self._embedder.name, ids, self._embedder.passages(texts))
            self._publish_vectors()
        return len(rows)
