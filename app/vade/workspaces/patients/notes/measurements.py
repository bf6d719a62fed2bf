"""A patient's weight, pressure and results, each with its date."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from vade.clinical.assertion.relatives import stretches
from vade.clinical.lists import ENGLISH
from vade.clinical.tokens import Phrases, tokens
from vade.workspaces.patients.notes.dates import is_announced
from vade.workspaces.patients.notes.facts import Measurement, WrittenDate
from vade.workspaces.patients.notes.layout import Segment, segments
from vade.workspaces.patients.notes.reading import Reader
from vade.workspaces.patients.notes.results import spelling, unit_at, values_at
from vade.workspaces.patients.notes.wording import data, form, phrases

_REACH = 12
_UNIT_FOLLOWS = re.compile(r"/\d+ ?mm| ?[k°º]", re.IGNORECASE)
_AT_AGE = r"\b(?:<at_age> \d\d?|<at> \d\d? <months_or_years>)\b"
_HEADS = re.compile(r"[ \t|]+")
_PARTINGS = frozenset({",", ";", "|", "but", "and"})
_TIME = frozenset({"earlier", "today", "period"})


@dataclass(frozen=True)
class _Stated:
    """A value between two tokens. A blood pressure is two measurements."""

    at: int
    end: int
    values: list[Measurement]


@cache
def _names(language: str) -> Phrases:
    return Phrases({name: about["names"] for name, about in data("results", language).items()})


def measurements(
    text: str, day_first: bool | None = None, language: str = ENGLISH
) -> list[Measurement]:
    """In the note's order. Targets, changes and other people's values are left out."""
    reader = Reader(text, language, day_first=day_first)
    found: list[Measurement] = []
    visit: WrittenDate | None = None
    batch: WrittenDate | None = None
    previous = Segment(0, 0)
    columns: list[WrittenDate] = []
    for segment in segments(text, language):
        if segment.heading != previous.heading or text.count("\n", previous.end, segment.start) > 1:
            batch = None
        previous = segment
        sentence = _Sentence(reader, segment, columns)
        own = [] if segment.section in ("family", "warnings") else sentence.read()
        if not own and len(heads := reader.dates_in(segment.start, segment.end)) > 1:
            columns = heads if _HEADS.fullmatch(text, heads[0].end, heads[1].start) else []
            continue
        # A date on a line of its own heads a visit; one beside results, only their paragraph.
        if opening := sentence.opening_date():
            if own or sentence.heads_results:
                batch = opening
            elif segment.section == "other" and not is_announced(text, opening, language):
                visit, batch = opening, None
        for one in own:
            if not (one.dated or one.earlier):
                one = replace(one, dated=visit if sentence.is_today else batch or visit)
            found.append(_placed(one, reader.written))
    return found


def _placed(one: Measurement, written: WrittenDate | None) -> Measurement:
    if one.dated and written and one.dated.readings == written.readings:
        return replace(one, dated=None, earlier=False)
    if one.dated and (not written or min(one.dated.readings) < min(written.readings)):
        return replace(one, earlier=True)
    return one


class _Sentence:
    def __init__(self, reader: Reader, segment: Segment, columns: list[WrittenDate]) -> None:
        """`columns` are the dates that head the last table above it."""
        self._columns, self._language = columns, reader.language
        self._reader, self._text, self._segment = reader, reader.text, segment
        self._words = tokens(self._text, segment.start, segment.end)
        # The rules know the words of grammar by their English.
        grammar = data("values", self._language)["grammar"]
        self._plain = [grammar.get(word.word, word.word) for word in self._words]
        self._starts = [word.start for word in self._words]
        self._dated = {
            at: one
            for one in reader.dates_in(segment.start, segment.end)
            for at in range(self._token(one.start), self._token(one.end))
        }
        scanned = phrases("values", self._language).scan(self._words)
        self._tags = [tags for at, end, tags in scanned for _ in range(at, end)]
        for age in form(_AT_AGE, self._language).finditer(self._text, segment.start, segment.end):
            for at in range(self._token(age.start()), self._token(age.end())):
                self._tags[at] = frozenset({"earlier", "period", "age"})
        self.is_today = self._any("today", range(len(self._words)))
        self.heads_results = self._any("results", range(len(self._words))) or (
            self._word(len(self._words) - 1) == ":"
        )

    def _token(self, offset: int) -> int:
        return bisect_left(self._starts, offset)

    def _word(self, at: int) -> str:
        return self._plain[at] if 0 <= at < len(self._words) else ""

    def _any(self, tag: str, places: range | list[int]) -> bool:
        return any(tag in self._tags[at] for at in places if 0 <= at < len(self._tags))

    def opening_date(self) -> WrittenDate | None:
        """The date that opens the sentence, alone or after a label such as "Bloods"."""
        first = min(self._dated, default=None)
        if first is None or self._dated[first].precision == "year" or first > _REACH:
            return None
        before = [at for at in range(first) if self._word(at).isalpha()]
        labelled = all(self._tags[at] & {"results", "visit", "between"} for at in before)
        return self._dated[first] if labelled and (before or first < 4) else None

    def read(self) -> list[Measurement]:
        found = list(self._values())
        segment = self._segment
        lead = tokens(self._text, *segment.lead) if found and segment.lead else []
        if not found or any(
            "unreal" in tags for _, _, tags in phrases("values", self._language).scan(lead)
        ):
            return []
        units = self._reader.units(*segment.lead) if segment.lead else []
        units += self._reader.units(segment.start, segment.end)
        others = {at for _, stretch in stretches(units) for at in stretch}
        theirs = {offset for at in others for offset in range(units[at].start, units[at].end)}
        return [one for one in found if one.start not in theirs]

    def _values(self) -> Iterator[Measurement]:
        at = floor = 0
        shared: Measurement | None = None
        while at < len(self._words):
            end, names = _names(self._language).longest(self._words, at)
            series = list(self._series(min(names), at, end)) if names else self._unnamed(at)
            if not series:
                at = end
                continue
            if self._is_row(series):
                yield from self._under_dates(series)
            elif self._is_measured(floor, at, series, bool(names)):
                opening = self._phrase(floor, at)
                values = list(self._timed(series, opening.start))
                # "In 2019 she weighed 60 kg and BP was 120/80": the opening time is that of both.
                if self._any("today", range(floor, series[0].end)):
                    shared = None
                elif not floor and values and self._opens_with_time(at):
                    shared = self._when(values[0], list(range(at)), earlier=False)
                for one in values:
                    inherits = shared and not (one.dated or one.earlier or len(series) > 1)
                    yield (
                        replace(one, dated=shared.dated, earlier=shared.earlier)
                        if shared and inherits
                        else one
                    )
            at = floor = series[-1].end

    def _opens_with_time(self, name: int) -> bool:
        before = range(name)
        dated = any(at in self._dated for at in before)
        return name <= _REACH and (
            dated or (self._any("earlier", before) and self._any("period", before))
        )

    def _series(self, measure: str, name: int, at: int) -> Iterator[_Stated]:
        """Each value after a name: "eGFR fell from 60 to 45"."""
        unit, first, limit, changed = "", True, at + _REACH, False
        terse = at - name == 1 and len(self._words[name].word) == 1
        while at < min(len(self._words), limit):
            word, tags = self._words[at], self._tags[at]
            if at in self._dated or self._is_period(at):
                at, limit = at + 1, limit + 1
            elif word.word[0].isdigit() or word.word in ("<", ">", "≤", "≥"):
                values = values_at(self._text, measure, word.start, self._language, unit)
                # "Weight down 3 kg" is a change, and "G3P20" no pulse.
                if (
                    not values
                    or changed
                    or (
                        terse
                        and first
                        and measure == "pulse"
                        and not word.spaced
                        and self._word(at - 1) == "p"
                    )
                ):
                    return
                end = self._token(values[0].end)
                start = self._words[name].start if first else word.start
                yield _Stated(at, end, [replace(one, start=start) for one in values])
                at, first, limit = end, False, end + _REACH
                if not self._goes_on(at):
                    return
            elif (
                first
                and word.word == "("
                and (spelt := unit_at(self._text, measure, word.end, self._language))
            ):
                unit, at = spelt[0], self._token(spelt[1])
            elif terse and first and word.word not in (":", "=", "-", "+"):
                return
            elif tags & {"between", "change", "onward", "backward", "again", *_TIME} or (
                not first and self._word(at) in (",", "and")
            ):
                changed = "change" in tags or (
                    changed and self._word(at) not in ("to", "from", "at")
                )
                at += 1
            else:
                return

    def _is_period(self, at: int) -> bool:
        """Whether a token is the number in "3 months ago" or "at 6 months"."""
        ago = self._any("period", [at + 1]) and (
            self._word(at + 2) in ("ago", "back") or self._any("ago", [at - 1])
        )
        return ago or self._any("age", [at])

    def _goes_on(self, at: int) -> bool:
        """Whether another value of the same measure may follow."""
        near = range(at, at + 7)
        if any(self._any(tag, near) for tag in ("onward", "backward", "again")):
            return True
        if self._word(at)[:1].isdigit():
            return True
        return self._word(at) in ("|", "(") or any(n in self._dated for n in near[:3])

    def _unnamed(self, at: int) -> list[_Stated]:
        """A value whose unit says what it is: "17 kg", "38.5 °C", "150/90 mmHg"."""
        word = self._words[at]
        if not word.word[0].isdigit() or not _UNIT_FOLLOWS.match(self._text, word.end):
            return []
        if self._word(at - 1) in ("/", "-", "–", "<", ">", "≤", "≥", "+", "x", "×", "to"):
            return []
        opens = self._word(at - 1) in ("", ",", ";") or self._any("before_unnamed", [at - 1])
        for measure, about in data("results", self._language).items():
            if measure == "weight" and not opens:
                continue
            values = (
                values_at(self._text, measure, word.start, self._language)
                if "alone" in about
                else []
            )
            if values and spelling(values[0].written).endswith(tuple(about["alone"])):
                return [_Stated(at, self._token(values[0].end), values)]
        return []

    def _phrase(self, floor: int, at: int) -> range:
        """The tokens before one, back to a comma or to the last value."""
        first = at
        while first > max(floor, at - _REACH) and self._word(first - 1) not in _PARTINGS:
            first -= 1
        return range(first, at)

    def _is_measured(self, floor: int, name: int, series: list[_Stated], named: bool) -> bool:
        phrase = self._phrase(floor, name)
        # "If eGFR < 30 or K > 6": a condition holds for the values that are joined to it.
        joined = self._word(name - 1) in ("or", "and")
        for at in reversed(range(max(0, name - 2 * _REACH), name) if joined else phrase):
            if self._any("today", [at]) or self._word(at) in (";", "but"):
                break
            if self._any("unreal", [at]):
                return False
        # "Weight loss, 4 kg": without a name, the words before a comma count too.
        near = phrase[-2:] if named else range(max(floor, min(phrase.start, name - 3)), name)
        if self._any("not_measured", near) and (named or not self._any("today", near[-2:])):
            return False
        return not self._any("not_after", [series[-1].end])

    def _is_row(self, series: list[_Stated]) -> bool:
        return any(b.at == a.end + (self._word(a.end) == "|") for a, b in pairwise(series))

    def _under_dates(self, series: list[_Stated]) -> Iterator[Measurement]:
        """Unless each value of a row has a date above it, the latest is not known."""
        if len(series) == len(self._columns):
            for stated, dated in zip(series, self._columns, strict=True):
                yield from (replace(one, dated=dated) for one in stated.values)

    def _timed(self, series: list[_Stated], start: int) -> Iterator[Measurement]:
        """The values, each with its own date or the sign that it is not today's."""
        for stated, following in zip(series, [*series[1:], None], strict=True):
            limit = following.at if following else min(len(self._words), stated.end + _REACH)
            tail = stated.end
            while tail < limit and self._belongs(tail, following is not None):
                tail += 1
            outdated = following is not None and self._any("onward", range(tail, limit))
            recalled = self._word(stated.at - 1) == "from" or (
                stated is not series[0] and self._any("backward", range(start, stated.at))
            )
            own = [*range(start, stated.at), *range(stated.end, tail)]
            yield from (self._when(one, own, outdated or recalled) for one in stated.values)
            start = tail

    def _when(self, one: Measurement, own: list[int], earlier: bool) -> Measurement:
        dated = next((self._dated[at] for at in reversed(own) if at in self._dated), None)
        earlier = (earlier or self._any("earlier", own)) and not self._any("today", own)
        return replace(one, dated=dated, earlier=earlier)

    def _belongs(self, at: int, followed: bool) -> bool:
        """Whether a token after a value still tells when that value was taken."""
        tags, word = self._tags[at], self._word(at)
        if at in self._dated or self._is_period(at):
            return True
        if word == "(":
            inside = range(at + 1, at + 5)
            dated = at + 1 in self._dated or self._is_period(at + 1)
            valued = any(self._word(n)[:1].isdigit() for n in inside)
            return dated or (self._any("earlier", inside[:1]) and not (followed or valued))
        if followed and tags & {"onward", "backward"} and word not in ("today", "last"):
            return False
        return bool(tags & _TIME) or word in ("on", "in", "at", "a")
