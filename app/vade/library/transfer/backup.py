"""Writes everything that the user made into one file."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

import msgspec

from vade.errors import VadeError
from vade.library.transfer import archive, parts, snapshot, vaults
from vade.library.transfer.archive import Archive, Draft, Tally
from vade.library.transfer.parts import Refused, Sort
from vade.library.transfer.recovery import DATABASE
from vade.library.transfer.reports import Written, naming, now
from vade.progress import Watch
from vade.system import disks
from vade.system.files import stamp
from vade.system.text import storable
from vade.translation import tr

MANIFEST = "backup.json"
FOLDER = "library/"
"""The members under it are the library's files, their paths escaped as in a URL."""
_VAULT = FOLDER + vaults.FILE.as_posix()
_ATTEMPTS = 3


class Backup(msgspec.Struct, frozen=True):
    made: datetime
    documents: int
    library: str = ""
    """Its identity, which a restore changes."""
    generation: int = 0


class _Changed(Exception):
    """Something that was being copied has changed, so the copy would not be of one moment."""


def back_up(library: Path, target: Path, watch: Watch | None = None) -> Written:
    """Importing and asking go on meanwhile. Only the patient vault waits, while it is copied."""
    watch = watch or Watch()
    try:
        for _ in range(_ATTEMPTS):
            with suppress(_Changed):
                with archive.writing(target, Sort.BACKUP, _most(target), library) as draft:
                    documents, notes, lost = _fill(draft, library, target, watch)
                written = Written.of(draft.files, documents, notes + draft.notes)
                return replace(written, vault_lost=lost)
    except snapshot.Unsound as error:
        raise VadeError(
            f"No backup was made, as the library in {library} is damaged ({error}). "
            "Restore an earlier backup."
        ) from error
    raise VadeError(tr("No backup was made, as the library's files kept changing. Try again."))


def look_at_backup(path: Path, watch: Watch | None = None) -> Backup:
    """Quickly, without checking all of it."""
    with archive.reading(path, Sort.BACKUP, watch or Watch(), verified=False) as found:
        return found.json(MANIFEST, Backup)


def _fill(draft: Draft, library: Path, target: Path, watch: Watch) -> tuple[int, list[str], bool]:
    """The number of documents, the notes, and whether the vault is lost."""
    still, live = draft.scratch / DATABASE, library / DATABASE
    snapshot.copy(live, still, watch, tr("Copying the database"))
    snapshot.check(still, watch)
    documents, originals = snapshot.documents(still), snapshot.originals(still)
    if not documents and _documents_in(target):
        raise VadeError(
            f"The library is empty, and {target.name} is a backup that is not. "
            "To bring its documents back, restore it. Otherwise choose another name."
        )
    kept = {library / "files" / o.path: o for o in originals if not o.path.is_absolute()}
    notes = naming(
        tr("These files stay where they are. Their text is in the backup, but they are not"),
        [storable(str(o.path)) for o in originals if o.path.is_absolute()],
    )
    total = sum(stamp(path)[0] for path in (still, *kept, *_others(library)))
    disks.require_room(
        draft.scratch.parent, total - stamp(still)[0], tr("Cannot write {file}").format(file=target)
    )
    tally = Tally(watch, tr("Backing up"), total)

    def put(path: Path, item: str, *, squeeze: bool) -> str | None:
        name = FOLDER + quote(path.relative_to(library).as_posix(), errors="surrogateescape")
        with suppress(FileNotFoundError):
            return draft.put_file(name, path, tally, item, squeeze=squeeze)
        return None

    manifest = Backup(now(), documents, *snapshot.lineage(still))
    draft.put_json(MANIFEST, manifest)
    draft.put_file(FOLDER + DATABASE, still, tally, "", squeeze=True)
    with vaults.held(library, watch):
        others = _others(library)
        for path in others:
            put(path, path.name, squeeze=path != library / vaults.FILE)
        # All at once, as a database and its log are a pair.
        if others != _others(library):
            raise _Changed
        vault, first_page, lost = library / vaults.FILE, b"", False
        if vault in others:
            lost = vaults.is_damaged(vault)
            with vault.open("rb") as file:
                first_page = file.read(vaults.PAGE)
    faulty = [o for path, o in kept.items() if put(path, o.name, squeeze=False) != o.sha256]
    if faulty and not set(faulty) <= set(snapshot.originals(live)):
        raise _Changed
    notes += naming(
        "The library's copy of these is missing or damaged, so their pages may not open",
        [o.name for o in faulty],
    )
    with suppress(Refused), archive.reading(target, Sort.BACKUP, watch, verified=False) as earlier:
        then = earlier.json(MANIFEST, Backup)
        lost = lost or _has_lost_vault(earlier, draft, first_page)
        draft.supersedes = (
            then.library == manifest.library
            and then.generation <= manifest.generation
            and not (lost or faulty)
            and _holds_all_of(earlier, draft, snapshot.accounted_for(still), first_page)
        )
    if lost and vault in others:
        notes.append(
            tr("The patient vault {vault} is damaged. Keep your earlier backups of it.").format(
                vault=vault
            )
        )
    elif lost:
        notes.append(
            tr("The earlier backup has a patient vault, which is missing from this library.")
        )
    elif vault in others:
        notes.append(
            tr("The patient vault is in the backup, encrypted under its present passphrase.")
        )
    return documents, notes, lost


def _has_lost_vault(earlier: Archive, draft: Draft, first_page: bytes) -> bool:
    then, present = earlier.members.get(_VAULT), draft.members.get(_VAULT)
    if not (then and present):
        return bool(then)
    # Every write changes the first page, so any other change is damage.
    return then.CRC != present.CRC and earlier.opening(_VAULT, vaults.PAGE) == first_page


def _holds_all_of(earlier: Archive, draft: Draft, hashes: set[str], first_page: bytes) -> bool:
    """But for originals that have gone on purpose."""
    gone = earlier.members.keys() - draft.members.keys()
    if not {name.removeprefix(f"{FOLDER}files/")[:64] for name in gone} <= hashes:
        return False
    # Without its key, a vault that is smaller or salted anew cannot be told from one that is lost.
    return _VAULT not in earlier.members or (
        earlier.sizes[_VAULT] <= draft.members[_VAULT].file_size
        and earlier.opening(_VAULT, vaults.SALT) == first_page[: vaults.SALT]
    )


def _others(library: Path) -> dict[Path, tuple[int, int]]:
    return {path: stamp(path) for path in snapshot.files_in(snapshot.others(library))}


def _documents_in(target: Path) -> int:
    with suppress(Refused):
        return look_at_backup(target).documents
    return 0


def _most(target: Path) -> int:
    """A backup is one file, on any disk that can hold it."""
    fat = disks.file_system(target) in ("vfat", "msdos", "fat", "fat32")
    return parts.FAT32 if fat else 2**63
