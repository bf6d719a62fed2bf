"""The "unless", maximum or duration that a section gives its marked line."""

from collections.abc import Iterator

from vade.answer.writing.composition import is_unfinished, plain
from vade.answer.writing.excerpt import caps, opens
from vade.clinical.lists import wording
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.clinical.subjects import Subjects
from vade.document import Kind, Location, Passage
from vade.readers.passages import context_of
from vade.search.quote import Quote
from vade.search.section import Line, Section

_REACH = 3  # sentences


def is_only_a_part(section: Section, quote: Quote, subjects: Subjects) -> bool:
    """The second half of "A, plus B", one step of a drug's schedule, or a box without its arrow."""
    lines = section.lines
    at = next((n for n, line in enumerate(lines) if line.span(quote)), 0)
    follows = at and not quote.locations[0].start and lines[at - 1].depth >= lines[at].depth
    if opens(quote.text, "goes_on") or (follows and is_unfinished(lines[at - 1].text)):
        return True
    if quote.kind is Kind.FIGURE:
        return not wording("check", "provisos").match(plain(quote.text))
    beside = [*lines[:at][-1:], *lines[at + 1 : at + 2]] if quote.kind is Kind.ITEM else []
    drugs = _bare_prescription(quote.text, subjects)
    return bool(drugs) and any(
        line.depth == lines[at].depth and _bare_prescription(line.text, subjects) == drugs
        for line in beside
    )


def _bare_prescription(text: str, subjects: Subjects) -> frozenset[str]:
    """The drugs that it opens with and doses, if it says neither for whom nor in which case."""
    reading, text = read(text), plain(text)
    opening = any(not named.start for named in subjects.named(text))
    limited = reading.population.says_whom or wording("check", "provisos").search(text)
    return subjects.drugs(text) if opening and reading.doses and not limited else frozenset()


def sequel(section: Section, quote: Quote, said: str, subjects: Subjects) -> Iterator[Passage]:
    """`said` is the end of the quote. A limit is its only until another dose or drug is named."""
    drugs = subjects.drugs(said) or subjects.above(quote.provenance.title, quote.path)
    dosed, passed = bool(read(said).doses), 0
    for line, start, end in _following(section, quote):
        text = plain(line.text[start:end])
        ours = subjects.drugs(text) <= drugs
        runs_on = is_unfinished(said) and not said.endswith(":")  # one item is not its list
        goes_on = not passed and (runs_on or opens(text, "goes_on"))
        if goes_on or (dosed and ours and caps(text)):
            block, offset, _ = line.location
            place = Location(block, offset + start, offset + end)
            yield Passage(line.text[start:end], context_of(quote.path), line.kind, (place,))
            said = text
        elif ours and not read(text).doses and passed < _REACH:
            passed += 1
        else:
            return


def _following(section: Section, quote: Quote) -> Iterator[tuple[Line, int, int]]:
    """The sentences after the quote, as far as its own list or paragraphs go."""
    marked = [(n, span) for n, line in enumerate(section.lines) if (span := line.span(quote))]
    for at, (_, stop) in marked[-1:]:
        own = section.lines[at]
        for line in section.lines[at:]:
            if line.kind not in (Kind.PARAGRAPH, Kind.ITEM) or line.depth < own.depth:
                return
            spans = sentences(line.text)
            yield from ((line, *span) for span in spans if line is not own or span[0] >= stop)
