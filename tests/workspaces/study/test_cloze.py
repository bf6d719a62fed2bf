import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vade.clinical.frame import Frame
from vade.clinical.subjects import Subjects
from vade.clinical.vocabulary import Vocabulary
from vade.document import Kind, Location, Provenance
from vade.errors import VadeError
from vade.search.quote import Quote
from vade.workspaces.study.cloze import cloze_of, hiding
from vade.workspaces.study.faces import face, front
from vade.workspaces.study.questions import questions

SUBJECTS = Subjects(Vocabulary(), Frame(""), language="en")


def clozes(quote):
    return filter(None, (cloze_of(quote, one, SUBJECTS) for one in questions(quote, SUBJECTS)))


def quoted(text, *path, heads=(), title="Handbook"):
    kind = Kind.ROW if " | " in text else Kind.PARAGRAPH
    where = (Location(0, 0, len(text)),)
    about = Provenance(title)
    return Quote(text, "", "a.md", "0", None, about, kind, where, path=path, heads=heads)


def made(*arguments, **more):
    return {cloze.answer: cloze for cloze in clozes(quoted(*arguments, **more))}


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Give 8 mg/kg once daily for 10 days.", ["8 mg/kg … once daily … 10 days"]),
        ("Treat at a pressure of ≥140/90 mmHg in the clinic.", ["≥140/90 mmHg"]),
        ("Stop when eGFR is below 30 mL/min/1.73 m² for good.", ["below 30 mL/min/1.73 m²"]),
        ("Fasting glucose of 7 mmol/L (126 mg/dL) confirms it.", ["7 mmol/L (126 mg/dL)"]),
        ("Aim for an INR of 2.5 in most patients.", ["2.5"]),
        ("2-5 years: 2.5 mg q 12 hrly", ["2.5 mg … q 12 hrly"]),
        ("Give children under 5 years amoxicillin 40 mg/kg.", ["40 mg/kg"]),
        ("Give 2 mg/kg once daily or 4 mg/kg once weekly.", ["2 mg/kg … 4 mg/kg"]),
        ("Ampicillin or gentamicin is the drug of choice.", ["Ampicillin … gentamicin"]),
        ("Avoid doxycycline in children under 8 years with a fever.", ["doxycycline"]),
        ("It is contraindicated in children under 8 years.", ["under 8 years"]),
        ("Dapsone is available as 25 mg and 100 mg tablets.", []),
        ("Give oxygen.", []),
        ("A1C ≥6.5% (≥48 mmol/mol) confirms it.", ["≥6.5% (≥48 mmol/mol)"]),
        ("Measure the 2-h glucose after a 75-g load.", []),
        ("Did the fever begin within 6 hours?", []),
        ("Give artesunate to all adults with severe malaria.", ["artesunate"]),
        ("In 2019 the 3 panels met in room 12 (see table 4) [27].", []),
        ("Deaths fell by 22% (95% CI 10 to 30) over 5 days.", []),
        ("Give an antibiotic to anyone who is unwell.", []),
    ],
)
def test_what_is_worth_learning_is_hidden_whole(text, answers):
    assert list(made(text, "Treatment of adults")) == answers


def test_a_row_keeps_its_heads_and_the_cells_that_say_whom_it_is_for():
    heads = "Infection", "Severity", "Dose (mg)", "Frequency"
    cards = made("Skin | Severe | 40 + 240 | twice daily", "Table 1", heads=heads)
    assert front(cards.pop("40 + 240 … twice daily")).splitlines() == [
        "Handbook > Table 1",
        "Infection | Severity | Dose (mg) | Frequency",
        "Skin | Severe | [dose?] | [frequency?]",
    ]
    assert not cards


def test_a_rows_age_stays_and_its_millilitres_do_not_give_away_its_milligrams():
    heads = "Weight", "Age", "Dose in mg", "Dose in ml"
    cards = made("6 - < 10 kg | 3 up to 12 months | 500 mg | 2.0 ml", "Ceftriaxone", heads=heads)
    assert list(cards) == ["500 mg … 2.0 ml"]


def test_a_heading_does_not_give_the_answer_away_even_by_a_brand():
    card = made("Furosemide is the first-line treatment.", "Oedema", "Lasix tablets")["Furosemide"]
    assert (
        front(card) == "Handbook > Oedema > [drug?] tablets\n[drug?] is the first-line treatment."
    )


def test_a_drug_that_the_title_names_is_not_asked_for():
    assert list(made("Start warfarin at 5 mg in adults.", title="Coumadin label")) == ["5 mg"]


def test_the_same_amount_is_hidden_wherever_and_however_it_is_written():
    cards = made("The maximum dose is 2 g in adults. Never exceed 2000 mg; 12 g kills.", "Over 2 g")
    assert front(cards["2 g … 2000 mg"]).splitlines() == [
        "Handbook > [dose?]",
        "The maximum dose is [dose?] in adults. Never exceed [dose?]; 12 g kills.",
    ]


def test_the_users_own_words_are_hidden_but_not_inside_a_longer_number():
    quote = quoted("Give 2.5 mg, then 5 mg with food.")
    assert front(hiding(quote, " 5  MG")).endswith("Give 2.5 mg, then [words?] with food.")
    with pytest.raises(VadeError, match="not in the quote"):
        hiding(quote, "foo")


def test_a_sentence_has_one_identity_alone_or_with_its_neighbours_and_it_never_changes():
    alone = made("Give 5 mg at night.", "Adults")["5 mg"]
    assert (
        made("Take it with food. Give 5 mg at night.", "Adults")["5 mg"].identity == alone.identity
    )
    assert made("Give 5 mg at night.", "Children")["5 mg"].identity != alone.identity
    assert alone.identity == "ceb795d9d17de4baf718e6eeb4d997cb"


PIECES = "give|5 mg|0.5|(|)|/|-| | | • |. |twice daily|aspirin|+|<|2 days|;|INR|é|😀| \\| |kg"


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES.split("|"), " | "]), max_size=14).map("".join))
def test_the_back_of_any_card_is_its_quote_word_for_word(text):
    for cloze in clozes(quoted(text, "Aspirin for adults in pain")):
        shown = face(cloze, lambda words, _: words)
        assert (" | ".join(shown.cells), shown.headings) == (text, ["Aspirin for adults in pain"])
        assert cloze.answer.strip() and cloze.identity


def test_a_dose_is_hidden_with_its_row_though_a_strength_in_the_heads_is_written_alike():
    heads = "Weight", "Syrup (125 mg per 5 ml)", "Syrup (250 mg per 5 ml)"
    assert list(made("7 - < 10 kg | 10 ml | 5 ml", "Amoxicillin", heads=heads)) == ["10 ml … 5 ml"]
