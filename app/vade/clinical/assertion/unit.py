"""One piece of a sentence: a finding, a cue, a dose, a time or a plain word."""

from dataclasses import dataclass
from functools import cache

from vade.clinical.assertion.findings import Term
from vade.clinical.assertion.mention import Kind
from vade.clinical.lists import ENGLISH, table
from vade.clinical.tokens import key, listed

_PLAIN = frozenset("plain strange remark thing assay sample telling degree well".split())  # noqa: SIM905


@dataclass(eq=False)
class Unit:
    start: int
    end: int
    word: str
    tags: frozenset[str] = frozenset()
    """Keys of cues.toml's [words], "cue:way" for each cue, and "dose", "time" or "strange"."""
    term: Term | None = None
    detail: str = ""
    spaced: bool = True
    """A space stands before it."""
    language: str = ENGLISH

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def says(self, *names: str) -> bool:
        """Whether it is in one of the lists of cues.toml's [grammar]."""
        return any(self.word in _grammar(name, self.language) for name in names)

    def is_a(self, kind: Kind) -> bool:
        return self.term is not None and self.term.kind is kind

    @property
    def is_cue(self) -> bool:
        return any(":" in tag for tag in self.tags)

    @property
    def is_joint(self) -> bool:
        return self.has("comma", "and", "or")

    @property
    def is_plain(self) -> bool:
        return not self.term and self.tags <= _PLAIN


@cache
def _grammar(name: str, language: str) -> frozenset[str]:
    phrases = listed(table("cues", language)["grammar"][name])
    return frozenset(" ".join(key(phrase)) for phrase in phrases)
