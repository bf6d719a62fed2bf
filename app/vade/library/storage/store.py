"""Every change to a document's rows. Each function runs inside its caller's transaction."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import convert
from msgspec.json import decode

from vade import readers
from vade.clinical.terms import fold
from vade.document import Provenance
from vade.library.index import embedded
from vade.library.storage import listing
from vade.library.storage.database import Connection, advance, value
from vade.library.storage.packing import Packed, pack_provenance, pack_texts
from vade.library.storage.schema import HELD
from vade.system.json_text import as_json


@dataclass(frozen=True)
class Source:
    """A row of `files`."""

    sha256: str
    name: str
    original: Path
    arrival: int
    collection: str | None


def source(db: Connection, sha256: str) -> Source:
    row = db.execute("SELECT * FROM files WHERE sha256 = ?", (sha256,)).fetchone()
    original = Path(os.fsdecode(row["original"]))
    return Source(sha256, row["name"], original, row["arrival"], row["collection"])


def begin_file(db: Connection, file: Source) -> None:
    db.execute(
        "INSERT INTO files VALUES (?, ?, ?, ?, ?, 'partial') ON CONFLICT DO UPDATE SET "
        "original = excluded.original, collection = excluded.collection, state = 'partial'",
        (file.sha256, file.name, os.fsencode(file.original), file.arrival, file.collection),
    )


def file_under(db: Connection, sha256: str, collection: str | None) -> None:
    if collection:
        db.execute(
            "INSERT OR IGNORE INTO filed SELECT id, ? FROM documents WHERE sha256 = ?",
            (collection, sha256),
        )


def insert(
    db: Connection, file: Source, position: int, document: Packed, *, always: bool = False
) -> None:
    """Adds a document unless it is there already, withdrawn, or known from a better record.

    Of two records with one PMID the much fuller is the better, and else the later. With `always`,
    one that is much poorer is added beside the other.
    """
    sha256, record = file.sha256, document.record
    if value(db, "SELECT 1 FROM documents WHERE sha256 = ? AND position = ?", sha256, position):
        return
    pmid = (record is not None and document.provenance["pmid"]) or None
    id, arrival = _holder(db, pmid) if pmid else (None, 0)
    withdrawn = value(db, "SELECT arrival FROM withdrawals WHERE pmid = ?", pmid) if pmid else 0
    # Of two exports of one record only one may know of its retraction, whichever comes later.
    held = id and decode(value(db, "SELECT provenance FROM documents WHERE id = ?", id))
    if id and held:
        marks = {k: document.provenance.get(k) or held.get(k) for k in ("retracted", "caveat")}
        if any(marks.values()):
            _describe(db, id, held | marks)
            document = replace(document, provenance=document.provenance | marks)
    wins = arrival <= file.arrival
    if id:
        ours, theirs = _length(db, id, document)
        binned = value(db, "SELECT binned FROM documents WHERE id = ?", id)
        if ours > 2 * theirs and wins and (always or binned):
            id = pmid = None
        elif ours > 2 * theirs or theirs > 2 * ours:
            wins = theirs > ours
    if wins and (withdrawn or 0) <= file.arrival:
        # A citation names its document by file and record, so that pair must be unique.
        namesake = "SELECT 1 FROM documents WHERE sha256 = ? AND record IS ? AND id IS NOT ?"
        while value(db, namesake, sha256, record, id):
            record = f"{record or ''}#{position + 1}"
        id = value(
            db,
            "INSERT INTO documents (id, sha256, position, record, pmid, rough, unread_pages, "
            "page_labels) VALUES (?, ?, ?, ?, ?, 0, '', '') ON CONFLICT (id) DO UPDATE SET "
            "sha256 = excluded.sha256, position = excluded.position, record = excluded.record "
            "RETURNING id",
            *(id, sha256, position, record, pmid),
        )
        fill(db, id, document)
    if id and file.collection:
        db.execute("INSERT OR IGNORE INTO filed VALUES (?, ?)", (id, file.collection))


def withdraw(db: Connection, file: Source, pmid: str) -> None:
    # Remembered, because an earlier file that holds the record may still be being read.
    db.execute(
        "INSERT INTO withdrawals VALUES (?, ?) "
        "ON CONFLICT DO UPDATE SET arrival = max(arrival, excluded.arrival)",
        (pmid, file.arrival),
    )
    id, arrival = _holder(db, pmid)
    if id and arrival <= file.arrival:
        to_bin(db, id)


def fill(db: Connection, id: int, document: Packed) -> None:
    """Gives a document its content, in place of any it had. Its edits and collections stay."""
    if value(db, "SELECT provenance != '{}' FROM documents WHERE id = ?", id):
        _retire_passages(db, id)
        db.execute("DELETE FROM blocks WHERE document = ?", (id,))
        db.execute("DELETE FROM abbreviations WHERE document = ?", (id,))
    pages = document.pages, as_json(document.page_labels), as_json(document.unread_pages)
    db.execute(
        "UPDATE documents SET rough = ?, reader = ?, failure = '', failed_reader = 0, pages = ?, "
        "page_labels = ?, unread_pages = ? WHERE id = ?",
        (document.rough, reader_of(document), *pages, id),
    )
    db.executemany(
        "INSERT INTO blocks VALUES (?, ?, ?, ?)",
        ((id, number, *block) for number, block in enumerate(document.blocks)),
    )
    db.executemany(
        "INSERT INTO abbreviations VALUES (?, ?, ?)",
        ((id, *pair) for pair in document.abbreviations),
    )
    _issue_passages(db, id, document.passages)
    _describe(db, id, document.provenance)


def reader_of(document: Packed) -> int:
    return 0 if document.rough else document.reader or readers.VERSION


def renew(db: Connection, id: int, document: Packed) -> None:
    """Gives a document a better reading of the same file, and keeps what finds its old quotes."""
    row = db.execute("SELECT * FROM documents WHERE id = ?", (id,)).fetchone()
    # Another export of the record may have been the one to tell of its retraction.
    if row["pmid"] and decode(row["provenance"])["retracted"]:
        document = replace(document, provenance=document.provenance | {"retracted": True})
    outdated = 0 < row["reader"] < reader_of(document)
    texts = listing.texts(db, id) if outdated and not row["pages"] else []
    fill(db, id, document)
    if outdated:
        kept = pack_texts(texts) if texts and texts != listing.texts(db, id) else None
        db.execute("REPLACE INTO earlier_readings VALUES (?, ?, ?)", (id, row["reader"], kept))


def silence(db: Connection, id: int) -> None:
    """For a file that was one document and is now records. Its text stays, for its saved quotes."""
    _retire_passages(db, id)
    _issue_passages(db, id, [])
    sql = "UPDATE documents SET rough = 0, reader = ?, failure = '' WHERE id = ?"
    db.execute(sql, (readers.VERSION, id))


def free_position(db: Connection, sha256: str, position: int) -> int:
    """Another release may have numbered the same file's records otherwise."""
    if value(db, "SELECT 1 FROM documents WHERE sha256 = ? AND position = ?", sha256, position):
        return int(value(db, "SELECT max(position) + 1 FROM documents WHERE sha256 = ?", sha256))
    return position


def try_again(db: Connection, sha256: str) -> None:
    """Forgets that a file could not be read in full."""
    sql = "UPDATE documents SET failure = '', failed_reader = 0 WHERE sha256 = ? AND failure != ''"
    db.execute(sql, (sha256,))


def edit(db: Connection, id: int, fields: dict[str, Any]) -> None:
    row = db.execute("SELECT * FROM documents WHERE id = ?", (id,)).fetchone()
    # Through `Provenance`, which supplies the fields that are newer than the row.
    before = pack_provenance(decode(row["provenance"], type=Provenance))
    changed = {name: new for name, new in fields.items() if new != before[name]}
    edits = as_json(decode(row["edits"]) | changed)
    db.execute("UPDATE documents SET edits = ? WHERE id = ?", (edits, id))
    _describe(db, id, fields)
    if "title" in changed or "language" in changed:
        # Both bear on how each passage is indexed, and an index only ever takes new ids.
        passages = db.execute(
            "SELECT text, context, kind, locations, page, apparatus FROM passages "
            "WHERE id BETWEEN ? AND ? ORDER BY id",
            (row["first_passage"], row["last_passage"]),
        ).fetchall()
        _retire_passages(db, id)
        _issue_passages(db, id, passages)


def to_bin(db: Connection, id: int) -> None:
    sql = "UPDATE documents SET binned = ? WHERE id = ? AND NOT binned"
    if db.execute(sql, (advance(db, "generation"), id)).rowcount:
        _index_again(db, id)


def from_bin(db: Connection, id: int) -> None:
    """One that is about an identified person comes out only to wait for a decision."""
    sql = (
        "UPDATE documents SET binned = iif(id IN (SELECT document FROM held), ?, 0) "
        "WHERE id = ? AND binned"
    )
    if db.execute(sql, (HELD, id)).rowcount:
        embedded.look_again(db, *_index_again(db, id))
        advance(db, "generation")


def hold(db: Connection, id: int, reason: str) -> None:
    """Takes a document out of use, as the bin does, but out of the reach of its emptying."""
    db.execute("REPLACE INTO held SELECT id, ? FROM documents WHERE id = ?", (reason, id))
    sql = "UPDATE documents SET binned = ? WHERE id = ? AND NOT binned"
    if db.execute(sql, (HELD, id)).rowcount:
        _index_again(db, id)
        advance(db, "generation")


def restore_file(db: Connection, sha256: str) -> bool:
    """Whether any of its documents were in the bin. Those that PubMed has withdrawn stay there."""
    rows = db.execute(
        "SELECT id FROM documents d JOIN files f USING (sha256) WHERE sha256 = ? AND binned AND "
        "NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.pmid = d.pmid AND w.arrival >= f.arrival)",
        (sha256,),
    ).fetchall()
    for (id,) in rows:
        from_bin(db, id)
    return bool(rows)


def erase(db: Connection, id: int, sha256: str) -> None:
    """Deletes a document for the user. The original holds its text, and so is no longer kept."""
    # The editions on either side of it are still editions of each other.
    db.execute(
        "INSERT OR IGNORE INTO editions SELECT a.older, b.newer, "
        "iif(a.state = b.state, a.state, 'suggested'), 'Both are editions of an erased document.' "
        "FROM editions a JOIN editions b ON b.older = a.newer "
        "WHERE a.newer = ? AND 'rejected' NOT IN (a.state, b.state)",
        (id,),
    )
    _retire_passages(db, id)
    db.execute("DELETE FROM documents WHERE id = ?", (id,))
    db.execute("INSERT OR IGNORE INTO erased VALUES (?)", (sha256,))
    if value(db, "SELECT 1 FROM documents WHERE sha256 = ? LIMIT 1", sha256):
        db.execute("UPDATE files SET state = 'thinned' WHERE sha256 = ?", (sha256,))
    else:
        db.execute("DELETE FROM files WHERE sha256 = ?", (sha256,))
        db.execute("DELETE FROM teaching_cases WHERE sha256 = ?", (sha256,))


def _length(db: Connection, id: int, other: Packed) -> tuple[int, int]:
    """The characters of a stored record and of another. A bare citation has only its title."""
    rows = db.execute(
        "SELECT text FROM documents d CROSS JOIN passages p "
        "ON p.id BETWEEN first_passage AND last_passage WHERE d.id = ?",
        (id,),
    )
    titles = other.provenance["title"], value(db, "SELECT title FROM documents WHERE id = ?", id)
    ours, theirs = (
        sum(len(row[0]) for row in passages if row[0] not in titles)
        for passages in (rows, other.passages)
    )
    return ours, theirs


def _holder(db: Connection, pmid: str) -> tuple[int | None, int]:
    """The record with this PMID, and the arrival of its file."""
    row = db.execute(
        "SELECT id, arrival FROM documents JOIN files USING (sha256) WHERE pmid = ?", (pmid,)
    ).fetchone()
    return (row["id"], row["arrival"]) if row else (None, 0)


def _describe(db: Connection, id: int, fields: dict[str, Any]) -> None:
    edits, record, name = db.execute(
        "SELECT edits, record, name FROM documents JOIN files USING (sha256) WHERE id = ?", (id,)
    ).fetchone()
    fields = fields | decode(edits)
    p = convert(fields, Provenance)
    said = [p.title, name, record, p.publisher, *p.authors, p.date, p.country, p.doi, p.pmid]
    sorts = p.source_type, p.evidence_level
    description = fold(" ".join(filter(None, said)))
    db.execute(
        "UPDATE documents SET provenance = ?, title = ?, year = ?, source_type = ?, "
        "evidence_level = ?, description = ?, language = ? WHERE id = ?",
        (as_json(fields), p.title, p.year, *sorts, description, p.language, id),
    )


def _issue_passages(db: Connection, id: int, passages: list[Any]) -> None:
    last = advance(db, "last_passage", len(passages))
    first = last - len(passages) + 1
    db.executemany(
        "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((number, id, *passage) for number, passage in enumerate(passages, first)),
    )
    db.execute(
        "UPDATE documents SET first_passage = ?, last_passage = ? WHERE id = ?", (first, last, id)
    )


def _retire_passages(db: Connection, id: int) -> None:
    sql = "SELECT first_passage, last_passage, binned FROM documents WHERE id = ?"
    first, last, binned = db.execute(sql, (id,)).fetchone()
    db.execute("DELETE FROM passages WHERE id BETWEEN ? AND ?", (first, last))
    if not binned:
        _index_again(db, id)


def _index_again(db: Connection, id: int) -> tuple[int, int]:
    """Has the keyword index drop a document's passages, and take back any that then answer."""
    span = "SELECT first_passage, last_passage FROM documents WHERE id = ?"
    first, last = db.execute(span, (id,)).fetchone()
    if first <= last:
        db.execute("INSERT INTO retired (first, last) VALUES (?, ?)", (first, last))
    return first, last
