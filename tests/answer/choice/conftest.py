import json

import pytest

from vade import Vade

FORMULARY = """# Eastern formulary (2024)
## Metformin
### Dosage
The starting dose of metformin is 500 mg twice daily. The maximum dose is 2,000 mg daily.
### Contraindications
Metformin is contraindicated in renal failure, acidosis and sepsis.
### Adverse reactions
Common adverse reactions of metformin are diarrhoea, nausea and headache.
## Cloxacillin dose
| Body weight (kg) | Cloxacillin dose (mg) |
|---|---|
| 5 to < 15 | 125 |
| 15 to < 25 | 250 |
| 25 to < 35 | 375 |
## Cholera
Treat cholera with doxycycline. Do not give loperamide in cholera.
## Warfarin
The maximum dose of warfarin is 10 mg daily.
### Target INR
In atrial fibrillation the target INR is 2.5 (range, 2.0 to 3.0).
## Quinine
The loading dose of quinine is 20 mg/kg. The maintenance dose of quinine is 10 mg/kg, starting 8 \
hours later.
## Acute gout
Give ibuprofen or naproxen. Do not start allopurinol during an attack.
## Tonsillitis
Give phenoxymethylpenicillin for 10 days. If allergic to penicillin, give erythromycin.
## Nosebleed
Pinch the nose for ten minutes. If that fails to stop the bleeding, insert a gauze pack in the nose.
## Helicobacter infection
Give amoxicillin 1 g, clarithromycin 500 mg and lansoprazole 30 mg, all twice daily.
## Severe pneumonia
Give ceftriaxone 1 g daily.

Add azithromycin 500 mg daily.
"""
RIVAL = "# Western formulary (2024)\n## Warfarin\nThe maximum dose of warfarin is 15 mg daily.\n"
# The studies are invented.
PAPERS = {
    "1": "We studied whether zinc shortens the common cold in 400 sailors. The cold lasted 6.1 "
    "days with zinc and 6.2 days with placebo (p = 0.8). Zinc did not shorten the common cold.",
    "2": "BACKGROUND: We studied falls among lighthouse keepers. RESULTS: Falls were 40% fewer "
    "with handrails. CONCLUSIONS: Handrails significantly reduce falls in lighthouse keepers.",
    "3": "We studied naps in 90 ferry pilots. Errors fell by 30%. Naps reduce errors in ferry "
    "pilots.",
}


@pytest.fixture(scope="session")
def chooser(tmp_path_factory, models_folder):
    folder = tmp_path_factory.mktemp("choices")
    (folder / "east.md").write_text(FORMULARY)
    (folder / "west.md").write_text(RIVAL)
    records = (json.dumps({"_id": id, "text": text}) for id, text in PAPERS.items())
    (folder / "papers.jsonl").write_text("\n".join(records))
    with Vade(folder / "library", models_folder) as vade:
        vade.add([folder / name for name in ("east.md", "west.md", "papers.jsonl")])
        yield vade
