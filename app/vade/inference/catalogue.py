"""The models that Vade can install, as models/catalogue.toml pins them."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from vade.errors import VadeError
from vade.folders import CATALOGUE
from vade.system.disks import sized
from vade.translation import tr, tr_later

_REMARKS = (
    tr_later("Suits a laptop with 4 GB of memory."),
    tr_later("A larger, slower model for 4 cores and 8 GB of memory. Not yet measured with Vade."),
    tr_later("For trying Vade out and for tests. Too small to write useful answers."),
)
"""The catalogue's own, repeated here so that they are found for translation."""


@dataclass(frozen=True)
class PinnedFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Release:
    """Files of one repository at one revision."""

    repository: str
    revision: str
    files: tuple[PinnedFile, ...]
    quantize: str | None = None
    """For a writer published as safetensors: the GGUF type to convert it to."""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@dataclass(frozen=True)
class Listing:
    name: str
    title: str
    licence: str
    releases: tuple[Release, ...]
    """Where to get it, best first."""
    remark: str = ""
    needs_memory: int = 0
    """Bytes of memory below which it cannot run beside the rest of Vade."""
    suits_memory: int = 0
    suits_cores: int = 1
    delta: Path | None = None
    """An encoder's tuned weights: NAME.safetensors, if that is beside the catalogue."""

    @property
    def size(self) -> int:
        """Of the usual download."""
        return self.releases[0].size


@dataclass(frozen=True)
class Catalogue:
    encoders: dict[str, Listing]
    """By role: "embedder" and "reranker"."""
    writers: dict[str, Listing]
    default_writer: str
    extras: dict[str, Listing] = field(default_factory=dict)
    """Encoders that only some libraries need: "multilingual"."""


class LargerDownload(VadeError):
    """The release that was offered cannot be had, and the next needs the user's word."""

    def __init__(self, listing: Listing, size: int, cause: object) -> None:
        super().__init__(
            tr(
                "{title} cannot be had as a download of {size}: {cause}. It can be made from a "
                "larger download, of {larger}."
            ).format(title=listing.title, size=sized(listing.size), cause=cause, larger=sized(size))
        )
        self.size = size


def load(path: Path = CATALOGUE / "catalogue.toml") -> Catalogue:
    table = tomllib.loads(path.read_text("utf-8"))
    for kind in "encoders", "writers", "extras":
        for name, row in table.get(kind, {}).items():
            row["name"] = name
            if (delta := path.with_name(f"{name}.safetensors")).is_file():
                row["delta"] = delta
    return msgspec.convert(table, Catalogue)
