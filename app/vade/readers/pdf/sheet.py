"""What is printed on a page, turned upright: runs of words, ruled lines and pictures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol

from vade.document import Rect
from vade.readers.language import is_english, word_list
from vade.readers.tree.part import Style as Style
from vade.readers.type.ticks import BOXES

BULLETS = "•●○◦▪■□◆◇►▸➢➤✓✔❑❖·∙"
MARKER = re.compile(rf"[{BULLETS}☐☑☒]|[-–—−]|o|\(?(?:\d{{1,2}}|[a-zA-Z]|[ivx]{{1,4}})[.)]")
_COUNTER = re.compile(r"\d{1,2}(?:\.?-|/|[°º][)/.-])")


class Boxed(Protocol):
    @property
    def x0(self) -> float: ...
    @property
    def y0(self) -> float: ...
    @property
    def x1(self) -> float: ...
    @property
    def y1(self) -> float: ...


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    def holds(self, other: Boxed) -> bool:
        """Whether the other's centre lies inside."""
        return (
            self.x0 <= (other.x0 + other.x1) / 2 <= self.x1
            and self.y0 <= (other.y0 + other.y1) / 2 <= self.y1
        )

    def near(self, other: Boxed, reach: float) -> bool:
        return (
            other.x0 - reach <= self.x1
            and self.x0 - reach <= other.x1
            and other.y0 - reach <= self.y1
            and self.y0 - reach <= other.y1
        )

    def encloses(self, other: Boxed) -> bool:
        """Whether all of the other lies inside, give or take a rule's width."""
        return (
            self.x0 - 3 <= other.x0
            and other.x1 <= self.x1 + 3
            and self.y0 - 3 <= other.y0
            and other.y1 <= self.y1 + 3
        )

    @property
    def area(self) -> float:
        return max(0, self.x1 - self.x0) * max(0, self.y1 - self.y0)


class Form(Enum):
    BOX = auto()
    ROUND = auto()
    POINTED = auto()
    """An arrow, an arrow's head or a diamond."""
    LINE = auto()


class Shape(NamedTuple):
    box: Box
    form: Form


def clusters(boxes: Iterable[Box], reach: float) -> list[list[Box]]:
    """Groups the boxes that touch, directly or through others."""
    groups: dict[Box, list[Box]] = {}
    above: list[Box] = []
    for box in sorted(set(boxes), key=lambda box: (box.y0, box)):
        above = [other for other in above if box.y0 - reach <= other.y1]
        groups[box] = [box]
        for other in above:
            touches = other.x0 - reach <= box.x1 and box.x0 - reach <= other.x1
            if touches and groups[other] is not groups[box]:
                small, large = sorted((groups[box], groups[other]), key=len)
                large += small
                groups.update(dict.fromkeys(small, large))
        above.append(box)
    return list({id(group): group for group in groups.values()}.values())


def around(things: Iterable[Boxed]) -> Box:
    x0, y0, x1, y1 = zip(*((t.x0, t.y0, t.x1, t.y1) for t in things), strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))


def union(a: Rect, b: Rect) -> Rect:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def level(a: Boxed, b: Boxed) -> bool:
    """Whether the two stand on the same line."""
    return min(a.y1, b.y1) - max(a.y0, b.y0) > 0.5 * min(a.y1 - a.y0, b.y1 - b.y0)


def turned(rect: Rect, quarters: int) -> Box:
    """A rectangle as seen once the page is turned by so many quarter turns."""
    x0, y0, x1, y1 = rect
    for _ in range(quarters % 4):
        x0, y0, x1, y1 = y0, -x1, y1, -x0
    return Box(x0, y0, x1, y1)


@dataclass(slots=True)
class Token:
    """A printed word. Its box is upright; `rect` is where it lies on the unrotated page."""

    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    style: Style
    page: int
    rect: Rect
    ocr: bool = False
    order: int = 0
    """Its place in the page's drawing order, which tends to follow a table cell by cell."""
    ends_line: bool = False


class Run:
    """Words that follow each other closely on one line."""

    __slots__ = ("tabbed", "tokens", "x0", "x1", "y0", "y1")

    def __init__(self, tokens: list[Token], tabbed: bool = False) -> None:
        self.tokens = tokens
        self.tabbed = tabbed
        self.x0, self.y0, self.x1, self.y1 = around(tokens)

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def size(self) -> float:
        return self.tokens[-1].style.size

    @property
    def order(self) -> int:
        return self.tokens[0].order

    @property
    def is_prose(self) -> bool:
        return len(self.tokens) >= 6 and self.x1 - self.x0 > 15 * self.size

    @property
    def is_marked(self) -> bool:
        """Whether it opens with a bullet, or with a number or letter that counts a list."""
        if len(self.tokens) < 2:
            return False
        mark, word = self.tokens[:2]
        if not MARKER.fullmatch(first := mark.text):
            return bool(_COUNTER.fullmatch(first)) and word.text[0].isupper() and not is_english()
        if first == "o" and "o" in word_list("connectives"):  # "Or" and "the" must not be dropped.
            return mark.style.face != word.style.face or word.x0 - mark.x1 > word.style.size
        return not (first.isupper() and first[-1] == "." and word.text.islower())  # E. coli


@dataclass(eq=False)
class Lines:
    """Lines that belong together: a paragraph, or a table's cell."""

    lines: list[Run] = field(default_factory=list)

    @property
    def tokens(self) -> list[Token]:
        return [token for line in self.lines for token in line.tokens]

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


@dataclass
class Sheet:
    """All that reads in one direction on a page."""

    page: int
    box: Box
    runs: list[Run]
    quarters: int = 0
    rules: list[Box] = field(default_factory=list)
    fills: list[Box] = field(default_factory=list)
    graphics: list[Box] = field(default_factory=list)
    sideways: list[Token] = field(default_factory=list)
    """A few words in another direction: a thumb tab, or a narrow column's head."""
    pictures: list[Box] = field(default_factory=list)
    """On the unrotated page."""
    shapes: list[Shape] = field(default_factory=list)


def gather_runs(tokens: list[Token]) -> list[Run]:
    """Splits words, in drawing order, wherever the line ends or a wide gap opens."""
    groups: list[list[Token]] = []
    for order, token in enumerate(tokens):
        token.order = order
        if groups:
            last = groups[-1][-1]
            opens = len(groups[-1]) == 1 and _counts(last.text, token.text)
            reach = token.style.size * (5 if opens else 0.9)
            if level(last, token) and -token.style.size < token.x0 - last.x1 < reach:
                groups[-1].append(token)
                continue
        groups.append([token])
    return [Run(group) for group in groups]


def _counts(first: str, second: str) -> bool:
    """Whether `first` is the bullet or section number of a line that goes on with `second`."""
    if first in BULLETS or first in BOXES:
        return True
    numbered = MARKER.fullmatch(first) or re.fullmatch(r"\d{1,2}(\.\d{1,2})+\.?", first)
    return bool(numbered) and (second[0].isupper() if first in "-–—−" else second[0].isalpha())


def stack_lines(runs: Iterable[Run]) -> list[list[Run]]:
    """The runs line by line from the top, each line from the left."""
    lines: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.y0 + run.y1):
        if lines and level(lines[-1][0], run):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [sorted(line, key=lambda run: run.x0) for line in lines]
