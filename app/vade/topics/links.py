"""What a statement says between a drug and a condition, or between two drugs.

Each rule would rather miss a link than overstate one: any doubt in the words or the headings
leaves a use unclaimed.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from vade.answer.answer import CautionKind
from vade.answer.safety.cautions import advised_against
from vade.clinical.assertion.negations import DENYING, Negates
from vade.clinical.frame import Role
from vade.clinical.population.groups import MOTHERS, naming
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english
from vade.topics.cues import Cues
from vade.topics.page import Relation, Topic
from vade.topics.statement import Statement
from vade.topics.subject import Name

_NEAR, _LEAD = 7, 2  # words
_TAKING = r"<taking>[^,;]{0,30}$"
_NARROWS = r" <narrows> | \((?-i:[a-z]{3})"
_ITEM = re.compile(r"[;•]| − ")
_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")


@dataclass(frozen=True)
class Link:
    relation: Relation
    drug: str
    other: str
    """A condition or a second drug. Empty for a warning that names neither."""
    words: str = ""
    """The other, with what narrows it."""
    limited: bool = False

    @property
    def treats(self) -> bool:
        return self.relation in (Relation.INDICATION, Relation.TREATMENT)


def links(statement: Statement, dosed: Iterable[str]) -> Iterator[Link]:
    """`dosed` are the drugs that it gives a dose of."""
    if statement.reports:
        return
    reader = _Reader(statement, statement.text)
    yield from reader.contraindications()
    yield from reader.advice_against()
    yield from reader.interactions()
    if not statement.said.says(statement.text, "reports"):
        yield from reader.side_effects()
        if not statement.is_in_doubt:
            yield from reader.uses()
            yield from _listed(statement, {*dosed, *statement.itemised})


def _listed(statement: Statement, drugs: set[str]) -> Iterator[Link]:
    """A treatment guideline names the disease in a heading, and under it only drugs and doses."""
    aims = statement.purposes & {Topic.TREATMENT, Topic.PREVENTION}
    if not (drugs and aims and statement.treated):
        return
    condition, words = statement.treated
    # A line that names another condition may be dosing that one.
    if statement.subject.conditions(statement.text) <= {condition}:
        relation = Relation.TREATMENT if Topic.TREATMENT in aims else Relation.PREVENTION
        limited = any(statement.said.says(step, "limits") for step in statement.steps)
        yield from (Link(relation, drug, condition, words, limited) for drug in sorted(drugs))


@dataclass(frozen=True)
class _Reader:
    statement: Statement
    text: str

    @property
    def said(self) -> Cues:
        return self.statement.said

    def contraindications(self) -> Iterator[Link]:
        if drug := self._under(Topic.CONTRAINDICATIONS):
            parties = self._parties(0, len(self.text))
            for party in parties:
                if party.role is Role.CONDITION:
                    # "Procedures with a potential for bleeding" are not bleeding.
                    limited = self._says_more(0, party.start, parties, but=_LEAD)
                    limited = (
                        limited
                        or self.said.phrase(_NARROWS).match(self.text, party.end) is not None
                    )
                    yield self._link(Relation.CONTRAINDICATION, drug, party, limited)

    def advice_against(self) -> Iterator[Link]:
        text = self.text
        for kind, drugs, start in advised_against(text, self.statement.subject):
            own = [name for name in self._named(Role.DRUG) if name.name in drugs]
            # Advice against a regimen is not against each of its drugs.
            own = [
                name for name in own if not self.said.cue("regimens").search(text, name.end, start)
            ]
            firm = kind is CautionKind.CONTRAINDICATION
            relation = Relation.CONTRAINDICATION if firm else Relation.ADVICE_AGAINST
            stop = self.said.phrase(r";|, <and> \S+ (?:\+ \S+ )?<verbs>| <and> <verbs>").search(
                text, start
            )
            end = stop.start() if stop else len(text)
            parties = [party for party in self._parties(start, end) if party.name not in drugs]
            parties = _first_list(text, parties)
            if parties and not _is_object(text[start : parties[0].start], parties[0]):
                parties = []
            # "As initial therapy", "in children": whatever else it says may narrow the advice.
            limited = self._says_more(start, self._reason(start, end), [*parties, *own])
            # "Not as monotherapy" is how to use it, and rules no patient out.
            whom = self.said.phrase(r"\W*(?:$|(?:\S+ ){0,3}<whom>)").match(
                text, max([start, *(n.end for n in own[:1])])
            )
            for drug in sorted({name.name for name in own}):
                if firm or whom or self.said.phrase("<settings>|<provisos>").match(text):
                    yield Link(relation, drug, "")
                yield from (self._link(relation, drug, party, limited) for party in parties)

    def interactions(self) -> Iterator[Link]:
        drugs, text = self._named(Role.DRUG), self.text
        if any(self._denies(words) for words in (text, *self.statement.steps)):
            return
        # "Give B instead" under A's interactions names the way out.
        instead = self.said.says(text, "gives") and not self.said.says(text, "interacts")
        if len(self.statement.interacting) == 1 and not instead:
            [owner] = self.statement.interacting
            named = any(drug.name == owner for drug in drugs)
            for drug in drugs:
                # In "… weakens the effect of penicillin", that stands for the owner.
                if named or not self.said.says(
                    " ".join(text[: drug.start].split()[-2:]), "changed"
                ):
                    yield self._link(Relation.INTERACTION, owner, drug)
        for one, other in pairwise(drugs):
            between, before = text[one.end : other.start], text[: one.start]
            changes = self.said.says(between, "changes") and self.said.says(
                text[one.end : other.end + 25], "changed"
            )
            joined = self.said.cue("both").fullmatch(between.strip()) and self.said.says(
                before[-40:], "interacts"
            )
            joined = joined and not self.said.phrase(_TAKING).search(before)
            direct = len(between.split()) <= _NEAR and not re.search("[,;]", between)
            joined = joined or (
                self.said.says(between, "interacts")
                and self.said.says(text[other.end :], "changes")
            )
            if direct and (changes or joined or self.said.says(between, "interacts_with")):
                yield self._link(Relation.INTERACTION, one.name, other)

    def side_effects(self) -> Iterator[Link]:
        text, drugs = self.text, self._named(Role.DRUG)
        drug, start = self._under(Topic.ADVERSE_EFFECTS), 0
        for harm, name in product(self.said.cue("harms").finditer(text), drugs):
            of = self.said.phrase(" <of>~").fullmatch(text, harm.end(), name.start)
            if of or text[name.end : harm.start()] == " ":
                drug, start = name.name, max(harm.end(), name.end)
                if not self._denies(text):
                    yield Link(Relation.SIDE_EFFECT, drug, "")
        # What follows "It is likelier if you:" is a risk, not an effect.
        risks = any(
            step.endswith(":") and self.said.says(step, "limits")
            for step in self.statement.steps[:1]
        )
        if drug and not (risks or self._denies(text)) and all(name.name == drug for name in drugs):
            for condition in self._conditions():
                treated = self.said.says(" ".join(text[: condition.start].split()[-3:]), "purposes")
                if condition.start >= start and not (condition.is_had(text) or treated):
                    yield self._link(Relation.SIDE_EFFECT, drug, condition)

    def uses(self) -> Iterator[Link]:
        text, owner = self.text, self._under(Topic.USES)
        for condition in self._conditions():
            before = _ITEM.split(text[: condition.start])[-1]
            item = before + _ITEM.split(text[condition.start :])[0]
            prevents = self.said.says(item, "preventive") and not self.said.says(item, "treats")
            relation = Relation.PREVENTION if prevents else Relation.INDICATION
            narrower = self.said.phrase(_NARROWS).match(text, condition.end) is not None
            if owner and not self.said.says(before, "causes_or_examples"):
                # In a guide to diabetes, insulin is indicated in an infarct only for a diabetic.
                setting = self.statement.treated
                limited = narrower or (setting is not None and setting[0] != condition.name)
                yield self._link(relation, owner, condition, limited)
            for drug in self._named(Role.DRUG):
                if self._is_for(drug, condition):
                    limited = narrower and drug.start < condition.start
                    yield self._link(relation, drug.name, condition, limited)

    def _is_for(self, drug: Name, condition: Name) -> bool:
        """ "A is recommended for B", "Give A for B" , "Treat B with A", or its passive."""
        text, named = self.text, self.statement.subject.names
        first, second = sorted([drug, condition], key=lambda name: name.start)
        before, between = text[: first.start], text[first.end : second.start]
        if ";" in between or named(between, Role.CONDITION) or named(between, Role.DRUG):
            return False
        if first is condition:
            if self.said.phrase(r" *<treated_with> (?:\S+ ){0,4}").fullmatch(
                _ASIDE.sub("", between)
            ):
                return True
            ordered = self.said.phrase("<orders>[^,;]{0,50}$").search(before)
            return bool(
                ordered and self.said.phrase(r"[^,;]{0,90}<with> (?:\S+ ){0,4}").fullmatch(between)
            )
        if not (purposes := list(self.said.cue("purposes").finditer(between))):
            return False
        lead, tail = between[: purposes[0].start()], between[purposes[-1].end() :]
        told = self.said.says(lead, "used") or self.said.says(
            " ".join(before.split()[-2:]), "gives"
        )
        supposed = self.said.wording("risks", "warnings", "supposed").search(before[-14:])
        aside = self.said.phrase(_TAKING).search(before[-14:]) or self.said.says(
            tail, "circumstances"
        )
        near = len(lead.split()) <= _NEAR and len(tail.split()) <= 4
        return told and near and not (aside or supposed)

    def _named(self, role: Role) -> list[Name]:
        return self.statement.names(role)

    def _conditions(self) -> list[Name]:
        named = self._named(Role.CONDITION)
        return [n for n in named if n.stands_alone(self.text) and not n.is_excepted(self.text)]

    def _words(self, name: Name) -> str:
        return self.statement.subject.words_for(self.text, name)

    def _link(self, relation: Relation, drug: str, other: Name, limited: bool = False) -> Link:
        lead = [step for step in self.statement.steps[:1] if step.endswith(":")]
        limited = limited or any(self.said.says(words, "limits") for words in [self.text, *lead])
        limited = limited or self.said.phrase("<settings> [^,]+,").match(self.text) is not None
        limited = limited and relation not in (Relation.INTERACTION, Relation.SIDE_EFFECT)
        return Link(relation, drug, other.name, self._words(other), limited)

    def _under(self, topic: Topic) -> str | None:
        """The one drug whose section on a topic this stands in."""
        statement = self.statement
        alone = statement.sorts == {topic} and len(statement.owners) == 1
        # Under column heads, a cell's meaning may lie in its column: a tick, or another drug.
        plain = not statement.head or topic in self.said.sorts_of(statement.head)
        return min(statement.owners) if alone and plain else None

    def _says_more(self, start: int, end: int, names: list[Name], but: int = 0) -> bool:
        """Whether that part of it has more than `but` telling words besides the names."""
        named = " ".join(f"{self._words(n)} {self.text[n.start : n.end]}" for n in names)
        known = self.said.meanings(named)
        said = terms(in_english(_ASIDE.sub(" ", self.text[start:end]), self.said.language))
        return sum(term not in known and not self.said.says(term, "plain") for term in said) > but

    def _denies(self, text: str) -> bool:
        return bool(self.said.read(text).negations(DENYING | Negates.IMPLIED | Negates.ABSENCE))

    def _reason(self, start: int, end: int) -> int:
        reason = self.said.cue("reasons").search(self.text, start, end)
        return reason.start() if reason else end

    def _parties(self, start: int, end: int) -> list[Name]:
        """Whom or what a warning is about: not its reason, its exceptions or what it denies."""
        text, end = self.text, self._reason(start, end)
        named = [*self._conditions(), *self._named(Role.DRUG)]
        named += [
            Name(group, *word.span(), Role.CONDITION, self.said.language)
            for group in sorted(MOTHERS)
            for word in naming(group, language=self.said.language).finditer(text)
            if not any(n.start < word.end() and word.start() < n.end for n in named)
        ]
        return [
            name
            for name in sorted(named, key=lambda name: name.start)
            if start <= name.start < end and not name.is_excepted(text)
            if not self._denies(" ".join(text[start : name.start].split()[-4:]))
        ]


def _is_object(lead: str, party: Name) -> bool:
    """Not the outcome in "must never be given as a bolus, as hypotension may result"."""
    joined = party.said.phrase(_TAKING if party.role is Role.DRUG else "<whom>[^,;]*$").search(lead)
    return joined is not None and len(lead.split()) <= _NEAR


def _first_list(text: str, names: list[Name]) -> list[Name]:
    """ "In pregnant or breastfeeding women with malaria" is not about everyone with malaria."""
    for count, (one, other) in enumerate(pairwise(names), 1):
        between = one.said.cue("narrowing").sub("", text[one.end : other.start])
        if not one.said.phrase(
            r"(?:\([^()]*\)|\W|<joints>|<articles>|<narrowing_after>)*+"
        ).fullmatch(between):
            return names[:count]
    return names
