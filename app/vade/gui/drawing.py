"""The one owner of PyMuPDF for the window: a process of its own.

PyMuPDF is not thread-safe, and holds the interpreter's lock while it draws, so even on a thread a
heavy page would freeze the window. A page that crashes or never ends costs only this process.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from vade.document import Rect
from vade.errors import Cancelled, VadeError
from vade.system.child import Child, ChildDied
from vade.translation import tr

T = TypeVar("T")
MAX_PIXELS = 16_000_000
PATIENCE = 30
"""Seconds for one request."""


@dataclass(frozen=True)
class Original:
    file: Path | bytes = field(repr=False)
    name: str
    """Gives the format, which a stored file's own name does not."""


@dataclass(frozen=True)
class Sheet:
    """A page as it is displayed, in points."""

    width: float
    height: float
    rotation: tuple[float, float, float, float, float, float]
    """The matrix from unrotated points to displayed ones."""

    def shown(self, rect: Rect) -> Rect:
        a, b, c, d, e, f = self.rotation
        x0, x1 = sorted(a * x + c * y + e for x, y in (rect[:2], rect[2:]))
        y0, y1 = sorted(b * x + d * y + f for x, y in (rect[:2], rect[2:]))
        return x0, y0, x1, y1


@dataclass(frozen=True)
class Link:
    shown: Rect
    to: float
    """Pages from the start of the document."""


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes
    marks: tuple[Rect, ...] = ()
    """Where the rectangles that were asked about lie in it, in pixels."""


def warm_up() -> None:
    import pymupdf

    pymupdf.TOOLS.mupdf_display_errors(False)


@lru_cache(maxsize=1)
def _opened(original: Original) -> Any:
    warm_up()
    from vade.readers.pdf.pages import open_pages

    return open_pages(original.file, original.name)


def sheets(original: Original) -> list[Sheet]:
    return [
        Sheet(max(page.rect.width, 1), max(page.rect.height, 1), tuple(page.rotation_matrix))
        for page in _opened(original)
    ]


def picture(
    original: Original,
    number: int,
    width: int,
    part: Rect | None = None,
    marks: Sequence[Rect] = (),
) -> Picture:
    """A page, or an unrotated part of it, about `width` pixels wide."""
    page = _opened(original)[number - 1]
    import pymupdf

    clip = page.rect
    if part:
        clip &= pymupdf.Rect(part) * page.rotation_matrix
    scale = min(width / clip.width, (MAX_PIXELS / clip.get_area()) ** 0.5)
    drawn = page.get_pixmap(matrix=pymupdf.Matrix(scale, scale), clip=clip)
    to_pixels = page.rotation_matrix * pymupdf.Matrix(scale, 0, 0, scale, -drawn.x, -drawn.y)
    placed = tuple(tuple(pymupdf.Rect(mark) * to_pixels) for mark in marks)
    return Picture(drawn.width, drawn.height, drawn.samples, placed)


def matches(original: Original, text: str, numbers: range) -> list[tuple[int, Rect]]:
    document = _opened(original)
    import pymupdf

    # Without the default flags a ligature matches its letters, and "5-⏎10" does not match "510".
    flags = pymupdf.TEXT_MEDIABOX_CLIP
    return [
        (number, tuple(rect))
        for number in numbers
        for rect in document[number - 1].search_for(text, flags=flags)
    ]


def links(original: Original, number: int) -> list[Link]:
    """Only those within the document: nothing that it names outside is ever opened."""
    document, found = _opened(original), []
    page = document[number - 1]
    link = page.first_link
    while link:
        if not link.is_external and link.uri:
            to, _, y = document.resolve_link(link.uri)
            if isinstance(to, int) and 0 <= to < len(document):
                down = y / max(document[to].rect.height, 1)
                found.append(Link(tuple(link.rect), to + (down if 0 < down < 1 else 0)))
        link = link.next
    return found


class Drawing:
    """Runs this module's functions in the process. Any thread but the UI thread may call it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._child: Child | None = None
        self._closed = False

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        with self._lock:
            if self._closed:
                raise Cancelled
            try:
                self._child = self._child or Child()
                return self._child.call(function, *arguments, seconds=PATIENCE)
            except (ChildDied, OSError) as error:
                self._end()
                if self._closed:
                    raise Cancelled from None
                raise VadeError(tr("This page is too damaged or too heavy to draw.")) from error
            except VadeError as error:
                said = tr("This document cannot be drawn: {why}").format(why=error)
                raise VadeError(said) from None

    def release(self) -> None:
        """Let go of the open document, in memory too. Windows cannot delete a file until then."""
        with self._lock:
            self._end()

    def close(self) -> None:
        self._closed = True
        if child := self._child:
            child.close()  # Wakes a caller that is waiting, and holding the lock.
        self.release()

    def _end(self) -> None:
        if child := self._child:
            self._child = None
            child.close()
