"""The note that multiplies a quote's per-kg dose by the patient's weight, or says why it cannot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from vade.answer.answer import Caution, CautionKind, Note, NoteKind
from vade.answer.safety import arithmetic
from vade.answer.safety.amounts import PER_KG, has_unread_per_kg, shown
from vade.answer.safety.choosing import Chooser, Refusal, excludes
from vade.answer.safety.doses import Dose, routes_given
from vade.answer.safety.patient import Holds, Patient
from vade.answer.safety.plausibility import implausible
from vade.answer.safety.schedule import Basis
from vade.answer.safety.section import Section
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.terms import terms


def refusal(reason: str, number: int) -> Note:
    return Note(NoteKind.NOT_CALCULATED, f"Not calculated: {reason}.", (number,))


@dataclass(frozen=True)
class Calculator:
    section: Section
    patient: Patient
    warnings: Sequence[Caution]
    number: int
    """Of the section's quote."""

    def note(self) -> tuple[Note | None, list[Caution]]:
        """With the limits that it cites. There is no note if nothing is given per kg."""
        section = self.section
        doses = [d for d in section.doses if d.amount.per_kg and section.is_quoted(d)]
        headed = not doses and re.search(PER_KG, " ".join(section.quote.heads), re.IGNORECASE)
        unread = bool(headed) or has_unread_per_kg(section.quote.text)
        if not doses and not unread:
            return None, []
        try:
            kg, origin = self._weight()
            self._check_source(unread)
            chosen = Chooser(section, self.patient).choose(doses)
            self._check_warnings(chosen)
        except Refusal as why:
            return refusal(str(why), self.number), []
        lines = [f"Calculated, not quoted{origin}:"]
        lines += [self._label(dose, chosen) + arithmetic.worked(dose, kg) for dose in chosen]
        compared = list(self._limits(chosen, kg))
        if not compared and not all(dose.is_limit for dose in chosen):
            lines.append("No maximum found in this section.")
            compared = list(self._adult_doses(chosen, kg))
        lines += [words for _, words, _ in compared]
        grave = any(above for _, _, above in compared)
        cited = [self._caution(dose) for dose, _, _ in compared if not section.is_quoted(dose)]
        note = Note(NoteKind.CALCULATED, "\n".join(lines), (self.number,), grave)
        return note, list(filter(None, cited))

    def _weight(self) -> tuple[Decimal, str]:
        """The weight in kg, and where it came from if that is not plain."""
        slot, *others = self.patient.stated("weight")
        if others or slot.value is None:
            raise Refusal("the question gives more than one weight")
        before, typed, after = self.patient.frame.question.partition(slot.typed)
        beside = " ".join([*re.split(r"[,;.]", before)[-1].split()[-3:], *after.split()[:2]])
        if typed and wording("dosing", "weight", "not_the_weight").search(beside):
            raise Refusal(f"“{slot.typed}” may not be the patient's weight now")
        part = wording("dosing", "weight", "second_part").pattern
        if re.match(rf" ?(?:and )?\d+ ?{part}", after, re.I) or re.search(
            r"(?:\d ?(?:st|stone)|\d ?(?:or|/|-|to)) ?$", before, re.IGNORECASE
        ):
            raise Refusal("the weight is in two parts. Give it as one number, in kg")
        if self.patient.ages is None:
            raise Refusal(f"{slot.name} is not a plausible weight for this patient. Check it")
        in_kg = re.search("k", slot.typed, re.IGNORECASE) or not re.search("[a-z]", slot.typed)
        kg = round(Decimal(repr(slot.value.number)), 3 if in_kg or slot.value.number < 5 else 2)
        origins = [f"{slot.typed} is {shown(kg)} kg"] * (not in_kg)
        origins += ["the weight is from the last question"] * slot.inherited
        return kg, f" ({'; '.join(origins)})" if origins else ""

    def _check_source(self, unread: bool) -> None:
        quote = self.section.quote
        if wording("risks", "questions", "overdose").search(self.patient.words):
            raise Refusal("the question is about an overdose")
        if quote.ocr:
            raise Refusal("the dose was read from a scan, where a digit can be misread")
        if quote.provenance.retracted:
            raise Refusal("the source has been retracted")
        if implausible(quote.text):
            raise Refusal("the quote has an implausible quantity")
        if unread:
            raise Refusal("the quote has a per-kg amount that Vade cannot read with certainty")

    def _check_warnings(self, chosen: Sequence[Dose]) -> None:
        for warning in self.warnings:
            text = warning.quote.text
            if warning.kind is CautionKind.BOXED_WARNING or not warning.mentions:
                continue
            by_condition = warning.kind is CautionKind.CONTRAINDICATION and any(
                slot.name == warning.mentions for slot in self.patient.frame.having(Role.CONDITION)
            )
            if by_condition or any(excludes(text, d, self.patient) is Holds.YES for d in chosen):
                raise Refusal(
                    f"a warning for {warning.drug} names this patient's {warning.mentions}"
                )

    def _label(self, dose: Dose, chosen: Sequence[Dose]) -> str:
        several = len({d.drugs for d in chosen}) > 1 or len(self.section.subjects.asked) != 1
        asked = {slot.name for slot in self.patient.frame.having(Role.ROUTE)}
        parts = [*dose.drugs] * several + [dose.stage] * (len(chosen) > 1)
        said = routes_given(f"{dose.clause.words}; {'; '.join(dose.path[-3:])}") & dose.routes
        parts += [*said] * (len(dose.routes) == 1 and not asked)
        label = ", ".join(filter(None, parts))
        alternative = dose is not chosen[0] and dose.clause.joined_by == "or"
        return "or " if alternative else f"{label[0].upper()}{label[1:]}: " if label else ""

    def _limits(self, chosen: Sequence[Dose], kg: Decimal) -> Iterator[tuple[Dose, str, bool]]:
        for limit in (dose for dose in self.section.doses if dose.is_limit and dose not in chosen):
            if capped := [dose for dose in chosen if self._caps(limit, dose, chosen)]:
                worst = max(
                    (arithmetic.excess(d, limit, kg) for d in capped), key=lambda e: e.above
                )
                words = f"Maximum{self._where(limit)}: “{self._wording(limit)}”"
                if limit.amount.per_kg and arithmetic.is_comparable(capped[0], limit):
                    words += f", and {arithmetic.product(limit, kg)}"
                yield limit, f"{words}. {worst.words}".strip(), worst.above

    def _caps(self, limit: Dose, dose: Dose, chosen: Sequence[Dose]) -> bool:
        owner = limit.caps
        if owner is not None:
            shared = owner in chosen and (owner.drugs, owner.stage) == (dose.drugs, dose.stage)
            if not shared and not (limit.in_column and limit.place == dose.place):
                return False
        elif limit.drugs != dose.drugs:
            return False
        named = self.section.subjects.drugs(limit.clause.words)
        return (
            (not named or named == dose.drugs)
            and not self._has_other_condition(limit, dose)
            and (not limit.stage or limit.stage == (dose.stage or "maintenance"))
            and (not (limit.routes and dose.routes) or bool(limit.routes & dose.routes))
            and not Chooser(self.section, self.patient).other_patient(limit)
        )

    def _has_other_condition(self, other: Dose, dose: Dose) -> bool:
        """Whether its words or a heading of its own names a condition that is not ours."""
        steps = [step for step in other.path if step not in dose.path]
        ours = set(terms(" ".join([self.patient.words, dose.clause.words, *dose.path])))
        mentions = self.section.subjects.vocabulary.mentions(
            ". ".join([other.clause.words, *steps])
        )
        return any(m.role is Role.CONDITION and not set(terms(m.name)) <= ours for m in mentions)

    def _adult_doses(self, chosen: Sequence[Dose], kg: Decimal) -> Iterator[tuple[Dose, str, bool]]:
        """An adult's dose is no maximum for a child, but a child's result above it needs a look."""
        for dose in chosen:
            fixed = [other for other in self.section.doses if self._is_adults(other, dose)]
            fixed = [other for other in fixed if other.place == dose.place] or fixed
            if fixed and all(arithmetic.excess(dose, other, kg).above for other in fixed):
                adult = max(fixed, key=lambda other: arithmetic.most_of(other, kg))
                words = f"The result is ABOVE the adult dose{self._where(adult)}"
                yield adult, f"{words}: “{self._wording(adult)}”.", True
                return

    def _is_adults(self, other: Dose, dose: Dose) -> bool:
        whom = next(filter(None, (scope.age_groups for scope in other.whom)), set())
        return (
            whom == {"adult"}
            and not (other.is_limit or other.amount.per_kg)
            and (other.drugs, other.routes, other.stage) == (dose.drugs, dose.routes, dose.stage)
            and other.schedule.basis in (Basis.DOSE, Basis.DAY)
            and not self._has_other_condition(other, dose)
        )

    def _where(self, dose: Dose) -> str:
        if self.section.is_quoted(dose):
            return " in the quote"
        page = self.section.blocks[dose.place.block].page
        return " in this section" + (f" (p. {page})" if page else "")

    def _wording(self, dose: Dose) -> str:
        text = dose.clause.text
        return f"{text}” under “{dose.in_column}" if dose.in_column else text

    def _caution(self, dose: Dose) -> Caution | None:
        kind = CautionKind.MAXIMUM if dose.is_limit else CautionKind.ADULT_DOSE
        quote = self.section.cite(dose)
        return Caution(kind, min(dose.drugs, default=""), quote) if quote else None
