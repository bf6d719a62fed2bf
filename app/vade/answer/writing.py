"""Has the writer answer from the quotes, and lets through only what passes the check."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from threading import Event
from time import monotonic

from vade.answer.answer import Answer, Note, NoteKind, Seconds, Sentence, Withheld
from vade.answer.check import check_quote
from vade.clinical.frame import Role
from vade.clinical.quantities import quantities
from vade.clinical.reading import LONGEST_QUESTION
from vade.clinical.sentences import sentences
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.document import CELL
from vade.inference.writer import Message, Writer, WriterError
from vade.search.quote import Quote

MOST_SENTENCES = 2
_MOST_TOKENS = 110
_INSTRUCTION = (
    "Answer the question in one sentence, using only the words and numbers of the source."
)


def write(answer: Answer, writer: Writer, vocabulary: Vocabulary, stop: Event) -> Iterator[Answer]:
    """The answer again after each sentence, and once more when the writer has finished."""
    started = monotonic() - answer.seconds.quotes
    sources = _sources(answer)
    try:
        for text in _written(writer, _prompt(answer, sources), stop):
            answer = _with(answer, text, sources, vocabulary)
            if answer.sentences and answer.seconds.first_sentence is None:
                answer = replace(
                    answer, seconds=replace(answer.seconds, first_sentence=monotonic() - started)
                )
            yield answer
    except WriterError as error:
        answer = replace(answer, notes=(*answer.notes, Note(NoteKind.WRITER, str(error))))
    seconds = Seconds(answer.seconds.quotes, answer.seconds.first_sentence, monotonic() - started)
    yield replace(answer, seconds=seconds)


def _sources(answer: Answer) -> list[int]:
    """The best quote, or the best of each side. Given more, a small model mixes their doses."""
    unsafe = (NoteKind.DISAGREEMENT, NoteKind.RECOMMENDED_AGAINST, NoteKind.NEEDS_VALUE)
    firsts = {quote.side: number for number, quote in reversed(list(enumerate(answer.quotes)))}
    # One sentence cannot do justice to two opinions, a warning or a whole table.
    for note in (note for note in answer.notes if note.kind in unsafe):
        if not note.quotes or set(note.quotes) & set(firsts.values()):
            return []
    return sorted(n for n in firsts.values() if not _has_like_columns(answer.quotes[n]))


def _has_like_columns(quote: Quote) -> bool:
    """Whether two cells of a row hold the same kind of value: the check could not tell which."""
    kinds = [tuple(q.unit for q in quantities(cell)) for cell in quote.text.split(CELL)[1:]]
    return any(kind and kinds.count(kind) > 1 for kind in kinds)


def _prompt(answer: Answer, sources: list[int]) -> list[Message]:
    if not sources:
        return []
    quoted = "\n".join(
        f"Source ({_topic(answer.quotes[n])}): {_read_out(answer.quotes[n])}" for n in sources
    )
    question = answer.question[: LONGEST_QUESTION // 4]
    return [Message("system", _INSTRUCTION), Message("user", f"{quoted}\n\nQuestion: {question}")]


def _topic(quote: Quote) -> str:
    return "; ".join(quote.path[-3:])[-200:] or quote.provenance.title[:100]


def _read_out(quote: Quote) -> str:
    """A row with each cell after its head."""
    cells = quote.text.split(CELL)
    if len(cells) != len(quote.heads):
        return quote.text
    return "; ".join(f"{h}: {cell}" for h, cell in zip(quote.heads, cells, strict=True) if cell)


def _written(writer: Writer, prompt: list[Message], stop: Event) -> Iterator[str]:
    """Whole sentences only: one that was cut short may have lost its unit or its "unless"."""
    if not prompt:
        return
    text, count = "", 0
    with closing(writer.stream(prompt, _MOST_TOKENS, stop)) as pieces:
        for piece in pieces:
            text = (text + piece.replace("\n", " ")).lstrip()
            *whole, (rest, _) = sentences(text)
            for start, end in whole:
                yield text[start:end]
                count += 1
                if count == MOST_SENTENCES:
                    return
            text = text[rest:]
    if not stop.is_set() and text.rstrip().rstrip('"”)').endswith((".", "!")):
        yield text.strip()


def _with(answer: Answer, text: str, sources: list[int], vocabulary: Vocabulary) -> Answer:
    # The patient may be described only where code has matched every value to the quote's bands.
    matched = all(note.kind is not NoteKind.UNMATCHED_VALUE for note in answer.notes)
    values = answer.frame.having(Role.VALUE) if matched else []
    ages = [
        slot for slot in answer.frame.having(Role.POPULATION) if values and slot.name != "pregnant"
    ]
    patient = ", ".join(f"{slot.typed}, {slot.name}" for slot in values + ages)
    faults = {n: _fault(text, answer.quotes[n], patient, vocabulary) for n in sources}
    if cited := tuple(number for number, fault in faults.items() if fault is None):
        return replace(answer, sentences=(*answer.sentences, Sentence(text, cited)))
    return replace(answer, withheld=(*answer.withheld, Withheld(text, faults[sources[0]] or "")))


def _fault(text: str, quote: Quote, patient: str, vocabulary: Vocabulary) -> str | None:
    verdict = check_quote(text, quote, vocabulary)
    return None if verdict.supported else verdict.reason
