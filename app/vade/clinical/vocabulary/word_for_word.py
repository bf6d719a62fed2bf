"""Another language's text in English words, by which it is searched and its drugs are known.

It is no translation, and is never shown. Doses, bands and denials are read in the text's own words.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from vade.clinical.lists import ENGLISH, LANGUAGES, own_lines
from vade.clinical.terms import fold, stem, terms
from vade.clinical.vocabulary.cognates import cognate

_WORD = re.compile(r"[^\W\d_]+(?:\d+[^\W\d_]*)?")
_JOINT = re.compile(r"[\s'’‐‑-]+")
_LISTS = "words", "medical_words"
_LONGEST = 9  # words
_STEMMED = 4
"""A shorter word is known only as it is listed."""
Key = tuple[str, ...]


class Piece(NamedTuple):
    """A word or a phrase of the text."""

    start: int
    end: int
    english: tuple[str, ...]
    """Its meanings, the usual one first, or none if it is unknown. An article's is empty."""


class _Dictionary:
    def __init__(self, language: str) -> None:
        self._language = language
        self._levels: tuple[dict[Key, tuple[str, ...]], ...] = {}, {}, {}
        self._beginnings: set[Key] = set()
        for line in (line for name in _LISTS for line in own_lines(name, language)):
            written, _, meant = line.partition("=")
            english = tuple(one.strip() for one in meant.split(","))
            for phrase in filter(None, map(_WORD.findall, written.split(","))):
                keys = self._keys(phrase)
                for level, key in zip(self._levels, keys, strict=True):
                    level.setdefault(key, english)
                self._beginnings.update(keys[-1][:n] for n in range(1, len(phrase)))
                if phrase[0].isupper():
                    self._levels[0][tuple(phrase)] = english

    def _keys(self, phrase: Sequence[str]) -> tuple[Key, Key, Key]:
        """With its accents, without them, and without its endings."""
        folded = tuple(map(fold, phrase))
        # With the dash, "min" is not the stem of "mínimo".
        stems = (f"{stem(w, self._language)}-" if len(w) >= _STEMMED else w for w in folded)
        return tuple(map(str.lower, phrase)), folded, tuple(stems)

    def longest(self, following: Sequence[str]) -> tuple[int, tuple[str, ...]]:
        """How many of the words the first piece takes, and its meanings."""
        found = 1, _meanings(self, following[0])
        keys = self._keys(following[:1])
        for length in range(2, len(following) + 1):
            if keys[-1] not in self._beginnings:
                break
            keys = self._keys(following[:length])
            if english := next(filter(None, map(dict.get, self._levels, keys)), None):
                found = length, english
        return found

    def meanings(self, word: str) -> tuple[str, ...]:
        exact, folded, stemmed = map(dict.get, self._levels, self._keys([word]))
        if listed := self._levels[0].get((word,)) or exact or folded:
            return listed
        # One stem may serve two words, as with "médecin" and "médecine".
        alike = cognate(fold(word))
        return tuple(dict.fromkeys(filter(None, (*(stemmed or ()), alike))))


@lru_cache(maxsize=50_000)
def _meanings(dictionary: _Dictionary, word: str) -> tuple[str, ...]:
    return dictionary.meanings(word)


_dictionary = cache(_Dictionary)


def is_foreign(language: str) -> bool:
    """Whether it has a word list."""
    return language != ENGLISH and language in LANGUAGES


def pieces(text: str, language: str) -> Iterator[Piece]:
    dictionary, found, at = _dictionary(language), list(_WORD.finditer(text)), 0
    while at < len(found):
        last = at
        while last + 1 < min(len(found), at + _LONGEST) and _JOINT.fullmatch(
            text, found[last].end(), found[last + 1].start()
        ):
            last += 1
        length, english = dictionary.longest([word[0] for word in found[at : last + 1]])
        start, end = found[at].start(), found[at + length - 1].end()
        # The l of "mmol/l" is no article, and the B of "hépatite B" no word.
        stays = end - start == 1 and (english == ("",) or text[start].isupper())
        yield Piece(start, end, () if stays and text[end : end + 1] not in ("'", "’") else english)
        at += length


def aligned(text: str, language: str) -> Iterator[tuple[int, int, str]]:
    """Each stretch of the text with its English. Numbers, marks and unknown words are their own."""
    reached = 0
    for start, end, english in [*pieces(text, language), Piece(len(text), len(text), ())]:
        for at in range(reached, start):
            yield at, at + 1, " " if text[at] in "'’" else text[at]
        yield start, end, english[0] if english else text[start:end]
        reached = end


def in_english(text: str, language: str) -> str:
    if not is_foreign(language):
        return text
    return " ".join("".join(english for _, _, english in aligned(text, language)).split())


def search_terms(text: str, language: str) -> list[str]:
    """Its own terms, and then those of its English, by which any other language finds it."""
    own = terms(text, language)
    return own + terms(in_english(text, language)) if is_foreign(language) else own
