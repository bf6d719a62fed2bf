"""A number as the world prints it: "1 500", "0,125", "1,00,000", "1 ½", "twenty-five"."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import IntEnum
from functools import cache
from itertools import groupby

from vade.clinical.lists import ENGLISH, alternatives, any_of, table

DASH = "(?:-‐|[-‐‑‒–—−])"
"""Some PDFs print each hyphen as two."""
_PARTS = "½¼¾⅓⅔⅛"
DIGITS = (
    r"(?:[1-9]\d{0,2}(?:(?:,\d\d){0,3}(?:,\d{3}){1,4}(?:\.\d{1,6})?|(?:\.\d{3}){2,4}|\.\d{3},\d\d?"
    r"|(?:['’ \xa0\u2009\u202f]\d{3}){1,4}(?:[.,]\d\d?)?)(?!\d)"
    rf"|(?:\d{{1,3}}[ \xa0]?)?[{_PARTS}]|(?:\d{{1,2}}[ \xa0-])?(?:1/[234]|2/3|3/4)(?![\d/]|[.,]\d)"
    r"|(?:\d{1,2}[ \xa0])?[1-7]⁄[2-8]|0,\d{3,9}(?!\d|,\d)"
    r"|\d{1,12}(?:[.·]\d{1,9}|,\d\d?(?!\d|,\d)|['’´]\d\d?(?= ?(?:mc|[mk])?[gl]\b))?|\.\d{1,9})"
)
_FRACTION = re.compile(rf"(?:(\d+)[ \xa0-]?)??(?:([{_PARTS}])|(\d)[/⁄](\d))")
_ONE_MARK = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DECIMALS = {
    mark: re.compile(rf"(?<![\d.,])(?:0[{mark}]\d+|\d+[{mark}]\d\d?(?= ?[^\W\d]|%))(?![.,]?\d)")
    for mark in ".,"
}
_MEASURED = re.compile(r"(?<![\d.,])(?:0([.,])\d+|\d+([.,])\d\d? ?(?:mc?g|ml|k?g|%)(?!\w))", re.I)
_GROUPED = re.compile(r"\d+(?:(?:[\xa0\u2009\u202f]\d{3})+| \d{3} 000)")


class Doubt(IntEnum):
    NONE = 0
    SLIGHT = 1
    """Too much to calculate with: "1 500" may be two numbers, and the point of ".5" a speck."""
    TWO_WAYS = 2
    """ "1,250" is above a thousand in one country and below two in another."""


def key(written: str) -> str:
    """What a phrase is looked up by, with its accents or without."""
    spaced = re.sub(r"[\s-]+", " ", written.casefold())
    if spaced.isascii():
        return spaced
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced)).replace("’", "'")


def spellings(phrase: str) -> tuple[str, str]:
    """Its key, and itself with its accents, so that one table gives a pattern and looks it up."""
    return key(phrase), re.sub(r"[\s-]+", " ", phrase.casefold())


def branching(phrases: Iterable[str]) -> str:
    """As `alternatives`, but only the phrases with the right first letter are tried."""
    ordered = groupby(sorted(phrases), key=lambda phrase: phrase[0])
    branches = []
    for first, group in ordered:
        rests = [phrase[1:] for phrase in group]
        branches.append(f"{re.escape(first)}(?:{alternatives(rests)}){'?' * ('' in rests)}")
    return f"(?:{'|'.join(branches)})"


@cache
def meanings(section: str, language: str) -> dict[str, str]:
    """What each phrase in a section of units.toml stands for."""
    groups = table("units", language)[section]
    return {s: meaning for meaning, words in groups.items() for w in words for s in spellings(w)}


@cache
def spelt(language: str) -> str:
    """A pattern for a number in words."""
    named = meanings("numbers", language)
    small = branching(named)
    tens = branching(word for word, n in named.items() if 20 <= Decimal(n) < 100)
    ones = alternatives(word for word, n in named.items() if len(n) == 1)
    powers = alternatives(meanings("powers", language))
    joint, tied = (alternatives(table("units", language)["words"][k]) for k in ("and", "and_ones"))
    part = rf"(?:(?:{tens})[ -](?:(?:{tied})[ -])?(?:{ones})\b|(?:{small})\b)"
    if large := [word for word, n in named.items() if Decimal(n) >= 100]:
        part = rf"(?:{branching(large)}[ -](?:(?:{tied}) )?){{0,2}}{part}"
    return rf"\b{part}(?:[ -](?:{powers})\b(?:,?[ -](?:(?:{joint}) )?{part})?){{0,4}}"


def numeral(written: str, text: str, language: str, unit: str = "") -> tuple[Decimal, Doubt]:
    """The value of what DIGITS or `spelt` matched. The text round it shows its decimal mark."""
    if written.isdecimal():
        return Decimal(written), Doubt.SLIGHT if written[0] == "0" != written else Doubt.NONE
    if written[0].isdigit() and written[-1].isalpha():  # "1.5 million"
        digits, _, power = written.rpartition(" ")
        number, doubt = numeral(digits, text, language)
        return number * int(meanings("powers", language).get(key(power), 1)), doubt
    if written[0].isalpha():
        return _in_words(written, language), Doubt.NONE
    if part := _FRACTION.fullmatch(written):
        share = unicodedata.numeric(part[2]) if part[2] else int(part[3]) / int(part[4])
        return Decimal(part[1] or 0) + Decimal(f"{share:.4g}"), Doubt.SLIGHT
    if mark := _ONE_MARK.fullmatch(written):
        if marks := table("units", language)["decimal_marks"]:
            return _by_marks(written, mark[1], text, unit, marks)
        return _either(written, mark[1], text, unit)
    written = re.sub(r"['’´](?=\d\d?$)", ".", written)  # Spain's "2'5 mg"
    grouped = language != ENGLISH and _GROUPED.fullmatch(written)  # "1 200 000"
    spaced = not grouped and re.search(r"\s(?!000)", written)
    whole = re.sub(r"['’\s]|(?<!^0),(?=(?:\d\d,)*\d{3})|\.(?=\d{3}[.,])", "", written)
    if written.count(".") > 1:
        whole = whole.replace(".", "")
    unsure = spaced or re.match(r"\.|0\d", written)
    return Decimal(re.sub("[,·]", ".", whole)), Doubt(bool(unsure))


def _either(written: str, mark: str, text: str, unit: str) -> tuple[Decimal, Doubt]:
    """Three digits after a lone mark are thousands or thousandths."""
    thousands, is_round = Decimal(written.replace(mark, "")), written.endswith("00")
    if unit == "kg" and len(written) == 5 and not written.endswith(",000"):
        return thousands / 1000, Doubt.NONE  # Nobody weighs three tonnes.
    if _DECIMALS[","].search(text):
        return thousands if mark == "." or is_round else thousands / 1000, Doubt.TWO_WAYS
    if mark == ",":
        sure = is_round or _DECIMALS["."].search(text) or re.search(r"\d,000", text)
        return thousands, Doubt.NONE if sure else Doubt.TWO_WAYS
    if is_round:
        return thousands if unit in ("mg", "ml", "unit") else Decimal(written), Doubt.TWO_WAYS
    return Decimal(written), Doubt(written.endswith("0"))


def _by_marks(
    written: str, mark: str, text: str, unit: str, marks: list[str]
) -> tuple[Decimal, Doubt]:
    """Where either mark may part thousands, only the text's other numbers tell which does."""
    thousands = Decimal(written.replace(mark, ""))
    if unit == "kg":
        return thousands / 1000, Doubt.NONE
    used = {found[1] or found[2] for found in _MEASURED.finditer(text)}
    shown = used.pop() if len(used) == 1 and used <= set(marks) else ""
    if written.endswith("000") and (unit == "unit" or len(written) > 5):
        return thousands, Doubt.NONE  # Nobody writes fifty as "50.000".
    if shown and shown != mark:
        return thousands, Doubt.NONE
    if written.endswith("00"):
        return thousands, Doubt.TWO_WAYS
    decimal = mark == (shown or marks[0])
    sure = shown and not written.endswith("0")
    return thousands / 1000 if decimal else thousands, Doubt.NONE if sure else Doubt.TWO_WAYS


@cache
def _number_words(language: str) -> re.Pattern[str]:
    """Some are phrases: "quatre-vingt" is not four and twenty."""
    return any_of([*meanings("numbers", language), *meanings("powers", language)])


def _in_words(written: str, language: str) -> Decimal:
    if whole := meanings("numbers", language).get(key(written)):
        return Decimal(whole)
    total = group = Decimal(0)
    for word in _number_words(language).findall(key(written)):
        power = int(meanings("powers", language).get(word, 0))
        if not power:
            group += Decimal(meanings("numbers", language).get(word, 0))
        elif power < 1000:
            group = (group or Decimal(1)) * power
        else:
            total, group = total + (group or Decimal(1)) * power, Decimal(0)
    return total + group


def shown(value: Decimal) -> str:
    """Without trailing zeros, as "5.0 mg" is misread as 50 mg."""
    return f"{value.normalize():,f}"
