"""What is, and is not, listed as a change between two editions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.document import Block, Kind
from vade.library.editions.changes import compare
from vade.progress import Watch


def said(text, *path):
    return Block(Kind.PARAGRAPH, text, path)


def row(text, heads=()):
    return Block(Kind.ROW, text, ("Medicines",), heads)


def listed(old, new, language="en"):
    def marked(side):
        return side and [text for text, mark in side.runs if mark]

    return [
        (c.concern, c.how, marked(c.old), marked(c.new))
        for c in compare(old, new, language, Watch())
    ]


def test_doses_come_first_with_the_differing_words_marked():
    old = [said("Keep the ward quiet at night. Give 250 mg twice daily. Burn the linen.")]
    new = [
        said("Keep the ward dark at night. Give 500 mg twice daily."),
        row("zorbin | Tablet: 5 mg"),
    ]
    assert listed(old, new) == [
        ("dose", "changed", ["250 mg"], ["500 mg"]),
        ("dose", "added", None, []),
        ("text", "changed", ["quiet"], ["dark"]),
        ("text", "removed", [], None),
    ]


def test_reflow_renumbering_and_typesetting_are_not_changes():
    old = [
        Block(Kind.HEADING, "4.1 Fever"),
        said(
            "Give 10 000 units in a 5- mL syringe. See Table 3 for anti-infective use [12].",
            "4.1 Fever",
        ),
        said("Review on the third", "4.1 Fever"),
        said("day of illness.", "4.1 Fever"),
        Block(Kind.PARAGRAPH, "Fever 12", apparatus=True),
    ]
    new = [
        Block(Kind.HEADING, "5.2 FEVER"),
        said("Give 10,000 units in a 5 mL syringe.", "5.2 FEVER"),
        said(
            "See Table 4 for antiinfective use [15]. Review on the third day of illness",
            "5.2 FEVER",
        ),
    ]
    assert listed(old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Give 0.5 mg at night.", "Give 5 mg at night."),
        ("Give .5 mg at night.", "Give 5 mg at night."),
        ("Give 5-10 mg at night.", "Give 510 mg at night."),
        ("Give 5 mg at night.", "Give 5 µg at night."),
        ("Give 5 mg/kg at night.", "Give 5 mg at night."),
        ("Give 5 mg twice daily.", "Give 5 mg once daily."),
        ("Give 5 mg orally.", "Give 5 mg IV."),
        ("Give 5 mg if weight < 20 kg.", "Give 5 mg if weight ≤ 20 kg."),
        ("Give ½ tablet at night.", "Give ¼ tablet at night."),
        ("2.5 Mg at night.", "7.5 Mg at night."),
        ("Give 5 mg. Continue for 5 days.", "Give 5 mg. Continue for 7 days."),
        ("Give 5 mg at counts of 10⁶.", "Give 5 mg at counts of 10⁹."),
        ("Adults: 500 mg", "Adults: 1 g"),
    ],
)
def test_the_smallest_change_of_a_dose_is_listed_as_one(old, new):
    assert [change[:2] for change in listed([said(old)], [said(new)])] == [("dose", "changed")]


def test_doses_that_swap_headings_are_both_changes():
    def edition(adult, child):
        return [
            said(f"Give {adult} mg daily.", "Adults"),
            said(f"Give {child} mg daily.", "Children"),
        ]

    assert [change[2:] for change in listed(edition(500, 250), edition(250, 500))] == [
        (["500 mg"], ["250 mg"]),
        (["250 mg"], ["500 mg"]),
    ]


def test_a_row_that_goes_under_another_heading_is_listed():
    both = [said("For every clinic.", "Core"), said("For hospitals only.", "Reserve")]
    old, new = (said("Zorbin is given as 5 mg.", heading) for heading in ("Core", "Reserve"))
    assert listed([*both, old], [*both, new]) == [("beside_dose", "moved", [], [])]


def test_one_medicines_row_is_never_paired_with_anothers():
    changes = listed(
        [row("zorbin | Tablet: 100 mg; 200 mg")], [row("veltrin | Tablet: 100 mg; 200 mg")]
    )
    assert [change[1] for change in changes] == ["removed", "added"]


def test_a_table_whose_unit_is_in_its_heads_has_doses_too():
    old, heads = [row("5 to < 15 | 20", ("Weight (kg)", "Dose (mg)"))], ("Weight (kg)", "Dose (g)")
    assert listed(old, [row("5 to < 15 | 40", heads)]) == [
        ("dose", "changed", ["20"], ["40"]),
        ("dose", "changed", ["mg"], ["g"]),
    ]


def test_a_value_that_changes_column_is_a_change():
    old, new = (row(text, ("Drug", "Adult", "Child")) for text in ("Z | 5 mg | ", "Z |  | 5 mg"))
    assert [change[:2] for change in listed([old], [new])] == [("dose", "changed")]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(1, 4), min_size=1, max_size=8), st.data())
def test_one_changed_dose_is_found_however_alike_its_neighbours_are(doses, data):
    def edition(doses):
        return [said(f"Give {dose} mg daily.", f"Fever {'x' * n}") for n, dose in enumerate(doses)]

    at = data.draw(st.integers(0, len(doses) - 1))
    changed = [*doses[:at], doses[at] + 1, *doses[at + 1 :]]
    [change] = compare(edition(doses), edition(changed), "en", Watch())
    assert change.old.passage.locations[0].block == change.new.passage.locations[0].block == at


@pytest.mark.parametrize(
    ("language", "line", "old", "new"),
    [
        ("fr", "Donner 2,5 mg {} fois par jour.", "deux", "trois"),
        ("es", "Dar 2,5 mg {} veces al día.", "dos", "tres"),
        ("pt", "Dar 2,5 mg {} vezes ao dia.", "duas", "três"),
    ],
)
def test_a_frequency_in_another_languages_words_is_part_of_the_dose(language, line, old, new):
    found = listed([said(line.format(old))], [said(line.format(new))], language)
    assert found == [("dose", "changed", [old], [new])]
