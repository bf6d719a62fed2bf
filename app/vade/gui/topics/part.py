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
        self._part, self._card = part, card
        self.cards = [card(extract, False) for extract in _leading(part)]
        self._abreast = row()
        for one in self.cards:
            one.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._abreast.addWidget(one, 1)
        self._box = column(label(part_title(part), "heading"), self._abreast, gap=6)
        self.setLayout(self._box)
        others = len(part.extracts) - len(self.cards)
        text = trn("Show {n} more section", "Show {n} more sections", others)
        self.more = button(text, self._expand, "link")
        self._box.addLayout(row(self.more, None))
        self.more.setVisible(bool(others and part.topic))
        if not part.extracts:
            self._box.addWidget(label(silent_text(), "muted"))
        elif not part.topic:  # A condition's folded sections are its guideline's contents.
            self._add_others()

    def _expand(self) -> None:
        self._add_others()[0].fold.setFocus()
        self.more.hide()

    def _add_others(self) -> list[SectionCard]:
        others = [self._card(extract, True) for extract in self._part.extracts[len(self.cards) :]]
        self.cards += others
        for one in others:
            self._box.addWidget(one)
            one.show()
        if left_out := self._part.left_out:
            text = trn(
                "{n} more section is not shown. Search to find it.",
                "{n} more sections are not shown. Search to find them.",
                left_out,
            )
            self._box.addWidget(label(text, "small"))
        return others

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, ways = self.width() >= 2 * scaled(_NARROWEST), QBoxLayout.Direction
        self._abreast.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for place in range(self._abreast.count()):
            self._abreast.setStretch(place, wide)


def _leading(part: Part) -> Sequence[Extract]:
    """The first section of each of two sources."""
    first = part.extracts[:2] if part.topic else ()
    return first[: len(by_source(extract.section for extract in first))]
