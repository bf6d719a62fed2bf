"""Faults of a claim that denies what its evidence affirms, or affirms what it denies."""

from collections.abc import Iterator

from vade.check.absences import advises
from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import Denial, conditions, denials, excepted, supposed
from vade.check.scopes import Parsed
from vade.clinical.assertion.negations import Negates
from vade.translation import tr

_WHOM = (Sort.POPULATION, Sort.AGE, Sort.READING)
_WHAT = (Sort.DRUG, Sort.COMPANION)


def misdenied(both: Comparison) -> Iterator[Fault]:
    ours, theirs = denials(both.claim), denials(both.evidence)
    left_out = excepted(both.claim), excepted(both.evidence)
    denied = {atom for denial in theirs for atom in denial.scope}
    repeated: list[Denial] = []
    for denial in ours:
        best = max(theirs, key=lambda other: _overlap(denial, other, both), default=None)
        if best and _repeats(denial, best, denied, both):
            repeated.append(best)
        elif not _is_exception(denial.focus, left_out[1], both):
            at = [place for atom in denial.scope for place in both.of(atom)]
            opposed = bool(at) and (not _bans(denial, both.claim) or _allows(denial, both))
            yield Fault(tr("It denies what the source does not deny."), at, contradicts=opposed)

    # "Scrape it rather than squeeze it" repeats "do not squeeze it".
    repeated += [d for d in theirs if _is_exception([*left_out[0]], {*d.focus}, both)]
    yield from _despite(theirs, repeated, both)
    negative = left_out[0].union(*(denial.scope for denial in ours))
    for atom, found in both.places.items():
        if atom in negative or atom.aside or not found or _is_stopped(atom, both):
            continue
        for denial in theirs:
            if _affirms(atom, denial, denial in repeated, denied, both):
                reason = tr("The source denies this, or advises against it.")
                yield Fault(reason, denial.scope, contradicts=True)
        if set(found) <= left_out[1] and not atom.is_neutral:
            yield Fault(tr("The source makes an exception of this."), found, contradicts=True)

    exceptions = [atom for atom in left_out[0] if both.of(atom) and not atom.is_neutral]
    if exceptions and not _is_exception(exceptions, left_out[1] | denied, both):
        at = both.of(min(exceptions, key=lambda atom: atom.start))
        yield Fault(tr("It makes an exception that the source does not."), at, contradicts=True)
    for denial in repeated:
        unless = {atom for atom in both.evidence.sentence[denial.word] if atom in left_out[1]}
        kept = left_out[0] or any(found and set(found) <= unless for found in both.places.values())
        if unless and not kept:
            yield Fault(tr("It leaves out the source's exception."), unless)


def _bans(denial: Denial, text: Parsed) -> bool:
    """ "Contraindicated" and "not given" do; "not prolonged" denies a fact."""
    following = [atom for atom in text.clause[denial.word] if atom.start > denial.word.start]
    return bool(text.book.read(denial.word.key).negations(Negates.ADVICE)) or any(
        text.book.cues("permits").fullmatch(text.said(atom)) for atom in following[:1]
    )


def _forbids(theirs: Denial, both: Comparison) -> bool:
    """Whether the evidence's denial is a ban, an order, or as good as one: "not safe"."""
    evidence = both.evidence
    return (
        _bans(theirs, evidence)
        or bool(both.book.ending("forbidding", evidence.text[: theirs.word.end]))
        or all(both.book.cues("advises").fullmatch(evidence.said(a)) for a in theirs.focus[-1:])
    )


def _allows(ban: Denial, both: Comparison) -> bool:
    """A passage on a drug's half-life in renal impairment does not contradict a ban there."""
    evidence = both.evidence
    plain = (run for run in evidence.sentences if all(a.sort is not Sort.DENIAL for a in run))
    return all(both.of(a) for a in ban.scope if a in both.places and not a.is_neutral) and any(
        advises(run, evidence) or any(atom.key == "not denied" for atom in run) for run in plain
    )


def _despite(theirs: list[Denial], repeated: list[Denial], both: Comparison) -> Iterator[Fault]:
    """The claim has the "if" of "never give it if no urine is passed", and not the "never"."""
    claim, evidence = both.claim, both.evidence
    lacking = {
        place
        for clause in claim.clauses
        for part in conditions(claim, clause)
        if any(atom.sort is Sort.DENIAL for atom in part)
        for atom in part
        for place in both.of(atom)
    }
    stops = any(atom.key == "phase stop" for atom in claim.atoms)
    for ban in (denial for denial in theirs if denial not in repeated and not stops):
        for part in conditions(evidence, evidence.clause[ban.word]):
            inner = [denial for denial in repeated if denial.word in part]
            if inner and ban.word not in part and lacking.intersection(inner[0].focus):
                reason = tr("The source advises against it in that case.")
                yield Fault(reason, ban.scope, contradicts=True)


def _is_stopped(atom: Atom, both: Comparison) -> bool:
    """ "Stop warfarin if ..." does not affirm what "do not continue warfarin" denies."""
    clause = both.claim.clause[atom]
    return atom.sort in _WHAT and any(other.key == "phase stop" for other in clause)


def _overlap(ours: Denial, theirs: Denial, both: Comparison) -> int:
    shared = sum(_lies_in(atom, theirs, both) for atom in ours.scope if not atom.is_neutral)
    return shared + 2 * any(_lies_in(atom, theirs, both) for atom in ours.focus)


def _lies_in(atom: Atom, denial: Denial, both: Comparison) -> bool:
    return any(place in denial.scope or place in denial.subjects for place in both.of(atom))


def _is_exception(atoms: list[Atom], left_out: set[Atom], both: Comparison) -> bool:
    return any(place in left_out for atom in atoms for place in both.of(atom))


def _repeats(ours: Denial, theirs: Denial, denied: set[Atom], both: Comparison) -> bool:
    """Whether the claim's denial is that one of the evidence's."""
    heading, claimed = set(both.evidence.heading), both.claimed()
    # "The data in pregnancy are not sufficient" forbids nothing, but "do not crush" does.
    if _bans(ours, both.claim) and not (_forbids(theirs, both) or claimed & {*theirs.focus}):
        return False
    said = [atom for atom in ours.scope if both.of(atom) and not atom.is_neutral]
    inside = [atom for atom in said if _lies_in(atom, theirs, both)]
    outside = [a for a in said if a not in inside and not set(both.of(a)) & (heading | denied)]
    for kind in _WHOM, _WHAT:
        others = any(
            atom.sort in kind and atom not in claimed for atom in theirs.scope | theirs.subjects
        )
        if others and any(atom.sort in kind for atom in outside):
            return False
    # "Do not give it after a caesarean" does not say "do not give it in multiparas".
    if supposed(both.claim).intersection(outside):
        return False
    last = max(theirs.scope, key=lambda atom: atom.start)
    if (
        last not in claimed
        and not last.is_neutral
        and said
        and max(said, key=lambda a: a.start) in outside
    ):
        return False
    # "Testing is not required" is no reason not to give the drug that the sentence names.
    own = [atom for atom in inside if set(both.of(atom)) & theirs.scope] or not said
    if any(atom in outside for atom in ours.focus):
        return False
    return (bool(own) or not theirs.focus) and len(inside) >= len(outside)


def _affirms(
    atom: Atom, denial: Denial, repeated: bool, denied: set[Atom], both: Comparison
) -> bool:
    """Whether a claim's undenied atom is one that the evidence has only under this denial."""
    found = set(both.of(atom))
    body = found - set(both.evidence.heading)
    if not body & denial.scope or not body <= denied:
        return False
    if repeated:
        # "Avoid A, as it may harm" repeats a denial; "avoid A but give B" does not.
        return atom.sort in (*_WHAT, Sort.DOSE) and not any(
            other is not atom and other.key == atom.key for other in both.claim.atoms
        )
    if atom.is_neutral:
        return bool(body & set(denial.focus)) and not _is_elsewhere(atom, denied, both)
    barred = found == body and not _denies_a_detail(atom, denial, both)
    return barred or not _is_elsewhere(atom, denied, both)


def _denies_a_detail(atom: Atom, denial: Denial, both: Comparison) -> bool:
    """ "No adjustment of the drug is needed" denies the adjustment, and not the drug."""
    details = [a for a in denial.focus if a.sort is not Sort.DENIAL and not a.is_neutral]
    said = both.book.cues("details")
    return atom.sort not in _WHOM and any(
        said.fullmatch(both.evidence.said(a)) and a not in both.claimed() for a in details
    )


def _is_elsewhere(atom: Atom, denied: set[Atom], both: Comparison) -> bool:
    """Whether the rest of its clause rests on what the evidence affirms."""
    barred = denied | set(both.evidence.heading)
    others = (other for other in both.claim.clause[atom] if not other.is_neutral)
    return any(both.of(other) and not set(both.of(other)) & barred for other in others)
