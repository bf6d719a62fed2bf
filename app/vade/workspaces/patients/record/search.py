"""Searches one patient's record. Its indexes are made in memory, and go with it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from math import log
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vade.clinical.frame import Frame, Role
from vade.clinical.lists import table, wording
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english
from vade.search.query import Terms
from vade.search.quote import Quote
from vade.workspaces.patients.questions.circumstances import forms_of
from vade.workspaces.patients.record.model import Event, Fact, Record, Topic

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder, Reranker

_EMBEDDED = 600
"""The newest lines that get a vector. Older ones are found by their words."""
_SHORTLIST = 8
_MEANT = -4.0
"""The cross-encoder's least score for a line that shares no word with the question."""
_NEWEST = 1.0
"""What the newest line gains on the oldest."""


class RecordIndex:
    def __init__(self, record: Record, embedder: "Embedder", reranker: "Reranker") -> None:
        self._record, self._embedder, self._reranker = record, embedder, reranker
        lines = (line for source in record.sources for line in source.lines)
        newest = sorted(lines, key=lambda line: str(line.when or ""), reverse=True)
        # Of a value that is measured at every visit, the latest stands for the rest.
        self._lines = list({_kind(line): line for line in reversed(newest)}.values())
        self._lines.sort(key=lambda line: str(line.when or ""), reverse=True)
        self._terms = [Terms(_said(line), line.quote.language) for line in self._lines]

    @cached_property
    def _vectors(self) -> NDArray[np.float32]:
        return self._embedder.passages([_english(line) for line in self._lines[:_EMBEDDED]])

    def is_asked(self, frame: Frame) -> bool:
        """Whether the question is about what the record says, rather than what to do."""
        recalls = wording("records", "questions", "recall", language=frame.language)
        return recalls.search(frame.question) is not None

    def listed(self, frame: Frame) -> Iterator[Quote]:
        """The summary's lines, where the question asks for a result or for a whole list."""
        summary, question = self._record.summary, frame.question
        asked, said = Terms(question, frame.language), partial(wording, language=frame.language)
        for result in summary.results:
            named = result.measure in table("measures")
            if (named and said("measures", result.measure, "names").search(question)) or (
                (name := tuple(terms(result.name))) and asked.has(name)
            ):
                yield result.quote
        allergies = summary.allergies, summary.uncertain, summary.negated
        lists: dict[str, Sequence[Fact]] = {
            "allergies": [f for facts in allergies for f in facts if f.topic is Topic.ALLERGY],
            "family": summary.family,
            "medicines": () if frame.having(Role.DRUG, Role.CONDITION) else summary.medicines,
            "problems": () if frame.having(Role.DRUG, Role.CONDITION) else summary.problems,
        }
        for listing, facts in lists.items():
            if said("records", "questions", listing).search(question):
                yield from (fact.quote for fact in facts)

    def search(self, frame: Frame) -> list[Quote]:
        """Best first, and only those that bear on the question."""
        if not self._lines:
            return []
        shares, english = self._shares(frame), in_english(frame.question, frame.language)
        nearest = np.argsort(-self._vectors @ self._embedder.untuned(english), kind="stable")
        worded = sorted(filter(shares.__getitem__, range(len(shares))), key=lambda n: -shares[n])
        shortlist = list(dict.fromkeys([*worded[:_SHORTLIST], *map(int, nearest[:_SHORTLIST])]))
        texts = [_english(self._lines[number]) for number in shortlist]
        scores = {
            number: logit / 3 + 4 * shares[number] - _NEWEST * number / len(self._lines)
            for number, logit in zip(shortlist, self._reranker.untuned(english, texts), strict=True)
            if shares[number] > 0.25 or logit > _MEANT
        }
        return [self._lines[number].quote for number in sorted(scores, key=lambda n: -scores[n])]

    def _shares(self, frame: Frame) -> list[float]:
        """How much of the question each line holds, the rarer words counting for more."""
        slots = frame.having(Role.DRUG, Role.CONDITION, Role.TERM, Role.POPULATION)
        concepts = [forms_of(s.typed, s.name, *s.forms, *s.parts) for s in slots]
        english = in_english(frame.question, frame.language)
        taken = {term for slot in slots for term in terms(in_english(slot.typed, frame.language))}
        idle = [*table("questions")["framing"], *table("records")["questions"]["recall"], "dose"]
        loose = set(terms(english)) - taken - set(terms(" ".join(idle)))
        shares, total = [0.0] * len(self._lines), 0.0
        for number, forms in enumerate([*concepts, *(((term,),) for term in loose)]):
            holding = [n for n, said in enumerate(self._terms) if any(map(said.has, forms))]
            weight = log(1 + len(shares) / max(len(holding), 1)) * (2 if number < len(slots) else 1)
            total += weight
            for line in holding:
                shares[line] += weight
        return [share / (total or 1) for share in shares]


def _said(line: Event) -> str:
    return ": ".join(filter(None, [line.quote.context, line.text]))


def _english(line: Event) -> str:
    """For the models, which know no other."""
    return in_english(_said(line), line.quote.language)


def _kind(line: Event) -> str:
    return line.text.partition(": ")[0] if line.topic is Topic.RESULT else _said(line)
