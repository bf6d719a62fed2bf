"""An answer as text, in each of its states, and as it is read back from the history."""

from dataclasses import replace

from vade.answer.answer import Note, NoteKind, Status
from vade.answer.formats import as_text, to_json
from vade.document import Kind, Location
from vade.library.library import Library
from vade.search.section import Section

ROW = "veltramycin dose for a child of 17 kg"


def test_a_table_is_whole_under_its_heads_with_the_patients_row_marked(vade):
    lines = [line.strip() for line in as_text(vade.find(ROW)).splitlines()]
    [at] = [number for number, line in enumerate(lines) if line.startswith("[[")]
    assert lines[at].startswith("[[ 15 to < 25 | 150*") and lines[at].endswith("]]")
    assert lines[at - 1].startswith("10 to < 15") and lines[at + 1].startswith("25 to < 40")
    assert sum(line.startswith("Body weight (kg) |") for line in lines) == 1


def test_no_row_is_marked_until_a_weight_picks_one(vade):
    said = as_text(vade.find("veltramycin dose"))
    assert "every band is shown" in said and "15 to < 25" in said and "[[" not in said


def test_no_sure_answer_gives_its_reason_and_marks_nothing(vade):
    why = Note(NoteKind.MISSING, "No passage covers the whole question.")
    said = as_text(replace(vade.find(ROW), status=Status.NOT_FOUND, notes=(why,)))
    assert said.index("No sure answer.") < said.index(why.text) < said.index("15 to < 25")
    assert "[[" not in said


def test_the_library_is_said_to_have_nothing_only_when_all_of_it_was_read(vade, monkeypatch):
    said = as_text(vade.find("dose of vedolizumab"))
    assert "Your library has nothing on vedolizumab." in said and "No sure" not in said
    unread = replace(vade.library.entries()[0], unread_pages=(2,))
    monkeypatch.setattr(Library, "incomplete", lambda *_: [unread])
    answer = vade.find("dose of vedolizumab")
    assert "No sure answer." in as_text(answer) and "has nothing" not in str(to_json(answer))


def test_a_saved_quote_of_several_items_has_a_marked_line_for_each(vade):
    places = Location(4, 0, 6), Location(5, 0, 8)
    quote = vade.find(ROW).quotes[0]
    quote = replace(quote, kind=Kind.ITEM, text="Fever. • Rigours.", locations=places, heads=())
    lines = Section.of({0: quote}).lines
    assert [(one.text, one.span(quote)) for one in lines] == [
        ("Fever.", (0, 6)),
        ("Rigours.", (0, 8)),
    ]
