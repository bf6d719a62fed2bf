"""Conversion of any BERT checkpoint, against a plain NumPy BERT in full precision."""

import codecs

import pytest

from inference.plain_bert import cosine, plain_bert
from vade.errors import VadeError
from vade.inference.models import Models

TEXT = "give the child 5 mg / kg daily ."


@pytest.fixture
def models(tmp_path):
    return Models(tmp_path / "models")


@pytest.mark.parametrize(
    ("settings", "pool"),
    [
        ({}, lambda x: x.mean(0)),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda x: x[0]),
        ({"pooling_mode": "max"}, lambda x: x.max(0)),
    ],
)
def test_an_embedder_pools_as_its_folder_says(models, make_bert, settings, pool):
    folder, weights = make_bert(files={"1_Pooling/config.json": settings})
    models.use_embedder(folder)
    vector = models.embedder().passages([TEXT.upper()])[0]
    assert cosine(vector, pool(plain_bert(folder, weights, TEXT))) > 0.999


def test_a_reranker_scores_as_the_checkpoint_does(models, make_bert):
    folder, weights = make_bert(scorer=True)
    models.use_reranker(folder)
    texts = [TEXT, "wash hands", "fever"]
    expected = [plain_bert(folder, weights, "child dose", text) for text in texts]
    assert models.reranker().scores("child dose", texts) == pytest.approx(expected, abs=0.06)


@pytest.mark.parametrize(
    ("name", "prompts"),
    [("e5-small-v2", {}), ("other", {"query": "query: ", "document": "passage: "})],
)
def test_questions_and_passages_get_their_prefixes(models, make_bert, name, prompts):
    files = {"config_sentence_transformers.json": {"prompts": prompts}}
    folder, weights = make_bert(name, files=files)
    models.use_embedder(folder)
    embedder = models.embedder()
    for vector, prefix in (
        (embedder.query("fever"), "query"),
        (embedder.passages(["fever"])[0], "passage"),
    ):
        assert cosine(vector, plain_bert(folder, weights, f"{prefix} : fever").mean(0)) > 0.999


def test_a_pair_of_encoders_reads_questions_and_passages_apart(models, make_bert):
    articles, queries = make_bert("articles"), make_bert("queries", seed=1)
    models.use_embedder(articles[0], queries[0])
    assert cosine(models.embedder().passages([TEXT])[0], plain_bert(*articles, TEXT)[0]) > 0.999
    assert cosine(models.embedder().query(TEXT), plain_bert(*queries, TEXT)[0]) > 0.999


def test_a_pair_of_different_sizes_is_refused(models, make_bert):
    with pytest.raises(VadeError, match="trained as a pair"):
        models.use_embedder(make_bert("articles")[0], make_bert("queries", width=16)[0])


def test_the_name_changes_with_the_weights_and_only_then(models, make_bert, tmp_path):
    names = []
    for seed in 0, 0, 1:
        folder, _ = make_bert(seed=seed)
        models.use_embedder(folder)
        names.append(models.embedder().name)
        folder.rename(tmp_path / str(len(names)))
    assert names[0] == names[1] != names[2]


def test_settings_saved_on_windows_give_the_same_embedder(models, make_bert):
    folder, _ = make_bert()
    models.use_embedder(folder)
    name = models.embedder().name
    for file in folder / "vocab.txt", folder / "config.json":
        file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    models.use_embedder(folder)
    assert models.embedder().name == name


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"model_type": "mpnet"}, "architecture is 'mpnet'"),
        ({"hidden_act": "relu"}, "hidden_act is 'relu'"),
        ({"num_hidden_layers": 3}, "weights lack encoder.layer.2"),
        ({"num_attention_heads": 5}, "do not fit together"),
        ({"architectures": ["BertForSequenceClassification"]}, "Use it as a reranker"),
        ({"files": {"config.json": []}}, "architecture is None"),
        ({"files": {"modules.json": [{"type": "x.Dense", "path": "2"}]}}, "its Dense layer"),
        ({"files": {"modules.json": {"type": 1}}}, "not as expected"),
        ({"files": {"1_Pooling/config.json": {"pooling_mode": "lasttoken"}}}, "'lasttoken'"),
    ],
)
def test_a_model_that_cannot_be_run_is_refused_and_the_last_one_stays(
    models, make_bert, changes, cause
):
    models.use_embedder(make_bert("good")[0])
    with pytest.raises(VadeError, match=cause):
        models.use_embedder(make_bert("bad", **changes)[0])
    assert Models(models.folder).embedder().name.startswith("good@")


def test_an_embedder_is_refused_as_a_reranker(models, make_bert):
    with pytest.raises(VadeError, match="not a cross-encoder"):
        models.use_reranker(make_bert()[0])


def test_missing_cut_or_pickled_weights_are_named(models, make_bert, tmp_path):
    with pytest.raises(VadeError, match=r"no config\.json"):
        models.use_embedder(tmp_path / "nowhere")
    weights = make_bert()[0] / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(VadeError, match="damaged or incomplete"):
        models.use_embedder(weights.parent)
    weights.rename(weights.with_name("pytorch_model.bin"))
    with pytest.raises(VadeError, match="as safetensors"):
        models.use_embedder(weights.parent)


def test_none_returns_to_the_catalogues_embedder(models, make_bert, models_folder):
    models.install(None, source=models_folder)
    default = models.embedder().name
    models.use_embedder(make_bert()[0])
    assert models.embedder().dimensions == 32
    models.use_embedder(None)
    assert models.embedder().name == default
