"""Chooses documents by filter, and reads them as entries."""

from collections import Counter
from functools import cache

from msgspec.json import decode

from vade import readers
from vade.clinical.terms import fold
from vade.document import Block, Kind, Provenance
from vade.errors import VadeError
from vade.library.editions import links
from vade.library.records import Entry, Filters, Found
from vade.library.storage.database import Connection, value
from vade.library.storage.packing import unpack_block, unpack_pages, unpack_passage
from vade.library.storage.schema import HELD
from vade.system.json_text import as_json
from vade.system.text import storable

EACH = "(SELECT value FROM json_each(?))"
"""A list of any length as one parameter, given as JSON."""
IN_BIN = "binned AND binned > 0"
"""The first part repeats the condition of an index, which SQLite then uses."""
_MOST_WORDS = 100
_MOST_DEFINITIONS = 500
"""Enough to tell the commonest meaning, however many documents define an abbreviation."""


def condition(filters: Filters, matching: str = "") -> tuple[str, list[object]]:
    """An SQL condition on `documents`, and its parameters. Superseded documents pass it."""
    tests: dict[str, object] = {
        # The plus keeps SQLite from fetching and sorting every document of a large collection.
        f"+id IN (SELECT document FROM filed WHERE collection IN {EACH})": filters.collections,
        f"id IN {EACH}": filters.documents,
        f"source_type IN {EACH}": filters.source_types,
    }
    bounds = {
        "year >= ?": filters.since,
        "year <= ?": filters.until,
        "evidence_level <= ?": filters.evidence_level,
    }
    used: dict[str, object] = {sql: as_json(given) for sql, given in tests.items() if given}
    used |= {sql: bound for sql, bound in bounds.items() if bound is not None}
    words = list(dict.fromkeys(fold(storable(matching)).split()))[:_MOST_WORDS]
    where = ["NOT binned", *used, *["instr(description, ?)"] * len(words)]
    return " AND ".join(where), [*used.values(), *words]


def outdated() -> str:
    """The condition that a document still has an earlier reader's full reading."""
    return f"reader BETWEEN 1 AND {readers.VERSION - 1}"


def known(db: Connection, id: int) -> int:
    if 0 < id < 2**63 and value(db, "SELECT 1 FROM documents WHERE id = ?", id):
        return id
    raise VadeError(f"There is no document {id} in the library. It may have been removed.")


def page(
    db: Connection, where: str, values: list[object], order: str, limit: int | None, offset: int
) -> list[Entry]:
    # The ids come from an index alone, so the rows that are skipped cost next to nothing.
    ids = f"SELECT id FROM documents WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?"
    bounds = -1 if limit is None else limit, offset
    return entries(db, f"id IN ({ids}) ORDER BY {order}", *values, *bounds)


def entries(db: Connection, where: str, *values: object) -> list[Entry]:
    rows = db.execute(
        "SELECT documents.*, name, (SELECT json_group_array(collection) FROM filed "
        "WHERE document = id) AS collections, "
        "EXISTS (SELECT 1 FROM editions WHERE older = id) AS linked "
        f"FROM documents JOIN files USING (sha256) WHERE {where}",
        values,
    )
    return [
        Entry(
            row["id"],
            row["name"],
            row["sha256"],
            row["record"],
            decode(row["provenance"], type=Provenance),
            row["pages"],
            decode(row["page_labels"], type=tuple[str, ...]),
            decode(row["unread_pages"], type=tuple[int, ...]),
            tuple(sorted(decode(row["collections"]), key=fold)),
            bool(row["rough"]),
            row["failure"],
            links.successor(db, row["id"]) if row["linked"] else None,
            bool(row["binned"]),
            row["binned"] == HELD,
            row["reader"],
        )
        for row in rows
    ]


def blocks(db: Connection, id: int, start: int, stop: int) -> list[Block]:
    rows = db.execute(
        "SELECT content, words FROM blocks "
        "WHERE document = ? AND number >= ? AND number < ? ORDER BY number",
        (id, start, stop),
    )
    return [unpack_block(*row) for row in rows]


def skeleton(db: Connection, id: int) -> list[Block]:
    """A document's blocks, light enough for any size.

    Only headings have their word boxes, and the rows of a table are one empty block over and over.
    """
    rows = db.execute(
        "SELECT iif(kind = 'row', NULL, content), iif(kind = 'heading', words, NULL), parent FROM ("
        " SELECT *, json_extract(content, '$[0]') AS kind, json_extract(content, '$[8]') AS parent"
        " FROM blocks WHERE document = ?) ORDER BY number",
        (id,),
    )
    row = cache(lambda parent: Block(Kind.ROW, "", parent=parent))
    return [unpack_block(text, words) if text else row(parent) for text, words, parent in rows]


def blocks_by_page(db: Connection, id: int) -> dict[int, list[int]]:
    sql = "SELECT number, words FROM blocks WHERE document = ? AND words NOT NULL ORDER BY number"
    found: dict[int, list[int]] = {}
    for number, words in db.execute(sql, (id,)):
        for page in unpack_pages(words):
            found.setdefault(page, []).append(number)
    return found


def bare_blocks(db: Connection, id: int) -> list[Block]:
    rows = db.execute("SELECT content FROM blocks WHERE document = ? ORDER BY number", (id,))
    return [unpack_block(content, None) for (content,) in rows]


def lineage(db: Connection, id: int, block: int) -> list[Block]:
    rows = db.execute(
        "WITH RECURSIVE up (number, content) AS ("
        " SELECT number, content FROM blocks WHERE document = ?1 AND number = ?2 UNION"
        " SELECT b.number, b.content FROM up CROSS JOIN blocks b"
        " ON b.document = ?1 AND b.number = json_extract(up.content, '$[8]')"
        ") SELECT content FROM up ORDER BY number",
        (id, block),
    )
    return [unpack_block(content, None) for (content,) in rows]


def texts(db: Connection, id: int) -> list[str]:
    """Of its blocks, whose word boxes take far longer to unpack."""
    sql = "SELECT json_extract(content, '$[1]') FROM blocks WHERE document = ? ORDER BY number"
    return [text for (text,) in db.execute(sql, (id,))]


def found(db: Connection, ids: list[int]) -> list[Found]:
    sql = f"SELECT * FROM passages WHERE id IN {EACH}"
    rows = {row["id"]: row for row in db.execute(sql, (as_json(ids),))}
    documents = as_json([row["document"] for row in rows.values()])
    live = {e.id: e for e in entries(db, f"id IN {EACH}", documents) if not e.binned}
    return [
        Found(id, live[rows[id]["document"]], unpack_passage(rows[id]))
        for id in ids
        if id in rows and rows[id]["document"] in live
    ]


def holders(db: Connection, passages: list[int]) -> list[int]:
    sql = f"SELECT DISTINCT document FROM passages WHERE id IN {EACH}"
    return [id for (id,) in db.execute(sql, (as_json(passages),))]


def abbreviations(db: Connection, id: int) -> dict[str, str]:
    """Of several long forms the shortest, as the others have often taken in a word too many."""
    sql = "SELECT short, long FROM abbreviations WHERE document = ? ORDER BY length(long) DESC"
    return {row["short"]: row["long"] for row in db.execute(sql, (id,))}


def long_forms(db: Connection, short: str) -> list[str]:
    rows = db.execute(
        "SELECT long, count(*) FROM (SELECT long FROM abbreviations CROSS JOIN documents "
        f"ON id = document WHERE short = ? AND NOT binned LIMIT {_MOST_DEFINITIONS}) "
        "GROUP BY 1 ORDER BY 2 DESC",
        (storable(short).casefold(),),
    )
    counts: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for long, documents in rows:
        counts[spellings.setdefault(long.casefold(), long)] += documents
    return [long for long, _ in counts.most_common()]
