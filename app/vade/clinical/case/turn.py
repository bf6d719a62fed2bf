"""What a follow-up keeps of the question before it, and the one question that they make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from vade.clinical.assertion.findings import sort_of
from vade.clinical.case.parts import Part, Sort, joined
from vade.clinical.frame import Frame
from vade.clinical.lists import ENGLISH, LANGUAGES, table, wording
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import AGE, ANY_AGE, GESTATION, WEIGHT
from vade.clinical.terms import terms
from vade.clinical.vocabulary.listed import drug_classes
from vade.clinical.vocabulary.word_for_word import search_terms

PATIENT = (Sort.VALUE, Sort.PEOPLE, Sort.STATE)
_TOPIC = (Sort.DRUG, Sort.CONDITION)
_DESCRIBING = (Sort.QUALIFIER, Sort.WORD)


@dataclass(frozen=True)
class Turn:
    before: Frame
    old: list[Part]
    now: Frame
    new: list[Part]
    linked: bool = False
    """It opened with "and", "what about" or the like."""
    telling: bool = False
    """A fact that is known to be about the case's patient."""

    @property
    def language(self) -> str:
        """Of the whole. Any other's wording includes the English, and an unread one prevails."""
        both = self.now.language, self.before.language
        return min(both, key=lambda one: (one in LANGUAGES, one == ENGLISH))

    @cached_property
    def begins_anew(self) -> bool:
        """Whether it is a question of its own, which nothing ties to the case."""
        if self.linked or self.telling:
            return False
        described = any(part.sort in (Sort.PEOPLE, Sort.VALUE) for part in self.old)
        story = any(part.text == "." for part in self.new[:-1]) and self._names_person
        if story or (described and self._is_other_person):
            # A patient of its own, and what is wrong with them or what they are to have.
            drugged = self._fresh(Sort.DRUG) and self.asks
            return bool(drugged or self._new(Sort.CONDITION) or self._moves_on)
        # "Paracetamol for fever" is more likely this patient's than the next one's.
        fresh = _names(self._fresh(Sort.CONDITION, besides=True), Sort.CONDITION)
        symptom = fresh and fresh <= set(table("conversations")["symptoms"])
        return self._moves_on and not (self._is_about_patient or symptom)

    @cached_property
    def gone(self) -> set[Part]:
        gone = {*self._replaced(), *self.left}
        if self._moves_on:
            gone |= {part for part in self.old if part.is_fact and not outlasts_topic(part)}
        if self.asks or self._moves_on:
            gone |= set(self._old_asking())
        return gone

    @cached_property
    def left(self) -> list[Part]:
        """What was known of a patient who is no longer the one asked about."""
        if not self._is_other_person:
            return []
        bodily = (*table("conversations")["bodily"], "mother")
        if self._names_relative:
            return [part for part in self.old if part.sort in (*PATIENT, Sort.DENIAL)]
        return [part for part in self.old if part.sort in PATIENT and part.key in bodily]

    @property
    def question(self) -> str:
        if instead := self._swaps():
            return joined(self.old, self.gone, instead)
        earlier = joined(self.old, self.gone, self._still_denied()).rstrip(",:;.?! ")
        joint = ", "
        if any(part.sort is Sort.DENIAL for part in self.old):
            joint = ". "  # Or the denial would run on into what follows.
        elif self._cue("prepositions").match(self.now.question) and not self.asks:
            joint = ", " if any(part.besides for part in self.new) else " "
        return f"{earlier}{joint}{self.now.question}" if earlier else self.now.question

    @cached_property
    def asks(self) -> bool:
        opens = self._cue("auxiliaries").match(self.now.question)
        asking = self._new(Sort.ASKING) or any(part.key == "failure" for part in self.new)
        return not self.telling and bool(opens or asking)

    @cached_property
    def _moves_on(self) -> bool:
        """Whether it has a topic of its own."""
        shared = _names(self.old, *_TOPIC) & _names(self.new, *_TOPIC)
        if self.telling or shared - drug_classes() - set(table("questions")["vague"]):
            return False
        drugs, conditions = self._fresh(Sort.DRUG), self._fresh(Sort.CONDITION, besides=True)
        # "What is kwashiorkor?" has a state for its topic, and "the dose in CKD?" has not.
        led = {part for lead, part in pairwise(self.new) if _is("having_at_first", lead)}
        states = set(self._fresh(Sort.STATE)) - led
        conditions += [part for part in states if part.key != "mother" and self.asks]
        if not drugs and self._refers_to_topic:
            return False
        known = set(search_terms(self.before.question, self.before.language))
        words = [
            p
            for p in self._new(Sort.WORD)
            if p.text[0].isalpha() and {*terms(p.text, p.language)} - known
        ]
        if conditions and (drugs or self._says("for_a_drug")):
            return True
        if conditions:
            besides = self._is_about_patient or (self.linked and conditions[0].besides)
            return bool(self.asks or words) and not (besides or self._says("of_a_drug"))
        leans = self._cue("leaning").match(self.now.question)
        if leans or self._is_about_patient or any(part.key == "failure" for part in self.new):
            return False
        if drugs:
            return bool(words) and not self.linked
        whole = len(words) > 1 or bool(words and self._says("for_a_drug"))
        return whole and (self.asks or not self.linked)

    @property
    def _refers_to_topic(self) -> bool:
        """The "that" of "a wound that smells" refers to nothing earlier."""
        return any(
            _is("the_topic", part) and not (part.text == "that" and lead and lead.is_fact)
            for lead, part in pairwise([None, *self.new])
            if part
        )

    @cached_property
    def _is_about_patient(self) -> bool:
        return self.telling or self._says("the_patient")

    @property
    def _names_person(self) -> bool:
        return any(part.key == AGE for part in self.new)

    @cached_property
    def _names_relative(self) -> bool:
        """As the one to treat, unlike "mother has TB" and "the mother says"."""
        said = " ".join(part.text for part in self.new if part.sort is not Sort.DENIAL)
        others = self._cue("other_people").search(said)
        return bool(others) and not self._says("talking")

    @cached_property
    def _is_other_person(self) -> bool:
        """When in doubt it is: a weight that is asked for again harms nobody."""
        was, now = Patient.asked(self.before), Patient.asked(self.now)
        if self._names_relative:
            return True
        ages = was.said_ages if now.measured(WEIGHT) else was.ages
        sized = self._names_person or now.measured(WEIGHT)  # A pregnancy only suggests an age.
        if sized and not (ages or ANY_AGE).meets(now.ages or ANY_AGE):
            return True
        if was.measured(AGE) and now.measured(AGE):
            return was.measured(AGE) != now.measured(AGE)
        if self._is_about_patient or not now.said_ages:
            return False
        if was.said_ages and was.is_child != now.is_child:
            return True
        if now.measured(AGE):
            return self.new[0].sort is not Sort.VALUE  # "for a 9-year-old", unlike "9 years old"
        same = was.said_ages and was.said_ages.is_within([now.said_ages])
        return bool(self._new(Sort.PEOPLE)) and not same

    def _replaced(self) -> Iterator[Part]:
        # An age gives way only with its patient: "the baby" is still the neonate of 3 weeks.
        keys = {part.key for part in self.new if part.key} - {AGE}
        if "mother" in keys:
            keys |= {GESTATION} if "pregnancy" not in _names(self.new, Sort.STATE) else set()
        if self._fresh(Sort.DRUG):
            keys.add("route")
        denied = _names(self.new, Sort.DENIAL)
        stated = {name for part in self.new for name in part.names} - denied
        keys |= {GESTATION} if "pregnancy" in denied else set()
        for part in self.old:
            if part.names & (stated if part.sort is Sort.DENIAL else denied) or (part.key in keys):
                yield part
            elif part.sort is Sort.DRUG and self._fresh(Sort.DRUG) and not part.besides:
                yield from [part] * part.names.isdisjoint(stated)
        for part in self._rival_conditions(stated):
            yield part
            at = self.old.index(part)
            yield from takewhile(lambda p: p.sort in _DESCRIBING, reversed(self.old[:at]))
            if table("cues", part.language)["adjectives_follow"]:
                yield from takewhile(lambda p: p.sort in _DESCRIBING, self.old[at + 1 :])

    def _rival_conditions(self, stated: set[str]) -> list[Part]:
        """ "What about meningitis?" takes pneumonia's place in "HIV with pneumonia"."""
        old = [p for p in self.old if p.sort is Sort.CONDITION and p.names.isdisjoint(stated)]
        adds = self._is_about_patient or (self._refers_to_topic and self.asks)
        fresh = [] if adds else self._fresh(Sort.CONDITION)
        if not fresh and self._cue("within").match(self.now.question):
            fresh = self._fresh(Sort.CONDITION, besides=True)
            led = {part for lead, part in pairwise(self.old) if _is("within", lead)}
            old = [part for part in old if part in led]
        if not fresh:
            return []
        alike = [part for part in old if _is_chronic(part) == _is_chronic(fresh[0])]
        rivals = alike or [part for part in old if not part.besides][:1]
        return [part for part in old if any(part.names == rival.names for rival in rivals)]

    def _old_asking(self) -> Iterator[Part]:
        """The words in which the last question asked, as against what it asked about."""
        dosing = self._says("of_a_drug") or any(part.key == "stage" for part in self.new)
        yield from (
            p for p in self.old if p.sort is Sort.ASKING or (p.key == "stage" and not dosing)
        )
        clauses = [
            list(group)
            for stop, group in groupby(self.old, lambda part: part.sort is Sort.STOP)
            if not stop
        ]
        for clause in clauses:
            facts = [part for part in clause if part.is_fact]
            words = list(takewhile(lambda part: part.sort is Sort.WORD, facts))
            opening = clause[0].sort is Sort.ASKING or _is("auxiliaries", clause[0])
            if words == facts and opening and clause is not clauses[0]:
                yield from clause  # "…, when do I redose?"
            elif heads := [a for a, b in pairwise(clause) if a in words and _is("of", b)]:
                named = any(part.sort in _TOPIC for part in facts)
                yield from words[: words.index(heads[0]) + 1] * named  # "incubation period of"

    def _swaps(self) -> dict[Part, str]:
        """Where each new fact takes an old one's place, if the follow-up is nothing but those."""
        instead: dict[Part, str] = {}
        for part in (part for part in self.new if part.is_fact):
            places = (
                old
                for old in self.old
                if old in self.gone and old not in instead
                if (old.key == part.key if part.key else old.sort is part.sort)
            )
            # A word beside a value may change its meaning: "he lost 2 kg".
            unfit = part.sort in (Sort.WORD, Sort.DENIAL, Sort.SOURCE)
            if self.asks or self._moves_on or unfit or not (place := next(places, None)):
                return {}
            instead[place] = part.text
        return instead and self._still_denied() | instead

    def _still_denied(self) -> dict[Part, str]:
        """The rest of a list of denials, of which one has been taken back."""
        stated = {name for part in self.new for name in part.names}
        lists = (p for p in self.gone if p.sort is Sort.DENIAL and p not in self.left)
        denied = {slot.name for slot in self.before.slots if slot.negated} - stated
        rests = {part: sorted(part.names & denied) for part in lists}
        language = self.before.language
        # The last pair is the language's own, and a slot's name is English.
        no, nor = table("conversations", language)["denied_list"][-1]
        typed = {slot.name: slot.typed for slot in self.before.slots if language != ENGLISH}
        lines = {part: [typed.get(name, name) for name in rest] for part, rest in rests.items()}
        return {part: f"{no} {f' {nor} '.join(rest)}" for part, rest in lines.items() if rest}

    def _new(self, sort: Sort) -> list[Part]:
        return [part for part in self.new if part.sort is sort]

    def _fresh(self, sort: Sort, *, besides: bool = False) -> list[Part]:
        """What the case has not named yet. Only with `besides`, what the patient has besides."""
        known = {name for part in self.old for name in part.names}
        return [p for p in self._new(sort) if p.names - known and (besides or not p.besides)]

    def _says(self, words: str) -> bool:
        return self._cue(words).search(self.now.question) is not None

    def _cue(self, words: str) -> re.Pattern[str]:
        return wording("conversations", words, language=self.now.language)


def _names(every: Sequence[Part], *sorts: Sort) -> set[str]:
    return {name for part in every if part.sort in sorts for name in part.names}


def _is(words: str, part: Part) -> bool:
    return wording("conversations", words, language=part.language).fullmatch(part.text) is not None


def _is_chronic(part: Part) -> bool:
    return any(sort_of(name) == "lasting" for name in part.names)


def outlasts_topic(part: Part) -> bool:
    if part.sort is Sort.CONDITION:
        return _is_chronic(part)
    return part.sort in (*PATIENT, Sort.DENIAL, Sort.SOURCE) or part.besides
