import pytest

from vade import Vade
from vade.workspaces.reviews.records import Direction
from vade.workspaces.reviews.reviewing import review
from vade.workspaces.reviews.topics import draft
from vade.workspaces.study.deck import Deck
from workspaces.reviews.exports import medline


@pytest.mark.parametrize(
    "marked",
    [
        "Chez les enfants de plus de 2 ans, donner l'amoxicilline |12,5 mg/kg| |trois fois par "
        "jour| pendant |5 jours|.",
        "En los niños mayores de 2 años, se debe dar amoxicilina |12,5 mg/kg| |cada 8 horas| "
        "durante |5 días|.",
        "Nas crianças com mais de 2 anos, deve-se dar amoxicilina |12,5 mg/kg| de |8/8 horas| "
        "durante |5 dias|.",
    ],
)
def test_a_card_hides_the_regimen_and_shows_whom_it_is_for(tmp_path, marked):
    (tmp_path / "guide.md").write_text(marked.replace("|", ""), "utf-8")
    with Vade(tmp_path / "library", tmp_path / "no models") as vade:
        vade.add([tmp_path / "guide.md"])
        [card] = Deck(vade).propose(vade.search("amoxicillin")[0])
    assert card.cloze.answers == marked.split("|")[1::2]


@pytest.mark.parametrize(
    ("methods", "conclusion"),
    [
        (
            "Méthodes : Nous avons inclus 1.240 patients dans une étude. Conclusion : ",
            "La doxycycline ne réduit pas la mortalité du choléra.",
        ),
        (
            "Métodos: Se incluyeron 1.240 pacientes en un estudio. Conclusiones: ",
            "La doxiciclina no reduce la mortalidad del cólera.",
        ),
        (
            "Métodos: Foram incluídos 1.240 pacientes no estudo. Conclusões: ",
            "A doxiciclina não reduz a mortalidade da cólera.",
        ),
    ],
)
def test_a_review_quotes_a_papers_conclusion_and_guesses_nothing(tmp_path, methods, conclusion):
    record = medline(1, conclusion.replace(".", " (2020)"), methods + conclusion)
    (tmp_path / "paper.nbib").write_text(record, "utf-8")
    with Vade(tmp_path / "library", tmp_path / "no models") as vade:
        vade.add([tmp_path / "paper.nbib"])
        [study] = review(vade, draft("doxycycline for cholera")).studies
    assert study.finding.words == conclusion
    assert (study.size, study.direction) == (None, Direction.UNCLEAR)
