"""Lines that look like the dose, and must not be marked. Every dose here is made up."""

import pytest

from vade.answer.answer import Status
from vade.clinical.context import Context
from vade.clinical.frame import Role
from vade.clinical.reading import read

PAGE = """# Ward formulary
## Paracetamol
| Weight | Paracetamol dose |
|---|---|
| 3 - < 6 kg | 60 mg |
| 10 - <1 8 kg | 180 mg |
## Ibuprofen
In older children, the ibuprofen dose of ½ tablet can replace 10 ml of syrup.

| Weight | Syrup |
|---|---|
| 6 - < 10 kg | 2.5 ml |
| 10 - <1 8 kg | 5 ml |
| 18 - < 25 kg | 10 ml |
## Loratadine
The loratadine dose is 10 mg once daily.

| Child's age | Syrup |
|---|---|
| 2 to 5 years | 2.5 ml |
| 6 to 11 years | 5 ml |
## Severe asthma
If magnesium has failed, the IV dose of aminophylline is 250 mg.
## Fits
Give 0.2 mg/kg of midazolam. Check the blood glucose, and treat if glucose < 3 mmol/L.
## Cefalexin vials
| Cefalexin vial size | Diluent |
|---|---|
| 500 mg | 4.8 mL |
"""


@pytest.mark.parametrize(
    "question",
    ["paracetamol dose for an 8 kg child", "IV magnesium dose", "cefalexin dose", "glucose dose"],
)
def test_no_line_is_marked(one_page, question):
    assert one_page.find(question).status is Status.NOT_FOUND


@pytest.mark.parametrize(
    ("question", "quoted"),
    [("IV aminophylline dose", "250 mg"), ("how much diluent for a cefalexin vial?", "4.8 mL")],
)
def test_the_same_lines_answer_their_own_questions(one_page, question, quoted):
    answer = one_page.find(question)
    assert answer.status is Status.ANSWERED and quoted in answer.quotes[0].text


@pytest.mark.parametrize(
    ("question", "drugs"),
    [
        ("potassium dose", ["potassium"]),
        ("how much calcium IV?", ["calcium"]),
        ("glucose for a 10 kg child", ["glucose"]),
        ("calcium channel blocker dose", ["calcium channel blocker"]),
        ("digoxin dose with low potassium", ["digoxin"]),
        ("glucose 2.1, what dose?", []),
        ("normal range of magnesium", []),
    ],
)
def test_a_substance_is_a_drug_only_where_it_is_dosed(one_page, question, drugs):
    assert [slot.name for slot in one_page.read(question).having(Role.DRUG)] == drugs


@pytest.mark.parametrize(
    ("band", "garbled"),
    [
        *((band, True) for band in ("10 - <1 8 kg", "1 0 - 18 kg", "1O - 18 kg", "25 - 3 kg")),
        *((band, False) for band in ("10 - < 18 kg", "1 500 g", "3–5.9", "> 25 kg", "10kg")),
    ],
)
def test_a_band_with_a_broken_number_is_doubtful(band, garbled):
    assert read(band, Context(heads=("Weight (kg)",))).population.is_garbled == garbled


@pytest.mark.parametrize(
    "question",
    [
        "ibuprofen dose for a child of 12 kg",
        "ibuprofen dose for a child of 30 kg",
        "ibuprofen dose for a child of 2 years",
        "loratadine dose for a child of 14 months",
    ],
)
def test_nothing_is_marked_beside_bands_of_which_none_holds_the_patient(one_page, question):
    answer = one_page.find(question)
    assert answer.sections and not answer.marked(answer.sections[0])


def test_childrens_bands_leave_the_dose_beside_them_to_an_adult(one_page):
    answer = one_page.find("loratadine dose for a 40 year old")
    assert ["10 mg" in quote.text for quote in answer.marked(answer.sections[0])] == [True]
