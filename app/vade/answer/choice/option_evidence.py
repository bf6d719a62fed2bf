"""What the library says of each ordinary option: a dose, a drug, a sign, a whole statement."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from vade.answer.answer import Answer, NoteKind, Status
from vade.answer.choice.choice import Option
from vade.answer.choice.demands import held_to, unmet
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.rules import OptionRules
from vade.answer.choice.stem import Stem, Wanted
from vade.answer.statement.marks import Evidence, Mark
from vade.check.verdict import Finding, check_quote
from vade.clinical.frame import Role
from vade.clinical.reading import read
from vade.clinical.terms import terms
from vade.search.quote import Quote

DISPUTE = "One passage supports it and another contradicts it. Read each."
_UNSETTLING = NoteKind.NEEDS_VALUE, NoteKind.UNSURE_LINE, NoteKind.UNMATCHED_VALUE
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
        asks = self.stem.wanted is Wanted.TRUE
        evidence = [*self._consult(text, self.answer, asks)]
        # To the check a maximum of "10 mg" is one dose's, but an option leaves out the "a day".
        if self.stem.wants_maximum and all(e.finding is not Finding.SUPPORTED for e in evidence):
            daily = [*self._consult(f"{text.rstrip('.')} a day", self.answer, asks)]
            evidence = daily if any(e.finding is Finding.SUPPORTED for e in daily) else evidence
        # A search with a number in it finds that number, whatever it is the dose of.
        if not read(text).quantities and all(e.finding is Finding.NOT_FOUND for e in evidence):
            own = self.inquiry.find(" ".join(filter(None, [self.stem.case, *self._claim(text)])))
            evidence = [*self._consult(text, own, False), *evidence]
        return _marked(label, text, evidence)

    def _weigh_statement(self, label: str, text: str) -> Option:
        """It is only as well supported as its weakest sentence."""
        about = subjects(self.stem.question, self.inquiry, besides=text)
        checked = self.inquiry.check(f"{about}: {text}" if about else text)
        worst = min(checked, key=lambda sentence: _WORST_FIRST.index(sentence.mark))
        worst = held_to(self.stem.case, worst)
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
            rules = OptionRules(range(start, start + len(option)), trusted, quote.kind).in_order()
            verdict = check_quote(f"{claim}.", quote, self.inquiry.vocabulary, rules)
            # A source's other doses are for other cases, so only its answer contradicts.
            decisive = verdict.finding is Finding.CONTRADICTED or self.stem.wants_foremost
            stray = decisive and not (answer is self.answer and _leads(quote, answer))
            if stray or not answered:
                reason = "This passage is near the question, but does not answer it."
            else:
                reason = self._repetition(text) or unmet(self.stem.question, quote)
            if reason and verdict.finding is not Finding.NOT_FOUND:
                verdict = replace(verdict, finding=Finding.NOT_FOUND, reason=reason)
            yield self.inquiry.evidence(quote, verdict)

    def _repetition(self, text: str) -> str:
        """Every passage on a drug's overdose names the drug, which is not its own antidote."""
        named = not read(text).quantities and set(terms(text)) <= set(terms(self.stem.question))
        return "The question itself names it, so a mention shows nothing." if named else ""


def subjects(text: str, inquiry: Inquiry, besides: str) -> str:
    """The drugs, conditions and patients that a text names, for another that leaves them out."""
    named = {slot.name for slot in inquiry.read(besides).slots}
    slots = inquiry.read(text).having(*_SUBJECTS) if text else []
    return ", ".join(s.typed if s.value else s.name for s in slots if s.name not in named)


def _leads(quote: Quote, answer: Answer) -> bool:
    """Whether it is the first quote, or one that disagrees with it as an equal."""
    equals = (n for note in answer.notes if note.kind is NoteKind.DISAGREEMENT for n in note.quotes)
    return answer.quotes.index(quote) in (0, *equals)


def _marked(label: str, text: str, evidence: list[Evidence]) -> Option:
    """With the best passage on each side. A withdrawn source is shown, but decides nothing."""
    live = [e for e in evidence if not (e.quote.provenance.void or e.quote.superseded)]
    sides = [
        side
        for finding in (Finding.SUPPORTED, Finding.CONTRADICTED)
        for side in [e for e in live if e.finding is finding][:1]
    ]
    if len(sides) > 1:
        return Option(label, text, Mark.DISPUTED, DISPUTE, tuple(sides))
    if sides:
        return Option(label, text, Mark(sides[0].finding), sides[0].reason, tuple(sides))
    if withdrawn := [e for e in evidence if e.finding is not Finding.NOT_FOUND]:
        reason = "Only a retracted, superseded or veterinary source speaks to it."
        return Option(label, text, Mark.NOT_FOUND, reason, (withdrawn[0],))
    reason = evidence[0].reason if evidence else "No passage was found."
    return Option(label, text, Mark.NOT_FOUND, reason, tuple(evidence[:1]))
