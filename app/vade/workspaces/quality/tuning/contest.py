"""The two trials that a tuned cross-encoder must pass, as converted, against the one in use."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from vade.engine import Vade
from vade.errors import VadeError
from vade.progress import Watch
from vade.workspaces.quality.cases import QuestionSet
from vade.workspaces.quality.evaluation import evaluate
from vade.workspaces.quality.results import Miss
from vade.workspaces.quality.tuning.examples import Example

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Reranker

LUCK = 0.05
"""A gain counts only if chance would give one as large less often than this."""
_SHUFFLES = 5_000


@dataclass(frozen=True)
class Ranking:
    """The mean reciprocal rank of the right passages, over the held-out questions."""

    before: float
    after: float
    luck: float

    @property
    def won(self) -> bool:
        return self.after > self.before and self.luck < LUCK


@dataclass(frozen=True)
class Answers:
    """How many of the test questions went each way."""

    right: int
    wrong: int
    not_declined: int
    """Answered, though the library has no answer."""

    def is_worse_than(self, other: "Answers") -> bool:
        """No gain makes up for one more wrong answer."""
        more_wrong = self.wrong > other.wrong or self.not_declined > other.not_declined
        return more_wrong or self.right < other.right


def rank(held_out: Sequence[Example], old: "Reranker", new: "Reranker", watch: Watch) -> Ranking:
    before, after = [], []
    for done, example in enumerate(held_out):
        watch.report("Ranking the held-out questions", done, len(held_out))
        before.append(_reciprocal_rank(example, old))
        after.append(_reciprocal_rank(example, new))
    return compared(before, after)


def compared(before: Sequence[float], after: Sequence[float]) -> Ranking:
    """By a paired randomisation test: each question's two results are swapped at random."""
    gains = np.subtract(after, before)
    swaps = np.random.default_rng(0)
    lucky = sum(
        swaps.choice((-1, 1), len(gains)) @ gains >= gains.sum() - 1e-9 for _ in range(_SHUFFLES)
    )
    luck = (int(lucky) + 1) / (_SHUFFLES + 1)
    return Ranking(round(fmean(before), 3), round(fmean(after), 3), round(luck, 4))


def _reciprocal_rank(example: Example, reranker: "Reranker") -> float:
    """Each right passage is ranked among the wrong ones alone. A tie is lost."""
    scores = reranker.scores(example.question, [*example.right, *example.wrong])
    right, wrong = scores[: len(example.right)], scores[len(example.right) :]
    return fmean(1 / (1 + int((wrong >= score).sum())) for score in right)


def answers(vade: Vade, tests: QuestionSet, watch: Watch) -> Answers:
    evaluation = evaluate(vade, tests, quotes_only=True, watch=watch)
    if evaluation.errors:
        raise VadeError(f"The test questions could not be run. {evaluation.errors[0]}")
    misses = [result.miss for result in evaluation.results]
    answerable = (miss for miss, case in zip(misses, tests.cases, strict=True) if not case.absent)
    right = sum(miss is None for miss in answerable)
    wrong = misses.count(Miss.WRONG_QUOTE) + misses.count(Miss.WRONG_SECTION)
    return Answers(right, wrong, misses.count(Miss.NOT_DECLINED))
