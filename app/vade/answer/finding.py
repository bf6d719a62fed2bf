"""From a frame to its quotes, or to "not in your library" and what is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.answer.disagreement import disagreeing
from vade.answer.notes import missing, source_notes, unread_pages
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import wording
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.document import Passage
from vade.library.records import Entry, Filters
from vade.search.candidate import Candidate
from vade.search.query import Query, prepare
from vade.search.quote import Quote
from vade.search.quoting import quote, whole_list
from vade.search.ranker import objection
from vade.search.searcher import Searcher

QUOTES = 3
_MOST_SIDES = 3
_RUNNER_UP = 4.0
"""How far below the best score a further quote may lie."""


@dataclass(frozen=True)
class Finder:
    searcher: Searcher
    vocabulary: Vocabulary

    def find(self, frame: Frame, filters: Filters) -> Answer:
        drugs = frame.having(Role.DRUG)
        sides = drugs if len(drugs) > 1 else frame.having(Role.CONDITION)
        if frame.intent is Intent.COMPARISON and len(sides) > 1:
            answer = self._compare(frame, filters, [side.name for side in sides[:_MOST_SIDES]])
        else:
            answer = self._answer(frame, filters)
        library = self.searcher.library
        notes = list(answer.notes)
        if answer.status is Status.ANSWERED:
            notes += source_notes(answer.quotes)
        notes += unread_pages(library.incomplete(filters), answer.status)
        return replace(answer, notes=tuple(notes))

    def _answer(self, frame: Frame, filters: Filters) -> Answer:
        searcher = self.searcher
        query = prepare(frame, searcher.library, self.vocabulary)
        gathered = searcher.gather(query, filters)
        order = searcher.rank(query, gathered)
        trace = searcher.trace(gathered, order)
        allowed = [candidate for candidate in order if not objection(query, candidate)]
        sure = [
            c
            for c in allowed
            if searcher.ranker.confidence(query, c, allowed) >= searcher.ranker.threshold
        ]
        if not sure or sure[0] is not allowed[0]:
            nearest = self._quotes([(c.entry, c.passage) for c in _distinct(order)][:QUOTES])
            note = missing(query, order, searcher.library, filters)
            return Answer(
                frame.question, Status.NOT_FOUND, frame, nearest, notes=(note,), trace=trace
            )
        best = allowed[0]
        others = disagreeing(query, best, sure)
        close = [
            c for c in allowed if c.score > best.score - _RUNNER_UP and not _is_worse_fit(c, best)
        ]
        equals = sorted([best, *others], key=self._precedence)
        chosen = list(_distinct([*equals, *close]))[: max(QUOTES, 1 + len(others))]
        passages = [(c.entry, c.passage) for c in chosen]
        if not others and wording("questions", "lists").search(query.text):
            listed = whole_list(searcher.library, best.entry, best.passage)
            passages = [(best.entry, part) for part in listed] or passages
        quotes = self._quotes(passages)
        status = Status.ANSWERED if quotes else Status.NOT_FOUND
        notes = tuple(_cautions(query, quotes, len(others)))
        return Answer(frame.question, status, frame, quotes, notes=notes, trace=trace)

    def _compare(self, frame: Frame, filters: Filters, sides: list[str]) -> Answer:
        """Each side is a question of its own, so that one side's quote never stands for both."""
        quotes: list[Quote] = []
        notes: list[Note] = []
        answers = [self._answer(_one_side(frame, side, sides), filters) for side in sides]
        for side, answer in zip(sides, answers, strict=True):
            if answer.status is Status.ANSWERED:
                shown = answer.quotes[:2]
                for note in answer.notes:
                    about = tuple(len(quotes) + n for n in note.quotes if n < len(shown))
                    notes += [replace(note, quotes=about)] if about else []
                quotes += [replace(found, side=side) for found in shown]
            else:
                notes += [replace(note, text=f"For {side}: {note.text}") for note in answer.notes]
        status = Status.ANSWERED if quotes else Status.NOT_FOUND
        trace = tuple(
            replace(stage, name=f"{side}: {stage.name}")
            for side, answer in zip(sides, answers, strict=True)
            for stage in answer.trace
        )
        shown = tuple(quotes) or answers[0].quotes
        return Answer(frame.question, status, frame, shown, notes=tuple(notes), trace=trace)

    def _precedence(self, candidate: Candidate) -> tuple[bool, int]:
        """Of sources that differ, the user's own country's comes first, then the newest."""
        provenance = candidate.entry.provenance
        country = (self.searcher.library.setting("country") or "").casefold()
        local = bool(country) and provenance.country.casefold() == country
        return not local, -(provenance.year or 0)

    def _quotes(self, passages: list[tuple[Entry, Passage]]) -> tuple[Quote, ...]:
        made = (quote(self.searcher.library, entry, passage) for entry, passage in passages)
        return tuple(filter(None, made))


def _one_side(frame: Frame, side: str, sides: list[str]) -> Frame:
    others = [slot for slot in frame.slots if slot.name in sides and slot.name != side]
    question = wording("questions", "intents", "comparison").sub("", frame.question)
    for slot in others:
        question = question.replace(slot.typed, "")
    dosing = wording("questions", "intents", "dose").search(question)
    slots = tuple(slot for slot in frame.slots if slot not in others)
    return Frame(" ".join(question.split()), Intent.DOSE if dosing else Intent.FACT, slots)


def _is_worse_fit(candidate: Candidate, best: Candidate) -> bool:
    """Beside the right row, the next row would read as a second answer."""
    ours, theirs = candidate.features, best.features
    lacks = any(ours[name] > theirs[name] for name in ("lacks drug", "lacks condition"))
    return lacks or 0 < ours["in band"] < theirs["in band"]


def _distinct(candidates: list[Candidate]) -> Iterator[Candidate]:
    """A guideline repeats its recommendations in its summary; once is enough."""
    seen = set()
    for candidate in candidates:
        key = candidate.entry.id, *terms(candidate.passage.text)
        if len(key) < 12:
            key += (candidate.passage.context,)
        if key not in seen:
            seen.add(key)
            yield candidate


def _cautions(query: Query, quotes: tuple[Quote, ...], dissenting: int) -> Iterator[Note]:
    if dissenting and len(quotes) > dissenting:
        equals = tuple(range(dissenting + 1))
        sources = "; ".join(_origin(quotes[number]) for number in equals)
        yield Note(NoteKind.DISAGREEMENT, f"These sources differ: {sources}. Read each.", equals)
    against = wording("questions", "passages", "against")
    for number, found in enumerate(quotes):
        if said := [step.rstrip(":") for step in found.path[-3:] if against.search(step)]:
            text = f"Quote {number + 1} is advice against: it stands under “{said[-1]}”."
            yield Note(NoteKind.RECOMMENDED_AGAINST, text, (number,))
        elif query.frame.intent is Intent.DOSE and against.search(found.text):
            text = f"Quote {number + 1} advises against a use. Read all of it before dosing."
            yield Note(NoteKind.RECOMMENDED_AGAINST, text, (number,))


def _origin(found: Quote) -> str:
    about = ", ".join(
        filter(None, [str(found.provenance.year or "undated"), found.provenance.country])
    )
    return f"{found.provenance.title or found.file} ({about})"
