"""Which topics of a drug's page a line belongs under, and how squarely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from vade.clinical.lists import table, wording
from vade.clinical.vocabulary.listed import drug_classes
from vade.document import CELL, Kind, Location
from vade.topics.cues import CAUTIONS, DOSES, OTHER, cue, phrase, says, sorts_of, states_of
from vade.topics.doses import Prescribed
from vade.topics.links import Link
from vade.topics.page import Relation, Topic
from vade.topics.source import AUTHORITIES, Source
from vade.topics.statement import Statement

_HEADED, _STATED, _LISTED = 3.4, 2.6, 1.8
"""Under the topic's own heading; in a sentence that says so; only by where it stands."""
_HARMS = {Topic.CONTRAINDICATIONS, Topic.ADVERSE_EFFECTS}
_OF_A_LINK = {
    Relation.INDICATION: Topic.USES,
    Relation.TREATMENT: Topic.USES,
    Relation.PREVENTION: Topic.USES,
    Relation.CONTRAINDICATION: Topic.CONTRAINDICATIONS,
    Relation.ADVICE_AGAINST: Topic.CONTRAINDICATIONS,
    Relation.INTERACTION: Topic.INTERACTIONS,
    Relation.SIDE_EFFECT: Topic.ADVERSE_EFFECTS,
}


@dataclass(frozen=True)
class Claim:
    """That a line belongs under a topic."""

    topic: Topic
    score: float
    statement: Statement
    place: Location
    heading: str = ""
    """The step under which all is on this drug and this topic."""
    whom_unstated: bool = False
    of_class: str = ""


def claims(source: Source, statement: Statement, links: Sequence[Link]) -> Iterator[Claim]:
    subject, block = statement.subject, statement.place.block
    doses = [d for d in source.doses(block) if d.statement is statement and d.drug == subject.name]
    reader = _Reader(statement, links, doses)
    found = [*reader.headed()]
    if not statement.reports:
        found += [*reader.dosing(), *reader.uses(), *reader.states(), *reader.warnings()]
    for claim in found:
        yield replace(claim, score=claim.score + _worth(source, claim))


@dataclass(frozen=True)
class _Reader:
    line: Statement
    links: Sequence[Link]
    doses: Sequence[Prescribed]

    def headed(self) -> Iterator[Claim]:
        """In a label, a monograph, or a table with the drug in its row or its column."""
        line, subject = self.line, self.line.subject
        is_name = line.is_cell and self._is_only_names()
        if subject.is_all_of(line.interacting) and not (is_name and line.drugs == line.interacting):
            listed = [s for s in line.steps if Topic.INTERACTIONS in sorts_of(s)]
            if not line.sorts - {Topic.INTERACTIONS} or self._others():
                yield self._claim(Topic.INTERACTIONS, _HEADED, listed[-1])
        if not line.owned or is_name:
            return
        # A monograph may stand under another's heading, but a heading above it is not its own.
        inside = line.sorted_at <= line.owned_at
        over_many = line.is_cell or len(line.sorts & _HARMS) == 1
        if line.sorts and (inside or (over_many and not line.owners_from(line.sorted_at))):
            step = line.steps[min(line.sorted_at, line.owned_at)]
            if self._is_ours():
                for topic in sorted(line.sorts & _HARMS):
                    yield self._claim(Topic(topic), _HEADED - 0.3 * len(line.sorts), step)
            if Topic.USES in line.sorts and self._is_ours() and not line.is_in_doubt:
                yield self._claim(Topic.USES, _HEADED, step)
        for at, step in enumerate(line.steps if self._is_ours() else ()):
            over_many = says(step, "prescribing") and not line.owners_from(at)
            if (at <= line.owned_at or over_many) and Topic.INTERACTIONS not in line.sorts:
                for topic in sorted(states_of(step)):
                    yield self._claim(topic, _HEADED, line.steps[min(at, line.owned_at)])

    def dosing(self) -> Iterator[Claim]:
        line = self.line
        for one in self.doses:
            nearest = [one.dose.words, *(whom.text for whom in one.dose.whom[:2]), *line.steps[:2]]
            states = frozenset().union(*map(states_of, nearest))
            score = _STATED + 0.4 * one.is_timed + 0.2 * bool(one.ages)
            score += 0.5 * (line.owned and DOSES in line.sorts) - 0.9 * one.dose.is_limit
            score -= 0.5 * (Topic.PREGNANCY in states) + 0.6 * line.is_in_doubt
            score -= 0.8 * bool(line.sorts & {*_HARMS, CAUTIONS})
            # A dose for failing kidneys must not pass for the usual one.
            for topic in sorted(states):
                yield Claim(topic, _LISTED + 0.4 * (topic is not Topic.PREGNANCY), line, one.place)
            if not states - {Topic.PREGNANCY}:
                score -= 0.5 * (not one.ages and one.dose.amount.per_kg)
                for topic in sorted(one.ages) or [Topic.ADULT_DOSE]:
                    yield Claim(topic, score, line, one.place, whom_unstated=not one.ages)

    def uses(self) -> Iterator[Claim]:
        line, name = self.line, self.line.subject.name
        if line.is_in_doubt or says(line.text, "reports") or line.sorts & {*_HARMS, OTHER}:
            return
        # The condition need not be one that a vocabulary has.
        told = phrase(r"<used>(?: [^\s,;]+){0,3} <purposes> (?!\d)").search(line.text)
        if told and self._is_about() and not says(line.text[: told.start()], "dosing"):
            yield self._claim(Topic.USES, _STATED - 0.3 * (name not in line.leading))
        given = any(not one.dose.is_limit for one in self.doses)
        aimed = line.purposes & {Topic.TREATMENT, Topic.PREVENTION}
        if (given and line.treated) or (aimed and (given or name in line.itemised)):
            yield self._claim(Topic.USES, _LISTED + 0.4 * given + 0.3 * bool(line.treated))

    def states(self) -> Iterator[Claim]:
        line = self.line
        if not (states := states_of(line.text)) or OTHER in line.sorts:
            return
        warns = line.sorts & {*_HARMS, CAUTIONS, DOSES} and line.sorted_at <= line.owned_at
        advises = says(line.text, "advises") or (warns and line.owned)
        if advises and (self._is_about() or self._class()) and not self.doses:
            weak = Topic.ADVERSE_EFFECTS in line.sorts
            for topic in sorted(states):
                yield self._claim(topic, _STATED - 0.6 * weak)

    def warnings(self) -> Iterator[Claim]:
        line, subject = self.line, self.line.subject
        ours, handling = {subject.name, self._class()} - {""}, says(line.text, "handling")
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
            elif topic is Topic.CONTRAINDICATIONS and is_drug:
                yield self._claim(Topic.INTERACTIONS, _STATED)
            elif topic is not Topic.USES and not (topic is Topic.CONTRAINDICATIONS and handling):
                yield self._claim(topic, _STATED + 0.3 * (bool(link.other) and not link.limited))
        if subject.name in line.drugs and self._others() and says(line.text, "interacts"):
            yield self._claim(Topic.INTERACTIONS, _LISTED)
        if line.is_cell and subject.name in line.drugs and self._is_culprit():
            yield self._claim(Topic.ADVERSE_EFFECTS, _STATED - 0.2)
        # Under its name, "Do not use in pregnancy" need not name it again.
        if not line.leading and self._is_about():
            if phrase("<refuses>").match(line.text) and not handling:
                taken = self._others() and phrase("<refuses>.{0,30}<taking>").match(line.text)
                yield self._claim(Topic.INTERACTIONS if taken else Topic.CONTRAINDICATIONS, _STATED)
            if (harm := cue("harms").search(line.text)) and len(line.text[: harm.start()]) < 20:
                yield self._claim(Topic.ADVERSE_EFFECTS, _STATED - 0.2)

    def _claim(self, topic: Topic, score: float, heading: str = "") -> Claim:
        of_class = "" if heading else self._class()
        return Claim(topic, score, self.line, self.line.place, heading, of_class=of_class)

    def _others(self) -> frozenset[str]:
        subject = self.line.subject
        return self.line.drugs - {subject.name, *subject.slot.parts} - subject.classes

    def _is_ours(self) -> bool:
        """Under the drug's name, whether it has not turned to another. A list may name any."""
        line = self.line
        turned = line.leading and line.leading <= self._others()
        return not (turned and says(line.text, "verbs"))

    def _is_about(self) -> bool:
        line, subject = self.line, self.line.subject
        return subject.name in line.leading or subject.is_all_of(line.topic_drugs)

    def _class(self) -> str:
        """The drug's class, if it is about that and names no member."""
        line, subject = self.line, self.line.subject
        named = line.leading & subject.classes if subject.name not in line.drugs else frozenset()
        return min(named) if named and line.drugs <= drug_classes() and not line.owned else ""

    def _is_only_names(self) -> bool:
        line = self.line
        return not line.place.start and bool(line.drugs) and len(line.text.split()) < 5

    def _is_culprit(self) -> bool:
        """As in "Side effect | Likely drug | What to do"."""
        heads = self.line.block.heads
        listed = bool(heads) and Topic.ADVERSE_EFFECTS in sorts_of(heads[0])
        return (
            listed
            and says(self.line.head, "culprits")
            and not sorts_of(self.line.head) - {"causes"}
        )


def _worth(source: Source, claim: Claim) -> float:
    """Advice before an account of studies, and a main section before a special case."""
    line = claim.statement
    text, block, path = line.text, line.block, line.block.path
    features = {
        "authority": source.entry.provenance.source_type in AUTHORITIES,
        "graded": any(wording("dosing", "doses", "grades").match(step) for step in path),
        "telling": wording("topics", "telling", claim.topic).search(text),
        "other drugs": claim.topic is not Topic.INTERACTIONS and len(line.drugs) > 1,
        "headless row": CELL in block.text and not any(block.heads),
        "figure": block.kind is Kind.FIGURE or block.ocr,
        "reports": line.reports or says(text, "reports") or says(" ".join(path), "discussion"),
        "boilerplate": says(text, "boilerplate"),
        "aside": any(says(step, "asides") for step in path),
        "of its class": claim.of_class,
    }
    weights = table("topics")["weights"]
    return float(sum(weights[name] for name, has in features.items() if has) - 0.05 * len(path))
