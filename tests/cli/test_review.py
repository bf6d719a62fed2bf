from workspaces.reviews.exports import FIRST, LATER, TOPIC


def test_a_review_is_kept_from_its_first_export_to_its_removal(vade, tmp_path):
    for name, records in ("first.nbib", FIRST), ("later.nbib", LATER):
        (tmp_path / name).write_text(records, "utf-8")
    assert "no reviews" in vade("review", "list").out
    vade("add", "first.nbib")
    [made] = vade("review", "add", TOPIC, "--json").values
    meta, trial, cohort = made["studies"]
    assert (made["id"], made["looked_at"], made["disagreement"]) == (1, 5, True)
    assert trial["size"]["text"] in trial["size"]["quote"]["text"]
    assert (cohort["design"]["basis"], cohort["design"]["quote"]) == ("publication_type", None)
    assert made["synthesis"][0] == {"text": meta["finding"]["text"], "study": 0}
    assert [study["direction"] for study in made["studies"]] == [
        "better",
        "no_difference",
        "unclear",
    ]
    [effect] = meta["effects"]
    assert (effect["measure"], effect["estimate"]) == ("RR", "0.71")
    assert effect["interval"] == ["0.58", "0.87"] and effect["text"] in effect["quote"]["text"]

    vade("add", "later.nbib")
    [[listed]] = vade("review", "list", "--json").values
    assert (listed["studies"], listed["new"], listed["newly_retracted"]) == (4, 1, 1)
    assert "1 new, 1 newly retracted" in vade("review", "news", 1, "--mark-read").out
    assert vade("review", "news", 1, "--json").values == [[]]

    assert vade("review", "exclude", 1, *cohort["documents"]).status == 0
    shown = vade("review", "show", 1).out
    assert "Excluded: Ito K" in shown
    assert "RETRACTED" in shown
    assert vade("review", "export", 1, "out.md").status == 0
    assert "## Evidence table" in (tmp_path / "out.md").read_text("utf-8")
    assert vade("review", "export", 1, "out.csv").status == 0
    assert "RR 0.71, 95% CI" in (tmp_path / "out.csv").read_text("utf-8")
    assert "no document 99" in vade("review", "include", 1, 99).err
    vade("review", "remove", 1)
    gone = vade("review", "show", 1, "--json")
    assert (gone.status, gone.out) == (1, "")
    assert "no review 1" in gone.err
