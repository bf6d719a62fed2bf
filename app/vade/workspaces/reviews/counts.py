"""Finds what a sentence counts: "41 patients", "Nine trials"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from vade.clinical.lists import ENGLISH, alternatives, table, word_list, wording
from vade.clinical.quantities.numerals import DIGITS, meanings, numeral, spelt
from vade.workspaces.reviews.abstract import Phrase, Sentence

_KINDS = "people", "animals", "things", "studies"
_ANSWERED_BY = re.compile(r"(?:completed|returned|answered|provided|attended) by $")


@dataclass(frozen=True)
class Count:
    phrase: Phrase
    kind: str
    number: float = 0


@cache
def number_pattern() -> str:
    return rf"(?:{DIGITS}(?: (?:{alternatives(meanings('powers', ENGLISH))}))?|{spelt(ENGLISH)})"


@cache
def _counting() -> re.Pattern[str]:
    lists, number = table("studies")["counted"], number_pattern()
    named = {kind: alternatives(lists[kind]) for kind in _KINDS}
    named["things"] += rf"|[a-z]{{2,20}}(?:{alternatives(lists['operations'])})"
    nouns = "|".join(f"(?P<{kind}>{words})" for kind, words in named.items())
    return re.compile(
        rf"(?<![\w.,/<>≤≥±=:–-])(?P<number>{number}) "
        r"(?P<between>(?:(?:[^\W\d][^\s,;:.()]*|\(\w[\w-]*\)),? ){0,6}?)"
        rf"(?<!, )(?:{nouns})\b(?![-'’])",
        re.IGNORECASE,
    )


def counts(sentence: Sentence) -> Iterator[Count]:
    text, at = sentence.text, 0
    while found := _counting().search(text, at):
        at = found.end("number")
        number = float(numeral(found["number"], "", ENGLISH)[0])
        if number.is_integer() and _counts_them(text, found):
            kind = next(kind for kind in _KINDS if found[kind])
            yield Count(Phrase(sentence, *found.span()), kind, number)
            at = found.end()


def _counts_them(text: str, found: re.Match[str]) -> bool:
    before = text[: found.start()].lower().split()[-1:]
    between = found["between"].lower().split()
    if before and wording("studies", "counted", "labels").fullmatch(before[0]):
        return False
    if before == ["by"] and not _ANSWERED_BY.search(text[: found.start()]):
        return False  # "Scored by 5 surgeons" counts those who did the work.
    is_year = re.fullmatch(r"19[5-9]\d|20[0-3]\d", found["number"])
    if is_year and before and before[0] in ("in", "and", "to", "since", "until", "through", "the"):
        return False
    if wording("studies", "counted", "units").search(" ".join(between)):
        return False
    return word_list("stopwords").isdisjoint(set(between) - {"and", "or"}) and (
        between[:1] not in (["and"], ["or"])
    )
