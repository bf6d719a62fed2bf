"""A text's numbers as atoms, so that "12-hourly" is "twice daily" and "2 g a day" "2000 mg/day"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import inf

from vade.answer.checking.atom import Atom, Sort
from vade.answer.checking.idioms import any_number, digits, idioms
from vade.answer.checking.synonyms import said_by
from vade.clinical.bands import YEAR
from vade.clinical.lists import alternatives, any_of, table, wording
from vade.clinical.quantities import Quantity, quantities

DAY = 1440  # minutes
_CLAUSE_END = re.compile(
    r"[;•]|\.\s|\b(?:then|or|but|followed by|plus)\b(?! \d)|, and\b|(?-i:\bAnd\b)", re.I
)
_EACH = r"(?:/|\b(?:per|an?|each|every|for each|for every|in (?:an?|one|any))\b)\s*"
# "5 mg of salt per kg each hour": a few words may stand between an amount and what it is per.
_PER = re.compile(
    rf"(?P<gap>(?:\s+(?:of|base|salt|bw|elemental)\b(?:[ -]+(?!per\b|an?\b|each\b|every\b|for\b"
    rf"|once\b|twice\b|times\b|and\b|or\b|in\b|daily\b)[^\W\d]+){{0,3}})?)\s*{_EACH}"
    r"(?P<per>kg|kilo(?:gram)?|m2|m²|square met(?:re|er)|h(?:ou)?r?|min(?:ute)?|dose|day|week)\b"
    r"(?: of)?(?: body ?weight| bw| weight)?",
    re.IGNORECASE,
)
_PER_UNIT = {
    "k": "kg",
    "s": "m2",
    "h": "hour",
    "mi": "min",
    "m": "m2",
    "do": "dose",
    "d": "day",
    "w": "week",
}
_DIVIDED = re.compile(
    r"\b(?:divided|split|spread|in (?:\w+ (?:to|or) )?\S+ (?:equal )?doses)", re.I
)
_OLD = re.compile(r"[\s-]*(?:olds?|of age|of life)\b", re.IGNORECASE)
_PERIOD = re.compile(r"\b(?:for|every|within|after|last|past|first|next|until)\W*$", re.I)
_LABEL_END = re.compile(r"\)?\s*[:;]")


class Values:
    """Reads one text. `rest` is that text with all that has been read blanked out."""

    def __init__(self, text: str) -> None:
        self.text = self.rest = text
        self.atoms: list[Atom] = []
        self.forms: list[Atom] = []
        self._read_frequencies()
        self._read_amounts()
        self._read_bare_periods()
        self._settle_daily_doses()
        self.atoms += self.forms
        self.atoms.sort(key=lambda atom: atom.start)

    def _blank(self, start: int, end: int, written: str = "") -> None:
        self.rest = self.rest[:start] + written.rjust(end - start) + self.rest[end:]

    def _add_frequency(
        self, start: int, end: int, low: float, high: float, implied: bool = False
    ) -> None:
        value = Quantity(low, high, "minute", start, end)
        self.atoms.append(Atom(Sort.FREQUENCY, start, end, value=value, implied=implied))

    def _read_frequencies(self) -> None:
        periods = {w: float(n) for n, words in table("check")["periods"].items() for w in words}
        number = any_number()
        times = re.compile(
            rf"\b(?P<low>once|twice|thrice|{number}"
            r"(?=[ -]*(?:times?\b|x\b|doses (?:a|per) |to|or|[-–])))"
            rf"(?:\s*(?:to|or|[-–])\s*(?P<high>twice|{number}))?(?P<word>[ -]*(?:times?|x|doses))?"
            rf"[ -]*(?:{_EACH}|in an? )?(?P<period>{alternatives(periods)})\b",
            re.IGNORECASE,
        )
        counts = {"once": "1", "twice": "2", "thrice": "3"}
        for found in times.finditer(self.text):
            if found["word"] or found["low"].lower() in counts:
                low, high = (
                    float(digits(counts.get(count.lower(), count))) or 1.0
                    for count in (found["low"], found["high"] or found["low"])
                )
                period = periods[found["period"].lower()]
                self._add_frequency(*found.span(), period / high, period / low)
                self._blank(*found.span())
        for per_day, phrases in table("check")["frequencies"].items():
            interval = DAY / float(per_day) if float(per_day) else 0.0
            for found in any_of(phrases).finditer(self.rest):
                if interval or self._is_one_dose(found):
                    self._add_frequency(*found.span(), interval, interval)
                    self.atoms[-1].stems = said_by(found[0])
                    self._blank(*found.span())

    def _is_one_dose(self, found: re.Match[str]) -> bool:
        """Not "once a child reaches 40 kg", "at once" or "once every 4 weeks"."""
        before, after = self.rest[: found.start()], self.rest[found.end() :]
        if found[0].lower() == "once":
            follows = r"\s*(?:$|[.,;)]|(?:by|and|as|in|on|at|into|\w+ly|im|iv)\b)"
            return bool(re.match(follows, after, re.I)) and not before.endswith(("at ", "than "))
        dose = r"[^.;,]{0,30}?\b(?:dose|injection|shot|infusion|bolus|\d)"
        return found[0].lower() != "single" or bool(re.match(dose, after))

    def _read_amounts(self) -> None:
        for rule, rewrite in idioms():
            for found in list(rule.finditer(self.rest)):
                # In "2 g a day" and "5 ml an hour" there is no length of time.
                if not (found[0][0] in "aA" and self._follows_amount(found.start())):
                    self._blank(*found.span(), rewrite(found))
        read = 0
        found_all = quantities(self.rest)
        for quantity, following in zip(found_all, [*found_all[1:], None], strict=False):
            if quantity.start >= read and (atom := self._amount(quantity, following, read)):
                self.atoms.append(atom)
                self._blank(quantity.start, quantity.end)
                read = quantity.end
        self._share_units()

    def _follows_amount(self, at: int) -> bool:
        window = self.rest[max(0, at - 60) : at + 10]
        return any(
            (per := _PER.match(window, last.end)) and per.end() > min(at, 60)
            for last in quantities(window[: min(at, 60)])[-1:]
            if last.unit not in ("", "minute", "kg")
        ) or bool(re.search(r"(?:kg|kilo|kilogram|weight) $", window[: min(at, 60)]))

    def _amount(self, quantity: Quantity, following: Quantity | None, read: int) -> Atom | None:
        start, end = quantity.start, quantity.end
        before, after = self.text[max(0, start - 80) : start], self.rest[end : end + 80]
        written = self.rest[start:end]
        if not quantity.unit and written.lower() in ("one", "half"):
            return None
        if quantity.unit == "minute":
            return self._time(quantity, before, after, read)
        if quantity.unit == "mg" and re.search(r"weigh\w*\W+(?:\w+ )?$", before, re.IGNORECASE):
            quantity = _scaled(quantity, "kg", 1e-6)
        if not quantity.unit and (
            doses := re.match(r"(?: +[a-z]+){0,2}? +(?:doses|times)\b", after)
        ):
            quantity, end = replace(quantity, unit="times"), end + doses.end()
        elif not quantity.unit and _opens_with_people(before) and not quantity.is_point:
            return Atom(Sort.AGE, start, end, value=_scaled(quantity, "minute", YEAR))
        elif not quantity.unit and re.search(r"\bage[d:]? (?:of )?$", before, re.IGNORECASE):
            return Atom(
                Sort.AGE, start, end, value=_scaled(quantity, "minute", YEAR), personal=True
            )
        while quantity.unit not in ("", "kg", "times") and (per := _PER.match(self.rest, end)):
            if following and following.start < per.end():
                break
            name = per["per"].lower()
            unit = _PER_UNIT.get(name[:2]) or _PER_UNIT[name[0]]
            quantity = replace(quantity, unit=f"{quantity.unit}/{unit}")
            self._blank(per.end("gap"), end := per.end())
        # The unit's reader passes over the "base" of "mg base/kg", which is a fact of its own.
        if form := re.search(r"\b(?:base|salt)\b", written):
            self.forms.append(
                Atom(
                    Sort.CONTRAST,
                    start + form.start(),
                    start + form.end(),
                    f"form {form[0]}",
                    family="form",
                )
            )
        parts = quantity.unit.split("/")
        sort = (
            Sort.DOSE if quantity.is_dose else Sort.COUNT if parts[0] == "times" else Sort.READING
        )
        kept = [parts[0], *sorted(part for part in parts[1:] if part not in ("day", "dose"))]
        value = self._bounded(replace(quantity, unit="/".join(kept)), sort, read, end)
        personal = value.is_point and sort is Sort.READING and not self._is_threshold(start)
        return Atom(sort, start, end, value=value, daily="day" in parts, personal=personal)

    def _time(self, quantity: Quantity, before: str, after: str, read: int) -> Atom:
        start, end = quantity.start, quantity.end
        written = self.text[start:end].lower()
        every = re.search(
            r"(?:\b(?:every|each|intervals? of)\s+|\bq ?)$",
            self.rest[max(0, start - 16) : start],
            re.IGNORECASE,
        )
        apart = re.match(r"(?: or more)?[ -]*(?:intervals?|apart|between)\b", after, re.IGNORECASE)
        if every or apart or written.endswith("ly"):
            self._blank(
                start - len(every[0]) if every else start, end + (apart.end() if apart else 0)
            )
            if apart and "more" in apart[0]:
                quantity = replace(quantity, high=inf)
            return Atom(Sort.FREQUENCY, start, end, value=quantity)
        old = _OLD.match(after)
        labels = _LABEL_END.match(after) and not quantity.is_point and quantity.scale >= DAY
        in_years = quantity.scale == YEAR and not quantity.is_point and "for" not in before[-12:]
        # "Men 7 days" is how long to treat, and "a child of 7 days" how old.
        bare = quantity.is_point and not re.search(r"\b(?:of|aged?|is):? $", before, re.IGNORECASE)
        named = re.search("old|age|young", written) or (_opens_with_people(before) and not bare)
        if old or named or ((labels or in_years) and not _PERIOD.search(before)):
            if old:
                self._blank(end, end + old.end())
            value = self._bounded(quantity, Sort.AGE, read, end)
            personal = value.is_point and not re.search(
                r"\b(?:the age|until|by|from)\b", before[-16:]
            )
            return Atom(Sort.AGE, start, end, value=value, personal=personal)
        if written.startswith("over") and not before.endswith("for "):  # infused over 4 h
            quantity = replace(quantity, high=max(quantity.bounds), low_open=False)
            return Atom(Sort.TIME, start, end, value=quantity)
        pregnant = wording("measures", "gestation", "names").search(after[:16])
        value = self._bounded(quantity, Sort.TIME, read, end)
        personal = value.is_point and bool(pregnant)
        key = "deadline" if re.search(r"\b(?:within|until)\b", before[-20:]) else ""
        return Atom(Sort.TIME, start, end, key, value=value, personal=personal)

    def _bounded(self, quantity: Quantity, sort: Sort, read: int, end: int) -> Quantity:
        """With the bound that nearby words give it: "a maximum of", "never faster than"."""
        start = quantity.start
        since = max(read, self._clause(start)[0], start - 70)
        before = self.rest[since:start]
        if sort in (Sort.DOSE, Sort.TIME, Sort.COUNT):
            for name in "maximum", "minimum":
                if found := [*wording("check", "bounds", name).finditer(before)][-1:]:
                    if sort is Sort.TIME and len(before) - found[0].end() > 16:
                        continue
                    self._blank(since + found[0].start(), since + found[0].end())
                    return _limit(quantity, name == "maximum")
        for name in "above", "below", "maximum", "minimum":
            near = [*wording("check", "bounds", name).finditer(before)][-1:]
            if quantity.is_point and near and len(before[near[0].end() :].strip()) < 4:
                self._blank(since + near[0].start(), since + near[0].end())
                strict = name in ("above", "below")
                quantity = _limit(quantity, name in ("below", "maximum"), strict)
        for name in "maximum", "minimum":
            trailing = wording("check", "bounds", f"trailing_{name}").match(self.rest, end + 1)
            leads = trailing and re.match(r"\W*(?:of )?\d|\s+[a-z]{4}", self.rest[trailing.end() :])
            if trailing and (not leads or trailing[0].startswith(("or ", "and "))):
                self._blank(*trailing.span())
                return _limit(quantity, name == "maximum")
        denials = [*wording("check", "denials").finditer(before)][-1:]
        beyond = quantity.low_open or quantity.high_open
        # "Do not give more than 4 g" is a maximum; "do not give if above 5" is no such thing.
        if denials and beyond and sort is not Sort.AGE and inf in (-quantity.low, quantity.high):
            between = before[denials[0].end() :]
            if sort is not Sort.READING and not re.search(r"\b(?:if|when|who|with)\b", between):
                self._blank(since + denials[0].start(), since + denials[0].end())
                return _limit(quantity, quantity.low_open)
        return quantity

    def _is_threshold(self, at: int) -> bool:
        since = max(self._clause(at)[0], self.text.rfind(",", 0, at), at - 40)
        return wording("check", "thresholds").search(self.text[since:at]) is not None

    def _clause(self, at: int) -> tuple[int, int]:
        before = [*_CLAUSE_END.finditer(self.text, max(0, at - 200), at)]
        after = _CLAUSE_END.search(self.text, at, at + 200)
        return before[-1].end() if before else 0, after.start() if after else len(self.text)

    def _share_units(self) -> None:
        """In "60 + 360 mg", "250 or 500 mg" and "< 140/90 mmHg" one unit serves both numbers."""
        ordered = sorted((a for a in self.atoms if a.value), key=lambda atom: -atom.start)
        for later, earlier in pairwise(ordered):
            assert later.value and earlier.value
            between = self.text[earlier.end : later.start].strip()
            if not earlier.value.unit and between in ("+", "/", "or", "and", ",", "v", "vs"):
                if later.value.unit and (between != "," or later.sort is not Sort.DOSE):
                    earlier.value = _scaled(earlier.value, later.value.unit, later.value.scale)
                    earlier.sort, earlier.daily = later.sort, later.daily
                if between == "/" and earlier.is_limit and later.value.is_point:
                    strict = earlier.value.low_open or earlier.value.high_open
                    later.value = _limit(later.value, earlier.value.low == -inf, strict)

    def _read_bare_periods(self) -> None:
        for minutes, (noun, *adverbs) in table("check")["periods"].items():
            said = "|".join(
                [rf"(?:\b(?:an?|per|each|every) |/){noun}", *(rf"\b{a}" for a in adverbs)]
            )
            for found in re.finditer(rf"(?:{said})\b", self.rest, re.IGNORECASE):
                bare = float(minutes) == DAY
                self._add_frequency(*found.span(), float(minutes), float(minutes), implied=bare)
                self._blank(*found.span())

    def _settle_daily_doses(self) -> None:
        """A bare "daily" makes its dose a day's. That is once a day unless it is given in parts."""
        doses = [atom for atom in self.atoms if atom.is_dose]
        for daily in [a for a in self.atoms if a.implied]:
            near = [*self._beside(daily, doses)]
            before = [dose for dose in near if dose.start < daily.start]
            for dose in _listed_with(before[-1], before, self.text) if before else near[:1]:
                dose.daily = True
            if near:
                self.atoms.remove(daily)
            daily.implied = False
        often = [a for a in self.atoms if a.sort is Sort.FREQUENCY]
        for dose in (dose for dose in doses if dose.daily):
            stated = [a.value.high for a in self._beside(dose, often) if a.value]
            in_parts = _DIVIDED.search(self.text, *self._clause(dose.start))
            dose.divided = bool(in_parts) or any(0 < interval < DAY for interval in stated)
            if not (dose.divided or stated or dose.is_limit):
                self._add_frequency(dose.start, dose.end, DAY, DAY, implied=True)
        for count in [a for a in self.atoms if a.sort is Sort.COUNT]:
            if count.value and count.value.low > 0 and any(self._daily_beside(count, doses)):
                low, high = DAY / count.value.high, DAY / count.value.low
                self._add_frequency(count.start, count.end, low, high, implied=True)

    def _daily_beside(self, count: Atom, doses: list[Atom]) -> Iterator[bool]:
        return (dose.daily for dose in self._beside(count, doses))

    def _beside(self, atom: Atom, others: list[Atom]) -> Iterator[Atom]:
        start, end = self._clause(atom.start)
        return (other for other in others if start <= other.start < end)


def _listed_with(last: Atom, doses: list[Atom], text: str) -> list[Atom]:
    listed = [last]
    for dose in reversed(doses[:-1]):
        if text[dose.end : listed[-1].start].strip() not in ("+", "/", "or", "and"):
            break
        listed.append(dose)
    return listed


def _opens_with_people(before: str) -> bool:
    last = re.search(r"(\w+)[\s(,:]*(?:of |from |between |who are |is |are )?$", before)
    return last is not None and wording("check", "people").fullmatch(last[1]) is not None


def _scaled(quantity: Quantity, unit: str, by: float) -> Quantity:
    low, high = quantity.low * by, quantity.high * by
    return replace(quantity, low=low, high=high, unit=unit, scale=quantity.scale * by)


def _limit(quantity: Quantity, upper: bool, strict: bool = False) -> Quantity:
    """A range stays as it is: "a maximum of 2–3 g"."""
    if len(quantity.bounds) > 1:
        return quantity
    bound = quantity.low if quantity.low != -inf else quantity.high
    low, high = (-inf, bound) if upper else (bound, inf)
    return replace(
        quantity, low=low, high=high, low_open=strict and not upper, high_open=strict and upper
    )
