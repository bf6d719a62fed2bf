"""Searches once for a question, and keeps each stage's ranking and time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest
from time import monotonic

from vade.answer.answer import Answer, Seconds
from vade.answer.selection import Finder
from vade.answer.source_status import current
from vade.document import Passage
from vade.engine import Vade
from vade.library.records import NO_FILTERS, Entry, Filters, Found
from vade.search import documents
from vade.search.candidate import Candidate
from vade.search.exclusions import exclusion
from vade.search.fusion import Hit
from vade.search.query import Query, prepare
from vade.search.searcher import DEPTH, SHORTLIST, Searcher

CUTOFF = 10
_SCORES: dict[str, Callable[[Hit], float]] = {
    "bm25": lambda hit: hit.keyword,
    "dense": lambda hit: hit.dense,
    "fused": lambda hit: hit.fused,
}


@dataclass(frozen=True)
class Placed:
    entry: Entry
    passage: Passage
    score: float
    objection: Callable[[], str | None] = lambda: None
    """Why it cannot be the answer, however well it scores."""


@dataclass(frozen=True)
class Search:
    rankings: Mapping[str, list[Placed]]
    """For "bm25", "dense", "fused" and "reranked", best first."""
    seconds: Mapping[str, float]
    answer: Answer | None = None


@contextmanager
def timed(seconds: dict[str, float], stage: str) -> Iterator[None]:
    began = monotonic()
    yield
    seconds[stage] = seconds.get(stage, 0) + monotonic() - began


@dataclass(frozen=True)
class _Recorder(Searcher):
    seconds: dict[str, float] = field(default_factory=dict)
    sides: list[tuple[Query, list[Candidate], list[Candidate]]] = field(default_factory=list)
    """A comparison is searched once for each thing compared."""

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        with timed(self.seconds, "retrieval"):
            return super().gather(query, filters, depth)

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        with timed(self.seconds, "reranking"):
            order = super().rank(query, candidates, k)
        self.sides.append((query, candidates, list(order)))
        return order


def find_passages(vade: Vade, question: str) -> Search:
    """As `Vade.find` does."""
    plain = vade.searcher()
    models = plain.embedder, plain.reranker, plain.ranker, plain.multilingual
    recorder = _Recorder(plain.library, *models)
    seconds = recorder.seconds
    with timed(seconds, "quotes"):
        found = Finder(recorder, vade.vocabulary).find(vade.read(question), NO_FILTERS)
        found = current(found, vade.library)
    total = seconds["quotes"]
    seconds["quoting"] = total - seconds["retrieval"] - seconds["reranking"]
    sides = [_rankings(*side) for side in recorder.sides]
    rankings = {stage: _in_turn([side[stage] for side in sides]) for stage in sides[0]}
    return Search(rankings, seconds, replace(found, seconds=Seconds(total, None, total)))


def find_documents(vade: Vade, question: str) -> Search:
    """As `Vade.search` does by document."""
    searcher, library = vade.searcher(), vade.library
    seconds: dict[str, float] = {}
    with timed(seconds, "retrieval"):
        query = prepare(vade.read(question), library, vade.vocabulary)
        hits, passages = documents.gathered(library, searcher.embedder, query, CUTOFF, NO_FILTERS)
    scores: dict[str, dict[Found, float]] = {
        stage: documents.pooled(passages, {hit.id: score(hit) for hit in _met(stage, hits)})
        for stage, score in _SCORES.items()
    }
    with timed(seconds, "reranking"):
        scores["reranked"] = documents.reranked(scores["fused"], searcher.reranker, query)
    rankings = {
        stage: [Placed(found.entry, found.passage, score) for found, score in order.items()]
        for stage, order in scores.items()
    }
    return Search(rankings, seconds)


def _met(stage: str, hits: list[Hit]) -> list[Hit]:
    """An index that did not find a passage scores it zero."""
    return [hit for hit in hits if stage == "fused" or _SCORES[stage](hit)]


def _rankings(
    query: Query, gathered: list[Candidate], order: list[Candidate]
) -> dict[str, list[Placed]]:
    def placed(candidate: Candidate, score: float) -> Placed:
        return Placed(candidate.entry, candidate.passage, score, lambda: exclusion(candidate))

    by_hit = {candidate.hit: candidate for candidate in gathered}
    rankings = {
        stage: [
            placed(by_hit[hit], score(hit))
            for hit in sorted(_met(stage, list(by_hit)), key=score, reverse=True)
        ]
        for stage, score in _SCORES.items()
    }
    return rankings | {"reranked": [placed(candidate, candidate.score) for candidate in order]}


def _in_turn(sides: list[list[Placed]]) -> list[Placed]:
    return list(filter(None, chain.from_iterable(zip_longest(*sides))))
