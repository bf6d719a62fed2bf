"""A lock between threads and processes, which a killed holder gives up at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def attempt(path: Path, seconds: float) -> Iterator[bool]:
    """Yields whether the lock was taken in time. SQLite knows how each platform locks a file."""
    with closing(sqlite3.connect(path, seconds, isolation_level=None)) as db:
        try:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("BEGIN IMMEDIATE")
            taken = True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            taken = False
        yield taken


@contextmanager
def holding(path: Path) -> Iterator[None]:
    # Short attempts, because Ctrl-C is not noticed during one.
    while True:
        with attempt(path, 0.1) as taken:
            if taken:
                yield
                return


def is_held(path: Path) -> bool:
    with attempt(path, 0.01) as taken:
        return not taken
