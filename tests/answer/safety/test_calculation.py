"""Every dose here is made up for the test."""

import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from vade.answer.answer import CautionKind, NoteKind

CHILD = "gentamicin dose for a 4-year-old of 16 kg"
G = "## Gentamicin\n\n"
TABLE = G + (
    "| Age | Dose (mg/kg) | Frequency | Maximum daily dose |\n|---|---|---|---|\n"
    "| 1-5 years | 5 | 8 hourly | 200 mg |\n| 6-12 years | 4 | 8 hourly | 400 mg |"
)

# The page, the question, and what the note must say.
WORKED = [
    (G + "Give 2.5 mg/kg every 8 hours.", CHILD, "2.5 mg/kg × 16 kg = 40 mg a dose (every 8"),
    (G + "Give 5.0–7.50 mg/kg once daily.", CHILD, "5 to 7.5 mg/kg × 16 kg = 80 to 120 mg a dose"),
    (G + "Give 2 mg/kg to 3 mg/kg twice daily.", CHILD, "= 32 to 48 mg a dose"),
    (G + "Give 0,5 mg per kg BD.", CHILD, "= 8 mg a dose (BD)"),
    (G + "Give 6 mg/kg/day in 3 divided doses.", CHILD, "= 96 mg/day; ÷ 3 = 32 mg a dose"),
    (G + "Give 7 mg/kg daily, divided every 8 hours.", CHILD, "÷ 3 = about 37.3 mg a dose"),
    (G + "Give 6 mg/kg/day in 2–3 divided doses.", CHILD, "= 96 mg/day, for the whole day"),
    (G + "The daily dose is 6 mg/kg.", CHILD, "= 96 mg/day"),
    (G + "Give 0,125 mg per kg BD.", CHILD, "= 2 mg a dose (BD)"),
    (G + "Give 50 000 units/kg every 6 hours.", CHILD, "= 800,000 units a dose"),
    (G + "Infuse 0.1 µg/kg/min.", CHILD, "= 1.6 micrograms/minute"),
    (G + "Infuse 2 mg/kg per hour.", CHILD, "= 32 mg/hour"),
    (G + "Give 10 mg base/kg as a single dose.", CHILD, "= 160 mg base a dose"),
    (G + "Give 3 mg/kg 8 hourly.", "gentamicin dose, 4-year-old, 33 lb", "33 lb is 14.97 kg"),
    (G + "Give 3 mg/kg (max. 60 mg) every 8 hours.", CHILD, "= 48 mg a dose (every 8 hours)"),
    (G + "Give at least 3 mg/kg every 8 hours.", CHILD, "at least 3 mg/kg"),
    (G + "Give up to 3 mg/kg every 8 hours.", CHILD, "at most 3 mg/kg"),
    (G + "Give a loading dose of 9 mg/kg, then 3 mg/kg every 8 hours.",
     "gentamicin loading dose, 4-year-old, 16 kg", "= 144 mg a dose (loading dose)"),
    (G + "Loading dose: 9 mg/kg. Maintenance dose: 3 mg/kg every 8 hours.", CHILD,
     "Maintenance: 3 mg/kg × 16 kg = 48 mg"),
    (G + "Give 9 mg/kg daily in infants and 6 mg/kg daily in children over 1 year.", CHILD, "= 96"),
    (G + "Under 10 kg: 9 mg/kg daily; 10 kg or more: 6 mg/kg daily.", CHILD, "= 96 mg"),
    (G + "Adults: 3 mg/kg daily. Children: 6 mg/kg daily.", CHILD, "= 96 mg"),
    (G + "Give 6 mg/kg IV daily, or 9 mg/kg orally daily.", "oral " + CHILD, "= 144 mg"),
    ("Give ampicillin 50 mg/kg every 6 hours and gentamicin 7 mg/kg daily.", CHILD, "= 112 mg/day"),
    ("Give 50 mg/kg of ampicillin every 6 hours with 7 mg/kg of gentamicin daily.", CHILD, "112"),
    (G + "Give a bolus of 8 units/kg, then 2 units/kg/h.", CHILD, "Then: 2 units/kg/hour × 16"),
    (G + "Give 200 mcg/kg as a single dose.", CHILD, "= 3,200 micrograms = 3.2 mg a dose"),
    (G + "Give 0.01 mL/kg of 1:1000 solution stat.", CHILD, "= 0.16 mL of 1:1000 a dose"),
    (TABLE, CHILD.replace("16", "13"), "5 mg/kg × 13 kg = 65 mg a dose (8 hourly)"),
    ("## Co-amoxiclav\n\nGive 30 mg/kg of amoxicillin every 8 hours.",
     "co-amoxiclav dose for a 4-year-old of 16 kg", "Amoxicillin: 30 mg/kg × 16 kg = 480 mg"),
    (G + "Give 15-‐20 mg/kg 12-‐hourly.", CHILD, "= 240 to 320 mg a dose (12-‐hourly)"),
    (G + "Give 10 mg/kg (range 7–15 mg/kg) once daily.", CHILD, "= 160 mg a dose"),
    (G + "Give 5 mg/kg daily (lower doses in renal impairment).", CHILD, "= 80 mg"),
    (G + "Give 0.01 mg/kg IM.", CHILD, "= 0.16 mg\nSee the quote for when"),
    (G + "Give 10 mg/kg daily for 2 days, then 5 mg/kg daily.", CHILD, "Then: 5 mg/kg/day × 16"),
    (G + "Give 5 mg/kg in 10 mL/kg of saline every 8 hours.", CHILD, "= 80 mg a dose (every 8"),
    (G + "| Diluent (mL/kg) | Dose (mg/kg) | Frequency |\n|---|---|---|\n| 10 | 5 | Once daily |",
     CHILD, ":\n5 mg/kg × 16 kg = 80 mg a dose"),
    ("Give ORS 75 mL/kg over 4 hours.", "ORS, 4-year-old, 16 kg", "over 4 hours = 300 mL/hour"),
    ("Give saline 30 mL/kg in 30 minutes, then 70 mL/kg in 2½ hours.", "fluid, 4-year-old, 16 kg",
     "1,120 mL in 2½ hours = 448 mL/hour"),
    ("Give magnesium 40 mg/kg IV stat.", "magnesium dose, 4-year-old, 16 kg", "= 640 mg"),
    ("Give magnesium sulfate 40 mg/kg IV stat.", "magnesium for a 4-year-old of 16 kg", "= 640 mg"),
]  # fmt: skip

UNCLEAR = "one dose or for a day"
REFUSED = [
    (G + "Give 6 mg/kg for 5 days.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg in 3 divided doses.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg in divided doses three times daily.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg/day three times daily.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg every 8 hours. Divide this between the doses.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg for 5 days (max. 250 mg 12 hourly).", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg and check the level every 8 hours.", CHILD, UNCLEAR),
    (G + "Give a total of 25 mg/kg over 3 days, once daily.", CHILD, UNCLEAR),
    (G + "Give a total dose of 25 mg/kg, given daily over 3 days.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg/week, once daily.", CHILD, UNCLEAR),
    (G + "Give 6 mg/kg together with ampicillin every 6 hours.", CHILD, "which drug"),
    (G + "All are total daily doses.\n\nGive 6 mg/kg twice daily.", CHILD, UNCLEAR),
    (G + "Give 4 mL/kg for each percent of burn in 24 hours.", CHILD, "more than the weight"),
    (G + "Give half of 6 mg/kg daily.", CHILD, "a step"),
    (G + "Give 6 mg/kg daily. Halve this in children under 5 years.", CHILD, "Halve"),
    (G + "First week of life: 5 mg/kg daily.", CHILD, "unclear whom"),
    (G + "Preterm infants: 3 mg/kg daily.", "gentamicin dose, neonate, 3.5 kg", "prematurity"),
    (G + "| Total daily (mg/kg/dose) | Use |\n|---|---|\n| 6 | Any kg |", CHILD, UNCLEAR),
    (G + "Give 4/20 mg/kg twice daily.", CHILD, "more than one way"),
    (G + "Give 5 or 7 mg/kg daily.", CHILD, "more than one way"),
    (G + "Give .5 mg/kg daily.", CHILD, "“.5 mg/kg” could be read in more than one way"),
    (G + "Give 12 500 units/kg daily.", CHILD, "“12 500 units/kg” could be read"),
    (G + "Give 1,250 units/kg daily.", CHILD, "more than one way"),
    (G + "Give 1,250 mg/kg daily.", CHILD, "more than one way"),
    (G + "Give 500 micrograms–1 mg/kg daily.", CHILD, "more than one way"),
    (G + "Give 6 mg/kg/48 h, once daily.", CHILD, "more than one way"),
    (G + "Give 2½ mg/kg daily.", CHILD, "more than one way"),
    (G + "Give 2 mgm/kg daily.", CHILD, "cannot read"),
    (G + "Give 7–5 mg/kg daily.", CHILD, "implausible"),
    (G + "Give 1O mg/kg daily.", CHILD, "implausible"),
    (G + "Give 5 mg/kg daily for cystitis and 7 mg/kg daily for sepsis.", CHILD, "several doses"),
    (G + "- Mild: 5 mg/kg daily\n- Severe: 7 mg/kg daily", CHILD, "which applies"),
    (G + "Give 5 mg/kg daily; children over 15 kg: 80 mg daily.", CHILD, "fit this patient better"),
    (G + "Give 5 mg/kg daily. Adults: 80 mg daily.", "gentamicin dose, adult, 70 kg", "better"),
    (G + "Give 5 mg/kg daily.\n\n### Under 5 years of age\n\n3 mg/kg daily.", CHILD, "better"),
    (G + "Cystitis: 5 mg/kg daily. Sepsis: 80 mg daily.", CHILD + " with sepsis", "better"),
    (G + "Adults: 5 mg/kg daily.", CHILD, "not for this patient"),
    (G + "### Neonates\n\nGive 5 mg/kg daily.", CHILD, "not for this patient"),
    (G + "Children over 20 kg: 5 mg/kg daily.", CHILD, "not for this patient"),
    (G + "This is for adults. Give 5 mg/kg daily.", CHILD, "not for this patient"),
    (G + "Children 2-5 years: 5 mg/kg daily.", "gentamicin dose, 16 kg", "Add the age"),
    (G + "Give 5 mg/kg daily (max. 50 mg in children under 3 years).", "gentamicin, 16 kg", "age"),
    (G + "Children: 5 mg/kg daily.", "gentamicin dose, 60 kg", "Add the age"),
    (G + "Children: 5 mg/kg daily.", "gentamicin dose, neonate, 3 kg", "newborn"),
    (G + "Give 5 mg/kg daily.", CHILD + " with eGFR 20", "kidney function"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose, pregnant, 60 kg", "pregnancy"),
    (G + "In renal impairment give 2 mg/kg daily.", CHILD, "does not mention"),
    (G + "Give 5 mg/kg daily, except in children under 6 years.", CHILD, "except"),
    (G + "Give 5 mg/kg daily.\n\nDo not use in children under 6 years.", CHILD, "Do not use"),
    (G + "Give 5 mg/kg daily.\n\nChildren over 15 kg take the adult dose.", CHILD, "adult dose"),
    (G + "A dose of 9 mg/kg daily is not recommended.", CHILD, "advice against"),
    (G + "Rats were given 90 mg/kg daily.", CHILD, "reported"),
    (G + "Increase the dose by 1 mg/kg daily.", CHILD, "a step"),
    (G + "Give 5 mg/kg of ideal body weight daily.", CHILD, "ideal body weight"),
    (G + "If IV access is not possible, give 5 mg/kg IM daily.", "IV " + CHILD, "intramuscular"),
    (G + "Give 5 mg/kg daily.", "loading " + CHILD, "loading dose"),
    (G + "Add ampicillin 50 mg/kg every 6 hours.", CHILD, "is for ampicillin"),
    (G + "Give zorbamide 50 mg/kg every 6 hours.", CHILD, "is for zorbamide"),
    ("## Amikacin\n\nDo not mix with gentamicin. Give 15 mg/kg daily.", CHILD, "which drug"),
    ("Use amikacin instead of gentamicin, at 15 mg/kg daily.", CHILD, "which drug"),
    ("## Amikacin\n\nIn patients on gentamicin, 15 mg/kg daily.", CHILD, "which drug"),
    ("## Co-trimoxazole\n\nGive 24 mg/kg twice daily.",
     "co-trimoxazole dose for a 4-year-old of 16 kg", "which ingredient"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose for a 4-year-old of 160 kg", "plausible weight"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose for a 4-year-old of 1.6 kg", "plausible weight"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose for a child of 16 kg or 18 kg", "more than one"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose, 2 months old, 9 lb 20 oz", "two parts"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose, 2 months old, weight 4,250 g", "two ways"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose, 3 months old, birth weight 3 kg", "weight now"),
    (G + "Give 5 mg/kg daily.", "gentamicin overdose in a 4-year-old of 16 kg", "overdose"),
    (G + "Give 5 mg/kg daily.", "gentamicin dose, 700 kg", "plausible weight"),
    (G + "Give 15 mg/kg/day in divided doses (max. 70 mg per dose).", CHILD, "unclear how"),
    (G + "Give 5 mg/kg every 8 hours, up to 100 mg.", CHILD, "unclear how"),
    (G + "Give 15 mg/kg/day in 3 doses (max. 100 mg).", CHILD, "unclear how"),
    (G + "Give 5 mg/kg daily, not to exceed the adult dose.", CHILD, "a limit may apply"),
    (G + "Give 5 mg/kg daily.\n\nNever exceed the adult dose.", CHILD, "a limit may apply"),
    (G + "Give 5 mg salt/kg daily (max. 60 mg base daily).", CHILD, "cannot be set against"),
    (G + "Give 5 mg/kg daily (max. 1,250 mg daily).", CHILD, "may be misread"),
    (G + "Children: 5 mg/kg daily.\n\nAdults: 2 mg/kg daily (max. 70 mg).", CHILD, "may limit"),
    (G + "| Use | Dose |\n|---|---|\n| Any | 5 mg/kg daily† |\n\n† If obese, 3 mg/kg daily.",
     CHILD, "a footnote may apply"),
    (G + "Give 5 mg/kg daily (lower doses in renal impairment).",
     CHILD + " with eGFR 20", "kidney"),
    (G + "| Group | Dose |\n|---|---|\n| Birth weight < 2,000 g | 5 mg/kg daily |",
     CHILD, "the row"),
    (G + "### Newborns of mothers treated in pregnancy\n\n5 mg/kg daily.",
     "gentamicin dose, pregnant, 60 kg", "unclear whom"),
    (G + "Give 5 mg/kg daily.\n\nAs children reach 15 kg, use adult dosages.", CHILD, "adult"),
    (G + "Give up to 1 mg/kg IV or 2 mg/kg IM, every 8 hours.", CHILD, "several doses"),
    (G + "Give 5 mg/kg/dose 12 hourly. Dose range: 20–60 mg/dose.", CHILD, "would be above"),
    (G + "Give 2 mg/kg daily.\n\nReduction for age: 60 yr, 1.5 mg/kg daily.",
     "gentamicin dose for a 72-year-old of 60 kg", "Reduction"),
    ("Give gentamicin first. Hydrate with 1 mL/kg/hour.", CHILD, "which drug"),
    (G + "Mix the Zorbakit® vial, and give 70 mg/kg IV.", CHILD, "which drug"),
    (G + "Give 5 mg/kg† daily.", CHILD, "a footnote, which was not found"),
    (G + "| Weight | Dose |\n|---|---|\n| 10 - <1 8 kg | 5 mg/kg daily |", CHILD, "misprinted"),
    (G + "| Aim | Weight | Give |\n|---|---|---|\n| 5 mg/kg/day | 10-20 kg | 100 |", CHILD, "own"),
    (G + "Give 5 mg/kg daily.\n\n| Weight | Dose |\n|---|---|\n| 3-5 kg | 20 mg |\n"
     "| 6-10 kg | 40 mg |", CHILD, "outside every band"),
    ("Give artesunate 4 mg/kg daily and amodiaquine 10 mg/kg daily.",
     "amodiaquine dose for a 4-year-old of 16 kg", "one part of a combination"),
]  # fmt: skip

NONE = "No maximum found"
# The page, what the note must say, and whether the product is above a limit.
LIMITED = [
    (G + "Give 5 mg/kg every 8 hours (max. 60 mg per dose).", "applied: 60 mg a dose (every", True),
    (G + "Give 5 mg/kg (max. 60 mg) every 8 hours.", "Maximum applied: 60 mg a dose", True),
    (G + "Give 5 mg/kg every 8 hours (max. 80 mg per dose).", "“max. 80 mg per dose”", False),
    (G + "Give 5 mg/kg every 8 hours (max. 0.21 g a day).", "applied: 70 mg a dose", True),
    (G + "Give 5 mg/kg every 8 hours (max. 0.1 g per dose, 200 mg daily).", "about 66.6 mg", True),
    (G + "Give 15 mg/kg/day in 3 divided doses (max. 100 mg per dose).", "= 80 mg a dose", False),
    (G + "Give 15 mg/kg/day in 3 divided doses (max. 70 mg per dose).", "= 70 mg a dose", True),
    (G + "Give 15 mg/kg/day (max. 180 mg) in 3 divided doses.", "÷ 3 = 60 mg a dose", True),
    (G + "Filler words stand here. " * 200 + "Give 5 mg/kg daily. Max. 70 mg a day.", "70", True),
    (G + "Give 4–6 mg/kg once daily; do not exceed 80 mg a day.", "applied: 64 to 80 mg", True),
    (G + "Give 5 mg/kg daily, never exceeding 70 mg a day.", "applied: 70 mg/day", True),
    (G + "Give 5 mg/kg daily, without exceeding 70 mg a day.", "applied: 70 mg/day", True),
    (G + "Give 5 mg/kg every 4 hours. Maximum 20 mg/kg/day.", "no more than 4 × 80 mg", False),
    (G + "Give 5 mg/kg every 6 hours as needed (max. 250 mg a day).", "than 3 × 80 mg", False),
    (G + "Give 5 mg/kg every 6 hours, maximum 4 doses in 24 hours.", "Also keep to", False),
    (G + "Infuse 2 mg/kg/hour, to a maximum of 500 micrograms/min.", "applied: 30 mg/hour", True),
    (G + "Give 5 mg/kg daily.\n\nThe maximum daily dose is 70 mg.", "in this section", True),
    (G + "Give 5 mg/kg daily.\n\n### Limits\n\nNever exceed 70 mg a day.", "in this section", True),
    (G + "Bolus: 8 mg/kg, then 2 mg/kg/h. The maximum bolus is 100 mg.", "applied: 100 mg", True),
    (G + "Give 5 mg/kg daily.\n\nGive in 5% dextrose. Never exceed 2 mg/kg/h.", "32 mg/h", False),
    (G + "Give 5 mg/kg daily.\n\nNever exceed 2 mg/kg/h.", NONE, False),
    (G + "Give 0.02 mg/kg (min. 0.5 mg, max. 1 mg) IV stat.", "Minimum applied: 0.5 mg", False),
    (G + "Give 0.2 mg/kg IV stat (minimum dose 0.5 mg; max. 1 mg).", "Maximum applied: 1 mg", True),
    (G + "Give 0.02 mg/kg IV stat. Minimum dose: 0.5 mg.", "Minimum applied: 0.5 mg", False),
    ("## IM gentamicin\n\nOr infuse IV at 2 mg/kg/h (max. 20 mg/h).", "applied: 20 mg/hour", True),
    (G + "Give 0.02 mg/kg (min. dose 0.5 mg, max single dose 1 mg) IV.", "applied: 0.5 mg", False),
    (TABLE, "“200 mg” under “Maximum daily dose”", True),
    (G + "Give 5 mg/kg daily for a maximum of 7 days.", NONE, False),
    (G + "Children: 5 mg/kg daily.\n\nAdults: 300 mg daily. Maximum 400 mg daily.", NONE, False),
    (G + "Children: 5 mg/kg daily.\n\nAdults: 300 mg daily.\n\nMaximum 400 mg daily.", NONE, False),
    (G + "Give 5 mg/kg daily. In adults the maximum is 400 mg daily.", NONE, False),
    (G + "Give 5 mg/kg daily (max. 10 mg daily in neonates).", NONE, False),
    (G + "Give 5 mg/kg daily.\n\nThe maximum dose of amikacin is 50 mg daily.", NONE, False),
    (G + "Give 5 mg/kg daily.\n\n## Amikacin\n\nMaximum 50 mg daily.", NONE, False),
    (G + "Give 5 mg/kg daily.\n\nIn renal failure the maximum is 40 mg daily.", NONE, False),
    (G + "Give 5 mg/kg daily.\n\nIn meningitis the maximum is 900 mg daily.", NONE, False),
    (G + "Give 5 mg/kg IV daily.\n\nThe maximum oral dose is 900 mg daily.", NONE, False),
]  # fmt: skip
ADULTS = G + "Children: 5 mg/kg 8 hourly.\n\nAdults: 60 mg 8 hourly."

SEVERITIES = (
    G + "| Illness | Dose |\n|---|---|\n| Mild | 5 mg/kg daily |\n| Severe | 7 mg/kg daily |"
)


def drawn(seed):
    """A dose, how often it is given, and a maximum for a dose or a day."""
    rng = random.Random(seed)
    dose = Fraction(rng.randint(1, 400), rng.choice([1, 10, 100]))
    times, daily, most_daily = rng.choice([2, 3, 4]), rng.random() < 0.5, rng.random() < 0.5
    most = max(1, int(dose * rng.randint(5, 80)))
    page = (
        f"{G}Children: {float(dose):g} mg/kg{'/day in divided doses' * daily} every {24 // times} "
        f"hours (maximum {most} mg {'a day' if most_daily else 'per dose'})."
    )
    return page, dose / times if daily else dose, times, Fraction(most, times if most_daily else 1)


DRAWN = [drawn(seed) for seed in range(25)]
PAGES = [SEVERITIES, ADULTS, *(case[0] for case in WORKED + REFUSED + LIMITED + DRAWN)]


def note_of(answer):
    kinds = NoteKind.CALCULATED, NoteKind.NOT_CALCULATED
    [note] = [note for note in answer.notes if note.kind in kinds]
    return note


def ask(shelf, page, question):
    words = "1-5 years" if page == TABLE else "| 5 |" if "Diluent" in page else "kg"
    return shelf.ask(page, question, words)


@pytest.mark.parametrize(("page", "question", "said"), WORKED)
def test_a_clear_dose_is_multiplied_and_labelled_as_calculated(shelf, page, question, said):
    note = note_of(ask(shelf, page, question))
    assert said in note.text
    assert note.kind is NoteKind.CALCULATED
    assert note.text.startswith("Calculated")


@pytest.mark.parametrize(("page", "question", "why"), REFUSED)
def test_any_doubt_gives_the_reason_and_no_number(shelf, page, question, why):
    note = note_of(ask(shelf, page, question))
    assert why in note.text
    assert note.kind is NoteKind.NOT_CALCULATED
    assert "=" not in note.text


@pytest.mark.parametrize(("page", "said", "above"), LIMITED)
def test_only_this_patients_maximum_is_used_and_like_is_compared_with_like(
    shelf, page, said, above
):
    note = note_of(ask(shelf, page, CHILD))
    assert said in note.text
    assert note.grave == above == ("Maximum applied" in note.text)


def test_a_maximum_outside_the_quote_is_cited_as_a_quote_of_its_own(shelf):
    page = G + "Give 5 mg/kg daily.\n\nThe maximum daily dose is 70 mg."
    [caution] = ask(shelf, page, CHILD).cautions
    assert caution.kind is CautionKind.MAXIMUM
    assert caution.quote.text == "The maximum daily dose is 70 mg."


def test_a_child_is_never_given_more_than_the_sections_adult_dose(shelf):
    answer = ask(shelf, ADULTS, CHILD)
    assert (note_of(answer).kind, note_of(answer).grave) == (NoteKind.NOT_CALCULATED, True)
    assert [caution.kind for caution in answer.cautions] == [CautionKind.ADULT_DOSE]


def test_a_row_is_calculated_only_if_the_question_picks_it(shelf):
    assert "7 mg/kg" in note_of(shelf.ask(SEVERITIES, CHILD, "Mild")).text
    assert note_of(shelf.ask(SEVERITIES, CHILD, "Mild")).kind is NoteKind.NOT_CALCULATED
    assert "= 112 mg" in note_of(shelf.ask(SEVERITIES, f"{CHILD}, severe", "Severe")).text


def test_nothing_is_calculated_from_a_scan(shelf):
    scanned = replace(shelf.quoted(WORKED[0][0], "kg"), ocr=True)
    assert (
        "Not calculated: the dose was read from a scan"
        in note_of(shelf.answer(CHILD, scanned)).text
    )


def test_without_a_weight_or_a_per_kg_dose_there_is_no_arithmetic(shelf):
    page = ADULTS
    for answer in shelf.ask(page, "gentamicin dose"), shelf.ask(page, "gentamicin 70 kg", "Adults"):
        assert answer.notes == ()


@pytest.mark.parametrize(("page", "each", "times", "most"), DRAWN)
def test_any_result_agrees_with_exact_fractions(shelf, page, each, times, most):
    rng = random.Random(page)
    for kg in (Fraction(rng.randint(60, 340), 10) for _ in range(4)):
        note = note_of(ask(shelf, page, f"gentamicin dose for a 4-year-old of {float(kg)} kg"))
        rough, result = re.findall(r"[=:] (about )?([\d,.]+) mg a dose", note.text)[-1]
        result = Fraction(result.replace(",", ""))
        due = min(each * kg, most)
        assert due * Fraction(99, 100) < result <= due if rough else result == due
        assert note.grave == (each * kg > most)
        assert not re.search(r"\.\d*0\b|(?<!\d)\.\d|\dE", note.text)


@pytest.mark.parametrize("seed", range(5))
def test_no_patient_outside_a_band_is_ever_given_its_dose(shelf, seed):
    page = G + "Under 10 kg: 9 mg/kg daily; 10 kg or more: 6 mg/kg daily."
    rng = random.Random(seed)
    for kg in (10, *(rng.randint(70, 130) / 10 for _ in range(10))):
        note = note_of(ask(shelf, page, f"gentamicin dose for a 1-year-old of {kg} kg"))
        assert f"\n{9 if kg < 10 else 6} mg/kg/day × {kg:g} kg" in note.text
