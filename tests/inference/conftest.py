import json
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from inference.fake_server import FakeServer
from vade.folders import CATALOGUE
from vade.inference import catalogue
from vade.inference.models import Models

WORDS = "give the child 5 10 mg kg dose daily fever wash hands query passage : . / [ ] sep"


@pytest.fixture(scope="session")
def tiny(models_folder):
    return Models(models_folder).writer_file


@pytest.fixture(scope="session")
def tiny_with(tiny, tmp_path_factory):
    """Makes a copy of the tiny writer that has another chat template."""
    made = {}

    def make(template):
        if template not in made:
            made[template] = tmp_path_factory.mktemp("template") / "thinker.gguf"
            tool = [sys.executable, "-m", "gguf.scripts.gguf_new_metadata", tiny, made[template]]
            subprocess.run([*tool, "--chat-template", template], check=True, capture_output=True)
        return made[template]

    yield make
    for file in made.values():
        file.unlink()


@pytest.fixture(scope="session")
def llama_cpp():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOMP_SPINCOUNT", "1000")  # As in the writer's process.
        import llama_cpp

    yield llama_cpp
    # It opens these on import and never closes them, which Python reports at exit.
    llama_cpp._utils.outnull_file.close()
    llama_cpp._utils.errnull_file.close()


@pytest.fixture(scope="session")
def llama(tiny, llama_cpp):
    from vade.inference.writers.llama import Llama

    return Llama(tiny)


@pytest.fixture
def server():
    with FakeServer() as server:
        yield server


def save_delta(file, weights, base, seed=1, size=0.15):
    """A random delta for these weights. Returns them as it would make them."""
    random, tuned, tensors = np.random.default_rng(seed), dict(weights), {}
    for name, weight in weights.items():
        whole = name.removesuffix(".weight")
        layer = whole.removeprefix("bert.")
        if weight.ndim == 2 and layer.startswith(("encoder", "pooler")):
            shapes = {"up": (len(weight), 16), "down": (16, weight.shape[1]), "bias": len(weight)}
            for part, shape in shapes.items():
                tensors[f"{layer}.{part}"] = random.normal(0, size, shape).astype(np.float16)
            up, down, bias = (tensors[f"{layer}.{part}"].astype(np.float32) for part in shapes)
            tuned[name], tuned[f"{whole}.bias"] = (
                weight + up @ down,
                weights[f"{whole}.bias"] + bias,
            )
    save_file(tensors, file, {"base": base})
    return tuned


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """Stands in for Vade's models/ folder: the catalogue, with no delta until a test saves one."""
    (folder := tmp_path / "shipped").mkdir()
    listed = shutil.copy(CATALOGUE / "catalogue.toml", folder)
    monkeypatch.setattr(catalogue, "load", partial(catalogue.load, Path(listed)))
    return folder


@pytest.fixture
def make_bert(tmp_path):
    """Saves a small BERT with random weights, as Transformers would. Returns folder and weights."""

    def make(name="small-bert", *, seed=0, width=32, scorer=False, files=None, **config):
        random = np.random.default_rng(seed)
        vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *WORDS.split()]
        weights = {}

        def add(name, *shape, mean=0.0, bias=True):
            weights[f"{name}.weight"] = random.normal(mean, 0.2, shape).astype(np.float32)
            if bias:
                weights[f"{name}.bias"] = random.normal(0, 0.2, shape[0]).astype(np.float32)

        for table, rows in ("word", len(vocabulary)), ("position", 24), ("token_type", 2):
            add(f"embeddings.{table}_embeddings", rows, width, bias=False)
        add("embeddings.LayerNorm", width, mean=1)
        for layer in "encoder.layer.0", "encoder.layer.1":
            for part in "self.query", "self.key", "self.value", "output.dense":
                add(f"{layer}.attention.{part}", width, width)
            add(f"{layer}.attention.output.LayerNorm", width, mean=1)
            add(f"{layer}.intermediate.dense", 2 * width, width)
            add(f"{layer}.output.dense", width, 2 * width)
            add(f"{layer}.output.LayerNorm", width, mean=1)
        if scorer:
            add("pooler.dense", width, width)
            add("classifier", 1, width)
        folder = tmp_path / name
        folder.mkdir()
        save_file(weights, folder / "model.safetensors")
        (folder / "vocab.txt").write_text("\n".join(vocabulary) + "\n")
        usual = {
            "model_type": "bert",
            "hidden_size": width,
            "num_hidden_layers": 2,
            "num_attention_heads": 4,
            "max_position_embeddings": 24,
        }
        for file, contents in ({"config.json": usual | config} | (files or {})).items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_text(json.dumps(contents))
        return folder, weights

    return make
