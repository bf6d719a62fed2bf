"""Whether a paper is on a topic: it has all of the topic's words, and not just in passing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from vade.clinical.frame import Role
from vade.clinical.lists import table, wording
from vade.clinical.terms import terms, words
from vade.clinical.vocabulary.abbreviations import defined
from vade.clinical.vocabulary.word_for_word import in_english
from vade.search.query import Concept, Form, Query, Terms
from vade.workspaces.reviews.abstract import Part, Sentence


@dataclass(frozen=True)
class Need:
    """One thing that a paper must name. "Aspirin or clopidogrel" is one need."""

    name: str
    role: Role
    options: tuple[Concept, ...]
    joined: bool = False
    """It follows the need before it as part of one phrase, and must share a sentence with it."""

    def is_in(self, text: Terms) -> bool:
        return any(_names(text, concept) for concept in self.options)


def _names(text: Terms, concept: Concept) -> bool:
    if any(map(text.has, concept.forms)):
        return True
    return bool(concept.parts) and all(_names(text, part) for part in concept.parts)


@cache
def _same() -> dict[Form, tuple[Form, ...]]:
    lines = [[tuple(terms(word)) for word in line] for line in table("studies")["topics"]["same"]]
    return {line[0]: tuple(line) for line in lines}


def needs(query: Query) -> list[Need]:
    """In the order in which the topic names them."""
    framing = set(terms(" ".join(table("studies")["topics"]["framing"])))
    language = query.frame.language
    typed = {slot.name: terms(in_english(slot.typed, language)) for slot in query.frame.slots}
    asked = [c for c in query.concepts if not set(terms(c.name)) <= framing] or query.concepts
    line = [(word, terms(word)) for word in words(in_english(query.frame.question, language))]
    placed = []
    for concept in asked:
        own = typed.get(concept.name) or terms(concept.name)
        at = next((n for n, (_, stems) in enumerate(line) if stems[:1] == own[:1]), len(line))
        placed.append((at, len(own), _widened(concept, tuple(own))))
    found: list[Need] = []
    reached = -1
    for at, length, concept in sorted(placed, key=lambda place: place[0]):
        name = " ".join(word for word, _ in line[at : at + length]) or concept.name
        if found and [word for word, _ in line[reached:at]] == ["or"]:
            last = found.pop()
            found.append(
                replace(last, name=f"{last.name} or {name}", options=(*last.options, concept))
            )
        else:
            joined = bool(found) and at == reached and concept.role is found[-1].role is Role.TERM
            found.append(Need(name, concept.role, (concept,), joined))
        reached = at + length
    return found


def _widened(concept: Concept, typed: Form) -> Concept:
    # The question's reader takes "women" for adults, which would let in a study of men.
    if concept.role is Role.POPULATION and typed in _same():
        return replace(concept, forms=_same()[typed])
    forms = [
        (*form[:at], *other, *form[at + 1 :])
        for form in concept.forms
        for at, term in enumerate(form)
        for other in _same().get((term,), ())
    ]
    # Two letters stand for too many things, unless the user typed them.
    plain = (form for form in concept.forms if len("".join(form)) > 2 or form == typed)
    return replace(concept, forms=tuple(dict.fromkeys([*plain, *forms])))


def keywords(wanted: Sequence[Need], query: Query) -> dict[str, float]:
    widened = (term for need in wanted for c in need.options for form in c.forms for term in form)
    return {term: query.keywords.get(term, 0.5) for term in widened}


class Reading:
    """One paper's title and abstract, held against a topic."""

    def __init__(
        self, wanted: Sequence[Need], title: str, sentences: Sequence[Sentence], language: str
    ) -> None:
        self._wanted, self._language = wanted, language
        self._long_forms = dict(defined(" ".join([title, *(s.text for s in sentences)])))
        self._title = self._terms(title)
        self._sentences = [(sentence, self._terms(sentence.text)) for sentence in sentences]

    def _terms(self, text: str) -> Terms:
        """An abbreviation means what this paper says: its "PC" may be no prostate cancer."""
        typed = " ".join(need.name for need in self._wanted).split()
        for short, long in self._long_forms.items():
            meant = f"{short} {long}" if short.lower() in typed else long
            text = meant.join(re.split(rf"\b{re.escape(short)}s?\b", text))
        return Terms(text, self._language)

    def share(self, text: str) -> float:
        found = self._terms(text)
        return sum(need.is_in(found) for need in self._wanted) / len(self._wanted)

    @property
    def lacks(self) -> tuple[str, ...]:
        texts = [self._title, *(text for _, text in self._sentences)]
        return tuple(need.name for need in self._wanted if not any(map(need.is_in, texts)))

    @property
    def is_on_topic(self) -> bool:
        texts = [self._title, *(text for _, text in self._sentences)]
        phrases = ((a, b) for a, b in pairwise(self._wanted) if b.joined)
        together = all(any(a.is_in(text) and b.is_in(text) for text in texts) for a, b in phrases)
        return together and all(map(self._dwells_on, self._wanted))

    @property
    def is_near(self) -> bool:
        """Whether it names the subject, and lacks little else."""
        lacks = self.lacks
        named = not any(need.name in lacks for need in self._subject)
        return named and len(lacks) <= max(1, len(self._wanted) // 3)

    def _dwells_on(self, need: Need) -> bool:
        """The subject must be what the paper is about. The rest may be less prominent."""
        if need.is_in(self._title):
            return True
        naming = [sentence for sentence, text in self._sentences if need.is_in(text)]
        own = [sentence for sentence in naming if sentence.part is not Part.BACKGROUND]
        closing = [s for s, _ in self._sentences[-2:] if s.part is Part.UNLABELLED]
        stressed = any(s.part in (Part.AIM, Part.CONCLUSION) or s in closing for s in own)
        if need in self._subject:
            return len(own) > 2 or (stressed and len(naming) > (len(self._sentences) > 3))
        titled = all(part.is_in(self._title) for part in self._subject)
        once = titled or (bool(own) and need.role in (Role.CONDITION, Role.POPULATION))
        return stressed or len(naming) > (not once)

    @property
    def _subject(self) -> list[Need]:
        """What the topic judges: its first drug, or else its first phrase."""
        if drugs := [need for need in self._wanted if need.role is Role.DRUG]:
            return drugs[:1]
        rest = (n for n, need in enumerate(self._wanted) if n and not need.joined)
        return list(self._wanted[: next(rest, None)])

    def is_subject(self, text: str) -> bool:
        """Whether the words name the subject and nothing else."""
        own = {t for need in self._subject for c in need.options for form in c.forms for t in form}
        shorts = (s for s, long in self._long_forms.items() if own.issuperset(terms(long)))
        own.update(terms(" ".join(f"{short} {short}s" for short in shorts)))
        found = self._terms(text)
        return own.issuperset(terms(text)) and all(need.is_in(found) for need in self._subject)

    def names_outcomes(self, text: str) -> bool:
        """Whether it speaks of the outcomes that the topic asks about, if there are any."""
        lists = (wording("studies", "direction", kind) for kind in ("good", "bad"))
        asked = [n for pattern in lists for n in self._wanted if pattern.fullmatch(n.name)]
        found = self._terms(text)
        return all(need.is_in(found) for need in asked if need.role is not Role.CONDITION)

    @property
    def conditions(self) -> tuple[str, ...]:
        named = (need for need in self._wanted if need not in self._subject)
        return tuple(need.name for need in named if need.role is Role.CONDITION)
