"""How one question went, and the figures of many."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import fmean, median

Scores = dict[str, list[float]]
"""By figure. A figure pools all questions' lists, as one may have several sentences."""
Figures = Mapping[str, float]


class Miss(StrEnum):
    DECLINED = "declined"
    WRONG_QUOTE = "wrong_quote"
    WRONG_SECTION = "wrong_section"
    NOT_DECLINED = "not_declined"
    SOURCE_GONE = "source_gone"
    NOT_RANKED = "not_ranked"
    WRONG_OPTION = "wrong_option"
    ERROR = "error"


@dataclass(frozen=True)
class Result:
    miss: Miss | None
    scores: Scores
    seconds: Mapping[str, float] = field(default_factory=dict)
    disturbed: bool = False
    """Other work shared the processor, so its times say little."""


def pooled(results: Sequence[Result]) -> Scores:
    scores: Scores = defaultdict(list)
    for result in results:
        for name, values in result.scores.items():
            scores[name] += values
    return {name: values for name, values in scores.items() if values}


def figures_of(results: Sequence[Result]) -> dict[str, float]:
    figures = {}
    for name, values in pooled(results).items():
        average = median(values) if name.startswith("median_") else fmean(values)
        figures[name] = round(average, 4 if "ndcg" in name else 3)
    for stage in {stage for result in results for stage in result.seconds}:
        times = (result.seconds[stage] for result in results if stage in result.seconds)
        figures[f"median_seconds.{stage}"] = round(median(times), 2)
    return {"questions": len(results), **dict(sorted(figures.items()))}
