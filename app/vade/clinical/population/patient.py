"""One patient as far as known, or all those of whom a claim speaks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from vade.clinical.context import Context, Genre
from vade.clinical.frame import Frame, Role, Slot, Value
from vade.clinical.lists import any_of, table
from vade.clinical.population.groups import groups, measures_of, naming, years_of
from vade.clinical.population.population import Cohort
from vade.clinical.population.ranges import (
    AGE,
    ANY_AGE,
    GESTATION,
    WEIGHT,
    Range,
    ages_at,
    point,
    weights_at,
)
from vade.clinical.question import absent
from vade.clinical.reading import read

_UNASKED = Frame("")
_LIGHTEST_ADULT = 30  # kg
_OLDEST_CHILD, _YOUNGEST_ADULT = 20, 18  # years


@dataclass(frozen=True)
class Patient:
    values: tuple[tuple[str, Range], ...] = ()
    """By measure. They may be ranges."""
    groups: frozenset[str] = frozenset()
    denied: frozenset[str] = frozenset()
    """States that the patient is said not to be in."""
    relative: str = ""
    """A claim's "larger children", where it does not say how large."""
    frame: Frame = _UNASKED
    """The question, which has the conditions that are present or denied."""

    @classmethod
    def asked(cls, frame: Frame) -> "Patient":
        words, language = _affirmed(frame), frame.language
        values = [(slot.value.measure, point(slot.value)) for slot in frame.slots if slot.value]
        said = read(words, Context(Genre.QUESTION, language=language)).population
        measured = {measure for measure, _ in values}
        for measure in (m for m in (GESTATION, WEIGHT, AGE) if m not in measured):
            # "Over 10 kg" or "first trimester": enough to rule a line out, never to calculate.
            ranges = {band.written for band in said.bands(measure) if not band.relative}
            values += [(measure, ranges.pop())] if len(ranges) == 1 else []
        named = {g.name for s in frame.having(Role.POPULATION) for g in groups(s.name, language)}
        for name in table("population")["groups"]:
            implied = measured.intersection(measures_of(name))
            if (
                implied
                or name in said.states
                or naming(name, "asked", language=language).search(words)
            ):
                named.add(name)
        # Who has no kidney failure may still have a low eGFR, and who has no eclampsia a pregnancy.
        denied = (g for slot in frame.slots if slot.negated for g in groups(slot.name, language))
        lacked = {group.name for group in denied if not (group.years or group.implied)}
        return cls(tuple(values), frozenset(named), frozenset(lacked - named), frame=frame)

    @classmethod
    def recorded(cls, slots: Iterable[Slot]) -> "Patient":
        return cls.asked(Frame("", slots=tuple(slots)))

    @classmethod
    def claimed(cls, cohort: Cohort, values: Iterable[Value] = ()) -> Iterator["Patient"]:
        """One for each of the cohort's age groups."""
        known = {band.measure: band.written for band in cohort.bands}
        known |= {value.measure: point(value) for value in values}
        states = frozenset(state.name for state in cohort.states if not state.denied)
        denied = frozenset(state.name for state in cohort.states if state.denied)
        for years, group in cohort.ages(known.get(AGE)) or [(ANY_AGE, None)]:
            own = known | {AGE: years} if AGE in known else known
            patient = cls(tuple(own.items()), states, denied)
            if group:
                patient = replace(patient, groups=states | {group.name}, relative=group.relative)
            yield patient

    def measured(self, measure: str) -> list[Range]:
        return [known for name, known in self.values if name == measure]

    def stated(self, measure: str) -> list[Slot]:
        return [slot for slot in self.frame.slots if slot.value and slot.value.measure == measure]

    @cached_property
    def words(self) -> str:
        return _affirmed(self.frame)

    @cached_property
    def states(self) -> list[str]:
        return [g for g in table("population")["groups"] if g in self.groups and not years_of(g)]

    @cached_property
    def said_ages(self) -> Range | None:
        """How old the patient is said to be, if at all."""
        if ages := self.measured(AGE):
            return ages[-1].shared_with(ANY_AGE)
        spans = list(filter(None, (years_of(g, language=self.frame.language) for g in self.groups)))
        spans = spans or list(filter(None, (years_of(name, "likely") for name in self.groups)))
        if not spans and any(kg.high < _LIGHTEST_ADULT for kg in self.measured(WEIGHT)):
            return years_of("child")
        # "A woman who wants a baby" names two people; then the age is not known.
        if not spans or not all(a.meets(b) for a in spans for b in spans):
            return None
        return Range(max(span.low for span in spans), min(span.high for span in spans))

    @cached_property
    def ages(self) -> Range | None:
        """The ages that both the words and the weight allow. None if they contradict."""
        ages: Range | None = self.said_ages or ANY_AGE
        for weight in self.measured(WEIGHT):
            ages = ages and ages_at(weight, ages)
        return ages

    @property
    def is_child(self) -> bool:
        ages = self.said_ages
        return ages is not None and ages.low < _YOUNGEST_ADULT and ages.high <= _OLDEST_CHILD

    def possible(self, measure: str) -> list[Range]:
        """What a value is or may be. There are several if the question gives several."""
        ages = self.ages or self.said_ages or ANY_AGE
        if measure == AGE:
            return [ages]
        return self.measured(measure) or [weights_at(ages) if measure == WEIGHT else Range()]


def _affirmed(frame: Frame) -> str:
    """The question as typed and as read, with what it inherits and without what it denies."""
    text, lacked = frame.question, absent(frame)
    for slot in frame.slots:
        if slot.negated or slot in lacked:
            text = any_of([slot.typed]).sub(" ", text)
        else:
            text += f"; {slot.name}"
    return text
