"""Makes each question of a quote a cloze that shows as much of the page as gives it sense."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from vade.clinical.attribution import whom
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.subjects import Subjects
from vade.document import MAX_QUOTE, Block, Kind, Location, Passage
from vade.library.library import Library
from vade.readers.passages import ITEMS, context_of
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.workspaces.study.cloze import Cloze, cloze_of
from vade.workspaces.study.facts import Asks, statements
from vade.workspaces.study.questions import MOST_GAPS, Question, questions
from vade.workspaces.study.section import read_in_full

_REACH = 4  # blocks
_Statement = tuple[Location, str]


class _Card(NamedTuple):
    quote: Quote
    question: Question


def clozes(library: Library, quotes: Iterable[Quote], subjects: Subjects) -> list[Cloze]:
    """The quotes come in their document's order."""
    cards: list[_Card] = []
    for quote in quotes:
        subjects = reader_of(quote, subjects)
        asked = questions(quote, subjects)
        for question, following in zip_longest(asked, asked[1:]):
            opens = question is asked[0]
            card = _framed(library, quote, question, following, subjects, opens=opens)
            if cards and (both := _absorbed(cards[-1], card)):
                cards[-1] = both
            else:
                cards.append(card)
    return list(filter(None, (cloze_of(*card, reader_of(card.quote, subjects)) for card in cards)))


def reader_of(quote: Quote, subjects: Subjects) -> Subjects:
    """In the quote's language. A copy would forget the drugs that it has found."""
    same = subjects.language == quote.language
    return subjects if same else replace(subjects, language=quote.language)


def _absorbed(earlier: _Card, later: _Card) -> _Card | None:
    """A card that must show the one before it would give that away, so it asks for both."""
    at = later.quote.text.find(earlier.quote.text)
    meet = any(a.meets(b) for a in earlier.quote.locations for b in later.quote.locations)
    both = [*(fact.moved(at) for fact in earlier.question), *later.question]
    if not meet or at < 0 or len(both) > MOST_GAPS:
        return None
    # A dose is no question without its drug and its patient.
    return later if earlier.question[0].asks in (Asks.DRUG, Asks.AGE) else _Card(later.quote, both)


def named(text: str, subjects: Subjects) -> dict[str, frozenset[str]]:
    """Which drugs, conditions and patients a text names."""
    patient = whom(text, language=subjects.language)
    mentions = subjects.vocabulary.mentions(text, subjects.language)
    return {
        "drug": subjects.drugs(text),
        "condition": frozenset(m.name for m in mentions if m.role is Role.CONDITION),
        "patient": frozenset(patient.words(mark).casefold() for mark in patient.marks),
    }


def _framed(
    library: Library,
    quote: Quote,
    question: Question,
    following: Question | None,
    subjects: Subjects,
    *,
    opens: bool,
) -> _Card:
    """A quote of several questions is cut between them, or its cards would be all alike."""
    if quote.kind is Kind.ROW or len(quote.locations) != 1:
        return _Card(quote, question)
    entry, (number, start, end) = read_in_full(library, quote), quote.locations[0]
    first = max(0, number - _REACH)
    blocks = dict(enumerate(library.blocks(entry.id, first, number + 1), first))
    own = blocks.get(number)
    if own is None or own.text[start:end] != quote.text or own.path != quote.path:
        return _Card(quote, question)
    said = _leading_to(blocks, Location(number, start + question[0].start, end), quote.language)
    if following:
        end = start + max(
            b for _, b in statements(quote.text, quote.language) if b <= following[0].start
        )
    starts = {
        place.block: place.start for place, _ in _needed(said, quote, question, subjects)[::-1]
    }
    starts[number] = min(starts[number], start) if opens else starts[number]
    where = tuple(
        Location(n, starts[n], end if n == number else len(blocks[n].text)) for n in sorted(starts)
    )
    text = ITEMS.join(blocks[n].text[a:b] for n, a, b in where)
    passage = Passage(text, context_of(own.path), quote.kind, where)
    if where == quote.locations or not (shown := quoted(library, entry, passage)):
        return _Card(quote, question)
    return _Card(shown, [fact.moved(len(text) - (end - start)) for fact in question])


def _leading_to(blocks: Mapping[int, Block], at: Location, language: str) -> list[_Statement]:
    """The statements of the prose under one heading, as far as the one in which `at` begins."""
    said: list[_Statement] = []
    own = blocks[at.block]
    for n, block in blocks.items():
        if block.path == own.path and block.kind in (own.kind, Kind.PARAGRAPH, Kind.ITEM):
            spans = (
                span
                for span in statements(block.text, language)
                if n < at.block or span[0] <= at.start
            )
            said += [(Location(n, a, b), block.text[a:b]) for a, b in spans]
        else:
            said = []
    return said


def _needed(
    said: list[_Statement], quote: Quote, question: Question, subjects: Subjects
) -> list[_Statement]:
    """The last statement, and those back to any that names its drug, condition or patient."""
    block, own = said[-1][0].block, named(said[-1][1], subjects)
    above = named(" ; ".join([quote.provenance.title, *quote.path]), subjects)
    lacking = {kind for kind, names in own.items() if not names}
    if own["condition"] or own["patient"]:
        lacking &= {"drug"}  # It opens a case of its own.
    dosed = any(fact.asks in (Asks.DOSE, Asks.FREQUENCY, Asks.TIME) for fact in question)
    first, length, apart = len(said) - 1, 0, False
    for n in reversed(range(len(said) - 1)):
        place, text = said[n]
        if (length := length + len(text)) > MAX_QUOTE:
            break
        # Other lines of a list are mostly other cases, but a dose that names no drug goes on.
        apart = apart or place.block != block or said[n + 1][0].start - place.end > 1
        if apart and not (dosed and "drug" in lacking):
            break
        theirs = named(text, subjects)
        gives = {kind for kind in lacking if theirs[kind]}
        news = {kind for kind in gives if theirs[kind] - above[kind]}
        if news and (not apart or "drug" in news):
            first = n
        lacking -= gives
    leans = first == len(said) - 1 and first and said[-2][0].block == block
    if leans and wording("studies", "sentences", "leaning", language=quote.language).match(
        said[-1][1]
    ):
        first -= 1
    return said[first:]
