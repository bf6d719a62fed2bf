"""The user's highlights, the notes on them, and where each document was left."""

from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from functools import cache

from vade.clinical.terms import fold
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import Entry
from vade.library.storage.database import value
from vade.search.anchors import Anchors
from vade.search.kept import keep, kept, note_as_kept
from vade.search.quote import Quote

_ROWS = "SELECT a.id, note, k.quote FROM annotations a JOIN kept_quotes k ON k.id = a.quote"
_OF = "(k.sha256 = ? AND k.record IS ? OR k.pmid = ?)"
"""A later export of a PubMed record takes its place, and its highlights."""


@dataclass(frozen=True)
class Annotation:
    id: int
    quote: Quote
    """The highlighted words. It has no locations if a new reading no longer has them."""
    note: str

    def holds(self, words: str) -> bool:
        """Whether all of them are in its note, its text or the headings above that."""
        said = fold(" ".join((self.note, *self.quote.path, self.quote.text)))
        return all(word in said for word in fold(words).split())


@dataclass(frozen=True)
class Spot:
    """A place in a document."""

    at: float = 0
    """Pages from its start, or blocks in a format without pages."""
    zoom: float = 1


class Annotations:
    def __init__(self, library: Library) -> None:
        self._library, self._database = library, library.database

    def add(self, quote: Quote, note: str | None = None) -> int:
        """Highlighting the same words again changes only the note, if one is given."""
        entry = self._library.find(quote.sha256, quote.record)
        words = Quote(**{field.name: getattr(quote, field.name) for field in fields(Quote)})
        same = [a.id for a in self.on(entry) if _same(a.quote, quote)] if entry else []
        with self._database.writing() as db:
            # A document about a patient counts as binned, and nothing of it may be kept here.
            live = "SELECT 1 FROM documents WHERE sha256 = ? AND record IS ? AND NOT binned"
            if not value(db, live, quote.sha256, quote.record):
                raise VadeError("This document is not in your library, so it takes no highlights.")
            insert = "INSERT INTO annotations VALUES (NULL, ?, '', ?) RETURNING id"
            now = datetime.now(UTC).isoformat(timespec="seconds")
            id = same[0] if same else int(value(db, insert, keep(db, words), now))
            if note is not None:
                db.execute("UPDATE annotations SET note = ? WHERE id = ?", (note_as_kept(note), id))
        return id

    def annotate(self, id: int, note: str) -> None:
        with self._database.writing() as db:
            sql = "UPDATE annotations SET note = ? WHERE id = ?"
            if not db.execute(sql, (note_as_kept(note), id)).rowcount:
                raise VadeError("This highlight has been removed, so the note cannot be kept.")

    def remove(self, id: int) -> None:
        with self._database.writing() as db:
            quote = value(db, "DELETE FROM annotations WHERE id = ? RETURNING quote", id)
            db.execute("DELETE FROM kept_quotes WHERE id = ?", (quote,))

    def on(self, entry: Entry) -> list[Annotation]:
        """In the document's order."""
        pmid = entry.provenance.pmid if entry.record is not None else None
        rows = self._database.rows(f"{_ROWS} WHERE {_OF}", entry.sha256, entry.record, pmid)
        anchors = Anchors(self._library)
        found = [
            Annotation(id, _today(anchors, entry, kept(saved)), note) for id, note, saved in rows
        ]
        return sorted(found, key=lambda one: (one.quote.page or 0, one.quote.locations))

    def find(self, words: str) -> list[Annotation]:
        """Newest first: those that hold the words. Documents in the bin are left out."""
        rows = self._database.rows(f"{_ROWS} ORDER BY a.id DESC")
        every = (Annotation(id, kept(saved), note) for id, note, saved in rows)
        anchors, entry_of = Anchors(self._library), cache(self._entry)
        return [
            replace(one, quote=_today(anchors, entry, one.quote))
            for one in every
            if one.holds(words)
            if (entry := entry_of(one.quote.sha256, one.quote.record, one.quote.provenance.pmid))
            and not entry.binned
        ]

    def spot(self, entry: Entry) -> Spot:
        rows = self._database.rows("SELECT at, zoom FROM spots WHERE document = ?", entry.id)
        return Spot(*rows[0]) if rows else Spot()

    def leave(self, entry: Entry, spot: Spot) -> None:
        with self._database.writing() as db:
            sql = "REPLACE INTO spots SELECT id, ?, ? FROM documents WHERE id = ? AND NOT binned"
            db.execute(sql, (spot.at, spot.zoom, entry.id))

    def _entry(self, sha256: str, record: str | None, pmid: str) -> Entry | None:
        if (entry := self._library.find(sha256, record)) or record is None:
            return entry
        later = self._database.value("SELECT id FROM documents WHERE pmid = ?", pmid)
        return self._library.entry(later) if later else None


def _same(one: Quote, other: Quote) -> bool:
    return (one.text, one.locations) == (other.text, other.locations)


def _today(anchors: Anchors, entry: Entry, quote: Quote) -> Quote:
    return replace(
        quote,
        file=entry.file,
        sha256=entry.sha256,
        record=entry.record,
        provenance=entry.provenance,
        superseded=entry.superseded_by is not None,
        locations=anchors.locate(entry, quote),
        reader=entry.reader,
    )
