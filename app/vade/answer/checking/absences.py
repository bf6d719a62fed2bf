"""Faults of a claim that names a drug, a patient, a number or a word that the evidence does not."""

from collections.abc import Iterator
from functools import cache

from spellchecker import SpellChecker

from vade.answer.checking.atom import Atom, Sort
from vade.answer.checking.comparison import Comparison, Fault
from vade.answer.checking.synonyms import stems_of
from vade.clinical.bands import YEAR
from vade.clinical.patients import ages_of

_EVERYDAY = 1500
"""How often the spelling dictionary's corpus must hold a word for it to be no term of art."""
_MOST_NEW_WORDS = 2
_HEAVIEST_SURE_CHILD = 30  # kg


def other_subjects(both: Comparison) -> Iterator[Fault]:
    for atom in (atom for atom, found in both.places.items() if not found):
        said = both.claim.said(atom)
        if atom.sort in (Sort.DRUG, Sort.COMPANION, Sort.CONDITION):
            yield Fault(f"The source does not mention {said}.")
        elif atom.sort is Sort.POPULATION and not _follows_from_values(atom, both):
            yield Fault(f"The source does not say this of “{said}”.")
        elif atom.personal and (bands := [b for b in both.rivals(atom) if b.is_band]):
            yield Fault(f"The source has no band for this patient's {atom.sort}.", bands)


def _follows_from_values(group: Atom, both: Comparison) -> bool:
    """A patient of 14 kg or of 3 years is a child, whether or not the source says so."""
    spans = ages_of([group.key]) if group.key != "pregnant" else []
    for atom in (atom for atom, found in both.places.items() if found):
        if atom.value and atom.sort is Sort.AGE:
            low, high = max(atom.value.low, 0) / YEAR, min(atom.value.high / YEAR, 129)
            if any(youngest <= low and high <= oldest for youngest, oldest in spans):
                return True
        elif atom.value and atom.value.unit == "kg" and group.key in ("child", "infant", "adult"):
            named = any(other.sort is Sort.POPULATION for other in both.evidence.atoms)
            if not named or (group.key != "adult" and atom.value.high < _HEAVIEST_SURE_CHILD):
                return True
    return False


def other_values(both: Comparison) -> Iterator[Fault]:
    for atom, found in both.places.items():
        if not found and (atom.value or atom.sort is Sort.ROUTE):
            if given := [other for other in both.evidence.atoms if other.sort is atom.sort]:
                what = "dose or unit" if atom.is_dose else atom.sort
                yield Fault(f"The source gives another {what}.", given, contradicts=True)
            else:
                yield Fault(f"The source gives no {atom.sort} for this.")


def substitutions(both: Comparison) -> Iterator[Fault]:
    """The source's own phrase, with another word in the middle of it."""
    ours, theirs = (
        [atom for atom in text.atoms if not atom.is_neutral and not atom.implied]
        for text in (both.claim, both.evidence)
    )
    for before, atom, after in zip(ours, ours[1:], ours[2:], strict=False):
        if atom.sort not in (Sort.WORD, Sort.CONTRAST, Sort.CONDITION, Sort.COMPANION):
            continue
        middles = [
            middle
            for left, middle, right in zip(theirs, theirs[1:], theirs[2:], strict=False)
            if left in both.of(before) and right in both.of(after)
        ]
        alike = [middle for middle in middles if middle.slot == atom.slot]
        if alike and not set(middles) & set(both.of(atom)):
            if atom.sort is not Sort.WORD or not both.of(atom):
                reason = f"The source says “{both.evidence.said(alike[0])}” here."
                yield Fault(reason, alike, contradicts=atom.sort is Sort.CONTRAST)


def additions(both: Comparison) -> Iterator[Fault]:
    """A paraphrase may bring an everyday word or two, among words that are the source's."""
    allowance = _MOST_NEW_WORDS
    for phrase in both.claim.phrases:
        said = [atom for atom in phrase if atom in both.places and not atom.is_neutral]
        known = [atom for atom in said if both.of(atom)]
        new = [
            atom
            for atom in said
            if atom.sort in (Sort.WORD, Sort.CONTRAST)
            and not both.of(atom)
            and not _tells_of_a_number(atom, both)
        ]
        allowance -= len(new)
        for atom in new:
            if allowance < 0 or len(new) > len(known) or not _is_everyday(atom, both):
                yield Fault(f"The source does not say “{both.claim.said(atom)}”.")
    if not any(found and not atom.is_neutral for atom, found in both.places.items()):
        yield Fault("It says nothing that the source says.")


def _tells_of_a_number(word: Atom, both: Comparison) -> bool:
    """ "Start with 10 mg, then drop to 5 mg" adds nothing to "10 mg, then 5 mg"."""
    numbered = any(atom.value and both.of(atom) for atom in both.claim.piece[word].own)
    plain = word.family in ("change", "order") or word.key in ("phase start", "phase maintenance")
    return numbered and plain


def _is_everyday(atom: Atom, both: Comparison) -> bool:
    if atom.sort is not Sort.WORD or atom.aliases or atom.key in stems_of("weighty_words"):
        return False
    return all(_corpus()[word] >= _EVERYDAY for word in both.claim.said(atom).lower().split())


@cache
def _corpus() -> SpellChecker:
    return SpellChecker()
