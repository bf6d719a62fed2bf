"""Fixtures for every test: real models, and a library that is never the user's."""

import hashlib
import os
from types import SimpleNamespace

import pytest
from filelock import FileLock
from platformdirs import user_cache_path

from vade.folders import CATALOGUE
from vade.inference.models import Models

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
# Never the user's keyring, here or in a child process. The fixture `keys` gives one in memory.
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
os.environ.pop("VADE_SERVER_KEY", None)


@pytest.fixture(scope="session")
def models_folder():
    """The encoders and the tiny writer. Shared between runs: copy it before changing it."""
    package = CATALOGUE.parent / "app" / "vade" / "inference"
    recipe = [
        CATALOGUE / "catalogue.toml",
        package / "encoders/bert_graph.py",
        package / "writers/llama_gguf.py",
    ]
    version = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:12]
    folder = user_cache_path("vade", False) / "test-models" / version
    with FileLock(f"{folder}.lock"):  # Each of pytest-xdist's workers has a session of its own.
        Models(folder).install("tiny")
    return folder


@pytest.fixture
def keys(monkeypatch):
    """What a keyring of the test's own holds."""
    held = {}
    ring = SimpleNamespace(
        priority=1,
        set_password=lambda _, entry, key: held.update({entry: key}),
        get_password=lambda _, entry: held.get(entry),
        delete_password=lambda _, entry: held.pop(entry),
    )
    monkeypatch.setattr("keyring.get_keyring", lambda: ring)
    return held


@pytest.fixture(autouse=True)
def library_of_its_own(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("VADE_LIBRARY", str(tmp_path_factory.mktemp("library")))
