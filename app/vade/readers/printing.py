"""The one way to make a PDF: HTML laid out on numbered A4 sheets, with pictures of sources."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from vade.document import Rect
from vade.errors import Cancelled, VadeError
from vade.progress import Watch
from vade.system.child import Child, ChildDied
from vade.system.text import storable

T = TypeVar("T")

MOST_PAGES = 1_000
_MARGIN = 44
WIDTH = 595 - 2 * _MARGIN
"""Of the text on an upright sheet, in points."""
_TALLEST = 640
"""A picture leaves room for its caption and warnings."""
_TALLEST_PAIR = 330
"""Two wide pages share a sheet."""
_TALLEST_PART = 500
_SHORTEST_START = 220
"""With less room than this, what cannot end on a sheet starts on the next."""
_STYLE = "body { font-family: sans-serif; font-size: 10pt; margin: 0; }"
_PATIENCE = 30
_PIXELS_A_POINT = 2.5
_PRINTER_DPI = 300


@dataclass(frozen=True)
class Flow:
    """The caller escapes its text. An image shows only as a `data:` address: no file is read."""

    html: str
    heads: Mapping[str, str] = field(default_factory=dict)
    """MuPDF repeats no table's head. So a sheet on which this goes on opens with the HTML that is
    named by the last id on the sheet before, or else with that named ""."""
    opening: str = ""
    """What stands above it, if it is moved to the top of a sheet."""
    whole: bool = False
    """It is not broken, if a sheet of its own would hold it."""


class Drawn(NamedTuple):
    """A picture, and its size on paper in points."""

    address: str
    width: float
    height: float


class Press:
    """PyMuPDF is not thread-safe and holds the interpreter's lock, so it has a process here."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._child = watch, Child()

    def close(self) -> None:
        self._child.close()

    def pdf(self, flows: Iterable[Flow], *, landscape: bool = False, foot: str = "") -> bytes:
        return self._call(_printed, list(flows), landscape, foot)

    def drawn(
        self,
        original: tuple[Path, str],
        page: int,
        part: Rect | None,
        keys: Sequence[Rect],
        extent: Sequence[Rect],
    ) -> Drawn | None:
        """A page of a file with its name, or a part of one. None if it cannot be drawn."""
        try:
            return self._call(_drawn, original, page, part, keys, extent, seconds=_PATIENCE)
        except Cancelled:
            raise
        except VadeError:
            return None

    def sheets(self, pdf: bytes) -> Iterator[tuple[int, int, bytes]]:
        """For a printer: each sheet's number, how many there are, and its picture."""
        number, count = 0, 1
        while number < count:
            count, image = self._call(_sheet, pdf, number)
            yield (number := number + 1), count, image

    def _call(self, work: Callable[..., T], *given: object, seconds: float | None = None) -> T:
        if not self._child.alive:
            self._child.close()
            self._child = Child()
        try:
            return self._child.call(work, *given, seconds=seconds, check=self._watch.check)
        except ChildDied as error:
            raise VadeError(f"The PDF could not be made: {error}.") from error


def pdf_of(flow: Flow, *, landscape: bool = False) -> bytes:
    with closing(Press(Watch())) as press:
        return press.pdf([flow], landscape=landscape)


def is_own(pdf: Path) -> bool:
    return pdf.is_file() and b"/Creator(Vade)" in pdf.read_bytes()


def _printed(flows: Sequence[Flow], landscape: bool, foot: str) -> bytes:
    import pymupdf

    pymupdf.TOOLS.mupdf_display_errors(False)
    paper = pymupdf.paper_rect("a4-l" if landscape else "a4")
    body = pymupdf.Rect(_MARGIN, _MARGIN, paper.width - _MARGIN, paper.height - _MARGIN)
    laid_out = BytesIO()
    writer, footer = pymupdf.DocumentWriter(laid_out), _story(foot)
    # Bounded, because something too tall for any page is offered to one page after another.
    for number, stories in enumerate(_paged(flows, body)):
        if number == MOST_PAGES:
            raise VadeError(f"The PDF would have over {MOST_PAGES:,} pages.")
        sheet = writer.begin_page(paper)
        for story in stories:
            story.draw(sheet)
        footer.reset()
        footer.place((body.x0, body.y1 + 8, body.x1 - 40, paper.height - 8))
        footer.draw(sheet)
        writer.end_page()
    writer.close()
    with pymupdf.open("pdf", laid_out.getvalue()) as pdf:
        for number, page in enumerate(pdf, 1):
            page.insert_text((body.x1 - 28, body.y1 + 17), f"{number} / {len(pdf)}", fontsize=8)
        pdf.set_metadata({"creator": "Vade"})
        pdf.subset_fonts()
        return bytes(pdf.tobytes(garbage=3, deflate=True))


def _story(html: str) -> Any:
    import pymupdf

    # MuPDF stops at a NUL, and decodes entities twice: a text's own "&lt;" would print as "<".
    html = re.sub(r"&amp;(?=#?\w+;)", "&amp;amp;", storable(html).replace("\0", " "))
    return pymupdf.Story(html, _STYLE)


def _paged(flows: Sequence[Flow], body: Any) -> Iterator[list[Any]]:
    """The stories that are placed on each sheet. Each must be drawn before the next is asked."""
    placed, top, ids = list[Any](), body.y0, [""]
    for flow in flows:
        story, ids[:] = _story(flow.html), [""]
        more, filled = story.place((body.x0, top, body.x1, max(body.y1, top + 1)))
        if more and placed and (flow.whole or body.y1 - top < _SHORTEST_START):
            yield placed
            placed, story = [], _story(flow.opening + flow.html)
            more, filled = story.place(body)
        while more:
            story.element_positions(lambda element: ids.append(element.id or ids[-1]))
            yield [*placed, story]
            head = _story(flow.heads.get(ids[-1], flow.heads.get("", "")))
            # Heads that would fill the sheet would leave nothing to be placed, for ever.
            too_tall, used = head.place((body.x0, body.y0, body.x1, body.y0 + body.height / 2))
            placed, top = ([], body.y0) if too_tall else ([head], max(used[3], body.y0))
            more, filled = story.place((body.x0, top, body.x1, body.y1))
        placed.append(story)
        top = filled[3]
    yield placed


def _drawn(
    original: tuple[Path, str],
    number: int,
    part: Rect | None,
    keys: Sequence[Rect],
    extent: Sequence[Rect],
) -> Drawn:
    """As pixels, so that no hidden text or script of the source travels with it."""
    import pymupdf
    from PIL import Image, ImageChops, ImageDraw

    from vade.readers.pdf.pages import open_pages

    with open_pages(*original) as document:
        page = document[number - 1]
        clip = page.rect & pymupdf.Rect(part) * page.rotation_matrix if part else page.rect
        tallest = _TALLEST_PART if part else _TALLEST if clip.height > clip.width else _TALLEST_PAIR
        size = min((WIDTH - 2) / clip.width, tallest / clip.height, 1.2)
        scale = size * _PIXELS_A_POINT
        pixels = page.get_pixmap(matrix=pymupdf.Matrix(scale, scale), clip=clip)
        place = page.rotation_matrix * pymupdf.Matrix(scale, 0, 0, scale, -pixels.x, -pixels.y)
    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.samples)
    ink = Image.new("RGB", image.size, "white")
    pen = ImageDraw.Draw(ink)
    for line in extent:
        pen.rectangle(tuple(pymupdf.Rect(line) * place), "#dcdcdc")
    marks = [pymupdf.Rect(key) * place for key in keys]
    for mark in marks:
        pen.rectangle(tuple(mark), "#ffe96b")
    # Yellow is lost on a printer without colour, and underlining would make "≥" of ">".
    for box in _joined(marks):
        pen.rounded_rectangle((box.x0 - 8, box.y0 - 2, box.x1 + 8, box.y1 + 2), 8, None, "black", 2)
    pen.rectangle((0, 0, image.width - 1, image.height - 1), outline="#666")
    ImageChops.multiply(image, ink).save(jpeg := BytesIO(), "JPEG", quality=80)
    address = "data:image/jpeg;base64," + b64encode(jpeg.getvalue()).decode()
    return Drawn(address, clip.width * size, clip.height * size)


def _joined(marks: Sequence[Any]) -> list[Any]:
    """One box round each run of lines that follow one another."""
    boxes: list[Any] = []
    for mark in marks:
        if boxes and boxes[-1].y0 - mark.height <= mark.y0 <= boxes[-1].y1 + mark.height:
            boxes[-1] = boxes[-1] | mark
        else:
            boxes.append(mark)
    return boxes


def _sheet(pdf: bytes, number: int) -> tuple[int, bytes]:
    import pymupdf

    with pymupdf.open("pdf", pdf) as document:
        return len(document), document[number].get_pixmap(dpi=_PRINTER_DPI).tobytes("ppm")
