"""Text as the keyword index sees it."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

import Stemmer

from vade.clinical.lists import ENGLISH, word_list

VERSION = 3
"""Part of the keyword index's name: raise it when `terms` changes, and the index is rebuilt."""

MARKS = "".join(c for c in map(chr, range(0x590, 0x1800)) if unicodedata.category(c)[0] == "M")
"""The vowel signs from Hebrew to Khmer, which are no letters to a regular expression."""
_MORE = r"[^\W_\u3040-\u9fff]*"
_WORD = rf"[^\W\d_\u3040-\u9fff]{_MORE}(?:[{MARKS}]+{_MORE})*"
# Numbers keep their decimals and part from their units; "B12" and "G6PD" stay whole.
TOKEN = re.compile(rf"\d+(?:\.\d+)?|[\u3040-\u9fff]|{_WORD}")
# Accents, soft hyphens, and what one writer puts in and the next leaves out: the vowel marks of
# Hebrew and Arabic, Arabic's stretching line, Hindi's dot below, and joiners.
_OPTIONAL = re.compile(
    "[\u0300-\u036f\u00ad\u0591-\u05bd\u05bf\u05c1\u05c2\u0610-\u061a\u0640\u064b-\u065f\u0670"
    "\u093c\u200c\u200d]"
)
# A footnote's or citation's mark is no part of its word; the square in m² is.
_RAISED = re.compile("(?<!m)[²³]|(?<=[a-z]{2}m)[²³]|[⁰¹⁴-⁹ᵃ-ᶻʰʲʳʷʸˡˢˣⁱⁿ]")
_stemmer = Stemmer.Stemmer("english", 0)
_STEMMERS = {"fr": "french", "es": "spanish", "pt": "portuguese"}


def fold(text: str) -> str:
    """Lower case without accents, ligatures or footnote marks."""
    if text.isascii():
        return text.lower()
    text = _RAISED.sub(" ", text)
    return _OPTIONAL.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=100_000)
def stem(word: str, language: str = ENGLISH) -> str:
    """One form for a folded word's inflections and its British and American spellings."""
    if language in _STEMMERS:
        # The stemmers expect accents, and without them leave "-ões" and the ending of "-ée".
        word = Stemmer.Stemmer(_STEMMERS[language], 0).stemWord(re.sub("oes$", "ao", word))
        return re.sub(r"(?<=[a-z]{3})[aeios]+$", "", word)
    if len(word) > 4:
        word = re.sub(r"[ao]e(?=[a-z]{2}|a$)", "e", word).replace("sulph", "sulf")
        word = re.sub(r"(?<=\w{3})our(?=s?$|ed$|ing$|al$)", "or", word)
        word = re.sub(r"(?<=\w{3}[iy])s(?=e[sd]?$|ing$|ation)", "z", word)
        word = re.sub(r"(?<=[tb])re(?=s?$)", "er", word)
    return str(_stemmer.stemWord(word))


@cache
def _folded(name: str, language: str) -> frozenset[str]:
    return frozenset(map(fold, word_list(name, language)))


def words(text: str) -> list[str]:
    return TOKEN.findall(fold(text))


def terms(text: str, language: str = ENGLISH) -> list[str]:
    """The stems of a text's words, less those too common to search for."""
    common, lettered = _folded("stopwords", language), _folded("lettered", language)
    return [
        stem(word, language)
        for before, word in pairwise(["", *words(text)])
        if word not in common or (len(word) == 1 and before in lettered)
    ]
