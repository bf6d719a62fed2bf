"""Notes as clinics lay them out, read from the file's bytes to the summary."""

from datetime import date

import pytest

from vade.clinical.frame import Frame
from vade.workspaces.patients.formats import summary_text
from vade.workspaces.patients.questions.reply import Use
from vade.workspaces.patients.questions.values import Values

TODAY = date(2026, 12, 1)
DATED = "Date: 30 November 2026\n"
VISITS = [
    "3 January 2026  Well child. Wt 10.2 kg. NKDA. Aged 20 months.",
    "15 June 2026  Otitis media. Wt 11.4 kg. Amoxicillin 250mg tds.",
    "18 June 2026  Urticaria and wheeze 1 hr after amoxil. Amoxicillin stopped.",
    "30 November 2026  Fever 2 days. Not weighed.",
]


def names(facts):
    return sorted(fact.name for fact in facts)


def filled(record):
    return {offer.filled.name: offer.filled for offer in Values(record, TODAY).offers(Frame(""))}


@pytest.mark.parametrize("order", [1, -1])
def test_each_visit_of_a_running_record_has_its_own_date(record_of, order):
    record = record_of("\n\n".join(VISITS[::order]))
    summary = record.summary
    assert [(f.name, f.when) for f in summary.allergies] == [("amoxicillin", date(2026, 6, 18))]
    assert (names(summary.problems), names(summary.medicines)) == (["fever"], [])
    weight = filled(record)["weight"]
    assert (weight.shown, weight.when, weight.use) == ("11.4 kg", date(2026, 6, 15), Use.STALE)
    assert filled(record)["age"].shown == "about 2 years"


def test_dated_items_of_a_history_are_not_visits(record_of):
    record = record_of("30 November 2026\nPMH:\n3 March 2019 appendicectomy\nWeight 60 kg")
    assert record.sources[0].when == date(2026, 11, 30)


def test_fields_parted_by_spaces_stay_apart(record_of):
    record = record_of(
        "Name: Ada Okoro    Ward B\nAdmitted: 2 November 2026    Discharged: 14 November 2026"
    )
    assert (record.person.name, record.sources[0].when) == ("Ada Okoro", date(2026, 11, 14))


@pytest.mark.parametrize("gap", ["   ", "\t", " | "])
def test_a_row_of_results_takes_its_dates_from_the_heads(record_of, gap):
    heads, row = ["Test", "2025-03-10", "2026-06-12", "2026-11-29"], ["eGFR", "46", "33", "22"]
    kidneys = filled(record_of(f"{DATED}\n{gap.join(heads)}\n{gap.join(row)}"))["eGFR"]
    assert (kidneys.shown[:2], kidneys.when) == ("22", date(2026, 11, 29))
    assert "eGFR" not in filled(record_of(DATED + gap.join(row)))


def test_a_later_value_that_could_not_be_read_puts_the_earlier_in_doubt(record_of):
    older = "Date: 1 October 2026\nAge: 50\nWeight 60 kg"
    assert filled(record_of(older))["weight"].use is Use.USED
    weight = filled(record_of(older, f"{DATED}Weight 84"))["weight"]
    assert weight.use is Use.STALE and "Weight 84" in weight.reason


@pytest.mark.parametrize(
    "said", ["Weight at 6 months was 7 kg.", "At age 1 she weighed 7 kg.", "Weight 60 kg (mother)."]
)
def test_a_weight_from_infancy_or_of_the_mother_fills_no_dose(record_of, said):
    weight = filled(record_of(f"{DATED}Age: 2\n{said}")).get("weight")
    assert not weight or weight.use is Use.STALE


def test_a_newborn_takes_nothing_from_the_maternal_history(record_of):
    record = record_of(
        f"{DATED}Born 27 November 2026\n\nMaternal history:\nAge 31 years. Weight 74 kg. On "
        "methyldopa. eGFR 88.\n\nBaby:\nGestation 36 weeks. On nevirapine 10 mg daily."
    )
    assert list(filled(record)) == ["age"] and names(record.summary.medicines) == ["nevirapine"]


@pytest.mark.parametrize(
    ("said", "medicines"),
    [
        ("STOPPED:\nMetformin 1g bd (AKI)\nNaproxen 500mg bd\nSTARTED:\nSenna", ["senna"]),
        ("Simvastatin | 40 mg | Inactive\nWarfarin | 5 mg | Active", ["warfarin"]),
        ("Warfarin 5mg od (stop date 12 March 2099)", ["warfarin"]),
        ("Mother weighs 58 kg, is 20 wks pregnant and on dolutegravir.", []),
        ("[ ] Warfarin  [x] Aspirin  [ ] Insulin", ["aspirin"]),
        ("Warfarin ☐  Aspirin ☒  Insulin ☐", ["aspirin"]),
    ],
)
def test_only_what_the_patient_takes_is_current(record_of, said, medicines):
    assert names(record_of(DATED + said).summary.medicines) == medicines


def test_a_dose_that_varies_by_day_is_given_whole(record_of):
    dose = "5 mg on Mondays, 2.5 mg other days"
    assert record_of(f"Warfarin {dose}").summary.medicines[0].detail == dose


@pytest.mark.parametrize(
    "said",
    [
        "ALL: PCN (hives)",
        "He is not allergic to anything other than penicillin.",
        "Allergies: ☐ None ☒ Penicillin ☐ Sulfa",
        "Penicillin -> rash",
    ],
)
def test_an_allergy_is_found_in_shorthand_and_in_forms(record_of, said):
    summary = record_of(DATED + said).summary
    assert (names(summary.allergies), summary.medicines, summary.negated) == (
        ["penicillin"],
        (),
        (),
    )


@pytest.mark.parametrize(
    ("boxes", "state"),
    [("☐ Yes ☒ No", "not pregnant"), ("Yes ☒ No ☐", "pregnant"), ("☐ Yes ☐ No", None)],
)
def test_only_the_ticked_answer_counts(record_of, boxes, state):
    said = filled(record_of(f"{DATED}Pregnant: {boxes}\nSeen alone.")).get("pregnancy")
    assert (said and said.shown) == state


@pytest.mark.parametrize(("said", "age"), [("Age: 18/12", "18 months"), ("6/52 old", "6 weeks")])
def test_an_age_may_be_in_twelfths_or_fifty_seconds(record_of, said, age):
    assert filled(record_of(DATED + said))["age"].shown == f"about {age}"


def test_a_result_is_printed_with_its_own_date_and_not_its_notes(record_of):
    lines = summary_text(record_of(f"{DATED}Labs 2 June 2025: eGFR 74"))
    assert "2025-06-02" in next(line for line in lines if "eGFR" in line)


@pytest.mark.parametrize(
    ("line", "allergies", "medicines"),
    [
        ("Allergies: penicillin. Medications: metformin 1 g bd.", 1, 1),
        ("Allergies: Medications: penicillin, metformin.", 2, 0),
        ("Allergies: Food: peanuts. Drugs: penicillin.", 2, 0),
        ("Allergies: peanuts. Drugs: penicillin.", 2, 0),
        ("Allergies: peanuts. Drugs: metformin 1 g bd.", 1, 1),
        ("Allergies: peanuts. Other: penicillin.", 2, 0),
    ],
)
def test_a_heading_on_the_line_of_allergies_ends_them_unless_it_divides_them(
    record_of, line, allergies, medicines
):
    summary = record_of(DATED + line).summary
    assert (len(summary.allergies), len(summary.medicines)) == (allergies, medicines)
