"""What is stored of a question that names someone. Everyone here is fictional."""

import pytest

from library.ingest.test_patients_files import as_released, traces
from vade import Vade
from vade.answer import formats
from vade.answer.answer import Answer, Status
from vade.progress import Watch
from vade.workspaces.patients.questions.unnamed import Unnaming
from vade.workspaces.quality.marks import Marks, Opinion, Verdict
from vade.workspaces.quality.own import OwnQuestions

NAMED = "amoxicillin dose for Ottoline Quarshie, 12 kg, DOB 14/02/2023, MRN 5530917"


@pytest.fixture(scope="module")
def unnaming(tmp_path_factory):
    folder = tmp_path_factory.mktemp("questions")
    (folder / "guide.md").write_text("# Drugs\n\nGive Zorvex at night.\n")
    with Vade(folder / "library", folder / "no models") as vade:
        vade.add([folder / "guide.md"])
        yield Unnaming(vade)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (NAMED, "amoxicillin dose for [NAME 1], 12 kg, DOB [DATE 1], MRN [ID 1]"),
        ("john smith dob 3 may 1961 egfr 25", "[NAME 1] dob [DATE 1] egfr 25"),
        ("dose for tendai moyo 14 kg", "dose for [NAME 1] 14 kg"),
        ("Mrs Brown, 92 years, Crohn disease", "Mrs [NAME 1], 92 years, Crohn disease"),
    ],
)
def test_names_birth_dates_and_numbers_go(unnaming, typed, stored):
    assert unnaming.question(typed) == stored


@pytest.mark.parametrize(
    "typed",
    [
        "dose of Zorvex in Kenya for Wilson disease",
        "St John's wort with warfarin in Addison's, WHO March 2023",
        "max dose of Amoxicilin for a 3 month old of 5.2 kg",
    ],
)
def test_what_is_clinical_stays(unnaming, typed):
    assert unnaming.question(typed) == typed


def test_a_name_is_not_stored_with_the_case_that_carries_it(unnaming):
    vade, first = unnaming._vade, "zawadi, 14 kg, amoxicillin dose"
    frame = vade.read("and for an adult?", first)
    for case in frame, vade.case.amend(frame, None, "pregnant"):
        answer = Answer(case.follow_up or case.question, Status.NOT_FOUND, case)
        assert "zawadi" in formats.dumps(answer)
        assert "zawadi" not in formats.dumps(unnaming.answer(answer, [first]))


def test_what_an_earlier_release_stored_is_rewritten_without_a_trace(tmp_path, models_folder):
    (tmp_path / "guide.md").write_text("# Amoxicillin\n\nGive amoxicillin 25 mg/kg twice daily.\n")
    with Vade(folder := tmp_path / "library", models_folder) as vade:
        vade.add([tmp_path / "guide.md"])
        first = vade.find(NAMED)
        for answer in first, vade.find("and the side effects?", after=first.frame):
            asked = vade.library.history.save(answer.question, formats.dumps(answer))
            Marks(vade.library).add(answer, Opinion(Verdict.WRONG), asked)
        OwnQuestions(vade.library).add(NAMED, None)
    as_released(folder)
    with Vade(folder, models_folder) as vade:
        Unnaming(vade).stored(Watch())
        assert not any(
            traces(folder, word) for word in (b"quarsh", b"ottolin", b"5530917", b"14/02")
        )
        saved = formats.loads(vade.library.history.entries("amoxicillin")[0].answer_json)
        assert saved.quotes == first.quotes and "12 kg" in [s.name for s in saved.frame.slots]
        assert len(Marks(vade.library).all()) == 2 and not vade.library.history.may_hold_names
