"""A question's language, and its frame, case and source in French, Spanish and Portuguese."""

import pytest

from vade.clinical.case.case import Case
from vade.clinical.frame import Intent, Role
from vade.clinical.languages import language_of, with_language
from vade.clinical.quantities.quantity import YEAR
from vade.clinical.question import QuestionReader
from vade.clinical.sources import citations
from vade.clinical.vocabulary import Vocabulary
from vade.document import Block, Document, Kind, Provenance

VOCABULARY = Vocabulary()
CASE = Case(QuestionReader(VOCABULARY, lambda _: 0, lambda _: []), lambda *_: [])
read = CASE.reader.read


def named(frame):
    slots = (slot for slot in frame.slots if slot.role is not Role.TERM)
    return {("" if slot.is_present else "no ") + slot.name for slot in slots}


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("fr", "dose amoxicilline enfant 12 kg"),
        ("fr", "HTA grossesse ttt"),
        ("fr", "et pour 22 kg ?"),
        ("es", "dosis de ceftriaxona"),
        ("pt", "dose de ceftriaxona na crianca"),
        ("sw", "Kipimo cha amoxicillin kwa mtoto wa kilo 12"),
        ("ar", "جرعة amoxicillin للطفل"),
        ("hi", "बच्चे के लिए amoxicillin की खुराक"),
        ("en", "AL dose 6y/o wt 22kg"),
        ("en", "amio dose peds vfib arrest"),
        ("fr", "On donne 300 mg d'aspirine"),
        ("en", "β blocker dose"),
        ("en", "\x00?"),
    ],
)
def test_a_few_words_have_their_language(language, question):
    assert read(question).language == language


def test_the_case_and_the_library_settle_what_the_words_leave_open():
    for question in "peds GERD omeprazol dose 14kg", "on Plan C", "RPR +ve":
        assert language_of(question, held=lambda: ["fr", "es", "pt"]) == "en"
    assert language_of("22 kg ?", case="fr") == "fr"
    assert language_of("what about a child of 22 kg?", case="fr") == "en"
    assert [language_of("malaria grave de adulto", held=lambda x=x: [x]) for x in ("es", "pt")] == [
        "es",
        "pt",
    ]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Poids | Dose\n5 à 9 kg | 1 cp\n10 à 14 kg | 2 cp\nAdulte | 4 cp"),
        ("es", "Peso | Dosis\n5 a 9 kg | 1 tableta\nNiños | 2 tabletas"),
        ("pt", "Peso | Dose\n5 a 9 kg | 1 comprimido\nCrianças | 2 comprimidos"),
        ("en", "51. Kawamura T, Yoshimura M, Miyazaki Y, et al. A multicenter randomized trial"),
        ("en", "15. Pallardo Mateu LM, Sancho Calabuig A, Capdevila Plaza L et al."),
        ("de", "Die Dosierung bei Kindern ist 15 mg/kg und wird mit Wasser gegeben."),
        ("sw", "Dawa | Kipimo\nWatoto | 5 ml\nMjamzito | 10 ml"),
        ("en", "Weight | Dose\n5-9 kg | 125 mg\n10-14 kg | 250 mg"),
        ("en", "12 | 14.5 | 17\n13 | 15.5 | 19"),
        ("en", "Abacavir\nAciclovir\nAmikacin\nAmiodarone\nBisacodyl\nLosartan\nZidovudine"),
        (
            "en",
            "Okello J, Nakato M, da Silva P, et al. Malaria in Uganda. Lancet 2019;393:1-9.\n"
            "Mwangi K, van der Berg A, de la Cruz L, et al. Severe anaemia. BMJ 2020;368:m1.",
        ),
    ],
)
def test_a_short_document_has_its_language(language, text):
    blocks = tuple(Block(Kind.PARAGRAPH, line) for line in text.splitlines())
    document = Document(provenance=Provenance(title=""), blocks=blocks)
    assert with_language(document).provenance.language == language


@pytest.mark.parametrize(
    ("question", "english"),
    [
        ("Dose d'amoxicilline chez un enfant de 12 kg ?", "Amoxicillin dose in a child of 12 kg?"),
        ("posologie azitromicyne", "azithromycin dose"),
        ("¿Dosis de amoxicilna en un niño de 12 kg?", "Amoxicillin dose in a child of 12 kg?"),
        ("dosis de magnesio IV", "IV magnesium dose"),
        ("Efeitos colaterais da metformina no diabetes", "Side effects of metformin in diabetes"),
        ("pas enceinte, dose de doxycycline ?", "not pregnant, doxycycline dose?"),
        ("no está embarazada, ¿dosis de doxiciclina?", "not pregnant, doxycycline dose?"),
        ("não está grávida, dose de doxiciclina?", "not pregnant, doxycycline dose?"),
        ("VIH négatif, pneumonie, que faire ?", "HIV negative, pneumonia, what do I do?"),
        ("sin alergia a la penicilina, sífilis", "no allergy to penicillin, syphilis"),
        ("enfant, mère épileptique, dose de quinine", "child, mother has epilepsy, quinine dose"),
    ],
)
def test_a_question_is_read_as_its_english_is(question, english):
    ours, theirs = read(question), read(english)
    assert (named(ours), ours.intent) == (named(theirs), theirs.intent)
    assert all(slot.typed in question for slot in ours.slots)


@pytest.mark.parametrize(
    "question", ["quelle dose de veltrazumab ?", "dosis de zorbaxin", "qual a dose de zorbaxin?"]
)
def test_an_unlisted_drug_is_still_a_drug(question):
    frame = read(question)
    assert (len(frame.having(Role.DRUG)), frame.intent) == (1, Intent.DOSE)


@pytest.mark.parametrize(
    ("first", "then", "slots"),
    [
        ("dose d'amoxicilline, enfant de 12 kg", "et pour 22 kg ?", "amoxicillin, child, 22 kg"),
        ("dose d'amoxicilline pour 12 kg", "et l'azithromycine ?", "azithromycin, 12 kg"),
        ("¿Dosis de ceftriaxona para 12 kg?", "¿y para 22 kg?", "ceftriaxone, 22 kg"),
        ("dose de ceftriaxona na meningite, 12 kg", "22 kg", "ceftriaxone, meningitis, 22 kg"),
        ("amoxicillin dose for 12 kg", "et pour 22 kg ?", "amoxicillin, 22 kg"),
        ("dosis de ceftriaxona para 12 kg", "otro paciente con asma", "asthma"),
        ("pneumonie sans fièvre ni toux", "elle a de la fièvre", "pneumonia, fever, no cough"),
        # Read as Portuguese, the English denial would be lost.
        ("no asthma, propranolol dose?", "e para criança?", "child"),
    ],
)
def test_a_follow_up_goes_on_with_its_case(first, then, slots):
    assert named(CASE.follow(then, read(first))) == set(slots.split(", "))


@pytest.mark.parametrize(
    ("language", "question", "cited", "name"),
    [
        ("fr", "Selon l'OMS, quelle dose ?", "Selon l'OMS", "World Health Organization"),
        (
            "fr",
            "dose dans le protocole national du Senegal",
            "dans le protocole national du Senegal",
            "Senegal",
        ),
        ("es", "¿dosis según el ministerio?", "según el ministerio", "Ministry of Health"),
        (
            "es",
            "dosis en la guía de malaria de la OPS",
            "en la guía de malaria de la OPS",
            "Pan American Health Organization",
        ),
        (
            "pt",
            "O que a OMS recomenda na sífilis?",
            "O que a OMS recomenda",
            "World Health Organization",
        ),
        ("fr", "stade OMS 3, enfant du Sénégal", "", ""),
        ("pt", "segundo dia de febre em Angola", "", ""),
    ],
)
def test_only_an_attribution_names_a_source(language, question, cited, name):
    found = [
        (question[c.start : c.end], c.names[0].forms[0])
        for c in citations(question, VOCABULARY, language)
    ]
    assert found == [(cited, name)] * bool(cited)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("dosis para una niña de año y medio", {"age": 1.5 * YEAR}),
        ("dose para bebê de mês e meio", {"age": 1.5 * YEAR / 12}),
        ("tos desde hace año y medio", {}),
        ("dosis para mujer de 59 con HTA", {"age": 59 * YEAR}),
        ("homme de 70 avec une toux", {"age": 70 * YEAR}),
        ("dosis para un niño de 20 con fiebre", {}),
        ("dose pour un bébé de 8, fièvre", {}),
        ("dose pour un nouveau-né de 3200 g", {"weight": 3.2}),
        ("dose para recém-nascido com 2.500 g", {"weight": 2.5}),
        ("un bebé con 400 g de leche", {}),
    ],
)
def test_a_value_is_read_where_its_number_or_its_name_goes_unsaid(question, values):
    found = {slot.value.measure: slot.value.number for slot in read(question).slots if slot.value}
    assert found == pytest.approx(values)


@pytest.mark.parametrize(
    ("question", "drugs"),
    [
        ("quel débit d'O2 ?", {"oxygen"}),
        ("que faire si Sat O2 à 88 % ?", set()),
        ("qual é a dose de SP?", {"sulfadoxine + pyrimethamine"}),
        ("quelle dose d'AL ?", {"artemether + lumefantrine"}),
        ("qual é a norma de Campinas-SP?", set()),
        ("que dit Diop et al ?", set()),
    ],
)
def test_two_letters_are_a_drug_only_where_every_language_writes_it_so(question, drugs):
    assert {slot.name for slot in read(question).having(Role.DRUG, Role.CONDITION)} == drugs


def test_a_fact_is_shown_and_amended_without_its_elided_article():
    frame = read("dose d'amoxicilline pour un enfant")
    drug, _ = CASE.facts(frame)
    assert drug.text == "amoxicilline"
    assert named(CASE.amend(frame, drug, "ceftriaxone")) == {"ceftriaxone", "child"}
