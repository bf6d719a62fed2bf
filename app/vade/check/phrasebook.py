"""One language's wording for the check: which words mean the same, the opposite, or nothing.

Unlike the reader's lists, these do not add to the English ones. An English word that passed for
neutral ("rate", "pain", "main") would hide a French one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, LANGUAGES, any_of, own_lines, own_table, wording
from vade.clinical.reading import Reading, read
from vade.clinical.terms import fold, stem, terms

ORDINAL = re.compile(r"\b(?:1st|2nd|3rd|4th|[1-4](?:ère|ème|er|re|e)|[1-4]\.?ª)\b")
WORD = re.compile(rf"{ORDINAL.pattern}|[^\W\d_][^\W_]*")
Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Phrasebook:
    language: str

    @property
    def is_english(self) -> bool:
        return self.language == ENGLISH

    @cached_property
    def context(self) -> Context:
        return Context(language=self.language)

    @cached_property
    def table(self) -> dict[str, Any]:
        return own_table("check", self.language)

    def read(self, text: str) -> Reading:
        return read(text, self.context)

    def terms(self, text: str) -> list[str]:
        if self.is_english:
            return terms(text)
        return [self.stem(word) for word in WORD.findall(text) if not self.is_small(word)]

    def names(self, measure: str) -> re.Pattern[str]:
        return wording("measures", measure, "names", language=self.language)

    def cues(self, *keys: str) -> re.Pattern[str]:
        """Matches the phrases of a list in check.toml."""
        return _cues(self.language, keys)

    def pattern(self, name: str) -> re.Pattern[str]:
        """One of [patterns] in check.toml."""
        return _pattern(self.language, name)

    def ending(self, name: str, text: str) -> re.Match[str] | None:
        """The words that a text ends with, if they fit the pattern."""
        return re.search(rf"\b(?:{self.pattern(name).pattern})\s*$", text[-80:], re.I)

    def opening(self, name: str, text: str) -> re.Match[str] | None:
        return re.match(rf"[\s-]*(?:{self.pattern(name).pattern})\b", text, re.I)

    def tidied(self, text: str) -> str:
        """Without the space that French sets before a colon."""
        return self.pattern("padding").sub("", text)

    def stem(self, word: str) -> str:
        """Outside English only an inflection goes: to search's stemmer "repas" is "reposer"."""
        if self.is_english:
            return stem(fold(word))
        for form in word.lower(), word.lower().removesuffix("s"):
            if form in self._unstemmed:
                return f"'{fold(form)}"
        return self.pattern("inflection").sub("", fold(word), count=1)

    def phrase_of(self, written: str) -> Phrase:
        return tuple(map(self.stem, WORD.findall(written)))

    def is_small(self, word: str) -> bool:
        """With its accents, if it has any: "sûr" is not "sur"."""
        return word.lower() in self._small

    @cached_property
    def _unstemmed(self) -> frozenset[str]:
        return frozenset(self.table["unstemmed"].split())

    @cached_property
    def _small(self) -> frozenset[str]:
        listed = self.table.get("small_words") or " ".join(own_lines("stopwords", self.language))
        return frozenset(f"{listed} {fold(listed)}".split())

    @cached_property
    def small_stems(self) -> frozenset[str]:
        """Another language's are too short to stem: "ses" and "des" would take in "dès"."""
        return frozenset(map(self.stem, self._small if self.is_english else ()))

    @cached_property
    def neutral_stems(self) -> frozenset[str]:
        listed = " ".join(own_lines("neutral_words", self.language)).split()
        return self.small_stems.union(map(self.stem, listed))

    @cached_property
    def paraphrases(self) -> dict[Phrase, frozenset[str]]:
        """Each phrase with the names of the lines that it is on."""
        found: dict[Phrase, frozenset[str]] = {}
        for number, line in enumerate(own_lines("paraphrases", self.language)):
            for phrase in map(self.phrase_of, line.split(",")):
                found[phrase] = found.get(phrase, frozenset()) | {f"~{number}"}
        return found

    @cached_property
    def contrasts(self) -> dict[Phrase, tuple[str, str]]:
        """Each phrase with its set and its member of the set, by their English names."""
        return {
            self.phrase_of(written): (family, english[0])
            for family, members in own_table("check", ENGLISH)["contrasts"].items()
            for english, member in zip(members, self.table["contrasts"][family], strict=True)
            for written in member
        }

    @cached_property
    def grades(self) -> re.Pattern[str]:
        """Matches the "grave" of "paludisme grave"."""
        sets = (self.table["contrasts"][family] for family in ("severity", "course"))
        return any_of(word for members in sets for member in members for word in member)

    @cached_property
    def implications(self) -> dict[Phrase, frozenset[Phrase]]:
        """Each phrase with those that let a sentence say it. Every source has the empty one."""
        found: dict[Phrase, frozenset[Phrase]] = {}
        for line in own_lines("implied_words", self.language):
            given, allowed = ([*map(self.phrase_of, side.split(","))] for side in line.split(":"))
            for phrase in allowed:
                found[phrase] = found.get(phrase, frozenset()).union(given)
        return found

    def with_paraphrases(self, stems: Iterable[str]) -> frozenset[str]:
        own = frozenset(stems)
        return own.union(*(self.paraphrases.get((word,), ()) for word in own))

    def said_by(self, written: str) -> frozenset[str]:
        """The keys of a phrase, and of its words."""
        phrase = self.phrase_of(written)
        return self.with_paraphrases(phrase) | self.paraphrases.get(phrase, frozenset())


@cache
def phrasebook(language: str) -> Phrasebook:
    """English stands in for a language that has none, in which nothing may be judged."""
    return Phrasebook(language if language in LANGUAGES else ENGLISH)


@cache
def _cues(language: str, keys: tuple[str, ...]) -> re.Pattern[str]:
    phrases: Any = own_table("check", language)
    for key in keys:
        phrases = phrases[key]
    return re.compile(any_of(phrases).pattern.replace(r"\*", r"[^\W\d]*"), re.IGNORECASE)


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    return re.compile(own_table("check", language)["patterns"][name])
