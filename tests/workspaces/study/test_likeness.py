import pytest

from vade.workspaces.study.cloze import Cloze, Gap
from vade.workspaces.study.deck import Deck
from vade.workspaces.study.faces import front
from vade.workspaces.study.facts import Asks

PAGE = """# Moor handbook
## Plague
Admit the patient. Give gentamicin 5 mg/kg once daily. Rest is helpful. In pregnancy give
azithromycin. The dose is 500 mg once daily.

- Doxycycline 100 mg twice daily
- Increase to 200 mg if there is no response

Always give gentamicin 5 mg/kg once daily.

| Drug | Dose |
|---|---|
| Streptomycin | 1 g |
| Streptomycin | 2 g |
"""


@pytest.fixture
def cards(vade, find, tmp_path):
    (tmp_path / "moor.md").write_text(PAGE, "utf-8")
    vade.add([tmp_path / "moor.md"])
    return lambda: Deck(vade).propose(find("Admit the patient"), 1)


def test_each_card_keeps_its_drug_and_patient_and_none_is_a_twin_or_has_two_answers(cards):
    assert [front(one.cloze).splitlines()[-1] for one in cards()] == [
        "Admit the patient. Give gentamicin [dose?] [frequency?]. Rest is helpful. "
        "In pregnancy give azithromycin.",
        "In pregnancy give azithromycin. The dose is [dose?] [frequency?].",
        "Doxycycline [dose?] [frequency?] • Increase to [dose?] if there is no response",
    ]


def test_a_card_like_one_in_the_deck_is_not_advised(vade, find, cards):
    quote = find("Always give")
    at = quote.text.index("5 mg/kg")
    # As it was stored before a gap said what it asks.
    Deck(vade).add([Cloze(quote, Asks.DOSE, (Gap(0, at, at + 7), Gap(0, at + 8, at + 18)))])
    assert [(one.alike, one.advised) for one in cards()] == [(True, False), *[(False, True)] * 2]
