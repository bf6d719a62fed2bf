from functools import reduce

import pytest

from vade.clinical.case.case import Case
from vade.clinical.frame import Intent, Role
from vade.clinical.population.patient import Patient
from vade.clinical.question import QuestionReader
from vade.clinical.vocabulary import Vocabulary
from vade.errors import VadeError

CASE = Case(QuestionReader(Vocabulary(), lambda _: 1, lambda _: []), lambda *_: [])
read = CASE.reader.read
CHILD = "amoxicillin dose for a 17 kg child with severe pneumonia"


def after(first, *later):
    return reduce(lambda frame, question: CASE.follow(question, frame), later, read(first))


def facts(frame):
    return [fact.text for fact in CASE.facts(frame)]


@pytest.mark.parametrize(
    ("follow_up", "whole"),
    [
        ("and 22 kg?", "amoxicillin dose for a 22 kg child with severe pneumonia"),
        ("what about ceftriaxone?", "ceftriaxone dose for a 17 kg child with severe pneumonia"),
        ("non-severe?", "amoxicillin dose for a 17 kg child with non-severe pneumonia"),
        ("and tonsillitis?", "amoxicillin dose for a 17 kg child with tonsillitis"),
        ("how long?", "amoxicillin for a 17 kg child with severe pneumonia, how long?"),
        ("paracetamol dose", "17 kg child with severe pneumonia, paracetamol dose"),
        ("paracetamol for fever", "17 kg child, paracetamol for fever"),
        ("she is on warfarin", f"{CHILD}, she is on warfarin"),
        ("he keeps vomiting", f"{CHILD}, he keeps vomiting"),
        ("same patient, how do I treat scabies?", "17 kg child, how do I treat scabies?"),
    ],
)
def test_a_follow_up_is_read_as_one_whole_question(follow_up, whole):
    frame = after(CHILD, follow_up)
    assert (frame.question, frame.follow_up, frame.left) == (whole, follow_up, ())


def test_words_that_no_list_knows_last_through_many_turns():
    turns = "what dose for 14 kg", "side effects?", "and quinine?", "16 kg", "how often?"
    frame = after("How do I treat severe bushveld malaria?", *turns)
    assert facts(frame) == ["severe bushveld malaria", "16 kg", "quinine"]


@pytest.mark.parametrize(
    "question",
    [
        "how is a burn dressed?",
        "What is the warfarin target for atrial fibrillation?",
        "metformin dose for a 60 year old man",
        "A man of 30 has pneumonia. Which antibiotic?",
        "how is kwashiorkor treated?",
    ],
)
def test_an_unrelated_question_leaves_the_patient_behind_and_says_so(question):
    frame = after(CHILD, question)
    assert (frame.question, frame.slots) == (question, read(question).slots)
    assert frame.left == ("17 kg", "child")


@pytest.mark.parametrize(
    ("first", "follow_up"),
    [
        (CHILD, "and in pregnancy?"),
        (CHILD, "and an adult?"),
        (CHILD, "and for a 9 year old?"),
        (CHILD, "what about an infant?"),
        (CHILD, "and her brother?"),
        ("amoxicillin dose for 70 kg", "and for a child?"),
        ("amoxicillin dose for a 70 kg adult", "he is a child with renal failure"),
        ("nevirapine for a 3 kg baby of a mother with HIV", "and for the mother?"),
    ],
)
def test_a_weight_is_never_carried_to_another_person(first, follow_up):
    frame = after(first, follow_up)
    assert not Patient.asked(frame).measured("weight")
    assert frame.left and frame.having(Role.DRUG)[0].inherited


def test_a_childs_weight_ends_an_adults_case_but_a_wider_word_keeps_a_neonate():
    assert Patient.asked(after("amoxicillin dose for an adult", "and 26 kg?")).is_child
    frame = after("gentamicin for a 3 kg neonate", "how often does the baby get it?")
    assert {"3 kg", "neonate"} <= set(facts(frame))


def test_a_denial_neither_runs_on_nor_loses_its_word():
    frame = after("nitrofurantoin for cystitis, no fever or vomiting", "diabetes too", "has fever")
    assert [slot.name for slot in frame.slots if slot.negated] == ["vomiting"]
    assert {"fever", "diabetes"} <= {slot.typed for slot in frame.having(Role.CONDITION)}


def test_allergies_add_up():
    said = after(CHILD, "penicillin allergy", "sulfa allergy", "how long?").question
    assert "penicillin allergy" in said and "sulfa allergy" in said


def test_a_change_of_weight_keeps_the_word_that_makes_it_no_weight():
    assert "lost 2 kg" in after(CHILD, "he lost 2 kg").question


def test_a_fact_is_changed_struck_out_or_added():
    frame = read(CHILD)
    _, weight, _, condition = CASE.facts(frame)
    assert CASE.amend(frame, weight, "9 kg").question == CHILD.replace("17", "9")
    assert CASE.amend(frame, condition, "").question == "amoxicillin dose for a 17 kg child"
    assert facts(CASE.amend(frame, None, "age 4 years"))[1:3] == ["17 kg", "child"]


def test_a_struck_slot_and_a_chosen_intent_outlast_the_next_turn():
    frame = read(CHILD)
    frame = frame.without(*frame.having(Role.VALUE))
    chosen = type(frame)(frame.question, Intent.SIDE_EFFECTS, frame.slots)
    later = CASE.follow("and ceftriaxone?", chosen)
    assert ("17" in later.question, later.intent) == (False, Intent.SIDE_EFFECTS)


def test_a_case_too_long_to_be_read_whole_is_refused():
    with pytest.raises(VadeError, match="too long"):
        after(f"{CHILD} {'zorp ' * 390}", "and in renal impairment?")


@pytest.mark.parametrize(
    ("before", "name", "kept"),
    [
        (CHILD, "paracetamol", ["paracetamol", "17 kg", "child", "severe pneumonia"]),
        (CHILD, "scabies", ["scabies", "17 kg", "child"]),
        ("amoxicillin dose in pneumonia", "paracetamol", ["paracetamol"]),
    ],
)
def test_a_name_that_is_looked_up_keeps_the_patient_but_not_the_last_drug(before, name, kept):
    assert facts(CASE.turn_to(name, read(before))) == kept
