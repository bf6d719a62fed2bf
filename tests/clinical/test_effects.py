import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.clinical.reading import read


def parts(text):
    return [(one.estimate, one.low, one.high) for one in read(text).effects]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("(odds ratio [OR] = 1.54, 95% confidence interval [CI] = 0.95-2.40)", "1.54 0.95 2.40"),
        ("HR was 0·59 (95 % CI, 0·41, 0·86).", "0·59 0·41 0·86"),
        ("(SMD: −1.43; 95% CI: −1.75, −1.12)", "−1.43 −1.75 −1.12"),
        ("It fell (-4.8 mm Hg; 95% CI, -6.6 to -3.1; P < .001).", "-4.8 -6.6 -3.1"),
        ("(risk difference, 33% [CI, 21% to 45%])", "33 21 45"),
        ("(pooled RR: 1.04; P = 0.95, 95% CI: 0.9 to 1.2)", "1.04 0.9 1.2"),
        ("(OR 0.9 per 1 mm Hg, 95% CI 0.8-1.1)", "0.9 0.8 1.1"),
        ("Deaths were fewer (HR 0·80 [0·70–0·91]).", "0·80 0·70 0·91"),
        ("(odds ratio 1.26, 1.07 to 1.48)", "1.26 1.07 1.48"),
        ("(RR 1,5; IC 95% 1,2-2,3)", "1,5 1,2 2,3"),
        ("Smokers fared worse (OR = 2.3, p < 0.01).", "2.3  "),
    ],
)
def test_an_effect_size_is_read_however_it_is_spelt(text, found):
    assert parts(text) == [tuple(found.split(" "))]


@pytest.mark.parametrize(
    "text",
    [
        "Relapse was 2% vs 5% (95% CI for the difference 1 to 6).",
        "They were 1.2 and 1.5 (95% CI 1.0-1.6 and 1.1-1.9), respectively.",
        "It had a 34% lower hazard (95% CI 0.59, 0.75).",
        "It was seen in 12 patients (95% CI 5% to 20%).",
    ],
)
def test_an_interval_that_may_be_anothers_stands_alone(text):
    [(estimate, low, _)] = parts(text)
    assert low and not estimate


@pytest.mark.parametrize(
    "text",
    [
        "The median stay was 4.5 (2.0-7.5) days.",
        "She had HR 72, RR 20 and Cl 98-106.",
        "The trial had power to detect a hazard ratio of 0.75.",
        "We calculated odds ratios with 95% confidence intervals.",
        "We give relative risks (RR) (95% confidence intervals [CI]) of disability.",
    ],
)
def test_ranges_vital_signs_and_plans_are_no_effect_sizes(text):
    assert not parts(text)


PIECES = "OR |1.2|0.9|-| to |(|)|95% CI |, |; |%|1,250|2| and |.|·|HR=|−|mg|[|]"


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=16).map("".join))
def test_effects_never_overlap_and_hold_their_own_numbers(text):
    end = 0
    for one in read(text).effects:
        assert end <= one.start < (end := one.end)
        assert all(part in text[one.start : end] for part in (one.estimate, one.low, one.high))
