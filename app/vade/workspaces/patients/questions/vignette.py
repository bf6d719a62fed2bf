"""Asks the library a question with the record's facts before it, as a clinician would word them.

Told the whole record, the models would bring up the kidney table whatever was asked. So a fact is
told only if the library speaks of it together with what is asked, and the question is also asked
without it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from vade.answer.answer import Answer
from vade.answer.selection import Finder
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.lists import table, wording
from vade.clinical.population.judge import holds
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.library.records import Filters
from vade.search.candidate import Candidate
from vade.search.placed_passage import PlacedPassage
from vade.search.query import Query, Terms, prepare, share
from vade.search.searcher import DEPTH, SHORTLIST, Searcher
from vade.workspaces.patients.questions.circumstances import Circumstance, Sort, states
from vade.workspaces.patients.questions.values import Offer

_MOST_FACTS = 2
_LOOKED_AT = 20  # passages for each fact
_LEAST_COVER = 0.5
_SIZES = ("age", "weight")


@dataclass(frozen=True)
class Vignette:
    searcher: Searcher
    vocabulary: Vocabulary
    used: Sequence[Offer]
    circumstances: Sequence[Circumstance]

    def find(self, frame: Frame, filters: Filters) -> Answer:
        """`frame` has the record's values, so that the rules know the patient in every asking."""
        facts = self._bearing(self.query(frame, None), filters)
        for fact in facts:
            if self._overrules(frame, filters, fact):
                return self._find(frame, filters, fact)
        plain, *told = (self._find(frame, filters, fact) for fact in (None, *facts))
        turned = [one for fact, one in zip(facts, told, strict=True) if _turns_on(one, fact)]
        return max([*turned, plain], key=_sureness)

    def query(self, frame: Frame, fact: Circumstance | None) -> Query:
        """It seeks the question and this fact, but its patient is the whole record's."""
        dosing = frame.intent is Intent.DOSE
        sizes = [o for o in self.used if o.filled.name in _SIZES]
        sizes = sizes if dosing or any(offer.is_child for offer in sizes) else []
        # A dose that is silent on pregnancy is excluded, so there it must always be named.
        named = [*sizes, *(o for o in self.used if dosing and o.filled.name == "pregnancy")]
        unnamed = {slot for offer in self.used if offer not in named for slot in offer.slots}
        own = replace(frame, slots=tuple(slot for slot in frame.slots if slot not in unnamed))
        query = _without_idle_words(prepare(own, self.searcher.library, self.vocabulary))
        values = (slot.value for offer in self.used for slot in offer.slots if slot.value)
        said = [f"is {o.words}" if o.filled.name == "age" else f"weighs {o.words}" for o in sizes]
        if fact:
            said.append(fact.clause)
            concepts = (*query.concepts, fact.concept)
            query = replace(query, concepts=concepts, keywords=fact.keywords | query.keywords)
        return replace(
            query,
            frame=frame,
            text=f"The patient {' and '.join(said)}. {query.text}" if said else query.text,
            values=tuple(dict.fromkeys([*query.values, *values])),
        )

    def _overrules(self, frame: Frame, filters: Filters, fact: Circumstance) -> bool:
        query = self.query(frame, fact)
        return bool(_rule(query, fact) and _overruling(self.searcher.gather(query, filters), fact))

    def _find(self, frame: Frame, filters: Filters, fact: Circumstance | None) -> Answer:
        plain = self.searcher
        searcher = _Telling(plain.library, plain.embedder, plain.reranker, plain.ranker, self, fact)
        return Finder(searcher, self.vocabulary).find(frame, filters)

    def _bearing(self, query: Query, filters: Filters) -> list[Circumstance]:
        """The few that the library names together with most of the question."""
        asked = Terms(query.text)
        known = [*states(self.used), *self.circumstances]
        # "With his tablets" is no question about his kidneys.
        known = [one for one in known if one.sort is Sort.ASKED_MEDICINE] or known
        covers = {
            one: self._cover(query, one, filters)
            for one in known
            if one.qualifiers or one.value or one.share_in(asked) < 1
            if one.sort is not Sort.MEDICINE or not query.of(Role.DRUG) or not query.asks
        }
        bearing = (one for one in covers if covers[one] >= _LEAST_COVER)
        return sorted(bearing, key=lambda one: (not one.is_state, -covers[one]))[:_MOST_FACTS]

    def _cover(self, query: Query, fact: Circumstance, filters: Filters) -> float:
        library, drugs = self.searcher.library, query.of(Role.DRUG)
        hits = library.keyword_search(query.keywords | fact.keywords, _LOOKED_AT, filters)
        passages = [PlacedPassage(f.entry, f.passage) for f in library.found([n for n, _ in hits])]
        naming = (one.own for one in passages if fact.share_in(*one.own))
        covers = (
            (share(query.topics, *own) + share(drugs or query.topics, *own)) / 2 for own in naming
        )
        return max(covers, default=0)


@dataclass(frozen=True)
class _Telling(Searcher):
    """The library's search and ranker, given the vignette instead of the question."""

    vignette: Vignette
    fact: Circumstance | None

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        candidates = super().gather(self.vignette.query(query.frame, self.fact), filters, depth)
        return (self.fact and _overruling(candidates, self.fact)) or candidates

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        return super().rank(candidates[0].query, candidates, k) if candidates else []


def _overruling(candidates: Sequence[Candidate], fact: Circumstance) -> list[Candidate]:
    """The lines that set the usual advice aside. Where there are any, no other may be marked."""
    rule = _rule(candidates[0].query, fact) if candidates else None
    return [c for c in candidates if rule and not c.lacks_drug and rule(c, fact)]


def _rule(query: Query, fact: Circumstance) -> Callable[[Candidate, Circumstance], bool] | None:
    def says(cue: str) -> bool:
        return wording("records", "questions", cue).search(query.frame.question) is not None

    if not (fact.is_state and query.of(Role.DRUG)):
        return None
    # "Every 12 hours" is no answer to "for how long?"
    if "amount" in query.asks or says("spacing"):
        return _adjusts_dose if fact.sort is Sort.KIDNEYS else None
    return _forbids if says("permission") and not says("open") and not query.asks else None


def _adjusts_dose(candidate: Candidate, fact: Circumstance) -> bool:
    return candidate.gives_dose and candidate.is_timed and _is_in_band(candidate, fact)


def _forbids(candidate: Candidate, fact: Circumstance) -> bool:
    named = fact.share_in(candidate.text, Terms(" ".join(candidate.steps[:1])))
    meant = _is_in_band(candidate, fact) or (named and not candidate.outside_band)
    return bool(meant) and candidate.advises_against and not candidate.passage.apparatus


def _is_in_band(candidate: Candidate, fact: Circumstance) -> bool:
    return fact.value is not None and holds(fact.value, *candidate.populations).inside


def _turns_on(answer: Answer, fact: Circumstance) -> bool:
    return bool(answer.quotes) and fact.is_named_by(answer.quotes[0])


def _sureness(answer: Answer) -> float:
    return answer.confidence.section if answer.confidence else 0.0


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
