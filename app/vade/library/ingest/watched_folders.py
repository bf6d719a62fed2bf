"""Watched folders: what is new or changed in them is added, and nothing is ever removed.

They are looked at, not subscribed to: notifications miss what happens while Vade is closed,
and do not work on network drives and USB sticks.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from vade.errors import ReadError, VadeError
from vade.library.editions import detection
from vade.library.library import Library
from vade.library.records import AddReport, Failure, WatchedFolder
from vade.library.storage import originals
from vade.library.storage.database import value
from vade.library.storage.packing import tidy
from vade.progress import Watch
from vade.readers.suffixes import stays_in_place
from vade.system.files import stamp
from vade.system.text import storable
from vade.translation import tr_later

STILL_FOR = 5.0
"""The seconds for which a file must keep its size and time, as one being copied does not."""
_AT_ONCE = 200


class Sighting(NamedTuple):
    path: Path
    folder: Path
    size: int
    modified_ns: int


class Watching:
    """One thread may use it. It remembers when it first saw each file as that now is."""

    def __init__(self, library: Library, clock: Callable[[], float] = time.monotonic) -> None:
        self._library, self._database, self._clock = library, library.database, clock
        self._since: dict[Sighting, float] = {}

    @property
    def still_for(self) -> float:
        return STILL_FOR

    def folders(self) -> list[WatchedFolder]:
        found = []
        for key, collection in self._database.rows("SELECT folder, collection FROM watched"):
            path = Path(os.fsdecode(key))
            files = "FROM watched_files WHERE folder = ?"
            failed = self._database.rows(f"SELECT path, failure {files} AND failure != ''", key)
            failures = tuple(
                Failure(storable(str(file.relative_to(path))), reason)
                for name, reason in failed
                if os.path.exists(file := Path(os.fsdecode(name)))  # noqa: PTH110
            )
            count = self._database.value(f"SELECT count(DISTINCT sha256) {files}", key)
            found.append(WatchedFolder(path, collection, _is_folder(path), count, failures))
        return sorted(found, key=lambda folder: folder.path)

    def start(self, folder: Path, collection: str | None = None) -> Path:
        """Watching a folder again changes only the collection that its new files join."""
        folder = folder.resolve()
        if not _is_folder(folder):
            raise VadeError(
                tr_later("{folder} is not a folder. Check the name, and connect its drive.").format(
                    folder=folder
                )
            )
        if folder.is_relative_to(self._library.folder.resolve()):
            raise VadeError(
                tr_later("{folder} is the library’s own. Choose a folder of documents.").format(
                    folder=folder
                )
            )
        for other in set(self._paths()) - {folder}:
            if folder.is_relative_to(other):
                raise VadeError(
                    tr_later("{folder} is watched already, as part of {other}.").format(
                        folder=folder, other=other
                    )
                )
            if other.is_relative_to(folder):
                raise VadeError(
                    tr_later(
                        "{folder} holds the watched folder {other}. Stop watching that first."
                    ).format(folder=folder, other=other)
                )
        name = tidy(collection or "") or None
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO watched VALUES (?, ?) "
                "ON CONFLICT DO UPDATE SET collection = excluded.collection",
                (os.fsencode(folder), name),
            )
        return folder

    def stop(self, folder: Path) -> None:
        """Its documents stay in the library."""
        key = os.fsencode(folder.resolve())
        with self._database.writing() as db:
            if not db.execute("DELETE FROM watched WHERE folder = ?", (key,)).rowcount:
                raise VadeError(f"{folder} is not a watched folder.")

    def retry(self) -> None:
        """Has the files that failed tried once more."""
        with self._database.writing() as db:
            db.execute("UPDATE watched_files SET size = -1, failure = '' WHERE failure != ''")

    @property
    def waiting(self) -> int:
        """How many new or changed files the last look found."""
        return len(self._since)

    def look(self, watch: Watch) -> list[Sighting]:
        """The new and changed files that have been still since a look `STILL_FOR` ago."""
        seen = []
        for folder in filter(_is_folder, self._paths()):
            sql = "SELECT path, size, modified_ns FROM watched_files WHERE folder = ?"
            known = set(map(tuple, self._database.rows(sql, os.fsencode(folder))))
            for path in originals.gather([folder], self._library.folder, watch):
                file = Sighting(path, folder, *stamp(path)) if isinstance(path, Path) else None
                # A download or a copy begins as an empty file, and can stay one for long.
                if file and file.size and (os.fsencode(file.path), *file[2:]) not in known:
                    seen.append(file)
        now = self._clock()
        self._since = {file: self._since.get(file, now) for file in seen}
        return [file for file, since in self._since.items() if now - since >= STILL_FOR]

    def take(self, files: list[Sighting], watch: Watch) -> AddReport:
        """Adds what `look` found, as far as keyword search. `Library.finish` does the rest."""
        reports = []
        for key, collection in self._database.rows("SELECT folder, collection FROM watched"):
            own = [file for file in files if os.fsencode(file.folder) == key]
            for start in range(0, len(own), _AT_ONCE):
                reports.append(self._take(own[start : start + _AT_ONCE], collection, watch))
        detection.recognise(self._database, watch)
        return AddReport(
            sum(report.added for report in reports),
            sum(report.unchanged for report in reports),
            tuple(failure for report in reports for failure in report.failed),
        )

    def _take(self, files: list[Sighting], collection: str | None, watch: Watch) -> AddReport:
        hashes: dict[Sighting, str | None] = {}
        for done, file in enumerate(files):
            watch.report(
                tr_later("Checking watched files"), done, len(files), storable(file.path.name)
            )
            try:
                hashes[file] = originals.fingerprint(file.path, watch)
            except ReadError:
                continue  # It has begun to grow again.
            except OSError:
                hashes[file] = None  # The import gives the reason.
        still = [file for file in hashes if stamp(file.path) == file[2:]]
        fresh = [file.path for file in still if self._is_fresh(file, hashes[file])]
        report = AddReport()
        if fresh:
            report = self._library.add(fresh, collection=collection, watch=watch, restore=False)
        failed = []
        for file in still:
            # If it has changed since, or its drive has gone, the outcome says nothing of it.
            if stamp(file.path) == file[2:]:
                own = self._failures(file, hashes[file], report) if file.path in fresh else []
                self._record(file, None if own else hashes[file], _reasons(own))
                failed += own
        return AddReport(report.added, report.unchanged, tuple(dict.fromkeys(failed)))

    def _is_fresh(self, file: Sighting, sha256: str | None) -> bool:
        """Content seen before has only been moved or touched, and stays removed if it was."""
        if stays_in_place(file.path.name) and self._is_stored(sha256):
            return True  # The library has no copy, so it must learn the new place.
        return not self._database.value("SELECT 1 FROM watched_files WHERE sha256 = ?", sha256)

    def _is_stored(self, sha256: str | None) -> bool:
        return bool(self._database.value("SELECT 1 FROM files WHERE sha256 = ?", sha256))

    def _failures(self, file: Sighting, sha256: str | None, report: AddReport) -> list[Failure]:
        """A report gives only a file's name, which one in another folder may share."""
        name = storable(file.path.name)
        named = [failure for failure in report.failed if failure.file.partition("/")[0] == name]
        return [] if named and self._is_stored(sha256) else named

    def _record(self, file: Sighting, sha256: str | None, failure: str) -> None:
        """A failure keeps the hash of the last good content, for the next to replace."""
        path, folder = os.fsencode(file.path), os.fsencode(file.folder)
        with self._database.writing() as db:
            before = value(db, "SELECT sha256 FROM watched_files WHERE path = ?", path)
            if before and sha256 and before != sha256:
                undone = "DELETE FROM replacements WHERE older = ? AND newer = ?"
                db.execute(undone, (sha256, before))
                db.execute("INSERT OR IGNORE INTO replacements VALUES (?, ?)", (before, sha256))
            db.execute(
                "INSERT INTO watched_files (path, folder, size, modified_ns, sha256, failure) "
                "SELECT ?, folder, ?, ?, ?, ? FROM watched WHERE folder = ? "
                "ON CONFLICT DO UPDATE SET size = excluded.size, failure = excluded.failure, "
                "modified_ns = excluded.modified_ns, sha256 = coalesce(excluded.sha256, sha256)",
                (path, file.size, file.modified_ns, sha256, failure, folder),
            )
        self._since.pop(file, None)

    def _paths(self) -> list[Path]:
        return [
            Path(os.fsdecode(row[0])) for row in self._database.rows("SELECT folder FROM watched")
        ]


def _reasons(failures: list[Failure]) -> str:
    """Of one file. An archive's come with the names of its members."""
    members = ((failure.file.partition("/")[2], failure.reason) for failure in failures)
    return " ".join(dict.fromkeys(f"{name}: {why}" if name else why for name, why in members))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises where access is denied)
