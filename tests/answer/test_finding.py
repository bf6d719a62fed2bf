from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.answer.answer import NoteKind, Status
from vade.answer.formats import as_text, dumps, loads
from vade.clinical.frame import Role
from vade.engine import Vade
from vade.library.records import Filters
from vade.sample import write_handbook


def notes(answer, kind):
    return [note for note in answer.notes if note.kind is kind]


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("veltramycin dose for a child of 17 kg", "15 to < 25 | 150*"),
        ("veltramycin dose, 25 kg", "25 to < 40 | 240"),
        ("veltramycin dose for a 22 lb baby", "5 to < 10 | 60"),
        ("maximum dorquazine dose with an eGFR of 38", "30 to 44 | 10 mg"),
        ("pelmorafen dose for a child", "8 mg/kg"),
        ("pelmorafen dose for an adult", "400 mg by mouth"),
        ("When should I repeat a negative lantern antigen strip?", "after 24 hours"),
        ("amount of ORS to give in Plan A", "100 ml"),
        ("aciclovir dose in renal impairment", "800 mg"),
        ("aciclovir dose on dialysis", "200 mg"),
    ],
)
def test_the_first_quote_is_the_one_for_this_patient(vade, question, quoted):
    answer = vade.find(question)
    assert answer.status is Status.ANSWERED
    assert quoted in answer.quotes[0].text


def test_a_sentence_of_several_bands_is_cut_to_the_patients_and_keeps_its_lead(vade):
    quote = vade.find("cetirizine dose for a 7-year-old").quotes[0]
    assert (quote.path[-1], quote.text) == (
        "Cetirizine dose by mouth",
        "6-11 years: 5 mg twice daily.",
    )


def test_no_other_row_is_offered_beside_the_patients(vade):
    answer = vade.find("veltramycin dose for a child of 17 kg")
    assert [quote.text[:10] for quote in answer.quotes if quote.heads] == ["15 to < 25"]


@pytest.mark.parametrize(
    ("question", "missing"),
    [
        ("erythromycin dose for reed rash", "mentions erythromycin"),
        ("diazepam dose for convulsions", "mentions diazepam, but no dose"),
        ("amoxicillin dose for pneumonia", "mentions pneumonia"),
        ("amoxicillin dose for a child with reed rash", "another age group"),
        ("doxycycline dose in pregnancy", "for pregnancy"),
        ("doxycycline dose for a patient on dialysis", "dialysis"),
        ("doxycycline dose for prophylaxis", "prevention"),
        ("pyrimethamine dose", "another drug"),
        ("How do I set a broken wrist?", "No passage"),
    ],
)
def test_what_the_library_lacks_is_declined_and_named(vade, question, missing):
    answer = vade.ask(question)
    assert (answer.status, answer.sentences) == (Status.NOT_FOUND, ())
    assert missing in notes(answer, NoteKind.MISSING)[0].text


def test_the_nearest_passage_names_the_drug_that_was_asked_about(vade):
    assert "diazepam" in vade.find("diazepam dose for convulsions").quotes[0].text


def test_a_weight_outside_every_band_gets_no_band(vade):
    answer = vade.find("veltramycin dose for a baby of 3 kg")
    assert answer.status is Status.NOT_FOUND or not any(quote.heads for quote in answer.quotes)


def test_without_a_weight_every_band_is_shown_and_nothing_is_written(vade):
    answer = vade.ask("veltramycin dose")
    assert [quote.text.split()[0] for quote in answer.quotes] == ["5", "10", "15", "25", "≥"]
    assert "weight" in notes(answer, NoteKind.NEEDS_VALUE)[0].text
    assert answer.sentences == answer.withheld == ()


def test_a_value_that_the_quote_has_no_band_for_is_pointed_out(vade):
    answer = vade.find("pelmorafen dose for an adult with an eGFR of 20")
    assert "eGFR 20" in notes(answer, NoteKind.UNMATCHED_VALUE)[0].text


def test_sources_that_differ_are_both_shown_and_the_old_one_is_dated(vade):
    answer = vade.find("What is the maximum dose of metformin?")
    (note,) = notes(answer, NoteKind.DISAGREEMENT)
    assert {answer.quotes[number].file for number in note.quotes} == {"north.md", "south.md"}
    assert "2005" in notes(answer, NoteKind.OLD_SOURCE)[0].text


@pytest.mark.parametrize(
    ("country", "files"), [("Ghana", "north south"), ("Bhutan", "south north")]
)
def test_the_users_country_sets_the_order_and_hides_nothing(vade, country, files):
    for file, home in (("north.md", "Ghana"), ("south.md", "Bhutan")):
        (entry,) = vade.library.entries(Filters(collections=(file,)))
        vade.library.edit(entry.id, replace(entry.provenance, country=home))
    vade.library.set_setting("country", country)
    quotes = vade.find("What is the maximum dose of metformin?").quotes[:2]
    assert [quote.file.removesuffix(".md") for quote in quotes] == files.split()


def test_a_filter_is_applied_before_the_answer_is_chosen(vade):
    answer = vade.find("maximum dose of metformin", filters=Filters(collections=("south.md",)))
    assert {quote.file for quote in answer.quotes} == {"south.md"}
    assert not notes(answer, NoteKind.DISAGREEMENT)


def test_a_comparison_quotes_each_side(vade):
    answer = vade.find("amoxicillin vs doxycycline dose for reed rash")
    firsts = {quote.side: quote.text for quote in reversed(answer.quotes)}
    assert "500 mg" in firsts["amoxicillin"]
    assert "100 mg" in firsts["doxycycline"]


def test_a_list_question_gets_the_whole_list(vade):
    quoted = " ".join(quote.text for quote in vade.find("side effects of dorquazine").quotes)
    assert all(item in quoted for item in ("drowsiness", "dry mouth", "vivid dreams", "tremor"))


def test_advice_against_is_flagged_and_never_rewritten(vade):
    answer = vade.ask("dorquazine dose with an eGFR of 20")
    assert "Do not use" in answer.quotes[0].text
    assert notes(answer, NoteKind.RECOMMENDED_AGAINST)[0].quotes == (0,)
    assert answer.sentences == answer.withheld == ()


def test_a_follow_up_is_answered_and_an_inherited_slot_can_be_struck_out(vade):
    answer = vade.find("and for a child?", after=vade.find("pelmorafen dose for an adult").frame)
    assert "8 mg/kg" in answer.quotes[0].text
    assert "pelmorafen (carried over)" in as_text(answer)
    (drug,) = answer.frame.having(Role.DRUG)
    assert vade.find(answer.frame.without(drug)).frame.having(Role.DRUG) == []


def test_each_stage_of_the_search_is_on_record(vade):
    trace = vade.find("pelmorafen dose for a child").trace
    assert all(stage.candidates for stage in trace)
    best = trace[-1].candidates[0]
    assert sum(best.features.values()) == pytest.approx(best.score, abs=0.1)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    st.text(max_size=40)
    | st.sampled_from(["Crohn's: -dose <30", "дозировка 剂量", "9" * 5000, "\udc80"])
)
def test_any_text_is_a_question_and_its_answer_can_be_saved(vade, question):
    answer = vade.find(question)
    assert loads(dumps(answer)) == answer


def test_a_document_gives_hits_at_once_and_answers_only_when_read_in_full(tmp_path, models_folder):
    write_handbook(tmp_path / "handbook.pdf")
    with Vade(tmp_path / "library", models_folder) as vade:
        vade.add([tmp_path / "handbook.pdf"], quick=True)
        assert vade.search("pelmorafen")[0].highlights
        early = vade.find("pelmorafen dose for a child")
        assert early.status is Status.NOT_FOUND
        assert "handbook.pdf" in notes(early, NoteKind.UNREAD_PAGES)[0].text
        vade.finish()
        assert vade.find("pelmorafen dose for a child").status is Status.ANSWERED


def test_a_weight_rules_out_the_dose_for_a_much_younger_baby(vade):
    heavy = vade.find("cloxacillin dose for an infant of 11 kg")
    assert [quote.text for quote in heavy.quotes] == [
        "The cloxacillin dose is 15 mg/kg every 6 hours."
    ]
    light = vade.find("cloxacillin dose for an infant weighing 4200 g")
    assert [slot.value.number for slot in light.frame.slots if slot.value] == [pytest.approx(4.2)]
    assert any("25 mg/kg" in quote.text for quote in light.quotes)


def test_a_dose_that_names_no_route_is_not_a_rectal_dose(vade):
    assert vade.find("doxycycline dose for reed rash").status is Status.ANSWERED
    assert vade.find("rectal doxycycline dose for reed rash").status is Status.NOT_FOUND


def test_a_row_for_the_age_is_not_offered_when_the_weight_is_in_another(vade):
    quotes = vade.find("albendazole dose for a 14-month-old of 8 kg").quotes
    assert [quote.text[-6:] for quote in quotes if quote.heads] == ["100 mg"]
