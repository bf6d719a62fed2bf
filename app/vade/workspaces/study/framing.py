"""Makes each question of a quote a cloze that shows as much of the page as gives it sense."""

from collections.abc import Iterator
from dataclasses import replace

from vade.clinical.attribution import whom
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.subjects import Subjects
from vade.document import MAX_QUOTE, Kind, Location, Passage
from vade.library.library import Library
from vade.readers.passages import ITEMS, context_of
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.workspaces.study.cloze import Cloze, cloze_of
from vade.workspaces.study.facts import Asks, statements
from vade.workspaces.study.questions import Question, questions
from vade.workspaces.study.section import read_in_full

_REACH = 4  # blocks
_Statement = tuple[Location, str]


def clozes(library: Library, quote: Quote, subjects: Subjects) -> Iterator[Cloze]:
    asked = questions(quote, subjects)
    for question in asked:
        framed, shift = _framed(library, quote, question, subjects, alone=len(asked) == 1)
        if cloze := cloze_of(framed, [fact.moved(shift) for fact in question], subjects):
            yield cloze


def named(text: str, subjects: Subjects) -> dict[str, frozenset[str]]:
    """Which drugs, conditions and patients a text names."""
    patient = whom(text)
    mentions = subjects.vocabulary.mentions(text)
    return {
        "drug": subjects.drugs(text),
        "condition": frozenset(m.name for m in mentions if m.role is Role.CONDITION),
        "patient": frozenset(patient.words(mark).casefold() for mark in patient.marks),
    }


def _framed(
    library: Library, quote: Quote, question: Question, subjects: Subjects, *, alone: bool
) -> tuple[Quote, int]:
    """The quote to show, and how far that moves the question within it.

    A quote of several questions is cut to each one's sentence, or its cards would be all alike.
    """
    if quote.kind is Kind.ROW or len(quote.locations) != 1:
        return quote, 0
    entry, (number, start, end) = read_in_full(library, quote), quote.locations[0]
    first = max(0, number - _REACH)
    blocks = dict(enumerate(library.blocks(entry.id, first, number + 1), first))
    own, at = blocks.get(number), start + question[0].start
    if own is None or own.text[start:end] != quote.text or own.path != quote.path:
        return quote, 0
    said: list[_Statement] = []
    for n, block in blocks.items():
        if block.path != own.path or block.kind not in (own.kind, Kind.PARAGRAPH, Kind.ITEM):
            said = []
            continue
        spans = (span for span in statements(block.text) if n < number or span[0] <= at)
        said += [(Location(n, a, b), block.text[a:b]) for a, b in spans]
    end = end if alone else min(end, said[-1][0].end)
    shown = _needed(said, quote, question, subjects)
    places = {place.block: Location(place.block, place.start, len(blocks[place.block].text)) for place, _ in reversed(shown)}
    places[number] = Location(number, min(places[number].start, start if alone else end), end)
    where = tuple(sorted(places.values()))
    if where == quote.locations:
        return quote, 0
    text = ITEMS.join(blocks[n].text[a:b] for n, a, b in where)
    wider = quoted(library, entry, Passage(text, context_of(own.path), quote.kind, where))
    if wider is None:
        return quote, 0
    return replace(wider, ocr=wider.ocr or quote.ocr), len(text) - (end - start)


def _needed(
    said: list[_Statement], quote: Quote, question: Question, subjects: Subjects
) -> list[_Statement]:
    """The last statement, and those before it back to any that names its drug, condition or patient."""
    block, own = said[-1][0].block, named(said[-1][1], subjects)
    above = named(" ; ".join([quote.provenance.title, *quote.path]), subjects)
    lacking = {kind for kind, names in own.items() if not names}
    dosed = any(fact.asks in (Asks.DOSE, Asks.FREQUENCY) for fact in question)
    first, length = len(said) - 1, 0
    for n in reversed(range(len(said) - 1)):
        place, text = said[n]
        if (length := length + len(text)) > MAX_QUOTE:
            break
        # Other lines of a list are mostly other cases, but a dose that names no drug goes on.
        if place.block != block and not (dosed and "drug" in lacking):
            break
        theirs = named(text, subjects)
        gives = {kind for kind in lacking if theirs[kind]}
        news = {kind for kind in gives if theirs[kind] - above[kind]}
        if news and (place.block == block or "drug" in news):
            first = n
        lacking -= gives
    leans = first == len(said) - 1 and first and said[-2][0].block == block
    if leans and wording("studies", "sentences", "leaning").match(said[-1][1]):
        first -= 1
    return said[first:]
