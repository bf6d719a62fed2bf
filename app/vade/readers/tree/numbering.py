"""The numbers and letters with which headings count themselves."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from vade.clinical.lists import alternatives, table
from vade.readers.language import is_english, language, wording

SECTION = "1"
"""The scheme of "4", "4.2" and "Chapter 4"."""
_DECIMAL = re.compile(
    r"((?:[A-Z]\.?)?\d{1,2}(?:\. ?\d{1,2})*)(?:[.:)]? +[-–—] +|[.:)] *| +|[-–](?=[A-Z][a-z]))(?=\D)"
)
_LETTER = re.compile(r"\(?([A-Za-z]|[IVX]{1,4}|[ivx]{1,4})[.)] ")
_CONTINENTAL = re.compile(
    r"(?P<first>\d{1,2}|[IVX]{1,4}|[A-H])(?P<rest>(?:\.\d{1,2})*)"
    r"(?:[.°º]? ?[-–—/] +|[°º]\) *|\.-|(?<=\d)\.? +(?=¿)|(?<=\.\d)\.? +)(?=[¿A-ZÀ-Ý])"
)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv"]


class Number(NamedTuple):
    scheme: str
    """`SECTION`, "A", "a", "I" or "i", or a kind of division such as "part"."""
    counts: tuple[int, ...]
    length: int
    """Of its text, after which the heading's words begin."""
    named: bool = False
    """It has a word before it: "Chapter 4"."""

    def holds(self, other: "Number") -> bool:
        return self.counts == other.counts[: len(self.counts)] != other.counts

    def precedes(self, other: "Number") -> bool:
        """Whether the other may come next, allowing for a heading or two that were not found."""
        for place, count in enumerate(other.counts):
            step = count - (self.counts[place] if place < len(self.counts) else 0)
            if step:
                return 0 < step <= 3 and max(other.counts[place + 1 :], default=0) <= 3
        return False


@cache
def _division(language: str) -> re.Pattern[str]:
    words = table("headings", language)
    kinds = "|".join(f"(?P<{kind}>{alternatives(w)})" for kind, w in words["divisions"].items())
    spelt = alternatives(word for forms in words["counts"].values() for word in forms)
    counts = rf"\d{{1,2}}(?:\.\d{{1,2}})*|(?-i:[IVX]{{1,4}}|[A-Z])|{spelt}"
    return re.compile(rf"(?:{kinds}) ?(?:n[°º] ?)?(?P<count>{counts})\b[\s.:|¦–—-]*", re.IGNORECASE)


def number_of(text: str) -> Number | None:
    if found := _division(language()).match(text):
        kind = next(kind for kind, word in found.groupdict().items() if word)
        return Number(kind, _counts(found["count"]), found.end(), named=True)
    if not is_english() and (number := _continental(text)):
        return number
    if (found := _DECIMAL.match(text)) and text[found.end()].isalpha():
        counts = _counts(found[1])
        if text[found.end()].isupper() or len(counts) > 2:
            return Number(SECTION, counts, found.end())
    found = _LETTER.match(text)
    return _lettered(found[1], found.end()) if found else None


def _lettered(count: str, length: int) -> Number:
    scheme = "I" if len(count) > 1 or count in "Ii" else "A"
    return Number(scheme if count.isupper() else scheme.lower(), _counts(count), length)


def _continental(text: str) -> Number | None:
    """ "II.3 Dose", "2.1- Dose", "3/ Dose", "IV - Dose" and "4. ¿Dosis?"."""
    if not (found := _CONTINENTAL.match(text)):
        return None
    first, rest = found["first"], tuple(map(int, re.findall(r"\d+", found["rest"])))
    if first.isdecimal() or rest:
        roman = (_ROMAN.index(first.lower()) + 1,) if rest and first.lower() in _ROMAN else ()
        return Number(SECTION, (roman or _counts(first)) + tuple(filter(None, rest)), found.end())
    return _lettered(first, found.end())


def _counts(text: str) -> tuple[int, ...]:
    text = text.casefold()
    if text in _ROMAN:
        return (_ROMAN.index(text) + 1,)
    for count in table("headings", language())["counts"] if text.isalpha() else ():
        if wording("headings", "counts", count).fullmatch(text):
            return (int(count),)
    parts = re.findall(r"\d+|\w", text)
    return tuple(int(p) if p.isdecimal() else ord(p) - ord("a") + 1 for p in parts if p != "0") or (
        0,
    )


def sectional(numbers: Sequence[Number | None]) -> set[int]:
    """The places of the numbers that count sections, as opposed to doses and the steps of a list.

    "4.2" does if it keeps step with a neighbour, and "4" if the first "4.x" comes next.
    """
    deep = [(at, n) for at, n in enumerate(numbers) if n and len(n.counts) > 1]
    found = set()
    for place, (at, number) in enumerate(deep):
        for later, following in deep[place + 1 : place + 3]:
            if number.precedes(following):
                found |= {at, later}
    before = -1
    schemes = (SECTION,) if is_english() else (SECTION, "I")  # "II" opens "II.1".
    for at, number in deep:
        if at not in found:
            continue
        last = numbers[before] if before >= 0 else None
        if not last or last.counts[0] != number.counts[0] or last.counts > number.counts:
            between = [(place, n) for place in range(before + 1, at) if (n := numbers[place])]
            # "Section I" of the front matter does not open "1.1" if "Section II" came since.
            latest = {n.scheme: n.counts for _, n in between if n.named}
            opening = [
                (not n.named, -place)
                for place, n in between
                if n.holds(number)
                and (latest[n.scheme] == n.counts if n.named else n.scheme in schemes)
            ]
            found |= {-min(opening)[1]} if opening else set()
        before = at
    return found


def is_section(text: str) -> bool:
    """Whether it opens as a numbered section's heading does."""
    number = number_of(text)
    return number is not None and (number.named or number.scheme == SECTION)
