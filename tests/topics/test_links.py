from vade.document import Block, Kind
from vade.topics.doses import prescribed
from vade.topics.links import links
from vade.topics.resolution import Names
from vade.topics.statement import statements
from vade.topics.subject import UNSURE

USED, AGAINST = "indication", "advice_against"
CLAIMS = [
    ("Doxycycline is the first-line treatment for cholera.", "", [(USED, "cholera", False)]),
    ("Treat children with severe malaria with artesunate.", "", [(USED, "severe malaria", False)]),
    ("Give aspirin for prevention of stroke.", "", [("prevention", "stroke", False)]),
    ("Aspirin is not recommended for gout.", "", [(AGAINST, "gout", False)]),
    ("Do not use aspirin for gout in children.", "", [(AGAINST, "gout", True)]),
    ("Avoid aspirin because it can lead to bleeding.", "", []),
    ("Aspirin is no longer used for gout.", "", []),
    ("Aspirin is ineffective for gout.", "", []),
    ("Aspirin was given for gout in one trial.", "", []),
    ("It is unclear whether aspirin is effective for gout.", "", []),
    ("Aspirin is used for gout.", "Conditional recommendation against", []),
    ("Give aspirin 300 mg daily.", "Gout > Treatment > Not recommended", []),
    ("Give aspirin for pain in patients with asthma.", "", []),
    ("If aspirin is contraindicated in asthma, wait.", "", []),
    (
        "Aspirin is contraindicated in pregnant women with gout.",
        "",
        [("contraindication", "pregnancy", True)],
    ),
    ("For infections due to Haemophilus influenzae.", "Amoxicillin > Indications", []),
    ("The 3RH (rifampicin and isoniazid) regimen is not recommended in HIV.", "", []),
    ("Asthma", "Insulin secretagogues > Contraindications", []),
    ("Asthma", "Aspirin > Zorbatuvene > Contraindications", []),
    ("For malaria, chloroquine 10 mg/kg stat.", "Typhoid > Treatment", []),
    ("Give primaquine 0.75 mg/kg weekly.", "Treatment in people with G6PD deficiency", []),
    (
        "Headache in patients with diabetes.",
        "Aspirin > Side effects",
        [("side_effect", "headache", False)],
    ),
    ("No interaction with digoxin is known.", "Aspirin > Interactions", []),
    ("Quinine must never be given by bolus, as hypotension may result.", "", []),
    (
        "Uses: gout. Contraindications: asthma.",
        "Aspirin",
        [(USED, "gout", False), ("contraindication", "asthma", False)],
    ),
    (
        "Contraindications: asthma.",
        "Aspirin > Indications",
        [("contraindication", "asthma", False)],
    ),
    (
        "100 mg 12 hourly",
        "Cholera: diarrhoea > Treatment > Doxycycline",
        [("listed_in_treatment", "cholera", False)],
    ),
    (
        "Sepsis in neonates; prophylaxis of gout",
        "Aspirin > Uses",
        [(USED, "sepsis", True), ("prevention", "gout", False)],
    ),
    ("have a stroke", "Aspirin > Side effects > Bleeding is likelier if you:", []),
    ("Gout should be treated with oral naproxen.", "", [(USED, "gout", False)]),
    ("In the elderly, give naproxen for gout.", "", [(USED, "gout", True)]),
    ("Gout should not be treated with aspirin.", "", []),
    ("Warfarin may begin concomitantly with heparin.", "", []),
]


def test_a_link_claims_no_more_than_its_sentence_and_headings(vade):
    subject = Names(vade.library, vade.vocabulary, vade.read).subject("metformin", None)

    def claimed(text, context):
        block = Block(Kind.PARAGRAPH, text, tuple(filter(None, context.split(" > "))))
        lines = list(statements(subject, "Handbook", 0, block))
        dosed = [one.drug for one in prescribed(lines, None)]
        found = (link for line in lines for link in links(line, dosed))
        return [(k.relation, k.words, k.limited) for k in found if k.other and UNSURE not in k.drug]

    assert [(t, claimed(t, c)) for t, c, wanted in CLAIMS if claimed(t, c) != wanted] == []


def test_every_link_of_a_page_cites_the_very_words_that_make_it(vade):
    related = vade.topics.page("metformin").related
    assert {(r.relation, r.words, r.limited, r.quote.text) for r in related} >= {
        ("indication", "type 2 diabetes", False, "Metformin is indicated for type 2 diabetes."),
        ("contraindication", "severe renal impairment", False, "Severe renal impairment"),
        ("contraindication", "pregnancy", True, "Pregnancy, except on a specialist's advice"),
    }
    assert [one.name for one in related if one.relation == "interaction"] == ["cimetidine"]
