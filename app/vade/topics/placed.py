"""A passage as it bears on a page's subject: whose it is, and what its headings say it is."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import takewhile

from vade.clinical.attribution import read_doses
from vade.clinical.frame import Role
from vade.clinical.lists import table, wording
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.schedule import Basis
from vade.clinical.terms import terms
from vade.document import CELL, Block, Kind, Location, Passage
from vade.library.records import Found
from vade.readers.passages import ITEMS, STEP
from vade.workspaces.study.concepts.concept import TOPICS, Topic
from vade.workspaces.study.concepts.subject import Subject
from vade.workspaces.study.facts import statements

_LEADING, _LEAD = (Topic.INDICATIONS, Topic.DIAGNOSIS, Topic.SYMPTOMS, Topic.CAUSES), 4
"""Later in a long heading than this many words, these are only one of the things it covers."""
_LABEL = re.compile(r"(?:^|[.;|•] )([A-Za-z][A-Za-z -]{2,24}?) ?[:−]")
_PROVISO = re.compile(r"(?<=\w),? (?:when|if|where) .*", re.IGNORECASE)
_MARKER = re.compile(r"[\W\d]*(?:tab |inj |oral )?", re.IGNORECASE)


def cue(kind: str) -> re.Pattern[str]:
    """The phrases that study.toml lists under [concepts]."""
    return wording("study", "concepts", kind)


def says(text: str, kind: str) -> bool:
    return cue(kind).search(text) is not None


@lru_cache(maxsize=4096)
def _sort(heading: str) -> str:
    """By its first telling word: "Dosage forms" are no doses."""
    cues = [
        (cue.start(), -len(cue[0]), sort)
        for sort in table("study")["headings"]
        if (cue := wording("study", "headings", sort).search(heading))
        if sort not in _LEADING or len(heading[: cue.start()].split()) <= _LEAD
    ]
    return str(min(cues)[2]) if cues else ""


@dataclass(frozen=True, eq=False)
class Placed:
    found: Found
    subject: Subject

    @property
    def text(self) -> str:
        return self.found.passage.text

    @property
    def is_row(self) -> bool:
        return self.found.passage.kind is Kind.ROW

    @cached_property
    def steps(self) -> list[str]:
        """Its column heads and headings, innermost first."""
        return [step for step in reversed(self.found.passage.context.split(STEP)) if step]

    @cached_property
    def sentences(self) -> list[str]:
        return [self.text[start:end] for start, end in statements(self.text)]

    @cached_property
    def labels(self) -> set[str]:
        """The topics that it names itself, as a formulary does: "Uses: gout. Dose: 1 mg."."""
        cells, heads = self.text.split(CELL), "".join(self.steps[:1]).split(CELL)
        filled = [head for head, cell in zip(heads, cells, strict=False) if cell and heads[1:]]
        inline = (label[1] for label in _LABEL.finditer(self.text))
        exact = [text for text in inline if _sort(text) and len(terms(text)) <= 2]
        return {_sort(text) for text in (*filled, *exact)} & set(TOPICS[Role.DRUG])

    @cached_property
    def sorts(self) -> list[str]:
        """Innermost first. Where it has several labels, no one of them holds for all its words."""
        own = ["mixed"] if len(self.labels) > 1 else sorted(self.labels - {Topic.DOSES})
        return own + [sort for step in self.steps if CELL not in step and (sort := _sort(step))]

    @property
    def heading(self) -> str:
        """The sort of its nearest heading that has one: a topic, "other" or nothing."""
        return next(iter(self.sorts), "")

    @property
    def purpose(self) -> str:
        """The same for a condition, whose doses are part of its treatment or its prevention."""
        return next((sort for sort in self.sorts if sort != Topic.DOSES), "")

    @cached_property
    def reports(self) -> bool:
        """It stands among studies, methods or references, and so advises nothing."""
        return any(says(step, "reporting_headings") for step in self.steps)

    def is_in_doubt(self, words: str) -> bool:
        """A heading's "when artesunate is not available" casts no doubt on what is under it."""
        headings = (_PROVISO.sub("", step) for step in self.steps)
        return any(says(text, "doubts") for text in (words, *headings))

    def above(self, role: Role) -> frozenset[str]:
        """What its nearest heading, or else its title, names. A drug can also head a row."""
        stub = [self.text.partition(CELL)[0]] * (self.is_row and role is Role.DRUG)
        places = *stub, *self._places
        return next(filter(None, (self.subject.names(p, role) for p in places)), frozenset())

    @cached_property
    def _places(self) -> list[str]:
        """Its headings and title. "Cholera: diarrhoea and vomiting" is about cholera."""

        def lead(step: str) -> str:
            first = re.split(r": | \(", step)[0]
            plain = self.subject.named(first, Role.CONDITION) and CELL not in step
            return first if plain and not self.subject.named(step, Role.DRUG) else step

        return [*map(lead, self.steps), self.found.entry.provenance.title]

    @cached_property
    def owned(self) -> bool:
        """It stands under the subject's name, and under no other of its role."""
        if self.above(self.subject.role) != {self.subject.name}:
            return False
        if self.subject.role is Role.DRUG:
            return True
        # "Preventing diabetes > Hypertension" is not about preventing hypertension.
        inner = takewhile(lambda step: not self.subject.within(step), self.steps)
        depth = len(list(inner)) + 1
        outer = (self.subject.names(place, Role.CONDITION) for place in self._places[depth:])
        own = any(map(_sort, self.steps[:depth]))
        return own or all(names <= {self.subject.name} for names in outer)

    @property
    def is_a_case(self) -> bool:
        """It names another condition only within the subject's treatment: one form of it."""
        treating = [n for n, step in enumerate(self.steps) if _sort(step) == Topic.TREATMENT]
        outer = (self.subject.names(s, Role.CONDITION) for s in self.steps[max(treating or [0]) :])
        return bool(treating) and [*filter(None, outer)][:1] == [{self.subject.name}]

    @cached_property
    def interacting(self) -> str | None:
        """The drug whose list of interactions it is in. The others head its parts and rows."""
        if self.heading != Topic.INTERACTIONS:
            return None
        if self.labels:
            owners = self.above(Role.DRUG)
            return min(owners) if len(owners) == 1 else None
        top = max(n for n, step in enumerate(self.steps) if _sort(step) == Topic.INTERACTIONS)
        named = (self.subject.names(place, Role.DRUG) for place in self._places[top:])
        drugs = next(filter(None, named), frozenset())
        return min(drugs) if len(drugs) == 1 else None

    @cached_property
    def treated(self) -> tuple[str, str] | None:
        """The condition that its headings are about, and their words for it."""
        for place in self._places:
            named = self.subject.named(place, Role.CONDITION)
            if aims := [
                name for name in named if not (name.is_had(place) or name.is_excepted(place))
            ]:
                alone = len({name.name for name in aims}) == 1
                return (aims[0].name, self.subject.narrowed(place, aims[0])) if alone else None
        return None

    @cached_property
    def dosed(self) -> frozenset[str]:
        """The drugs that it gives a dose of, where it is plain whose dose that is."""
        path = self.steps[::-1]
        heads = tuple(path.pop().split(CELL)) if path and CELL in path[-1] else ()
        block = Block(self.found.passage.kind, self.text, tuple(path), heads)
        doses = read_doses({0: block}, self.found.entry.provenance.title, self.subject.subjects)
        named = [
            n.name for p in (self.text, *self._places) for n in self.subject.named(p, Role.DRUG)
        ]
        together = " + ".join(dict.fromkeys(drug for dose in doses for drug in sorted(dose.drugs)))
        named += [n.name for n in self.subject.named(together, Role.DRUG) if " + " in n.name]
        combined = [name for name in named if " + " in name]

        def whose(drug: str) -> str:
            return next((name for name in combined if drug in name.split(" + ")), drug)

        owners = ({*map(whose, dose.drugs)} for dose in doses if self._prescribes(dose))
        return frozenset(min(drugs) for drugs in owners if len(drugs) == 1) & set(named)

    @property
    def itemised(self) -> frozenset[str]:
        """The drugs that each make up an item of its list, or a cell at the start of its row."""
        if self.found.passage.kind not in (Kind.ITEM, Kind.ROW):
            return frozenset()
        parts = self.text.split(CELL)[:2] if self.is_row else self.text.split(ITEMS)
        return frozenset(
            name.name
            for part in parts
            for name in self.subject.named(part, Role.DRUG)[:1]
            if _MARKER.fullmatch(part, 0, name.start)
            if len(re.sub(r"\(.*?\)", "", part[name.end :]).split()) <= _LEAD
        )

    def _prescribes(self, dose: Dose) -> bool:
        """Not a dose that a study gave, nor the strength of a tablet."""
        sentence, heads = dose.whole, "".join(self.steps[:1])
        timed = dose.amount.per_kg or dose.schedule.basis is not Basis.UNSTATED
        called = Topic.DOSES in (self.heading, *self.labels) or any(
            says(t, "dosing") for t in (sentence, heads)
        )
        reported = wording("dosing", "doses", "reported").search(sentence)
        called = called and not says(sentence, "strengths")
        return (timed or called) and not reported and self.heading != "other"

    def part(self, sentence: str) -> Passage:
        """The passage cut down to one of its sentences or items. A row stays whole."""
        passage = self.found.passage
        items = self.text.split(ITEMS) if passage.locations[1:] else [self.text]
        for item, (block, offset, _) in zip(items, passage.locations, strict=False):
            if sentence in item and not self.is_row:
                start = offset + item.index(sentence)
                place = Location(block, start, start + len(sentence))
                return replace(passage, text=sentence, locations=(place,))
        return passage
