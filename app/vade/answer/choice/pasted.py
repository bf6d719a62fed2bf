"""Reads a pasted multiple-choice question as its stem and its options."""

import re
from string import ascii_lowercase, ascii_uppercase

from vade.clinical.languages import language_of
from vade.clinical.lists import wording
from vade.errors import VadeError
from vade.translation import numeral, tr

LONGEST = 10_000  # characters
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
# Letters first: numbered statements often stand in the stem of a question with lettered options.
_SERIES = (
    list(ascii_uppercase),
    list(ascii_lowercase),
    [str(number) for number in range(1, 27)],
    _NUMERALS,
    [numeral.upper() for numeral in _NUMERALS],
)
_LEADING = re.compile(r"^[-*•○ \t]*[(\[]?(\w{1,4})(?:[)\]]\.?|[.:](?!\d)|\t| [-–] )[ \t]*", re.M)
_INLINE = re.compile(r"(?<![^\s])[(\[]?(\w{1,4})[)\].:](?=\s|$)")
_BULLET = re.compile(r"^\s*[-*•○]\s+")
_Marks = list[re.Match[str]]


def read_options(text: str) -> tuple[str, dict[str, str]]:
    """The options keep their own labels. Those that have none are lettered."""
    if len(text) > LONGEST:
        raise VadeError(
            tr("That is over {most} characters. Paste one question at a time.").format(
                most=numeral(LONGEST)
            )
        )
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    # A pasted answer key would be weighed as part of the last option.
    words = wording("choices", "options", "keys", language=language_of(text)).pattern
    keys = re.finditer(rf"^\W*{words}\s*[:.=]", text, re.I | re.M)
    text = next((text[: key.start()] for key in keys if key.start()), text)
    runs = (find(text, series) for find in (_one_a_line, _in_a_line) for series in _SERIES)
    if marks := next(filter(None, runs), None):
        ends = [*(mark.start() for mark in marks[1:]), len(text)]
        stem = text[: marks[0].start()]
        options = {m[1]: text[m.end() : end] for m, end in zip(marks, ends, strict=True)}
    else:
        lines = [line for line in text.splitlines() if line.strip()]
        asks = (n for n, line in enumerate(lines, 1) if line.rstrip().endswith(("?", ":")))
        cut = max(asks, default=0) or next((n for n, x in enumerate(lines) if _BULLET.match(x)), 0)
        stem = " ".join(lines[:cut])
        options = dict(
            zip(ascii_uppercase, (_BULLET.sub("", x) for x in lines[cut:]), strict=False)
        )
    if not stem.strip() or len(options) < 2:
        raise VadeError(
            tr(
                "No question with options was found. Give the question, then each option on a line "
                "of its own, as in “A. amoxicillin”."
            )
        )
    return " ".join(stem.split()), {k: " ".join(v.split()).rstrip(",;") for k, v in options.items()}


def _one_a_line(text: str, series: list[str]) -> _Marks:
    marks = [mark for mark in _LEADING.finditer(text) if mark[1] in series]
    # What starts the text is the question's own number.
    marks = [mark for mark in marks if text[: mark.start()].strip()]
    labels = [mark[1] for mark in marks]
    if labels[:1] != series[:1] or len(labels) < 2:
        return []
    if len(set(labels)) < len(labels):
        twice = next(label for label in labels if labels.count(label) > 1)
        raise VadeError(
            tr("There are two options {label}. Paste one question at a time.").format(label=twice)
        )
    # Two to a line, as on an exam paper.
    inline = _in_a_line(text, series)
    return inline if labels != series[: len(labels)] and len(inline) > len(marks) else marks


def _in_a_line(text: str, series: list[str]) -> _Marks:
    """The longest run, read from its end, since "hepatitis A." in the stem looks like a label."""
    marks = list(_INLINE.finditer(text))
    for length in range(len(series), 1, -1):
        run: _Marks = []
        for label in reversed(series[:length]):
            end = run[0].start() if run else len(text)
            fitting = [m for m in marks if m[1] == label and text[m.end() : end].strip()]
            if not fitting:
                break
            run.insert(0, fitting[-1])
        else:
            return run
    return []
