"""The packs that a library has made or imported. Updates are worked out from these."""

import zlib
from dataclasses import dataclass

import msgspec

from vade.library.database import Connection, value
from vade.library.library import Library
from vade.library.transfer.contents import Inventory, Manifest


@dataclass(frozen=True)
class Pack:
    id: str
    manifest: Manifest


def made_here(library: Library) -> list[Pack]:
    """Newest first."""
    rows = library.database.rows(
        "SELECT id, manifest FROM packs WHERE made_here ORDER BY rowid DESC"
    )
    return [_pack(*row) for row in rows]


def knows(db: Connection, id: str) -> bool:
    return bool(value(db, "SELECT 1 FROM packs WHERE id = ?", id))


def latest(db: Connection, series: str) -> Pack | None:
    sql = "SELECT id, manifest FROM packs WHERE series = ? ORDER BY sequence DESC, rowid DESC"
    row = db.execute(f"{sql} LIMIT 1", (series,)).fetchone()
    return _pack(*row) if row else None


def inventory(db: Connection, id: str) -> Inventory:
    packed = value(db, "SELECT inventory FROM packs WHERE id = ?", id)
    return msgspec.json.decode(zlib.decompress(packed), type=Inventory)


def record(db: Connection, pack: Pack, held: Inventory, *, made_here: bool) -> None:
    # Names and reasons are left out, so that emptying the bin leaves no word of a document here.
    links = [msgspec.structs.replace(link, reason="") for link in held.links]
    bare = zlib.compress(msgspec.json.encode(Inventory(held.documents, [], links)))
    manifest = pack.manifest
    db.execute(
        "INSERT OR IGNORE INTO packs VALUES (?, ?, ?, ?, ?, ?)",
        (
            *(pack.id, made_here, manifest.series, manifest.sequence),
            *(msgspec.json.encode(manifest).decode(), bare),
        ),
    )


def _pack(id: str, manifest: str) -> Pack:
    return Pack(id, msgspec.json.decode(manifest, type=Manifest))
