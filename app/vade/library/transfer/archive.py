"""Named members in a ZIP stream, inside checksummed parts: what packs and backups are made of."""

import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from vade.errors import VadeError
from vade.library.transfer import parts
from vade.library.transfer.parts import CHUNK, Refused, Sort
from vade.progress import Watch
from vade.system import disks
from vade.system.files import discard, sync_file, sync_folder
from vade.translation import tr_later

T = TypeVar("T")
MOST_JSON = 2**28
"""Bytes in a JSON member, or in one line of a member."""
_DRAFT = ".vade-draft-"
_ABANDONED = 3600


@dataclass
class Tally:
    """Progress in bytes."""

    watch: Watch
    stage: str
    total: int
    done: int = 0

    def add(self, size: int, item: str) -> None:
        self.done += size
        self.watch.report(self.stage, min(self.done, self.total), self.total, item)

    def copy(self, source: IO[bytes], target: IO[bytes], item: str) -> str:
        """Returns its SHA-256."""
        digest = hashlib.sha256()
        while chunk := source.read(CHUNK):
            target.write(chunk)
            digest.update(chunk)
            self.add(len(chunk), item)
        return digest.hexdigest()


@dataclass
class Draft:
    """An archive being written."""

    id: str
    scratch: Path
    """A folder on the same disk, which goes when the draft does."""
    _zip: ZipFile
    files: list[Path] = field(default_factory=list)
    """The parts, once they are in place."""
    supersedes: bool = False
    """Whether the earlier archive of this name may go. If not, it is renamed."""
    notes: list[str] = field(default_factory=list)
    """Says where that one went."""

    @property
    def members(self) -> dict[str, ZipInfo]:
        return self._zip.NameToInfo

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(name, "w", force_zip64=True)

    def put_json(self, name: str, value: object) -> None:
        # `writestr` stamps the clock's date, and fails before 1980.
        with self._zip.open(name, "w") as member:
            member.write(msgspec.json.encode(value))

    def put_file(self, name: str, path: Path, tally: Tally, item: str, *, squeeze: bool) -> str:
        """Returns its SHA-256. Originals and models are not worth the time to `squeeze`."""
        how = name if squeeze else ZipInfo(name)
        with path.open("rb") as file, self._zip.open(how, "w", force_zip64=True) as member:
            return tally.copy(file, member, item)


@contextmanager
def writing(target: Path, sort: Sort, most: int, library: Path) -> Iterator[Draft]:
    """The archive appears whole or not at all. One of that name stays, unless it is superseded."""
    with disks.explained(f"Cannot write {target}"):
        earlier = _replaceable(target, sort, library)
        scratch = _draft_folder(target)
        placed: list[Path] = []
        try:
            with closing(parts.Splitter(scratch, sort, most)) as splitter:
                with ZipFile(splitter, "w", ZIP_DEFLATED, compresslevel=1) as zip:
                    draft = Draft(splitter.id.hex(), scratch, zip)
                    try:
                        yield draft
                    except BaseException:
                        splitter.close()
                        raise
                made = splitter.finish()
            if parts.header_of(target) and not draft.supersedes:
                earlier, kept = [], target.replace(_name_beside(target))
                draft.notes.append(
                    f"The earlier {sort.noun} of this name may hold what the new one does not, so "
                    f"it is kept as {kept.name}."
                )
            # The first part goes last: until then, the earlier archive of this name is whole.
            for number, part in reversed(list(enumerate(made, 1))):
                placed.append(part.replace(parts.part_name(target, splitter.id, number)))
        except BaseException:
            if target not in placed:
                for path in placed:
                    path.unlink(missing_ok=True)
            raise
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        sync_folder(target.parent)
        draft.files += reversed(placed)
        for path in earlier:
            discard(path)


def _name_beside(target: Path) -> Path:
    names = (target.with_stem(f"{target.stem}-earlier-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _draft_folder(target: Path) -> Path:
    """Clears away what killed runs left: of this name, or of any once it has lain for a while."""
    prefix = f"{_DRAFT}{hashlib.sha256(os.fsencode(target.name)).hexdigest()[:8]}-"
    for left in target.parent.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            touched = max(path.stat().st_mtime for path in (left, *left.iterdir()))
            if left.name.startswith(prefix) or time.time() - touched > _ABANDONED:
                shutil.rmtree(left)
    return Path(mkdtemp(prefix=prefix, dir=target.parent))


def _replaceable(target: Path, sort: Sort, library: Path) -> list[Path]:
    """The later parts of the archive that `target` is now."""
    if target.resolve().is_relative_to(library.resolve()):
        raise VadeError(
            tr_later(
                "{target} is inside the library. Choose another folder, or a USB stick."
            ).format(target=target)
        )
    if target.is_dir():
        raise VadeError(f"{target} is a folder. Give a file name, such as clinic{sort.suffix}.")
    header = parts.header_of(target)
    if header and header.magic == sort.value and header.number == 1:
        return [parts.part_name(target, header.id, n) for n in range(2, header.count + 1)]
    if target.exists() and (target.stat().st_size or not target.is_file()):
        raise VadeError(f"{target} exists, and is not a Vade {sort.noun}. Choose another name.")
    return []


class Archive:
    """An archive being read. Nothing is ever written under a name that it gives unchecked."""

    def __init__(self, found: list[parts.Part], zip: ZipFile) -> None:
        self.path, self.id = found[0].path, found[0].header.id.hex()
        self._zip = zip
        members = zip.infolist()
        self.members = zip.NameToInfo
        self.sizes = {member.filename: member.file_size for member in members}
        """Unpacked. `zipfile` never gives more than a member declares."""
        if len(self.sizes) < len(members):
            raise self.refusal("it holds two files of one name")
        if any(
            m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or m.flag_bits & 1 for m in members
        ):
            raise self.refusal("it is compressed or encrypted in an unknown way")

    def refusal(self, how: str) -> Refused:
        return Refused(
            tr_later("{file} cannot be used: {why}. Have it made again.").format(
                file=self.path.name, why=how
            )
        )

    def json(self, name: str, kind: type[T]) -> T:
        with self._open(name) as member:
            if self.sizes[name] > MOST_JSON:
                raise self.refusal(f"{name} is larger than {disks.sized(MOST_JSON)}")
            return msgspec.json.decode(member.read(self.sizes[name]), type=kind)

    def lines(self, name: str, kind: type[T]) -> Iterator[tuple[T, int]]:
        """Each value, and the bytes that it took."""
        decoder = msgspec.json.Decoder(kind)
        with self._open(name) as member:
            pieces: list[bytes] = []
            while chunk := member.read(CHUNK):
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    line, pieces = b"".join([*pieces, end]), []
                    yield decoder.decode(line), len(line) + 1
                pieces.append(rest)
                if len(pieces) * CHUNK > MOST_JSON + CHUNK:
                    raise self.refusal(f"a line of {name} exceeds {disks.sized(MOST_JSON)}")
            if any(pieces):
                raise self.refusal(f"the last line of {name} is not finished")

    def opening(self, name: str, size: int) -> bytes:
        with self._open(name) as member:
            return member.read(size)

    def extract(self, name: str, target: Path, tally: Tally, item: str) -> str:
        """Returns its SHA-256."""
        target.parent.mkdir(parents=True, exist_ok=True)
        with self._open(name) as member, target.open("wb") as file:
            sha256 = tally.copy(member, file, item)
        sync_file(target)
        return sha256

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        if name not in self.sizes:
            raise self.refusal(f"it lacks {name}")
        try:
            with self._zip.open(name) as member:
                yield member
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise self.refusal(f"{name} is not as it should be ({str(error)[:200]})") from error
        except (BadZipFile, EOFError, NotImplementedError, zlib.error) as error:
            raise parts.damaged(self.path, f"{name} cannot be unpacked") from error


@contextmanager
def reading(path: Path, sort: Sort, watch: Watch, *, verified: bool = True) -> Iterator[Archive]:
    """Checks every byte first, unless all that is wanted is a quick look."""
    found = parts.gather(path, sort)
    if verified:
        parts.verify(found, watch)
    try:
        with parts.Joined(found) as joined:
            try:
                zip = ZipFile(joined)
            except (BadZipFile, NotImplementedError, ValueError) as error:
                raise parts.damaged(
                    path, tr_later("its list of contents cannot be read")
                ) from error
            with zip:
                yield Archive(found, zip)
    except Refused:
        if not verified:  # A checksum names the part to copy again.
            parts.verify(found, watch)
        raise
