"""Whom a French, Spanish or Portuguese line is for, whatever the question's language."""

import pytest

from vade.clinical.attribution import read_doses, whom
from vade.clinical.context import Context, Genre
from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.population.judge import Fit, applies, ignored, reserved
from vade.clinical.population.labels import is_patients, opens_with_patient
from vade.clinical.population.patient import Patient
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.clinical.vocabulary import Vocabulary
from vade.document import Block, Kind

IN, OUT, UNSAID = Fit.INSIDE, Fit.OUTSIDE, Fit.UNSTATED


def patient(language, question):
    reading = read(question, Context(Genre.QUESTION, language=language))
    slots = [Slot(Role.VALUE, m.value.measure, value=m.value) for m in reading.measurements]
    slots += [Slot(Role.POPULATION, g.name) for g in reading.population.groups if not g.implied]
    return Patient.asked(Frame(question, slots=tuple(slots), language=language))


@pytest.mark.parametrize(
    ("language", "question", "line", "fit"),
    [
        ("fr", "enfant de 8 ans", "12 à 17 ans", OUT),
        ("fr", "enfant de 8 ans", "6 a 11 ans", IN),
        ("fr", "enfant de 8 ans", "Donner 50 mg avant 6 ans", OUT),
        ("fr", "enfant de 8 ans", "dès 12 ans", OUT),
        ("fr", "enfant de 8 ans", "50 mg de 6 à 11 mois", OUT),
        ("fr", "enfant de 8 ans", "au cours des 10 années", UNSAID),
        ("fr", "enfant de 8 ans", "toux depuis plus de 10 ans", UNSAID),
        ("fr", "enfant de 14 ans", "personnes âgées de 12 à 17 ans", IN),
        ("fr", "enfant de 18 mois", "Nourrisson", IN),
        ("fr", "enceinte de 32 SA", "avant 12 SA", OUT),
        ("fr", "enceinte de 10 SA", "aux 2e et 3e trimestres", OUT),
        ("fr", "femme enceinte", "Adulte, sauf grossesse", OUT),
        ("fr", "DFG 45", "clairance inférieure à 30 ml/mn", OUT),
        ("es", "niño de 2 años", "De 6 a 12 meses: 50 mg", OUT),
        ("es", "niño de 5 años", "menores de 5 años", OUT),
        ("es", "niño de 5 años", "entre los 2 y los 12 años", IN),
        ("es", "niño de 5 años", "niños con más de 14 días de diarrea", IN),
        ("es", "pesa 15 kg", "de 5 a menos de 15 kg", OUT),
        ("es", "hombre de 30 años", "adultos mayores", OUT),
        ("es", "hombre de 30 años", "adultos mayores de 18 años", IN),
        ("es", "niño de 6 meses", "lactantes", IN),
        ("es", "embarazada de 12 semanas", "a partir de la semana 20 de gestación", OUT),
        ("es", "TA 150/95", "más de 180 mmHg de sistólica", OUT),
        ("pt", "criança de 12 kg", "entre 5 e 10 kg", OUT),
        ("pt", "criança de 45 kg", "acima de 40 kg", IN),
        ("pt", "criança de 6 meses", "lactentes até 1 ano", IN),
        ("pt", "criança de 6 meses", "lactante", Fit.NEEDS_VALUE),
        ("pt", "criança de 5 anos", "1 a 5 anos incompletos", OUT),
        ("fr", "enfant de 8 mois", "de 2 mois à moins de 12 mois", IN),
        ("pt", "homem de 30 anos", "idosos", OUT),
        ("pt", "gestante com 32 semanas", "entre a 24ª e a 28ª semana de gestação", OUT),
    ],
)
def test_a_line_takes_a_patient_in_or_leaves_them_out(language, question, line, fit):
    assert applies(patient(language, question), whom(line, language=language)).fit is fit


@pytest.mark.parametrize(
    ("language", "head", "cell", "question"),
    [
        ("fr", "Âge (ans)", "6 à 11", "child aged 8"),
        ("es", "Peso (kg)", "10 a 14,9", "child of 12 kg"),
        ("pt", "Idade gestacional", "28 a 36 semanas", "30 weeks pregnant"),
    ],
)
def test_a_columns_band_holds_a_patient_asked_of_in_english(language, head, cell, question):
    assert applies(patient("en", question), whom(cell, head, language=language)).inside


@pytest.mark.parametrize(
    ("language", "label"),
    [("fr", "De 6 à 12 ans :"), ("es", "Niños menores de 5 años:"), ("pt", "Crianças até 20 kg:")],
)
def test_a_label_says_whom_the_doses_after_it_are_for(language, label):
    assert opens_with_patient(f"{label} 5 mg", language)
    assert is_patients(label, language)


@pytest.mark.parametrize(
    ("language", "failing", "dialysed"),
    [
        ("fr", "insuffisance rénale", "Hémodialyse : 250 mg"),
        ("es", "insuficiencia renal", "Diálisis: 250 mg"),
        ("pt", "insuficiência renal", "Em diálise: 250 mg"),
    ],
)
def test_a_failing_organ_is_known_across_languages(language, failing, dialysed):
    assert ignored(patient(language, failing), "Give 500 mg", "en") == failing
    assert not ignored(patient("en", "renal failure"), dialysed, language)
    assert reserved(patient("en", "renal failure"), dialysed, language)
    assert not reserved(patient(language, dialysed), "Dialysis: 250 mg", "en")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "fr",
            "Enfant : donner 25 mg/kg d’amoxicilline. Adulte : gentamicine IV à 5 mg/kg.",
        ),
        ("es", "Niños: administrar 25 mg/kg de amoxicilina. Adultos: gentamicina EV a 5 mg/kg."),
        (
            "pt",
            "Crianças: prescrever 25 mg/kg de amoxicilina. Adultos: gentamicina EV, 5 mg/kg.",
        ),
    ],
)
def test_each_dose_has_its_own_drug_and_patients(language, text):
    subjects = Subjects(Vocabulary(), Frame(""), language=language)
    first, second = read_doses({0: Block(kind=Kind.PARAGRAPH, text=text)}, "", subjects)
    assert (first.drugs, first.whom[0].age_groups) == ({"amoxicillin"}, {"child"})
    assert (second.drugs, second.whom[0].age_groups) == ({"gentamicin"}, {"adult"})
    assert second.routes == {"intravenous"}
