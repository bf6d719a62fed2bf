"""Joins a sheet's lines into paragraphs, in reading order with its tables and figures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from vade.clinical.frame import Role
from vade.clinical.population.labels import LABEL, opens_with_patient
from vade.clinical.vocabulary import Vocabulary
from vade.readers.language import is_english, language, pattern, reading, table, wording
from vade.readers.pdf.columns import columns
from vade.readers.pdf.insets.grid import Grid, dangles
from vade.readers.pdf.sheet import BULLETS, Box, Lines, Run, Sheet, Style, Token, around, level
from vade.readers.tree.part import CAPTION

FOOTNOTE = re.compile(r"[*†‡§¶]+|[ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏ]|[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_WRAPPED = re.compile(
    r"[\d½¼¾](?:(?: ?[a-zµ%]{1,5}| )?[-‐‑–—−]\n|\n[-‐‑–—−])\.?[\d½¼¾]|[^\W\d]-\n-[a-z]"
)
_SUBJECT = re.compile(r"([A-ZÀ-Ý][a-zà-ÿ]{5,})\b")
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])[.!?:][)\]”\"’]*(?: ?»)?[⁰¹²³⁴⁵⁶⁷⁸⁹⁻,*†‡]*$")


@dataclass
class Figure:
    caption: list[Token]
    labels: list[list[Token]]
    quarters: int
    x0: float
    y0: float
    x1: float
    y1: float
    title: list[Token]
    """The heading above one that has no caption. It stays in the running text."""


@dataclass(eq=False)
class Paragraph(Lines):
    indent: float = 0
    """From the left edge of its column."""
    shaded: bool = False
    centred: bool = False
    full: bool = False
    """Whether its last line fills the column."""
    level: int | None = None
    """Of a heading that a title block declares."""

    @cached_property
    def style(self) -> Style:
        return style_of(self.lines[0].tokens)


Element = Paragraph | Grid | Figure


def style_of(tokens: Sequence[Token]) -> Style:
    """The commonest size and colour, and the emphasis that every word shares."""
    styles = [token.style for token in tokens if token.text[0].isalpha()]
    styles = styles or [tokens[-1].style]
    if styles.count(styles[0]) == len(styles):
        return styles[0]
    small_caps = any(style.small_caps for style in styles)
    sizes = Counter(style.size for style in styles)
    return Style(
        max(sizes) if small_caps else sizes.most_common(1)[0][0],
        all(style.bold for style in styles),
        all(style.italic for style in styles),
        Counter(style.colour for style in styles).most_common(1)[0][0],
        styles[0].underlined,
        small_caps,
        Counter(style.face for style in styles).most_common(1)[0][0],
    )


def read_flow(sheet: Sheet, floats: list[Grid | Figure]) -> Iterator[Element]:
    printed: list[Run | Grid | Figure] = [*whole_lines(sheet.runs), *floats]
    for column in columns(printed):
        lines = [part for part in column if isinstance(part, Run)]
        for is_text, parts in groupby(column, key=lambda part: isinstance(part, Run)):
            if is_text:
                stretch = [part for part in parts if isinstance(part, Run)]
                yield from _paragraphs(_relined(stretch), around(lines), sheet)
            else:
                yield from (part for part in parts if not isinstance(part, Run))


def whole_lines(runs: list[Run]) -> list[Run]:
    """Joins runs that were drawn one after the other on a line, unless they are two columns."""
    lines: list[Run] = []
    for run in runs:
        last = lines[-1] if lines else None
        if last and level(last, run) and last.x1 < run.x0 + 1:
            gap = (run.x0 - last.x1) / run.size
            if not (len(last.tokens) > 3 and run.is_prose and gap > 0.9) and not (
                run.is_marked and gap > 2
            ):
                lines[-1] = Run(last.tokens + run.tokens, last.tabbed or gap > 1.8)
                continue
        lines.append(run)
    return lines


def _relined(runs: list[Run]) -> list[Run]:
    """Within a column, whatever shares a line belongs to it, whenever it was drawn."""
    lines: list[Run] = []
    for run in runs:
        if lines and level(lines[-1], run) and not _overlap(lines[-1], run):
            left, right = sorted((lines[-1], run), key=lambda run: run.x0)
            tabbed = right.x0 - left.x1 > 1.8 * run.size and left.text not in BULLETS
            tokens = sorted(left.tokens + right.tokens, key=lambda token: token.x0)
            lines[-1] = Run(tokens, tabbed or left.tabbed or right.tabbed)
        else:
            lines.append(run)
    return lines


def _overlap(line: Run, run: Run) -> bool:
    """Two lines beside one tall numeral are both level with it."""
    words = (token for token in line.tokens if token.x0 < run.x1 - 3 and run.x0 + 3 < token.x1)
    return any(not level(token, run) for token in words)


def _paragraphs(lines: list[Run], column: Box, sheet: Sheet) -> Iterator[Paragraph]:
    current: Paragraph | None = None
    for number, line in enumerate(lines):
        line.tokens[-1].ends_line = True
        if current is None or _breaks(current, line):
            if current:
                yield current
            shaded = any(
                fill.holds(line) and fill.y1 - fill.y0 < 4 * line.size for fill in sheet.fills
            )
            middle = (line.x0 + line.x1) / 2
            centred = line.x0 > column.x0 + 2 * line.size and any(
                abs(middle - (box.x0 + box.x1) / 2) < line.size for box in (column, sheet.box)
            )
            current = Paragraph([], line.x0 - column.x0, shaded, centred)
        current.lines.append(line)
        following = lines[min(number + 1, len(lines) - 1)].tokens[0]
        edge = _right_edge(lines, number, column)
        current.full = line.x1 + following.x1 - following.x0 + 1.5 * line.size > edge
    if current:
        yield current


def _right_edge(lines: list[Run], number: int, column: Box) -> float:
    """Where lines wrap around here: a box or a figure may narrow the column."""
    near = [line.x1 for line in lines[max(0, number - 3) : number + 4] if line.is_prose]
    return max(near) if len(near) > 3 else column.x1


def _breaks(paragraph: Paragraph, line: Run) -> bool:
    last = paragraph.lines[-1]
    before, style = style_of(last.tokens), style_of(line.tokens)
    step = min(line.y1 - last.y1, line.y0 - last.y0 + 0.15 * before.size)  # one word may hang low
    usual = last.y1 - paragraph.lines[-2].y1 if len(paragraph.lines) > 1 else 1.45 * before.size
    ended = _SENTENCE_END.search(last.tokens[-1].text) is not None
    item = paragraph.lines[0]
    leaves_list = item.is_marked and line.x0 < item.x0 - before.size and line.text[0].isupper()
    runs_on = not (ended or leaves_list) and (line.text[0].islower() or dangles(last.text))
    if _splits_value(last, line) and step < 2.6 * before.size:
        return False
    if step > (2.6 * before.size if runs_on and last.is_prose else usual + 0.35 * before.size):
        return True
    if _opens_item(line, ended or not paragraph.full) or FOOTNOTE.match(line.text):
        return True
    if ended and _turns_to_another_drug(paragraph, line):
        return True
    if opens_with_patient(line.text, language()) and not dangles(last.text):
        return True
    labels = pattern("therapy_lines"), wording(*LABEL)
    if not runs_on and any(label.fullmatch(line.text.rstrip(": ")) for label in labels):
        return True
    if line.tabbed and not (line.text[0].islower() and not ended):
        return True
    if abs(style.size - before.size) > (0.3 * before.size if line.tokens[0].ocr else 0.6):
        return not (runs_on and paragraph.full)
    if line.text[0].islower() and not ended:
        return (
            not paragraph.full
            and last.x1 - last.x0 < 0.5 * (line.x1 - line.x0)
            and not before.bold
            and not dangles(last.text)
        )
    if style.bold != before.bold and last.tokens[-1].style.bold != line.tokens[0].style.bold:
        return ended or len(paragraph.lines) == 1 or before.bold or not paragraph.full
    if len(paragraph.lines) == 1 and _types(last).isdisjoint(_types(line)):
        return not _wants_more(last)
    if style.underlined != before.underlined and not paragraph.full:
        return True
    if not paragraph.full:
        centred = abs(line.x0 + line.x1 - last.x0 - last.x1) < 6 and abs(line.x0 - last.x0) > 6
        title = (
            before == style
            and before.bold
            and (centred or before.size > 13)
            and step < 1.4 * before.size
        )
        return not (title and not ended and not line.text[0].isdigit()) and not _wants_more(last)
    hanging = len(paragraph.lines) == 1 and last.is_marked
    moved = abs(line.x0 - last.x0) > 0.8 * style.size and len(paragraph.lines) > 1
    outdented = hanging and line.x0 < last.tokens[1].x0 - style.size
    return ended and (moved or outdented or CAPTION.match(line.text) is not None)


def _types(line: Run) -> set[tuple[str, int]]:
    return {(token.style.face, token.style.colour) for token in line.tokens}


def _turns_to_another_drug(paragraph: Paragraph, line: Run) -> bool:
    """A full last line hides a paragraph's end, and would join two drugs' doses."""
    name = _SUBJECT.match(line.text)
    if not name or name[1].lower() in paragraph.text.lower():
        return False
    if not any(amount.is_dose for amount in reading(paragraph.lines[-1].text).quantities):
        return False
    words = Vocabulary()
    named = any(one.role is Role.DRUG for one in words.mentions(name[1], language()))
    return named or (is_english() and words.is_strange(name[1]))


def _splits_value(last: Run, line: Run) -> bool:
    """Whether a line's end falls within "5-10 mg", or between the two hyphens of "deve-⏎-se"."""
    wrapped = _WRAPPED.search(f"{last.text[-12:]}\n{line.text[:3]}") is not None
    return wrapped and not (line.tabbed or line.is_marked)


def _wants_more(line: Run) -> bool:
    return dangles(line.text) and line.text[-1] not in ",-–" and line.is_prose


def _opens_item(line: Run, may_end: bool) -> bool:
    """A wrapped "2) and" or "- 10 mg" looks like a list item, but not after a finished line."""
    first = line.tokens[0].text
    if first in BULLETS + "☐☑☒" or (
        re.fullmatch(r"\d+(\.\d+)+\.?", first)
        and line.tokens[0].style.bold
        and line.text[len(first) :][1:2].isupper()
    ):
        return True
    return line.is_marked and (may_end or line.tokens[1].x0 - line.tokens[0].x1 > 0.6 * line.size)


def rejoin(elements: list[Element]) -> list[Element]:
    """Mends paragraphs broken by the end of a column or page, or by a table set into them."""
    joined: list[Element] = []
    for element in elements:
        if isinstance(element, Paragraph) and (start := _broken_start(joined, element)):
            start.lines += element.lines
            start.full = element.full
        else:
            joined.append(element)
    return joined


def _broken_start(before: list[Element], rest: Paragraph) -> Paragraph | None:
    first = rest.lines[0]
    if (
        _opens_item(first, first.text[0] != "(")
        or first.tabbed
        or rest.level
        or opens_with_patient(first.text, language())
        or CAPTION.match(first.text)
    ):
        return None
    # "200 mg stat. ⏎ Then ⏎ 100 mg daily" is one regimen.
    if before and isinstance(last_one := before[-1], Paragraph) and not last_one.style.bold:
        steps = rest.text.lower(), last_one.lines[-1].text.lower()
        if any(step in table("layout")["sequels"] for step in steps):
            return last_one
    for distance, start in enumerate(reversed(before[-8:])):
        if not isinstance(start, Paragraph) or CAPTION.match(start.lines[0].text):
            continue
        last = start.lines[-1]
        style = style_of(last.tokens)
        if abs(style.size - rest.style.size) > 0.6 and not last.tokens[0].ocr:
            continue  # a footnote stands between them
        moved = distance > 0 or last.tokens[0].page != first.tokens[0].page or first.y0 < last.y0
        if not moved or style.bold != rest.style.bold or _SENTENCE_END.search(last.text):
            return None
        flows = start.full and last.is_prose and not last.tabbed and not style.bold
        runs_on = first.text[0].islower() or _wants_more(last) or _splits_value(last, first)
        return start if runs_on or (flows and first.is_prose and distance == 0) else None
    return None
