"""One part of a page: sections side by side, or a guideline's contents beside one of them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QBoxLayout, QFrame, QSizePolicy, QWidget

from vade.gui.layouts import column, frame, row
from vade.gui.quotes.section import SectionCard
from vade.gui.theme import scaled
from vade.gui.topics.words import left_out_text, part_title, silent_text
from vade.gui.widgets import PlainList, button, label, tooltip
from vade.topics.page import Extract, Part
from vade.translation import tr, trn

_NARROWEST = 340  # pixels of a card that stands beside another

MakeCard = Callable[[Extract], SectionCard]
"""A card is made only once it is to be seen."""


class PartView(QFrame):
    def __init__(self, part: Part, card: MakeCard) -> None:
        super().__init__()
        self.setAccessibleName(part_title(part))
        self._part, self._card = part, card
        self._shares: list[int] = []
        self._abreast = row()
        self._box = column(label(part_title(part), "heading"), self._abreast, gap=6)
        self.setLayout(self._box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, ways = self.width() >= 2 * scaled(_NARROWEST), QBoxLayout.Direction
        self._abreast.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        for place, share in enumerate(self._shares):
            self._abreast.setStretch(place, share * wide)

    def _set_abreast(self, side: QWidget, share: int = 1) -> None:
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._abreast.addWidget(side, share)
        self._shares.append(share)


class Sections(PartView):
    """The first section of each of two sources, and the others when they are asked for."""

    def __init__(self, part: Part, card: MakeCard) -> None:
        super().__init__(part, card)
        self.cards = [card(extract) for extract in part.leading]
        for one in self.cards:
            self._set_abreast(one)
        others = len(part.extracts) - len(self.cards)
        text = trn("Show {n} more section", "Show {n} more sections", others)
        self.more = button(text, self._expand, "link")
        self._box.addLayout(row(self.more, None))
        self.more.setVisible(bool(others))
        if not part.extracts:
            self._box.addWidget(label(silent_text(), "muted"))

    def _expand(self) -> None:
        others = [self._card(extract) for extract in self._part.extracts[len(self.cards) :]]
        self.cards += others
        for one in others:
            self._box.addWidget(one)
            one.show()
        if self._part.left_out:
            self._box.addWidget(label(left_out_text(self._part), "small"))
        others[0].citation.setFocus()
        self.more.hide()


class Contents(PartView):
    def __init__(self, part: Part, card: MakeCard) -> None:
        super().__init__(part, card)
        self.list = PlainList(tr("Contents of {source}").format(source=part.source))
        self.list.setSizeAdjustPolicy(QAbstractScrollArea.SizeAdjustPolicy.AdjustToContents)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.list.setTextElideMode(Qt.TextElideMode.ElideRight)
        for number, extract in enumerate(part.extracts):
            self.list.addItem(extract.section.path[-1])
            self.list.item(number).setToolTip(tooltip(" › ".join(extract.section.path)))
        self._cards: dict[int, SectionCard] = {}
        self._shelf = column(None)
        beyond = [label(left_out_text(part), "small")] if part.left_out else []
        self._set_abreast(frame(column(self.list, *beyond, None)))
        self._set_abreast(frame(self._shelf), 2)
        self.list.currentRowChanged.connect(self._turn_to)
        self.list.setCurrentRow(part.extracts.index(part.leading[0]))

    def _turn_to(self, number: int) -> None:
        if number not in self._cards:
            self._cards[number] = self._card(self._part.extracts[number])
            self._shelf.insertWidget(0, self._cards[number])
        for other, card in self._cards.items():
            card.setVisible(other == number)
