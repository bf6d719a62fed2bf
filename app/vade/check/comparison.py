"""A claim laid against its evidence, and what can be wrong with it."""

from collections.abc import Iterable
from dataclasses import dataclass

from vade.check.atom import Atom, Sort
from vade.check.matching import is_a_days, places
from vade.check.scopes import Parsed


@dataclass(frozen=True)
class Fault:
    reason: str
    """It is shown, so it never repeats a number of the claim's."""
    at: Iterable[Atom] = ()
    """The evidence's atoms that show it."""
    contradicts: bool = False
    """The evidence says otherwise about the same thing, and is not merely silent."""


class Comparison:
    def __init__(self, claim: Parsed, evidence: Parsed) -> None:
        self.claim, self.evidence = claim, evidence
        self.book = evidence.book
        self.places = {
            atom: places(atom, claim, evidence)
            for atom in claim.atoms
            if atom.sort not in (Sort.DENIAL, Sort.EXCEPTION)
        }
        """Where the evidence says each of the claim's atoms. Binding narrows them."""
        for atom in [atom for atom in self.places if atom.implied]:
            # "10 mg a day" is true of a day's total, as of a dose that is given once a day.
            doses = [dose for dose in claim.clause[atom] if dose.daily]
            if any(place.daily for dose in doses for place in self.places[dose]):
                del self.places[atom]
                for dose in doses:
                    self.places[dose] = [p for p in self.places[dose] if is_a_days(p, evidence)]
        self.everywhere = dict(self.places)

    def of(self, atom: Atom) -> list[Atom]:
        return self.places.get(atom, [])

    def claimed(self) -> set[Atom]:
        return {place for found in self.places.values() for place in found}

    def sentences_used(self, atom: Atom) -> set[Atom]:
        """The evidence's headings, and its sentences that the atom's clause draws on."""
        used = (place for other in self.claim.clause[atom] for place in self.of(other))
        return {*self.evidence.heading}.union(*(self.evidence.sentence[place] for place in used))

    def rivals(self, atom: Atom) -> list[Atom]:
        """The evidence's atoms that fill the same slot with something else."""
        return [o for o in self.evidence.atoms if o.slot == atom.slot and not o.says_the_same(atom)]
