"""Chooses documents by filter, and reads them as entries."""

import json
import sqlite3

from vade.clinical.terms import fold
from vade.library.database import Connection
from vade.library.packing import as_json, storable, unpack_provenance
from vade.library.records import Entry, Filters

EACH = "(SELECT value FROM json_each(?))"
"""A list of any length as one parameter, given as JSON."""


def condition(filters: Filters, matching: str = "") -> tuple[str, list[object]]:
    """An SQL condition on `documents`, and its parameters."""
    tests: dict[str, object] = {
        f"id IN (SELECT document FROM filed WHERE collection IN {EACH})": filters.collections,
        f"id IN {EACH}": filters.documents,
        f"source_type IN {EACH}": filters.source_types,
        f"NOT EXISTS (SELECT 1 FROM {EACH} WHERE NOT instr(description, value))": fold(
            storable(matching)
        ).split(),
    }
    bounds = {
        "year >= ?": filters.since,
        "year <= ?": filters.until,
        "evidence_level <= ?": filters.evidence_level,
    }
    used: dict[str, object] = {sql: as_json(given) for sql, given in tests.items() if given}
    used |= {sql: bound for sql, bound in bounds.items() if bound is not None}
    return " AND ".join(used) or "1", list(used.values())


def passing(db: Connection, filters: Filters) -> list[sqlite3.Row]:
    """The id, first passage and last passage of each document that passes."""
    where, values = condition(filters)
    columns = "id, first_passage, last_passage"
    return db.execute(f"SELECT {columns} FROM documents WHERE {where}", values).fetchall()


def entries(db: Connection, where: str, *values: object) -> list[Entry]:
    rows = db.execute(
        "SELECT documents.*, name, (SELECT json_group_array(collection) FROM filed "
        f"WHERE document = id) AS collections FROM documents JOIN files USING (sha256) "
        f"WHERE {where}",
        values,
    )
    return [
        Entry(
            row["id"],
            row["name"],
            row["sha256"],
            row["record"],
            unpack_provenance(json.loads(row["provenance"])),
            row["pages"],
            tuple(json.loads(row["page_labels"])),
            tuple(json.loads(row["unread_pages"])),
            tuple(sorted(json.loads(row["collections"]), key=fold)),
            bool(row["rough"]),
            row["failure"],
        )
        for row in rows
    ]
