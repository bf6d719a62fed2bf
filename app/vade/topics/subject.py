"""The drug or condition that a page is about, and where a text names it or another."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from vade.clinical.frame import Role, Slot
from vade.clinical.lists import ENGLISH, any_of, table, word_list
from vade.clinical.subjects import Named, Subjects
from vade.clinical.terms import terms
from vade.clinical.vocabulary.families import classes
from vade.clinical.vocabulary.glossary import Glossary
from vade.clinical.vocabulary.listed import drug_classes, written_names
from vade.topics.cues import Cues

UNSURE = "?"
"""Ends the name of what may be another drug: an unknown word, or "insulin secretagogue". It keeps
its lines from a neighbour's page, and is given no link."""
PLUS = " + "
_COMBINED = re.compile(r" ?[+/] ?|-")
_BRACKETED = re.compile(r"([^\W\d][\w-]+)[®™]? ?\(([^\W\d][\w-]+)")


@dataclass(frozen=True)
class Name(Named):
    role: Role = Role.DRUG
    language: str = ENGLISH
    """Of its text."""

    @property
    def said(self) -> Cues:
        return Cues(self.language)

    def is_had(self, text: str) -> bool:
        """Whether it only says who the patient is: "in people with G6PD deficiency"."""
        had = self.said.phrase(r"<had>\s(?:(?!<of>)[^\s,;:]+\s){0,3}$")
        return had.search(text, max(0, self.start - 50), self.start) is not None

    def is_beside(self, text: str) -> bool:
        """Whether the text is about something else: "for patients on rifampicin"."""
        lead = text[max(0, self.start - 30) : self.start]
        return bool(self.said.phrase("<beside>~$").search(lead)) and not self.said.phrase(
            "<chosen>~$"
        ).search(lead)

    def is_of_another(self, text: str) -> bool:
        """As in "paracetamol poisoning" and "non-carbamazepine treatment"."""
        denied = self.said.phrase("<non>-$").search(text, max(0, self.start - 8), self.start)
        denied = denied or self.said.phrase("<not_its>~$").search(text[: self.start][-40:])
        return bool(denied or self.said.cue("not_the_drug").match(text, self.end + 1))

    def is_excepted(self, text: str) -> bool:
        exceptions = self.said.read(text).population.exceptions
        return any(0 <= self.start - left_out.start < len(left_out.text) for left_out in exceptions)

    def stands_alone(self, text: str) -> bool:
        """Not as in "haemolytic isolates", "bleeding tendencies" or "H. influenzae"."""
        follows = re.match(r"[ -]([a-zà-ÿ]+)", text[self.end :])
        ends = not follows or follows[1] in word_list("stopwords", self.language)
        after = self.said.cue("follows").match(text, self.end + 1)
        after = after or self.said.cue("narrowing_after").match(text, self.end + 1)
        return (ends or bool(after)) and not text[: self.end].endswith("ae")


@dataclass(frozen=True)
class Subject(Subjects):
    """Its frame has the one slot. It reads drugs' names more warily than a question needs."""

    aliases: tuple[str, ...] = ()
    """What one document calls it, and no vocabulary does."""
    _names: dict[str, list[Name]] = field(default_factory=dict, init=False)

    @property
    def said(self) -> Cues:
        return Cues(self.language)

    @property
    def slot(self) -> Slot:
        return self.frame.slots[0]

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def role(self) -> Role:
        return self.slot.role

    @property
    def listed(self) -> bool:
        return bool(self.slot.forms)

    @cached_property
    def classes(self) -> frozenset[str]:
        """Its narrow classes, whose cautions are its own. Not one that is also a drug's name."""
        narrow = drug_classes() & set(table("drug_families")["allergy"])
        return classes(self.name) & narrow - written_names().keys()

    def in_document(self, title: str, glossary: Glossary, language: str) -> "Subject":
        """A label's title pairs a brand with its drug: "Zentora (veltramycin) tablets"."""
        if language != self.language:
            return replace(self, language=language).in_document(title, glossary, language)
        pairs = _BRACKETED.findall(title) if self.role is Role.DRUG else []
        aliases = [
            other
            for pair in pairs
            for own, other in (pair, pair[::-1])
            if self.within(own) and (self.vocabulary.is_strange(other) or self._is_brand(pair))
        ]
        return replace(self, glossary=glossary, aliases=tuple(aliases))

    def _is_brand(self, pair: tuple[str, str]) -> bool:
        return not self.listed and bool(self.within(pair[0]) and self.named(pair[1]))

    def named(self, text: str) -> list[Named]:
        return [*self.names(text, Role.DRUG)]

    def names(self, text: str, role: Role) -> list[Name]:
        """In order. "Severe malaria" goes by the name of malaria on that page."""
        if text not in self._names:
            self._names[text] = self._read(text)
        return [name for name in self._names[text] if name.role is role]

    def conditions(self, text: str) -> frozenset[str]:
        return frozenset(name.name for name in self.names(text, Role.CONDITION))

    def within(self, text: str) -> list[Name]:
        return [name for name in self.names(text, self.role) if name.name == self.name]

    def is_all_of(self, drugs: frozenset[str]) -> bool:
        """Whether they are the subject and nothing else. A combination may be named in parts."""
        parts = set(self.slot.parts)
        return bool(drugs) and (drugs == parts or drugs - parts == {self.name})

    def words_for(self, text: str, name: Name) -> str:
        """Its name, after the words that narrow it there: "severe renal impairment"."""
        if name.role is Role.DRUG:
            return name.name
        start = name.start
        for word in [*self.said.cue("narrowing").finditer(text, 0, start)][::-1]:
            gap = text[word.end() : start].strip()
            if not gap or (start < name.start and gap in word_list("stopwords", self.language)):
                start = word.start()
        if self.language != ENGLISH:
            narrowed = self.said.phrase("(?: (?:<joints> )?<narrowing_after>)+").match(
                text, name.end
            )
            return text[start : narrowed.end() if narrowed else name.end]
        known = self.vocabulary.mentions(text[name.start : name.end], self.language)
        whole = [m.name for m in known if m.end - m.start == name.end - name.start]
        return text[start : name.start].lower() + (whole[0] if whole else name.name)

    @cached_property
    def _spelling(self) -> re.Pattern[str]:
        return any_of([*self.aliases, *[self.name] * (not self.listed)])

    def _read(self, text: str) -> list[Name]:
        own = [Name(self.name, *found.span(), self.role) for found in self._spelling.finditer(text)]
        mentions = self.vocabulary.mentions(text, self.language)
        found = [
            Name(self._broadened(m.name), m.start, m.end, m.role)
            for m in mentions
            if m.role is Role.CONDITION
        ]
        listed = {mention.start: mention.name for mention in mentions}
        listed |= {start: name for start, _, name in self.glossary.drugs_in(text)}
        for drug in Subjects.named(self, text):
            known = drug.start in listed or drug.name.endswith(tuple(word_list("drug_endings")))
            found.append(Name(drug.name + UNSURE * (not known), drug.start, drug.end))
        apart = [n for n in found if not any(o.start < n.end and n.start < o.end for o in own)]
        joined = self._joined(text, sorted([*own, *apart], key=lambda name: name.start))
        names = (replace(name, language=self.language) for name in joined)
        return [
            replace(name, name=name.name + UNSURE)
            if name.role is Role.DRUG and name.is_of_another(text)
            else name
            for name in names
        ]

    def _joined(self, text: str, names: Iterable[Name]) -> Iterator[Name]:
        """A combination is one drug, and so are "warfarin sodium" and "tenofovir (TDF)"."""
        held: Name | None = None
        for name in names:
            if held and held.role is name.role is Role.DRUG:
                gap, both = text[held.end : name.start], {held.name, name.name}
                kin = gap.strip() == "(" and max(both, key=len).startswith(min(both, key=len))
                if kin and not any(PLUS in one for one in both):
                    held = Name(self.name if self.name in both else held.name, held.start, name.end)
                    continue
                if gap == " " and len(base := both - word_list("salts")) == 1:
                    held = Name(base.pop(), held.start, name.end)
                    continue
                if _COMBINED.fullmatch(gap):
                    held = Name(combination(both), held.start, name.end)
                    continue
            if held:
                yield held
            held = name
        if held:
            yield held

    def _broadened(self, condition: str) -> str:
        """Pulmonary hypertension is no kind of hypertension, so only listed words may differ."""
        ours, theirs = set(terms(self.name)), set(terms(condition))
        kinds = set(terms(" ".join(table("topics")["cues"]["kinds"])))
        return self.name if ours <= theirs and theirs - ours <= kinds else condition


def combination(drugs: Iterable[str]) -> str:
    return PLUS.join(sorted({part for drug in drugs for part in drug.split(PLUS)}))
