"""Vocabularies that the user imports: MeSH, UMLS, SNOMED CT or a list of their own."""

import gzip
import re
import sqlite3
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import BinaryIO, cast

from vade.clinical.frame import Role
from vade.clinical.terms import fold, words
from vade.clinical.vocabulary import SUFFIX, Vocabulary, terminologies
from vade.clinical.vocabulary.lexicon import Draft, drafting
from vade.clinical.vocabulary.packaged import ENGLISH, OTHER, packaged
from vade.clinical.vocabulary.phrases import Concept, Match, is_abbreviation, split
from vade.clinical.vocabulary.terminologies import Name
from vade.errors import ReadError, VadeError
from vade.progress import Watch
from vade.translation import tr_later

MOST_WORDS = 8
MOST_FORMS = 5
_BATCH = 2000
_STRENGTH = re.compile(r"\d ?(%|(mg|mcg|g|ml|iu|units?|micrograms?)\b)", re.IGNORECASE)


class Vocabularies:
    """The imported vocabularies in a folder, each known by the name of the file it came from."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        return sorted(file.stem for file in self.folder.glob(f"*{SUFFIX}"))

    def add(self, path: Path, watch: Watch | None = None) -> int:
        """Import a file, replacing one of the same name, and count its concepts."""
        watch = watch or Watch()
        try:
            # An unnamed database lives on disk, and sorts millions of names in little memory.
            with (
                closing(sqlite3.connect("")) as staging,
                drafting(self.folder / f"{path.name}{SUFFIX}") as draft,
            ):
                local = _stage(path, staging, watch)
                count = _write(staging, draft, _Sieve(local), watch, path.name)
                if not count:
                    raise ReadError(
                        "it holds no terms. Choose MeSH XML, MRCONSO.RRF, SNOMED descriptions "
                        "or a CSV file with a term and a synonym on each row"
                    )
                if local:
                    draft.describe("local", "yes")
        except (ReadError, OSError, EOFError, zlib.error, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise VadeError(f"{path.name} was not imported: {reason}.") from error
        return count

    def remove(self, name: str) -> None:
        if name not in self.names():
            known = ", ".join(self.names()) or "none"
            raise VadeError(f"No vocabulary is called {name}. Imported so far: {known}.")
        (self.folder / f"{name}{SUFFIX}").unlink()


def _stage(path: Path, staging: sqlite3.Connection, watch: Watch) -> bool:
    """Copy the file's names into a table, and tell whether it is somebody's own list."""
    staging.execute("CREATE TABLE name (id UNIQUE, version, active, concept, rank, text, role)")
    size = path.stat().st_size
    with path.open("rb") as raw:
        file = cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if path.suffix.lower() == ".gz" else raw
        names, local = terminologies.read(file)
        while batch := list(islice(names, _BATCH)):
            staging.executemany(
                "INSERT INTO name VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET version = excluded.version, active = excluded.active, text = excluded.text"
                " WHERE excluded.version >= version",
                map(_row, batch),
            )
            watch.report(
                tr_later("Reading vocabulary"), raw.tell() // 1024, size // 1024, path.name
            )
    return local


def _row(name: Name) -> tuple[object, ...]:
    text = unicodedata.normalize("NFC", name.text)
    return (
        name.id,
        name.version,
        name.active,
        name.concept,
        name.rank,
        " ".join(text.split()),
        name.role,
    )


def _write(
    staging: sqlite3.Connection, draft: Draft, sieve: "_Sieve", watch: Watch, file: str
) -> int:
    (total,) = staging.execute("SELECT count(DISTINCT concept) FROM name WHERE active").fetchone()
    rows = staging.execute(
        "SELECT concept, rank, text, role FROM name WHERE active ORDER BY concept, rank, rowid"
    )
    count = 0
    for done, (_, group) in enumerate(groupby(rows, itemgetter(0))):
        if done % _BATCH == 0:
            watch.report(tr_later("Indexing vocabulary"), done, total, file)
        names = list(group)
        role = next((Role(role) for *_, role in names if role), Role.TERM)
        ranks = {text: rank for _, rank, text, _ in reversed(names)}
        phrases = dict(sieve.phrases(list(dict.fromkeys(n[2] for n in names)), role))
        if phrases:
            # Brands and translations are understood, but not searched for unasked.
            forms = [text for text in phrases if ranks[text] < 3] or list(phrases)[:1]
            draft.add(Concept(role, tuple(forms[:MOST_FORMS])), phrases.items())
            draft.add_words({word for text in phrases for word in words(text)}, OTHER)
            count += 1
    return count


class _Sieve:
    """Chooses the names that can be looked for in text without false alarms."""

    def __init__(self, local: bool) -> None:
        self._local = local
        self._english = frozenset(packaged().words(ENGLISH))
        self._vocabulary = Vocabulary()

    def phrases(self, texts: list[str], role: Role) -> Iterator[tuple[str, Match]]:
        """Each usable name, and how it is matched. The first text is the preferred name."""
        for text in texts:
            if not any(map(str.isalpha, text)):
                continue
            if self._local or self._is_usable(text, role, preferred=text == texts[0]):
                yield text, self._match(text)

    def _match(self, text: str) -> Match:
        if not is_abbreviation(text) and len(text) > 3:
            return Match.NOUN
        ordinary = fold(text) in self._english or not self._local
        return Match.CAPITALS if ordinary else Match.LETTERS

    def _is_usable(self, text: str, role: Role, *, preferred: bool) -> bool:
        # Index forms ("Fever, Typhoid") and products with a strength are not how people write.
        if len(split(text)) > MOST_WORDS or re.search(r"[,;:(\[]", text) or _STRENGTH.search(text):
            return False
        if is_abbreviation(text):
            return len(text) > 2
        if len(text) < 4 or (fold(text) in self._english and not preferred):
            return False
        # As one phrase, "history of asthma" would hide the asthma, and "oral morphine" its route.
        return not any(
            mention.role is not Role.TERM
            and mention.end - mention.start < len(text)
            and not (role is mention.role is Role.CONDITION)
            for mention in self._vocabulary.mentions(text)
        )
