"""One sentence or cell as it bears on a page: whose it is, and what its headings say it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from vade.clinical.frame import Role
from vade.clinical.population.labels import is_patients
from vade.clinical.vocabulary.families import classes
from vade.document import CELL, Block, Kind, Location
from vade.document import Role as Place
from vade.readers.tables.heads import opens_as
from vade.topics.cues import DOSES, Cues
from vade.topics.page import Topic
from vade.topics.subject import UNSURE, Name, Subject

_LABEL = re.compile(r"([^\W\d][^:.;,|]{1,40}?) ?(?::| [−–—] )")
_BULLET = re.compile("[•▪●]")
_LONGEST_STUB = 120
_STUBS = 3  # cells
_ABOUT_ANOTHER = {Topic.ADVERSE_EFFECTS, Topic.INTERACTIONS, Topic.CONTRAINDICATIONS}
_NO_ADVICE = Place.EVIDENCE, Place.QUESTIONS, Place.FORM, Place.REFERENCES


@dataclass(frozen=True, eq=False)
class Statement:
    subject: Subject
    title: str
    block: Block
    place: Location
    head: str = ""
    """Of its column."""
    stubs: tuple[str, ...] = ()
    """The cells that say what its row is about, nearest first; or the item that it is under."""
    label: str = ""
    """What opens it or a sentence before it, as in "Uses: gout. Dose: 1 mg."."""
    before: "Statement | None" = None
    """The sentence before it, in its paragraph or cell."""

    @cached_property
    def text(self) -> str:
        return self.block.text[self.place.start : self.place.end]

    @property
    def said(self) -> Cues:
        return self.subject.said

    def says(self, kind: str) -> bool:
        return self.said.says(self.text, kind)

    @property
    def is_cell(self) -> bool:
        return self.block.kind is Kind.ROW

    @cached_property
    def steps(self) -> list[str]:
        """Its label, its column's head, its row's stubs and its headings, innermost first."""
        return [*filter(None, [self.label, self.head]), *self.stubs, *reversed(self.block.path)]

    @cached_property
    def places(self) -> list[str]:
        return [*self.steps, self.title]

    @cached_property
    def sorted_at(self) -> int:
        """The nearest of its steps that says what sort of line it is."""
        return next((n for n in range(len(self.steps)) if self._sorts(n)), len(self.steps))

    @cached_property
    def sorts(self) -> frozenset[str]:
        return self._sorts(self.sorted_at) if self.steps[self.sorted_at :] else frozenset()

    @cached_property
    def purposes(self) -> frozenset[str]:
        """The same for a condition, whose doses are part of its treatment or its prevention."""
        found = (self._sorts(n) - {DOSES} for n in range(len(self.steps)))
        return next(filter(None, found), frozenset())

    def _sorts(self, at: int) -> frozenset[str]:
        # Only a short stub labels its row.
        step = self.steps[at]
        return (
            frozenset()
            if step in self.stubs and len(self.said.terms(step)) > 3
            else self.said.sorts_of(step)
        )

    @cached_property
    def reports(self) -> bool:
        return is_report(self.block, self.said)

    @cached_property
    def is_in_doubt(self) -> bool:
        """ "When artesunate is not available" and "who cannot swallow" cast no doubt on a use."""
        proviso = self.said.phrase(r"(?<=\w),? (?:<provisos>|<who>) .*|^<provisos> [^,]*")
        return any(
            self.said.says(
                text if self.said.says(text, "warns") else proviso.sub("", text), "doubts"
            )
            for text in (self.text, *self.steps)
        )

    def names(self, role: Role) -> list[Name]:
        return [name for name in self.subject.names(self.text, role) if name not in self._epithets]

    @cached_property
    def _epithets(self) -> list[Name]:
        """Under "Aspirin", "an antiplatelet" is no other drug."""
        text, kin = self.text, classes(self.subject.name)
        named = (name for name in self.subject.names(text, Role.DRUG) if name.name in kin)
        lead = self.said.phrase(r"(?:^|<verbs> )<article> (?:\S+ )?$")
        return [name for name in named if lead.search(text, 0, name.start) and self.owned]

    @cached_property
    def drugs(self) -> frozenset[str]:
        return self.subject.drugs(self.text) - {name.name for name in self._epithets}

    @cached_property
    def leading(self) -> frozenset[str]:
        """The drugs that it is about by its own words: the first, and those listed with that."""
        text, named = self.text, self.names(Role.DRUG)
        found = [name for name in named[:1] if not name.is_beside(text)]
        for name in named[1:] if found else ():
            if not self.said.phrase(r"(?:\W|<joints>|<articles>)*").fullmatch(
                text, found[-1].end, name.start
            ):
                break
            found.append(name)
        return frozenset(name.name for name in found)

    @cached_property
    def owned_at(self) -> int:
        """The nearest of its places that names a drug."""
        named = (n for n, place in enumerate(self.places) if self._drugs_of(place))
        return next(named, len(self.places))

    @cached_property
    def owners(self) -> frozenset[str]:
        return self.owners_from(self.owned_at)

    def owners_from(self, at: int) -> frozenset[str]:
        """The drugs of the nearest place from there on. "Patients on warfarin" is no monograph."""
        for place in self.places[at:]:
            if drugs := self._drugs_of(place):
                if place == self.head:  # A table may cross one drug with another.
                    drugs = drugs.union(*map(self._drugs_of, self.stubs))
                beside = any(n.is_beside(place) for n in self.subject.names(place, Role.DRUG)[:1])
                return frozenset() if beside else drugs
        return frozenset()

    def _drugs_of(self, place: str) -> frozenset[str]:
        """Beside a drug a class describes it, but not in "Antiretrovirals and fluconazole"."""
        named = frozenset(name.name for name in self.subject.named(place))
        first = self.stubs[-1:] == (place,) and self.block.text.startswith(place)
        if (
            first
            and not named
            and opens_as("".join(self.block.heads[:1]), "name_heads", self.said.language)
        ):
            return frozenset([place + UNSURE])
        return named if self.said.says(place, "and") else self.subject.narrowed(named)

    def is_owned_at(self, at: int) -> bool:
        """Whether that step is the drug's own, or stands under its name."""
        return self.subject.is_all_of(self.owners_from(at))

    @cached_property
    def owned(self) -> bool:
        """It stands under the drug's name, and under no other's."""
        return self.subject.is_all_of(self.owners)

    @cached_property
    def topic_drugs(self) -> frozenset[str]:
        """Whom it is about: by its words, the sentence before it, or what it stands under."""
        if self.leading:
            return self.leading
        before = self.before
        if not before or self.label != before.label:
            return self.owners
        # After "Use if fluoxetine fails.", or a sentence with two drugs, it may be about either.
        return self.owners | before.topic_drugs | (before.drugs if before.leading else frozenset())

    @property
    def is_described(self) -> bool:
        return bool(self._epithets)

    @cached_property
    def is_loose(self) -> bool:
        """In the prose under the drug's own heading, which has not turned to another drug."""
        if self.is_cell or self.sorts or self.owned_at or not self.owned:
            return False
        before = self.before
        while before and (before.is_mixing or not before.others):
            before = before.before
        return before is None and self.block.kind is not Kind.HEADING

    @cached_property
    def others(self) -> frozenset[str]:
        subject = self.subject
        return self.drugs - {subject.name, *subject.slot.parts} - subject.classes

    @cached_property
    def is_mixing(self) -> bool:
        """Whether it tells what another drug does beside this one, and not in its place."""
        text = self.text
        changes = self.said.says(text, "changes") and self.said.says(text, "its")
        told = any(self.said.says(text, kind) for kind in ("interaction", "added"))
        return bool(self.others) and (changes or told)

    @cached_property
    def interacting(self) -> frozenset[str]:
        """The drugs whose list of interactions it is in. The others head its parts and rows."""
        tops = [n for n in range(len(self.steps)) if Topic.INTERACTIONS in self._sorts(n)]
        if not tops:
            return frozenset()
        return self.owners_from(tops[-1]) or self.owners

    @cached_property
    def treated(self) -> tuple[str, str] | None:
        """The condition that its headings are about, and their words for it."""
        for place in self.places:
            # "Cholera: diarrhoea and vomiting" is about cholera.
            lead = re.split(r": | \(", place)[0]
            place = lead if self.subject.conditions(lead) else place
            named = self.subject.names(place, Role.CONDITION)
            if aims := [n for n in named if not (n.is_had(place) or n.is_excepted(place))]:
                alone = len({name.name for name in aims}) == 1
                return (aims[0].name, self.subject.words_for(place, aims[0])) if alone else None
        return None

    @property
    def itemised(self) -> frozenset[str]:
        """The drugs that make it up as an item or a cell, or that it orders: "Give quinine"."""
        text = self.text
        return frozenset(
            name.name
            for name in self.names(Role.DRUG)[:1]
            if self.said.phrase(r"[\W\d]*(?:<item_leads>~)*").fullmatch(text, 0, name.start)
            if self.said.says(text[: name.start], "gives")
            or (self.block.kind is not Kind.PARAGRAPH and _is_short(text[name.end :]))
        )


def is_report(block: Block, said: Cues) -> bool:
    """It stands among studies, forms or references, and so advises nothing."""
    return block.role in _NO_ADVICE or any(said.says(s, "reporting_headings") for s in block.path)


def _is_short(text: str) -> bool:
    return len(re.sub(r"\(.*?\)", "", text).split()) <= 2


def statements(
    subject: Subject, title: str, number: int, block: Block, parent: Block | None = None
) -> Iterator[Statement]:
    cells = block.text.split(CELL) if block.kind is Kind.ROW else [block.text]
    heads = block.heads if len(block.heads) == len(cells) else ("",) * len(cells)
    offset, stubs = 0, tuple[str, ...]()
    # Of "Methotrexate, 7.5 mg weekly. Specialist only.", the items under it have only the end.
    if parent and parent.kind is Kind.ITEM and parent.text not in block.path:
        opening = parent.text[: subject.said.sentences(parent.text)[0][1]]
        stubs = (opening,) * any(not name.start for name in subject.named(opening))
    for column, (cell, head) in enumerate(zip(cells, heads, strict=True)):
        before, label = None, ""
        for start, end in _spans(cell, subject.said):
            label = _label(subject, cell[start:end]) or label
            if not (start or label) and block.kind is Kind.PARAGRAPH:
                label = subject.said.run_in(cell[start:end])
            before = None if _BULLET.search(cell, max(0, start - 3), start) else before
            place = Location(number, offset + start, offset + end)
            yield (before := Statement(subject, title, block, place, head, stubs, label, before))
            # "… Possible side effects:" labels the bullets after it.
            lead = " ".join(cell[start:end].split()[-3:])
            label = lead[:-1] if lead.endswith(":") and subject.said.sorts_of(lead) else label
        offset += len(cell) + len(CELL)
        # "Efavirenz, available as 600 mg tablets and with lamivudine" heads a row on efavirenz.
        stub = subject.said.cue("strengths").split(cell)[0]
        is_stub = not column or (
            column < _STUBS and not subject.said.sorts_of(head) & _ABOUT_ANOTHER
        )
        # A later cell that names a drug may only name an alternative.
        if is_stub and 0 < len(stub) <= _LONGEST_STUB and not any(map(subject.drugs, stubs)):
            stubs = stub, *stubs


def _spans(text: str, said: Cues) -> Iterator[tuple[int, int]]:
    """Its sentences. A cell or a figure keeps its bullets, and each of those is apart."""
    offset = 0
    for item in _BULLET.split(text):
        lead, offset = offset + len(item) - len(item.lstrip()), offset + len(item) + 1
        if re.search(r"\w", item):
            spans = said.sentences(item := item.strip())
            # "Side effects." goes with the sentence after it.
            if spans[1:] and item[: spans[0][1]] == f"{said.run_in(item)}.":
                spans = [(0, spans[1][1]), *spans[2:]]
            yield from ((lead + start, lead + end) for start, end in spans)


def _label(subject: Subject, sentence: str) -> str:
    label = found[1] if (found := _LABEL.match(sentence)) else ""
    if not label or len(subject.said.terms(label)) > 4:
        return ""
    is_drug = any(not name.start for name in subject.named(label))
    return (
        label
        if subject.said.sorts_of(label)
        or subject.said.states_of(label)
        or is_patients(label, subject.language)
        or is_drug
        else ""
    )
