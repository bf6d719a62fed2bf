import json
from dataclasses import replace
from pathlib import Path

import pymupdf
import pytest

from vade import Vade
from vade.answer.answer import Sentence

DOSE = "The adult dose of amoxicillin is 500 mg three times daily."
OTHER = "Store amoxicillin below 25 degrees."
QUESTION = "What is the adult dose of amoxicillin?"


@pytest.fixture
def stocked(with_models, vade):
    Path("dose.md").write_text(f"# Amoxicillin\n\n{DOSE}")
    Path("storage.md").write_text(f"# Storage\n\n{OTHER}")
    assert vade("add", "dose.md", "--quick").status == 0
    assert vade("add", "storage.md", "--collection", "Pharmacy").status == 0


def batch(*records, encoding="utf-8"):
    lines = "".join(json.dumps(record, ensure_ascii=False) + "\r\n\r\n" for record in records)
    Path("batch.jsonl").write_bytes(lines.encode(encoding))
    return "--batch", "batch.jsonl"


def test_a_batch_gets_one_reply_a_line_whatever_is_asked(stocked, vade):
    questions = [QUESTION, "and in children?", "Crohn's: -dose <30 \u2028 جرعة", ""]
    asked = batch(*({"question": q} for q in questions), encoding="utf-16")
    replies = vade("ask", *asked, "--quotes-only", "--json")
    assert replies.status == 0
    assert [reply["question"] for reply in replies.values] == questions
    assert replies.values[0]["status"] == "answered"
    assert replies.values[0]["quotes"][0]["text"] == DOSE
    (alone,) = vade("ask", questions[1], "--quotes-only", "--json").values
    assert replies.values[1] | {"seconds": 0} == alone | {"seconds": 0}


def test_an_answer_and_a_drugs_page_are_also_saved_as_a_pdf(stocked, vade):
    for flags in (), ("--json",):
        assert vade("ask", QUESTION, "--quotes-only", "--pdf", "a.pdf", *flags).status == 0
        assert DOSE in pymupdf.open("a.pdf")[0].get_text()
    assert vade("drug", "amoxicillin", "--pdf", "a.pdf").status == 0
    page = "".join(sheet.get_text() for sheet in pymupdf.open("a.pdf"))
    assert DOSE in page and "Liver\nYour library is silent" in page
    vade("drug", "amoxicillin", "--pdf", "a.pdf", "--collection", "Pharmacy")
    assert "only a part of your library" in pymupdf.open("a.pdf")[0].get_text()
    assert "only a part" not in page
    refused = vade("ask", *batch({"question": QUESTION}), "--pdf", "b.pdf")
    assert refused.status and "one answer" in refused.err and not Path("b.pdf").exists()


def test_a_follow_up_is_asked_with_the_questions_before_it(stocked, vade):
    earlier = ["How do I store amoxicillin?", "for an adult"]
    flags = "--quotes-only", "--json"
    (reply,) = vade("ask", "dose?", "--after", earlier[0], "--after", earlier[1], *flags).values
    assert (reply["question"], reply["asked_as"]) == ("dose?", "amoxicillin for an adult, dose?")
    assert reply["quotes"][0]["text"] == DOSE
    (batched,) = vade("ask", *batch({"question": "dose?", "after": earlier}), *flags).values
    assert batched | {"seconds": 0} == reply | {"seconds": 0}
    refused = vade("ask", *batch({"question": "dose?", "after": [1]}))
    assert refused.status and 'line 1: its "after"' in refused.err


def test_search_ranks_and_filters(stocked, vade):
    (ranked,) = vade("search", QUESTION, "-k", 1, "--json").values
    assert [hit["text"] for hit in ranked["hits"]] == [DOSE]
    filtered = vade("search", QUESTION, "-k", 1, "--collection", "Pharmacy").out
    assert OTHER in filtered
    assert DOSE not in filtered


def test_why_shows_the_stages_after_the_answer(stocked, vade):
    answer, _, why = vade("ask", QUESTION, "--why").out.partition("Why this result")
    (reply,) = vade("ask", QUESTION, "--why", "--quotes-only", "--json").values
    assert DOSE in answer
    assert reply["trace"]
    assert all(stage["name"] in why for stage in reply["trace"])


def test_the_written_answer_is_printed_above_the_section(stocked, vade, monkeypatch):
    def write(_, answer):
        yield replace(answer, sentences=(Sentence("Adults take 500 mg.", (0,)),))

    monkeypatch.setattr(Vade, "write", write)
    said = vade("ask", QUESTION).out
    assert said.index("Read as") < said.index("Adults take 500 mg. [1]") < said.index(f"[[ {DOSE}")


def test_check_gives_a_verdict_for_each_claim(vade):
    claims = [{"claim": claim, "evidence": DOSE} for claim in (DOSE, DOSE.replace("500", "50"))]
    verdicts = vade("check", *batch(*claims), "--json").values
    assert [verdict["supported"] for verdict in verdicts] == [True, False]
    assert verdicts[1]["reason"]


@pytest.mark.parametrize("bad", ["dose?", '["dose?"]', '{"question": 5}', '{"query": "dose?"}'])
def test_a_bad_batch_line_is_named_before_anything_is_asked(vade, bad):
    Path("batch.jsonl").write_text('{"question": "dose?"}\n\n' + bad)
    refused = vade("ask", "--batch", "batch.jsonl", "--json")
    assert (refused.status, refused.out) == (1, "")
    assert "batch.jsonl, line 3" in refused.err


def test_the_demo_answers_from_a_library_of_its_own(with_models, vade):
    shown = vade("demo", "--no-window")
    assert shown.status == 0
    assert "veltramycin" in shown.out
    assert "Sample Handbook" in shown.out
    assert vade("list", "--json").values == [[]]


def test_a_dose_is_measured_out_in_the_strength_that_is_given(stocked, vade):
    [reply] = vade("ask", QUESTION, "--strength", "250 mg/5 mL", "--quotes-only", "--json").values
    assert "= 10 mL a dose" in reply["notes"][0]["text"]
