"""The arithmetic and its guards, with the source and the question each in any of four languages."""

import pytest

from vade.answer.answer import NoteKind
from vade.answer.safety.plausibility import implausible
from vade.answer.unsaid import unsaid

OPENING = {
    "fr": "# Guide de la vallée\n\nCe guide est destiné aux médecins et aux infirmiers.",
    "es": "# Guía del valle\n\nEsta guía es para los médicos y las enfermeras de nuestro distrito.",
    "pt": "# Guia do vale\n\nEste guia é para os médicos e as enfermeiras do distrito.",
}
LINES = {
    "capped": (
        "## Amoxicilline\n\nEnfant : 80 mg/kg/j en 2 prises, ne pas dépasser 3 g/j.",
        "## Amoxicilina\n\nNiños: 80 mg/kg/día en 2 dosis, sin exceder 3 g/día.",
        "## Amoxicilina\n\nCrianças: 80 mg/kg/dia em 2 doses, não ultrapassar 3 g/dia.",
    ),
    "oddly capped": (
        "## Amoxicilline\n\nEnfant : 80 mg/kg/j en 2 prises. On bornera cela à 3 g/j.",
        "## Amoxicilina\n\nNiños: 80 mg/kg/día en 2 dosis. Quédese en 3 g/día.",
        "## Amoxicilina\n\nCrianças: 80 mg/kg/dia em 2 doses. Fique pelos 3 g/dia.",
    ),
    "capped in words": (
        "## Amoxicilline\n\nEnfant : 80 mg/kg/j en 2 prises, sans dépasser la dose de l'adulte.",
        "## Amoxicilina\n\nNiños: 80 mg/kg/día en 2 dosis, sin superar la dosis del adulto.",
        "## Amoxicilina\n\nCrianças: 80 mg/kg/dia em 2 doses, sem exceder a dose do adulto.",
    ),
    "beside an adult's": (
        "## Amoxicilline\n\n80 mg/kg/j ou 1 g x 3/j chez l'adulte (10 jours si otite récidivante).",
        "## Amoxicilina\n\nNiños: 80 mg/kg/día. Adultos: 1 g cada 8 horas.",
        "## Amoxicilina\n\nCrianças: 80 mg/kg/dia. Adultos: 1 g de 8/8 h.",
    ),
    "reported": (
        "## Amoxicilline\n\nDans une étude, les enfants ont reçu 80 mg/kg/j en 2 prises.",
        "## Amoxicilina\n\nEn un estudio, los niños recibieron 80 mg/kg/día en 2 dosis.",
        "## Amoxicilina\n\nEm um estudo, as crianças receberam 80 mg/kg/dia em 2 doses.",
    ),
    "not for this age": (
        "## Amoxicilline\n\nDonner 80 mg/kg/j en 2 prises. Ne pas utiliser avant 15 ans.",
        "## Amoxicilina\n\nDar 80 mg/kg/día en 2 dosis. No usar en menores de 15 años.",
        "## Amoxicilina\n\nDar 80 mg/kg/dia em 2 doses. Não usar em menores de 15 anos.",
    ),
    "by ideal weight": (
        "## Amoxicilline\n\nEnfant : 80 mg/kg/j en 2 prises, selon le poids idéal.",
        "## Amoxicilina\n\nNiños: 80 mg/kg/día en 2 dosis, según el peso ideal.",
        "## Amoxicilina\n\nCrianças: 80 mg/kg/dia em 2 doses, conforme o peso ideal.",
    ),
    "liquid": (
        "## Amoxicilline\n\nSuspension buvable 250 mg/5 ml. Enfant : 12,5 mg/kg 3 fois par jour.",
        "## Amoxicilina\n\nSuspensión oral 250 mg/5 ml. Niños: 12,5 mg/kg cada 8 horas.",
        "## Amoxicilina\n\nSuspensão oral 250 mg/5 ml. Crianças: 12,5 mg/kg de 8/8 h.",
    ),
    "diluted": (
        "## Amoxicilline\n\nAmpoule de 250 mg/5 ml, à diluer. Enfant : 10 mg/kg IV toutes les 8 h.",
        "## Amoxicilina\n\nAmpolla de 250 mg/5 ml. Diluir antes. Niños: 10 mg/kg IV cada 8 horas.",
        "## Amoxicilina\n\nAmpola de 250 mg/5 ml. Diluir antes. Crianças: 10 mg/kg IV de 8/8 h.",
    ),
    "warned": (
        "## Choléra\n\nLa doxycycline est contre-indiquée chez la femme enceinte.",
        "## Cólera\n\nNo se recomienda el uso de doxiciclina en el embarazo.",
        "## Cólera\n\nDeve-se evitar o uso da doxiciclina na gestação.",
    ),
    "not warned": (
        "## Choléra\n\nLa doxycycline n'est pas contre-indiquée chez la femme enceinte.",
        "## Cólera\n\nLa warfarina no se recomienda con doxiciclina en el embarazo.",
        "## Cólera\n\nA doxiciclina não é contraindicada na gestação.",
    ),
}
TEXTS = {
    (kind, language): f"{OPENING[language]}\n\n{text}"
    for kind, texts in LINES.items()
    for language, text in zip(OPENING, texts, strict=True)
}
TEXTS["capped", "en"] = (
    "## Amoxicillin\n\nChildren: 80 mg/kg/day in 2 doses, not to exceed 3 g/day."
)
TEXTS["beside an adult's", "en"] = (
    "## Amoxicillin\n\nChildren: 80 mg/kg/day. Adults: 1 g every 8 hours."
)
TEXTS["interval", "es"] = f"{OPENING['es']}\n\n## Amoxicilina\n\nNiños: 90 mg/kg/día cada 8 h."
TEXTS["interval", "pt"] = f"{OPENING['pt']}\n\n## Amoxicilina\n\nCrianças: 90 mg/kg/dia, de 8/8 h."
PAGES = list(TEXTS.values())
CHILD = {
    "en": "amoxicillin dose for a child of 12 years, 44 kg",
    "fr": "Quelle dose d'amoxicilline pour un enfant de 12 ans, 44 kg ?",
    "es": "¿Qué dosis de amoxicilina para un niño de 12 años, 44 kg?",
    "pt": "Qual a dose de amoxicilina para uma criança de 12 anos, 44 kg?",
}
PREGNANT = {
    "en": "doxycycline dose for a pregnant woman",
    "fr": "Quelle dose de doxycycline chez une femme enceinte ?",
    "es": "¿Qué dosis de doxiciclina para una mujer embarazada?",
    "pt": "Qual a dose de doxiciclina para uma mulher grávida?",
}
each = pytest.mark.parametrize("language", OPENING)


def worked(answer):
    [note] = [n for n in answer.notes if n.kind in (NoteKind.CALCULATED, NoteKind.NOT_CALCULATED)]
    return note.text


@pytest.mark.parametrize("asked", CHILD)
@pytest.mark.parametrize("source", CHILD)
def test_a_maximum_is_applied_in_any_pairing_of_languages(shelf, source, asked):
    answer = shelf.ask(TEXTS["capped", source], CHILD[asked])
    assert "Maximum applied: 3,000 mg/day; ÷ 2 = 1,500 mg a dose" in worked(answer)
    assert answer.may_be_written == (source == asked == "en")


@each
@pytest.mark.parametrize(
    ("kind", "why"),
    [
        ("oddly capped", "may limit this dose"),
        ("capped in words", "a limit may apply"),
        ("beside an adult's", "above the adult dose"),
        ("reported", "reported here"),
        ("not for this age", "the source says"),
        ("by ideal weight", "the dose goes by"),
    ],
)
def test_what_stops_the_arithmetic_in_english_stops_it_here(shelf, language, kind, why):
    for asked in "en", language:
        said = worked(shelf.ask(TEXTS[kind, language], CHILD[asked]))
        assert said.startswith("Not calculated") and why in said


@each
def test_the_sections_strength_is_used_unless_it_is_diluted(shelf, language):
    assert "= 11 mL a dose" in worked(shelf.ask(TEXTS["liquid", language], CHILD[language]))
    assert "Not converted to mL" in worked(shelf.ask(TEXTS["diluted", language], CHILD["en"]))


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("fr", "amoxicilline comprimé sécable à 500 mg"),
        ("es", "tabletas de 500 mg"),
        ("pt", "comprimido revestido de 500 mg"),
    ],
)
def test_a_strength_may_be_typed_in_the_questions_language(shelf, language, typed):
    answer = shelf.ask(TEXTS["capped", "en"], CHILD[language], strength=typed)
    assert "= 3 tablets a dose" in worked(answer)


@pytest.mark.parametrize(
    "question",
    [
        "Dose d'amoxicilline pour un enfant de 12 ans qui a perdu 4 kg",
        "Dosis de amoxicilina para un niño de 12 años que perdió 4 kg",
        "Dose de amoxicilina para uma criança de 12 anos que perdeu 4 kg",
        "Surdosage d'amoxicilline chez un enfant de 44 kg",
        "Sobredosis de amoxicilina en un niño de 44 kg",
        "Superdosagem de amoxicilina em uma criança de 44 kg",
    ],
)
def test_nothing_is_calculated_for_an_overdose_or_a_weight_that_was_lost(shelf, question):
    notes = shelf.ask(TEXTS["capped", "en"], question).notes
    assert NoteKind.CALCULATED not in {note.kind for note in notes}


@each
def test_a_warning_names_the_patient_across_languages(shelf, language):
    for asked in PREGNANT.values():
        [caution] = shelf.answer(asked, pages=[TEXTS["warned", language]]).cautions
        assert (caution.drug, caution.mentions) == ("doxycycline", "pregnancy")
    assert not shelf.answer(PREGNANT["en"], pages=[TEXTS["not warned", language]]).cautions


@each
def test_a_tap_adds_the_weight_in_the_questions_own_words(shelf, language):
    page = TEXTS["capped", "fr"]
    answer = shelf.ask(page, CHILD[language].replace(", 44 kg", ""))
    fact = unsaid(answer).fact("44", "kg")
    assert fact == {"fr": "poids 44 kg"}.get(language, "peso 44 kg")
    frame = shelf.vade.case.amend(answer.frame, None, fact)
    assert frame.language == language
    assert "Maximum applied" in worked(shelf.ask(page, frame.question))


@pytest.mark.parametrize(
    ("language", "wrong", "right"),
    [
        ("fr", "Donner 50 à 5 mg/kg par jour.", "Réduire de 50 à 25 mg par jour."),
        ("es", "Dar 0, 5 mg al día.", "Dar 0,5 mg al día, máximo 1.000 mg."),
        ("pt", "Dar 5 g de 6/6 h (máximo de 4 g por dia).", "Dar 0,05 mg/kg de 6/6 h."),
    ],
)
def test_an_implausible_quantity_is_flagged(language, wrong, right):
    assert implausible(wrong, language) and not implausible(right, language)


def test_a_days_result_above_the_adults_is_refused_in_english_too(shelf):
    assert "above the adult dose" in worked(
        shelf.ask(TEXTS["beside an adult's", "en"], CHILD["en"])
    )


@pytest.mark.parametrize("language", ["es", "pt"])
def test_an_interval_after_a_daily_dose_gives_the_days_total(shelf, language):
    text = worked(shelf.ask(TEXTS["interval", language], CHILD[language]))
    assert "3,960 mg/day, for the whole day, to be divided" in text and "a dose" not in text
