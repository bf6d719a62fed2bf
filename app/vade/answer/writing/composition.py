"""Makes running text of a source's own words: an item, several lines, a row with its heads."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from vade.clinical.context import Context
from vade.clinical.lists import word_list, wording
from vade.clinical.reading import read
from vade.readers.passages import ITEMS

_LONGEST_NOUN = 6  # words
_COUNT = r"(?:\d{1,3}|[a-zA-Z]|[IVX]{2,4}|[ivx]{2,4})"
# "-2 SD" has no bullet, and "E. coli" no number.
_BULLET = re.compile(rf"^(?:[•▪●*]|[-–−](?= ?[^\W\d])|\(?{_COUNT}\) |{_COUNT}\. (?=[A-Z]))\s*")
_RAISED = "⁰¹²³⁴-⁹"
# The raised figures of "m²", "10⁹" and "kg⁻¹" stay, and so does a "*" that multiplies.
_FOOTNOTE = re.compile(
    rf"[†‡ᵃ-ᶻ]|(?<=[^\W\d]|[.,])\*+(?![\w(]| ?\d)| \*+$"
    rf"|(?:(?<=\.)|(?<![\d⁻,{_RAISED}])(?![²³](?![,{_RAISED}])))[{_RAISED}]+(?:[,⁻][{_RAISED}]+)*"
)
_LAST_COUNT = re.compile(r" [ivx]{2,4}[.)]$")


def plain(text: str) -> str:
    """Without its bullet, its number and its footnotes' marks."""
    text = _counter().sub("", _FOOTNOTE.sub("", text).strip())
    return _run_on(_BULLET.sub("", _BULLET.sub("", text)).split(ITEMS)).strip()


@cache
def _counter() -> re.Pattern[str]:
    name, number = (
        wording("written", "counters").pattern,
        r"\d+(?:[.-] ?\d+)*[a-z]?\b(?:, continued)?",
    )
    return re.compile(rf"^(?i:{name})[.:]? ?{number}(?:[.:¦–—]|- |\s)*(?=[A-Z][a-z]|[A-Z]{{3}}|$)")


def is_torn(text: str) -> bool:
    """Whether it begins in the middle of a sentence."""
    return text.partition(" ")[0] in word_list("stopwords")


def is_unfinished(text: str) -> bool:
    return text.endswith(":") or _ends(text, "unfinished") or bool(_LAST_COUNT.search(text))


def _ends(text: str, kind: str) -> bool:
    text = text.rstrip(" ,;")
    return any(found.end() == len(text) for found in wording("written", kind).finditer(text))


def _run_on(lines: Sequence[str]) -> str:
    text = lines[0]
    for line in lines[1:]:
        joint = text.endswith((".", ";", ",", ":")) or is_unfinished(text) or _ends(text, "choices")
        text += f" {line}" if joint or wording("written", "unfinished").match(line) else f"; {line}"
    return text


def joined(lines: Sequence[str]) -> str:
    """The "or" that leads on to another choice is left off."""
    text = _run_on(lines)
    return text.rstrip(" ,;").rpartition(" ")[0] if _ends(text, "choices") else text


def sentence(headline: str, text: str) -> str:
    text = ": ".join(filter(None, [headline, text])).rstrip(":;, ")
    first = text.partition(" ")[0]
    # Neither "pH" nor "mg" takes a capital.
    if first.islower() and (len(first) > 3 or is_torn(text)):
        text = text[0].upper() + text[1:]
    return text if text.endswith((".", "!")) else f"{text}."


def row(cells: Sequence[tuple[str, str]]) -> str:
    """As in "for weight 6-10 kg, age 3-12 months, the dose is 5 ml"."""
    (head, stub), *rest = [(plain(head), plain(text).rstrip(".:; ")) for head, text in cells]
    if not any(head for head, _ in rest):
        return f"{stub}: {'; '.join(text for _, text in rest)}"
    # "The weight is 6-10 kg" would read as this patient's.
    bands = list(takewhile(_is_band, rest[:-1]))
    about = [stub if stub[:1].isalpha() else f"{_lowered(head)} {stub}".strip()]
    about += [f"{_lowered(head)} {text}" for head, text in bands]
    said = [cell(*pair) for pair in rest[len(bands) :]]
    if any(re.search("[:,;] ", part) for part in said):
        return f"for {', '.join(about)}, {'; '.join(said)}"
    said[-1] = f"and {said[-1]}" if said[1:] else said[-1]
    return f"for {', '.join([*about, *said])}"


def _is_band(pair: tuple[str, str]) -> bool:
    reading = read(pair[1], Context(heads=pair[:1]))
    return reading.population.is_sized and not reading.doses


def cell(head: str, text: str) -> str:
    if re.search(r"\b(?:in|for|over|with|at|to)$", head):
        return f"{_lowered(head)} {text}"
    simple = len(head.split()) <= _LONGEST_NOUN and not re.search("[:,]", head)
    is_noun = wording("check", "nouns").search(head) and not wording("check", "provisos").match(
        head
    )
    if simple and is_noun:
        return f"the {_lowered(head)} is {text}"
    return f"{_lowered(head)}: {text}" if head else text


def _lowered(head: str) -> str:
    if head.isupper() and wording("check", "nouns").fullmatch(head):
        return head.lower()
    return re.sub(r"\b[A-Z](?=[a-z]+\b)", lambda capital: capital[0].lower(), head)
