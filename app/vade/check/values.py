"""The one reader's numbers as atoms: doses, frequencies, ages, results and lengths of time."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import inf

from vade.check.atom import Atom, Sort
from vade.check.phrasebook import Phrasebook
from vade.clinical.assertion.negations import OPPOSING
from vade.clinical.lists import ENGLISH
from vade.clinical.population.bands import is_age
from vade.clinical.population.ranges import AGE, GESTATION
from vade.clinical.quantities.frequencies import DAY, Said
from vade.clinical.quantities.numerals import numeral, spelt
from vade.clinical.quantities.quantity import YEAR, Quantity

_REACH = 70  # characters from "maximum" to its number


class Values:
    """`rest` is the text with all that has become an atom blanked out, so that positions hold."""

    def __init__(self, text: str, book: Phrasebook) -> None:
        self.rest, self._book = text, book
        self.atoms: list[Atom] = []
        self._read_frequencies(Said.TIMES, Said.SINGLE)
        self._reword()
        self._read_frequencies(Said.INTERVAL)
        self._reading, since = self._book.read(self.rest), 0
        for quantity in self._reading.quantities:
            # "One" and "half" alone are seldom counts.
            if quantity.unit or not self._book.opening("pronouns", self.rest[quantity.start :]):
                self.atoms.append(self._atom(quantity, since))
                # The "base" of "mg base/kg" is a fact of its own.
                form = quantity.figures[-1].unit.form
                at = self.rest.find(form, quantity.start)
                self._blank(quantity.start, since := quantity.end)
                self._blank(at, at + len(form), form)
        self._settle_days()
        self._read_frequencies(Said.PERIOD)

    def _blank(self, start: int, end: int, written: str = "") -> None:
        self.rest = self.rest[:start] + written.rjust(end - start) + self.rest[end:]

    def _add_frequency(self, start: int, end: int, low: float, high: float) -> Atom:
        value = Quantity(low, high, "minute", start, end)
        self.atoms.append(Atom(Sort.FREQUENCY, start, end, value=value))
        return self.atoms[-1]

    def _read_frequencies(self, *kinds: Said) -> None:
        for found in (
            found for found in self._book.read(self.rest).frequencies if found.said in kinds
        ):
            span = found.start, found.end
            atom = self._add_frequency(*span, float(found.shortest), float(found.longest))
            if not self._book.read(self.rest[slice(*span)]).quantities:
                atom.stems = self._book.said_by(self.rest[slice(*span)])  # "stat" is "at once" too
            self._blank(*span)

    def _reword(self) -> None:
        for idiom, plain in _idioms(self._book):
            for found in list(idiom.finditer(self.rest)):
                # In "2 g a day", "2 g of it a day" and "half an hour" the article is no number.
                at = found.start()
                held = any(q.start < at < q.end for q in self._book.read(self.rest).quantities)
                if not (
                    self._book.opening("articles", found[0])
                    and (held or self._book.ending("of_it", self.rest[:at]))
                ):
                    self._blank(
                        *found.span(), _share(found) if plain == "%" else found.expand(plain)
                    )

    def _atom(self, quantity: Quantity, since: int) -> Atom:
        start, end = quantity.start, quantity.end
        before, after = self._reading.text[max(0, start - 80) : start], self.rest[end : end + 80]
        shared = [a.unit for a in self._reading.amounts if a.start <= start < a.end]
        if shared and not quantity.unit:  # "4 (2–10) mg/kg"
            quantity = _scaled(quantity, shared[0].whole, float(shared[0].scale))
        if not quantity.unit and (doses := self._book.opening("counted", after)):
            quantity, end = replace(quantity, unit="times"), end + doses.end()
        unit, *per = quantity.unit.split("/")
        if quantity.unit == "minute":
            every, apart = self._book.ending("every", before), self._book.opening("apart", after)
            if every or apart:
                self._blank(
                    start - len(every[0]) if every else start, end + len(apart[0] if apart else "")
                )
                return Atom(Sort.FREQUENCY, start, end, value=quantity)
        if self._is_age(quantity, before, after):
            self._blank(end, end + (old.end() if (old := self._book.opening("old", after)) else 0))
            quantity = quantity if unit else _scaled(quantity, "minute", YEAR)
            value = self._bounded(quantity, Sort.AGE, since, end)
            personal = value.is_point and not self._book.ending("milestones", before)
            return Atom(Sort.AGE, start, end, value=value, personal=personal)
        if quantity.unit == "minute":
            if self._book.opening("spanning", self.rest[start:end]) and not self._book.ending(
                "lasting", before
            ):
                quantity = replace(quantity, high=max(quantity.bounds), low_open=False)
            value = self._bounded(quantity, Sort.TIME, since, end)
            pregnant = self._book.names(GESTATION).search(after[:16])
            key = "deadline" if self._book.cues("deadlines").search(before[-20:]) else ""
            return Atom(
                Sort.TIME, start, end, key, value=value, personal=value.is_point and bool(pregnant)
            )
        if unit == "mg" and not per and self._book.ending("weighing", before):
            quantity, unit = _scaled(quantity, "kg", 1e-6), "kg"
        elif quantity.is_dose and (volume := self._book.pattern("strength").match(after)):
            per += ["ml", volume[1].replace(",", ".")]  # a strength
        elif "week" in per:
            self._add_frequency(start, end, 7 * DAY, 7 * DAY)
        sort = Sort.DOSE if quantity.is_dose else Sort.COUNT if unit == "times" else Sort.READING
        unit = "/".join([unit, *sorted({*per} - {"day", "dose", "week"})])
        value = self._bounded(replace(quantity, unit=unit), sort, since, end)
        ruled = self._book.cues("thresholds").search(re.split(r"[,;.] ", before[-40:])[-1])
        personal = value.is_point and sort is Sort.READING and not ruled
        return Atom(sort, start, end, value=value, daily="day" in per, personal=personal)

    def _is_age(self, quantity: Quantity, before: str, after: str) -> bool:
        if quantity.unit not in ("minute", ""):
            return False
        if is_age(before, self.rest[quantity.start : quantity.end], after, self._book.language):
            # "Men 7 days" is how long to treat, and "a child of 7 days" how old.
            return bool(
                not quantity.is_point
                or self._book.ending("aged", before)
                or self._book.opening("old", after)
            )
        banded = self._reading.population.within([(quantity.start, quantity.end)]).bands(AGE)
        labels = quantity.scale >= YEAR or (quantity.scale >= DAY and re.match(r"\)? ?[:;]", after))
        lasts = (
            quantity.is_point
            or self._book.ending("lasting", before)
            or self._book.opening("since", after)
        )
        return bool(quantity.unit and (banded or (labels and not lasts)))

    def _bounded(self, quantity: Quantity, sort: Sort, since: int, end: int) -> Quantity:
        """With the bound of words that stand apart from it: "a maximum of", "never over"."""
        start = quantity.start
        stops = self._book.pattern("stops").finditer(self.rest, since, start)
        since = max(since, start - _REACH, *(stop.end() for stop in stops))
        for upper, name in (True, "maximum"), (False, "minimum"):
            for cue in self._book.cues("bounds", name).finditer(self.rest, since, start):
                gap = self.rest[cue.end() : start].strip()
                if len(gap) < {Sort.AGE: 4, Sort.READING: 4, Sort.TIME: 16}.get(sort, _REACH):
                    self._blank(*cue.span())
                    return _limit(quantity, upper)
            trailing = self._book.cues("bounds", f"trailing_{name}").match(self.rest, end + 1)
            if trailing and not re.match(
                r"\W*(?:\w\w )?\d|\s+[a-z]{4}", self.rest[trailing.end() :]
            ):
                self._blank(*trailing.span())
                return _limit(quantity, upper)
        # "Do not give more than 4 g" is a maximum; "do not give if above 5" is no such thing.
        beyond = len(quantity.bounds) == 1 and (quantity.low_open or quantity.high_open)
        denials = self._book.read(self.rest[since:start]).negations(OPPOSING)
        if denials and beyond and sort not in (Sort.AGE, Sort.READING):
            first, last = since + denials[-1].start, since + denials[-1].end
            if not self._book.cues("bounds", "cases").search(self.rest, last, start):
                self._blank(first, last)
                return _limit(quantity, quantity.low_open)
        return quantity

    def _settle_days(self) -> None:
        """A bare "daily" makes its dose a day's. That is once a day unless it is given in parts."""
        often = [atom for atom in self.atoms if atom.sort is Sort.FREQUENCY]
        spans = {
            dose: range(stated.start, stated.amount.end + len(stated.after))
            for stated in self._reading.doses
            for dose in self.atoms
            if dose.is_dose and dose.start < stated.amount.end <= dose.end
        }
        for daily in self._book.read(self.rest).frequencies:
            # The words of "1 g 6 hourly (at most 4 g daily)" hold those of its limit.
            near = [dose for dose in spans if daily.start in spans[dose]]
            if near and daily.said is Said.PERIOD and daily.longest == DAY:
                dose = min(near, key=lambda dose: len(spans[dose]))
                if ";" not in self.rest[daily.end : dose.start]:
                    dose.daily = True
                    self._blank(daily.start, daily.end)
        self._share_units()
        for dose in [atom for atom in self.atoms if atom.daily and atom.is_dose]:
            words = spans.get(dose, range(dose.start, dose.end))
            gaps = [atom.value.high for atom in often if atom.value and atom.start in words]
            counts = [a for a in self.atoms if a.sort is Sort.COUNT and a.start in words]
            in_parts = self._book.cues("divided").search(self.rest, words.start, words.stop)
            dose.divided = bool(in_parts or counts) or any(0 < gap < DAY for gap in gaps)
            if not (dose.divided or gaps or dose.is_limit):
                self._add_frequency(dose.start, dose.end, DAY, DAY).implied = True
            for count in counts:
                if count.value and count.value.low > 0:
                    gap = DAY / count.value.high, DAY / count.value.low
                    self._add_frequency(count.start, count.end, *gap).implied = True

    def _share_units(self) -> None:
        """In "60 + 360 mg", "250 or 500 mg daily" and "< 140/90 mmHg" the last speaks for both."""
        ordered = sorted((a for a in self.atoms if a.value), key=lambda atom: -atom.start)
        for later, earlier in pairwise(ordered):
            assert later.value and earlier.value
            between = self._reading.text[earlier.end : later.start].strip()
            if between not in self._book.table["pairs"] and (between != "," or later.is_dose):
                continue
            if later.value.unit and not earlier.value.unit:
                earlier.value = _scaled(earlier.value, later.value.unit, later.value.scale)
                earlier.sort = later.sort
            earlier.daily |= later.daily and earlier.slot == later.slot
            if between == "/" and earlier.is_limit and later.value.is_point:
                strict = earlier.value.low_open or earlier.value.high_open
                later.value = _limit(later.value, earlier.value.low == -inf, strict)


@cache
def _idioms(book: Phrasebook) -> list[tuple[re.Pattern[str], str]]:
    number = rf"(?:\d+|{spelt(book.language)})"
    listed = book.table["idioms"].items()
    return [(re.compile(said.replace("NUMBER", number), re.I), plain) for said, plain in listed]


def _share(said: re.Match[str]) -> str:
    """ "One in twenty" is 5%. In digits it may be a dilution, and is not read so."""
    part, whole = (
        numeral(re.sub("^a ", "one ", number), "", ENGLISH)[0] for number in said.groups()
    )
    return f"{float(100 * part / whole):.3g}%"


def _limit(quantity: Quantity, upper: bool, strict: bool = False) -> Quantity:
    """A range stays as it is: "a maximum of 2–3 g"."""
    if len(quantity.bounds) > 1:
        return quantity
    bound = quantity.low if quantity.low != -inf else quantity.high
    low, high = (-inf, bound) if upper else (bound, inf)
    opens = strict and not upper, strict and upper
    return replace(quantity, low=low, high=high, low_open=opens[0], high_open=opens[1])


def _scaled(quantity: Quantity, unit: str, by: float) -> Quantity:
    low, high = quantity.low * by, quantity.high * by
    return replace(quantity, low=low, high=high, unit=unit, scale=quantity.scale * by)
