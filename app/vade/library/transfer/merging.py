"""Joins a pack's documents to a library's, inside the caller's transaction.

The table `received` remembers what each series of packs said of a document. So a sender's change
of mind can be told from the user's own correction, and the user's always stands.
"""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
from msgspec.json import decode

from vade import readers
from vade.errors import VadeError
from vade.library.editions import links
from vade.library.index import embedded
from vade.library.ingest.first_stage import MEMBERS
from vade.library.storage import store
from vade.library.storage.database import Connection, advance, value
from vade.library.storage.packing import Packed, pack
from vade.library.transfer import ledger, translation
from vade.library.transfer.contents import Document, File, Inventory, Key, Manifest
from vade.library.transfer.reports import Imported, naming
from vade.system.json_text import as_json

_ABSENT = "You removed these, so their changes were left out"
_OVERRULED = "The pack corrects these otherwise than you did, and yours stand"
_BINNED = "The sender has taken these out, so they are now in your bin"
_SPARED = "The sender has taken these out. They stay, as you added them or another pack has them"
_UNLINKED = "The pack links these to a newer edition otherwise than you did, and yours stand"


class _Given(msgspec.Struct):
    corrections: dict[str, Any] = {}
    collections: tuple[str, ...] = ()


def stored_name(file: File) -> str:
    return file.sha256 + Path(file.name).suffix.lower()


class Merger:
    def __init__(
        self,
        db: Connection,
        manifest: Manifest,
        inventory: Inventory,
        collection: str | None,
        *,
        vectors: bool,
    ) -> None:
        self._db, self._manifest, self._inventory = db, manifest, inventory
        self._collection, self._vectors = collection, vectors
        self._files = {file.sha256: file for file in inventory.files}
        self._arrival = advance(db, "arrivals") * MEMBERS
        latest = ledger.latest(db, manifest.series)
        self._before = ledger.inventory(db, latest.id) if latest else Inventory([], [], [])
        # A pack that a later one has overtaken may fill gaps, but must not undo that one.
        self._overtaken = bool(latest and latest.manifest.sequence > manifest.sequence)
        self._current = {
            key for key, _ in (self._before if self._overtaken else inventory).documents
        }
        self._counts: Counter[str] = Counter()
        self._named: dict[str, list[str]] = {
            why: [] for why in (_BINNED, _SPARED, _OVERRULED, _UNLINKED, _ABSENT)
        }

    def take(self, document: Document) -> None:
        db, file = self._db, self._files[document.key[0]]
        # No reading may claim to be newer than ours, or it would never be read again.
        reader = min(max(document.reader, 1), readers.VERSION)
        packed = replace(pack(*translation.document_in(document)), reader=reader)
        if document.key not in self._current:
            return
        id = self._find(document.key)
        if not self._receive_file(file):
            self._named[_ABSENT].append(document.provenance.title or file.name)
            return
        # A PubMed record takes the place of the one with its PMID, as when its file is added.
        ours = id or self._holder(document)
        new = not ours or value(db, "SELECT binned FROM documents WHERE id = ?", ours)
        own = not new and not self._given(ours or 0)
        if id:
            changed = self._improve(id, packed)
        else:
            id, changed = self._insert(document, packed, ours), True
            if id != ours:  # It is too poor to replace ours.
                new, own = True, False
        store.from_bin(db, id)
        if not (self._overtaken and self._given(id)):
            changed |= self._correct(id, document, packed, own=own)
        if self._collection:
            db.execute("INSERT OR IGNORE INTO filed VALUES (?, ?)", (id, self._collection))
        if self._vectors and document.vectors:
            self._give_vectors(id, document)
        self._counts["added" if new else "updated" if changed else "unchanged"] += 1

    def conclude(self) -> Imported:
        self._link()
        if not self._overtaken:
            self._withdraw()
        notes = [note for why, names in self._named.items() for note in naming(why, names)]
        if self._overtaken:
            notes.append("You have a later update of this pack, and it still holds.")
        added, updated, unchanged = (self._counts[n] for n in ("added", "updated", "unchanged"))
        return Imported(added, updated, unchanged, len(self._named[_BINNED]), notes=(*notes,))

    def _find(self, key: Key) -> int | None:
        sql = "SELECT id FROM documents WHERE sha256 = ? AND record IS ?"
        found: int | None = value(self._db, sql, *key)
        return found

    def _holder(self, document: Document) -> int | None:
        if document.key[1] is None or "pmid" in document.corrected:
            return None
        sql = "SELECT id FROM documents WHERE pmid = ?"
        found: int | None = value(self._db, sql, document.provenance.pmid)
        return found

    def _title(self, id: int) -> str:
        sql = "SELECT iif(title = '', name, title) FROM documents JOIN files USING (sha256)"
        return str(value(self._db, f"{sql} WHERE id = ?", id))

    def _given(self, id: int) -> dict[str, _Given]:
        """By series."""
        rows = self._db.execute("SELECT series, given FROM received WHERE document = ?", (id,))
        return {series: decode(given, type=_Given) for series, given in rows}

    def _receive_file(self, file: File) -> bool:
        """False if an update counts on a file that is no longer here."""
        db = self._db
        known = value(db, "SELECT 1 FROM files WHERE sha256 = ?", file.sha256)
        if not known and file.original == "sent before":
            return False
        if not known:
            original = Path(stored_name(file))
            store.begin_file(
                db, store.Source(file.sha256, file.name, original, self._arrival, None)
            )
        if not known or file.original == "included":
            state = "whole" if file.original == "included" else "thinned"
            db.execute("UPDATE files SET state = ? WHERE sha256 = ?", (state, file.sha256))
            store.try_again(db, file.sha256)
        return True

    def _insert(self, document: Document, packed: Packed, replacing: int | None) -> int:
        db, sha256 = self._db, document.key[0]
        position = store.free_position(db, sha256, document.position)
        if "pmid" in document.corrected:  # One that was typed in must not replace another record.
            packed = replace(packed, provenance=packed.provenance | {"pmid": ""})
        sql = "SELECT json_extract(provenance, '$.retracted') FROM documents WHERE id = ?"
        if value(db, sql, replacing):  # The pack may be older than the retraction.
            packed = replace(packed, provenance=packed.provenance | {"retracted": True})
        file = replace(store.source(db, sha256), arrival=self._arrival, collection=None)
        store.insert(db, file, position, packed, always=True)
        id = self._find(document.key)
        assert id, "no file arrives after a pack, so nothing can have replaced its record"
        return id

    def _improve(self, id: int, packed: Packed) -> bool:
        """The library keeps its own reading of a file, unless the pack's is newer or fuller."""
        sql = "SELECT -reader, json_array_length(unread_pages) FROM documents WHERE id = ?"
        ours = tuple(self._db.execute(sql, (id,)).fetchone())
        if better := (-store.reader_of(packed), len(packed.unread_pages)) < ours:
            store.renew(self._db, id, packed)
        return better

    def _correct(self, id: int, document: Document, packed: Packed, *, own: bool) -> bool:
        db, series, earlier = self._db, self._manifest.series, self._given(id)
        given = _Given({f: packed.provenance[f] for f in document.corrected}, document.collections)
        before = earlier.get(series, _Given())
        row = db.execute("SELECT provenance, edits FROM documents WHERE id = ?", (id,)).fetchone()
        ours, edits = map(decode, row)
        news = dict(p for p in given.corrections.items() if p not in before.corrections.items())
        theirs = [pair for other in earlier.values() for pair in other.corrections.items()]
        users = {field for field, edit in edits.items() if (field, edit) not in theirs}
        if any(news[field] != edits[field] for field in news.keys() & users):
            self._named[_OVERRULED].append(self._title(id))
        taken = {field: new for field, new in news.items() if field not in users}
        if taken:
            db.execute("UPDATE documents SET edits = ? WHERE id = ?", (as_json(edits | taken), id))
            store.edit(db, id, ours | taken)
        joined = [(id, name) for name in given.collections if name not in before.collections]
        left = [(id, name) for name in before.collections if name not in given.collections]
        moved = db.executemany("INSERT OR IGNORE INTO filed VALUES (?, ?)", joined).rowcount
        if not own and len(earlier) == 1:
            sql = "DELETE FROM filed WHERE document = ? AND collection = ?"
            moved += db.executemany(sql, left).rowcount
        db.execute(
            "INSERT INTO received VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET given = excluded.given",
            (id, series, own, as_json(given)),
        )
        return bool(moved) or ours | taken != ours

    def _give_vectors(self, id: int, document: Document) -> None:
        """Only to the very passages that they were made from. Each rests on title and language."""
        rows = self._db.execute(
            "SELECT p.id, title, language, context, text FROM documents d CROSS JOIN passages p "
            "ON p.id BETWEEN first_passage AND last_passage WHERE d.id = ? ORDER BY p.id",
            (id,),
        ).fetchall()
        about, width = document.provenance, self._manifest.dimensions
        given = [(about.title, about.language, p.context, p.text) for p in document.passages]
        if [row[1:] for row in rows] == given:
            vectors = (document.vectors[at * width : (at + 1) * width] for at in range(len(rows)))
            ids = (row[0] for row in rows)
            embedded.save(self._db, self._manifest.embedder, zip(ids, vectors, strict=True))

    def _link(self) -> None:
        before = {(link.older, link.newer): link.state for link in self._before.links}
        for link in (self._before if self._overtaken else self._inventory).links:
            older, newer = self._find(link.older), self._find(link.newer)
            if older is None or newer is None:
                continue
            sql = "SELECT state FROM editions WHERE older = ? AND newer = ?"
            ours, said = value(self._db, sql, older, newer), before.get((link.older, link.newer))
            if ours == link.state or (ours and link.state == said):
                continue
            if ours in (None, "suggested", said):
                try:
                    links.link(self._db, older, newer, link.state, link.reason)
                except VadeError:  # The user's links run the other way.
                    self._named[_UNLINKED].append(self._title(older))
            elif link.state != "suggested":
                self._named[_UNLINKED].append(self._title(older))

    def _withdraw(self) -> None:
        db, series = self._db, self._manifest.series
        rows = db.execute(
            "SELECT id, sha256, record, binned, own FROM received "
            "JOIN documents ON id = document WHERE series = ?",
            (series,),
        ).fetchall()
        for id, sha256, record, binned, own in rows:
            if (sha256, record) in self._current:
                continue
            db.execute("DELETE FROM received WHERE document = ? AND series = ?", (id, series))
            if own:
                db.execute("UPDATE received SET own = 1 WHERE document = ?", (id,))
            if binned:
                continue
            spared = own or self._given(id)
            self._named[_SPARED if spared else _BINNED].append(self._title(id))
            if not spared:
                store.to_bin(db, id)
