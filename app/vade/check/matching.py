"""Where in the evidence each atom of a claim is said."""

import re
from dataclasses import replace
from math import inf, isclose

from rapidfuzz.distance import Prefix

from vade.check.atom import Atom, Sort, close
from vade.check.negation import supposed
from vade.check.scopes import Parsed
from vade.clinical.population.groups import MOTHERS, years_of
from vade.clinical.population.judge import Fit, is_of
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import between
from vade.clinical.quantities.frequencies import DAY
from vade.clinical.quantities.quantity import YEAR, Quantity
from vade.clinical.quantities.units import units_named

_WEEK = 7 * DAY
_UNSAID = ("mmhg", "ml/min", "kg/m2", "10⁹/l")
"""Units that a source may leave out."""
_ROOT = 6
"""Words that share this many first letters, and all but an ending, are one."""


def places(atom: Atom, claim: Parsed, evidence: Parsed) -> list[Atom]:
    """The evidence's atoms that say the same, or whose band holds it."""
    if atom.value:
        found = [other for other in evidence.atoms if _same_value(atom, other, claim, evidence)]
        if atom.personal:
            found += [other for other in evidence.atoms if _holds(other, atom, evidence)]
        elif atom.sort is Sort.TIME and atom.value.is_point and not found:
            found = [other for other in _patients_times(evidence) if _holds(other, atom, evidence)]
        return found
    if atom.sort is Sort.POPULATION:
        return [other for other in evidence.atoms if _takes_in(other, atom)]
    if atom.sort in (Sort.DRUG, Sort.COMPANION, Sort.ROUTE, Sort.CONDITION):
        found = [o for o in evidence.atoms if o.key == atom.key and o.sort is not Sort.WORD]
        return found or ([] if atom.sort is Sort.ROUTE else _spelt_out(atom, evidence))
    return [other for other in evidence.atoms if _same_word(atom, other, evidence)]


def _patients_times(evidence: Parsed) -> list[Atom]:
    """Lengths of time that describe a patient, unlike those that say how long to treat."""
    conditional = supposed(evidence)
    pregnant = evidence.book.names("gestation")
    return [
        atom
        for atom in evidence.atoms
        if atom.sort is Sort.TIME
        and (atom in conditional or pregnant.search(evidence.text, atom.end, atom.end + 16))
    ]


def _same_word(atom: Atom, other: Atom, evidence: Parsed) -> bool:
    if other.value:  # "stat" is "at once" too
        return bool(atom.keys & other.stems)
    if atom.sort is other.sort is Sort.CONTRAST and atom.family == other.family:
        return atom.key == other.key
    return bool(atom.keys & (other.keys | other.aliases)) or _one_root(
        atom.key, other.stems, evidence
    )


def _one_root(word: str, others: frozenset[str], evidence: Parsed) -> bool:
    # The other languages' stems have lost their endings already.
    ending = 2 if evidence.book.is_english else 0
    return any(
        Prefix.similarity(word, other) >= max(_ROOT, min(len(word), len(other)) - ending)
        and " " not in word + other
        for other in others
    )


def _spelt_out(atom: Atom, evidence: Parsed) -> list[Atom]:
    """A name whose every word is there, as "cerebral" under "Malaria": at its rarest word."""
    found: list[list[Atom]] = []
    for word in sorted(atom.stems):
        if atom.sort is Sort.CONDITION:
            keys = evidence.book.with_paraphrases([word])
            found.append(
                [o for o in evidence.atoms if keys & o.keys or _one_root(word, o.stems, evidence)]
            )
        else:
            found.append([other for other in evidence.atoms if word in other.keys])
    if not all(found):
        return []
    # "Calcium gluconate ... sodium chloride" does not name calcium chloride.
    if atom.sort is not Sort.CONDITION and len(found) > 1:
        found[0] = [a for a in found[0] if any(abs(a.start - b.start) < 25 for b in found[1])]
    return min(
        found, key=lambda near: (bool(near) and near[0] in evidence.heading, len(near)), default=[]
    )


def _takes_in(other: Atom, group: Atom) -> bool:
    """Whether what is said of `other` is said of the group: infants are children."""
    if other.sort is Sort.POPULATION and other.key == group.key:
        return True
    if group.key in MOTHERS or other.key in MOTHERS:
        return other.sort is Sort.POPULATION and "~woman" in group.stems
    if other.key == "neonate" and "~baby" in group.stems:
        return True
    if other.sort is Sort.POPULATION and other.family not in ("older", "heavier"):
        return is_of(Patient(groups=frozenset([group.key])), other.key) is Fit.INSIDE
    return other.sort is Sort.WORD and bool(other.keys & group.stems)


def _same_value(atom: Atom, other: Atom, claim: Parsed, evidence: Parsed) -> bool:
    ours, theirs = atom.value, other.value
    if not ours or not theirs:
        return False
    if ours.is_doubtful or theirs.is_doubtful:
        # Only the very same print is faithful, whichever way it is to be read.
        shapes = [
            ([f.printed for f in q.figures], q.scale, q.low == -inf, q.high == inf)
            for q in (ours, theirs)
        ]
        if shapes[0] != shapes[1]:
            return False
        ours = replace(ours, low=theirs.low, high=theirs.high)
    if atom.sort is Sort.COUNT and other.sort in (Sort.FREQUENCY, Sort.TIME):
        return _counts_out(ours, other, evidence)
    if not ours.unit and theirs.unit and other.sort is not Sort.FREQUENCY:
        # "An eGFR below 30" leaves out the unit, as "give 30" may not.
        return not other.is_dose and _same_range(ours, theirs, 1 / theirs.scale)
    if ours.unit and not theirs.unit and atom.sort is not Sort.FREQUENCY:
        # A table may give its unit in its title, or at the start of the row.
        named = units_named(_above(other, evidence), evidence.book.language)
        unit = ours.unit + "/day" * atom.daily
        if any(unit == given and _same_range(ours, theirs, scale) for given, scale in named):
            return len(named) == 1
    if atom.sort is not other.sort and {atom.sort, other.sort} != {Sort.AGE, Sort.TIME}:
        return not theirs.unit and atom.sort is Sort.COUNT and _same_range(ours, theirs)
    if ours.unit != theirs.unit and (theirs.unit or ours.unit not in _UNSAID):
        return False
    if atom.daily != other.daily:
        daily, single, text = (atom, other, evidence) if atom.daily else (other, atom, claim)
        # "10 mg a day" may stand for "10 mg": the frequency is compared on its own.
        if not daily.is_dose or daily.divided or (daily.is_limit and not is_a_days(single, text)):
            return False
    if atom.is_band and (theirs.high_open > ours.high_open or theirs.low_open > ours.low_open):
        return False
    if ours.low == -inf and any(a.key == "extreme maximum" for a in evidence.piece[other].scope):
        return close(ours.high, theirs.high)
    if "deadline" in (atom.key, other.key) and ours.is_point != theirs.is_point:
        # "Until 24 hours" is "for 24 hours", and not "after 24 hours".
        point, said = (atom, claim.text) if ours.is_point else (other, evidence.text)
        book = evidence.book
        later = book.ending("after", said[: point.start]) or book.opening(
            "later", said[point.end :]
        )
        return close(ours.high, theirs.high) and not later
    shorter, longer = sorted((ours.scale, theirs.scale))
    if ours.unit == "minute" and shorter < longer > _WEEK:
        # 52 weeks are a year, and 30 days a month.
        ends = (ours.low, theirs.low), (ours.high, theirs.high)
        return all(isclose(a, b, rel_tol=0.015) for a, b in ends)
    return _same_range(ours, theirs)


def is_a_days(dose: Atom, text: Parsed) -> bool:
    often = (atom.value for atom in text.piece[dose].scope if atom.sort is Sort.FREQUENCY)
    return dose.daily or any(value and value.low == value.high == DAY for value in often)


def _above(number: Atom, evidence: Parsed) -> str:
    """What stands in brackets in its headings, and before it in its sentence."""
    heading = evidence.text[: evidence.heading[-1].end + 1] if evidence.heading else ""
    before = evidence.text[evidence.sentence[number][0].start : number.start]
    return "; ".join(re.findall(r"\(([^()]*)\)", f"{heading} {before}"))


def _same_range(ours: Quantity, theirs: Quantity, scale: float = 1.0) -> bool:
    return close(ours.low, theirs.low * scale) and close(ours.high, theirs.high * scale)


def _counts_out(count: Quantity, other: Atom, evidence: Parsed) -> bool:
    """Twice daily is two doses; once a week for 8 weeks is eight."""
    assert other.value
    if other.sort is Sort.FREQUENCY:
        daily = any(atom.daily for atom in evidence.sentence[other])
        return (daily and close(count.low * other.value.high, DAY)) or (
            count.is_point and count.low == 1 and other.value.high == 0
        )
    return any(
        often.sort is Sort.FREQUENCY
        and often.value is not None
        and close(count.low * often.value.low, other.value.low)
        and close(count.high * often.value.high, other.value.high)
        for often in evidence.piece[other].own
    )


def _holds(band: Atom, patient: Atom, evidence: Parsed) -> bool:
    assert patient.value
    number = patient.value.low
    if band.sort is Sort.POPULATION and patient.sort is Sort.AGE and (years := years_of(band.key)):
        # Under "Children", the ages that follow decide.
        narrowed = any(
            any(a is band or (band in evidence.heading and a.key == band.key) for a in piece.scope)
            and any(a.sort is Sort.AGE for a in piece.scope)
            for piece in evidence.pieces
        )
        return not narrowed and years.low <= number / YEAR <= years.high
    if not band.value or band.value.is_point or band.sort is not patient.sort:
        return False
    if band.value.is_doubtful or patient.value.is_doubtful:
        return False
    if not patient.value.unit:
        number *= band.value.scale
    elif band.value.unit not in (patient.value.unit, ""):
        return False
    elif not band.value.unit:
        if patient.value.unit == "kg":
            return False
        number /= patient.value.scale
    written = between(band.value.low, band.value.high, band.value.low_open, band.value.high_open)
    return written.meets(between(number, number, high_open=False))
