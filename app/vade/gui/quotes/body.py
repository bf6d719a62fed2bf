"""A section's words and pictures in order, which fold from the top to keep the key line in view."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from vade.document import Kind, Location
from vade.gui.desk import Desk
from vade.gui.layouts import column, flow
from vade.gui.quotes.picture import PictureView
from vade.gui.quotes.words import Words
from vade.gui.theme import scaled
from vade.gui.widgets import button, notice, say
from vade.search.quote import Highlight, Quote
from vade.search.section import Line, Section, headings_over
from vade.translation import tr, trn

_GAP = 4
_SHORTEST_PICTURE = 280
_AFTER = 40
"""Room for what follows the key line, so that it is never the last thing on the screen."""


class Body(QFrame):
    reshaped = Signal()

    def __init__(
        self, desk: Desk, section: Section, keys: Sequence[Quote], *links: QWidget, marked: bool
    ) -> None:
        """`keys` are kept in view, whether or not they are `marked`. `links` stand above it."""
        super().__init__()
        self._section, self._keys, self._marked = section, keys, marked
        self._places = [at for key in keys for at in key.locations]
        self._lines = list(_scanned(section, keys) if section.ocr else section.lines)
        # A row gives an amount, and is no dose without its "three times daily for 5 days".
        self._timing = section.timing(keys[0]) if marked and keys and not section.ocr else []
        marks = [mark for key in keys for mark in key.highlights] if marked else []
        self.unfold = button("", self._show_all, "link")
        self._pinned = False
        self._links = flow(self.unfold, *links, None)
        box = column(self._links, gap=_GAP)
        self._parts: list[tuple[list[int], PictureView | None, Words]] = []
        for part, group in groupby(range(len(self._lines)), lambda n: self._lines[n].picture):
            picture = part and PictureView(desk, section, part, marks)
            words = Words(desk, section, self._places if marked else ())
            self._parts.append((list(group), picture, words))
            if picture:
                own = (self._lines[n].text for n in self._parts[-1][0])
                picture.setAccessibleDescription(" ".join(own))
                picture.changed.connect(self._picture_changed)
                box.addWidget(picture)
            box.addWidget(words)
        self._footnotes = notice("small", copyable=True)
        box.addWidget(self._footnotes)
        self.setLayout(box)
        self._show_from(0)

    def fit(self, room: int) -> int:
        """Folds as little as brings the key line within `room` of its top. Returns what lacks."""
        own = [n for n, line in enumerate(self._lines) if self._is_key(line)]
        if self._pinned or not own:
            return 0
        room -= scaled(_AFTER)

        def fits(first: int) -> bool:
            self._show_from(first)
            return self._key_bottom() <= room

        pictures = [picture for _, picture, _ in self._parts if picture and picture.marks]
        for picture in pictures:
            picture.limit(max(room + scaled(_AFTER), scaled(_SHORTEST_PICTURE)))
        if not fits(0):
            self._show_from(bisect_left(range(own[0]), True, key=fits))
        for picture in pictures:
            if (over := self._key_bottom() - room) > 0:
                picture.limit(max(picture.height() - over, scaled(_SHORTEST_PICTURE)))
        return max(self._key_bottom() - room, 0)

    def _is_key(self, line: Line) -> bool:
        return any(map(line.span, self._keys))

    def _show_all(self) -> None:
        self._pinned = True
        self._show_from(0)

    def _picture_changed(self) -> None:
        self._show_from(self._first)
        self.reshaped.emit()

    def _show_from(self, first: int) -> None:
        self._first = first
        kept = {*self._timing, *range(first, len(self._lines))}
        kept.update(n for at in (first, *self._timing) for n in headings_over(self._lines, at))
        printed: list[Line] = []
        for numbers, picture, words in self._parts:
            lines = [self._lines[n] for n in numbers if n in kept]
            if picture and lines:
                kept.update(numbers)
                lines = [self._lines[n] for n in numbers]
            if picture:
                picture.setVisible(bool(lines))
            if picture and not picture.failed:
                # Out of their boxes a figure's words mislead, so only the marked ones are repeated.
                lines = [
                    replace(one, depth=0) for one in lines if self._marked and self._is_key(one)
                ]
            words.show_lines([line for line in lines if line.text])
            printed += lines
        folded = len(self._lines) - len(kept)
        text = trn("Show {n} earlier line", "Show {n} earlier lines", folded)
        # Under its caption and heads, what is left of a table would look like the whole.
        cut = first and all(one.kind is Kind.ROW for one in self._lines[first - 1 : first + 1])
        self.unfold.setText(tr("The table has more rows above: show all") if cut else text)
        self.unfold.setVisible(bool(folded))
        say(self._footnotes, "\n".join(self._section.footnotes(printed)))

    def _key_bottom(self) -> int:
        """Added up here, since Qt would lay the parts out only later."""
        top, bottom = self._links.heightForWidth(self.width()) + _GAP, 0
        for _, picture, words in self._parts:
            if picture and picture.isVisible() and picture.marks and not picture.failed:
                lowest = max(mark.bottom() for mark in picture.marks)
                return top + round(picture.height() * lowest)
            top += picture.height() + _GAP if picture and picture.isVisible() else 0
            if words.isVisible():
                if (end := words.bottom_of(self._places)) is not None:
                    bottom = top + end
                top += words.height() + _GAP
        return bottom


def _scanned(section: Section, keys: Sequence[Quote]) -> Iterator[Line]:
    """Its lines as part of the picture of the key line's page, between those of the others."""
    pages = {page: [*marks] for page, marks in groupby(section.highlights, lambda mark: mark.page)}
    if not pages:
        yield from section.lines
    own = keys[0].page if keys and keys[0].page in pages else section.page
    for page, marks in pages.items():
        x0, y0, x1, y1 = zip(*(mark.rect for mark in marks), strict=True)
        part = Highlight(page, (min(x0) - 12, min(y0) - 8, max(x1) + 12, max(y1) + 8))
        lines = section.lines if page == own else [Line(Kind.FIGURE, "", Location(-1, 0, 0))]
        yield from (replace(line, picture=part) for line in lines)
