"""Effect sizes as an abstract gives them: "HR 0.72 (95% CI 0.60 to 0.87)".

An estimate is paired with an interval only if it lies within it and nothing else could be meant.
Otherwise the interval stands alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, alternatives, table, wording
from vade.clinical.quantities.numerals import DASH, numeral

_REACH = 110  # characters from a measure's name or an estimate to its interval
_NUMBER = (
    rf"(?:(?:{DASH}|\+) ?)?(?:[1-9]\d{{0,2}}(?:,\d{{3}}){{1,3}}|\d{{0,9}}[.·]\d{{1,9}}"
    r"|\d{1,9},\d\d?|\d{1,9})(?!\d|[.·]\d)"
)
_ALONE = re.compile(rf"(?:(?<![\w.·])|(?<=[A-Z]R)){_NUMBER}")
_UNIT = r"(?: ?(?:[%°]|[^\W\d_][^\s\d,;()\[\]]{0,12})){0,2}?"
_BETWEEN = re.compile(r"[^\d,;(\[]{0,45}(?:\(?-?[12]\)|(?<=m)2)?[\s,;:(\[{]*(?:\w+ (?:\w )?)?")
"""From an estimate to its interval: a unit or a few words, and a pause."""


@dataclass(frozen=True)
class Effect:
    """The characters `start:end` of a sentence. Its parts are as written, or empty."""

    start: int
    end: int
    measure: str = ""
    estimate: str = ""
    low: str = ""
    high: str = ""

    def moved(self, by: int) -> "Effect":
        return replace(self, start=self.start + by, end=self.end + by)


class _Wording:
    def __init__(self, language: str) -> None:
        about = table("effects", language)
        said = {key: alternatives(words) for key, words in about["intervals"].items()}
        aside, counting, periods = (
            alternatives(about["estimates"][key]) for key in ("aside", "counting", "periods")
        )
        full, loose, before, ratios, short = (
            alternatives(about[key]) for key in ("measures", "loose", "before", "ratios", "short")
        )
        level = rf"(?:[89]\d(?:[.·]\d\d?)? ?(?:{said['percent']})[\s,-]*)"
        name = rf"(?:(?i:{said['names']})|{said['short']})(?![^\W\d])"
        named = rf"(?:{level}|(?<!\w)(?!(?:{said['unsure']})\b(?! ?{level}))){name}"
        links = rf"(?:[\s,:;=()\[\]]|\b(?:{said['links']})\b){{0,12}}"
        to = rf"\s?(?:,? ?(?:{said['to']})|[,;/~:]|{DASH})\s?"
        last = rf"(?!{DASH}\d)(?: ?[%°])?"
        again = rf"(?:[\s,(\[]{{0,3}}(?:{level}?{name}|9\d ?%)){{0,2}}"
        self.named = re.compile(named)
        self.interval = re.compile(
            rf"{named}{again}{links}(?P<low>{_NUMBER}){_UNIT}{to}(?P<high>{_NUMBER}){last}"
            rf"|(?P<bare>(?<=[^\W_]|[%°])(?:\s?[(\[]|[,;] ))"
            rf"(?P<first>{_NUMBER})%?{to}(?P<last>{_NUMBER}){last}(?={_UNIT}[)\];,])"
        )
        self.listed = re.compile(rf"%?,? (?:{said['to']}) ")
        self.second = re.compile(
            rf"[\])]?{self.listed.pattern}[(\[]?{_NUMBER}%?{to}{_NUMBER}(?! ?%? ?{name}){last}"
        )
        named_as = rf"(?<!\w)(?i:(?:(?:{before})[\s-]+){{0,3}})"
        self.measure = re.compile(rf"{named_as}(?:(?i:{full}|{loose})|{ratios}|{short})(?![^\W\d])")
        self.firm = re.compile(rf"(?<!\w)(?:(?i:{full})|{ratios}|{short})(?![^\W\d])")
        defined = r"(?: ?[(\[]\w{2,5}[)\]])?"  # "odds ratio (OR)"
        self.joined = re.compile(
            rf"{self.measure.pattern}{defined}(?: ?[(\[]{named}{again}[)\]]+)?{links}$"
        )
        self.lone = re.compile(
            rf"(?P<measure>{named_as}(?:(?i:{full})|(?P<ratio>{ratios}))){defined}"
            rf"{links}(?!{named})(?P<estimate>{_NUMBER})"
            rf"(?! ?(?:±|\+/|{DASH}\w|[^\W\d]*/|{periods}))(?: ?%)?"
        )
        self.aside = re.compile(rf"(?:(?<!\w)(?:{aside})[ =:]*|[<>≤≥±/] ?)$", re.IGNORECASE)
        self.counting = re.compile(rf"(?<!\w)(?:{counting}) $", re.IGNORECASE)
        self.rival = wording("effects", "estimates", "rivals", language=language)
        self.spread = wording("effects", "intervals", "spreads", language=language)
        self.planned = wording("effects", "estimates", "planned", language=language)


_wording = cache(_Wording)


def effects(text: str, context: Context) -> tuple[Effect, ...]:
    """Of one sentence. `context.around` may say that its brackets hold confidence intervals."""
    said = _wording(context.language)
    found = list(_with_intervals(text, said, declared=bool(said.named.search(context.around))))
    if found or not said.planned.search(text):
        for lone in said.lone.finditer(text):
            # "HR 72" and "RR 20" are a pulse and a breathing rate.
            vital = lone["ratio"] and (lone["estimate"].isdigit() or _value(lone["estimate"]) >= 20)
            if not vital and not any(e.start < lone.end() and lone.start() < e.end for e in found):
                found.append(Effect(*lone.span(), lone["measure"], lone["estimate"]))
    return tuple(sorted(found, key=lambda effect: effect.start))


def _value(written: str) -> Decimal:
    size = numeral(re.sub(r"^[^\d.·]+", "", written).replace("·", "."), "", ENGLISH)[0]
    return -size if re.match(DASH, written) else size


def _with_intervals(text: str, said: _Wording, *, declared: bool) -> Iterator[Effect]:
    floor = at = 0
    while interval := said.interval.search(text, at):
        at, bare = interval.start() + 1, interval["bare"] is not None
        low, high = interval.group("first", "last") if bare else interval.group("low", "high")
        floor = max(floor, interval.start() - _REACH)
        # In "1.2 and 1.5 (95% CI 1.0–1.6 and 1.1–1.9)" the nearest estimate is the wrong one.
        second = said.second.match(text, interval.end())
        estimate = None if second else _estimate(text, floor, interval, (low, high), said)
        joined = estimate and said.joined.search(text, floor, estimate.start())
        if bare and not (estimate and _is_confident(text, interval, said, declared=declared)):
            continue
        measure = joined and said.measure.match(text, joined.start())
        start = (joined or estimate or interval).start()
        floor = at = _closed(text, start, (second or interval).end())
        name = measure[0] if measure else ""
        yield Effect(start, at, name, estimate[0] if estimate else "", low, high)


def _estimate(
    text: str, floor: int, interval: re.Match[str], bounds: tuple[str, str], said: _Wording
) -> re.Match[str] | None:
    """The number straight before the interval, but for a P value or a "per 10 mm Hg"."""
    numbers = [n for n in _ALONE.finditer(text, floor, interval.start()) if not _is_aside(n, said)]
    if not numbers:
        return None
    last, (low, high) = numbers[-1], sorted(map(_value, bounds))
    between = text[last.end() : interval.start()]
    if interval["bare"] is not None:
        near = bool(re.fullmatch(_UNIT, between)) and low < high
    else:
        near = bool(_BETWEEN.fullmatch(between) or said.joined.search(text, floor, last.start()))
    if numbers[1:] and not (interval["bare"] or said.joined.search(text, floor, last.start())):
        lead = text[numbers[-2].end() : last.start()]
        one_arm = said.rival.search(" ".join(re.split(r"[:=;]", lead)[-1].split()[-4:]))
        if one_arm or said.listed.fullmatch(lead):
            return None
    return last if near and low <= _value(last[0]) <= high else None


def _is_aside(number: re.Match[str], said: _Wording) -> bool:
    before = number.string[max(0, number.start() - 12) : number.start()]
    in_unit = re.search(r"[^\W\d]\($", before) and re.fullmatch("-?[12]", number[0])  # "m(-2)"
    counts = number[0].isdigit() and said.counting.search(before)
    return bool(in_unit or counts or said.aside.search(before))


def _is_confident(text: str, interval: re.Match[str], said: _Wording, *, declared: bool) -> bool:
    """Whether bare brackets hold a confidence interval, and not a range or quartiles."""

    def last(pattern: re.Pattern[str]) -> int:
        return max((found.end() for found in pattern.finditer(text, 0, interval.end())), default=0)

    if nearest := max(last(said.named), last(said.firm)):
        return last(said.spread) < nearest
    whole = interval["first"].isdigit() and interval["last"].isdigit()
    return declared and not (whole or said.spread.search(text) or said.named.search(text))


def _closed(text: str, start: int, end: int) -> int:
    """Past the bracket that closes one of its own, if only a unit stands before that."""
    opened = sum((mark in "([") - (mark in ")]") for mark in text[start:end])
    closing = re.compile(r"[^\d,;()\[\]]{0,20}[)\]]").match(text, end)
    return closing.end() if opened > 0 and closing else end
