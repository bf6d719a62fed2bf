"""Opens a file's bytes and text, within the limits that keep a hostile file harmless."""

import bz2
import gzip
import io
import lzma
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from vade.errors import ReadError
from vade.system.text import decode, encoding_of
from vade.translation import tr_later

MB = 2**20
MAX_DOCUMENT = 64 * MB
"""Of one document's text or markup, and of one record in a file of many."""
MAX_RATIO = 200
"""How far compressed data may expand past `MAX_DOCUMENT`. Prose expands 3 to 20 times."""
MAX_MEMBERS = 200_000
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


def check_expansion(unpacked: int, packed: int) -> None:
    if unpacked > max(MAX_DOCUMENT, packed * MAX_RATIO):
        raise ReadError(
            f"It expands to more than {MAX_RATIO} times its size, as an archive bomb does. "
            "If you trust it, unpack it and add the files."
        )


def check_members(count: int) -> None:
    if count > MAX_MEMBERS:
        raise ReadError(f"It holds more than {MAX_MEMBERS:,} files. Unpack it and add the folder.")


def check_size(size: int) -> None:
    if size > MAX_DOCUMENT:
        raise ReadError(
            f"It holds more than {MAX_DOCUMENT // MB} MB of text in one piece. Split it up."
        )


_DECOMPRESSORS: dict[str, Callable[[Path], io.BufferedIOBase]] = {
    "gz": gzip.GzipFile,
    "tgz": gzip.GzipFile,
    "bz2": bz2.BZ2File,
    "xz": lzma.LZMAFile,
}


class _Decompressed(io.RawIOBase):
    def __init__(self, file: io.BufferedIOBase, packed: int) -> None:
        self._file, self._packed = file, packed

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._file.readinto(buffer)
        check_expansion(self._file.tell(), self._packed)
        return count

    def close(self) -> None:
        self._file.close()
        super().close()


def open_bytes(path: Path, name: str) -> IO[bytes]:
    if decompressor := _DECOMPRESSORS.get(name.lower().rpartition(".")[2]):
        return io.BufferedReader(_Decompressed(decompressor(path), path.stat().st_size))
    return path.open("rb")


def open_zip(path: Path) -> zipfile.ZipFile:
    # zipfile never yields more than a member's declared size, so the declarations can be trusted.
    archive = zipfile.ZipFile(path)
    try:
        members = archive.infolist()
        check_members(len(members))
        check_expansion(sum(member.file_size for member in members), path.stat().st_size)
        if any(member.flag_bits & 1 for member in members):
            raise ReadError(tr_later("It is password-protected. Add a copy without the password."))
        if any(member.compress_type not in _METHODS for member in members):
            raise ReadError(tr_later("Its compression is unusual. Unpack it and add the files."))
    except ReadError:
        archive.close()
        raise
    return archive


def read_member(archive: zipfile.ZipFile, name: str) -> bytes:
    check_size(archive.getinfo(name).file_size)
    return archive.read(name)


def opening(path: Path, name: str) -> str:
    """The marks of a format are ASCII, which UTF-16 only spaces out with zeros."""
    with open_bytes(path, name if name.lower().endswith(".gz") else "") as file:
        return file.read(2**16).replace(b"\0", b"").decode("ascii", "ignore")


def read_bytes(path: Path, name: str) -> bytes:
    with open_bytes(path, name) as stream:
        data = stream.read(MAX_DOCUMENT + 1)
    check_size(len(data))
    return data


def read_text(path: Path, name: str) -> str:
    return decode(read_bytes(path, name))


def read_lines(path: Path, name: str) -> Iterator[str]:
    """The lines of a file of any size."""
    with open_bytes(path, name) as stream:
        encoding = encoding_of(stream.read(MB))
    with io.TextIOWrapper(open_bytes(path, name), encoding) as text:
        while line := text.readline(MAX_DOCUMENT + 1):
            check_size(len(line))
            yield line
