"""From the words that were typed to the drug or condition that they name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from vade.check.phrasebook import phrasebook
from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.lists import ENGLISH, LANGUAGES, any_of, pattern, word_list
from vade.clinical.terms import terms, words
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.listed import listed
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import SECTION_NUMBER
from vade.readers.passages import STEP
from vade.system.text import storable
from vade.topics.cues import DOSES, Cues
from vade.topics.page import CONDITION_TOPICS, Topic
from vade.topics.subject import PLUS, Subject, combination
from vade.translation import tr

_LONGEST_NAME = 120
_MOST_WORDS = 4  # of a name that no vocabulary has
_SAMPLE = 40  # passages
_MOST_SUGGESTIONS = 5
_OF_A_DRUG = {DOSES, Topic.CONTRAINDICATIONS, Topic.INTERACTIONS, Topic.ADVERSE_EFFECTS}


@dataclass(frozen=True)
class Names:
    library: Library
    vocabulary: Vocabulary
    read: Callable[[str], Frame]

    def known(self, typed: str) -> Subject | None:
        """By a synonym, a brand or a near spelling; else by how the library uses the words."""
        typed = _tidied(typed)
        if len(typed) > _LONGEST_NAME or not terms(typed):
            return None
        slot = self._listed(typed)
        if slot is None or slot.corrected:
            slot = self._listed_elsewhere(typed) or slot
        slot = slot or self._graded(typed)
        if slot is None and (role := self._role(typed)):
            slot = Slot(role, typed.lower(), typed)
        return self._subject(slot, typed) if slot else None

    def subject(self, typed: str, role: Role | None) -> Subject:
        typed = _tidied(typed)
        if len(typed) > _LONGEST_NAME or not terms(typed):
            raise VadeError(
                tr("Give the name of one drug or condition, such as warfarin or malaria.")
            )
        if known := self.known(typed):
            return known
        slots = self.read(typed).having(Role.DRUG, Role.CONDITION)
        if len(slots) > 1 and not self.library.keyword_count([terms(typed)]):
            names = ", ".join(slot.name for slot in slots)
            raise VadeError(
                tr("That names more than one thing: {names}. Give one of them.").format(names=names)
            )
        role = role or (Role.DRUG if self.vocabulary.is_strange(typed) else Role.CONDITION)
        return self._subject(Slot(role, typed.lower(), typed), typed)

    def _subject(self, slot: Slot, typed: str) -> Subject:
        return Subject(self.vocabulary, Frame(typed, slots=(slot,)), language=ENGLISH)

    def _listed(self, typed: str) -> Slot | None:
        frame = self.read(typed)
        slots = frame.having(Role.DRUG, Role.CONDITION)
        slots = [slot for slot in slots if slot.name not in word_list("salts")] or slots
        if not slots or not all(slot.forms for slot in slots):
            return None
        spare = set(words(typed)).difference(*(words(slot.typed) for slot in slots))
        if all(slot.role is Role.DRUG for slot in slots):
            forms = pattern("dosage_forms", frame.language).findall(typed)
            spare -= word_list("salts") | set(words(" ".join(forms)))
            # "Warfarin and aspirin" asks about two drugs, and "amlodipine/valsartan" names one.
            if slots[1:] and not spare and any(mark in typed for mark in "+/-"):
                name = combination(slot.name for slot in slots)
                return Slot(Role.DRUG, name, typed, forms=(name,), parts=tuple(name.split(PLUS)))
        return None if spare or len({slot.name for slot in slots}) > 1 else slots[0]

    def _graded(self, typed: str) -> Slot | None:
        """ "Severe malaria" has the page of malaria, which names its grades."""
        for language in (ENGLISH, *self._languages):
            rest = _tidied(phrasebook(language).grades.sub(" ", typed))
            if rest not in ("", typed):
                slot = self._listed(rest) or self._listed_elsewhere(rest)
                if slot and slot.role is Role.CONDITION:
                    return slot
        return None

    @property
    def _languages(self) -> list[str]:
        """The library's. A name alone seldom shows which it is in."""
        return [language for language in self.library.languages() if language in LANGUAGES]

    def _listed_elsewhere(self, typed: str) -> Slot | None:
        for language in self._languages:
            for mention in self.vocabulary.mentions(typed, language):
                whole = mention.end - mention.start == len(typed)
                if whole and (slot := self._listed(mention.name)):
                    return replace(slot, typed=typed)
        return None

    def _role(self, typed: str) -> Role | None:
        roles = (self._role_in(typed, language) for language in (ENGLISH, *self._languages))
        return next(filter(None, roles), None)

    def _role_in(self, typed: str, language: str) -> Role | None:
        """A drug is dosed or has a monograph, and a condition has a chapter."""
        stems = terms(typed, language)
        if len(words(typed)) > _MOST_WORDS or not stems or not self.library.keyword_count([stems]):
            return None
        strange, spelt, sorts = self.vocabulary.is_strange(typed), any_of([typed]), set[str]()
        if strange and typed.lower().endswith(tuple(word_list("drug_endings"))):
            return Role.DRUG
        hits = self.library.keyword_search(dict.fromkeys(stems, 1.0), _SAMPLE)
        for found in self.library.found(id for id, _ in hits):
            text, title = found.passage.text, found.entry.provenance.title
            said = Cues(found.entry.provenance.language)
            ends = [name.end() for name in spelt.finditer(text)] if strange else []
            if any(0 < one.start - end < 3 for end in ends for one in said.read(text).amounts):
                return Role.DRUG
            steps = [title, *SECTION_NUMBER.sub("", found.passage.context).split(STEP)]
            for step, under in pairwise(steps):
                if spelt.fullmatch(step) or (strange and spelt.match(step)):
                    sorts |= said.sorts_of(under)
        if any(Cues(one).sorts_of(typed) for one in (ENGLISH, *self._languages)):
            return None
        if sorts & set(CONDITION_TOPICS):
            return Role.CONDITION
        return Role.DRUG if len(sorts & _OF_A_DRUG) > (not strange) else None


def suggestions(library: Library, subject: Subject) -> tuple[str, ...]:
    """The listed names in the library that are spelt much like it, or begin with it."""
    concepts = {
        phrase.text.lower(): phrase.concept
        for phrases in listed().phrases.values()
        for phrase in phrases
        if phrase.concept.role is not Role.TERM
    }
    typed = subject.frame.question.lower()
    scored = process.extract(
        typed, list(concepts), scorer=OSA.normalized_similarity, score_cutoff=0.65, limit=20
    )
    near = [text for text, _, _ in scored] * (not subject.listed)
    near += [text for text in concepts if typed[3:] and text.startswith(typed)]
    near += [text for text in concepts if text in (*subject.slot.parts, *words(typed))]
    held = (
        concept.name
        for concept in map(concepts.__getitem__, near)
        if concept.name != subject.name
        and any(terms(form) and library.keyword_count([terms(form)]) for form in concept.forms)
    )
    return tuple(dict.fromkeys(held))[:_MOST_SUGGESTIONS]


def _tidied(typed: str) -> str:
    return " ".join(storable(typed).split()).strip(' .?!"“”®™')
