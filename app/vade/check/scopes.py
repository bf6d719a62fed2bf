"""What goes with what in a text: which dose with which drug, patient and frequency.

The text is cut until no piece holds two rivals. Each piece then inherits the subjects before it,
as a line of an outline does: a new drug ends all that was said since the last drug.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from vade.check.atom import Atom, Sort
from vade.check.phrasebook import Phrasebook, phrasebook
from vade.check.wording import atoms, spaces
from vade.clinical.lists import alternatives
from vade.clinical.sentences import sentences
from vade.clinical.terms import fold
from vade.clinical.vocabulary import Vocabulary

SUBJECTS = (Sort.DRUG, Sort.POPULATION, Sort.AGE, Sort.READING, Sort.ROUTE)
MEASURED = (Sort.DOSE, Sort.TIME, Sort.FREQUENCY, Sort.COUNT)
_CUT_ORDER = (*MEASURED[:3], Sort.AGE, Sort.READING, Sort.POPULATION, Sort.DRUG, Sort.ROUTE)
_CLAUSE_JOINTS = 2
"""How many of the ranks of joints end a clause."""
_NEW_LINE = re.compile(r" +[A-Z][a-z]")


@cache
def _joints(book: Phrasebook) -> list[re.Pattern[str]]:
    def whole(joint: str) -> str:
        return r"\b" * joint[0].isalpha() + alternatives([joint]) + r"\b" * joint[-1].isalpha()

    ranks = book.table["joints"]
    return [re.compile("|".join(map(whole, rank)), re.IGNORECASE) for rank in ranks]


@dataclass
class Piece:
    own: list[Atom]
    inherited: list[Atom] = field(default_factory=list)

    @property
    def scope(self) -> list[Atom]:
        return self.inherited + self.own


class Parsed:
    """A text whose first `headed` characters are its headings, with " > " between them."""

    def __init__(self, text: str, vocabulary: Vocabulary, language: str, headed: int = 0) -> None:
        self.text, self.book = text, phrasebook(language)
        self.reading = self.book.read(text)
        self.plain = self.book.pattern("no_conditions").sub(spaces, text)
        """Without the words that only look like an "if"."""
        self.atoms = atoms(text, vocabulary, self.book)
        self.heading = [atom for atom in self.atoms if atom.start < headed]
        body = self.atoms[len(self.heading) :]
        ends = [headed + end for _, end in sentences(text[headed:], self.book.context)]
        ends += [line.end() for line in self.book.pattern("lost_line_end").finditer(text)]
        self._terse = not text.rstrip().endswith(".")
        """Whether it may be a list that has lost its line ends."""
        self.sentences = cut(
            body,
            ends
            + [b.start for a, b in pairwise(body) if a.sort in MEASURED and self._opens_line(a, b)],
        )
        self._joints = [
            (j.start(), rank)
            for rank, js in enumerate(_joints(self.book))
            for j in js.finditer(text)
        ]
        self._labels = [*self._find_labels(body)]
        self.clauses = [clause for said in self.sentences for clause in self._clauses(said)]

        self._pair_off()
        self.pieces = [*self._outline(headed)]
        self.piece = {atom: piece for piece in self.pieces for atom in piece.own}
        self.clause = {atom: clause for clause in [self.heading, *self.clauses] for atom in clause}
        self.sentence = {atom: said for said in [self.heading, *self.sentences] for atom in said}
        touching = [(a, b) for a, b in pairwise(self.atoms) if self.between(a, b) == " "]
        self.modified = dict(touching) if self.book.is_english else {b: a for a, b in touching}
        """The noun of each atom, were it an adjective: outside English, the atom before it."""
        self.banned = bool(self.book.cues("bans").search(text[:headed].rpartition(" > ")[2]))
        """Whether its last heading forbids all that stands under it."""

    def said(self, atom: Atom) -> str:
        return self.text[atom.start : atom.end].strip()

    def spelt(self, run: list[Atom]) -> str:
        """The text of a sentence, with the small words that open it."""
        at = self.atoms.index(run[0])
        return self.text[self.atoms[at - 1].end if at else 0 : run[-1].end]

    def between(self, a: Atom, b: Atom) -> str:
        return self.text[a.end : b.start]

    def _opens_line(self, before: Atom, atom: Atom) -> bool:
        return (
            self._terse
            and _NEW_LINE.match(self.text, before.end, atom.end + 2) is not None
            and atom.start > before.start
        )

    def _find_labels(self, body: list[Atom]) -> Iterator[tuple[int, int]]:
        """Where "Children < 6 months;" stands, which belongs to the dose after it, not before."""
        whom = (Sort.POPULATION, Sort.AGE, Sort.READING)
        for at, (atom, following) in enumerate(pairwise(body)):
            ends = re.match(r"[^;:.]{0,9}[;:]", self.between(atom, following))
            opens = self._terse and atom.sort is Sort.POPULATION and self.text[atom.start].isupper()
            if opens or (ends and atom.sort in whom and atom.is_band | (atom.value is None)):
                first = at
                while (
                    first
                    and body[first - 1].sort in whom
                    and self._listed(*body[first - 1 : first + 1])
                ):
                    first -= 1
                before = self.text[: body[first].start].rstrip(" (").rpartition(" ")[2]
                said = body[first - 1] if first else None
                attached = self.book.pattern("attached").fullmatch(before.lower())
                if said and said.sort is Sort.WORD and before.istitle() and said.is_neutral:
                    yield said.start, atom.end + (ends.end() if ends else 0)  # "Patients < 30 kg;"
                elif not (attached or (said and said.sort is Sort.WORD and not opens)):
                    yield body[first].start, atom.end + (ends.end() if ends else 0)

    def _clauses(self, run: list[Atom]) -> list[list[Atom]]:
        joined = (
            (a, b)
            for a, b in pairwise(run)
            if self._rank(a, b) < _CLAUSE_JOINTS
            or self.book.pattern("and_a_clause").match(self.text, a.end)
        )
        return cut(
            run, [b.start for a, b in joined if not (self._listed(a, b) or self._ends_list(a, b))]
        )

    def _ends_list(self, a: Atom, b: Atom) -> bool:
        """ "Do not break, chew, or open" is one clause."""
        joint = self.book.pattern("last_item").search(self.text, max(0, a.start - 40), b.start)
        return (
            bool(joint)
            and b.sort is not Sort.DENIAL
            and not self.book.pattern("subject").match(self.text, b.end)
        )

    def _rank(self, before: Atom, atom: Atom) -> int:
        """How weak the joint between two neighbours is."""
        if any(start <= before.start < end for start, end in self._labels):
            return len(_joints(self.book)) + 1
        if any(before.start < start <= atom.start for start, _ in self._labels):
            return 0
        if before.is_dose and self.book.pattern("of").fullmatch(self.between(before, atom)):
            return len(_joints(self.book)) + 1
        if (
            before.sort is Sort.WORD
            and atom.sort is not Sort.DRUG
            and self._opens_line(before, atom)
        ):
            return 0
        ranks = (rank for at, rank in self._joints if before.end <= at <= atom.start)
        return min(ranks, default=len(_joints(self.book)))

    def _listed(self, a: Atom, b: Atom) -> bool:
        """Whether two atoms are one list: "500 mg or 250 mg", "older children and adults"."""
        between = re.findall(r"\w+|\S", self.between(a, b).lower())
        allowed = {*self.book.table["lists"], "(", ")"}
        before = self.text[max(0, a.start - 120) : a.start].rpartition(". ")[2]
        if (
            between[:1] == [","]
            and self.book.pattern("and").fullmatch(" ".join(between[1:]))
            and self.book.pattern("verb").search(before)
            and self.book.pattern("subject").match(self.text, b.end)
        ):
            return False  # "A is not given with B, and C is not given with D"
        if a.value and a.sort is b.sort:
            allowed -= {
                *self.book.table["parts_values"],
                *self.book.table["parts_doses"] * a.is_dose,
            }
        alike = a.sort is b.sort or {a.sort, b.sort} <= {Sort.POPULATION, Sort.AGE, Sort.READING}
        return alike and a.sort is not Sort.WORD and set(between) <= allowed

    def _split(self, run: list[Atom]) -> Iterator[list[Atom]]:
        for sort in _CUT_ORDER:
            last: dict[str, int] = {}
            for at, atom in enumerate(run):
                if atom.sort is not sort or atom.implied or atom.aside:
                    continue
                rival, last[atom.slot] = last.get(atom.slot), at
                if (
                    rival is None
                    or run[rival].says_the_same(atom)
                    or self._listed(run[rival], atom)
                ):
                    continue
                if atom.start > run[rival].start:
                    cut = self._best_cut(run, rival, at)
                    yield from self._split(run[:cut])
                    yield from self._split(run[cut:])
                    return
        yield run

    def _best_cut(self, run: list[Atom], left: int, right: int) -> int:
        places = [at for at in range(left + 1, right + 1) if run[at].start > run[at - 1].start]
        ranks = {at: self._rank(run[at - 1], run[at]) for at in places}
        best = [at for at in places if ranks[at] == min(ranks.values())]
        if ranks[best[0]] < len(_joints(self.book)):
            # In "3 mg/kg for older children and adults and 2 mg/kg" the first "and" is a list's.
            return next((at for at in best if not self._listed(run[at - 1], run[at])), best[-1])
        led = {atom.sort for atom in run[:left] if atom.sort in SUBJECTS}
        return next((at for at in best if run[at].sort in led), best[-1])

    def _outline(self, headed: int) -> Iterator[Piece]:
        pinned: list[Atom] = []
        steps = [step.start() for step in re.finditer(r" > (?!\d+ )", self.text[:headed])]
        for step in cut(self.heading, steps):
            yield Piece(step, pinned := _without(pinned, step))
            pinned = pinned + step
        stack: list[Atom] = []
        others = {mark.start for mark in self.reading.population.marks if mark.relative}
        for sentence in self.sentences:
            above, shared = pinned, self._shared(sentence)
            if any(atom.sort is Sort.ROUTE for atom in sentence):  # a row's route may come last
                stack = [atom for atom in stack if atom.sort is not Sort.ROUTE]
            led = self.book.pattern("for").search(self.text, 0, sentence[0].start)
            opening = sentence[:3] if led else []
            if any(atom.sort is Sort.CONDITION for atom in opening):
                above = [atom for atom in pinned if atom.sort is not Sort.CONDITION]
            for clause in self._clauses(sentence):
                regimen: list[Atom] = []
                for own in self._split(clause):
                    subjects = [atom for atom in own if self._is_subject(atom)]
                    if any(atom.start in others for atom in own):
                        # "Larger children" are those whom the band before them leaves out.
                        stack = [a for a in stack if not (a.is_band or a.sort is Sort.POPULATION)]
                    stack = _after(stack, subjects, sentence)
                    # "250 mg daily for 6 weeks in A and 12 weeks in B": the dose holds for both.
                    if any(atom.sort in (Sort.DOSE, Sort.DRUG) for atom in own):
                        regimen = []
                    given = _without(regimen + shared, own)
                    yield Piece(own, _without(above, stack + own) + stack + given)
                    stack += subjects
                    if any(atom.is_dose for atom in own):
                        regimen = [a for a in own if a.sort in (Sort.DOSE, Sort.FREQUENCY)]
            # After "A in adults and B in children", the next sentence is about neither alone.
            whom = [a for a in sentence if a.sort in (Sort.POPULATION, Sort.AGE) and a not in stack]
            stack = [
                a for a in stack if a not in sentence or not any(a.slot == b.slot for b in whom)
            ]

    def _shared(self, sentence: list[Atom]) -> list[Atom]:
        """What "A, B and C, all twice daily for a week" says of each."""
        joint = self.book.pattern("shared").search(self.text, sentence[0].start, sentence[-1].end)
        rest = [atom for atom in sentence if joint and atom.start > joint.start()]
        drugs = {atom.key for atom in sentence if atom.sort is Sort.DRUG}
        if any(a.is_dose or a.sort in SUBJECTS[:-1] for a in rest) or (
            joint and joint["verb"] and len(drugs) > 1
        ):
            return []
        return [atom for atom in rest if atom.sort in (Sort.FREQUENCY, Sort.TIME)]

    def _is_subject(self, atom: Atom) -> bool:
        """A weight or a band can be; "5% dextrose" is not."""
        if atom.value and atom.sort is Sort.READING and not atom.is_band:
            return atom.personal and atom.value.unit != "%"
        if atom.sort is Sort.CONDITION:
            return self._terse and self.text[atom.start].isupper()
        return atom.sort in SUBJECTS and not atom.aside

    def _pair_off(self) -> None:
        """Gives each number of "A + B: 60 + 360" and "A and B (8% v 6%)" its side."""
        for sentence in self.sentences:
            valued = [atom for atom in sentence if atom.value and not atom.implied]
            respectively = self._in_turn(sentence[0].start, sentence)
            runs = [valued[:1]]
            for a, b in pairwise(valued):
                between = self.between(a, b)
                paired = self.book.pattern("paired").fullmatch(between) or (
                    respectively and self._listed(a, b)
                )
                if paired and a.slot == b.slot:
                    runs[-1].append(b)
                else:
                    runs.append([b])
            for run in (run for run in runs if len(run) > 1):
                sides = self._sides(run, sentence)
                for atom, side in zip(run, sides, strict=False):
                    atom.owner, atom.strangers = side, frozenset().union(*sides) - side
                    atom.turn = run.index(atom)

    def _in_turn(self, start: int, sentence: list[Atom]) -> bool:
        return bool(self.book.pattern("respectively").search(self.text, start, sentence[-1].end))

    def _sides(self, run: list[Atom], sentence: list[Atom]) -> list[frozenset[str]]:
        if run[0].is_dose:
            lists: list[list[Atom]] = []
            for drug in (atom for atom in self.atoms if atom.sort in (Sort.DRUG, Sort.COMPANION)):
                if lists and self._listed(lists[-1][-1], drug):
                    lists[-1].append(drug)
                else:
                    lists.append([drug])
            fitting = [drugs for drugs in lists if len(drugs) == len(run)]
            nearest = min(fitting, key=lambda ds: abs(ds[0].start - run[0].start), default=[])
            if nearest and all(
                fold(d.key)[:3] in fold(self.said(d)) or not d.family for d in nearest
            ):
                return [frozenset([drug.key]) for drug in nearest]
            # A brand's name does not say which part comes first, so only the order can be kept.
            return [frozenset([str(place)]) for place in range(len(run))]
        named = [a for a in sentence if not a.value and not a.is_neutral]
        arms = dict.fromkeys(a.key for a in named if a.sort in (Sort.DRUG, Sort.COMPANION))
        if len(arms) == len(run) and self._in_turn(run[-1].end, sentence):
            return [frozenset([arm]) for arm in arms]
        cuts = [
            at
            for at, (a, b) in enumerate(pairwise(named), 1)
            if self.book.pattern("sides").search(self.between(a, b))
            and not a.start < run[0].start < b.start
        ]
        if len(run) > 2 or not cuts or "/" in self.between(*run):
            return []
        cut = min(cuts, key=lambda at: abs(named[at].start - run[0].start))
        sides = named[max(0, cut - 2) : cut], named[cut : cut + 2]
        return [frozenset().union(*(atom.keys for atom in side)) for side in sides]


def cut(run: list[Atom], places: list[int]) -> list[list[Atom]]:
    parts: list[list[Atom]] = [[]]
    left = iter(sorted(places))
    place = next(left, None)
    for atom in run:
        while place is not None and atom.start >= place:
            parts.append([])
            place = next(left, None)
        parts[-1].append(atom)
    return [part for part in parts if part]


def _without(older: list[Atom], newer: list[Atom]) -> list[Atom]:
    """The older atoms that the newer ones do not overrule."""
    slots = {
        atom.slot
        for atom in newer
        if atom.sort not in (Sort.WORD, Sort.CONDITION) and not atom.aside
    }
    return [atom for atom in older if atom.slot not in slots]


def _after(stack: list[Atom], subjects: list[Atom], sentence: list[Atom]) -> list[Atom]:
    """The earlier subjects that still hold once these are named."""
    slots = {atom.slot for atom in subjects}
    for at, earlier in enumerate(stack):
        if earlier.slot in slots and not any(map(earlier.says_the_same, subjects)):
            stack = stack[:at]
            break
    if Sort.DRUG in slots:
        stack = [atom for atom in stack if atom.sort is not Sort.ROUTE or atom in sentence]
    return [atom for atom in stack if atom.slot not in slots]
