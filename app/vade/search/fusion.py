"""Keyword and vector search side by side, fused into one ranking."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vade.library.library import Library
from vade.library.records import Filters

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder

KEYWORD_SHARE = 0.5


@dataclass(frozen=True)
class Hit:
    id: int
    keyword: float
    """BM25, as a share of the best."""
    dense: float
    """Cosine."""
    fused: float


def retrieve(
    library: Library,
    embedder: "Embedder | None",
    text: str,
    keywords: Mapping[str, float],
    depth: int,
    filters: Filters,
    feedback: float = 0.0,
) -> list[Hit]:
    """The best `depth` of either search, best first.

    With `feedback`, the text is a topic rather than a question with one answer. Its untuned vector
    is drawn that far towards the three best passages and searched again.
    """
    with ThreadPoolExecutor(1) as beside:
        # Deeper than is kept, so that a vector hit's keyword score is known too.
        searching = beside.submit(library.keyword_search, keywords, 10 * depth, filters)
        if embedder is None:
            return _fused(dict(searching.result()[:depth]), {}, depth)
        vector = embedder.untuned(text) if feedback else embedder.query(text)
        nearest = library.dense_search(embedder.name, vector, depth, filters)
        keyword = dict(searching.result())
    vectors = library.vectors(embedder.name, list(keyword)[:depth])
    dense = dict(nearest) | {id: float(held @ vector) for id, held in vectors.items()}
    hits = _fused(keyword, dense, depth)
    if feedback and (best := library.vectors(embedder.name, [hit.id for hit in hits[:3]])):
        import numpy as np  # Not at the top, where the window would wait for it.

        vector = vector + feedback * np.mean(list(best.values()), axis=0)
        vector = (vector / np.linalg.norm(vector)).astype(np.float32)
        dense = dict(library.dense_search(embedder.name, vector, depth, filters))
        dense |= {id: float(held @ vector) for id, held in vectors.items()}
        hits = _fused(keyword, dense, depth)
    return hits


def _fused(keyword: dict[int, float], dense: dict[int, float], depth: int) -> list[Hit]:
    best = max(keyword.values(), default=1.0) or 1.0
    high = max(dense.values(), default=0.0)
    low = sorted(dense.values(), reverse=True)[:depth][-1] if dense else 0.0
    hits = []
    for id in dict.fromkeys([*list(keyword)[:depth], *dense]):
        # A passage whose vector is still to come is taken as a middling match.
        share, cosine = keyword.get(id, 0.0) / best, dense.get(id, low)
        spread = (cosine - low) / max(high - low, 0.1)
        hits.append(Hit(id, share, cosine, KEYWORD_SHARE * share + (1 - KEYWORD_SHARE) * spread))
    return sorted(hits, key=lambda hit: (-hit.fused, hit.id))
