import pytest

GUIDE = """# Reed guide (2024)
## Pneumonia
### Treatment
#### Amoxicillin
Adults: 500 mg three times daily.

Children: 40 mg/kg twice daily.
"""
TOPICS = ["uses", "adult dose", "child dose", "kidney", "liver", "pregnancy", "contraindications"]
TOPICS += ["interactions", "adverse effects"]


@pytest.fixture(autouse=True)
def guide(vade, tmp_path):
    (tmp_path / "reed.md").write_text(GUIDE)
    assert vade("add", "reed.md").status == 0


def test_a_drug_has_all_nine_topics_and_each_section_points_to_its_marked_line(vade):
    [page] = vade("drug", "Amoxil", "--json").values
    sections = {part["topic"]: part["sections"] for part in page["topics"]}
    assert (page["drug"], list(sections), sections["liver"]) == ("amoxicillin", TOPICS, [])
    [child] = sections["child dose"]
    assert (child["file"], child["text"]) == ("reed.md", "Children: 40 mg/kg twice daily.")
    assert [page["quotes"][number]["text"] for number in child["quotes"]] == [child["text"]]
    shown = vade("drug", "amoxicillin", "trihydrate").out
    assert "[[ Adults: 500 mg three times daily. ]]" in shown
    assert "KIDNEY\n\nYour library is silent" in shown


def test_an_unknown_name_gets_suggestions_and_a_condition_its_own_command(vade):
    assert (
        "Nothing in your library mentions it.\n\nYour library has: amoxicillin"
        in vade("drug", "amoxsilin").out
    )
    [page] = vade("drug", "warfarin", "--json").values
    assert [part["sections"] for part in page["topics"]] == [[]] * 9
    wrong = vade("drug", "pneumonia")
    assert wrong.status == 1 and "vade condition" in wrong.err
    [page] = vade("condition", "pneumonia", "--json").values
    assert "40 mg/kg" in page["sources"][0]["sections"][0]["text"]
