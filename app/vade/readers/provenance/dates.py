"""Dates, only as precisely as they are stated."""

import datetime
import re
from collections.abc import Sequence

from vade.readers.language import is_english, table, wording

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_YEAR = r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)"
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?(?!\d)"
_SPELLINGS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<year>{_YEAR})[-/. ](?P<month>\d\d?(?!\d)|{_MONTH})(?:[-/. ]{_DAY})?",
        rf"(?:{_DAY}[- ](?:of )?)?\b(?P<month>{_MONTH})[-, ]+(?P<year>{_YEAR})",
        rf"\b(?P<month>{_MONTH}) {_DAY},? (?P<year>{_YEAR})",
        rf"(?<!\d)(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>{_YEAR})",
        rf"(?<![\d/.-])(?P<month>\d\d?)/(?P<year>{_YEAR})",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?P<year>{_YEAR})",
    )
)
_DATE = (
    rf"((?:\d\d?(?:st|nd|rd|th)?[-/. ])?(?:{_MONTH}[-, ]+(?:\d\d?,? )?|\d\d?[-/.])?{_YEAR}"
    r"(?:[-/]\d\d(?!\d)){0,2})"
)
_REVISED = re.compile(
    r"(?:^|[(|•] ?|[.,;] |\blast )(?:(?:last )?(?:revised|updated|amended)|revision date"
    r"|date of (?:last )?(?:revision|update)(?: of the text)?)"
    rf"(?: on| in)?:? ?{_DATE}(?! ?[a-z]{{2}})",
    re.IGNORECASE,
)
_PUBLISHED = re.compile(
    r"(?:^|[(|•] ?|[.,;] )(?:published(?: online)?|issued|date(?: of (?:publication|issue))?"
    rf"|(?:publication|issue|effective) date)(?: on| in)?:? ?{_DATE}(?! ?[a-z]{{2}})",
    re.IGNORECASE,
)
_EDITION = re.compile(
    rf"^(?:[^.;:]{{0,60}}, )?(?:\w+ edition|version [\d.]+)[,:( –-]*{_DATE}\)?$", re.IGNORECASE
)
_COPYRIGHT = re.compile(
    rf"(?:©|^copyright\b)[^\d©]{{0,70}}(?:{_YEAR} ?[-–,] ?)*({_YEAR})", re.IGNORECASE
)
_CITED_AS = re.compile(rf"^(?:cite this as: )?[A-Z][A-Za-z .]{{1,40}} ({_YEAR}); ?\d+[:(]", re.I)
_ALONE = re.compile(rf"^\(?{_DATE}\)?$", re.IGNORECASE)
_TITLED = re.compile(rf"(?:^|(?<=[ (,])){_DATE}(?=$|[ ),:])", re.IGNORECASE)
_ABOUT = re.compile(
    r"\b(?:in|of|from|since|by|to|until|between|and|after|before|disease) $|[-–] $", re.I
)
# A cover says where and when: "Brasília – DF, 2014".
_PLACED = re.compile(rf"(?:[A-ZÀ-Ý][^\W\d]+(?: d[eoa])?[ ,/–-]+){{1,4}}(?<=[,–-] )(?i:{_DATE})$")
_COVER_LINES = 30


def date(text: str) -> str:
    """A date field as "2023", "2023-10" or "2023-10-16"; "03/04/2023" gives only its year."""
    matches = [found for spelling in _SPELLINGS if (found := spelling.search(text))]
    if not matches:
        return ""
    parts = min(matches, key=lambda found: found.start()).groupdict()
    year, month, day = parts["year"], parts.get("month") or "0", parts.get("day") or "0"
    if "first" in parts:
        low, high = sorted((int(parts["first"]), int(parts["second"])))
        month, day = (str(low), str(high)) if high > 12 or low == high else ("0", "0")
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
    if not 1 <= number <= 12:
        return year
    try:
        return datetime.date(int(year), number, int(day)).isoformat()
    except ValueError:
        return f"{year}-{number:02}"


def _in_english(line: str) -> str:
    """As far as a date needs: "Mise à jour : 1er août 2020" is "updated: 1 aug 2020"."""
    if not re.search(_YEAR, line):
        return line
    for english in table("dates")["words"]:
        line = wording("dates", "words", english).sub(english, line)
    line = re.sub(rf"(?i)(?<=\d)(?:er|[º°])?(?: de)?(?= {_MONTH})| (?=:)", "", line)
    line = re.sub(rf"(?i)({_MONTH})(?: del? |/| - )(?=\d)", r"\1 ", line)
    line = re.sub(
        rf"(?i)\b(updated|published|date) (?:le|el|en|em|du|de) (?=\d|{_MONTH})", r"\1 ", line
    )
    line = re.sub(r"(?i)^(?:ann[ée]e|a[nñ]o):? (?=\d{4}$)", "", line)
    placed = _PLACED.match(line)
    return placed[1] if placed and not re.match(r"(?i)updated|published|.*edition", line) else line


def stated_date(title: str, front: Sequence[str], this_year: int) -> str:
    """The date that a document gives as its own, never one that it only mentions."""

    if not is_english():
        title, front = _in_english(title), [_in_english(line) for line in front]

    def found(pattern: re.Pattern[str], lines: Sequence[str]) -> list[str]:
        dates = [date(match[1]) for line in lines if (match := pattern.search(line))]
        return [value for value in dates if value and int(value[:4]) <= this_year + 1]

    titled = [
        value
        for match in _TITLED.finditer(title)
        if not _ABOUT.search(title[: match.start()])
        and not re.match(
            r" (?:to|and|[-–]) \d|\s?m[gl]\b|\s?(?:IU|units|patients|cases)\b", title[match.end() :]
        )
        if "1950" <= (value := date(match[1]))[:4] <= str(this_year + 1)
    ]
    alone = found(_ALONE, front[:_COVER_LINES])
    ranked = [
        sorted(found(_REVISED, front), reverse=True),
        found(_PUBLISHED, front),
        titled[-1:],
        sorted(found(_EDITION, front), reverse=True),
        found(_CITED_AS, front),
        found(_COPYRIGHT, front),
        alone if len({value[:4] for value in alone}) == 1 else [],
    ]
    best = next((dates[0] for dates in ranked if dates), "")
    return max(
        (value for value in (best, *alone) if best and value.startswith(best)), key=len, default=""
    )
