"""A frame made ready for searching: what to look for, and what a quote has to cover."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from math import log

from vade.clinical.frame import Frame, Intent, Role, Slot, Value
from vade.clinical.lists import ENGLISH, alternatives, table, word_list, wording
from vade.clinical.population.groups import naming
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import point
from vade.clinical.question import LONGEST_QUESTION, absent
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.clinical.terms import MARKS, terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import members
from vade.clinical.vocabulary.listed import abbreviations_with, written_names
from vade.clinical.vocabulary.word_for_word import in_english, is_foreign, pieces, search_terms
from vade.library.library import Library
from vade.search.glossaries import short_forms

Form = tuple[str, ...]
_WORD = rf"[^\W\d_](?:[^\W_]|[{MARKS}])*"
_MOST_FORMS = 8
_AGE_GROUPS = ("neonate", "infant", "child", "adolescent", "adult")


class Terms:
    """A text's terms, to look for single ones and for phrases."""

    def __init__(self, text: str, language: str = ENGLISH) -> None:
        listed = search_terms(text, language)
        self.set = frozenset(listed)
        self._line = f" {' '.join(listed)} "

    def has(self, form: Form) -> bool:
        return form[0] in self.set and (len(form) == 1 or f" {' '.join(form)} " in self._line)


@dataclass(frozen=True)
class Concept:
    """Something that the question names, in all the ways that a passage may write it."""

    role: Role
    name: str
    forms: tuple[Form, ...]
    weight: float
    """How rare it is in the library, up to 1."""
    known: bool
    """Whether the library has it at all."""
    parts: tuple["Concept", ...] = ()
    stand_ins: frozenset[str] = frozenset()
    """Terms that name it and are not searched for: a drug's brands, the members of a class."""

    def share_in(self, *texts: Terms) -> float:
        """1 if the texts name it; less if they have only some of its words."""
        if any(text.has(form) for text in texts for form in self.forms):
            return 1.0
        if any(not self.stand_ins.isdisjoint(text.set) for text in texts):
            return 1.0
        if self.parts:
            return float(all(part.share_in(*texts) == 1 for part in self.parts))
        return max(
            sum(any(term in text.set for text in texts) for term in form) / len(form)
            for form in self.forms
        )


@dataclass(frozen=True)
class Query:
    frame: Frame
    text: str
    """The question in English words, with its brands, shorthand and slips spelt out."""
    concepts: tuple[Concept, ...]
    denied: tuple[Concept, ...]
    keywords: dict[str, float]
    values: tuple[Value, ...]
    asks: frozenset[str]
    vocabulary: Vocabulary

    @property
    def prescribes(self) -> bool:
        """Whether it asks how a drug is given, where a near miss could be acted on."""
        dosed = self.asks & {"amount", "time", "rate", "maximum", "number"} and self.of(Role.DRUG)
        return self.frame.intent is Intent.DOSE or bool(dosed)

    @cached_property
    def patient(self) -> Patient:
        """With a record's values that the frame leaves out."""
        asked = Patient.asked(self.frame)
        values = dict.fromkeys([*asked.values, *((v.measure, point(v)) for v in self.values)])
        return replace(asked, values=tuple(values))

    @cached_property
    def dosed(self) -> list[Concept]:
        """The drug whose dose is asked for: of several, the one nearest to the asking."""
        cue = wording("questions", "asks", "amount").search(self.text)
        drugs = self.of(Role.DRUG)
        if not cue:
            return drugs

        def distance(drug: Concept) -> int:
            places = re.finditer(re.escape(drug.name), self.text, re.IGNORECASE)
            return min(
                (max(at.start() - cue.end(), cue.start() - at.end()) for at in places), default=0
            )

        return sorted(drugs, key=distance)[:1]

    @property
    def wants_whole(self) -> bool:
        """Whether it asks for a protocol or a list, rather than for one value."""
        return (
            _is_cued(self.frame, self.text, "wholes")
            and self.asks <= {"amount"}
            and not self.values
        )

    @cached_property
    def topics(self) -> list[Concept]:
        """What a passage should name. A band implies an age group, and a lone dose its route."""
        named = (c for c in self.concepts if c.known or c.role is not Role.TERM)
        return [c for c in named if c.role is not Role.ROUTE and c.name not in _AGE_GROUPS]

    @cached_property
    def asked(self) -> list[Concept]:
        """What its last sentence names. The sentences before that describe the patient."""
        texts = (self.text, ENGLISH), (self.frame.question[:LONGEST_QUESTION], self.frame.language)
        last = [
            Terms(text[at:], said_in) for text, said_in in texts for at, _ in sentences(text)[-1:]
        ]
        words = frozenset().union(*(sentence.set for sentence in last))
        return [c for c in self.concepts if c.share_in(*last) == 1 or set(terms(c.name)) <= words]

    @cached_property
    def groups(self) -> frozenset[str]:
        """The groups of patients that it names, in any of their forms."""
        named = self.frame.having(Role.POPULATION, Role.CONDITION, Role.TERM)
        forms = " ".join(form for slot in named for form in (slot.name, *slot.forms[:2]))
        return frozenset(read(forms).population.named)

    def of(self, *roles: Role) -> list[Concept]:
        return [concept for concept in self.concepts if concept.role in roles]


def share(concepts: Sequence[Concept], *texts: Terms) -> float:
    """How much of these the texts name, the rare counting for more."""
    total = sum(concept.weight for concept in concepts)
    return sum(c.weight * c.share_in(*texts) for c in concepts) / total if total else 1.0


def prepare(frame: Frame, library: Library, vocabulary: Vocabulary) -> Query:
    count, question = library.passage_count, frame.question[:LONGEST_QUESTION]
    # To one who is allergic to a class, a line with one of its members is no better an answer.
    text, language = _spelt_out(frame), frame.language
    classed = not naming("allergy").search(text if is_foreign(language) else question)

    @cache
    def passages_with(form: Form) -> int:
        return library.frequency(form[0]) if len(form) == 1 else min(map(library.frequency, form))

    def concept(
        role: Role, name: str, written: list[str], parts: tuple[str, ...] = (), typed: str = ""
    ) -> Concept:
        """`written` are English, and `typed` is in the question's language."""
        every = terms(typed, language), *map(terms, written)
        forms = list(dict.fromkeys(filter(None, map(tuple, every))))
        present = [form for form in forms if passages_with(form)][:_MOST_FORMS]
        ingredients = tuple(
            concept(role, part, [part, *(f for m in vocabulary.mentions(part) for f in m.forms)])
            for part in parts
        )
        held = max(map(passages_with, present), default=0)
        weight = log(1 + (count + 1) / (held + 1)) / log(count + 2)
        known = bool(present) or (bool(parts) and all(part.known for part in ingredients))
        kept = tuple(present or forms[:1] or [(name,)])
        others = _stand_ins(name, classed) if role is Role.DRUG else frozenset()
        return Concept(role, name, kept, weight, known, ingredients, others)

    slots = [slot for slot in frame.slots if not (slot.sought and slot.role is Role.TERM)]
    named = [slot for slot in slots if slot.role is not Role.VALUE]
    made = {
        s: concept(s.role, s.name, _written(s, library, language), s.parts, s.typed) for s in named
    }
    denied = absent(frame)
    # The "evidence" of "no evidence of renal impairment" is nothing to look for.
    worded = [s.typed for s in slots] + [s.cue for s in denied]
    taken = set(terms(" ".join(worded), language))
    loose = {
        stems[0]: concept(Role.TERM, english[0], english, typed=word)
        for word, english in _words(question, language, library)
        if (stems := terms(word, language)) and stems[0] not in taken and terms(english[0])
    }
    every = [c for slot, c in made.items() if slot not in denied] + list(loose.values())
    keywords = _keywords([*made.values(), *loose.values()], frame, passages_with)
    for drug in frame.having(Role.DRUG):
        # Only to find the lines. Whether one names the drug is for its own document to say.
        shorts = " ".join(short_forms(library, vocabulary, drug.name))
        keywords = dict.fromkeys(terms(shorts), 1.0) | keywords
    asks = {kind for kind in table("questions")["asks"] if _is_cued(frame, text, "asks", kind)}
    return Query(
        frame,
        text,
        tuple(c for c in every if not _only_frames(c)) or tuple(every),
        tuple(c for slot, c in made.items() if slot in denied),
        keywords,
        tuple(slot.value for slot in frame.slots if slot.value),
        frozenset(asks | ({"amount"} if frame.intent is Intent.DOSE else set())),
        vocabulary,
    )


@lru_cache(maxsize=256)
def _stand_ins(drug: str, classed: bool) -> frozenset[str]:
    drugs = (drug, *members(drug)) if classed else (drug,)
    names = (terms(name) for one in drugs for name in written_names().get(one, ()))
    return frozenset(stems[0] for stems in names if len(stems) == 1)


def _is_cued(frame: Frame, english: str, *keys: str) -> bool:
    own = wording("questions", *keys, language=frame.language)
    return bool(
        wording("questions", *keys).search(english)
        or (is_foreign(frame.language) and own.search(frame.question[:LONGEST_QUESTION]))
    )


def _words(question: str, language: str, library: Library) -> Iterator[tuple[str, list[str]]]:
    """Each word or set phrase, with the ways in which English writes it."""
    lettered = rf"(?i:{alternatives(word_list('lettered', language))}) (?:[A-K]|\d|[IV]+)\b"
    known = {one.start: one for one in pieces(question, language)} if is_foreign(language) else {}
    reached = 0
    for word in re.finditer(rf"\b({lettered})|\d+(?:\.\d+)?|{_WORD}", question):
        if word.start() < reached:
            continue
        if (piece := known.get(word.start())) and piece.english and not word[1]:
            yield question[piece.start : (reached := piece.end)], list(piece.english)
        else:
            yield word[0], [in_english(word[0], language), *_parted(word[0], library)]


def _written(slot: Slot, library: Library, language: str) -> list[str]:
    within = abbreviations_with(slot.name) if slot.role is Role.DRUG else ()
    typed = in_english(slot.typed, language)
    return [typed, slot.name, *slot.forms, *_parted(slot.typed, library), *within]


def _parted(word: str, library: Library) -> list[str]:
    """A word as two, where the library writes it so: "breast milk", "B 12"."""
    if counted := re.fullmatch(r"([a-zA-Z]+)(\d+)", word):
        return [" ".join(counted.groups())]
    if not word.isalpha() or len(word) > 30 or any(map(library.frequency, terms(word))):
        return []
    halves = (f"{word[:at]} {word[at:]}" for at in range(3, len(word) - 2))
    return [
        text for text in halves if len(terms(text)) == 2 and library.keyword_count([terms(text)])
    ]


@cache
def _framing() -> frozenset[str]:
    return frozenset(terms(" ".join(table("questions")["framing"])))


def _only_frames(concept: Concept) -> bool:
    return concept.role is Role.TERM and set(terms(concept.name)) <= _framing()


def _keywords(
    concepts: list[Concept], frame: Frame, passages_with: Callable[[Form], int]
) -> dict[str, float]:
    weights: dict[str, float] = {}
    for concept in [*concepts, *(part for whole in concepts for part in whole.parts)]:
        weight = 0.3 if _only_frames(concept) else 1.0
        weight *= 1.3 if concept.role in (Role.DRUG, Role.CONDITION) else 1.0
        commonest = max(map(passages_with, concept.forms))
        for rank, form in enumerate(concept.forms):
            # A rare synonym would otherwise count for more than the word that was asked.
            same = passages_with(form) == commonest or concept.role is Role.DRUG
            share = (1.0 if same else 0.5) / len(form) if rank else 1.0
            for term in form:
                weights[term] = max(weights.get(term, 0), weight * share)
    for value in (slot.value for slot in frame.slots if slot.value):
        names = [value.measure, *table("measures")[value.measure]["names"][:3]]
        for term in terms(" ".join([*names, "kg" if value.measure == "weight" else ""])):
            weights.setdefault(term, 0.4)
    return weights


def _spelt_out(frame: Frame) -> str:
    text = in_english(frame.question[:LONGEST_QUESTION], frame.language)
    for slot in (replace(s, typed=in_english(s.typed, frame.language)) for s in frame.slots):
        if slot.role is not Role.VALUE and _is_reworded(slot):
            plain = slot.role is Role.DRUG or slot.corrected or not slot.typed.isupper()
            name = slot.name if plain else f"{slot.name} ({slot.typed})"
            text = re.sub(
                rf"(?<!\w){re.escape(slot.typed)}(?!\w)", name.replace("\\", ""), text, count=1
            )
    carried = [("not " if s.negated else "") + s.name for s in frame.unworded]
    if carried and frame.intent is not Intent.FACT:
        carried.append(frame.intent)
    return f"{' '.join(carried)} {text}".strip()


def _is_reworded(slot: Slot) -> bool:
    if slot.role in (Role.POPULATION, Role.ROUTE):
        return slot.typed.lower() in table("population")["slang"] or len(slot.typed) <= 2
    if slot.role is Role.TERM and slot.forms[:1] == (slot.typed,):
        return False  # the documents use this very abbreviation
    return terms(slot.typed) != terms(slot.name)
