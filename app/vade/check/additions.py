"""Faults of a claim that has a word of its own."""

from collections.abc import Iterator

from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import lead_in
from vade.translation import tr

_MOST_IMPLIED = 3


def additions(both: Comparison) -> Iterator[Fault]:
    """One new word can name another disease, so only listed words pass, and few of them."""
    said = [atom for atom, found in both.places.items() if found and not atom.is_neutral]
    spare = min(_MOST_IMPLIED, len(said) // 2)
    for atom, found in both.places.items():
        new = atom.sort in (Sort.WORD, Sort.CONTRAST) and not (found or atom.is_neutral)
        if not new or _tells_of_a_number(atom, both):
            continue
        spare -= 1
        if spare < 0 or not (is_implied(atom, both) or _only_orders(atom, both)):
            yield Fault(
                tr("The source does not say “{words}”.").format(words=both.claim.said(atom))
            )
    if not said:
        yield Fault(tr("It says nothing that the source says."))


def is_implied(word: Atom, both: Comparison) -> bool:
    """By the headings, or by a sentence that the rest of its clause comes from."""
    near, evidence = both.sentences_used(word), both.evidence
    said = (run for run in (evidence.heading, *evidence.sentences) if near.intersection(run))
    text = " ".join(map(evidence.spelt, said))
    source = f" {' '.join(both.book.phrase_of(text))} "
    given = both.book.implications.get(both.book.phrase_of(both.claim.said(word)), ())
    return any(not phrase or f" {' '.join(phrase)} " in source for phrase in given)


def _tells_of_a_number(word: Atom, both: Comparison) -> bool:
    """ "Start with 10 mg, then drop to 5 mg" adds nothing to "10 mg, then 5 mg"."""
    numbered = any(atom.value and both.of(atom) for atom in both.claim.piece[word].own)
    plain = word.family in ("change", "order") or word.key in ("phase start", "phase maintenance")
    return (numbered and plain) or word.family == "sex"


def _only_orders(word: Atom, both: Comparison) -> bool:
    """ "After a stroke" may stand for "in stroke", but not "after food" for "with food"."""
    following = (a for a in both.claim.clause[word] if a.start > word.start and both.of(a))
    places = [place for atom in [*following][:1] for place in both.of(atom)]
    return word.key == "order after" and not any(
        place.sort in (Sort.DRUG, Sort.COMPANION)
        or both.book.pattern("same_time").search(lead_in(both.evidence, place))
        for place in places
    )
