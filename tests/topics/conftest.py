import shutil

import pytest

from vade import Vade

PAGES = {
    "label.md": """# Zentora (veltramycin) tablets: prescribing information
## 1 Indications and usage
Zentora is indicated for marsh fever. It is not indicated for gout.
## 2 Dosage and administration
### 2.1 Adults
The recommended dose of Zentora is 400 mg twice daily.
### 2.2 Pediatric patients
With an eGFR over 30, give 8 mg/kg twice daily.
### 2.3 Renal impairment
Give 200 mg once daily if the eGFR is under 30.
## 3 Dosage forms and strengths
Tablets: 200 mg and 400 mg.
## 4 Contraindications
- Myasthenia gravis
- Hypersensitivity to veltramycin
## 6 Adverse reactions
The most common are nausea and headache.
## 7 Drug interactions
### 7.1 Digoxin
Reduce digoxin to 62.5 micrograms daily. Digoxin is contraindicated in heart block.
## 8 Use in specific populations
### 8.1 Pregnancy
There is no evidence of harm.
## 10 Overdosage
Give 50 g of charcoal once.
""",
    "formulary.md": """# Reed Valley formulary (2024)
## Metformin
### Indications
Metformin is indicated for type 2 diabetes.
### Dosage
Start at 500 mg once daily. The maximum dose is 2 g daily.
### Contraindications
- Severe renal impairment
- Pregnancy, except on a specialist's advice
### Side effects
Diarrhoea and nausea are common.
## Ibuprofen
**Uses:** pain and fever. Not for gout.

**Dose:** Adults: 400 mg every 8 hours. Children: 10 mg/kg every 8 hours.

**Liver:** avoid in severe disease.

**Contraindications:** peptic ulcer.

**Interactions:** warfarin, lithium.

**Adverse effects:** dyspepsia.
## Doxycycline
Give 100 mg twice daily (not in children under 8 years).

Do not use in pregnancy. It may cause photosensitivity.
## Amoxicillin + clavulanic acid
Adults: 625 mg three times daily.
## Paracetamol poisoning
Give acetylcysteine.

Then 50 mg/kg over 4 hours.
## Carbamazepine
| Item | Details |
|---|---|
| Indications | Epilepsy |
| Adult dose | 200 mg twice daily |
| Side effects | Drowsiness |
## Notes
Cimetidine increases the plasma concentration of metformin. Ranitidine does not increase the
plasma concentration of metformin.
""",
    "guideline.md": """# Wetland treatment guidelines (2023)
## Pneumonia
### Symptoms
Cough and fast breathing are the usual complaints.
### Treatment
#### Amoxicillin
##### Adults
Give 500 mg three times daily for 5 days.
##### Children
| Weight (kg) | Dose (mg) | Frequency |
|---|---|---|
| 4 to < 10 | 250 | twice daily |
| 10 to < 14 | 375 | twice daily |
## Cholera
### Treatment
| Drug | Adult dose | Child dose | Side effects |
|---|---|---|---|
| Azithromycin | 1 g once | 20 mg/kg once | Nausea |
| Ciprofloxacin | 750 mg once | - | Tendon rupture |

Ciprofloxacin is not recommended for malaria.
## Tuberculosis
### Treatment
| Weight | Isoniazid | Ethambutol |
|---|---|---|
| 5-9 kg | 75 mg daily | 150 mg daily |

### Pregnancy
Avoid streptomycin. Ethambutol is safe.

Isoniazid + rifapentine is not recommended in pregnancy.
## Pulmonary hypertension
### Treatment
Give sildenafil 20 mg three times daily.
## Hypertension
### Treatment
Give amlodipine 5 mg once daily, or enalapril 10 mg once daily.

ACE inhibitors are contraindicated in pregnancy. If enalapril must be stopped for renal failure,
use amlodipine.
## Diabetes
### Treatment
Give metformin 850 mg once daily.
## Depression
| Drug | Note |
|---|---|
| Amitriptyline | Use if fluoxetine fails. Avoid in liver disease. |
## Back pain
Kidney stone: give morphine 10 mg IM once.
## Seizures
Give midazolam 5 mg IM. Check the glucose. If she is pregnant, give 4 g of magnesium, not more.
## Cardiac arrest in children
If adult pads are used, keep them apart. If the rhythm was VF, give amiodarone 5 mg/kg IV.
## Mastitis
Let the baby feed. Keep the breast empty. Give flucloxacillin 500 mg four times daily.
## Sick children
### Teach the mother
| Weight | Zinc |
|---|---|
| > 10 kg | 20 mg daily |
## Ruptured membranes
### Estimated fetal weight over 2 kg
Give metronidazole 400 mg three times daily.
## Third stage of labour
Give oxytocin 10 units IM after delivery of the baby.
## Neonatal conjunctivitis
Treat the parents too. Give erythromycin 500 mg four times daily.
""",
}


@pytest.fixture(scope="session")
def stocked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("topics")
    for name, text in PAGES.items():
        (folder / name).write_text(text, "utf-8")
    with Vade(folder / "library", folder / "no-models") as vade:
        vade.add([folder / name for name in PAGES])
    return folder / "library"


@pytest.fixture
def vade(stocked, tmp_path):
    """An invented label, formulary and guideline, and no models."""
    shutil.copytree(stocked, tmp_path / "library")
    with Vade(tmp_path / "library", tmp_path / "no-models") as vade:
        yield vade
