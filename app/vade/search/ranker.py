"""Orders passages, and says how sure an answer is, by fitted weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp

from msgspec.json import decode

from vade.folders import RESOURCES
from vade.search.candidate import Candidate
from vade.search.features import READ_TWICE

WEIGHTS = RESOURCES / "ranker.json"
"""Written by benchmarks/fitting/ranker.py."""
_TOO_SURE = {READ_TWICE: -0.3}
"""Without it, the two rerankers answer a fifth of calibration-latin's unanswerable questions."""


@dataclass(frozen=True)
class Ranker:
    shortlist: Mapping[str, float]
    """Chooses what the cross-encoder reads, without its score."""
    order: Mapping[str, float]
    answers: Mapping[str, float]
    threshold: float

    def confidence(self, evidence: Mapping[str, float]) -> float:
        """The chance that a section answers, as calibrated on unseen documents."""
        return 1 / (1 + exp(-max(-50, weigh({**self.answers, **_TOO_SURE}, evidence))))

    def is_sure(self, evidence: Mapping[str, float]) -> bool:
        return self.confidence(evidence) >= self.threshold


@cache
def fitted() -> Ranker:
    return decode(WEIGHTS.read_bytes(), type=Ranker)


def weigh(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return sum(weight * features.get(name, 0.0) for name, weight in weights.items())


def ranked(candidates: Sequence[Candidate], weights: Mapping[str, float]) -> list[Candidate]:
    for candidate in candidates:
        candidate.score = weigh(weights, candidate.features)
    return sorted(candidates, key=lambda c: (c.passage.apparatus, -c.score, c.hit.id))
