"""The diagnoses, medicines and states in a record, in the words that a guideline might use."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import cache, partial
from itertools import dropwhile

from vade.clinical.frame import Frame, Intent, Role, Value
from vade.clinical.lists import ENGLISH, table, wording
from vade.clinical.population.groups import words_of
from vade.clinical.population.judge import holds
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import allergic_link, classes, ingredients
from vade.search.query import Concept, Form, Terms
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.patients.questions.reply import Filled, Use
from vade.workspaces.patients.questions.values import GROUPS, Offer, age_shown
from vade.workspaces.patients.record.model import Fact, Record, Topic

_CLAUSE = re.compile(r"[,;:·()]|\.(?!\d)|\b(?:and|with|but)\b")
_CAUSE = re.compile(r"\b(?:(?:un)?provoked by|secondary to|due to|following|after)(?: \w+){1,3}")
_BESIDE = 2
"""Words before a diagnosis that may qualify it: "severe erosive GORD"."""
_RARITY = 0.6
"""What a fact counts for among a question's concepts, where a common word is near 0."""
_SOUGHT = 4  # forms


class Sort(Enum):
    DIAGNOSIS = auto()
    HISTORY = auto()
    """A problem that is over, or a symptom."""
    MEDICINE = auto()
    ASKED_MEDICINE = auto()
    """One of those that "with her other tablets" means."""
    ALLERGY = auto()
    MOTHERHOOD = auto()
    KIDNEYS = auto()


@dataclass(frozen=True)
class Circumstance:
    sort: Sort
    filled: Filled
    forms: tuple[Form, ...]
    kin: tuple[Form, ...] = ()
    """Its classes or wider names, which count for less."""
    qualifiers: tuple[str, ...] = ()
    clause: str = ""
    """As a vignette would say it: "has gout", "takes warfarin"."""
    value: Value | None = None
    hinders: bool = False
    """The library says that it changes or forbids the dose that is asked for."""

    @property
    def is_state(self) -> bool:
        """A diagnosis may be what a drug is for. These never are."""
        return self.sort in (Sort.MOTHERHOOD, Sort.KIDNEYS, Sort.ALLERGY)

    @property
    def concept(self) -> Concept:
        """Never a drug, which would be taken for the one whose dose is asked."""
        role = Role.CONDITION if self.sort in (Sort.DIAGNOSIS, Sort.HISTORY) else Role.TERM
        return Concept(role, self.filled.name, (*self.forms, *self.kin), _RARITY, known=True)

    @property
    def keywords(self) -> dict[str, float]:
        forms = (*self.kin[:_SOUGHT], *reversed(self.forms[:_SOUGHT]))
        named = {term: 1 / len(form) ** 0.5 for form in forms for term in form}
        return dict.fromkeys(self.qualifiers, 0.5) | named

    def is_named_by(self, quote: Quote) -> bool:
        banded = self.value and holds(self.value, *quote.populations).inside
        return bool(
            banded or self.share_in(Terms(f"{quote.context}. {quote.text}", quote.language))
        )

    def repeats(self, state: "Circumstance") -> bool:
        return state.sort is Sort.KIDNEYS and state.share_in(Terms(self.clause)) == 1

    def share_in(self, *texts: Terms) -> float:
        def has(forms: Sequence[Form]) -> bool:
            return any(text.has(form) for text in texts for form in forms)

        # "A mechanical valve in the aortic position" is a mechanical aortic valve.
        name = self.forms[0] if self.forms else ()
        held = sum(any(term in text.set for text in texts) for term in name)
        scattered = self.sort in (Sort.DIAGNOSIS, Sort.HISTORY) and held >= max(3, 0.75 * len(name))
        return 1.0 if has(self.forms) else 0.7 * (scattered or has(self.kin))

    def qualified_in(self, *texts: Terms) -> float:
        """Negative where they say "non-erosive" of erosive, or "uncomplicated" of severe."""
        held = opposed = 0
        for word in self.qualifiers:
            denials = ("non", word), (f"un{word}",), (f"non{word}",)
            said = any(word in text.set for text in texts)
            contrary = not said and any(_opposites(word) & text.set for text in texts)
            if contrary or any(text.has(denial) for text in texts for denial in denials):
                opposed += 1
            else:
                held += said
        return -1.0 if opposed else min(held, 2) / 2


@cache
def _opposites(term: str) -> frozenset[str]:
    pairs = (frozenset(terms(" ".join(pair))) for pair in table("questions")["opposites"])
    return frozenset(other for pair in pairs if term in pair for other in pair - {term})


def forms_of(*texts: str) -> tuple[Form, ...]:
    return tuple(dict.fromkeys(filter(None, (tuple(terms(text)) for text in texts))))


def diagnoses(
    record: Record, frame: Frame, vocabulary: Vocabulary, today: date
) -> Iterator[Circumstance]:
    asked = Terms(". ".join([frame.question, *(slot.name for slot in frame.slots)]), frame.language)
    vague = set(terms(" ".join(table("questions")["vague"])))
    current = record.summary.problems
    # A dose is never chosen by an illness that is over.
    past = () if frame.intent is Intent.DOSE else record.summary.past
    for problem in (fact for fact in (*current, *past) if fact.topic is Topic.PROBLEM):
        plain = re.sub(r" \(\w+\)$", "", problem.name)
        named = [m for m in vocabulary.mentions(plain) if m.role is Role.CONDITION]
        forms = forms_of(plain, *(form for mention in named for form in mention.forms))
        if set(terms(plain)) <= vague:
            continue
        # "Type 2 diabetes" is what a guideline means by "diabetes".
        ends = (" ".join(plain.split()[at:]) for at in range(1, len(plain.split())))
        kin = [end for end in ends if _is_particular(end, vocabulary)]
        kin += (
            wider for wider, kinds in table("records")["wider"].items() if _is_kind(forms, kinds)
        )
        words = _clause(problem, forms) or plain
        whole = {term for form in forms for term in form[-1:]} | asked.set | vague
        described = [*terms(words), *filter(_opposites, terms(" ".join(kin)))]
        # "If it becomes severe" sets aside that it is uncomplicated.
        qualifiers = (
            t for t in described if t not in whole and len(t) > 3 and not _opposites(t) & asked.set
        )
        sort = Sort.DIAGNOSIS if problem in current else Sort.HISTORY
        filled = _filled("diagnosis", problem, today)
        own, verb = tuple(dict.fromkeys(qualifiers)), "has" if problem in current else "had"
        yield Circumstance(sort, filled, forms, forms_of(*kin), own, f"{verb} {words}")


def medicines(
    record: Record, frame: Frame, vocabulary: Vocabulary, today: date
) -> Iterator[Circumstance]:
    drugs = {name for slot in frame.having(Role.DRUG) for name in (slot.name, *slot.parts)}
    for medicine in record.summary.medicines:
        own = ingredients(medicine.name, vocabulary)
        if own & drugs:
            continue
        wider = {name for drug in own for name in classes(drug)}
        meant = bool(wider & drugs) or asks_of_medicines(frame)
        wider -= {name for drug in drugs for name in classes(drug)} | drugs
        yield Circumstance(
            Sort.ASKED_MEDICINE if meant else Sort.MEDICINE,
            _filled("medicine", medicine, today),
            forms_of(*_spellings(own or {medicine.name}, vocabulary)),
            forms_of(*_spellings(wider, vocabulary)),
            clause=f"takes {' and '.join(sorted(own)) or medicine.name}",
        )


def allergies(
    record: Record, frame: Frame, vocabulary: Vocabulary, today: date
) -> Iterator[Circumstance]:
    """Those to a drug that is asked about, which a source may call "hypersensitivity"."""
    drugs = {name for slot in frame.having(Role.DRUG) for name in (slot.name, *slot.parts)}
    forms = forms_of(*table("records")["warnings"]["allergy"])
    for fact in record.summary.allergies:
        own = ingredients(fact.name, vocabulary)
        if any(allergic_link(allergen, drug) is not None for allergen in own for drug in drugs):
            filled = Filled(f"allergy: {fact.name}", fact.name, fact.when, fact.quote)
            yield Circumstance(Sort.ALLERGY, filled, forms, clause=f"is allergic to {fact.name}")


def states(used: Sequence[Offer]) -> Iterator[Circumstance]:
    """Those that a passage may name without giving a band."""
    for offer in used:
        if (group := GROUPS.get(offer.filled.name)) and offer.is_notable:
            sort = Sort.KIDNEYS if offer.filled.name == "eGFR" else Sort.MOTHERHOOD
            forms = forms_of(*words_of(group))
            said = "has renal impairment, " if sort is Sort.KIDNEYS else "is "
            stage = terms(" ".join(re.findall(r"\w+ trimester", offer.words)))
            value = offer.slots[-1].value
            yield Circumstance(
                sort, offer.filled, forms, (), tuple(stage), said + offer.words, value
            )


def _is_kind(forms: Sequence[Form], kinds: Sequence[str]) -> bool:
    return not set(forms).isdisjoint(forms_of(*kinds))


def _is_particular(words: str, vocabulary: Vocabulary) -> bool:
    if len(words.split()) > 1:
        return True
    named = any(mention.role is Role.CONDITION for mention in vocabulary.mentions(words))
    return named and words.lower() not in table("questions")["vague"]


def _spellings(names: set[str] | frozenset[str], vocabulary: Vocabulary) -> list[str]:
    known = (form for name in sorted(names) for m in vocabulary.mentions(name) for form in m.forms)
    return [*sorted(names), *known]


def asks_of_medicines(frame: Frame) -> bool:
    """ "With his other tablets", or an interaction with nothing else named."""
    said = partial(wording, "records", "questions", language=frame.language)
    theirs = said("possessives")
    for word in said("medicines").finditer(frame.question):
        if theirs.search(" ".join(frame.question[: word.start()].split()[-3:])):
            return True
        if said("following").match(frame.question[word.end() :].lstrip()):
            return True
    if said("takes").search(frame.question):
        return True
    alone = len(frame.having(Role.DRUG)) < 2
    return alone and frame.intent is Intent.INTERACTION


def _clause(problem: Fact, forms: Sequence[Form]) -> str:
    """The diagnosis with the words that lead up to it, and a "provoked by surgery" after it."""
    if problem.quote.language != ENGLISH:  # The vignette is English, as the name is.
        return ""
    for clause in _CLAUSE.split(problem.quote.text):
        words = clause.split()
        for end in range(1, len(words) + 1):
            if any(map(Terms(" ".join(words[max(0, end - 6) : end])).has, forms)):
                cause = _CAUSE.search(problem.quote.text)
                aside = re.search(rf"{re.escape(words[end - 1])} \((\w+)\)", problem.quote.text)
                lead = words[max(0, end - _BESIDE - len(problem.name.split())) : end]
                said = dropwhile(lambda word: not terms(word), lead)
                return " ".join(
                    [
                        *said,
                        *(aside.groups() if aside else ()),
                        *(cause[0].split() if cause else ()),
                    ]
                )
    return ""


def _filled(kind: str, fact: Fact, today: date) -> Filled:
    filled = Filled(f"{kind}: {fact.name}", fact.name, fact.when, fact.quote)
    since = (today - fact.when).days if fact.when else 0
    # A bundle says itself what is still active.
    if since > table("records")["stale"][kind] and not fact.quote.record:
        reason = (
            tr("It was last recorded as taken {age} ago.")
            if fact.topic is Topic.MEDICINE
            else tr("It was last recorded as current {age} ago.")
        )
        reason = reason.format(age=age_shown(since))
        return replace(filled, use=Use.STALE, reason=reason)
    return filled
