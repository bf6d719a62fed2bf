"""A de-identified copy of a record, which the user reads and corrects before it is saved."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from vade.clinical.vocabulary import Vocabulary
from vade.document import CELL, Kind
from vade.library.transfer import saving
from vade.workspaces.patients.deidentify import (
    Corrections,
    Deidentified,
    Identifier,
    identifiers_by_language,
    replaced,
)
from vade.workspaces.patients.record.model import Record, Source


@dataclass(frozen=True)
class Change:
    """The characters `start:end` of the original text, and what stands for them."""

    kind: str
    start: int
    end: int
    replacement: str
    kept: bool = False
    """The user says that it identifies nobody, so it is left as it is."""


@dataclass(frozen=True)
class Preview:
    original: str
    """The whole record as plain text."""
    found: tuple[Identifier, ...]
    corrections: Corrections = field(default_factory=Corrections)

    @cached_property
    def _made(self) -> Deidentified:
        return replaced(self.original, self.found, self.corrections)

    @property
    def text(self) -> str:
        """What would be saved."""
        return self._made.text

    @property
    def changes(self) -> tuple[Change, ...]:
        """In order, and without overlap."""
        return tuple(change for _, _, change in self.placed())

    def placed(self) -> list[tuple[int, int, Change]]:
        """Where each change stands in `text`."""
        return [
            (
                made.start,
                made.end,
                Change(one.kind.value, one.start, one.end, made.shown, made.kept),
            )
            for made in self._made.replacements
            for one in [made.identifier]
        ]

    def hiding(self, words: str) -> "Preview":
        """With these words replaced too, wherever they stand."""
        keep = self.corrections.keep - self._spans(words)
        return replace(self, corrections=Corrections(keep, (*self.corrections.hide, words)))

    def keeping(self, words: str) -> "Preview":
        """With these words left as they are, wherever they stand. `hiding` undoes it."""
        hide = tuple(other for other in self.corrections.hide if _plain(other) != _plain(words))
        unhidden = replace(self, corrections=Corrections(self.corrections.keep, hide))
        keep = self.corrections.keep | unhidden._spans(words)
        return replace(self, corrections=Corrections(keep, hide))

    def save(self, path: Path) -> None:
        saving.save(path, self.text.encode(errors="replace"))

    def _spans(self, words: str) -> frozenset[tuple[int, int]]:
        spans = ((change.start, change.end) for change in self.changes)
        return frozenset(at for at in spans if _plain(self.original[slice(*at)]) == _plain(words))


def preview(record: Record, vocabulary: Vocabulary | None = None) -> Preview:
    """The sources in order of date. Their files' names are left out, as they often identify."""
    parts = [
        (
            "\n" * (n > 1) + "\n".join(_written(n, source)) + "\n",
            source.document.provenance.language,
        )
        for n, source in enumerate(reversed(record.sources), 1)
    ]
    known = [record.patient.name, record.person.name, *record.person.known]
    found = identifiers_by_language(parts, vocabulary or Vocabulary(), known)
    return Preview("".join(text for text, _ in parts) or "\n", tuple(found))


def _written(number: int, source: Source) -> Iterator[str]:
    yield f"=== {'Record' if source.bundle else 'Note'} {number} ==="
    heads: tuple[str, ...] = ()
    for block in source.document.blocks:
        if block.kind is Kind.HEADING:
            yield ""
        if any(block.heads) and block.heads != heads:
            yield CELL.join(block.heads)
        heads = block.heads
        yield "- " * (block.kind is Kind.ITEM) + block.text


def _plain(words: str) -> str:
    return " ".join(words.casefold().split())
