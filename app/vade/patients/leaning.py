"""Lets the library's ranking lean towards passages that speak of this patient's circumstances.

A diagnosis or a medicine is not put into the question, where every passage without it would be
refused. It is a feature, so it chooses among the passages that answer anyway.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import table, word_list, wording
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.library.records import Filters
from vade.patients.families import classes, ingredients
from vade.patients.filling import Offer, age_in_words
from vade.patients.record import Fact, Record, Topic
from vade.patients.reply import Filled, Use
from vade.search.candidate import Candidate
from vade.search.query import Form, Query, Terms
from vade.search.ranker import Ranker
from vade.search.searcher import DEPTH, SHORTLIST, Searcher

DIAGNOSIS, MEDICINE, ASKED_MEDICINE = (
    "patient's diagnosis",
    "patient's medicine",
    "medicine asked of",
)
STATE, QUALIFIERS = "patient's state", "record's own words"
WEIGHTS = {DIAGNOSIS: 1.5, MEDICINE: 0.5, ASKED_MEDICINE: 4.0, STATE: 2.5, QUALIFIERS: 2.0}
_KEYWORD = 0.3
_CLAUSE = re.compile(r"[,;:·()]|\.(?!\d)|\b(?:and|with|but)\b")
_BESIDE = 3
"""Words on either side of a diagnosis that may qualify it: "severe erosive GORD"."""


@dataclass(frozen=True)
class Circumstance:
    feature: str
    filled: Filled
    forms: tuple[Form, ...]
    kin: tuple[Form, ...] = ()
    """Its classes, which count for less."""
    qualifiers: tuple[Form, ...] = ()

    def share_in(self, *texts: Terms) -> float:
        def has(forms: Sequence[Form]) -> bool:
            return any(text.has(form) for text in texts for form in forms)

        return 1.0 if has(self.forms) else 0.7 * has(self.kin)

    def qualified_in(self, *texts: Terms) -> float:
        held = sum(any(text.has(form) for text in texts) for form in self.qualifiers)
        return min(held, 2) / 2


def forms_of(*texts: str) -> tuple[Form, ...]:
    return tuple(dict.fromkeys(filter(None, (tuple(terms(text)) for text in texts))))


def circumstances(
    record: Record, frame: Frame, vocabulary: Vocabulary, today: date
) -> Iterator[Circumstance]:
    asked = Terms(". ".join([frame.question, *(slot.name for slot in frame.slots)]))
    for problem in record.summary.problems:
        named = [m for m in vocabulary.mentions(problem.name) if m.role is Role.CONDITION]
        plain = re.sub(r" \(\w+\)$", "", problem.name)
        forms = forms_of(plain, *(form for mention in named for form in mention.forms))
        # "Type 2 diabetes" is what a guideline means by "diabetes".
        words = terms(plain)
        ends = (" ".join(plain.split()[at:]) for at in range(1, len(plain.split())))
        kin = [end for end in ends if _is_particular(end, vocabulary)]
        qualifiers = [term for term in [*words, *_beside(problem, forms)] if (term,) not in forms]
        filled = _filled("diagnosis", problem, today)
        own = tuple((term,) for term in dict.fromkeys(qualifiers) if term not in asked.set)
        yield Circumstance(DIAGNOSIS, filled, forms, forms_of(*kin), own)
    drugs = {name for slot in frame.having(Role.DRUG) for name in (slot.name, *slot.parts)}
    for medicine in record.summary.medicines:
        own_drugs = ingredients(medicine.name, vocabulary)
        if not own_drugs or own_drugs & drugs:
            continue
        wider = {name for drug in own_drugs for name in classes(drug)}
        meant = bool(wider & drugs) or _asks_of_medicines(frame)
        wider -= {name for drug in drugs for name in classes(drug)} | drugs
        yield Circumstance(
            ASKED_MEDICINE if meant else MEDICINE,
            _filled("medicine", medicine, today),
            forms_of(*_spellings(own_drugs, vocabulary)),
            forms_of(*_spellings(wider, vocabulary)),
        )


def _is_particular(words: str, vocabulary: Vocabulary) -> bool:
    if len(words.split()) > 1:
        return True
    named = any(mention.role is Role.CONDITION for mention in vocabulary.mentions(words))
    return named and words.lower() not in table("questions")["vague"]


def _spellings(names: set[str] | frozenset[str], vocabulary: Vocabulary) -> list[str]:
    known = (form for name in sorted(names) for m in vocabulary.mentions(name) for form in m.forms)
    return [*sorted(names), *known]


def _asks_of_medicines(frame: Frame) -> bool:
    """ "With his other tablets", or an interaction with nothing else named."""
    theirs = wording("records", "questions", "possessives")
    for word in wording("records", "questions", "medicines").finditer(frame.question):
        if theirs.search(" ".join(frame.question[: word.start()].split()[-2:])):
            return True
    alone = len(frame.having(Role.DRUG)) < 2
    return alone and frame.intent is Intent.INTERACTION


def _beside(problem: Fact, forms: Sequence[Form]) -> list[str]:
    for clause in _CLAUSE.split(problem.quote.text):
        said = terms(clause)
        for form in forms:
            for at in range(len(said)):
                if tuple(said[at : at + len(form)]) == form:
                    near = said[max(0, at - _BESIDE) : at + len(form) + _BESIDE]
                    return [term for term in near if term not in word_list("stopwords")]
    return []


def _filled(kind: str, fact: Fact, today: date) -> Filled:
    filled = Filled(f"{kind}: {fact.name}", fact.name, fact.when, fact.quote)
    since = (today - fact.when).days if fact.when else 0
    # A bundle says itself what is still active.
    if since > table("records")["stale"][kind] and not fact.quote.record:
        taken = "taken" if fact.topic is Topic.MEDICINE else "current"
        reason = f"It was last recorded as {taken} {age_in_words(since)} ago."
        return replace(filled, use=Use.STALE, reason=reason)
    return filled


def leaning(ranker: Ranker) -> Ranker:
    return replace(
        ranker, shortlist={**ranker.shortlist, **WEIGHTS}, order={**ranker.order, **WEIGHTS}
    )


def _states(used: Sequence[Offer]) -> Iterator[Circumstance]:
    """Pregnancy and kidney disease, which a passage may name without giving a band."""
    for offer in used:
        group = {"pregnancy": "pregnancy", "eGFR": "kidney function"}.get(offer.filled.name)
        if group and offer.is_notable:
            words = table("risks")["groups"][group]["words"]
            stage = forms_of(*re.findall(r"\w+ trimester", offer.words))
            yield Circumstance(STATE, offer.filled, forms_of(*words), qualifiers=stage * 2)


@dataclass(frozen=True)
class PatientSearcher(Searcher):
    used: Sequence[Offer] = ()
    circumstances: Sequence[Circumstance] = ()

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        known = [*self.circumstances, *_states(self.used)]
        keywords = {
            term: _KEYWORD * (2 if one.feature in (ASKED_MEDICINE, STATE) else 1) / len(form)
            for one in known
            if one.feature != MEDICINE
            for form in one.forms[:3]
            for term in form
        }
        unframed = (s.value for o in self.used if not o.framed for s in o.slots if s.value)
        wider = replace(
            self._described(query),
            keywords=keywords | query.keywords,
            values=(*query.values, *unframed),
        )
        candidates = super().gather(wider, filters, depth)
        for candidate in candidates:
            texts, features = (candidate.text, candidate.context), candidate.features
            for one in known:
                if share := one.share_in(*texts):
                    features[one.feature] = max(features.get(one.feature, 0), share)
                    qualified = one.qualified_in(*texts)
                    features[QUALIFIERS] = max(features.get(QUALIFIERS, 0), qualified)
        return candidates

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        return super().rank(self._described(query), candidates, k)

    def _described(self, query: Query) -> Query:
        """With what is notable of the patient, for the models."""
        said = [
            offer.words
            for offer in self.used
            if offer.is_child or (offer.is_notable and offer.filled.name not in ("age", "weight"))
        ]
        return replace(query, text=" ".join([query.text, ", ".join(said)]).strip())
