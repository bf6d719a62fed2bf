"""The patient of a record, and whether a source's "in patients with…" means them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import inf

from vade.clinical.context import NOTE
from vade.clinical.frame import Frame
from vade.clinical.lists import table
from vade.clinical.population.groups import MOTHERS, PREGNANCY, Group, naming, words_of, years_of
from vade.clinical.population.judge import applies
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import PEOPLE, Population, trait
from vade.clinical.population.ranges import AGE, ANY_AGE, GESTATION, WEIGHT, Range, between, point
from vade.clinical.reading import Reading
from vade.clinical.shown_names import worded
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.translation import in_figures, retold, tr
from vade.workspaces.patients.medicines.caveats import tells_of_allergy
from vade.workspaces.patients.medicines.conditions import KIDNEYS, Conditions
from vade.workspaces.patients.medicines.cues import is_bare
from vade.workspaces.patients.medicines.finding import Concern, Force, Ground, Noted
from vade.workspaces.patients.medicines.formulary import Cited
from vade.workspaces.patients.medicines.names import Drug
from vade.workspaces.patients.medicines.thresholds import Threshold, thresholds
from vade.workspaces.patients.medicines.wording import Said
from vade.workspaces.patients.questions.values import OVER, Offer, Values
from vade.workspaces.patients.record.measures import result_text
from vade.workspaces.patients.record.model import Measurement, Record

_EGFR = "eGFR"


@dataclass(frozen=True)
class Lacking:
    """What the record would have to say for a warning to be judged."""

    measure: str


_Verdict = list[Concern | Lacking] | None
"""None if the words are about someone else, and empty if they single nobody out."""


class Profile:
    def __init__(self, record: Record, vocabulary: Vocabulary, today: date) -> None:
        self._record, self._values = record, Values(record, today)
        offers = self._values.offers(Frame(""))
        self._offers = {o.filled.name: o for o in offers if o.filled.reason not in OVER}
        results = {measure: concern for measure, (_, concern) in self._results.items()}
        self._conditions = Conditions(record, vocabulary, today, results)

    def warned(
        self, drug: Drug, about: Sequence[Cited], taken: frozenset[str]
    ) -> list[tuple[Concern | Lacking, list[Cited]]]:
        """Each fact with its warnings, best first. `taken` are all the medicines and classes."""
        met: dict[object, tuple[Concern | Lacking, list[Cited]]] = {}
        for cited in sorted(about, key=lambda one: one.merit(drug), reverse=True):
            if drug.is_among(cited.caveat.subjects):
                for one in self._meets(cited, taken):
                    fact = one.noted.shown if isinstance(one, Concern) else one
                    met.setdefault(fact, (one, []))[1].append(cited)
        return list(met.values())

    def _meets(self, cited: Cited, taken: frozenset[str]) -> Iterator[Concern | Lacking]:
        caveat, names, said = cited.caveat, cited.names, cited.names.said
        population = said.read(caveat.whom).population
        # Under "Children", a line may still speak of their mothers.
        if self._patient.groups.isdisjoint(population.named) and self.is_left_out(cited):
            return
        whom = caveat.whom
        for exception in population.exceptions:
            whom = whom.replace(exception.text, " " * len(exception.text))
            yield from self._unless(said, exception.text) if is_bare(said, whom) else ()
        limits = thresholds(said, whom)
        for start, end in _divided(said, whom, 0, len(whom), limits, "either"):
            found: list[Concern | Lacking] = []
            spans = list(_divided(said, whom, start, end, limits, "also"))
            for a, b in spans:
                others = names.of(whom[a:b])
                own = [one for one in limits if a <= one.start < b]
                verdict = self._judged(said, whom, a, b, own, caveat.force)
                if verdict is None or (others and not others & taken and len(spans) > 1):
                    break
                # In "children with a viral illness", it is not their age that is warned of.
                vague = not verdict and not is_bare(said, whom[a:b]) and a > start
                # And in "malaria with kidney failure", it is the last that is.
                kept = (
                    f
                    for f in found
                    if isinstance(f, Lacking) or not (verdict or (vague and _is_age(f)))
                )
                found = [*kept, *verdict]
            else:
                lacking = [one for one in found if isinstance(one, Lacking)]
                yield from lacking or found

    def is_left_out(self, cited: Cited) -> bool:
        """By age or pregnancy. A heading's result may be only one of those that its lines give."""
        populations = (cited.names.said.whom(text) for text in cited.caveat.setting if text.strip())
        people = (
            one.only(m for m in one.marks if trait(m) in (PEOPLE, AGE)) for one in populations
        )
        return applies(self._patient, *people).outside

    @cached_property
    def sought(self) -> list[list[str]]:
        """The terms by which a source may name each thing that is known of the patient."""
        groups = [*self._patient.groups, *[KIDNEYS] * bool(self._results.get(_EGFR))]
        ages = self._patient.said_ages
        groups += [g for g in ("child", "elderly") if ages and ages.meets(years_of(g) or ANY_AGE)]
        found = [terms(" ".join(words_of(group))) for group in sorted(groups)]
        found += self._conditions.sought
        named = table("medicine_review")["thresholds"]["names"]
        for measure in sorted(self._results.keys() - {AGE, WEIGHT, GESTATION}):
            listed = named.get(measure) or table("measures").get(measure, {}).get("names", ())
            found.append(terms(" ".join(listed)))
        return list(filter(None, found))

    @cached_property
    def _patient(self) -> Patient:
        ages = self._results.get(AGE)
        mothers = {name for name in MOTHERS if self._mother(name)}
        return Patient(((AGE, ages[0]),) if ages else (), frozenset(mothers), MOTHERS - mothers)

    def _mother(self, state: str) -> Offer | None:
        offer = self._offers.get(state)
        return offer if offer and offer.is_notable else None

    @cached_property
    def _results(self) -> dict[str, tuple[Range, Concern]]:
        """The latest of each, however old: its date is shown with it."""
        found = {}
        measures = {m.measure for m in self._record.measurements}
        for measure in filter(measures.__contains__, table("notes/results")):
            measure = _EGFR if measure == "creatinine clearance" else measure
            if (latest := self._values.latest(measure)) and (known := _range(latest)):
                name = latest.value.measure if latest.value else measure
                noted = Noted(result_text(latest), latest.when, latest.quote)
                doubt = self._values.doubt_of(latest, measure)
                found[name] = known, Concern(Ground.RESULT, replace(noted, doubt=doubt))
        for name, ground in (AGE, Ground.AGE), (PREGNANCY, Ground.PREGNANCY):
            for slot in offer.slots if (offer := self._offers.get(name)) else ():
                if slot.value and offer:
                    found[slot.value.measure] = point(slot.value), _concern(ground, offer)
        return found

    def _unless(self, said: Said, exception: str) -> Iterator[Concern]:
        """ "Do not use unless the eGFR is over 45"."""
        for limit in thresholds(said, exception.partition(" ")[2]):
            if (known := self._results.get(limit.measure)) and not known[0].meets(limit.reach):
                yield known[1]

    def _judged(
        self, said: Said, whom: str, start: int, end: int, limits: Sequence[Threshold], force: Force
    ) -> _Verdict:
        """Of the things that these words name, any one will do."""
        text = whom[start:end]
        other = {"male": "women", "female": "men"}.get(self._record.person.sex)
        if tells_of_allergy(said, text) or (
            other and limits and said("clauses", other).search(text)
        ):
            return None
        groups = [
            g for g in said.read(whom).population.groups if start <= g.start < end and not g.sexed
        ]
        # In "renal impairment, with an eGFR under 30", the number says what is meant.
        numbered = _EGFR in self._results and said.read(whom).population.bands(_EGFR)
        if numbered and not limits and [g.name for g in groups] == [KIDNEYS]:
            return []
        if force is Force.RISK:
            limits = [one for one in limits if one.measure not in (AGE, WEIGHT, GESTATION)]
            return list(self._within(limits)) or None if limits else []
        measures = {limit.measure for limit in limits}
        found = [*self._within(limits), *self._grouped(said, text, groups, measures, force)]
        named = self._conditions.names_any(said, text)
        # Where a number says what "renal impairment" is, the number decides.
        if not measures & self._results.keys() - {AGE, WEIGHT}:
            found += self._conditions.named_in(said, whom, start, end)
        if any(isinstance(one, Concern) for one in found):
            return [one for one in found if isinstance(one, Concern)]
        others = any(g.name != "adult" or self._patient.is_child for g in groups)
        return found or (None if limits or named or others else [])

    def _within(self, limits: Sequence[Threshold]) -> Iterator[Concern | Lacking]:
        for limit in limits:
            if limit.measure == GESTATION and GESTATION not in self._results:
                yield from self._pregnant()
            elif limit.measure not in self._results:
                kin = {"creatinine": (_EGFR,), "ALT": ("AST",)}.get(limit.measure, ())
                yield from [Lacking(limit.measure)] * self._results.keys().isdisjoint(kin)
            elif (known := self._results[limit.measure])[0].is_within([limit.reach]):
                concern = known[1]
                if limit.upper:
                    taken = tr("The upper limit of normal is taken as {upper}.").format(
                        upper=in_figures(f"{limit.upper:g}")
                    )
                    doubt = f"{concern.noted.doubt} {taken}".strip()
                    concern = replace(concern, noted=replace(concern.noted, doubt=doubt))
                # A line for kidneys that work, or for every adult, warns nobody.
                usual = limit.reach.high == inf and limit.measure in (_EGFR, WEIGHT)
                grown = limit.measure == AGE and limit.reach.meets(Range(30, 30))
                yield from [concern] * (not usual and not grown)

    def _pregnant(self) -> Iterator[Concern | Lacking]:
        ages = self._results[AGE][0] if AGE in self._results else ANY_AGE
        fertile = Range(*table("records")["childbearing"]).meets(ages)
        if offer := self._mother(PREGNANCY):
            yield _concern(Ground.PREGNANCY, offer)
        elif fertile and self._record.person.sex == "female" and PREGNANCY not in self._offers:
            yield Lacking(PREGNANCY)

    def _grouped(
        self, said: Said, text: str, groups: Sequence[Group], measures: set[str], force: Force
    ) -> Iterator[Concern | Lacking]:
        for group in groups:
            if group.name == PREGNANCY and not (group.implied or GESTATION in measures):
                yield from [] if said("conditions", "planned").search(text) else self._pregnant()
            elif group.name == "breastfeeding" and (offer := self._mother(group.name)):
                ended = said("conditions", "ended").search(text)
                yield from [] if ended else [_concern(Ground.BREASTFEEDING, offer)]
            elif group.name == KIDNEYS and not measures & {_EGFR, "creatinine"}:
                yield from self._failing(said, text)
            elif group.years and group.name != "adult" and not measures & {AGE, WEIGHT}:
                fits = applies(self._patient, Population(marks=(group,))).inside
                if fits and force is Force.FORBIDS and AGE in self._results:
                    yield self._results[AGE][1]

    def _failing(self, said: Said, text: str) -> Iterator[Concern]:
        """By the eGFR, for words such as "severe renal impairment"."""
        known = self._results.get(_EGFR)
        if known and (
            naming(KIDNEYS, "grave", language=said.language).search(text)
            or self._conditions.is_renal(said, text)
        ):
            grades = table("medicine_review")["kidneys"]
            limits = (
                grades[g]["below"] for g in grades if said("kidneys", g, "words").search(text)
            )
            if known[0].high < next(limits, table("records")["normal_eGFR"]):
                yield known[1]


def _is_age(found: Concern | Lacking) -> bool:
    return found.ground is Ground.AGE if isinstance(found, Concern) else found.measure == AGE


def _concern(ground: Ground, offer: Offer) -> Concern:
    filled = offer.filled
    shown = {
        Ground.AGE: tr("age {age}").format(age=filled.shown.partition(",")[0]),
        Ground.PREGNANCY: worded("pregnancy") + f" ({filled.shown})" * (len(offer.slots) > 1),
    }.get(ground, worded(filled.name))
    return Concern(ground, Noted(shown, filled.when, filled.quote, retold(filled.reason)))


def _range(result: Measurement) -> Range | None:
    if result.value:
        return point(result.value)
    if result.number is not None:
        return Range(result.number, result.number)
    # A laboratory gives the eGFR as "<15" or ">60".
    bounds = Reading(result.shown, NOTE).quantities if result.measure == _EGFR else ()
    return next((between(q.low, q.high, q.low_open, q.high_open) for q in bounds), None)


def _divided(
    said: Said, text: str, start: int, end: int, limits: Sequence[Threshold], joint: str
) -> Iterator[tuple[int, int]]:
    """At each "or", or each "with", but for those in brackets and in "between 30 and 45"."""
    whole = [m.span() for m in re.finditer(r"\([^()]*\)", text)]
    whole += [(one.start, one.end) for one in limits]
    marks = "|[,;•]" * (joint == "either")
    joints = re.compile(said("clauses", joint).pattern + marks, re.IGNORECASE)
    for found in joints.finditer(text, start, end):
        if not any(a <= found.start() < b for a, b in whole):
            yield start, found.start()
            start = found.end()
    yield start, end
