"""A dose for one weight, kept within its bounds and written out. Exact fractions throughout."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction

from vade.answer.tongue import Tongue
from vade.answer.working import Step
from vade.clinical.population.bands import is_age
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.numerals import shown
from vade.clinical.quantities.schedule import RATES, Basis
from vade.clinical.quantities.units import Unit, words
from vade.clinical.shown_names import worded
from vade.translation import in_figures, tr

Span = tuple[Fraction, Fraction]
_ROUGH = Context(prec=3, rounding=ROUND_DOWN)
_PER = {Basis.DAY: "/day", Basis.HOUR: "/hour", Basis.MINUTE: "/minute"}
_STRENGTH = r" {} (?:a |the )?\d[\d.,]*(?: ?%|(?::| in )\d[\d, ]*\d)"


def decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def figures(*values: Fraction) -> str:
    """A number or a range. One that does not come out is rounded down, and says so."""
    ends = [decimal(value) for value in dict.fromkeys(values)]
    if all((value * 10**5).denominator == 1 for value in values):
        return ranged(*(in_figures(shown(end)) for end in ends))
    rough = (end.to_integral_value(ROUND_DOWN) if end >= 100 else _ROUGH.plus(end) for end in ends)
    return tr("about {amount}").format(amount=ranged(*(in_figures(shown(end)) for end in rough)))


def ranged(low: str, high: str = "") -> str:
    return tr("{low} to {high}").format(low=low, high=high) if high else low


def period(per: str) -> str:
    """A `Portion.per` as it is shown."""
    return {
        " a dose": " " + tr("a dose", "after an amount: for each dose"),
        "/day": tr("/day"),
        "/hour": tr("/hour"),
        "/minute": tr("/minute"),
        "": "",
    }[per]


def _per(dose: Dose) -> str:
    return period(_PER.get(dose.schedule.basis, ""))


def _as_printed(words: str) -> str:
    """The source's "1:1,000" must not pass for a figure of a working with decimal commas."""
    return tr("{words}", "the source's own words within a calculation").format(words=words)


def named(unit: Unit) -> str:
    return f"{worded(unit.name)} {worded(unit.form)}".strip()


def form_of(dose: Dose) -> str:
    """Salt or base, which can differ by half."""
    said = Tongue(dose.context.language).wording("dosing", "doses", "forms").findall(dose.words)
    return dose.amount.unit.form or (said[0].lower() if len(set(said)) == 1 else "")


def unit_of(dose: Dose) -> Unit:
    unit = dose.amount.unit
    return Unit(unit.name, unit.base, unit.scale, form=form_of(dose))


def are_alike(ours: Unit, theirs: Unit) -> bool:
    """A millimole of magnesium is two milliequivalents."""
    return ours.base == theirs.base and (ours.name == "mEq") == (theirs.name == "mEq")


def for_weight(dose: Dose, kg: Decimal) -> Span:
    """In the dose's own unit."""
    amount = dose.amount
    times = Fraction(kg if amount.per_kg else 1)
    return Fraction(amount.low) * times, Fraction(amount.high) * times


def product(dose: Dose, kg: Decimal) -> str:
    amount, unit, per = dose.amount, named(unit_of(dose)), _per(dose)
    result = f"{figures(*for_weight(dose, kg))} {unit}{per}"
    if not amount.per_kg:
        return result
    each = figures(Fraction(amount.low), Fraction(amount.high))
    return f"{each} {unit}/kg{per} × {in_figures(shown(kg))} kg = {result}"


def doses_a_day(dose: Dose) -> Fraction | None:
    """If the source fixes their number."""
    count = dose.schedule.most
    return Fraction(count) if count and count == dose.schedule.fewest and not count % 1 else None


@dataclass(frozen=True)
class Bound:
    """A maximum or a minimum, in its dose's unit and for its dose's period."""

    value: Fraction
    words: str
    is_floor: bool = False
    working: str = ""
    """Shown only if it is applied: a second "mg a dose" could be taken for the result."""

    @property
    def stated(self) -> str:
        text = tr("Minimum {cited}.") if self.is_floor else tr("Maximum {cited}.")
        return text.format(cited=self.words)

    def passed(self, *, partly: bool) -> str:
        if self.is_floor and partly:
            text = tr("The bottom of that range is below the minimum {cited}.")
        elif self.is_floor:
            text = tr("That is below the minimum {cited}.")
        elif partly:
            text = tr("The top of that range is above the maximum {cited}.")
        else:
            text = tr("That is above the maximum {cited}.")
        return text.format(cited=self.words + self.working)


@dataclass(frozen=True)
class Sum:
    dose: Dose
    kg: Decimal
    bounds: Sequence[Bound] = ()

    @property
    def most(self) -> Fraction | None:
        return min((bound.value for bound in self.bounds if not bound.is_floor), default=None)

    @property
    def is_cut(self) -> bool:
        return self.most is not None and for_weight(self.dose, self.kg)[1] > self.most

    @property
    def _bounded(self) -> Span:
        least = max((bound.value for bound in self.bounds if bound.is_floor), default=Fraction())
        low, high = (max(end, least) for end in for_weight(self.dose, self.kg))
        return min(low, self.most or low), min(high, self.most or high)

    @property
    def parts(self) -> Fraction:
        """Into how many doses a day's amount is split."""
        daily = self.dose.schedule.basis is Basis.DAY
        return (doses_a_day(self.dose) if daily else None) or Fraction(1)

    @property
    def given(self) -> Span:
        low, high = self._bounded
        return low / self.parts, high / self.parts

    @property
    def per(self) -> str:
        """What `given` is for."""
        basis = self.dose.schedule.basis
        return " a dose" if basis is Basis.DOSE or self.parts > 1 else _PER.get(basis, "")

    def steps(self, label: str) -> Iterator[Step]:
        dose, raw = self.dose, for_weight(self.dose, self.kg)
        made = product(dose, self.kg)
        if dose.is_limit:
            made = tr("at most {amount}").format(amount=made)
        elif dose.is_least:
            made = tr("at least {amount}").format(amount=made)
        first = label + made
        if self._bounded == raw:
            yield Step(first + self._rest(), is_result=True)
            yield from (Step(bound.stated) for bound in self.bounds)
            return
        yield Step(first)
        for bound in self.bounds:
            if raw[0] < bound.value if bound.is_floor else raw[1] > bound.value:
                yield Step(bound.passed(partly=raw[0] <= bound.value <= raw[1]))
        amount = f"{figures(*self._bounded)} {named(unit_of(dose))}{_per(dose)}{self._rest()}"
        text = tr("Maximum applied: {amount}") if self.is_cut else tr("Minimum applied: {amount}")
        yield Step(text.format(amount=amount), is_result=True)

    def _rest(self) -> str:
        """What follows the amount: its other units, its share of the day, and its timing."""
        dose, (low, high) = self.dose, self._bounded
        schedule, unit, per = dose.schedule, unit_of(dose), _per(dose)
        text = ""
        if unit.name == "micrograms" and high >= 1000:
            text += f" = {figures(low / 1000, high / 1000)} mg{per}"
        # A volume means nothing without the strength of what is drawn up.
        of = words("of", dose.context.language)
        if unit.base == "ml" and (strength := re.match(_STRENGTH.format(of), dose.after)):
            text += " " + _as_printed(strength[0][1:])
        if unit.base == "ml" and (rate := self._rate()):
            return text + rate
        often = f" ({schedule.words})" if schedule.words else ""
        if schedule.basis is not Basis.DAY or schedule.most == 1:
            return text + period(" a dose") * (schedule.basis is Basis.DOSE) + often
        if self.parts == 1 and schedule.most:
            return tr("{amount}, for the whole day, to be divided{often}").format(
                amount=text, often=often
            )
        if self.parts == 1:
            return tr("{amount}, for the whole day").format(amount=text)
        each = f"{figures(*self.given)} {named(unit)}{period(' a dose')}"
        return f"{text}; ÷ {figures(self.parts)} = {each}{often}"

    def _rate(self) -> str:
        """Of a volume that runs over a stated time."""
        dose = self.dose
        time = running_time(dose)
        if not time or dose.schedule.basis in RATES.values() or self.parts > 1:
            return ""
        over, shortest, longest = time
        low, high = self._bounded
        rate = figures(low * 60 / longest, high * 60 / shortest)
        often = f" ({dose.schedule.words})" * (dose.schedule.most is not None)
        return f" {_as_printed(over)} = {rate} {dose.amount.unit.name}{period('/hour')}{often}"


def is_alternative(dose: Dose) -> bool:
    """Whether only an "or" stands before it."""
    return re.fullmatch(words("or", dose.context.language), dose.joined_by) is not None


def running_time(dose: Dose) -> tuple[str, Fraction, Fraction] | None:
    """The "over 4 hours" of a dose, with its fewest and most minutes."""
    after, said = dose.after, Tongue(dose.context.language)
    cues = [said.wording("dosing", "joints", "runs_in").match(after, 1)]
    cues += said.wording("dosing", "joints", "runs").finditer(after)
    found = [
        (cue, time)
        for cue in filter(None, {cue and cue.span(): cue for cue in cues}.values())
        for time in said.read(after[cue.end() :]).quantities[:1]
        if time.unit == "minute" and time.start == 1 and 0 < time.low <= time.high <= 48 * 60
        if not (time.is_doubtful or is_age("", "", after[cue.end() + time.end :], said.language))
    ]
    if len(found) != 1:
        return None
    cue, time = found[0]
    shortest, longest = (Fraction(end).limit_denominator(600) for end in (time.low, time.high))
    return after[cue.start() : cue.end() + time.end].replace(":", ""), shortest, longest
