"""Which topics of a drug's page a line belongs under, and how squarely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from vade.clinical.assertion.negations import DENYING
from vade.clinical.frame import Role
from vade.clinical.vocabulary.listed import drug_classes
from vade.topics.claim import Claim, worth
from vade.topics.cues import CAUTIONS, DOSES, OTHER, Cues
from vade.topics.doses import Prescribed, ages_in_row
from vade.topics.links import Link
from vade.topics.page import Relation, Topic
from vade.topics.readership import Readership
from vade.topics.source import Source
from vade.topics.statement import Statement

_HEADED, _STATED, _LISTED = 3.4, 2.6, 1.8
"""Under the topic's own heading; in a sentence that says so; only by where it stands."""
_USED = r"<used>(?: [^\s,;]+){0,3} <purposes> (?!\d)|(?:<verbs>|<be>)(?: [^\s,;]+){0,2} <prefers>"
_REFUSED = r"(?:^\W*|[(;,] ?)(?:<rules_out>|<refuses>(?: \S+)??(?: (?P<mixed><with>)| <whom>|\W*$))"
_HARMS = {Topic.CONTRAINDICATIONS, Topic.ADVERSE_EFFECTS}
_OF_A_GROUP = {
    "kidney function": Topic.KIDNEY,
    "liver disease": Topic.LIVER,
    "pregnancy": Topic.PREGNANCY,
    "breastfeeding": Topic.PREGNANCY,
}
_OF_A_LINK = {
    Relation.INDICATION: Topic.USES,
    Relation.TREATMENT: Topic.USES,
    Relation.PREVENTION: Topic.USES,
    Relation.CONTRAINDICATION: Topic.CONTRAINDICATIONS,
    Relation.ADVICE_AGAINST: Topic.CONTRAINDICATIONS,
    Relation.INTERACTION: Topic.INTERACTIONS,
    Relation.SIDE_EFFECT: Topic.ADVERSE_EFFECTS,
}


def claims(source: Source, statement: Statement, links: Sequence[Link]) -> Iterator[Claim]:
    subject, block = statement.subject, statement.place.block
    doses = [d for d in source.doses(block) if d.statement is statement and d.drug == subject.name]
    if (
        statement.is_cell
        and not statement.place.start
        and _only_labels(statement.text, subject.said)
    ):
        return
    reader = _Reader(statement, links, doses, source.readership)
    # A label tells of its trials under its own headings.
    is_label = subject.is_all_of(subject.drugs(statement.title))
    found = [*reader.headed()] if is_label or not statement.reports else []
    if not statement.reports:
        found += [*reader.dosing(), *reader.uses(), *reader.states(), *reader.warnings()]
        found += reader.dose_column() if not source.doses(block) else ()
        taken = {claim.topic for claim in found}
        found += (c for c in reader.loose() if c.topic not in taken and not is_label)
    for claim in found:
        yield replace(claim, score=claim.score + worth(source, claim))


@dataclass(frozen=True)
class _Reader:
    line: Statement
    links: Sequence[Link]
    doses: Sequence[Prescribed]
    readership: Readership

    @property
    def said(self) -> Cues:
        return self.line.said

    def headed(self) -> Iterator[Claim]:
        """In a label, a monograph, or a table with the drug in its row or its column."""
        line, subject = self.line, self.line.subject
        is_name = line.is_cell and self._is_only_names()
        if subject.is_all_of(line.interacting) and not (is_name and line.drugs == line.interacting):
            listed = [s for s in line.steps if Topic.INTERACTIONS in self.said.sorts_of(s)]
            if not line.sorts - {Topic.INTERACTIONS} or line.others:
                yield self._claim(Topic.INTERACTIONS, _HEADED, listed[-1])
        if not line.owned or is_name:
            return
        # A heading above the drug's name is not its own, unless it stands over many drugs' harms.
        inside = line.is_owned_at(line.sorted_at)
        over_many = line.is_cell or len(line.sorts & _HARMS) == 1
        if line.sorts and (inside or (over_many and not line.owners_from(line.sorted_at))):
            step = line.steps[line.sorted_at if inside else line.owned_at]
            if self._is_ours():
                for topic in sorted(line.sorts & _HARMS):
                    # "Fetal toxicity" is only one of them.
                    mixed = len(line.sorts) + 3 * len(self.said.states_of(step))
                    yield self._claim(Topic(topic), _HEADED - 0.3 * mixed, step)
            if Topic.USES in line.sorts and self._is_ours() and not line.is_in_doubt:
                yield self._claim(Topic.USES, _HEADED, step)
        if self._is_ours() and Topic.INTERACTIONS not in line.sorts:
            # The outermost heading wins: "Pregnancy" holds "Fetal risk".
            found = {
                topic: (step, step if line.is_owned_at(at) else line.steps[line.owned_at])
                for at, step in enumerate(line.steps)
                if not self.said.says(step, "verbs")
                if line.is_owned_at(at)
                or (self.said.says(step, "prescribing") and not line.owners_from(at))
                for topic in sorted(self._states(step))
            }
            for topic, (step, heading) in found.items():
                narrow = min(0.15 * max(0, len(self.said.terms(step)) - 4), 0.6)
                yield self._claim(topic, _HEADED - narrow, heading)

    def dosing(self) -> Iterator[Claim]:
        line = self.line
        for one in self.doses:
            states = self._states_of_dose(one)
            score = _STATED + 0.4 * one.is_timed + 0.2 * bool(one.ages)
            score += 0.4 * (len(one.ages) == 1 and any(w.age_groups for w in one.dose.whom))
            score += 0.5 * (line.owned and DOSES in line.sorts) - 0.9 * one.dose.is_limit
            score -= 0.5 * (Topic.PREGNANCY in states | self.said.states_of(" ".join(line.steps)))
            score -= 0.8 * bool(line.sorts & {*_HARMS, CAUTIONS}) + 0.6 * line.is_in_doubt
            score -= 0.7 * self.said.says(f"{line.text} {' '.join(line.steps[:2])}", "local")
            # A dose for failing kidneys must not pass for the usual one.
            for topic in sorted(states):
                yield Claim(topic, _LISTED + 0.4 * (topic is not Topic.PREGNANCY), line, one.place)
            if not states - {Topic.PREGNANCY}:
                score -= 0.5 * (not one.ages and one.dose.amount.per_kg)
                for topic in sorted(one.ages) or self.readership.ages(
                    per_kg=one.dose.amount.per_kg
                ):
                    yield Claim(topic, score, line, one.place, whom_unstated=not one.ages)

    def dose_column(self) -> Iterator[Claim]:
        """A cell with no amount to calculate with, such as "20 + 120", may still be a dose."""
        line = self.line
        headed = self.said.sorts_of(line.head) == {DOSES} and not self.said.states_of(
            " ".join(line.steps)
        )
        if headed and line.stubs and line.owned and not line.drugs and line.text[0].isnumeric():
            ages = ages_in_row(line)
            for topic in () if ages is None else sorted(ages) or self.readership.ages(per_kg=False):
                yield Claim(topic, _STATED + 0.3, line, line.place, whom_unstated=not ages)

    def uses(self) -> Iterator[Claim]:
        line, name = self.line, self.line.subject.name
        if line.is_in_doubt or line.says("reports") or line.sorts & {*_HARMS, OTHER}:
            return
        # The condition need not be one that a vocabulary has.
        told = self.said.phrase(_USED).search(line.text)
        if told and self._is_about() and not self.said.says(line.text[: told.start()], "dosing"):
            yield self._claim(Topic.USES, _STATED - 0.3 * (name not in line.leading))
        given = any(not one.dose.is_limit for one in self.doses)
        aimed = line.purposes & {Topic.TREATMENT, Topic.PREVENTION}
        placed = any(line.subject.conditions(s) and not self.said.states_of(s) for s in line.steps)
        # "Third stage of labour > Give oxytocin 10 units" names no condition at all.
        placed = placed or bool(line.block.path and not line.owners and DOSES not in line.sorts)
        if (given and placed) or (aimed and (given or name in line.itemised)):
            score = _LISTED + 0.4 * given + 0.3 * bool(line.treated)
            yield self._claim(Topic.USES, score - 0.4 * (name not in line.drugs))

    def states(self) -> Iterator[Claim]:
        line = self.line
        states = self._states(line.text)
        # Under "Pregnancy", "Avoid streptomycin" need not say when.
        if line.leading and line.says("warns") and not states:
            states = frozenset().union(*map(self._states, line.steps[:2]))
        if not states or OTHER in line.sorts or self.doses or line.says("compares"):
            return
        warns = line.sorts & {*_HARMS, CAUTIONS, DOSES} and line.is_owned_at(line.sorted_at)
        advises = line.says("advises") or line.says("warns") or (warns and line.owned)
        if advises and (self._is_about() or self._class()):
            score = _STATED + 0.6 * (Topic.CONTRAINDICATIONS in line.sorts)
            score -= 0.6 * bool(line.sorts & {Topic.ADVERSE_EFFECTS, Topic.INTERACTIONS})
            yield from (self._claim(topic, score) for topic in sorted(states))

    def warnings(self) -> Iterator[Claim]:
        line, subject = self.line, self.line.subject
        ours, handling = {subject.name, self._class()} - {""}, line.says("handling")
        # "Avoid it with carbamazepine" rules out no patient, but a pair of drugs.
        mixed = Topic.INTERACTIONS in line.sorts or any(k.other in line.drugs for k in self.links)
        for link in self.links:
            topic = _OF_A_LINK[link.relation]
            is_drug = link.other in line.drugs
            if link.other == subject.name and topic is not Topic.USES and link.drug != link.other:
                yield self._claim(Topic.INTERACTIONS, _STATED - 0.2)
            elif link.drug not in ours or link.drug == link.other:
                continue
            elif topic is Topic.USES and link.drug == subject.name:
                yield self._claim(
                    topic, _LISTED if link.relation is Relation.TREATMENT else _STATED
                )
            elif topic is Topic.CONTRAINDICATIONS and (is_drug or (mixed and not link.other)):
                yield self._claim(Topic.INTERACTIONS, _STATED)
            elif topic is not Topic.USES and not (topic is Topic.CONTRAINDICATIONS and handling):
                yield self._claim(topic, _STATED + 0.3 * (bool(link.other) and not link.limited))
        if subject.name in line.drugs and line.others and self._tells_of_interaction():
            yield self._claim(Topic.INTERACTIONS, _LISTED)
        if line.owned and Topic.CONTRAINDICATIONS in line.sorts and line.says("interacts"):
            yield self._claim(Topic.INTERACTIONS, _LISTED)
        if subject.name in line.leading and self._harms():
            yield self._claim(Topic.ADVERSE_EFFECTS, _STATED - 0.3)
        if line.is_cell and subject.name in line.drugs and self._is_culprit():
            yield self._claim(Topic.ADVERSE_EFFECTS, _STATED - 0.2)
        # Under its name, "Do not use in pregnancy" need not name it again.
        if not line.leading and self._is_about() and Topic.INTERACTIONS not in line.sorts:
            if (refusal := self.said.phrase(_REFUSED).search(line.text)) and not handling:
                topic = Topic.INTERACTIONS if refusal["mixed"] else Topic.CONTRAINDICATIONS
                yield self._claim(topic, _STATED)
            if (harm := self.said.cue("harms").search(line.text)) and len(
                line.text[: harm.start()]
            ) < 20:
                yield self._claim(Topic.ADVERSE_EFFECTS, _STATED - 0.2)

    def loose(self) -> Iterator[Claim]:
        """A handbook's entry is all on its drug, so its sentences need say less than others."""
        line, text = self.line, self.line.text
        cautions = line.sorts == {CAUTIONS} and line.owned and line.is_owned_at(line.sorted_at)
        if not (line.is_loose or cautions) or line.says("reports") or self.doses:
            return
        if line.is_mixing:
            yield self._claim(Topic.INTERACTIONS, _LISTED)
            return
        refused = line.says("refuses") or line.says("denied_to") or line.says("careful")
        refused = refused and not (line.says("handling") or line.leading & line.others)
        if refused or (cautions and self.said.says(line.steps[line.sorted_at], "careful")):
            mixed = line.others and not line.says("allergy")
            yield self._claim(Topic.INTERACTIONS if mixed else Topic.CONTRAINDICATIONS, _LISTED)
        if line.others or not line.is_loose:
            return
        states = self._states(text)
        yield from (self._claim(topic, _LISTED) for topic in sorted(states))
        if refused or line.is_in_doubt:
            return
        own = "".join(text[n.end :] for n in line.names(Role.DRUG)[:1] if not n.start) or text
        described = line.is_described and (line.says("serves") or line.says("used"))
        if (
            described or self.said.phrase(r"\W*(?:<leads> )*<serves> (?!\d)").match(own)
        ) and not states:
            yield self._claim(Topic.USES, _STATED - 0.3)
        elif line.says("befalls") and Topic.PREGNANCY not in states:
            yield self._claim(Topic.ADVERSE_EFFECTS, _LISTED)

    def _claim(self, topic: Topic, score: float, heading: str = "") -> Claim:
        of_class = "" if heading else self._class()
        return Claim(topic, score, self.line, self.line.place, heading, of_class=of_class)

    def _is_ours(self) -> bool:
        """Under the drug's name, whether it has not turned to another. A list may name any."""
        line = self.line
        turned = line.leading and line.leading <= line.others
        return not (turned and line.says("verbs"))

    def _is_about(self) -> bool:
        line, subject = self.line, self.line.subject
        # Outside its own section, "it" reaches back one sentence, and not past another dose.
        named = line.before and line.before.leading and not self.said.read(line.text).amounts
        follows = subject.is_all_of(line.topic_drugs) and bool(line.owned or named)
        return subject.name in line.leading or follows

    def _class(self) -> str:
        """The drug's class, if it is about all of that and names no member."""
        line, text = self.line, self.line.text
        whole = (
            name.name
            for name in line.names(Role.DRUG)
            if name.name in line.leading & line.subject.classes
            if not self.said.phrase(r"<subclass>\W+$").search(text, 0, name.start)
        )
        return next(whole, "") if line.drugs <= drug_classes() and not line.owned else ""

    def _states(self, text: str) -> frozenset[Topic]:
        """A child's drug that is given "until breastfeeding stops" is not the mother's."""
        states = self.said.states_of(text)
        if Topic.PREGNANCY in states and not self.said.says(text, "maternal"):
            said = (self.said.read(words).population for words in (text, *self.line.steps))
            if any(whom.age_groups & {"neonate", "infant", "child"} for whom in said):
                return states - {Topic.PREGNANCY}
        return states

    def _states_of_dose(self, one: Prescribed) -> set[Topic]:
        """Those that it is for. "Kidney stone" is none, and nor is "with a GFR over 30"."""
        line, path = self.line, self.line.block.path
        far = {*path[:-1], line.title}
        states: set[Topic] = set()
        for whom in (whom for whom in one.dose.whom if whom.text not in far):
            clearances = whom.bands("eGFR")
            if not (clearances and all(band.written.high == inf for band in clearances)):
                states |= {_OF_A_GROUP[name] for name in whom.states if name in _OF_A_GROUP}
        states &= self._states(" ".join([line.text, *line.steps]))
        for at, step in enumerate(line.steps):
            if self.said.says(step, "prescribing") or (
                line.is_owned_at(at) and len(self.said.terms(step)) < 5
            ):
                states |= self._states(step)
        return states

    def _is_only_names(self) -> bool:
        line = self.line
        return not line.place.start and bool(line.drugs) and len(line.text.split()) < 5

    def _tells_of_interaction(self) -> bool:
        """Not a regimen whose drugs "should be co-administered"."""
        text = self.line.text
        together = self.said.says(text, "interacts") and (
            self.said.says(text, "warns") or self.said.says(text, "changes")
        )
        return (together and not self.said.says(text, "reports")) or self.said.says(
            text, "interaction"
        )

    def _harms(self) -> bool:
        """As in "Atenolol, furosemide and others may cause …"."""
        text = self.line.text
        end = max(n.end for n in self.line.names(Role.DRUG) if n.name in self.line.leading)
        said = self.said.phrase(r"\W*(?:\w+ ){0,2}<causes>").match(text, end)
        return bool(said) and not (
            self.said.read(text).negations(DENYING) or self.said.says(text, "reports")
        )

    def _is_culprit(self) -> bool:
        """As in "Side effect | Likely drug | What to do"."""
        heads = self.line.block.heads
        listed = bool(heads) and Topic.ADVERSE_EFFECTS in self.said.sorts_of(heads[0])
        return (
            listed
            and self.said.says(self.line.head, "culprits")
            and not self.said.sorts_of(self.line.head) - {Topic.CAUSES}
        )


def _only_labels(cell: str, said: Cues) -> bool:
    return len(said.terms(cell)) < 4 and bool(said.sorts_of(cell))
