"""What a reader knows of each piece of a document before the tree is made."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vade.document import Block, Rect

CAPTION = re.compile(
    r"(Table(?:au)?|Tabe?la|Box|Note|Panel|(?:Re)?[CQ]uadro|Encadr[ée]|Fig(?:ur[ea])?\.?|Chart"
    r"|Algorithme?|Algoritmo|Flow ?chart|Flu[jx]ograma|Logigramme|Gr[áa]fic[oa]|Graphique)"
    r" ?(?:n\.? ?[°ºᵒ]\.? ?|nro\.? )?(?:[A-Z]\.?)?(?:\d[\d.\-–]*[a-z]?|(?<= )(?-i:[IVX]+))"
    r"(?:$|\s*[:.|¦–—-]|\s+(?-i:[A-ZÀ-Ý(]))",
    re.IGNORECASE,
)
FIGURE = re.compile(r"fig|alg|fl(?:ow|u[jx]og)|logig|gr[áa](?:fic|phiq)", re.IGNORECASE)
"""How the caption of a picture opens."""


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    colour: int = 0
    underlined: bool = False
    small_caps: bool = False
    face: str = ""
    """Its font, which is often the only sign of a weight that the font does not declare."""


class Place(NamedTuple):
    """How a paragraph stands on its page."""

    first: bool = False
    """Nothing is printed above it."""
    centred: bool = False
    shaded: bool = False
    above: float = 0
    """The white space above it, in lines."""
    below: float = 0
    box: Rect = (0, 0, 0, 0)
    """As shares of the upright page's width and height."""


@dataclass(eq=False, slots=True)
class Part:
    block: Block
    """Its path holds only the steps within its own table or figure."""
    style: Style = Style(0)  # noqa: RUF009
    place: Place | None = None
    """None in a format without pages."""
    lines: int = 1
    indent: float = 0
    marked: bool = False
    """It opens with a bullet, or with a number or letter that counts a list."""
    tabbed: bool = False
    run_in: str = ""
    """The emphasised words that open it as its heading."""
    level: int | None = None
    """The level of a heading that the format declares as one."""
    closes: int | None = None
    """The declared sections of this level and below end before it."""
    boxes: tuple[int, ...] = ()
    """The frames that it stands in, outermost first."""
    inset: int = 0
    """The number of the table or figure that it belongs to, counted from 1."""

    @property
    def text(self) -> str:
        return self.block.text


class Entry(NamedTuple):
    """A heading as the document's bookmarks, printed contents or tags list it."""

    text: str
    level: int
    page: int


Listed = Mapping[str, Sequence[Entry]]
"""Under "bookmarks", "contents", "tags" and, for the running heads, "heads"."""
