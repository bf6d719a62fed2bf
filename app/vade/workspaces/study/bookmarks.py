"""Passages that the user has marked, each with room for a note of their own."""

from dataclasses import dataclass
from datetime import datetime

from vade.clinical.terms import fold
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.storage.database import Connection, value
from vade.search.anchors import Anchors
from vade.search.kept import kept, note_as_kept
from vade.search.quote import Quote
from vade.workspaces.study.sources import Sourced, keep_from_library, moment, sourcing, stamp

_ROWS = (
    "SELECT b.id, note, made_at, k.quote FROM bookmarks b LEFT JOIN kept_quotes k ON k.id = b.quote"
)


@dataclass(frozen=True)
class Bookmark:
    id: int
    source: Sourced | None
    """None once its document has been erased."""
    note: str
    made_at: datetime


class Bookmarks:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._database = library.database

    def add(self, quote: Quote, note: str | None = None) -> int:
        """A passage has one bookmark. Marking it again changes only the note, if one is given."""
        with self._database.writing() as db:
            id, _ = _on(db, Anchors(self._library), quote) or (None, "")
            if id is None:
                insert = "INSERT INTO bookmarks (quote, note, made_at) VALUES (?, '', ?)"
                id = value(
                    db, f"{insert} RETURNING id", keep_from_library(db, quote), stamp(moment())
                )
            if note is not None:
                _annotate(db, id, note)
        return int(id)

    def on(self, quote: Quote) -> tuple[int, str] | None:
        """The id and the note of a passage's bookmark."""
        with self._database.reading() as db:
            return _on(db, Anchors(self._library), quote)

    def annotate(self, id: int, note: str) -> None:
        with self._database.writing() as db:
            _annotate(db, _known(db, id), note)

    def remove(self, *ids: int) -> None:
        with self._database.writing() as db:
            for id in [_known(db, id) for id in ids]:
                quote = value(db, "DELETE FROM bookmarks WHERE id = ? RETURNING quote", id)
                db.execute("DELETE FROM kept_quotes WHERE id = ?", (quote,))

    def entries(self, matching: str = "") -> list[Bookmark]:
        """Newest first: those with every word of `matching` in their note, quote or headings."""
        sourced, wanted = sourcing(self._library), fold(matching).split()
        found = []
        for id, note, made_at, saved in self._database.rows(f"{_ROWS} ORDER BY b.id DESC"):
            source = sourced(kept(saved)) if saved else None
            quote = source and source.quote
            words = fold(f"{note} {quote.context} {quote.text}" if quote else note)
            if all(word in words for word in wanted):
                found.append(Bookmark(id, source, note, datetime.fromisoformat(made_at)))
        return found


def _on(db: Connection, anchors: Anchors, quote: Quote) -> tuple[int, str] | None:
    same = "sha256 = ? AND record IS ? AND json_extract(k.quote, '$.text') = ?"
    rows = db.execute(f"{_ROWS} WHERE {same}", (quote.sha256, quote.record, quote.text)).fetchall()

    def place(quote: Quote) -> object:
        now = anchors.place(quote).quote
        return now.locations or (now.path, now.highlights)

    marked = ((id, note) for id, note, _, saved in rows if place(kept(saved)) == place(quote))
    return next(marked, None)


def _known(db: Connection, id: int) -> int:
    if not value(db, "SELECT 1 FROM bookmarks WHERE id = ?", id):
        raise VadeError(f"There is no bookmark {id}. It may have been removed.")
    return id


def _annotate(db: Connection, id: int, note: str) -> None:
    db.execute("UPDATE bookmarks SET note = ? WHERE id = ?", (note_as_kept(note), id))
