import json

import pytest

QUESTION = "What is the dose of doxycycline for adults?"


@pytest.fixture
def formulary(vade, with_models, tmp_path):
    page = tmp_path / "formulary.md"
    page.write_text("# Formulary\n\n## Doxycycline\n\nAdults: give 100 mg twice daily.\n")
    assert vade("add", page).status == 0


def test_options_are_given_as_arguments_pasted_or_in_a_batch(vade, formulary, tmp_path):
    printed = vade("choose", QUESTION, "300 mg", "100 mg").out
    assert "Best supported: B. 100 mg" in printed
    assert "give 100 mg twice daily" in printed
    [pasted] = vade("choose", f"{QUESTION}\nA) 300 mg\nB) 100 mg", "--json").values
    assert list(pasted) == ["question", "answer", "reason", "estimate", "options"]
    assert pasted["options"][1]["evidence"][0]["quote"]["file"] == "formulary.md"
    lines = [
        {"question": QUESTION, "options": {"x": "100 mg", "y": "1 g"}, "answer": "y"},
        {"Question": "What is the dose of lithium?", "Options": ["100 mg", 400]},
    ]
    (tmp_path / "set.jsonl").write_text("\r\n\r\n".join(map(json.dumps, lines)), "utf-16")
    replies = vade("choose", "--batch", "set.jsonl", "--json").values
    assert [reply["answer"] for reply in replies] == ["x", None]


@pytest.mark.parametrize("options", [None, "a, b", {"A": "a"}, {"A": "a", "B": ["b"]}])
def test_a_bad_line_is_named_before_any_question_is_answered(vade, tmp_path, options):
    lines = [{"question": "Which?", "options": each} for each in (["a", "b"], options)]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, lines)))
    result = vade("choose", "--batch", "set.jsonl")
    assert (result.status, result.out) == (1, "")
    assert "set.jsonl, line 2" in result.err
