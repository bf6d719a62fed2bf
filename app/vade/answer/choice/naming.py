"""Whether a line names an option, and whether it is for it or against it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf

from vade.answer.choice.lines import Line
from vade.check.atom import Atom, Sort, close
from vade.check.binding import misbound
from vade.check.comparison import Comparison
from vade.check.negation import denials, excepted, supposed
from vade.check.scopes import Parsed
from vade.check.unread import unknown_words
from vade.clinical.lists import wording
from vade.clinical.terms import terms

_DRUGS = Sort.DRUG, Sort.COMPANION
_WHOLE, _MENTION = 0.7, 0.5  # shares of an option
_IN_HEADING = 0.8
"""A heading names its subject over every line, whatever the line says."""


@dataclass(frozen=True)
class Naming:
    line: Line
    places: frozenset[Atom]
    share: float
    """How much of the option it says. An examiner rewords all but its drugs and numbers."""
    opposes: bool | None
    """None for a number alone, which "give no more than 1 g" does not deny."""
    in_part: bool = False
    """Its drugs are all there or in the lines beside, but not surely to be given together."""
    unread: str = ""
    """Why the line cannot be trusted to be for it or against it."""

    @property
    def is_whole(self) -> bool:
        return self.share >= _WHOLE and not self.in_part

    @property
    def is_mention(self) -> bool:
        return self.share >= _MENTION

    def contests(self, other: "Naming") -> bool:
        """In the same line, one word of an option may be all that its rewording has left."""
        heading = set(self.line.said.heading)
        own = self.places - other.places - (set() if other.places <= heading else heading)
        return bool(own) or (self.places == other.places and self.share >= other.share)


@dataclass(frozen=True, eq=False)
class Wording:
    """An option, read as the check reads a claim."""

    text: Parsed
    stem: Parsed

    @cached_property
    def atoms(self) -> list[Atom]:
        unsaid = Sort.DENIAL, Sort.EXCEPTION
        return [atom for atom in self.text.atoms if not (atom.sort in unsaid or atom.implied)]

    @cached_property
    def new(self) -> list[Atom]:
        """What it adds to the stem, whose own words every passage on the case will have."""
        given = {atom.key for atom in self.stem.atoms}
        return [a for a in self.atoms if a.value or not (a.is_neutral or a.key in given)]

    def named_in(self, line: Line) -> Naming | None:
        said, heading = line.said, set(line.said.heading)
        both = Comparison(self.text, said)
        # The drug of "if allergic to penicillin" is not the one to give.
        aside = {atom for atom in supposed(said) if atom.sort in _DRUGS}
        for atom in self.text.atoms:
            if atom.value:  # To the check, 2 weeks may be a patient's, and so lie in "4 weeks".
                both.places[atom] = [other for other in said.atoms if _is_same(atom, other)]
        both.everywhere = dict(both.places)
        found = {atom: set(both.of(atom)) - aside for atom in self.atoms}
        telling = self.new or self.atoms
        if lacked := [atom for atom in telling if _is_exact(atom) and not found[atom]]:
            return self._in_part(line, found, lacked)
        places = frozenset[Atom]().union(*(found[atom] for atom in telling))
        if not places or (places <= heading and not self.new) or _is_changed(both):
            return None
        share = _weight(atom for atom in found if found[atom]) / _weight(found)
        share = min(share, _weight(atom for atom in telling if found[atom]) / _weight(telling))
        words = [found[a] - heading or found[a] for a in telling if found[a] and not a.value]
        # What follows "contraindicated except in" is allowed.
        denied = excepted(said) ^ {atom for denial in denials(said) for atom in denial.scope}
        denies = any(atom.sort is Sort.DENIAL for atom in self.text.atoms)
        opposes = denies != any(at <= denied for at in words) if words else None
        share *= _IN_HEADING if places <= heading else 1
        unread = next((fault.reason for fault in unknown_words(both, self.stem)), "")
        return Naming(line, places, share, opposes, self._joins_alternatives(said, found), unread)

    def _joins_alternatives(self, said: Parsed, found: dict[Atom, set[Atom]]) -> bool:
        """ "A or B" is not "A and B"."""
        drugs = [at for atom, at in found.items() if at and atom.sort in _DRUGS]
        starts = [max(place.start for place in at) for at in drugs] or [0]
        either = wording("choices", "options", "either", language=said.book.language)
        apart = either.search(said.text, min(starts), max(starts))
        return bool(apart and not either.search(self.text.text))

    def _in_part(
        self, line: Line, found: dict[Atom, set[Atom]], lacked: list[Atom]
    ) -> Naming | None:
        """A regimen is printed a drug to a line."""
        places = frozenset(place for atom in found if atom.sort in _DRUGS for place in found[atom])
        beside = line.source.text.set | line.source.nearby.set
        others = [
            set(terms(self.text.said(atom), self.text.book.language))
            for atom in lacked
            if atom.sort in _DRUGS
        ]
        if places and others and all(words <= beside for words in others):
            return Naming(line, places, 1.0, None, in_part=True)
        return None


def _is_exact(atom: Atom) -> bool:
    return bool(atom.value) or atom.sort in (*_DRUGS, Sort.CONDITION)


def _weight(atoms: Iterable[Atom]) -> float:
    return sum(3 if _is_exact(atom) else 0.3 if atom.is_neutral else 1 for atom in atoms)


def _is_same(atom: Atom, other: Atom) -> bool:
    """An option leaves out the unit, the "at least" and the "a day" that its stem has."""
    ours, theirs = atom.value, other.value
    if not (ours and theirs) or (atom.sort is Sort.FREQUENCY) != (other.sort is Sort.FREQUENCY):
        return False
    if ours.is_doubtful or theirs.is_doubtful or (ours.unit and ours.unit != theirs.unit):
        return False
    if (ours.low == -inf and theirs.high == inf) or (ours.high == inf and theirs.low == -inf):
        return False
    scale = 1 if ours.unit else theirs.scale
    pairs = zip(sorted(ours.bounds), sorted(theirs.bounds), strict=False)
    return len(ours.bounds) == len(theirs.bounds) and all(close(a * scale, b) for a, b in pairs)


def _is_changed(both: Comparison) -> bool:
    """Whether the line has another route or timing, the opposite word, or other pairings."""
    sorts = Sort.ROUTE, Sort.CONTRAST, Sort.FREQUENCY
    lacked = (atom for atom, at in both.places.items() if not at and atom.sort in sorts)
    other = any(rival not in both.evidence.heading for a in lacked for rival in both.rivals(a))
    return other or any(misbound(both))
