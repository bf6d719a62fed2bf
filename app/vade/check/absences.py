"""Faults of a claim that names a drug, a patient or a number that the evidence does not."""

from collections.abc import Iterator

from vade.check.additions import is_implied
from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import supposed
from vade.check.populations import follows
from vade.check.scopes import MEASURED, Parsed
from vade.clinical.shown_names import worded
from vade.translation import tr


def other_subjects(both: Comparison) -> Iterator[Fault]:
    for atom in (atom for atom, found in both.places.items() if not found):
        said = both.claim.said(atom)
        if atom.sort in (Sort.DRUG, Sort.COMPANION, Sort.CONDITION):
            yield Fault(tr("The source does not mention {said}.").format(said=said))
        elif atom.sort is Sort.POPULATION and not (follows(atom, both) or is_implied(atom, both)):
            yield Fault(tr("The source does not say this of “{said}”.").format(said=said))
        elif atom.personal and (bands := _bands_like(atom, both)):
            yield Fault(
                tr("The source has no band for this patient's {sort}.").format(
                    sort=worded(atom.sort)
                ),
                bands,
            )


def _bands_like(atom: Atom, both: Comparison) -> list[Atom]:
    bands = (band for band in both.evidence.atoms if band.is_band and band.sort is atom.sort)
    return [b for b in bands if b.value and atom.value and atom.value.unit in (b.value.unit, "")]


def other_values(both: Comparison) -> Iterator[Fault]:
    for atom, found in both.places.items():
        if not found and (atom.value or atom.sort is Sort.ROUTE):
            if given := [other for other in both.evidence.atoms if other.sort is atom.sort]:
                what = "dose or unit" if atom.is_dose else atom.sort
                yield Fault(
                    tr("The source gives another {what}.").format(what=worded(what)),
                    given,
                    contradicts=True,
                )
            else:
                yield Fault(
                    tr("The source gives no {sort} for this.").format(sort=worded(atom.sort))
                )


def unadvised(both: Comparison) -> Iterator[Fault]:
    """A warning that names a drug and a patient does not say that the one may have the other."""
    claim, evidence = both.claim, both.evidence
    yield from _bad_practice(both)
    for clause in claim.clauses:
        if any(
            a.sort in (*MEASURED, Sort.DENIAL) or a.value or a.key == "phase stop" for a in clause
        ):
            continue
        if not any(both.book.cues("permits").fullmatch(claim.said(atom)) for atom in clause):
            continue
        for drug in (atom for atom in clause if atom.sort is Sort.DRUG and both.of(atom)):
            headed = any(place in evidence.heading for place in both.of(drug))
            about = (
                evidence.sentences if headed else map(evidence.sentence.__getitem__, both.of(drug))
            )
            if not any(advises(sentence, evidence) for sentence in about):
                yield Fault(tr("The source does not say that it may be given."), both.of(drug))


def _bad_practice(both: Comparison) -> Iterator[Fault]:
    claim, evidence, cues = both.claim, both.evidence, both.book.cues("bad_practice")
    faulted = [atom for atom in evidence.heading if cues.match(evidence.text, atom.start)]
    warns = any(a.sort is Sort.DENIAL for a in claim.atoms) or both.claimed().intersection(faulted)
    if faulted and not warns and both.book.cues("permits").search(claim.text):
        yield Fault(tr("The source lists this as bad practice."), faulted)


def advises(sentence: list[Atom], text: Parsed) -> bool:
    conditional = supposed(text)
    stated = [atom for atom in sentence if atom not in conditional]
    said = [text.said(atom) for atom in (*text.heading[-4:], *stated)]
    advice = text.book.cues("permits"), text.book.cues("advises")
    # A table's cell or a list's line can advise with no verb at all.
    listed = text.text[sentence[0].start - 2 : sentence[-1].end].count(": ") > 1
    return (
        listed
        or any(atom.is_dose for atom in stated)
        or any(pattern.fullmatch(word) for pattern in advice for word in said)
    )
