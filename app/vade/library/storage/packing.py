"""Documents as the values of database rows, and back."""

import sqlite3
import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from typing import Any, NamedTuple

from msgspec.json import decode

from vade.clinical.vocabulary.abbreviations import defined
from vade.document import (
    Block,
    Document,
    Kind,
    Location,
    Passage,
    Provenance,
    Rect,
    Role,
    Word,
)
from vade.readers.passages import cut
from vade.system.json_text import as_json
from vade.system.text import storable

_WORD = struct.Struct("<3I4f")


@dataclass(frozen=True)
class Packed:
    """A document ready to insert. Workers make these, leaving little to the writing process."""

    record: str | None
    provenance: dict[str, Any]
    pages: int | None
    page_labels: tuple[str, ...]
    unread_pages: tuple[int, ...]
    rough: bool
    blocks: list[tuple[str, bytes | None]]
    passages: list[tuple[str, str, str, str, int | None, bool]]
    abbreviations: set[tuple[str, str]]
    reader: int | None = None
    """The version that read it, if that was another Vade's."""


class _Content(NamedTuple):
    """A block without its words, as a JSON array. The first reader gave no parent and no role."""

    kind: Kind
    text: str
    path: tuple[str, ...]
    heads: tuple[str, ...]
    notes: tuple[str, ...]
    ocr: bool
    apparatus: bool
    picture: Rect | None
    parent: int | None = None
    role: Role = Role.TEXT


def tidy(typed: str) -> str:
    """A name or a question as it is stored: on one line, with single spaces."""
    return " ".join(storable(typed).split())


def timestamp() -> str:
    """Now, as ISO 8601 in local time with its offset."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def pack(document: Document, passages: Iterable[Passage] | None = None) -> Packed:
    """Its blocks are cut into passages unless these are given."""
    language = document.provenance.language
    return Packed(
        None if document.record is None else storable(document.record),
        pack_provenance(document.provenance),
        document.pages,
        document.page_labels,
        document.unread_pages,
        document.rough,
        [_pack_block(block) for block in document.blocks],
        [
            (
                storable(passage.text),
                storable(passage.context),
                passage.kind.value,
                as_json(passage.locations),
                passage.page,
                passage.apparatus,
            )
            for passage in (cut(document.blocks, language) if passages is None else passages)
        ],
        {
            (storable(short).casefold(), storable(long))
            for block in document.blocks
            for short, long in defined(block.text, language)
        },
    )


def pack_provenance(provenance: Provenance) -> dict[str, Any]:
    return decode(as_json(provenance), type=dict[str, Any])


def _pack_block(b: Block) -> tuple[str, bytes | None]:
    above = b.path, b.heads, b.notes
    content = as_json([b.kind, b.text, *above, b.ocr, b.apparatus, b.picture, b.parent, b.role])
    if not b.words:
        return content, None
    return content, zlib.compress(b"".join(starmap(_WORD.pack, b.words)), 1)


def unpack_block(content: str, boxes: bytes | None) -> Block:
    b = decode(content, type=_Content)
    words = tuple(starmap(Word, _WORD.iter_unpack(zlib.decompress(boxes)))) if boxes else ()
    return Block(**b._asdict(), words=words)


def unpack_pages(boxes: bytes) -> set[int]:
    """Those that a block's words are printed on."""
    return {word[2] for word in _WORD.iter_unpack(zlib.decompress(boxes))}


def pack_texts(texts: Sequence[str]) -> bytes:
    return zlib.compress(as_json(texts).encode())


def unpack_texts(packed: bytes) -> list[str]:
    return decode(zlib.decompress(packed), type=list[str])


def unpack_passage(row: sqlite3.Row) -> Passage:
    locations = decode(row["locations"], type=tuple[Location, ...])
    kind, apparatus = Kind(row["kind"]), bool(row["apparatus"])
    return Passage(row["text"], row["context"], kind, locations, row["page"], apparatus)
