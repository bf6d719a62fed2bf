"""What the library says of each ordinary option: a dose, a drug, a sign, a whole statement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from vade.answer.answer import Answer, NoteKind, Status
from vade.answer.check import Finding, Rule, check_quote
from vade.answer.checking import absences, binding, denials, splices
from vade.answer.checking.atom import Atom, Sort
from vade.answer.checking.comparison import Comparison, Fault
from vade.answer.choice.choice import Option
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.stem import Stem, Wanted
from vade.answer.statement import Evidence, Mark
from vade.clinical.frame import Role
from vade.clinical.quantities import quantities
from vade.search.quote import Quote

_UNSETTLING = NoteKind.NEEDS_VALUE, NoteKind.UNMATCHED_VALUE
_SUBJECTS = Role.DRUG, Role.CONDITION, Role.POPULATION, Role.ROUTE, Role.VALUE
_WORST_FIRST = Mark.CONTRADICTED, Mark.DISPUTED, Mark.NOT_FOUND, Mark.SUPPORTED


@dataclass(frozen=True)
class Scales:
    stem: Stem
    inquiry: Inquiry

    @cached_property
    def answer(self) -> Answer:
        """To the stem alone, which no wrong option can lead astray."""
        return self.inquiry.find(self.stem.question)

    @property
    def unsettled(self) -> str:
        """Why no option can be chosen, whatever is said of it: a dose table needs a weight."""
        if self.stem.of_statements:
            return ""
        return next((note.text for note in self.answer.notes if note.kind in _UNSETTLING), "")

    def weigh(self, label: str, text: str) -> Option:
        if self.stem.of_statements:
            return self._weigh_statement(label, text)
        evidence = [*self._consult(text, self.answer, self.stem.wanted is Wanted.TRUE)]
        # A search with a number in it finds that number, whatever it is the dose of.
        if not quantities(text) and all(e.finding is Finding.NOT_FOUND for e in evidence):
            own = self.inquiry.find(" ".join(filter(None, [self.stem.case, *self._claim(text)])))
            evidence = [*self._consult(text, own, False), *evidence]
        return _marked(label, text, evidence)

    def _weigh_statement(self, label: str, text: str) -> Option:
        """It is only as well supported as its weakest sentence."""
        about = subjects(self.stem.question, self.inquiry, besides=text)
        checked = self.inquiry.check(f"{about}: {text}" if about else text)
        worst = min(checked, key=lambda sentence: _WORST_FIRST.index(sentence.mark))
        return Option(label, text, worst.mark, worst.reason, worst.evidence)

    def _claim(self, text: str) -> tuple[str, str, str]:
        before, after = self.stem.around()
        return before, text.rstrip("."), after

    def _consult(self, text: str, answer: Answer, answers_stem: bool) -> Iterator[Evidence]:
        before, option, after = self._claim(text)
        if about := subjects(self.stem.case, self.inquiry, besides=self.stem.asking):
            before = f"{about}: {before}".strip()
        claim = " ".join(filter(None, [before, option, after]))
        start = len(before) + bool(before)
        answered = answer.status is Status.ANSWERED
        for quote in answer.quotes:
            trusted = answers_stem and answered and _leads(quote, answer)
            rules = _rules(range(start, start + len(option)), trusted)
            verdict = check_quote(f"{claim}.", quote, self.inquiry.vocabulary, rules)
            # A source's other doses are for other cases, so only its answer contradicts.
            stray = verdict.finding is Finding.CONTRADICTED and not _leads(quote, answer)
            if verdict.finding is not Finding.NOT_FOUND and (stray or not answered):
                reason = "This passage is near the question, but does not answer it."
                verdict = replace(verdict, finding=Finding.NOT_FOUND, reason=reason)
            yield self.inquiry.evidence(quote, verdict)


def subjects(text: str, inquiry: Inquiry, besides: str) -> str:
    """The drugs, conditions and patients that a text names, for another that leaves them out."""
    named = {slot.name for slot in inquiry.read(besides).slots}
    slots = inquiry.read(text).having(*_SUBJECTS) if text else []
    return ", ".join(s.typed if s.value else s.name for s in slots if s.name not in named)


def _leads(quote: Quote, answer: Answer) -> bool:
    """Whether it is the first quote, or one that disagrees with it as an equal."""
    equals = (n for note in answer.notes if note.kind is NoteKind.DISAGREEMENT for n in note.quotes)
    return answer.quotes.index(quote) in (0, *equals)


def _rules(option: range, trusted: bool) -> Sequence[Rule]:
    """The check's rules, but for those on word order and omissions: an option is a fragment.

    A `trusted` quote was found to answer the stem, so it need not have the stem's plain words.
    """

    def lacking(both: Comparison, atoms: Sequence[Atom]) -> Iterator[Fault]:
        for atom in atoms:
            if atom.sort in (Sort.WORD, Sort.CONTRAST) and not (both.of(atom) or atom.is_neutral):
                yield Fault(f"The source does not say “{both.claim.said(atom)}”.")

    def stem_words(both: Comparison) -> Iterator[Fault]:
        asked = [atom for atom in both.places if atom.start not in option]
        return lacking(both, [a for a in asked if not trusted or a.sort is Sort.CONTRAST])

    def option_words(both: Comparison) -> Iterator[Fault]:
        own = [atom for atom in both.places if atom.start in option]
        yield from lacking(both, own)
        if not any(both.of(atom) and not atom.is_neutral for atom in own):
            yield Fault("The source does not mention it.")

    return (
        absences.other_subjects,
        stem_words,
        absences.other_values,
        option_words,
        binding.misbound,
        binding.opposites,
        denials.misdenied,
        binding.crossed,
        binding.borrowed,
        absences.unadvised,
        splices.reversed_,
    )


def _marked(label: str, text: str, evidence: list[Evidence]) -> Option:
    """With the best passage on each side. A withdrawn source is shown, but decides nothing."""
    live = [e for e in evidence if not (e.quote.provenance.retracted or e.quote.superseded)]
    sides = [
        side
        for finding in (Finding.SUPPORTED, Finding.CONTRADICTED)
        for side in [e for e in live if e.finding is finding][:1]
    ]
    if len(sides) > 1:
        reason = "One passage supports it and another contradicts it. Read each."
        return Option(label, text, Mark.DISPUTED, reason, tuple(sides))
    if sides:
        return Option(label, text, Mark(sides[0].finding), sides[0].reason, tuple(sides))
    if withdrawn := [e for e in evidence if e.finding is not Finding.NOT_FOUND]:
        reason = "Only a retracted or superseded source speaks to it."
        return Option(label, text, Mark.NOT_FOUND, reason, (withdrawn[0],))
    reason = evidence[0].reason if evidence else "No passage was found."
    return Option(label, text, Mark.NOT_FOUND, reason, tuple(evidence[:1]))
