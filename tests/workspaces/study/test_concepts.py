from dataclasses import replace

import pytest
from vade.workspaces.study.concepts.gathering import gather
from vade.workspaces.study.concepts.links import links
from vade.workspaces.study.concepts.placed import Placed
from vade.workspaces.study.concepts.subject import UNSURE, resolve

from vade.document import Kind, Location, Passage, Provenance
from vade.errors import VadeError
from vade.library.records import Entry, Found


def texts(concept):
    return {topic: [s.quote.text for s in quotes] for topic, quotes in concept.sections.items()}


def test_a_brand_opens_its_drugs_page_with_each_quote_under_its_topic(vade):
    concept = gather(vade, "Glucophage")
    assert (concept.name, concept.role) == ("metformin", "drug")
    found = texts(concept)
    assert found.pop("interactions")[0].startswith("Cimetidine increases")
    assert found == {
        "indications": ["Metformin is indicated for type 2 diabetes."],
        "doses": ["Start at 500 mg once daily. The maximum dose is 2 g (2000 mg) daily."],
        "contraindications": [
            "Severe renal impairment • Pregnancy, except on a specialist's advice"
        ],
        "side_effects": ["Diarrhoea and nausea are common."],
    }


def test_every_edge_cites_the_very_words_that_make_it(vade):
    edges = gather(vade, "metformin").edges
    assert [(e.relation, e.words, e.limited, e.source.quote.text) for e in edges][:4] == [
        ("indication", "type 2 diabetes", False, "Metformin is indicated for type 2 diabetes."),
        ("contraindication", "severe renal impairment", False, "Severe renal impairment"),
        ("contraindication", "pregnancy", True, "Pregnancy, except on a specialist's advice"),
        (
            "interaction",
            "cimetidine",
            False,
            "Cimetidine increases the plasma concentration of metformin.",
        ),
    ]
    assert "ranitidine" not in [edge.name for edge in edges]


def test_a_dose_table_comes_whole_and_an_empty_topic_stays_empty(vade):
    found = texts(gather(vade, "amoxicillin"))
    assert found["doses"][:2] == ["4 to < 10 | 250 | twice daily", "10 to < 14 | 500 | twice daily"]
    assert found["interactions"] == found["contraindications"] == []


def test_a_condition_has_topics_of_its_own_and_none_of_a_namesakes_passages(vade):
    concept = gather(vade, "high blood pressure")
    assert texts(concept)["treatment"] == ["Give amlodipine 5 mg once daily."]
    assert [(e.relation, e.name) for e in concept.edges] == [("listed_in_treatment", "amlodipine")]
    malaria = texts(gather(vade, "malaria"))
    assert (malaria["treatment"], malaria["avoid"]) == (
        [],
        ["Ciprofloxacin is not recommended for malaria."],
    )


def test_a_retracted_source_adds_nothing_to_a_page(vade):
    [entry] = vade.library.entries(matching="Wetland")
    vade.library.edit(entry.id, replace(entry.provenance, retracted=True))
    concept = gather(vade, "amlodipine")
    assert not concept.edges and not any(concept.sections.values())


def test_what_is_not_in_the_library_or_not_one_name_is_said_to_be_so(vade):
    assert not gather(vade, "warfarin sodium").mentioned
    assert not gather(vade, "zzqx'; --").mentioned
    for typed, cause in (
        ("?", "name of one"),
        ("x" * 200, "name of one"),
        ("aspirin, gout", "more than"),
    ):
        with pytest.raises(VadeError, match=cause):
            gather(vade, typed)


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
    ("Artesunate + SP is not recommended in pregnancy.", "", []),
    ("For infections due to Haemophilus influenzae.", "Amoxicillin > Indications", []),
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
    ("Uses: gout. Contraindications: asthma.", "Aspirin > Indications", []),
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
    subject, entry = resolve(vade, "metformin"), Entry(1, "a.md", "0", None, Provenance("Handbook"))

    def claimed(text, context):
        passage = Passage(text, context, Kind.PARAGRAPH, (Location(0, 0, len(text)),))
        found = links(Placed(Found(1, entry, passage), subject))
        return [(k.relation, k.words, k.limited) for k in found if k.other and UNSURE not in k.drug]

    assert [(text, context, claimed(text, context)) for text, context, _ in CLAIMS] == CLAIMS
