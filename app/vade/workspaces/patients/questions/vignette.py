"""Asks the library a question with the record's facts before it, as a clinician would word them.

Told the whole record, the models would bring up the kidney table whatever was asked. So a fact is
told only if the library speaks of it together with what is asked, and the question is also asked
without it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter
from statistics import fmean

from vade.answer.answer import Answer
from vade.answer.selection import Finder
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import table
from vade.clinical.population.judge import holds
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.library.records import Filters
from vade.search.candidate import Candidate
from vade.search.placed_passage import PlacedPassage
from vade.search.query import Query, Terms, prepare, share
from vade.search.searcher import DEPTH, SHORTLIST, Searcher
from vade.workspaces.patients.questions.circumstances import Circumstance, Sort, states
from vade.workspaces.patients.questions.overruling import allowed, overruling, rule
from vade.workspaces.patients.questions.values import Offer

_MOST_FACTS = 3
_LOOKED_AT = 20  # passages for each fact
_LEAST_COVER = 0.45
_TITLED = 0.7
"""What it counts for that only a passage's document is about the fact."""
_ALLOWANCE = 0.2
"""How much less sure an answer that speaks of the patient may be than one for anybody."""
_SIZES = {"age": "is {}", "weight": "weighs {}"}


@dataclass(frozen=True)
class Vignette:
    searcher: Searcher
    vocabulary: Vocabulary
    subject: str
    """ "She", "He" or "The patient"."""
    used: Sequence[Offer]
    circumstances: Sequence[Circumstance]

    def find(self, frame: Frame, filters: Filters) -> Answer:
        """`frame` has the record's values, so that the rules know the patient in every asking."""
        facts = self._bearing(self.query(frame, None), filters)
        for fact in facts:
            if self._overrules(frame, filters, fact):
                return self._find(frame, filters, fact)
        told = [(self._find(frame, filters, fact), fact) for fact in facts]
        rated = [(worth, one) for one, fact in told if (worth := _worth(one, fact))]
        if all(worth < 1 for worth, _ in rated):  # Or the question alone could not be surer.
            plain = self._find(frame, filters, None)
            rated.append((_sureness(plain), plain))
        return max(rated, key=itemgetter(0))[1]

    def query(self, frame: Frame, fact: Circumstance | None) -> Query:
        """It seeks the question and this fact, but its patient is the whole record's."""
        # A dose turns on size, and is excluded if it is silent on pregnancy.
        sought = (*_SIZES, "pregnancy") if frame.intent is Intent.DOSE else ()
        unsought = {s for o in self.used if o.filled.name not in sought for s in o.slots}
        own = replace(frame, slots=tuple(slot for slot in frame.slots if slot not in unsought))
        query = _without_idle_words(prepare(own, self.searcher.library, self.vocabulary))
        if fact:
            query = replace(
                query,
                text=f"{self.subject} {fact.clause}. {query.text}",
                concepts=(*query.concepts, fact.concept),
                keywords=fact.keywords | query.keywords,
            )
        values = (slot.value for offer in self.used for slot in offer.slots if slot.value)
        return replace(query, frame=frame, values=tuple(dict.fromkeys([*query.values, *values])))

    def size_for(self, candidate: Candidate) -> str:
        """The sentence that puts the patient in this line's band, if its band is of size."""
        clauses = [
            _SIZES[value.measure].format(offer.words)
            for offer in self.used
            if (value := offer.slots[0].value) and value.measure in _SIZES
            if holds(value, *candidate.populations).inside
        ]
        return f"{self.subject} {' and '.join(clauses)}. " if clauses else ""

    def _overrules(self, frame: Frame, filters: Filters, fact: Circumstance) -> bool:
        query = self.query(frame, fact)
        return bool(rule(query, fact) and overruling(self.searcher.gather(query, filters), fact))

    def _find(self, frame: Frame, filters: Filters, fact: Circumstance | None) -> Answer:
        plain = self.searcher
        models = plain.embedder, plain.reranker, plain.ranker, plain.multilingual
        searcher = _Telling(plain.library, *models, self, fact)
        return Finder(searcher, self.vocabulary).find(frame, filters)

    def _bearing(self, query: Query, filters: Filters) -> list[Circumstance]:
        """The few that the library names together with most of the question."""
        asked = Terms(query.text)
        known = list(states(self.used))
        # "Chronic kidney disease" would only repeat the eGFR.
        known += [one for one in self.circumstances if not any(map(one.repeats, known))]
        if not query.prescribes:  # "With his tablets" is then no question about his kidneys.
            known = [one for one in known if one.sort is Sort.ASKED_MEDICINE] or known
        covers = {
            one: 1 if one.hinders else self._cover(query, one, filters)
            for one in known
            if one.hinders or one.qualifiers or one.value or one.share_in(asked) < 1
            if one.hinders
            or one.sort is not Sort.MEDICINE
            or not query.of(Role.DRUG)
            or not query.asks
        }
        bearing = (one for one in covers if covers[one] >= _LEAST_COVER)
        return sorted(bearing, key=lambda one: (not one.is_state, -covers[one]))[:_MOST_FACTS]

    def _cover(self, query: Query, fact: Circumstance, filters: Filters) -> float:
        library, drugs = self.searcher.library, query.of(Role.DRUG)
        hits = library.keyword_search(query.keywords | fact.keywords, _LOOKED_AT, filters)
        passages = [PlacedPassage(f.entry, f.passage) for f in library.found([n for n, _ in hits])]
        covers = (
            fmean(share(asked, *one.own) for asked in (query.topics, drugs or query.topics))
            * max(fact.share_in(one.text, one.context), _TITLED * fact.share_in(one.title))
            for one in passages
        )
        return max(covers, default=0)


@dataclass(frozen=True)
class _Telling(Searcher):
    """The library's search and ranker, given the vignette instead of the question."""

    vignette: Vignette
    fact: Circumstance | None

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        found, fact = self._gather(query.frame, filters, depth), self.fact
        if fact and fact.sort is Sort.ASKED_MEDICINE:
            return [one for one in found if fact.share_in(one.text) and not one.lacks_drug]
        if not (fact and (lines := overruling(found, fact))):
            return found
        # They hold for whatever their document treats, and do not name it again.
        treating = {c.entry.id for c in found if not (c.lacks_drug or c.lacks_condition)}
        documents = tuple(sorted(treating & {line.entry.id for line in lines}))
        if documents and query.frame.having(Role.CONDITION):
            general, own = _without_conditions(query.frame), replace(filters, documents=documents)
            return overruling(self._gather(general, own, depth), fact) or lines
        return lines

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        return super().rank(candidates[0].query, candidates, k) if candidates else []

    def read(self, query: Query, candidates: list[Candidate]) -> None:
        """Told an age or a weight, the cross-encoder doubts every line that has no band for it."""
        told: dict[str, list[Candidate]] = defaultdict(list)
        for candidate in candidates:
            told[self.vignette.size_for(candidate)].append(candidate)
        for size, own in told.items():
            super().read(replace(query, text=size + query.text), own)

    def _gather(self, frame: Frame, filters: Filters, depth: int) -> list[Candidate]:
        found = super().gather(self.vignette.query(frame, self.fact), filters, depth)
        return allowed(found, list(states(self.vignette.used)))


def _worth(answer: Answer, fact: Circumstance) -> float:
    """Nothing unless it speaks of the fact. The answer without any fact is worth its confidence."""
    if not answer.quotes:
        return 0.0
    first, sureness = answer.quotes[0], _sureness(answer)
    if fact.sort is Sort.ASKED_MEDICINE and fact.is_named_by(first):
        return 1 + sureness  # Even unsure, it comes before a line on somebody else's tablets.
    # The subject of a whole guideline does not tell one passage from another.
    if not sureness or fact.share_in(Terms(first.provenance.title, first.language)):
        return sureness
    return sureness + _ALLOWANCE if fact.is_named_by(first) else 0.0


def _sureness(answer: Answer) -> float:
    return answer.confidence.section if answer.confidence else 0.0


def _without_conditions(frame: Frame) -> Frame:
    for slot in frame.having(Role.CONDITION):
        question = frame.question.replace(slot.typed or slot.name, "this")
        frame = replace(frame.without(slot), question=question)
    return frame


def _without_idle_words(query: Query) -> Query:
    """No guideline need say "her usual tablets" or "all right"."""
    idle = _idle()
    kept = [c for c in query.concepts if c.role is not Role.TERM or set(terms(c.name)) - idle]
    keywords = {term: w * (0.3 if term in idle else 1) for term, w in query.keywords.items()}
    return replace(query, concepts=tuple(kept) or query.concepts, keywords=keywords)


@cache
def _idle() -> frozenset[str]:
    listed = table("records")["questions"]
    return frozenset(
        terms(" ".join([*listed["medicines"], *listed["possessives"], *listed["idle"]]))
    )
