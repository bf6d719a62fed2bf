"""What keeps a claim unsettled because the check could not read it, or its evidence.

Outside English, a word's English meaning raises doubts, and never settles anything.
"""

from collections.abc import Iterable, Iterator

from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.negation import denials
from vade.check.phrasebook import phrasebook
from vade.check.scopes import Parsed
from vade.clinical.assertion.negations import Negates
from vade.clinical.lists import ENGLISH, LANGUAGES
from vade.clinical.vocabulary.word_for_word import pieces
from vade.translation import tr

_LONGEST_SHORT_FORM = 5


def language_barrier(claim: str, evidence: str) -> str:
    """Why nothing can be settled between texts in these two languages. Empty if it can."""
    if evidence not in LANGUAGES:
        return tr(
            "The source is in another language, and Vade checks only English, French, Spanish and "
            "Portuguese."
        )
    if claim not in LANGUAGES:
        return tr(
            "It is in another language, and Vade checks only English, French, Spanish and "
            "Portuguese."
        )
    if claim != evidence:
        return tr("It and the source are in different languages, and Vade does not translate.")
    return ""


def unread_left_out(both: Comparison) -> Iterator[Fault]:
    """The word that a claim leaves out may be the "not" or the "unless" of its sentence."""
    for atom in _unread(both.evidence, _drawn_on(both) - both.claimed()):
        yield Fault(
            tr("It leaves out “{words}”, which may matter.").format(words=both.evidence.said(atom)),
            [atom],
        )


def limits_left_out(both: Comparison) -> Iterator[Fault]:
    """The "in patients with" or the grade that selects, and the very thing that is denied."""
    evidence, claimed = both.evidence, both.claimed()
    left = _drawn_on(both) - claimed - set(evidence.heading)
    said = {atom.key for atom in claimed}
    for atom in (atom for atom in evidence.atoms if atom in left and atom.key not in said):
        selects = not (atom.is_neutral or atom.value or atom.sort is Sort.POPULATION) and (
            both.book.ending("selecting", evidence.text[: atom.start])
            or both.book.opening("selected", evidence.said(atom))
        )
        limits = selects or atom.family == "severity"
        # Of "patients taking A or B", a claim may speak of B alone.
        listed = limits and claimed.intersection(both.rivals(atom))
        if limits and not listed and claimed.intersection(evidence.clause[atom]):
            yield Fault(tr("It leaves out when this applies."), [atom])
    for denial in (denial for denial in denials(evidence) if denial.scope & claimed):
        # "Do not stop insulin" is no ban on insulin.
        for atom in denial.focus[-1:]:
            plain = atom.sort in (Sort.WORD, Sort.CONTRAST) and atom.family != "sex"
            bans = both.book.cues("permits").fullmatch(evidence.said(atom))  # "not safe"
            if plain and atom in left and not (atom.is_neutral or bans):
                yield Fault(
                    tr("It leaves out “{words}”.").format(words=evidence.said(atom)), [atom]
                )


def unknown_words(both: Comparison, question: Parsed) -> Iterator[Fault]:
    """As `unread_left_out`, for an option, whose question has the rest of its words."""
    if not both.book.is_english:
        asked = Comparison(question, both.evidence).claimed()
        yield from (fault for fault in unread_left_out(both) if asked.isdisjoint(fault.at))


def is_wholly_read(both: Comparison, fault: Fault) -> bool:
    """If not, what looks like a contradiction may be the same thing in other words."""
    if both.book.is_english:
        return True
    evidence = both.evidence
    faulted = (atom for place in fault.at for atom in evidence.sentence[place])
    own = [atom for atom, found in both.everywhere.items() if not (found or atom.is_neutral)]
    theirs = _drawn_on(both).union(faulted) - both.claimed()
    # "Continuar" differs from "no suspender" by a word and a denial, and agrees with it.
    if own and any(atom.sort is Sort.DENIAL for atom in (*both.claim.atoms, *theirs)):
        return False
    return not (any(_unread(both.claim, own)) or any(_unread(evidence, theirs)))


def _drawn_on(both: Comparison) -> set[Atom]:
    """The nearest heading, and the sentences that have most of each of the claim's clauses."""
    evidence = both.evidence
    last = evidence.text.rfind(" > ", 0, evidence.heading[-1].start) if evidence.heading else 0
    used = {atom for atom in evidence.heading if atom.start > last}
    for clause in both.claim.clauses:
        places = [set(both.of(atom)) for atom in clause if not atom.is_neutral]
        shares = [sum(not at.isdisjoint(run) for at in places) for run in evidence.sentences]
        for run, share in zip(evidence.sentences, shares, strict=True):
            if 0 < share == max(shares):
                used.update(run)
    return used


def _unread(text: Parsed, atoms: Iterable[Atom]) -> Iterator[Atom]:
    """The plain words that no list has, or that seem to deny or limit and were not read so."""
    book = text.book
    words = [atom for atom in atoms if atom.sort is Sort.WORD and not atom.is_neutral]
    if book.is_english or not words:
        return
    meanings = list(pieces(text.text, book.language))
    for atom in sorted(words, key=lambda atom: atom.start):
        said = text.said(atom)
        english = [
            e for p in meanings if p.start < atom.end and atom.start < p.end for e in p.english
        ]
        listed = len(atom.stems) > 1 or book.phrase_of(said) in book.implications
        short = said.isupper() and len(said) <= _LONGEST_SHORT_FORM
        turns = atom.key == "not denied" or book.cues("turning").match(text.text, atom.start)
        if turns or any(map(_turns, english)) or not (listed or short or any(english)):
            yield atom


def _turns(english: str) -> bool:
    book = phrasebook(ENGLISH)
    return bool(
        book.read(english).negations(~Negates.EMPTY) or book.cues("turning").search(english)
    )
