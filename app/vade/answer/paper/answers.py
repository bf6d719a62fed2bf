"""An answer as a printout: what the window shows of it, in the window's order."""

from collections.abc import Sequence

from vade.answer.answer import CAUTIONS, UNCHOSEN, Answer, Note, NoteKind, Status
from vade.answer.formats import question_lines, sentence_text
from vade.answer.paper.printout import Extract, Part, Printout
from vade.translation import retold, tr, tr_later

_UNPLACED = NoteKind.MISSING, NoteKind.DISAGREEMENT


def of_answer(answer: Answer, case: Sequence[str] = ()) -> Printout:
    """`case` is its facts, as the bar above the answer words them."""
    found, numbers = answer.status is Status.ANSWERED, range(len(answer.sections))
    # Sections keep the window's numbers, which the written answer cites, only in this order.
    shown = tuple(_extract(answer, n) for n in numbers if answer.is_open(answer.sections[n]))
    folded = tuple(_extract(answer, n) for n in numbers if not answer.is_open(answer.sections[n]))
    cautions = Part(
        retold(CAUTIONS), tuple(Extract(c.quote, label=c.title) for c in answer.cautions)
    )
    written = tuple(sentence_text(answer, sentence) for sentence in answer.sentences)
    cited = {number for sentence in answer.sentences for number in sentence.quotes}
    doubts = tuple(n.text for n in answer.notes if n.comes_first and cited & set(n.quotes))
    later = tuple(note.text for note in _general(answer) if not _warns(answer, note))
    parts = [cautions, Part(retold(_CLOSEST), shown + folded)]
    if found:
        parts = [Part(extracts=shown), Part(notes=later), cautions, Part(tr("Also"), folded)]
    above = [Part(tr("Written answer"), notes=written, warnings=doubts)] * bool(written)
    return _headed(answer, case, *above, *(one for one in parts if one.extracts or one.notes))


def of_section(answer: Answer, number: int, case: Sequence[str] = ()) -> Printout:
    """One of its sections, which must not look surer alone than it did among the others."""
    if answer.status is Status.NOT_FOUND:
        title = retold(_CLOSEST)
    else:
        title = "" if answer.is_open(answer.sections[number]) else tr("Also found; not the answer")
    later = tuple(note.text for note in _general(answer) if not _warns(answer, note))
    return _headed(answer, case, Part(title, (_extract(answer, number, whole=True),), later))


_CLOSEST = tr_later("Closest sections · these are not an answer")


def _headed(answer: Answer, case: Sequence[str], *parts: Part) -> Printout:
    absent = (note.text.rstrip(".") for note in answer.notes if note.kind is NoteKind.ABSENT)
    return Printout(
        answer.question,
        parts,
        (tr("Case: {facts}").format(facts=", ".join(case)),) * bool(case)
        + tuple(question_lines(answer)),
        tuple(note.text for note in _general(answer) if _warns(answer, note)),
        next(absent, tr("No sure answer")) if answer.status is Status.NOT_FOUND else "",
    )


def _general(answer: Answer) -> list[Note]:
    notes = (n for n in answer.notes if n.kind not in (NoteKind.ABSENT, NoteKind.WRITER))
    return [n for n in notes if n.kind in _UNPLACED or not answer.sections_of(n.quotes)]


def _warns(answer: Answer, note: Note) -> bool:
    doubted = answer.status is Status.NOT_FOUND or note.kind in UNCHOSEN
    return doubted or note.comes_first or note.grave


def _extract(answer: Answer, number: int, *, whole: bool = False) -> Extract:
    section = answer.sections[number]
    own = (n for n in answer.notes if number in answer.sections_of(n.quotes))
    notes = tuple(note for note in own if note.kind not in _UNPLACED)
    whole = whole or answer.is_open(section)
    return Extract(section, answer.marked(section), notes, section.side, whole, number + 1)
