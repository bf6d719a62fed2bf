"""The encrypted vault that holds every patient's files.

Unlocked, it is only a key in memory. The file is opened for each use, so that a backup, a restore
or another Vade may have it in between.
"""

import hashlib
import secrets
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import msgspec

from vade import readers
from vade.clinical.vocabulary import Vocabulary
from vade.document import Document
from vade.errors import ReadError, VadeError
from vade.library.records import AddReport, Failure
from vade.library.transfer import vaults
from vade.progress import Watch
from vade.system.json_text import as_json
from vade.system.text import storable
from vade.translation import tr_later
from vade.workspaces.patients.record.model import Patient, Record
from vade.workspaces.patients.record.summary import assembled
from vade.workspaces.patients.vault import cipher, earlier, identity, intake, readings
from vade.workspaces.patients.vault.cipher import Connection, Key, WrongPassphrase
from vade.workspaces.patients.vault.earlier import Erasure
from vade.workspaces.patients.vault.intake import Intake, Stored

__all__ = ["IDLE_SECONDS", "SHORTEST_PASSPHRASE", "Locked", "Vault", "WrongPassphrase"]

SHORTEST_PASSPHRASE = 8
IDLE_SECONDS = 600
_LONGEST_NAME = 200
_PATIENTS = "SELECT id, name, (SELECT count(*) FROM files WHERE patient = p.id) FROM patients p"


class Locked(VadeError):
    def __init__(
        self, message: str = tr_later("The patient vault is locked. Unlock it first.")
    ) -> None:
        super().__init__(message)


class Vault:
    """`Vault(vade.library.folder)`. Any thread may call it. While locked, it raises `Locked`."""

    def __init__(
        self,
        library: Path,
        idle_seconds: float = IDLE_SECONDS,
        on_lock: Callable[[], object] = lambda: None,
    ) -> None:
        self.idle_seconds, self._on_lock = idle_seconds, on_lock
        self._library = library
        self.path = library / vaults.FILE
        self._key: Key | None = None
        self._earlier_keys: list[Key] = []
        self.touch()

    @property
    def exists(self) -> bool:
        return self.path.exists()

    @property
    def unlocked(self) -> bool:
        return self._key is not None

    def create(self, passphrase: str) -> None:
        """Makes the vault and leaves it unlocked. About 0.3 s, as `unlock` is."""
        key = Key.new(_hard_to_guess(passphrase))
        with vaults.held(self._library, Watch()):
            if self.exists:
                raise VadeError(f"There is already a patient vault, {self.path}. Unlock that one.")
            cipher.create(self.path, key)
        self._hold(key)

    def unlock(self, passphrase: str) -> None:
        with vaults.held(self._library, Watch()):
            key = self._key_for(passphrase)
            with cipher.opened(self.path, key):
                cipher.discard_draft(self.path)
            self._earlier_keys = earlier.keys(self._library, passphrase, [key])
        self._hold(key)

    def lock(self) -> None:
        """Does not wait for an import, which then raises `Locked`."""
        was_open, self._key, self._earlier_keys = self.unlocked, None, []
        if was_open:
            self._on_lock()

    def change_passphrase(self, old: str, new: str) -> None:
        key = Key.new(_hard_to_guess(new))
        with vaults.held(self._library, Watch()):
            cipher.rewrite(self.path, former := self._key_for(old), key)
            earlier.rekey(self._library, earlier.keys(self._library, old, [former]), key)
            self._key = self._key and key

    def touch(self) -> None:
        """The user is here. Costs nothing."""
        # One clock stops while a laptop sleeps, and the other can be set back.
        self._touched = time.monotonic(), time.time()

    def lock_if_idle(self) -> bool:
        """Call from a timer. True if this call locked it. Time asleep counts."""
        idle = max(time.monotonic() - self._touched[0], time.time() - self._touched[1])
        if locking := self.unlocked and idle >= self.idle_seconds:
            self.lock()
        return locking

    def earlier(self) -> list[Path]:
        """The vaults that restores have replaced."""
        return vaults.earlier(self._library)

    # Patients

    def patients(self) -> list[Patient]:
        with self._open() as db:
            return [Patient(*row) for row in db.execute(f"{_PATIENTS} ORDER BY folded")]

    def patient(self, name: str) -> Patient | None:
        """Whatever its case and spacing."""
        with self._open() as db:
            row = db.execute(f"{_PATIENTS} WHERE folded = ?", (_folded(name),)).fetchone()
        return Patient(*row) if row else None

    def add_patient(self, name: str) -> Patient:
        """Refuses an empty name, and one that is taken."""
        with self._open() as db:
            taken = {id for (id,) in db.execute("SELECT id FROM patients")}
            # Counted, an id in an open window could come to mean someone else after a restore.
            id = next(n for n in iter(lambda: secrets.randbits(31), None) if n and n not in taken)
            db.execute("INSERT INTO patients VALUES (?, ?, ?)", (id, *_free(db, name, id)))
            return _patient(db, id)

    def rename(self, patient: int, name: str) -> Patient:
        with self._open() as db:
            update = "UPDATE patients SET name = ?, folded = ? WHERE id = ?"
            db.execute(update, (*_free(db, name, patient), patient))
            return _patient(db, patient)

    def remove(self, patient: int) -> Erasure:
        """From the earlier vaults too. The result names those that it could not reach."""
        return self._erase(patient, None)

    def erase_earlier(self, erasure: Erasure, passphrase: str) -> Erasure:
        """Carries an erasure into the vaults that are under this other passphrase."""
        with self._keyed() as key:
            found = earlier.keys(self._library, passphrase, [key, *self._earlier_keys])
            self._earlier_keys = found if self.unlocked else []
            rest = earlier.erase(self._library, found, erasure)
        if rest.closed == erasure.closed:
            raise WrongPassphrase
        return rest

    def draft(self, patient: int, kind: str) -> str:
        """The unfinished "note" or "letter", which is no part of the record."""
        with self._open() as db:
            select = "SELECT text FROM drafts WHERE patient = ? AND kind = ?"
            return "".join(text for (text,) in db.execute(select, (patient, kind)))

    def keep_draft(self, patient: int, kind: str, text: str) -> None:
        with self._open() as db:
            db.execute("DELETE FROM drafts WHERE patient = ? AND kind = ?", (patient, kind))
            if text:
                insert = "INSERT INTO drafts SELECT id, ?, ? FROM patients WHERE id = ?"
                db.execute(insert, (kind, storable(text), patient))

    # Their files

    def add(
        self,
        patient: int,
        paths: Iterable[Path],
        watch: Watch | None = None,
        *,
        same_person: bool = False,
        alias: bool = False,
        names: Mapping[Path, str] | None = None,
        typed: Mapping[Path, bytes] | None = None,
    ) -> AddReport:
        """Files or folders. One about someone else fails, unless it is the `same_person`.

        With `alias`, the files need not give the name that the patient has here.
        `names` are those of files that are stored under another, as the library's are.
        `typed` are notes that are in no file, by the name that each is to have.
        """
        watch = watch or Watch()
        with self._open(watch) as db:
            label, held = "" if alias else _patient(db, patient).name, _files(db, patient)
            rest = db.execute("SELECT name FROM patients WHERE id != ?", (patient,))
            others = [name for (name,) in rest]
        paths, failed, added = [*intake.files_in(paths), *(typed or ())], [], 0
        with closing(Intake()) as reader:
            for done, path in enumerate(paths):
                watch.report(tr_later("Adding to the vault"), done, len(paths))
                try:
                    original = (typed or {}).get(path) or reader.original(path)
                    if hashlib.sha256(original).hexdigest() in {file.sha256 for file in held}:
                        continue
                    new = reader.read(path, original, watch, (names or {}).get(path, ""))
                    people = [file.person for file in held]
                    reason = identity.objection(new.person, people, label, others)
                    if reason and not same_person:
                        raise ReadError(reason)
                except ReadError as error:
                    failed.append(Failure(storable(str(path)), str(error)))
                    continue
                self._insert(patient, new, original, watch)
                held.append(new)
                added += 1
        return AddReport(added, len(paths) - added - len(failed), tuple(failed))

    def files(self, patient: int) -> list[tuple[str, str]]:
        """The hash and the name of each."""
        with self._open() as db:
            select = "SELECT sha256, name FROM files WHERE patient = ? ORDER BY id"
            return list(db.execute(select, (patient,)))

    def remove_file(self, patient: int, sha256: str) -> Erasure:
        return self._erase(patient, sha256)

    def original(self, patient: int, sha256: str) -> bytes:
        """The file as it was added, for the viewer."""
        with self._open() as db:
            select = "SELECT original FROM files WHERE patient = ? AND sha256 = ?"
            for (original,) in db.execute(select, (patient, sha256)):
                return bytes(original)
        raise VadeError(tr_later("That file is no longer in this patient's record."))

    def record(self, patient: int, vocabulary: Vocabulary, today: date | None = None) -> Record:
        """A file's first reading may take seconds: not for the UI thread."""
        outdated = self._read_again(patient)
        with self._open() as db:
            named, files = _patient(db, patient), _files(db, patient)
        stamp = readings.stamp(vocabulary, intake.order_of_dates(files))
        with self._open() as db:
            kept = readings.kept(db, patient, stamp)
        read = []
        for one in intake.contents(files, vocabulary, kept):
            if one.source.sha256 not in kept:
                # A full or read-only disk must not keep the record shut.
                with suppress(VadeError), self._open() as db:
                    readings.keep(db, patient, stamp, one)
            gaps = one.source.gaps + outdated.get(one.source.sha256, ())
            read.append(replace(one, source=replace(one.source, gaps=gaps)))
        return replace(assembled(named, read, vocabulary, today or date.today()), today=today)

    def _read_again(self, patient: int) -> dict[str, tuple[str, ...]]:
        """Renews earlier readings of the files that were parsed. Says, by hash, which it cannot."""
        with self._open() as db:
            select = "SELECT sha256, name FROM files WHERE patient = ? AND document NOT LIKE ?"
            old = db.execute(select, (patient, f'{{"reading":{readers.VERSION},%')).fetchall()
        failed: dict[str, tuple[str, ...]] = {}
        for sha256, name in old:
            try:
                document = intake.read_again(name, self.original(patient, sha256))
            except ReadError as error:
                failed[sha256] = (f"Its tick boxes and page headers may be misread. {error}",)
                continue
            with self._open() as db:
                update = "UPDATE files SET document = ? WHERE patient = ? AND sha256 = ?"
                db.execute(update, (_encoded(document), patient, sha256))
                readings.drop(db, patient, sha256)
        return failed

    def _hold(self, key: Key) -> None:
        cipher.forbid_core_dumps()
        self.touch()
        self._key = key

    def _key_for(self, passphrase: str) -> Key:
        if not self.exists:
            raise VadeError("There is no patient vault yet. Adding a patient makes one.")
        return Key.of(self.path, passphrase)

    @contextmanager
    def _keyed(self, watch: Watch | None = None) -> Iterator[Key]:
        with vaults.held(self._library, watch or Watch()):
            if (key := self._key) is None:
                raise Locked
            if not (self.exists and key.fits(self.path)):
                self.lock()
                raise Locked(
                    tr_later("The vault was restored or given a new passphrase. Unlock it again.")
                )
            yield key

    @contextmanager
    def _open(self, watch: Watch | None = None) -> Iterator[Connection]:
        with self._keyed(watch) as key, cipher.opened(self.path, key) as db:
            yield db

    def _insert(self, patient: int, new: Stored, original: bytes, watch: Watch) -> None:
        document = _encoded(new.content) if isinstance(new.content, Document) else None
        with self._open(watch) as db:
            db.execute(
                "INSERT OR IGNORE INTO files VALUES (NULL, ?, ?, ?, ?, ?)",
                (_patient(db, patient).id, new.sha256, new.name, document, original),
            )

    def _erase(self, patient: int, file: str | None) -> Erasure:
        with self._keyed() as key:
            with cipher.opened(self.path, key) as db:
                files = db.execute("SELECT sha256 FROM files WHERE patient = ?", (patient,))
                hashes = frozenset(sha256 for (sha256,) in files)
                erasure = Erasure(patient, _folded(_patient(db, patient).name), hashes, file)
                # First, so that an erasure that is cut short can be asked for again.
                erasure = earlier.erase(self._library, [key, *self._earlier_keys], erasure)
                if file:
                    delete = "DELETE FROM files WHERE patient = ? AND sha256 = ?"
                    db.execute(delete, (patient, file))
                else:
                    db.execute("DELETE FROM patients WHERE id = ?", (patient,))
            cipher.rewrite(self.path, key, key)
        return erasure


def _hard_to_guess(passphrase: str) -> str:
    """A stolen vault can be guessed at without limit, so only zxcvbn's top score will do."""
    from zxcvbn import zxcvbn  # type: ignore[import-untyped]

    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise VadeError(
            tr_later(
                "The passphrase is too short. Use at least {least} characters; several unrelated "
                "words are best."
            ).format(least=SHORTEST_PASSPHRASE)
        )
    # It takes at most 72 characters. The words are those that the screen suggests.
    estimate = zxcvbn(passphrase[:72], ["vade", "vault", "passphrase", "patient", "clinic"])
    if estimate["score"] < 4:
        why = f"The passphrase is too easy to guess. {estimate['feedback']['warning']}".strip()
        raise VadeError(f"{why} Use four or more unrelated words.")
    return passphrase


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", storable(name)).casefold().split())


def _free(db: Connection, name: str, patient: int) -> tuple[str, str]:
    """The name as it is shown and as it is looked up."""
    name = " ".join(storable(name).split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise VadeError(
            tr_later("Give the patient a name of at most {most} characters.").format(
                most=_LONGEST_NAME
            )
        )
    taken = "SELECT 1 FROM patients WHERE folded = ? AND id != ?"
    if db.execute(taken, (_folded(name), patient)).fetchone():
        raise VadeError(
            tr_later(
                "There is already a patient called {name}. For a namesake, add a year or a number."
            ).format(name=name)
        )
    return name, _folded(name)


def _patient(db: Connection, id: int) -> Patient:
    for row in db.execute(f"{_PATIENTS} WHERE id = ?", (id,)).fetchall():
        return Patient(*row)
    raise VadeError(tr_later("That patient is no longer in the vault."))


def _encoded(document: Document) -> str:
    return as_json({"reading": readers.VERSION} | msgspec.to_builtins(document))


def _files(db: Connection, patient: int) -> list[Stored]:
    rows = db.execute(
        "SELECT sha256, name, coalesce(document, original) FROM files "
        "WHERE patient = ? ORDER BY id",
        (patient,),
    )
    return [
        Stored(
            sha256,
            name,
            msgspec.json.decode(held, type=Document) if type(held) is str else held,
            kept=True,
        )
        for sha256, name, held in rows
    ]
