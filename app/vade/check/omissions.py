"""Faults of a claim that says of everyone, or always, what its evidence says only of some."""

from collections.abc import Iterator
from itertools import pairwise

from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import conditions, excepted, is_only, lead_in, supposed
from vade.check.scopes import MEASURED
from vade.clinical.assertion.negations import Negates
from vade.translation import tr


def omissions(both: Comparison) -> Iterator[Fault]:
    claimed = both.claimed()
    if tail := _qualifier_left_out(claimed, both):
        yield Fault(tr("It leaves out when this applies."), tail)
    if dropped := _reverser_left_out(claimed, both):
        yield Fault(
            tr("It leaves out “{words}”.").format(words=both.evidence.said(dropped[0])), dropped
        )
    if only := _widened(both):
        yield Fault(tr("The source says this only of some."), only)
    for atom, found in both.places.items():
        if atom.sort is Sort.DRUG and found and all(place.family for place in found):
            whole = [other for other in both.evidence.atoms if other.start == found[0].start]
            named = {place.key for place in claimed}
            if any(part.key not in named for part in whole) and not any(p.owner for p in claimed):
                yield Fault(
                    tr("The source says this of {family}.").format(family=found[0].family), whole
                )
        if found and atom.sort in MEASURED and not atom.implied:
            left = [_patients_left_out(place, claimed, both) for place in found]
            if all(left):
                yield Fault(tr("It leaves out which patients this is for."), left[0])
        if found and (atom.sort in (*MEASURED, Sort.DRUG) or _is_copied(atom, both)):
            left = [_condition_left_out(place, claimed, both) for place in found]
            if all(left):
                yield Fault(tr("It leaves out when this applies."), left[0])


def _reverser_left_out(claimed: set[Atom], both: Comparison) -> list[Atom]:
    """The first word of "omit rifampicin" or "insufficient evidence", where the claim has none."""
    if any(
        a.sort in (Sort.DENIAL, Sort.EXCEPTION) or a.key == "phase stop" for a in both.claim.atoms
    ):
        return []
    evidence = both.evidence
    short = {one.start for one in both.book.read(evidence.text).negations(Negates.SHORTFALL)}
    for word, following in pairwise([] if evidence.banned else evidence.heading):
        if word.sort is Sort.DENIAL and [following] in both.places.values():
            return [word]
    for clause in evidence.clauses:
        for word, following in pairwise(clause):
            reverses = word not in claimed and (word.key == "phase stop" or word.start in short)
            rest = [atom in claimed for atom in clause if not (atom.is_neutral or atom is word)]
            if reverses and following in claimed and 2 * sum(rest) > len(rest):
                return [word]
    return []


def _widened(both: Comparison) -> list[Atom]:
    """The "only for severe infections" of which the claim has made "for any infection"."""
    claim, evidence = both.claim, both.evidence
    everyone = (
        a
        for a in both.places
        if both.book.pattern("any").search(claim.text, max(0, a.start - 8), a.start)
    )
    widened = {place for atom in everyone for place in both.of(atom)}
    for clause in evidence.clauses:
        for part in conditions(evidence, clause):
            if is_only(evidence, part[0]) and widened.intersection(part[2:]):
                return part
    return []


def _is_copied(atom: Atom, both: Comparison) -> bool:
    """Whether the claim has it together with most of the rest of its clause's main part."""
    evidence, claimed = both.evidence, both.claimed()
    if any(place.sort in MEASURED for place in claimed):
        return False  # its numbers say better which clause it is from
    clause = evidence.clause[both.of(atom)[0]]
    conditional = supposed(evidence)
    main = [a for a in clause if a not in conditional and not a.is_neutral]
    return not atom.is_neutral and 2 * sum(a in claimed for a in main) >= len(main)


def _also_outside(part: list[Atom], both: Comparison) -> set[Atom]:
    """The atoms of a condition that the claim may just as well have from elsewhere."""
    shared = (
        found
        for atom, found in both.everywhere.items()
        if set(found) - {*part, *both.evidence.heading} and atom not in supposed(both.claim)
    )
    return {place for found in shared for place in found if not place.value}


def _qualifier_left_out(claimed: set[Atom], both: Comparison) -> list[Atom]:
    """The "in hypoxaemia" that ends a sentence, where the claim copies all up to it."""
    evidence = both.evidence
    for sentence in evidence.sentences:
        for before, word in pairwise(sentence):
            rest = [atom for atom in sentence if atom.start > word.start]
            excepts = word.sort is Sort.EXCEPTION and both.book.pattern("excepting").match(word.key)
            if excepts and before in claimed:
                return [] if rest and rest[0] in claimed else rest
        for at in range(max(2, len(sentence) - 8), len(sentence)):
            before, tail = sentence[at - 1], sentence[at:]
            copied, short = claimed.issuperset(sentence[at - 2 : at]), len(tail) < 5
            qualifies = {
                "in": copied and short and tail[-1].sort in (Sort.CONDITION, Sort.POPULATION),
                "with": copied and tail[0].sort is Sort.CONDITION and claimed.isdisjoint(tail),
                "during": short and before in claimed and before.value is not None,
            }
            link = evidence.between(before, tail[0]).strip() or evidence.said(tail[0])
            linked = any(qualifies[n] and both.book.pattern(n).fullmatch(link) for n in qualifies)
            if linked and not any(a.key == tail[-1].key for a in claimed):
                return tail
    return []


def _patients_left_out(place: Atom, claimed: set[Atom], both: Comparison) -> list[Atom]:
    """The bands and groups that limit a number, if the claim names none of them."""
    evidence = both.evidence
    piece, left_out = evidence.piece[place], excepted(evidence)
    limits = [a for a in piece.scope if a not in left_out and _selects_patients(a, both)]
    bands = [atom for atom in limits if atom.is_band and atom not in evidence.heading]
    if any(a.says_the_same(b) for a in bands or limits for b in claimed if a.sort is b.sort):
        return []
    rivalled = [atom for atom in limits if any(r not in piece.scope for r in both.rivals(atom))]
    if not bands and not rivalled and any(atom.key == "adult" for atom in limits):
        return []
    return bands or (limits if place.is_dose else [a for a in rivalled if a in piece.own])


def _selects_patients(atom: Atom, both: Comparison) -> bool:
    if not (atom.value and atom.is_band):
        return atom.sort is Sort.POPULATION
    if atom.value.unit == "°c":
        return False
    plainly = atom.sort is Sort.AGE or atom.value.unit in ("kg", "ml/min")
    opens = both.evidence.text.startswith((":", ";"), atom.end)
    return plainly or opens or any(rival.is_band for rival in both.rivals(atom))


def _condition_left_out(place: Atom, claimed: set[Atom], both: Comparison) -> list[Atom]:
    """The "if" of its clause, where the claim has no word of it."""
    evidence = both.evidence
    if place in evidence.heading:
        return []
    earlier = [atom for atom in evidence.sentence[place] if atom.start < place.start]
    ends, then = both.book.pattern("until"), both.book.pattern("then")
    until = next(
        (at for at, atom in enumerate(earlier) if ends.fullmatch(evidence.said(atom))), None
    )
    if until is not None and then.search(evidence.between(earlier[until], place)):
        # "A until delivery, then B" gives no B before delivery.
        return [] if claimed.intersection(earlier[until + 1 :]) else earlier[until:]
    for part in conditions(evidence, evidence.clause[place]):
        opening = lead_in(evidence, part[0])
        said = [atom for atom in part if not atom.is_neutral and atom.sort is not Sort.DENIAL]
        needed = both.book.cues("if_needed").search(evidence.text, part[0].start, part[-1].end)
        binds = both.book.cues("provisos").search(opening) and said and not needed
        kept = set(said) & claimed - _also_outside(part, both)
        if binds and place not in part and not kept:
            return part
    return []
