"""Which passages have vectors. Each function runs inside its caller's transaction."""

from collections.abc import Iterable, Iterator
from sqlite3 import Row

from vade.library.records import embedded_text
from vade.library.storage.database import Connection, advance, set_state, state, value
from vade.library.storage.packing import unpack_passage

# A rough document is skipped, as new passages will replace its own.
_DOCUMENTS = "last_passage > :after AND NOT rough AND NOT binned"
_HAS_VECTOR = "EXISTS (SELECT 1 FROM vectors WHERE passage = p.id)"


def waiting(db: Connection, embedder: str, limit: int) -> list[Row]:
    """The first passages that lack a vector from this embedder, for `text_of`."""
    same = state(db, "embedder") == embedder
    return db.execute(
        "SELECT p.*, title, language FROM documents d CROSS JOIN passages p "
        "ON p.id BETWEEN max(first_passage, :after + 1) AND last_passage "
        f"WHERE {_DOCUMENTS} AND NOT (:same AND {_HAS_VECTOR}) "
        "ORDER BY last_passage, d.id, p.id LIMIT :limit",
        {"after": state(db, "embedded") if same else 0, "same": same, "limit": limit},
    ).fetchall()


def text_of(row: Row) -> str:
    return embedded_text(row["title"], unpack_passage(row), row["language"])


def count_waiting(db: Connection, embedder: str) -> int:
    same = state(db, "embedder") == embedder
    sql = (
        "SELECT total(last_passage - max(first_passage - 1, :after) - :same * (SELECT count(*) "
        "FROM vectors WHERE passage BETWEEN max(first_passage, :after + 1) AND last_passage)) "
        f"FROM documents WHERE {_DOCUMENTS}"
    )
    after = state(db, "embedded") if same else 0
    return int(db.execute(sql, {"after": after, "same": same}).fetchone()[0])


def save(db: Connection, embedder: str, vectors: Iterable[tuple[int, bytes]]) -> None:
    """Stores int8 vectors by passage id. Any from another embedder are dropped."""
    if state(db, "embedder") != embedder:
        db.execute("DELETE FROM vectors")
        set_state(db, "embedder", embedder)
        set_state(db, "embedded", 0)
    # A passage may have been removed while it was being embedded.
    db.executemany(
        "INSERT INTO vectors SELECT id, ? FROM passages WHERE id = ? ON CONFLICT DO NOTHING",
        ((vector, id) for id, vector in vectors),
    )
    first = waiting(db, embedder, 1)
    set_state(db, "embedded", first[0]["id"] - 1 if first else state(db, "last_passage"))
    advance(db, "generation")


def of_document(db: Connection, id: int) -> Iterator[tuple[int, str, bytes | None]]:
    """Each passage's id, the text that is embedded for it, and its vector."""
    rows = db.execute(
        "SELECT p.*, title, language, vector FROM documents d CROSS JOIN passages p "
        "ON p.id BETWEEN first_passage AND last_passage LEFT JOIN vectors ON passage = p.id "
        "WHERE d.id = ?",
        (id,),
    )
    for row in rows.fetchall():
        yield row["id"], text_of(row), row["vector"]


def look_again(db: Connection, first: int, last: int) -> None:
    """For passages that may have been skipped while their document was in the bin."""
    held = value(db, "SELECT count(*) FROM vectors WHERE passage BETWEEN ? AND ?", first, last)
    if held <= last - first:
        set_state(db, "embedded", min(state(db, "embedded"), first - 1))
