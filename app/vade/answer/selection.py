"""From a frame to its quotes, or to "no sure answer" and what is missing."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from operator import itemgetter

from vade.answer.answer import Answer, Confidence, Note, NoteKind, Status
from vade.answer.disagreement import disagreeing
from vade.answer.notes import (
    advice_against,
    disagreement,
    doubt,
    lacking,
    needs_value,
    outside_bands,
    source_notes,
    unmatched_values,
    unread_language,
    unread_pages,
    unsure_line,
)
from vade.answer.rival_lines import (
    bands_beside,
    is_tied,
    is_worse_fit,
    lacking_measure,
    unchosen_band,
    unmet_bands,
)
from vade.answer.safety.calculation import strength_asked
from vade.answer.safety.safety_notes import guarded
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import LANGUAGES, wording
from vade.clinical.population.patient import Patient
from vade.clinical.vocabulary import Vocabulary
from vade.document import Passage
from vade.library.records import Filters
from vade.search.candidate import Candidate
from vade.search.contenders import Contender, around, contenders, shares
from vade.search.exclusions import markable
from vade.search.query import prepare
from vade.search.quote import Quote
from vade.search.quoting import quote
from vade.search.readership import is_for_others
from vade.search.searcher import Searcher
from vade.search.section import Section
from vade.search.sectioning import section
from vade.translation import tr

SECTIONS = 3
_MOST_SIDES = 3


@dataclass(frozen=True)
class Finder:
    searcher: Searcher
    vocabulary: Vocabulary
    strength: str = ""

    def find(self, frame: Frame, filters: Filters) -> Answer:
        drugs = frame.having(Role.DRUG)
        sides = drugs if len(drugs) > 1 else frame.having(Role.CONDITION)
        if frame.intent is Intent.COMPARISON and len(sides) > 1:
            answer = self._compare(frame, filters, [side.name for side in sides[:_MOST_SIDES]])
        else:
            answer = self._answer(_without_strength(frame), filters)
            answer = replace(answer, question=frame.question, frame=frame)
        library = self.searcher.library
        notes = list(answer.notes)
        if answer.status is Status.ANSWERED:
            notes += source_notes(answer.quotes)
        if answer.lacks_topic and library.incomplete():  # It may be on a page that was not read.
            notes = [note for note in notes if note.kind is not NoteKind.ABSENT]
        notes += unread_pages(library.incomplete(filters), answer.status)
        answer = replace(answer, notes=tuple(notes))
        return guarded(answer, library, self.vocabulary, filters, self.strength)

    def _answer(self, frame: Frame, filters: Filters) -> Answer:
        searcher, library = self.searcher, self.searcher.library
        query = prepare(frame, library, self.vocabulary)
        gathered = searcher.gather(query, filters)
        order = searcher.rank(query, gathered)
        trace = searcher.trace(gathered, order)
        answer = Answer(frame.question, Status.NOT_FOUND, frame, trace=trace)
        lacks = lacking(query, library)
        # A line that names a child may still be about its mother, but not in a children's book.
        fitting = [
            one
            for one in markable(order)
            if not (one.other_population and is_for_others(library, one.entry, query.patient))
        ]
        found = [] if lacks else contenders(library, shares(fitting))
        if found and searcher.ranker.is_sure(found[0].evidence):
            # Each is judged as if it stood alone: two sources share a chance that both deserve.
            sure = (c for c in found if searcher.ranker.is_sure(replace(c, chance=1).evidence))
            dissenting = disagreeing(query, [one.best for one in sure], gathered)
            if (answered := self._answered(answer, found, dissenting)).quotes:
                return answered
        nearest = contenders(library, shares(order))[:SECTIONS]
        # Another drug's dose must not head the page, even labelled as no answer.
        if query.prescribes:
            nearest.sort(key=lambda one: one.best.lacks_drug == 1)
        answer = self._with(answer, [(one, one.best.passage) for one in nearest])
        unread = unread_language(frame, answer.quotes)
        # What is missing cannot be told from words that were not read.
        read = {frame.language, *(one.best.language for one in nearest[:1])} <= {*LANGUAGES}
        doubts = [doubt(query, [c for one in nearest for c in one.candidates])] if read else []
        return replace(answer, notes=tuple(lacks or filter(None, [*doubts, unread])))

    def _answered(
        self, answer: Answer, found: list[Contender], dissenting: list[Candidate]
    ) -> Answer:
        """The best section, and then the sources that differ from it or the runners-up."""
        library, (first, *others) = self.searcher.library, found
        best, confidence = first.best, self.searcher.ranker.confidence(first.evidence)
        bands = unmet_bands(first)
        if bands and not lacking_measure(bands):
            return replace(
                self._with(answer, [(first, bands[0].passage)]), notes=(outside_bands(),)
            )
        if measure := unchosen_band(best):
            shown = [(first, row) for row in bands_beside(library, first)]
            answer, notes = self._with(answer, shown), [needs_value(measure)]
        elif bands and (measure := lacking_measure(bands)):
            shown = [(first, line.passage) for line in bands]
            answer, notes = self._with(answer, shown), [needs_value(measure)]
        else:
            rivals = filter(None, (around(library, one, {}) for one in dissenting))
            equals = sorted([first, *rivals], key=lambda one: self._is_foreign(one.best))
            others = [
                other
                for other in others
                if not any(one.best in other.candidates for one in equals)
                and not (is_worse_fit(other.best, best) or unmet_bands(other))
            ]
            chosen = [*equals, *others][:SECTIONS]
            answer = self._with(answer, [(one, one.best.passage) for one in chosen])
            notes = [*unmatched_values(best.query, equals[0].best)]
            notes += [unsure_line()] if is_tied(first) else []
            notes += [disagreement(answer.quotes[: len(equals)])] if equals[1:] else []
        return replace(
            answer,
            status=Status.ANSWERED,
            notes=(*notes, *advice_against(best.query, answer.quotes)),
            confidence=Confidence(confidence, confidence * first.line_share),
        )

    def _with(self, answer: Answer, lines: list[tuple[Contender, Passage]]) -> Answer:
        """With these lines as its quotes, and the sections that they lie in."""
        quotes: list[Quote] = []
        sections = []
        for contender, group in groupby(lines, key=itemgetter(0)):
            entry = contender.best.entry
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
                    notes.append(
                        Note(
                            kind, tr("For {side}: {note}").format(side=side, note=note.text), about
                        )
                    )
            for one in shown:
                sections.append(replace(one, side=side, quotes=tuple(now[n] for n in one.quotes)))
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
            confidence=min(filter(None, (one.confidence for one in answers)), default=None),
        )

    def _is_foreign(self, candidate: Candidate) -> bool:
        """Of sources that differ, the one from the user's own country comes first."""
        country = (self.searcher.library.setting("country") or "").casefold()
        return not country or candidate.entry.provenance.country.casefold() != country


def _without_strength(frame: Frame) -> Frame:
    """The strength at hand is for the arithmetic, and the right line need not name it."""
    patient = Patient.asked(frame)
    typed = strength_asked(patient) if patient.stated("weight") else ""
    return replace(frame, question=frame.question.replace(typed, "")) if typed else frame


def _one_side(frame: Frame, side: str, sides: list[str]) -> Frame:
    others = [slot for slot in frame.slots if slot.name in sides and slot.name != side]
    cue = partial(wording, "questions", "intents", language=frame.language)
    question = cue("comparison").sub("", frame.question)
    for slot in others:
        question = question.replace(slot.typed, "")
    dosing = cue("dose").search(question)
    slots = tuple(slot for slot in frame.slots if slot not in others)
    intent = Intent.DOSE if dosing else Intent.FACT
    return Frame(" ".join(question.split()), intent, slots, language=frame.language)
