"""Doses and patients' values in French, Spanish and Portuguese."""

from decimal import Decimal

import pytest

from vade.clinical.context import Context, Genre
from vade.clinical.quantities.quantity import WEEK, YEAR
from vade.clinical.quantities.schedule import Basis
from vade.clinical.reading import read


def source(language, text):
    return read(text, Context(language=language))


@pytest.mark.parametrize(
    ("language", "text", "number", "unit"),
    [
        ("fr", "0,5 mg", "0.5", "mg"),
        ("fr", "1 200 000 UI", "1200000", "unit"),
        ("fr", "2,4 MUI", "2400000", "unit"),
        ("fr", "1.500 mg, puis 0,5 g", "1500", "mg"),
        ("fr", "1 comprimé et demi", "1.5", "tablet"),
        ("fr", "1 comprimé à 500 mg", "1", "tablet"),
        ("fr", "2 cuillères à café", "2", "teaspoon"),
        ("fr", "10 mg d’artésunate par kg et par jour", "10", "mg/kg/day"),
        ("es", "1,500 mg o 2.5 ml", "1500", "mg"),
        ("es", "2'5 mg", "2.5", "mg"),
        ("es", "50,000 UI", "50000", "unit"),
        ("es", "10 mg por kg de peso por vía oral", "10", "mg/kg"),
        ("es", "50 mg x kg x dia", "50", "mg/kg/day"),
        ("es", "50 mg/kg día", "50", "mg/kg/day"),
        ("es", "500 mg día 1 y 250 mg después", "500", "mg"),
        ("pt", "2.400.000UI", "2400000", "unit"),
        ("pt", "600 mil UI", "600000", "unit"),
        ("pt", "20 gotas por 7 dias", "20", "drop"),
        ("pt", "2 mg de sulfato de zinco por quilo", "2", "mg/kg"),
    ],
)
def test_an_amount_is_read_exactly(language, text, number, unit):
    amount = source(language, text).amounts[0]
    assert (amount.low * amount.unit.scale, amount.unit.whole) == (Decimal(number), unit)
    assert not amount.doubtful


@pytest.mark.parametrize("language", ["fr", "es", "pt"])
@pytest.mark.parametrize(
    "text", ["1.500 mg", "1,500 mg", "1,125 mg", "1,500 mg; 0,5 ml", "20 ml/kg/4h", "0, 5 mg"]
)
def test_an_amount_that_can_be_read_two_ways_is_doubtful(language, text):
    assert source(language, text).amounts[0].doubtful


@pytest.mark.parametrize(
    ("language", "text", "numbers"),
    [
        ("fr", "quatre-vingt-cinq mg, deux cent cinquante mg, vingt et un mg", [85, 250, 21]),
        ("fr", "un enfant, une seconde dose, un demi-comprimé", [0.5]),
        ("fr", "boire 2 l’un après l’autre", [2]),
        ("es", "once mg, treinta y cinco mg, mil quinientos mg", [11, 35, 1500]),
        ("es", "una dosis para un niño", []),
        ("pt", "duzentos e cinquenta mg dos comprimidos", [250]),
    ],
)
def test_numbers_in_words_are_read_and_articles_are_not(language, text, numbers):
    assert [found.low for found in source(language, text).quantities] == numbers


@pytest.mark.parametrize(
    ("language", "text", "basis", "a_day"),
    [
        ("fr", "500 mg 2 fois par jour", Basis.DOSE, 2),
        ("fr", "500mgx3/j", Basis.DOSE, 3),
        ("fr", "1 cp matin, midi et soir", Basis.DOSE, 3),
        ("fr", "10 mg à 12 heures d'intervalle", Basis.DOSE, 2),
        ("fr", "50 mg/kg/j en 3 prises", Basis.DAY, 3),
        ("fr", "50 mg/kg en 3 prises", Basis.UNCLEAR, None),
        ("fr", "2 g once", Basis.UNSTATED, None),
        ("fr", "2 g en 1 prise", Basis.DOSE, None),
        ("es", "500 mg cada 8 horas", Basis.DOSE, 3),
        ("es", "500 mg c/12 hs", Basis.DOSE, 2),
        ("es", "500 mg/6 h", Basis.DOSE, 4),
        ("es", "40 mg/kg/día divididos en dos dosis", Basis.DAY, 2),
        ("es", "40 mg/kg/día cada 8 horas", Basis.DAY, 3),
        ("es", "40 mg/kg/día 3 veces al día", Basis.UNCLEAR, None),
        ("es", "40 mg/kg de amoxicilina/día cada 8 horas", Basis.UNCLEAR, None),
        ("pt", "500 mg de 12/12 h", Basis.DOSE, 2),
        ("pt", "500 mg de 8 em 8 horas", Basis.DOSE, 3),
        ("pt", "10 gotas 3x ao dia", Basis.DOSE, 3),
        ("pt", "1 g, dose única", Basis.DOSE, None),
        ("pt", "1 g/24h", Basis.DAY, None),
    ],
)
def test_a_dose_has_its_schedule(language, text, basis, a_day):
    (dose,) = source(language, text).doses
    assert (dose.schedule.basis, dose.schedule.most, dose.amount.doubtful) == (basis, a_day, False)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "15 mg/kg per os toutes les 6 h pendant 5 jours, jusqu’à 3 g/j"),
        ("es", "15 mg/kg VO cada 6 horas por 5 días (máx. 3 g al día)"),
        ("pt", "15 mg/kg por via oral de 6/6h por cinco dias, sem ultrapassar 3 g por dia"),
    ],
)
def test_a_dose_has_its_route_duration_and_maximum(language, text):
    dose, most = source(language, text).doses
    assert (dose.routes, dose.duration.low, dose.is_limit) == ({"oral"}, 5 * 1440, False)
    assert (most.is_limit, most.amount.low, most.schedule.basis) == (True, 3, Basis.DAY)


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("fr", "enfant de 8 ans, fièvre depuis 3 jours", {"age": 8}),
        ("fr", "amoxicilline 2 ans et demi 12kg500", {"age": 2.5, "weight": 12.5}),
        ("fr", "amoxicilline enfant 7 jours", {}),
        ("fr", "diabétique depuis environ 10 ans", {}),
        ("fr", "femme de 25 ans, 32 SA", {"age": 25, "gestation": 32}),
        ("fr", "TA 12/7", {"systolic": 120, "diastolic": 70}),
        ("fr", "glycémie à 1,26 g/L, DFG 38", {"glucose": 126, "eGFR": 38}),
        ("fr", "glycémie à 2,5", {}),
        ("es", "niño de 2 años y 3 meses, pesa 14,5 kg", {"age": 2.25, "weight": 14.5}),
        ("es", "lactante de 6 m", {"age": 0.5}),
        ("es", "niño con 3 días de fiebre", {}),
        ("es", "embarazada con 3 semanas de tos", {}),
        ("es", "embarazada de 32 semanas", {"gestation": 32}),
        ("es", "tiene 300 de glucosa", {"glucose": 300}),
        ("pt", "IG 34s2d", {"gestation": 34 + 2 / 7}),
        ("pt", "gestante de 25 anos, 32 semanas", {"age": 25, "gestation": 32}),
        ("pt", "criança com 6 meses, 12/12 h", {"age": 0.5}),
        ("pt", "RN de 34 semanas com 2.100 kg", {"weight": 2.1}),
        ("pt", "IG: 34+2", {"gestation": 34 + 2 / 7}),
        ("pt", "criança 3a 14kg", {"age": 3, "weight": 14}),
        ("es", "semana 32 de embarazo", {"gestation": 32}),
        ("pt", "PA 160x110", {"systolic": 160, "diastolic": 110}),
        ("pt", "dose na 2 consulta, TFG 25", {"eGFR": 25}),
    ],
)
def test_a_question_gives_its_patients_values(language, text, values):
    found = read(text, Context(Genre.QUESTION, language=language)).measurements
    scales = {"age": YEAR, "gestation": WEEK}
    said = {m.value.measure: m.value.number / scales.get(m.value.measure, 1) for m in found}
    assert said == pytest.approx(values)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Donner env. 2 cp. À jeun, p. ex. Doliprane. Évaluer ensuite."),
        ("es", "Dosis máx. 4 g, p. ej. Tylenol. ¿Hay fiebre?"),
        ("pt", "Dose máx. 4 g, aprox. 8 comprimidos. É seguro."),
    ],
)
def test_an_abbreviation_ends_no_sentence(language, text):
    assert len(source(language, text).sentences) == 2
