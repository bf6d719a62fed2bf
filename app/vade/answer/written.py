"""The written answer: up to three sentences, from the marked line of each side."""

from collections.abc import Iterator
from dataclasses import replace
from threading import Event
from time import monotonic

from vade.answer.answer import Answer, Note, NoteKind
from vade.answer.writing.draft import Draft
from vade.clinical.lists import ENGLISH
from vade.clinical.vocabulary import Vocabulary
from vade.inference.writers.writer import Writer, WriterError
from vade.library.library import Library
from vade.search.query import prepare
from vade.search.section import Section

_MOST_SENTENCES = 3
_SURE_LINE = 0.68
"""A sentence lends its line authority, so it is written only from a line that is this likely."""
_UNFIT = (NoteKind.RETRACTED, NoteKind.IMPLAUSIBLE, NoteKind.RECOMMENDED_AGAINST)


def write(
    answer: Answer, writer: Writer, library: Library, vocabulary: Vocabulary, stop: Event
) -> Iterator[Answer]:
    """The answer again after each source's sentence, and once more when all is written."""
    started = monotonic() - answer.seconds.quotes
    query, sources = prepare(answer.frame, library, vocabulary), _sources(answer)
    try:
        for number in sources:
            quote = answer.quotes[number]
            section = next((one for one in answer.sections if number in one.quotes), None)
            draft = Draft(
                query, quote, section or Section.of({number: quote}), library, writer, stop
            )
            fuller = draft.added_to(answer, number, _MOST_SENTENCES // len(sources))
            if stop.is_set():
                break
            answer = fuller
            if answer.sentences and answer.seconds.first_sentence is None:
                seconds = replace(answer.seconds, first_sentence=monotonic() - started)
                answer = replace(answer, seconds=seconds)
            yield _whole(answer)
    except WriterError as error:
        answer = replace(answer, notes=(*answer.notes, Note(NoteKind.WRITER, str(error))))
    yield _whole(replace(answer, seconds=replace(answer.seconds, total=monotonic() - started)))


def _sources(answer: Answer) -> list[int]:
    """The best quote, or the best of each side. Given two at once, a small model mixes doses."""
    if not answer.confidence or answer.confidence.line < _SURE_LINE:
        return []
    firsts = {quote.side: number for number, quote in reversed(list(enumerate(answer.quotes)))}
    chosen = set(firsts.values())
    for note in answer.notes:
        # No sentence does justice to a whole table, or may draw the eye from a grave warning.
        if note.grave or answer.is_unchosen:
            return []
        if note.kind is NoteKind.DISAGREEMENT:
            chosen.update(note.quotes)
    if any(answer.quotes[number].language != ENGLISH for number in chosen):
        return []
    unfit = {number for note in answer.notes if note.kind in _UNFIT for number in note.quotes}
    return sorted(chosen - unfit)[:_MOST_SENTENCES]


def _whole(answer: Answer) -> Answer:
    """One side of a disagreement alone would read as the answer."""
    cited = {number for sentence in answer.sentences for number in sentence.quotes}
    disputes = (note.quotes for note in answer.notes if note.kind is NoteKind.DISAGREEMENT)
    if all(cited.issuperset(sides) for sides in disputes):
        return answer
    return replace(answer, sentences=())
