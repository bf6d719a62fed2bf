"""The warning about a patient, and the cautions. Every clinical statement here is made up."""

import pytest

from vade.answer import formats
from vade.answer.answer import CautionKind, NoteKind

LABEL = """# Metformin tablets: prescribing information

## Boxed warning

Metformin can cause marsh fever.

## Dosage

Adults: 500 mg twice daily.

Children: 20 mg/kg/day in two divided doses.

The tablets are 40 mg micrograms.

## Contraindications

- Hypersensitivity to metformin
- Severe renal impairment (eGFR below 30 mL/min)
- Gout
"""
GUIDE = """# Reed rash

## Doxycycline

Give doxycycline 100 mg daily, except in pregnancy.

## Amikacin

### Contraindications

- Patients who take doxycycline

## Remarks

Reed rash is common. Doxycycline is contraindicated in pregnancy. However, one dose is allowed.

Doxycycline should not be given to children under 8 years.

Use amikacin if doxycycline is contraindicated.

Warfarin is contraindicated with doxycycline.

Doxycycline is not contraindicated in asthma.

## Cetirizine

| Weight (kg) | Dose (mg) |
|---|---|
| 10 to < 20 | 2.5 |

Cetirizine is stored in the dark.
"""
PAGES = [LABEL, GUIDE]


def line(answer):
    [note] = [note for note in answer.notes if note.kind is NoteKind.HIGH_RISK]
    return note


def cautions(answer):
    return [caution.quote.text for caution in answer.cautions]


@pytest.mark.parametrize(
    ("page", "question", "words", "said"),
    [
        (LABEL, "metformin dose in pregnancy", "500", "says nothing of pregnancy"),
        (LABEL, "metformin while breastfeeding", "500", "says nothing of breastfeeding"),
        (LABEL, "metformin dose for a 6-year-old", "500", "may not be for this patient"),
        (LABEL, "does metformin interact with digoxin?", "500", "does not name digoxin"),
        (LABEL, "metformin overdose", "500", "says nothing of overdose"),
        (GUIDE, "doxycycline dose in pregnancy", "100 mg", "“except in pregnancy”"),
        (GUIDE, "doxycycline dose for a 10-year-old", "100 mg", "this dose is for children"),
    ],
)
def test_a_line_that_may_not_fit_the_patient_gets_a_warning(shelf, page, question, words, said):
    assert said in line(shelf.ask(page, question, words)).text


@pytest.mark.parametrize("question", ["how is metformin stored?", "storage if not pregnant"])
def test_an_ordinary_question_gets_no_line_and_no_cautions(shelf, question):
    answer = shelf.ask(LABEL, question, "500")
    assert (answer.notes, answer.cautions) == ((), ())


def test_the_contraindication_that_names_the_patient_comes_first(shelf):
    answer = shelf.ask(LABEL, "metformin dose with eGFR 20", "500")
    first, second, *_ = answer.cautions
    assert (first.kind, first.mentions) == (CautionKind.CONTRAINDICATION, "eGFR 20")
    assert second.kind is CautionKind.BOXED_WARNING
    assert line(answer).grave
    assert len(answer.quotes) == 1


def test_a_value_outside_a_contraindications_range_raises_no_alarm(shelf):
    answer = shelf.ask(LABEL, "metformin dose with eGFR 70", "500")
    assert not any(note.grave for note in answer.notes)
    assert "Gout" in cautions(answer)[1]


def test_a_contraindication_that_names_the_patient_stops_the_arithmetic(shelf):
    answer = shelf.ask(LABEL, "metformin dose for an 8-year-old of 25 kg with gout", "20 mg")
    assert NoteKind.NOT_CALCULATED in [note.kind for note in answer.notes]


def test_another_drugs_contraindication_or_a_supposed_one_is_never_shown(shelf):
    answer = shelf.answer("doxycycline dose", shelf.quoted(GUIDE, "100 mg"))
    assert cautions(answer) == [
        "Doxycycline is contraindicated in pregnancy. However, one dose is allowed."
    ]


def test_a_child_is_shown_the_warning_for_children_and_not_the_one_for_pregnancy(shelf):
    answer = shelf.ask(GUIDE, "doxycycline dose for a 5-year-old", "100 mg")
    assert cautions(answer) == ["Doxycycline should not be given to children under 8 years."]


@pytest.mark.parametrize("question", ["cetirizine dose", "cetirizine dose 12 kg"])
def test_a_dose_that_fits_gets_no_warning_and_no_reassurance(shelf, question):
    assert shelf.answer(question, shelf.quoted(GUIDE, "2.5")).notes == ()


def test_a_question_with_no_answer_still_gets_its_contraindication(shelf):
    answer = shelf.answer("is doxycycline safe in pregnancy?")
    assert answer.cautions[0].mentions == "pregnancy"
    assert "names pregnancy" in line(answer).text


def test_an_implausible_quantity_is_flagged_and_its_quote_left_as_printed(shelf):
    answer = shelf.ask(LABEL, "metformin tablets", "micrograms")
    [note] = answer.notes
    assert (note.kind, note.quotes) == (NoteKind.IMPLAUSIBLE, (0,))
    assert "40 mg micrograms" in answer.quotes[0].text


def test_notes_and_cautions_reach_json_text_and_the_history(shelf):
    answer = shelf.ask(LABEL, "metformin dose for an 8-year-old of 25 kg", "20 mg")
    as_json, text = formats.to_json(answer), formats.as_text(answer)
    assert [note["kind"] for note in as_json["notes"]] == ["calculated"]
    assert as_json["cautions"][0]["kind"] == "boxed_warning"
    assert as_json["cautions"][0]["text"] == "Metformin can cause marsh fever."
    assert text.index("[[ Children: 20") < text.index("= 250 mg a dose") < text.index("marsh fever")
    assert formats.loads(formats.dumps(answer)) == answer
