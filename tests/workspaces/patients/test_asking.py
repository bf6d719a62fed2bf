from datetime import date

import pytest

from vade.answer.answer import NoteKind, Status
from vade.clinical.frame import Role
from vade.clinical.lists import table
from vade.clinical.vocabulary.families import allergic_link, classes, ingredients
from vade.workspaces.patients.questions.ask import Consultation
from vade.workspaces.patients.questions.reply import Use
from vade.workspaces.patients.questions.values import Values
from workspaces.patients.charts import allergy, bundle, note, observation, request

TODAY = date(2026, 12, 1)
DOSE = "Amoxicillin dose?"
ADULT = {"name": "Ada Okoro", "born": "2 February 1990"}


@pytest.fixture
def about(handbook, record_of):
    return lambda *texts: Consultation(handbook, record_of(*texts), TODAY)


def uses(reply):
    return {value.name: value.use for value in reply.filled}


def first(reply):
    assert reply.library.status is Status.ANSWERED
    return reply.library.quotes[0].text


def test_the_latest_weight_picks_the_row_and_is_cited_with_its_date(about):
    child = about(note("Weight 9.1 kg.", "1 September 2026"), note("Cough. Wt 12.8 kg."))
    reply = child.find("What dose of amoxicillin for Zebedee Quillfeather's cough?")
    assert "quillfeather" not in reply.library.frame.question.lower()
    reply = child.find("Amoxicillin for Zebedee?")
    assert first(reply).startswith("10 to < 20") and reply.record[0].text == "Wt 12.8 kg."
    assert [(v.name, v.shown, str(v.when), v.use) for v in reply.filled] == [
        ("age", "3 years, born 2023-05-15", "2023-05-15", Use.USED),
        ("weight", "12.8 kg", "2026-11-30", Use.USED),
    ]


def test_a_typed_value_wins_and_another_age_takes_nothing_from_the_record(about):
    child = about(note("Weight 12.8 kg."))
    reply = child.find("Amoxicillin dose for 21 kg?")
    assert first(reply).startswith("20 to") and uses(reply)["weight"] is Use.OVERRULED
    assert set(uses(child.find("Amoxicillin dose for an adult?")).values()) == {Use.OVERRULED}


def test_a_stale_weight_picks_no_row_until_it_is_confirmed(about):
    child = about(note("Weight 12.8 kg.", "1 March 2026"))
    reply = child.find(DOSE)
    assert [(v.name, v.reason) for v in reply.stale] == [
        ("weight", "It was recorded 9 months ago.")
    ]
    assert "12.8" not in reply.library.frame.question
    assert NoteKind.CALCULATED not in {note.kind for note in reply.library.notes}
    assert len(reply.library.quotes) == 3 or reply.library.status is Status.NOT_FOUND
    reply = child.find(DOSE, confirmed=["weight"])
    assert first(reply).startswith("10 to") and uses(reply)["weight"] is Use.CONFIRMED


def test_a_value_struck_from_the_frame_stays_out(about):
    child = about(note("Weight 12.8 kg."))
    frame = child.find(DOSE).library.frame
    [weight] = [slot for slot in frame.slots if slot.name == "12.8 kg"]
    reply = child.find(frame.without(weight))
    assert uses(reply) == {"age": Use.USED, "weight": Use.DECLINED} and reply.question == DOSE
    assert weight not in reply.library.frame.slots
    assert uses(child.find(reply.library.frame))["weight"] is Use.DECLINED


@pytest.mark.parametrize(
    ("texts", "name", "reason"),
    [
        (
            [note("Weight 4 kg.", "10 November 2026", born="1 October 2026")],
            "weight",
            "21 days ago",
        ),
        ([note("Weight 64 kg.", "10 March 2026", **ADULT)], "weight", ""),
        (["Date: 10 October 2026\nWeight 4 kg."], "weight", "ago"),
        ([note("Weight 12.8 kg.", None)], "weight", "no date"),
        ([note("Weight 12.8 kg.", "1 January 2031")], "weight", "future"),
        ([note("Weight 128 kg.")], "weight", "unlikely weight"),
        ([note("Weight 12.8 kg."), note("Weight 18 kg.")], "weight", "also has 12.8 kg"),
        (["Date: 02/11/2026\nWeight 12.8 kg."], "weight", "could be"),
        (["Date of birth: 02/11/2026"], "age", "could also be"),
        (["Date: 1 March 2026\nA 6-month-old boy."], "age", "ago"),
        (["Date: 1 March 2026\nA 56-year-old man."], "age", ""),
        ([note("eGFR 38.", "1 January 2026", **ADULT)], "eGFR", "10 months ago"),
        ([note("She is 24 weeks pregnant.", **ADULT)], "pregnancy", ""),
        ([note("She is 36 weeks pregnant.", "1 October 2026", **ADULT)], "pregnancy", "past term"),
        ([note("She is pregnant.", "1 June 2026", **ADULT)], "pregnancy", "ago"),
    ],
)
def test_a_value_is_in_doubt_by_its_age_and_the_patients(record_of, handbook, texts, name, reason):
    offers = Values(record_of(*texts), TODAY).offers(handbook.read(DOSE))
    [value] = [offer.filled for offer in offers if offer.filled.name == name]
    assert reason in value.reason and value.use is (Use.STALE if reason else Use.USED)


def test_no_older_value_stands_in_for_a_newer_that_cannot_be_used(record_of, handbook):
    record = record_of(
        bundle(
            observation("Body Weight", "29463-7", 12, "kg", "2026-11-01"),
            observation("Body Weight", "29463-7", 2, "firkin"),
        )
    )
    assert [o.filled.name for o in Values(record, TODAY).offers(handbook.read(DOSE))] == ["age"]


def test_the_egfr_picks_the_passage_and_a_normal_one_raises_no_alarm(about):
    reply = about(note("eGFR 39 mL/min.", **ADULT)).find("Can we start metformin?")
    assert "between 30 and 45" in first(reply) and reply.record[0].text == "eGFR 39 mL/min."
    reply = about(note("eGFR 95 mL/min.", **ADULT)).find("Can we start metformin?")
    assert uses(reply)["eGFR"] is Use.USED and not any(n.grave for n in reply.library.notes)


@pytest.mark.parametrize(("diagnosis", "dose"), [("asthma", "40 mg"), ("gout", "30 mg")])
def test_the_diagnosis_chooses_among_passages_and_is_shown(about, diagnosis, dose):
    reply = about(note(f"Has {diagnosis}.", **ADULT)).find("Prednisolone dose?")
    assert dose in first(reply) and reply.record[0].text == f"Has {diagnosis}."
    assert uses(reply)[f"diagnosis: {diagnosis}"] is Use.USED


def test_a_relatives_or_a_denied_diagnosis_is_not_leaned_on(about):
    reply = about(note("Mother has gout. No asthma.", **ADULT)).find("Prednisolone dose?")
    assert list(uses(reply)) == ["age"]


def test_an_allergy_to_the_class_and_a_medicine_of_a_warned_class_are_pointed_out(about):
    record = bundle(allergy("Penicillin V"), request("Warfarin 5 MG Oral Tablet"), request("Senna"))
    reply = about(record, note("Weight 12.8 kg.")).find(DOSE)
    allergic, interacting = reply.alerts
    assert "amoxicillin" in allergic.text and "hypersensitivity" in allergic.source.text
    assert "Warfarin" in interacting.text and "anticoagulants" in interacting.source.text
    assert all(said in reply.checked for said in ("Penicillin V", "Senna", "not a full"))


def test_an_allergy_is_pointed_out_even_when_the_library_has_nothing(about):
    reply = about(note("Allergic to penicillin (rash).")).find("Ceftriaxone dose?")
    assert reply.library.status is Status.NOT_FOUND and "cross-react" in reply.alerts[0].text


def test_failing_kidneys_get_their_own_dose_but_only_for_what_the_source_treats(about):
    renal = about(note("eGFR 12.", **ADULT))
    assert "200 mg" in first(renal.find("Cefalexin dose for cellulitis?"))
    assert renal.find("Cefalexin dose for meningitis?").library.status is Status.NOT_FOUND
    sound = about(note("eGFR 90.", **ADULT))
    assert "800 mg" in first(sound.find("Cefalexin dose for cellulitis?"))


def test_a_contraindication_for_this_patient_comes_before_the_usual_advice(about):
    reply = about(note("She is 12 weeks pregnant.", **ADULT)).find(
        "Is cefalexin OK for cellulitis?"
    )
    assert "contraindicated" in first(reply) and "pregnant" in reply.record[0].text


def test_the_weight_overrules_the_age_in_a_row_that_gives_both(about):
    reply = about(note("Weight 9.5 kg.", born="1 September 2025")).find("Zinc dose?")
    assert "10 mg" in first(reply)
    assert not any("20 mg" in quote.text for quote in reply.library.quotes)


def test_a_medicine_that_was_just_stopped_is_still_checked(about):
    [alert] = about(note("Stopped warfarin yesterday.")).find(DOSE).alerts
    assert "warfarin" in alert.text and "may still act" in alert.text


def test_silence_is_explained(about):
    reply = about(note("Stopped warfarin in 2019. Father is allergic to penicillin.")).find(DOSE)
    assert not reply.alerts and "Allergies: none found" in reply.checked
    reply = about(bundle(request("Tonic of the three hills")), note("NKDA.")).find(DOSE)
    assert "none are known" in reply.checked and "not checked: Tonic" in reply.checked


def test_a_question_about_the_record_is_answered_from_it_alone(about):
    ours = about(note("HbA1c 7.1%.", "1 May 2026"), note("HbA1c 8.2%. Sprained his ankle."))
    other = about(note("HbA1c 5.5%. Broke her wrist.", **ADULT))
    assert ours.find("What was the last HbA1c?").record[0].text == "HbA1c 8.2%."
    assert ours.find("Did he injure his ankle?").record[0].text == "Sprained his ankle."
    assert not any("ankle" in q.text for q in other.find("Did she injure her ankle?").record)


def test_classes_reach_their_members_and_no_others(vocabulary):
    assert ingredients("Augmentin 625", vocabulary) == {"amoxicillin", "clavulanic acid"}
    assert allergic_link("aspirin", "ibuprofen") and allergic_link("sulfonamide", "sulfadoxine")
    assert allergic_link("penicillin", "azithromycin") is None
    assert allergic_link("aspirin", "paracetamol") is None
    assert not classes("nystatin") & {"statin"} and "antibiotic" in classes("cefixime")
    # A name that the vocabulary reads as another would never match.
    for name, members in table("drug_families")["members"].items():
        for drug in (m for m in (name, *members) if "-" not in (m[0], m[-1])):
            whole = [m.name for m in vocabulary.mentions(drug) if m.end - m.start == len(drug)]
            assert whole in ([], [drug])


def test_a_confirmed_value_can_be_struck_out_again(about):
    child = about(note("Weight 12.8 kg.", "1 March 2026"))
    frame = child.find(DOSE, confirmed=["weight"]).library.frame
    [weight] = [slot for slot in frame.slots if slot.name == "12.8 kg"]
    assert uses(child.find(frame.without(weight), confirmed=["weight"]))["weight"] is Use.DECLINED


def test_a_value_that_is_missing_or_cannot_be_used_is_named(about):
    checked = about(note("Sex: F. eGFR <30.", **ADULT)).find(DOSE).checked
    assert "<30" in checked and "NOT used" in checked
    assert "Not found in the record: weight, recent word on pregnancy." in checked


def test_a_low_egfr_does_not_bring_up_the_kidneys_whatever_is_asked(about):
    reply = about(note("eGFR 39 mL/min.", **ADULT)).find("How long is prednisolone given for gout?")
    assert "4 days" in first(reply)


def test_a_record_that_has_nothing_to_do_with_the_question_leaves_it_as_sure(about):
    question = "How long is prednisolone given for gout?"
    plain = about(note("Well.", **ADULT)).find(question).library
    busy = note("eGFR 24. Has migraine and eczema. Takes warfarin 5 mg daily.", **ADULT)
    answer = about(busy).find(question).library
    assert "4 days" in answer.quotes[0].text
    assert answer.confidence.section == pytest.approx(plain.confidence.section, abs=0.01)


def test_advice_that_excepts_the_pregnant_is_not_marked_for_her(about):
    question = "How do we prevent a relapse of vivax malaria?"
    assert "primaquine" in first(about(note("Well.", **ADULT)).find(question))
    answer = about(note("She is 24 weeks pregnant.", **ADULT)).find(question).library
    marked = [quote.text for section in answer.sections for quote in answer.marked(section)]
    assert not any("primaquine" in text for text in marked)


def test_the_weight_picks_no_row_of_tablets_when_an_injection_is_asked(about):
    assert "3 mg/kg" in first(about(note("Weight 14 kg.")).find("IV artesunate dose?"))


def test_an_adults_dose_is_not_marked_for_a_child(about):
    reply = about(note("Has asthma. Weight 12.8 kg.")).find("Prednisolone dose?")
    assert reply.library.status is Status.NOT_FOUND


def test_a_diagnosis_that_a_contraindication_names_is_pointed_out(about):
    [alert] = about(note("Has glaucoma and asthma.", **ADULT)).find("Prednisolone dose?").alerts
    assert alert.fact.name == "glaucoma" and "glaucoma" in alert.source.text


def test_her_anticoagulant_is_the_one_she_takes(about):
    reply = about(note("Takes warfarin 5 mg daily.", **ADULT)).find("Is her anticoagulant safe?")
    assert [slot.name for slot in reply.library.frame.having(Role.DRUG)] == ["warfarin"]


@pytest.mark.parametrize(
    ("text", "who", "used"),
    [
        ("Sex: F. She is breastfeeding.", ADULT, True),
        ("Sex: F. She stopped breastfeeding.", ADULT, False),
        ("Sex: F. Still breastfeeding well.", {}, False),
    ],
)
def test_only_a_mother_is_breastfeeding(record_of, handbook, text, who, used):
    offers = Values(record_of(note(text, **who)), TODAY).offers(handbook.read(DOSE))
    assert ("breastfeeding" in [offer.filled.name for offer in offers]) is used


def test_a_reaction_that_the_rules_did_not_read_as_an_allergy_is_still_pointed_out(about):
    said = "Had ampicillin in June and came up in blisters, told never to have it again."
    [alert] = about(note(said, **ADULT)).find(DOSE).alerts
    assert said in alert.text
    assert not about(note(said, **ADULT)).find("Prednisolone dose?").alerts


@pytest.mark.parametrize(
    ("rest", "question"),
    [
        ("Allergies: penicillin. Weight 60 kg.", DOSE),
        ("PMH: glaucoma, gout", "Prednisolone dose for gout?"),
        ("Sex: F. 20 weeks pregnant.", "Cefalexin dose for cellulitis?"),
    ],
)
def test_a_dose_that_the_record_forbids_is_not_marked(about, rest, question):
    answer = about(note(rest, **ADULT)).find(question).library
    marked = answer.quotes[0].text if answer.status is Status.ANSWERED else ""
    assert " mg" not in marked and NoteKind.CALCULATED not in {n.kind for n in answer.notes}
    assert "contraindicated" in (marked or answer.cautions[0].quote.text)


def test_another_medicine_changes_the_dose_of_only_the_drug_that_is_adjusted(about):
    taking = "Medications:\n- {} 50 mg daily"
    question = "What dose of dolutegravir should she take?"
    assert "once daily" in first(about(note(taking.format("Zinc"), **ADULT)).find(question))
    assert "twice daily" in first(about(note(taking.format("Rifampicin"), **ADULT)).find(question))
    other = about(note(taking.format("Dolutegravir"), **ADULT))
    assert "600 mg" in first(other.find("Rifampicin dose?"))
