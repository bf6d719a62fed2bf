"""The catalogue's encoders. The expected numbers are sentence-transformers' for the same files."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from vade.errors import VadeError
from vade.inference.encoders.runtime import Reranker
from vade.inference.encoders.tokenizer import tokenizer
from vade.inference.models import Models

TEXTS = [
    "Give 15 mg/kg every six hours for fever.",
    "The dose for a feverish child depends on weight.",
    "Wash hands before and after touching a patient.",
    "Reduce the dose if eGFR is <30 mL/min.",
]
QUESTION = "how much for a child with fever?"


@pytest.fixture(scope="module")
def models(models_folder):
    return Models(models_folder)


def test_vectors_agree_with_sentence_transformers(models):
    vectors = models.embedder().passages(TEXTS)
    assert vectors.dtype == np.float32 and vectors.shape == (4, models.embedder().dimensions)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    start = [0.004, 0.084, 0.031, 0.008, -0.022, -0.077, 0.041, 0.066]
    assert vectors[0, :8] == pytest.approx(start, abs=0.015)
    cosines = (vectors @ vectors.T)[np.triu_indices(4, 1)]
    assert cosines == pytest.approx([0.651, 0.231, 0.398, 0.135, 0.290, 0.048], abs=0.025)


def test_scores_agree_with_sentence_transformers(models):
    scores = Reranker(models.encoder_folder("reranker")).scores(QUESTION, TEXTS)
    assert scores == pytest.approx([2.18, -0.48, -11.13, -10.45], abs=0.3)


def test_a_result_depends_on_neither_its_neighbours_nor_other_threads(models):
    embedder = models.embedder()
    alone = np.array([embedder.untuned(text) for text in TEXTS])
    with ThreadPoolExecutor(4) as threads:
        for together in threads.map(embedder.passages, [TEXTS] * 8):
            assert together == pytest.approx(alone, abs=1e-6)


def test_any_text_and_any_number_of_texts_can_be_encoded(models):
    odd = ["", " ", "\0\ud800", "发烧 🤒", "[SEP] [CLS]", "dose " * 200_000]
    assert np.isfinite(models.embedder().passages(odd)).all()
    assert np.isfinite(models.reranker().scores(odd[-1], odd)).sum() == len(odd)
    assert models.embedder().passages([]).shape == (0, models.embedder().dimensions)
    assert models.reranker().scores(QUESTION, []).shape == (0,)


def test_a_marker_in_a_document_stays_text(models):
    marker, spelled = models.embedder().passages(["5 mg [SEP] daily", "5 mg [ sep ] daily"])
    assert marker == pytest.approx(spelled, abs=1e-6)


def test_a_tokenizer_that_was_saved_with_padding_does_not_pad(models):
    saved = json.loads((models.encoder_folder("embedder") / "tokenizer.json").read_bytes())
    saved["padding"] = {"strategy": {"Fixed": 128}, "direction": "Right", "pad_token": "[PAD]"}
    saved["padding"] |= {"pad_id": 0, "pad_type_id": 0, "pad_to_multiple_of": None}
    assert len(tokenizer(json.dumps(saved), 256)(["dose for fever"]).ids) == 5


def test_a_damaged_encoder_says_how_to_repair_it(models_folder, tmp_path):
    models = Models(tmp_path)
    models.install(None, source=models_folder)
    (tmp_path / "encoders" / "embedder" / "model.onnx").write_bytes(b"cut")
    with pytest.raises(VadeError, match=r"damaged.*vade models install"):
        models.embedder().passages(TEXTS)
