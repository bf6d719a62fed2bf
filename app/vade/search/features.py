"""The named features that stand beside the cross-encoder's score. Most lie between 0 and 1."""

from collections.abc import Sequence
from math import exp, log1p

from vade.clinical.frame import Intent
from vade.document import Kind, Role
from vade.search.candidate import Candidate
from vade.search.query import share

CROSS_ENCODER = "cross-encoder"
READ_TWICE = "read twice"
"""By the multilingual reranker too."""
_BESIDE = 6  # passages
_SHARPNESS = 8


def weigh_up(candidates: Sequence[Candidate]) -> None:
    """Gives each its features."""
    odds = {c.hit.id: exp(_SHARPNESS * (c.hit.fused - 1)) for c in candidates}
    nearest = max((c.hit.dense for c in candidates), default=0)
    for candidate in candidates:
        id = candidate.hit.id
        beside = sum(odds.get(n, 0) for n in range(id - _BESIDE, id + _BESIDE + 1) if n != id)
        candidate.features = {
            # From the nearest, since each embedder has a range of cosines of its own.
            "vectors": candidate.hit.dense - nearest,
            "neighbours found": log1p(beside),
            **features(candidate),
        }


def features(one: Candidate) -> dict[str, float]:
    topics, passage = one.query.topics, one.passage
    role = one.lineage[-1].role if one.lineage else Role.TEXT
    asides = (
        role not in (Role.TEXT, Role.GUIDANCE) and one.query.frame.intent is not Intent.LITERATURE
    )
    return {
        "keywords": one.hit.keyword,
        "covers question": share(topics, *one.own, one.above),
        "covers with neighbours": share(topics, *one.own, one.above, one.nearby),
        "lacks drug": one.lacks_drug,
        "in band": one.in_band * (1 + one.is_row) / 2 + one.under_band / 2,
        "same patients": (one.same_population + (one.route > 0)) / 2,
        "other patients": float(
            one.outside_band or one.other_population or one.denied or one.route < 0
        ),
        "has what is asked": one.has_what_is_asked,
        "not advice": max(one.reports_study, asides, passage.apparatus),
        "only leads in": float(
            passage.kind in (Kind.CAPTION, Kind.HEADING) or passage.text.endswith((":", "?"))
        ),
    }
