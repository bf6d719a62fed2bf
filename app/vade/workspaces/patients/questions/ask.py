"""A question about one patient: the record fills it in, and the library answers it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from time import monotonic

from vade.answer.answer import Answer, NoteKind, Seconds, Status
from vade.answer.from_source import from_source
from vade.answer.notes import no_band
from vade.answer.source_status import current
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import wording
from vade.engine import Vade
from vade.library.records import NO_FILTERS, Filters
from vade.search.named_sources import Sources
from vade.search.query import prepare
from vade.search.quote import Quote
from vade.system.text import storable
from vade.workspaces.patients.medicines.profile import Profile
from vade.workspaces.patients.questions.alerts import Checker, remarks_in
from vade.workspaces.patients.questions.circumstances import (
    Circumstance,
    allergies,
    diagnoses,
    medicines,
)
from vade.workspaces.patients.questions.deciding_facts import bears_on, deciding, leaned_on
from vade.workspaces.patients.questions.hindrances import Hindrance, heeded, hindrances
from vade.workspaces.patients.questions.reply import Filled, PatientAnswer, Use
from vade.workspaces.patients.questions.rewording import reworded, with_classes
from vade.workspaces.patients.questions.values import Offer, Values, overruled
from vade.workspaces.patients.questions.vignette import Vignette
from vade.workspaces.patients.record.model import Event, Record
from vade.workspaces.patients.record.search import RecordIndex
from vade.workspaces.patients.today import check_clock

_RECORD_QUOTES = 3
_IN_USE = (Use.USED, Use.CONFIRMED)


@dataclass(frozen=True)
class _Asked:
    typed: str
    read: str
    offered: frozenset[str] = frozenset()
    """The values that went into its frame, or were struck from it before."""


class Consultation:
    """Questions about one record. It holds the record's indexes: drop it with the record."""

    def __init__(self, vade: Vade, record: Record, today: date | None = None) -> None:
        self._vade, self._record, self._today = vade, record, today
        self._asked: dict[str, _Asked] = {}
        """By the question with its values written out, which is all that a frame holds."""

    @cached_property
    def _index(self) -> RecordIndex:
        models = self._vade.models
        return RecordIndex(self._record, models.embedder(), models.reranker())

    @cached_property
    def _remarks(self) -> list[Event]:
        return remarks_in(self._record)

    def find(
        self,
        question: str | Frame,
        *,
        confirmed: Collection[str] = (),
        declined: Collection[str] = (),
        filters: Filters = NO_FILTERS,
    ) -> PatientAnswer:
        """`confirmed` and `declined` hold names of `Filled`. Nothing is saved.

        A `Frame` is an earlier reply's, with a slot struck out or its intent changed.
        """
        vade, record = self._vade, self._record
        if not (stated := self._today or record.today):
            check_clock(vade.library)
        started, today = monotonic(), stated or date.today()
        with vade.library.yielding():
            values = Values(record, today)
            typed, frame, offers = self._read(question, values)
            offers = [_settled(offer, confirmed, declined) for offer in offers]
            known = [
                replace(one, filled=_use(one.filled, confirmed, declined))
                for listed in (diagnoses, medicines, allergies)
                for one in listed(record, frame, vade.vocabulary, today)
            ]
            used = [offer for offer in offers if offer.filled.use in _IN_USE]
            leant = [one for one in known if one.filled.use in _IN_USE]
            facts = [*(offer.filled for offer in offers), *(one.filled for one in known)]
            aside = {one.name for one in facts if one.use in (Use.OVERRULED, Use.DECLINED)}
            found = [h for h in self._hindrances(frame, today, filters) if h.name not in aside]
            named = {one.name for one in found}
            leant = [replace(one, hinders=one.filled.name in named) for one in leant]
            answer = heeded(self._answer(frame, used, leant, filters), found, used, known)
            leanings = leaned_on(known, answer)
            checker = Checker(
                record, frame, answer, vade.library, vade.vocabulary, filters, today, self._remarks
            )
            alerts = tuple(checker.alerts())
            filled = [offer.filled for offer in offers if bears_on(offer, answer)]
            decided = deciding(answer, used, leant, record, vade.vocabulary)
            quotes = self._from_record(frame, answer, decided)
        seconds = monotonic() - started
        offered = (o.filled.name for o in offers if o.filled.use in (*_IN_USE, Use.DECLINED))
        self._asked[answer.frame.question] = _Asked(typed, frame.question, frozenset(offered))
        return PatientAnswer(
            record.patient.id,
            typed,
            replace(answer, question=typed, seconds=Seconds(seconds, None, seconds)),
            quotes,
            (*filled, *(one.filled for one in leanings)),
            alerts,
            " ".join([checker.checked(alerts), *values.gaps(frame)]),
        )

    def _hindrances(self, frame: Frame, today: date, filters: Filters) -> Iterator[Hindrance]:
        library, vocabulary = self._vade.library, self._vade.vocabulary
        query = prepare(frame, library, vocabulary)
        if query.prescribes and frame.intent is not Intent.COMPARISON:
            dosed = [part.name for drug in query.dosed for part in drug.parts or [drug]]
            profile = Profile(self._record, vocabulary, today)
            yield from hindrances(dosed, self._record, profile, library, vocabulary, filters)

    def _read(self, question: str | Frame, values: Values) -> tuple[str, Frame, list[Offer]]:
        """The question as typed, its own frame, and what the record could add."""
        reader = self._vade.case.reader
        if isinstance(question, str):
            typed = storable(question)
            language = reader.language(typed)
            frame = reader.read(
                reworded(typed, self._record, self._vade.vocabulary, language), language
            )
            offers = list(overruled(values.offers(frame), frame))
            return typed, _with_intent(frame), offers
        asked = self._asked.get(question.question, _Asked(question.question, question.question))
        own = {
            (slot.role, slot.name): slot
            for slot in reader.read(asked.read, question.language).slots
        }
        kept = (own[key] for slot in question.slots if (key := (slot.role, slot.name)) in own)
        frame = replace(question, question=asked.read, slots=tuple(kept))
        offers = [
            replace(offer, filled=replace(offer.filled, use=Use.DECLINED))
            if offer.filled.name in asked.offered and not set(offer.framed) <= set(question.slots)
            else offer
            for offer in overruled(values.offers(frame), frame)
        ]
        return asked.typed, frame, offers

    def _answer(
        self, frame: Frame, used: list[Offer], leant: list[Circumstance], filters: Filters
    ) -> Answer:
        own = {(slot.role, slot.name) for slot in frame.slots}
        added = [
            slot for offer in used for slot in offer.framed if (slot.role, slot.name) not in own
        ]
        subject = {"female": "She", "male": "He"}.get(self._record.person.sex, "The patient")
        vignette = Vignette(self._vade.searcher(), self._vade.vocabulary, subject, used, leant)
        full = replace(frame, slots=(*with_classes(frame, used, self._vade.vocabulary), *added))
        sources = Sources(self._vade.library, self._vade.vocabulary, filters)
        answer = from_source(full, sources, vignette.find)
        answer = current(answer, self._vade.library)
        # The writer reads only the question's text, and must choose among a passage's bands.
        described = ", ".join(offer.words for offer in used if offer.framed and offer.words)
        text = f"{frame.question} ({described})" if described else frame.question
        return _without_idle_notes(replace(answer, frame=replace(full, question=text)), used)

    def _from_record(
        self, frame: Frame, answer: Answer, decided: Sequence[Quote]
    ) -> tuple[Quote, ...]:
        """What the library's quote turned on comes first, unless the record itself is asked."""
        listed, found = list(self._index.listed(frame)), self._index.search(frame)
        unanswered = answer.status is Status.NOT_FOUND and not frame.having(Role.DRUG)
        recalls = self._index.is_asked(frame) or unanswered
        ordered = [*listed, *found, *decided] if recalls else [*decided, *listed, *found]
        most = max(_RECORD_QUOTES, len(listed) if recalls else 0, len(decided))
        return tuple(_distinct(ordered))[:most]


def _use(filled: Filled, confirmed: Collection[str], declined: Collection[str]) -> Filled:
    if filled.name in declined and filled.use is not Use.OVERRULED:
        return replace(filled, use=Use.DECLINED)
    stale = filled.use is Use.STALE and filled.name in confirmed
    return replace(filled, use=Use.CONFIRMED) if stale else filled


def _settled(offer: Offer, confirmed: Collection[str], declined: Collection[str]) -> Offer:
    return replace(offer, filled=_use(offer.filled, confirmed, declined))


def _with_intent(frame: Frame) -> Frame:
    """ "Amoxicillin for him?" can only be asking for the dose."""
    rest = frame.question
    for slot in frame.having(Role.DRUG, Role.CONDITION, Role.ROUTE):
        rest = rest.replace(slot.typed, " ")
    pointing = wording("records", "questions", "pointing", language=frame.language)
    bare = not re.search(r"\w", pointing.sub("", rest))
    alone = len(frame.having(Role.DRUG)) == 1
    return replace(frame, intent=Intent.DOSE) if bare and alone else frame


def _without_idle_notes(answer: Answer, used: Sequence[Offer]) -> Answer:
    """ "No band for age 54" would follow every answer. For a child's dose it must be said."""
    child = any(offer.is_child for offer in used) and answer.frame.intent is Intent.DOSE
    idle = [
        no_band(slot.name, answer.frame)
        for offer in used
        for slot in offer.framed
        if slot.value and slot.value.measure in ("age", "weight", "gestation") and not child
    ]
    notes = (
        note
        for note in answer.notes
        if note.kind is not NoteKind.UNMATCHED_VALUE or not any(map(note.text.__contains__, idle))
    )
    return replace(answer, notes=tuple(notes))


def _distinct(quotes: Sequence[Quote]) -> Iterator[Quote]:
    seen = set()
    for quote in quotes:
        if quote.text not in seen:
            seen.add(quote.text)
            yield quote
