"""A note cut into sentences and list items, each with the heading that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.lists import word_list
from vade.patients.notes.wording import Phrases, Token, data, tokens

Span = tuple[int, int]

_LINE = re.compile(r"[^\n\r\f\v\u2028\u2029]*(?:\r\n|.|\Z)", re.DOTALL)
_BULLET = re.compile(
    r"\s*(?:[-–—•·▪◦●○■>\uf0b7]+|[*+o](?=\s)|\(?(?:\d\d?|[a-z])[.)](?=\s|[A-Z]))\s*"
)
_DECORATION = frozenset("#*_=|[]")
_AFTER_HEADING = frozenset(":-–—=|")
_UNFINISHED = re.compile(
    r"\b(?:no|not|of|or|and|to|with|for|on|denies|any|the|a|has|had|was|if)\s*\Z"
)
_WRAPPED = 55
"""A line this long may have been broken only to fit the page."""
_LONGEST_LEAD = 150


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    section: str = "other"
    heading: Span = (0, 0)
    firm: bool = False
    """It is surely an item of its section, and does not merely come after one."""
    lead: Span | None = None
    """The line that introduces its list: "Denies:", "Return if:"."""
    bulleted: bool = False


@dataclass(frozen=True)
class _Line:
    start: int
    end: int
    bulleted: bool
    indented: bool
    spaced: bool
    """A blank line stands before it."""


@cache
def _headings() -> Phrases:
    sections = data("sections")
    lists = {name: f"{one['words']}, {one.get('bare', '')}" for name, one in sections.items()}
    return Phrases(lists | {"bare": ", ".join(one.get("bare", "") for one in sections.values())})


def segments(text: str) -> Iterator[Segment]:
    under = Segment(0, 0)
    items = 0
    block = airy = bullets = False
    for line in _lines(text):
        words = tokens(text, line.start, line.end)
        inner = line.bulleted or line.indented
        if not items:
            airy, bullets = line.spaced, line.bulleted
        elif not inner and ((line.spaced and not airy) or bullets):
            # After its bullets, or a gap, a list is over.
            under = Segment(0, 0) if line.spaced else replace(under, lead=None)
            block = False
        reached = line.start
        firm = block or inner
        for section, first, last, after in _headings_in(words):
            part = "parts" in section and under.section == "allergies" and (inner or not items)
            if part or section == {"parts"}:
                reached = after if first == words[0].start else reached
                continue
            # "- Diagnosis: x" under a family history, or "Note:" among allergies, is still in it.
            if line.bulleted and "other" in section and first == words[0].start:
                continue
            yield from _sentences(text, reached, first, under, firm)
            under = Segment(0, 0, min(section - {"parts", "bare"}), (first, last))
            reached, firm, items, bullets, airy = after, True, 0, False, False
            block = not any(word.word.isalnum() for word in words if word.start >= after)
        rest = text[reached : line.end].rstrip(" \t*_")
        if not any(map(str.isalnum, rest)):
            continue
        titled = text.startswith("##", line.start) and reached == line.start
        if (rest.endswith(":") or titled) and len(rest) <= _LONGEST_LEAD:
            part = any("parts" in tags for _, _, tags in _headings().scan(words))
            if reached == line.start and items and not (inner or part or under.section == "family"):
                under, block = Segment(0, 0), False
            *before, lead = _sentences(text, reached, line.end, replace(under, lead=None), False)
            yield from (*before, lead)
            under, items = replace(under, lead=(lead.start, lead.end)), 0
            continue
        yield from _sentences(text, reached, line.end, replace(under, bulleted=line.bulleted), firm)
        items += 1
        if under.lead and not inner and len(words) > 6:
            under = replace(under, lead=None)
        block = block or (under.section != "other" and rest.endswith(","))


def _lines(text: str) -> list[_Line]:
    """The lines without their bullets, with those that were only wrapped made one."""
    lines: list[_Line] = []
    spaced, before = False, ""
    for found in _LINE.finditer(text):
        written = found[0].rstrip()
        if not written:
            spaced = True
            continue
        bullet = _BULLET.match(written)
        indent = len(written) - len(written.lstrip())
        start, end = (
            found.start() + (bullet.end() if bullet else indent),
            found.start() + len(written),
        )
        if lines and not (spaced or bullet) and _runs_on(before, written.lstrip()):
            lines[-1] = replace(lines[-1], end=end)
        else:
            lines.append(_Line(start, end, bool(bullet), indent > 1, spaced))
        spaced, before = False, written
    return lines


def _runs_on(before: str, line: str) -> bool:
    if before[-1] in ".:;!?" or re.match(r"[\w/ ]{1,25}:", line):
        return False
    if _UNFINISHED.search(before[-12:]) and not re.search(r"[:?-]\s*no\Z", before[-12:]):
        return True
    return before[-1] == "," or (len(before) >= _WRAPPED and not line[0].isupper())


def _headings_in(words: list[Token]) -> Iterator[tuple[frozenset[str], int, int, int]]:
    """Each heading's sections, its span, and where the text under it begins."""
    opening = True
    for at, end, tags in _headings().scan(words):
        after = end
        while after < len(words) and after < end + 4 and words[after].word in _DECORATION - {"|"}:
            after += 1
        if [word.word for word in words[after : after + 3]] == ["(", "s", ")"]:
            after += 3
        mark = words[after].word if after < len(words) else ""
        following = words[after + 1].word if after + 1 < len(words) else ""
        # "FH: 140" is a fetal heart, and "P: 80" a pulse; a measure's name stays with its number.
        numbered = following[:1].isdigit() and ("other" in tags or words[at].written == "FH")
        if tags and (
            (
                mark == ":"
                and (opening or (words[at].written[0].isupper() and len(words[at].word) > 1))
            )
            or (
                opening
                and (mark in _AFTER_HEADING or (not mark and at < 5))
                and len(words[at].word) > 1
            )
            or (opening and "bare" in tags and mark != "of")
        ):
            while after < len(words) and words[after].word in _AFTER_HEADING | _DECORATION:
                after += 1
            under = words[at].start if numbered else words[after - 1].end
            yield (
                frozenset({"other"}) if numbered else tags,
                words[at].start,
                words[end - 1].end,
                under,
            )
        word = words[end - 1].word
        opening = word in ".;|" or (opening and word in _DECORATION)


def _sentences(text: str, start: int, end: int, under: Segment, firm: bool) -> Iterator[Segment]:
    # Unlike clinical.sentences, this ends one before a small letter too: "no fever. cough +".
    for stop in re.finditer(r"[.!](?:\s+(?=\S)|(?<=[a-z]{3}\.)(?=[A-Z][a-z]))", text[start:end]):
        at, following = stop.start() + (end - len(stop.string)), end - len(stop.string) + stop.end()
        if _ends_sentence(text[max(start, at - 12) : at], text[following]):
            yield replace(under, start=start, end=at, firm=firm)
            start, firm = following, False
    if text[start:end].strip():
        yield replace(under, start=start, end=end, firm=firm)


def _ends_sentence(before: str, following: str) -> bool:
    *earlier, word = re.split(r"[\s(]+", before.lower())
    if len(word) == 1 and word.isalpha():
        return following.isupper() and any(earlier) and earlier[-1][-1:].isalpha() and word != "t"
    if word in word_list("not_sentence_ends"):
        return following.isupper() and (word in ("no", "ms") or ("." in word and word != "e.g"))
    return True
