"""The first stage of an import: files are kept, read quickly and made searchable by keyword."""

import os
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from vade import readers
from vade.errors import PersonalError, ReadError
from vade.library.ingest import admission, suspects
from vade.library.ingest.run import SCRATCH, Ingest, Pace
from vade.library.ingest.worker import Sign, Task
from vade.library.records import AddReport, Failure
from vade.library.storage import originals, store
from vade.library.storage.database import advance, value
from vade.readers.archives import MAX_NESTING
from vade.readers.suffixes import is_archive, stays_in_place
from vade.system.files import stamp
from vade.system.text import storable
from vade.translation import tr_later

MEMBERS = 2**24
"""The arrivals set aside for each file, so that an archive's members keep its place in line."""


@dataclass(frozen=True)
class _Job:
    label: str
    file: store.Source
    task: Task
    size: int
    """Its share of the progress, in bytes. An archive's members have none."""
    given: Path
    """The user's own file, or the archive that it is in."""


class Adding:
    def __init__(
        self, ingest: Ingest, collection: str | None, restore: bool, teaching: bool
    ) -> None:
        self._ingest = ingest
        self._collection = collection
        self._restore = restore
        self._teaching = teaching
        self._given = Path()
        self._jobs: dict[Future[Sign], _Job] = {}
        self._publish = Pace(ingest.publish, 2)
        self._added = self._unchanged = self._arrival = self._done = self._total = self._depth = 0
        self._failed: list[Failure] = []

    def run(self, paths: Iterable[Path]) -> AddReport:
        files = []
        for found in originals.gather(paths, self._ingest.folder, self._ingest.watch):
            if isinstance(found, Failure):
                self._failed.append(found)
            else:
                files.append(found)
        with self._ingest.database.writing() as db:
            first = advance(db, "arrivals", len(files)) - len(files) + 1
        queue = [(stamp(path)[0], arrival, path) for arrival, path in enumerate(files, first)]
        self._total = sum(size for size, _, _ in queue)
        # Largest first, so that no core is left to read a long file alone at the end.
        for size, arrival, path in sorted(queue, key=lambda file: -file[0]):
            self._arrival, self._given = arrival * MEMBERS, path
            if not self._take(path, storable(path.name), size):
                self._done += size
        self._collect(leaving=0)
        self._ingest.workers.release_idle()
        self._ingest.publish(last=True)
        failed = sorted(self._failed, key=lambda failure: failure.file)
        return AddReport(self._added, self._unchanged, tuple(failed))

    def _take(self, path: Path, label: str, size: int, *, member: bool = False) -> bool:
        """Whether the file has gone to a worker."""
        self._collect(leaving=2 * self._ingest.workers.size)
        self._report(label)
        name = PurePosixPath(label).name
        try:
            admission.check_unread(path, name)
            originals.check(path, name)
            if is_archive(name):
                self._expand(path, name, name)
                return False
            if readers.may_have_attachments(path, name):
                self._detach(path, label)
            if file := self._keep(path, name, stays_in_place(name) and not member):
                self._submit(
                    _Job(label, file, self._ingest.task(file, quick=True), size, self._given)
                )
                return True
        except PersonalError as error:
            self._failed.append(admission.kept_out(label, self._given, error))
        except (ReadError, OSError) as error:
            if originals.is_ours(error, self._ingest.folder):
                raise
            self._failed.append(Failure(label, originals.reason(error)))
        return False

    def _submit(self, job: _Job) -> None:
        if not (attempts := self._ingest.attempts_left(job.file.sha256)):
            raise ReadError(suspects.SET_ASIDE)
        if attempts == 1:
            self._collect(leaving=0)
        self._jobs[self._ingest.workers.submit(job.task)] = job
        if attempts == 1:
            self._collect(leaving=0)

    def _detach(self, pdf: Path, label: str) -> None:
        """Each file that is attached to a PDF becomes a document with pages of its own."""
        self._depth += 1
        try:
            with TemporaryDirectory(dir=self._ingest.folder / SCRATCH) as folder:
                task = Task(pdf, label, True, Path(folder) / "attached.zip", attachments=True)
                future = self._ingest.workers.submit(task)
                while not wait([future], 0.1).done:
                    self._report(label)
                if not future.result().records:
                    return
                if self._depth > MAX_NESTING:
                    raise ReadError(f"Its attachments are nested more than {MAX_NESTING} deep.")
                self._expand(task.spool, task.spool.name, label)
        except ReadError as error:
            if originals.is_ours(error, self._ingest.folder):
                raise
            self._failed.append(
                Failure(label, tr_later("Its attachments were not added. {why}").format(why=error))
            )
        finally:
            self._depth -= 1

    def _expand(self, archive: Path, name: str, label: str) -> None:
        members = 0
        with TemporaryDirectory(dir=self._ingest.folder / SCRATCH) as folder:
            for member, path in readers.unpack(archive, name, Path(folder)):
                self._take(path, f"{label}/{storable(member)}", 0, member=True)
                path.unlink()
                self._arrival += 1
                members += 1
        if not members:
            raise ReadError(tr_later("The archive holds no files that Vade reads."))

    def _keep(self, path: Path, name: str, in_place: bool) -> store.Source | None:
        """Stores the original. None, and counted, if its content is in the library already."""
        ingest = self._ingest
        sha256 = originals.fingerprint(path, ingest.watch)
        if any(job.file.sha256 == sha256 for job in self._jobs.values()):
            self._collect(leaving=0)  # Whether this is a duplicate depends on how its twin fares.
        original = path.resolve() if in_place else Path(sha256 + Path(name).suffix.lower())
        file = store.Source(sha256, name, original, self._arrival, self._collection)
        restored = False
        with ingest.database.writing() as db:
            admission.admit(db, sha256, teaching=self._teaching)
            state = value(db, "SELECT state FROM files WHERE sha256 = ?", sha256)
            documents = value(db, "SELECT 1 FROM documents WHERE sha256 = ? LIMIT 1", sha256)
            if state:
                file = replace(store.source(db, sha256), collection=self._collection)
                if in_place:  # It may have been moved.
                    file = replace(file, original=original)
                    moved = "UPDATE files SET original = ? WHERE sha256 = ?"
                    db.execute(moved, (os.fsencode(original), sha256))
                store.file_under(db, sha256, self._collection)
                advance(db, "generation")
            if self._restore:
                restored = store.restore_file(db, sha256)
                store.try_again(db, sha256)
                suspects.pardon(db, sha256)
                db.execute("DELETE FROM erased WHERE sha256 = ?", (sha256,))
            elif value(db, "SELECT 1 FROM erased WHERE sha256 = ?", sha256):
                self._unchanged += 1
                return None
        target = ingest.folder / "files" / file.original
        if (state != "whole" or documents) and not (file.original.is_absolute() or target.exists()):
            originals.keep(path, sha256, target, ingest.watch)
        if state != "whole":
            return file
        self._added += restored
        self._unchanged += not restored
        return None

    def _collect(self, leaving: int) -> None:
        """Stores what the workers have read, until at most `leaving` files are with them."""
        while len(self._jobs) > leaving:
            self._report(next(iter(self._jobs.values())).label)
            for future in wait(self._jobs, 0.1, FIRST_COMPLETED).done:
                job = self._jobs.pop(future)
                self._done += job.size
                try:
                    records = future.result().records
                    for stored in self._ingest.store(job.file, job.task.spool):
                        if stored < records:
                            self._report(f"{job.label}: saved {stored:,} of {records:,} records")
                        self._publish()
                    if self._restore:  # Its records may have replaced some that were in the bin.
                        with self._ingest.database.writing() as db:
                            store.restore_file(db, job.file.sha256)
                    admission.note_origin(self._ingest, job.file, job.given)
                    self._added += 1
                except PersonalError as error:
                    self._failed.append(admission.kept_out(job.label, job.given, error))
                except ReadError as error:
                    self._failed.append(Failure(job.label, str(error)))
                job.task.spool.unlink(missing_ok=True)

    def _report(self, label: str) -> None:
        done = self._done
        for job in self._jobs.values():
            sign = self._ingest.workers.signs.get(job.task, Sign())
            done += job.size * sign.pages_done // max(sign.pages, 1)
            if job.label == label and sign.records > 1:
                label += f": {sign.records:,} records"
        self._ingest.watch.report(tr_later("Reading text"), done, self._total, label)
