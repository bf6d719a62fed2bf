import pytest

from vade.clinical.frame import Intent, Role
from vade.clinical.question import QuestionReader, absent
from vade.clinical.vocabulary import Vocabulary


@pytest.fixture(scope="module")
def read():
    defined = {"mlf": ["marsh lantern fever"]}
    return QuestionReader(
        Vocabulary(), lambda _: 0, lambda short: defined.get(short.lower(), [])
    ).read


def names(frame, *roles):
    return [slot.name for slot in frame.having(*roles)]


def test_shorthand_is_read_as_drug_route_population_and_weight(read):
    frame = read("iv lasix dose 17kg kid")
    assert frame.intent is Intent.DOSE
    roles = Role.ROUTE, Role.DRUG, Role.VALUE, Role.POPULATION
    assert names(frame, *roles) == ["intravenous", "furosemide", "17 kg", "child"]


def test_a_spelling_mistake_is_corrected_visibly(read):
    (drug,) = read("metronidazle dose").having(Role.DRUG)
    assert (drug.name, drug.typed, drug.corrected) == ("metronidazole", "metronidazle", True)


def test_a_denied_population_is_not_the_patients(read):
    frame = read("doxycycline for a woman who is not pregnant")
    assert names(frame, Role.POPULATION) == ["adult"]
    assert [slot.name for slot in frame.slots if slot.negated] == ["pregnant"]


def test_a_drug_that_no_list_has_is_still_a_drug(read):
    assert names(read("dose of zorblatex"), Role.DRUG) == ["zorblatex"]


def test_an_abbreviation_that_the_library_defines_is_spelt_out(read):
    assert "marsh lantern fever" in names(read("signs of MLF"), Role.TERM)


@pytest.mark.parametrize(
    ("question", "intent"),
    [
        ("amlodipine vs nifedipine", Intent.COMPARISON),
        ("does warfarin interact with rifampicin", Intent.INTERACTION),
        ("side effects of metformin", Intent.SIDE_EFFECTS),
        ("trials of zinc for diarrhoea", Intent.LITERATURE),
        ("what should I do about a snake bite", Intent.ACTION),
        ("what causes scabies", Intent.FACT),
    ],
)
def test_the_intent_is_classified(read, question, intent):
    assert read(question).intent is intent


def test_the_librarys_meaning_stands_where_it_never_speaks_of_the_usual_one():
    defined = {"ns": ["nephrotic syndrome"]}
    for passages, meant in (0, "nephrotic syndrome"), (1, "normal saline"):
        reader = QuestionReader(
            Vocabulary(), lambda _, n=passages: n, lambda short: defined.get(short.lower(), [])
        )
        assert [slot.name for slot in reader.read("NS in a child").slots][:1] == [meant]


@pytest.mark.parametrize("space", ["  ", "\u00a0", "\n"])
def test_a_question_is_read_the_same_however_it_is_spaced(read, space):
    question = "how much veltrazor for a 12 kg child"
    assert read(question.replace(" ", space)) == read(question)
    assert names(read(question), Role.DRUG, Role.VALUE) == ["veltrazor", "12 kg"]


def test_a_thin_space_stays_inside_its_number(read):
    assert names(read("gentamicin for a baby weighing 1\u202f500 g"), Role.VALUE) == ["1.5 kg"]


@pytest.mark.parametrize(
    ("question", "denied"),
    [
        ("dose with no evidence of renal impairment", ["renal impairment"]),
        ("denies asthma, atenolol dose?", ["asthma"]),
        ("pregnancy test negative, is doxycycline safe?", ["pregnancy"]),
        ("not known to be diabetic", ["diabetic"]),
        ("no h/o fits, asthma or TB", ["fits", "asthma", "TB"]),
        ("HIV-ve man with pneumonia", ["HIV"]),
        ("no neck stiffness. fever since Monday", ["neck stiffness"]),
        ("non-pregnant woman with cystitis", ["pregnant"]),
        ("not on warfarin, aspirin dose?", ["warfarin"]),
        ("no anaemia, pregnant, which vitamins?", ["anaemia"]),
        ("hypoglycaemic child with no IV", ["IV"]),
        ("no sulfa allergy, cotrimoxazole dose", ["sulfa allergy"]),
        ("not responding to amoxicillin", []),
        ("no improvement in pneumonia", []),
        ("cannot exclude meningitis", []),
        ("how is ectopic pregnancy excluded?", []),
        ("why should I not give ibuprofen in dengue?", []),
        ("non-severe pneumonia", []),
        ("tonsillitis, no trismus or drooling", ["trismus", "drooling"]),
        ("no measles vaccine yet", []),
        ("No murmurs, rubs, gallops.", ["murmurs", "rubs", "gallops"]),
        ("NO MIDLINE SHIFT OR FREE AIR IS SEEN.", ["MIDLINE SHIFT", "FREE AIR"]),
        ("No significant definite evidence for cholecystitis.", ["cholecystitis"]),
        (
            "Denies fever, chills, syncope, change in vision.",
            ["fever", "chills", "syncope", "change in vision"],
        ),
        ("Her headache has resolved.", ["headache"]),
        ("Her headache has not resolved.", []),
        ("GI bleeding resolved, is ibuprofen safe?", []),
        ("No fever, vomiting, rash, renal failure. Dose?", ["fever", "vomiting", "rash"]),
        ("no fever, vomiting, anaemia, iron dose?", ["fever", "vomiting"]),
        ("not on warfarin and aspirin", ["warfarin", "aspirin"]),
        ("no recent travel, fever and rash", ["travel"]),
        ("no fever with signs of dehydration", ["fever"]),
        ("No fever, cough for 3 days", ["fever"]),
        ("no rash, CKD, diabetes, gout, allopurinol dose?", ["rash"]),
        ("no asthma, COPD, pregnant, labetalol dose?", ["asthma", "COPD"]),
        ("No injury and the testis is swollen or red.", ["injury"]),
    ],
)
def test_a_denial_reaches_its_findings_and_no_further(read, question, denied):
    assert [slot.typed for slot in read(question).slots if slot.negated] == denied


@pytest.mark.parametrize(
    ("question", "present"),
    [
        ("mother has epilepsy", []),
        ("gout, family history of asthma", ["gout"]),
        ("breastfeeding mother has mastitis", ["mastitis"]),
        ("what to give a mother with epilepsy", ["epilepsy"]),
    ],
)
def test_a_relatives_condition_is_not_the_patients(read, question, present):
    assert names(read(question), Role.CONDITION) == present


@pytest.mark.parametrize(
    "question",
    [
        "HIV negative, when to retest?",
        "isoniazid dose for a child whose mother has TB",
        "no spacer for a child, how do I improvise?",
        "wheeze has settled, what next?",
    ],
)
def test_what_is_not_the_patients_may_still_be_the_topic(read, question):
    frame = read(question)
    assert not frame.having(Role.CONDITION)
    assert not absent(frame)
