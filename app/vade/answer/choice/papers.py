"""Finds the paper that a yes-or-no question is about, and its conclusion."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from vade.answer.choice.inquiry import Inquiry
from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.sentences import sentences
from vade.document import MAX_QUOTE, Block, Kind, Location, Passage, SourceType
from vade.library.library import Library
from vade.library.records import Found
from vade.readers.passages import context_of
from vade.search.documents import best_documents
from vade.search.query import Query, Terms, prepare
from vade.search.quote import Quote
from vade.search.quoting import quote

# Chosen on the fitted half of PubMedQA.
RELEVANT = 4.7
_COVERAGE_WEIGHT = 5.0
_READ = 3
_ABSTRACT_BLOCKS = 40
_LONGEST_ABSTRACT = 5_000  # characters
_MOST_SENTENCES = 3
_NOT_PAPERS = SourceType.GUIDELINE, SourceType.LABEL, SourceType.TEXTBOOK
_FIGURE = re.compile(r"\d\s?%|\d\.\d|[=±]")


@dataclass(frozen=True)
class Paper:
    conclusion: Quote
    results: str
    """The sentences just before the conclusion."""
    relevance: float
    """The cross-encoder's logit, and more for the question's words that the abstract has."""


def papers(question: str, inquiry: Inquiry) -> list[Paper | None]:
    """The best few documents, best first. None stands for one that is no study in English."""
    searcher = inquiry.searcher
    library, reranker = searcher.library, searcher.reranker
    assert reranker
    query = prepare(inquiry.read(question), library, inquiry.vocabulary)
    best = best_documents(library, searcher.embedder, None, query, _READ, inquiry.filters)
    texts = [found.embedded for found in best]
    rated = []
    logits = reranker.untuned(query.text, texts).tolist()
    for found, text, logit in zip(best, texts, logits, strict=True):
        paper = _paper(found, logit, query, library)
        rated.append((paper.relevance if paper else _relevance(logit, query, Terms(text)), paper))
    return [paper for _, paper in sorted(rated, key=lambda pair: -pair[0])]


def _paper(found: Found, logit: float, query: Query, library: Library) -> Paper | None:
    entry = found.entry
    if (
        entry.rough
        or entry.provenance.source_type in _NOT_PAPERS
        or entry.provenance.language != ENGLISH
    ):
        return None
    blocks = library.blocks(entry.id, 0, _ABSTRACT_BLOCKS)
    prose = [n for n, block in enumerate(blocks) if block.kind is Kind.PARAGRAPH]
    headed = [n for n in prose if _is_conclusion(blocks[n])]
    short = sum(len(block.text) for block in blocks) <= _LONGEST_ABSTRACT
    if not (headed or (prose and short and entry.record and len(blocks) < _ABSTRACT_BLOCKS)):
        return None
    at = headed[0] if headed else prose[-1]
    block = blocks[at]
    abstract = " ".join([entry.provenance.title, *(b.text for b in blocks[: at + 1])])
    if not wording("choices", "papers", "reports").search(abstract):
        return None
    start, end = _opening(block.text) if headed else _closing(block.text)
    page = next((word.page for word in block.words if word.end > start), None)
    place = (Location(at, start, end),)
    passage = Passage(block.text[start:end], context_of(block.path), block.kind, place, page)
    if not (conclusion := quote(library, entry, passage)):
        return None
    results = abstract[: len(abstract) - len(block.text) + start][-MAX_QUOTE:]
    return Paper(conclusion, results, _relevance(logit, query, Terms(abstract)))


def _is_conclusion(block: Block) -> bool:
    return any(map(wording("choices", "papers", "headings").search, block.path[-1:]))


def _opening(text: str) -> tuple[int, int]:
    """As many of a labelled conclusion's sentences as a quote holds."""
    return 0, max((end for _, end in sentences(text) if end <= MAX_QUOTE), default=MAX_QUOTE)


def _closing(text: str) -> tuple[int, int]:
    """An unlabelled abstract's conclusion: the sentences after its last figures."""
    spans = sentences(text)[-_MOST_SENTENCES:]
    first = len(spans) - 1
    while first and _continues(text, spans[first - 1 : first + 1]):
        first -= 1
    start = spans[first][0]
    return start, start + _opening(text[start:])[1]


def _continues(text: str, pair: Sequence[tuple[int, int]]) -> bool:
    earlier, later = (text[start:end] for start, end in pair)
    result = _FIGURE.search(earlier) or wording("choices", "papers", "statistics").search(earlier)
    opens = pair[1][1] < len(text) and wording("choices", "papers", "concludes").search(later)
    return not (result or opens) and len(text) - pair[0][0] <= MAX_QUOTE


def _relevance(logit: float, query: Query, text: Terms) -> float:
    """The least, if it lacks a drug of the question's: another drug's trial says nothing of it."""
    if any(drug.share_in(text) < 1 for drug in query.of(Role.DRUG)):
        return -inf
    total = sum(concept.weight for concept in query.concepts) or 1
    covered = sum(concept.weight * concept.share_in(text) for concept in query.concepts) / total
    return logit + _COVERAGE_WEIGHT * covered
