"""Faults of a claim whose every part is in the evidence, but not together."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import supposed
from vade.check.scopes import MEASURED, Parsed, Piece
from vade.clinical.population.bands import age_words
from vade.clinical.shown_names import worded
from vade.translation import tr

_LOOSE = (Sort.WORD, Sort.CONTRAST, Sort.CONDITION, Sort.COMPANION)
_WHOM = (Sort.DRUG, Sort.POPULATION, Sort.AGE)


def misbound(both: Comparison) -> Iterator[Fault]:
    """Each number, drug and patient needs one place that fits all that the claim joins to it."""
    claim, evidence = both.claim, both.evidence
    for piece in claim.pieces:
        bound = [a for a in piece.scope if both.of(a) and a.sort not in _LOOSE and not a.aside]
        for atom in (atom for atom in bound if atom in piece.own):
            options = both.of(atom)
            clashes = {
                place: [
                    other
                    for other in bound
                    if other is not atom
                    and not any(
                        _agree(place, theirs, evidence)
                        for theirs in (
                            both.of(other) if other in piece.own else both.everywhere[other]
                        )
                    )
                ]
                for place in options
            }
            fitting = [place for place in options if not clashes[place]]
            if atom.value or atom.sort is Sort.DRUG:
                fitting = [place for place in fitting if _is_worded_for(place, atom, piece, both)]
            if not fitting:
                clash = min(clashes.values(), key=len)
                reason = (
                    tr("In the source, that {sort} goes with another {other}.")
                    if clash
                    else tr("In the source, that {sort} goes with something else.")
                )
                reason = reason.format(
                    sort=worded(atom.sort), other=worded(clash[0].sort) if clash else ""
                )
                numbers = bool(clash) and atom.sort in MEASURED
                yield Fault(
                    reason, options, contradicts=numbers or (not clash and bool(atom.value))
                )
                return
            both.places[atom] = fitting


def _agree(a: Atom, b: Atom, evidence: Parsed) -> bool:
    """Whether two atoms of the evidence can be said together."""
    ours, theirs = evidence.piece[a].scope, evidence.piece[b].scope
    for drug, scope in (a, theirs), (b, ours):
        # "Pyridoxine 25 mg with isoniazid" gives no dose of isoniazid.
        if drug.sort is Sort.COMPANION and (a.is_dose or b.is_dose):
            return not any(atom.sort is Sort.DRUG for atom in scope)
    if a in theirs or b in ours:
        return True
    if a.slot == b.slot and not a.is_dose:
        return True
    if a.slot != b.slot and (_is_overruled(a, theirs) or _is_overruled(b, ours)):
        return False
    return not any(
        all(_is_overruled(atom, theirs) for atom in ours if atom.slot == subject.slot)
        for subject in ours
        if subject.sort in _WHOM and not subject.aside
    )


def _is_overruled(atom: Atom, scope: list[Atom]) -> bool:
    """Whether the scope fills the atom's slot, and with something else."""
    same = [other for other in scope if other.slot == atom.slot and not other.aside]
    return bool(same) and not any(other.says_the_same(atom) for other in same)


def _is_worded_for(place: Atom, atom: Atom, piece: Piece, both: Comparison) -> bool:
    """Whether the words around a number are those of its place, and not of a rival's."""
    around = [other for other in piece.own if other is not atom and not other.is_neutral]
    if place.strangers:
        if "0" in place.owner | place.strangers | atom.owner | atom.strangers:
            return atom.turn == place.turn
        keys = atom.owner or frozenset().union(*(a.keys for a in around if not a.value))
        return not keys & place.strangers or bool(keys & place.owner)
    own, scope = both.evidence.piece[place].own, both.evidence.piece[place].scope
    for word in (word for word in around if word.sort is Sort.CONDITION and both.of(word)):
        # Its heading names one disease, and its sentence opens with others.
        overruled = (p in both.evidence.heading and p not in scope for p in both.of(word))
        if place not in both.evidence.heading and all(overruled):
            return False
    for word in (word for word in around if word.sort is Sort.COMPANION):
        # "Taking valproate" is not the column "Not taking valproate".
        if {other.aside for other in both.of(word) if other in own} == {not word.aside}:
            return False
    # "Maintenance dose" names its number, even one that has no rival.
    named = (word for word in around if word.family == "phase")
    if atom.value and any(_is_overruled(word, own) for word in named):
        return False
    for rival in both.rivals(place):
        if rival in scope or any(rival in both.of(a) for a in around):
            continue
        ours, theirs = _contexts(place, rival, both.evidence)
        lead, apart = 0, False
        for word in around:
            found = set(both.everywhere.get(word, ()))
            if not (word.value and word.sort is atom.sort):
                lead += _weight(word) * (bool(found & ours) - bool(found & theirs))
            apart |= bool(found & theirs and not found & ours) and _tells_apart(word, rival, both)
            if word.sort is Sort.CONTRAST and _is_overruled(word, [*ours]) and found & theirs:
                return False
        # Where the claim has both rivals, it may have been cut in the wrong place.
        strict = not any(rival in found for found in both.everywhere.values())
        if (strict and apart and lead <= 0) or (lead < 0 and atom.value):
            return False
    return True


def _tells_apart(word: Atom, rival: Atom, both: Comparison) -> bool:
    """Whether the evidence has the word beside the rival and nowhere else."""
    beside = both.evidence.clause[rival] if rival not in both.evidence.heading else []
    return any(
        place in beside and not _is_a_stretch(word, place) for place in both.everywhere[word]
    )


def _is_a_stretch(word: Atom, place: Atom) -> bool:
    """Whether the two are one only through a paraphrase of a plain word."""
    return word.sort is Sort.WORD and word.key not in place.keys and not word.aliases


def _weight(atom: Atom) -> int:
    """How strongly it tells which of two numbers is meant."""
    if atom.sort in (*_WHOM, Sort.READING):
        return 3
    return 2 if atom.sort is Sort.CONTRAST and atom.family not in ("order", "change") else 1


def _contexts(a: Atom, b: Atom, evidence: Parsed) -> tuple[set[Atom], set[Atom]]:
    """What is said of each of two rivals: its sentence or, in one sentence, its part."""
    ours, theirs = evidence.sentence[a], evidence.sentence[b]
    scopes = set(evidence.piece[a].scope), set(evidence.piece[b].scope)
    if ours is theirs:
        return scopes
    return scopes[0] | set(ours), scopes[1] | set(theirs)


def borrowed(both: Comparison) -> Iterator[Fault]:
    """A number from one sentence, given to the patients or the "if" of a later one."""
    evidence = both.evidence
    selectors = supposed(evidence)
    for atom, following in pairwise(evidence.atoms):
        people = age_words(both.book.language).person.fullmatch(evidence.said(following))
        if people and not evidence.between(atom, following).strip():
            selectors.add(atom)
    for clause in both.claim.clauses:
        numbers = [both.of(atom) for atom in clause if atom.sort in MEASURED and both.of(atom)]
        for atom in clause:
            found = both.everywhere.get(atom, [])
            if numbers and found and not atom.is_neutral and set(found) <= selectors:
                first = evidence.sentence[found[0]][0].start
                if all(place.start < first for places in numbers for place in places):
                    yield Fault(tr("The source says these of different things."), found)


def opposites(both: Comparison) -> Iterator[Fault]:
    claimed = both.claimed()
    heading = set(both.evidence.heading)
    for atom, found in both.places.items():
        # A sentence on continuing a drug may stand under a heading on starting it.
        overruled = atom.family == "phase" and heading.issuperset(found)
        if atom.sort is Sort.CONTRAST and (overruled or not found):
            near = both.sentences_used(atom) - (heading if found else set())
            rivals = [r for r in both.rivals(atom) if r not in claimed and r in near]
            if rivals:
                ours, theirs = both.claim.said(atom), both.evidence.said(rivals[0])
                yield Fault(
                    tr("The source says “{theirs}”, not “{ours}”.").format(
                        theirs=theirs, ours=ours
                    ),
                    rivals,
                    contradicts=True,
                )


def crossed(both: Comparison) -> Iterator[Fault]:
    """ "A with B; C with D" does not say "A with D", even where no number is among them."""
    evidence, claimed = both.evidence, both.claimed()
    for clause in both.claim.clauses:
        said = [atom for atom in clause if both.of(atom) and not (atom.is_neutral or atom.value)]
        for atom, other in permutations(said, 2):
            theirs = both.everywhere[other]
            home = evidence.clause[theirs[0]]
            if (
                all(evidence.clause[place] is home for place in theirs)
                and all(
                    evidence.clause[place] is not home
                    and place not in evidence.heading + evidence.piece[theirs[0]].scope
                    and set(theirs).isdisjoint(evidence.piece[place].scope)
                    and any(
                        are_twins(place, twin, evidence) for twin in home if twin not in claimed
                    )
                    for place in both.of(atom)
                )
                and home is not evidence.heading
            ):
                yield Fault(tr("The source says these of different things."), theirs)


def are_twins(a: Atom, b: Atom, text: Parsed) -> bool:
    """Two drugs, two labels, or the first words of "chest thrusts" and "abdominal thrusts"."""
    if b.is_neutral:
        return False
    if a.sort is not Sort.WORD and a.slot == b.slot:
        return not a.says_the_same(b)
    labels = all(text.text.startswith(":", label.end) for label in (a, b))
    ours, theirs = text.modified.get(a), text.modified.get(b)
    return labels or bool(ours and theirs and ours.says_the_same(theirs) and not b.value)
