"""writer.json: a catalogue name or a path, a server's settings, or null for quotes only."""

import json
import os
from dataclasses import asdict
from pathlib import Path

import msgspec

from vade.errors import VadeError
from vade.inference.server import Server

Choice = str | Server | None

_FILE = "writer.json"


def load(folder: Path) -> Choice:
    try:
        choice: Choice = msgspec.convert(json.loads((folder / _FILE).read_bytes()), Choice)
        if isinstance(choice, Server):
            choice.check()
    except (OSError, ValueError, msgspec.ValidationError, VadeError):
        return None
    return choice or None


def save(folder: Path, choice: Choice) -> None:
    if choice == load(folder) and (choice or not (folder / _FILE).exists()):
        return  # The folder may be read-only.
    draft = folder / "writer.draft"
    # A key is for this user's eyes only.
    mode = 0o600 if isinstance(choice, Server) and choice.key else 0o666
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            file.write(json.dumps(choice, default=asdict).encode())
        draft.replace(folder / _FILE)
    except OSError as error:
        raise VadeError(f"The choice could not be saved in {folder}: {error.strerror}.") from error
