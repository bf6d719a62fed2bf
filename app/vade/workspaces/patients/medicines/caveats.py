"""Reads what a line says against a medicine: which one, how strongly, and for whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from vade.clinical.frame import Role
from vade.clinical.lists import table
from vade.clinical.population.groups import PREGNANCY, words_of
from vade.clinical.population.ranges import AGE
from vade.document import Kind, Passage
from vade.workspaces.patients.medicines.cues import (
    Cue,
    Stand,
    clauses,
    cues,
    has_cue,
    is_bare,
    without_remedy,
)
from vade.workspaces.patients.medicines.finding import Force
from vade.workspaces.patients.medicines.lines import Line
from vade.workspaces.patients.medicines.names import Names, Run
from vade.workspaces.patients.medicines.pairs import (
    Pair,
    adjusted,
    is_linked,
    listed_pairs,
    stated_pairs,
    tells_of_mixing,
)
from vade.workspaces.patients.medicines.thresholds import thresholds
from vade.workspaces.patients.medicines.wording import Said

_NEAR = 2
"""Headings further up are too often the chapter's disease, or wrongly placed."""
_LONGEST_ITEM = 300
_LONGEST_HEADING = 7  # terms
_BRACKETS = re.compile(r"\([^()]*\)")
_REACH = 9  # words between a medicine and its cue


@dataclass(frozen=True)
class Caveat:
    force: Force
    passage: Passage
    subjects: frozenset[str] = frozenset()
    whom: str = ""
    """The words that say for whom, without the medicine's name."""
    setting: tuple[str, ...] = ()
    """Words that may leave a patient out: "In children", or a heading."""
    pairs: tuple[Pair, ...] = ()
    """Medicines that are not to be taken together."""
    adjusted: frozenset[str] = frozenset()
    """Those whose dose it changes."""


def tells_of_allergy(said: Said, text: str) -> bool:
    named = said.wording("records", "warnings", "allergy").search(text)
    return bool(named or said("conditions", "allergy").search(text))


def caveats(line: Line, names: Names) -> Iterator[Caveat]:
    reader, said = _Reader(line, names), names.said
    subjects = next(iter(line.above), frozenset[str]())
    named_at, opened = None, 0
    # Under "Contraindicated in pregnancy", a bare "No" would say the opposite.
    mothers = said("cues", "mothers").fullmatch(line.head.rstrip("?: "))
    if subjects and mothers and said("cues", "bare").fullmatch(line.text.rstrip(".")):
        yield Caveat(Force.FORBIDS, line.passage, subjects, line.head, line.steps[:_NEAR])
        return
    # "Contraindications. Asthma." is read as it would be under that heading.
    if label := said.run_in(line.text) * (line.passage.kind is Kind.PARAGRAPH):
        reader, named_at = _Reader(replace(line, steps=(label, *line.steps)), names), 0
        opened = len(line.text) - len(line.text[len(label) :].lstrip(". "))
    for start, end in said.sentences(line.text):
        if end <= opened or (sentence := line.text[max(start, opened) : end]).endswith("?"):
            continue
        led = reader.led(sentence, first=start <= opened)
        quoted = line.quoted(
            said, start if named_at is None or names.of(sentence) else named_at, end
        )
        for clause in clauses(said, led):
            if not said("cues", "idle").search(clause):
                yield from reader.read(clause, quoted, subjects, listed=led != sentence)
            if not line.beside and (
                taken_up := _taken_up(said, clause, names.runs(clause), subjects)
            ):
                subjects, named_at = taken_up, start


def _taken_up(
    said: Said, clause: str, runs: Sequence[Run], subjects: frozenset[str]
) -> frozenset[str]:
    """The medicine that later sentences are about: "Give ibuprofen for 5 days. Avoid if…"."""
    if not runs or any(run.names & subjects for run in runs[1:]):
        return frozenset()
    if subjects and tells_of_mixing(said, clause):
        return frozenset()
    lead = re.split("[•:]", clause[: runs[-1].start])[-1]
    ordered = said("clauses", "orders").fullmatch("".join(lead.split()[-1:]))
    if (ordered or not lead.strip()) and without_remedy(said, clause[runs[-1].end :]) == clause[
        runs[-1].end :
    ]:
        return runs[-1].names
    opening = clause[: runs[0].start]
    return runs[0].names if is_bare(said, opening) and not _limit(said, opening) else frozenset()


@dataclass(frozen=True)
class _Reader:
    line: Line
    names: Names

    def led(self, sentence: str, *, first: bool) -> str:
        """An item is read as the end of its heading: "Contraindications: asthma"."""
        said = self.names.said
        line = self.line
        listed = line.passage.kind is Kind.ROW or first or len(sentence.split()) < _REACH
        if has_cue(said, sentence) or not listed or len(sentence) > _LONGEST_ITEM:
            return sentence
        if said("cues", "harmless").search(sentence):
            return sentence
        # A table's caption speaks of its first column, unless a column has a head that warns.
        captioned = not line.beside and not any(has_cue(said, head) for head in line.heads)
        for lead in (line.head, *line.steps[: _NEAR * captioned]):
            if said("cues", "mixed").search(lead) or lead.endswith("."):
                break
            if cues(said, lead):
                return f"{lead.rstrip(':?')}: {sentence}"
        return sentence

    def read(
        self, clause: str, quoted: Passage, above: frozenset[str], *, listed: bool
    ) -> Iterator[Caveat]:
        said = self.names.said
        # A whole sentence above it is only the item before, and is not what it stands under.
        steps = (step for step in self.line.steps[:_NEAR] if not step.endswith("."))
        found, setting = cues(said, clause), (self.line.head, *steps)
        # What is given instead is warned of by nothing before it.
        last = found[-1].end if found else 0
        clause = clause[:last] + without_remedy(said, clause[last:])
        runs, force = self.names.runs(clause), max((c.force for c in found), default=Force.RISK)
        pairs = listed_pairs(said, clause, runs, self.line, force)
        if not tells_of_allergy(said, clause) or said("pairs", "together").search(clause):
            pairs += stated_pairs(said, clause, runs, above, force)
        changed = adjusted(said, clause, runs, above)
        # "For patients taking A: increase the dose of B".
        beside = (r for r in runs if changed and not r.names & changed)
        pairs += tuple((changed, r.names) for r in beside if is_linked(said, clause, r))
        if pairs:
            whose = clause[: runs[0].start] if runs else ""
            yield Caveat(
                max(force, Force.CAUTION),
                quoted,
                setting=(whose, *setting),
                pairs=pairs,
                adjusted=changed,
            )
        for cue, following in zip(found, [*found[1:], None], strict=False):
            run = self._subject(clause, runs, cue, above)
            if run is None and not _is_unnamed(said, clause, cue):
                continue
            text = _blanked(clause, [run] if run else [])
            end = following.start if following and not listed else len(text)
            after = text[cue.end : end]
            # In "can trigger wheeze in asthma", the wheeze is not who is warned.
            if said("cues", "provokes").match(clause, cue.start) and (limit := _limit(said, after)):
                after = after[limit.start() :]
            whom, more = self._whom(text[: cue.start] * (cue is found[0]), after)
            if said("cues", "fetal").match(clause, cue.start) and not thresholds(said, whom):
                whom = _pregnant(said)
            subjects = run.names if run else above
            if run and said("cues", "wholes").match(clause[run.end :].lstrip(") ")):
                continue
            if subjects and not _is_occasional(said, whom, self.line):
                others = self._listed_with(clause, runs, run, subjects) if listed else ()
                yield Caveat(cue.force, quoted, subjects, whom, (more, *setting), others, changed)
        if not found and (whom := self._dosed_by_kidneys(clause)):
            subjects = runs[0].names if runs and not self.line.beside else above
            yield Caveat(
                Force.RISK,
                quoted,
                subjects,
                _blanked(whom, self.names.runs(whom)),
                setting,
                (),
                subjects,
            )

    def _subject(
        self, clause: str, runs: Sequence[Run], cue: Cue, above: frozenset[str]
    ) -> Run | None:
        """The medicines that a cue is about, if the clause names them."""
        said = self.names.said
        free = [
            run
            for run in runs
            if not (is_linked(said, clause, run) or _is_allergen(said, clause, run))
        ]
        before = [r for r in free if r.end <= cue.start and _near(clause[r.end : cue.start])]
        after = [r for r in free if r.start >= cue.end and _near(clause[cue.end : r.start])]
        direct = [r for r in after if not re.search("[:,]", clause[cue.end : r.start])]
        if cue.stand is Stand.AFTER:
            direct = [r for r in direct if not _limit(said, clause[cue.end : r.start])]
            ordered = [*direct[:1], *before[-1:] * _is_unnamed(said, clause, cue)]
        else:
            # "A is given to those who take B, and is contraindicated in…"
            opening = [
                r for r in free[:1] if r.end <= cue.start and is_bare(said, clause[: r.start])
            ]
            ordered = [*before[-1:], *opening, *direct[:1] * (cue.stand is Stand.ANYWHERE)]
            # "Children must not be given codeine".
            ordered += (r for r in direct[:1] if clause[cue.end : r.start].isspace())
        # "Drugs to avoid in pregnancy: warfarin", where no heading names another.
        if not above or self._names_patients(clause[: after[0].start] if after else ""):
            ordered += [r for r in after if ":" in clause[cue.end : r.start]][:1]
        return next(iter(ordered), None)

    def _whom(self, before: str, after: str) -> tuple[str, str]:
        """The words that say for whom, and those that only set the scene."""
        said = self.names.said
        asides = (m for m in _BRACKETS.finditer(after) if said("clauses", "reasons").search(m[0]))
        after = _blanked(after, [Run((), *aside.span()) for aside in asides])
        if reason := said("clauses", "reasons").search(after):
            after = after[: reason.start()]
        if reason := said("clauses", "reasons").search(before):
            before = before[: reason.start()] + before[reason.end() :].partition(",")[2]
        # "With an eGFR under 30, halve the dose (in heart failure, 2.5 mg)".
        if any(one.measure != AGE for one in thresholds(said, before)) and not thresholds(
            said, after
        ):
            return before, ""
        if self._names_patients(after):
            # "A with B is contraindicated in diabetes" is only for those who take both.
            partners = [
                before[r.start : r.end]
                for r in self.names.runs(before)
                if is_linked(said, before, r)
            ]
            return " ".join([after, *(f"with {name}" for name in partners)]), before
        if said("clauses", "conditions").search(after):
            return after, before
        if self._names_patients(before):
            return before, ""
        if self._names_patients(self.line.head) and not has_cue(said, self.line.head):
            return self.line.head, ""
        # Under "Liver", "avoid in severe disease".
        label = before.strip(" :") or self.line.head or "".join(self.line.steps[:1])
        for state in table("medicine_review")["organs"]:
            if said("organs", state).fullmatch(label):
                return " ".join([*said("conditions", "severe").findall(after), state]), ""
        own = f"{before}, {after}"
        if (
            not is_bare(said, own)
            and (_limit(said, before) or ":" in own or not is_bare(said, after))
            and not said.read(after).doses
        ):
            return own, ""
        return next(self._around(), ""), ""

    def _around(self) -> Iterator[str]:
        """Whom a bare "avoid" is for: its row's band or first cell says, or else a heading."""
        said = self.names.said
        beside = self.line.beside
        yield from (cell for cell in beside if thresholds(said, cell))
        yield from (cell for cell in beside[:1] if not self.names.of(cell))
        for step in filter(self._names_patients, self.line.steps[:_NEAR]):
            population, text = said.read(step).population, _blanked(step, self.names.runs(step))
            if len(said.terms(text)) > _LONGEST_HEADING:
                continue
            # The hypertension of "Hypertension in pregnancy" is what the medicine is for.
            if population.marks and not tells_of_allergy(said, step):
                yield population.words(*population.marks)
            elif not said("cues", "treating").search(step):
                yield text

    def _names_patients(self, text: str) -> bool:
        said = self.names.said
        named = (
            m.role is Role.CONDITION for m in self.names.vocabulary.mentions(text, said.language)
        )
        groups = (g for g in said.read(text).population.groups if not g.sexed)
        return bool(
            thresholds(said, text) or any(groups) or any(named) or tells_of_allergy(said, text)
        )

    def _listed_with(
        self, clause: str, runs: Sequence[Run], own: Run | None, subjects: frozenset[str]
    ) -> tuple[Pair, ...]:
        """A medicine that stands alone among another's contraindications."""
        said = self.names.said
        item = clause.rpartition(":")[2]
        others = [run for run in runs if run is not own and run.start >= len(clause) - len(item)]
        alone = is_bare(said, _blanked(item, self.names.runs(item)))
        return tuple((subjects, run.names) for run in others if alone)

    def _dosed_by_kidneys(self, clause: str) -> str:
        """The band, where a dose is given for failing kidneys without a word of warning."""
        said = self.names.said
        head = self.line.head
        around = () if self._names_patients(head) else (*self.line.beside, *self.line.steps[:1])
        for text in (clause, head, *around):
            if said.wording("measures", "eGFR", "names").search(text):
                highs = [one.reach.high for one in thresholds(said, text) if one.measure == "eGFR"]
                failing = max(highs, default=inf) <= table("records")["normal_eGFR"]
                changed = said.read(clause).doses or (
                    "%" in clause and said("pairs", "changes").search(clause)
                )
                if failing and changed and not said("cues", "harmless").search(clause):
                    return text
        return ""


def _is_unnamed(said: Said, clause: str, cue: Cue) -> bool:
    """ "Avoid in pregnancy" is of a medicine that was named earlier, and "avoid alcohol" is not."""
    if cue.stand is Stand.BEFORE:
        it = said("clauses", "it").match(clause[cue.end :].lstrip())
        return bool(it) or is_bare(said, re.split("[,:]", clause[: cue.start])[-1])
    rest = clause[cue.end :]
    rest = rest[: limit.start()] if (limit := _limit(said, rest)) else rest
    return cue.stand is Stand.ANYWHERE or is_bare(said, re.split("[,:(]", rest)[0])


def _pregnant(said: Said) -> str:
    return words_of(PREGNANCY, language=said.language)[0]


def _blanked(text: str, runs: Sequence[Run]) -> str:
    for run in runs:
        text = text[: run.start] + " " * (run.end - run.start) + text[run.end :]
    return text


def _near(gap: str) -> bool:
    return len(gap.split()) <= _REACH


def _limit(said: Said, text: str) -> re.Match[str] | None:
    found = (said("clauses", name).search(text) for name in ("limits", "conditions"))
    return min(filter(None, found), key=lambda limit: limit.start(), default=None)


def _is_allergen(said: Said, clause: str, run: Run) -> bool:
    """ "Penicillin allergy", and every medicine of "hypersensitivity to A or to other B"."""
    allergy = said.wording("records", "warnings", "allergy")
    before = clause[: run.start]
    told = [*allergy.finditer(before)][-1:]
    rest = _BRACKETS.sub("", before[told[0].end() :]) if told else ","
    return bool(allergy.match(clause[run.end :].lstrip(" -"))) or not (
        re.search("[,:]", rest) or has_cue(said, rest)
    )


def _is_occasional(said: Said, whom: str, line: Line) -> bool:
    first = re.split("[,;]", _BRACKETS.sub("", whom))
    texts = (*first[:3], *line.steps[:1]) if thresholds(said, whom) else (first[0], *line.steps[:1])
    return any(map(said("cues", "occasions").search, texts))
