"""The ways in which a claim can go beyond its evidence, or against it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from vade.answer.checking.atom import Atom, Sort
from vade.answer.checking.matching import places
from vade.answer.checking.scopes import MEASURED, SUBJECTS, Parsed, Piece
from vade.answer.checking.wording import stems_of
from vade.clinical.bands import YEAR
from vade.clinical.patients import ages_of
from vade.clinical.terms import stem

_LOOSE = (Sort.WORD, Sort.CONTRAST, Sort.CONDITION)
_GRAMMAR = (Sort.DENIAL, Sort.EXCEPTION)


@dataclass(frozen=True)
class Fault:
    reason: str
    """It is shown, so it never repeats a number of the claim's."""
    contradicts: bool = False
    """The evidence says otherwise about the same thing, and is not merely silent."""
    at: tuple[Atom, ...] = ()
    """The evidence's atoms that show it."""


class Comparison:
    def __init__(self, claim: Parsed, evidence: Parsed) -> None:
        self.claim, self.evidence = claim, evidence
        self.places = {a: places(a, evidence) for a in claim.atoms if a.sort not in _GRAMMAR}
        self.used: set[Atom] = set()
        """The evidence's atoms that the claim rests on."""

    def faults(self) -> Iterator[Fault]:
        """Those about whom and what come first: about another patient, nothing is contradicted."""
        yield from self._other_subjects()
        yield from self._other_values()
        yield from self._bindings()
        yield from self._opposites()
        yield from self._denials()
        yield from self._crossings()
        yield from self._omissions()
        yield from self._additions()

    def said(self, atom: Atom) -> str:
        return self.claim.text[atom.start : atom.end]

    def _other_subjects(self) -> Iterator[Fault]:
        for atom, found in self.places.items():
            if found:
                continue
            if atom.sort in (Sort.DRUG, Sort.CONDITION):
                name = atom.key if atom.sort is Sort.DRUG else self.said(atom)
                yield Fault(f"The source does not mention {name}.")
            elif atom.sort is Sort.POPULATION and not self._is_implied(atom):
                yield Fault(f"The source does not say this of “{self.said(atom)}”.")
            elif atom.personal and any(other.is_band for other in self._rivals(atom)):
                yield Fault(f"The source has no band for this patient's {atom.sort}.")

    def _is_implied(self, group: Atom) -> bool:
        """A patient of 14 kg or of 3 years is a child, whether or not the source says so."""
        spans = ages_of([group.key]) if group.key != "pregnant" else []
        for atom, found in self.places.items():
            if not (found and atom.value):
                continue
            if atom.sort is Sort.AGE:
                low, high = max(atom.value.low, 0) / YEAR, atom.value.high / YEAR
                if any(a <= low and min(high, 129) <= b for a, b in spans):
                    return True
            elif atom.value.unit == "kg":
                named = any(other.sort is Sort.POPULATION for other in self.evidence.atoms)
                if group.key in ("child", "infant", "adult") and (
                    not named or (group.key != "adult" and atom.value.high < 30)
                ):
                    return True
        return False

    def _rivals(self, atom: Atom) -> list[Atom]:
        return [other for other in self.evidence.atoms if other.slot == atom.slot]

    def _other_values(self) -> Iterator[Fault]:
        for atom, found in self.places.items():
            if found or not (atom.value or atom.sort is Sort.ROUTE):
                continue
            if atom.implied and not self._needs_frequency(atom):
                continue
            if rivals := tuple(other for other in self.evidence.atoms if other.sort is atom.sort):
                what = "dose or unit" if atom.is_dose else atom.sort
                yield Fault(f"The source gives another {what}.", True, rivals)
            else:
                yield Fault(f"The source gives no such {atom.sort}.")

    def _needs_frequency(self, implied: Atom) -> bool:
        """ "10 mg a day" is true of a day's total, and of a dose that is given once a day."""
        doses = [a for a in self.claim.clause[implied] if a.daily]
        return not any(other.daily for dose in doses for other in self.places[dose])

    def _bindings(self) -> Iterator[Fault]:
        for piece in self.claim.pieces:
            bound = [
                atom
                for atom in piece.scope
                if self.places.get(atom)
                and atom.sort not in _LOOSE
                and not (atom.implied and not self._needs_frequency(atom))
            ]
            for atom in (atom for atom in bound if atom in piece.own):
                others = [other for other in bound if other is not atom]
                options = self.places[atom]
                fitting = [p for p in options if all(self._fits(p, o) for o in others)]
                if fitting and atom.value:
                    fitting = [p for p in fitting if self._worded_for(p, atom, piece)]
                if not fitting:
                    clash = next(
                        (o for o in others if not any(self._fits(p, o) for p in options)), None
                    )
                    what = f"another {clash.sort}" if clash else "something else"
                    reason = f"In the source, that {atom.sort} goes with {what}."
                    yield Fault(reason, True, tuple(options))
                    return
                self.places[atom] = fitting
                self.used.update(fitting)

    def _fits(self, place: Atom, atom: Atom) -> bool:
        return any(self._agree(place, other) for other in self.places[atom])

    def _agree(self, a: Atom, b: Atom) -> bool:
        """Whether two atoms of the evidence can be said together."""
        ours, theirs = self.evidence.piece[a].scope, self.evidence.piece[b].scope
        if a in theirs or b in ours:
            return True
        if a.slot == b.slot:
            return a.sort is not Sort.DOSE or not self._differ(ours, theirs)
        if _rival(a, theirs) or _rival(b, ours):
            return False
        return not self._differ(ours, theirs)

    def _differ(self, ours: list[Atom], theirs: list[Atom]) -> bool:
        """Whether two pieces are about different drugs or patients."""
        return any(
            atom.sort in SUBJECTS[:3]
            and all(_rival(a, theirs) for a in ours if a.slot == atom.slot)
            for atom in ours
        )

    def _worded_for(self, place: Atom, atom: Atom, piece: Piece) -> bool:
        """Whether the words around a number are those of its place, and not of a rival's."""
        if place.strangers:
            keys = atom.owner or self._neighbours(atom, piece)
            if keys & place.strangers and not keys & place.owner:
                return False
        own = self._context(place)
        words = [a for a in piece.own if a.sort in _LOOSE and not self._is_neutral(a)]
        for rival in self._rivals(place):
            if rival.says_the_same(place) or rival in self.evidence.piece[place].scope:
                continue
            if any(rival in self.places.get(other, ()) for other in piece.own):
                continue
            other = self._context(rival)
            sides = [
                (bool(own & set(self.places[word])), bool(other & set(self.places[word])))
                for word in words
            ]
            if sides.count((False, True)) > sides.count((True, False)):
                return False
        return True

    def _neighbours(self, atom: Atom, piece: Piece) -> frozenset[str]:
        return frozenset().union(*(a.keys for a in piece.own if a.value is None))

    def _context(self, place: Atom) -> set[Atom]:
        """Its piece, and the pieces before it in its sentence that have no rival of it."""
        piece = self.evidence.piece[place]
        found = set(piece.scope)
        sentence = next((s for s in self.evidence.sentences if place in s), [])
        if not _rival(place, [atom for atom in sentence if atom is not place]):
            found.update(sentence)
        return found

    def _opposites(self) -> Iterator[Fault]:
        for atom, found in self.places.items():
            if atom.sort is not Sort.CONTRAST:
                continue
            rivals = [other for other in self._rivals(atom) if other not in found]
            claimed = {p for a in self.places if a.slot == atom.slot for p in self.places[a]}
            anchors = [
                place
                for other in self.claim.piece[atom].own
                if other.sort in (Sort.DOSE, Sort.READING)
                for place in self.places[other]
            ]
            beside = [self.evidence.piece[place].own for place in anchors]
            if beside and all(
                any(r in own for r in rivals) and not any(p in own for p in found) for own in beside
            ):
                yield Fault(
                    f"The source does not say “{self.said(atom)}” of this.", True, (*rivals,)
                )
            elif not found and (unclaimed := [r for r in rivals if r not in claimed]):
                theirs = self.evidence.text[unclaimed[0].start : unclaimed[0].end]
                reason = f"The source says “{theirs}”, not “{self.said(atom)}”."
                yield Fault(reason, True, tuple(unclaimed))

    def _denials(self) -> Iterator[Fault]:
        claim, evidence = self.claim, self.evidence
        for clause in claim.clauses:
            votes = [(atom, self._sides(atom)) for atom in clause if self.places.get(atom)]
            votes = [(atom, sides) for atom, sides in votes if sides]
            for denied in True, False:
                here = [(a, sides) for a, sides in votes if (a in claim.denied) is denied]
                against = [a for a, sides in here if sides == {not denied}]
                along = [a for a, sides in here if sides == {denied}]
                marked = denied and any(a.sort is Sort.DENIAL for a in clause)
                firm = [a for a in against if a.sort not in _LOOSE or self._is_denied_word(a)]
                weighed = [a for a in against if not self._is_neutral(a)]
                if (
                    (marked and not any(True in sides for _, sides in here))
                    or (firm and (not denied or len(weighed) >= len(along)))
                    or len(weighed) > len(along)
                ):
                    at = tuple(place for atom in against for place in self.places[atom])
                    if denied:
                        yield Fault("It denies what the source does not deny.", bool(at), at)
                    else:
                        yield Fault("The source denies this, or advises against it.", True, at)
        for atom, found in self.places.items():
            outside = {p in evidence.excepted for p in found}
            if outside == {True} and atom not in claim.excepted | claim.denied:
                if not self._is_neutral(atom):
                    yield Fault("The source makes an exception of this.", True, tuple(found))
            elif outside == {False} and atom in claim.excepted and not self._is_neutral(atom):
                if not evidence.denied & set(found):
                    yield Fault("It makes an exception that the source does not.", True, (*found,))

    def _sides(self, atom: Atom) -> set[bool]:
        """Whether the evidence's body denies it, affirms it, or both."""
        evidence = self.evidence
        body = [place for place in self.places[atom] if place not in evidence.heading]
        if len(body) < len(self.places[atom]) and not atom.value:
            return {True, False} if evidence.denied & set(body) or evidence.banned else set()
        return {place in evidence.denied | evidence.excepted for place in body} | (
            {False} if evidence.excepted & set(body) else set()
        )

    def _is_denied_word(self, atom: Atom) -> bool:
        """Whether it is the word that a denial is about, as "required" in "not required"."""
        for place in self.places[atom]:
            clause = self.evidence.clause[place]
            before = clause[: clause.index(place) + 1]
            while len(before) > 1 and before[-2].key in _light_verbs():
                before.pop(-2)
            if any(other.sort is Sort.DENIAL for other in before[-2:]):
                return True
        return False

    def _crossings(self) -> Iterator[Fault]:
        """ "A with B; C with D" does not say "A with D", even where all four are drugs."""
        evidence = self.evidence
        claimed = {place for found in self.places.values() for place in found}
        for clause in self.claim.clauses:
            named = [a for a in clause if a.sort in (*SUBJECTS[:2], Sort.CONDITION)]
            for a, b in combinations([atom for atom in named if self.places[atom]], 2):
                pairs = [(p, q) for p in self.places[a] for q in self.places[b]]
                if all(
                    p not in evidence.heading
                    and q not in evidence.heading
                    and evidence.clause[p] is not evidence.clause[q]
                    and any(o.sort is q.sort and o not in claimed for o in evidence.clause[p])
                    and any(o.sort is p.sort and o not in claimed for o in evidence.clause[q])
                    for p, q in pairs
                ):
                    yield Fault("The source says these of different things.", at=pairs[0])

    def _omissions(self) -> Iterator[Fault]:
        claimed = {place for found in self.places.values() for place in found}
        for atom, found in self.places.items():
            if atom.sort is Sort.DRUG and found and all(place.family for place in found):
                whole = [o for o in self.evidence.atoms if o.start == found[0].start]
                named = {place.key for place in claimed}
                if any(o.key not in named for o in whole) and not any(p.owner for p in claimed):
                    yield Fault(f"The source says this of {found[0].family}.", at=tuple(whole))
            if atom.sort in MEASURED and not atom.implied:
                left = [self._left_out(place, claimed) for place in found]
                if left and all(left):
                    yield Fault("It leaves out which patients this is for.", at=tuple(left[0]))

    def _left_out(self, place: Atom, claimed: set[Atom]) -> list[Atom]:
        """The bands and groups that limit a number, if the claim names none of them."""
        piece = self.evidence.piece[place]
        limits = [
            atom
            for atom in piece.scope
            if atom not in self.evidence.excepted
            and (atom.sort is Sort.POPULATION or (atom.is_band and self._is_patients(atom)))
        ]
        bands = [atom for atom in limits if atom.is_band and atom not in self.evidence.heading]
        if any(a.says_the_same(b) for a in bands or limits for b in claimed if a.sort is b.sort):
            return []
        if bands and any(atom in claimed for atom in limits if atom in piece.own):
            # "Infants (< 12 months)" may go without its ages, and "children < 20 kg" may not.
            if all(self.evidence.text[band.start - 1] == "(" for band in bands):
                return []
        rivalled = [a for a in limits if _rival(a, [o for o in self._rivals(a) if o is not a])]
        young = [a for a in limits if a.key != "adult" and place.is_dose]
        general = any(a.key == "adult" for a in limits) and not rivalled
        return [] if general else bands or rivalled or young

    def _is_patients(self, band: Atom) -> bool:
        assert band.value
        if band.sort is Sort.AGE or band.value.unit in ("kg", "ml/min"):
            return True
        return sum(other.is_band for other in self._rivals(band)) > 1

    def _additions(self) -> Iterator[Fault]:
        for clause in self.claim.clauses:
            words = [a for a in clause if a in self.places and not self._is_neutral(a)]
            if new := [a for a in words if not self.places[a] and a.sort in _LOOSE]:
                yield Fault(f"The source does not say “{self.said(new[0])}”.")
        if not any(found and not self._is_neutral(a) for a, found in self.places.items()):
            yield Fault("It says nothing that the source says.")

    def _is_neutral(self, atom: Atom) -> bool:
        return atom.sort is Sort.WORD and atom.key in stems_of("neutral_words")


def _light_verbs() -> set[str]:
    from vade.clinical.lists import table

    return {stem(word) for word in table("check")["light_verbs"]}


def _rival(atom: Atom, scope: list[Atom]) -> bool:
    """Whether the scope fills the atom's slot, and with something else."""
    same = [other for other in scope if other.slot == atom.slot]
    return bool(same) and not any(other.says_the_same(atom) for other in same)
