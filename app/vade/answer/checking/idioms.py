"""Ways to write a number that the reader of quantities does not know: "half an hour"."""

import re
from collections.abc import Callable
from functools import cache

from vade.clinical.lists import alternatives, table

_SPAN = r"(?:minute|hour|day|week|month|year)"


def number_words() -> dict[str, str]:
    return {word: n for n, words in table("units")["numbers"].items() for word in words}


def digits(written: str) -> str:
    return number_words().get(written.lower(), written)


def any_number() -> str:
    return rf"(?:\d+|{alternatives(number_words())})"


@cache
def idioms() -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
    """Each is rewritten in no more characters than it had, so that positions hold."""
    number = any_number()
    rules: dict[str, Callable[[re.Match[str]], str]] = {
        r"(?<=min) ?(?:/|per) ?1\.73 ?m[²2]|(?<=minute) ?(?:/|per) ?1\.73 ?m[²2]": lambda _: "",
        r"\(\s?\d+\.\d+(?:, ?\d+\.\d+)*\s?\)(?=\s*$|\.| [A-Z])|\[[\d,– -]+\]": lambda _: "",
        rf"\b({number}) \(\d+\)": lambda m: m[1],
        r"\b(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[ -](one|two|three|four|five|six"
        r"|seven|eight|nine)\b": lambda m: str(int(digits(m[1])) + int(digits(m[2]))),
        r"\b(?:a )?quarter of an hour": lambda _: "15 min",
        r"\bhalf an? (minute|hour|gram|litre|liter|tablet|milligram|day|year)": lambda m: (
            f"0.5 {m[1]}"
        ),
        r"\ban hour and a half": lambda _: "90 min",
        rf"\b({number}) and a half": lambda m: f"{digits(m[1])}.5",
        r"\b(?:a|one)[ -]quarter\b": lambda _: "25%",
        r"(?:(?<=by )|(?<=over )|(?<=than ))half\b(?! an? )": lambda _: "50%",
        r"(?<=[\s(])\+(?=\d+ ?(?:to|°))": lambda _: "",
        r"(?<=\w)-(?= to )": lambda _: "",
        rf"\b({number})-(week|month|year)ly": lambda m: f"q{digits(m[1])}{m[2]}",
        r"\bthree[ -]quarters\b": lambda _: "75%",
        r"\ba tenth\b": lambda _: "10%",
        r"\b(?:a|one) fortnight": lambda _: "14 days",
        rf"\b(under|over)-({number})s\b": lambda m: f"{'<>'[m[1][0] in 'oO']}{digits(m[2])} y",
        rf"\b(?:an?|first)(?: full| whole| further)? ({_SPAN}|gram|litre|liter)\b": (
            lambda m: f"1 {m[1]}"
        ),
        r"\b(week|month) (\d+)\b": lambda m: f"{m[2]} {m[1]}",
        r"(?:(?<=[mk\d ]g )|(?<=ml )|(?<=units )|(?<=doses ))(?:in|per|over) (?:any )?24"
        r" (?:hours?|h)\b(?! of)": lambda _: "per day",
        rf"\b({number}) (?:more|further|consecutive|successive|full|completed) ": lambda m: (
            f"{m[1]} "
        ),
        r"(?<=\d) {2,}(?=[a-zµμ])": lambda _: " ",
    }
    return [(re.compile(rule, re.IGNORECASE), rewrite) for rule, rewrite in rules.items()]
