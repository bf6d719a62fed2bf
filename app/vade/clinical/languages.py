"""Which language a text is in.

The detector is sure of a page and guesses wildly on a few words, so it is one witness among
several: the words that each language's lists know, their endings and their accents.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

import pycld2

from vade.clinical.lists import ENGLISH, LANGUAGES, own_lines, table
from vade.clinical.terms import fold
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.packaged import ENGLISH as ENGLISH_WORD
from vade.clinical.vocabulary.packaged import OTHER, packaged
from vade.document import Document

_SAMPLED = 300  # blocks
_WEIGHED = 400  # words
_FOREIGN = LANGUAGES[1:]
# Not the letters of "12kg", "b.d." or "y/o".
_WORD = re.compile(r"(?<!\w)(?!(?<=[./])\w\b|\w[./-]\w)[a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ]+(?!\w)")
# A Greek letter by itself is a symbol.
_OTHER_SCRIPT = re.compile("[Ͱ-Ͽ]{3,}|[Ѐ-᳿]{2,}|[぀-힯]|[ﭐ-ﻼ]{2,}")
_RENAMED = {"iw": "he", "jw": "jv", "zh-Hant": "zh"}
# In known words. English has the benefit of a doubt, and a case's language a little more.
_COMMON, _ACCENT, _ENDING, _DETECTED = 1.5, 1.0, 0.4, 0.7
_DOUBT, _CASE, _HELD = 0.6, 0.8, 0.25


def language_of(
    text: str,
    vocabulary: Vocabulary | None = None,
    *,
    case: str = "",
    held: Callable[[], Collection[str]] = tuple,
) -> str:
    """An ISO 639 code.

    What the words leave open is settled by the language of the `case` that they go on with,
    and then by those `held` in the library.
    """
    written = _WORD.findall(text := unicodedata.normalize("NFC", text))
    script = [] if text.isascii() else _OTHER_SCRIPT.findall(text)
    if 2 * len(script) > len(written) and (guess := _detected(" ".join(script))[0]):
        return guess
    written = written[:_WEIGHED]
    # Abbreviations are shared, and alike by chance.
    plain = [word for word in written if not word.isupper() or len(word) == 1]
    words = list(dict.fromkeys(map(fold, plain if any(map(str.islower, text)) else written)))
    words = [word for word in words if word not in table("languages")["shared"].split()]
    is_word = (vocabulary or _vocabulary()).is_word
    english = {word for word in words if word in _common(ENGLISH) or _is_plain(word, is_word)}
    own = english.intersection(_common(ENGLISH)).difference(*map(_common, _FOREIGN))
    odd = len(words) - len(english)
    if (not odd and (own or case in ("", ENGLISH))) or len(own) > odd + 1:
        return ENGLISH
    english.update(word for word in words if word in _meant() and _is_plain(word, bool))
    # A medicine's name, of which the packages have every spelling, is at home in any language.
    drugs = {word for word in english if _is_drug(word)}
    guess, sure = _detected(text)
    trusted = sure or guess in table("languages")["others"]
    if trusted and guess and guess not in LANGUAGES and _is_unknown(written, words, english, sure):
        return guess
    scores = {
        language: _score(text, words, english - drugs, drugs, language)
        for language in (*LANGUAGES, *table("languages")["others"])
    }
    leanings = [(ENGLISH, _DOUBT), (case, _CASE), (guess, _DETECTED * (1 + sure) * (odd > 1))]
    for language, weight in [*leanings, *((one, _HELD) for one in held())]:
        if language in LANGUAGES or (case and language == case) or scores.get(language):
            scores[language] = scores.get(language, 0) + weight
    return max(scores, key=scores.__getitem__)


def names() -> dict[str, str]:
    """Of every language that can be found, in English, by code."""
    found = (pair for pair in pycld2.LANGUAGES if pair[0] in pycld2.DETECTED_LANGUAGES)
    # Its other entries are scripts, and a second Chinese.
    real = ((name, code) for name, code in found if "-" not in code and not name.startswith("X_"))
    return {_RENAMED.get(code, code): name.replace("_", " ").title() for name, code in real}


def with_language(document: Document) -> Document:
    """By its body: references are in English everywhere."""
    body = [block for block in document.blocks if not block.apparatus]
    language = language_of_body([block.text for block in body])
    return replace(document, provenance=replace(document.provenance, language=language))


def language_of_body(texts: Sequence[str]) -> str:
    """Of a document's paragraphs or lines."""
    sample = " ".join(text[:500] for text in texts[:: len(texts) // _SAMPLED + 1])
    language, sure = _detected(sample)
    if not sure or (language != ENGLISH and len(sample) < 20_000) or language not in LANGUAGES:
        # Every few words, as a cover and its names are no fair sample.
        words = sample.split()
        language = language_of(" ".join(words[:: len(words) // _WEIGHED + 1]))
    return language


def _detected(text: str) -> tuple[str, bool]:
    """The detector's guess, if it has one, and whether it is sure."""
    if not (text := " ".join(text.split())).isprintable():  # It refuses control characters.
        text = "".join(filter(str.isprintable, text))
    sure, _, found = pycld2.detect(text, isPlainText=True)
    if not sure:
        _, _, found = pycld2.detect(text, isPlainText=True, bestEffort=True)
    code = str(found[0][1])
    return (
        ("", False) if code == "un" or code.startswith("xx") else (_RENAMED.get(code, code), sure)
    )


def _is_plain(word: str, is_word: Callable[[str], bool]) -> bool:
    """English, and not just a stray in its dictionary."""
    return not any(word in _common(language) for language in _FOREIGN) and is_word(word)


def _is_drug(word: str) -> bool:
    kinds = packaged().kinds(word)
    return OTHER in kinds and ENGLISH_WORD not in kinds


def _is_unknown(
    written: Sequence[str], words: Sequence[str], english: set[str], sure: bool
) -> bool:
    """Whether too many of its words are in none of Vade's languages. Names are in none."""
    names = {fold(word) for word in written[1:] if word.istitle()}
    judged = [word for word in words if word not in names and len(word) > 1]
    unknown = min(
        sum(word not in english and not knows(language, word) for word in judged)
        for language in _FOREIGN
    )
    grammar = len(english & _common(ENGLISH))
    return unknown >= 2 + grammar and unknown >= len(judged) * (0.3 if sure else 0.45)


def _score(
    text: str, words: Sequence[str], english: set[str], drugs: set[str], language: str
) -> float:
    common, about = _common(language), table("languages")
    if language == ENGLISH:
        return sum(_COMMON if word in common else _weight(word) for word in english)
    if language not in LANGUAGES:
        # It has no list, so the words that no other has are taken for its own.
        met = common.intersection(words)
        own = met.difference(english, *map(_known, _FOREIGN))
        return _COMMON * len(met) + len(own) if own or len(met) > 3 else 0
    endings = tuple(about["endings"][language].split())
    score = _ACCENT * len(set(text.lower()) & set(about["letters"][language]))
    for word in words:
        if word in common:
            score += _COMMON
        elif word not in drugs and knows(language, word):
            score += _weight(word)
        elif len(word) > 5 and word.endswith(endings):
            score += _ENDING
    return score


def _weight(word: str) -> float:
    """A short word is in a list by chance."""
    return 1 if len(word) > 3 else 0.5


@cache
def _common(language: str) -> frozenset[str]:
    about = table("languages")
    more = own_lines("stopwords", ENGLISH) if language == ENGLISH else ()
    return frozenset(" ".join([(about["words"] | about["others"])[language], *more]).split())


def knows(language: str, word: str) -> bool:
    known = _known(language)
    return word in known or (len(word) > 4 and word.removesuffix("s") in known)


@cache
def _known(language: str) -> frozenset[str]:
    return _common(language) | _side(language, 0)


@cache
def _meant() -> frozenset[str]:
    """The English of the word lists, which has more of medicine than the dictionary."""
    return frozenset().union(*(_side(language, 2) for language in _FOREIGN))


def _side(language: str, side: int) -> frozenset[str]:
    lists = (own_lines(name, language) for name in ("stopwords", "words", "medical_words"))
    text = " ".join(line.partition("=")[side] for lines in lists for line in lines)
    return frozenset(re.findall("[a-z]+", fold(text)))


_vocabulary = cache(Vocabulary)
