import json
import math
import shutil
from dataclasses import replace
from itertools import chain, repeat

import pytest

from vade.cli import main
from vade.engine import Vade
from vade.errors import Cancelled
from vade.progress import Watch
from vade.sample import QUESTION
from vade.workspaces.quality.cases import Case, KeyFact, Place, QuestionSet
from vade.workspaces.quality.descriptions import kind_table
from vade.workspaces.quality.evaluation import evaluate
from vade.workspaces.quality.explanation import explain
from vade.workspaces.quality.interface import Quality
from vade.workspaces.quality.own import OwnQuestions
from vade.workspaces.quality.results import Miss
from vade.workspaces.quality.runs import Runs
from vade.workspaces.quality.sets import read_set
from vade.workspaces.quality.stages import find_documents, find_passages

PAGE = (Place("sample-handbook.pdf", 1),)
ROW = "15 to < 25 | 150* | twice daily | 5 days"
RIGHT = Case(QUESTION, "band", ROW, fact=KeyFact((("150",),), ("240",), (), PAGE))
WRONG = replace(RIGHT, kind="other", fact=KeyFact((("240",),), evidence=PAGE))
ABSENT = Case("What is the dose of warfarin?", "absent", absent=True)
RECORDS = {
    "a": "Asthma is treated with inhaled steroids.",
    "b": "Gout is treated with allopurinol.",
    "c": "Exercise can bring on asthma in children.",
}


def run(vade, *cases, **options):
    return evaluate(vade, QuestionSet(None, cases), **options)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, encoders_only):
    folder = tmp_path_factory.mktemp("beir")
    lines = (json.dumps({"_id": id, "title": "", "text": text}) for id, text in RECORDS.items())
    (folder / "corpus.jsonl").write_text("\n".join(lines))
    with Vade(folder / "library", encoders_only) as vade:
        vade.add([folder / "corpus.jsonl"])
        yield vade


def test_a_clinic_set_scores_quotes_declines_and_each_stage(handbook):
    elsewhere = replace(RIGHT, fact=replace(RIGHT.fact, evidence=(Place(PAGE[0].file, 3),)))
    done = run(handbook, RIGHT, WRONG, elsewhere, ABSENT, replace(ABSENT, question=QUESTION))
    misses = [None, Miss.WRONG_QUOTE, Miss.WRONG_QUOTE, None, Miss.NOT_DECLINED]
    assert [result.miss for result in done.results] == misses
    expected = {
        "right": 0.4,
        "first_right": 0.333,
        "first_right.band": 0.5,
        "answered_wrong": 0.667,
        "absent_declined": 0.5,
        "declined": 0.2,
        "highlight_fits": 1,
        "reranked.precision@1": 0.333,
        "bm25.recall@10": 0.667,
        "rougeL.quote": 1,
        "error_rate": 0,
    }
    assert {name: done.figures[name] for name in expected} == expected


def test_a_section_may_be_right_though_it_marks_a_neighbouring_row(handbook):
    next_row = replace(WRONG, fact=replace(WRONG.fact, must_not=("150",)), language="en")
    figures = run(handbook, RIGHT, next_row, replace(ABSENT, question=QUESTION)).figures
    expected = {
        "section_right": 1,
        "section_right.other": 1,
        "section_right.en": 1,
        "on_screen": 1,
        "right_when_answered": 0.667,
        "first_right": 0.5,
        "marks_wrong_row": 0.5,
        "median_section_characters": len(handbook.find(QUESTION).sections[0].text),
    }
    assert {name: figures[name] for name in expected} == expected
    assert ["other", "100.0%"] in kind_table(figures)


def test_a_protocol_is_judged_by_its_section_alone(handbook):
    whole = Case(QUESTION, "regimen", fact=KeyFact((("150",), ("240",)), evidence=PAGE))
    more = replace(whole, fact=KeyFact((("150",), ("unprinted",))))
    done = run(handbook, whole, more)
    assert [result.miss for result in done.results] == [None, Miss.WRONG_SECTION]
    assert (done.figures["section_right.regimen"], done.figures["reranked.recall@10"]) == (0.5, 1)
    assert "first_right" not in done.figures
    assert explain(handbook, whole).given_is_right and not explain(handbook, more).given_is_right


def test_another_place_that_answers_is_right_too(handbook, tmp_path):
    line = {"question": QUESTION, "must": [["999"]], "evidence": [{"file": "other.pdf"}]}
    line["also"] = [{"must": [["150"]], "evidence": [{"file": PAGE[0].file, "page": 1}]}]
    (file := tmp_path / "set.jsonl").write_text(json.dumps(line))
    figures = evaluate(handbook, read_set(file)).figures
    assert figures["section_right"] == figures["first_right"] == figures["bm25.recall@10"] == 1
    assert "marks_wrong_row" not in figures


def test_the_measured_search_is_the_one_that_users_get(handbook, corpus):
    for question in QUESTION, ABSENT.question, "veltramycin vs pelmorafen dose":
        measured, asked = find_passages(handbook, question).answer, handbook.find(question)
        assert replace(measured, seconds=asked.seconds) == asked
    order = find_documents(corpus, "asthma").rankings["reranked"]
    hits = corpus.search("asthma", by_document=True)
    assert [placed.entry.record for placed in order] == [hit.record for hit in hits]


def test_graded_documents_are_scored_as_the_definitions_say(corpus):
    case = Case("inhaled steroids for asthma", grades={"c": 2, "a": 1, "not held": 1})
    figures = run(corpus, case).figures
    ideal = 2 + 1 / math.log2(3) + 1 / 2
    assert figures["ndcg@10"] == round((1 + 2 / math.log2(3)) / ideal, 4)
    assert (figures["dense.recall@10"], figures["bm25.precision@10"]) == (0.667, 0.2)
    assert run(corpus, Case("zzz", grades={"a": 1})).figures["bm25.ndcg@10"] == 0
    assert explain(corpus, case).expected.record == "a"


def test_multiple_choice_is_scored_by_the_option_chosen(handbook):
    options = {"A": "dorquazine", "B": "veltramycin"}
    question = "What is the first-line treatment for marsh lantern fever?"
    right, wrong = (Case(question, answer=label, options=options) for label in "BA")
    unknown = Case("Which drug treats gout?", answer="A", options={"A": "aspirin", "B": "iron"})
    done = run(handbook, right, wrong, unknown, quotes_only=True)
    assert [result.miss for result in done.results] == [None, Miss.WRONG_OPTION, Miss.DECLINED]
    assert (done.figures["accuracy"], done.figures["accuracy_when_chosen"]) == (0.333, 0.5)
    assert run(handbook, replace(unknown, answer="", absent=True)).figures["accuracy"] == 1
    assert "Vade chose B" in explain(handbook, wrong).remarks[1]


def test_written_sentences_are_scored_and_only_a_new_writer_is_rerun(handbook, models_folder):
    OwnQuestions(handbook.library).add(QUESTION, handbook.find(QUESTION).quotes[0])
    with Vade(handbook.library.folder, models_folder) as vade:
        figures = run(vade, RIGHT).figures
        for _ in range(2):
            Quality(vade).rerun(Watch())
    assert figures["sentences_supported"] == figures["written_right_when_shown"] == 1
    assert 0 < figures["rougeL.written"] < 1
    assert [made.conditions.written for made in Runs(handbook.library).of()] == [True, False]
    assert Quality(handbook).is_due(), "the writer has gone"


def test_a_miss_shows_where_the_right_passage_went(handbook):
    found = explain(handbook, WRONG)
    assert found.given.text == ROW and not found.given_is_right
    assert found.expected.text.startswith("25 to < 40") and found.expected.highlights
    assert found.expected in found.right and found.ranks["reranked"] > 1
    assert "band that does not hold" in found.remarks[0]


def test_a_run_waits_for_the_user_and_can_be_cancelled(handbook):
    steps = []
    busy = chain([True, True], repeat(False))
    run(handbook, ABSENT, watch=Watch(steps.append), busy=lambda: next(busy))
    assert len(steps) == 4
    watch = Watch(lambda progress: progress.done and watch.stop.set())
    with pytest.raises(Cancelled):
        Quality(handbook).run_set(QuestionSet(None, (ABSENT, ABSENT)), watch=watch)
    assert not Runs(handbook.library).of()


def test_a_damaged_model_counts_as_errors_and_raises_the_alert(handbook, encoders_only, tmp_path):
    OwnQuestions(handbook.library).add(QUESTION, handbook.find(QUESTION).quotes[0])
    Quality(handbook).rerun(Watch())
    shutil.copytree(encoders_only, tmp_path / "models")
    for graph in tmp_path.glob("models/encoders/reranker/*.onnx"):
        graph.write_bytes(b"cut short")
    with Vade(handbook.library.folder, tmp_path / "models") as vade:
        assert Quality(vade).is_due()
        done = Quality(vade).run_set(OwnQuestions(vade.library).read())
    assert (done.figures["error_rate"], done.figures["first_right"]) == (1, 0) and done.errors
    assert done.figures["section_right"] == done.figures["on_screen"] == 0
    assert [alert.kind for alert in Runs(handbook.library).alerts()] == ["errors"]


def test_the_command_prints_figures_as_json_or_tables(handbook, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("VADE_LIBRARY", str(handbook.library.folder))
    monkeypatch.setenv("VADE_MODELS", str(handbook.models.folder))
    line = {"question": QUESTION, "must": [["150"]], "evidence": [{"file": "other.pdf"}]}
    (file := tmp_path / "set.jsonl").write_text(json.dumps(line))
    assert main(["eval", str(file), "--quotes-only", "--json", "--misses"]) == 0
    out, err = capfd.readouterr()
    assert json.loads(out)["answered_wrong"] == 1
    assert "lacks 1 of the 1 documents" in err and f"Wrong first quote: {QUESTION}" in err
    assert main(["eval", str(file)]) == 0
    assert "Keywords   Meaning      Both     Final" in capfd.readouterr().out
    assert main(["quality", "report", str(tmp_path / "r.html")]) == 0
    assert "Over time" in (tmp_path / "r.html").read_text("utf-8")
    assert main(["eval"]) == 1
    assert "no test questions yet" in capfd.readouterr().err
