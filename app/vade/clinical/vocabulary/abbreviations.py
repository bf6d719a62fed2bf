"""Abbreviations that a document defines for itself.

A short form is accepted when its letters occur in order in the long form, the first at the start
of a word (Schwartz and Hearst, 2003).
"""

import re
from collections.abc import Iterator, Set

from vade.clinical.lists import word_list
from vade.clinical.terms import fold

LONGEST = 100
"""Characters in a long form."""

_SHORT = r"[^\W_][\w/&+-]{0,10}[^\W_]"
_BRACKETS = re.compile(rf"\(([^()]{{2,{LONGEST}}})\)")
_SHORT_BEFORE = re.compile(rf"(?<![\w/&+-])({_SHORT}) ?$")
_GLOSS = re.compile(
    rf"(?:^|(?<=[;.:,] ))[*†‡ ]*({_SHORT})(?: ?[|=:,\t] ?| [-–—] | indicates )\s*"
    rf"([^\W_][^|;=:.\n]{{3,{LONGEST}}}?)(?=$|[;.(|]| \(|, {_SHORT} ?[=:,])",
    re.MULTILINE,
)
_CLAUSE_END = re.compile(r"[.,;:!?] |[|()\[\]•]")
_ROMAN = re.compile(r"I{2,3}|VI{1,3}")


def defined(text: str, language: str) -> Iterator[tuple[str, str]]:
    """Each (short, long) pair that the text defines in brackets, a glossary row or a footnote."""
    common = word_list("stopwords", language)
    yield from dict.fromkeys([*_bracketed(text, common), *_glossed(text, common)])


def _bracketed(text: str, common: Set[str]) -> Iterator[tuple[str, str]]:
    for match in _BRACKETS.finditer(text):
        inside = " ".join(re.split("[,;] ", match[1])[0].split())
        before = " ".join(text[max(0, match.start() - LONGEST) : match.start()].split())
        if _is_short(inside):
            if long := _spelt_out(inside, _CLAUSE_END.split(before)[-1], common):
                yield _singular(inside), long
        elif (short := _SHORT_BEFORE.search(before[-14:])) and _stands_for(
            short[1], inside, common
        ):
            yield _singular(short[1]), inside


def _glossed(text: str, common: Set[str]) -> Iterator[tuple[str, str]]:
    for match in _GLOSS.finditer(text):
        long = " ".join(match[2].split())
        if _stands_for(match[1], long, common):
            yield _singular(match[1]), long


def _is_short(word: str) -> bool:
    capitals = sum(map(str.isupper, word))
    return (
        capitals >= 2
        and 2 * capitals >= sum(map(str.isalpha, word)) - 1
        and re.fullmatch(_SHORT, word) is not None
        and not _ROMAN.fullmatch(word)
    )


def _singular(short: str) -> str:
    return short[:-1] if short[-1] == "s" and short[-2].isupper() else short


def _stands_for(short: str, phrase: str, common: Set[str]) -> bool:
    """Whether the whole phrase is the long form, and not a remark that follows the short one."""
    if not _is_short(short) or _spelt_out(short, phrase, common, whole=True) is None:
        return False
    # The in-order test alone would take any table cell: "TB | treat with antibiotics".
    words = _content_words(phrase, common)
    initials = sum(word[0] in short.lower() for word in words)
    return len(words) <= len(short) + 1 and 3 * initials >= 2 * len(words)


def _content_words(phrase: str, common: Set[str]) -> list[str]:
    return [
        fold(word) or word for word in re.findall(r"[^\W_]+", phrase.lower()) if word not in common
    ]


def _spelt_out(short: str, phrase: str, common: Set[str], *, whole: bool = False) -> str | None:
    """The end of the phrase that spells out the short form."""
    letters = [letter for letter in fold(_singular(short)) if letter.isalnum()]
    starts = [
        word.start() for word in re.finditer(r"(?:(?<![^\s/])|(?<=\b[ldLD]['’]))[^\W_]", phrase)
    ]
    tails = [phrase] if whole else [phrase[start:] for start in reversed(starts)]
    fitting = [tail for tail in tails[: len(letters) + 5] if _fits(letters, tail, common)]
    # Exact initials win, or "acute aortic arch (AAA)" would stop at "aortic arch".
    exact = (
        tail for tail in fitting if [word[0] for word in _content_words(tail, common)] == letters
    )
    long = next(exact, fitting[0] if fitting else None)
    return None if long is None or short in long.split() else long


def _fits(letters: list[str], long: str, common: Set[str]) -> bool:
    lowered = fold(long)  # "ECG" is "électrocardiogramme"
    rest = iter(lowered[1:])
    return (
        lowered[:1] == letters[0]
        and len(long) > len(letters) + 2
        and long.lower().split()[0] not in common
        and len(_content_words(long, common)) <= len(letters) + 2
        and all(letter in rest for letter in letters[1:])
    )
