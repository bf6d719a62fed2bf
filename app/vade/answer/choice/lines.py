"""The lines that may answer a stem: Ask's ranking, taken down to the sentence or the cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from vade.answer.choice.inquiry import Inquiry
from vade.check.evidence import of_quote
from vade.check.scopes import Parsed
from vade.clinical.context import Context
from vade.clinical.sentences import sentences
from vade.document import CELL
from vade.search.candidate import Candidate
from vade.search.features import CROSS_ENCODER
from vade.search.quote import Quote
from vade.search.quoting import quote

_BREAK = re.compile(" • |; ")
_SHORT_FORM = re.compile(r"\b\w*[A-Z]\w*[A-Z]\w*")


@dataclass(eq=False)
class Line:
    source: Candidate
    """The passage that it is part of."""
    quote: Quote
    """That whole passage, since a part would hide the "unless" that follows it."""
    part: Candidate
    score: float

    @cached_property
    def said(self) -> Parsed:
        """Under its headings, with the document's own abbreviations spelt out."""
        spell = self.source.glossary.spelt_out
        text = _SHORT_FORM.sub(lambda short: spell(short[0]).replace(";", ""), self.text)
        evidence = of_quote(replace(self.quote, text=text))
        return Parsed(
            evidence.text, self.source.query.vocabulary, self.quote.language, len(evidence.heading)
        )

    @property
    def text(self) -> str:
        return self.part.passage.text

    @cached_property
    def fit(self) -> float:
        """How many of the question's words it and its headings have, the rare counting for more."""
        part = self.part
        return sum(topic.weight for topic in part.query.topics if topic.share_in(*part.own) == 1)


def lines_of(source: Candidate, inquiry: Inquiry) -> list[Line]:
    """None if its document has gone since it was found."""
    if not (quoted := quote(inquiry.searcher.library, source.entry, source.passage)):
        return []
    parts = (replace(source.passage, text=text) for text in _parts(source))
    return [
        Line(source, quoted, replace(source, passage=part, features={}), source.score)
        for part in parts
    ]


def tell_apart(lines: Sequence[Line], inquiry: Inquiry) -> None:
    """Of one passage's lines, the one that answers best keeps its score and the others fall."""
    if len(lines) > 1:
        searcher = inquiry.searcher
        searcher.read(lines[0].part.query, [line.part for line in lines])
        read = [line.part.features[CROSS_ENCODER] for line in lines]
        for line, own in zip(lines, read, strict=True):
            line.score -= searcher.ranker.order[CROSS_ENCODER] * (max(read) - own)


def _parts(source: Candidate) -> Iterator[str]:
    cells = source.cells
    if len(cells) == 1:
        yield from _clauses(cells[0], source.language)
    elif not (source.heads and any(map(str.strip, cells[1:]))):
        yield source.passage.text
    else:  # The first cell says what each of the others is about.
        for at in range(1, len(cells)):
            for clause in _clauses(cells[at], source.language):
                yield CELL.join([cells[0], *(clause * (n == at) for n in range(1, len(cells)))])


def _clauses(text: str, language: str) -> list[str]:
    said = (text[start:end] for start, end in sentences(text, Context(language=language)))
    return [clause for sentence in said for clause in _BREAK.split(sentence) if clause.strip()]
