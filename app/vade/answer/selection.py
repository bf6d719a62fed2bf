"""From a frame to its quotes, or to "not in your library" and what is missing."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.answer.disagreement import disagreeing
from vade.answer.notes import (
    advice_against,
    disagreement,
    missing,
    needs_value,
    source_notes,
    unmatched_values,
    unread_pages,
)
from vade.answer.safety.safety_notes import guarded
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import wording
from vade.clinical.vocabulary import Vocabulary
from vade.document import Passage
from vade.library.records import Filters
from vade.search.candidate import Candidate
from vade.search.contenders import Contender, around, contenders
from vade.search.query import Query, prepare
from vade.search.quote import Quote
from vade.search.quoting import quote, siblings
from vade.search.ranker import objection
from vade.search.searcher import Searcher
from vade.search.section import Section
from vade.search.sectioning import section

SECTIONS = 3
_MOST_SIDES = 3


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
        return guarded(replace(answer, notes=tuple(notes)), library, self.vocabulary, filters)

    def _answer(self, frame: Frame, filters: Filters) -> Answer:
        searcher, ranker = self.searcher, self.searcher.ranker
        query = prepare(frame, searcher.library, self.vocabulary)
        gathered = searcher.gather(query, filters)
        order = searcher.rank(query, gathered)
        answer = Answer(
            frame.question, Status.NOT_FOUND, frame, trace=searcher.trace(gathered, order)
        )
        allowed = [candidate for candidate in order if not objection(query, candidate)]
        sure = [c for c in allowed if ranker.confidence(query, c, allowed) >= ranker.threshold]
        if sure and sure[0] is allowed[0]:
            found = contenders(searcher.library, query, allowed)
            if answered := self._answered(answer, query, found, disagreeing(query, sure, gathered)):
                return answered
        # Another drug's dose must not head the page, even labelled as no answer.
        nearest = contenders(searcher.library, query, order)
        nearest.sort(key=lambda contender: contender.candidates[0].features["lacks drug"])
        answer = replace(answer, notes=tuple(missing(query, order, searcher.library)))
        return self._with(answer, [(one, one.candidates[0].passage) for one in nearest[:SECTIONS]])

    def _answered(
        self, answer: Answer, query: Query, found: list[Contender], dissenting: list[Candidate]
    ) -> Answer | None:
        """The best section, and then the sources that differ from it or the runners-up."""
        if not found:
            return None
        library, (first, *others) = self.searcher.library, found
        best = first.candidates[0]
        if measure := _unchosen_band(query, best):
            rows = siblings(library, best.entry, best.passage.locations[0].block)
            shown = [(first, row) for row in rows if first.extent.holds(row.locations[0])]
            answer = self._with(replace(answer, notes=(needs_value(measure),)), shown)
        else:
            rivals = filter(None, (around(library, query, one, {}) for one in dissenting))
            equals = sorted([first, *rivals], key=lambda one: self._is_foreign(one.candidates[0]))
            others = [
                other
                for other in others
                if not any(one.candidates[0] in other.candidates for one in equals)
                and not _is_worse_fit(query, other.candidates[0], best)
            ]
            chosen = [*equals, *others][:SECTIONS]
            answer = self._with(answer, [(one, one.candidates[0].passage) for one in chosen])
            notes = [*unmatched_values(query, equals[0].candidates[0])]
            notes += [disagreement(answer.quotes[: len(equals)])] if equals[1:] else []
            answer = replace(answer, notes=tuple(notes))
        notes = [*answer.notes, *advice_against(query, answer.quotes)]
        return (
            replace(answer, status=Status.ANSWERED, notes=tuple(notes)) if answer.quotes else None
        )

    def _with(self, answer: Answer, lines: list[tuple[Contender, Passage]]) -> Answer:
        """With these lines as its quotes, and the sections that they lie in."""
        quotes: list[Quote] = []
        sections = []
        for contender, group in groupby(lines, key=itemgetter(0)):
            entry = contender.candidates[0].entry
            made = (quote(self.searcher.library, entry, passage) for _, passage in group)
            if own := list(filter(None, made)):
                whole = section(entry, contender.stretch.blocks, contender.extent, own[0])
                numbers = range(len(quotes), len(quotes) + len(own))
                sections.append(replace(whole, quotes=tuple(numbers)))
                quotes += own
        return replace(answer, quotes=tuple(quotes), sections=tuple(sections))

    def _compare(self, frame: Frame, filters: Filters, sides: list[str]) -> Answer:
        """Each side is a question of its own, so that one side's quote never stands for both."""
        quotes: list[Quote] = []
        notes: list[Note] = []
        sections: list[Section] = []
        answers = [self._answer(_one_side(frame, side, sides), filters) for side in sides]
        for side, answer in zip(sides, answers, strict=True):
            disputed = {n for note in answer.notes if note.comes_first for n in note.quotes}
            shown = [one for one in answer.sections if one.quotes[0] in {0, *disputed}]
            shown = shown if answer.status is Status.ANSWERED else []
            kept = [number for one in shown for number in one.quotes]
            now = {number: len(quotes) + at for at, number in enumerate(kept)}
            for note in answer.notes:
                about = tuple(now[number] for number in note.quotes if number in now)
                kind = NoteKind.MISSING if note.kind is NoteKind.ABSENT else note.kind
                if about or not note.quotes:
                    notes.append(Note(kind, f"For {side}: {note.text}", about))
            for one in shown:
                sections.append(replace(one, side=side, quotes=tuple(map(now.get, one.quotes))))
            quotes += [replace(answer.quotes[number], side=side) for number in kept]
        status = Status.ANSWERED if quotes else Status.NOT_FOUND
        trace = tuple(
            replace(stage, name=f"{side}: {stage.name}")
            for side, answer in zip(sides, answers, strict=True)
            for stage in answer.trace
        )
        return Answer(
            frame.question,
            status,
            frame,
            tuple(quotes) or answers[0].quotes,
            notes=tuple(notes),
            trace=trace,
            sections=tuple(sections) or answers[0].sections,
        )

    def _is_foreign(self, candidate: Candidate) -> bool:
        """Of sources that differ, the one from the user's own country comes first."""
        country = (self.searcher.library.setting("country") or "").casefold()
        return not country or candidate.entry.provenance.country.casefold() != country


def _one_side(frame: Frame, side: str, sides: list[str]) -> Frame:
    others = [slot for slot in frame.slots if slot.name in sides and slot.name != side]
    question = wording("questions", "intents", "comparison").sub("", frame.question)
    for slot in others:
        question = question.replace(slot.typed, "")
    dosing = wording("questions", "intents", "dose").search(question)
    slots = tuple(slot for slot in frame.slots if slot not in others)
    return Frame(" ".join(question.split()), Intent.DOSE if dosing else Intent.FACT, slots)


def _unchosen_band(query: Query, candidate: Candidate) -> str | None:
    """The value that picks among a dose table's rows, if the question has not picked this one."""
    whom = candidate.populations[0]
    picked = candidate.features["in band"] or whom.named & query.patient.groups
    if query.frame.intent is not Intent.DOSE or picked or not candidate.is_row:
        return None
    return next(filter(whom.bands, ("weight", "age")), None)


def _is_worse_fit(query: Query, candidate: Candidate, best: Candidate) -> bool:
    """Beside the right row, the next row would read as a second answer."""
    ours, theirs = candidate.features, best.features
    lacks = any(ours[name] > theirs[name] for name in ("lacks drug", "lacks condition"))
    return (
        lacks or 0 < ours["in band"] < theirs["in band"] or bool(_unchosen_band(query, candidate))
    )
