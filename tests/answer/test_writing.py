from threading import Event

import pytest

from vade.answer.answer import NoteKind
from vade.answer.check import check
from vade.answer.writing import write
from vade.inference.writer import Writer

ROW = "Veltramycin > Body weight (kg) | Dose (mg) given twice daily: 15 to < 25 | 150"
QUESTION = "veltramycin dose for a child of 17 kg"


@pytest.mark.parametrize(
    ("claim", "evidence", "supported"),
    [
        ("The veltramycin dose is 150 mg twice daily.", ROW, True),
        ("The veltramycin dose is 160 mg twice daily.", ROW, False),
        ("The veltramycin dose is 150 mg/kg twice daily.", ROW, False),
        ("The veltramycin dose is 15 to 25 mg/kg/day.", ROW, False),
        ("The veltramycin dose is 150 mg once daily.", ROW, False),
        ("Give 1000 mg daily.", "Give 1 g daily.", True),
        ("Give 1 mg daily.", "Give 1 g daily.", False),
        ("Stop if the eGFR is above 30.", "Stop if the eGFR is below 30.", False),
        ("It is recommended in pregnancy.", "It is not recommended in pregnancy.", False),
        ("It is not given with food.", "It is given with food.", False),
        ("Swollen eyelids are a sign of worsening dehydration.", "Swollen eyelids: stop.", False),
    ],
)
def test_a_claim_is_checked_against_its_evidence(claim, evidence, supported):
    assert check(claim, evidence).supported is supported


class Scripted:
    """Stands in for the model where the test needs it to make a particular mistake."""

    def __init__(self, text):
        self.text = text

    def stream(self, *_):
        yield from self.text


def written(vade, writer):
    return list(write(vade.find(QUESTION), writer, vade.vocabulary, Event()))[-1]


def test_code_cites_a_sound_sentence_and_withholds_one_with_a_new_number(vade):
    sound = "The veltramycin dose for 17 kg is 150 mg twice daily."
    answer = written(vade, Scripted(f"{sound} The veltramycin dose is 300 mg."))
    assert [(sentence.text, sentence.quotes) for sentence in answer.sentences] == [(sound, (0,))]
    assert "300 mg" in answer.withheld[0].text


def test_a_disease_that_the_quote_does_not_name_is_withheld(vade):
    answer = written(vade, Scripted("The oral veltramycin dose for malaria is 150 mg twice daily."))
    assert answer.sentences == ()
    assert "malaria" in answer.withheld[0].reason


def test_nothing_is_written_from_a_row_whose_columns_could_be_mixed_up(vade):
    answer = vade.find("duration of isophane insulin")
    writer = Scripted("The duration of isophane insulin is 2-4 hours.")
    assert answer.quotes[0].text == "Isophane | 2-4 | 12-18"
    assert list(write(answer, writer, vade.vocabulary, Event()))[-1].sentences == ()


def test_a_sentence_that_was_cut_short_is_never_shown(vade):
    assert written(vade, Scripted("The veltramycin dose is 150")).sentences == ()


def test_a_broken_writer_costs_only_the_written_answer(vade, tmp_path):
    (tmp_path / "broken.gguf").write_bytes(b"GGUF nonsense")
    answer = written(vade, Writer(tmp_path / "broken.gguf"))
    assert answer.quotes
    assert answer.notes[-1].kind is NoteKind.WRITER


def test_the_real_writer_runs_and_whatever_is_shown_has_passed_the_check(vade):
    answer = vade.ask("pelmorafen dose for an adult")
    assert answer.sentences or answer.withheld
    quote = answer.quotes[0]
    evidence = f"{quote.provenance.title}. {quote.context}: {quote.text}"
    assert all(check(sentence.text, evidence).supported for sentence in answer.sentences)
