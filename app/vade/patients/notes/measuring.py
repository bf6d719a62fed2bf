"""A patient's weight, pressure and results, each in its measure's one unit."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from vade.clinical.frame import Value
from vade.clinical.lists import table
from vade.patients.notes.finding import Measurement, WrittenDate
from vade.patients.notes.layout import Segment, segments
from vade.patients.notes.reading import Reader
from vade.patients.notes.relatives import stretches
from vade.patients.notes.wording import Phrases, Token, data, phrases, tokens

_NUMBER = re.compile(
    r"(?P<bound>[<>≤≥]=?)? ?(?P<number>\d{1,3}(?:,\d\d)*(?:,\d{3})+(?!\d)|\d{1,9}(?:[.·]\d{1,4}|,\d\d?(?!\d))?)(?!\d)"
)
_LOWER = re.compile(r" ?(?:/|over) ?(\d{2,3})(?![\d/])(?: ?mm ?(?:of )?hg\b)?", re.IGNORECASE)
_SMALLER = re.compile(
    r" ?(\d\d?(?:\.\d)?) ?(oz|ounces|lbs?|pounds|in\b|inches|\"|”|''|)(?![\w/.])", re.I
)
_PARTS = {
    "st": 14,
    "stone": 14,
    "lb": 16,
    "lbs": 16,
    "pounds": 16,
    "ft": 12,
    "feet": 12,
    "foot": 12,
    "'": 12,
}
# What shows a bare number to be a range, a dose, a length of time or a grade.
_NO_VALUE = re.compile(
    r"[/:]\d|\+|(?:st|nd|rd|th)\b| ?[-–] ?\d| to \d| ?(?:%|/|x\b|(?:mg|mcg|g|gm|kg|ml|mmol|meq|u|units?|iu|tabs?"
    r"|tablets?|times|hourly|h|hrs?|hours?|d|days?|wks?|weeks?|months?|yrs?|years?|ms|msec|cm|mm|am|pm|od|bd|tds)\b)",
    re.IGNORECASE,
)
_FRAMED = {"creatinine clearance": "eGFR", "LDL": "cholesterol"}
_REACH = 12


@cache
def _names() -> Phrases:
    return Phrases({name: about["names"] for name, about in data("results").items()})


def _spelling(unit: str) -> str:
    return (
        unit.casefold()
        .translate(str.maketrans("μ×²³⁹º’”", "ux239°'\"", " "))
        .replace("degrees", "°")
        .replace("deg", "°")
        .replace("[°f]", "°f")
    )


@cache
def _units(measure: str) -> dict[str, list[float]]:
    about = data("results")[measure]
    spelt = {_spelling(u): how for units, how in about["units"].items() for u in units.split()}
    return spelt | {_spelling(about["unit"]): [1]} if about["unit"] else spelt


def measured(measure: str, number: float, unit: str) -> Measurement | None:
    """A value in its measure's unit; None if the measure, the unit or the size is not credible."""
    about = data("results").get(measure)
    if about is None:
        return None
    bare = (name for low, high, name in about.get("bare", ()) if low <= number <= high)
    how = _units(measure).get(_spelling(unit or next(bare, "?")))
    if how is None:
        return None
    converted = number if how == [1] else round(number * how[0] + sum(how[1:]), 2)
    if not about["range"][0] <= converted <= about["range"][1]:
        return None
    framed = _FRAMED.get(measure, measure)
    value = (
        Value(framed, converted * about.get("frame", 1)) if framed in table("measures") else None
    )
    written = f"{number:.10g} {unit}".strip()
    return Measurement(measure, converted, about["unit"], 0, 0, value, written=written)


def measurements(text: str, day_first: bool | None = None) -> list[Measurement]:
    """In the note's order. Targets, changes and other people's values are left out."""
    reader = Reader(text, day_first=day_first)
    found: list[Measurement] = []
    entry: WrittenDate | None = None
    lasting, heading, reached = False, (0, 0), 0
    for segment in segments(text):
        gap = text[reached : segment.start]
        if not lasting and (segment.heading != heading or gap.count("\n") > 1):
            entry = None
        heading, reached = segment.heading, segment.end
        sentence = _Sentence(reader, segment)
        own = [] if segment.section in ("family", "warnings") else list(sentence.read())
        if opening := sentence.entry_date(bool(own)):
            # A date on a line of its own heads a visit; one beside results, only those.
            entry, lasting = opening, not own and not sentence.words[-1].word == ":"
        for one in own:
            if entry and not (one.dated or one.earlier or sentence.is_today):
                one = replace(one, dated=entry)
            found.append(_placed(one, reader.written))
    return found


def _placed(one: Measurement, written: WrittenDate | None) -> Measurement:
    if one.dated and written and one.dated.readings == written.readings:
        return replace(one, dated=None, earlier=False)
    if one.dated and (not written or min(one.dated.readings) < min(written.readings)):
        return replace(one, earlier=True)
    return one


class _Sentence:
    def __init__(self, reader: Reader, segment: Segment) -> None:
        self._reader, self._text, self._segment = reader, reader.text, segment
        self.words = tokens(self._text, segment.start, segment.end)
        self._dates = reader.dates_in(segment.start, segment.end)
        index = {word.start: at for at, word in enumerate(self.words)}
        self._dated: dict[int, WrittenDate] = {}
        for one in self._dates:
            at = index.get(one.start, len(self.words))
            while at < len(self.words) and self.words[at].start < one.end:
                self._dated[at] = one
                at += 1
        self._tags: list[frozenset[str]] = []
        for at, end, tags in phrases("values").scan(self.words):
            self._tags += [tags] * (end - at)
        self.is_today = any("today" in tags for tags in self._tags)

    def entry_date(self, has_values: bool) -> WrittenDate | None:
        """The date that opens the sentence, or that a short heading such as "Labs 3/4/24:" gives."""
        if len(self._dates) != 1 or self._dates[0].precision == "year":
            return None
        first = min(self._dated, default=0)
        before = {word.word for word in self.words[:first] if word.word.isalpha()}
        heads = not has_values and before & {
            "labs",
            "bloods",
            "results",
            "investigations",
            "visit",
            "date",
        }
        other = before & {"birth", "next", "due", "review", "repeat", "of"}
        return self._dates[0] if not before or (heads and not other and len(before) < 4) else None

    def read(self) -> Iterator[Measurement]:
        found = list(self._values())
        if not found:
            return
        lead = self._reader.units(*self._segment.lead) if self._segment.lead else []
        if any(unit.word in ("target", "targets", "goals", "aim", "if") for unit in lead):
            return
        units = lead + self._reader.units(self._segment.start, self._segment.end)
        theirs = bytearray(self._segment.end - self._segment.start)
        for _, stretch in stretches(units):
            if stretch:
                start = max(0, units[stretch[0]].start - self._segment.start)
                end = max(0, units[stretch[-1]].end - self._segment.start)
                theirs[start:end] = b"\1" * (end - start)
        yield from (one for one in found if not theirs[one.end - 1 - self._segment.start])

    def _values(self) -> Iterator[Measurement]:
        at = floor = 0
        while at < len(self.words):
            end, names = _names().longest(self.words, at)
            series = list(self._series(min(names), at, end)) if names else self._unnamed(at)
            if not series:
                at = end
                continue
            last = series[-1][1]
            if not self._excluded(floor, at, last):
                yield from self._timed(series, floor, at)
            at = floor = last

    def _series(
        self, measure: str, name: int, at: int
    ) -> Iterator[tuple[int, int, list[Measurement]]]:
        """Each value after a name, between two tokens: "eGFR fell from 60 to 45"."""
        unit, first, limit = "", True, at + _REACH
        terse = at - name == 1 and len(self.words[name].word) == 1
        while at < min(len(self.words), limit):
            word = self.words[at]
            if at in self._dated:
                at, limit = at + 1, limit + 1
                continue
            if word.word[0].isdigit() or word.word in "<>≤≥":
                if terse and first and self.words[at - 1].end == word.start and measure == "pulse":
                    return  # "G3P20" and "P450" are no pulses.
                if values := self._value(measure, word.start, unit):
                    start = self.words[name].start if first else values[0].start
                    end = self._token_after(at, values[0].end)
                    yield at, end, [replace(one, start=start) for one in values]
                    at, first, limit = end, False, end + _REACH
                    leads = any(tags & {"onward", "backward"} for tags in self._tags[at : at + 7])
                    if (
                        not leads
                        and at + 1 < len(self.words)
                        and self.words[at].word == "|"
                        and self._value(measure, self.words[at + 1].start, unit)
                    ):
                        leads = True
                    if not leads and not any(n in self._dated for n in range(at, at + 3)):
                        return
                    continue
                if not (ago := self._ago(at)):
                    return
                at = ago
            elif first and word.word == "(" and (spelt := self._unit_at(measure, word.end)):
                unit, at = spelt[0], self._token_after(at, spelt[1])
            elif (
                self._tags[at] & {"between", "earlier", "today", "onward", "backward"}
                or word.word in ("year", "month", "week", "visit")
                or (not first and word.word in (",", "and", "with"))
            ):
                if terse and first and word.word not in ":=-":
                    return
                at += 1
            else:
                return

    def _ago(self, at: int) -> int | None:
        following = [word.word for word in self.words[at + 1 : at + 3]]
        return at + 3 if following[1:] in (["ago"], ["back"]) else None

    def _token_after(self, at: int, offset: int) -> int:
        while at < len(self.words) and self.words[at].start < offset:
            at += 1
        return at

    def _unit_at(self, measure: str, at: int) -> tuple[str, int] | None:
        """The longest of a measure's units that begins at an offset, and its end."""
        following = self._text[at : min(at + 22, self._segment.end)]
        for end in range(len(following), 0, -1):
            written = following[:end]
            whole = not (written[-1].isalnum() and re.match(r"[^\W\d]|/[^\W\d]", following[end:]))
            if (
                whole
                and not written[-1].isspace()
                and _spelling(written.lstrip(" |\t")) in _units(measure)
            ):
                return written.strip(" |\t"), at + end
        return None

    def _value(self, measure: str, at: int, implied: str) -> list[Measurement]:
        text = self._text
        found = _NUMBER.match(text, at, self._segment.end)
        if not found:
            return []
        digits = found["number"].replace("·", ".")
        number = float(digits.replace(",", "" if re.search(r",\d{3}$", digits) else "."))
        end, numbers = found.end(), {measure: number}
        if measure == "systolic" and (lower := _LOWER.match(text, end)):
            if int(lower[1]) >= number:
                return []
            unit, end, numbers["diastolic"] = "", lower.end(), int(lower[1])
        elif spelt := self._unit_at(measure, end):
            unit, end = spelt
            if _spelling(unit) in _PARTS and (smaller := _SMALLER.match(text, end)):
                numbers[measure] += float(smaller[1]) / _PARTS[_spelling(unit)]
                end = smaller.end()
        elif onward := re.match(r" ?(?:to|-*>|→) ?[\d.]{1,7}", text[end : end + 14]):
            # "From 82 to 76 kg" gives its unit once; "INR 2 to 3" is a range.
            if "to" in onward[0] and not text[max(0, at - 5) : at].lower().startswith("from"):
                return []
            unit = (self._unit_at(measure, end + onward.end()) or (implied,))[0]
        elif _NO_VALUE.match(text, end):
            return []
        else:
            unit = implied
        values = [measured(name, value, unit) for name, value in numbers.items()]
        written = " ".join(text[at:end].replace("|", " ").split())
        own = [
            replace(v, start=at, end=end, bound=found["bound"] or "", written=written)
            for v in values
            if v
        ]
        return own if len(own) == len(values) else []

    def _unnamed(self, at: int) -> list[tuple[int, int, list[Measurement]]]:
        """A value whose unit says what it is: "17 kg", "38.5 °C", "150/90 mmHg"."""
        word = self.words[at]
        if (
            not word.word[0].isdigit()
            or at in self._dated
            or (at and self.words[at - 1].word in "/-–<>≤≥+x×")
        ):
            return []
        if not re.match(r"/\d+ ?mm| ?[k°º]", self._text[word.end : word.end + 8], re.IGNORECASE):
            return []
        for measure, about in data("results").items():
            units = about.get("alone", ["mmhg"] if measure == "systolic" else [])
            values = self._value(measure, word.start, "") if units else []
            if (
                values
                and _spelling(values[0].written).endswith(tuple(units))
                and (measure != "systolic" or len(values) == 2)
            ):
                return [(at, self._token_after(at, values[0].end), values)]
        return []

    def _phrase(self, floor: int, at: int) -> range:
        """The tokens before one, back to a comma or the last value."""
        first = at
        while first > max(floor, at - _REACH) and self.words[first - 1].word not in (
            ",",
            ";",
            "|",
            "but",
            "and",
        ):
            first -= 1
        return range(first, at)

    def _excluded(self, floor: int, name: int, last: int) -> bool:
        before = self._phrase(floor, name)
        unnamed = self.words[name].word[0].isdigit()
        near = before[-4:] if unnamed else before[-2:]
        wide = [
            n for n in range(max(0, name - 2 * _REACH), name) if self.words[n].word in _CONDITIONS
        ]
        if (
            wide
            and not any(
                self.words[n].word in (";", "but", "today", "now", "currently")
                for n in range(wide[-1], name)
            )
            and (wide[-1] in before or self.words[name - 1].word in ("or", "and"))
        ):
            return True
        if any("not_measured" in self._tags[n] for n in near):
            return True
        return last < len(self.words) and "not_after" in self._tags[last]

    def _timed(
        self, series: list[tuple[int, int, list[Measurement]]], floor: int, name: int
    ) -> Iterator[Measurement]:
        """The values, each with its own date or the sign that it is not today's."""
        start = self._phrase(floor, name).start
        if any(
            self.words[a[1]].word == "|" and b[0] == a[1] + 1
            for a, b in zip(series, series[1:], strict=False)
        ):
            return  # A row of a table whose columns are dates: which is the latest is not known.
        for number, (at, end, values) in enumerate(series):
            following = series[number + 1][0] if number + 1 < len(series) else None
            tail = end
            while tail < min(len(self.words), following or end + _REACH) and not self._parts(
                tail, end, following
            ):
                tail += 1
            own = [*range(start, at), *range(end, tail)]
            dated = next((self._dated[n] for n in reversed(own) if n in self._dated), None)
            tags = {tag for n in own for tag in self._tags[n]}
            before = {tag for n in range(start, at) for tag in self._tags[n]}
            outdated = following is not None and any(
                "onward" in self._tags[n] for n in range(tail, following)
            )
            looked_back = (number > 0 and "backward" in before) or self.words[at - 1].word == "from"
            earlier = "today" not in tags and ("earlier" in tags or outdated or looked_back)
            yield from (replace(one, dated=dated, earlier=earlier) for one in values)
            start = tail

    def _parts(self, at: int, end: int, following: int | None) -> bool:
        """Whether a token ends what is said of the value before it."""
        word = self.words[at].word
        if at in self._dated:
            return False
        if word == "(":
            return at + 1 not in self._dated and (
                following is not None
                or at + 1 == len(self.words)
                or "earlier" not in self._tags[at + 1]
            )
        if (
            following is not None
            and self._tags[at] & {"onward", "backward"}
            and word not in ("today", "last")
        ):
            return True
        timely = self._tags[at] & {"earlier", "today"} or word in _TIMELY or self._ago(at)
        return not timely


_CONDITIONS = frozenset(
    {"if", "unless", "target", "targets", "goal", "aim", "aiming", "keep", "maintain", "until"}
)
_TIMELY = frozenset(
    {
        "on",
        "in",
        "at",
        "a",
        "two",
        "three",
        "six",
        "year",
        "years",
        "month",
        "months",
        "week",
        "weeks",
        "days",
        "visit",
    }
)
