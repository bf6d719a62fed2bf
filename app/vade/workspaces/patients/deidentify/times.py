"""The dates that could identify someone, and ages over 89."""

import re
from collections.abc import Iterator

from vade.workspaces.patients.deidentify.identifier import Identifier, Kind
from vade.workspaces.patients.notes.dates import MONTH, NO_UNIT, ORDINAL, dates
from vade.workspaces.patients.notes.wording import form

_WEEKDAY = re.compile(
    r"(?:\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?(?:\bthe )?\Z",
    re.IGNORECASE,
)
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_WITHOUT_YEAR = [
    rf"(?<![\w./])(?P<date>{_DAY}(?:{ORDINAL} ?(?:[-–]|to|and) ?{_DAY})?{ORDINAL}(?: <of> |[- ]?)"
    rf"(?-i:(?!may [a-z]|DEC\b|MAR\b)){MONTH}(?: ?\d\d\b{NO_UNIT})?)",
    rf"\b(?-i:(?=[A-Z])|(?!may|dec\b|mar\b))"
    rf"(?P<date>{MONTH}\.? (?:the )?{_DAY}{ORDINAL}\b{NO_UNIT}"
    rf"(?: ?[-–] ?{_DAY}\b{NO_UNIT})?(?:,? ['’]\d\d\b)?)",
    r"(?<![\d.])(?<!\d )(?P<date>(?:[0-2]\d|3[01]) (?:0\d|1[0-2]) (?:19|20)\d\d)\b",
    # A birth date's month may be in any language.
    rf"\b(?:born|dob|birth)(?: on)?\W{{1,3}}(?P<date>{_DAY} [^\W\d]{{3,10}} \d{{4}})\b",
    rf"\bsince (?P<date>(?:0?[1-9]|1[0-2])/(?!24)(?:1[3-9]|2\d|3[01]))\b{NO_UNIT}",
    rf"\b<leads_to_month>[ -]"
    rf"(?-i:(?=[A-Z][a-z]|[a-zà-ÿ]{{4}}|mai\b))(?P<date>{MONTH})",
    rf"\bon the (?P<date>{_DAY}(?:st|nd|rd|th))\b(?! [a-z]{{3}})",
    # "3/12" is as often three months, so it needs a word that leads to a date.
    r"\b(?:<leads_to_day>|[a-z]{3,6}day|<weekday>)[: ]{1,3}"
    rf"(?P<date>(?:0?[1-9]|1[0-2])/{_DAY}|{_DAY}/(?:0?[1-9]|1[0-2]))\b{NO_UNIT}"
    r"(?! ?(?:tab|of\b|strength|NS\b|saline))",
]
_BORN = r"\b<born_in>\W{1,3}\Z"
# Three doses of insulin, three Apgar scores and a titre can each be read as a date.
_SCALE = re.compile(
    r"(?:\b(?:insulin|\w+(?:rapid|log|mix|ulin|tard)|apgars?)\b[^.,\n]{0,15}(?<!on )(?<!since )"
    r"|(?:titre|titer|ratio|adrenaline)\W{1,4})\Z",
    re.IGNORECASE,
)
_SCORES = re.compile(r"\d\d?([-/])\d\d?\1\d\d|1/\d{4}")
_OLD = (
    r"(?P<age>(?:9\d|1[01]\d)(?:\.\d)?"
    r"|ninety(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?)"
)
_AGES = [
    rf"(?<![\w./]){_OLD}(?=[ -]?(?:y(?:ea)?rs?\b|y/?o[mf]?\b|y\b|y\.o|<years>\b)"
    r"|(?:th|st|nd|rd) birthday)",
    r"\b(?:<age_label>|aged?(?: of| ?/ ?(?:sex|gender))?|turn(?:ed|s|ing)|died at"
    r"|(?:he|she|who) is(?: now)?)"
    rf"\W{{1,4}}{_OLD}\b(?! ?(?:%|kg|cm|days?|weeks?|months?|hours?)|/\d)",
    rf"(?:^|(?<=[,.(] )|(?<=\()|(?<=\b[Aa] ))(?<!temp\. )(?<!temp, )(?<!ture, )"
    rf"{_OLD} ?/? ?(?-i:[MF])\b",
    rf"\b(?-i:[MF]) ?/ ?{_OLD}\b",
]
AGE_AFTER_NAME = re.compile(rf"(?:, | \(| is ){_OLD}(?=[,)]| and|\.(?!\d)|$)", re.MULTILINE)


def times(text: str, language: str) -> Iterator[Identifier]:
    spans = [
        found.span("date") for one in _WITHOUT_YEAR for found in form(one, language).finditer(text)
    ]
    for one in dates(text, language=language):
        before = text[max(0, one.start - 40) : one.start]
        scores = _SCORES.fullmatch(text, one.start, one.end) and _SCALE.search(before)
        # A year alone identifies nobody, unless it is the year of birth.
        if not scores and (one.precision != "year" or form(_BORN, language).search(before)):
            spans.append((one.start, one.end))
    for start, end in spans:
        weekday = _WEEKDAY.search(text[max(0, start - 16) : start])
        yield Identifier(Kind.DATE, start - len(weekday[0] if weekday else ""), end)
    for template in _AGES:
        ages = form(f"(?m){template}", language).finditer(text)
        yield from (Identifier(Kind.AGE, *age.span("age")) for age in ages)
