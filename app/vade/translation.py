"""Vade's own words in the window's language. They stay English until the window chooses another.

A document's or a user's text never comes through here. Each function takes literals, outside any
f-string, as Qt's lupdate finds no others.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from string import Formatter

_LEAST_FIXED = 15  # letters. "{younger} to {older}" would match sentences that are not its own.
_LONGEST_RETOLD = 1000
_NAME = re.compile(r"\{[a-z]\w*\}")
_LIKE_THOUSANDS = re.compile(r"(?<![\d,])[1-9]\d{0,2}\.\d{3}(?!\d)")


@dataclass(frozen=True)
class Translator:
    look_up: Callable[[str, str, int], str | None]
    """By the English, its meaning or plural, and the count or -1. Nothing if it has none."""
    sources: Callable[[], Iterable[str]]
    """Every English text that has no plural."""
    decimal_mark: str

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        """What each text looks like with its `{names}` filled in, the most telling first."""
        plain = (text for text in self.sources() if "{" not in _NAME.sub("", text))
        fixed = {text: len(_NAME.sub("", text)) for text in plain}
        telling = (text for text in fixed if fixed[text] >= _LEAST_FIXED and "{" in text)
        return {text: _pattern(text) for text in sorted(telling, key=lambda text: -fixed[text])}


_translator: Translator | None = None


def install(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def tr(text: str, meaning: str = "") -> str:
    """Fill its `{names}` afterwards. `meaning` tells apart texts that only English spells alike."""
    return (_translator and _translator.look_up(text, meaning, -1)) or text


def trn(one: str, many: str, n: int, **values: object) -> str:
    """The form for `n`, with `{n}` and any other names filled in."""
    text = (_translator and _translator.look_up(one, many, n)) or (one if n == 1 else many)
    return text.format(n=numeral(n), **values)


def is_translated() -> bool:
    return _translator is not None


def numeral(n: int) -> str:
    return in_figures(f"{n:,}")


def in_figures(english: str) -> str:
    """Of one number. Spanish has both marks, so none may be taken for a mark of thousands."""
    if not _translator:
        return english
    plain = _LIKE_THOUSANDS.sub(r"\g<0>0", english).replace(",", "\N{NARROW NO-BREAK SPACE}")
    return plain.replace(".", _translator.decimal_mark)


def one_of(names: Sequence[str]) -> str:
    return _joined(tr("{one} or {other}"), names)


def all_of(names: Sequence[str]) -> str:
    return _joined(tr("{one} and {other}"), names)


def _joined(pair: str, names: Sequence[str]) -> str:
    return reduce(lambda one, other: pair.format(one=one, other=other), names or [""])


def tr_later(text: str) -> str:
    """Leaves it in English, to be `retold` where it is shown.

    For what is stored or compared, worded in a child process, or a constant outside the window:
    those are made before the language is chosen, or outlast the choice.
    """
    return text


def retold(english: str) -> str:
    """A text from `tr_later`, even with its bare `{names}` filled in. Any other is left alone."""
    if _translator and len(english) <= _LONGEST_RETOLD:
        if whole := _translator.look_up(english, "", -1):
            return whole
        for text, pattern in _translator.patterns.items():
            if found := pattern.fullmatch(english):
                values = found.groupdict()
                if "why" in values:  # One of Vade's sentences within another.
                    values["why"] = retold(values["why"])
                return (_translator.look_up(text, "", -1) or text).format(**values)
    return english


def _pattern(text: str) -> re.Pattern[str]:
    expression = ""
    for fixed, name, _, _ in Formatter().parse(text):
        expression += re.escape(fixed)
        if name:
            expression += f"(?P={name})" if f"(?P<{name}>" in expression else f"(?P<{name}>.*?)"
    return re.compile(expression, re.DOTALL)
