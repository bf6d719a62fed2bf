"""A de-identified copy of a record. SIGNATURES ONLY, for a few minutes."""

from dataclasses import dataclass
from pathlib import Path

from vade.patients.record import Record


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
    changes: tuple[Change, ...]
    """In order, and without overlap."""

    @property
    def text(self) -> str:
        """What would be saved."""

    def placed(self) -> list[tuple[int, int, Change]]:
        """Where each change stands in `text`."""

    def hiding(self, words: str) -> "Preview":
        """With these words replaced too, wherever they stand."""

    def keeping(self, words: str) -> "Preview":
        """With these words left as they are, wherever they stand. `hiding` undoes it."""

    def save(self, path: Path) -> None: ...


def preview(record: Record) -> Preview: ...
