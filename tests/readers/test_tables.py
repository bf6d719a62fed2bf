import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.document import CELL
from vade.errors import ReadError
from vade.readers.tables import Cell, rows


def grid(*lines):
    return [[Cell(text.strip()) for text in line.split("|")] for line in lines]


def test_header_rows_merge_into_one_head_a_column_and_spans_are_filled():
    first, second = rows(
        [
            [Cell("Drug", rows=2), Cell("Dose", columns=2)],
            [Cell("Adult"), Cell("Child")],
            [Cell("Zorvan", rows=2), Cell("500 mg"), Cell("250 mg")],
            [Cell("1 g if severe", columns=2)],
        ],
        2,
    )
    assert first.heads == ("Drug", "Dose, Adult", "Dose, Child")
    assert second.text == "Zorvan | 1 g if severe | 1 g if severe"


def test_a_row_across_the_table_heads_the_rows_below_it():
    table = grid("Drug | Dose", "Zorvan | 1 g", "Zorvan | 5 mg/kg")
    table.insert(1, [Cell("Adults", columns=2)])
    table.insert(3, [Cell("Children", columns=2)])
    paths = {row.text: row.path for row in rows(table, 1) if not row.across}
    assert paths == {"Zorvan | 1 g": ("Adults",), "Zorvan | 5 mg/kg": ("Children",)}


def test_an_entry_left_blank_does_not_become_the_heading_of_the_next():
    *_, last = rows(grid("Drug | Dose", "Abex | 1 g", "Bexol |", "Corin | 2 g"), 1)
    assert last.path == ()


def test_a_row_with_an_empty_first_cell_keeps_the_name_above_it():
    *_, last = rows(grid("Drug | Age | Dose", "Zorvan | adult | 1 g", " | child | 5 mg/kg"), 1)
    assert last.path == ("Zorvan",)


def test_where_bands_run_across_the_top_each_column_becomes_a_row():
    turned = rows(
        grid(
            "Weight | <6 kg | 6-<10 kg",
            "Age | up to 4 months | 4 to 12 months",
            "Fluid (ml) | 200-400 | 400-700",
        )
    )
    assert [row.text for row in turned] == [
        "<6 kg | up to 4 months | 200-400",
        "6-<10 kg | 4 to 12 months | 400-700",
    ]
    assert turned[0].heads == ("Weight", "Age", "Fluid (ml)")


def test_bands_that_run_down_the_side_stay_as_they_are():
    (row,) = rows(grid("Weight | Days 1-3 | Days 4-7", "5-9 kg | 10 mg | 5 mg"), 1)
    assert row.text == "5-9 kg | 10 mg | 5 mg"


def test_a_table_of_labels_and_values_is_given_no_header():
    found = rows(grid("Drug | Zorvan", "Dose | 500 mg", "Duration | 5 days"))
    assert [row.heads for row in found] == [(), (), ()]


def test_a_row_carries_only_the_footnotes_that_apply_to_it():
    notes = ["* Halve in renal failure.", "** With food.", "² Unrelated.", "Note: adults only."]
    first, second = rows(grid("Drug | Dose", "Abex* | 1 g", "Bexol** | 5 mg/m²"), 1, "", notes)
    assert first.notes == (notes[0], notes[3])
    assert second.notes == (notes[1], notes[3])


def test_a_table_too_wide_to_be_real_is_refused():
    with pytest.raises(ReadError, match="1,000 columns"):
        rows([[Cell("x", columns=10**9)]])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.lists(
            st.builds(
                Cell,
                st.sampled_from(["", "Weight", "<6 kg", "6-9 kg", "a|b", "Dose", "ORAL"]),
                st.integers(1, 3),
                st.integers(1, 3),
                st.booleans(),
            ),
            max_size=4,
        ),
        max_size=5,
    ),
    st.sampled_from([None, 0, 1, 2, 9]),
)
def test_every_row_has_one_head_a_cell_and_no_text_is_lost(table, header_rows):
    found = rows(table, header_rows)
    for row in found:
        assert len(row.text.split(CELL)) == len(row.cells)
        assert len(row.heads) in (0, len(row.cells))
    said = " ".join(" ".join((row.text, *row.heads)) for row in found)
    assert all(cell.text.replace("|", "¦") in said for row in table for cell in row)
