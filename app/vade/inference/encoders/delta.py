"""The tuned weights that ship with Vade, as a low-rank change (LoRA) to one published encoder."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from safetensors import SafetensorError, safe_open

from vade.errors import VadeError
from vade.folders import cache_folder
from vade.inference.encoders.card import GRAPH, Card
from vade.system import files

if TYPE_CHECKING:
    from vade.inference.encoders.merging import Change


@dataclass(frozen=True)
class Delta:
    file: Path
    digest: str

    @classmethod
    def of(cls, card: Card, file: Path | None) -> "Delta | None":
        """None unless the file was trained on this very encoder."""
        if file is None:
            return None
        try:
            with safe_open(file, "np") as tensors:
                if (tensors.metadata() or {}).get("base") != card.digest:
                    return None
            return cls(file, hashlib.sha256(file.read_bytes()).hexdigest()[:12])
        except (SafetensorError, OSError) as error:
            raise VadeError(f"{file} is damaged. Install Vade again.") from error

    def changes(self) -> Iterator["Change"]:
        with safe_open(self.file, "np") as tensors:
            for layer in sorted({name.rpartition(".")[0] for name in tensors.keys()}):  # noqa: SIM118
                up, down, bias = (
                    tensors.get_tensor(f"{layer}.{part}").astype(np.float32)
                    for part in ("up", "down", "bias")
                )
                yield layer, up @ down, bias

    def graph(self, folder: Path, *, anew: bool = False) -> Path | bytes:
        """The encoder's graph with the delta in it, which is made once and kept beside it.

        Where the folder cannot be written it is kept in the cache, and failing that nowhere.
        """
        places = [
            place / f"tuned-{self.digest}.onnx"
            for place in (folder, cache_folder() / "encoders" / folder.name)
        ]
        if not anew and (kept := next(filter(_exists, places), None)):
            return kept
        from vade.inference.encoders.merging import merged

        graph = merged(folder / GRAPH, self.changes())
        for place in places:
            with suppress(OSError):
                _keep(graph, place)
                return place
        return graph


def _exists(path: Path) -> bool:
    return files.stamp(path) != (0, 0)


def _keep(graph: bytes, place: Path) -> None:
    from filelock import FileLock

    place.parent.mkdir(parents=True, exist_ok=True)
    # With the lock the draft can have one name, so that those of killed runs do not pile up.
    with FileLock(place.with_name("tuned.lock")):
        for stale in set(place.parent.glob("tuned-*.onnx")) - {place}:
            files.discard(stale)
        files.write(place, graph, "tuned.part")
