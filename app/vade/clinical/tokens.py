"""A text's words and marks, and the listed phrases among them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from vade.clinical.terms import fold

# A hyphen inside a word is no token, so "pain-free" reads as "pain free". An elided word is one.
_TOKEN = re.compile(
    r"[+-]ve\b|-{1,2}>|=>|\d+(?:[.,]\d+(?!,\d\b))?|(?i:qu|[dlnjcsm])(?=['’](?i:[aeiouyhàéèêœ]))"
    r"|[^\W\d_]+(?:['’][^\W\d_]{1,2}\b)?"
    r"|(?<![^\W\d_])[-‐‑]|[-‐‑](?![^\W\d_])|[^\w\s‐‑\ufeff\u200b\xad-]"
)
_DIGRAPH = re.compile("[ao]e(?=[a-z])")
_ACCENTED = "é", "sí"
"""Without their accents, "is" would be "and", and "yes" would be "if"."""


class Token(NamedTuple):
    start: int
    end: int
    written: str
    word: str
    """Folded, without a possessive ending, and the same in British and American spelling."""
    spaced: bool
    """A space stands before it."""


def tokens(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    found = _TOKEN.finditer(text, start, len(text) if end is None else end)
    return [
        Token(*one.span(), one[0], _plain(one[0]), text[one.start() - 1 : one.start()].isspace())
        for one in found
    ]


def _plain(written: str) -> str:
    if written.lower() in _ACCENTED:
        return written.lower()
    word = fold(written).replace("’", "'").replace("œ", "oe").removesuffix("'s") or written
    return _DIGRAPH.sub("e", word) if len(word) > 4 else word


def key(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokens(text))


def listed(phrases: str) -> Iterator[str]:
    """The comma-separated phrases, with each {a|b} spelt out."""
    for phrase in filter(None, map(str.strip, phrases.split(","))):
        parts = re.split(r"\{(.*?)\}", phrase)
        choices = [part.split("|") if at % 2 else [part] for at, part in enumerate(parts)]
        yield from (" ".join("".join(choice).split()) for choice in product(*choices))


class Phrases:
    """Lists of phrases, each under a tag. Looking one up takes no longer for a longer list."""

    def __init__(self, lists: Mapping[str, str], overruling: Mapping[str, str] = {}) -> None:
        """A phrase in one of the `overruling` lists has that tag alone."""
        self._tags: dict[tuple[str, ...], list[tuple[str, list[str]]]] = defaultdict(list)
        self._beginnings: set[tuple[str, ...]] = set()
        for number, (tag, phrases) in enumerate([*lists.items(), *overruling.items()]):
            for phrase in listed(phrases):
                own = tokens(phrase)
                words = tuple(token.word for token in own)
                exact = [] if phrase == phrase.lower() else [token.written for token in own]
                if number >= len(lists):
                    self._tags[words].clear()
                self._tags[words].append((tag, exact))
                self._beginnings.update(words[:length] for length in range(1, len(words) + 1))

    def every(self, among: Sequence[Token], at: int) -> list[tuple[int, frozenset[str]]]:
        """Where each phrase that begins at a token ends, with its tags; the longest last."""
        found = []
        words: tuple[str, ...] = ()
        for end in range(at + 1, len(among) + 1):
            words += (among[end - 1].word,)
            if words not in self._beginnings:
                break
            written = [token.written for token in among[at:end]]
            tags = [tag for tag, exact in self._tags.get(words, ()) if exact in ([], written)]
            if tags:
                found.append((end, frozenset(tags)))
        return found

    def longest(self, among: Sequence[Token], at: int) -> tuple[int, frozenset[str]]:
        """As the last of `every`; with no phrase there, the next token and no tags."""
        found = self.every(among, at)
        return found[-1] if found else (at + 1, frozenset())

    def scan(self, among: Sequence[Token]) -> Iterator[tuple[int, int, frozenset[str]]]:
        """Every phrase and every other token, in order."""
        at = 0
        while at < len(among):
            end, tags = self.longest(among, at)
            yield at, end, tags
            at = end
