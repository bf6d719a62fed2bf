import pytest

from vade.check.phrasebook import phrasebook
from vade.check.verdict import Finding, check
from vade.clinical.lists import LANGUAGES
from vade.clinical.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
DOSES = {
    "en": "Give amoxicillin 500 mg three times a day.",
    "fr": "Donner l'amoxicilline 500 mg trois fois par jour.",
    "es": "Se debe dar amoxicilina 500 mg tres veces al día.",
    "pt": "Deve-se dar amoxicilina 500 mg três vezes ao dia.",
}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_phrasebook_has_all_that_the_english_one_has(language):
    english, book = phrasebook("en"), phrasebook(language)
    assert english.table.keys() <= book.table.keys()
    for name in "bounds", "patterns", "links", "routes":
        assert english.table[name].keys() == book.table[name].keys()
    assert all(map(book.pattern, book.table["patterns"]))
    assert {*book.contrasts.values()} == {*english.contrasts.values()}


@pytest.mark.parametrize(
    ("language", "claim"),
    [
        ("fr", "On administre 0,5 g d’amoxicilline toutes les 8 heures."),
        ("es", "Hay que administrar 0,5 g de amoxicilina cada 8 horas."),
        ("pt", "Administram-se 0,5 g de amoxicilina de 8/8 horas."),
    ],
)
def test_a_dose_is_compared_by_its_value(language, claim):
    assert check(claim, DOSES[language], VOCABULARY).supported
    for wrong in claim.replace("0,5", "5"), claim.replace("8", "6"):
        assert check(wrong, DOSES[language], VOCABULARY).finding is Finding.CONTRADICTED


@pytest.mark.parametrize("ours", DOSES)
@pytest.mark.parametrize("theirs", DOSES)
def test_nothing_is_settled_across_languages(ours, theirs):
    for claim in DOSES[ours], DOSES[ours].replace("500", "250"):
        verdict = check(claim, DOSES[theirs], VOCABULARY)
        assert (verdict.finding is Finding.NOT_FOUND) is (ours != theirs)
        assert ("different languages" in verdict.reason) is (ours != theirs)


def test_nothing_is_settled_in_a_language_that_vade_cannot_read():
    evidence = "Usimpe mtoto aspirin 300 mg kwa sababu ni hatari."
    verdict = check(evidence, evidence, VOCABULARY)
    assert verdict.finding is Finding.NOT_FOUND
    assert "another language" in verdict.reason


@pytest.mark.parametrize(
    "pair",
    [
        "Ne pas donner de morphine.|Donner de la morphine.",
        "No se debe dar aspirina ni ibuprofeno.|Se debe dar ibuprofeno.",
        "No adulto, não usar ibuprofeno.|No adulto, deve-se usar ibuprofeno.",
        "Prendre le zinc avant les repas.|Prendre le zinc après les repas.",
        "Hay que tomar el zinc antes de las comidas.|Hay que tomar el zinc después de las comidas.",
        "Deve-se tomar o zinco antes das refeições.|Deve-se tomar o zinco após as refeições.",
    ],
)
def test_the_opposite_is_contradicted(pair):
    evidence, claim = pair.split("|")
    assert check(claim, evidence, VOCABULARY).finding is Finding.CONTRADICTED


@pytest.mark.parametrize(
    "pair",
    [
        "Il faut donner 300 mg d'aspirine zorglubement.|Il faut donner 300 mg d'aspirine.",
        "Ne donnez plus de chloroquine.|Donnez de la chloroquine.",
        "Ne pas donner d'aspirine.|On se gardera de donner de l'aspirine.",
        "La quinine ne doit être donnée qu'en cas de coma.|Ne pas donner la quinine si coma.",
        "Donner la doxycycline 100 mg, sauf chez la femme enceinte.|Donner la doxycycline 100 mg.",
        "Se debe dar heparina hasta el parto.|Se debe dar heparina en el parto.",
        "No se debe suspender la insulina.|No se debe dar la insulina.",
        "No se debe suspender la insulina.|Se debe continuar la insulina.",
        "En pacientes con cirrosis, se debe dar tramadol 50 mg.|Se debe dar tramadol 50 mg.",
        "En la malaria no complicada se da cloroquina.|En la malaria complicada se da cloroquina.",
        "Deve-se deixar de usar metformina.|Deve-se usar metformina.",
        "Deve-se usar heparina até o parto.|Deve-se usar heparina no parto.",
        "Deve-se usar ibuprofeno.|No usar ibuprofeno.",
        "Se houver febre, deve-se dar dipirona 500 mg.|Deve-se dar dipirona 500 mg.",
    ],
)
def test_a_word_that_may_deny_or_limit_leaves_it_unsettled(pair):
    evidence, claim = pair.split("|")
    assert check(claim, evidence, VOCABULARY).finding is Finding.NOT_FOUND
