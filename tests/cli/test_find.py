def test_find_counts_and_marks_a_phrase_without_any_model(vade, tmp_path):
    (tmp_path / "a.md").write_text("# Burns\n\nCool water first.\n\nWater is cool.", "utf-8")
    vade("add", "a.md")
    assert "[[Cool water]] first." in vade("find", "cool water").out
    [found] = vade("find", "cool", "water", "-k", "1", "--json").values
    [document] = found["documents"]
    assert (found["count"], document["file"]) == (2, "a.md")
    assert [one["spans"] for one in document["snippets"]] == [[[0, 4], [5, 10]]]
