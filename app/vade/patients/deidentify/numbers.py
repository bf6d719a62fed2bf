"""Dates, great ages, contacts and record numbers. Every pattern is bounded, so time is linear."""

import re
from collections.abc import Iterator

from vade.patients.deidentify.identifier import Identifier, Kind
from vade.patients.notes.dates import MONTH, NO_UNIT, ORDINAL, dates
from vade.patients.notes.wording import phrases, tokens

_WEEKDAY = re.compile(
    r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? (?:the )?\Z", re.I
)
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_YEARLESS = re.compile(
    rf"(?<![\w./]){_DAY}(?:{ORDINAL} ?(?:[-–]|to|and) ?{_DAY})?{ORDINAL}(?: of |[- ]?)(?!may [a-z])(?-i:(?!DEC|MAR\b))(?:{MONTH})(?: \d\d\b{NO_UNIT})?"
    rf"|\b(?-i:(?=[A-Z])){MONTH}\.? (?:the )?{_DAY}{ORDINAL}\b{NO_UNIT}(?: ?[-–] ?{_DAY}\b{NO_UNIT})?"
    rf"|(?:(?<=\bin )|(?<=\bsince )|(?<=\blast )|(?<=\bnext )|(?<=\buntil )|(?<=\bearly )|(?<=\blate )|(?<=\bmid-)|(?<=\bfrom )|(?<=\bof ))(?-i:(?=[A-Z][a-z])){MONTH}"
    rf"|(?<=\bon the ){_DAY}(?:st|nd|rd|th)\b(?! [a-z]{{3}})",
    re.IGNORECASE,
)
# "3/12" is as often three months, and "5/5" a strength, so these need a word that leads to a date.
_SHORT_DATE = re.compile(
    rf"\b(?:on|dated?|dob|lmp|edd|doa|dod|admitted|discharged|seen|until|from|due)[: ]{{1,3}}(?P<date>(?P<a>\d\d?)/(?P<b>\d\d?))\b{NO_UNIT}(?! ?(?:tab|of\b|strength|NS\b|saline))",
    re.IGNORECASE,
)
_OLD = r"(?P<age>(?:9\d|1[01]\d)(?:\.\d)?|ninety(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?)"
_AGES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?<![\w./]){_OLD}(?=[ -]?(?:y(?:ea)?rs?\b|y/?o[mf]?\b|y\b|y\.o)|(?:th|st|nd|rd) birthday)",
        rf"\b(?:age[d]?(?: of| ?/ ?(?:sex|gender))?|turn(?:ed|s|ing)|died at|(?:he|she|who) is(?: now)?)\W{{1,4}}{_OLD}\b(?! ?(?:%|kg|cm|days?|weeks?|months?|hours?)|/\d)",
        rf"(?:^|(?<=[,.(] )|(?<=\()|(?<=\b[Aa] )){_OLD} ?/? ?(?-i:[MF])\b",
        rf"(?-i:(?<=[a-z], )){_OLD}(?=, [a-z])",
    )
]
_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"
    r"|\b(?:https?://|www\.)[^\s<>\"]{0,2000}[^\s<>\".,;)]"
    r"|(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)"
    r"|(?<![\w@])@[A-Za-z]\w{3,30}"
)
_PHONE = re.compile(
    r"(?<![\w./-])(?:\+ ?\d{1,3}[ .-]?)?(?:\(\d{1,5}\)[ .-]?)?\d{1,12}(?:[ .-]\d{2,8}){0,5}(?: ?(?:x|ext\.? ?)\d{1,5})?(?![\w/])"
)
_CODE = re.compile(r"(?<![\w/.-])[A-Za-z0-9]{1,40}(?:[-/][A-Za-z0-9]{1,20}){0,6}(?![\w])")
_LABELLED = re.compile(
    r"(?:[\s.:#=*|-]|\b(?:no|number|num|id|is|was|on|at)\b){0,8}"
    r"(?P<value>[+(]?(?:(?-i:[A-Z]{1,5}) )?(?=[A-Z/-]{0,12}\d)[A-Z\d]{1,30}\)?(?:[-/.][A-Z\d]{1,20}| \d{2,8}\b(?![/.-]\d\d?[/.-]|[ -]?y)){0,6}(?-i: [A-D]\b(?![/.:]\w))?)",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r" ?(?:%|/ ?[a-zµμ]|(?:mg|mcg|µg|g|kg|ml|l|iu|u|units?|copies|cells|cfu|miu|ng|pg|mmol|mmhg|kcal|lakhs?|per|days?|weeks?|months?|times|hours?)\b)",
    re.IGNORECASE,
)
_DOSE = re.compile(
    r"\d(?:mg|mcg|g|ml|iu|u|units?|kg|mmhg|bpm|mmol|min|hrs?|h|cm|mm|umol|copies|cells)\b|^(?:bp|plt|wbc|vl|hba1c|spo2|cd4|G\dP\d)",
    re.I,
)
_LABELS = {"number": Kind.ID, "telephone": Kind.CONTACT, "postcode": Kind.PLACE}


def numbers(text: str) -> Iterator[Identifier]:
    yield from _labelled(text)
    yield from _dates(text)
    for form in _AGES:
        for age in form.finditer(text):
            if not re.search(
                r"(?:temp\w*|\bT|fever|pack)\W{0,3}\Z",
                text[max(0, age.start() - 15) : age.start()],
                re.I,
            ):
                yield Identifier(Kind.AGE, *age.span("age"))
    yield from (Identifier(Kind.CONTACT, *found.span()) for found in _CONTACT.finditer(text))
    for found in _PHONE.finditer(text):
        if _is_phone(found[0]) and not _is_result(text, *found.span()):
            dialled = found[0][0] in "+(0" or re.fullmatch(
                r"\d{3}[.-]\d{3}[.-]\d{4}.*|\d{5} \d{5}", found[0]
            )
            yield Identifier(Kind.CONTACT if dialled else Kind.ID, *found.span())
    for found in _CODE.finditer(text):
        if _is_code(found[0]) and not _is_result(text, *found.span()):
            yield Identifier(Kind.ID, *found.span())


def _dates(text: str) -> Iterator[Identifier]:
    spans = []
    for one in dates(text):
        before = text[max(0, one.start - 40) : one.start].lower()
        # A year alone identifies nobody, unless it is the year of birth.
        if one.precision == "year" and not re.search(
            r"\b(?:born(?: in)?|dob|yob|birth)\W{1,3}\Z", before
        ):
            continue
        scale = re.search(
            r"\b(?:insulin|\w+(?:rapid|log|mix|ulin|tard)|apgars?)\b[^.,\n]{0,15}\Z|(?:titre|titer|ratio|adrenaline)\W{1,4}\Z",
            before,
        )
        if not (
            scale
            and not before.endswith(("on ", "since "))
            and re.fullmatch(r"\d\d?([-/])\d\d?\1\d\d|1/\d{4}", text[one.start : one.end])
        ):
            spans.append((one.start, one.end))
    spans += [found.span() for found in _YEARLESS.finditer(text)]
    for found in _SHORT_DATE.finditer(text):
        low, high = sorted((int(found["a"]), int(found["b"])))
        if 1 <= low <= 12 and high <= 31 and not (found[0][:4].lower() == "from" and high <= 10):
            spans.append(found.span("date"))
    for start, end in spans:
        weekday = _WEEKDAY.search(text[max(0, start - 16) : start])
        yield Identifier(Kind.DATE, start - len(weekday[0]) if weekday else start, end)


def _labelled(text: str) -> Iterator[Identifier]:
    words = tokens(text)
    for _, end, tags in phrases("identifiers").scan(words):
        for label in tags & _LABELS.keys():
            found = _LABELLED.match(text, words[end - 1].end)
            if not found or _AMOUNT.match(text, found.end()) or _DOSE.search(found["value"]):
                continue
            digits = sum(map(str.isdigit, found["value"]))
            dated = any(one.precision == "day" and one.start == 0 for one in dates(found["value"]))
            marked = words[end - 1].word in ("no", "number", "#", "mrn") or any(
                mark in found[0] for mark in ":#"
            )
            if (
                not dated
                and digits >= (4 if label == "telephone" or not marked else 2)
                and "." not in found["value"][:3]
            ):
                yield Identifier(_LABELS[label], *found.span("value"))


def _is_phone(written: str) -> bool:
    groups = re.findall(r"\d+", written)
    digits = sum(map(len, groups))
    if written[0] in "+(" or (written[0] == "0" and "." not in written):
        return digits >= 9
    if re.fullmatch(r"\d{3}-\d{4}", written):
        return not written.endswith("00")  # "500-1000" is a range.
    # A row of results, "138 102 24 110", has no group as long as a number's last.
    grouped = (
        digits >= 9
        and len(groups[-1]) >= 4
        and not all(re.fullmatch(r"\d+00|(?:19|20)\d\d", g) for g in groups)
    )
    return (
        grouped
        and written.count(".") in (0, 2)
        and not re.match(r"\d\d?[.-]\d\d?[.-]\d{4}|\d{4}-\d\d-\d\d\b(?!-)", written)
    )


def _is_code(written: str) -> bool:
    if _DOSE.search(written) or re.match(r"\d{4}-\d\d-\d\dT", written):
        return False
    longest = max(map(len, re.findall(r"\d+", written)), default=0)
    if any(map(str.isalpha, written)):
        mixed = (
            len(written) >= 10
            and len(re.findall(r"\d[A-Za-z]", written)) >= 3
            and "/" not in written
        )
        named = re.search(rf"{MONTH}|^[a-z]+-(?:19|20)\d\d$", written, re.IGNORECASE)
        return longest >= 5 or mixed or (longest == 4 and not named and not written.endswith("00"))
    return longest >= 6 and not re.fullmatch(r"\d{1,4}000(?:[-/]\d{1,4}000)?", written)


def _is_result(text: str, start: int, end: int) -> bool:
    if _AMOUNT.match(text, end):
        return True
    before = tokens(text, max(0, start - 30), start)
    words = [word for word in before if word.word.isalpha()][-3:]
    return any("counted" in tags for _, _, tags in phrases("identifiers").scan(words))
