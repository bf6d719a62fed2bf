"""Denials, doubt, the past and relatives in French, Spanish and Portuguese."""

import pytest

from vade.clinical.assertion.negations import Negates
from vade.clinical.context import Context, Genre
from vade.clinical.reading import Reading, read
from vade.clinical.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
# Each finding is marked by its first letters: - denied, + current, ? uncertain, < past,
# > someone else's, ~ only advised or feared.
NOTES = """
fr | Pas de fièvre ni de toux, mais vomissements. | -fièvre -toux +vomissements
fr | Elle n'a pas d'asthme. | -asthme
fr | pas d’œdème, pas de diarrhee | -œdème -diarrhee
fr | Ne présente ni fièvre ni toux. | -fièvre -toux
fr | N'a jamais eu de convulsions. | -convulsions
fr | Ne prend plus de warfarine. | <warfarine
fr | Absence de céphalées, aucune dyspnée. | -céphalées -dyspnée
fr | VIH négatif, tuberculose confirmée. | -VIH +tuberculose
fr | ATCD de pneumonie. | <pneumonie
fr | Mère diabétique. | >diabétique
fr | Pas d'amélioration de la toux. | +toux
fr | La fièvre ne baisse pas sous paracétamol. | +fièvre +paracétamol
fr | Donner sans délai de la ceftriaxone. | +ceftriaxone
fr | Non diabétique, hypertendu. | -diabétique +hypertendu
fr | Paludisme non compliqué, artéméther. | +Paludisme +artéméther
fr | Pas de complication du diabète. | +diabète
fr | Suspicion de méningite. | ?méningite
fr | Éviter l'aspirine. | ~aspirine
fr | Ne pas donner d'aspirine ni d'ibuprofène. | ~aspirine ~ibuprofène
fr | Il ne tousse pas, fièvre. | -tousse +fièvre
fr | Fièvre : non | -Fièvre
es | Sin fiebre ni tos, pero con vómitos. | -fiebre -tos +vómitos
es | Niega cefalea, disnea o diarrea. | -cefalea -disnea -diarrea
es | No tiene asma. | -asma
es | No diabético, hipertenso. | -diabético +hipertenso
es | No toma warfarina. | -warfarina
es | Ya no toma warfarina. | <warfarina
es | La fiebre no cede con paracetamol. | +fiebre +paracetamol
es | No responde a amoxicilina ni azitromicina. | +amoxicilina +azitromicina
es | Descartar meningitis. | ?meningitis
es | Se descarta meningitis. | -meningitis
es | No se descarta meningitis. | ?meningitis
es | VIH no reactivo. | -VIH
es | Antecedente de neumonía. | <neumonía
es | Madre con diabetes. | >diabetes
es | No administrar aspirina. | ~aspirina
es | Ibuprofeno contraindicado. | ~Ibuprofeno
es | Sin signos de gravedad de malaria. | +malaria
es | Fiebre: no | -Fiebre
es | No presenta dolor torácico. | -dolor
pt | Sem febre nem tosse, mas com vômitos. | -febre -tosse +vômitos
pt | Nega cefaleia e diarreia. | -cefaleia -diarreia
pt | Não tem asma. | -asma
pt | nao e diabetico | -diabetico
pt | Não se observa icterícia. | -icterícia
pt | Metformina no diabetes. | +Metformina +diabetes
pt | Gestante 32 sem com hipertensão. | +hipertensão
pt | Queixa-se de tosse há 3 meses. | +tosse
pt | HIV não reagente. | -HIV
pt | Suspeita de dengue. | ?dengue
pt | Mãe diabética. | >diabética
pt | Sem melhora da tosse. | +tosse
pt | Não usar aspirina. | ~aspirina
pt | Retornar se febre. | ~febre
"""
MARKS = {"current": "+", "uncertain": "?", "past": "<", "family": ">", "hypothetical": "~"}


@pytest.mark.parametrize("line", NOTES.strip().splitlines())
def test_a_finding_is_read_as_its_sentence_asserts_it(line):
    language, text, expected = line.split(" | ")
    found = Reading(text, Context(Genre.NOTE, language=language)).mentions(VOCABULARY)
    marks = ["-" if one.assertion.denied else MARKS[one.assertion.status] for one in found]
    said = [
        mark + text[one.start : one.end].split()[0] for mark, one in zip(marks, found, strict=True)
    ]
    assert said == expected.split()


@pytest.mark.parametrize(
    ("language", "text", "sorts"),
    [
        ("fr", "On ne doit pas donner de fer sans délai", [(Negates.NOT, False)]),
        ("fr", "n'est pas contre-indiqué", [(Negates.NOT, False), (Negates.ADVICE, True)]),
        ("es", "no está contraindicado", [(Negates.NOT, False), (Negates.ADVICE, True)]),
        ("es", "Sin embargo, evitar el hierro", [(Negates.ADVICE, False)]),
        ("pt", "No adulto, não usar", [(Negates.NOT, False)]),
    ],
)
def test_a_clause_is_negated_once_and_advice_is_no_absence(language, text, sorts):
    found = Reading(text, Context(language=language)).negations(~Negates.EMPTY)
    assert [(one.sort, one.undoes) for one in found] == sorts


@pytest.mark.parametrize(
    ("language", "line", "states"),
    [
        ("fr", "Si pas de grossesse : 100 mg", []),
        ("fr", "En l'absence d'insuffisance rénale : 100 mg", []),
        ("fr", "Pas en cas de grossesse : 100 mg", ["pregnancy"]),
        ("es", "Si no está embarazada: 100 mg", []),
        ("es", "No dar en el embarazo: 100 mg", ["pregnancy"]),
        ("pt", "Se não houver alergia: 100 mg", []),
    ],
)
def test_a_line_is_not_for_the_state_that_it_denies(language, line, states):
    assert read(line, Context(language=language)).population.states == states
