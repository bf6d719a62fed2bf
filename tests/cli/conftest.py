import json
from types import SimpleNamespace

import pytest

from vade.cli import main


@pytest.fixture(autouse=True)
def no_models_and_no_display(tmp_path, monkeypatch):
    monkeypatch.setenv("VADE_MODELS", str(tmp_path / "models"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def with_models(no_models_and_no_display, models_folder, monkeypatch):
    monkeypatch.setenv("VADE_MODELS", str(models_folder))


@pytest.fixture
def vade(capfd):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capfd.readouterr()
        values = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        return SimpleNamespace(status=status, out=out, err=err, values=values)

    return run
