"""Which drugs a text names, and which one its headings put it under."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from vade.clinical.context import Context
from vade.clinical.frame import Frame, Role
from vade.clinical.lists import word_list, wording
from vade.clinical.quantities.units import words
from vade.clinical.reading import read
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.glossary import Glossary
from vade.clinical.vocabulary.listed import drug_classes
from vade.clinical.vocabulary.substances import given_as, substances
from vade.clinical.vocabulary.word_for_word import in_english, is_foreign, pieces

_WORD = re.compile(r"\b[A-Za-z][a-z]{5,}\b")
_ACCENTED_WORD = re.compile(r"\b[A-Za-zÀ-ÿ][a-zà-ÿ]{5,}\b")


@dataclass(frozen=True)
class Named:
    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Subjects:
    vocabulary: Vocabulary
    frame: Frame
    glossary: Glossary = field(default_factory=Glossary)
    """The document's own, which overrules the vocabulary."""
    language: str = field(kw_only=True)
    """Of the texts, which need not be the question's."""

    @cached_property
    def asked(self) -> frozenset[str]:
        """The question's drugs, with a combination's ingredients and a substance's salts."""
        drugs = self.frame.having(Role.DRUG)
        return frozenset(n for d in drugs for n in (d.name, *d.parts, *given_as(d.name)))

    @cached_property
    def _known(self) -> dict[str, list[Named]]:
        return {}

    def named(self, text: str) -> list[Named]:
        """An unknown word may count as a drug, or its dose would pass for its neighbour's."""
        if text not in self._known:
            mentions = self.vocabulary.mentions(text, self.language)
            drugs = {(m.start, m.end): m.name for m in mentions if m.role is Role.DRUG}
            drugs |= {
                (start, end): name
                for start, end, name in self.glossary.drugs_in(text)
                if not any(a <= start and end <= b and b - a > end - start for a, b in drugs)
            }
            drugs |= {
                (word.start, word.end): word.name
                for word in _substances(text, self.language)
                if word.name in self.asked or _is_given(text, word.end, self.language)
                if not any(
                    m.start <= word.start < m.end and m.end - m.start > word.end - word.start
                    for m in mentions
                )
                if not any(end + 1 == word.start for _, end in drugs)  # "losartan potassium"
            }
            found = [
                Named(name, start, end)
                for (start, end), name in drugs.items()
                if not _diluted(self.language).search(text[:start][-30:])
            ]
            found += [
                Named(word[0].lower(), *word.span())
                for word in (_ACCENTED_WORD if is_foreign(self.language) else _WORD).finditer(text)
                if _stands_as_drug(word, self.language)
                and not self._is_word(word[0])
                and not any(m.start <= word.start() < m.end for m in mentions)
            ]
            self._known[text] = sorted(found, key=lambda named: named.start)
        return self._known[text]

    def _is_word(self, word: str) -> bool:
        return self.vocabulary.is_word(word) or in_english(word, self.language) != word

    def drugs(self, text: str) -> frozenset[str]:
        return self.narrowed(frozenset(named.name for named in self.named(text)))

    def narrowed(self, names: frozenset[str]) -> frozenset[str]:
        """Beside a drug, the name of a class only describes it."""
        return names - (drug_classes() - self.asked) or names

    def above(self, title: str, path: Sequence[str]) -> frozenset[str]:
        """The drugs of the nearest heading that names any."""
        return next(filter(None, map(self.drugs, [*reversed(path), title])), frozenset())


def _substances(text: str, language: str) -> Iterator[Named]:
    if not is_foreign(language):
        yield from (Named(word[0].lower(), *word.span()) for word in substances().finditer(text))
        return
    for start, end, english in pieces(text, language):
        if substances().fullmatch(name := english[0] if english else text[start:end]):
            yield Named(name.lower(), start, end)


@cache
def _diluted(language: str) -> re.Pattern[str]:
    into, share = wording("dosing", "joints", "diluted", language=language).pattern, r"[\d.]+ ?% "
    of = words("of", language)
    return re.compile(rf"{into} (?:\d+ ?ml {of} ?(?:{share})?|{share})$", re.IGNORECASE)


def _is_given(text: str, end: int, language: str) -> bool:
    """Whether a dose follows a name directly, as a level in the blood would not."""
    amounts = read(text, Context(language=language)).amounts
    between = (text[end : amount.start] for amount in amounts if amount.start > end)
    joined = wording("dosing", "names", "joined", language=language)
    return any(not joined.sub("", gap).strip(" ,:") for gap in between)


def _stands_as_drug(word: re.Match[str], language: str) -> bool:
    text, at = word.string, word.start()
    before = wording("dosing", "names", "before", language=language)
    leads = before.finditer(text, max(0, at - 24), at)
    after = text[word.end() :].lstrip(" \n,:(-")
    return (
        word[0].endswith(tuple(word_list("drug_endings", language)))
        or any(text[lead.end() : at] == " " for lead in leads)
        or (not after or after[0].isdecimal())
        or wording("dosing", "names", "after", language=language).match(after) is not None
    )
