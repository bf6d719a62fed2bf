from decimal import Decimal
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.check.verdict import check
from vade.clinical.context import NOTE, QUESTION, Context
from vade.clinical.quantities.quantity import YEAR
from vade.clinical.quantities.schedule import Basis
from vade.clinical.reading import read
from vade.clinical.vocabulary import Vocabulary

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
VOCABULARY = Vocabulary()


@pytest.mark.parametrize(
    ("text", "low", "high", "unit"),
    [
        ("1.5 g", 1500, 1500, "mg"),
        ("2,000 mg", 2000, 2000, "mg"),
        ("2,5 mg", 2.5, 2.5, "mg"),
        ("250 micrograms", 0.25, 0.25, "mg"),
        ("0.25 mg base/kg bw per day", 0.25, 0.25, "mg/kg/day"),
        ("5–10mg", 5, 10, "mg"),
        ("500 mg to 1 g", 500, 1000, "mg"),
        ("15 to < 25 kg", 15, 25, "kg"),
        ("between 30 and 45 mL/min", 30, 45, "ml/min"),
        ("40 kg or more", 40, inf, "kg"),
        ("2½ hours", 150, 150, "minute"),
        ("1 ½ tablets", 1.5, 1.5, "tablet"),
        ("1 1/2 tablets", 1.5, 1.5, "tablet"),
        ("1/2 tablet", 0.5, 0.5, "tablet"),
        ("one and a half tablets", 1.5, 1.5, "tablet"),
        ("two hundred and twenty-five mg", 225, 225, "mg"),
        ("half an hour", 30, 30, "minute"),
        ("one or two tablets", 1, 2, "tablet"),
        (".5 mg", 0.5, 0.5, "mg"),
        ("1.2 MU", 1.2e6, 1.2e6, "unit"),
        ("12,00,000 units", 1.2e6, 1.2e6, "unit"),
        ("1.200.000 IU", 1.2e6, 1.2e6, "unit"),
        ("1 750–2 000 mg", 1750, 2000, "mg"),
        ("< 50 ×10⁹/L", -inf, 50, "10⁹/l"),
        ("30 mL/min/1.73 m²", 30, 30, "ml/min"),
        ("75 mg m-2", 75, 75, "mg/m2"),
        ("for 3/52", 30240, 30240, "minute"),
        ("5'4\"", 1625.6, 1625.6, "mm"),
    ],
)
def test_a_quantity_is_read_in_its_base_unit(text, low, high, unit):
    (found,) = read(text).quantities
    assert (found.low, found.high, found.unit) == (pytest.approx(low), pytest.approx(high), unit)
    assert not found.is_doubtful


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("G6PD, B12 and CYP2C9", []),
        ("Day 1 500 mg", [1, 500]),
        ("40-59 450 mg", [59, 450]),
        ("CrCl <30 400 mg", [30, 400]),
        ("10 100 200", [10, 100, 200]),
        ("HIV 1/2 test", [1, 2]),
        ("20/120 mg", [20, 120]),
        ("5 or 10 mg", [5, 10]),
        ("vision 6/12", [6, 12]),
        ("the 21st, with 3 stones", [21, 3]),
    ],
)
def test_numbers_that_only_stand_together_stay_apart(text, numbers):
    assert [found.high for found in read(text).quantities] == numbers


@pytest.mark.parametrize(
    "text", ["1,250 mg", "1.500 mg", "1.250 mg or 0,5 g", "3/7 mg", "1/2 mg", "2 500 mg tablets"]
)
def test_a_number_with_two_readings_is_doubtful(text):
    assert read(text).quantities[0].is_doubtful
    assert read(text).doses[0].amount.doubtful


@pytest.mark.parametrize(
    ("claimed", "printed", "supported"),
    [
        ("1,250 mg", "1,250 mg", True),
        ("1250 mg", "1,250 mg", False),
        ("1.25 mg", "1,250 mg", False),
        ("1,250 micrograms", "1,250 mg", False),
        ("7 mg", "3/7 mg", False),
        ("7 mg", "7 mg·kg⁻¹", False),
        ("7 mg/kg", "7 mg kg-1", True),
        ("500 mg", "1 500 mg", False),
        ("1.5 g", "1 500 mg", True),
        ("0.5 tablets", "1 ½ tablets", False),
        ("125 mg", "125 mg/5 mL", False),
        ("125 mg/5 mL", "125 mg/5 mL", True),
        ("25 mg/mL", "125 mg/5 mL", False),
    ],
)
def test_the_check_supports_only_what_a_number_surely_says(claimed, printed, supported):
    claim, evidence = (f"Give cefalexin {dose} once daily." for dose in (claimed, printed))
    assert check(claim, evidence, VOCABULARY).supported is supported


@pytest.mark.parametrize(
    ("text", "measure", "number"),
    [
        ("dose, age 18/12", "age", 1.5 * YEAR),
        ("a 6/52 old with fever", "age", 6 * 10080),
        ("child 18/12, cough for 3/7", "age", 1.5 * YEAR),
        ("aged 2 years 3 months", "age", 2.25 * YEAR),
        ("she is 32/40", "gestation", 32 * 10080),
        ("weight 10 st 4 lb", "weight", 65.317),
        ("weighs 10st 4, what dose?", "weight", 65.317),
        ("baby of 7 lb 8 oz", "weight", 3.402),
        ("baby of 3 kg 200 g", "weight", 3.2),
        ("baby of 3.200 kg", "weight", 3.2),
        ("baby of 3,250 kg", "weight", 3.25),
        ("weight 7 lb 8.", "weight", 3.402),
        ("eGFR 45 500 mg metformin?", "eGFR", 45),
        ("weight 1 500 g", "weight", 1.5),
        ("man of 70 kg 2 g enough?", "weight", 70),
    ],
)
@pytest.mark.parametrize("context", [QUESTION, NOTE])
def test_a_patients_value_is_read_as_it_is_jotted_down(text, measure, number, context):
    (found,) = read(text, context).measurements
    assert (found.value.measure, found.value.number) == (measure, pytest.approx(number, rel=1e-3))


def test_a_dose_or_a_duration_in_the_question_is_no_patient_value():
    assert not read("Is 15 mg/kg for 5 days right, or 500/125 mg?", QUESTION).measurements


def test_a_dose_has_its_timing_route_and_maximum():
    dose, most = read("Give 15 mg/kg (max. 1 g) orally q6h for 5 days.").doses
    assert (dose.schedule.basis, dose.schedule.most, dose.routes) == (Basis.DOSE, 4, {"oral"})
    assert dose.duration.low == 5 * 1440
    assert (dose.is_limit, most.is_limit, most.written) == (False, True, "1 g")
    assert read("1 g", Context(heads=("Maximum dose",))).doses[0].is_limit


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Give 1,250 mg.", ["1,250"]),
        ("Give l5 mg.", ["5"]),
        ("Give 5 mg of B12 q8h to 2–5 year olds if HbA1c is 7%.", []),
    ],
)
def test_a_number_that_could_not_be_read_is_listed(text, unread):
    assert [text[start:end] for start, end in read(text).unread] == unread


@pytest.mark.parametrize(
    ("text", "measure", "days"),
    [
        ("32+3 weeks", "gestation", 227),
        ("32+3/40", "gestation", 227),
        ("34w2d pregnant", "gestation", 240),
        ("2 years, 3 months old", "age", 821.8),
        ("2 y 3 m old", "age", 821.8),
    ],
)
def test_a_time_in_two_parts_is_one_value(text, measure, days):
    (found,) = read(text, QUESTION).measurements
    assert (found.value.measure, round(found.value.number / 1440, 1)) == (measure, days)


@pytest.mark.parametrize(
    ("text", "routes"),
    [
        ("If unable to take oral, give 5 mg IV.", {"intravenous"}),
        ("Give 5 mg rectally where intramuscular injection is impossible.", {"rectal"}),
        ("Give 5 mg IV over no less than an hour.", {"intravenous"}),
        ("Give 5 mg by mouth if after an hour there is no response.", {"oral"}),
    ],
)
def test_a_route_that_cannot_be_used_is_not_the_doses(text, routes):
    assert read(text).doses[0].routes == routes


def test_an_amount_for_each_kilogram_in_an_unknown_unit_is_unread():
    assert read("Give 5 grains/kg.").unread == ((5, 16),)
    assert not read("Give 5 mg/kg.").unread


def grouped(mark):
    return lambda number: f"{number:,}".replace(",", mark)


def lakhs(number):
    head, tail = str(number)[:-3], str(number)[-3:]
    pairs = [head[max(0, at - 2) : at] for at in range(len(head), 0, -2)]
    return ",".join([*reversed(pairs), tail])


FRACTIONAL = st.tuples(
    st.decimals("0.01", "99", places=2).map(lambda number: Decimal(f"{number.normalize():f}")),
    st.sampled_from([lambda n, mark=mark: str(n).replace(".", mark) for mark in ".,·"]),
)
LARGE = st.tuples(
    st.integers(10, 50_000).map(lambda hundreds: hundreds * 100),
    st.sampled_from([str, lakhs, *map(grouped, ",' \xa0\u2009\u202f")]),
)
UNITS = {"mg": 1, "g": 1000, "µg": 0.001, "μg": 0.001, "mcg": 0.001, "mL": 1, "IU": 1, "units": 1}
PER_KG = ["", "/kg", " per kg", " / kg", "·kg⁻¹", " kg-1", " kg−1", ".kg-1", " base/kg bw"]
OFTEN = {"mane": 1, "nocte": 1, "bd": 2, "b.i.d.": 2, "q8h": 3, "8-hourly": 3, "every 6 hours": 4}
OFTEN |= {"twice daily": 2, "three times a day": 3, "4x/day": 4, "Q12H": 2}


@seeded
@given(
    FRACTIONAL | LARGE,
    st.sampled_from(["", "-", "–", "—", "−", " - ", " to "]),
    st.sampled_from(["", " ", "\xa0", "\u202f"]),
    st.sampled_from(list(UNITS)),
    st.sampled_from(PER_KG),
    st.sampled_from(list(OFTEN)),
)
def test_a_dose_printed_in_any_style_is_read_back(number, dash, gap, unit, per, often):
    high, style = number
    low = (high - 100 if high > 1000 else high / 2 if high % 2 == 0 else high) if dash else high
    written = style(high) if low == high else f"{style(low)}{dash}{style(high)}"
    reading = read(f"Give {written}{gap}{unit}{per} {often}.")
    (dose,), found = reading.doses, reading.quantities[0]
    assert (dose.amount.low, dose.amount.high, dose.amount.per_kg) == (low, high, bool(per))
    assert (dose.schedule.basis, dose.schedule.most) == (Basis.DOSE, OFTEN[often])
    assert (found.low, found.high) == pytest.approx([float(n) * UNITS[unit] for n in (low, high)])


@pytest.mark.parametrize(
    "written", ["mg kg-1 day-1", "mg·kg⁻¹·d⁻¹", "mg/kg/24 h", "mg per kg a day"]
)
def test_a_days_amount_is_one_in_every_style(written):
    (dose,) = read(f"Give 30 {written} in 3 divided doses.").doses
    assert (dose.amount.per_kg, dose.amount.doubtful) == (True, False)
    assert (dose.schedule.basis, dose.schedule.most) == (Basis.DAY, 3)


@pytest.mark.parametrize("often", ["x 3/day", "× 3 daily", "x3/d", "3x/day"])
def test_a_dose_times_a_number_a_day_is_one_dose_and_not_the_whole_day(often):
    [dose] = read(f"Give 15 mg/kg {often} for 5 days.").doses
    assert (dose.schedule.basis, dose.schedule.most) == ("a dose", 3)
