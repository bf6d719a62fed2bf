"""The referral letter says what the record says, and no more. Every patient here is fictional."""

from dataclasses import replace

from vade.workspaces.patients.letter import PLACE, draft
from workspaces.patients.charts import note


def under(title, record):
    return draft(record).text.split(f"{title}:\n")[1].split("\n\n")[0]


def test_it_has_the_patient_the_lists_and_places_for_what_the_record_cannot_know(record_of):
    record = record_of(
        note(
            "Known asthma. Mother had diabetes. No epilepsy.\nAllergies: penicillin (rash)\n"
            "Medicines: metformin 500 mg twice daily, warfarin\nStopped digoxin.\nWeight 12.8 kg."
        )
    )
    text = draft(record).text
    assert "Patient: Zebedee Quillfeather\nBorn: 15 May 2023" in text
    assert len(PLACE.findall(text)) == 3
    assert under("Problems", record) == "- asthma (30 Nov 2026)"
    assert under("Current medicines", record).splitlines() == [
        "- metformin, 500 mg twice daily (30 Nov 2026)",
        "- warfarin, no dose in this entry (30 Nov 2026)",
    ]
    assert under("Allergies", record) == "- penicillin, rash (30 Nov 2026)"
    assert under("Latest results", record) == "- Weight: 12.8 kg (30 Nov 2026)"


def test_no_allergy_recorded_is_not_no_known_allergies(record_of):
    for said in "Known asthma.", "Not allergic to penicillin.":
        silent = under("Allergies", record_of(note(said)))
        assert "None recorded" in silent and "No known" not in silent
    denied = under("Allergies", record_of(note("Allergies: NKDA")))
    assert "No known drug allergies" in denied and "None recorded" not in denied


def test_both_sides_of_a_conflict_are_given(record_of):
    record = record_of(
        note("Medicines: metformin 500 mg twice daily\nAllergies: penicillin\nWeight 12 kg."),
        note("Medicines: metformin 1 g twice daily\nAllergies: NKDA\nWeight 21 kg.", when=""),
    )
    for title, sides in {
        "Current medicines": ("500 mg", "disagrees", "1 g"),
        "Allergies": ("penicillin", "disagrees", "NKDA"),
        "Latest results": ("12 kg (30 Nov 2026)", "21 kg (undated)"),
    }.items():
        assert all(side in under(title, record) for side in sides)


def test_a_later_dose_or_weight_is_no_conflict(record_of):
    earlier = note("Medicines: metformin 1 g daily\nWeight 11 kg.", "3 March 2026")
    text = draft(record_of(earlier, note("Medicines: metformin 2 g daily\nWeight 12 kg."))).text
    assert "2 g" in text and "12 kg" in text and "1 g" not in text and "11 kg" not in text


def test_a_doubtful_birth_date_and_what_was_not_read_are_said(record_of):
    record = record_of(note("Known asthma.", born="01/02/2020"))
    source = replace(record.sources[0], gaps=("It is one page of several.",))
    text = draft(replace(record, sources=(source,))).text
    assert "1 Feb 2020 or 2 Jan 2020" in text and "It is one page of several." in text
