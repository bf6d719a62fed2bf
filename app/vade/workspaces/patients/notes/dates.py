"""The dates in a note, and which of them is the note's own."""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import pairwise

from vade.clinical.lists import ENGLISH, LANGUAGES, alternatives
from vade.clinical.quantities.units import units
from vade.system.clock import earliest_today
from vade.workspaces.patients.notes.facts import WrittenDate
from vade.workspaces.patients.notes.wording import data, form

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
MONTH = "(?:{})(?![a-zà-ÿ])".format("|".join(f"<{month}>" for month in _MONTHS))
ORDINAL = r"<ordinal>?"
_YEAR = r"(?:19|20)\d\d"
UNITS = alternatives(
    {
        word
        for word, unit in units(ENGLISH).items()
        if unit.base in ("mg", "ml", "mmol", "unit", "mmhg")
    }
    - {*data("identifiers", ENGLISH)["units"]["but"]}
    | {*data("identifiers", ENGLISH)["units"]["more"]}
)
"""Those that make a number an amount, and so no date and no identifier."""
NO_UNIT = rf"(?![\d%]|[.,:/]\d| ?(?:{UNITS}|hrs)\b)"
"""After a number, makes sure that it is no amount."""
_FORMS = [
    rf"(?<![\d/])(?<!\d[.,]){written}{NO_UNIT}"
    for written in (
        rf"(?P<y>{_YEAR})(?P<s>[-/.])(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)",
        rf"(?P<a>\d\d?)(?P<s> ?[-/.–] ?)(?P<b>\d\d?)(?P=s)(?P<y>{_YEAR}|\d\d)"
        r"(?!-\d{1,2}\b(?!:))",
        rf"(?P<d>\d\d?){ORDINAL}(?: <of> |[-/. ]{{0,2}})(?P<m>{MONTH})"
        rf"(?:(?: <of> |[-/.,\s]{{0,3}})(?P<y>{_YEAR})|(?:[-/]|,? ?['’])(?P<short>\d\d))",
        rf"\b(?P<m>{MONTH})[-/. ]{{0,2}}(?P<d>\d\d?){ORDINAL}[-/,\s]{{1,3}}(?P<y>{_YEAR})",
        rf"\b(?P<m>{MONTH})(?:(?: <of> |[-/., ]{{0,2}})(?P<y>{_YEAR})|(?:-| ?['’])(?P<short>\d\d))",
        rf"(?P<m>\d\d?)/(?P<y>{_YEAR})",
        rf"(?<![a-z#])(?P<y>{_YEAR})(?![a-z])",
    )
]
_WEEKDAY = r"(?:[a-z]{3,6}day|<weekday>),?"
_OWN = (
    r"(?m)(?:^|[|;,.(\t]|  )[\W_]{0,6}(?:(?P<plain><dated>(?: ?(?:/|&|<and>) ?<time>)?)"
    r"|(?:<date_of> |)<visit>(?: dated?)?|(?P<weak><admitted>))"
    rf"(?: <on>)?[\W_]{{0,6}}(?:{_WEEKDAY} )?\Z"
    r"|(?P<seen>\b<seen>\b[^.\n]{0,45}?|\b<today>\W{1,3})\Z"
    r"|(?P<anywhere>\b<date_field> ?: ?)\Z"
)
_OTHER = r"\b(?:<other_date>|diagn[oó]s\w+)\b[^\n\d.;|]{0,30}\Z"
_TITLE = (
    r"[\W_]*(?:(?:[\w/&]+ ){0,4}<title>\W{0,4}(?:on |of )?"
    r"|(?:[\w/&'’-]+ ){0,2}<heading>(?: [^\W\d][\w'’-]*){0,4}\W{1,4}"
    r"|(?:(?-i:[A-ZÀ-Ý])[\w' -]{2,30},? )?<letter_on> )?"
    rf"(?:{_WEEKDAY} )?"
)
_TOWN = re.compile(r"[A-ZÀ-Ý][^\W\d]+(?:[ '-][^\W\d]+){0,3}, ")
"""Heads a letter, but not an English one: "Lima, 3 de marzo de 2026"."""
_NEAR = 90
_TOP = 600


def dates(text: str, day_first: bool | None = None, language: str = ENGLISH) -> list[WrittenDate]:
    """In order. 01/02/2024 is read as the note's other dates are, or else as `day_first` says."""
    taken = bytearray(len(text))
    found = []
    orders = set()
    for template in _FORMS:
        for written in form(template, language).finditer(text):
            start, end = written.span()
            if not any(taken[start:end]) and (readings := tuple(_readings(written, language))):
                taken[start:end] = b"\1" * (end - start)
                parts = written.groupdict()
                precision = (
                    "day" if {"d", "a"} & set(parts) else "month" if "m" in parts else "year"
                )
                found.append(WrittenDate(start, end, tuple(dict.fromkeys(readings)), precision))
                if "a" in parts and len(readings) == 1:
                    orders.add(int(parts["a"]) > 12)
    if orders:
        day_first = orders.pop() if len(orders) == 1 else None
    elif language in LANGUAGES[1:]:
        day_first = True
    if day_first is not None:
        found = [replace(one, readings=(one.readings[0 if day_first else -1],)) for one in found]
    return sorted(found, key=lambda one: one.start)


def _readings(written: re.Match[str], language: str) -> Iterator[date]:
    parts = written.groupdict()
    year = int(parts["y"] or parts["short"])
    if year < 100:
        year += 2000 if 2000 + year <= earliest_today().year + 2 else 1900
    if "a" in parts:
        pairs = [(int(parts["b"]), int(parts["a"])), (int(parts["a"]), int(parts["b"]))]
    else:
        month = parts.get("m", "1").casefold()
        number = int(month) if month.isdigit() else _month(month, language)
        pairs = [(number, int(parts.get("d", 1)))]
    for number, day in pairs:
        if 1 <= number <= 12 and 1 <= day <= monthrange(year, number)[1]:
            yield date(year, number, day)


def _month(name: str, language: str) -> int:
    named = (n for n, one in enumerate(_MONTHS, 1) if form(f"<{one}>", language).fullmatch(name))
    return next(named, 0)


def note_date(
    text: str, day_first: bool | None = None, language: str = ENGLISH
) -> WrittenDate | None:
    """When the note was written: a labelled date, or else one that heads it."""
    return own_date(text, dates(text, day_first, language), language)


def visits(
    text: str, day_first: bool | None = None, language: str = ENGLISH
) -> list[tuple[int, int]]:
    """The start and end of each entry of a running record. Most notes are one."""
    found, weekday = dates(text, day_first, language), form(_WEEKDAY, language)
    first = own_date(text, found, language)
    if first is None or not _opens_visit(text, first, language):
        return [(0, len(text))]
    starts = [0]
    for one in found[found.index(first) + 1 :]:
        label = _before(text, one)
        alike = weekday.sub("", label).split() == weekday.sub("", _before(text, first)).split()
        # Within a paragraph, an older date opens an item of history and not a visit.
        apart = text.endswith("\n\n", 0, one.start - len(label)) or one.readings > first.readings
        if alike and apart and _opens_visit(text, one, language):
            starts.append(one.start - len(label))
    return list(pairwise([*starts, len(text)]))


def _before(text: str, one: WrittenDate) -> str:
    return text[max(0, one.start - _NEAR) : one.start].rpartition("\n")[2]


def _opens_visit(text: str, one: WrittenDate, language: str) -> bool:
    label = _before(text, one)
    heads = bool(
        form(_TITLE, language).fullmatch(label) or form(_OWN, language).match(label)
    ) and not is_announced(text, one, language)
    return heads and one.precision == "day" and min(one.readings) <= earliest_today()


def is_announced(text: str, one: WrittenDate, language: str) -> bool:
    """Whether the line above gives it another meaning: "Date of birth:"."""
    return bool(form(_OTHER, language).search(text[max(0, one.start - 24) : one.start].rstrip()))


def _is_title(line: str, language: str) -> bool:
    town = language != ENGLISH and _TOWN.fullmatch(line)
    return bool(town or form(_TITLE, language).fullmatch(line))


def own_date(text: str, found: list[WrittenDate], language: str) -> WrittenDate | None:
    ranked = []
    for one in found:
        line = _before(text, one)
        if one.precision != "day" or form(_OTHER, language).search(line):
            continue
        label = form(_OWN, language).search(line)
        if label and not (label["weak"] or label["seen"]):
            ranked.append((0, one))
        elif (
            one.start < _TOP and _is_title(line, language) and not is_announced(text, one, language)
        ):
            ranked.append((1, one))
        elif label:
            ranked.append((2, one))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None
