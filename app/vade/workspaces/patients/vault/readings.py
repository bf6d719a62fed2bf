"""What the rules read in each file, kept in the vault so that a long record is read only once."""

import hashlib
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from importlib.metadata import version

import msgspec

from vade import readers
from vade.clinical.vocabulary import Vocabulary
from vade.folders import RESOURCES
from vade.system.clock import earliest_today
from vade.workspaces.patients.notes.dates import dates
from vade.workspaces.patients.record.model import Contents
from vade.workspaces.patients.vault.cipher import Connection

_READER = 2
"""Raise it when the code reads a file otherwise than before."""
_LONGEST = timedelta(30)
_FILE = "SELECT id FROM files WHERE patient = ? AND sha256 = ?"


def stamp(vocabulary: Vocabulary, day_first: bool | None) -> str:
    """Changes with whatever could make the same file read otherwise."""
    lists = [(file.name, changed) for file, changed in vocabulary.state]
    return hashlib.sha256(repr((_rules(), lists, day_first)).encode()).hexdigest()


@cache
def _rules() -> str:
    """A doctor may edit the wording without changing Vade's version."""
    wording = hashlib.sha256()
    for file in sorted((RESOURCES / "clinical").rglob("*.t*")):
        wording.update(file.read_bytes())
    return f"{version('vade')} {readers.VERSION} {_READER} {wording.hexdigest()}"


def kept(db: Connection, patient: int, stamp: str) -> dict[str, Contents]:
    """By each file's hash."""
    rows = db.execute(
        "SELECT sha256, contents FROM readings JOIN files ON id = file "
        "WHERE patient = ? AND stamp = ? AND ? BETWEEN since AND until",
        (patient, stamp, earliest_today().isoformat()),
    )
    found = {}
    for sha256, packed in rows:
        with suppress(msgspec.DecodeError):  # It is read again.
            found[sha256] = msgspec.msgpack.decode(zlib.decompress(packed), type=Contents)
    return found


def keep(db: Connection, patient: int, stamp: str, read: Contents) -> None:
    try:
        packed = zlib.compress(msgspec.msgpack.encode(replace(read, narratives=())), 1)
    except (UnicodeError, OverflowError):  # A bundle may hold half a character, or any number.
        return
    today = earliest_today()
    db.execute(
        f"REPLACE INTO readings SELECT id, ?, ?, ?, ? FROM ({_FILE})",
        (stamp, str(today), str(_last_day(read, today)), packed, patient, read.source.sha256),
    )


def drop(db: Connection, patient: int, sha256: str) -> None:
    db.execute(f"DELETE FROM readings WHERE file IN ({_FILE})", (patient, sha256))


def _last_day(read: Contents, today: date) -> date:
    """The rules tell a past date from a future one, and take an undated note to be today's."""
    if not read.source.when:
        return today
    text = "\n".join(block.text for block in read.source.document.blocks)
    written = dates(text, language=read.source.document.provenance.language)
    coming = (day for one in written for day in one.readings if day > today)
    return min(min(coming, default=date.max) - timedelta(1), today + _LONGEST)
