"""A large vocabulary as an SQLite file, so that it opens at once and stays out of memory."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from msgspec.json import decode

from vade.clinical.frame import Role
from vade.clinical.vocabulary.phrases import Concept, Match, Phrase, key
from vade.errors import VadeError
from vade.system.disks import sqlite_address
from vade.system.files import replacing
from vade.system.json_text import as_json

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE concept (id INTEGER PRIMARY KEY, role TEXT, forms TEXT);
CREATE TABLE phrase (key TEXT, text TEXT, match INTEGER, concept INTEGER);
CREATE TABLE word (word TEXT, kind TEXT, PRIMARY KEY (word, kind)) WITHOUT ROWID;
CREATE TABLE code (code TEXT PRIMARY KEY, name TEXT) WITHOUT ROWID;
CREATE TABLE about (name TEXT PRIMARY KEY, value TEXT);
"""


class Draft:
    """A lexicon being written."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add(self, concept: Concept, phrases: Iterable[tuple[str, Match]]) -> None:
        row = self._database.execute(
            "INSERT INTO concept VALUES (NULL, ?, ?)", (concept.role, as_json(concept.forms))
        ).lastrowid
        self._database.executemany(
            "INSERT INTO phrase VALUES (?, ?, ?, ?)",
            ((key(text), text, match, row) for text, match in phrases),
        )

    def add_words(self, words: Iterable[str], kind: str) -> None:
        rows = ((word, kind) for word in words)
        self._database.executemany("INSERT OR IGNORE INTO word VALUES (?, ?)", rows)

    def add_codes(self, codes: Iterable[tuple[str, str]]) -> None:
        self._database.executemany("INSERT INTO code VALUES (?, ?)", codes)

    def describe(self, name: str, value: str) -> None:
        self._database.execute("INSERT INTO about VALUES (?, ?)", (name, value))


@contextmanager
def drafting(path: Path) -> Iterator[Draft]:
    """Write a lexicon, which appears at `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial, closing(sqlite3.connect(partial)) as database:
        database.executescript(_SCHEMA)
        yield Draft(database)
        database.execute("CREATE INDEX phrase_key ON phrase (key)")
        database.commit()


class Lexicon:
    """A finished lexicon. Usable from several threads.

    The file stays open only if `hold` is set, because Windows cannot remove an open file.
    """

    def __init__(self, path: Path, *, hold: bool = False) -> None:
        self._path = path
        self._lock = Lock()
        self._held = self._connect() if hold else None
        if self._held:
            weakref.finalize(self, self._held.close)

    def look_up(self, phrase_key: str) -> tuple[list[Phrase], bool]:
        """The phrases with this key, and whether a longer one begins with it."""
        rows = self._rows(
            "SELECT text, match, role, forms FROM phrase JOIN concept ON id = concept"
            " WHERE key = :key UNION ALL SELECT NULL, NULL, NULL, NULL WHERE EXISTS"
            " (SELECT 1 FROM phrase WHERE key > :key || ' ' AND key < :key || '!')",
            key=phrase_key,
        )
        phrases = [
            Phrase(text, Match(match), Concept(Role(role), decode(forms, type=tuple[str, ...])))
            for text, match, role, forms in rows
            if text
        ]
        return phrases, len(rows) > len(phrases)

    def has_word(self, word: str) -> bool:
        return bool(self._rows("SELECT 1 FROM word WHERE word = :word", word=word))

    def kinds(self, word: str) -> list[str]:
        return [kind for (kind,) in self._rows("SELECT kind FROM word WHERE word = :w", w=word)]

    def words(self, kind: str, beginning: str = "") -> list[str]:
        query = "SELECT word FROM word WHERE word >= :at AND word < :at || '~' AND kind = :kind"
        return [word for (word,) in self._rows(query, at=beginning, kind=kind)]

    def code(self, code: str) -> str | None:
        rows = self._rows("SELECT name FROM code WHERE code = :code", code=code)
        return rows[0][0] if rows else None

    def about(self) -> dict[str, str]:
        return dict(self._rows("SELECT name, value FROM about"))

    def _connect(self) -> sqlite3.Connection:
        address = f"{sqlite_address(self._path.absolute())}?immutable=1&mode=ro"
        return sqlite3.connect(address, uri=True, check_same_thread=False)

    def _rows(self, query: str, **values: str) -> list[Any]:
        try:
            if self._held:
                with self._lock:
                    return self._held.execute(query, values).fetchall()
            with closing(self._connect()) as database:
                return database.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise VadeError(
                f"The vocabulary {self._path} cannot be read ({error}). Delete that file and, "
                "if it is one that you imported, import it again."
            ) from error
