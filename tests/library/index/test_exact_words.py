import pytest

from vade.engine.keywords import Keywords
from vade.errors import VadeError
from vade.library.records import Filters
from vade.search import occurrences
from vade.search.phrases import phrases


@pytest.mark.parametrize(
    ("typed", "text", "found"),
    [
        ("ORS", "Doctors give ORS, or ors.", ["ORS", "ors"]),
        ('"5 mg/kg"', "2.5 mg/kg, 15 mg/kg, 0,5 mg/kg, 5mg / kg", ["5mg / kg"]),
        ('"1,000"', "1,000 or 11,000 or 1,0005", ["1,000"]),
        ("“first line”", "First-line drugs come first. Line up.", ["First-line"]),
        ('"<5 kg"', ">5 kg or < 5 kg", ["< 5 kg"]),
        ("transfus*", "Transfuse: a transfusion", ["Transfuse", "transfusion"]),
        ("meniere's", "ﬁrst ﬁnd Ménière’s disease", ["Ménière’s"]),
        ("B12", "B123, B12², b12", ["B12", "b12"]),
        ('"not in the', "Not in the first week", ["Not in the"]),
        ("(a+)+[", "a+ (a+)+[", ["(a+)+["]),
    ],
)
def test_words_match_whole_whatever_their_case_accents_and_spacing(typed, text, found):
    [phrase] = phrases(typed)
    assert [text[start:end] for start, end in phrase.spans(text)] == found


@pytest.mark.parametrize("typed", ['""', "* ?", "a" * 301])
def test_nothing_or_too_much_to_find_is_refused(typed):
    with pytest.raises(VadeError):
        phrases(typed)


@pytest.mark.parametrize("indexed", [False, True])
def test_every_match_is_counted_by_document(library, write, monkeypatch, indexed):
    if indexed:
        monkeypatch.setattr(occurrences, "READ_WHOLE", 0)
    long = "Give zinc. " + "Wait and see. " * 60 + "Then zinc, and zinc again."
    texts = {"a.md": f"# A\n\n## Zinc\n\nFor 10 days.\n\n{long}", "b.md": "Zinc.", "c.md": "Zincs."}
    library.add([write(*file) for file in texts.items()])
    keywords = Keywords(library)

    def counts(typed, **filters):
        found = keywords.find(typed, filters=Filters(**filters))
        return [(one.entry.file, one.count) for one in found.documents]

    assert counts("zinc") == [("a.md", 4), ("b.md", 1)]
    assert counts('zinc "10 days"') == [("a.md", 1)], "a heading speaks for its paragraph"
    most, other = keywords.find("zinc").documents
    *_, last = keywords.snippets(most)
    assert [text for text, marked in last.runs if marked] == ["zinc", "zinc"]
    assert last.begins_earlier and len(last.quote.text) < 200
    assert counts("zinc", documents=(other.entry.id,)) == [("b.md", 1)]
    library.remove(most.entry.id)
    assert counts("zinc") == [("b.md", 1)]
