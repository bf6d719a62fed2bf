"""Faults of a claim made of the evidence's own phrases, with a word moved from one to another."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from vade.check.atom import Atom, Sort
from vade.check.binding import are_twins
from vade.check.comparison import Comparison, Fault
from vade.check.scopes import Parsed
from vade.clinical.terms import words
from vade.translation import tr

_COPIED = 0.4
"""The share of its pairs of words from which a claim counts as a copy."""


def moved(both: Comparison) -> Iterator[Fault]:
    """A copy of the source's words, in which one stands where the source has another."""
    claim, evidence = both.claim, both.evidence
    pairs = [set(pairwise(map(both.book.stem, words(text.text)))) for text in (claim, evidence)]
    if len(pairs[0] & pairs[1]) < _COPIED * len(pairs[0]):
        return
    heading = set(evidence.heading)
    theirs = [atom for atom in _content(evidence) if atom not in heading]
    ours = [a for a in _content(claim) if not both.of(a) or {*both.everywhere[a]} - heading]

    def shared(at: int, there: int, step: int) -> int:
        """How many neighbours on one side the two have in common."""
        near = zip(ours[at::step][1:], theirs[there::step][1:], strict=False)
        sentence = evidence.sentence[theirs[there]]
        same = (b in both.everywhere[a] and b in sentence for a, b in near)
        return sum(takewhile(bool, same))

    for at, atom in enumerate(ours):
        found = both.everywhere[atom]
        fits = {o: (shared(at, there, -1), shared(at, there, 1)) for there, o in enumerate(theirs)}
        own = max((sum(fits.get(place, ())) for place in found), default=1)
        for other in (other for other in theirs if sum(fits[other]) > own):
            if not (atom.value or other.value) and _displaces(atom, other, all(fits[other]), both):
                yield Fault(
                    tr("The source says “{words}” here.").format(words=evidence.said(other)),
                    [other],
                )


def _displaces(atom: Atom, other: Atom, enclosed: bool, both: Comparison) -> bool:
    """Not so where the claim only leaves words out of a clause, or turns it round."""
    evidence, found = both.evidence, both.everywhere[atom]
    if not found:
        licences = both.book.implications.get(
            both.book.phrase_of(both.claim.said(atom)), frozenset()
        )
        return (
            other not in both.claimed()
            and both.book.phrase_of(evidence.said(other)) not in licences
        )
    if near := [place for place in found if place in evidence.clause[other]]:
        alike = any(are_twins(place, other, evidence) for place in near)
        listed = any(_is_listed(place, other, evidence) for place in near)
        # A comma parts two subjects, unless it only parts the items of a list.
        apart = all("," in _gap(place, other, evidence) for place in near) and not any(
            _gap(item, other, evidence) and _is_listed(item, other, evidence)
            for item in both.claimed()
            if item.sort is other.sort and item not in found
        )
        return (alike and (enclosed or not listed)) or (not listed and (enclosed or apart))

    def drawn_on(place: Atom) -> int:
        clause = set(evidence.clause[place])
        return sum(not clause.isdisjoint(both.of(a)) for a in both.claim.clause[atom])

    headed = any(place in evidence.heading for place in found)
    return not headed and all(drawn_on(place) <= drawn_on(other) for place in found)


def _gap(a: Atom, b: Atom, text: Parsed) -> str:
    return (text.between(a, b) + text.between(b, a)).strip()


def _content(text: Parsed) -> list[Atom]:
    grammar = (Sort.DENIAL, Sort.EXCEPTION)
    return [a for a in text.atoms if not (a.is_neutral or a.implied or a.sort in grammar)]


def _is_listed(a: Atom, b: Atom, text: Parsed) -> bool:
    """Whether they are one, or in one list or phrase, of which a claim may leave a part out."""
    sentence = text.sentence[a]
    if b not in sentence:
        return False
    first, last = sorted(map(sentence.index, (a, b)))
    run = sentence[first : last + 1]
    joints = [text.between(*pair) for pair in pairwise(run)]
    related = any(atom.family == "order" or atom.sort is Sort.ROUTE for atom in run[1:-1])
    return not related and all(map(text.book.pattern("list_joint").fullmatch, joints))


def reversed_(both: Comparison) -> Iterator[Fault]:
    """ "A before B" is not "B before A", nor "A is better than B" the other way round."""
    claim, evidence, relations = both.claim, both.evidence, both.book.cues("relations")
    for ours in relations.finditer(claim.text):
        left, right = (
            {place for atom in side for place in both.everywhere[atom]}
            for side in _sides(claim, ours)
        )
        theirs = (r for r in relations.finditer(evidence.text) if r[0].lower() == ours[0].lower())
        kept, turned = 0, 0
        for before, after in (map(set, _sides(evidence, relation)) for relation in theirs):
            kept = max(kept, min(len(left & before), len(right & after)))
            turned = max(turned, min(len(left & after), len(right & before)))
        if turned > kept:
            yield Fault(tr("The source has these the other way round."), right, contradicts=True)


def _sides(text: Parsed, relation: re.Match[str]) -> tuple[list[Atom], list[Atom]]:
    content = _content(text)
    right = [atom for atom in content if atom.start >= relation.end()]
    clause = text.clause[right[0]] if right else []
    left = [atom for atom in content if atom.end <= relation.start() and atom in clause]
    return left, [atom for atom in right if atom in clause]


def lengthened(both: Comparison) -> Iterator[Fault]:
    """A list of the source's, with one more item that comes from another sentence."""
    claim, evidence = both.claim, both.evidence
    for clause in claim.clauses:
        for a, b in pairwise(clause):
            ours, theirs = both.everywhere.get(a, []), both.everywhere.get(b, [])
            plain = not (a.value or b.value or a.is_neutral or b.is_neutral)
            ends = b is clause[-1] or claim.between(b, clause[clause.index(b) + 1]).strip() == ""
            if not (
                plain
                and ours
                and theirs
                and ends
                and both.book.pattern("and").fullmatch(claim.between(a, b).strip())
            ):
                continue
            if all(
                evidence.sentence[p] is not evidence.sentence[q]
                and not {p, q} & {*evidence.heading}
                for p in ours
                for q in theirs
            ) and (b is clause[-1] or b.sort is not Sort.WORD or b.aliases):
                yield Fault(tr("The source says these of different things."), theirs)


def relinked(both: Comparison) -> Iterator[Fault]:
    """ "Until dialysis" is not "once dialysis", nor "by 5 mg" "to 5 mg"."""
    claim, evidence = both.claim, both.evidence
    for name, links in both.book.table["links"].items():
        for atom, found in both.everywhere.items():
            if name in set(Sort) and not atom.sort.endswith(name):
                continue
            ours, theirs = _link(links, claim, atom), {_link(links, evidence, p) for p in found}
            if ours and theirs and not theirs & {ours, None}:
                yield Fault(
                    tr("The source links “{words}” otherwise.").format(
                        words=evidence.said(found[0])
                    ),
                    found,
                )


def _link(links: list[str], text: Parsed, atom: Atom) -> str | None:
    before = text.text[max(0, atom.start - 40) : atom.start]
    return next(
        (link for link in links if re.search(rf"\b(?:{link})(?: |(?<=['’]))$", before, re.I)), None
    )


def hardened(both: Comparison) -> Iterator[Fault]:
    """What may be done is not what must be."""
    if both.book.cues("duties").search(both.claim.text):
        claimed = both.claimed()
        used = max(both.evidence.sentences, key=lambda run: len(claimed & {*run}), default=[])
        said = both.evidence.spelt(used) if used else ""
        if both.book.cues("options").search(said) and not both.book.cues("orders").search(said):
            yield Fault(tr("The source is less firm."), used)
