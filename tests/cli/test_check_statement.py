import pytest

RIGHT = "Adults take 100 mg of doxycycline twice daily."
WRONG = "Adults take 300 mg of doxycycline twice daily."


@pytest.fixture
def formulary(vade, with_models, tmp_path):
    page = tmp_path / "formulary.md"
    page.write_text("# Formulary\n\n## Doxycycline\n\nAdults: give 100 mg twice daily.\n")
    assert vade("add", page).status == 0


def test_each_sentence_is_a_line_of_json(vade, formulary):
    right, wrong = vade("check", f"{RIGHT} {WRONG}", "--json").values
    assert list(right) == ["text", "mark", "reason", "carried", "evidence"]
    assert (right["mark"], wrong["mark"]) == ("supported", "contradicted")
    assert wrong["evidence"][0]["quote"]["file"] == "formulary.md"


def test_a_file_is_checked_as_it_was_saved_and_shown_with_its_quotes(vade, formulary, tmp_path):
    (tmp_path / "note.txt").write_bytes(f"{WRONG}\r\n\r\nTea \x1b[2Jis hot.\r\n".encode("utf-16"))
    result = vade("check", "--file", "note.txt")
    assert result.status == 0
    assert f"CONTRADICTED: {WRONG}" in result.out
    assert "give 100 mg twice daily" in result.out
    assert "does not mean false" in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize(
    ("arguments", "cause"), [([" "], "no sentence"), (["--file", "gone.txt"], "gone.txt")]
)
def test_nothing_to_check_is_an_error_that_names_the_cause(vade, with_models, arguments, cause):
    result = vade("check", *arguments)
    assert result.status == 1
    assert cause in result.err
