"""Reads a question as a frame."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial

from vade.clinical.assertion.cues import may_set_aside
from vade.clinical.assertion.findings import sort_of
from vade.clinical.assertion.mention import Assertion, Status
from vade.clinical.assertion.negations import DENYING, Negates
from vade.clinical.context import Context, Genre
from vade.clinical.frame import Frame, Intent, Role, Slot
from vade.clinical.languages import language_of
from vade.clinical.lists import ENGLISH, table, word_list, wording
from vade.clinical.population.groups import groups, naming, words_of
from vade.clinical.reading import read
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Mention, Vocabulary
from vade.clinical.vocabulary.substances import given_as, is_measured, substances
from vade.clinical.vocabulary.word_for_word import aligned, in_english, is_foreign, pieces
from vade.system.text import storable

LONGEST_QUESTION = 2_000
"""Characters that are read; the rest of a longer question is not."""
_WORD = re.compile(r"[^\W\d_][^\W_]*")
# A thin space between digits is part of one number: "1 500 g".
_SPACES = re.compile(r"(?!(?<=\d)[\u2009\u202f]\d)\s+")
_Placed = tuple[int, int, Slot]


@dataclass(frozen=True)
class QuestionReader:
    vocabulary: Vocabulary
    frequency: Callable[[str], int]
    """How many of the library's passages hold a term."""
    long_forms: Callable[[str], list[str]]
    """What the library's documents say that an abbreviation stands for."""
    languages: Callable[[], Collection[str]] = tuple
    """Those of the library's documents, other than English."""

    def language(self, question: str, case: str = "") -> str:
        """`case` is the language of the case that it may go on with."""
        text = question[:LONGEST_QUESTION]
        return language_of(text, self.vocabulary, case=case, held=self.languages)

    def read(self, question: str, language: str = "") -> Frame:
        """In its own language, unless one is given."""
        # A shell can pass bytes that are not text, and a Mac a letter apart from its accent.
        question = unicodedata.normalize("NFC", storable(question))
        language = language or self.language(question)
        return _Reader(self.vocabulary, self.frequency, self.long_forms, language).read(question)


@dataclass(frozen=True)
class _Reader:
    """Of one language. Slots are named in English, and `typed` is in the user's words."""

    vocabulary: Vocabulary
    frequency: Callable[[str], int]
    long_forms: Callable[[str], list[str]]
    language: str

    def read(self, question: str) -> Frame:
        language = self.language
        # Every rule expects single spaces: a doubled one must not lose the patient's weight.
        question = _SPACES.sub(" ", question)
        text = question[:LONGEST_QUESTION]
        placed = list(_values(text, language))
        named = list(self._named(text))
        named = [*self._substances(text, named), *named]
        drugged = any(slot.role is Role.DRUG for _, _, slot in named)
        unlisted = self._unlisted_drugs(text, by_place=not drugged)
        for found in (named, _listed(text, language), unlisted, self._defined(text)):
            for start, end, slot in found:
                # "Pregnancy" in "hypertension in pregnancy" also says who the patient is.
                shares = slot.role is Role.POPULATION
                if shares or not any(a < end and start < b for a, b, _ in placed):
                    placed.append((start, end, slot))
        slots: dict[tuple[Role, str], Slot] = {}
        asserted = _asserted(text, placed, self.vocabulary, language)
        for start, end, slot in _sound_organs(text, language):
            asserted = [*(at for at in asserted if not start <= at[0] < end), (start, end, slot)]
        for _, _, slot in sorted(asserted, key=lambda at: at[0]):
            # What is both stated and denied is there: "asthma, no asthma in the family".
            if slot.is_present or slot.role is Role.ROUTE or (slot.role, slot.name) not in slots:
                slots[slot.role, slot.name] = slot
        frame = Frame(question, Intent.FACT, tuple(slots.values()), language=language)
        return replace(frame, intent=_intent(frame))

    def _named(self, text: str) -> Iterator[_Placed]:
        """Drugs, conditions and shorthand, looked up after the spelling is mended."""
        mended, origins = "", []
        fixes: dict[tuple[int, int], str] = {}
        for piece in re.finditer(rf"{_WORD.pattern}|.", text, re.DOTALL):
            long = len(piece[0]) > 3
            fix = (
                self.vocabulary.correct(piece[0], self._own_count, self.language) if long else None
            )
            if fix:
                fixes[piece.span()] = fix
            mended += fix or piece[0]
            origins += [piece.span()] * len(fix or piece[0])
        for mention in self.vocabulary.mentions(mended, self.language):
            start, end = origins[mention.start][0], origins[mention.end - 1][1]
            typed = text[start:end]
            if _is_listed(typed, self.language) or self._is_redefined(typed, mention):
                continue
            corrected = typed != mended[mention.start : mention.end]
            forms = (*mention.forms, *self._short_forms(mention.name))
            name = mention.name
            said = in_english(typed, self.language)
            if mention.role is Role.TERM and not corrected and terms(said) != terms(name):
                name = name if self._is_jargon(said) else said
            yield (
                start,
                end,
                Slot(
                    mention.role, name, typed, corrected=corrected, forms=forms, parts=mention.parts
                ),
            )
        for (start, end), fix in fixes.items():
            yield start, end, Slot(Role.TERM, fix, text[start:end], corrected=True, forms=(fix,))

    def _substances(self, text: str, named: list[_Placed]) -> Iterator[_Placed]:
        """The "magnesium" of "IV magnesium dose", but not of "low magnesium, digoxin dose"."""
        asked = any(self._wording("asks", k).search(text) for k in ("amount", "rate"))
        asked = asked or any(s.name.endswith(" kg") for _, _, s in _values(text, self.language))
        for start, end, word in _substance_words(text, self.language):
            others = [(a, b, slot) for a, b, slot in named if (a, b) != (start, end)]
            if any(a < end and start < b for a, b, _ in others):
                continue
            alone = asked and all(slot.role is not Role.DRUG for _, _, slot in others)
            leads = self._wording("before_drug").finditer(text[:start])
            dosed = _is_dosed(text, end, self.language) or any(
                lead.end() + 1 == start for lead in leads
            )
            if dosed or (alone and not is_measured(word)):
                name = word[0].lower()
                salts = self.vocabulary.mentions(", ".join(given_as(name)))
                forms = dict.fromkeys([name, *(form for salt in salts for form in salt.forms)])
                yield start, end, Slot(Role.DRUG, name, text[start:end], forms=tuple(forms))

    def _is_redefined(self, typed: str, mention: Mention) -> bool:
        """Whether the library defines an abbreviation, and never speaks of its usual meaning."""
        if not typed.isupper() or not (meanings := self.long_forms(typed)):
            return False
        usual = [form for form in mention.forms if sum(map(str.isupper, form)) < 2]
        same = (one.name == mention.name for m in meanings for one in self.vocabulary.mentions(m))
        return bool(usual) and not any(same) and not any(map(self._count, usual))

    def _unlisted_drugs(self, text: str, by_place: bool) -> Iterator[_Placed]:
        """A drug that no list has must still not be answered with another's dose."""
        places = {lead.end() + 1 for lead in self._wording("before_drug").finditer(text)}
        endings = tuple(word_list("drug_endings", self.language))
        for word in _WORD.finditer(text):
            dosed = word.start() in places or _is_dosed(text, word.end(), self.language)
            drug_like = word[0].lower().endswith(endings)
            likely = (dosed and by_place) or drug_like
            if likely and self.vocabulary.is_strange(word[0], self.language):
                yield *word.span(), Slot(Role.DRUG, word[0].lower(), word[0])

    def _is_jargon(self, typed: str) -> bool:
        """Shorthand is spelt out for the models; a plain word with synonyms is left as it is."""
        if typed.isupper():
            return not self._count(typed)
        if len(typed) <= 3 or not typed.isalpha():
            return True
        return not self._count(typed) and (len(typed) == 4 or not self.vocabulary.is_word(typed))

    def _count(self, word: str) -> int:
        return min(map(self.frequency, terms(word)), default=1)

    def _own_count(self, word: str) -> int:
        return min(map(self.frequency, terms(word, self.language)), default=1)

    def _is_word(self, word: str) -> bool:
        own = is_foreign(self.language) and any(one.english for one in pieces(word, self.language))
        return own or self.vocabulary.is_word(word)

    def _wording(self, *keys: str) -> re.Pattern[str]:
        return wording("questions", *keys, language=self.language)

    def _defined(self, text: str) -> Iterator[_Placed]:
        """Abbreviations that the library's own documents define, typed in either form."""
        found = list(_WORD.finditer(text))
        for word in found:
            abbreviated = sum(map(str.isupper, word[0])) > 1 and not text.isupper()
            # "Lfx" and "lzd" are no words, but only a drug is taken on so little.
            odd = 2 < len(word[0]) < 6 and not self._is_word(word[0])
            if not (abbreviated or odd) or not (meanings := self.long_forms(word[0])):
                continue
            if drug := self._drug(meanings):
                forms = (*drug.forms, word[0])
                yield (
                    *word.span(),
                    Slot(Role.DRUG, drug.name, word[0], forms=forms, parts=drug.parts),
                )
            elif abbreviated:
                slot = Slot(Role.TERM, meanings[0], word[0], forms=(word[0], *meanings[:2]))
                yield *word.span(), slot
        for length in (4, 3, 2):
            for first, last in zip(found, found[length - 1 :], strict=False):
                phrase = text[first.start() : last.end()]
                plain = {first[0].lower(), last[0].lower()} & word_list("stopwords", self.language)
                if not plain and (short := self._short_forms(phrase)):
                    yield (
                        first.start(),
                        last.end(),
                        Slot(Role.TERM, phrase, phrase, forms=(phrase, *short)),
                    )

    def _drug(self, meanings: list[str]) -> Mention | None:
        """The drug that every meaning is the name of."""
        drugs = [
            one
            for meaning in meanings
            for one in self.vocabulary.mentions(meaning, self.language)
            if one.role is Role.DRUG and one.end - one.start == len(meaning)
        ]
        agreed = len(drugs) == len(meanings) and len({drug.name for drug in drugs}) == 1
        return drugs[0] if agreed else None

    def _short_forms(self, phrase: str) -> list[str]:
        stems = terms(phrase)
        initials = "".join(stem[0] for stem in stems)
        known = len(stems) > 1 and stems in map(terms, self.long_forms(initials))
        return [initials.upper()] if known else []


def _substance_words(text: str, language: str) -> Iterator[tuple[int, int, re.Match[str]]]:
    """Each with its span in the text, and its place in the text's English."""
    if not is_foreign(language):
        yield from ((*word.span(), word) for word in substances().finditer(text))
        return
    stretches = list(aligned(text, language))
    origins = [(start, end) for start, end, english in stretches for _ in english]
    for word in substances().finditer("".join(english for _, _, english in stretches)):
        yield origins[word.start()][0], origins[word.end() - 1][1], word


def _values(text: str, language: str) -> Iterator[_Placed]:
    for found in read(text, Context(Genre.QUESTION, language=language)).measurements:
        value, start, end = found.value, found.start, found.end
        typed = text[start:end]
        name = f"{value.measure} {typed}"
        if value.measure in ("systolic", "diastolic"):
            name = f"{value.measure} {value.number:g}"
        elif value.measure == "weight":
            name = f"{round(value.number, 2):g} kg"
        yield start, end, Slot(Role.VALUE, name, typed, value=value)


def _listed(text: str, language: str) -> Iterator[_Placed]:
    for group in (group for group in groups(text, language) if not group.implied):
        forms, typed = tuple(words_of(group.name, "words")), text[group.start : group.end]
        yield group.start, group.end, Slot(Role.POPULATION, forms[0], typed, forms=forms)
    for name, forms in table("patients")["routes"].items():
        for word in wording("patients", "routes", name, language=language).finditer(text):
            yield *word.span(), Slot(Role.ROUTE, name, word[0], forms=tuple(forms))


def _sound_organs(text: str, language: str) -> Iterator[_Placed]:
    """ "Fonction rénale normale" denies the organ's failure."""
    for organ in table("questions", language)["sound"]:
        for said in wording("questions", "sound", organ, language=language).finditer(text):
            if (
                not read(text, Context(Genre.QUESTION, language=language))
                .assertion(*said.span())
                .denied
            ):
                forms = tuple(words_of(organ, "failing"))
                slot = Slot(Role.CONDITION, forms[0], said[0], forms=forms)
                yield *said.span(), replace(slot, negated=True, cue=said[0])


def _is_dosed(text: str, end: int, language: str) -> bool:
    after = wording("questions", "after_drug", language=language)
    return after.match(text, end + 1) is not None and text[end] == " "


def _is_listed(typed: str, language: str) -> bool:
    return any(end - start == len(typed) for start, end, _ in _listed(typed, language))


def _asserted(
    text: str, placed: list[_Placed], vocabulary: Vocabulary, language: str
) -> list[_Placed]:
    """The slots as the question asserts them, with one for each denied finding that had none."""
    context = Context(Genre.QUESTION, language=language)
    if not may_set_aside(text, context):
        return placed
    reading = read(text, context)
    mentions = reading.mentions(vocabulary)
    known = {at: one for one in mentions for at in range(one.start, one.end)}
    states = [(group.start, group.end) for group in groups(text, language) if not group.years]
    negations = {one.start for one in reading.negations(DENYING | Negates.ABSENCE)}
    spans = [(a, b) for a, b, slot in placed if not slot.value and a not in negations]
    cues = {at for one in mentions if one.assertion.denied for at in range(*one.assertion.cue)}
    own = {(a, b) for a, b in spans + states if a not in known or known[a].end < b}
    taken = reading.mentions(vocabulary, sorted(own)) if own else []
    others = {at: one for one in taken for at in range(one.start, one.end)}

    def judged(start: int, end: int, slot: Slot) -> _Placed:
        one = None if slot.value else (others if (start, end) in own else known).get(start)
        at = start, end, slot
        return _judged(text, at, one.assertion, language) if one else at

    said = [judged(a, b, s) for a, b, s in placed if s.role is not Role.TERM or a not in cues]
    # In a list with known findings, an unlisted one is a finding too: "no fever or tophi".
    lists = {one.assertion.cue for one in mentions if not one.doubtful}
    unlisted = {one.start for one in mentions if one.assertion.cue not in lists}
    for start, end in [(one.start, one.end) for one in mentions if one.assertion.denied] + states:
        typed, met = text[start:end], [at for at in said if at[0] < end and start < at[1]]
        name = in_english(typed, language).lower() or typed.lower()
        _, _, slot = judged(start, end, Slot(Role.CONDITION, name, typed))
        if slot.negated and all(other.role is Role.TERM for _, _, other in met):
            if (
                start in unlisted
                and sort_of(name) == "unsorted"
                and not any(groups(typed, language))
            ):
                sought = replace(slot, role=Role.TERM, sought=True)
                slot = next((s for _, _, s in met if s.negated and s.typed == typed), sought)
            said = [*(at for at in said if at not in met), (start, end, slot)]
    denied = [(start, end) for start, end, slot in said if slot.negated]
    # Shorthand in a denial's words, or on the way to its finding, is nothing to look for.
    for one in (one for one in (*mentions, *taken) if one.assertion.denied):
        first, last = one.assertion.cue
        cues.update(range(first, max(last, one.start)))
    return [
        (start, end, slot)
        for start, end, slot in said
        # "No gestational diabetes" neither denies a pregnancy nor states one.
        if not any(a <= start and end <= b and b - a > end - start for a, b in denied)
        and (slot.role is not Role.TERM or slot.negated or start not in cues)
    ]


def _judged(text: str, placed: _Placed, assertion: Assertion, language: str) -> _Placed:
    start, end, slot = placed
    first, last = assertion.cue
    if not assertion.denied:
        another = assertion.status is Status.FAMILY and slot.role is Role.CONDITION
        return start, end, replace(slot, relative=True, cue=text[first:last]) if another else slot
    if slot.role is Role.DRUG:
        if _is_dosed(text, end, language):
            return placed
        allergy = naming("allergy", language=language)
        # To deny an allergy is to allow the drug.
        if word := allergy.match(text, end + 1) or allergy.search(text, first, start):
            end = max(end, word.end())
            kind = word[0].lower() if language == ENGLISH else "allergy"
            slot = Slot(Role.CONDITION, f"{slot.name} {kind}", text[start:end])
    elif slot.role is not Role.CONDITION and slot.name not in table("population")["deniable"]:
        # A route, an age or a test is no finding, and is denied only outright: "no IV access".
        parted = terms(text[last:start], language) and not slot.typed.isupper()
        if assertion.tested or last > start or parted:
            return placed
    slot = replace(slot, negated=True, tested=assertion.tested, cue=text[first:last])
    return start, end, replace(slot, sought=assertion.status is Status.PAST)


def absent(frame: Frame) -> list[Slot]:
    """What the patient has not, so that a passage for those who have it is no answer.

    A negative test may still be all that is asked about, and a relative's illness may be the
    reason for asking: "HIV negative, when to retest?", "mother has TB, isoniazid dose?".
    """
    patients = table("population")
    topic = frame.having(Role.DRUG, Role.CONDITION)
    exposed = any(slot.name in patients["exposed"] for slot in frame.having(Role.POPULATION))

    def is_absent(slot: Slot) -> bool:
        if slot.relative:
            own = sort_of(slot.name) == "lasting" and slot.name not in patients["passed_on"]
            return own and frame.intent is Intent.DOSE and not exposed
        return slot.negated and bool(topic or not slot.tested or slot.role is Role.POPULATION)

    return [slot for slot in frame.slots if is_absent(slot) and not slot.sought]


def _intent(frame: Frame) -> Intent:
    question = frame.question[:LONGEST_QUESTION]
    drugs = frame.having(Role.DRUG)
    cue = partial(wording, "questions", language=frame.language)
    possible = {
        Intent.COMPARISON: len(drugs) > 1 or len(frame.having(Role.CONDITION)) > 1,
        # "When is the second dose due?" asks for a time.
        Intent.DOSE: not cue("asks", "time").search(question),
    }
    for intent in map(Intent, table("questions")["intents"]):
        if possible.get(intent, True) and cue("intents", intent).search(question):
            return intent
    # "Amoxicillin for a 12 kg child?" can only be asking for the dose.
    sized = (
        any(s.value and s.value.measure == "weight" for s in frame.slots) and possible[Intent.DOSE]
    )
    # "Combien de temps" asks for a time.
    asked = (word.start() for word in cue("how_much").finditer(question))
    amount = drugs and (sized or any(not cue("asks", "time").match(question, at) for at in asked))
    return Intent.DOSE if amount else Intent.FACT
