import sys

import pytest

from vade.folders import PORTABLE, cache_folder, library_folder, models_folder


@pytest.fixture(params=["Vade/vade", "Vade.app/Contents/MacOS/vade"])
def drive(request, tmp_path, monkeypatch):
    for name in ("VADE_LIBRARY", "VADE_MODELS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / request.param))
    return tmp_path.resolve()


def parents():
    return {folder.parent for folder in (library_folder(), models_folder(), cache_folder())}


def test_a_data_folder_beside_the_app_holds_everything(drive):
    (drive / PORTABLE).mkdir()
    assert parents() == {drive / PORTABLE}


def test_without_one_nothing_is_kept_beside_the_app(drive):
    assert not any(folder.is_relative_to(drive) for folder in parents())


def test_the_variable_still_moves_the_library(drive, monkeypatch):
    (drive / PORTABLE).mkdir()
    monkeypatch.setenv("VADE_LIBRARY", str(drive / "other"))
    assert library_folder() == drive / "other"
