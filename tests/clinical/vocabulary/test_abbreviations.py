import pytest

from vade.clinical.vocabulary.abbreviations import defined

ORS = ("ORS", "oral rehydration salts")


@pytest.mark.parametrize(
    "text",
    [
        "Give the child oral rehydration salts (ORS) after each stool.",
        "Give oral rehydration\nsalts (ORS; see below).",
        "Give ORS (oral rehydration salts) after each stool.",
        "ORS | oral rehydration salts",
        "ORS: oral rehydration salts",
        "ORS = oral rehydration salts.",
        "ORS – oral rehydration salts",
    ],
)
def test_a_definition_is_found_however_it_is_laid_out(text):
    assert list(defined(text, "en")) == [ORS]


@pytest.mark.parametrize(
    "text",
    [
        "Abbreviations: NG, nasogastric; ORS, oral rehydration salts.",
        "*NG = nasogastric, ORS = oral rehydration salts",
    ],
)
def test_a_footnote_defines_several(text):
    assert list(defined(text, "en")) == [("NG", "nasogastric"), ORS]


def test_a_plural_is_stored_in_the_singular():
    assert list(defined("Use rapid diagnostic tests (RDTs).", "en")) == [
        ("RDT", "rapid diagnostic tests")
    ]


def test_exact_initials_beat_a_shorter_phrase_that_holds_the_letters():
    assert list(defined("an acute aortic arch (AAA)", "en")) == [("AAA", "acute aortic arch")]


@pytest.mark.parametrize(
    "text",
    [
        "Give ceftriaxone (IV) daily.",
        "TB | treat with four drugs for six months",
        "It was tested in infants (III).",
        "Take one tablet (500 mg).",
        "Check the blood. Pressure (BP) may fall.",
        "",
    ],
)
def test_remarks_and_table_cells_define_nothing(text):
    assert list(defined(text, "en")) == []
