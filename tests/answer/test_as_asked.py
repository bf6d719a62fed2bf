"""Named sources, a document's abbreviations, and what a question leaves unsaid."""

import pytest

from vade import Vade
from vade.answer.answer import NoteKind, Status
from vade.answer.formats import as_text
from vade.clinical.frame import Role
from vade.library.records import NO_FILTERS, Filters
from vade.search.query import prepare

PAGES = {
    "kenya_ward_2022.md": """# Ward guideline
## Reed rash
The doxycycline dose for reed rash is 100 mg twice daily.
## Marsh cough
WHO recommends isolating marsh cough for 9 days.
## Key
Key: LZD: Linezolid / CFZ: Clofazimine. Also levofloxacin (Lfx) and moxifloxacin (Mfx).
## Heron lung in children
Give Lfx 15 mg/kg once daily. Give Mfx 10 mg/kg once daily.
""",
    "uganda notes 2019.md": """# District pocket book
## Reed rash
The doxycycline dose for reed rash is 200 mg once daily.
## Metronidazole for otter gut
Adults: give metronidazole 800 mg every 8 hours.

Children: give metronidazole 100 mg every 8 hours.
## Treatment of sedge fever
Mild: treat sedge fever with rest and fluids.

Severe: treat sedge fever with quinine 600 mg every 8 hours.
## Lamps
Lfx is the ward's code for a lamp.
""",
}
DOSE = "doxycycline dose for reed rash"


@pytest.fixture(scope="module")
def vade(tmp_path_factory, models_folder):
    folder = tmp_path_factory.mktemp("asked")
    for name, text in PAGES.items():
        (folder / name).write_text(text)
    with Vade(folder / "library", models_folder) as vade:
        vade.add([folder / name for name in PAGES])
        yield vade


def kinds(answer):
    return {note.kind for note in answer.notes}


@pytest.mark.parametrize(
    ("named", "dose"),
    [
        ("in the Kenyan guideline", "100 mg"),
        ("per Uganda's 2019 manual", "200 mg"),
        ("in uganda notes 2019.md", "200 mg"),
        ("from kenya_ward_2022", "100 mg"),
        ("according to the District pocket book", "200 mg"),
    ],
)
def test_a_named_source_alone_answers(vade, named, dose):
    answer = vade.find(f"{DOSE} {named}")
    assert answer.status is Status.ANSWERED and dose in answer.quotes[0].text
    assert len({quote.file for quote in answer.quotes}) == 1


@pytest.mark.parametrize(
    "named", ["per NICE", "in the Ghanaian guideline", "in absent.pdf", "per WHO", "per the label"]
)
def test_a_missing_source_is_said_to_be_and_no_other_answers_for_it(vade, named):
    answer = vade.find(f"{DOSE} {named}")
    assert (answer.status, answer.quotes, answer.lacks_topic) == (Status.NOT_FOUND, (), True)


def test_a_named_source_does_not_undo_a_filter(vade):
    only = Filters(documents=(vade.library.entries(matching="uganda")[0].id,))
    assert not vade.find(f"{DOSE} in the Kenyan guideline", filters=only).quotes


@pytest.mark.parametrize(
    "words",
    ["in WHO stage 3", "in an Indian child", "after Spanish flu", "in Ghana", ", who gets it?"],
)
def test_a_body_or_a_country_need_not_be_a_source(vade, words):
    assert not kinds(vade.find(f"{DOSE} {words}")) & {NoteKind.SOURCE, NoteKind.ABSENT}


def test_a_line_that_cites_the_missing_source_answers_and_is_called_second_hand(vade):
    answer = vade.find("How long does WHO recommend isolating marsh cough?")
    assert "9 days" in answer.quotes[0].text and NoteKind.OTHER_SOURCE in kinds(answer)


def test_a_source_stays_with_the_case_until_another_is_named(vade):
    first = f"{DOSE} in the Kenyan guideline"
    assert "Kenyan" in vade.read("how often?", first).question
    assert "200 mg" in vade.find("and the Ugandan guideline?", after=[first]).quotes[0].text


@pytest.mark.parametrize("drug", ["levofloxacin", "Lfx", "lfx"])
def test_a_dose_under_the_documents_abbreviation_is_found_and_worked_out(vade, drug):
    answer = vade.find(f"{drug} dose for heron lung in a 4 year old child of 20 kg")
    assert "15 mg/kg × 20 kg = 300 mg" in as_text(answer)
    assert "10 mg/kg ×" not in as_text(answer)


def test_an_abbreviation_names_the_drug_only_in_the_document_that_defines_it(vade):
    query = prepare(vade.read("levofloxacin lamp"), vade.library, vade.vocabulary)
    (drug,) = query.of(Role.DRUG)
    found = [c for c in vade.searcher().gather(query, NO_FILTERS) if "Lfx" in c.passage.text]
    assert {(c.entry.file[:5], drug.share_in(c.text)) for c in found} == {
        ("kenya", 1),
        ("ugand", 0),
    }


def test_a_member_names_its_class_but_not_to_one_who_is_allergic(vade):
    def named(question):
        query = prepare(vade.read(question), vade.library, vade.vocabulary)
        found = vade.searcher().gather(query, NO_FILTERS)
        return any(query.of(Role.DRUG)[0].share_in(c.text) == 1 for c in found)

    assert named("which antibiotic for reed rash?")
    assert not named("reed rash with an antibiotic allergy")


@pytest.mark.parametrize(
    ("question", "about", "fact", "then"),
    [
        ("metronidazole dose for otter gut", "age group", "child", "100 mg"),
        ("how do I treat sedge fever?", "severity", "severe", "quinine"),
    ],
)
def test_what_the_answer_turns_on_is_asked_for_once(vade, question, about, fact, then):
    answer = vade.find(question)
    assert answer.unsaid.about == about
    assert fact in [option.fact for option in answer.unsaid.options]
    told = vade.find(vade.case.amend(answer.frame, None, fact))
    assert then in told.quotes[0].text and told.unsaid is None


def test_nothing_is_asked_where_one_line_serves_everyone(vade):
    assert vade.find(DOSE).unsaid is None
