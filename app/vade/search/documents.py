"""Ranks whole documents for a topic, each by its best passages."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from vade.library.library import Library
from vade.library.records import Filters, Found
from vade.search.fusion import Hit, retrieve
from vade.search.query import Query

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder, Reranker

# Chosen on NFCorpus's dev split.
FEEDBACK = 2.0
LATER_PASSAGES = 0.15
CROSS_ENCODER = 0.02
RERANKED = 20


def best_documents(
    library: Library,
    embedder: "Embedder | None",
    reranker: "Reranker | None",
    query: Query,
    k: int,
    filters: Filters,
) -> list[Found]:
    """The best passage of each of the best `k` documents."""
    hits, passages = gathered(library, embedder, query, k, filters)
    scores = pooled(passages, {hit.id: hit.fused for hit in hits})
    return list(reranked(scores, reranker, query))[:k]


def gathered(
    library: Library, embedder: "Embedder | None", query: Query, k: int, filters: Filters
) -> tuple[list[Hit], list[Found]]:
    depth = max(300, 10 * k)
    hits = retrieve(library, embedder, query.text, query.keywords, depth, filters, FEEDBACK)
    return hits, library.found([hit.id for hit in hits])


def pooled(passages: list[Found], scores: Mapping[int, float]) -> dict[Found, float]:
    """Each document's best passage, with the document's score, best first."""
    documents: dict[int, list[Found]] = defaultdict(list)
    scored = (found for found in passages if found.id in scores)
    for found in sorted(scored, key=lambda found: (found.passage.apparatus, -scores[found.id])):
        documents[found.entry.id].append(found)
    totals = {
        held[0]: sum(max(0.0, scores[f.id]) * LATER_PASSAGES**rank for rank, f in enumerate(held))
        for held in documents.values()
    }
    return dict(sorted(totals.items(), key=lambda pair: -pair[1]))


def reranked(
    scores: dict[Found, float], reranker: "Reranker | None", query: Query
) -> dict[Found, float]:
    if not reranker:
        return scores
    order = list(scores.items())
    top = [found for found, _ in order[:RERANKED]]
    texts = [found.embedded for found in top]
    logits = zip(top, reranker.untuned(query.text, texts), strict=True)
    read = [(found, scores[found] + CROSS_ENCODER * float(logit)) for found, logit in logits]
    return dict([*sorted(read, key=lambda pair: -pair[1]), *order[RERANKED:]])
