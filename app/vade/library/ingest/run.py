"""What the two stages of an import share: the lock, the workers, storing and publishing."""

import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from vade.document import Withdrawal
from vade.errors import ReadError, VadeError
from vade.library.index.keywords import Keywords
from vade.library.ingest import suspects
from vade.library.ingest.worker import Task, batches
from vade.library.ingest.workers import TICK, Reading, Workers
from vade.library.records import Failure
from vade.library.storage import lock, originals, store
from vade.library.storage.database import Database, advance
from vade.progress import Watch
from vade.translation import tr_later

if TYPE_CHECKING:
    from vade.library.index.vectors import Vectors

WRITER_LOCK = "writer.lock"
SCRATCH = ".vade-scratch"
"""It is deleted whole, so its name is one that no folder of the user's has."""


class Pace:
    """Spaces out a repeated chore, so that it takes a small share of the time."""

    def __init__(self, chore: Callable[[], None], seconds: float) -> None:
        self._chore, self._seconds = chore, seconds
        self._due = time.monotonic() + seconds

    def __call__(self) -> None:
        if (start := time.monotonic()) >= self._due:
            self._chore()
            end = time.monotonic()
            self._due = end + max(self._seconds, 4 * (end - start))


@dataclass(frozen=True)
class Ingest:
    """Exists only while the writer's lock is held."""

    folder: Path
    database: Database
    keywords: Keywords
    vectors: "Callable[[], Vectors]"
    workers: Workers
    paused: Callable[[], bool]
    watch: Watch

    def task(self, file: store.Source, *, quick: bool) -> Task:
        original = self.folder / "files" / file.original
        spool = self.folder / SCRATCH / file.sha256
        wanted = self.database.value("SELECT 1 FROM teaching_cases WHERE sha256 = ?", file.sha256)
        return Task(original, file.name, quick, spool, screened=not wanted)

    def give_way(self) -> None:
        while self.paused() and not self.watch.stop.wait(TICK):
            pass
        self.watch.check()

    def store(self, file: store.Source, spool: Path) -> Iterator[int]:
        """Inserts a file that was read to its end, yielding the count of records as it goes.

        Short transactions leave room for other writes. A file that is interrupted here stays
        'partial', and is taken up again by the next `add` of it or the next `finish`.
        """
        with self.database.writing() as db:
            store.begin_file(db, file)
            suspects.acquit(db, file.sha256)
        with closing(batches(spool)) as spooled:
            for batch in filter(None, spooled):
                self.give_way()
                with self.database.writing() as db:
                    for position, record in batch:
                        if isinstance(record, Withdrawal):
                            store.withdraw(db, file, record.pmid)
                        else:
                            store.insert(db, file, position, record)
                    advance(db, "generation")
                yield batch[-1][0] + 1
        with self.database.writing() as db:
            db.execute("UPDATE files SET state = 'whole' WHERE sha256 = ?", (file.sha256,))

    def attempts_left(self, sha256: str) -> int:
        with self.database.reading() as db:
            return suspects.attempts_left(db, sha256)

    def resume_partial_files(self) -> list[Failure]:
        failed = []
        for (sha256,) in self.database.rows("SELECT sha256 FROM files WHERE state = 'partial'"):
            with self.database.reading() as db:
                file = store.source(db, sha256)
            task = self.task(file, quick=True)
            try:
                if not self.attempts_left(sha256):
                    raise ReadError(suspects.SET_ASIDE)
                future = self.workers.submit(task)
                while not wait([future], 0.1).done:
                    self.watch.report(tr_later("Reading text"), 0, 0, file.name)
                records = future.result().records
                for stored in self.store(file, task.spool):
                    self.watch.report(tr_later("Saving records"), stored, records, file.name)
            except ReadError as error:
                failed.append(Failure(file.name, str(error)))
                with self.database.writing() as db:
                    db.execute("UPDATE files SET state = 'thinned' WHERE sha256 = ?", (sha256,))
            task.spool.unlink(missing_ok=True)
        return failed

    def publish(self, *, last: bool = False) -> None:
        """Lets readers find what has been stored."""
        # Before the last, its progress would interrupt that of the stage it is part of.
        self.keywords.catch_up(self.watch if last else Watch(stop=self.watch.stop), compact=last)
        with self.database.writing() as db:
            advance(db, "generation")


@contextmanager
def ingest(
    folder: Path,
    database: Database,
    keywords: Keywords,
    vectors: "Callable[[], Vectors]",
    reading: Reading,
    paused: Callable[[], bool],
    watch: Watch,
) -> Iterator[Ingest]:
    with lock.attempt(folder / WRITER_LOCK, 1) as taken:
        if not taken:
            raise VadeError(
                tr_later(
                    "Another Vade is adding to the library in {folder}. Wait for it to finish, or "
                    "close it. You can search and ask meanwhile."
                ).format(folder=folder)
            )
        workers, scratch = Workers(reading, paused), folder / SCRATCH
        try:
            if scratch.exists():
                with database.writing() as db:
                    suspects.blame(db, scratch)
                shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir(exist_ok=True)
            # New passages would hide that the index is ahead of a database put back from a copy.
            keywords.catch_up(watch)
            yield Ingest(folder, database, keywords, vectors, workers, paused, watch)
        except OSError as error:
            raise VadeError(
                tr_later(
                    "Cannot write to the library in {folder}: {cause}. Check that the disk has "
                    "free space and is not read-only, then try again. What had been added is kept."
                ).format(folder=folder, cause=error.strerror or error)
            ) from error
        finally:
            workers.close()
            shutil.rmtree(scratch, ignore_errors=True)
            originals.sweep(database, folder / "files")
