"""Writes everything that the user made into one file."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

import msgspec
import psutil

from vade.errors import VadeError
from vade.library.packing import storable
from vade.library.transfer import archive, disk, parts, snapshot, vaults
from vade.library.transfer.archive import Draft, Tally
from vade.library.transfer.parts import Refused, Sort
from vade.library.transfer.recovery import DATABASE
from vade.library.transfer.reports import Written, naming, now
from vade.progress import Watch

MANIFEST = "backup.json"
FOLDER = "library/"
"""The members under it are the library's files, their paths escaped as in a URL."""
_ATTEMPTS = 3


class Backup(msgspec.Struct, frozen=True):
    made: datetime
    documents: int


class _Changed(Exception):
    """Something that was being copied has changed, so the copy would not be of one moment."""


def back_up(library: Path, target: Path, watch: Watch | None = None) -> Written:
    """Importing and asking go on meanwhile. Only the patient vault waits, while it is copied."""
    watch = watch or Watch()
    try:
        for _ in range(_ATTEMPTS):
            with suppress(_Changed):
                with archive.writing(target, Sort.BACKUP, _most(target), library) as draft:
                    documents, notes = _fill(draft, library, target, watch)
                return Written.of(draft.files, documents, notes)
    except snapshot.Unsound as error:
        raise VadeError(
            f"No backup was made, as the library in {library} is damaged ({error}). "
            "Restore an earlier backup."
        ) from error
    raise VadeError("No backup was made, as the library's files kept changing. Try again.")


def look_at_backup(path: Path, watch: Watch | None = None) -> Backup:
    """Quickly, without checking all of it."""
    with archive.reading(path, Sort.BACKUP, watch or Watch(), verified=False) as found:
        return found.json(MANIFEST, Backup)


def _fill(draft: Draft, library: Path, target: Path, watch: Watch) -> tuple[int, list[str]]:
    still, live = draft.scratch / DATABASE, library / DATABASE
    snapshot.copy(live, still, watch, "Copying the database")
    snapshot.check(still, watch)
    documents, originals = snapshot.documents(still), snapshot.originals(still)
    if not documents and _documents_in(target):
        raise VadeError(
            f"The library is empty, and {target.name} is a backup that is not. "
            "To bring its documents back, restore it. Otherwise choose another name."
        )
    kept = {library / "files" / o.path: o for o in originals if not o.path.is_absolute()}
    notes = naming(
        "These files stay where they are. Their text is in the backup, but they are not",
        [storable(str(o.path)) for o in originals if o.path.is_absolute()],
    )
    total = sum(_stamp(path)[0] for path in (still, *kept, *_others(library)))
    disk.require_room(draft.scratch.parent, total - _stamp(still)[0], f"Cannot write {target}")
    tally = Tally(watch, "Backing up", total)

    def put(path: Path, item: str, *, squeeze: bool) -> str | None:
        name = FOLDER + quote(path.relative_to(library).as_posix(), errors="surrogateescape")
        with suppress(FileNotFoundError):
            return draft.put_file(name, path, tally, item, squeeze=squeeze)
        return None

    draft.put_json(MANIFEST, Backup(now(), documents))
    draft.put_file(FOLDER + DATABASE, still, tally, "", squeeze=True)
    with vaults.held(library, watch):
        others = _others(library)
        for path in others:
            put(path, path.name, squeeze=path != library / vaults.FILE)
        # All at once, as a database and its log are a pair.
        if others != _others(library):
            raise _Changed
    if library / vaults.FILE in others:
        notes.append("The patient vault is in the backup, encrypted under its present passphrase.")
    faulty = [o for path, o in kept.items() if put(path, o.name, squeeze=False) != o.sha256]
    if faulty and not set(faulty) <= set(snapshot.originals(live)):
        raise _Changed
    notes += naming(
        "The library's copy of these is missing or damaged, so their pages may not open",
        [o.name for o in faulty],
    )
    return documents, notes


def _others(library: Path) -> dict[Path, tuple[int, int]]:
    return {path: _stamp(path) for path in snapshot.files_in(snapshot.others(library))}


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except FileNotFoundError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _documents_in(target: Path) -> int:
    with suppress(Refused):
        return look_at_backup(target).documents
    return 0


def _most(target: Path) -> int:
    """A backup is one file, on any disk that can hold it."""
    place = target.resolve()
    disks = [d for d in psutil.disk_partitions(all=True) if place.is_relative_to(d.mountpoint)]
    kind = max(disks, key=lambda d: len(d.mountpoint)).fstype.lower() if disks else ""
    return parts.FAT32 if kind in ("vfat", "msdos", "fat", "fat32") else 2**63
