import pytest

from vade import Vade
from vade.search.recommendations import recommendations
from vade.topics.page import Relation, Topic

PAGES = {
    "fr": """# Guide des médicaments de la vallée
## Amoxicilline
### Indications
L'amoxicilline est indiquée dans le traitement de la pneumonie.
### Posologie
Adulte : 500 mg 3 fois par jour.

Enfant : 25 mg/kg 2 fois par jour.
### Insuffisance rénale
Donner 250 mg 2 fois par jour.
### Contre-indications
- Insuffisance hépatique sévère
### Effets indésirables
La diarrhée est fréquente.
## Paludisme
### Traitement
Nous recommandons de traiter dans les 24 heures qui suivent la fièvre.
## Allergie à l'amoxicilline
Donner 900 mg par jour.
""",
    "es": """# Guía de los medicamentos del valle
## Amoxicilina
### Indicaciones
La amoxicilina está indicada para el tratamiento de la neumonía.
### Posología
Adultos: 500 mg cada 8 horas.

Niños: 25 mg/kg cada 12 horas.
### Insuficiencia renal
Dar 250 mg cada 12 horas.
### Contraindicaciones
- Insuficiencia hepática grave
### Reacciones adversas
La diarrea es frecuente.
## Paludismo
### Tratamiento
Se recomienda tratar en las 24 horas que siguen a la fiebre.
## Alergia a la amoxicilina
Dar 900 mg al día.
""",
    "pt": """# Guia dos medicamentos do vale
## Amoxicilina
### Indicações
A amoxicilina é indicada para o tratamento da pneumonia.
### Posologia
Adultos: 500 mg de 8/8 h.

Crianças: 25 mg/kg de 12/12 h.
### Insuficiência renal
Dar 250 mg de 12/12 h.
### Contraindicações
- Insuficiência hepática grave
### Reações adversas
A diarreia é frequente.
## Malária
### Tratamento
Recomenda-se tratar nas 24 horas que se seguem à febre.
## Alergia à amoxicilina
Dar 900 mg ao dia.
""",
}
each = pytest.mark.parametrize("language", PAGES)


@pytest.fixture(scope="module")
def latin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("latin")
    for language, text in PAGES.items():
        (folder / f"{language}.md").write_text(text, "utf-8")
    with Vade(folder / "library", folder / "no-models") as vade:
        vade.add(folder.glob("*.md"))
        yield vade


def marked(page, topic, language):
    [part] = [part for part in page.parts if part.topic is topic]
    keys = (key for extract in part.extracts for key in extract.keys)
    return " ".join(key.text for key in keys if key.language == language)


@each
@pytest.mark.parametrize("name", ["amoxicillin", "amoxicilline", "amoxicilina"])
def test_a_drugs_page_is_found_by_its_name_in_any_language(latin, language, name):
    page = latin.topics.page(name)
    wanted = {
        Topic.USES: "indi",
        Topic.ADULT_DOSE: "500 mg",
        Topic.CHILD_DOSE: "25 mg/kg",
        Topic.KIDNEY: "250 mg",
        Topic.CONTRAINDICATIONS: "Insuf",
        Topic.ADVERSE_EFFECTS: "diarr",
    }
    for topic, words in wanted.items():
        assert words in marked(page, topic, language), topic
    assert marked(page, Topic.ADULT_DOSE, language).count("mg") == 1


def test_a_link_keeps_the_words_that_narrow_it(latin):
    related = {one.relation: one for one in latin.topics.page("amoxicillin").related}
    assert related[Relation.INDICATION].name == "pneumonia"
    assert related[Relation.CONTRAINDICATION].words.endswith(("sévère", "grave"))


@pytest.mark.parametrize("name", ["malaria", "paludisme", "paludismo", "malária"])
def test_a_conditions_page_has_each_documents_treatment(latin, name):
    treating = [part.leading[0] for part in latin.topics.page(name).parts]
    assert {one.section.language for one in treating if one.topic is Topic.TREATMENT} == {*PAGES}


@each
def test_a_documents_recommendations_are_listed(latin, language):
    [entry] = [entry for entry in latin.library.entries() if entry.file == f"{language}.md"]
    [one] = latin.contents.outline(entry).recommendations
    blocks = latin.library.blocks(entry.id)
    assert one and "24 h" in blocks[recommendations(blocks, language)[0].start].text


@pytest.mark.parametrize(
    ("typed", "title"),
    [("amoxicilline", "amoxicilline"), ("paludismo", "paludismo"), ("Amoxil", "amoxicillin")],
)
def test_a_translated_window_titles_a_page_as_typed_but_for_a_brand(
    latin, monkeypatch, typed, title
):
    monkeypatch.setattr("vade.clinical.shown_names.is_translated", lambda: True)
    page = latin.topics.page(typed)
    assert (page.title, page.is_renamed) == (title, typed != title)
