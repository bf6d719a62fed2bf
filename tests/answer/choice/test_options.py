import pytest

from vade import VadeError
from vade.answer.choice.formats import as_text
from vade.answer.choice.stem import Wanted, read_stem
from vade.answer.statement.marks import Mark
from vade.errors import Cancelled
from vade.progress import Watch


@pytest.fixture
def choose(chooser):
    def choose(question, *options, **how):
        return chooser.choose(question, dict(zip("ABCDEF", options, strict=False)), **how)

    return choose


def test_the_dose_is_that_of_the_patients_row_and_each_option_has_its_quote(choose):
    choice = choose("What is the cloxacillin dose for a 17 kg child?", "125 mg", "250 mg", "375 mg")
    assert (choice.best, choice.estimate) == ("B", None)
    assert [option.mark for option in choice.options] == [
        "not_found",
        "supported",
        "not_found",
    ]
    assert [option.quotes[0].text for option in choice.options] == [
        "5 to < 15 | 125",
        "15 to < 25 | 250",
        "25 to < 35 | 375",
    ]
    assert "band that does not hold" in choice.options[0].reason


MAN = "A 44-year-old baker is brought to the ward by his sister."


@pytest.mark.parametrize(
    ("case", "asked", "options", "best"),
    [
        (
            "He has acute gout.",
            "Which drug is best?",
            ["Allopurinol", "Ibuprofen", "Insulin"],
            "B",
        ),
        ("He has acute gout.", "What is best?", ["Ibuprofen", "Ibuprofen and naproxen"], None),
        (
            "He has tonsillitis, and is allergic to penicillin.",
            "Which antibiotic should he have?",
            ["Phenoxymethylpenicillin", "Erythromycin"],
            "B",
        ),
        (
            "He has a nosebleed, and pinching the nose has not stopped it.",
            "What is the next step?",
            ["Give aspirin", "Pack the nose with gauze", "Lay him flat"],
            "B",
        ),
        (
            "He has Helicobacter infection.",
            "Which dose of clarithromycin is correct?",
            ["1 g", "500 mg", "30 mg"],
            "B",
        ),
        (
            "He has severe pneumonia.",
            "Which antibiotics should he have?",
            ["Ceftriaxone", "Ceftriaxone and azithromycin", "Moxifloxacin"],
            None,
        ),
    ],
)
def test_a_vignette_is_answered_from_the_line_for_its_case(choose, case, asked, options, best):
    assert choose(f"{MAN} {case} {asked}", *options).best == best


def test_without_a_pick_each_option_has_its_line_or_says_that_there_is_none(choose):
    choice = choose("Metformin is contraindicated in:", "Sepsis", "Acidosis", "Acne")
    assert choice.best is None
    assert [option.is_unsettled for option in choice.options] == [True, True, False]
    assert "acidosis and sepsis" in choice.options[0].quotes[0].text
    assert (choice.options[2].quotes, choice.options[2].mark) == ((), Mark.NOT_FOUND)
    printed = as_text(choice)
    assert "A. Sepsis: NOT SETTLED" in printed
    assert "C. Acne: NOT FOUND" in printed


def test_an_option_that_the_source_advises_against_is_contradicted(choose):
    choice = choose("Which drug treats cholera?", "Loperamide", "Doxycycline")
    assert [option.mark for option in choice.options] == ["contradicted", "supported"]


@pytest.mark.parametrize(
    ("question", "options", "best"),
    [
        ("What is the maximum dose of metformin?", ["500 mg", "2 g", "3 g"], "B"),
        ("The starting dose of metformin is ___.", ["500 mg", "2,000 mg"], "A"),
        ("Which drug treats cholera?", ["Loperamide", "Doxycycline", "Metformin"], "B"),
        ("He has no known allergies. Which drug treats cholera?", ["Doxycycline", "Tea"], "A"),
        ("What is the loading dose of quinine?", ["10 mg/kg", "20 mg/kg"], "B"),
        ("What is the target INR in atrial fibrillation?", ["2.2", "2.5"], "B"),
        ("Which drug should NOT be given in cholera?", ["Loperamide", "Doxycycline"], "A"),
        ("Metformin is contraindicated in all EXCEPT:", ["Sepsis", "Acne", "Acidosis"], "B"),
        (
            "Which is not a common adverse reaction of metformin?",
            ["Nausea", "Headache", "Deafness"],
            "C",
        ),
        ("Metformin is contraindicated in:", ["Sepsis", "Acidosis", "All of the above"], "C"),
        ("Metformin is contraindicated in:", ["Sepsis", "Acne", "Acidosis", "Both A and C"], "D"),
        ("What is the maximum dose of metformin?", ["3 g", "2 g", "None of these"], "B"),
        (
            "Which statement about metformin is true?",
            ["The maximum dose is 4 g daily.", "It is contraindicated in sepsis."],
            "B",
        ),
    ],
)
def test_the_best_supported_option_is_chosen(choose, question, options, best):
    assert choose(question, *options).best == best


@pytest.mark.parametrize(
    ("question", "options", "why"),
    [
        ("What is the cloxacillin dose?", ["125 mg", "900 mg"], "weight"),
        ("What is the cloxacillin dose for a 50 kg man?", ["375 mg", "900 mg"], "passage"),
        ("What is the maximum dose of gliclazide?", ["2,000 mg", "320 mg"], "passage"),
        ("What is the minimum dose of metformin?", ["2 g", "3 g"], "passage"),
        ("What is the maximum single dose of metformin?", ["2 g", "3 g"], "passage"),
        ("What is the maximum dose of warfarin?", ["10 mg", "20 mg"], "disagree"),
        ("Metformin is contraindicated in:", ["Sepsis", "Acidosis"], "more than one"),
        ("Metformin is contraindicated in:", ["Sepsis", "Acne", "All of the above"], "rule out"),
        ("Metformin is contraindicated in all EXCEPT:", ["Sepsis", "Acne", "Gout"], "B, C"),
        ("Which is least likely to treat cholera?", ["Doxycycline", "Metformin"], "not rank"),
        ("Which is an adverse reaction of metformin?", ["Sepsis", "Gout"], "passage"),
        ("Which is an indication for metformin?", ["Sepsis", "Gout"], "passage"),
        ("Which drug is ineffective in cholera?", ["Doxycycline", "Tea"], "passage"),
        (
            "Metformin is contraindicated in all EXCEPT:",
            ["Sepsis", "Acidosis", "Uraemia", "None of the above"],
            "odd one out",
        ),
        ("A long case. " * 200 + "Which drug treats cholera?", ["Doxycycline", "Tea"], "2,000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_none_is_chosen_unless_the_library_singles_one_out(choose, question, options, why):
    choice = choose(question, *options)
    assert choice.best is None
    assert why in choice.reason


@pytest.mark.parametrize(
    "case",
    [
        "A man is allergic to doxycycline.",
        "A man is allergic to tetracyclines.",
        "The first drug has failed.",
        "A man has taken doxycycline.",
    ],
)
def test_the_usual_drug_is_not_chosen_for_a_case_that_may_rule_it_out(choose, case):
    assert choose(f"{case} Which drug treats cholera?", "Doxycycline", "Erythromycin").best is None


def test_an_odd_one_out_found_by_elimination_is_not_called_false(choose):
    choice = choose("Metformin is contraindicated in all EXCEPT:", "Sepsis", "Acne", "Acidosis")
    assert choice.options[1].mark is Mark.NOT_FOUND
    assert "By elimination" in choice.reason


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("All are signs of cholera except:", Wanted.ODD_ONE_OUT),
        ("Which of these isn't a sign of cholera?", Wanted.ODD_ONE_OUT),
        ("Which statement is FALSE?", Wanted.ODD_ONE_OUT),
        ("Which drug causes a false positive urine test?", Wanted.TRUE),
        ("Which fluid suits a child who is not dehydrated?", Wanted.TRUE),
        ("He is not eating. Which drug is given?", Wanted.TRUE),
        ("Which drug is given to all children except neonates?", Wanted.TRUE),
        ("Which drug is given for at least 3 days?", Wanted.TRUE),
    ],
)
def test_only_a_stem_that_asks_for_the_odd_one_out_is_turned_round(question, wanted):
    assert read_stem(question, "en").wanted is wanted


@pytest.mark.parametrize(
    ("question", "bans"),
    [
        ("Which drug must be avoided in asthma?", True),
        ("Metformin is contraindicated in all EXCEPT:", True),
        ("Which drug is given to avoid a relapse?", False),
        ("Which drug suits a man with no allergies?", False),
        ("If metformin is contraindicated, which drug is given?", False),
        ("Which drug is given when penicillin cannot be used?", False),
    ],
)
def test_only_a_stem_that_asks_for_a_ban_is_answered_by_one(question, bans):
    assert read_stem(question, "en").bans is bans


@pytest.mark.parametrize(
    ("question", "options", "cause"),
    [
        (" ", ["a", "b"], "no question"),
        ("Which?", ["a"], "2 to 12"),
        ("Which?", ["a", " "], "'B'"),
        ("Which?", ["a", "b" * 601], "Shorten"),
    ],
)
def test_a_malformed_question_is_refused_with_its_cause(choose, question, options, cause):
    with pytest.raises(VadeError, match=cause):
        choose(question, *options)


def test_choosing_can_be_cancelled(choose):
    watch = Watch(lambda _: watch.stop.set())
    with pytest.raises(Cancelled):
        choose("Which drug treats cholera?", "Loperamide", "Doxycycline", watch=watch)
