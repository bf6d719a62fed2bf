"""Lets the library's ranking lean towards the passages that speak of this patient.

The question alone finds and scores the passages. The record rules out those for other patients,
and adds to a passage only as far as that covers the question. Written into the question instead,
a low eGFR would bring up the kidney table whatever was asked.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.bands import Fit
from vade.clinical.frame import Frame, Role
from vade.clinical.lists import table
from vade.clinical.terms import terms
from vade.folders import RESOURCES
from vade.library.records import Filters
from vade.patients.circumstances import Circumstance, Sort, states
from vade.patients.filling import Offer
from vade.search.candidate import SHORT, Candidate
from vade.search.features import patient_features
from vade.search.fusion import Hit, retrieve
from vade.search.query import Query, Terms, prepare
from vade.search.ranker import Ranker, fitted, ranked, weigh
from vade.search.searcher import DEPTH, SHORTLIST, Searcher

WEIGHTS = RESOURCES / "patient_ranker.json"
"""Written by benchmarks/fit_patients.py."""
ALONE = "question alone"
_GAINS = ("in band", "in band row", "in band above", "same population")
_REACH = 4
"""How many times deeper a passage may lie for the question alone, if it names the patient."""
_LEAST_COVER = 0.3


@cache
def leaning() -> Ranker:
    """Its weights are added to those of the library's ranker."""
    return with_weights(**json.loads(WEIGHTS.read_text("utf-8")))


def with_weights(order: dict[str, float], answers: dict[str, float]) -> Ranker:
    plain = fitted()
    names = plain.answers.keys() | answers.keys()
    summed = {name: plain.answers.get(name, 0) + answers.get(name, 0) for name in names}
    return Ranker({ALONE: 1, **order}, {ALONE: 1, **order}, summed, plain.threshold)


@dataclass(frozen=True)
class PatientSearcher(Searcher):
    used: Sequence[Offer] = ()
    circumstances: Sequence[Circumstance] = ()

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        alone, known = self._alone(query), [*self.circumstances, *states(self.used)]
        values = [slot.value for offer in self.used for slot in offer.slots if slot.value]
        own = replace(alone, frame=query.frame, values=(*alone.values, *values), ages=query.ages)
        candidates = self.weigh(own, self._hits(alone, query, known, filters, depth))
        covers = [candidate.features["covers with neighbours"] for candidate in candidates]
        least, most = _LEAST_COVER * max(covers, default=0), max(covers, default=0)
        for candidate, cover in zip(candidates, covers, strict=True):
            features = candidate.features
            plain = patient_features(alone, candidate)
            unleant = features | {name: plain[name] for name in _GAINS}
            gate = max(0, cover - least) / (most - least or 1) * (1 - features["lacks drug"])
            added = self._of_values(alone, candidate) | _of_circumstances(alone, candidate, known)
            features |= {name: gate * value for name, value in added.items() if value}
            features[ALONE] = weigh(fitted().shortlist, unleant)
            features["before reading"] = weigh(fitted().order, unleant)
        return candidates

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        # Those for other patients will be refused, and must not crowd out the rest.
        shortlist = ranked(candidates, {**self.ranker.shortlist, "outside band": -3})
        shortlist = shortlist[: max(k, SHORTLIST)]
        self.read(self._alone(query), shortlist)
        for features in (candidate.features for candidate in shortlist):
            read = fitted().order["cross-encoder"] * features.get("cross-encoder", 0)
            features[ALONE] = features["before reading"] + read
        return ranked(shortlist, self.ranker.order)

    def _alone(self, query: Query) -> Query:
        """Without the record's slots, or the words that only point at the record."""
        added = {slot for offer in self.used for slot in offer.slots}
        frame: Frame = replace(
            query.frame, slots=tuple(s for s in query.frame.slots if s not in added)
        )
        alone = prepare(frame, self.library, query.vocabulary)
        idle = _idle()
        kept = [c for c in alone.concepts if c.role is not Role.TERM or set(terms(c.name)) - idle]
        keywords = {
            term: weight * (0.3 if term in idle else 1) for term, weight in alone.keywords.items()
        }
        return replace(alone, concepts=tuple(kept) or alone.concepts, keywords=keywords)

    def _hits(
        self,
        alone: Query,
        query: Query,
        known: Sequence[Circumstance],
        filters: Filters,
        depth: int,
    ) -> list[Hit]:
        """The question's best, and from further down those that the record brings up."""
        library = self.library
        hits = retrieve(library, self.embedder, alone.text, alone.keywords, _REACH * depth, filters)
        words: dict[Sort, dict[str, float]] = defaultdict(dict)
        for one in known:
            for form in (*one.forms[:4], *one.kin[:2]):
                words[one.sort] |= dict.fromkeys(form, 0.8 / len(form))
        searches = [query.keywords, *(extra | alone.keywords for extra in words.values())]
        raised = {
            id
            for search in searches
            for id, _ in library.keyword_search(search, depth // 4, filters)
        }
        return [hit for rank, hit in enumerate(hits) if rank < 1.25 * depth or hit.id in raised]

    def _of_values(self, alone: Query, candidate: Candidate) -> dict[str, float]:
        found: dict[str, float] = {}
        row = len(candidate.cells) > 1 or len(candidate.passage.text) < SHORT
        amount = "amount" in alone.asks
        child = any(offer.is_child for offer in self.used)
        for value in (slot.value for offer in self.used for slot in offer.slots if slot.value):
            own, above = candidate.fit(value)
            if (own or above) <= Fit.NO_BAND:
                continue
            if value.measure not in ("age", "weight"):
                found["result in band"] = 1
                found["result in band, drug named"] = bool(alone.of(Role.DRUG))
                found["result in band, dose asked"] = amount
                found["result in band, own words"] = own > 0
                continue
            found["child's band"] = child
            found["size in band, dose asked"] = amount
            if own > 0 and row:
                found["size picks row, dose asked"] = amount
                found["size picks child's row"] = child
                found["size inside band"] = max(own is Fit.INSIDE, found.get("size inside band", 0))
        found["for children"] = child and candidate.features["same population"]
        found["for adults"] = amount and not child and candidate.features["same population"]
        return found


@cache
def _idle() -> frozenset[str]:
    listed = table("records")["questions"]
    return frozenset(
        terms(" ".join([*listed["medicines"], *listed["possessives"], *listed["idle"]]))
    )


def _of_circumstances(
    alone: Query, candidate: Candidate, known: Sequence[Circumstance]
) -> dict[str, float]:
    found: dict[str, float] = defaultdict(float)
    text, context = candidate.text, candidate.context
    no_drug, no_condition = not alone.of(Role.DRUG), not alone.of(Role.CONDITION)
    asked = Terms(alone.text)

    def note(name: str, value: float) -> None:
        found[name] = max(found[name], value)

    for one in known:
        share, titled = one.share_in(text, context), one.share_in(candidate.title, candidate.nearby)
        qualified = one.qualified_in(text, context) if share else 0
        note("record's own words", qualified)
        note("other kind than the record's", qualified < 0)
        if one.sort in (Sort.DIAGNOSIS, Sort.HISTORY) and one.share_in(asked) < 1:
            weight = 1 if one.sort is Sort.DIAGNOSIS else 0.6
            note("names diagnosis", weight * one.share_in(text))
            note("under diagnosis", weight * one.share_in(context))
            note("diagnosis fills question", weight * max(share, titled / 2) * no_condition)
        elif one.sort in (Sort.MEDICINE, Sort.ASKED_MEDICINE):
            meant = one.sort is Sort.ASKED_MEDICINE
            note("names medicine asked of" if meant else "names medicine", one.share_in(text))
            note("medicine fills question", no_drug * one.share_in(text, context, candidate.title))
        elif one.sort is Sort.MOTHERHOOD:
            note("names motherhood", share)
            note("motherhood in own words", one.share_in(text))
        elif one.sort is Sort.KIDNEYS:
            note("names kidneys, drug named", share * (not no_drug))
            note("names kidneys, dose asked", share * ("amount" in alone.asks))
    return found
