"""The word that a misspelling stands for, when there is no doubt about it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from vade.clinical.frame import Role
from vade.clinical.terms import words
from vade.clinical.vocabulary.cognates import outline
from vade.clinical.vocabulary.lexicon import Lexicon
from vade.clinical.vocabulary.listed import listed
from vade.clinical.vocabulary.packaged import COMMON_DRUG, DISEASE, ENGLISH, OTHER_DRUG
from vade.clinical.vocabulary.phrases import word_key

SHORTEST = 5
"""Shorter words are one slip away from too many others."""
TWO_SLIPS = 9
"""The length from which a word may hold two mistakes."""
_SHORTEST_OUTLINE = 7


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def knows(self, word: str) -> bool:
        return word in self._listed or self._lexicon.has_word(word)

    def nearest(self, word: str, frequency: Callable[[str], int]) -> str | None:
        """The one word that an unknown, folded word was meant to be."""
        limit = 2 if len(word) >= TWO_SLIPS else 1
        drugs = _near(word, self._drugs, limit + 1)
        clinical = drugs | _near(word, self._clinical, limit)
        # A rare drug or an everyday word is worth proposing only if the library holds it.
        rare = _near(word, self._rare_drugs, limit)
        plain = _near(word, self._lexicon.words(ENGLISH, word[0]), 1)
        near = clinical | rare | {other: 1 for other in plain if frequency(other)}
        slips = min(near.values(), default=limit + 1)
        if slips > limit:
            return None
        best = [other for other in near if near[other] == slips]
        # A second drug need only be nearly as close to cast doubt.
        rivals = [other for other in drugs if drugs[other] <= slips + 1]
        if any(other in drugs or other in rare for other in best):
            best += rivals
        if len(set(map(self._meaning, best))) > 1:
            return None
        choice = min(best, key=lambda other: (near[other], -frequency(other), other))
        return choice if choice in clinical or frequency(choice) else None

    def nearest_drug(self, word: str) -> str | None:
        """The one common drug that another language's unknown word is a slip away from."""
        if len(shared := outline(word)) < _SHORTEST_OUTLINE:
            return None
        near = _near(shared, self._outlines, 2)
        meant = {self._meaning(name) for other in near for name in self._outlines[other]}
        best = min(near, key=near.__getitem__, default="")
        return self._outlines[best][0] if len(meant) == 1 and near[best] <= 1 else None

    @cached_property
    def _outlines(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name in self._drugs:
            found[outline(name)].append(name)
        return found

    def _meaning(self, word: str) -> str:
        return word_key(self._drugs.get(word, word))

    @cached_property
    def _listed(self) -> frozenset[str]:
        phrases = (phrase for found in listed().phrases.values() for phrase in found)
        return frozenset(word for phrase in phrases for word in words(phrase.text))

    @cached_property
    def _drugs(self) -> dict[str, str]:
        """One-word names of the medicines in common use, each with its preferred name."""
        return {name: name for name in self._lexicon.words(COMMON_DRUG)} | {
            phrase.text.lower(): phrase.concept.name
            for found in listed().phrases.values()
            for phrase in found
            if phrase.concept.role is Role.DRUG and phrase.text.isalpha()
        }

    @cached_property
    def _rare_drugs(self) -> list[str]:
        return self._lexicon.words(OTHER_DRUG)

    @cached_property
    def _clinical(self) -> list[str]:
        return [*self._listed, *self._lexicon.words(DISEASE)]


def _near(word: str, candidates: Iterable[str], limit: int) -> dict[str, int]:
    found = process.extract(
        word, list(candidates), scorer=OSA.distance, score_cutoff=limit, limit=None
    )
    return {other: int(slips) for other, slips, _ in found if len(other) >= SHORTEST - 1}
