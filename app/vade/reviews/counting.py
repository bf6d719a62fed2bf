"""Finds what a sentence counts: "41 patients", "Nine trials"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from vade.clinical.lists import alternatives, table, word_list, wording
from vade.reviews.abstract import Phrase, Sentence

_KINDS = "people", "animals", "things", "studies"
_ANSWERED_BY = re.compile(r"(?:completed|returned|answered|provided|attended) by $")


@dataclass(frozen=True)
class Count:
    phrase: Phrase
    kind: str
    number: float = 0


@cache
def number_pattern() -> str:
    word = f"(?:{alternatives(table('studies')['counted']['numbers'])})"
    digits = r"\d{1,3}(?:[, \u2009]\d{3})+|\d+(?:\.\d+ million)?"
    return rf"{digits}|{word}(?:,?[- ](?:and )?{word}){{0,8}}"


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
        if _counts_them(text, found):
            kind = next(kind for kind in _KINDS if found[kind])
            yield Count(Phrase(sentence, *found.span()), kind, _value(found["number"]))
            at = found.end()


def _value(number: str) -> float:
    """Only to tell which of two counts is the larger."""
    names: list[str] = table("studies")["counted"]["numbers"]
    values = dict(zip(names, [*range(1, 20), *range(20, 101, 10), 1e3, 1e6], strict=True))
    total = group = 0.0
    for word in re.findall(r"[a-z]+|[\d.]+", re.sub(r"(?<=\d)[,\s](?=\d)", "", number.lower())):
        value = float(word) if word[0].isdigit() else values.get(word, 0)
        if word == "hundred":
            group = (group or 1) * value
        elif word in ("thousand", "million"):
            total, group = total + (group or 1) * value, 0
        else:
            group += value
    return total + group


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
