"""A model folder in the layout that Hugging Face's libraries save."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, which safetensors then finds by name)
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from vade.errors import VadeError


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (folder / "config.json").is_file():
            raise self.refusal("it has no config.json. Choose the folder that holds the model")
        config = self.settings("config.json")
        self.config: dict[str, Any] = config if isinstance(config, dict) else {}
        self.weight_files = sorted(folder.glob("model*.safetensors"))
        if not self.weight_files:
            raise self.refusal(
                "it has no model.safetensors. Vade does not open pytorch_model.bin, which can "
                "run code: download or save the model as safetensors"
            )
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._files: dict[str, Path] = {}
        for file in self.weight_files:
            try:
                with safe_open(file, "np") as weights:
                    for name in weights.keys():  # noqa: SIM118
                        self.shapes[name] = tuple(weights.get_slice(name).get_shape())
                        self._files[name] = file
            except SafetensorError as error:
                raise self.refusal(
                    f"{file.name} is damaged or incomplete. Copy it again"
                ) from error

    def settings(self, name: str) -> Any:
        """The contents of a JSON file; empty if the folder has none of that name."""
        path = self.folder / name
        try:
            return json.loads(path.read_bytes()) if path.is_file() else {}
        except ValueError as error:
            raise self.refusal(f"{name} is not valid JSON. Copy it again") from error

    def tensor(self, name: str) -> NDArray[Any]:
        # Opened anew each time: one lasting map would keep the whole file resident.
        with safe_open(self._files[name], "np") as weights:
            tensor: NDArray[Any] = weights.get_tensor(name)
        return tensor

    def refusal(self, reason: str) -> VadeError:
        return VadeError(f"The model in {self.folder} cannot be used: {reason}.")
