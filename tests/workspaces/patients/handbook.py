"""A small invented library. Its doses are not for use."""

DOCUMENTS = {
    "amoxicillin.md": """# Amoxicillin

## Dosage

| Body weight (kg) | Amoxicillin dose |
|---|---|
| 3 to < 10 | 125 mg three times daily |
| 10 to < 20 | 250 mg three times daily |
| 20 to < 200 | 500 mg three times daily |

## Contraindications

Amoxicillin is contraindicated after a serious hypersensitivity reaction to penicillins.

## Drug interactions

Amoxicillin may prolong the prothrombin time in patients who take oral anticoagulants.
""",
    "metformin.md": """# Metformin

## Starting metformin

Metformin is contraindicated in patients with an eGFR below 30 mL/min.

Starting metformin is not recommended in patients with an eGFR between 30 and 45 mL/min.
""",
    "cefalexin.md": """# Cefalexin

## Cellulitis

For cellulitis, give cefalexin 800 mg every 8 hours.

## Renal impairment

Patients with an eGFR below 30 mL/min should receive cefalexin 200 mg every 24 hours.

## Pregnancy

Cefalexin is contraindicated in pregnant women.
""",
    "artesunate.md": """# Artesunate

## With mefloquine

| Body weight (kg) | Artesunate dose |
|---|---|
| 5 to < 10 | 25 mg daily |
| 10 to < 25 | 50 mg daily |

## Severe disease

Give intravenous artesunate 3 mg/kg at 0, 12 and 24 hours.
""",
    "vivax.md": """# Vivax malaria

## Preventing relapse

To prevent relapse, treat children and adults (except pregnant women) with primaquine for 14 days.
""",
    "dolutegravir.md": """# Dolutegravir

## Dosage

Give dolutegravir 50 mg once daily.

## Interactions

Rifampicin lowers its levels: increase dolutegravir to 50 mg twice daily in patients on rifampicin.
""",
    "rifampicin.md": """# Rifampicin

## Dosage

Give rifampicin 600 mg once daily.
""",
    "zinc.md": """# Zinc

## Dosage

| Weight | Age | Zinc dose |
|---|---|---|
| 6 to < 10 kg | 4 to 12 months | 10 mg daily |
| 10 to < 12 kg | 12 to 24 months | 20 mg daily |
""",
    "prednisolone.md": """# Prednisolone

## Asthma

Give prednisolone 40 mg daily for 5 days.

## Gout

Give prednisolone 30 mg daily for 4 days.

## Contraindications

Prednisolone is contraindicated in patients with glaucoma.
""",
}


def stock(vade, folder):
    for name, text in DOCUMENTS.items():
        (folder / name).write_text(text, "utf-8")
    assert not vade.add([folder / name for name in DOCUMENTS]).failed
