"""One document's abbreviations. "MPA" is a drug in one guideline and a disease in the next."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, word_list
from vade.clinical.terms import fold
from vade.clinical.vocabulary import Vocabulary

_SHORT = r"[A-Z][A-Za-z]{0,4}"
_AFTER_NAME = re.compile(rf"\(({_SHORT})\)|\| ({_SHORT})$", re.MULTILINE)
# The AQ of "AS+AQ: artesunate + amodiaquine" is not the pair.
_BEFORE_NAME = re.compile(
    rf"\b(?<!\w[+/-])(?<!\+ )({_SHORT})(?: ?[=:|(] ?| [-–—] |, )(?=[A-Za-zÀ-ÿ]{{4}})"
)
_NAME_ENDS = re.compile(r" ?(?:[;,./|)\n]|$|[A-Z]\w{0,4} ?[=:])")
_USED = re.compile(r"(?<![\w°'’])\d{0,2}([A-Z][A-Za-z\d]{0,9})\b(?!\. ?[a-z])")
_WORD_FIRST = re.compile(r"(?:^|(?<=[.!?] ))[AEOY] [a-zà-ÿ]")
_LONGEST_NAME = 45  # characters
_FEWEST_LETTERS = 3
"""Single letters are taken only as a set, as in TB regimens. One alone is a grade or a note."""


@dataclass(frozen=True)
class Glossary:
    drugs: Mapping[str, str] = field(default_factory=dict)
    """By the abbreviation as it is printed."""
    others: Mapping[str, str] = field(default_factory=dict)
    """By the abbreviation in small letters."""
    language: str = ENGLISH

    def drugs_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """A run of drugs' letters, as in "2RHZ", is their combination."""
        for word in _USED.finditer(text) if self.drugs else ():
            short = word[1]
            lead = text[max(0, word.start() - 12) : word.start()].lower().split()[-1:]
            if len(short) == 1 and not word_list("lettered", self.language).isdisjoint(lead):
                continue
            # "E" and "O" are words in Portuguese, and open its sentences.
            if self.language != ENGLISH and _WORD_FIRST.match(text, word.start()):
                continue
            if name := self.drugs.get(short) or self.drugs.get(short.upper() * (len(short) > 2)):
                yield *word.span(), name
            elif len(set(short)) == len(short) and self.drugs.keys() >= set(short):
                yield *word.span(), " + ".join(sorted(map(self.drugs.__getitem__, short)))

    def spelt_out(self, text: str) -> str:
        """The text, and after it what its abbreviations stand for."""
        shorts = (word.removesuffix("s") for word in _USED.findall(text) if self.others)
        others = (self.others.get(s.lower()) for s in shorts if sum(map(str.isupper, s)) > 1)
        meanings = [*(name for _, _, name in self.drugs_in(text)), *filter(None, others)]
        return "; ".join([text, *dict.fromkeys(meanings)])


def drug_abbreviations(
    texts: Iterable[str], vocabulary: Vocabulary, language: str = ENGLISH
) -> dict[str, str]:
    """Those that stand beside one drug's name, in brackets, a key, a footnote or a table's row."""
    meanings = defaultdict(set)
    for short, name in _pairs("\n".join(texts), vocabulary, language):
        meanings[short].add(name)
    # "Tenofovir" and "tenofovir disoproxil" are no disagreement.
    found = {
        short: longest
        for short, names in meanings.items()
        if all((longest := max(names, key=len)).startswith(name) for name in names)
    }
    if sum(len(short) == 1 for short in found) < _FEWEST_LETTERS:
        found = {short: name for short, name in found.items() if len(short) > 1}
    return {short.upper(): name for short, name in found.items() if len(short) > 2} | found


def _pairs(text: str, vocabulary: Vocabulary, language: str) -> Iterator[tuple[str, str]]:
    for found in _AFTER_NAME.finditer(text):
        before = text[max(0, found.start() - _LONGEST_NAME) : found.start()].rpartition("\n")[2]
        short, before = found[1] or found[2], before.rstrip()
        lettered = len(short) == 1 and found[1]
        if lettered or _may_shorten(short, before):
            for one in vocabulary.mentions(before, language)[-1:]:
                spelt = lettered or _shortens(short, before[one.start :])
                if one.role is Role.DRUG and one.end == len(before) and spelt:
                    yield short, one.name
    for found in _BEFORE_NAME.finditer(text):
        short, after = found[1], text[found.end() : found.end() + _LONGEST_NAME]
        lettered = len(short) == 1 and "=" in found[0]
        if not (lettered or _shortens(short, after)):
            continue
        # "CAP: chloramphenicol" is a treatment, and "Cap, captopril" a capsule.
        known = [one.role for one in vocabulary.mentions(short)]
        if known not in ([], [Role.DRUG]) or (not short.isupper() and vocabulary.is_word(short)):
            continue
        for one in vocabulary.mentions(after, language)[:1]:
            whole = not one.start and _NAME_ENDS.match(after, one.end)
            if one.role is Role.DRUG and whole and (lettered or _shortens(short, after[: one.end])):
                yield short, one.name


def _may_shorten(short: str, text: str) -> bool:
    return any(_shortens(short, text[word.start() :]) for word in re.finditer(r"\b\w", text))


def _shortens(short: str, name: str) -> bool:
    name = fold(name)
    if short[0].lower() != name[:1] or short in word_list("not_drugs"):
        return False
    rest = iter(name)
    return 1 < len(short) < len(name) - 1 and all(letter in rest for letter in short.lower())
