"""A dose in tablets or millilitres. Every dose here is made up for the test."""

import pytest

from vade.answer import formats
from vade.answer.answer import NoteKind

CHILD = "amoxicillin dose for a 4-year-old of 16 kg"
A = "## Amoxicillin\n\n"
ORAL = A + "Give 25 mg/kg orally every 12 hours."
VEIN = A + "Give 25 mg/kg IV every 12 hours."
FIXED = A + "Adults: 750 mg orally every 8 hours."

# The page, the strength that is typed, and what the note must say.
TYPED = [
    (ORAL, "250 mg/5 mL", "400 mg ÷ 50 mg/mL = 8 mL a dose"),
    (ORAL, "Amoxicillin syrup 125mg in 5ml", "= 16 mL a dose"),
    (ORAL, "0.8 g tablets", "= 0.5 tablet a dose"),
    (ORAL, "tablet 200 mg", "= 2 tablets a dose"),
    (ORAL, "250 mg tablet", "1.6 tablets a dose\nNo whole or half tablet matches exactly. "
     "Nearest: 1.5 tablets (375 mg) and 2 tablets (500 mg)."),
    (ORAL, "800 mg capsule", "No whole capsule matches"),
    (ORAL, "800 mg MR tablet", "No whole tablet matches"),
    (ORAL, "120 mg/5 mL", "about 16.6 mL a dose\nNo measurable volume matches"),
    (VEIN, "10%", "(100 mg/mL, as weight in volume):\n400 mg ÷ 100 mg/mL = 4 mL"),
    (A + "Give 10 mcg/kg IM stat.", "1:1000", "= 0.16 mL a dose"),
    (A + "Give 1 mcg/kg IM stat.", "1 mg/mL", "too little to measure"),
    (A + "Infuse 5 mcg/kg/min.", "200 mg in 250 mL",
     "4,800 micrograms/hour ÷ 800 micrograms/mL = 6 mL/hour"),
    (A + "Give 20–40 mg/kg orally BD.", "500 mg tablet", "Within that range: 1 tablet (500 mg)."),
    (A + "Give 25 mg/kg/day in 3 divided doses.", "400 mg/3 mL", "= 1 mL a dose"),
    (A + "Give 25 mg/kg (max. 300 mg) BD.", "250 mg tablet", "(375 mg, above the maximum)"),
    (A + "Give 25 mg base/kg BD.", "200 mg base tablet", "= 2 tablets"),
]  # fmt: skip
UNCONVERTED = [
    (ORAL, "250 mg", "cannot be read"),
    (ORAL, "250/125 mg tablet", "cannot be read"),
    (ORAL, "400 mg/57 mg/5 mL", "cannot be read"),
    (ORAL, "1,250 mg/5 mL", "cannot be read"),
    (ORAL, "0 mg/5 mL", "cannot be read"),
    (ORAL, "250 mg/0 mL", "cannot be read"),
    (ORAL, "ibuprofen 100 mg/5 mL", "cannot be read"),
    (ORAL, "250 mcg tablet", "Check the strength"),
    (ORAL, "100 units/mL", "the strength in units"),
    (VEIN, "250 mg tablet", "the dose is intravenous"),
    (A + "Give 25 mg base/kg BD.", "200 mg tablet", "as base"),
    (A + "Give 2 mL/kg BD.", "200 mg/mL", "already a volume"),
]
# The page, and the result that its own strength gives.
OWN = [
    (ORAL + "\n\nSyrup: 250 mg/5 mL.", "= 8 mL"),
    (ORAL + "\n\nIt comes as 200 mg dispersible tablets.", "= 2 tablets"),
    (VEIN + "\n\nSyrup: 250 mg/5 mL.\n\nInjection: 100 mg/mL.", "= 4 mL"),
    ("| Drug | Tablet size | Dose |\n|---|---|---|\n| Amoxicillin | 200 mg | 25 mg/kg BD |",
     "= 2 tab"),
    (VEIN + "\n\nSyrup: 250 mg/5 mL.", ""),
    (ORAL + "\n\nParacetamol syrup 120 mg/5 mL may be added.", ""),
    (VEIN + "\n\nInjection: 100 mg/mL. Dilute it first.", ""),
    (A + "Infuse 5 mg/kg/hour IV.\n\nInjection: 100 mg/mL.", ""),
    (A + "Give 0.01 mg/kg of 1:10,000 IV.", "= 1.6 mL"),
    (VEIN + " Aim for a trough of 15 mcg/mL.", ""),
    (VEIN + " Give it in 5% dextrose.", ""),
    (ORAL + "\n\nSyrup: 400/57 mg per 5 mL.", ""),
    (ORAL + "\n\n## Cefalexin\n\nSyrup: 250 mg/5 mL.", ""),
]  # fmt: skip
COMBINED = "## Co-amoxiclav\n\nGive 30 mg/kg of amoxicillin every 8 hours."
PAGES = [FIXED, COMBINED, *(case[0] for case in TYPED + UNCONVERTED + OWN)]


def note_of(answer):
    [note] = [note for note in answer.notes if note.kind is NoteKind.CALCULATED]
    return note


def results(note):
    return " ".join(step.text for step in note.working.measures if step.is_result)


@pytest.mark.parametrize(("page", "strength", "said"), TYPED)
def test_a_typed_strength_gives_the_exact_figure(shelf, page, strength, said):
    assert said in note_of(shelf.ask(page, CHILD, strength=strength)).text


@pytest.mark.parametrize(("page", "strength", "why"), UNCONVERTED)
def test_a_strength_in_doubt_gives_the_reason_and_no_figure(shelf, page, strength, why):
    note = note_of(shelf.ask(page, CHILD, strength=strength))
    assert why in note.text and not results(note)


@pytest.mark.parametrize(("page", "said"), OWN)
def test_only_the_same_drugs_strength_for_the_route_is_taken_from_the_section(shelf, page, said):
    found = results(note_of(shelf.ask(page, CHILD)))
    assert said in found and found.count("=") == bool(said)


def test_a_strength_in_the_question_measures_a_fixed_dose_too(shelf):
    answer = shelf.ask(FIXED, "amoxicillin 500 mg tablets, dose for an adult", "750")
    assert "= 1.5 tablets a dose" in results(note_of(answer))
    assert formats.loads(formats.dumps(answer)) == answer


def test_an_ingredient_is_not_measured_in_a_combinations_strength(shelf):
    question = "co-amoxiclav dose for a 4-year-old of 16 kg"
    note = note_of(shelf.ask(COMBINED, question, strength="312 mg/5 mL"))
    assert "combination" in note.text and not results(note)
