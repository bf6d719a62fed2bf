"""Keeps a file about one identified person out of the library, at each stage of its import."""

import os
from concurrent.futures import wait
from dataclasses import replace
from pathlib import Path

from vade.errors import PersonalError, ReadError
from vade.library.ingest import held
from vade.library.ingest.run import Ingest
from vade.library.records import Failure, KeptOut
from vade.library.storage import erasing, store
from vade.library.storage.database import Connection, set_state, value
from vade.library.storage.schema import HELD
from vade.readers import screening
from vade.readers.suffixes import is_paged, is_readable
from vade.system import files
from vade.system.text import storable
from vade.translation import tr_later

_LONGEST_PRINTOUT = 40  # pages
_WAITS = tr_later(
    "It looks like one patient’s record. It gives no answers, and waits for you to decide in the "
    "Library, or with `vade held list`."
)


def kept_out(label: str, given: Path, error: PersonalError) -> KeptOut:
    reason = tr_later(
        "It looks like one patient’s record, as it holds {why}, so it was kept out of the library, "
        "which is not encrypted. Add it in Patients instead."
    ).format(why=error)
    return KeptOut(label, reason, storable(str(given.absolute())))


def check_unread(path: Path, name: str) -> None:
    """A record in a file that Vade does not read must not get the advice to save it as text."""
    if not is_readable(name) and path.is_file() and (why := screening.of_file(path, name)):
        raise PersonalError(why)


def admit(db: Connection, sha256: str, *, teaching: bool) -> None:
    """Adding a file again does not decide about it, unless it is added as a teaching case."""
    if teaching:
        held.keep_file(db, sha256)
    elif value(db, "SELECT 1 FROM documents WHERE sha256 = ? AND binned = ?", sha256, HELD):
        raise ReadError(_WAITS)


def note_origin(ingest: Ingest, file: store.Source, given: Path) -> None:
    if is_paged(file.name) and (stamp := _stamp(given)):
        with ingest.database.writing() as db:
            origin = file.sha256, os.fsencode(given.absolute()), stamp
            db.execute("REPLACE INTO origins VALUES (?, ?, ?)", origin)


def turn_away(ingest: Ingest, file: store.Source, error: PersonalError) -> Failure:
    """For a file whose full reading shows whose it is. The only copy of it is never erased."""
    # Nor is one that has given answers, as its bookmarks and cards would go with it.
    origins = ingest.database.rows(
        "SELECT path, stamp FROM origins JOIN documents USING (sha256) WHERE sha256 = ? AND rough",
        file.sha256,
    )
    paths = ((Path(os.fsdecode(path)), stamp) for path, stamp in origins)
    given = next((path for path, stamp in paths if _stamp(path) == stamp), None)
    with ingest.database.writing() as db:
        ids = [
            id for (id,) in db.execute("SELECT id FROM documents WHERE sha256 = ?", (file.sha256,))
        ]
        if given:
            erasing.erase(db, ids, ingest.watch)
            return kept_out(file.name, given, error)
        for id in ids:
            store.hold(db, id, str(error))
    return Failure(file.name, _WAITS)


def screen_running_heads(ingest: Ingest) -> None:
    """Of the PDFs that an earlier release read. A printout may name its patient nowhere else."""
    sql = (
        "SELECT id, sha256 FROM documents WHERE pages BETWEEN 2 AND ? AND id <= "
        "(SELECT value FROM state WHERE key = 'unscreened_heads') ORDER BY id DESC"
    )
    rows = ingest.database.rows(sql, _LONGEST_PRINTOUT)
    for done, (id, sha256) in enumerate(rows):
        with ingest.database.reading() as db:
            task = ingest.task(store.source(db, sha256), quick=True)
        reading = ingest.workers.submit(replace(task, private=True))
        while not wait([reading], 0.1).done:
            ingest.watch.report(tr_later("Looking for patients’ records"), done, len(rows))
        with ingest.database.writing() as db:
            if isinstance(error := reading.exception(), PersonalError):
                store.hold(db, id, str(error))
            set_state(db, "unscreened_heads", id - 1)
    with ingest.database.writing() as db:
        set_state(db, "unscreened_heads", 0)


def _stamp(path: Path) -> str:
    size, modified = files.stamp(path)
    return f"{size} {modified}" if size else ""
