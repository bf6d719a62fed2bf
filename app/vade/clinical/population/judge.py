"""Whether a line is for a patient."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from math import inf

from vade.clinical.frame import Role, Slot, Value
from vade.clinical.lists import table
from vade.clinical.population.bands import Band
from vade.clinical.population.groups import Group, measures_of, naming, years_of
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import PEOPLE, STATE, Cohort, Mark, Population, trait
from vade.clinical.population.ranges import AGE, ANY_AGE, GESTATION, WEIGHT, Range, point
from vade.clinical.shown_names import worded
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english
from vade.document import CELL
from vade.translation import tr

_ADULTHOOD = 18  # years
_NEWBORN = 0.2
"""Until this age in years a dose goes by maturity, for which no weight can stand in."""


class Fit(IntEnum):
    OUTSIDE = 0
    NEEDS_VALUE = 1
    """Some who are like the patient are inside, and some are not."""
    UNSTATED = 2
    """The line does not say whom it is for."""
    INSIDE = 3


@dataclass(frozen=True)
class Verdict:
    fit: Fit = Fit.UNSTATED
    words: str = ""
    """The source's words that decided it."""
    needs: frozenset[str] = frozenset()
    """The measures and states that would settle it."""
    held: frozenset[str] = frozenset()
    """The traits by which the patient is inside."""
    edge: bool = False
    """On or just past an upper bound, where the next band may begin."""
    excepted: bool = False

    @property
    def inside(self) -> bool:
        return self.fit is Fit.INSIDE

    @property
    def outside(self) -> bool:
        return self.fit is Fit.OUTSIDE

    @property
    def reason(self) -> str:
        reason = {
            "inside": tr("This patient is within “{words}”."),
            "outside": tr("This patient is outside “{words}”."),
            "excepted_outside": tr("The source leaves this patient out: “{words}”."),
            "excepted_needs_value": tr("The source may leave this patient out: “{words}”."),
            "needs_value": tr("“{words}” depends on the patient's {needs}."),
            "unstated": tr("The source does not say whom it is for."),
        }["excepted_" * self.excepted + self.fit.name.lower()]
        return reason.format(words=self.words, needs=", ".join(map(worded, sorted(self.needs))))


def applies(patient: Patient, *populations: Population, each: bool = False) -> Verdict:
    """Of a line, then of what stands above it. The nearest that speaks of a trait decides it.

    With `each`, as for arithmetic, a line and a heading that disagree take nobody in, and
    neither does a group named beside a band: "6–12 years: half the adult dose".
    """
    verdicts, settled = [], set[str]()
    for population in (one for one in populations if one.marks or one.exceptions):
        banded = [cohort for cohort in population.cohorts if cohort.bands and each]
        cohorts = (_cohort(patient, c, population, settled) for c in banded or population.cohorts)
        verdicts += [best := _any(cohorts), *_exceptions(patient, population)]
        if each:
            continue
        settled |= {trait(mark) for mark in population.marks if not population.general}
        settled |= {*population.states}
        settled |= {PEOPLE} if AGE in settled else set()
        settled |= {AGE} if WEIGHT in best.held and not _is_newborn(patient) else set()
    return _all(verdicts)


def holds(value: Value, *populations: Population) -> Verdict:
    """How the nearest bands of its measure take one value, whatever else they ask."""
    return holds_range(value.measure, point(value), *populations)


def holds_range(measure: str, known: Range, *populations: Population) -> Verdict:
    for population in populations:
        if bands := population.bands(measure):
            return _any(_band([known], band, population) for band in bands)
    return Verdict()


def is_of(patient: Patient, *names: str) -> Fit:
    """Whether the patient is of one of these age groups."""
    return _fit(patient.possible(AGE)[0], filter(None, map(years_of, names)))


def narrowness(*populations: Population) -> tuple[bool, float]:
    """Whether a line is for a band, and else how few ages its nearest age group spans."""
    if any(population.is_sized for population in populations):
        return True, 0
    names = next(filter(None, (population.age_groups for population in populations)), ())
    return False, -min((b - a for a, b in filter(None, map(years_of, names))), default=inf)


def is_closer(patient: Patient, rule: Sequence[Population], general: Sequence[Population]) -> bool:
    """Whether a rule singles the patient out from those of a more general one."""
    ours, theirs = applies(patient, *rule), applies(patient, *general)
    states = ours.held - theirs.held - {PEOPLE, AGE, WEIGHT}
    return ours.inside and (bool(states) or narrowness(*rule) > narrowness(*general))


def concerns(patient: Patient, warning: Population, *, conditions: bool = True) -> tuple[Fit, str]:
    """How surely a warning names the patient, and by what. Any one trait is enough to be shown."""
    warning = warning.only(m for m in warning.marks if isinstance(m, Group) or not m.relative)
    said = {slot.name: slot.value for slot in patient.frame.slots if slot.value}
    verdicts = {name: holds(value, warning) for name, value in said.items()}
    found = [(Fit.INSIDE, name) for name, verdict in verdicts.items() if verdict.inside]
    # A warning may name one stage of pregnancy only to say that it is the safe one.
    missed = {said[name].measure for name in said if verdicts[name].outside} - {GESTATION}
    for name in (name for name in warning.states if name in patient.groups):
        found.append((Fit.NEEDS_VALUE if missed & {*measures_of(name)} else Fit.INSIDE, name))
    if conditions:
        named = conditions_in(patient, warning.text, warning.language)
        found += [(Fit.INSIDE, slot.name) for slot in named]
    if patient.ages not in (None, ANY_AGE) and WEIGHT not in missed:
        people = Cohort(tuple(group for group in warning.groups if group.years and not group.sexed))
        if ages := warning.bands(AGE):
            found.append((_fit(patient.possible(AGE)[0], (band.reach for band in ages)), AGE))
        elif people.marks:
            found.append((_aged(patient, people, warning).fit, AGE))
    return max(found, key=lambda pair: pair[0], default=(Fit.OUTSIDE, ""))


def conditions_in(patient: Patient, text: str, language: str) -> list[Slot]:
    """The patient's conditions that a text names."""
    slots = patient.frame.having(Role.CONDITION)
    said = f" {' '.join(terms(in_english(text, language)))} " if slots else ""
    return [
        slot
        for slot in slots
        if any(f" {' '.join(terms(form))} " in said for form in (slot.name, *slot.forms))
    ]


def ignored(patient: Patient, text: str, language: str) -> str | None:
    """The patient's failing organ, if a text says nothing of that organ."""
    for state in patient.states:
        failing = naming(state, "grave", language=patient.frame.language).search(patient.words)
        if failing and not naming(state, "grave", "signs", "asked", language=language).search(text):
            return failing[0].lower()
    return None


def reserved(patient: Patient, text: str, language: str) -> bool:
    """Whether a text is only for the gravest of a state, and the patient is not said to be so."""
    return any(
        naming(state, "gravest", language=language).search(text)
        and not naming(state, "gravest", language=patient.frame.language).search(patient.words)
        for state in table("population")["groups"]
    )


def _any(verdicts: Iterable[Verdict]) -> Verdict:
    def merit(verdict: Verdict) -> tuple[Fit, bool, int, int]:
        return verdict.fit, AGE not in verdict.needs, not verdict.edge, len(verdict.held)

    return max(verdicts, key=merit, default=Verdict())


def _all(verdicts: Iterable[Verdict]) -> Verdict:
    stated = [verdict for verdict in verdicts if verdict.fit is not Fit.UNSTATED]
    if len(stated) < 2:
        return stated[0] if stated else Verdict()
    worst = min(stated, key=lambda verdict: verdict.fit)
    return replace(
        worst,
        needs=frozenset().union(*(verdict.needs for verdict in stated if not worst.outside)),
        held=frozenset().union(*(verdict.held for verdict in stated)),
        edge=any(verdict.edge for verdict in stated),
    )


def _fit(known: Range, spans: Iterable[Range]) -> Fit:
    spans = list(spans)
    if known.is_within(spans):
        return Fit.INSIDE
    return Fit.NEEDS_VALUE if any(map(known.meets, spans)) else Fit.OUTSIDE


def _verdict(fit: Fit, name: str, marks: Sequence[Mark], population: Population) -> Verdict:
    needs = frozenset([name] if fit is Fit.NEEDS_VALUE else ())
    held = frozenset(map(trait, marks) if fit is Fit.INSIDE else ())
    return Verdict(fit, population.words(*marks), needs, held)


def _band(values: Sequence[Range], band: Band, population: Population) -> Verdict:
    fit = min(_fit(known, [band.reach]) for known in values)
    fit = Fit.NEEDS_VALUE if band.doubtful else fit
    edge = fit is Fit.INSIDE and band.written.low < band.written.high <= values[0].low
    return replace(_verdict(fit, band.measure, [band], population), edge=edge)


def _cohort(patient: Patient, cohort: Cohort, population: Population, settled: set[str]) -> Verdict:
    def counts(mark: Mark) -> bool:
        if isinstance(mark, Group):
            return settled.isdisjoint({mark.name, trait(mark)} - {STATE})
        # A claim about "larger children" is about the source's larger children.
        return mark.measure not in settled and not (mark.relative == patient.relative != "")

    cohort = Cohort(tuple(filter(counts, cohort.marks)))
    verdicts = [_states(patient, cohort, population)]
    for band in (band for band in cohort.bands if band.measure != AGE):
        # "Adults and children over 40 kg" asks no adult's weight.
        presumed = len(cohort.people) > 1 and band.measure == WEIGHT and band.reach.high == inf
        if not presumed or patient.measured(WEIGHT) or patient.possible(AGE)[0].low < _ADULTHOOD:
            verdicts.append(_band(patient.possible(band.measure), band, population))
    aged = _aged(patient, cohort, population)
    if _is_stand_in(patient, cohort, population):
        if not patient.measured(WEIGHT):
            verdicts = [v for v in verdicts if not (aged.inside and WEIGHT in v.needs)]
        elif not aged.inside and any(WEIGHT in verdict.held for verdict in verdicts):
            aged = _aged(patient, Cohort(tuple(cohort.people)), population)
    return _all([aged, *verdicts])


def _is_newborn(patient: Patient) -> bool:
    return patient.possible(AGE)[0].high < _NEWBORN


def _is_stand_in(patient: Patient, cohort: Cohort, population: Population) -> bool:
    """In "4–11 months (6–10 kg)", as in a table by both, age only stands in for the weight."""
    age, weight = cohort.band(AGE), cohort.band(WEIGHT)
    if not (age and weight) or age.reach.high < _NEWBORN or _is_newborn(patient):
        return False
    closed = all(band.written.low and band.written.high < inf for band in (age, weight))
    return closed or CELL in population.words(age, weight)


def _aged(patient: Patient, cohort: Cohort, population: Population) -> Verdict:
    band, (ages,) = cohort.band(AGE), patient.possible(AGE)
    if not (spans := cohort.ages(band.reach if band else None)):
        return Verdict()
    sure = [_surely(years, group, patient) for years, group in spans]
    fit = _fit(ages, (years for years, _ in spans))
    if band and fit is Fit.NEEDS_VALUE:
        # Rounding takes in a known age, but does not make a neighbouring band a possible one.
        fit = min(fit, _fit(ages, (years for years, _ in cohort.ages(band.written))))
    fit = (
        fit if ages.is_within(sure) and not (band and band.doubtful) else min(fit, Fit.NEEDS_VALUE)
    )
    marks: list[Mark] = [*cohort.people, *filter(None, [band])]
    edge = bool(band and fit is Fit.INSIDE and _band([ages], band, population).edge)
    return replace(_verdict(fit, AGE, marks, population), edge=edge)


def _surely(years: Range, group: Group | None, patient: Patient) -> Range:
    """Nobody knows where "older children" begin or "young infants" end, but for the extremes."""
    if group is None or group.relative in ("", patient.relative):
        return years
    fifth = (years.high - years.low) / 5
    if group.relative in ("younger", "lighter"):
        return Range(years.low, years.low + fifth)
    return Range(years.high - fifth * (group.relative != "other"), years.high)


def _states(patient: Patient, cohort: Cohort, population: Population) -> Verdict:
    def judged(state: Group) -> Verdict:
        if state.name in patient.groups | patient.denied:
            fit = Fit.INSIDE if state.denied == (state.name in patient.denied) else Fit.OUTSIDE
        elif state.denied:
            return Verdict()
        else:
            years = years_of(state.name, "possible" if patient.measured(AGE) else "likely")
            # A newborn's care stands under "In labour" too.
            possible = state.implied or (years or ANY_AGE).meets(patient.possible(AGE)[0])
            fit = Fit.NEEDS_VALUE if possible else Fit.OUTSIDE
        return _verdict(fit, state.name, [state], population)

    denied = [judged(state) for state in cohort.states if state.denied]
    return _all([*denied, _any(judged(state) for state in cohort.states if not state.denied)])


def _exceptions(patient: Patient, population: Population) -> Iterator[Verdict]:
    """A state that was not mentioned is not taken to be excepted; an unknown age may be."""
    for exception in population.exceptions:
        left_out = Verdict(Fit.OUTSIDE, exception.text, excepted=True)
        if not exception.marks and conditions_in(patient, exception.text, exception.language):
            yield left_out
        for cohort in exception.cohorts:
            verdict = _cohort(patient, cohort, exception, set())
            if verdict.inside and not exception.is_qualified(cohort):
                yield left_out
            elif verdict.fit in (Fit.INSIDE, Fit.NEEDS_VALUE) and (
                verdict.held or verdict.needs <= {AGE, WEIGHT}
            ):
                yield replace(left_out, fit=Fit.NEEDS_VALUE, needs=verdict.needs)
