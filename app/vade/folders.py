"""Where Vade keeps things, and where it finds the files it ships with."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
# A wheel carries resources/ and models/ inside the package; a checkout has them at its top.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

RESOURCES = _SHIPPED / "resources"
CATALOGUE = _SHIPPED / "models"


def library_folder() -> Path:
    return Path(os.environ.get("VADE_LIBRARY") or user_data_path("vade", False) / "library")


def models_folder() -> Path:
    return Path(os.environ.get("VADE_MODELS") or user_data_path("vade", False) / "models")
