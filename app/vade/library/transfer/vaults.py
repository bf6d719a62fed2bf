"""Where the patient vault lies, and how backups and restores keep it safe without its key."""

import filecmp
from contextlib import AbstractContextManager
from pathlib import Path

from vade.library import lock
from vade.progress import Watch

FOLDER = "patients"
"""The vault and its journal are a pair, which one rename moves together."""
FILE = Path(FOLDER, "vault.sqlcipher")
SPARED = "replaced-vaults"
_LOCK = "patients.lock"


def held(library: Path, watch: Watch) -> AbstractContextManager[None]:
    """Whoever opens, copies or moves the vault holds this meanwhile.

    SQLite's lock on the vault itself would not do: a process loses it when any of its threads
    closes the file, as a backup does.
    """
    return lock.holding(
        library / _LOCK, lambda: watch.report("Waiting for the patient vault", 0, 0)
    )


def fate(library: Path, arriving: Path) -> list[str]:
    """What restoring the library in `arriving` does to the present vault."""
    if not (library / FILE).exists():
        return []
    if not (arriving / FOLDER).exists():
        return ["The backup holds no patient vault, so the one that was here stays as it is."]
    if (arriving / FILE).exists() and filecmp.cmp(library / FILE, arriving / FILE, shallow=False):
        return []
    return [
        "The patient vault is now the backup's, under the passphrase that it had then. The vault "
        "that was here is kept with the replaced library. When that is erased, it moves to "
        f"{library / SPARED}, where only you can delete it."
    ]


def spare(library: Path, replaced: Path) -> None:
    """Takes the vault out of a replaced library that is about to be erased."""
    if (replaced / FILE).exists():
        (library / SPARED / replaced.name).mkdir(parents=True, exist_ok=True)
        (replaced / FOLDER).replace(library / SPARED / replaced.name / FOLDER)


def earlier(library: Path) -> list[Path]:
    """The folders of the vaults that restores have replaced."""
    return sorted(path.parent for path in library.glob(f"*/*/{FILE.as_posix()}"))
