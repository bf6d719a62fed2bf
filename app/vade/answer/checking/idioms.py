"""Ways to write a number that the reader of quantities does not know: "half an hour"."""

import re
from collections.abc import Callable
from functools import cache

from vade.clinical.lists import alternatives, table

_SPAN = r"(?:minute|hour|day|week|month|year)"
_AMOUNT = r"(?:gram|milligram|litre|liter|tablet|unit)"
_PARTS = {"third": 3, "fifth": 5}
_WHOLES = {"a hundred": 100, "a thousand": 1000}


def number_words() -> dict[str, str]:
    return {word: n for n, words in table("units")["numbers"].items() for word in words}


def digits(written: str) -> str:
    return number_words().get(written.lower(), written)


def any_number() -> str:
    return rf"(?:\d+|{alternatives(number_words())})"


def _neighbours(either: re.Match[str]) -> str:
    """ "One or two days" is a range, and "5 or 10 days" is not."""
    low, high = map(digits, either.groups())
    return f"{low}-{high}" if float(high) - float(low) == 1 else either[0]


def _fraction(said: re.Match[str]) -> str:
    parts = 1 if said[1].lower() == "a" else float(digits(said[1]))
    return f"{100 * parts / _PARTS[said[2].lower()]:.0f}%"


def _share(said: re.Match[str]) -> str:
    """ "One in twenty" is 5%. In digits it may be a dilution, and is not read so."""
    whole = _WHOLES.get(said[2].lower()) or float(digits(said[2]))
    return f"{100 * float(digits(said[1])) / whole:.3g}%"


@cache
def idioms() -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
    """Each is rewritten in no more characters than it had, so that positions hold."""
    number, spelt = any_number(), alternatives(number_words())
    rules: dict[str, Callable[[re.Match[str]], str]] = {
        r"(?<=min) ?(?:/|per) ?1\.73 ?m[²2]|(?<=minute) ?(?:/|per) ?1\.73 ?m[²2]": lambda _: "",
        r"\(\s?\d+\.\d+(?:, ?\d+\.\d+)*\s?\)(?=\s*$|\.| [A-Z])|\[[\d,– -]+\]": lambda _: "",
        rf"\b({number}) \(\d+\)": lambda m: m[1],
        r"\b(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[ -](one|two|three|four|five|six"
        r"|seven|eight|nine)\b": lambda m: str(int(digits(m[1])) + int(digits(m[2]))),
        r"\b(?:a )?quarter of an hour": lambda _: "15 min",
        rf"\b(?:an?|one) ({_SPAN}|{_AMOUNT}) and a half": lambda m: f"1.5 {m[1]}",
        rf"\b(?:an? )?half(?: an? |[ -])({_SPAN}|{_AMOUNT})\b": lambda m: f"0.5 {m[1]}",
        rf"\b({number}) or ({number})(?= (?:{_SPAN}|{_AMOUNT}|dose)s\b)": _neighbours,
        r"\b(?:a )?single (day|week)\b": lambda m: f"1 {m[1]}",
        r"(?:^|(?<=\. ))each (mg|ml|gram|milligram|unit)\b": lambda m: f"1 {m[1]}",
        r"\bone(?= second[ -](?:line|choice))": lambda _: "",
        r"(\d+) (?:breaths|beats) ?(?:/|per |a |each )min(?:ute)?\b": lambda m: m[1],
        rf"\b({number}) and a half": lambda m: f"{digits(m[1])}.5",
        rf"\b(a|{number})[ -]({'|'.join(_PARTS)})s?\b(?= of\b|[.,;])": _fraction,
        rf"\b({spelt})(?: person| patient| people)? in ({spelt}|{'|'.join(_WHOLES)})\b"
        rf"(?![ -]*{_SPAN}| doses| divided| equal)": _share,
        r" ?[×x] ?10(?:⁹|\^?9) ?/ ?l\b": lambda _: "",
        r"\b(?:a|one)[ -]quarter\b": lambda _: "25%",
        r"(?:(?<=by )|(?<=over )|(?<=than ))half\b(?! an? )": lambda _: "50%",
        r"(?<=[\s(])\+(?=\d+ ?(?:to|°))": lambda _: "",
        r"(?<=\w)-(?= to )": lambda _: "",
        rf"\b({number})-(week|month|year)ly": lambda m: f"q{digits(m[1])}{m[2]}",
        r"\bthree[ -]quarters\b": lambda _: "75%",
        r"\ba tenth\b": lambda _: "10%",
        r"\b(?:a|one) fortnight": lambda _: "14 days",
        rf"\b(under|over)-({number})s\b": lambda m: f"{'<>'[m[1][0] in 'oO']}{digits(m[2])} y",
        rf"\b(?:an?|first)(?: full| whole| further)? ({_SPAN}|gram|litre|liter|milligram)\b": (
            lambda m: f"1 {m[1]}"
        ),
        r"\b(week|month) (\d+)\b": lambda m: f"{m[2]} {m[1]}",
        r"(?:(?<=[mk\d ]g )|(?<=[m/]l )|(?<=units )|(?<=doses ))(?:in|per|over|during) (?:any |a )?"
        r"24[ -](?:hours?|h)\b(?: period)?(?! of)": lambda _: "per day",
        rf"\b({number}) (?:more|further|consecutive|successive|full|completed) ": lambda m: (
            f"{m[1]} "
        ),
        # The drug in "0.5 insulin units/kg" has been blanked out.
        r"([\d.]+(?:[-–][\d.]+)?)(?: USP)? +(?=units?\b)": lambda m: f"{m[1]} ",
    }
    return [(re.compile(rule, re.IGNORECASE), rewrite) for rule, rewrite in rules.items()]
