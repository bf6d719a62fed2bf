"""Run by test_language.py, in a process whose window speaks French. All is fictional."""

import os
import re

from gui.driving import write_note
from gui.test_patients_screen import PASSPHRASE, Clinic
from vade.answer.paper.clipboard import copy_of
from vade.gui import language
from vade.topics.printout import of_page

GUIDE = """## Amoxicilline
### Indications
L'amoxicilline est indiquée dans le traitement de la pneumonie.
### Posologie
Enfant : 92,5 mg/kg par jour en 2 prises, sans dépasser 3 g par jour. Sirop à 250 mg/5 ml.
### Contre-indications
Ne pas administrer en cas d'allergie aux pénicillines.
## Ibuprofène
### Contre-indications
L'ibuprofène est contre-indiqué chez la femme enceinte et en cas d'insuffisance rénale.
"""
NOTE = """Nom : Aminata Diallo
Patiente de 36 ans, enceinte de 24 SA. Elle n'a pas de fièvre.
Allergies : pénicilline

Traitement habituel :
- Amoxicilline 500 mg x 3/j
- Ibuprofène 400 mg x 3/j
- Metformine 850 mg x 2/j

Poids 62,5 kg, DFG 25
"""
ENGLISH = re.compile(
    r"\b(the|is|of|for|and|or the|your|with|not|no|this|it|to|from|day|weeks|years|pregnancy)\b",
    re.IGNORECASE,
)


def english_in(app, name, *copied):
    if folder := os.environ.get("VADE_SCREENSHOTS"):
        app.window.grab().save(f"{folder}/{language.spoken()}-{name}.png")
    lines = "\n".join([app.text(), *copied]).splitlines()
    return [line for line in lines if ENGLISH.search(line)]


def test_a_dose_a_drugs_page_and_a_medicine_review_have_no_english(empty, tmp_path):
    app = empty
    app.vade.add([write_note(tmp_path, "guide.md", "Guide des médicaments de la vallée", GUIDE)])
    app.window.desk.library_changed.emit()
    app.ask("Dose d'amoxicilline pour un enfant de 4 ans pesant 14,5 kg ?")
    english = english_in(app, "dose", copy_of(app.page.view.printout()).text)
    assert "92,5 mg/kg/jour × 14,5 kg = 1\u202f341,25 mg/jour" in app.text()

    app.ask("ibuprofène")
    english += english_in(app, "drug", copy_of(of_page(app.page.topic.page)).text)

    (tmp_path / "note.txt").write_text(NOTE, "utf-8")
    clinic = Clinic(app, tmp_path)
    clinic.enter(PASSPHRASE, PASSPHRASE)
    clinic.admit("Aminata Diallo", "note.txt")
    english += english_in(app, "review")
    assert "votre bibliothèque le déconseille" in app.text()
    assert english == []
