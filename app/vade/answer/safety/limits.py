"""The maximums and minimums that a section sets for a chosen dose and this patient.

A limit that is surely the dose's own is applied. One that only may be its own ends the
calculation if it would change the result, and is passed over if it would not.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile

from vade.answer.answer import Caution, CautionKind
from vade.answer.safety.arithmetic import (
    Bound,
    Sum,
    are_alike,
    doses_a_day,
    figures,
    for_weight,
    form_of,
    is_alternative,
    named,
    period,
    product,
    unit_of,
)
from vade.answer.safety.dose_choice import Chooser, Refusal, is_unsure
from vade.answer.safety.plausibility import implausible
from vade.answer.safety.section import Section, brief
from vade.answer.tongue import Tongue
from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH
from vade.clinical.population.judge import applies
from vade.clinical.population.patient import Patient
from vade.clinical.quantities.doses import Dose, limit_words
from vade.clinical.quantities.routes import routes_given
from vade.clinical.quantities.schedule import RATES, Basis
from vade.clinical.terms import terms
from vade.translation import tr

_FOOTNOTE = re.compile("[*†‡§¹²³⁴-⁹ᵃ-ᶻ]")
_MARKED = re.compile(r"(?<=\S)[*†‡§](?!\s?\d)")
_MINUTES = {Basis.MINUTE: 1, Basis.HOUR: 60}


@dataclass
class Limits:
    section: Section
    patient: Patient
    chosen: Sequence[Dose]
    kg: Decimal
    remarks: list[str] = field(default_factory=list)
    """Limits of another kind, such as on the speed or the number of doses."""
    cautions: list[Caution] = field(default_factory=list)
    """Each limit as a quote, if the answer's quote does not hold it."""

    @property
    def said(self) -> Tongue:
        return self.section.said

    def bounded(self, dose: Dose) -> Sum:
        self._check_unread(dose)
        own, others = [], []
        for limit in self.section.doses:
            if (limit.is_limit or limit.is_floor) and limit not in self.chosen:
                if self._is_for_another(limit, dose):
                    continue
                why = Chooser(self.section, self.patient).other_patient(limit)
                if self._is_owned(limit, dose) and not why:
                    own.append(limit)
                elif not why or is_unsure(why) or _is_adults(limit):
                    others.append((limit, why))
        made = Sum(dose, self.kg, [bound for limit in own for bound in self._bounds(limit, dose)])
        if any(b.is_floor and made.most and b.value > made.most for b in made.bounds):
            raise Refusal(tr("the minimum is above the maximum"))
        for limit, why in others:
            unsure = is_unsure(why) and self._is_owned(limit, dose)
            if (unsure or made.most is None) and self._would_change(limit, made):
                said = tr("{limit}{where} may limit this dose").format(
                    limit=_quoted(limit), where=self._where(limit)
                )
                raise Refusal(_and(said, why) if unsure else said, self._cited(limit))
        if self.said.language != ENGLISH:
            self._check_unworded(made)
        if made.most is None:
            self._check_usual_range(made)
            self._check_adult_dose(dose)
        return made

    def _is_for_another(self, limit: Dose, dose: Dose) -> bool:
        """Another drug, stage, route, column or illness."""
        owner, subjects = limit.caps, self.section.subjects
        # What follows a dose is its own, whatever route or drug a heading above them names.
        follows = owner == dose
        drugs = subjects.drugs(limit.words) or (frozenset() if follows else limit.drugs)
        ways = routes_given(limit.words, self.said.language) if follows else limit.routes
        ours = dose.drugs | subjects.asked if len(self.chosen) == 1 else dose.drugs
        if (drugs and ours and not drugs & ours) or (
            ways and dose.routes and not ways & dose.routes
        ):
            return True
        return not follows and bool(
            (limit.stage and limit.stage != (dose.stage or "maintenance"))
            or (owner in self.chosen and owner and owner.drugs != dose.drugs)
            or self._has_other_condition(limit, dose)
        )

    def _is_owned(self, limit: Dose, dose: Dose) -> bool:
        """Whether it belongs to this dose, its row or its whole section, not to another dose."""
        if _FOOTNOTE.match(self.section.blocks[limit.place.block].text):
            return any(limit.written in note for note in self.section.quote.notes)
        if limit.in_column and limit.place == dose.place:
            return True
        drugs = self.section.subjects.drugs(limit.words)
        if (drugs and drugs != dose.drugs) or self._has_other_condition(limit, dose):
            return False
        if (owner := limit.caps) is None:
            return limit.drugs == dose.drugs
        return owner == dose

    def _has_other_condition(self, other: Dose, dose: Dose) -> bool:
        """Whether its words or a heading of its own name a condition that is not ours."""
        steps = [step for step in other.path if step not in dose.path]
        ours = Tongue(self.patient.frame.language).meanings(self.patient.words)
        ours |= self.said.meanings(" ".join([dose.words, *dose.path]))
        theirs = ". ".join([other.words, *steps])
        said = self.section.subjects.vocabulary.mentions(theirs, self.said.language)
        return any(m.role is Role.CONDITION and not set(terms(m.name)) <= ours for m in said)

    def _bounds(self, limit: Dose, dose: Dose) -> Iterator[Bound]:
        """None, with a remark instead, for a limit on something other than the amount."""
        self.cautions += self._cited(limit)
        words = f"{self._where(limit).strip()}: {_quoted(limit)}"
        words = _and(words, product(limit, self.kg)) if limit.amount.per_kg else words
        if limit.amount.per_kg and not dose.amount.per_kg:
            raise Refusal(
                tr("the limit {limit} goes by weight, and the dose does not").format(
                    limit=_quoted(limit)
                )
            )
        if limit.amount.doubtful or limit.ocr or implausible(limit.whole, self.said.language):
            raise Refusal(
                tr("the number in the limit {limit} may be misread").format(limit=_quoted(limit))
            )
        if _is_of_another_kind(limit, dose):
            self.remarks.append(tr("Also keep to the limit {words}.").format(words=words))
            return
        values = self._values(limit, dose)
        if not values:
            raise Refusal(
                tr("the limit {limit} cannot be set against “{written}”").format(
                    limit=_quoted(limit), written=dose.written
                )
            )
        low, high = for_weight(dose, self.kg)
        if len(values) > 1 and (low < max(values) if limit.is_floor else high > min(values)):
            raise Refusal(
                tr("it is unclear how {limit} applies, to one dose or to a day").format(
                    limit=_quoted(limit)
                )
            )
        value, whole, working = min(values), _size(limit, dose, self.kg), ""
        if limit.schedule.basis is Basis.DAY and dose.schedule.basis is not Basis.DAY:
            if self._may_be_skipped(limit, dose) and (dose.schedule.most or 0) != 1:
                value = whole
                if high <= whole < high * Fraction(dose.schedule.most or 1):
                    self.remarks.append(
                        tr(
                            "The day's maximum allows no more than {count} × {amount} {unit} in a "
                            "day."
                        ).format(
                            count=whole // high, amount=figures(high), unit=named(unit_of(dose))
                        )
                    )
            elif value != whole:
                working = (
                    f"; ÷ {figures(whole / value)} = {_amount(value, dose)}{period(' a dose')}"
                )
        elif limit.schedule.basis is Basis.DOSE and value != whole:
            working = f"; × {figures(value / whole)} = {_amount(value, dose)}{period('/day')}"
        yield Bound(value, words, limit.is_floor, working)

    def _may_be_skipped(self, limit: Dose, dose: Dose) -> bool:
        """Whether a day's maximum limits the number of doses, and not the size of each."""
        optional = self.said.wording("dosing", "schedule", "as_needed").search(dose.whole)
        return bool(optional or limit.amount.per_kg or not doses_a_day(dose))

    def _values(self, limit: Dose, dose: Dose) -> set[Fraction]:
        """What it comes to for the dose's own period, by each way of reading it."""
        ours, theirs = dose.schedule, limit.schedule.basis
        forms = {form_of(dose), form_of(limit)} - {""}
        if not are_alike(dose.amount.unit, limit.amount.unit) or len(forms) > 1:
            return set()
        size = _size(limit, dose, self.kg)
        if theirs in _MINUTES:
            return {size * _MINUTES[ours.basis] / _MINUTES[theirs]}
        # In "15 mg/kg (max. 500 mg) every 8 hours", what is said of one is said of both.
        beside = limit.whole == dose.whole and 0 <= limit.start - dose.amount.end <= 1
        if theirs is Basis.UNSTATED and (
            beside or dose.amount.per == "dose" or ours.basis in _MINUTES
        ):
            return {size}
        if ours.basis is Basis.DAY:
            counts = {Fraction(n) for n in (ours.fewest, ours.most) if n} or {
                Fraction(1),
                Fraction(24),
            }
            readings = {Basis.DAY: {size}, Basis.DOSE: {size * count for count in counts}}
        else:
            readings = {Basis.DOSE: {size}, Basis.DAY: {size / Fraction(ours.most or 1)}}
        readings[Basis.UNSTATED] = readings[Basis.DAY] | readings[Basis.DOSE]
        return readings.get(theirs, set())

    def _would_change(self, limit: Dose, made: Sum) -> bool:
        if _is_of_another_kind(limit, made.dose) or (limit.is_floor and limit.caps):
            return False
        low, high = (end * made.parts for end in made.given)
        values = self._values(limit, made.dose)
        return any(low < value if limit.is_floor else high > value for value in values)

    def _check_unread(self, dose: Dose) -> None:
        """A limit with no number, "not to exceed the adult dose", or a footnote with a dose."""
        section, quote = self.section, self.section.quote
        marked = _MARKED.search(f"{dose.written}{dose.after}")
        if marked and not quote.notes:
            raise Refusal(
                tr("“{words}” has a footnote, which was not found").format(words=brief(dose.text))
            )
        for other in section.doses:
            beside = other.place == dose.place and not (other.is_least or other.is_limit)
            least = self.said.wording("dosing", "doses", "least").search(other.before)
            if beside and least and not other.amount.per_kg and other.drugs == dose.drugs:
                raise Refusal(tr("{amount} may be a minimum").format(amount=_quoted(other)))
        dosed = {d.place.block for d in section.doses if not d.is_limit} - {dose.place.block}
        elsewhere = [section.blocks[number] for number in dosed]
        for text, block in section.small_print():
            drugs = section.subjects.drugs(text)
            if block in elsewhere or (drugs and dose.drugs and not drugs & dose.drugs):
                continue
            is_note = any(text in note for note in quote.notes)
            known = any(d.is_limit and d.whole in text for d in section.doses)
            if any(limit_words(text, section.language)) and not known:
                raise Refusal(
                    tr("a limit may apply that cannot be calculated: “{words}”").format(
                        words=brief(text, 170)
                    )
                )
            if is_note and any(not d.is_limit for d in self.said.read(text).doses):
                raise Refusal(tr("a footnote may apply: “{words}”").format(words=brief(text, 170)))

    def _check_usual_range(self, made: Sum) -> None:
        """ "Dose range: 200–600 mg" and "nearly always < 10 mg" are all but maximums."""
        for other in self.section.doses:
            ranged = self.said.wording("dosing", "joints", "range").search(other.before[-12:])
            bounded = ranged or other.before.rstrip().endswith(("<", "≤"))
            ours = bounded and not (other.amount.per_kg or self._is_for_another(other, made.dose))
            if ours and self._would_change(other, made):
                raise Refusal(
                    tr("the result would be above {limit}{where}").format(
                        limit=_quoted(other), where=self._where(other)
                    )
                )

    def _check_unworded(self, made: Sum) -> None:
        """A smaller amount beside the dose may be its maximum, in words that no list has.

        The other languages' lists have met far fewer documents than the English one.
        """
        dose, doses = made.dose, self.section.doses
        at = doses.index(dose)

        def is_near(other: Dose) -> bool:
            its_own = other.is_limit or not other.amount.per_kg
            return its_own and other.place.block <= dose.place.block + 1

        earlier = (other for other in doses[:at] if other.place == dose.place)
        for other in *earlier, *takewhile(is_near, doses[at + 1 :]):
            if other.is_limit or other.is_floor or other.amount.per_kg or not dose.amount.per_kg:
                continue
            held = (one.written for one in self.said.read(other.whole).strengths)
            if any(other.written in one for one in held) or self._is_for_another(other, dose):
                continue
            ours = not applies(self.patient, *other.whom, each=True).outside
            if ours and self._would_change(other, made):
                raise Refusal(
                    tr("{limit}{where} may limit this dose").format(
                        limit=_quoted(other), where=self._where(other)
                    )
                )

    def _check_adult_dose(self, dose: Dose) -> None:
        """An adult's dose is no maximum for a child, but a child's result above it needs a look."""
        fixed = [
            other
            for other in self.section.doses
            if _is_adults(other)
            and not (other.is_limit or other.amount.per_kg or other is dose)
            and (other.drugs, other.routes, other.stage) == (dose.drugs, dose.routes, dose.stage)
            and (self._is_offered(other, dose) or not self._has_other_condition(other, dose))
            and not _is_of_another_kind(other, dose)
        ]
        fixed = [other for other in fixed if other.place == dose.place] or fixed
        high = for_weight(dose, self.kg)[1]
        tops = [(self._top(other, dose) or high, other) for other in fixed]
        if tops and dose.amount.per_kg and all(high > top for top, _ in tops):
            adult = max(tops, key=lambda pair: pair[0])[1]
            said = tr("the result would be above the adult dose{where}, {dose}").format(
                where=self._where(adult), dose=_quoted(adult)
            )
            raise Refusal(said, self._cited(adult), grave=True)

    def _is_offered(self, adult: Dose, dose: Dose) -> bool:
        """After an "or" it is for the same illness, whatever others its sentence goes on to."""
        return adult.place == dose.place and is_alternative(adult)

    def _top(self, adult: Dose, dose: Dose) -> Fraction | None:
        """In "80 mg/kg/day, or 1 g 8-hourly in adults", only the adult's doses are counted."""
        values, count = self._values(adult, dose), adult.schedule.most
        uncounted = dose.schedule.basis is Basis.DAY and not dose.schedule.most
        if uncounted and adult.schedule.basis is Basis.DOSE:
            values = {min(values) * Fraction(count)} if values and count else values
        return max(values, default=None)

    def _where(self, dose: Dose) -> str:
        if self.section.is_quoted(dose):
            return " " + tr("in the quote")
        page = self.section.blocks[dose.place.block].page
        return " " + tr("in this section") + (f" (p. {page})" if page else "")

    def _cited(self, dose: Dose) -> list[Caution]:
        kind = CautionKind.MAXIMUM if dose.is_limit else CautionKind.ADULT_DOSE
        outside = not (self.section.is_quoted(dose) or dose.is_floor)
        quote = self.section.cite(dose) if outside else None
        return [Caution(kind, min(dose.drugs, default=""), quote)] if quote else []


def _is_adults(dose: Dose) -> bool:
    return next(filter(None, (scope.age_groups for scope in dose.whom)), set()) == {"adult"}


def _is_of_another_kind(limit: Dose, dose: Dose) -> bool:
    """A number of doses, a speed beside an amount, or a total beside a speed."""
    ours, theirs = (one.schedule.basis in RATES.values() for one in (dose, limit))
    beside = limit.schedule.basis is Basis.UNSTATED and limit.start - dose.amount.end in (0, 1)
    return limit.amount.unit.base == "times" or (ours != theirs and not (ours and beside))


def _size(limit: Dose, dose: Dose, kg: Decimal) -> Fraction:
    """In the dose's unit."""
    scale = Fraction(limit.amount.unit.scale) / Fraction(dose.amount.unit.scale)
    return for_weight(limit, kg)[not limit.is_floor] * scale


def _amount(value: Fraction, dose: Dose) -> str:
    return f"{figures(value)} {named(unit_of(dose))}"


def _quoted(dose: Dose) -> str:
    text = tr("“{words}” under “{column}”") if dose.in_column else tr("“{words}”")
    return text.format(words=brief(dose.text, 140), column=dose.in_column)


def _and(first: str, second: str) -> str:
    return tr("{first}, and {second}").format(first=first, second=second)
