"""The record of one search, stage by stage, for "How this was found"."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Ranked:
    text: str
    context: str
    file: str
    page: int | None
    score: float
    features: Mapping[str, float] = field(default_factory=dict)
    """In the last stage, what each named feature added to the score."""


@dataclass(frozen=True)
class Stage:
    name: str
    candidates: tuple[Ranked, ...]
