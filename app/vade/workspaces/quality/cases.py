"""A question whose right answer is known, and a set of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from vade.search.quote import Quote

Phrases = tuple[str, ...]


@dataclass(frozen=True)
class Place:
    file: str
    page: int | None = None


@dataclass(frozen=True)
class KeyFact:
    """A text states it by holding one phrase from each group, and none from `must_not`."""

    must: tuple[Phrases, ...]
    must_not: Phrases | None = None
    """The values of the neighbouring rows. None unless the question is about a row."""
    must_written: tuple[Phrases, ...] = ()
    """Another way for a written answer to state it."""
    evidence: tuple[Place, ...] = ()
    """Where it is printed. If none is given, anywhere will do."""
    also: tuple["KeyFact", ...] = ()
    """Other places that answer as well, in other words or with another value."""


@dataclass(frozen=True)
class Case:
    question: str
    kind: str = ""
    answer: str = ""
    """The right answer in words, or the label of the right option."""
    absent: bool = False
    """The library does not answer it, so Vade must decline."""
    fact: KeyFact | None = None
    passages: tuple[Quote, ...] = ()
    """Any one of these is right."""
    grades: Mapping[str, int] = field(default_factory=dict)
    """How relevant each record is, where the question is about whole documents."""
    options: Mapping[str, str] = field(default_factory=dict)
    id: int | None = None
    """Of one of the user's own test questions."""
    language: str = ""

    @property
    def facts(self) -> tuple[KeyFact, ...]:
        """Any one of these is right."""
        return (self.fact, *self.fact.also) if self.fact else ()

    @property
    def is_protocol(self) -> bool:
        """Its facts are spread over a section, so no one line can be the answer."""
        return self.kind == "regimen"


@dataclass(frozen=True)
class QuestionSet:
    source: Path | None
    """None for the user's own."""
    cases: tuple[Case, ...]


def set_name(source: Path | None) -> str:
    """With its folder, since most sets are called questions.jsonl or test.tsv."""
    if source is None:
        return "Your test questions"
    return "/".join(source.parts[-3 if source.parent.name == "qrels" else -2 :])
