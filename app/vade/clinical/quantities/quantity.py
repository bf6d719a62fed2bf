"""Numbers with their units and bounds: "15 to < 25 kg", "3 mg/kg", "under five", "10 st 4 lb"."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from math import inf
from typing import NamedTuple

from vade.clinical.context import Context, Genre
from vade.clinical.lists import ENGLISH, alternatives, table
from vade.clinical.quantities.numerals import (
    DASH,
    DIGITS,
    Doubt,
    branching,
    key,
    meanings,
    numeral,
    spelt,
)
from vade.clinical.quantities.units import NO_UNIT, Unit, is_dose_unit, unit_at, units, words

YEAR, WEEK = 525_960, 10_080  # minutes
_NEAR = 500  # characters on either side that may show the decimal mark
_SLASHED = re.compile(r"/(\d\d?)(?![\d/]|[.,]\d)")
_DAYS = re.compile(r" ?\+ ?([0-6])(?![\d.,]?\d)")
_TWO = re.compile(r"(\d+)(/|[ \xa0-])(?!000)\d")
_WORD_FOLLOWS = re.compile(r" ?[^\W\d]")
_CLIPPED = re.compile(r"(?: (?=\d{3}))?(\d{1,3})(?![\w/]|[.,]\d)")
_PLAIN = re.compile(r"\d+")


class Figure(NamedTuple):
    """One number, exactly, in the unit that is printed with it."""

    number: Decimal
    unit: Unit
    start: int
    end: int
    doubt: Doubt
    printed: str

    @property
    def digits_end(self) -> int:
        return self.start + len(self.printed)


@dataclass(frozen=True)
class Quantity:
    """A value or a range in a base unit, for comparing. Arithmetic takes its `figures`."""

    low: float
    high: float
    unit: str
    start: int
    end: int
    low_open: bool = False
    high_open: bool = False
    scale: float = 1.0
    """How many of the base unit its written unit is."""
    figures: tuple[Figure, ...] = ()
    """One, or a range's two."""

    @property
    def is_point(self) -> bool:
        return self.low == self.high

    @property
    def is_dose(self) -> bool:
        return is_dose_unit(self.unit)

    @property
    def is_doubtful(self) -> bool:
        """Search may accept it, but nothing is calculated or supported from it."""
        return any(figure.doubt is Doubt.TWO_WAYS for figure in self.figures)

    @property
    def is_gestation(self) -> bool:
        """Its unit alone says so: "32 SA"."""
        return any(figure.unit.name == "weeks of pregnancy" for figure in self.figures)

    @property
    def bounds(self) -> set[float]:
        return {round(bound, 9) for bound in (self.low, self.high) if abs(bound) != inf}


class _Grammar:
    def __init__(self, language: str) -> None:
        def said(name: str) -> str:
            return words(name, language)

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern, re.IGNORECASE)

        before = meanings("before", language)
        lone = table("units", language)["words"]["one_unsaid"]
        unsaid = rf"|\b(?={said('one_unsaid')} {said('and_a_half')}\b)" if lone else ""
        number = rf"(?P<number>(?=[\d.¼-¾⅓-⅛]){DIGITS}|{spelt(language)}{unsaid})"
        the = rf"(?:\b{said('the')} )?"
        bound = rf"(?!{said('not_bounds')}\b)(?P<bound>{branching(before)})\s*{the}"
        # Most words can be passed over by their first two letters.
        openings = branching({w[:2] for w in (*before, *meanings("numbers", language), *lone)})
        touched = "|".join(rf"(?<=\b{w})" for w in table("units", language)["words"]["touching"])
        self.first = compiled(
            rf"(?=[\d.<>≤≥¼-¾⅓-⅛]|(?<!\w){openings})(?:(?<![^\W\d]){bound}|(?P<sign>[<>≤≥])\s*"
            rf"|(?<![\w.])|(?=\d)(?:{touched or '(?!)'})){number}"
        )
        self.upper = compiled(
            rf"(?:[ªº](?= ))?\s*(?:(?:(?P<link>{DASH}|{said('to')})|(?P<or>{said('or')})"
            rf"|(?P<and>{said('and')}))\s*{the})?(?:{bound})?{number}"
        )
        after = alternatives(meanings("after", language))
        self.trailing = compiled(rf"(?: {said('old')})?\s*({after})\b(?! {said('than')} ?{number})")
        joint = rf" {said('and')}| ?{said('and_smaller')}|,(?= \d+ \w+ {said('old')}\b)"
        self.smaller = compiled(rf"(?:{joint})? ?(?P<number>\d{{1,3}}(?:\.\d)?)(?![\d/])")
        self.half = compiled(rf" {said('and_a_half')}(?!\w)")
        self.unfinished = compiled(rf" {said('unfinished')}\b")
        self.between = compiled(rf"\b{said('between')} $")
        self.label = compiled(rf"(?:^|[^\d\s]\s+|\W(?<!\s)|^\s)\b{said('labels')} $")
        self.lasting = compiled(rf"(?<![^\W\d]){said('lasting')} ?$")
        measures = table("measures", language)
        every = alternatives(name for measure in measures.values() for name in measure["names"])
        self.named = compiled(rf"\b(?:{every}):? $")
        names = alternatives(measures["weight"]["names"])
        self.weighed = compiled(rf"\b(?:{names})\W+(?:\w+ )?$")
        self.articles = set(table("units", language)["words"]["articles"])
        self.wary = {units(language)[w].name for w in table("units", language)["words"]["wary"]}


_grammar = cache(_Grammar)


def quantities(text: str, context: Context) -> tuple[Quantity, ...]:
    reader = _Reader(text, context, _grammar(context.language))
    found: list[Quantity] = []
    at = 0
    while first := reader.grammar.first.search(text, at):
        one = reader.quantity(first)
        article = one.figures[-1].printed.lower() in reader.grammar.articles
        if not (article and one.figures[-1].unit.base in ("", "times")):
            found.append(one)
        at = one.end
    return tuple(found)


def figure_at(text: str, at: int, context: Context) -> Figure | None:
    """For a note, whose own layout says where a value stands."""
    grammar = _grammar(context.language)
    found = grammar.upper.match(text, at)
    return _Reader(text, context, grammar).figure(found) if found else None


@dataclass(frozen=True)
class _Reader:
    text: str
    context: Context
    grammar: _Grammar

    def quantity(self, first: re.Match[str]) -> Quantity:
        low, start = self.figure(first), first.start()
        bound = first["sign"] or self._bound(first)
        second = self.grammar.upper.match(self.text, low.end)
        if second and self._is_range(first, second, bound):
            high = self.figure(second, low)
            ours, theirs = low.unit if low.unit.base else high.unit, high.unit
            theirs = theirs if theirs.base else ours
            lowest, highest = float(low.number * ours.scale), float(high.number * theirs.scale)
            # "One or two days" is a range, and "5 or 10 days" is not.
            apart = second["or"] and (high.number - low.number != 1 or ours is not theirs)
            apart = apart or (second["or"] and not theirs.base)
            if ours.whole in (theirs.base, theirs.whole) and lowest < highest and not apart:
                # "4 months up to 12 months" is followed by "12 months up to 2 years".
                short = self._bound(second) == "<" or key(second["bound"] or "") in self._short()
                short = short or bool(self.grammar.unfinished.match(self.text, high.end))
                ends = bound == ">", short, float(theirs.scale), (low, high)
                return Quantity(lowest, highest, theirs.whole, start, high.end, *ends)
        end = low.end
        if not bound and (suffix := self.grammar.trailing.match(self.text, end)):
            bound, end = meanings("after", self.context.language)[key(suffix[1])], suffix.end()
        value = float(low.number * low.unit.scale)
        least, most = -inf if bound in ("<", "≤") else value, inf if bound in (">", "≥") else value
        opens, scale = (bound == ">", bound == "<"), float(low.unit.scale)
        return Quantity(least, most, low.unit.whole, start, end, *opens, scale, (low,))

    def _short(self) -> list[str]:
        return list(map(key, table("units", self.context.language)["words"]["short_of"]))

    def _bound(self, found: re.Match[str]) -> str:
        written = found["bound"]
        return meanings("before", self.context.language).get(key(written), "") if written else ""

    def _is_range(self, first: re.Match[str], second: re.Match[str], bound: str) -> bool:
        upper = self._bound(second)
        if second[0].startswith("a "):  # The years of "3a 14kg".
            return False
        if upper in (">", "≥") or (bound in ("<", "≤") and not (second["link"] or second["and"])):
            return False
        if second["and"]:
            return bool(upper) or self._follows(self.grammar.between, first.start())
        return not upper if second["or"] else bool(second["link"] or upper)

    def _follows(self, words: re.Pattern[str], at: int) -> bool:
        return words.search(self.text[max(0, at - 24) : at]) is not None

    def figure(self, found: re.Match[str], low: Figure | None = None) -> Figure:
        text, language = self.text, self.context.language
        written, (start, end) = found["number"] or "1", found.span("number")  # "Año y medio"
        half = self.grammar.half.match(text, end)
        unit, after = unit_at(text, half.end() if half else end, language)
        if not written.isdecimal() and self._is_two(found, unit, low):
            written = _PLAIN.findall(written)[0]
            unit, after, half = NO_UNIT, start + len(written), None
        number, doubt = numeral(
            written, text[max(0, start - _NEAR) : end + _NEAR], language, unit.base
        )
        if unit.base == "mg" and _TWO.match(written):
            # "1/2 mg" may be two strengths, "2 500 mg tablets" two tablets, "30 400 mg" two cells.
            counted = written[1] == " " and unit_at(text, after, language)[0].base == "tablet"
            two = counted or written[1] == "/" or re.match(r"\d\d+ \d{3}", written)
            doubt = Doubt.TWO_WAYS if two else doubt
        figure = Figure(
            number + Decimal("0.5") if half else number, unit, start, after, doubt, written
        )
        if not unit.base:
            return self._slashed(self._with_days(figure)) if written.isdecimal() else figure
        if half := self.grammar.half.match(text, after):  # "1 tablet and a half"
            return figure._replace(number=number + Decimal("0.5"), end=half.end())
        whole = self._with_smaller(figure) if unit.base in ("kg", "minute", "mm") else figure
        # "21st", "3 stones" and "2 in 10" are no measures.
        if unit.name in self.grammar.wary and whole is figure:
            weighed = unit.base == "kg" and self._follows(self.grammar.weighed, start)
            return figure if weighed else figure._replace(unit=NO_UNIT, end=end)
        return whole

    def _is_two(self, found: re.Match[str], unit: Unit, low: Figure | None) -> bool:
        """The "1 500" of "day 1 500 mg" or of a row of numbers, and the "1/2" of "HIV 1/2"."""
        written = found["number"]
        if not (parts := _TWO.match(written)):
            return False
        if self._follows(self.grammar.label, found.start("number")):
            return True
        if "/" in written:
            return not (unit.base or parts[2] != "/")
        # "eGFR 45 500 mg" is a result and a dose, but "weight 1 500 g" one weight.
        dosed = unit.whole == "mg" and unit.scale <= 1
        jotted = self.context.genre is not Genre.SOURCE and len(parts[1]) > 1
        if unit.base == "%" or (
            dosed and (jotted or self._follows(self.grammar.named, found.start()))
        ):
            return True
        upper = self.grammar.upper.match(self.text, found.end())
        ranged = upper and upper["link"] and len(upper["number"]) > 3
        if not (unit.base or ranged or _WORD_FOLLOWS.match(self.text, found.end())):
            return True
        # A row that lost its rules runs a band into its dose: "40-59 450 mg", "<30 400 mg".
        if low:
            return not low.unit.base and low.number < int(parts[1])
        return found[0][0] in "<>≤≥" and unit.base == "mg" and len(parts[1]) > 1

    def _with_days(self, figure: Figure) -> Figure:
        """A pregnancy's "32+3 weeks" and "32+3/40" are not three weeks."""
        if not (days := _DAYS.match(self.text, figure.end)):
            return figure
        unit, end = unit_at(self.text, days.end(), self.context.language)
        weeks = figure._replace(number=figure.number + Decimal(days[1]) / 7, unit=unit, end=end)
        named = self._follows(self.grammar.named, figure.start)
        is_weeks = unit.scale == WEEK or self.text.startswith("/40", end)
        return weeks if is_weeks or (named and not unit.base) else figure  # "Gestation 34+2"

    def _slashed(self, figure: Figure) -> Figure:
        """ "3/52" is three weeks. "3/7 mg" is a fraction or two strengths, and not 7 mg."""
        under = _SLASHED.match(self.text, figure.end)
        if not under or figure.unit.base or self.text.endswith("/", 0, figure.start):
            return figure
        unit, end = unit_at(self.text, under.end(), self.context.language)
        if unit.base:
            if figure.number < int(under[1]) < 10 and is_dose_unit(unit.whole):
                share, printed = figure.number / int(under[1]), figure.printed + under[0]
                return Figure(share, unit, figure.start, end, Doubt.TWO_WAYS, printed)
            return figure
        name = table("units", self.context.language)["slashed"].get(under[1])
        jotted = self.context.genre is not Genre.SOURCE
        # Elsewhere "12/12" is every twelve hours, and "12/7" a blood pressure.
        name = name if self.context.language == ENGLISH else None
        if name and (jotted or self._follows(self.grammar.lasting, figure.start)):
            return figure._replace(unit=units(self.context.language)[name], end=end)
        return figure

    def _with_smaller(self, figure: Figure) -> Figure:
        """ "7 lb 8 oz", "2 years 3 months", "3 kg 200 g" and "10 st 4" are one value each."""
        found = self.grammar.smaller.match(self.text, figure.end)
        if not found or figure.unit.per or figure.number % 1:
            return figure
        language = self.context.language
        name = table("units", language)["smaller"].get(figure.unit.name)
        if not name:
            return figure
        expected = units(language)[name]
        unit, end = unit_at(self.text, found.end(), language)
        if not unit.base and (initial := re.match(rf" ?{name[0]}\b", self.text[end : end + 3])):
            unit, end = expected, end + initial.end()  # "2 y 3 m"
        if not unit.base and figure.unit.name in table("units", language)["words"]["clipped"]:
            return self._clipped(figure)
        unsaid = not unit.base and self.grammar.wary & {figure.unit.name, expected.name}
        if (unit.whole, unit.scale) != (expected.base, expected.scale) and not (
            unsaid and re.match(r" ?(?:[,;)?]|\.?$|\. )", self.text[end : end + 3])
        ):
            return figure
        # Grams after kilograms could be a dose, unless the text is about one patient's weight.
        grams = expected.base != figure.unit.base
        share = (
            Decimal(found["number"]) * expected.scale / figure.unit.scale / (10**6 if grams else 1)
        )
        if share >= 1 or (
            grams and (self.context.genre is Genre.SOURCE or share < Decimal("0.05"))
        ):
            return figure
        return figure._replace(number=figure.number + share, end=end)

    def _clipped(self, figure: Figure) -> Figure:
        """ "3 kg 500", "3kg5" and "1h30"."""
        if not (found := _CLIPPED.match(self.text, figure.end)):
            return figure
        if figure.unit.base == "kg":
            # "20 kg 250" is a row that lost its rules.
            spaced = found[0] != found[1] and self.context.genre is Genre.SOURCE
            share = Decimal(1 if spaced else f"0.{found[1]}")
        else:
            share = Decimal(found[1]) / 60
        whole = figure._replace(number=figure.number + share, end=found.end())
        return whole if share < 1 else figure
