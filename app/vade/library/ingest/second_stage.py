"""The second stage of an import: layout and OCR, then vectors. It can stop and resume anywhere.

What an earlier reader read goes the same way, after all that cannot answer yet.
"""

from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vade import readers
from vade.errors import PersonalError, ReadError
from vade.library.index import embedded as embedding
from vade.library.ingest import admission, suspects
from vade.library.ingest.renewal import PASSAGES_AT_ONCE, Renewal
from vade.library.ingest.run import Ingest, Pace
from vade.library.ingest.worker import Sign, Task
from vade.library.records import Failure
from vade.library.storage import originals, store
from vade.library.storage.database import Connection, state, value
from vade.translation import tr_later

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder


def _to_read() -> str:
    return f"reader < {readers.VERSION} AND failed_reader < {readers.VERSION} AND NOT +binned"


def unfinished(db: Connection, embedder: str | None) -> bool:
    return bool(
        value(db, f"SELECT 1 FROM documents WHERE {_to_read()} LIMIT 1")
        or value(db, "SELECT 1 FROM files WHERE state = 'partial' LIMIT 1")
        or state(db, "erasing")
        or state(db, "unscreened_heads")
        or (embedder is not None and embedding.waiting(db, embedder, 1))
    )


@dataclass(frozen=True)
class _Job:
    file: store.Source
    task: Task
    pages: int
    again: bool
    """It has been read in full before."""


class Finishing:
    def __init__(self, ingest: Ingest, embedder: "Embedder | None") -> None:
        self._ingest = ingest
        self._vectors = ingest.vectors()
        self._embedder = embedder
        self._publish = Pace(ingest.publish, 2)
        self.failed: list[Failure] = []
        self._begun: dict[_Job, float] = {}
        self._pages_done = self._pages = 0

    def read(self) -> None:
        ingest = self._ingest
        self.failed += ingest.resume_partial_files()
        admission.screen_running_heads(ingest)
        ingest.publish()
        self._read_all(self._waiting(again=False))

    def read_again(self) -> bool:
        """Whether any was outdated. Short files go first, so that even a brief start gets on."""
        if waiting := self._waiting(again=True):
            self._read_all(waiting[::-1])
        return bool(waiting)

    def embed(self) -> None:
        watch = self._ingest.watch
        if self._embedder:
            with self._ingest.database.reading() as db:
                done, total = 0, embedding.count_waiting(db, self._embedder.name)
            while embedded := self._embed_some():
                done += embedded
                watch.report(tr_later("Indexing meaning"), min(done, total), total)
        self._vectors.catch_up()

        def report(done: int, total: int) -> None:
            self._ingest.give_way()
            watch.report(tr_later("Speeding up search"), done, total)

        self._vectors.build_graphs(report)

    def _waiting(self, *, again: bool) -> list[_Job]:
        """The shortest first."""
        with self._ingest.database.reading() as db:
            rows = db.execute(
                f"SELECT sha256, sum(coalesce(pages, 1)) FROM documents WHERE {_to_read()} "
                "AND rough != ? GROUP BY +sha256 ORDER BY 2",
                (again,),
            ).fetchall()
            files = [(store.source(db, sha256), pages) for sha256, pages in rows]
        return [
            _Job(file, self._ingest.task(file, quick=False), pages, again) for file, pages in files
        ]

    def _read_all(self, waiting: list[_Job]) -> None:
        ingest = self._ingest
        self._begun, self._pages_done, self._pages = {}, 0, sum(job.pages for job in waiting)
        attempts = {job: ingest.attempts_left(job.file.sha256) for job in waiting}
        self._read_in_full([job for job in waiting if attempts[job] > 1])
        for job in waiting:
            if attempts[job] == 1:
                self._read_in_full([job])
            elif not attempts[job]:
                self._give_up(job, suspects.SET_ASIDE)
        ingest.workers.release_idle()
        ingest.publish(last=True)

    def _read_in_full(self, waiting: list[_Job]) -> None:
        """From the end of the list."""
        workers = self._ingest.workers
        jobs: dict[Future[Sign], _Job] = {}
        while waiting or jobs:
            while waiting and len(jobs) < 2 * workers.size:
                job = waiting.pop()
                jobs[self._submit(job)] = job
            for job in jobs.values():
                sign = workers.signs.get(job.task, Sign())
                # Half of reading again is embedding.
                self._reach(job, sign.pages_done / max(sign.pages, 1) / (1 + job.again))
            self._report(next(iter(jobs.values())))
            # A core that has no file left to read embeds the documents that are ready.
            spare = len(jobs) < workers.size
            if spare:
                workers.release_idle()
            busy = spare and self._embed_some()
            for future in wait(jobs, 0 if busy else 0.2, FIRST_COMPLETED).done:
                job = jobs.pop(future)
                self._replace(job, future)
                self._begun.pop(job)
                self._pages_done += job.pages

    def _submit(self, job: _Job) -> Future[Sign]:
        try:
            if job.again:
                self._report(job)
                originals.verify(job.task.path, job.file.sha256, self._ingest.watch)
        except ReadError as error:
            failed: Future[Sign] = Future()
            failed.set_exception(error)
            return failed
        return self._ingest.workers.submit(job.task)

    def _reach(self, job: _Job, share: float) -> None:
        self._begun[job] = max(self._begun.get(job, 0), share * job.pages)

    def _report(self, job: _Job) -> None:
        done = self._pages_done + int(sum(self._begun.values()))
        stage = (
            tr_later("Reading again with the new reader")
            if job.again
            else tr_later("Reading layout")
        )
        self._ingest.watch.report(stage, done, self._pages, job.file.name)

    def _replace(self, job: _Job, future: Future[Sign]) -> None:
        """Puts a full reading in place of the rough or outdated one."""
        ingest = self._ingest
        reason = tr_later(
            "Its full reading did not give the same document. Remove it and add it again."
        )
        try:
            future.result()
            # A rough document gives no answers, so it need not wait for its vectors.
            renewal = Renewal(ingest, job.file, self._embedder if job.again else None)
            for share in renewal.run(job.task.spool):
                self._reach(job, (1 + share) / 2)
                self._report(job)
                self._publish()  # Or a question would have to index all of a long file itself.
        except PersonalError as error:
            self.failed.append(admission.turn_away(ingest, job.file, error))
        except ReadError as error:
            reason = str(error)
        job.task.spool.unlink(missing_ok=True)
        self._give_up(job, reason)
        if not job.again:
            ingest.publish()

    def _give_up(self, job: _Job, reason: str) -> None:
        """On whatever of the file is still to be read."""
        sql = "UPDATE documents SET failure = ?, failed_reader = ? WHERE sha256 = ? AND "
        values = reason, readers.VERSION, job.file.sha256, job.again
        with self._ingest.database.writing() as db:
            db.execute("DELETE FROM origins WHERE sha256 = ?", (job.file.sha256,))
            given_up = db.execute(f"{sql} {_to_read()} AND rough != ?", values).rowcount
            if given_up and not job.again:
                self.failed.append(Failure(job.file.name, reason))

    def _embed_some(self) -> int:
        if not self._embedder:
            return 0
        self._ingest.give_way()
        with self._ingest.database.reading() as db:
            rows = embedding.waiting(db, self._embedder.name, PASSAGES_AT_ONCE)
        if rows:
            texts = [embedding.text_of(row) for row in rows]
            ids = [row["id"] for row in rows]
            self._vectors.save(self._embedder.name, ids, self._embedder.passages(texts))
        return len(rows)
