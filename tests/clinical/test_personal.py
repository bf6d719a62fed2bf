"""Telling one person's record from a guideline. Everyone here is fictional."""

import pytest

from vade import readers
from vade.readers import screening

RECORDS = {
    "uk clinic": "Respiratory Medicine\nSt Aldhelm's Hospital\n\nDear Dr Finch\n\n"
    "Re: Mr Colin THRUPP  d.o.b. 14.02.1957  NHS No: 485 777 3456\n\nHis cough has settled.",
    "uk prose": "Dear Dr Rahman,\n\nI saw Mrs Eunice Pargeter in clinic today. She remains on "
    "bisoprolol 5 mg.\n\nYours sincerely",
    "uk to patient": "Dear Mr Llewellyn,\n\nYour blood test shows your thyroid is underactive.",
    "uk label": "FENWICK, Doreen (Mrs)\nBorn 09-Aug-1941  Gender Female  NHS No. 943 476 5919",
    "scottish": "Immediate discharge letter\n\nMorag Baird\nCHI 0907611234\n\nCellulitis.",
    "us note": "PROGRESS NOTE\nPATIENT NAME: DELACRUZ, RAMON J\nMRN: 00482913\nDOS: 4/2/2026",
    "us lab": "Quillfeather Diagnostics\n\n| Patient | DOB | Sex |\n|---|---|---|\n"
    "| Hobbs, Tanya | 07/19/1988 | F |\n\nPotassium 5.9",
    "us dictation": "This is a 67-year-old man.\n\nCHIEF COMPLAINT: Chest pain.\n\n"
    "PATIENT: Wendell Oakes\nDICTATED BY: L. Sung, MD",
    "us script": "Lakeside Family Practice\n\nFor: Marcy Lindqvist   Date: 3/4/26\n\n"
    "Rx: lisinopril 10 mg, #30",
    "india lab": "SHREE PATHOLOGY LAB\nName : MR. RAKESH YADAV    Age/Sex : 45 Yrs/M\n"
    "Ref. By : Dr. Mehta\nHb 9.1 g/dL",
    "india discharge": "Smt. Kamala Devi, 62/F, W/o Ram Prasad\nUHID: AP2026/004417\nK/c/o DM",
    "india script": "Dr. S. Iyer MBBS\n\nPt: Anand K  34/M\n\nRx\nTab. Pantop 40 1-0-0",
    "india baby": "B/O Sunita\nIP No. 220871\nDay 3 of life, phototherapy.",
    "kenya": "OUTPATIENT CARD\nNames: Wanjiru Kamau\nOP No: 1187/26\nAge: 7 yrs\nMalaria.",
    "nigeria": "REFERRAL FORM\nSurname: ADEYEMI  Other names: Folake\nHosp. No.: 33 91 07\n",
    "nigeria prose": "The Consultant Surgeon,\n\nRE: ALHAJI SANI BELLO, 71 YEARS\n\n"
    "The above named presented with a hernia.",
    "south africa": "Patient name and surname: Thabo Dlamini\nFolder number: 55120934\nTB.",
    "uganda": "Client's Name: Nakato Prossy\nART No: 0457\nTDF/3TC/DTG continued.",
    "australia": "Discharge referral\n\nNGUYEN, Bao  URN 7733120  DOB 2 Nov 1979\n\nPneumonia.",
    "new zealand": "Hemi Parata\nNHI: ZZZ0016\nGout, on allopurinol.",
    "philippines": "MEDICAL CERTIFICATE\n\nThis is to certify that Ms. Luzviminda Reyes, 29 years "
    "old, was examined today.",
    "france": "Compte rendu d'hospitalisation\n\nMme Odile Marchand, née le 12/06/1948\n",
    "peru": "Paciente: Rosa Quispe Mamani\nEdad: 54 años\nDiagnóstico: neumonía",
    "brazil": "Nome: João da Silva Prado\nData de nascimento: 03/11/1970\nLosartana 50 mg",
    "germany": "Arztbrief\n\nPatientin: Ute Brandl, geb. am 04.05.1952",
    "lower case": "name: peter otieno\ndob: 4/7/1990\nc/o cough 3 days",
    "no name": "Date of birth: 1961-05-03\nHospital number: K448812\nCreatinine 212",
    "fax": "FAX\nTo: Ward 4\n\n" + "This message is confidential. " * 60 + "\n\n"
    "Patient: Ida Voss\nDate of Birth: March 3, 1950",
    "ward list": "Bed\tName\tDOB\tProblem\n1\tAma Boateng\t01/02/1980\tSepsis\n",
    "markdown": "# Clinic note\n\n**Patient:** Lina Haddad\n\n**DOB:** 8 Jan 2001\n",
    "fhir": '{\n "resourceType": "Bundle",\n "entry": []\n}',
    "fhir resource": '{"resourceType":"Observation","subject":{"reference":"Patient/1"}}',
    "fhir xml": '<?xml version="1.0"?>\n<Patient xmlns="http://hl7.org/fhir"><id/></Patient>',
    "cda": '<?xml version="1.0"?>\n<!-- made --><ClinicalDocument xmlns="urn:hl7-org:v3"/>',
    "hl7": "MSH|^~\\&|LAB|H|||202601011200||ORU^R01|1|P|2.5\rPID|1||4471||ROE^ANN||19610503|F",
}
OTHERS = {
    "heading": "Insulin in the newly diagnosed Patient\n\nStart Metformin first, then stop Rx.",
    "blank form": "REFERRAL FORM\nPatient name: ________  Date of birth: __/__/____\n"
    "Hospital No: ______  Age: ___\nDiagnosis:",
    "empty labels": "Discharge summary\n\nPatient Name:\nDate of Birth:\nNHS Number:\nWard:\nAge:",
    "placeholders": "Patient: [Full Name]\nDOB: DD/MM/YYYY\nMRN: 000000\nDiagnosis: [insert]",
    "case example": "Asthma\n\nCase example\n\nPatient: Mary Banda, DOB 01/02/2019, has a wheeze.",
    "filled form": "Prescribing guideline\n\n" + "Write clearly and in ink. " * 30 + "\n\n"
    "Name: Joe Bloggs  DOB: 01/01/1970\nRx amoxicillin",
    "case report": "Melioidosis in a farmer\n\nMr A, a 54-year-old man, was admitted with fever.",
    "approval": "Sepsis pathway\n\nAuthor\nName: Jane Whitlock\nReg No: 4471203\n"
    "Date: 01/02/2024\n\nDiagnosis rests on the lactate.",
    "monograph": "Name: Ferrous Sulfate\nAge: 6-12 years\nDose: 200 mg on prescription",
    "population": "Patient: Older Adults\nIntervention: exercise\nDiagnosis: frailty, aged 65",
    "vaccine": "Children with a date of birth on or after 01/09/2013 are offered MenB.",
    "biography": "Alexander Fleming (born 6 August 1881) found penicillin, aged 47.",
    "safety letter": "Dear Doctor,\n\nValproate harms the fetus.\n\nYours sincerely,\nMs Ann Roe",
    "scans": "MR Angiography or MS Relapse: diagnosis in patients aged 50 years or more.",
    "country": "Sri Lanka Baby Friendly Initiative\n\nReferral of a 2 month old",
    "hotline": "Mulago Hospital\nHospital No: 0414 554 001\n\nSnakebite protocol",
    "about fhir": "Exporting records\n\n" + "Send one bundle a patient. " * 9 + "\n\n"
    '{"resourceType": "Patient"}',
    "fhir codes": '{"resourceType": "ValueSet", "name": "Fevers"}',
}


def reason(folder, text, name="file.txt", encoding="utf-8"):
    (path := folder / name).write_bytes(text.encode(encoding))
    return screening.of_file(path, name) or screening.of_document(*readers.read(path, name), name)


@pytest.mark.parametrize("kind", RECORDS)
def test_a_record_is_recognised(tmp_path, kind):
    assert reason(tmp_path, RECORDS[kind])


@pytest.mark.parametrize("kind", OTHERS)
def test_a_form_an_example_or_a_paper_is_nobodys_record(tmp_path, kind):
    assert not reason(tmp_path, OTHERS[kind])


@pytest.mark.parametrize("name", ["a.html", "a.md", "a.csv", "a.ris", "a.pdf"])
@pytest.mark.parametrize("kind", ["fhir", "cda", "hl7"])
def test_an_exchanged_record_is_recognised_under_any_name(tmp_path, kind, name):
    assert reason(tmp_path, RECORDS[kind], name, "utf-16")
