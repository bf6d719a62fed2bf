"""A note cut into sentences and list items, each with the heading that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.sentences import runs_on, sentences
from vade.clinical.tokens import Phrases, Token, tokens
from vade.workspaces.patients.notes.wording import data, noted

Span = tuple[int, int]

_LINE = re.compile(r"[^\n\r\f\v\u2028\u2029]*(?:\r\n|.|\Z)", re.DOTALL)
_BULLET = re.compile(
    r"\s*(?!-ve\b)(?:[-–—•·▪◦●○■>\uf0b7]+|[*+o](?=\s)|\(?(?:\d\d?|[a-h])[.)](?=\s|[A-Z]))\s*"
)
_DECORATION = frozenset("#*_[]")
_AFTER_HEADING = frozenset(":-–—=|")
_LONGEST_LEAD = 150
_NO_SECTIONS = frozenset({"parts", "kinds", "columns", "bare"})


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
    inner: bool
    """Bulleted or indented."""
    spaced: bool
    """A blank line stands before it."""


@dataclass(frozen=True)
class _Heading:
    tags: frozenset[str]
    span: Span
    after: int
    """Where the text under it begins."""


@cache
def _headings(language: str) -> Phrases:
    sections = data("sections", language)
    lists = {name: f"{one['words']}, {one.get('bare', '')}" for name, one in sections.items()}
    return Phrases(lists | {"bare": ", ".join(one.get("bare", "") for one in sections.values())})


def segments(text: str, language: str) -> Iterator[Segment]:
    outline = _Outline(text, language)
    for line in _lines(text, language):
        yield from outline.read(line)


class _Outline:
    """Follows a note's sections from line to line."""

    def __init__(self, text: str, language: str) -> None:
        self._text, self._language = text, language
        self._under = Segment(0, 0)
        self._block = False
        """The heading has a line of its own, so that its items are the lines below."""
        self._first: _Line | None = None
        """The first item under the heading or the lead, which shows how the list is laid out."""

    def read(self, line: _Line) -> Iterator[Segment]:
        self._end_list(line)
        words = tokens(self._text, line.start, line.end)
        worded = [(words[at].start, tags) for at, _, tags in _headings(self._language).scan(words)]
        last = max(
            (s for s, tags in worded if self._text[s].isalnum() and "columns" not in tags),
            default=0,
        )
        start, firm, parted = line.start, self._block or line.inner, False
        for heading in _headings_in(words, self._language):
            opens_line = heading.span[0] == words[0].start
            # In "Allergies: penicillin. Medicines: ...", the list has begun on this very line.
            begun = start > line.start and not parted and self._has_words(start, heading.span[0])
            # But "Drugs: penicillin", with no dose, may as well go on with the allergies.
            undosed = not any(map(str.isdigit, self._text[heading.after : line.end]))
            begun = begun and not (undosed and "kinds" in heading.tags)
            if parted := self._is_part(heading, line, opens_line, begun):
                start = heading.after if opens_line and "parts" in heading.tags else start
                if (
                    "parts" in heading.tags
                    and self._under.section == "allergies"
                    and not opens_line
                ):
                    yield from self._sentences(start, heading.span[0], firm)
                    start, firm = heading.after, True
                continue
            yield from self._sentences(start, heading.span[0], firm)
            self._under = Segment(0, 0, min(heading.tags - _NO_SECTIONS), heading.span)
            self._block, self._first = last < heading.after, None
            start, firm, line = heading.after, True, replace(line, bulleted=False, spaced=False)
        rest = self._text[start : line.end].rstrip(" \t*_")
        if last < start and start > line.start:
            return
        titled = start == line.start and rest.startswith("##")
        if (rest.endswith(":") or titled) and len(rest) <= _LONGEST_LEAD:
            part = line.inner or start > line.start or any("parts" in tags for _, tags in worded)
            yield from self._lead(start, line.end, part)
        elif any(map(str.isalnum, rest)):
            yield from (
                replace(s, bulleted=line.bulleted) for s in self._sentences(start, line.end, firm)
            )
            self._first = self._first or line
            # A sentence ends a list, but "Metformin 1 g bd (AKI)" is one of its items.
            if not line.inner and len(words) > 6 and rest.endswith("."):
                self._under = replace(self._under, lead=None)

    def _end_list(self, line: _Line) -> None:
        """After its bullets, or a gap where its items had none, a list is over."""
        if self._first is None or line.inner:
            return
        if line.spaced and (self._first.bulleted or not self._first.spaced):
            self._under, self._block = Segment(0, 0), False
        elif self._first.bulleted:
            self._under, self._block = replace(self._under, lead=None), False
        # Only an allergy is looked for on the lines after "Allergies: penicillin".
        if not self._block and self._under.section != "allergies" and not self._under.lead:
            self._under = Segment(0, 0)

    def _has_words(self, start: int, end: int) -> bool:
        return any(map(str.isalnum, self._text[start:end]))

    def _is_part(self, heading: _Heading, line: _Line, opens_line: bool, begun: bool) -> bool:
        """Whether it only subdivides the section: "Drugs:" under "Allergies:"."""
        if heading.tags <= _NO_SECTIONS or (
            line.bulleted and opens_line and "other" in heading.tags
        ):
            return True
        early = (line.inner or self._first is None) and ("other" in heading.tags or not begun)
        return "parts" in heading.tags and self._under.section == "allergies" and early

    def _lead(self, start: int, end: int, part: bool) -> Iterator[Segment]:
        """A line that ends in a colon governs the lines below, and may be a heading we lack."""
        if self._first and not (part or self._under.section == "family"):
            self._under, self._block = Segment(0, 0), False
        self._under, self._first = replace(self._under, lead=None), None
        for segment in self._sentences(start, end, False):
            yield segment
            lead = segment.start, segment.end
        self._under = replace(self._under, lead=lead)

    def _sentences(self, start: int, end: int, firm: bool) -> Iterator[Segment]:
        for first, last in sentences(self._text[start:end], noted(self._language)):
            if self._text[start + first : start + last].strip():
                # The stop is left out, lest it be read as the end of a dose or an abbreviation.
                last -= start + last < end
                yield replace(self._under, start=start + first, end=start + last, firm=firm)
            firm = False


def _lines(text: str, language: str) -> list[_Line]:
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
        if lines and not (spaced or bullet) and runs_on(before, written.lstrip(), noted(language)):
            lines[-1] = replace(lines[-1], end=end)
        else:
            lines.append(_Line(start, end, bool(bullet), bool(bullet) or indent > 1, spaced))
        spaced, before = False, written
    return lines


def _headings_in(words: list[Token], language: str) -> Iterator[_Heading]:
    def word(at: int) -> str:
        return words[at].word if at < len(words) else ""

    opening = True
    for at, end, tags in _headings(language).scan(words):
        after = end + 3 * ([word(end), word(end + 1), word(end + 2)] == ["(", "s", ")"])
        while after < end + 6 and word(after) in _DECORATION:
            after += 1
        mark, long = word(after), len(word(at)) > 1 or end > at + 1
        # "Pneumonia | Resolved" gives one item's status.
        status = "resolved" in tags and any(word(n).isalpha() for n in range(at))
        if opening and not status:
            dashed = long and (mark in _AFTER_HEADING or (not mark and at < 6))
            heads = mark == ":" or dashed or ("bare" in tags and mark not in ("of", "de", "d"))
        else:
            heads = mark == ":" and long and words[at].written[0].isupper()
        if tags and heads:
            while word(after) in _AFTER_HEADING | _DECORATION:
                after += 1
            span = words[at].start, words[end - 1].end
            # "FH: 140" is a fetal heart, and a measure's name stays with its number.
            if word(after)[:1].isdigit() and ("other" in tags or words[at].written == "FH"):
                yield _Heading(frozenset({"other"}), span, span[0])
            else:
                yield _Heading(tags, span, words[after - 1].end)
        last = word(end - 1)
        opening = last in (".", ";", "|") or (opening and last in _DECORATION)
