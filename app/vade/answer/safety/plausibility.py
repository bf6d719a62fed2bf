"""Quantities that cannot be right as the source prints them. They are flagged, never corrected."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from vade.answer.tongue import Tongue
from vade.clinical.lists import ENGLISH, alternatives, table
from vade.clinical.quantities.amounts import Amount
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.numerals import DIGITS
from vade.clinical.quantities.schedule import Basis
from vade.clinical.quantities.units import units, words
from vade.document import CELL
from vade.translation import retold, tr, tr_later

_MEASURED = ("mg", "ml", "mmol", "unit")


def implausible(text: str, language: str) -> list[str]:
    """What is wrong with each such quantity, in words that quote it."""
    found = [fault for cell in text.split(CELL) for fault in _faults(cell, Tongue(language))]
    return list(dict.fromkeys(found))


def _faults(text: str, said: Tongue) -> Iterator[str]:
    for pattern, fault in _misprints(said.language):
        yield from (retold(fault).format(written=found[0]) for found in pattern.finditer(text))
    measured = [amount for amount in said.read(text).amounts if amount.unit.base in _MEASURED]
    for amount in measured:
        written = text[amount.start : amount.end]
        if _is_reversed(text, amount, said.language):
            yield tr("“{written}” is a range that runs backwards").format(written=written)
        weighed = amount.per_kg and amount.unit.base == "mg" and not amount.doubtful
        if weighed and amount.high * amount.unit.scale > table("dosing")["most_mg_per_kg"]:
            yield tr("“{written}” is an extraordinary amount for each kilogram").format(
                written=written
            )
    for first, second in pairwise(measured):
        if _is_misconverted(text, first, second):
            yield tr("“{written}” gives two amounts that are not equal").format(
                written=text[first.start : second.end + 1]
            )
    for dose, limit in pairwise(said.read(text).doses):
        if _exceeds(dose, limit):
            yield tr("“{written}” is above its own maximum, “{limit}”").format(
                written=dose.written, limit=limit.written
            )


@cache
def _misprints(language: str) -> list[tuple[re.Pattern[str], str]]:
    def spellings(*bases: str) -> str:
        known = units(language).items()
        names = [word for word, unit in known if unit.base in bases and word != "u"]
        return rf"(?i:{alternatives(names)})(?![^\W\d])"

    unit, mass = spellings(*_MEASURED), spellings("mg")
    point = r"\." if language == ENGLISH else "[.,]"
    garbled = tr_later("“{written}” has a number that may be misprinted or misread")
    doubled = tr_later("“{written}” has two units")
    repeated = tr_later("“{written}” repeats part of its unit")
    pointless = tr_later("“{written}” may have lost a decimal point")
    gapped = tr_later("“{written}” has a gap in its number")
    misread = tr_later("“{written}” has a unit that may be misread")
    patterns = {
        rf"(?<![\w.]){DIGITS} ?{mass} (?![GL]\b){unit}(?! ?[-−⁻][1¹])": doubled,
        rf"(?<![\w.]){DIGITS} ?{unit}(?:/\w+)?(/[a-z]+)\1\b": repeated,
        rf"(?<![\w.])(?:\d[\d.]{{0,8}}[Oo][\dOo]{{0,4}}|\d{{1,6}}[lIS]\d{{1,4}}"
        rf"|[lIO]{point}?\d[\dO]{{0,4}}|[lI]O{{1,3}}) ?{unit}": garbled,
        rf"(?<![\w.])\d{{1,6}}(?:\.\d{{1,3}}\.|\.\.|,,|\.,|,\.)\d{{1,3}} ?{mass}": garbled,
        rf"(?<![\w.,·:/])(?<!\d\s)0[1-9]\d{{0,2}} ?{mass}": pointless,
        rf"(?<![\w.,])0(?:{point} | {point}| )\d{{1,3}} ?{mass}": gapped,
        rf"(?<![\w.]){DIGITS} ?(?:rng|rnl|rncg|m9|mq|m1)\b": misread,
    }
    return [(re.compile(pattern), fault) for pattern, fault in patterns.items()]


def _is_reversed(text: str, amount: Amount, language: str) -> bool:
    if amount.low <= amount.high:
        return False
    written, before = (
        text[amount.start : amount.end],
        text[max(0, amount.start - 40) : amount.start],
    )
    # "500 micrograms–1 mg" changes its unit, and "875-125 mg tablet" is a combination's strength.
    mixed = re.match(rf"{DIGITS} ?(?!{words('to', language)}\b)[^\W\d]", written)
    listed = table("risks", language)["doses"]
    strength = re.match(rf" (?:{alternatives(listed['solids'])})", text[amount.end :], re.I)
    changes = re.search(rf"\b(?:{alternatives(listed['changes'])})[^.;]*$", before, re.I)
    runs_on = re.search(r"[\w.,/-]$|\d\s$", before)
    return not (mixed or strength or runs_on or changes)


def _is_misconverted(text: str, first: Amount, second: Amount) -> bool:
    """ "0.5 mg (50 micrograms)": the same digits in two units, a power of ten apart."""
    restated = text[first.end : second.start] == " (" and text[second.end :].startswith(")")
    ours, theirs = first.unit, second.unit
    if not restated or ours.base != theirs.base or ours.scale == theirs.scale:
        return False
    if (
        first.doubtful
        or second.doubtful
        or (first.per_kg, first.per) != (second.per_kg, second.per)
    ):
        return False
    ratio = (first.high * ours.scale / (second.high * theirs.scale)).normalize()
    return ratio != 1 and ratio.as_tuple().digits == (1,)


def _exceeds(dose: Dose, limit: Dose) -> bool:
    ours, most = dose.amount, limit.amount
    if dose.is_limit or not limit.is_limit or dose.sentence != limit.sentence:
        return False
    if (
        ours.doubtful
        or most.doubtful
        or (ours.unit.base, ours.per_kg) != (most.unit.base, most.per_kg)
    ):
        return False
    given, allowed = dose.schedule, limit.schedule
    # One dose above a day's maximum is wrong, but "every 4 hours, at most 4 g a day" is ordinary.
    one_dose = given.basis in (Basis.DOSE, Basis.UNSTATED)
    comparable = given.basis is allowed.basis or (
        one_dose and allowed.basis in (Basis.DAY, Basis.UNSTATED)
    )
    return comparable and ours.high * ours.unit.scale > most.high * most.unit.scale
