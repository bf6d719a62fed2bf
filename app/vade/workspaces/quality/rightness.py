"""Whether a section, a quote, a written answer or a document is the right one for a case."""

from dataclasses import dataclass

from vade.answer.answer import Answer, Status
from vade.document import MAX_CONTEXT, MAX_QUOTE
from vade.library.library import Library
from vade.library.records import Entry
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.search.section import Section
from vade.workspaces.quality.cases import Case, KeyFact
from vade.workspaces.quality.printed import Pages, is_from_pdf, pages_of
from vade.workspaces.quality.results import Miss
from vade.workspaces.quality.stages import Placed
from vade.workspaces.quality.wording import has_any, has_each, repeats, same_passage

SHOWN = 3
_SCREEN, _SCREEN_PAGES = 2500, 4
"""A section of more characters or pages is no answer, whatever it holds."""


@dataclass(frozen=True)
class Judge:
    library: Library
    pages: Pages

    def is_right(self, quote: Quote, case: Case) -> bool:
        if case.fact:
            gives = _is_part if case.is_protocol else _gives
            return any(gives(quote, fact) for fact in case.facts) and self._is_printed(quote, case)
        return any(
            same_passage(quote, wanted) or (repeats(quote, wanted) and self._follows(quote, wanted))
            for wanted in case.passages
        )

    def sections(self, answer: Answer, case: Case) -> list[bool]:
        """Whether each section on the screen is right, be it the answer or only the nearest."""
        return [self._answers(section, answer, case) for section in answer.sections[:SHOWN]]

    def miss(self, answer: Answer, case: Case) -> Miss | None:
        if answer.status is not Status.ANSWERED:
            miss = None if case.absent else Miss.DECLINED
        elif case.absent:
            miss = Miss.NOT_DECLINED
        elif not (case.is_protocol or any(self.is_right(q, case) for q in answer.quotes[:1])):
            miss = Miss.WRONG_QUOTE
        else:
            miss = None if any(self.sections(answer, case)[:1]) else Miss.WRONG_SECTION
        return Miss.SOURCE_GONE if miss and self.is_orphaned(case) else miss

    def is_relevant(self, placed: Placed, case: Case) -> bool:
        if case.grades:
            return record_of(placed.entry, case) in case.grades
        # Making a quote reads the disk, so first rule out what cannot be right.
        text = placed.passage.text
        if case.fact and not any(_touches(text, fact) for fact in case.facts):
            return False
        if not case.fact and not any(
            text in wanted.text or has_any(text, [wanted.text]) for wanted in case.passages
        ):
            return False
        quote = quoted(self.library, placed.entry, placed.passage)
        return quote is not None and self.is_right(quote, case)

    def is_orphaned(self, case: Case) -> bool:
        """Whether each correct passage of a user's question is in the bin or erased."""
        entries = (self.library.find(quote.sha256, quote.record) for quote in case.passages)
        gone = all(entry is None or entry.binned for entry in entries)
        return case.id is not None and not case.absent and gone

    def _answers(self, section: Section, answer: Answer, case: Case) -> bool:
        if case.fact:
            fits = len(section.text) <= _SCREEN and len(pages_of(section)) <= _SCREEN_PAGES
            holds = any(_holds(section, fact) for fact in case.facts)
            return fits and holds and self._is_printed(section, case)
        inside = filter(section.holds, answer.quotes)
        return any(map(section.holds, case.passages)) or any(self.is_right(q, case) for q in inside)

    def _is_printed(self, quote: Quote, case: Case) -> bool:
        scanned = case.kind == "scan" or (quote.ocr and not case.kind)
        return scanned or not is_from_pdf(quote) or self.pages.print_quote(quote)

    def _follows(self, quote: Quote, wanted: Quote) -> bool:
        """Whether it is from another edition or copy of the wanted passage's document."""
        old, new = (self.library.find(q.sha256, q.record) for q in (wanted, quote))
        if old and new and old.superseded_by == new.id:
            return True
        return bool(quote.provenance.title) and quote.provenance.title == wanted.provenance.title


def record_of(entry: Entry, case: Case) -> str:
    """The name by which a set's grades know a document."""
    names = entry.record, entry.provenance.pmid
    return next((name for name in names if name and name in case.grades), f" {entry.id}")


def states(written: str, fact: KeyFact) -> bool:
    ways = filter(None, (fact.must, fact.must_written, *(other.must for other in fact.also)))
    return any(has_each(written, way) for way in ways) and not has_any(written, fact.must_not)


def is_wrong_row(quote: Quote, fact: KeyFact) -> bool:
    return has_any(quote.text, fact.must_not) and not has_each(quote.text, fact.must)


def _gives(quote: Quote, fact: KeyFact) -> bool:
    """The headings may supply part of the fact, but never all of it."""
    return _is_part(quote, fact) and _holds(quote, fact) and not has_any(quote.text, fact.must_not)


def _is_part(quote: Quote, fact: KeyFact) -> bool:
    return len(quote.text) <= MAX_QUOTE and _is_there(quote, fact) and _touches(quote.text, fact)


def _holds(quote: Quote, fact: KeyFact) -> bool:
    there = len(quote.context) <= MAX_CONTEXT and _is_there(quote, fact)
    return there and has_each(f"{quote.context} {quote.text}", fact.must)


def _touches(text: str, fact: KeyFact) -> bool:
    return any(has_any(text, group) for group in fact.must)


def _is_there(quote: Quote, fact: KeyFact) -> bool:
    pages = {None, *pages_of(quote)}
    return not fact.evidence or any(p.file == quote.file and p.page in pages for p in fact.evidence)
