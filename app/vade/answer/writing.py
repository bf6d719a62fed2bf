"""Has the writer answer from the quotes, and lets through only what passes the check."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from threading import Event
from time import monotonic

from vade.answer.answer import Answer, Note, NoteKind, Seconds, Sentence, Withheld
from vade.answer.check import check_quote
from vade.answer.evidence import row_sentence
from vade.answer.prompt import Request, answering, restating
from vade.clinical.frame import Frame
from vade.clinical.sentences import sentences
from vade.clinical.vocabulary import Vocabulary
from vade.inference.writer import Writer, WriterError
from vade.search.quote import Quote

Sentences = Generator[str, None, None]

_MOST_SENTENCES = 4
_SENTENCES_A_QUOTE = 2
_MOST_TOKENS = 130
_UNFIT = (NoteKind.RETRACTED, NoteKind.IMPLAUSIBLE)


def write(answer: Answer, writer: Writer, vocabulary: Vocabulary, stop: Event) -> Iterator[Answer]:
    """The answer again after each sentence, and once more when the writer has finished."""
    started = monotonic() - answer.seconds.quotes
    try:
        for number in (sources := _sources(answer)):
            quote, shown = answer.quotes[number], len(answer.sentences)
            room = min(_SENTENCES_A_QUOTE, _MOST_SENTENCES // len(sources))
            for attempt in _attempts(answer.frame, quote, writer, stop):
                with closing(attempt):
                    for text in islice(attempt, room):
                        answer = _with(answer, text, number, vocabulary, monotonic() - started)
                        yield _whole(answer)
                        # What follows a withheld sentence may lean on it: "Then give 5 mg".
                        if answer.withheld and answer.withheld[-1].text == text:
                            break
                if len(answer.sentences) > shown or stop.is_set():
                    break
    except WriterError as error:
        answer = replace(answer, notes=(*answer.notes, Note(NoteKind.WRITER, str(error))))
    seconds = Seconds(answer.seconds.quotes, answer.seconds.first_sentence, monotonic() - started)
    yield _whole(replace(answer, seconds=seconds))


def _sources(answer: Answer) -> list[int]:
    """The best quote, or the best of each side. Given two at once, a small model mixes doses."""
    firsts = {quote.side: number for number, quote in reversed(list(enumerate(answer.quotes)))}
    chosen = set(firsts.values())
    for note in answer.notes:
        # No sentence does justice to a whole table, or may draw the eye from a grave warning.
        if note.grave or note.kind is NoteKind.NEEDS_VALUE:
            return []
        if note.kind is NoteKind.DISAGREEMENT:
            chosen.update(note.quotes)
    unfit = {number for note in answer.notes if note.kind in _UNFIT for number in note.quotes}
    return sorted(chosen - unfit)[:_MOST_SENTENCES]


def _attempts(frame: Frame, quote: Quote, writer: Writer, stop: Event) -> Iterator[Sentences]:
    if row := row_sentence(quote):
        yield (sentence for sentence in [row])
    yield _written(writer, answering(frame, quote), stop)
    yield _written(writer, restating(frame, quote), stop)


def _written(writer: Writer, request: Request, stop: Event) -> Sentences:
    """Whole sentences only: one that was cut short may have lost its unit or its "unless"."""
    text = ""
    with closing(writer.stream(request.messages, _MOST_TOKENS, stop, request.guide)) as pieces:
        for piece in pieces:
            text = (text + piece.replace("\n", " ")).lstrip()
            *whole, (rest, _) = sentences(text)
            yield from (text[start:end] for start, end in whole)
            text = text[rest:]
    if not stop.is_set() and text.rstrip().rstrip('"”)').endswith((".", "!")):
        yield text.strip()


def _with(answer: Answer, text: str, number: int, vocabulary: Vocabulary, now: float) -> Answer:
    verdict = check_quote(text, answer.quotes[number], vocabulary)
    if not verdict.supported:
        return replace(answer, withheld=(*answer.withheld, Withheld(text, verdict.reason)))
    seconds = replace(answer.seconds, first_sentence=answer.seconds.first_sentence or now)
    sentence = Sentence(text, (number,), (verdict.support,))
    return replace(answer, sentences=(*answer.sentences, sentence), seconds=seconds)


def _whole(answer: Answer) -> Answer:
    """One side of a disagreement alone would read as the answer."""
    cited = {number for sentence in answer.sentences for number in sentence.quotes}
    disputes = (note.quotes for note in answer.notes if note.kind is NoteKind.DISAGREEMENT)
    if all(cited.issuperset(sides) for sides in disputes):
        return answer
    return replace(answer, sentences=())
