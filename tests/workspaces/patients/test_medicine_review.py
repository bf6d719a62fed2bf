"""The review of a patient's medicines. The patients and the handbook are fictional."""

from dataclasses import replace

import pytest

from vade.errors import Cancelled
from vade.library.library import Library
from vade.progress import Watch
from vade.workspaces.patients.medicines.review import review
from workspaces.patients.charts import bundle, note, observation, person, request
from workspaces.patients.conftest import TODAY

HANDBOOK = """# Clinic handbook

## Minocycline

**Contraindications.** Myasthenia gravis.

**Liver** Avoid in active disease.

## Phenytoin

Cimetidine raises its levels. Never give it in porphyria. Paracetamol does not interact. It can
trigger wheeze in people with asthma.

## Amoxicillin

Amoxicillin is contraindicated in patients with hypersensitivity to penicillins.

Amoxicillin does not interact with warfarin. It is not contraindicated in pregnancy.

## Erythromycin

Give erythromycin to patients who are allergic to penicillin. In penicillin allergy, avoid
amoxicillin and use erythromycin.

## Ceftriaxone

Ceftriaxone can be used in patients with a mild penicillin allergy.

## Metformin

Metformin is contraindicated if eGFR is below 30 mL/min. In type 2 diabetes, stop metformin if the
patient is vomiting.

If metformin is contraindicated in heart failure, give gliclazide.

Avoid alcohol in pregnancy.

## Warfarin

Avoid azoles in patients taking warfarin: the interaction increases the risk of bleeding.

Withhold warfarin if the INR is above 5. Paracetamol can be used safely with warfarin.

There is no clinically significant interaction between warfarin and atenolol.

Rifampicin reduces the effect of warfarin. Avoid NSAIDs.

Metronidazole raises the INR in patients taking warfarin.

## Hypertension in pregnancy

Methyldopa is the first choice. Telmisartan is contraindicated.

## Malaria

Isotretinoin is teratogenic. Do not use quinine for the treatment of gout.

For fever give mefenamic acid 500 mg. Avoid if glaucoma (can be fatal in overdose), or epilepsy.

Furosemide is contraindicated for hypertension in pregnant women. It can be stopped in asthma.

Avoid baclofen in renal impairment, that is, if the eGFR has fallen below 30.

If the eGFR is under 30, halve the dose of allopurinol (in gout, 100 mg).

Artesunate + amodiaquine is not recommended with efavirenz.

## Heart

ACE inhibitors should not be used in pregnancy or in patients with a history of angioedema.

Do not combine ACE inhibitors and ARBs. Do not give aliskiren with ramipril in patients with
diabetes.

Stop spironolactone if potassium rises above 5.5 mmol/L. Avoid digoxin when creatinine is over 150
µmol/L.

Beta blockers should generally be avoided in individuals who have asthma, reactive airways
disease, or heart block.

Thiazides should be used cautiously in patients who have gout; amlodipine is preferred in gout.

Statins should be stopped if ALT is more than 3 times the upper limit of normal.

Heparin must not be given if the platelet count is below 50,000/mm3.

Do not use nitrofurantoin unless the eGFR is above 45 mL/min.

## Children

Doxycycline should not be given to children under 8 years. Codeine is contraindicated in children
and in breastfeeding women.

Avoid ibuprofen in the third trimester.

## Drugs to avoid in pregnancy

- Sodium valproate
- Methotrexate

## Kidney doses

| Drug | eGFR 30–59 mL/min | eGFR < 30 mL/min |
|---|---|---|
| Gabapentin | 300 mg twice daily | 300 mg daily |
| Glibenclamide | Usual dose | Avoid |
| Loratadine | No change | No change |

## Drug interactions

| Drug | Interacts with | Advice |
|---|---|---|
| Simvastatin | Clarithromycin, itraconazole | Avoid: risk of myopathy |
| Lithium | NSAIDs | Monitor levels |
| Omeprazole | Sertraline | No interaction |

## By illness

| Illness | Treatment |
|---|---|
| Erysipelas | - If allergic to penicillin: spiramycin - Naproxen is contraindicated - Rest |

| Condition | Drugs to avoid |
|---|---|
| Myasthenia gravis | Gentamicin, ciprofloxacin |
| Peptic ulcer | NSAIDs |
"""
LABEL = """# Veltramycin tablets: prescribing information

## Indications

Veltramycin is indicated for pneumonia in patients with diabetes.

## 4 Contraindications

- Porphyria
- Severe hepatic impairment
- Malignant hypertension
- Severe renal impairment (eGFR below 20 mL/min)
- Concomitant use of colchicine
- Allergy to eggs

## 7 Drug interactions

### 7.1 Theophylline

Monitor the level closely.
"""


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory, record_of, vocabulary):
    folder = tmp_path_factory.mktemp("review")
    for name, text in ("handbook.md", HANDBOOK), ("label.md", LABEL):
        (folder / name).write_text(text, "utf-8")
    with Library(folder / "library") as library:
        library.add(folder.glob("*.md"))
        library.finish(None)

        def reviewed(medicines, rest="", born="15 May 1990", earlier=(), watch=None):
            listed = "".join(f"- {name} 10 mg daily\n" for name in medicines.split(", ") if name)
            text = note(f"Sex: F\n\n{rest}\n\nMedications:\n{listed}", born=born)
            record = replace(record_of(*earlier, text), today=TODAY)
            return review(record, library, vocabulary, watch or Watch())

        yield reviewed


@pytest.mark.parametrize(
    ("medicines", "rest", "ground", "words"),
    [
        ("Amoxil", "Allergies: penicillin", "allergy", "penicillin"),
        ("veltramycin", "Allergies: egg", "allergy", "eggs"),
        ("minocycline", "Problems: myasthenia gravis", "condition", "Myasthenia"),
        ("minocycline", "Problems: cirrhosis", "condition", "active disease"),
        ("phenytoin, cimetidine", "", "interaction", "its levels"),
        ("phenytoin", "Problems: porphyria", "condition", "Never give"),
        ("phenytoin, paracetamol", "Problems: asthma", "condition", "wheeze"),
        ("Glucophage", "eGFR 24", "result", "below 30"),
        ("metformin", "eGFR <15", "result", "below 30"),
        ("warfarin", "INR 6.1", "result", "above 5"),
        ("spironolactone", "K 6.0", "result", "5.5"),
        ("digoxin", "Creatinine 2.1 mg/dL", "result", "150"),
        ("atorvastatin", "ALT 210 U/L", "result", "upper limit"),
        ("enoxaparin", "Platelets 31", "result", "50,000"),
        ("nitrofurantoin", "eGFR 38", "result", "unless"),
        ("gabapentin", "eGFR 41", "result", "Gabapentin"),
        ("glibenclamide", "eGFR 21", "result", "Glibenclamide"),
        ("veltramycin", "eGFR 12", "result", "below 20"),
        ("lisinopril", "She is 12 weeks pregnant.", "pregnancy", "ACE inhibitors"),
        ("valproate", "She is pregnant.", "pregnancy", "valproate"),
        ("ibuprofen", "She is 33 weeks pregnant.", "pregnancy", "third trimester"),
        ("codeine", "She is breastfeeding.", "breastfeeding", "Codeine"),
        ("enalapril", "History of angioedema in 2019.", "condition", "angioedema"),
        ("propranolol", "Problems: asthma", "condition", "asthma"),
        ("indapamide", "Problems: gout", "condition", "gout"),
        ("ciprofloxacin", "Problems: myasthenia gravis", "condition", "Myasthenia"),
        ("diclofenac", "Problems: duodenal ulcer", "condition", "Peptic ulcer"),
        ("veltramycin", "Problems: cirrhosis", "condition", "hepatic impairment"),
        ("veltramycin", "Problems: porphyria", "condition", "Porphyria"),
        ("warfarin, fluconazole", "", "interaction", "azoles"),
        ("fluconazole, Coumadin", "", "interaction", "azoles"),
        ("warfarin, rifampicin", "", "interaction", "reduces the effect"),
        ("warfarin, aspirin", "", "interaction", "Avoid NSAIDs"),
        ("warfarin, metronidazole", "", "interaction", "raises the INR"),
        ("telmisartan", "She is pregnant.", "pregnancy", "Telmisartan"),
        ("isotretinoin", "She is pregnant.", "pregnancy", "teratogenic"),
        ("mefenamic acid", "Problems: epilepsy", "condition", "For fever give"),
        ("baclofen", "eGFR 25", "result", "has fallen"),
        ("losartan, enalapril", "", "interaction", "Do not combine"),
        ("clarithromycin, simvastatin", "", "interaction", "myopathy"),
        ("naproxen, lithium", "", "interaction", "Lithium"),
        ("colchicine, veltramycin", "", "interaction", "colchicine"),
        ("veltramycin, theophylline", "", "interaction", "Monitor"),
    ],
)
def test_what_the_library_warns_of_is_found_and_quoted(reviewed, medicines, rest, ground, words):
    [finding] = reviewed(medicines, rest).findings
    assert finding.ground == ground and words in finding.warnings[0].text
    assert finding.against.quote.locations and finding.medicine.quote.locations


@pytest.mark.parametrize(
    ("medicines", "rest"),
    [
        ("metformin", "eGFR 80. Problems: type 2 diabetes, heart failure"),
        ("metformin", "eGFR >60. She is pregnant."),
        ("amoxicillin, warfarin", "No known allergies. INR 2.4"),
        ("amoxicillin", "She is pregnant. Her mother is allergic to penicillin."),
        ("erythromycin", "Allergies: penicillin"),
        ("ceftriaxone", "Allergies: penicillin"),
        ("lisinopril", "Not pregnant. No history of angioedema."),
        ("ramipril", "Problems: diabetes"),
        ("warfarin, paracetamol, atenolol", "Stopped fluconazole last week."),
        ("warfarin", "Her husband takes fluconazole."),
        ("amlodipine", "Problems: gout"),
        ("propranolol", "Her sister has asthma."),
        ("ibuprofen", "She is 16 weeks pregnant."),
        ("spironolactone, digoxin, atorvastatin", "K 4.4, creatinine 90 umol/L, ALT 60"),
        ("nitrofurantoin, gabapentin, glibenclamide", "eGFR 72"),
        ("glibenclamide, loratadine", "eGFR 44"),
        ("omeprazole, sertraline", ""),
        ("telmisartan, quinine", "Problems: hypertension, gout"),
        ("artesunate, efavirenz", ""),
        ("baclofen", "eGFR 50"),
        ("furosemide", "Problems: hypertension, asthma. Not pregnant."),
        ("allopurinol", "Problems: gout. eGFR 70"),
        ("clarithromycin, itraconazole", ""),
        ("gentamicin, ciprofloxacin, doxycycline, codeine", ""),
        ("veltramycin", "Problems: hypertension, pneumonia, diabetes, CKD. eGFR 45"),
    ],
)
def test_it_does_not_cry_wolf(reviewed, medicines, rest):
    assert reviewed(medicines, rest).findings == ()


def test_a_child_is_checked_by_age(reviewed):
    found = reviewed("doxycycline, codeine", born="15 May 2020").findings
    assert [(f.ground, f.drug) for f in found] == [("age", "doxycycline"), ("age", "codeine")]
    assert [f.drug for f in reviewed("doxycycline", born="15 May 2016").findings] == []


def test_an_allergy_to_the_class_is_raised_where_the_library_is_silent(reviewed):
    [finding] = reviewed("co-trimoxazole", "Allergies: sulfa").findings
    assert finding.ground == "allergy" and finding.warnings == ()


def test_the_latest_result_decides_and_its_date_is_given(reviewed):
    old = note("eGFR 22", "3 March 2025", born="15 May 1990")
    assert not reviewed("metformin", "eGFR 70", earlier=[old]).findings
    [finding] = reviewed("metformin", earlier=[old]).findings
    assert "2025-03-03" in finding.text and "months ago" in finding.against.doubt


def test_a_bundle_is_reviewed_like_a_note(reviewed):
    egfr = observation("eGFR", "33914-3", 24, "mL/min")
    given = bundle(request("Metformin 500 MG Oral Tablet"), egfr, patient=person(born="1990-05-15"))
    [finding] = reviewed("", earlier=[given]).findings
    assert finding.drug == "metformin" and finding.against.quote.record


def test_what_could_not_be_checked_is_listed_with_the_reason(reviewed):
    unchecked = reviewed("levothyroxine, loratadine, metformin, lisinopril, Zorbex").unchecked
    reasons = {one.drug: one.reason for one in unchecked}
    assert "does not name it" in reasons["levothyroxine"] and "zorbex" in reasons
    assert "no warning" in reasons["loratadine"] and "pregnancy" in reasons["lisinopril"]
    [limit] = [one for one in unchecked if one.drug == "metformin"]
    assert "no eGFR" in limit.reason and "below 30" in limit.warning.text
    assert "cross-react" in reviewed("cefalexin", "Allergies: penicillin").unchecked[0].reason


def test_a_review_reports_its_progress_and_can_be_stopped(reviewed):
    watch = Watch(lambda progress: progress.total == 2 and watch.stop.set())
    with pytest.raises(Cancelled):
        reviewed("warfarin, metformin", watch=watch)


def test_the_dashed_items_of_a_cell_are_read_apart(reviewed):
    assert not reviewed("naproxen", "Allergies: penicillin").findings


def test_a_finding_in_a_table_names_its_deciding_cell(reviewed):
    [finding] = reviewed("glibenclamide", "eGFR 21").findings
    assert finding.warnings[0].text.split(" | ")[finding.column] == "Avoid"
    assert reviewed("metformin", "eGFR 21").findings[0].column is None
