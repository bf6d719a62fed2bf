"""Finds the editions among a library's documents, and links them for the user to confirm."""

import hashlib
from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from vade.library.editions import imprint as evidence
from vade.library.editions.imprint import Name
from vade.library.editions.links import leads_to, link
from vade.library.records import Entry, LinkState
from vade.library.storage import listing
from vade.library.storage.database import Connection, Database, set_state, state, value
from vade.progress import Watch
from vade.system.json_text import as_json
from vade.translation import tr_later

_CHANGED = tr_later("One replaced the other in a watched folder.")
_AT_ONCE = 200
_CANDIDATES = 12
"""Of the documents with one name, the latest added. A thousand can be called "Discharge note"."""
# A new or newly read document always gets new passages. A record in a file of many is a paper
# or an article, whose title proves nothing.
_UNSEEN = "FROM documents WHERE last_passage > ? AND record IS NULL AND NOT rough"
_COMPARABLE = """FROM replacements WHERE NOT EXISTS
    (SELECT 1 FROM documents WHERE sha256 IN (older, newer) AND rough)"""
_FAMILY = """WITH RECURSIVE family(id) AS (SELECT ?
    UNION SELECT newer FROM editions JOIN family ON older = id WHERE state != 'rejected'
    UNION SELECT older FROM editions JOIN family ON newer = id WHERE state != 'rejected')
    SELECT id FROM family"""


class _Document:
    def __init__(self, database: Database, entry: Entry) -> None:
        self._database = database
        self.id, self.entry = entry.id, entry
        with database.reading() as db:
            front = listing.blocks(db, entry.id, 0, evidence.FRONT_BLOCKS)
        self.imprint = evidence.imprint(entry.provenance, entry.file, front)

    @cached_property
    def phrases(self) -> set[int]:
        with self._database.reading() as db:
            return evidence.phrases(listing.texts(db, self.id))

    @property
    def names(self) -> dict[bytes, bool]:
        """What it may be found by, each with whether that is its title."""
        about = self.imprint
        if set_id := about.about.set_id:
            return {_digest(frozenset([set_id])): True}
        return {_digest(name): name == about.title for name in {about.title, *about.cover} if name}


def _digest(name: Name) -> bytes:
    return hashlib.blake2b(" ".join(sorted(name)).encode(), digest_size=8).digest()


def pending(db: Connection) -> bool:
    unseen = value(db, f"SELECT 1 {_UNSEEN} LIMIT 1", state(db, "recognised"))
    return bool(unseen or value(db, f"SELECT 1 {_COMPARABLE} LIMIT 1"))


def recognise(database: Database, watch: Watch) -> None:
    """Looks at each document that has been read in full since the last call. Safe to repeat."""
    for older, newer in database.rows(f"SELECT older, newer {_COMPARABLE}"):
        _link_replaced(database, older, newer, watch)
        with database.writing() as db:
            db.execute("DELETE FROM replacements WHERE older = ? AND newer = ?", (older, newer))
    with database.reading() as db:
        seen, last = state(db, "recognised"), state(db, "last_passage")
        sql = f"SELECT id, last_passage {_UNSEEN} AND last_passage <= ? ORDER BY last_passage"
        unseen = db.execute(sql, (seen, last)).fetchall()
    load = lru_cache(2 * _CANDIDATES)(partial(_load, database))
    for start in range(0, len(unseen), _AT_ONCE):
        batch = unseen[start : start + _AT_ONCE]
        documents = [found for id, _ in batch if (found := _load(database, id))]
        _note_names(database, documents)
        for done in range(start, start + len(documents)):
            watch.report(tr_later("Looking for editions"), done, len(unseen))
            _link_namesakes(database, documents.pop(0), load)
        _mark_seen(database, batch[-1]["last_passage"])
    if last > seen:
        _mark_seen(database, last)


def reconsider(database: Database, id: int) -> None:
    """A corrected date or publisher may be all that was missing."""
    load = partial(_load, database)
    if (document := load(id)) and document.entry.record is None and not document.entry.rough:
        _note_names(database, [document])
        _link_namesakes(database, document, load)


def _mark_seen(database: Database, passage: int) -> None:
    with database.writing() as db:
        set_state(db, "recognised", passage)


def _load(database: Database, id: int) -> _Document | None:
    with database.reading() as db:
        entries = listing.entries(db, "id = ?", id)
    return _Document(database, entries[0]) if entries else None


def _note_names(database: Database, documents: list[_Document]) -> None:
    with database.writing() as db:
        for document in documents:
            db.execute("DELETE FROM edition_names WHERE document = ?", (document.id,))
            db.executemany(
                "INSERT INTO edition_names SELECT ?, ?, id FROM documents WHERE id = ?",
                ((name, titled, document.id) for name, titled in document.names.items()),
            )


def _link_namesakes(
    database: Database, document: _Document, load: Callable[[int], _Document | None]
) -> None:
    sql = (
        "SELECT document FROM edition_names WHERE name = ? AND titled = ? AND document != ? "
        f"ORDER BY document DESC LIMIT {_CANDIDATES}"
    )
    namesakes = {
        row[0]
        for name, titled in document.names.items()
        # Two covers can share any line, such as the name of a series.
        for other_titled in ((True, False) if titled else (True,))
        for row in database.rows(sql, name, other_titled, document.id)
    }
    others = sorted(filter(None, map(load, namesakes)), key=lambda other: other.imprint.moment)
    # Its neighbours in time first, so that a chain needs no link across it.
    for order, candidates in (-1, others[::-1]), (1, others):
        for other in candidates:
            if evidence.order(document.imprint, other.imprint) == order:
                _link_if_alike(database, *(document, other)[::order])


def _link_if_alike(database: Database, older: _Document, newer: _Document) -> None:
    needed = evidence.needed_share(older.imprint, newer.imprint)
    if needed is not None and (share := evidence.share(older.phrases, newer.phrases)) >= needed:
        _suggest(database, older.id, newer.id, _reason(older, newer, share))


def _reason(older: _Document, newer: _Document, share: float) -> str:
    a, b = older.entry.provenance, newer.entry.provenance
    if evidence.one_label(older.imprint, newer.imprint) and a.version and b.version:
        return tr_later("They are versions {one} and {other} of one label.").format(
            one=a.version, other=b.version
        )
    same = tr_later("title and publisher") if a.publisher and b.publisher else "title"
    return tr_later(
        "They print the same {why}, and {share} of the older’s wording is in the newer."
    ).format(why=same, share=f"{share:.0%}")


def _link_replaced(database: Database, before: str, after: str, watch: Watch) -> None:
    """`before` and `after` are the hashes of what one watched file has held."""
    pairs = database.rows(
        "SELECT a.id, b.id, a.record FROM documents a JOIN documents b "
        "ON b.sha256 = ? AND b.record IS a.record WHERE a.sha256 = ? "
        "AND (a.record IS NULL OR (a.title = b.title AND a.title != ''))",
        *(after, before),
    )
    for done, (old, new, record) in enumerate(pairs):
        watch.report(tr_later("Looking for editions"), done, len(pairs))
        if record is not None:
            # The same id and title at the same path leave no doubt, and there may be thousands.
            _suggest(database, old, new, _CHANGED, LinkState.CONFIRMED)
            continue
        documents = [found for id in (old, new) if (found := _load(database, id))]
        if len(documents) < 2:
            continue
        needed = evidence.needed_share_at_one_path(*(found.imprint for found in documents))
        # What the documents say of their dates outweighs which of them was copied last.
        order = evidence.order(*(found.imprint for found in documents))
        older, newer = documents[:: order or 1]
        if needed is None or evidence.share(older.phrases, newer.phrases) < needed:
            continue
        if not order:
            _unlink_reverted(database, older.id, newer.id)
        _suggest(database, older.id, newer.id, _CHANGED)


def _unlink_reverted(database: Database, replaced: int, restored: int) -> None:
    """A file that is put back as it was is the newest again."""
    with database.writing() as db:
        if leads_to(db, restored, replaced):
            sql = "DELETE FROM editions WHERE older = ? AND state = 'suggested' AND reason = ?"
            db.execute(sql, (restored, _CHANGED))


def _suggest(
    database: Database, older: int, newer: int, reason: str, state: LinkState = LinkState.SUGGESTED
) -> None:
    """Unless they are in one chain already, or the link would rejoin what the user has parted."""
    with database.reading() as db:
        if leads_to(db, older, newer) or leads_to(db, newer, older):
            return
        family = as_json([row[0] for id in (older, newer) for row in db.execute(_FAMILY, (id,))])
        sql = f"SELECT 1 FROM editions WHERE state = 'rejected' AND older IN {listing.EACH}"
        if value(db, f"{sql} AND newer IN {listing.EACH}", family, family):
            return
    with database.writing() as db:
        link(db, listing.known(db, older), listing.known(db, newer), state, reason)
