import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.answer.safety.plausibility import implausible
from vade.clinical.quantities.numerals import shown
from vade.clinical.reading import read

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
numbers = st.decimals("0.01", "999", places=2)
units = st.sampled_from(["mg", "micrograms", "g", "mL", "units"])


@pytest.mark.parametrize(
    "fault",
    [
        "40 mg micrograms",
        "20 mg mL",
        "5 mg/kg/kg",
        "20–10 mg",
        "75 to 7.5 units",
        "1O mg",
        "l0 mg",
        "2.5.0 mg",
        "05 mg",
        "0. 5 mg",
        "10 rng",
        "50 g/kg",
        "0.5 mg (50 micrograms)",
    ],
)
def test_a_fault_is_flagged_in_the_sources_own_words(fault):
    [flag] = implausible(f"Give {fault} daily.", "en")
    assert f"“{fault}”" in flag


def test_a_dose_above_its_own_maximum_is_flagged():
    assert (
        "above its own maximum" in implausible("Give 5 g every 6 hours (max. 4 g a day).", "en")[0]
    )


@pytest.mark.parametrize(
    "text",
    [
        "Tablet: 62.5 micrograms; 125 micrograms.",
        "Reduce from 20 to 10 mg daily.",
        "One 875-125 mg tablet twice daily.",
        "Give 500 micrograms–1 mg.",
        "A level of 5 mg L−1 on a log scale, in the long term.",
        "Give 1 g every 4 hours (max. 4 g a day).",
        "Give 3 g a day (max. 1 g per dose).",
        "Give 15 mg/kg (max. 10 mg).",
        "Give 0.5 mg (500 micrograms) or 250 mg (150 mg base).",
        "Give 50 000 units, 1,000 mg or 0.05 mg.",
        "10 | 5 mg | mL",
    ],
)
def test_ordinary_wording_is_not_flagged(text):
    assert implausible(text, "en") == []


@seeded
@given(numbers, numbers, units)
def test_a_range_is_flagged_exactly_when_it_runs_backwards(low, high, unit):
    assert bool(implausible(f"Give {shown(low)}–{shown(high)} {unit} daily.", "en")) == (low > high)


@seeded
@given(numbers, units, st.sampled_from(["/kg", " per kg", "/kg bw per day"]))
def test_an_amount_is_read_back_exactly_as_it_is_shown(number, unit, per):
    [amount] = read(f"Give {shown(number)} {unit}{per}.").amounts
    assert (amount.low, amount.high, amount.unit.name) == (number, number, unit)
    assert amount.per_kg
    assert not amount.doubtful


@seeded
@given(st.lists(st.sampled_from(["5", "0", "mg", "/kg", "max", "(", ")", ";", "-", ".", ",", " "])))
def test_any_jumble_of_dose_words_is_read_without_inventing_any(parts):
    text = "".join(parts)
    assert all(flag.split("”")[0][1:] in text for flag in implausible(text, "en"))
    assert all(clause.written in text for clause in read(text).doses)
