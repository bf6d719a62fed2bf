"""Checks a sentence against its evidence. docs/check.md has the rules."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from vade.check import (
    absences,
    additions,
    binding,
    denials,
    omissions,
    populations,
    splices,
    unread,
)
from vade.check.atom import Atom
from vade.check.comparison import Comparison, Fault
from vade.check.evidence import Evidence, Support, of_quote, of_text
from vade.check.phrasebook import phrasebook
from vade.check.scopes import Parsed
from vade.clinical.languages import language_of
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.search.quote import Quote
from vade.translation import tr

LONGEST_CLAIM = 1_000  # characters
LONGEST_EVIDENCE = 4_000
_MOST_WORDS, _MOST_REPEATS = 400, 30
"""The rules compare places pair by pair, so a text that is all one word would take minutes."""
Rule = Callable[[Comparison], Iterable[Fault]]
# Whom and what it is about come first: about another patient, nothing is contradicted.
_RULES = (
    absences.other_subjects,
    absences.other_values,
    populations.other_group,
    binding.misbound,
    binding.opposites,
    denials.misdenied,
    binding.crossed,
    binding.borrowed,
    absences.unadvised,
    splices.moved,
    splices.reversed_,
    splices.lengthened,
    splices.relinked,
    splices.hardened,
    omissions.omissions,
    additions.additions,
    unread.unread_left_out,
    unread.limits_left_out,
)


class Finding(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    NOT_FOUND = "not_found"


@dataclass(frozen=True)
class Verdict:
    finding: Finding
    reason: str
    """It never repeats a number of the claim's: a wrong dose, once read, is remembered."""
    support: Support

    @property
    def supported(self) -> bool:
        return self.finding is Finding.SUPPORTED


def check(claim: str, evidence: str, vocabulary: Vocabulary) -> Verdict:
    if len(evidence) > LONGEST_EVIDENCE:
        return _too_long("evidence", LONGEST_EVIDENCE)
    evidence = unicodedata.normalize("NFC", evidence)
    language = language_of(
        evidence, vocabulary, case=language_of(claim[:LONGEST_CLAIM], vocabulary)
    )
    book = phrasebook(language)
    return _verdict(claim, of_text(book.tidied(evidence), book), language, vocabulary)


def check_quote(
    claim: str, quote: Quote, vocabulary: Vocabulary, rules: Sequence[Rule] = _RULES
) -> Verdict:
    # A document may have a summary or an annex in another language than its own.
    language = language_of(quote.text, vocabulary, case=quote.language)
    return _verdict(claim, of_quote(quote), language, vocabulary, rules)


def _verdict(
    claim: str,
    evidence: Evidence,
    language: str,
    vocabulary: Vocabulary,
    rules: Sequence[Rule] = _RULES,
) -> Verdict:
    if len(claim) > LONGEST_CLAIM:
        return _too_long("claim", LONGEST_CLAIM)
    for text in claim, evidence.text:
        said = Counter(terms(text, language))
        if said.total() > _MOST_WORDS or max(said.values(), default=0) > _MOST_REPEATS:
            reason = tr("There are too many words, or repeats of one, so it was not checked.")
            return Verdict(Finding.NOT_FOUND, reason, Support(""))
    claim = phrasebook(language).tidied(unicodedata.normalize("NFC", " ".join(claim.split())))
    if reason := unread.language_barrier(language_of(claim, vocabulary, case=language), language):
        return Verdict(Finding.NOT_FOUND, reason, Support(evidence.text))
    source = Parsed(evidence.text, vocabulary, language, len(evidence.heading))
    comparison = Comparison(Parsed(claim, vocabulary, language), source)
    if fault := next((fault for rule in rules for fault in rule(comparison)), None):
        sure = fault.contradicts and unread.is_wholly_read(comparison, fault)
        finding = Finding.CONTRADICTED if sure else Finding.NOT_FOUND
        return Verdict(finding, fault.reason, _support(source, fault.at))
    used = [found[-1] for atom, found in comparison.places.items() if found and not atom.is_neutral]
    return Verdict(Finding.SUPPORTED, tr("The source says this."), _support(source, used))


def _too_long(what: str, limit: int) -> Verdict:
    reason = f"The {what} is longer than {limit:,} characters, so it was not checked."
    return Verdict(Finding.NOT_FOUND, reason, Support(""))


def _support(source: Parsed, atoms: Iterable[Atom]) -> Support:
    spans: list[tuple[int, int]] = []
    for atom in sorted(atoms, key=lambda atom: atom.start):
        if spans and atom.start - spans[-1][1] < 2:
            spans[-1] = spans[-1][0], max(atom.end, spans[-1][1])
        else:
            spans.append((atom.start, atom.end))
    return Support(source.text, tuple(spans))
