import pytest

from vade import Vade
from vade.answer.statement.marks import Mark

GUIDES = {
    "fr": """# Guide thérapeutique
## Choléra
Chez l'adulte, donner la doxycycline 300 mg en dose unique. Ne pas donner de lopéramide.
## Gale
La gale est traitée par l'ivermectine. Il faut laver le linge de toute la famille.
""",
    "es": """# Guía terapéutica
## Cólera
En el adulto, se debe dar doxiciclina 300 mg en dosis única. No se debe dar loperamida.
## Sarna
La sarna se trata con ivermectina. Hay que lavar la ropa de toda la familia.
""",
    "pt": """# Guia terapêutico
## Cólera
No adulto, deve-se dar doxiciclina 300 mg em dose única. Não se deve dar loperamida.
## Escabiose
A escabiose é tratada com ivermectina. É preciso lavar a roupa de toda a família.
""",
}
CLAIMS = {
    "fr": "Dans le choléra, l'adulte reçoit une dose unique de {} mg de doxycycline.",
    "es": "En el cólera, el adulto recibe una dosis única de {} mg de doxiciclina.",
    "pt": "Na cólera, o adulto recebe uma dose única de {} mg de doxiciclina.",
    "en": "In cholera, an adult takes a single dose of {} mg of doxycycline.",
}
QUESTIONS = {
    "fr": "Quelle est la dose de doxycycline dans le choléra chez l'adulte ?",
    "es": "¿Cuál es la dosis de doxiciclina en el cólera del adulto?",
    "pt": "Qual é a dose de doxiciclina na cólera no adulto?",
    "en": "What is the dose of doxycycline for cholera in an adult?",
}
OPTIONS = {"A": "100 mg", "B": "300 mg"}
BANS = {
    "fr": ("Faut-il donner du lopéramide dans le choléra ?", "Oui", "Non"),
    "es": ("¿Se debe dar loperamida en el cólera?", "Sí", "No"),
    "pt": ("Deve-se dar loperamida na cólera?", "Sim", "Não"),
}


@pytest.fixture(scope="module", params=GUIDES)
def guided(request, tmp_path_factory, models_folder):
    folder = tmp_path_factory.mktemp(request.param)
    (folder / "guide.md").write_text(GUIDES[request.param], "utf-8")
    with Vade(folder / "library", models_folder) as vade:
        vade.add([folder / "guide.md"])
        yield vade, request.param


@pytest.mark.parametrize(("dose", "mark"), [(300, Mark.SUPPORTED), (100, Mark.CONTRADICTED)])
def test_a_statement_is_settled_only_in_its_sources_language(guided, dose, mark):
    vade, language = guided
    [own] = vade.check_statement(CLAIMS[language].format(dose))
    [english] = vade.check_statement(CLAIMS["en"].format(dose))
    assert (own.mark, english.mark) == (mark, Mark.NOT_FOUND)
    assert "different languages" in english.reason
    assert "300 mg" in english.evidence[0].quote.text


def test_an_option_is_picked_only_in_its_sources_language(guided):
    vade, language = guided
    assert vade.choose(QUESTIONS[language], OPTIONS).best == "B"
    english = vade.choose(QUESTIONS["en"], OPTIONS)
    assert english.best is None
    assert "different languages" in english.reason
    assert "300 mg" in english.options[1].quotes[0].text


def test_a_ban_answers_no(guided):
    vade, language = guided
    question, yes, no = BANS[language]
    assert vade.choose(question, {"A": yes, "B": no}).best == "B"
