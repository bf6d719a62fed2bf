from dataclasses import replace

import pytest

from vade.engine import Vade
from vade.errors import Cancelled, VadeError
from vade.library.records import Filters
from vade.progress import Watch


def marked(vade, name):
    """The marked lines of each topic's first section. A silent topic is left out."""
    parts = (part for part in vade.topics.page(name).parts if part.extracts)
    return {part.topic: sorted(key.text for key in part.extracts[0].keys) for part in parts}


def part(vade, name, topic):
    return next(one for one in vade.topics.page(name).parts if one.topic == topic)


@pytest.mark.parametrize("name", ["veltramycin", "ZENTORA"])
def test_a_label_that_names_its_drug_in_the_title_is_sorted_by_its_headings(vade, name):
    found = marked(vade, name)
    assert found.pop("interactions")[0].startswith("Reduce digoxin")
    assert found == {
        "uses": ["Zentora is indicated for marsh fever."],
        "adult dose": ["The recommended dose of Zentora is 400 mg twice daily."],
        "child dose": ["With an eGFR over 30, give 8 mg/kg twice daily."],
        "kidney": ["Give 200 mg once daily if the eGFR is under 30."],
        "pregnancy": ["There is no evidence of harm."],
        "contraindications": ["Hypersensitivity to veltramycin", "Myasthenia gravis"],
        "adverse effects": ["The most common are nausea and headache."],
    }
    # Not its strengths, its dose in renal failure, digoxin's or the antidote's.
    assert len(part(vade, name, "adult dose").extracts) == 1


def test_a_monograph_of_labelled_lines_gives_each_topic_only_its_own(vade):
    shown = {
        p.topic: p.extracts[0].section.text for p in vade.topics.page("Brufen").parts if p.extracts
    }
    assert shown == {
        "uses": "Uses: pain and fever. Not for gout.",
        "adult dose": "Dose: Adults: 400 mg every 8 hours.",
        "child dose": "Children: 10 mg/kg every 8 hours.",
        "liver": "Liver: avoid in severe disease.",
        "contraindications": "Contraindications: peptic ulcer.",
        "interactions": "Interactions: warfarin, lithium.",
        "adverse effects": "Adverse effects: dyspepsia.",
    }
    assert marked(vade, "ibuprofen")["uses"] == ["Uses: pain and fever."]
    assert marked(vade, "warfarin") == {"interactions": ["Interactions: warfarin, lithium."]}


def test_a_table_is_read_by_its_rows_its_columns_or_its_stubs(vade):
    found = marked(vade, "azithromycin")
    assert (found["adult dose"], found["child dose"]) == (["1 g once"], ["20 mg/kg once"])
    assert found["adverse effects"] == ["Nausea"]
    assert "child dose" not in marked(vade, "ciprofloxacin")
    assert "Azithromycin" not in part(vade, "ciprofloxacin", "adult dose").extracts[0].section.text
    assert marked(vade, "ethambutol")["child dose"] == ["150 mg daily"]
    assert marked(vade, "carbamazepine")["adverse effects"] == ["Drowsiness"]
    assert marked(vade, "amoxicillin")["child dose"] == [
        "10 to < 14 | 375 | twice daily",
        "4 to < 10 | 250 | twice daily",
    ]


@pytest.mark.parametrize(
    "drug", ["doxycycline", "oxytocin", "erythromycin", "flucloxacillin", "metronidazole"]
)
def test_a_child_that_is_only_named_nearby_gets_no_dose(vade, drug):
    assert "child dose" not in marked(vade, drug)


@pytest.mark.parametrize("drug", ["amiodarone", "zinc"])
def test_an_adult_that_is_only_named_nearby_gets_no_childs_dose(vade, drug):
    found = marked(vade, drug)
    assert "child dose" in found and "adult dose" not in found


def test_a_dose_for_nobody_in_particular_says_so(vade):
    assert part(vade, "doxycycline", "adult dose").extracts[0].whom_unstated
    assert not part(vade, "amoxicillin", "adult dose").extracts[0].whom_unstated


def test_another_drugs_dose_or_caution_is_never_this_ones(vade):
    amlodipine = marked(vade, "amlodipine")
    assert amlodipine["adult dose"] == ["Give amlodipine 5 mg once daily"]
    assert set(amlodipine) == {"uses", "adult dose"}
    assert marked(vade, "paracetamol") == {}
    assert "pregnancy" not in marked(vade, "isoniazid")
    assert "liver" not in marked(vade, "fluoxetine")
    assert "pregnancy" not in marked(vade, "midazolam")
    assert "625" not in str(part(vade, "amoxicillin", "adult dose"))
    assert marked(vade, "Augmentin")["adult dose"] == ["Adults: 625 mg three times daily."]
    assert vade.topics.page("amoxicillin").suggestions == ("amoxicillin + clavulanic acid",)


def test_a_dose_for_a_kidney_stone_is_none_for_failing_kidneys(vade):
    assert set(marked(vade, "morphine")) == {"uses", "adult dose"}


def test_a_warning_reaches_the_drug_by_its_heading_or_its_class(vade):
    assert marked(vade, "streptomycin")["pregnancy"] == ["Avoid streptomycin."]
    assert marked(vade, "doxycycline")["pregnancy"] == ["Do not use in pregnancy."]
    [warning] = part(vade, "enalapril", "pregnancy").extracts
    assert warning.of_class == "ACE inhibitor"


def test_sources_stand_side_by_side_unless_filtered_or_retracted(vade):
    def files(**options):
        return [
            one.section.file for one in vade.topics.page("metformin", **options).parts[1].leading
        ]

    [entry] = vade.library.entries(matching="Wetland")
    assert files() == ["formulary.md", "guideline.md"]
    assert files(filters=Filters(documents=(entry.id,))) == ["guideline.md"]
    vade.library.edit(entry.id, replace(entry.provenance, retracted=True))
    assert files() == ["formulary.md"]


NAMES = {
    "Glucophage": "metformin",
    " METFORMIN hydrochloride tablets ": "metformin",
    "metfromin?": "metformin",
    "amoxicillin/clavulanate": "amoxicillin + clavulanic acid",
    "valsartan + amlodipine": "amlodipine + valsartan",
    "high blood pressure": "hypertension",
    "veltramycin": "veltramycin",
    "warfarin and aspirin": None,
    "metformin dose": None,
    "metformin 500 mg": None,
    "what is malaria": None,
    "no fever": None,
    "treatment": None,
    "Wetland": None,
    "": None,
}


def test_only_a_name_is_taken_for_a_name(vade):
    assert {typed: vade.topics.named(typed) for typed in NAMES} == NAMES


def test_what_is_not_in_the_library_or_not_one_name_is_said_to_be_so(vade):
    page = vade.topics.page("ibuprfn")
    assert (page.mentioned, page.suggestions) == (False, ("ibuprofen",))
    assert not vade.topics.page("zzqx'; --").mentioned
    for typed, cause in {
        "?": "name of one",
        "x" * 200: "name of one",
        "aspirin, gout": "more than",
    }.items():
        with pytest.raises(VadeError, match=cause):
            vade.topics.page(typed)


def test_gathering_reports_its_progress_and_can_be_stopped(vade):
    watch = Watch(lambda _: watch.stop.set())
    with pytest.raises(Cancelled):
        vade.topics.page("metformin", watch=watch)


def library_of(tmp_path, text):
    (file := tmp_path / "book.md").write_text(text, "utf-8")
    vade = Vade(tmp_path / "own", tmp_path / "no-models")
    vade.add([file])
    return vade


def test_an_entry_in_plain_sentences_or_with_run_in_headings_is_sorted(tmp_path):
    text = """# Handbook
## Aspirin
An antiplatelet for angina. Dyspepsia is common. Ibuprofen reduces its effect. Children must not
be given it. If it fails, give clopidogrel. Rash is common.
## Doxycycline
**Indications.** Cholera.

**Side effects** Photosensitivity.
"""
    with library_of(tmp_path, text) as vade:
        assert marked(vade, "aspirin") == {
            "uses": ["An antiplatelet for angina."],
            "adverse effects": ["Dyspepsia is common."],
            "interactions": ["Ibuprofen reduces its effect."],
            "contraindications": ["Children must not be given it."],
        }
        assert marked(vade, "doxycycline") == {
            "uses": ["Indications. Cholera."],
            "adverse effects": ["Side effects Photosensitivity."],
        }


@pytest.mark.parametrize(
    ("triage", "others", "under"),
    [
        ("Weigh the child. Keep infants warm. Children tire.", "", {"child dose"}),
        ("Weigh the patient.", "", {"adult dose"}),
        (
            "Weigh the child. Keep infants warm. Children tire.",
            "Give aspirin 300 mg daily.\n\nGive atenolol 50 mg daily.",
            set(),
        ),
    ],
)
def test_a_dose_that_names_nobody_follows_its_documents_patients(tmp_path, triage, others, under):
    text = f"# Protocols\n## Triage\n{triage}\n## Sepsis\nGive gentamicin 7 mg/kg daily.\n"
    with library_of(tmp_path, f"{text}## Heart\n{others}\n") as vade:
        assert marked(vade, "gentamicin").keys() - {"uses"} == under
