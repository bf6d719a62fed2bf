"""What the two stages of an import share: the lock, the workers, storing and publishing."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from vade.document import Withdrawal
from vade.errors import VadeError
from vade.library import lock, originals, store
from vade.library.database import Database, advance
from vade.library.keywords import Keywords
from vade.library.worker import Task, batches
from vade.library.workers import TICK, Reading, Workers
from vade.progress import Watch

WRITER_LOCK = "writer.lock"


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
    workers: Workers
    paused: Callable[[], bool]
    watch: Watch

    def task(self, file: store.Source, *, quick: bool) -> Task:
        original = self.folder / "files" / file.original
        return Task(original, file.name, quick, self.folder / "scratch" / file.sha256)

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
    reading: Reading,
    paused: Callable[[], bool],
    watch: Watch,
) -> Iterator[Ingest]:
    with lock.attempt(folder / WRITER_LOCK, 1) as taken:
        if not taken:
            raise VadeError(
                f"Another Vade is adding to the library in {folder}. "
                "Wait for it to finish, or close it. You can search and ask meanwhile."
            )
        workers = Workers(reading, paused)
        try:
            (folder / "scratch").mkdir(exist_ok=True)
            yield Ingest(folder, database, keywords, workers, paused, watch)
        except OSError as error:
            raise VadeError(
                f"Cannot add to the library in {folder}: {error.strerror or error}. "
                "Check the disk's free space, then try again."
            ) from error
        finally:
            workers.close()
            shutil.rmtree(folder / "scratch", ignore_errors=True)
            originals.sweep(database, folder / "files")
