"""Where Vade keeps things, and where it finds the files it ships with."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_PACKAGE = Path(__file__).parent
# A wheel carries resources/ and models/ inside the package; a checkout has them at its top.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

RESOURCES = _SHIPPED / "resources"
CATALOGUE = _SHIPPED / "models"
PORTABLE = "vade-data"
"""A folder of this name beside the app's own holds all that the app keeps."""


def library_folder() -> Path:
    return Path(os.environ.get("VADE_LIBRARY") or _data_folder() / "library")


def models_folder() -> Path:
    return Path(os.environ.get("VADE_MODELS") or _data_folder() / "models")


def cache_folder() -> Path:
    return portable / "cache" if (portable := _portable()) else user_cache_path("vade", False)


def _data_folder() -> Path:
    return _portable() or user_data_path("vade", False)


def _portable() -> Path | None:
    """Beside the app and not in it, so that replacing the app with a newer one loses nothing."""
    if not getattr(sys, "frozen", False):
        return None
    app = Path(sys.executable).resolve().parent
    if app.match("*.app/Contents/MacOS"):
        app = app.parents[1]
    folder = app.parent / PORTABLE
    return folder if folder.is_dir() else None
