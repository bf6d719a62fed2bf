"""The SQLCipher file: its key, its format, and why it does not open.

It is an ordinary SQLCipher 4 database, so its passphrase also opens it without Vade.
"""

import hashlib
import hmac
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import sqlcipher3  # type: ignore[import-untyped]

from vade.errors import VadeError
from vade.library.transfer import vaults
from vade.system import disks
from vade.system.files import replacing
from vade.translation import tr_later

Connection: TypeAlias = Any

MIGRATIONS = (
    """
CREATE TABLE patients (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE
);
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    sha256 TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT,           -- JSON, for the formats that are slow or unsafe to read again
    original BLOB NOT NULL,
    UNIQUE (patient, sha256)
)""",
    """
CREATE TABLE readings (      -- derived from the file, and made again whenever it is out of date
    file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    since TEXT NOT NULL,
    until TEXT NOT NULL,
    contents BLOB NOT NULL
)""",
    """
CREATE TABLE drafts (        -- what was being typed when the vault locked
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (patient, kind)
);
CREATE TRIGGER erased AFTER DELETE ON files BEGIN  -- a letter may quote the file
    DELETE FROM drafts WHERE patient = old.patient AND kind = 'letter'; END""",
)
"""Append only: a vault of any released format must open for ever. Statements end with ";\\n"."""

# SQLCipher 4's own.
_ROUNDS, _SALT, _PAGE, _MAC = 256_000, vaults.SALT, vaults.PAGE, 64
_DAMAGE = (sqlcipher3.SQLITE_CORRUPT, sqlcipher3.SQLITE_NOTADB, sqlcipher3.SQLITE_ERROR)


class WrongPassphrase(VadeError):
    def __init__(self) -> None:
        super().__init__(
            tr_later("Wrong passphrase. Check Caps Lock and the keyboard layout, and try again.")
        )


class DamagedVault(VadeError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            tr_later(
                "The patient vault {path} is damaged. Restore a backup with `vade restore FILE`, "
                "which keeps the damaged vault too."
            ).format(path=path)
        )


@dataclass(frozen=True)
class Key:
    """Derived once, so that opening the file for each use costs a millisecond."""

    secret: bytes = field(repr=False)
    salt: bytes

    @classmethod
    def new(cls, passphrase: str) -> "Key":
        return cls._derived(passphrase, os.urandom(_SALT))

    @classmethod
    def of(cls, path: Path, passphrase: str) -> "Key":
        start = _start(path)
        key = cls._derived(passphrase, start[:_SALT])
        if not key.fits(path):
            raise WrongPassphrase
        return key

    @classmethod
    def _derived(cls, passphrase: str, salt: bytes) -> "Key":
        # Keyboards differ in whether "é" is one character or two.
        typed = unicodedata.normalize("NFC", passphrase).encode(errors="surrogatepass")
        return cls(hashlib.pbkdf2_hmac("sha512", typed, salt, _ROUNDS, 32), salt)

    def fits(self, path: Path) -> bool:
        """SQLCipher reports a damaged first page as it does a wrong key; the others tell which."""
        start = _start(path)
        signing = hashlib.pbkdf2_hmac(
            "sha512", self.secret, bytes(byte ^ 0x3A for byte in self.salt), 2, 32
        )
        for number, at in enumerate(range(0, len(start), _PAGE), 1):
            page = start[max(at, _SALT) : at + _PAGE]
            signed = page[:-_MAC] + number.to_bytes(4, "little")
            if hmac.compare_digest(hmac.digest(signing, signed, "sha512"), page[-_MAC:]):
                return True
        return False

    @property
    def literal(self) -> str:
        return f"\"x'{self.secret.hex()}{self.salt.hex()}'\""


def _start(path: Path) -> bytes:
    with disks.explained(f"Cannot read the patient vault {path}"), path.open("rb") as file:
        start = file.read(4 * _PAGE)
    if len(start) < 4 * _PAGE or not any(start[:_SALT]):
        raise DamagedVault(path)
    return start


@contextmanager
def opened(path: Path, key: Key) -> Iterator[Connection]:
    try:
        with closing(sqlcipher3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA cipher_log_level = NONE")
            db.execute(f"PRAGMA key = {key.literal}")
            for pragma in "temp_store = MEMORY", "secure_delete = ON", "foreign_keys = ON":
                db.execute(f"PRAGMA {pragma}")
            db.execute(disks.FULL_FLUSH)
            _migrate(db, path)
            yield db
    except sqlcipher3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise DamagedVault(path) from error
        raise VadeError(
            f"Cannot use the patient vault {path}: {error}. "
            "Check that the disk has free space and may be written."
        ) from error


def _migrate(db: Connection, path: Path) -> None:
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    if version > len(MIGRATIONS):
        raise VadeError(
            f"The patient vault {path} was made by a newer Vade (format {version}; this one reads "
            f"up to {len(MIGRATIONS)}). Update Vade to open it."
        )
    if version < len(MIGRATIONS):
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version:]:
            for statement in migration.split(";\n"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.execute("COMMIT")


def create(path: Path, key: Key) -> None:
    with _drafted(path) as draft, opened(draft, key):
        pass  # Opening makes the tables.


def rewrite(path: Path, key: Key, new: Key) -> None:
    """Copies only what is in use into a new file, so that nothing deleted lingers in a page.

    It is also how the key changes, as `PRAGMA rekey` keeps the salt and hides its failures.
    """
    with _drafted(path) as draft, opened(path, key) as db:
        db.execute("PRAGMA foreign_keys = OFF")
        db.execute(f"ATTACH ? AS draft KEY {new.literal}", (str(draft),))
        db.execute("SELECT sqlcipher_export('draft')")
        db.execute(f"PRAGMA draft.user_version = {len(MIGRATIONS)}")


@contextmanager
def _drafted(path: Path) -> Iterator[Path]:
    with disks.explained(f"Cannot write the patient vault {path}"):
        path.parent.mkdir(0o700, exist_ok=True)
        try:
            discard_draft(path)
            with replacing(path, f"{path.stem}.draft") as draft:
                yield draft
        finally:
            discard_draft(path)


def discard_draft(path: Path) -> None:
    """A kill can leave one."""
    for suffix in ".draft", ".draft-journal":
        path.with_suffix(suffix).unlink(missing_ok=True)


def forbid_core_dumps() -> None:
    """A crash would write out the key and the records. Reading processes inherit this."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
