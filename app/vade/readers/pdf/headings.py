"""Tells headings from text, and which of two headings is the higher."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from vade.clinical.lists import lines, pattern, word_list
from vade.readers.pdf.flow import CAPTION, FOOTNOTE, Paragraph
from vade.readers.pdf.grid import dangles
from vade.readers.pdf.sheet import BULLETS, Sheet, Style

_NUMBER = re.compile(
    r"(?:(?:Chapter|Section|CHAPTER|SECTION) )?(\d{1,2}(?:\.\d{1,2})*)(?:[.:] *| +)(?=[A-Z])"
)
_LETTER = re.compile(r"\(?([A-Za-z]|[IVX]{1,4}|[ivx]{1,4})[.)] ")


@dataclass(frozen=True)
class Heading:
    text: str
    style: Style
    shaded: bool = False
    number: tuple[int, ...] = ()
    level: int | None = None
    """Its depth in the PDF's outline, if it is listed there."""

    @property
    def look(self) -> tuple[object, ...]:
        """What headings of one rank have in common."""
        letter = _LETTER.match(self.text)
        counted = ("upper" if letter[1].isupper() else "lower") if letter else len(self.number)
        return (self.style, self.shaded, self._capitals, counted)

    @property
    def _capitals(self) -> bool:
        return self.style.small_caps or (self.text.isupper() and len(self.text) > 5)

    @property
    def weight(self) -> tuple[bool, ...]:
        style = self.style
        return style.bold, self.shaded, self._capitals, style.colour != 0, not style.italic

    def outranks(self, other: "Heading") -> bool:
        """Whether this one, coming later, closes the other by its looks alone."""
        larger = self.style.size - other.style.size
        if abs(larger) > 0.6:
            return larger > 0
        if other.level or len(other.number) > 1:
            return False
        return self.weight > other.weight or self.look == other.look


def depth_of(heading: Heading, stack: Sequence[Heading]) -> int:
    """How many of the open headings stay open above a new one.

    Section numbers are trusted most, then the PDF's outline, then typefaces.
    """
    numbered = [n for n, other in enumerate(stack) if other.number]
    depth = len(stack)
    if heading.number and (heading.level or _is_section(heading, [stack[n] for n in numbered])):
        parents = [
            n
            for n in numbered
            if heading.number[: len(stack[n].number)] == stack[n].number != heading.number
        ]
        if parents:
            # Of two with one number the outer is the section, and the inner counts a list.
            return max(parents, key=lambda n: (len(stack[n].number), -n)) + 1
        depth = numbered[0] if numbered else depth
        depth = next(
            (n for n in range(depth) if pattern("front_headings").fullmatch(stack[n].text)), depth
        )
    if heading.level:
        above = [n for n in range(depth) if (stack[n].level or heading.level) < heading.level]
        if above or heading.level == 1:
            return above[-1] + 1 if above else 0
    alike = [n for n in range(depth) if stack[n].look == heading.look and not stack[n].level]
    if alike and not any(
        other.level or len(other.number) > 1 for other in stack[alike[0] + 1 : depth]
    ):
        return alike[0]
    while depth and (is_apparatus(stack[depth - 1].text) or heading.outranks(stack[depth - 1])):
        depth -= 1
    return depth


def _is_section(heading: Heading, numbered: list[Heading]) -> bool:
    """Whether its number counts sections, rather than the steps of a list set in bold."""
    if len(heading.number) > 1 or not numbered or not heading.style.size:
        return True
    first = numbered[0]
    larger = heading.style.size - first.style.size
    follows = heading.number[0] > first.number[0]
    return larger > 0.6 or (follows and larger > -0.6 and heading.weight >= first.weight)


class HeadingFinder:
    def __init__(self, sheets: Sequence[Sheet], outline: Sequence[tuple[int, str, int]]) -> None:
        styles: Counter[Style] = Counter()
        for run in (run for sheet in sheets for run in sheet.runs):
            styles[run.tokens[-1].style] += len(run.tokens) * (3 if run.is_prose else 1)
        self._body = styles.most_common(1)[0][0] if styles else Style(10)
        self._outline: dict[int, dict[str, int]] = defaultdict(dict)
        for level, title, page in outline:
            self._outline[page][_letters(title)] = level
        self._page_size = {
            sheet.page: Counter(sizes).most_common(1)[0][0]
            for sheet in sheets
            if len(sizes := [run.size for run in sheet.runs if run.is_prose]) > 4
        }

    def find(self, paragraph: Paragraph, text: str) -> Heading | None:
        if len(text) > 220 or len(paragraph.lines) > 4 or not re.search(r"[^\W\d]{2}", text):
            return None
        if text.count(",") > 5 or text[0] in BULLETS or CAPTION.match(text) or FOOTNOTE.match(text):
            return None
        first = paragraph.lines[0].tokens[0]
        digits = _section_number(text)
        level = self._outline[first.page].get(_letters(text))
        if not level and not self._stands_out(paragraph, text, digits):
            return None
        style = paragraph.style._replace(underlined=False)
        if first.ocr:  # a scan's sizes are estimates, and it has no typefaces
            style = Style(self._body.size)
        return Heading(text, style, paragraph.shaded, digits, level)

    def is_cover(self, heading: Heading, page: int | None) -> bool:
        """Whether it is display type on a first page that holds no running text."""
        return page == 1 and 1 not in self._page_size and heading.style.size > 1.8 * self._body.size

    def _stands_out(self, paragraph: Paragraph, text: str, number: tuple[int, ...]) -> bool:
        style, words = paragraph.style, len(paragraph.tokens)
        if text.lower().strip(" :,") in word_list("connectives") | {"either", "or"} or dangles(
            text
        ):
            return False
        if (text[-1] in ".;" and words > 5 and not (len(number) > 1 and style.bold)) or (
            text[0].islower() and not _LETTER.match(text)
        ):
            return False
        if paragraph.lines[0].tabbed and not number and not _LETTER.match(text):
            return False
        first = paragraph.lines[0].tokens[0]
        body = max(self._body.size, self._page_size.get(first.page, 0))
        capitals = text.isupper() and len(text) > 8 and len(paragraph.lines) == 1
        if first.ocr:
            return capitals or (len(number) > 1 and words < 12)
        if style.size > 1.12 * body or (style.bold and not self._body.bold):
            return True
        coloured = style.colour != self._body.colour and style.size >= body and words < 12
        numbered = len(number) > 1 and words < 12 and text.partition(" ")[2][0].isupper()
        return numbered or (coloured and len(paragraph.lines) == 1) or (capitals and words < 10)


def section_heading(text: str) -> Heading | None:
    """The heading that a text is by its number alone, as in a row across a table."""
    number = _section_number(text)
    return Heading(text, Style(0), number=number) if number else None


def _section_number(text: str) -> tuple[int, ...]:
    number = _NUMBER.match(text)
    return tuple(map(int, number[1].split("."))) if number else ()


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text.casefold())


def is_apparatus(heading: str) -> bool:
    """Whether a heading opens the contents, an index or a reference list."""
    return _letters(heading) in map(_letters, lines("apparatus_headings"))
