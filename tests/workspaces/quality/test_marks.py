import pymupdf
import pytest

from vade.answer import formats
from vade.errors import VadeError
from vade.sample import QUESTION
from vade.workspaces.quality.feedback import feedback_pairs
from vade.workspaces.quality.interface import Quality
from vade.workspaces.quality.marks import Marks, Opinion, Verdict
from vade.workspaces.quality.own import OwnQuestions
from vade.workspaces.quality.report import export
from vade.workspaces.quality.topics import not_found


def asked(vade, question=QUESTION, after=None):
    answer = vade.find(question, after=after)
    return answer, vade.library.history.save(answer.question, formats.dumps(answer))


def adopted(vade, question=QUESTION):
    answer, entry = asked(vade, question)
    marks = Marks(vade.library)
    marks.add(answer, Opinion(Verdict.RIGHT, correct=answer.quotes[0]), entry)
    OwnQuestions(vade.library).adopt(marks.all()[0])
    Quality(vade).run_set(OwnQuestions(vade.library).read())
    return entry


def on_disk(vade, words):
    files = vade.library.folder.glob("library.sqlite*")
    return any(words.encode() in file.read_bytes() for file in files)


def test_the_queue_holds_flagged_answers_with_the_unsafe_first(handbook):
    marks, answer = Marks(handbook.library), handbook.find(QUESTION)
    _, wrong, unsafe = (marks.add(answer, Opinion(verdict, "a note")) for verdict in Verdict)
    assert [mark.id for mark in marks.queue()] == [unsafe, wrong]
    assert marks.queue()[0].shown[0].quote == answer.quotes[0]
    marks.set_reviewed(wrong)
    assert marks.waiting() == 1
    marks.revise(wrong, Opinion(Verdict.UNSAFE))
    assert marks.waiting() == 2


def test_a_mark_needs_its_correct_passage_to_become_a_test_question(handbook):
    marks, own = Marks(handbook.library), OwnQuestions(handbook.library)
    id = marks.add(handbook.find(QUESTION), Opinion(Verdict.WRONG))
    with pytest.raises(VadeError, match="correct passage"):
        own.adopt(marks.queue()[0])
    marks.revise(id, Opinion(Verdict.WRONG, absent=True))
    for _ in range(2):
        own.adopt(marks.all()[0])
    assert [(case.question, case.absent) for case in own.read().cases] == [(QUESTION, True)]
    assert not marks.queue()


def test_a_follow_up_is_kept_with_what_it_inherited(handbook):
    answer, _ = asked(handbook, "and for 30 kg?", handbook.read(QUESTION))
    Marks(handbook.library).add(answer, Opinion(Verdict.RIGHT))
    [mark] = Marks(handbook.library).all()
    assert handbook.find(mark.question).quotes[0].text == answer.quotes[0].text


def test_only_quotes_shown_above_the_correct_one_are_wrong_examples(handbook):
    answer, [other] = handbook.find(QUESTION), handbook.search("quillwort first aid", k=1)
    marks = Marks(handbook.library)
    marks.add(answer, Opinion(Verdict.UNSAFE, correct=answer.quotes[0]))
    marks.add(answer, Opinion(Verdict.WRONG, correct=other))
    pairs = [(pair.right, pair.wrong) for pair in feedback_pairs(handbook.library)]
    assert pairs == [(answer.quotes[0], None), *((other, quote) for quote in answer.quotes)]


def test_emptying_the_bin_erases_the_quotes_of_marks_and_test_questions(handbook):
    library, answer = handbook.library, handbook.find(QUESTION)
    adopted(handbook)
    library.remove(library.entries()[0].id)
    library.bin.empty()
    Marks(library).add(answer, Opinion(Verdict.WRONG, correct=answer.quotes[0]))
    assert not on_disk(handbook, "twice daily")
    [case] = OwnQuestions(library).read().cases
    assert (case.question, case.passages, case.absent) == (QUESTION, (), False)


def test_deleting_the_history_leaves_its_questions_nowhere(handbook):
    entry = adopted(handbook)
    asked(handbook, "dose of warfarin for Zebedee")
    assert Quality(handbook).from_history() == Quality(handbook).from_history(entry) == (1, 1)
    assert Quality(handbook).from_history(entry + 1) == (0, 0)
    assert on_disk(handbook, "weighing 17 kg")
    Quality(handbook).delete_history()
    assert not on_disk(handbook, "weighing 17 kg") and not on_disk(handbook, "Zebedee")
    assert not handbook.library.database.value("SELECT count(*) FROM kept_quotes")


def test_marks_and_test_questions_outlive_the_history_if_the_user_says_so(handbook):
    Quality(handbook).delete_history(adopted(handbook), keep=True)
    assert not handbook.library.history.entries()
    assert (
        len(Marks(handbook.library).all()) == len(OwnQuestions(handbook.library).read().cases) == 1
    )


def test_topics_not_found_are_grouped_and_leave_once_answered(handbook, tmp_path):
    for question in "coumadin dose", "dose of metformin", "What is the dose of warfarin?":
        asked(handbook, question)
    asked(handbook)
    topics = [(topic.name, len(topic.questions)) for topic in not_found(handbook.library)]
    assert topics == [("warfarin", 2), ("metformin", 1)]
    (tmp_path / "m.md").write_text("# Metformin\n\nThe dose of metformin is 500 mg twice daily.")
    handbook.add([tmp_path / "m.md"])
    asked(handbook, "Dose of metformin")
    assert [topic.name for topic in not_found(handbook.library)] == ["warfarin"]


def test_the_report_has_figures_queue_and_topics_and_keeps_text_as_text(handbook, tmp_path):
    adopted(handbook)
    answer, _ = asked(handbook, "dose of warfarin")
    note = "eGFR <30 or <img src='x'> K >5.5"
    Marks(handbook.library).add(answer, Opinion(Verdict.UNSAFE, note))
    for name in "report.html", "report.PDF":
        export(handbook.library, tmp_path / name)
    assert "<img" not in (tmp_path / "report.html").read_text("utf-8")
    with pymupdf.open(tmp_path / "report.PDF") as pdf:
        text = " ".join(" ".join(page.get_text() for page in pdf).split())
    assert note in text and "Keywords Meaning Both Final" in text
    assert text.split("Asked and not found")[1].startswith(" Topic Times asked warfarin 1")
    with pytest.raises(VadeError, match=r"\.html or \.pdf"):
        export(handbook.library, tmp_path / "report.doc")
