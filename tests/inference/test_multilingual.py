"""The further search model is installed, loaded and carried only where it is wanted."""

import json
import shutil
from dataclasses import replace

import pytest

from inference.multilingual import further, guideline  # noqa: F401
from inference.test_install import hub  # noqa: F401
from library.transfer.stock import send, take
from vade.cli import main
from vade.engine import Vade
from vade.errors import Cancelled, VadeError
from vade.inference.models import Models
from vade.progress import Watch
from vade.workspaces.quality.conditions import conditions

# ruff: noqa: F811


@pytest.fixture
def vade(further, models_folder, tmp_path, monkeypatch):
    shutil.copytree(models_folder / "encoders", tmp_path / "models" / "encoders")
    monkeypatch.setenv("VADE_MODELS", str(tmp_path / "models"))
    with Vade() as vade:
        yield vade


def test_its_download_is_stopped_resumed_and_removed(further, hub, tmp_path):
    hub.files |= further.served
    models = Models(tmp_path / "models")
    watch = Watch(lambda progress: progress.done > 20_000 and watch.stop.set())
    with pytest.raises(Cancelled):
        models.install_multilingual(watch)
    assert models.multilingual() is None
    hub.starts.clear()
    models.install_multilingual()
    assert any(hub.starts) and models.multilingual().scores("fever", ["dose"]).shape == (1,)
    models.remove_multilingual()
    assert (models.multilingual(), models.multilingual_name) == (None, "")
    assert not list(models.folder.glob("*/*"))


def test_it_comes_from_another_computers_folder_and_a_wrong_folder_is_named(further, tmp_path):
    theirs, ours = Models(tmp_path / "theirs"), Models(tmp_path / "ours")
    theirs.install_multilingual(source=further.folder)
    (tmp_path / "empty").mkdir()
    with pytest.raises(VadeError, match=r"empty has no intact copy.*Search works without it"):
        ours.install_multilingual(source=tmp_path / "empty")
    ours.install_multilingual(source=theirs.folder)
    assert ours.multilingual().name == theirs.multilingual_name


def test_only_a_library_that_needs_it_loads_it_and_quality_notices_it(vade, further, tmp_path):
    vade.add_sample()
    before = conditions(vade)
    vade.models.install_multilingual(source=further.folder)
    vade.warm_up()
    assert conditions(vade) != before and vade.models._multilingual is None
    vade.add([guideline(tmp_path, "fr")])
    vade.warm_up()
    assert vade.models._multilingual


def test_a_pack_carries_it_and_each_documents_language(vade, further, tmp_path):
    vade.add([guideline(tmp_path, code) for code in ("fr", "es")])
    wrong = vade.library.entries()[0]
    vade.library.edit(wrong.id, replace(wrong.provenance, language="pt"))
    vade.finish()
    vade.models.install_multilingual(source=further.folder)
    send(vade, tmp_path / "all.vadepack", encoders=True)
    with Vade(tmp_path / "laptop", tmp_path / "no models") as laptop:
        assert "Further" in take(laptop, tmp_path / "all.vadepack", take_models=True).models
        assert laptop.models.multilingual().name == vade.models.multilingual_name
        assert sorted(laptop.library.languages()) == sorted(vade.library.languages())
        assert "pt" in laptop.library.languages() and not laptop.unfinished


@pytest.mark.parametrize("code", ["fr", "es", "pt"])
def test_adding_the_first_such_document_says_what_can_be_downloaded(code, tmp_path, capfd):
    def told(language):
        assert main(["add", str(guideline(tmp_path, language))]) == 0
        return capfd.readouterr().err.count("(488 MB): `vade models install multilingual`")

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VADE_MODELS", str(tmp_path / "models"))
        assert [told("sw"), told(code), told(code)] == [0, 1, 0]
    assert not (tmp_path / "models").exists()


def test_the_command_line_installs_it_and_corrects_a_language(vade, further, tmp_path, capfd):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capfd.readouterr()

    def listed():
        return json.loads(run("models", "list", "--json").out)["multilingual"]

    run("add", guideline(tmp_path, "fr"))
    assert json.loads(run("search", "paludisme", "--json").out)["hits"][0]["language"] == "fr"
    run("models", "install", "multilingual", "--from", further.folder)
    assert listed() == "Further" and not vade.models.has_writer
    run("models", "remove", "multilingual")
    assert listed() is None
    assert "French" in run("language", 1).out
    assert "cannot read" in run("language", 1, "Swahili").out
    assert "Klingonese" in run("language", 1, "Klingonese", status=1).err
    assert "Portuguese" in run("language", 1, "pt_BR").out and not vade.unfinished
    assert json.loads(run("list", "--json").out)[0]["provenance"]["language"] == "pt"
