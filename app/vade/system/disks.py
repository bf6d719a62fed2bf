"""What differs between disks: their room, their failures, networks and SQLite's addresses."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

import psutil

from vade.errors import VadeError
from vade.translation import in_figures, retold, tr, tr_later

FULL_FLUSH = "PRAGMA fullfsync = ON"
"""For each connection that writes. On macOS, a plain flush stops at the drive's cache."""
_NETWORK = (
    *("nfs", "cifs", "smb", "afp", "afs", "ncp", "9p", "ceph", "gluster", "lustre", "webdav"),
    *("davfs", "sshfs", "gvfs", "kio", "rclone", "vboxsf", "vmhgfs", "prl_fs", "virtiofs"),
)
_REMEDIES = {
    errno.ENOSPC: tr_later("the disk is full. Free some space, or use another disk"),
    errno.EDQUOT: tr_later("your share of the disk is full. Free some space, or use another disk"),
    errno.EROFS: tr_later("the disk is read-only. Unlock it, or use another disk"),
    errno.EACCES: tr_later("permission was denied. Use a folder that you may write to"),
    errno.EFBIG: tr_later("the disk takes no file this large. Use another disk"),
    errno.ENOENT: tr_later(
        "a file or folder is missing. Check the name, and that the disk is connected"
    ),
}


def sized(size: int) -> str:
    """A number of bytes as a user reads it."""
    if size >= 1e9:
        return tr("{size} GB").format(size=in_figures(f"{size / 1e9:.1f}"))
    if size >= 1e6:
        return tr("{size} MB").format(size=f"{size / 1e6:.0f}")
    return tr("{size} kB").format(size=f"{max(size / 1e3, 1):.0f}")


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """`failure` opens the message: "Cannot write clinic.vadepack"."""
    try:
        yield
    except OSError as error:
        cause = retold(_REMEDIES.get(error.errno or 0, "")) or str(error).rstrip(".")
        raise VadeError(f"{failure}: {cause}.") from error


def require_room(folder: Path, size: int, failure: str) -> None:
    if (free := shutil.disk_usage(folder).free) < size:
        raise VadeError(
            tr(
                "{failure}: it needs {size} of free disk in {folder}, and {free} is free. Free "
                "some space, then try again."
            ).format(failure=failure, size=sized(size), folder=folder, free=sized(free))
        )


def file_system(path: Path) -> str:
    """Such as "ext4", "vfat" or "nfs4"."""
    place = path.resolve()
    disks = [d for d in psutil.disk_partitions(all=True) if place.is_relative_to(d.mountpoint)]
    # Of two mounts at one place, the later hides the earlier.
    return max(reversed(disks), key=lambda d: len(d.mountpoint)).fstype.lower() if disks else ""


def on_network(path: Path) -> bool:
    # On Windows, resolving turns a mapped drive's letter into its share's name.
    shared = path.resolve().drive.removeprefix("\\\\?\\").startswith(("\\\\", "UNC"))
    return shared or file_system(path).removeprefix("fuse.").startswith(_NETWORK)


def sqlite_address(absolute: PurePath) -> str:
    """`as_uri` would make a share's server the URI's authority, which SQLite refuses."""
    path = quote(os.fsencode(absolute.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"
