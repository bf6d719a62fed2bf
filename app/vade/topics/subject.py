"""The drug or condition that a page is about, and where a text names it or another."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.lists import any_of, table, word_list, wording
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms, words
from vade.clinical.vocabulary import Vocabulary
from vade.engine import Vade
from vade.errors import VadeError

LONGEST_NAME = 120
UNSURE = "?"
"""Ends the name of what may be another drug: an unknown word, half of "artesunate + SP", or
"insulin secretagogue". It keeps its passages from a neighbour's page, and is given no edge."""
_ROLES = Role.DRUG, Role.CONDITION
_HAD = re.compile(r"\b(?:with|without|in|have|has|having)\s(?:(?!of )[^\s,;:]+\s){0,3}$", re.I)


@dataclass(frozen=True)
class Name:
    name: str
    role: Role
    start: int
    end: int

    def is_had(self, text: str) -> bool:
        """Whether it only says who the patient is: "in people with G6PD deficiency"."""
        return _HAD.search(text, max(0, self.start - 50), self.start) is not None

    def is_excepted(self, text: str) -> bool:
        exceptions = read(text).population.exceptions
        return any(0 <= self.start - left_out.start < len(left_out.text) for left_out in exceptions)

    def stands_alone(self, text: str) -> bool:
        """Not as in "haemolytic isolates", "bleeding tendencies" or "H. influenzae"."""
        follows = re.match(r"[ -]([a-z]+)", text[self.end :])
        ends = not follows or follows[1] in word_list("stopwords")
        after = wording("study", "concepts", "follows").match(text, self.end + 1)
        return (ends or bool(after)) and not text[: self.end].endswith("ae")


@dataclass(frozen=True)
class Subject:
    slot: Slot
    listed: bool
    vocabulary: Vocabulary
    _known: dict[str, list[Name]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def role(self) -> Role:
        return self.slot.role

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.vocabulary, Frame("", slots=(self.slot,)))

    def named(self, text: str, role: Role) -> list[Name]:
        """In order. "Severe malaria" goes by the name of malaria on that page."""
        if text not in self._known:
            self._known[text] = self._read(text)
        return [name for name in self._known[text] if name.role is role]

    def names(self, text: str, role: Role) -> frozenset[str]:
        return self.subjects.narrowed(frozenset(name.name for name in self.named(text, role)))

    def within(self, text: str) -> list[Name]:
        return [name for name in self.named(text, self.role) if name.name == self.name]

    def narrowed(self, text: str, name: Name) -> str:
        """Its name, after the words that narrow it there: "severe renal impairment"."""
        if name.role is Role.DRUG:
            return name.name
        start = name.start
        for word in [*wording("study", "concepts", "narrowing").finditer(text, 0, start)][::-1]:
            gap = text[word.end() : start].strip()
            if not gap or (start < name.start and gap in ("or", "to", "and")):
                start = word.start()
        known = self.vocabulary.mentions(text[name.start : name.end])
        whole = [m.name for m in known if m.end - m.start == name.end - name.start]
        return text[start : name.start].lower() + (whole[0] if whole else name.name)

    def _read(self, text: str) -> list[Name]:
        spelt = () if self.listed else any_of([self.name]).finditer(text)
        own = [Name(self.name, self.role, *found.span()) for found in spelt]
        mentions = self.vocabulary.mentions(text)
        found = [
            Name(self._broadened(m.name), m.role, m.start, m.end)
            for m in mentions
            if m.role is Role.CONDITION
        ]
        listed = {mention.start for mention in mentions}
        for drug in self.subjects.named(text):
            known = drug.start in listed or drug.name.endswith(tuple(word_list("drug_endings")))
            joined = text[: drug.start].endswith("+ ") or text.startswith(" +", drug.end)
            other = wording("study", "concepts", "not_the_drug").match(text, drug.end + 1)
            name = drug.name if known and not (joined or other) else drug.name + UNSURE
            found.append(Name(name, Role.DRUG, drug.start, drug.end))
        apart = [n for n in found if not any(o.start < n.end and n.start < o.end for o in own)]
        return sorted([*own, *apart], key=lambda name: name.start)

    def _broadened(self, condition: str) -> str:
        """Pulmonary hypertension is no kind of hypertension, so only listed words may differ."""
        ours, theirs = set(terms(self.name)), set(terms(condition))
        kinds = set(terms(" ".join(table("study")["concepts"]["kinds"])))
        return self.name if ours <= theirs and theirs - ours <= kinds else condition


def resolve(vade: Vade, typed: str) -> Subject:
    """By a synonym, a brand or a near spelling; else by the very words that were typed."""
    if len(typed) > LONGEST_NAME or not terms(typed):
        raise VadeError("Give the name of one drug or condition, such as warfarin or malaria.")
    slots = vade.read(typed).having(*_ROLES)
    for slot in slots:
        spare = set(words(typed)) - set(words(slot.typed)) - word_list("stopwords")
        if not spare or (slot.role is Role.DRUG and spare <= word_list("salts")):
            return Subject(slot, bool(slot.forms), vade.vocabulary)
    if len(slots) > 1 and not vade.library.keyword_count([terms(typed)]):
        names = ", ".join(slot.name for slot in slots)
        raise VadeError(f"That names more than one thing: {names}. Give one of them.")
    role = Role.DRUG if vade.vocabulary.is_strange(typed) else Role.CONDITION
    return Subject(Slot(role, typed.lower(), typed), False, vade.vocabulary)
