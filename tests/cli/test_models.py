import shutil
from pathlib import Path

import pytest

from vade.errors import VadeError
from vade.inference.models import Models


@pytest.fixture
def encoders_only(models_folder, tmp_path):
    shutil.copytree(models_folder / "encoders", tmp_path / "models" / "encoders")


def test_any_gguf_file_or_none_can_be_the_writer(vade, models_folder):
    file = Models(models_folder).writer_file
    assert vade("models", "use", file).status == 0
    assert vade("models", "list", "--json").values[0]["writer"] == file.name
    Path("notes.gguf").write_text("notes")
    assert "not a GGUF file" in vade("models", "use", "notes.gguf").err
    assert "quotes only" in vade("models", "use", "none").out
    assert vade("models", "list", "--json").values[0]["writer"] is None


def test_installing_from_a_folder_without_the_files_names_the_other_choices(vade, encoders_only):
    Path("stick").mkdir()
    failed = vade("models", "install", "tiny", "--from", "stick")
    assert failed.status == 1
    assert "GGUF" in failed.err.splitlines()[-1]


def test_the_demo_gives_quotes_when_the_writer_cannot_be_installed(
    vade, encoders_only, monkeypatch
):
    def offline(*_):
        raise VadeError("The download failed.")

    monkeypatch.setattr(Models, "_install", offline)
    shown = vade("demo", "--no-window")
    assert shown.status == 0
    assert "The download failed." in shown.err
    assert "Sample Handbook" in shown.out


def test_a_capable_computer_is_offered_the_larger_writer(vade, encoders_only, monkeypatch):
    monkeypatch.setattr("vade.inference.machine.memory", lambda: 16 * 2**30)
    for cores, offered in ((2, False), (8, True)):
        monkeypatch.setattr("vade.inference.machine.cores", lambda cores=cores: cores)
        assert ("vade models install large" in vade("models", "install", "none").err) is offered
