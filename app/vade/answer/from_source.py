"""Answers from the source that a question names, or says that the library lacks it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.clinical.frame import Frame
from vade.clinical.lists import any_of, wording
from vade.clinical.question import LONGEST_QUESTION
from vade.clinical.sources import Citation
from vade.clinical.terms import terms
from vade.library.records import Filters
from vade.search.named_sources import Source, Sources
from vade.translation import all_of, tr, trn

Find = Callable[[Frame, Filters], Answer]


def from_source(frame: Frame, sources: Sources, find: Find) -> Answer:
    filters = sources.filters
    if not (named := sources.named_in(frame.question[:LONGEST_QUESTION], frame.language)):
        return find(frame, filters)
    held = [source for source in named if source.documents]
    notes = [_lacking(frame, source) for source in named if not source.documents]
    answer = Answer(frame.question, Status.NOT_FOUND, frame)
    if held:
        ids = tuple(dict.fromkeys(id for source in held for id in source.documents))
        answer = find(_topic(frame, [s.citation for s in named]), replace(filters, documents=ids))
        names = all_of([_called(frame, source.citation) for source in held])
        notes = [replace(note, kind=NoteKind.OTHER_SOURCE) for note in notes]
        text = trn(
            "Only {names} was searched: {n} document.",
            "Only {names} was searched: {n} documents.",
            len(ids),
            names=names,
        )
        notes.append(Note(NoteKind.SOURCE, text))
    if answer.status is Status.NOT_FOUND and (cited := _second_hand(frame, named, filters, find)):
        return cited
    if not held:
        notes.append(
            Note(NoteKind.MISSING, tr("Ask without naming it to search your other sources."))
        )
    return replace(answer, question=frame.question, frame=frame, notes=(*answer.notes, *notes))


def _second_hand(
    frame: Frame, named: Sequence[Source], filters: Filters, find: Find
) -> Answer | None:
    """Another document's answer, if its very line says what the named body advises."""
    citation, *others = (source.citation for source in named)
    forms = [form for name in citation.names if not name.is_country for form in name.forms]
    if others or not forms:
        return None
    answer = find(frame, filters)
    if answer.status is Status.NOT_FOUND or not answer.quotes:
        return None
    line = f"{answer.quotes[0].context} {answer.quotes[0].text}"
    cites = any(said in forms or " " in said for said in any_of(forms).findall(line))
    if not cites or (citation.year and str(citation.year) not in line):
        return None
    text = tr("This is not from {source}, but from a document that cites it.").format(
        source=_called(frame, citation)
    )
    return replace(answer, notes=(*answer.notes, Note(NoteKind.OTHER_SOURCE, text)))


def _topic(frame: Frame, citations: Sequence[Citation]) -> Frame:
    """Without the words that name the source."""
    text = frame.question
    for one in reversed(citations):
        kept = " ".join(text[start:end] for start, end in one.topics)
        text = f"{text[: one.start]} {kept} {text[one.end :]}"
    text = re.sub(r"\( *\)|^[\s,:;]+|[\s,:;]+(?=[?.]?$)| +(?=[ ,])", "", text)
    if not terms(text, frame.language):
        return frame
    slots = (slot for slot in frame.slots if slot.typed in text or slot.typed not in frame.question)
    return replace(frame, question=text, slots=tuple(slots))


def _lacking(frame: Frame, source: Source) -> Note:
    text = tr("Your library has no document that Vade knows as {source}.").format(
        source=_called(frame, source.citation)
    )
    if source.other_years:
        text += " " + tr("It has that source from {years}.").format(
            years=", ".join(map(str, source.other_years))
        )
    return Note(NoteKind.ABSENT, text)


def _called(frame: Frame, citation: Citation) -> str:
    cue = partial(wording, "sources", language=frame.language)
    lead = "|".join(cue(k).pattern for k in ("according", "within", "auxiliaries"))
    around = rf"^(?:what )?(?:{lead}) | {cue('says').pattern}$"
    said = re.sub(around, "", frame.question[citation.start : citation.end], flags=re.IGNORECASE)
    return "“{}”".format(said.strip('"“” '))
