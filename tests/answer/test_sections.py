import pytest

from vade.answer.answer import NoteKind, Status
from vade.answer.formats import to_json
from vade.document import MAX_SECTION

ADVICE = "\n\n".join(f"Ward round note {n}: look at the skin, and record it." for n in range(70))
PAGE = f"""# Ward handbook
## Reed rash
### Diagnosis
Reed rash is an itchy red band round the ankle.
### Treatment
- Wash the skin with soap.
- Give cetirizine 10 mg at night for 5 days, unless the patient drives.
### Referral
Refer if the band blisters.
## Marsh cough
Give honey for marsh cough.
## Lantern fever
Treat lantern fever with rest and fluids.
## Pressure sores
{ADVICE}

Turn a bedridden patient every 2 hours to prevent pressure sores.

{ADVICE}
## Prednisolone for nerve damage
| Weeks of treatment | Daily dose of prednisolone |
|---|---|
| 1-4 | 40 mg |
| 5-8 | 30 mg |
| 9-12 | 20 mg |
| 13-16 | 15 mg |
## Lamivudine and tenofovir on dialysis
| Drug | Dose on dialysis |
|---|---|
| Tenofovir | 300 mg once weekly |
## Wound dressings
| Wound | Change the dressing |
|---|---|
| Type A | After 2 days |
| Type B | After 3 days |
"""


def test_a_line_comes_with_its_section_and_none_of_its_neighbours(one_page):
    answer = one_page.find("cetirizine dose for reed rash")
    first = to_json(answer)["sections"][0]
    assert first["text"].splitlines() == [
        "Wash the skin with soap.",
        "Give cetirizine 10 mg at night for 5 days, unless the patient drives.",
    ]
    assert first["context"].endswith("Reed rash > Treatment")
    assert first["quotes"] == [0]
    assert "cetirizine" in answer.quotes[0].text


def test_how_to_manage_gets_the_whole_protocol(one_page):
    text = one_page.find("How do I manage reed rash?").sections[0].text
    assert all(part in text for part in ("itchy red band", "cetirizine", "Refer if"))
    assert "honey" not in text


def test_a_short_protocol_stays_short(one_page):
    assert one_page.find("How do I treat marsh cough?").sections[0].text == (
        "Give honey for marsh cough."
    )


def test_a_long_section_is_cut_round_its_line_and_says_so(one_page):
    section = one_page.find("How often should a bedridden patient be turned?").sections[0]
    assert "every 2 hours" in section.text
    assert len(section.text) <= MAX_SECTION
    assert section.begins_earlier
    assert section.goes_on


@pytest.mark.parametrize(("week", "dose"), [(3, "40 mg"), (10, "20 mg"), (14, "15 mg")])
def test_a_number_picks_the_row_of_any_measure_and_the_table_is_whole(one_page, week, dose):
    answer = one_page.find(f"prednisolone dose in week {week} for nerve damage")
    [marked] = answer.marked(answer.sections[0])
    assert marked.text.endswith(dose)
    assert len(answer.sections[0].lines) == 4


def test_a_row_is_not_marked_for_a_drug_that_only_its_heading_names(one_page):
    answer = one_page.find("lamivudine dose on dialysis")
    assert answer.status is Status.NOT_FOUND
    assert "Tenofovir" in answer.sections[0].text
    assert not answer.lacks_topic


def test_of_two_rows_that_are_as_likely_neither_is_marked(one_page):
    answer = one_page.find("When do I change a wound dressing?")
    assert NoteKind.UNSURE_LINE in {note.kind for note in answer.notes}
    assert answer.marked(answer.sections[0]) == ()


def test_the_library_has_nothing_only_on_a_name_that_no_page_holds(one_page):
    assert one_page.find("warfarin dose").lacks_topic
    assert not one_page.find("Does honey cure a broken wrist?").lacks_topic


def test_a_vignettes_other_drugs_and_denials_do_not_hide_its_answer(one_page):
    answer = one_page.find(
        "A farmer of 40 on warfarin has reed rash. He has no marsh cough. When do I refer him?"
    )
    assert answer.status is Status.ANSWERED
    assert "blisters" in answer.quotes[0].text
