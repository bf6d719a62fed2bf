"""Which of a quote's per-kg doses is this patient's. Any doubt ends in a reasoned refusal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from vade.answer.answer import Caution
from vade.answer.safety.arithmetic import is_alternative, running_time
from vade.answer.safety.dose_drug import combined, other_drug
from vade.answer.safety.dose_tables import tabled
from vade.answer.safety.doubts import Unsure, not_advised, unclear
from vade.answer.safety.section import Section, brief
from vade.answer.tongue import Tongue
from vade.clinical.attribution import stages
from vade.clinical.frame import Role, Value
from vade.clinical.lists import table
from vade.clinical.population.groups import MOTHERS, measures_of
from vade.clinical.population.judge import (
    Fit,
    applies,
    concerns,
    conditions_in,
    holds,
    is_of,
    narrowness,
)
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import Population
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.quantities.doses import Dose, limit_words
from vade.clinical.quantities.quantity import YEAR
from vade.clinical.quantities.routes import routes
from vade.clinical.quantities.schedule import RATES, Basis
from vade.clinical.shown_names import worded
from vade.document import Kind
from vade.translation import one_of, tr

_BABIES = {"neonate", "infant"}


class Refusal(Exception):
    """Why nothing is calculated, as the rest of a sentence."""

    def __init__(self, why: str, cautions: Sequence[Caution] = (), *, grave: bool = False) -> None:
        super().__init__(why)
        self.cautions, self.grave = cautions, grave


@dataclass(frozen=True)
class Chooser:
    section: Section
    patient: Patient

    @property
    def said(self) -> Tongue:
        return self.section.said

    @property
    def asked(self) -> Tongue:
        return Tongue(self.patient.frame.language)

    def choose(self, doses: Sequence[Dose]) -> list[Dose]:
        """One dose; or a loading and a maintenance dose, two alternatives, or each ingredient's."""
        of_drug = partial(other_drug, self.section), partial(combined, self.section)
        for check in (not_advised, *of_drug, self._not_asked, self.other_patient):
            doses = _passing(doses, check)
        best = max(banded(dose, self.patient) for dose in doses)
        doses = [dose for dose in doses if banded(dose, self.patient) == best]
        # In "up to 1 mg/kg IV or 2 mg/kg IM", the first is a dose too.
        given = [dose for dose in doses if not dose.is_limit]
        doses = [
            d for d in doses if not d.is_limit or any(_leads(d, one) for one in given)
        ] or doses
        doses = list({_essence(dose): dose for dose in reversed(doses)}.values())[::-1]
        if not self._go_together(doses):
            listed = ", ".join(dict.fromkeys(f"“{dose.written}”" for dose in doses))
            raise Refusal(
                tr("the quote gives several doses ({listed}), and more than one may apply").format(
                    listed=listed
                )
            )
        for dose in doses:
            why = unclear(dose) or self._called_daily(dose) or self._excluded(dose)
            why = why or next(tabled(self.section, dose, self._weight), "")
            if why := why or self._rival(dose, doses) or self._outranked(dose):
                raise Refusal(why)
        return doses

    def _not_asked(self, dose: Dose) -> str:
        frame, written = self.patient.frame, dose.written
        asked = {slot.name for slot in frame.having(Role.ROUTE)}
        if asked and dose.routes and not asked & dose.routes:
            return tr("“{written}” is {given}, not {asked}").format(
                written=written,
                given=one_of([*map(worded, sorted(dose.routes))]),
                asked=worded(min(asked)),
            )
        if (wanted := stages(frame.question, frame.language)) and dose.stage not in wanted:
            return tr("the quote does not call “{written}” a {stage} dose").format(
                written=written, stage=worded(wanted[0])
            )
        rate = self.asked.wording("questions", "asks", "rate").search(frame.question)
        infused = dose.amount.unit.base == "ml" and running_time(dose)
        if rate and not (infused or dose.schedule.basis in RATES.values()):
            return tr("“{written}” is not a rate").format(written=written)
        return ""

    def other_patient(self, dose: Dose) -> str:
        """Why a dose or a limit is not known to be for this patient."""
        patient, written = self.patient, dose.written
        if garbled := [scope.text for scope in dose.whom if scope.is_garbled]:
            return Unsure(
                tr("it is unclear whom “{written}” is for: “{words}” may be misprinted").format(
                    written=written, words=brief(garbled[0])
                )
            )
        unclear_whom = Unsure(tr("it is unclear whom “{written}” is for").format(written=written))
        aged = self.said.wording("population", "other_ages")
        if any(self.said.whom(words).says_whom for words in dose.shared) or any(
            aged.search(scope.text) and not scope.bands(AGE) for scope in dose.whom
        ):
            return unclear_whom
        verdict = applies(patient, *dose.whom, each=True)
        named = [name for scope in dose.whom for name in scope.states]
        babies = any(scope.age_groups & _BABIES for scope in dose.whom)
        if babies and not MOTHERS.isdisjoint(named) and not verdict.outside:
            # Under "Newborns of mothers who were treated in pregnancy", the mother is not dosed.
            if is_of(patient, *_BABIES) is not Fit.INSIDE and any(map(_is_of_both, dose.whom)):
                return unclear_whom
            if is_of(patient, *_BABIES) is Fit.INSIDE:
                named = [name for name in named if name not in MOTHERS]
        if verdict.outside:
            return tr("“{written}” is not for this patient (“{whom}”)").format(
                written=written, whom=brief(verdict.words)
            )
        if AGE in verdict.needs and patient.measured(AGE):
            return unclear_whom
        if AGE in verdict.needs:
            return _needing_age(
                tr("“{written}” depends on age (“{whom}”)").format(
                    written=written, whom=brief(verdict.words)
                )
            )
        strange = [name for name in named if name in verdict.needs]
        if strange or (named and patient.groups.isdisjoint(named)):
            return tr("“{written}” concerns {state}, which the question does not mention").format(
                written=written, state=worded((strange or named)[0])
            )
        if unknown := [m for g in named for m in measures_of(g) if m in verdict.needs]:
            return tr(
                "“{written}” depends on the {measure}, which the question does not give"
            ).format(written=written, measure=worded(unknown[0]))
        if dose.caps is not None or not self.section.is_quoted(dose):
            return ""
        if unmet := [name for name in patient.states if name not in named]:
            return tr(
                "the question mentions {state}, and “{written}” is not said to allow for it"
            ).format(state=worded(unmet[0]), written=written)
        newborn = is_of(patient, "neonate")
        covered = any(scope.is_sized or "neonate" in scope.age_groups for scope in dose.whom)
        if newborn is not Fit.OUTSIDE and not covered:
            why = tr("the quote does not say that “{written}” is for a newborn").format(
                written=written
            )
            return _needing_age(why) if newborn is Fit.NEEDS_VALUE else why
        return ""

    def _go_together(self, doses: Sequence[Dose]) -> bool:
        if len({dose.drugs for dose in doses}) == len(doses):
            return len(doses) == 1 or bool(self.section.subjects.asked)
        if len(doses) != 2 or len({(dose.drugs, dose.routes) for dose in doses}) > 1:
            return False
        first, second = doses
        follows = self.said.wording("dosing", "joints", "next").search(second.before)
        if (first.stage, second.stage) == ("loading", "maintenance") or (
            first.place == second.place and follows
        ):
            return True
        # "25 mg/kg every 12 hours or 20 mg/kg every 8 hours" leaves the choice to the prescriber.
        offered = first.place == second.place and is_alternative(second)
        ends = [dose.after.strip(" ,.").endswith(dose.schedule.words) for dose in doses]
        return offered and all(ends) and first.schedule.most != second.schedule.most

    def _called_daily(self, dose: Dose) -> str:
        """A heading or a remark can make "90 mg/kg twice daily" a day's total."""
        if dose.schedule.basis is not Basis.DOSE or dose.amount.per or dose.schedule.most == 1:
            return ""
        remarks = [
            text for text, _ in self.section.small_print() if not self.said.read(text).amounts
        ]
        for text in (*dose.path, *remarks):
            if self.said.wording("dosing", "schedule", "day_total").search(text) and not any(
                limit_words(text, self.said.language)
            ):
                return tr(
                    "“{words}” leaves it open whether this is for one dose or for a day"
                ).format(words=brief(text))
        return ""

    def _excluded(self, dose: Dose) -> str:
        """The exceptions and warnings of the quote and its section."""
        patient = self.patient
        for sentence, block in self.section.small_print():
            own = sentence == dose.whole
            warns = self.said.wording("questions", "passages", "against").search(
                sentence
            ) or self.said.wording("dosing", "doses", "no_advice").search(sentence)
            said = self.said.whom(sentence)
            parts = said.exceptions if own else (self.said.whom(said.unexcepted),) * bool(warns)
            titles = block.kind in (Kind.HEADING, Kind.CAPTION)
            redirects = not (own or titles) and self._redirects(sentence, dose)
            redirects = redirects or (not own and self._is_reduced_for_age(sentence))
            if not (parts or redirects) or not self._is_about(sentence, block.path, dose):
                continue
            if redirects or any(excludes(part, dose, patient) is Fit.INSIDE for part in parts):
                return tr("the source says “{words}”").format(
                    words=brief(parts[0].text if parts else sentence, 170)
                )
            if doubt := [
                part for part in parts if excludes(part, dose, patient) is Fit.NEEDS_VALUE
            ]:
                return _needing_age(
                    tr("the source says “{words}”").format(words=brief(doubt[0].text, 170))
                )
        return ""

    def _is_about(self, sentence: str, path: Sequence[str], dose: Dose) -> bool:
        subjects = self.section.subjects
        drugs = subjects.drugs(sentence) or subjects.above("", path)
        unnamed = not dose.drugs and dose.amount.unit.base != "ml"
        return sentence == dose.whole or unnamed or not drugs or bool(drugs & dose.drugs)

    def _redirects(self, sentence: str, dose: Dose) -> bool:
        """As "Children of 40 kg or more take the adult dose" does."""
        if not self.said.wording("dosing", "doses", "redirects").search(sentence):
            return False
        fits = {
            holds(slot.value, self.said.whom(sentence)).fit
            for slot in self.patient.frame.slots
            if slot.value
        }
        if self.said.wording("dosing", "doses", "only_for").search(sentence):
            return Fit.OUTSIDE in fits
        for_adults = any("adult" in scope.age_groups for scope in dose.whom[:2])
        # "As children approach 25 kg, adult doses can be used" has a weight, but no band.
        steps = [
            q.low for q in self.said.read(sentence).quantities if q.unit == "kg" and q.is_point
        ]
        heavier = self._weight and any(step <= self._weight.number for step in steps)
        fits |= {Fit.INSIDE} if heavier else set()
        return (
            Fit.INSIDE in fits and "adult" in self.said.whom(sentence).age_groups and not for_adults
        )

    def _is_reduced_for_age(self, sentence: str) -> bool:
        """ "Reduction for age: 60 years, 1.5 mg/kg" has an age, but no band."""
        named = self.said.wording("dosing", "doses", "adjusted").search(
            sentence
        ) and self.said.wording("measures", AGE, "names").search(sentence)
        years = [
            q.low / YEAR
            for q in self.said.read(sentence).quantities
            if q.scale == YEAR and q.is_point
        ]
        return bool(named) and any(
            0 < age <= known.low for age in years for known in self.patient.measured(AGE)
        )

    @property
    def _weight(self) -> Value | None:
        return next((slot.value for slot in self.patient.stated(WEIGHT)), None)

    def _outranked(self, dose: Dose) -> str:
        """Another dose of the section that is more particularly for this patient or illness."""
        patient = self.patient
        for other in self.section.doses:
            if (
                other.is_limit
                or other.is_floor
                or (other.drugs, other.stage) != (dose.drugs, dose.stage)
                or (other.routes and dose.routes and not other.routes & dose.routes)
                or _essence(other) == _essence(dose)
                or not_advised(other)
                or self.said.wording("questions", "asks", "strength").search(other.words)
                or {name for scope in other.whom for name in scope.states} - patient.groups
            ):
                continue
            verdict = applies(patient, *other.whom, each=True)
            narrower = narrowness(*other.whom) > narrowness(*dose.whom)
            for_illness = self._names_illness(other) and not self._names_illness(dose)
            if not verdict.outside and (narrower or for_illness):
                why = tr(
                    "the section also gives “{words}”, which may fit this patient better"
                ).format(words=brief(other.text))
                return _needing_age(why) if AGE in verdict.needs else why
        return ""

    def _names_illness(self, dose: Dose) -> bool:
        said = " ".join([dose.words, *(scope.text for scope in dose.whom)])
        return bool(conditions_in(self.patient, said, self.said.language))

    def _rival(self, dose: Dose, chosen: Sequence[Dose]) -> str:
        """Another row or line of the same table or list that the question does not rule out."""
        blocks = self.section.blocks
        ours = blocks[dose.place.block]
        asked = self.asked.meanings(self.patient.words)
        for other in self.section.doses:
            theirs = blocks[other.place.block]
            beside = theirs is not ours and (theirs.kind, theirs.path) == (ours.kind, ours.path)
            listed = ours.kind in (Kind.ROW, Kind.ITEM) or len(ours.text + theirs.text) < 240
            if not (beside and listed and other.amount.per_kg) or other.is_limit:
                continue
            if (
                _essence(other) in map(_essence, chosen)
                or (other.drugs, other.stage) != (dose.drugs, dose.stage)
                or self._not_asked(other)
                or not_advised(other)
                or banded(other, self.patient) < banded(dose, self.patient)
                or applies(self.patient, *other.whom, each=True).outside
                or set(self.said.whom(theirs.text).states) - self.patient.groups
            ):
                continue
            if not asked & _words(ours.text, self.said) - _words(theirs.text, self.said):
                why = (
                    tr(
                        "the same table also gives “{written}”, and the question does not say "
                        "which applies"
                    )
                    if ours.kind is Kind.ROW
                    else tr(
                        "the same list also gives “{written}”, and the question does not say which "
                        "applies"
                    )
                )
                return why.format(written=other.written)
        return ""


def _leads(limit: Dose, dose: Dose) -> bool:
    alone = limit.caps is None or limit.caps.whole != limit.whole
    return alone and limit.whole == dose.whole and limit.amount.start < dose.amount.start


def _is_of_both(scope: Population) -> bool:
    return bool(scope.age_groups & _BABIES) and not MOTHERS.isdisjoint(scope.states)


def banded(dose: Dose, patient: Patient) -> int:
    """A dose for the patient's own band comes before one for everybody else."""
    ranks = (
        # At exactly 20 kg, "10–20 kg" and "20–30 kg" have an equal claim.
        1 if verdict.edge and value.measure == AGE else 2
        for value in (slot.value for slot in patient.frame.slots if slot.value)
        for verdict in (holds(value, scope) for scope in dose.whom)
        if verdict.inside
    )
    return max(ranks, default=0)


def excludes(warning: Population, dose: Dose, patient: Patient) -> Fit:
    """Whether a warning takes in this patient on this dose."""
    ways = routes(warning.text, warning.language)
    if ways and dose.routes and not ways & dose.routes:
        return Fit.OUTSIDE
    fit, by = concerns(patient, warning, conditions=False)
    # "Not for older children" cannot mean a child who is inside the dose's own band.
    if fit is Fit.NEEDS_VALUE and (by != AGE or (banded(dose, patient) and not warning.bands(AGE))):
        return Fit.OUTSIDE
    return fit


def is_unsure(reason: str) -> bool:
    return isinstance(reason, Unsure)


def _needing_age(why: str) -> Unsure:
    return Unsure(tr("{why}. Add the age to your question").format(why=why))


def _passing(doses: Sequence[Dose], objection: Callable[[Dose], str]) -> list[Dose]:
    reasons = [objection(dose) for dose in doses]
    # A dose that may apply cannot be passed over for one that does.
    unsure = list(filter(is_unsure, reasons))
    if unsure or all(reasons):
        raise Refusal((unsure or reasons)[0])
    return [dose for dose, why in zip(doses, reasons, strict=True) if not why]


def _essence(dose: Dose) -> tuple[object, ...]:
    amount, schedule = dose.amount, dose.schedule
    return dose.drugs, amount.low, amount.high, amount.unit, schedule.basis, schedule.most


def _words(text: str, said: Tongue) -> set[str]:
    """What tells one row from another, other than its doses."""
    common = said.meanings(", ".join(table("dosing", said.language)["doses"]["common"]))
    return {term for term in said.meanings(text) if not term[0].isdigit()} - common
