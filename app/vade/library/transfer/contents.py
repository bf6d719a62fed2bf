"""What a pack holds, as docs/transfer.md describes it. Decoding checks every field.

These types are the format, and every later release must read them. They repeat those of
`vade.document` so that the two can change apart. A change here raises `parts.FORMAT`.
"""

import struct
from datetime import datetime
from math import isfinite
from typing import Annotated, Literal

from msgspec import Meta, Struct

from vade.library.transfer.reports import dated
from vade.readers.suffixes import is_archive, is_readable
from vade.system.text import counted

MANIFEST = "pack.json"
INVENTORY = "inventory.json"
DOCUMENTS = "documents.jsonl"
ORIGINALS = "originals/"
MODELS = "models/"
WORD = struct.Struct("<3I4f")
"""Its start and end in its block, its page, and its box."""

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Sha256 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Name = Annotated[str, Meta(max_length=1000)]
Collection = Annotated[str, Meta(pattern=r"^\S+( \S+)*\Z")]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Page = Annotated[int, Meta(ge=1, le=1_000_000)]
Key = tuple[Sha256, str | None]
"""A document in any library: its file's hash, and its record within a file of many."""
Kind = Literal["heading", "paragraph", "item", "row", "caption", "figure"]
SourceType = Literal["guideline", "label", "review", "trial", "case report", "textbook"]
Part = Literal["text", "guidance", "evidence", "questions", "form", "references", "front matter"]
Caveat = Literal["veterinary", "withdrawn", "draft", "unsettled", "concern", "corrected", "updated"]
Role = Literal["embedder", "reranker", "multilingual", "writer"]
Point = Annotated[float, Meta(ge=-1e9, le=1e9)]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Model(_Strict, frozen=True):
    role: Role
    title: Name
    listed: Name = ""
    """Its name in Vade's catalogue, or nothing if it is the sender's own."""


class Base(_Strict, frozen=True):
    id: Id
    made: datetime


class Manifest(_Strict, frozen=True):
    collection: Collection | None
    """None for a whole library."""
    made: datetime
    series: Id
    """Shared by a full pack and all the updates that follow from it."""
    sequence: Count
    documents: Count
    base: Base | None = None
    embedder: Name = ""
    dimensions: Annotated[int, Meta(ge=0, le=16_384)] = 0
    models: Annotated[tuple[Model, ...], Meta(max_length=4)] = ()

    @property
    def title(self) -> str:
        return self.collection or "Whole library"

    @property
    def description(self) -> str:
        held = f"{counted(self.documents, 'document')}, made {dated(self.made)}."
        return f"{held} It updates the pack of {dated(self.base.made)}." if self.base else held


class File(_Strict, frozen=True):
    sha256: Sha256
    name: Annotated[str, Meta(pattern=r"^[^/\x00]+\Z", max_length=1000)]
    original: Literal["included", "sent before", "left out"]
    """It is left out if it is lost, or holds records that the pack does not."""

    def __post_init__(self) -> None:
        if not is_readable(self.name) or is_archive(self.name):
            raise ValueError(f"Vade does not read files such as {self.name}")


class Link(_Strict, frozen=True):
    older: Key
    newer: Key
    state: Literal["suggested", "confirmed", "rejected"]
    reason: str


class Inventory(_Strict, frozen=True):
    """All that the sender's collection held, also what an update leaves out as unchanged."""

    documents: list[tuple[Key, Name]]
    """Each with a mark that changes when it does."""
    files: list[File]
    """Those of the documents in this pack."""
    links: list[Link]


class Provenance(_Strict, frozen=True):
    title: str = ""
    publisher: str = ""
    authors: tuple[str, ...] = ()
    date: Annotated[str, Meta(pattern=r"^([0-9]{4}(-[0-9]{2}){0,2})?\Z")] = ""
    doi: str = ""
    pmid: str = ""
    country: str = ""
    source_type: SourceType | None = None
    evidence_level: Annotated[int, Meta(ge=1, le=5)] | None = None
    retracted: bool = False
    set_id: str = ""
    version: Annotated[int, Meta(ge=0, le=2**62)] | None = None
    short_journal: str = ""
    volume: str = ""
    issue: str = ""
    page_range: str = ""
    publication_type: str = ""
    retracts: tuple[str, ...] = ()
    # Since format 3:
    caveat: Caveat | None = None
    language: Annotated[str, Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z]{2,8})?\Z")] = "en"


class Block(_Strict, frozen=True):
    kind: Kind
    text: str
    path: tuple[str, ...] = ()
    heads: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    words: bytes = b""
    ocr: bool = False
    apparatus: bool = False
    picture: tuple[Point, Point, Point, Point] | None = None
    # Since format 3:
    parent: Count | None = None
    """The number of an earlier block."""
    role: Part = "text"


class Passage(_Strict, frozen=True):
    text: Annotated[str, Meta(max_length=500)]
    context: Annotated[str, Meta(max_length=400)]
    kind: Kind
    locations: Annotated[tuple[tuple[Count, Count, Count], ...], Meta(min_length=1, max_length=500)]
    page: Page | None = None
    apparatus: bool = False


class Document(_Strict, frozen=True):
    key: Key
    position: Count
    provenance: Provenance
    """With the sender's corrections made."""
    blocks: list[Block]
    passages: list[Passage]
    corrected: tuple[str, ...] = ()
    """The fields of `provenance` that the sender corrected."""
    collections: tuple[Collection, ...] = ()
    pages: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None
    page_labels: tuple[str, ...] = ()
    unread_pages: tuple[Page, ...] = ()
    rough: bool = False
    vectors: bytes = b""
    """One signed byte a dimension for each passage, or nothing."""
    reader: Count = 1
    """The version of the readers that read it. Since format 3."""

    def __post_init__(self) -> None:
        if any(b.parent is not None and b.parent >= n for n, b in enumerate(self.blocks)):
            raise ValueError("a block stands under one that does not come before it")
        if not set(self.corrected) <= set(Provenance.__struct_fields__):
            raise ValueError("a correction names an unknown field")
        if len(self.page_labels) not in (0, self.pages):
            raise ValueError("its pages and their labels do not match")
        if any(len(block.words) % WORD.size for block in self.blocks):
            raise ValueError("a word's box is cut short")
        for start, end, page, *box in WORD.iter_unpack(b"".join(b.words for b in self.blocks)):
            if not (start <= end and 0 < page <= (self.pages or 0) and isfinite(sum(box))):
                raise ValueError("a word lies outside its document")
        for passage in self.passages:
            if (passage.page or 0) > (self.pages or 0):
                raise ValueError("a passage lies outside its document")
            pieces = []
            for block, start, end in passage.locations:
                if not (block < len(self.blocks) and start <= end <= len(self.blocks[block].text)):
                    raise ValueError("a passage lies outside its document")
                pieces.append(self.blocks[block].text[start:end])
            in_order = sorted(passage.locations) == [*passage.locations]
            if " • ".join(pieces) != passage.text or not in_order:
                raise ValueError("a passage's words are not its document's")
