"""Makes a pack of a collection or of the whole library, or of what changed since an earlier one."""

import hashlib
import os
import sqlite3
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.json import decode

from vade.errors import VadeError
from vade.inference.models import Models
from vade.library.library import Library
from vade.library.records import Filters
from vade.library.storage import listing, store
from vade.library.storage.database import Connection, state, value
from vade.library.storage.packing import unpack_block, unpack_passage
from vade.library.transfer import archive, cargo, contents, ledger, translation
from vade.library.transfer.archive import MOST_JSON, Draft, Tally
from vade.library.transfer.contents import Base, File, Inventory, Key, Link, Manifest
from vade.library.transfer.ledger import Pack
from vade.library.transfer.parts import FAT32, Sort
from vade.library.transfer.reports import Written, dated, naming, now
from vade.progress import Watch
from vade.system import disks
from vade.system.json_text import as_json
from vade.translation import numeral, tr


@dataclass(frozen=True)
class Order:
    """What a pack is to hold."""

    collection: str | None = None
    """None for the whole library."""
    since: Pack | None = None
    """One of `ledger.made_here`, for an update."""
    encoders: bool = False
    writer: bool = False
    part_size: int = FAT32


@dataclass(frozen=True)
class _Held:
    id: int
    key: Key
    mark: str
    collections: tuple[str, ...]


def export_pack(
    library: Library, models: Models, target: Path, order: Order, watch: Watch | None = None
) -> Written:
    """The library is read as it is at one moment, whatever is imported meanwhile."""
    watch = watch or Watch()
    if order.since and order.since.manifest.collection != order.collection:
        raise VadeError(f"That pack is of {order.since.manifest.title}, and so is its update.")
    loads = _loads(models, order)
    with (
        archive.writing(target, Sort.PACK, order.part_size, library.folder) as draft,
        library.database.reading() as db,
    ):
        held = _held(db, order.collection, watch)
        if not held:
            raise VadeError(f"There are no documents in {order.collection or 'the library'}.")
        links, notes = _links(db, held)
        before = ledger.inventory(db, order.since.id) if order.since else Inventory([], [], [])
        steady = ledger.unchanged_since(db, order.since) if order.since else set()
        sent = [document for document in held if (document.key, document.mark) not in steady]
        gone = len({key for key, _ in before.documents} - {document.key for document in held})
        if order.since and not (sent or gone or loads or _states(links) - _states(before.links)):
            raise VadeError(
                tr("Nothing has changed since {date}.").format(
                    date=dated(order.since.manifest.made)
                )
            )
        if gone:
            notes.append(
                tr("Documents taken out, which go to the receiver's bin: {count}.").format(
                    count=numeral(gone)
                )
            )
        sent_before = {sha256 for (sha256, _), _ in before.documents}
        files, originals, lost = _files(db, library.folder, sent, sent_before)
        size = sum(path.stat().st_size for path in originals.values())
        tally = Tally(watch, tr("Packing files"), size + sum(load.size for load in loads))
        disks.require_room(
            draft.scratch.parent, tally.total, tr("Cannot write {file}").format(file=target)
        )
        notes += lost + _put_documents(draft, db, sent, watch)
        _put_files(draft, originals, loads, tally)
        inventory = Inventory([(document.key, document.mark) for document in held], files, links)
        pack = Pack(draft.id, _manifest(db, order, len(sent), loads))
        draft.put_json(contents.INVENTORY, inventory)
        draft.put_json(contents.MANIFEST, pack.manifest)
        # An update needs the packs before it.
        draft.supersedes = not (order.since or lost) and ledger.made_of(db, target, pack.manifest)
    try:
        with library.database.writing() as db:
            ledger.record(db, pack, inventory, made_here=True)
    except VadeError as error:
        notes.append(f"The pack is complete, but no update can be based on it. {error}")
    return Written.of(draft.files, len(sent), notes + draft.notes)


def _loads(models: Models, order: Order) -> list[cargo.Load]:
    encoders = cargo.encoder_loads(models) if order.encoders else []
    writer = cargo.writer_load(models) if order.writer else None
    if order.encoders and not encoders:
        raise VadeError("The search models are not installed here, so they cannot be packed.")
    if order.writer and not writer:
        raise VadeError("No writer file is in use here, so none can be packed.")
    return [*encoders, *([writer] if writer else [])]


def _held(db: Connection, collection: str | None, watch: Watch) -> list[_Held]:
    """In the order of their passages, which breaks ties in a search."""
    where, values = listing.condition(Filters(collections=(collection,) if collection else ()))
    rows = db.execute(
        "SELECT id, sha256, record, provenance, edits, last_passage, "
        "EXISTS (SELECT 1 FROM vectors WHERE passage = last_passage) AS embedded, "
        "(SELECT json_group_array(collection) FROM filed WHERE document = id) AS filed "
        f"FROM documents WHERE {where} ORDER BY last_passage, id",
        values,
    )
    embedder, held = state(db, "embedder"), []
    for row in rows:
        watch.report(tr("Listing documents"), 0, 0)
        # The names of the sender's other collections are none of the receiver's business.
        filed = (collection,) if collection else tuple(sorted(decode(row["filed"])))
        # New text always gets new passage ids.
        facts = [row[column] for column in ("provenance", "edits", "last_passage")]
        mark = hashlib.sha256(as_json([*facts, filed, row["embedded"] and embedder]).encode())
        held.append(_Held(row["id"], (row["sha256"], row["record"]), mark.hexdigest()[:16], filed))
    return held


def _links(db: Connection, held: list[_Held]) -> tuple[list[Link], list[str]]:
    keys = {document.id: document.key for document in held}
    rows = db.execute("SELECT older, newer, state, reason FROM editions").fetchall()
    links = [Link(keys[o], keys[n], *rest) for o, n, *rest in rows if o in keys and n in keys]
    older = as_json([row["older"] for row in rows if row["older"] in keys])
    stranded = [
        entry.provenance.title or entry.file
        for entry in listing.entries(db, f"id IN {listing.EACH}", older)
        if entry.superseded_by and entry.superseded_by not in keys
    ]
    warning = tr("The newest edition of these is not in the pack, so they may answer as if current")
    return links, naming(warning, stranded)


def _states(links: list[Link]) -> set[tuple[Key, Key, str]]:
    return {(link.older, link.newer, link.state) for link in links}


def _files(
    db: Connection, library: Path, sent: list[_Held], sent_before: set[str]
) -> tuple[list[File], dict[File, Path], list[str]]:
    files, originals, lost = [], {}, []
    for sha256, records in Counter(document.key[0] for document in sent).items():
        source = store.source(db, sha256)
        path = library / "files" / source.original
        whole = value(
            db,
            "SELECT state = 'whole' AND ? = (SELECT count(*) FROM documents d "
            "WHERE d.sha256 = f.sha256) FROM files f WHERE sha256 = ?",
            *(records, sha256),
        )
        if sha256 in sent_before:
            files.append(File(sha256, source.name, "sent before"))
        elif whole and path.is_file():
            files.append(File(sha256, source.name, "included"))
            originals[files[-1]] = path
        else:
            files.append(File(sha256, source.name, "left out"))
            lost += [source.name] if whole else []
    return (
        files,
        originals,
        naming(tr("These have lost their original, and go as text alone"), lost),
    )


def _put_documents(draft: Draft, db: Connection, sent: list[_Held], watch: Watch) -> list[str]:
    unready = []
    with draft.open(contents.DOCUMENTS) as member:
        for done, held in enumerate(sent):
            row = db.execute(
                "SELECT * FROM documents JOIN files USING (sha256) WHERE id = ?", (held.id,)
            ).fetchone()
            watch.report(tr("Packing documents"), done, len(sent), row["name"])
            try:
                line = msgspec.json.encode(document := _document(db, row, held))
                if len(line) > MOST_JSON:
                    raise ValueError(f"its text takes more than {disks.sized(MOST_JSON)}")
                # Better to learn now than after the stick has travelled.
                decode(line, type=contents.Document)
            except ValueError as error:
                raise VadeError(
                    f"{row['name']} cannot be packed: {error}. Pack a collection without it."
                ) from error
            member.write(line + b"\n")
            if document.rough or (document.passages and not document.vectors):
                unready.append(row["title"] or row["name"])
    return naming(tr("These are not fully read or indexed, which the receiver must do"), unready)


def _document(db: Connection, row: sqlite3.Row, held: _Held) -> contents.Document:
    span = row["first_passage"], row["last_passage"]
    blocks = db.execute(
        "SELECT content, words FROM blocks WHERE document = ? ORDER BY number", (held.id,)
    )
    rows = db.execute("SELECT * FROM passages WHERE id BETWEEN ? AND ? ORDER BY id", span)
    passages = [translation.passage_out(unpack_passage(passage)) for passage in rows]
    sql = "SELECT vector FROM vectors WHERE passage BETWEEN ? AND ? ORDER BY passage"
    vectors = [vector for (vector,) in db.execute(sql, span)]
    return contents.Document(
        held.key,
        row["position"],
        decode(row["provenance"], type=contents.Provenance),
        [translation.block_out(n, unpack_block(*block)) for n, block in enumerate(blocks)],
        passages,
        tuple(decode(row["edits"])),
        held.collections,
        row["pages"],
        decode(row["page_labels"], type=tuple[str, ...]),
        decode(row["unread_pages"], type=tuple[int, ...]),
        bool(row["rough"]),
        b"".join(vectors) if len(vectors) == len(passages) else b"",
        row["reader"],
    )


def _put_files(
    draft: Draft, originals: dict[File, Path], loads: list[cargo.Load], tally: Tally
) -> None:
    for file, path in originals.items():
        member = contents.ORIGINALS + file.sha256
        if draft.put_file(member, path, tally, file.name, squeeze=False) != file.sha256:
            raise VadeError(
                f"The original of {file.name} is damaged or has changed. Delete {path}, add the "
                "file again, then make the pack."
            )
    for load in loads:
        for member, path in load.files.items():
            draft.put_file(member, path, tally, load.model.title, squeeze=False)


def _manifest(db: Connection, order: Order, documents: int, loads: list[cargo.Load]) -> Manifest:
    since = order.since
    latest = ledger.latest(db, since.manifest.series) if since else None
    return Manifest(
        order.collection,
        now(),
        since.manifest.series if since else os.urandom(16).hex(),
        latest.manifest.sequence + 1 if latest else 0,
        documents,
        Base(since.id, since.manifest.made) if since else None,
        state(db, "embedder"),
        value(db, "SELECT length(vector) FROM vectors LIMIT 1") or 0,
        tuple(load.model for load in loads),
    )
