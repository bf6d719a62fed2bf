"""Joins runs of formatted text into one line in which no number has changed its value."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from vade.readers.type.symbols import PICTURE, in_font, is_symbolic, with_fractions, without_font

_RAISED = str.maketrans("0123456789+-−–()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_UNDERLINED = {"<": "≤", ">": "≥", "+": "±"}
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_STACKED = re.compile(r"(?<=\d)\s+(?=\d)")
"""Two numbers on separate lines must not read as one: "2⏎500" is not "2 500"."""
_SIGN_OF_NUMBER = re.compile(rf"(?<=\d)( ?){PICTURE}|{PICTURE}(?= ?\d|[gl]\b)", re.IGNORECASE)
"""A picture here may be a sign, and "250 g" is not what the page says."""
_UNUSUAL = re.compile("[\uf020-\uf0ff\ufffc]|[)⁰¹²³⁴-⁹][/⁄∕]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
ORDINALS = "st", "nd", "rd", "th", "er", "re", "ère", "ème", "è", "º", "ª"
"""Endings that are raised after a number, and cite nothing."""
_REFERENCE = re.compile(r"\d+(?:\s*[-–,]\s*\d+)*|[a-z](?:\s*,\s*[a-z])*")


class Shift(Enum):
    NONE = auto()
    UP = auto()
    DOWN = auto()
    MARK = auto()
    """Known to cite a reference or a footnote, whether or not it is printed raised."""


SHIFTS = {
    **dict.fromkeys(("sup", "super", "superscript"), Shift.UP),
    **dict.fromkeys(("sub", "subscript"), Shift.DOWN),
}


class Run(NamedTuple):
    text: str
    shift: Shift = Shift.NONE
    bold: bool = False
    note: str = ""
    """The footnote that it links to."""
    font: str = ""
    underlined: bool = False


BREAK = Run("\u2029")
"""The end of a line or a paragraph within a cell."""
STRUCK = Run("\u2063")
"""Stands where text was struck out."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    bold: bool = False
    """Every word of it is bold."""
    notes: tuple[str, ...] = ()
    struck: bool = False
    """It is empty because its words were struck out."""

    def as_name(self) -> "Line":
        """As a heading or a row's first cell. Left empty, the name above would get its doses."""
        return replace(self, text="[struck out]") if self.struck else self


def clean(text: str) -> str:
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def equation(text: str) -> Run:
    """It stands apart from the words beside it, but a fraction joins its whole number."""
    return Run(f"{text} " if re.match("[¼-¾⅓-⅞]", text) else f" {text} ")


def as_printed(text: str, font: str = "", underlined: bool = False) -> str:
    """Typists underline ">" to make "≥"."""
    text = in_font(text, font)
    if underlined and (sign := text.strip()) in _UNDERLINED:
        return text.replace(sign, _UNDERLINED[sign])
    return text


def join(runs: Iterable[Run]) -> Line:
    given = [run for run in runs if run.text]
    kept = [
        run._replace(text=as_printed(run.text, run.font, run.underlined))
        if run.underlined or (run.font and is_symbolic(run.font))
        else run
        for run in given
        if run.text != STRUCK.text
    ]
    groups = [
        (shift, "".join(run.text for run in group))
        for shift, group in groupby(kept, lambda run: run.shift)
    ]
    parts: list[str] = []
    for number, (shift, text) in enumerate(groups):
        if shift is not Shift.NONE and (core := text.strip()):
            before = parts[-1][-1] if parts else ""
            after = groups[number + 1][1][0] if number + 1 < len(groups) else ""
            text = text.replace(core, _shifted(core, shift, before, after))
        parts.append(text)
    words = [run for run in kept if run.shift is Shift.NONE and any(map(str.isalnum, run.text))]
    text = "".join(parts)
    if _UNUSUAL.search(text):
        text = _SIGN_OF_NUMBER.sub(r"\1[picture]", text).replace(PICTURE, "")
        text = with_fractions(without_font(text))
    text = clean(_STACKED.sub(lambda found: "; " if BREAK.text in found[0] else " ", text))
    return Line(
        text,
        bool(words) and all(run.bold for run in words),
        tuple(dict.fromkeys(run.note for run in kept if run.note)),
        not text and len(kept) < len(given),
    )


def _shifted(text: str, shift: Shift, before: str, after: str) -> str:
    if shift is Shift.DOWN:
        if text.isdecimal():
            return text.translate(_LOWERED)
        touches = (before.isdigit() and text[0].isdigit()) or after.isdigit()
        return f"_({text})" if touches else text
    if shift is Shift.MARK:
        if before in ("[", "(") or not _REFERENCE.fullmatch(text):
            return f" {text}" if before.isalnum() and text[0] not in "*†‡§¶" else text
        return f" [{text}]" + " " * after.isalnum()
    if re.fullmatch(r"\[\w+\]", text):
        return f" {text}"
    if re.fullmatch(r"[\d+\-−–(), ]+", text):
        return text.translate(_RAISED)
    if text in ORDINALS or not any(map(str.isalnum, text)) or text[0] == "[":
        return text
    if before.isdigit() and text == "n":
        return "ⁿ"
    if text == "o" and after in ("C", "F"):
        return "°"
    if re.fullmatch(r"(?:[a-zA-Z]|\d+|[*†‡§¶]+)(?:, ?(?:[a-zA-Z]|\d+|[*†‡§¶]+))*", text):
        return f" [{text}]" + " " * after.isalnum()
    return f"^({text})"
