"""Ranks whole documents for a topic, each by its best passages."""

from collections import defaultdict
from typing import TYPE_CHECKING

from vade.library.library import Library
from vade.library.records import Filters, Found, embedded_text
from vade.search.fusion import retrieve
from vade.search.query import Query

if TYPE_CHECKING:
    from vade.inference.encoders import Embedder, Reranker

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
    depth = max(300, 10 * k)
    hits = retrieve(library, embedder, query.text, query.keywords, depth, filters, FEEDBACK)
    fused = {hit.id: max(0.0, hit.fused) for hit in hits}
    passages: dict[int, list[Found]] = defaultdict(list)
    for found in sorted(library.found(list(fused)), key=lambda found: found.passage.apparatus):
        passages[found.entry.id].append(found)
    scores = {
        held[0]: sum(fused[found.id] * LATER_PASSAGES**rank for rank, found in enumerate(held))
        for held in passages.values()
    }
    order = sorted(scores, key=lambda found: -scores[found])
    if reranker:
        top = order[:RERANKED]
        texts = [embedded_text(found.entry.provenance.title, found.passage) for found in top]
        for found, logit in zip(top, reranker.scores(query.text, texts), strict=True):
            scores[found] += CROSS_ENCODER * float(logit)
        order[:RERANKED] = sorted(top, key=lambda found: -scores[found])
    return order[:k]
