"""Quotes that a workspace keeps. Its rows refer to them, and go when their source is erased."""

import msgspec

from vade.errors import VadeError
from vade.library.storage.database import Connection, value
from vade.search.quote import Quote
from vade.system.json_text import as_json
from vade.system.text import storable

LONGEST_NOTE = 20_000  # characters


def is_held(db: Connection, quote: Quote) -> bool:
    """Whether its document is in the library. Erasing could never reach any other's words."""
    held = "SELECT 1 FROM documents WHERE sha256 = ? AND record IS ?"
    return bool(value(db, held, quote.sha256, quote.record))


def keep(db: Connection, quote: Quote) -> int:
    """Returns the id of a new row of `kept_quotes`, which the caller deletes when done with it."""
    # A later export of the same record replaces this one, and erasing that must reach here too.
    pmid = quote.provenance.pmid if quote.record is not None else None
    insert = "INSERT INTO kept_quotes (sha256, record, pmid, quote) VALUES (?, ?, ?, ?)"
    saved = as_json(quote)
    return int(value(db, f"{insert} RETURNING id", quote.sha256, quote.record, pmid or None, saved))


def kept(saved: str) -> Quote:
    """The quote in the column `kept_quotes.quote`."""
    return msgspec.json.decode(saved, type=Quote)


def note_as_kept(note: str) -> str:
    """The user's own words on a quote."""
    if len(note) > LONGEST_NOTE:
        raise VadeError(
            f"A note holds up to {LONGEST_NOTE:,} characters, and this has {len(note):,}. "
            "Shorten it, or add it to your library as a document."
        )
    return storable(note).strip()
