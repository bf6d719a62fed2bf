"""The named features by which a library passage bears on one patient."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vade.clinical.bands import Fit
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.patients.circumstances import Circumstance, Sort
from vade.patients.filling import Offer
from vade.search.candidate import SHORT, Candidate
from vade.search.query import Query, Terms

_Features = Iterator[tuple[str, float]]
_SIZES = ("age", "weight")
_PROBLEMS = (Sort.DIAGNOSIS, Sort.HISTORY)


@dataclass(frozen=True)
class Bearing:
    alone: Query
    """The question without the record."""
    used: Sequence[Offer]
    known: Sequence[Circumstance]
    candidates: Sequence[Candidate]

    def features(self, candidate: Candidate, gate: float) -> dict[str, float]:
        """`gate` is how far the candidate covers the question, and scales what it can gain."""
        found: dict[str, float] = defaultdict(float)
        for name, value in *self._of_values(candidate), *self._of_circumstances(candidate):
            found[name] = max(found[name], gate * value)
        problems = (one for one in self._unasked if one.sort in _PROBLEMS)
        rare = sum(self._rarity[one] * one.share_in(*_texts(candidate)) for one in problems)
        found["telling diagnoses"] = gate * min(rare, 2)
        found["warns this patient"] = self._warns(candidate)
        return {name: value for name, value in found.items() if value}

    def words(self, candidate: Candidate) -> str:
        """What it names of the patient, as the record puts it."""
        named = [one for one in self._leant if one.share_in(*_texts(candidate))]
        return ", ".join(one.words for one in sorted(named, key=self._rarity.__getitem__)[-2:])

    def may_be_outside(self, candidate: Candidate) -> bool:
        """Prose that sets a limit in passing is not ruled out by an adult's ordinary values."""
        if self.alone.prescribes or _is_row(candidate) or self._child:
            return False
        telling = (o for o in self.used if o.is_notable and o.filled.name not in _SIZES)
        values = (slot.value for offer in telling for slot in offer.slots if slot.value)
        return all(Fit.OUTSIDE not in candidate.fit(value) for value in values)

    @cached_property
    def _child(self) -> bool:
        return any(offer.is_child for offer in self.used)

    @cached_property
    def _of_medicines(self) -> bool:
        """Then only they count, or "with his tablets" would get the kidney table."""
        return any(one.sort is Sort.ASKED_MEDICINE for one in self.known)

    @cached_property
    def _leant(self) -> list[Circumstance]:
        if self._of_medicines:
            return [one for one in self.known if one.sort is Sort.ASKED_MEDICINE]
        return list(self.known)

    @cached_property
    def _unasked(self) -> list[Circumstance]:
        asked = Terms(self.alone.text)
        return [one for one in self._leant if one.share_in(asked) < 1]

    @cached_property
    def _rarity(self) -> dict[Circumstance, float]:
        """Hypertension tells little apart among the passages on blood pressure."""
        return {
            one: (1 - sum(naming) / max(len(naming), 1)) ** 2
            for one in self._leant
            for naming in [[bool(one.share_in(*_texts(c), c.title)) for c in self.candidates]]
        }

    def _of_values(self, candidate: Candidate) -> _Features:
        amount, child = "amount" in self.alone.asks, self._child
        used = () if self._of_medicines else self.used
        for value in (slot.value for offer in used for slot in offer.slots if slot.value):
            own, above = candidate.fit(value)
            if (own or above) <= Fit.NO_BAND:
                continue
            if value.measure not in _SIZES:
                yield "result in band", 1
                yield "result in band, drug named", bool(self.alone.of(Role.DRUG))
                yield "result picks row", own > 0 and _is_row(candidate)
                continue
            yield "child's band", child
            yield "size in band, dose asked", amount
            if own > 0 and _is_row(candidate):
                yield "size picks row, dose asked", amount
                yield "size picks child's row", child
                yield "size inside band", own is Fit.INSIDE
        yield "for children", child * candidate.features["same population"]
        yield "for adults", (amount and not child) * candidate.features["same population"]

    def _of_circumstances(self, candidate: Candidate) -> _Features:
        text, context = _texts(candidate)
        drug, condition = bool(self.alone.of(Role.DRUG)), bool(self.alone.of(Role.CONDITION))
        for one in self._leant:
            share = one.share_in(text, context)
            qualified = one.qualified_in(text, context) if share else 0
            yield "record's own words", qualified
            yield "other kind than the record's", qualified < 0
            if one.sort in _PROBLEMS and one in self._unasked:
                weight = 1 if one.sort is Sort.DIAGNOSIS else 0.6
                titled = one.share_in(candidate.title, candidate.nearby)
                yield "names diagnosis", weight * one.share_in(text)
                yield "under diagnosis", weight * one.share_in(context)
                yield "diagnosis fills question", weight * max(share, titled / 2) * (not condition)
            elif one.sort in (Sort.MEDICINE, Sort.ASKED_MEDICINE):
                yield "names medicine asked of", self._of_medicines * one.share_in(text)
                yield "medicine fills question", (not drug) * one.share_in(context, candidate.title)
            elif one.sort is Sort.MOTHERHOOD:
                yield "names motherhood", share
                yield "motherhood in own words", one.share_in(text)
            elif one.sort is Sort.KIDNEYS:
                yield "names kidneys, drug named", share * drug
                yield "names kidneys, dose asked", share * ("amount" in self.alone.asks)

    def _warns(self, candidate: Candidate) -> float:
        """To "can she have it?", the passage that advises against it in someone like her."""
        question, features = self.alone.frame.question, candidate.features
        asks = wording("records", "questions", "permission").search(question)
        if not (asks and self.alone.of(Role.DRUG) and features["advises against"]):
            return 0
        if features["lacks drug"] or self.alone.asks or self._of_medicines:
            return 0
        banded = dict(self._of_values(candidate)).keys() & {"result in band"}
        named = (one.share_in(candidate.text) * self._rarity[one] for one in self._unasked)
        return 1.0 if banded else max(named, default=0)


def _texts(candidate: Candidate) -> tuple[Terms, Terms]:
    return candidate.text, candidate.context


def _is_row(candidate: Candidate) -> bool:
    return len(candidate.cells) > 1 or len(candidate.passage.text) < SHORT
