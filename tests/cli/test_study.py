import io

import pytest

GUIDE = """# Reed guide (2024)
## Pneumonia
### Treatment
#### Amoxicillin
Give 500 mg three times daily for 5 days.

Children need 40 mg mg/kg.
"""


@pytest.fixture(autouse=True)
def guide(vade, tmp_path):
    (tmp_path / "reed.md").write_text(GUIDE)
    assert vade("add", "reed.md").status == 0


def test_cards_are_previewed_made_reviewed_exported_and_removed(vade, monkeypatch, tmp_path):
    preview = vade("study", "make", "three times daily", "--section", "--preview").out
    assert (
        "Give [dose?] [frequency?] for [time?]" in preview
        and "Implausible in the source" in preview
    )
    assert vade("study", "cards", "--json").values == [[]]
    assert "Made 1 card.\nCheck the source of the rest. To make them, add --only 2." in (
        vade("study", "make", "three times daily", "--section").out
    )
    assert "Made 1 card." in vade("study", "make", "three times daily", "--hide", "Give").out
    assert "Made 0 cards" in vade("study", "make", "three times daily", "--only", 1).out
    assert "no card 9" in vade("study", "make", "three times daily", "--only", 9).err
    monkeypatch.setattr("sys.stdin", io.StringIO("\n7\n4\n\n4\n\n4\n"))
    session = vade("study", "review")
    assert "1 again (1 min)" in session.err and "No cards are due. The next is" in session.out
    [cards] = vade("study", "cards", "--json").values
    assert [card["answer"] for card in cards] == ["Give", "500 mg … three times daily … 5 days"]
    assert set(cards[0]) == {"id", "front", "answer", "due_at", "quote", "notes"}
    assert vade("study", "remove", "card", cards[0]["id"]).out == "Removed 1 card.\n"
    assert "Saved 1 card" in vade("study", "export", "deck.apkg").out
    assert (tmp_path / "deck.apkg").read_bytes()[:2] == b"PK"


def test_a_bookmark_keeps_its_note_and_a_concept_page_says_what_is_empty(vade):
    assert "Give 500 mg" in vade("study", "bookmark", "three times daily", "--note", "old").out
    assert vade("study", "note", 1, "For the \x1b[2J exam").status == 0
    assert "Your note: For the \ufffd[2J exam" in vade("study", "bookmarks").out
    [[bookmark]] = vade("study", "bookmarks", "--json").values
    assert bookmark["quote"]["file"] == "reed.md"
    assert "found 0 passages" in vade("study", "bookmark", "zebra").err
    assert "INTERACTIONS\n\nYour library is silent" in vade("study", "concept", "Amoxil").out
    [drug] = vade("study", "concept", "Amoxil", "--json").values
    assert drug["sections"]["doses"][0]["quote"]["text"].startswith("Give 500 mg")
    assert drug["sections"]["side_effects"] == []
    [page] = vade("study", "concept", "pneumonia", "--json").values
    assert [(e["name"], e["relation"]) for e in page["related"]] == [
        ("amoxicillin", "listed_in_treatment")
    ]
