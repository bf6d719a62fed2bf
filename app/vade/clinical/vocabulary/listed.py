"""Vade's own drugs, conditions and shorthand, from the lists under resources/clinical/en."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import permutations, product

from vade.clinical.frame import Role
from vade.clinical.lists import lines
from vade.clinical.vocabulary.phrases import Concept, Match, Phrase, is_abbreviation, key

LISTS = {
    "drugs": Role.DRUG,
    "drug_classes": Role.DRUG,
    "conditions": Role.CONDITION,
    "shorthand": Role.TERM,
}


class Listed:
    """The lists' phrases by key. `listed()` gives the one instance."""

    def __init__(self) -> None:
        found: dict[str, list[Phrase]] = defaultdict(list)
        entries = [_entry(line, role) for name, role in LISTS.items() for line in lines(name)]
        spellings = {concept.name: concept.forms for concept, _ in entries}
        for concept, written in entries:
            for text in dict.fromkeys([*written, *_combined(concept.parts, spellings)]):
                for phrase in _phrases(text, concept):
                    found[key(phrase.text)].append(phrase)
        self.phrases = dict(found)
        self._beginnings = {
            known[:at] for known in found for at, letter in enumerate(known) if letter == " "
        }

    def look_up(self, phrase_key: str) -> tuple[list[Phrase], bool]:
        """The phrases with this key, and whether a longer one begins with it."""
        return self.phrases.get(phrase_key, []), phrase_key in self._beginnings


@cache
def listed() -> Listed:
    return Listed()


@cache
def drug_classes() -> frozenset[str]:
    return frozenset(_entry(line, Role.DRUG)[0].name for line in lines("drug_classes"))


@cache
def abbreviations_with(drug: str) -> tuple[str, ...]:
    """Those that would name a drug if spelt out: TDF for tenofovir, RHZE for rifampicin."""
    entries = (line for line in lines("drugs") if f" {drug} " in f" {line.split(',')[0]} ")
    forms = (form for line in entries for form in _entry(line, Role.DRUG)[0].forms)
    return tuple(form for form in forms if is_abbreviation(form) and len(form) > 2)


@cache
def written_names() -> dict[str, tuple[str, ...]]:
    """Each medicine's names, with its brands and ward names, that hold in any letter case."""
    entries = (_entry(line, Role.DRUG) for line in lines("drugs"))
    return {
        concept.name: tuple(name for name in written if len(name) > 2 and name[-1] != "!")
        for concept, written in entries
    }


def _entry(line: str, role: Role) -> tuple[Concept, list[str]]:
    printed, _, typed = line.partition("|")
    forms, others = ([t.strip() for t in side.split(",") if t.strip()] for side in (printed, typed))
    return Concept(role, tuple(form.rstrip("!") for form in forms)), forms + others


def _combined(parts: tuple[str, ...], spellings: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """A combination's ingredients in any order and, for a pair, under any of their names."""
    if len(parts) == 2:
        for first, second in permutations(spellings.get(part, (part,)) for part in parts):
            yield from map("".join, product(first, (" + ", " plus "), second))
    elif parts:
        yield from map(" + ".join, permutations(parts))


def _phrases(text: str, concept: Concept) -> Iterator[Phrase]:
    capitals = text.endswith("!")
    text = text.rstrip("!")
    if capitals or is_abbreviation(text):
        match = Match.CAPITALS if capitals else Match.LETTERS
        yield Phrase(text, match, concept)
        if len(text) > 2 and text.isalpha() and text[-1].isupper() and text[-1] != "S":
            yield Phrase(f"{text}s", match, concept)
    elif len(text) <= 3:
        yield Phrase(text, Match.LETTERS, concept)
    else:
        yield Phrase(text, Match.INFLECTED if concept.role is Role.TERM else Match.NOUN, concept)
