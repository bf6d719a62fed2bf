"""Puts a backup in place of a library. `recovery` says how that survives a kill."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import unquote

from vade.errors import VadeError
from vade.library.ingest.run import WRITER_LOCK
from vade.library.library import Library
from vade.library.storage import lock
from vade.library.storage.database import ORIGINAL, Database
from vade.library.storage.schema import check_format
from vade.library.transfer import archive, backup, recovery, snapshot, vaults
from vade.library.transfer.archive import Tally
from vade.library.transfer.parts import Refused, Sort
from vade.library.transfer.recovery import DATABASE, DATABASE_FILES, REPLACED, RESTORING, Plan
from vade.library.transfer.reports import Restored, naming
from vade.progress import Watch
from vade.readers.suffixes import stays_in_place
from vade.system import disks
from vade.system.files import sync_file, sync_folder
from vade.translation import tr


def restore(library: Path, source: Path, watch: Watch | None = None) -> Restored:
    """`source` is a backup, or a library that an earlier restore replaced.

    The library need not open, and may be open elsewhere.
    """
    watch, library = watch or Watch(), library.absolute()
    new = library / RESTORING / "new"
    failure = tr("Cannot restore into {library}").format(library=library)
    with disks.explained(failure):
        if (library / RESTORING).exists() and not recovery.is_begun(library):
            raise VadeError(
                f"{failure}: Vade needs the name {RESTORING} there. Rename that folder."
            )
    # A folder with originals and no database counts as damaged, which a kill must not bring about.
    with suppress(VadeError):
        Library(library).close()
    with disks.explained(failure), _alone(library, watch), vaults.held(library, watch):
        recovery.conclude(library)
        try:
            (new / "files").mkdir(parents=True)
            (library / RESTORING / "old" / "files").mkdir(parents=True)
            try:
                if source.is_dir():
                    _copy(source, new, watch)
                else:
                    _unpack(source, new, watch, failure)
                identity, notes = _prepare(new, source, watch)
            except snapshot.Unsound as error:
                raise Refused(
                    f"{source.name} cannot be restored, as the library in it is damaged ({error})."
                ) from error
            documents = snapshot.documents(new / DATABASE)
            notes += vaults.fate(library, new)
            plan = _set_aside(library, source, identity, watch)
            _replace(library, plan, watch)
        finally:
            with disks.explained(
                "The restore was interrupted, and Vade will see to it when opened"
            ):
                recovery.conclude(library)
    _settle(library, watch)
    kept = library / REPLACED / plan.kept_as if plan.kept_as else None
    return Restored(documents, kept, tuple(notes))


@contextmanager
def _alone(library: Path, watch: Watch) -> Iterator[None]:
    library.mkdir(0o700, parents=True, exist_ok=True)
    if not os.access(library, os.W_OK):
        raise OSError("the folder is read-only. Make it writable, or use another folder")
    while True:
        with (
            lock.attempt(library / WRITER_LOCK, 0.2) as writing,
            lock.attempt(library / recovery.LOCK, 0.2) as restoring,
        ):
            if writing and restoring:
                yield
                return
        watch.report(tr("Waiting for an import to finish or be stopped"), 0, 0)


def _unpack(source: Path, new: Path, watch: Watch, failure: str) -> None:
    with archive.reading(source, Sort.BACKUP, watch) as found:
        found.json(backup.MANIFEST, backup.Backup)
        sizes = {name: size for name, size in found.sizes.items() if name != backup.MANIFEST}
        # The database is written to the live one and to its log, and the present one is kept.
        needed = sum(sizes.values()) + 3 * sizes.get(backup.FOLDER + DATABASE, 0)
        disks.require_room(new, needed, failure)
        tally = Tally(watch, tr("Unpacking"), sum(sizes.values()))
        for name in sizes:
            path = PurePath(unquote(name.removeprefix(backup.FOLDER), errors="surrogateescape"))
            if not (name.startswith(backup.FOLDER) and _belongs(path)):
                raise found.refusal(f"it holds a file that is no part of a library ({name[:80]})")
            found.extract(name, new / path, tally, "")


def _belongs(path: PurePath) -> bool:
    if path.anchor or not path.parts or ".." in path.parts or "\0" in str(path):
        return False
    top, *rest = path.parts
    return len(rest) == 1 if top == "files" else str(path) == DATABASE or snapshot.is_other(top)


def _copy(source: Path, new: Path, watch: Watch) -> None:
    if not (source / DATABASE).is_file():
        raise Refused(f"{source} is a folder with no library in it. Choose a backup file.")
    files = snapshot.files_in([source / "files", *snapshot.others(source)])
    snapshot.copy(source / DATABASE, new / DATABASE, watch, tr("Copying the database"))
    for done, path in enumerate(files):
        watch.report(tr("Copying"), done, len(files))
        target = new / path.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        sync_file(shutil.copyfile(path, target))


def _prepare(new: Path, source: Path, watch: Watch) -> tuple[str, list[str]]:
    """Checks and migrates the database, and gives it an identity that no index has seen."""
    path, identity = new / DATABASE, os.urandom(8).hex().upper()
    if not path.is_file():
        raise snapshot.Unsound("it has no database")
    with snapshot.connected(path) as db:
        [(version,)] = db.execute("PRAGMA user_version").fetchall()
    check_format(version, source.name)
    snapshot.check(path, watch)
    moved = []
    for original in snapshot.originals(path):
        in_place = original.path.is_absolute() and stays_in_place(original.path.name)
        if in_place and not original.path.exists():
            moved.append(original.name)
        # Emptying the bin deletes what this names.
        elif not (in_place or _belongs("files" / original.path)):
            raise snapshot.Unsound(f"it keeps {original.name} outside the library")
    watch.report(tr("Updating the database"), 0, 0)
    with snapshot.connected(path) as db:
        Database(path).close()
        db.execute("UPDATE state SET value = ? WHERE key = 'identity'", (identity,))
        db.execute("UPDATE state SET value = value + 1 WHERE key = 'generation'")
        # Left to be finished later, an erasure would take the replaced library with it.
        if db.execute("UPDATE state SET value = 0 WHERE key = 'erasing' AND value").rowcount:
            db.execute("VACUUM")
    sync_file(path)
    absent = tr("These files were never copied, and are not where they were. Add them again")
    return identity, naming(absent, moved)


def _set_aside(library: Path, source: Path, identity: str, watch: Watch) -> Plan:
    """Gathers the present library in old/, changing nothing of it yet."""
    old, new = library / RESTORING / "old", library / RESTORING / "new"
    # Whatever else the user keeps in the folder stays as it is.
    ours = [p for p in snapshot.others(library) if p.name in (vaults.FOLDER, recovery.VOCABULARIES)]
    leaving = [p.name for p in ours if not source.resolve().is_relative_to(p.resolve())]
    arriving = [
        p.name for p in snapshot.others(new) if p.name in leaving or not (library / p.name).exists()
    ]
    if (library / vaults.FILE).exists() and vaults.FOLDER not in arriving:
        leaving = [name for name in leaving if name != vaults.FOLDER]
    originals = sorted(filter(Path.is_file, (library / "files").glob(ORIGINAL)))
    for done, path in enumerate(originals):
        watch.report(tr("Keeping the present library"), done, len(originals))
        try:
            (old / "files" / path.name).hardlink_to(path)
        except OSError:  # FAT has no links.
            sync_file(shutil.copyfile(path, old / "files" / path.name))
    try:
        if not (library / DATABASE).exists():
            raise snapshot.Unsound
        snapshot.copy(library / DATABASE, old / DATABASE, watch, tr("Keeping the present library"))
        used = _is_used(old / DATABASE)
        sync_file(old / DATABASE)
    except snapshot.Unsound:
        # SQLite cannot write over it, so its files are moved away as they are.
        for name in DATABASE_FILES:
            (old / name).unlink(missing_ok=True)
        leaving += (name for name in DATABASE_FILES if (library / name).exists())
        kept_as = _new_name(library) if leaving or originals else None
        return Plan(None, leaving, [*arriving, DATABASE], kept_as)
    kept_as = _new_name(library) if used or leaving or originals else None
    return Plan(identity, leaving, arriving, kept_as)


def _is_used(path: Path) -> bool:
    with snapshot.connected(path) as db:
        tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        names = [name.replace('"', '""') for (name,) in tables if name != "state"]
        return any(db.execute(f'SELECT 1 FROM "{name}"').fetchone() for name in names)


def _new_name(library: Path) -> str:
    now = f"{datetime.now():%Y-%m-%d_%H-%M-%S}"
    names = (f"{now}_{number}" if number > 1 else now for number in count(1))
    kept = library / REPLACED, library / vaults.SPARED
    return next(name for name in names if not any((folder / name).exists() for folder in kept))


def _replace(library: Path, plan: Plan, watch: Watch) -> None:
    new, files = library / RESTORING / "new", library / "files"
    files.mkdir(exist_ok=True)
    staged = list((new / "files").glob(ORIGINAL))
    absent = [files / path.name for path in staged if not (files / path.name).exists()]
    try:
        # Named by their content, originals do no harm if a kill stops the restore here.
        for done, path in enumerate(staged):
            watch.report(tr("Restoring originals"), done, len(staged))
            target = files / path.name
            # Windows will not replace a file that the viewer has open.
            if not (target.exists() and filecmp.cmp(path, target, shallow=False)):
                shutil.move(path, target)
        sync_folder(files)
        plan.save(library)
        if plan.identity:
            snapshot.copy(new / DATABASE, library / DATABASE, watch, tr("Restoring"))
    except BaseException:
        if not recovery.has_happened(library):
            for path in absent:
                path.unlink(missing_ok=True)
        raise


def _settle(library: Path, watch: Watch) -> None:
    """Builds the indexes and drops the old originals. The next use does, if this cannot."""
    with suppress(VadeError), Library(library) as opened, opened.importing(watch):
        opened.database.scrub()
