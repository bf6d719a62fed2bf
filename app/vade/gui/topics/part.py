"""One part of a page: its leading sections side by side, and the others folded beneath."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from vade.gui.language import trn
from vade.gui.layouts import column, row
from vade.gui.quotes.section import SectionCard
from vade.gui.theme import scaled
from vade.gui.topics.words import part_title, silent_text
from vade.gui.widgets import button, label
from vade.search.quote import by_source
from vade.topics.page import Extract, Part

_NARROWEST = 380  # pixels of a card that stands beside another


class PartView(QFrame):
    def __init__(self, part: Part, card: Callable[[Extract, bool], SectionCard]) -> None:
        """`card` makes an extract's card, folded or not."""
        super().__init__()
        self.setAccessibleName(part_title(part))
        leading = _leading(part)
        self.cards = [card(extract, extract not in leading) for extract in part.extracts]
        self._abreast = row()
        box = column(label(part_title(part), "heading"), self._abreast, gap=6)
        self.setLayout(box)
        self._others = self.cards[len(leading) :]
        for one in self.cards[: len(leading)]:
            one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._abreast.addWidget(one, 1)
        for one in self._others:
            box.addWidget(one)
        text = trn(
            "{n} more section is not shown. Search to find it.",
            "{n} more sections are not shown. Search to find them.",
            part.left_out,
        )
        self._beyond = label(text, "small")
        self._left_out = part.left_out
        text = trn("Show {n} more section", "Show {n} more sections", len(self._others))
        self.more = button(text, self._expand, "link")
        box.addWidget(self._beyond)
        box.addLayout(row(self.more, None))
        if not part.extracts:
            box.addWidget(label(silent_text(), "muted"))
        # A condition's folded sections are its guideline's contents, so they all show.
        self._show_others(shown=not (part.topic and self._others))

    def _expand(self) -> None:
        self._show_others(shown=True)
        self._others[0].fold.setFocus()

    def _show_others(self, *, shown: bool) -> None:
        for one in self._others:
            one.setVisible(shown)
        self._beyond.setVisible(shown and bool(self._left_out))
        self.more.setVisible(not shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, ways = self.width() >= 2 * scaled(_NARROWEST), QBoxLayout.Direction
        self._abreast.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for place in range(self._abreast.count()):
            self._abreast.setStretch(place, wide)


def _leading(part: Part) -> Sequence[Extract]:
    """The first section of each of two sources."""
    first = part.extracts[:2] if part.topic else ()
    return first[: len(by_source(extract.section for extract in first))]
