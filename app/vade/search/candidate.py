"""A passage weighed against a query: what it covers, whom it is for, and what it gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from vade.clinical.frame import Intent, Role
from vade.clinical.lists import pattern
from vade.clinical.population.groups import MOTHERS, years_of
from vade.clinical.population.judge import Verdict, applies, holds_range
from vade.clinical.population.population import Population
from vade.clinical.population.ranges import AGE, WEIGHT, Range, point
from vade.clinical.quantities.routes import routes
from vade.clinical.question import LONGEST_QUESTION
from vade.clinical.scales import on_scale
from vade.clinical.terms import terms
from vade.clinical.vocabulary.phrases import scan
from vade.clinical.vocabulary.word_for_word import is_foreign
from vade.search.fusion import Hit
from vade.search.placed_passage import PlacedPassage
from vade.search.query import Query, share

_routes = lru_cache(maxsize=1024)(routes)  # candidates share their headings
_SPECIAL = {*MOTHERS, "neonate", "elderly"}


@dataclass(eq=False, kw_only=True)
class Candidate(PlacedPassage):
    query: Query
    hit: Hit
    features: dict[str, float] = field(default_factory=dict)
    score: float = 0.0

    @cached_property
    def lacks_drug(self) -> float:
        return 1 - share(self.query.of(Role.DRUG), *self.own, self.above)

    @cached_property
    def lacks_condition(self) -> float:
        return 1 - share(self.query.of(Role.CONDITION), *self.own, self.above)

    @cached_property
    def in_band(self) -> float:
        """1 if its own band holds the patient, and half on the edge where the next may begin."""
        verdicts = (holds_range(*value, self.populations[0]) for value in self._values)
        held = (0.5 if one.edge else 1.0 for one in verdicts if one.inside)
        return max(held, default=float(bool(self._on_scale)))

    @property
    def under_band(self) -> bool:
        """Whether only a heading's band holds the patient."""
        return not self.in_band and any(verdict.inside for verdict in self._bands.values())

    @cached_property
    def outside_band(self) -> bool:
        if self._on_scale is False:
            return True
        missed = {measure for (measure, _), verdict in self._bands.items() if verdict.outside}
        # Prose sets limits in passing, so one band that holds the patient is enough there.
        if not missed or (self.in_band == 1 and not self.is_row):
            return False
        # The band that was missed may be another group's, or an age that the weight overrules.
        verdict = applies(self.query.patient, *self.populations)
        overruled = not verdict.outside and (verdict.inside or verdict.held & {AGE, WEIGHT})
        return not (missed <= {AGE, WEIGHT} and overruled)

    @cached_property
    def same_population(self) -> bool:
        ages, people = self.query.patient.said_ages, self._people.named
        spans = filter(None, (years_of(name) or years_of(name, "likely") for name in people))
        return bool(people & self.query.groups or (ages and any(map(ages.meets, spans))))

    @cached_property
    def other_population(self) -> bool:
        patient = self.query.patient
        if self.in_band:
            return False
        if patient.said_ages and applies(patient, self._people.by_name).outside:
            return True
        if patient.measured(AGE) or not patient.measured(WEIGHT):
            return False
        # A dose for the first weeks of life is not for a child of 12 kg.
        aged = (level.only(level.bands(AGE)) for level in self._levels)
        return applies(patient, *aged).outside and applies(patient, *self._levels).outside

    @property
    def special_population(self) -> bool:
        """Whether it is only for mothers, newborns or the old, and the question is not."""
        people = self._people.named
        special = people & _SPECIAL and people <= {*_SPECIAL, "adult"} and not self.in_band
        return bool(special) and not people & self.query.groups - {"adult"}

    @cached_property
    def route(self) -> int:
        """1 for the question's route and -1 for another. The nearest words that name one decide."""
        asked = {slot.name for slot in self.query.frame.having(Role.ROUTE)}
        named = (_routes(level.text, self.language) for level in self._levels) if asked else ()
        return next((1 if ways & asked else -1 for ways in named if ways), 0)

    @cached_property
    def denied(self) -> bool:
        """Whether one of the two affirms what the other denies or excepts."""
        query = self.query
        texts = (self.text, self.terms(" ".join(self.steps[:3]))) if query.denied else ()
        if any(c.share_in(*texts) == 1 for c in query.denied) and not self.shares_denial:
            return True
        # Not `applies`, to which a woman is none of "except pregnant women" until said to be.
        excepted = (self.terms(exception.text) for exception in self.populations[0].exceptions)
        whom = query.of(Role.CONDITION, Role.POPULATION)
        return any(concept.share_in(words) == 1 for words in excepted for concept in whom)

    @cached_property
    def shares_denial(self) -> bool:
        """Both say "no dehydration"."""
        foreign = is_foreign(self.language) and self.query.denied
        for text in self.passage.text, self.passage.context:
            words = [
                (word, stem) for word in scan(text) for stem in terms(self.in_english(word[1]))
            ]
            stems = tuple(stem for _, stem in words)
            for form in (form for concept in self.query.denied for form in concept.forms):
                for at in (at for at in range(len(words)) if stems[at : at + len(form)] == form):
                    span = words[at][0].start(), words[at + len(form) - 1][0].end()
                    if self.read(text).assertion(*span).denied:
                        return True
            # Word by word, "insuffisance rénale" is not in the order of "renal failure".
            named = self.read(text).mentions(self.query.vocabulary) if foreign else ()
            lacked = [
                self.terms(text[one.start : one.end]) for one in named if one.assertion.denied
            ]
            if any(c.share_in(said) == 1 for said in lacked for c in self.query.denied):
                return True
        return False

    @cached_property
    def gives_dose(self) -> bool:
        """The strengths that a medicine comes in are none, unless they are asked for."""
        headed = self.cue("asks", "amount").search(" ".join(self.heads))
        amounts = any(
            q.is_dose or q.unit.startswith("kcal") or (headed and not q.unit)
            for q in self.quantities
        )
        return amounts and not (self._is_stock and "strength" not in self.query.asks)

    @cached_property
    def has_what_is_asked(self) -> float:
        """From -1 to 1, and 0 if no kind of value is asked for."""
        found, said = self.quantities, f"{self.passage.text} {' '.join(self.heads)}"
        holds = {
            "amount": lambda: self.gives_dose,
            "time": lambda: self.is_timed or any(q.unit == "minute" for q in found),
            "rate": lambda: any(q.unit.endswith(("/hour", "/min", "minute")) for q in found),
            "share": lambda: any(q.unit == "%" for q in found),
            "number": lambda: any(q.unit or not q.is_point or self.heads for q in found),
            "maximum": lambda: bool(self.cue("asks", "maximum").search(said)),
        }
        wanted = [holds[kind]() for kind in self.query.asks if kind in holds]
        return 2 * sum(wanted) / len(wanted) - 1 if wanted else 0.0

    @property
    def reports_study(self) -> float:
        """How much it reads like a review of the evidence, where no study is asked about."""
        if self.query.frame.intent is Intent.LITERATURE:
            return 0.0
        reports = len(self.cue("passages", "reports").findall(self.passage.text))
        return min(reports + 2 * self.is_under("studies"), 3) / 3

    @property
    def _is_stock(self) -> bool:
        text = self.passage.text
        listed = any(
            ":" in text[form.end() :][:25]
            for form in pattern("dosage_forms", self.language).finditer(text)
        )
        return listed and not (self.is_timed or self.is_by_size)

    @cached_property
    def _values(self) -> list[tuple[str, Range]]:
        known = [(value.measure, point(value)) for value in self.query.values]
        sizes = (one for one in self.query.patient.values if one[0] in (AGE, WEIGHT))
        return list(dict.fromkeys([*known, *sizes]))

    @cached_property
    def _on_scale(self) -> bool | None:
        """Only a row's first cell surely says whom the row is for."""
        if not self.heads or self.populations[0].is_sized:
            return None
        question, asked_in = self.query.frame.question[:LONGEST_QUESTION], self.query.frame.language
        return on_scale(question, asked_in, self.cells[0], self.heads[0], self.language)

    @cached_property
    def _bands(self) -> dict[tuple[str, Range], Verdict]:
        return {value: holds_range(*value, *self.populations) for value in self._values}

    @cached_property
    def _levels(self) -> Sequence[Population]:
        return [*self.populations, self.read(self.entry.provenance.title).population]

    @cached_property
    def _people(self) -> Population:
        """The nearest words that name a group."""
        return next((level for level in self._levels if level.named), self._levels[0])
