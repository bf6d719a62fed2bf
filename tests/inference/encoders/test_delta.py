"""Vade's tuned weights, merged into encoders that are already converted."""

import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save_file

from inference.conftest import save_delta
from inference.plain_bert import cosine, plain_bert
from library.transfer.stock import members, send, take
from vade import Vade
from vade.errors import VadeError
from vade.inference import catalogue
from vade.inference.encoders import bert
from vade.inference.encoders.card import Card
from vade.inference.encoders.delta import Delta
from vade.inference.models import Models

TEXT = "give the child 5 mg / kg daily ."
TEXTS = [TEXT, "wash hands", "fever", "10 mg daily"]
ROLES = "embedder", "reranker"
STARTING = """
import sys
from pathlib import Path
from vade.inference import catalogue, models
found = models.Models(Path(sys.argv[1]), catalogue.load(Path(sys.argv[2])))
print(found.embedder().query("fever")[0], found.reranker().scores("dose", ["fever"])[0])
print("onnx" in sys.modules)
"""


@pytest.fixture
def earlier(tmp_path, make_bert, shipped, monkeypatch):
    """Small encoders that were installed before their deltas were shipped."""
    monkeypatch.setattr("vade.inference.encoders.delta.cache_folder", lambda: tmp_path / "cache")
    made = SimpleNamespace(folder=tmp_path / "models", source={}, published={}, tuned={})
    for role, convert in zip(ROLES, (bert.convert_embedder, bert.convert_reranker), strict=True):
        source, weights = make_bert(role, scorer=role == "reranker")
        # Loud channels, so that the graph turns them down.
        for name in weights:
            if name.endswith("LayerNorm.weight"):
                weights[name][:4] *= 2.5
        save_file(weights, source / "model.safetensors")
        card = convert(source, made.folder / "encoders" / role)
        made.source[role], made.published[role] = source, weights
        made.tuned[role] = save_delta(shipped / f"{role}.safetensors", weights, card.digest)
    return made


def results(models):
    return [*models.embedder().query(TEXT), *models.reranker().scores("dose", TEXTS)]


def merged_in(folder):
    return sorted(path.parent.name for path in folder.rglob("tuned-*"))


def test_a_question_gets_the_tuned_vector_and_a_passage_the_published_one(earlier):
    embedder = Models(earlier.folder).embedder()
    published, tuned = (
        plain_bert(earlier.source["embedder"], weights["embedder"], TEXT).mean(0)
        for weights in (earlier.published, earlier.tuned)
    )
    assert cosine(embedder.passages([TEXT])[0], published) > 0.999
    assert cosine(embedder.untuned(TEXT), published) > 0.999
    assert not merged_in(earlier.folder)
    assert (
        cosine(embedder.query(TEXT), tuned) > 0.998 > 0.95 > cosine(embedder.query(TEXT), published)
    )
    assert embedder.name == Card.load(earlier.folder / "encoders" / "embedder").name


def test_the_reranker_scores_as_the_tuned_checkpoint_does(earlier):
    published, tuned = (
        [plain_bert(earlier.source["reranker"], weights["reranker"], "dose", t) for t in TEXTS]
        for weights in (earlier.published, earlier.tuned)
    )
    scores = Models(earlier.folder).reranker().scores("dose", TEXTS)
    assert scores == pytest.approx(tuned, abs=0.05) and scores != pytest.approx(published, abs=0.05)


def test_a_new_delta_replaces_the_old_and_leaves_the_published_graph(earlier, shipped):
    folder = earlier.folder / "encoders" / "reranker"
    published, old = (folder / "model.onnx").read_bytes(), Models(earlier.folder).reranker()
    weights = earlier.published["reranker"]
    save_delta(shipped / "reranker.safetensors", weights, Card.load(folder).digest, seed=2)
    new = Models(earlier.folder).reranker()
    assert new.name != old.name and new.scores("dose", [TEXT]) != old.scores("dose", [TEXT])
    assert merged_in(folder) == ["reranker"] and (folder / "model.onnx").read_bytes() == published


def test_a_merged_graph_that_is_damaged_is_made_again(earlier):
    before = results(Models(earlier.folder))
    for graph in earlier.folder.rglob("tuned-*"):
        graph.write_bytes(graph.read_bytes()[:999])
    assert results(Models(earlier.folder)) == before


def test_a_folder_that_cannot_be_written_gets_its_deltas_all_the_same(earlier, tmp_path):
    expected = results(Models(shutil.copytree(earlier.folder, tmp_path / "writable")))
    for role in ROLES:  # Permissions would not stop root.
        (earlier.folder / "encoders" / role / "tuned.part").mkdir()
    (tmp_path / "cache").touch()
    assert results(Models(earlier.folder)) == expected
    (tmp_path / "cache").unlink()
    assert results(Models(earlier.folder)) == expected
    assert (merged_in(earlier.folder), merged_in(tmp_path / "cache")) == ([], list(ROLES))


def test_processes_may_merge_at_once_and_later_ones_do_not_import_onnx(earlier, shipped):
    command = [sys.executable, "-c", STARTING, earlier.folder, shipped / "catalogue.toml"]
    racing = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    numbers = {process.communicate()[0].splitlines()[0] for process in racing}
    later = subprocess.check_output(command, text=True).splitlines()
    assert later == [*numbers, "False"]


def test_neither_another_model_nor_the_users_own_is_merged(earlier, shipped):
    save_delta(shipped / "embedder.safetensors", earlier.published["embedder"], "another")
    models = Models(earlier.folder)
    models.use_reranker(earlier.source["reranker"])
    assert np.array_equal(models.embedder().query(TEXT), models.embedder().untuned(TEXT))
    assert "+" not in models.reranker().name and not merged_in(earlier.folder)


def test_encoders_from_a_folder_are_merged_as_they_are_installed(earlier, tmp_path):
    (models := Models(tmp_path / "new")).install(None, source=earlier.folder)
    assert (merged_in(models.folder), merged_in(earlier.folder)) == (list(ROLES), [])
    assert results(models) == results(Models(earlier.folder))


def test_a_pack_carries_the_published_graphs_which_are_merged_on_import(earlier, tmp_path):
    (tmp_path / "note.md").write_text("# Fever\nGive the child 5 mg daily.")
    with Vade(tmp_path / "ours", earlier.folder) as ours:
        ours.add([tmp_path / "note.md"])
        expected = results(ours.models)
        send(ours, tmp_path / "pack", encoders=True)
    assert not any("tuned" in name for name in members(tmp_path / "pack"))
    with Vade(tmp_path / "theirs", tmp_path / "new") as theirs:
        take(theirs, tmp_path / "pack", take_models=True)
        assert merged_in(theirs.models.folder) == list(ROLES) and not theirs.unfinished
        assert results(theirs.models) == expected


def test_a_damaged_delta_is_not_blamed_on_the_model(earlier, shipped):
    (shipped / "reranker.safetensors").write_bytes(b"cut")
    with pytest.raises(VadeError, match="Install Vade again"):
        Models(earlier.folder).reranker()


def test_each_shipped_delta_was_trained_on_the_catalogues_encoder(models_folder):
    for role, listing in catalogue.load().encoders.items():
        card = Card.load(models_folder / "encoders" / role)
        assert bool(Delta.of(card, listing.delta)) == bool(listing.delta)
