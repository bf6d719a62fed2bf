"""Whom one text is about, as cohorts: "children under 20 kg", "larger children and adults"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.population.bands import Band
from vade.clinical.population.groups import MOTHERS, Group, measures_of, years_of
from vade.clinical.population.ranges import AGE, ANY_AGE, WEIGHT, Range, ages_at, between
from vade.clinical.sentences import sentences
from vade.clinical.terms import terms

Mark = Band | Group
Span = tuple[int, int]
PEOPLE, STATE = "people", "state"


def trait(mark: Mark) -> str:
    """What it picks patients by. Marks of one trait are alternatives."""
    if isinstance(mark, Band):
        return mark.measure
    mother = mark.name in MOTHERS and not (mark.implied or mark.denied)
    return PEOPLE if mark.years or mother else STATE


@dataclass(frozen=True)
class Cohort:
    """Those who are of one of its age groups, in one of its states and within all its bands."""

    marks: tuple[Mark, ...] = ()

    @property
    def bands(self) -> list[Band]:
        return [mark for mark in self.marks if isinstance(mark, Band)]

    @property
    def people(self) -> list[Group]:
        return [mark for mark in self.marks if isinstance(mark, Group) and mark.years]

    @property
    def states(self) -> list[Group]:
        return [mark for mark in self.marks if isinstance(mark, Group) and not mark.years]

    def band(self, measure: str) -> Band | None:
        return next((band for band in self.bands if band.measure == measure), None)

    def refers_to(self, earlier: Sequence["Cohort"]) -> bool:
        """As "if the child vomits" does, after "children under 5 years"."""
        bare = len(self.marks) == len(self.people) == 1 and not self.people[0].relative
        named = (group.name for cohort in earlier if cohort.bands for group in cohort.people)
        return bare and self.people[0].name in named

    def ages(self, band: Range | None) -> list[tuple[Range, Group | None]]:
        """Each group's years, as a band of ages limits them."""
        found: list[tuple[Range, Group | None]] = []
        for group in self.people:
            years = group.years or ANY_AGE
            if band and group is self.people[-1]:
                # "Infants of 6–24 months" and "adults over 16" outgrow their group.
                years = Range(band.low or years.low, years.high if band.high == inf else band.high)
            elif band and (band.high == inf or years.high < ANY_AGE.high) and years.meets(band):
                years = years.shared_with(band)  # but not the adults of "adults and children 2–19"
            found.append((years, group))
        return found or ([(band, None)] if band else [])


@dataclass(frozen=True)
class Population:
    text: str = ""
    marks: tuple[Mark, ...] = ()
    """In the text's order, without those of its exceptions."""
    exceptions: tuple["Population", ...] = ()
    """Each "except…". Its marks have their spans in the text that it is cut from."""
    start: int = 0
    """Where an exception begins."""
    general: bool = False
    """It also gives a dose that is for nobody in particular."""
    language: str = ENGLISH

    def words(self, *marks: Mark) -> str:
        first, last = min(mark.start for mark in marks), max(mark.end for mark in marks)
        return self.text[first - self.start : last - self.start]

    def bands(self, measure: str) -> list[Band]:
        return [mark for mark in self.marks if isinstance(mark, Band) and mark.measure == measure]

    @cached_property
    def groups(self) -> list[Group]:
        return [mark for mark in self.marks if isinstance(mark, Group) and not mark.denied]

    @cached_property
    def named(self) -> set[str]:
        """The groups that it calls by name."""
        return {group.name for group in self.groups if not group.implied}

    @cached_property
    def age_groups(self) -> set[str]:
        return {group.name for group in self.groups if group.years}

    @cached_property
    def states(self) -> list[str]:
        return list(dict.fromkeys(group.name for group in self.groups if not group.years))

    @property
    def is_garbled(self) -> bool:
        return any(isinstance(mark, Band) and mark.doubtful for mark in self.marks)

    @property
    def is_sized(self) -> bool:
        return bool(self.bands(AGE) or self.bands(WEIGHT))

    @property
    def says_whom(self) -> bool:
        return self.is_sized or bool(self.groups)

    @property
    def unexcepted(self) -> str:
        """Its text without its exceptions."""
        text = self.text
        for exception in self.exceptions:
            text = text.replace(exception.text, " ")
        return text

    @cached_property
    def by_name(self) -> "Population":
        """Only the groups that it names and that say how old someone is."""
        named = (mark for mark in self.marks if isinstance(mark, Group) and not mark.implied)
        return self.only(group for group in named if group.years or years_of(group.name, "likely"))

    def only(self, marks: Iterable[Mark]) -> "Population":
        return replace(self, marks=tuple(marks), exceptions=())

    def within(self, spans: Sequence[Span]) -> "Population":
        """As some of its words give it."""
        marks = (m for m in self.marks if any(a < m.end and m.start < b for a, b in spans))
        return replace(self.only(marks), general=False)

    @cached_property
    def cohorts(self) -> list[Cohort]:
        """A mark adds to the cohort before it, or ends it and takes over what still holds."""
        found, marks = [Cohort()] * self.general, list[Mark]()
        for mark in self._telling():
            kept = self._kept(marks, mark) if marks else None
            if kept is not None:
                found.append(Cohort(tuple(marks)))
            marks = [*(marks if kept is None else kept), mark]
        found += [Cohort(tuple(marks))] * bool(marks)
        return [one for at, one in enumerate(found) if not one.refers_to(found[:at])]

    def _telling(self) -> Iterator[Mark]:
        """Without the "women" of "pregnant women", and the "eGFR" of "eGFR over 60"."""
        mothers = [group for group in self.groups if group.name in MOTHERS]
        for mark in self.marks:
            if isinstance(mark, Group):
                near = (m for m in mothers if m.start - 25 < mark.end and mark.start < m.end + 25)
                banded = mark.implied and any(map(self.bands, measures_of(mark.name)))
                if banded or (mark.sexed and any(near)):
                    continue
            yield mark

    def _kept(self, marks: list[Mark], mark: Mark) -> list[Mark] | None:
        """What a mark takes over from those before it. None if it only adds to them."""
        last, kind = marks[-1], trait(mark)
        gap = self.text[last.end - self.start : mark.start - self.start]
        sized = [m for m in marks if trait(m) in (PEOPLE, AGE, WEIGHT)]
        if self._sentence(last) != self._sentence(mark):
            return [] if kind == PEOPLE else _before(kind, sized) if _suits(mark, sized) else []
        joined = wording("population", "both", language=self.language).search(gap)
        apart = re.search(r"\d", gap)
        if isinstance(mark, Group) and kind == PEOPLE:
            named = [m for m in marks if isinstance(m, Group) and trait(m) == PEOPLE]
            listed = trait(last) == PEOPLE and not apart and len(named) == len(sized)
            if listed and len({bool(group.years) for group in (*named, mark)}) == 1:
                return None  # "adults and children"
            beside = not (apart or joined or "•" in gap) and _suits(mark, marks)
            if beside and (not named or not gap.strip()):
                return None  # "20 kg children", "pregnant adolescents"
            first = marks.index(named[0]) if named else 0
            return [m for m in marks[:first] if m not in sized]
        if not _suits(mark, [m for m in marks if trait(m) == PEOPLE]):
            return []  # "Adults 500 mg; 6–12 years 250 mg"
        if kind != STATE and any(trait(m) == kind for m in marks):
            return _before(kind, marks)
        if isinstance(mark, Group) and mark.denied:
            return None  # "not pregnant or breastfeeding" is neither
        either = wording("population", "either", language=self.language).search(gap[:6])
        return marks[:-1] if (either or "•" in gap) and trait(last) != PEOPLE else None

    def is_qualified(self, cohort: Cohort) -> bool:
        """Whether more is asked of it than was read: "pregnant women with a mechanical valve"."""
        rest = self.text[max(mark.end for mark in cohort.marks) - self.start :].partition(",")[0]
        rest = wording("population", "both", language=self.language).split(rest)[0]
        for idle in "sexed", "people", "old":
            rest = wording("population", idle, language=self.language).sub("", rest)
        return bool(terms(rest, self.language))

    @cached_property
    def _ends(self) -> list[int]:
        return [
            self.start + end for _, end in sentences(self.text, Context(language=self.language))
        ]

    def _sentence(self, mark: Mark) -> int:
        return sum(end <= mark.start for end in self._ends)


def _before(kind: str, marks: list[Mark]) -> list[Mark]:
    """As in an outline, a mark ends the last of its trait and all that came under that."""
    at = next((n for n, mark in enumerate(marks) if trait(mark) == kind), len(marks))
    return [*marks[:at], *(mark for mark in marks[at:] if trait(mark) == PEOPLE)]


def _years(mark: Mark) -> Range:
    if isinstance(mark, Group):
        return mark.years or ANY_AGE
    weighed = ages_at(mark.written) if mark.measure == WEIGHT else None
    return mark.written if mark.measure == AGE else weighed or ANY_AGE


def _suits(mark: Mark, marks: Sequence[Mark]) -> bool:
    """Whether one person could be of an age for the mark and for any of these."""
    others = [m for m in marks if trait(m) != trait(mark) and trait(m) in (PEOPLE, AGE, WEIGHT)]
    return not others or any(_years(mark).meets(_years(other)) for other in others)


def relative_band(group: Group, neighbours: Sequence[Mark]) -> Band | None:
    """Beside "children under 20 kg", "larger children" or "other children" are from 20 kg."""
    measures = {"heavier": WEIGHT, "lighter": WEIGHT, "older": AGE, "younger": AGE}
    found: dict[str, list[Range]] = {}
    for mark in neighbours:
        if isinstance(mark, Band):
            found.setdefault(mark.measure, []).append(mark.reach)
        elif mark.name != group.name and mark.years and mark.years.is_within([_years(group)]):
            found.setdefault(PEOPLE, []).append(mark.years)  # "infants…, older children…"
    wanted = measures.get(group.relative)
    for kind in (wanted, WEIGHT, AGE, PEOPLE):
        if ranges := found.get(kind or ""):
            low, high = min(r.low for r in ranges), max(r.high for r in ranges)
            above = group.relative in ("heavier", "older") or not (wanted or low)
            if above and high < inf:
                rest = between(high, inf, low_open=True)
            elif not above and low and (wanted or high == inf):
                rest = between(0, low)
            else:
                return None
            measure = WEIGHT if kind == WEIGHT else AGE
            return Band(measure, rest, rest, group.start, group.end, group.relative)
    return None
