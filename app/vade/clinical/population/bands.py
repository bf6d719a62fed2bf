"""The ranges that pick patients: "15 to < 25 kg", "under 5 years", "first trimester"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import cycle, pairwise
from math import inf

from vade.clinical.context import Context
from vade.clinical.lists import alternatives, any_of, table, wording
from vade.clinical.population.groups import words_of, years_of
from vade.clinical.population.ranges import AGE, GESTATION, WEIGHT, Range, between
from vade.clinical.quantities.ages import follows_person, has_lasted, years_are_ages
from vade.clinical.quantities.frequencies import DAY
from vade.clinical.quantities.measurements import factor, named_after, named_before
from vade.clinical.quantities.numerals import DASH
from vade.clinical.quantities.quantity import WEEK, YEAR, Quantity, quantities
from vade.clinical.quantities.units import per_kg, units_named
from vade.document import CELL

_REACH = 45  # characters between a measure's name and its number
_SIDES = ("before", "after", "from")
_LIGHTEST = 0.3  # kg
_LINKED = re.compile(rf" ?{DASH} ?[<≤]? ?$")
_MISREAD = re.compile(r"\d[OlI](?![^\W\d])|\d[OlI]kg|(?<![^\W\d])[OlI]\d")


@dataclass(frozen=True)
class Band:
    measure: str
    written: Range
    reach: Range
    """With what its rounding takes in: a child of seven and a half is still "4–7 years" old."""
    start: int
    end: int
    relative: str = ""
    """The kind of word that it was made from, if it is not written: "larger children"."""
    doubtful: bool = False
    """Its numbers are misprinted or misread, so nobody is known to be in it or outside it."""


class AgeWords:
    """The wording round a length of time that tells an age from how long to treat."""

    def __init__(self, language: str) -> None:
        about = table("population", language)

        def said(name: str) -> str:
            return f"(?:{alternatives(about[name])})"

        aged = [w for g in about["groups"] if years_of(g) for w in words_of(g, language=language)]
        people = alternatives([*aged, *about["people"]])
        self.person = re.compile(people, re.I)
        self.people = re.compile(rf"\b(?:{people})[\s(,:]*(?:{said('before_age')} ?)?$", re.I)
        self.lead = re.compile(rf"\W*{said('leads')} ?", re.I)
        self.after_amount = re.compile(rf"\d ?[^\s\d]+ {said('leads')} $", re.I)
        self.old = re.compile(rf"[\s-]*{said('old')}\b", re.I)
        self.aged = re.compile(rf"\b{said('aged')}\b", re.I)
        self.period = re.compile(rf"\b{said('periods')}\s*$", re.I)
        trimesters = about["trimesters"]
        ordinal = alternatives(word for words in trimesters["ordinals"] for word in words)
        joint = rf"\s*(?:[,/&-]|{said('both')})\s*(?:(?:{alternatives(trimesters['article'])}) )?"
        noun = alternatives(trimesters["noun"])
        sides = "|".join(f"(?P<{side}>{alternatives(trimesters[side])}) " for side in _SIDES)
        listed = rf"(?:(?:{ordinal}){joint}){{0,2}}(?:{ordinal})"
        self.side = re.compile(rf"\b(?:{sides})$", re.I)
        self.trimester = re.compile(noun, re.I)
        self.trimesters = re.compile(rf"\b(?:{sides})?{listed}[\s-]+(?:{noun})\b", re.I)


age_words = cache(AgeWords)


def bands(text: str, found: Sequence[Quantity], context: Context) -> Iterator[Band]:
    """`found` are the text's quantities."""
    language = context.language
    cells = text.split(CELL)
    heads = context.heads if len(context.heads) == len(cells) else [""] * len(cells)
    at = 0
    for cell, head in zip(cells, heads, strict=True):
        headed, unit = _head(head, language)
        own = [q for q in found if at <= q.start < at + len(cell)]
        if measure := _garbled(text, own, headed):
            yield Band(measure, Range(), Range(), at, at + len(cell), doubtful=True)
            own = []
        for quantity in own:
            before, after = text[at : quantity.start], text[quantity.end : at + len(cell)]
            if quantity.is_point:
                yield from _sided(quantity, before, after, language)
                measures = headed & {AGE, WEIGHT} if len(cell) < 16 else set()
            else:
                topic = (*context.headings, *context.heads, text)
                measures = headed | _named(quantity, text, before, after, topic, language)
            name, scale = unit if unit and not quantity.unit else (quantity.unit, 1)
            for measure in sorted(measures):
                by = factor(measure, name, max(quantity.bounds), language)
                # Grams are a dose unless a baby could weigh so much.
                if by and (name != "mg" or max(quantity.bounds) * by * scale >= _LIGHTEST):
                    yield _band(measure, quantity, by * scale / (YEAR if measure == AGE else 1))
        at += len(cell) + len(CELL)
    if age_words(language).trimester.search(text):
        yield from _trimesters(text, language)


def _sided(time: Quantity, before: str, after: str, language: str) -> Iterator[Band]:
    """ "After 20 weeks of pregnancy" and "avant 6 ans"."""
    if time.unit not in ("", "minute") or not (
        side := age_words(language).side.search(before[-24:])
    ):
        return
    if not time.unit and units_named(side[0], language) == (("minute", WEEK),):  # "la semana 20"
        time = replace(time, low=time.low * WEEK, scale=WEEK)
    start, lead = time.start - len(side[0]), before[: -len(side[0])]
    if time.scale == WEEK and (time.is_gestation or _is_gestation(after, language)):
        yield replace(_stage(side, time.low / WEEK, time.low / WEEK), start=start, end=time.end)
    elif years_are_ages(language) and not has_lasted("", after, language):
        years = time.low / YEAR
        labels = not any(map(str.isalnum, lead)) and after.lstrip()[:1] == ":"
        # "Contrôle après 1 an" is no age.
        if (time.scale == YEAR and (side["before"] or years > 1)) or (
            time.scale > WEEK
            and (
                labels
                or age_words(language).aged.search(side[0])
                or is_age(lead, "", after, language)
            )
        ):
            ages = between(0, years) if side["before"] else between(years, inf)
            yield Band(AGE, ages, ages, start, time.end)


def _garbled(text: str, found: Sequence[Quantity], headed: frozenset[str]) -> str:
    """The measure of a band such as "10 - <1 8 kg", "1O - 18 kg" or "25 - 3 kg"."""
    column = min(headed & {AGE, WEIGHT}, default="")
    for first, second in pairwise([None, *found]):
        assert second
        if not (measure := WEIGHT if second.unit == "kg" else column) or second.is_dose:
            continue
        before = text[max(0, second.start - 8) : second.start]
        if _MISREAD.search(text, max(0, second.start - 8), second.end + 1) and (
            column or not second.is_point or _LINKED.search(before)
        ):
            return measure
        if first and not first.unit:
            gap = text[first.end : second.start]
            ranged = not first.is_point or _LINKED.search(text[: first.start][-6:])
            split = gap == " " and text[second.start].isdigit() and (column or ranged)
            if split or (_LINKED.fullmatch(gap) and first.low > second.high):
                return measure
    return ""


def _trimesters(text: str, language: str) -> Iterator[Band]:
    about = table("population", language)["trimesters"]
    for found in age_words(language).trimesters.finditer(text):
        # A language's own ordinals come after the English ones.
        listed = zip(about["ordinals"], cycle(about["weeks"]))
        for since, until in sorted({(*w,) for said, w in listed if any_of(said).search(found[0])}):
            yield _stage(found, since, until)


def _stage(found: re.Match[str], since: float, until: float) -> Band:
    beside = {"before": (0, since), "after": (until, inf), "from": (since, inf)}
    low, high = beside.get(found.lastgroup or "", (since, until))
    weeks = between(low * WEEK, high * WEEK)
    return Band(GESTATION, weeks, weeks, *found.span())


def is_age(before: str, written: str, after: str, language: str) -> bool:
    """Whether the words round a length of time make it somebody's age."""
    words = age_words(language)
    if words.old.match(after) or words.aged.search(written):
        return True
    return bool(words.people.search(before[-40:])) and not has_lasted("", after, language)


@lru_cache(maxsize=1024)
def _measures_in(text: str, language: str) -> frozenset[str]:
    def is_named(name: str, others: Sequence[str]) -> bool:
        rest = any_of(others).sub("", text) if others else text
        return wording("measures", name, "names", language=language).search(rest) is not None

    listed = table("measures", language).items()
    return frozenset(name for name, about in listed if is_named(name, about.get("not_names", ())))


@lru_cache(maxsize=1024)
def _head(head: str, language: str) -> tuple[frozenset[str], tuple[str, float] | None]:
    """The measures whose values stand in a column, and the unit of its bare numbers."""
    if not head:
        return frozenset(), None
    # Under "Weight, 33–50 kg" or "Dose per kg body weight" stand doses.
    own = quantities(head, Context(language=language))
    if (
        per_kg(language).search(head)
        or any(not q.is_point for q in own)
        or re.search(r", \d+$", head)
    ):
        return frozenset(), None
    named, described = _measures_in(head, language), table("measures", language)
    for unit in (units := units_named(head, language)):
        fitting = frozenset(name for name in named if unit[0] in described[name]["units"])
        if fitting and unit != ("mg", 1):
            return fitting, unit
    return frozenset() if units else named, None


def _named(
    range_: Quantity, text: str, before: str, after: str, topic: Sequence[str], language: str
) -> set[str]:
    """The measures of which the words round a range say that it is one."""
    if range_.is_dose or (not range_.unit and after[:1].isalpha()):  # or its unit is not known
        return set()
    nearest = named_before(before, len(before), _REACH, language)
    if range_.unit == "minute":
        return _timed(range_, text[range_.start : range_.end], before, after, nearest, language)
    described, nearest = table("measures", language), named_after(after, language) or nearest
    named = {name for name, about in described.items() if about.get("implied") == range_.unit}
    if nearest:
        return named | {nearest}
    possible = {name for name, about in described.items() if range_.unit in about["units"]} - named
    return named | {name for name in possible for t in topic if name in _measures_in(t, language)}


def _is_gestation(after: str, language: str) -> bool:
    return wording("measures", GESTATION, "names", language=language).search(after[:16]) is not None


def _timed(
    range_: Quantity, written: str, before: str, after: str, nearest: str | None, language: str
) -> set[str]:
    """An age or a stage of pregnancy, rather than how long to treat."""
    lasts = age_words(language).period.search(before[-12:]) or has_lasted("", after, language)
    pregnant = range_.is_gestation or _is_gestation(after, language)
    if range_.scale == WEEK and (pregnant or (nearest == GESTATION and not lasts)):
        return {GESTATION}
    if years_are_ages(language):
        return {AGE} if _is_age_range(range_, written, before, after, language) else set()
    labels = before.rstrip().endswith((":", ";")) and after.startswith(":")
    opens = not any(map(str.isalnum, before)) and (
        range_.scale > YEAR / 13 or after[:1] in (";", ":")
    )
    # Nothing is given for "under 65 years".
    years = (
        range_.scale == YEAR
        and inf in (-range_.low, range_.high)
        and max(range_.bounds) > 10 * YEAR
    )
    return (
        {AGE}
        if labels or opens or (years and not lasts) or is_age(before, written, after, language)
        else set()
    )


def _is_age_range(range_: Quantity, written: str, before: str, after: str, language: str) -> bool:
    words = age_words(language)
    if words.old.match(after) or (words.aged.search(written) and range_.scale >= DAY):
        return True
    opens = not any(map(str.isalnum, before)) or words.lead.fullmatch(
        re.split("[.;:] ", before)[-1]
    )
    if has_lasted("" if opens else before, after, language):
        return range_.scale == YEAR and follows_person(before, YEAR, language)
    if range_.scale == YEAR or follows_person(before, range_.scale, language):
        return True
    labels = after.lstrip()[:1] == ":" and (opens or before.rstrip().endswith((":", ";", ".")))
    # "50 mg de 6 à 11 mois" may say how long, but a dose is safer with a band than without.
    dosed = words.after_amount.search(before)
    months = range_.scale > WEEK and (opens or dosed or is_age(before, "", after, language))
    return bool(labels or months)


def _band(measure: str, quantity: Quantity, by: float) -> Band:
    low, high = quantity.low * by, quantity.high * by
    written = reach = between(low, high, quantity.low_open, quantity.high_open)
    if high < inf and not quantity.high_open:
        top = quantity.figures[-1].number
        step = 10.0 ** int(top.as_tuple().exponent)
        # "5–14 kg" is followed by "15–24 kg", and 14.6 kg is in one of them.
        rounded = low > -inf and not quantity.is_point and top.as_tuple().digits[-1] in (4, 9)
        if rounded or measure in (AGE, GESTATION):
            reach = between(low, high + step * quantity.scale * by, quantity.low_open)
    return Band(measure, written, reach, quantity.start, quantity.end)
