"""What the library hands to the layers above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from pathlib import Path

from vade import readers
from vade.document import Passage, Provenance, SourceType
from vade.translation import tr, trn


@dataclass(frozen=True)
class Entry:
    """A document in the library, without its text."""

    id: int
    file: str
    sha256: str
    record: str | None
    provenance: Provenance
    pages: int | None = None
    page_labels: tuple[str, ...] = ()
    unread_pages: tuple[int, ...] = ()
    collections: tuple[str, ...] = ()
    rough: bool = False
    failure: str = ""
    """Why its full reading failed. It stays rough, or outdated, until its file is added again."""
    superseded_by: int | None = None
    """The newest edition that answers in its place."""
    binned: bool = False
    """Also true of one that is `held`: neither answers."""
    held: bool = False
    """It is about one identified person, and waits for the user to decide."""
    reader: int = readers.VERSION
    """The version that read it in full, or 0 while it is rough."""

    @property
    def outdated(self) -> bool:
        """It answers from an earlier reader's reading."""
        return 0 < self.reader < readers.VERSION


class LinkState(StrEnum):
    SUGGESTED = "suggested"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Link:
    """Two editions of one document. The newer supersedes the older unless the link is rejected."""

    older: int
    newer: int
    state: LinkState
    reason: str = ""


@dataclass(frozen=True)
class Found:
    id: int
    entry: Entry
    passage: Passage

    @property
    def embedded(self) -> str:
        about = self.entry.provenance
        return embedded_text(about.title, self.passage, about.language)


@dataclass(frozen=True)
class Failure:
    file: str
    reason: str


@dataclass(frozen=True)
class KeptOut(Failure):
    """A file that was not added, because it is about one identified person."""

    path: str
    """Where it is, or the archive that it is in."""


@dataclass(frozen=True)
class AddReport:
    """Counts files, not the records in them. Each member of an archive is a file."""

    added: int = 0
    unchanged: int = 0
    failed: tuple[Failure, ...] = ()


@dataclass(frozen=True)
class Filters:
    """A document must pass every filter that is set. One with no date passes no date filter."""

    collections: tuple[str, ...] = ()
    documents: tuple[int, ...] = ()
    since: int | None = None
    until: int | None = None
    source_types: tuple[SourceType, ...] = ()
    evidence_level: int | None = None
    """This level or a stronger, which is a lower number."""
    superseded: bool = False
    """Whether to search old editions too. One that `documents` names is always searched."""


NO_FILTERS = Filters()


@dataclass(frozen=True)
class Asked:
    id: int
    question: str
    asked_at: str
    """ISO 8601, in local time with its offset."""
    answer_json: str


SECTION_NUMBER = re.compile(r"(?:^|(?<= > ))(?:(?:Chapter|Table) )?\d+(?:[.-]\d+)*[.:]? ?(?=[A-Z])")
_CONTEXT = 220


def embedded_text(title: str, passage: Passage, language: str) -> str:
    """What the encoders read. "5.2.1.4" would cost seven tokens and tell them nothing."""
    from vade.clinical.vocabulary.word_for_word import in_english  # The window opens without it.

    context = SECTION_NUMBER.sub("", passage.context)
    if len(context) > _CONTEXT:
        context = context[-_CONTEXT:].partition(" ")[2]
    title = title[: 50 if len(context) > 60 else 150]
    above = f"{title} > {context}" if context else title
    return in_english(f"{above}: {passage.text}", language)


def page_spans(pages: Sequence[int], dash: str = "–") -> str:
    """Such as "2–5, 9"."""
    runs = (
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0])
    )
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if run[1:] else str(run[0]) for run in runs)


@dataclass(frozen=True)
class Waiting:
    entry: Entry
    reason: str
    """What it holds: "a name and a date of birth"."""
    original: Path


@dataclass(frozen=True)
class WatchedFolder:
    path: Path
    collection: str | None
    connected: bool
    files: int
    failed: tuple[Failure, ...]

    @property
    def summary(self) -> str:
        parts = [
            trn("{n} file", "{n} files", self.files),
            self.collection and tr("new ones join {collection}").format(collection=self.collection),
            not self.connected and tr("not connected, and its documents stay"),
        ]
        return "; ".join(part for part in parts if part)


@dataclass(frozen=True)
class Shelf:
    """Which documents to list."""

    filters: Filters = NO_FILTERS
    matching: str = ""
    incomplete: bool = False
    binned: bool = False
