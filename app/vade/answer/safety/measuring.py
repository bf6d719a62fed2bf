"""Turns a dose into tablets or millilitres. It gives the exact figure, and picks no near one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from vade.answer.safety.arithmetic import are_alike, figures, named, period, ranged
from vade.answer.tongue import Tongue
from vade.answer.working import Portion, Step, Working
from vade.clinical.lists import any_of, table
from vade.clinical.quantities.strengths import Strength
from vade.clinical.shown_names import worded
from vade.clinical.vocabulary.word_for_word import in_english
from vade.errors import VadeError
from vade.translation import all_of, numeral, one_of, tr

LONGEST = 80  # characters of a typed strength
_MARKS = (1, Fraction(1, 100)), (10, Fraction(1, 10)), (50, Fraction(1, 2))
"""Up to each volume in mL, the finest mark of a syringe that holds it. Beyond, it is 1 mL."""
_PUMP, _SMALLEST = Fraction(1, 10), Fraction(1, 10)  # mL/hour, mL
_MOST_TABLETS, _MOST_ML = 12, 1000


def typed_strength(text: str, drugs: Sequence[str], languages: Sequence[str]) -> Strength:
    """It may be worded as the question or as the source, and must mean the same in both."""
    text = " ".join(text.split())
    tongues = map(Tongue, languages) if len(text) <= LONGEST else ()
    found = [one for said in tongues if (one := _wholly(text, drugs, said))]
    if len({(one.amount, one.unit.scale, one.millilitres) for one in found}) == 1:
        return found[0]
    raise VadeError(
        tr(
            "“{strength}” cannot be read as the strength of this one drug. Write it as 250 mg/5 "
            "mL, 500 mg tablet or 10%."
        ).format(strength=text[:LONGEST])
    )


def _wholly(text: str, drugs: Sequence[str], said: Tongue) -> Strength | None:
    """Every word must be understood, as one that is not may name another drug or a salt."""
    found = said.read(text).strengths
    if len(found) != 1 or found[0].doubtful:
        return None
    rest = any_of(drugs).sub("", f"{text[: found[0].start]} {text[found[0].end :]}")
    for form in table("strengths")["forms"]:
        rest = said.wording("strengths", "forms", form).sub("", rest)
    for idle in "whole_only", "kinds", "idle":
        rest = said.wording("strengths", idle).sub("", rest)
    rest = any_of(drugs).sub("", in_english(rest, said.language))
    return None if re.search(r"\w", rest) else found[0]


def with_typed(working: Working, text: str) -> Working:
    """With the user's strength in place of the section's."""
    try:
        drugs = [portion.drug for portion in working.portions]
        strength = typed_strength(text, drugs, working.languages)
    except VadeError as error:
        return replace(working, measures=(Step(str(error)),))
    if not working.portions:
        steps = [Step(tr("Not converted: the dose is already a volume or a count."))]
    elif len({portion.drug for portion in working.portions}) > 1:
        steps = [Step(tr("Not converted: there are several drugs. Ask for one of them."))]
    else:
        steps = [*measures(working.portions, strength, typed=True)]
    return replace(working, measures=tuple(steps))


def measures(portions: Sequence[Portion], strength: Strength, *, typed: bool) -> Iterator[Step]:
    heading = (
        tr("With your strength, “{strength}”{each}:")
        if typed
        else tr("With this section's strength, “{strength}”{each}:")
    )
    each = ""
    if strength.implied and strength.millilitres:
        amount = figures(Fraction(strength.amount) / Fraction(strength.millilitres))
        each = " " + tr("({amount} mg/mL, as weight in volume)").format(amount=amount)
    yield Step(heading.format(strength=strength.written, each=each))
    for portion in portions:
        if why := objection(portion, strength):
            yield Step(tr("{label}Not converted: {why}.").format(label=portion.label, why=why))
        else:
            yield from _Measure(portion, strength).steps()


def objection(portion: Portion, strength: Strength) -> str:
    ours, theirs = portion.unit, strength.unit
    if portion.doubt:
        return portion.doubt
    if not are_alike(ours, theirs):
        return tr("the dose is in {ours}, and the strength in {theirs}").format(
            ours=worded(ours.name), theirs=worded(theirs.name)
        )
    if portion.routes and strength.routes and strength.routes.isdisjoint(portion.routes):
        return tr("the dose is {routes}, and this strength is not").format(
            routes=one_of([*map(worded, portion.routes)])
        )
    if strength.millilitres is None and portion.is_rate:
        return tr("the dose is a rate")
    if ours.form != theirs.form:
        form = ours.form or theirs.form
        return tr("only one of the dose and the strength is said to be as {form}").format(
            form=worded(form)
        )
    if not ours.form and portion.drug in table("strengths")["salted"]:
        return tr("{drug} is labelled as salt or as base, and the dose does not say which").format(
            drug=portion.drug
        )
    return ""


class _Measure:
    def __init__(self, portion: Portion, strength: Strength) -> None:
        self.portion, self.strength = portion, strength
        self.is_liquid = strength.millilitres is not None
        self.is_rate = portion.is_rate
        scale = Fraction(strength.unit.scale) / Fraction(portion.unit.scale)
        self.each = Fraction(strength.amount) * scale / Fraction(strength.millilitres or 1)
        """In one tablet or millilitre, in the dose's unit."""
        self.unit = named(portion.unit)

    def steps(self) -> Iterator[Step]:
        portion = self.portion
        hourly = 60 if portion.per == "/minute" else 1
        amounts = [end * hourly for end in portion.span]
        low, high = (amount / self.each for amount in amounts)
        if high > (_MOST_ML if self.is_liquid else _MOST_TABLETS):
            many = (
                f"{numeral(_MOST_ML)} mL"
                if self.is_liquid
                else self._count(Fraction(_MOST_TABLETS))
            )
            yield Step(
                tr("{label}Not converted: that is over {many}. Check the strength.").format(
                    label=portion.label, many=many
                )
            )
            return
        per = period("/hour" if self.is_rate else portion.per)
        dose = f"{figures(*amounts)} {self.unit}{per * self.is_rate}"
        each = f"{figures(self.each)} {self.unit}{'/mL' * self.is_liquid}"
        yield Step(f"{portion.label}{dose} ÷ {each} = {self._count(low, high)}{per}", True)
        if remark := self._remark(low, high, hourly):
            yield Step(remark)

    def _count(self, *ends: Fraction) -> str:
        form = self.strength.form
        if self.is_liquid:
            return f"{figures(*ends)} mL"
        is_one = ends[-1] <= 1
        return f"{figures(*ends)} {worded(form if is_one else table('strengths')['plurals'][form])}"

    def _step(self, count: Fraction) -> Fraction:
        if not self.is_liquid:
            halved = self.strength.form == "tablet" and not self.strength.whole_only
            return Fraction(1, 2 if halved else 1)
        marks = (mark for most, mark in _MARKS if count <= most)
        return _PUMP if self.is_rate else next(marks, Fraction(1))

    def _remark(self, low: Fraction, high: Fraction, hourly: int) -> str:
        """Unless the figure can be measured as it stands."""
        step = self._step(high)
        if self.is_liquid and low < _SMALLEST:
            return tr("Under {volume} mL is too little to measure accurately.").format(
                volume=figures(_SMALLEST)
            )
        if not (low % step or high % step):
            return ""

        def worth(count: Fraction) -> str:
            amount, most = count * self.each, self.portion.most
            text = f"{figures(amount)} {self.unit}"
            if most and amount > Fraction(most) * hourly:
                text = tr("{amount}, above the maximum").format(amount=text)
            return f"{self._count(count)} ({text})"

        first, last = ceil(low / step) * step, floor(high / step) * step
        if first <= last:
            text = (
                tr("Measurable within that range: {amounts}.")
                if self.is_liquid
                else tr("Within that range: {amounts}.")
            )
            return text.format(amounts=ranged(*map(worth, dict.fromkeys([first, last]))))
        if self.is_liquid:
            text = tr("No measurable volume matches exactly. Nearest: {near}.")
        elif step < 1:
            text = tr("No whole or half tablet matches exactly. Nearest: {near}.")
        else:
            text = tr("No whole {form} matches exactly. Nearest: {near}.")
        near = all_of([worth(count) for count in (last, first) if count])
        return text.format(form=worded(self.strength.form), near=near)
