"""Follows up, lists and amends a case. Its whole state is the last frame."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from vade.clinical.case.parts import Part, Sort, Span, joined, parts
from vade.clinical.case.turn import PATIENT, Turn, outlasts_topic
from vade.clinical.frame import Fact, Frame, Role, Slot
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.question import LONGEST_QUESTION, QuestionReader
from vade.errors import VadeError
from vade.translation import tr

_JOINS_NEXT = {
    Sort.WORD: (Sort.WORD, Sort.QUALIFIER, Sort.CONDITION),
    Sort.QUALIFIER: (Sort.WORD, Sort.QUALIFIER, Sort.CONDITION),
    Sort.CONDITION: (Sort.CONDITION,),
}
"""What is shown as one fact: "severe falciparum malaria"."""


@dataclass(frozen=True)
class Case:
    reader: QuestionReader
    sources: Callable[[str, str], Sequence[Span]]
    """Where a question in a language names documents."""

    def follow(self, question: str, before: Frame, *, linked: bool = False) -> Frame:
        """The follow-up as one whole question, or as it stands if it begins another case.

        With `linked` it goes on with the case, as if it began with "same patient".
        """
        language = self.reader.language(question, before.language)
        alone, before = self.reader.read(question, language), self.settled(before, wholly=True)
        old, text = self._parts(before), alone.question.strip().lstrip("¿¡")
        cue = partial(wording, "conversations", language=language)
        opener = re.match(rf"(?:{cue('openers').pattern}[ ,:¿]*)*", text, re.I)
        assert opener
        now = self.reader.read(text[opener.end() :], language)
        turn = Turn(before, old, now, self._parts(now), linked=linked or bool(opener[0]))
        if cue("endings").search(text) or not any(map(str.isalnum, text)):
            return alone
        if turn.begins_anew or _is_misread(frame := self._whole(turn), turn):
            return replace(alone, left=_said([part for part in old if part.sort in PATIENT]))
        own = {_identity(slot) for slot in now.slots}
        slots = (replace(slot, inherited=_identity(slot) not in own) for slot in frame.slots)
        given = {part.key for part in turn.new}
        lost = [part for part in turn.left if part.sort in PATIENT and part.key not in given]
        return replace(frame, slots=tuple(slots), follow_up=alone.question, left=_said(lost))

    def turn_to(self, name: str, before: Frame | None) -> Frame:
        """The case about a drug or a condition that was looked up. Only a patient carries it on.

        A drug is for what the patient has. A condition is not for the last one's drug.
        """
        language = before.language if before else ENGLISH
        alone, before = self.reader.read(name), before and self.settled(before, wholly=True)
        old = self._parts(before) if before else []
        if not (before and any(part.sort in PATIENT or part.besides for part in old)):
            return alone
        if not any(part.sort is Sort.CONDITION for part in self._parts(alone)):
            return self.follow(name, before, linked=True)
        gone = {p for p in old if p.sort not in (Sort.GLUE, Sort.STOP) and not outlasts_topic(p)}
        whole = self.reader.read(f"{name}, {joined(old, gone, {}).rstrip('? ')}", language)
        return replace(whole, follow_up=name)

    def facts(self, frame: Frame) -> tuple[Fact, ...]:
        struck = self._struck(frame)
        runs: list[list[Part]] = []
        last = None
        for part in self._parts(self._again(frame)):
            if not part.is_fact or part in struck:
                last = None
                continue
            # "Paludisme grave"
            trails = (
                last and frame.language != ENGLISH and _JOINS_NEXT.keys() >= {last.sort, part.sort}
            )
            if trails or (last and part.sort in _JOINS_NEXT.get(last.sort, ())):
                runs[-1].append(part)
            else:
                runs.append([part])
            last = part
        spans = ((_past_article(run[0]), run[-1].end) for run in runs)
        return tuple(Fact(frame.question[start:end], start) for start, end in spans)

    def amend(self, frame: Frame, fact: Fact | None, words: str) -> Frame:
        """With other words in a fact's place, or none. Without a fact, they are added."""
        if fact is None:
            before = self.settled(frame, wholly=True)
            now = self.reader.read(words.strip(), frame.language)
            old, new = self._parts(before), self._parts(now)
            return self._whole(Turn(before, old, now, new, telling=True))
        every = self._parts(self._again(frame))
        own = [part for part in every if 0 <= _past_article(part) - fact.start < len(fact.text)]
        instead = dict.fromkeys(own[:1], words.strip()) if words.strip() else {}
        text = joined(every, {*own, *self._struck(frame)}, instead)
        return self._with_intent(self.reader.read(text, frame.language), frame)

    def settled(self, frame: Frame, *, wholly: bool = False) -> Frame:
        """Without the words of the slots that were struck out, which would be read again.

        A first question keeps them unless `wholly`: there they were misread, not unwanted.
        """
        if not (wholly or frame.follow_up) or not (struck := self._struck(frame)):
            return frame
        text = joined(self._parts(self._again(frame)), struck, {})
        again = self.reader.read(text, frame.language)
        carried = {_identity(slot) for slot in frame.slots if slot.inherited}
        slots = (replace(slot, inherited=_identity(slot) in carried) for slot in again.slots)
        return replace(frame, question=again.question, slots=tuple(slots))

    def _struck(self, frame: Frame) -> set[Part]:
        whole, kept = self._again(frame), {slot.typed for slot in frame.slots}
        typed = [re.escape(slot.typed) for slot in whole.slots if slot.typed not in kept]
        if not typed:
            return set()
        words = re.compile(rf"(?<![\w.])(?:{'|'.join(typed)})(?!\w)")
        spans = [found.span() for found in words.finditer(whole.question)]
        return {p for p in self._parts(whole) if any(a < p.end and p.start < b for a, b in spans)}

    def _whole(self, turn: Turn) -> Frame:
        if len(text := turn.question) > LONGEST_QUESTION:
            # Only its start would be read, and the follow-up is at its end.
            raise VadeError(tr("This case is too long to follow up. Ask it again in fewer words."))
        frame = self.reader.read(text, turn.language)
        return frame if turn.asks else self._with_intent(frame, turn.before)

    def _with_intent(self, frame: Frame, before: Frame) -> Frame:
        """An intent that the user chose is not in the words."""
        chosen = before.intent is not self._again(before).intent
        return replace(frame, intent=before.intent) if chosen else frame

    def _again(self, frame: Frame) -> Frame:
        return self.reader.read(frame.question, frame.language)

    def _parts(self, frame: Frame) -> list[Part]:
        return parts(frame, self.sources(frame.question[:LONGEST_QUESTION], frame.language))


def _past_article(part: Part) -> int:
    """The fact in "d'amoxicilline" is the drug."""
    elided = part.language == "fr" and re.match(r"[dl]['’]\w", part.text, re.IGNORECASE)
    return part.start + 2 * bool(elided)


def _is_misread(whole: Frame, turn: Turn) -> bool:
    """Whether, in two languages, one's denial or number is lost by reading it as the other."""
    if turn.before.language == turn.now.language:
        return False
    kept = " ".join(part.text for part in turn.old if part not in turn.gone)
    said = [*(slot for slot in turn.before.slots if slot.typed in kept), *turn.now.slots]
    read = {(_identity(slot), slot.is_present) for slot in whole.slots}
    return any((_identity(s), s.is_present) not in read for s in said if s.role is not Role.TERM)


def _identity(slot: Slot) -> tuple[Role, object]:
    return slot.role, slot.value or slot.name


def _said(facts: Sequence[Part]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part.text for part in facts))
