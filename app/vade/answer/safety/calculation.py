"""The note that works a quote's dose out for this patient, or says why it cannot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from vade.answer.answer import Caution, CautionKind, Note, NoteKind
from vade.answer.safety.arithmetic import Sum, decimal, is_alternative, unit_of
from vade.answer.safety.dose_choice import Chooser, Refusal, excludes
from vade.answer.safety.limits import Limits
from vade.answer.safety.measuring import measures, with_typed
from vade.answer.safety.plausibility import implausible
from vade.answer.safety.section import Section, brief
from vade.answer.safety.section_strengths import mixing, strengths_for
from vade.answer.tongue import Tongue
from vade.answer.working import Portion, Step, Working
from vade.clinical.context import Context, Genre
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.population.judge import Fit
from vade.clinical.population.patient import Patient
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.numerals import shown
from vade.clinical.quantities.routes import routes_given
from vade.clinical.quantities.schedule import Basis
from vade.clinical.quantities.strengths import Strength
from vade.clinical.quantities.units import per_kg, words
from vade.clinical.reading import Reading, read
from vade.clinical.shown_names import worded
from vade.translation import in_figures, tr

_MEASURED = "mg", "unit", "mmol"
_MOST_STRENGTHS = 3


def refusal(reason: str, number: int, *, grave: bool = False) -> Note:
    return Note(
        NoteKind.NOT_CALCULATED,
        tr("Not calculated: {reason}.").format(reason=reason),
        (number,),
        grave,
    )


def strength_asked(patient: Patient) -> str:
    """The strength in a question on one drug: "amoxicillin 250 mg/5 mL for 14 kg"."""
    question, drugs = patient.frame.question, patient.frame.having(Role.DRUG)
    levels = wording("strengths", "levels", language=patient.frame.language)
    # A percentage or an amount in a millilitre may as well be one of the patient's results.
    found = [
        one
        for one in (_as_asked(question, patient).strengths if len(drugs) == 1 else ())
        if not levels.search(question[: one.start][-20:])
        if not one.implied or any(drugs[0].typed in side for side in _sides(question, one))
    ]
    return found[0].written if len(found) == 1 and not found[0].doubtful else ""


def _as_asked(text: str, patient: Patient) -> Reading:
    return read(text, Context(Genre.QUESTION, language=patient.frame.language))


def _sides(question: str, strength: Strength) -> tuple[str, str]:
    return " ".join(question[: strength.start].split()[-2:]), " ".join(
        question[strength.end :].split()[:2]
    )


@dataclass(frozen=True)
class Calculator:
    section: Section
    patient: Patient
    warnings: Sequence[Caution]
    number: int
    """Of the section's quote."""
    strength: str = ""
    """The user's own, as typed."""

    @property
    def asked(self) -> Tongue:
        return Tongue(self.patient.frame.language)

    def note(self) -> tuple[Note | None, list[Caution]]:
        """With the limits that it cites. There is no note if there is nothing to work out."""
        quote = self.section.quote
        wanted = self.strength or self.asked.wording("strengths", "asked").search(
            self.patient.words
        )
        if not (wanted or self.patient.stated("weight")):
            return None, []
        quoted = list(filter(self.section.is_quoted, self.section.doses))
        doses = [dose for dose in quoted if dose.amount.per_kg]
        headed = not doses and per_kg(quote.language).search(" ".join(quote.heads))
        unread = bool(headed) or any(
            per_kg(quote.language).search(quote.text, *at)
            for at in self.section.said.read(quote.text).unread
        )
        weighed = bool(doses) or unread
        if not weighed:
            fixed = (d for d in quoted if d.amount.unit.base in _MEASURED and not d.is_limit)
            doses = list(fixed) if wanted else []
        if not (doses or unread):
            return None, []
        try:
            kg, origin = self._weight() if weighed else (Decimal(1), "")
            self._check_source(unread)
            chosen = Chooser(self.section, self.patient).choose(doses)
            self._check_warnings(chosen)
            limits = Limits(self.section, self.patient, chosen, kg)
            sums = [limits.bounded(dose) for dose in chosen]
        except Refusal as why:
            return refusal(str(why), self.number, grave=why.grave), list(why.cautions)
        working = self._working(
            tr("Calculated, not quoted{origin}").format(origin=origin), sums, limits.remarks
        )
        cut = any(one.is_cut for one in sums)
        note = Note(NoteKind.CALCULATED, working.text, (self.number,), cut, working)
        return note, list(dict.fromkeys(limits.cautions))

    def _working(self, title: str, sums: Sequence[Sum], remarks: Sequence[str]) -> Working:
        chosen = [one.dose for one in sums]
        labels = [self._label(dose, chosen) for dose in chosen]
        steps = [step for one, label in zip(sums, labels, strict=True) for step in one.steps(label)]
        remarks = list(dict.fromkeys(remarks))
        if any(d.schedule.basis is Basis.UNSTATED and d.amount.unit.base != "ml" for d in chosen):
            remarks.append(tr("See the quote for when and how often."))
        if all(
            one.most is None and one.dose.amount.per_kg and not one.dose.is_limit for one in sums
        ):
            remarks.append(tr("No maximum found in this section for this amount."))
        portions = {
            one.dose: self._portion(one, label * (len(sums) > 1))
            for one, label in zip(sums, labels, strict=True)
            if one.dose.amount.unit.base in _MEASURED
        }
        languages = tuple(dict.fromkeys([self.asked.language, self.section.language]))
        steps += map(Step, remarks)
        working = Working(title, tuple(steps), tuple(portions.values()), languages=languages)
        working = self._with_own_strengths(working, portions)
        return with_typed(working, self.strength) if self.strength else working

    def _with_own_strengths(self, working: Working, portions: dict[Dose, Portion]) -> Working:
        suited: dict[Strength, list[Portion]] = {}
        for dose, portion in portions.items():
            for strength in strengths_for(dose, frozenset(portion.routes), self.section):
                suited.setdefault(strength, []).append(portion)
        # An infusion is nearly always made up, and so is anything that the section dilutes.
        said = mixing(self.section)
        rated = any(portion.is_rate for portion in portions.values())
        sure = {s: own for s, own in suited.items() if not (s.millilitres and (said or rated))}
        steps = [
            step
            for strength, own in list(sure.items())[:_MOST_STRENGTHS]
            for step in measures(own, strength, typed=False)
        ]
        if len(sure) < len(suited):
            why = (
                tr("the source says “{words}”").format(words=brief(said, 140))
                if said
                else tr("an infusion may be diluted")
            )
            steps.append(
                Step(
                    tr("Not converted to mL: {why}. Give the strength as it is made up.").format(
                        why=why
                    )
                )
            )
        written = tuple(strength.written for strength in suited)
        return replace(working, strengths=written, measures=tuple(steps))

    def _portion(self, made: Sum, label: str) -> Portion:
        dose, frame = made.dose, self.patient.frame
        asked = {slot.name for slot in frame.having(Role.ROUTE)}
        combined = any(slot.parts for slot in frame.having(Role.DRUG)) or " + " in "".join(
            dose.drugs
        )
        bolus = dose.stage == "loading" and dose.schedule.basis is Basis.MINUTE
        low, high = made.given
        return Portion(
            label,
            min(dose.drugs, default=""),
            (low.as_integer_ratio(), high.as_integer_ratio()),
            unit_of(dose),
            made.per,
            tuple(sorted(asked & dose.routes or dose.routes or asked)),
            decimal(made.most / made.parts) if made.most else None,
            tr("the dose is of a combination, or of one of its ingredients") * combined
            or tr("it is a bolus, and not a rate to set a pump to") * bolus,
        )

    def _weight(self) -> tuple[Decimal, str]:
        """The weight in kg, and where it came from if that is not plain."""
        if not self.patient.stated("weight"):
            raise Refusal(tr("the dose goes by weight. Add the weight to your question"))
        slot, *others = self.patient.stated("weight")
        if others or slot.value is None:
            raise Refusal(tr("the question gives more than one weight"))
        before, typed, after = self.patient.frame.question.partition(slot.typed)
        beside = " ".join([*re.split(r"[,;.]", before)[-1].split()[-3:], *after.split()[:2]])
        if typed and self.asked.wording("dosing", "weight", "not_the_weight").search(beside):
            raise Refusal(
                tr("“{typed}” may not be the patient's weight now").format(typed=slot.typed)
            )
        if any(found.is_doubtful for found in _as_asked(slot.typed, self.patient).quantities):
            raise Refusal(
                tr("“{typed}” can be read in two ways. Give the weight in kg").format(
                    typed=slot.typed
                )
            )
        part = self.asked.wording("dosing", "weight", "second_part").pattern
        both, either, to = (words(joint, self.asked.language) for joint in ("and", "or", "to"))
        if re.match(rf" ?(?:{both} )?\d+ ?{part}", after, re.I) or re.search(
            rf"\d ?(?:st|stone|{either}|/|-|{to}) ?$", before, re.IGNORECASE
        ):
            raise Refusal(tr("the weight is in two parts. Give it as one number, in kg"))
        if self.patient.ages is None:
            raise Refusal(
                tr("{weight} is not a plausible weight for this patient. Check it").format(
                    weight=worded(slot.name, self.patient.frame)
                )
            )
        in_kg = re.search("k|quilo", slot.typed, re.IGNORECASE) or not re.search(
            "[a-z]", slot.typed
        )
        kg = round(Decimal(repr(slot.value.number)), 3 if in_kg or slot.value.number < 5 else 2)
        origins = [tr("{typed} is {kg} kg").format(typed=slot.typed, kg=in_figures(shown(kg)))] * (
            not in_kg
        )
        origins += [tr("the weight is from the last question")] * slot.inherited
        return kg, f" ({'; '.join(origins)})" if origins else ""

    def _check_source(self, unread: bool) -> None:
        quote = self.section.quote
        if self.asked.wording("risks", "questions", "overdose").search(self.patient.words):
            raise Refusal(tr("the question is about an overdose"))
        if quote.ocr:
            raise Refusal(tr("the dose was read from a scan, where a digit can be misread"))
        if quote.provenance.retracted:
            raise Refusal(tr("the source has been retracted"))
        if quote.provenance.caveat:
            raise Refusal(tr("the source carries a warning"))
        if implausible(quote.text, quote.language):
            raise Refusal(tr("the quote has an implausible quantity"))
        if unread:
            raise Refusal(tr("the quote has a per-kg amount that Vade cannot read with certainty"))

    def _check_warnings(self, chosen: Sequence[Dose]) -> None:
        for warning in self.warnings:
            said = Tongue(warning.quote.language).whom(warning.quote.text)
            if warning.kind is CautionKind.BOXED_WARNING or not warning.mentions:
                continue
            by_condition = warning.kind is CautionKind.CONTRAINDICATION and any(
                slot.name == warning.mentions for slot in self.patient.frame.having(Role.CONDITION)
            )
            if by_condition or any(excludes(said, d, self.patient) is Fit.INSIDE for d in chosen):
                raise Refusal(
                    tr("a warning for {drug} names this patient's {trait}").format(
                        drug=worded(warning.drug, self.patient.frame),
                        trait=worded(warning.mentions, self.patient.frame),
                    )
                )

    def _label(self, dose: Dose, chosen: Sequence[Dose]) -> str:
        several = len({d.drugs for d in chosen}) > 1 or len(self.section.subjects.asked) != 1
        asked = {slot.name for slot in self.patient.frame.having(Role.ROUTE)}
        staged = len(chosen) > 1 and chosen[0].drugs == chosen[-1].drugs
        stage = dose.stage if chosen[0].stage != chosen[-1].stage else ""
        stage = stage or ("first" if dose is chosen[0] else "then")
        parts = [*dose.drugs] * several + [stage] * (staged and not is_alternative(chosen[-1]))
        near = "; ".join([dose.words, *dose.path[-1:]])
        said = routes_given(near, self.section.language) & dose.routes
        parts += [*said] * (len(dose.routes) == 1 and not asked)
        label = ", ".join(worded(part, self.patient.frame) for part in parts if part)
        if dose is not chosen[0] and is_alternative(dose):
            return tr("or", "before another dose that may be given instead") + " "
        return label and tr("{label}:").format(label=label[0].upper() + label[1:]) + " "
