import sys

import pytest


def test_without_the_extra_it_says_how_to_get_it(vade, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    result = vade("tune")
    assert result.status == 1
    assert "`train` extra" in result.err


@pytest.mark.parametrize(
    "line", ['{"question": "Why?"}', '{"question": "Why?", "right": "So.", "wrong": [1]}', "Why?"]
)
def test_a_bad_pair_is_named_by_its_line(vade, tmp_path, line):
    (tmp_path / "pairs.jsonl").write_text('{"question": "Why?", "right": ["So."]}\n' + line)
    result = vade("tune", "pairs.jsonl")
    assert result.status == 1
    assert "pairs.jsonl, line 2" in result.err


def test_there_is_nothing_to_undo_at_first(vade):
    result = vade("tune", "--undo")
    assert result.status == 1
    assert "nothing to undo" in result.err
