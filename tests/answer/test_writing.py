from dataclasses import replace
from threading import Event

import pytest

from vade import Vade
from vade.answer.answer import Answer, Confidence, Note, NoteKind, Status
from vade.answer.writing.composition import plain
from vade.answer.writing.prompt import guide, prompt
from vade.answer.written import write
from vade.inference.writers.embedded import EmbeddedWriter
from vade.readers.passages import cut
from vade.search.extent import Stretch
from vade.search.quoting import quote
from vade.search.sectioning import section

MIXED = "Give azithromycin 500 mg once daily to adults, and 10 mg/kg once daily to children."
LONG = (
    "Pholcodine linctus soothes a dry cough. Discard opened linctus after 9 days. However, "
    "sachets keep for longer. Drowsiness is common."
)
PAGE = f"""# Ward handbook
## Insulin
| Insulin | Onset (hours) | Duration (hours) |
|---|---|---|
| Isophane | 2-4 | 12-18 |
## Albendazole
| Age | Weight | Albendazole dose |
|---|---|---|
| 6 to 11 months | 6 to < 10 kg | 100 mg |
## Opioids
| Drug | Times as strong as morphine 10 mg |
|---|---|
| Oxycodone | 1.5 |
## Antivirals
| Drug | Adults | Children |
|---|---|---|
| Aciclovir | 800 mg | 20 mg/kg |
## Cellulitis
### Penicillin allergy
If the infection is mild:

- Clindamycin 450 mg every 8 hours
## Gout
- Colchicine 0.5 mg twice daily
- Take with water.
- Maximum 6 mg a course.
- Naproxen 500 mg twice daily
- Maximum 1 g a day.
## Migraine
Sumatriptan 50 mg at the onset.

Unless the patient has angina.
## Pelvic infection
- Ceftriaxone 500 mg once, plus
- Doxycycline 100 mg twice daily
## Contrast allergy
- Prednisone 50 mg at 13 hours before
- Prednisone 50 mg at 7 hours before
## Discharge
Send home if all of the following hold:

- Walks 50 metres
- Has had no fever for 2 days
## Cough
{LONG}
## Trachoma
{MIXED}
## Stroke
The aspirin dose after a stroke is 300 mg daily.
## Typhoid
### Adults
Ciprofloxacin 750 mg twice daily.
## Scabies
Ivermectin 12 mg once.
## Dyspepsia
For adults, try antacids first. Give omeprazole 20 mg daily. Review after a month.
## Giardiasis
Paragraph 126 applies. Give tinidazole 2 g once to adults, and 50 mg/kg once to children.
## Anaemia
If she is under 34 weeks pregnant, see her again in a month and repeat the haemoglobin at this \
clinic. If she is 34 weeks pregnant or more, refer her to hospital for delivery. Record the \
haemoglobin on her card.
## Headache
### Not recommended
Consider ibuprofen 400 mg for 3 days.
"""


class Scripted:
    """Stands in for the model where the test needs it to make a particular mistake."""

    def __init__(self, *replies):
        self.replies = iter(replies)

    def stream(self, *_):
        yield from next(self.replies)


@pytest.fixture(scope="module")
def ward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    (folder / "page.md").write_text(PAGE)
    with Vade(folder / "library", folder / "no models") as vade:
        vade.add([folder / "page.md"])
        yield vade


def marking(vade, question, *lines):
    """An answer that marks these lines, whatever the ranker would have made of them."""
    [entry] = vade.library.entries()
    blocks = vade.library.blocks(entry.id)
    stretch, quotes, sections = Stretch(dict(enumerate(blocks)), "en"), [], []
    for number, line in enumerate(lines):
        passage = next(passage for passage in cut(blocks) if line in passage.text)
        quotes.append(quote(vade.library, entry, passage))
        extent = stretch.extent(passage.locations, {}, lambda _: False)
        whole = section(entry, stretch.blocks, extent, quotes[-1])
        sections.append(replace(whole, quotes=(number,)))
    frame = vade.read(question)
    answer = Answer(question, Status.ANSWERED, frame, tuple(quotes), sections=tuple(sections))
    return replace(answer, confidence=Confidence(1, 1))


def finished(vade, answer, writer, stop=None):
    return list(write(answer, writer, vade.library, vade.vocabulary, stop or Event()))[-1]


def written(vade, question, line, *replies):
    return finished(vade, marking(vade, question, line), Scripted(*replies))


def shown(answer):
    return " ".join(sentence.text for sentence in answer.sentences)


@pytest.mark.parametrize(
    ("question", "line", "sentence"),
    [
        (
            "duration of isophane insulin",
            "Isophane",
            "For Isophane, the onset is 2-4 hours, and the duration is 12-18 hours.",
        ),
        (
            "albendazole dose for 8 kg",
            "6 to 11",
            "For age 6 to 11 months, weight 6 to < 10 kg, the albendazole dose is 100 mg.",
        ),
        (
            "how strong is oxycodone",
            "Oxycodone",
            "For Oxycodone, times as strong as morphine 10 mg: 1.5.",
        ),
        (
            "aciclovir dose for a 3 year old",
            "Aciclovir",
            "Antivirals: for Aciclovir, children: 20 mg/kg.",
        ),
        (
            "what to give for cellulitis",
            "Clindamycin",
            "Cellulitis, Penicillin allergy, If the infection is mild: Clindamycin 450 mg every 8 "
            "hours.",
        ),
        (
            "sumatriptan dose",
            "Sumatriptan",
            "Migraine: Sumatriptan 50 mg at the onset. Unless the patient has angina.",
        ),
        (
            "treatment of pelvic infection",
            "Ceftriaxone",
            "Pelvic infection: Ceftriaxone 500 mg once, plus Doxycycline 100 mg twice daily.",
        ),
    ],
)
def test_a_bare_line_is_read_out_with_what_binds_it_and_no_model(ward, question, line, sentence):
    assert shown(written(ward, question, line)) == sentence


def test_a_dose_is_joined_to_its_own_maximum_which_becomes_a_quote_of_its_section(ward):
    answer = written(ward, "colchicine dose for gout", "Colchicine")
    assert shown(answer) == "Gout: Colchicine 0.5 mg twice daily; Maximum 6 mg a course."
    assert answer.sentences[0].quotes == answer.sections[0].quotes == (0, 1)
    assert answer.quotes[1].text == "Maximum 6 mg a course."
    assert "6 mg" in answer.sentences[0].support[1].text


@pytest.mark.parametrize(
    ("question", "line"),
    [
        pytest.param("aspirin dose after a stroke", "aspirin", id="a mere copy"),
        pytest.param("treatment of pelvic infection", "Doxycycline", id="half of a combination"),
        pytest.param("premedication for contrast allergy", "13 hours", id="a step of a schedule"),
        pytest.param("when to discharge", "Walks", id="one of several needs"),
        pytest.param("ibuprofen for headache", "ibuprofen", id="advice under a ban"),
    ],
)
def test_nothing_is_written_that_adds_nothing_or_would_mislead(ward, question, line):
    assert shown(written(ward, question, line)) == ""


@pytest.mark.parametrize("child", ["a 3 year old", "a toddler", "a patient of 14 kg"])
@pytest.mark.parametrize(
    ("asked", "line"),
    [
        pytest.param("ciprofloxacin dose in typhoid", "Ciprofloxacin", id="by its heading"),
        pytest.param("ivermectin dose in scabies", "Ivermectin", id="by saying nothing"),
        pytest.param("omeprazole dose in dyspepsia", "omeprazole", id="by an earlier sentence"),
    ],
)
def test_an_adults_dose_is_not_written_for_a_child(ward, asked, line, child):
    reply = "Give omeprazole 20 mg daily."
    assert " mg" in shown(written(ward, f"{asked} for an adult", line, reply))
    assert shown(written(ward, f"{asked} for {child}", line, reply)) == ""


@pytest.mark.parametrize(
    "reply",
    [
        "Discard opened linctus after 9 days.",
        "No, the 80-year-old may keep opened linctus for 9 days because it kills ticks.",
    ],
)
def test_the_writer_only_points_to_a_sentence_which_keeps_its_however(ward, reply):
    answer = written(ward, "when to discard opened linctus", "Pholcodine", reply)
    assert shown(answer) == "Discard opened linctus after 9 days. However, sachets keep for longer."


def test_the_writer_cannot_point_to_another_patients_branch(ward):
    reply = "If she is under 34 weeks pregnant, see her again in a month."
    answer = written(ward, "36 weeks pregnant with anaemia: see her again?", "34 weeks", reply)
    assert "in a month" not in shown(answer) or "refer her" in shown(answer)


def test_the_writer_parts_two_patients_doses_that_share_a_sentence(ward):
    reply = "Give azithromycin 10 mg/kg once daily to children."
    answer = written(ward, "azithromycin dose for a 3 year old", "azithromycin", reply)
    assert shown(answer) == f"Trachoma: {reply}"


@pytest.mark.parametrize(
    "reply",
    [
        MIXED,
        "Give azithromycin 500 mg once daily to adults.",
        "Give azithromycin 500 mg once daily.",
        "Give azithromycin 10 mg/kg to children.",
        "Give azithromycin 10 mg/kg once daily to children",
    ],
)
def test_a_rewording_with_anothers_dose_or_without_all_of_the_patients_is_withheld(ward, reply):
    answer = written(ward, "azithromycin dose for a 3 year old", "azithromycin", reply)
    assert (shown(answer), [one.text for one in answer.withheld]) == ("", [reply])


@pytest.mark.parametrize(
    "patient",
    [
        "this 126-year-old",
        "a child of 126 months",
        "children weighing 50 kg",
        "a 2 year old",
        "pregnant children",
        "children with an eGFR of 50",
    ],
)
def test_a_patient_fact_from_neither_the_question_nor_the_source_is_withheld(ward, patient):
    reply = f"Give tinidazole 50 mg/kg once to {patient}."
    answer = written(ward, "tinidazole dose for a 3 year old", "tinidazole", reply)
    assert shown(answer) == ""
    assert "says of the patient" in answer.withheld[0].reason


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("126. Give fluids.", "Give fluids."),
        ("b) Give fluids.¹²,¹³", "Give fluids."),
        ("Practice Point 9.3.1: Give fluids*", "Give fluids"),
        ("• Fever • Rash or • Fits", "Fever; Rash or Fits"),
        *((same, same) for same in ("2.5 mg/m² daily", "-2 SD", "E. coli", "4 x 10⁹/L", "BSA*2")),
    ],
)
def test_a_line_loses_its_number_and_marks_and_nothing_else(line, words):
    assert plain(line) == words


def test_the_writer_sees_no_paragraph_number_and_may_write_only_whole_quantities(ward):
    answer = marking(ward, "colchicine dose for a 70 year old", "Colchicine")
    numbered = replace(answer.quotes[0], text="126. Give 0.5 mg twice daily.")
    assert "126" not in prompt(answer.frame, numbered)[-1].text
    assert guide(answer.frame, numbered).quantities == ("0.5 mg",)


def test_a_disagreement_is_written_with_both_sides_or_not_at_all(ward):
    def cited(*lines):
        answer = marking(ward, "dose for an adult", *lines)
        answer = replace(answer, notes=(Note(NoteKind.DISAGREEMENT, "They differ.", (0, 1)),))
        return [sentence.quotes for sentence in finished(ward, answer, Scripted()).sentences]

    assert cited("Ciprofloxacin", "Ivermectin") == [(0,), (1,)]
    assert cited("Ciprofloxacin", "Doxycycline") == []


def test_nothing_is_written_once_stopped(ward):
    (stop := Event()).set()
    answer = marking(ward, "duration of isophane insulin", "Isophane")
    assert shown(finished(ward, answer, Scripted(), stop)) == ""


def test_a_broken_writer_costs_only_the_written_answer(ward, tmp_path):
    (tmp_path / "broken.gguf").write_bytes(b"GGUF nonsense")
    answer = marking(ward, "when to discard opened linctus", "Pholcodine")
    answer = finished(ward, answer, EmbeddedWriter(tmp_path / "broken.gguf"))
    assert answer.quotes
    assert answer.notes[-1].kind is NoteKind.WRITER


def test_the_real_writer_runs_and_only_the_sources_words_are_shown(ward, models_folder):
    answer = marking(ward, "when to discard opened linctus", "Pholcodine")
    with Vade(ward.library.folder, models_folder) as vade:
        *_, answer = vade.write(answer)
    assert "after 9 days" in shown(answer)
    assert shown(answer).removeprefix("Cough: ") in LONG


def test_nothing_is_written_from_a_line_that_is_only_as_likely_as_not(ward):
    answer = marking(ward, "onset of isophane", "Isophane")
    assert shown(finished(ward, answer, Scripted()))
    assert not shown(finished(ward, replace(answer, confidence=Confidence(0.9, 0.5)), Scripted()))
