"""Records, questions and libraries in French, Spanish and Portuguese. All are fictional."""

from dataclasses import replace
from datetime import date

import pytest

from vade.answer.answer import Status
from vade.library.library import Library
from vade.progress import Watch
from vade.workspaces.patients.export import preview
from vade.workspaces.patients.formats import review_json, summary_json
from vade.workspaces.patients.medicines.review import review
from vade.workspaces.patients.notes import (
    ANY_ALLERGY,
    demographics,
    measurements,
    note_date,
    note_language,
)
from vade.workspaces.patients.questions.ask import Consultation
from vade.workspaces.patients.questions.unnamed import Unnaming
from workspaces.patients.charts import bundle, request
from workspaces.patients.conftest import TODAY

NOTES = {
    "fr": """Consultation du 03/11/2026
Nom : Aminata Diallo
Née le 2 février 1990. Tél : 06 12 34 56 78
Habite 12 rue des Lilas, Thiès.

Patiente de 36 ans, enceinte de 24 SA. Pas de fièvre ni de toux. Vue avec le Dr Ndiaye.
ATCD : HTA, asthme
ATCD familiaux : mère diabétique
Allergies : pénicilline (urticaire)

Traitement habituel :
- Énalapril 10 mg 1 cp le matin
- Metformine 850 mg x 2/j

Poids 62,5 kg, TA 14/9, K+ 5,8 mmol/L, créat 96 µmol/L, DFG 25
CAT : arrêt de l'ibuprofène.
""",
    "es": """Fecha: 03/11/2026
Nombre: Aminata Diallo
Fecha de nacimiento: 2 de febrero de 1990. Teléfono: 612 345 678
Vive en calle Los Lilas 12, Thiès.

Paciente femenina de 36 años, embarazo de 24 semanas. Niega fiebre y tos. Vista por Dra. Ndiaye.
AP: HTA, asma
AHF: madre diabética
Alergias: penicilina (urticaria)

Medicación habitual:
- Enalapril 10 mg cada 24 h
- Metformina 850 mg 1-0-1

Peso 62,5 kg, TA 140/90, K 5,8 mEq/L, creatinina 1,09 mg/dl, FG 25
Plan: se suspende ibuprofeno.
""",
    "pt": """Data: 03/11/2026
Nome: Aminata Diallo
DN: 2 de fevereiro de 1990. CPF 123.456.789-09
Mora na Rua dos Lilas, 12, Thiès.

Gestante, 36 anos, IG 24 semanas. Nega febre e tosse. Avaliada pela Dra. Ndiaye.
AP: HAS, asma
AF: mãe diabética
Alergias: penicilina (urticária)

MUC:
- Enalapril 10 mg 1x/dia
- Metformina 850 mg de 12/12 h

Peso 62,5 kg, PA 140x90, K 5,8, Cr 1,09, TFG 25
CD: suspendo ibuprofeno.
""",
    "en": """Date: 3 November 2026
Name: Aminata Diallo
DOB: 2 February 1990. Tel: 0612 345 678
Lives at 12 Lilas Road, Thiès.

36 year old woman, 24 weeks pregnant. No fever or cough. Seen with Dr Ndiaye.
PMH: HTN, asthma
FH: mother diabetic
Allergies: penicillin (hives)

Medications:
- Enalapril 10 mg od
- Metformin 850 mg bd

Weight 62.5 kg, BP 140/90, K 5.8, creatinine 96, eGFR 25
Plan: stop ibuprofen.
""",
}
SWAHILI = """Tarehe: 03/11/2026
Mgonjwa ni mwanamke mwenye umri wa miaka 36. Hana homa wala kikohozi, na hana mzio wa penicillin.
Hatumii warfarin tena. Anatumia metformin 850 mg mara mbili kwa siku. Uzito 62 kg.
"""
BOOKS = {
    "fr": """# Guide des médicaments

L'énalapril est contre-indiqué pendant la grossesse.

La metformine est contre-indiquée si le DFG est inférieur à 30 ml/min.

La metformine n'est pas contre-indiquée chez les patients qui ont de l'asthme.
""",
    "es": """# Guía de medicamentos

El enalapril está contraindicado durante el embarazo.

La metformina está contraindicada si el filtrado glomerular es menor de 30 ml/min.

La metformina no está contraindicada en los pacientes que tienen asma.
""",
    "pt": """# Guia de medicamentos

O enalapril é contraindicado na gravidez.

A metformina não deve ser usada se a TFG for inferior a 30 ml/min.

A metformina não é contraindicada nos pacientes que têm asma.
""",
    "en": """# Medicines

| Drug | Pregnancy | Contraindicated in breastfeeding |
|---|---|---|
| Enalapril | No | No |
| Metformin | Yes | No |

Metformin is contraindicated if the eGFR is below 30 mL/min.
""",
}
FOREIGN = "fr", "es", "pt"


def names(facts):
    return {fact.name for fact in facts}


@pytest.mark.parametrize("language", FOREIGN)
def test_a_note_is_read_as_its_english_twin_is(record_of, language):
    record = record_of(NOTES[language])
    summary, person = record.summary, record.person
    assert record.sources[0].when == date(2026, 11, 3)
    assert (person.name, person.born, person.sex) == ("Aminata Diallo", date(1990, 2, 2), "female")
    assert names(summary.problems) == {"hypertension", "asthma"}
    assert names(summary.negated) == {"fever", "cough"}
    assert names(summary.past) == {"ibuprofen"} and len(summary.family) == 1
    assert [(f.name, f.detail[:4]) for f in summary.allergies] == [("penicillin", "urti")]
    doses = {fact.name: fact.detail for fact in summary.medicines}
    assert set(doses) == {"enalapril", "metformin"}
    assert all(f" {dose}\n" in NOTES[language] for dose in doses.values())
    values = {m.measure: m.number and round(m.number, 1) for m in record.measurements}
    assert values == {
        "age": 36,
        "gestation": 24,
        "pregnancy": None,
        "weight": 62.5,
        "systolic": 140,
        "diastolic": 90,
        "potassium": 5.8,
        "creatinine": 1.1,
        "eGFR": 25,
    }


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "H 54 ans. ATCD: HTA, DT2. TTT: metformine 1000 x2/j. Allergies: RAS"),
        ("fr", "Pas d'allergie connue. Toux depuis 3 jours."),
        ("es", "Varón 54 a. AP: HTA, DM2, EPOC. NAMC. Tto: metformina 850 1-0-1"),
        ("es", "Niega alergias. Tos desde hace 3 días."),
        ("pt", "HAS, DM2, DPOC. MUC: losartana 50 1-0-1. Nega alergias. BEG"),
        ("pt", "Alergias: nega. Tosse há 3 dias."),
        ("en", "54M. PMH HTN, T2DM. NKDA. Metformin 1 g bd"),
    ],
)
def test_a_terse_note_has_a_language_and_denies_allergies(record_of, language, text):
    assert note_language(text) == language
    summary = record_of(text).summary
    assert ANY_ALLERGY in names(summary.negated) and not summary.allergies


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "Poids de naissance : 3,2 kg. Pèse 7,4 kg ce jour", [7.4]),
        ("fr", "Poids 12 kg 500", [12.5]),
        ("fr", "Perte de 4 kg. Poids il y a 3 mois : 70 kg", []),
        ("fr", "Glycémie à jeun 1,26 g/l. Créatinine 12 mg/l", [126, 1.2]),
        ("fr", "Glycémie 1,26. Créatinine 12", []),
        ("fr", "Plaquettes 150 G/L, T° 38,5, objectif TA 130/80", [150, 38.5]),
        ("fr", "DFG passé de 60 à 45", [45]),
        ("es", "Peso al nacer: 3,2 kg. Peso actual 7,4 kg", [7.4]),
        ("es", "Pesaba 70 kg hace 3 meses. Plaquetas 150.000/mm3, FC 88 lpm", [150, 88]),
        ("es", "Su madre pesa 80 kg. Si glucemia > 250, avisar", []),
        ("pt", "Peso ao nascer 3.200 g. Peso: 7,4 kg. Na 138", [7.4, 138]),
        ("pt", "Peso há 2 meses: 70 kg. PA 12x8", [120, 80]),
    ],
)
def test_only_todays_own_values_count(language, text, expected):
    found = measurements(text, language=language)
    assert [round(one.number, 1) for one in found if not one.earlier] == expected


@pytest.mark.parametrize(
    ("language", "text", "age", "sex", "pregnancy"),
    [
        ("fr", "Nourrisson de 6 mois, sa mère est enceinte.", 0.5, None, None),
        ("fr", "Femme de 30 ans, non enceinte, diabète depuis 10 ans", 30, "female", False),
        ("fr", "Diabète de 10 ans d'évolution. Désir de grossesse.", None, None, None),
        ("fr", "Consulte pour sa fille de 4 ans", None, None, None),
        ("fr", "Âge : 28 ans. G2P1, 32 SA + 3 j", 28, "female", True),
        ("es", "Paciente con 3 días de fiebre. Sexo: M", None, None, None),
        ("es", "Niño de 4 años de edad con tos de 3 días", 4, "male", None),
        ("es", "Mujer de 30 años. Niega embarazo.", 30, "female", False),
        ("es", "Edad: 28. Primigesta de 32 SDG", 28, "female", True),
        ("pt", "Masculino, 45 anos, hipertenso há 10 anos", 45, "male", None),
        ("pt", "Mulher de 30 anos. Gestante: não", 30, "female", False),
    ],
)
def test_age_sex_and_pregnancy_are_the_patients_own(language, text, age, sex, pregnancy):
    said = demographics(text, language=language)
    assert (said.age and round(said.age.number, 1), said.sex and said.sex.value) == (age, sex)
    assert (said.pregnancy and said.pregnancy.value == "pregnant") == pregnancy


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Dakar, le 1er août 2026\nProchain RDV le 05/09/2026"),
        ("fr", "DDR : 02/03/2026\nDate : 01/08/26"),
        ("es", "Lima, 1 de agosto de 2026"),
        ("es", "FUM: 02/03/2026\nNota de evolución 01-ago-2026"),
        ("pt", "Data da consulta: 1º de agosto de 2026"),
    ],
)
def test_the_day_comes_first_and_months_have_names(language, text):
    assert note_date(text, False, language).day == date(2026, 8, 1)


@pytest.fixture(scope="module", params=BOOKS)
def library(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    (folder / "book.md").write_text(BOOKS[request.param], "utf-8")
    (folder / "mwongozo.md").write_text(f"# Mwongozo\n\n{SWAHILI}\nAvoid metformin in asthma.")
    with Library(folder / "library") as library:
        library.add(folder.glob("*.md"))
        library.finish(None)
        yield library


@pytest.mark.parametrize("language", NOTES)
def test_any_record_is_reviewed_against_any_library(record_of, vocabulary, library, language):
    record = replace(record_of(NOTES[language]), today=TODAY)
    found = review(record, library, vocabulary, Watch())
    grounds = {(finding.drug, finding.ground.value) for finding in found.findings}
    assert grounds == {("enalapril", "pregnancy"), ("metformin", "result")}
    assert any("Swahili were not checked" in gap for gap in found.gaps)


def test_a_note_whose_denials_cannot_be_read_gives_no_facts(record_of, vocabulary, handbook):
    record = record_of(SWAHILI)
    assert record.summary == type(record.summary)() and not record.measurements
    reviewed = review_json(review(record, handbook.library, vocabulary, Watch()))
    reply = Consultation(handbook, record, TODAY).find("Amoxicillin dose?")
    for said in summary_json(record)["gaps"][0], reviewed["gaps"][0], reply.checked:
        assert "It is in Swahili" in said
    assert not (reply.filled or reply.alerts or reviewed["findings"])
    assert "warfarin" in Consultation(handbook, record, TODAY).find("warfarin").record[0].text


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Date : 30/11/2026\nEnfant de 3 ans. Poids 12,8 kg.", "Amoxicillin dose?"),
        ("Fecha: 30/11/2026\nNiño de 3 años. Peso 12,8 kg.", "Amoxicilline pour Zebedee ?"),
        ("Data: 30/11/2026\nCriança de 3 anos. Peso 12,8 kg.", "¿Qué dosis de amoxicilina?"),
        ("Date: 30/11/2026\n3 year old boy. Weight 12.8 kg.", "Qual a dose de amoxicilina?"),
    ],
)
def test_the_weight_picks_the_row_in_any_pairing(handbook, record_of, text, question):
    reply = Consultation(handbook, record_of(text), TODAY).find(question)
    assert reply.library.status is Status.ANSWERED
    assert reply.library.quotes[0].text.startswith("10 to < 20")


@pytest.mark.parametrize("question", ["Quelles sont ses allergies ?", "¿Tiene alergias?"])
def test_the_record_is_asked_in_another_language(handbook, record_of, question):
    reply = Consultation(handbook, record_of(NOTES["pt"]), TODAY).find(question)
    assert "penicilina" in reply.record[0].text


def test_a_bundles_text_is_known_by_its_english_name(record_of):
    record = record_of(bundle(request("Acide valproïque 500 mg, comprimé à libération prolongée")))
    assert record.summary.medicines[0].concept.startswith("valpro")


@pytest.mark.parametrize("languages", [["fr"], ["es"], ["pt"], ["en", "fr"]])
def test_an_export_loses_its_identifiers_and_keeps_its_medicine(record_of, vocabulary, languages):
    text = preview(record_of(*map(NOTES.get, languages)), vocabulary).text
    for gone in (
        "Aminata",
        "Diallo",
        "Ndiaye",
        "Lilas",
        "Thiès",
        "1990",
        "2026",
        "34 56",
        "678",
        "789",
    ):
        assert gone not in text
    for line in NOTES[languages[-1]].splitlines()[6:]:
        assert line in text


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("Posologie de l'amoxicilline pour {}, 4 ans, avec une otite ?", "aminata diallo"),
        ("¿Qué dosis de enalapril para la señora {} con insuficiencia renal?", "Quispe"),
        ("Qual a dose de metformina para {}, 54 anos, com diabetes?", "João Figueiredo"),
    ],
)
def test_a_stored_question_loses_only_the_name(handbook, question, named):
    assert Unnaming(handbook).question(question.format(named)) == question.format("[NAME 1]")
