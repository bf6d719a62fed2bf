import shutil
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from inference.conftest import make_bert, save_delta, shipped  # noqa: F401
from vade import Vade, VadeError
from vade.errors import Cancelled
from vade.inference.encoders.bert import convert_reranker
from vade.inference.models import Models
from vade.progress import Watch
from vade.workspaces.quality.cases import Case, KeyFact, QuestionSet
from vade.workspaces.quality.marks import Marks, Opinion, Verdict
from vade.workspaces.quality.tuning import rerankers
from vade.workspaces.quality.tuning.contest import Answers, compared
from vade.workspaces.quality.tuning.examples import Example, from_feedback, split, with_rivals
from vade.workspaces.quality.tuning.tune import tune

ORGANS = ["liver", "kidney", "heart", "lung", "skin", "bone", "brain", "eye"]
STAFF = ["nurses", "surgeons", "porters", "midwives", "dentists", "students", "cooks"]
PAIRS = [
    Example(f"Where do {who} study the {organ}?", (f"The {who} study the {organ} in a hall.",))
    for organ in ORGANS
    for who in STAFF
]
TESTS = QuestionSet(
    None,
    (
        *[Case("How long does opened linctus keep?", fact=KeyFact((("9 days",),)))] * 15,
        *[Case("Who won the regatta?", absent=True)] * 5,
    ),
)


@pytest.fixture(scope="module")
def checkpoint(models_folder):
    return rerankers.fetch_base(Models(models_folder.with_name("to-tune")), Watch())


@pytest.fixture
def clinic(tmp_path, models_folder):
    shutil.copytree(models_folder / "encoders", tmp_path / "models" / "encoders")
    page = (
        "# Notes\n## Linctus\nOpened linctus keeps for 9 days.\n## Drops\nOpened drops keep a week."
    )
    (tmp_path / "notes.md").write_text(page)
    with Vade(tmp_path / "library", tmp_path / "models") as vade:
        vade.add([tmp_path / "notes.md"])
        yield vade


@pytest.fixture
def untrained(make_bert):  # noqa: F811
    return make_bert("untrained", scorer=True)[0]


def giving(folder, shift=0.0):
    """Stands in for training: its result is this checkpoint, with its logits shifted."""

    def train(_base, _examples, target, _watch):
        shutil.copytree(folder, target)
        weights = load_file(target / "model.safetensors")
        weights["classifier.bias"] = weights["classifier.bias"] + np.float32(shift)
        save_file(weights, target / "model.safetensors")

    return train


def title(vade):
    return vade.models.encoder_titles["reranker"]


def test_a_better_model_is_adopted_and_can_be_undone(clinic, checkpoint, untrained):
    clinic.models.use_reranker(untrained)
    outcome = tune(clinic, PAIRS, Watch(), tests=TESTS, base=untrained, train=giving(checkpoint))
    assert outcome.adopted
    assert outcome.answers_after == Answers(15, 0, 0)
    assert clinic.models.reranker().name.startswith("untrained (tuned)@")
    rerankers.undo(clinic.models)
    assert clinic.models.reranker().name.startswith("untrained@")
    with pytest.raises(VadeError, match="nothing to undo"):
        rerankers.undo(clinic.models)


def test_a_model_that_ranks_better_but_declines_answers_is_refused(clinic, checkpoint, untrained):
    clinic.models.use_reranker(untrained)
    train = giving(checkpoint, shift=-200)
    outcome = tune(clinic, PAIRS, Watch(), tests=TESTS, base=untrained, train=train)
    assert outcome.ranking.won
    assert outcome.answers_after.right < outcome.answers_before.right
    assert (outcome.adopted, title(clinic)) == (False, "untrained")


def test_a_worse_model_is_refused_and_leaves_nothing_behind(clinic, untrained):
    outcome = tune(clinic, PAIRS, Watch(), tests=TESTS, base=untrained, train=giving(untrained))
    assert outcome.ranking.after < outcome.ranking.before
    assert not outcome.adopted
    assert [path.name for path in clinic.models.folder.iterdir()] == ["encoders"]


@pytest.mark.parametrize("its_own", [True, False])
def test_training_starts_from_the_shipped_delta_only_on_its_base(
    clinic,
    make_bert,  # noqa: F811
    shipped,  # noqa: F811
    tmp_path,
    its_own,
):
    folder, weights = make_bert(scorer=True)
    base = convert_reranker(folder, tmp_path / "converted").digest if its_own else "another"
    tuned = save_delta(shipped / "reranker.safetensors", weights, base)
    clinic.models, started = Models(clinic.models.folder), {}

    def train(base, *_):
        convert_reranker(base, tmp_path / "converted")
        started.update(load_file(base / "model.safetensors"))
        raise Cancelled

    with pytest.raises(Cancelled):
        tune(clinic, PAIRS, Watch(), tests=TESTS, base=folder, train=train)
    for name, expected in (tuned if its_own else weights).items():
        assert started[name] == pytest.approx(expected)


def test_undoing_a_first_adoption_brings_back_the_catalogues_model(clinic, untrained, tmp_path):
    convert_reranker(untrained, tmp_path / "made", "mine" + rerankers.TUNED)
    rerankers.adopt(clinic.models, tmp_path / "made", Watch())
    assert title(clinic) == "mine (tuned)"
    rerankers.undo(clinic.models)
    assert title(clinic) == "ms-marco-MiniLM-L6-v2"


def test_what_is_missing_is_named_before_any_training(clinic, untrained):
    for pairs, how, cause in (
        (PAIRS, {"base": untrained}, "15 test questions"),
        (PAIRS, {"tests": TESTS}, "--fetch"),
        (PAIRS[:9], {"tests": TESTS, "base": untrained}, "Mark more answers"),
        (PAIRS, {"tests": TESTS, "base": untrained.parent}, "config.json"),
    ):
        with pytest.raises(VadeError, match=cause):
            tune(clinic, pairs, Watch(), train=None, **how)
    watch = Watch(lambda _: watch.stop.set())
    with pytest.raises(Cancelled):
        tune(clinic, PAIRS, watch, tests=TESTS, base=untrained, train=None)


def test_a_marked_answer_becomes_an_example_under_its_headings(clinic):
    answer = clinic.find("How long does opened linctus keep?")
    drops = clinic.search("drops", k=1)[0]
    Marks(clinic.library).add(answer, Opinion(Verdict.WRONG, correct=drops))
    example = from_feedback(clinic.library)[0]
    assert example.right == ("Notes > Drops: Opened drops keep a week.",)
    assert example.wrong == ("Notes > Linctus: Opened linctus keeps for 9 days.",)


def test_a_marked_row_is_learnt_as_the_cross_encoder_reads_it(clinic, tmp_path):
    table = "# Doses\n## 2.1 Veltra\n| Weight | Dose |\n|---|---|\n| 5-9 kg | 75 mg |\n"
    (tmp_path / "doses.md").write_text(table)
    clinic.add([tmp_path / "doses.md"])
    row = clinic.search("Veltra dose", k=1)[0]
    Marks(clinic.library).add(clinic.find("Veltra dose"), Opinion(Verdict.RIGHT, correct=row))
    assert from_feedback(clinic.library)[0].right == (
        "Doses > Veltra: Weight: 5-9 kg; Dose: 75 mg",
    )


def test_a_question_keeps_its_side_however_it_is_typed_and_whatever_is_added():
    learnt, held = split(PAIRS, [])
    retyped = [replace(pair, question=f"so {pair.question.upper()}") for pair in PAIRS]
    again = split([*PAIRS, *retyped, Example("A new one", ("text",))], [])
    assert (again[0][: len(learnt)], again[1][: len(held)]) == (learnt, held)
    assert learnt[0] in split(PAIRS, [learnt[0].question.lower()])[1]


def test_a_right_passage_is_never_made_a_rival(models_folder):
    twins = [Example("liver", ("The liver.", "Liver cells.")), Example("bile", ("The liver.",))]
    filled = with_rivals([*twins, *PAIRS[:5]], 3, Models(models_folder).embedder(), Watch())
    assert all(len(e.wrong) == 3 and not set(e.wrong) & set(e.right) for e in filled)


def test_a_gain_that_luck_could_give_does_not_win():
    assert not compared([0.5] * 20, [1, 1, *[0.5] * 18]).won
    assert compared([0.5] * 20, [1] * 8 + [0.5] * 12).won


def test_more_right_answers_do_not_excuse_a_wrong_one():
    assert Answers(right=20, wrong=3, not_declined=0).is_worse_than(Answers(10, 2, 0))
    assert Answers(right=20, wrong=0, not_declined=1).is_worse_than(Answers(10, 2, 0))


def test_training_learns_its_pairs_and_keeps_the_scale_of_the_logits(checkpoint, tmp_path):
    pytest.importorskip("sentence_transformers")
    from vade.inference.encoders.runtime import Reranker
    from vade.workspaces.quality.tuning.training import train

    texts = "See the blue folder.", "See the red folder."
    examples = [Example(pair.question, texts[:1], texts[1:]) for pair in PAIRS[:40]]
    train(checkpoint, examples, tmp_path / "trained", Watch())
    logits = []
    for folder in checkpoint, tmp_path / "trained":
        convert_reranker(folder, tmp_path / "converted")
        reranker = Reranker(tmp_path / "converted")
        logits.append(np.array([reranker.scores(e.question, texts) for e in examples]))
    before, after = logits
    assert (after @ (1, -1)).mean() > (before @ (1, -1)).mean()
    assert after.mean() == pytest.approx(before.mean(), abs=0.3)
