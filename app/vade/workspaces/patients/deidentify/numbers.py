"""Contacts and record numbers. Every pattern is bounded, so that time is linear."""

import re
from collections.abc import Iterator

from vade.clinical.tokens import tokens
from vade.workspaces.patients.deidentify.identifier import Identifier, Kind
from vade.workspaces.patients.notes.dates import MONTH, UNITS, dates
from vade.workspaces.patients.notes.wording import form, phrases

_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"
    r"|\b(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;)]"
    r"|(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)"
    r"|(?<![\w@])@[A-Za-z]\w{3,30}"
)
_GROUPS = re.compile(
    r"(?<![\w./-])(?:\+ ?\d{1,3}[ .-]?)?(?:\(\+?\d{1,5}\)[ .-]?)?\d{1,12}(?:[ .-]\d{2,8}){0,5}"
    r"(?: ?(?i:x|ext\.? ?)\d{1,5})?(?![\w/])"
)
_DIALLED = re.compile(r"[+(0].*|\d{3}[.-]\d{3}[.-]\d{4}.*|\d{5} \d{5}|\d{3}-\d{4}")
_CODE = re.compile(r"(?<![\w/.-])[A-Za-z0-9]{1,40}(?:[-/][A-Za-z0-9]{1,20}){0,6}(?!\w)")
# A British National Insurance number; a Kenyan, Indian, British or South African number plate; and
# an office's reference, such as "FMC/PAED/VOL.II/214".
_SPACED_CODE = re.compile(
    r"\b(?:[A-Z]{2} \d\d \d\d \d\d [A-D]|K[A-Z]{2} \d{3}[A-Z]|[A-Z]{2} ?\d\d ?[A-Z]{1,2} ?\d{4}"
    r"|[A-Z]{3} \d{3} (?:GP|NW|MP|EC|FS|NC)|(?:[A-Z][A-Z.]{1,9}/){3,6}\d{2,8}"
    # A Brazilian CPF, and a Chilean RUT.
    r"|\d{1,3}\.\d{3}\.\d{3}-(?:\d\d?|[Kk]))\b"
)
_LABELLED = re.compile(
    r"(?:[\s.:#=*|-]|\b(?:no|number|num|id|is|was|on|at)\b){0,8}"
    r"(?P<value>[+(]?(?:(?-i:[A-Z]{1,5}) )?(?=[A-Z/-]{0,12}\d)[A-Z\d]{1,30}\)?"
    r"(?:[-/.][A-Z\d]{1,20}| \d{2,8}\b(?![/.-]\d\d?[/.-]|[ -]?y)){0,6})",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    rf" ?(?:%|/ ?[a-zµμ]|(?:{UNITS}|lakhs?|per|days?|weeks?|months?|times|hours?)\b)",
    re.IGNORECASE,
)
_CLINICAL = re.compile(
    rf"^[\d/-]+(?:{UNITS}|min|hrs?|h)\b|^(?:bp|plt|wbc|tlc|vl|hba1c|spo2|cd4|hla|cyp|G\dP\d)",
    re.IGNORECASE,
)
_LABELS = {"number": Kind.ID, "telephone": Kind.CONTACT, "postcode": Kind.PLACE}


def numbers(text: str, language: str) -> Iterator[Identifier]:
    yield from _labelled(text, language)
    yield from (Identifier(Kind.CONTACT, *found.span()) for found in _CONTACT.finditer(text))
    yield from (Identifier(Kind.ID, *found.span()) for found in _SPACED_CODE.finditer(text))
    for found in _GROUPS.finditer(text):
        if _is_grouped_number(found[0]) and not _is_result(text, *found.span(), language):
            kind = Kind.CONTACT if _DIALLED.fullmatch(found[0]) else Kind.ID
            yield Identifier(kind, *found.span())
    for found in _CODE.finditer(text):
        if _is_code(found[0], language) and not _is_result(text, *found.span(), language):
            yield Identifier(Kind.ID, *found.span())


def _labelled(text: str, language: str) -> Iterator[Identifier]:
    words = tokens(text)
    for _, end, tags in phrases("identifiers", language).scan(words):
        label = min(tags & _LABELS.keys(), default=None)
        found = _LABELLED.match(text, words[end - 1].end) if label else None
        if not label or not found or _AMOUNT.match(text, found.end()):
            continue
        value = found["value"]
        dated = any(one.precision == "day" and one.start == 0 for one in dates(value))
        # "Ref: 3.5-5.0" is a range, and "call 999" anybody's number.
        if dated or _CLINICAL.search(value) or re.match(r"\d?\d?\.(?!\d{3}\.|\d\d\.\d\d\.)", value):
            continue
        marked = words[end - 1].word in ("no", "number", "#", "mrn") or re.search("[:#]", found[0])
        if not marked and label == "number" and re.fullmatch(r"(?:19|20)\d\d", value):
            continue  # "First episode 2019"
        if sum(map(str.isdigit, value)) >= (2 if marked and label != "telephone" else 4):
            yield Identifier(_LABELS[label], *found.span("value"))


def _is_grouped_number(written: str) -> bool:
    written = re.sub(" ?[A-Za-z].*", "", written)  # An extension.
    groups = re.findall(r"\d+", written)
    digits = sum(map(len, groups))
    if re.fullmatch(r"0\d(?:\.\d\d){4}|[2-9]\d(?: \d{3})(?: \d\d){2}", written):
        return True  # As France and Senegal write a telephone number.
    if written[0] in "+(" or (written[0] == "0" and "." not in written):
        return digits >= 9
    if re.fullmatch(r"\d{3}-\d{4}", written):
        return not written.endswith("00")  # "500-1000" is a range.
    round_or_years = all(re.fullmatch(r"\d+00|(?:19|20)\d\d", group) for group in groups)
    dated = re.match(r"\d\d?[.-]\d\d?[.-]\d{4}|\d{4}-\d\d-\d\d\b(?!-)", written)
    # A row of results, "138 102 24 110", ends in no group as long as a telephone number's last.
    grouped = digits >= 9 and len(groups[-1]) >= 4 and written.count(".") in (0, 2)
    return grouped and not (round_or_years or dated)


def _is_code(written: str, language: str) -> bool:
    longest = max(map(len, re.findall(r"\d+", written)), default=0)
    if not longest or _CLINICAL.search(written) or re.match(r"\d{4}-\d\d-\d\dT", written):
        return False
    if not any(map(str.isalpha, written)):
        return longest >= 6 and not re.fullmatch(r"\d{1,4}000(?:[-/]\d{1,4}000)?", written)
    mixed = len(written) >= 10 and len(re.findall(r"\d[A-Za-z]", written)) >= 3
    dated = form(rf"(?<![a-z]){MONTH}|^[a-z]+-(?:19|20)\d\d$", language).search(written)
    short = longest == 4 and not dated and not written.endswith("00")
    filed = re.fullmatch(r"[A-Z]{2,}/\d{2,}/\w+|[A-Z]{2,}/[A-Z]+/\d{2,}", written) and not dated
    return longest >= 5 or bool(filed) or short or (mixed and "/" not in written)


def _is_result(text: str, start: int, end: int, language: str) -> bool:
    before = [word for word in tokens(text, max(0, start - 30), start) if word.word.isalpha()]
    counted = any(
        "counted" in tags for _, _, tags in phrases("identifiers", language).scan(before[-3:])
    )
    return counted or bool(_AMOUNT.match(text, end))
