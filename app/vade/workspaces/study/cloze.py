"""A cloze: a quote under its headings, with its answer hidden wherever that appears."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vade.answer.safety.plausibility import implausible
from vade.clinical.lists import ENGLISH
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.errors import VadeError
from vade.search.quote import Quote
from vade.workspaces.study.facts import Asks, Fact, facts, statements

_FEWEST_CUES = 2
"""Words left to read, in the text and its nearest heading, for a card to be a question."""
_OF_THE_PATIENT = Asks.AGE, Asks.THRESHOLD, Asks.TIME


class Gap(NamedTuple):
    line: int
    """0 is the quote's text, and n its nth heading."""
    start: int
    end: int
    asks: Asks | None = None
    """Of a part of the answer. Without it, the gap asks what its cloze does."""


@dataclass(frozen=True)
class Cloze:
    quote: Quote
    asks: Asks
    gaps: tuple[Gap, ...]
    """In order, so the first is in the text."""

    @property
    def answers(self) -> list[str]:
        """Its parts, such as a dose, how often and for how long."""
        asked = [gap for gap in self.gaps if gap.asks and not gap.line] or self.gaps[:1]
        written = (self.quote.text[gap.start : gap.end] for gap in asked)
        return list({words.casefold(): words for words in reversed([*written])}.values())[::-1]

    @property
    def answer(self) -> str:
        return " … ".join(self.answers)

    @property
    def doubtful(self) -> bool:
        """Its source may be misprinted or misread."""
        return self.quote.ocr or bool(implausible(self.quote.text, self.quote.language))

    @property
    def identity(self) -> str:
        """The same whether its sentence was quoted alone or with its neighbours, in any library.

        It is stored and given to Anki, so what goes into it can never change.
        """
        quote, (_, start, end, _) = self.quote, self.gaps[0]
        # Cut as English whatever it is, as it was before a quote had a language.
        first, last = next((a, b) for a, b in statements(quote.text, ENGLISH) if start < b)
        source = quote.provenance.pmid or f"{quote.sha256} {quote.record or ''}"
        said = quote.text[first:start], quote.text[start:end], quote.text[end:last]
        whole = "\n".join([source, *quote.path, *quote.heads, *said])
        return hashlib.sha256(whole.encode(errors="replace")).hexdigest()[:32]


def cloze_of(quote: Quote, question: Sequence[Fact], subjects: Subjects) -> Cloze | None:
    """None if what cannot be hidden gives the answer away, or too little is left to ask by."""
    lines = [facts(line, subjects) for line in (quote.text, *quote.path)]
    # The title and the heads are never hidden: without them the card could be about anything.
    fixed = " ; ".join([quote.provenance.title or quote.file.replace("_", " "), *quote.heads])
    given = facts(fixed, subjects)
    gaps: list[Gap] = []
    given_away: list[Gap] = []
    for fact in question:
        written = quote.text[fact.start : fact.end]
        told = [
            Gap(number, other.start, other.end, other.asks)
            for number, line in enumerate(lines)
            for other in line
            if _tells(other, fact) and (other.asks is Asks.AGE) == (fact.asks is Asks.AGE)
        ]
        # A heading's age, time or threshold says what all beneath it is for.
        headed = fact.asks in _OF_THE_PATIENT and any(gap.line for gap in told)
        if not (headed or any(_tells(other, fact) for other in given) or written in quote.heads):
            gaps += [Gap(0, fact.start, fact.end, fact.asks), *told, *_repeats(quote, fact)]
        elif fact.asks is Asks.DOSE and quote.heads:
            given_away.append(Gap(0, fact.start, fact.end, fact.asks))
    # "5 ml" under "250 mg per 5 ml" makes no card alone, but left showing it tells the next cell.
    merged = _merged(gaps and gaps + given_away)
    if not (merged and _is_a_question(quote, merged)):
        return None
    return Cloze(quote, merged[0].asks or question[0].asks, merged)


def hiding(quote: Quote, words: str) -> Cloze:
    """A cloze of the user's own choosing."""
    words = " ".join(words.split())
    gaps = _merged(list(_occurrences(quote, words))) if words else ()
    if not gaps or gaps[0].line:
        raise VadeError(f"“{words}” is not in the quote. Type whole words, as they are written.")
    return Cloze(quote, Asks.WORDS, gaps)


def refiled(cloze: Cloze, quote: Quote) -> Cloze:
    """The same words as they stand today. Other headings must not give the answer away."""
    if quote.path == cloze.quote.path:
        return Cloze(quote, cloze.asks, cloze.gaps)
    lines = cloze.quote.text, *cloze.quote.path
    hidden = (lines[line][start:end] for line, start, end, _ in cloze.gaps)
    above = [gap for words in hidden for gap in _occurrences(quote, words) if gap.line]
    return Cloze(quote, cloze.asks, _merged([*(g for g in cloze.gaps if not g.line), *above]))


def _tells(other: Fact, fact: Fact) -> bool:
    """Whether one gives the other away. A combination gives away its ingredients."""
    if other.asks is fact.asks is Asks.DRUG:
        ours, theirs = ({p for m in f.meanings for p in str(m).split(" + ")} for f in (fact, other))
        return ours <= theirs
    return not fact.meanings.isdisjoint(other.meanings)


def _repeats(quote: Quote, fact: Fact) -> Iterator[Gap]:
    """A name is also hidden inside a longer one, and where it was not taken for a name."""
    if fact.asks in (Asks.DRUG, Asks.WORDS):
        written = quote.text[fact.start : fact.end]
        if len(written) > 3:
            yield from _occurrences(quote, written)


def _occurrences(quote: Quote, words: str) -> Iterator[Gap]:
    # "5 mg" is no part of "2.5 mg".
    sought = re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(words)}(?!\w|[.,]\d)", re.IGNORECASE)
    for number, line in enumerate((quote.text, *quote.path)):
        yield from (Gap(number, *found.span()) for found in sought.finditer(line))


def _merged(gaps: list[Gap]) -> tuple[Gap, ...]:
    merged: list[Gap] = []
    for gap in sorted(gaps, key=lambda gap: (gap.line, gap.start, -gap.end)):
        if merged and merged[-1].line == gap.line and gap.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(gap.end, merged[-1].end))
        else:
            merged.append(gap)
    return tuple(merged)


def _is_a_question(quote: Quote, gaps: tuple[Gap, ...]) -> bool:
    lines = [quote.text, *quote.path]
    for line, start, end, _ in reversed(gaps):
        lines[line] = f"{lines[line][:start]} {lines[line][end:]}"
    return (
        len(terms(" ".join([lines[0], *lines[1:][-1:], *quote.heads]), quote.language))
        >= _FEWEST_CUES
    )
