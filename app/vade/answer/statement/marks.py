"""Checks pasted text against the library, a sentence at a time."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from vade.answer.answer import Note, Status
from vade.answer.notes import age_notes, unread_pages
from vade.answer.source_status import standing
from vade.answer.statement.claims import Assertion, assertions, gives_dose, split
from vade.answer.statement.doubts import doubts, is_alike, own_rules
from vade.check.evidence import Support
from vade.check.unread import language_barrier
from vade.check.verdict import Finding, check_quote
from vade.clinical.frame import Frame, Intent, Role, Slot
from vade.clinical.lists import wording
from vade.clinical.shown_names import worded
from vade.clinical.vocabulary import Vocabulary
from vade.library.records import Filters
from vade.progress import Watch
from vade.search.candidate import Candidate
from vade.search.contenders import around, shares
from vade.search.exclusions import exclusion
from vade.search.query import Query, prepare
from vade.search.quote import Quote
from vade.search.quoting import quote
from vade.search.searcher import Searcher
from vade.translation import tr

LONGEST_SENTENCE = 600  # characters
_NUMBER = re.compile(r"[\d.]+(?:,\d+)?")
_NUMBER_WEIGHT = 0.3
_CHECKED = 12
_RUNNER_UP = 3.0
"""How far below the best score a passage may lie and still contradict."""


class Mark(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    DISPUTED = "disputed"
    """One source supports it and another contradicts it."""
    NOT_FOUND = "not_found"
    """The library does not settle it, which is not to say that it is false."""


@dataclass(frozen=True)
class Evidence:
    quote: Quote
    finding: Finding
    reason: str
    support: Support
    notes: tuple[Note, ...] = ()
    """What to beware of in its source."""


@dataclass(frozen=True)
class CheckedSentence:
    text: str
    mark: Mark
    reason: str
    carried: tuple[str, ...] = ()
    """What it was taken to be about, from the text before it."""
    evidence: tuple[Evidence, ...] = ()


def check_statement(
    text: str,
    read: Callable[[str], Frame],
    searcher: Searcher,
    vocabulary: Vocabulary,
    filters: Filters,
    watch: Watch,
) -> Iterator[CheckedSentence]:
    """Each sentence with its mark, in order. Raises VadeError if there are none or too many."""
    pieces = split(text)
    total = sum(not piece.heading for piece in pieces)
    inquiry = _Inquiry(read, searcher, vocabulary, filters)
    for done, assertion in enumerate(assertions(pieces, read, vocabulary)):
        watch.report(tr("Checking"), done, total)
        with searcher.library.yielding():
            checked = inquiry.check(assertion)
        yield checked


@dataclass(frozen=True)
class _Inquiry:
    read: Callable[[str], Frame]
    searcher: Searcher
    vocabulary: Vocabulary
    filters: Filters

    def check(self, assertion: Assertion) -> CheckedSentence:
        evidence: tuple[Evidence, ...] = ()
        if assertion.text.endswith("?"):
            mark, reason = Mark.NOT_FOUND, tr("This is a question, so it was not checked.")
        elif len(assertion.text) > LONGEST_SENTENCE:
            mark = Mark.NOT_FOUND
            reason = tr("It was not checked: it is over {most} characters. Split it up.").format(
                most=LONGEST_SENTENCE
            )
        else:
            mark, reason, evidence = _weigh(list(self._evidence(assertion.claim)))
            if mark is Mark.NOT_FOUND:
                incomplete = self.searcher.library.incomplete(self.filters)
                unread = (note.text for note in unread_pages(incomplete, Status.NOT_FOUND))
                reason = " ".join([reason, *unread])
        return CheckedSentence(assertion.text, mark, reason, assertion.carried, evidence)

    def _evidence(self, claim: str) -> Iterator[Evidence]:
        """What the best passages say of the claim, best first."""
        query, order = self._search(claim)
        order = [c for c in order if not (c.entry.rough or c.passage.apparatus)]
        for candidate in order[:_CHECKED]:
            if not (said := self._consult(claim, candidate)):
                continue
            if said.finding is not Finding.SUPPORTED:
                # In another language the best passage settles nothing, but is the one to read.
                foreign = candidate is order[0] and language_barrier(
                    query.frame.language, candidate.language
                )
                if (foreign and is_alike(candidate)) or self._answers(candidate, order):
                    yield said
                continue
            rivals = [rival for rival in order if rival.score > candidate.score - _RUNNER_UP]
            alike = list(filter(is_alike, order))
            own = (self._consult(claim, rule) for rule in own_rules(claim, candidate, alike))
            if rule := next((r for r in own if r and r.finding is Finding.CONTRADICTED), None):
                reason = tr("It has a rule of its own for these patients.")
                yield replace(rule, finding=Finding.NOT_FOUND, reason=reason)
            elif not (doubt := next(doubts(query, candidate, rivals), None)):
                yield said
            elif cause := self._consult(claim, doubt.cause):
                yield replace(cause, finding=Finding.NOT_FOUND, reason=doubt.reason)

    def _consult(self, claim: str, candidate: Candidate) -> Evidence | None:
        """None if its document has gone since the search."""
        library = self.searcher.library
        if not (found := quote(library, candidate.entry, candidate.passage)):
            return None
        verdict = check_quote(claim, found, self.vocabulary)
        notes = (*standing(library, candidate.entry), *age_notes(found))
        return Evidence(found, verdict.finding, verdict.reason, verdict.support, notes)

    def _answers(self, candidate: Candidate, order: list[Candidate]) -> bool:
        """Whether a passage is on the claim's own drug, condition and patient."""
        if candidate.score <= order[0].score - _RUNNER_UP or exclusion(candidate):
            return False
        if candidate.query.frame.intent is Intent.DOSE and not candidate.gives_dose:
            return False
        found = is_alike(candidate) and around(self.searcher.library, candidate, shares(order))
        return bool(found and self.searcher.ranker.is_sure(found.evidence))

    def _search(self, claim: str) -> tuple[Query, list[Candidate]]:
        query = _by_subject(
            prepare(_as_question(self.read(claim)), self.searcher.library, self.vocabulary)
        )
        return query, self.searcher.rank(query, self.searcher.gather(query, self.filters))


def _as_question(frame: Frame) -> Frame:
    """The question that a claim answers."""
    slots = tuple(slot for slot in frame.slots if not _is_asserted(slot, frame))
    doses = frame.having(Role.DRUG) and gives_dose(frame.question, frame.language)
    return Frame(
        frame.question, Intent.DOSE if doses else Intent.FACT, slots, language=frame.language
    )


def _is_asserted(slot: Slot, claim: Frame) -> bool:
    """Whether what was read as a patient's value is what the claim says, and so may be wrong."""
    if not slot.value or slot.value.measure == "age":
        return False
    if slot.value.measure == "weight":
        # In "those weighing under 35 kg take 60", the bare number is a dose.
        return _NUMBER.fullmatch(slot.typed) is not None
    return (
        wording("statements", "targets", language=claim.language).search(claim.question) is not None
    )


def _by_subject(query: Query) -> Query:
    """The claim's numbers may be wrong, so a passage need not have them to be the right one."""
    return replace(
        query,
        concepts=tuple(c for c in query.concepts if not _NUMBER.fullmatch(c.name)),
        keywords={
            term: weight * (_NUMBER_WEIGHT if _NUMBER.fullmatch(term) else 1)
            for term, weight in query.keywords.items()
        },
    )


def _weigh(evidence: list[Evidence]) -> tuple[Mark, str, tuple[Evidence, ...]]:
    """The mark, its reason, and the best passage on each side."""
    voices = _voices(evidence)
    live = [voice for voice in voices if not voice.quote.provenance.void]
    deciding = [voice for voice in live if not voice.quote.superseded] or live
    sides = _sides(deciding)
    # A withdrawn source decides nothing, but may be where the statement came from.
    overruled = [voice for finding, voice in _sides(voices).items() if finding not in sides]
    shown = (*sides.values(), *overruled)
    if len(sides) > 1:
        return (
            Mark.DISPUTED,
            tr("One source supports it and another contradicts it. Read each."),
            shown,
        )
    if sides:
        return Mark(shown[0].finding), shown[0].reason, shown
    if overruled:
        about = overruled[0].quote.provenance
        kind = "retracted" if about.retracted else about.caveat
        return (
            Mark.NOT_FOUND,
            tr("Only a {kind} source speaks to it.").format(kind=worded(str(kind))),
            shown,
        )
    if evidence:
        reason = tr("The nearest passage does not settle it. {reason}").format(
            reason=evidence[0].reason
        )
        return Mark.NOT_FOUND, reason, (evidence[0],)
    return Mark.NOT_FOUND, tr("No passage was found that confirms or contradicts it."), ()


def _voices(evidence: list[Evidence]) -> list[Evidence]:
    """One passage for each source that takes a side, those that support first.

    A source supports what it says anywhere, but contradicts only with its best passage: its other
    doses are for other cases.
    """
    voices: dict[tuple[str, str | None], Evidence] = {}
    for passage in sorted(evidence, key=lambda passage: passage.finding is not Finding.SUPPORTED):
        voices.setdefault((passage.quote.sha256, passage.quote.record), passage)
    return [voice for voice in voices.values() if voice.finding is not Finding.NOT_FOUND]


def _sides(voices: list[Evidence]) -> dict[Finding, Evidence]:
    sides: dict[Finding, Evidence] = {}
    for voice in voices:
        sides.setdefault(voice.finding, voice)
    return sides
