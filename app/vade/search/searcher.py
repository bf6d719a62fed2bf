"""The stages of a search: retrieve, shortlist, rerank."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.terms import terms
from vade.document import Kind, SourceType
from vade.library.library import Library
from vade.library.records import Filters
from vade.search.candidate import Candidate
from vade.search.features import CROSS_ENCODER, READ_TWICE, weigh_up
from vade.search.fusion import Hit, retrieve
from vade.search.glossaries import glossary
from vade.search.patient_clause import narrowed
from vade.search.query import Query
from vade.search.ranker import Ranker, ranked
from vade.search.trace import Ranked, Stage

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder, Reranker

DEPTH = 80
SHORTLIST = 24
MULTILINGUAL_SHARE = 0.5
_TRACED = 10
_NEIGHBOURS = (-2, -1, 1)


@dataclass(frozen=True)
class Searcher:
    """Without its models it still searches by keyword."""

    library: Library
    embedder: "Embedder | None"
    reranker: "Reranker | None"
    ranker: Ranker
    multilingual: Callable[[], "Reranker | None"]
    """Loads the second reranker, which English alone never needs."""

    def gather(self, query: Query, filters: Filters, depth: int = DEPTH) -> list[Candidate]:
        """What either index finds, with every feature but the cross-encoder's."""
        hits = retrieve(self.library, self.embedder, query.text, query.keywords, depth, filters)
        return self.weigh(query, hits)

    def weigh(self, query: Query, hits: list[Hit]) -> list[Candidate]:
        wanted = {hit.id + step for hit in hits for step in (0, *_NEIGHBOURS)}
        found = {found.id: found for found in self.library.found(sorted(wanted))}
        indications = cache(self._indications)
        candidates = []
        for hit in (hit for hit in hits if hit.id in found):
            entry, passage = found[hit.id].entry, found[hit.id].passage
            beside = (found.get(hit.id + step) for step in _NEIGHBOURS)
            # Rows and items of their own are about something else, however near they stand.
            around = " ".join(
                other.passage.text
                for other in beside
                if other and other.entry.id == entry.id and other.passage.kind is not Kind.ROW
                if passage.context.startswith(other.passage.context)
            )
            candidate = Candidate(
                entry,
                narrowed(passage, query, entry.provenance.language),
                around,
                self.library.lineage(entry.id, passage.locations[0].block),
                glossary(self.library, query.vocabulary, entry),
                query=query,
                hit=hit,
            )
            labelled = query.prescribes and entry.provenance.source_type is SourceType.LABEL
            if labelled and all(
                m.role is not Role.CONDITION
                for m in query.vocabulary.mentions(passage.context, candidate.language)
            ):
                candidate.around += " " + indications(entry.id, candidate.language)
            candidates.append(candidate)
        weigh_up(candidates)
        return candidates

    def _indications(self, label: int, language: str) -> str:
        """A label says once what its drug is for, and not again beside each dose."""
        words = dict.fromkeys(terms("indications"), 1.0)
        hits = self.library.keyword_search(words, 12, Filters(documents=(label,)))
        passages = (found.passage for found in self.library.found([id for id, _ in hits]))
        headed = wording("questions", "passages", "indications", language=language)
        return " ".join(passage.text for passage in passages if headed.search(passage.context))

    def read(self, query: Query, candidates: list[Candidate]) -> None:
        """Adds the cross-encoder's score to their features."""
        if not (self.reranker and candidates):
            return
        texts = [one.in_english(one.read_out) for one in candidates]
        for one, logit in zip(candidates, self.reranker.scores(query.text, texts), strict=True):
            one.features[CROSS_ENCODER] = float(logit) / 10
        foreign = [one for one in candidates if {one.language, query.frame.language} != {ENGLISH}]
        if foreign and (second := self.multilingual()):
            question = query.frame.question if query.frame.language != ENGLISH else query.text
            logits = second.scores(question, [one.read_out for one in foreign])
            for one, logit in zip(foreign, logits, strict=True):
                gap = float(logit) / 10 - one.features[CROSS_ENCODER]
                one.features[CROSS_ENCODER] += MULTILINGUAL_SHARE * gap
                one.features[READ_TWICE] = 1.0

    def rank(
        self, query: Query, candidates: list[Candidate], k: int = SHORTLIST
    ) -> list[Candidate]:
        shortlist = ranked(candidates, self.ranker.shortlist)[: max(k, SHORTLIST)]
        self.read(query, shortlist)
        return ranked(shortlist, self.ranker.order if self.reranker else self.ranker.shortlist)

    def trace(self, gathered: list[Candidate], final: list[Candidate]) -> tuple[Stage, ...]:
        def stage(name: str, scores: dict[Candidate, float], explain: bool = False) -> Stage:
            best = sorted(scores, key=lambda candidate: -scores[candidate])[:_TRACED]
            return Stage(name, tuple(self._ranked(c, scores[c], explain) for c in best))

        return (
            stage("Keywords (BM25)", {c: c.hit.keyword for c in gathered if c.hit.keyword}),
            stage("Vectors", {c: c.hit.dense for c in gathered if c.hit.dense}),
            stage("Fused", {c: c.hit.fused for c in gathered}),
            stage("Cross-encoder", {c: 10 * c.features.get(CROSS_ENCODER, 0) for c in final}),
            stage("Final", {c: c.score for c in final}, explain=True),
        )

    def _ranked(self, candidate: Candidate, score: float, explain: bool) -> Ranked:
        passage = candidate.passage
        added = {
            name: round(weight * candidate.features[name], 2)
            for name, weight in self.ranker.order.items()
            if explain and candidate.features.get(name)
        }
        return Ranked(
            passage.text,
            passage.context,
            candidate.entry.file,
            passage.page,
            round(score, 3),
            added,
        )
