"""What was done, with whatever the user should know about it in whole sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from vade.translation import numeral, tr, trn

_MOST_NAMED = 8


@dataclass(frozen=True)
class Written:
    """A pack or a backup."""

    files: tuple[Path, ...]
    size: int
    documents: int
    notes: tuple[str, ...] = ()
    vault_lost: bool = False
    """Whether the library's patient vault is damaged or has gone, so that a backup lacks it."""

    @classmethod
    def of(cls, files: Sequence[Path], documents: int, notes: Sequence[str]) -> "Written":
        return cls((*files,), sum(file.stat().st_size for file in files), documents, (*notes,))


@dataclass(frozen=True)
class Imported:
    """Counts documents."""

    added: int
    updated: int
    unchanged: int
    withdrawn: int
    """Moved to the bin, as the sender has taken them out."""
    models: tuple[str, ...] = ()
    """The titles of those installed."""
    notes: tuple[str, ...] = ()

    def noting(self, *notes: str) -> "Imported":
        return replace(self, notes=self.notes + notes)

    @property
    def summary(self) -> str:
        added = trn("Added {n} document", "Added {n} documents", self.added)
        counts = (
            (self.updated, tr("{count} updated")),
            (self.unchanged, tr("{count} already in the library")),
            (self.withdrawn, tr("{count} moved to the bin")),
        )
        others = (text.format(count=numeral(count)) for count, text in counts if count)
        models = tr("Installed {models}.").format(models=", ".join(self.models))
        return "; ".join([added, *others]) + "." + f" {models}" * bool(self.models)


@dataclass(frozen=True)
class Restored:
    documents: int
    replaced: Path | None
    """Where the library that was there is kept. None if there was nothing in it."""
    notes: tuple[str, ...] = ()


def naming(opening: str, names: Sequence[str]) -> list[str]:
    """One sentence, or none if there are no names."""
    more = f"; and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
    named = "; ".join(name[:120] for name in names[:_MOST_NAMED])
    return [f"{opening}: {named}{more}."] if names else []


def dated(moment: datetime) -> str:
    """By the clock of the computer that it was made on."""
    return f"{moment.day} {moment:%B %Y, %H:%M}"


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
