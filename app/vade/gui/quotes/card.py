"""One quote: its headings, its words or its row, what to beware of, and its source."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from vade.answer.answer import Caution, Note
from vade.answer.formats import parted_path, set_out
from vade.document import CELL, Kind
from vade.gui.desk import Desk
from vade.gui.layouts import Panel, column, row
from vade.gui.quotes.notes import arranged
from vade.gui.quotes.picture import PictureView, scan_warning
from vade.gui.theme import scaled
from vade.gui.widgets import button, label, restyle, say
from vade.library.records import Entry
from vade.search.quote import Quote
from vade.translation import tr

_TALLEST_PICTURE = 320
_PADDING = 14


def is_table(quote: Quote) -> bool:
    return quote.kind is Kind.ROW and len(quote.heads) in (0, quote.text.count(CELL) + 1)


def headings(quote: Quote) -> list[QLabel]:
    path = quote.path
    if not path or (quote.heads and not is_table(quote)):
        whole = "" if is_table(quote) and quote.heads else quote.context
        return [label(whole, "strong")] if whole else []
    above, last = map(" › ".join, parted_path(quote))
    return [*([label(above, "small")] if above else []), label(last, "strong")]


def _column_width(*parts: QLabel) -> int:
    """What a column needs, if no word is cut and no cell runs over about three lines."""

    def need(part: QLabel) -> int:
        whole, *words = map(
            part.fontMetrics().horizontalAdvance, [part.text(), *part.text().split()]
        )
        return max(whole // 3, min(whole, scaled(100)), *words) + _PADDING + 6

    return max(map(need, parts))


class RowTable(Panel):
    """A row under its heads or, where that would be cramped, each cell beside its head."""

    def __init__(self, heads: Sequence[str], cells: Sequence[str]) -> None:
        super().__init__("table")
        self.heads = [label(head, "head", copyable=True) for head in heads]
        self.cells = [label(cell, "cell", copyable=True) for cell in cells]
        for head, cell in zip(heads, self.cells, strict=False):
            cell.setAccessibleName(f"{head}: {cell.text()}")
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        self._grid.setContentsMargins(1, 1, 1, 1)
        self.across: bool | None = None
        self._arrange(across=True)

    def _needs(self) -> list[int]:
        return [_column_width(cell, *self.heads[n : n + 1]) for n, cell in enumerate(self.cells)]

    def _arrange(self, *, across: bool) -> None:
        self.across = across
        for line, parts in enumerate([self.heads, self.cells] if self.heads else [self.cells]):
            for place, part in enumerate(parts):
                self._grid.removeWidget(part)
                self._grid.addWidget(part, *((line, place) if across else (place, line)))
                part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                part.setWordWrap(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        needs = self._needs()
        if (across := sum(needs) <= self.width()) != self.across:
            self._arrange(across=across)
        shares = needs if across else [2, 3] if self.heads else [1]
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, shares[place] if place < len(shares) else 0)


class Cited(QFrame):
    """Whatever stands for one quote, and opens it when clicked. `number` counts from 0.

    `name` is for a screen reader, with `{number}` in it.
    """

    opened = Signal(int)

    def __init__(self, number: int, quote: Quote, name: str, text: str = "") -> None:
        super().__init__()
        self.number, self.quote = number, quote
        self.setAccessibleName(name.format(number=number + 1))
        self.setAccessibleDescription(f"{quote.context}: {quote.text}")
        self.standing = label(look="danger")
        opens = tr("Open {source} (Alt+{number})") if number < 9 else tr("Open {source}")
        self.citation = button(
            text or str(number + 1),
            lambda: self.opened.emit(number),
            "citation",
            name=opens.format(source=quote.reference, number=number + 1),
        )
        self.foot = row(self.citation)

    def offer(self, action: QWidget) -> None:
        """Adds a control of the screen's own after the citation."""
        self.foot.addWidget(action)

    def show_standing(self, notes: Sequence[Note], *, exists: bool = True) -> None:
        """What has become of the source since it was quoted."""
        self.citation.setEnabled(exists)
        say(self.standing, " ".join(note.text for note in notes if note.is_standing))

    def mark(self, *, shown: bool) -> None:
        restyle(self, "shown", shown)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.citation.click()


class QuoteCard(Cited):
    def __init__(
        self,
        desk: Desk,
        number: int,
        quote: Quote,
        notes: Sequence[Note],
        *,
        nearest: bool = False,
    ) -> None:
        name = tr("Nearest passage {number}") if nearest else tr("Quote {number}")
        super().__init__(number, quote, name, tr("Open") * nearest)
        self.setProperty("look", "nearest" if nearest else "card")
        self.table: RowTable | None = None
        self.picture: PictureView | None = None
        above, below = arranged(notes)
        self.foot.addWidget(label(quote.reference, "small"), 1)
        parts = self.standing, *above, *headings(quote), *self._words(desk), *below, None, self.foot
        self.setLayout(column(*parts, gap=6, margin=(14, 11)))
        self.show_standing(notes)

    def _words(self, desk: Desk) -> list[QWidget]:
        quote = self.quote
        if is_table(quote):
            self.table = RowTable(quote.heads, quote.text.split(CELL))
        parts: list[QWidget] = [self.table or label(set_out(quote), "quote", copyable=True)]
        parts += [label(note, "small", copyable=True) for note in quote.notes]
        if quote.ocr:
            parts.append(scan_warning())
        if quote.picture:
            self.picture = PictureView(desk, quote, quote.picture)
            self.picture.limit(_TALLEST_PICTURE)
            parts.append(self.picture)
        return parts


class CautionCard(Cited):
    """Smaller than a quote's card and edged differently, so that it never reads as the answer."""

    def __init__(self, number: int, caution: Caution) -> None:
        quote = caution.quote
        super().__init__(number, quote, tr("Caution {number}"), tr("Open"))
        self.setProperty("look", "warned")
        self.setProperty("grave", bool(caution.mentions))
        title = label(caution.title, "alarm" if caution.mentions else "strong")
        words = [label(set_out(quote), copyable=True)]
        words += [label(note, "small") for note in quote.notes]
        under = " › ".join([*quote.path[-2:], *filter(None, [CELL.join(quote.heads)])])
        if quote.ocr:
            under = tr("{headings} (read from a scan)").format(headings=under)
        above = [label(under, "small")] if under else []
        self.foot.addWidget(label(quote.reference, "small"), 1)
        parts = title, self.standing, *above, *words
        self.setLayout(column(*parts, self.foot, gap=3, margin=(12, 8)))
        self.show_standing(())


class Cards(QFrame):
    """A view that numbers its cards, of which one may be open in the source beside it."""

    opened = Signal(Quote)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.cards: list[Cited] = []

    def cited(
        self, quote: Quote, notes: Sequence[Note] = (), *, nearest: bool = False
    ) -> QuoteCard:
        card = QuoteCard(self.desk, len(self.cards), quote, notes, nearest=nearest)
        self.cite(card)
        return card

    def cite(self, card: Cited) -> None:
        self.cards.append(card)
        card.opened.connect(self.open_quote)

    def open_quote(self, number: int) -> None:
        if number < len(self.cards):
            self.mark_open(number)
            self.opened.emit(self.cards[number].quote)

    def mark_open(self, number: int | None) -> None:
        for card in self.cards:
            card.mark(shown=card.number == number)


def show_standings(desk: Desk, cards: Sequence[Cited]) -> None:
    """Has each card say what has become of its source."""

    def show(states: list[tuple[Entry | None, list[Note]]]) -> None:
        for card, (entry, notes) in zip(cards, states, strict=True):
            card.show_standing(notes, exists=entry is not None)

    if quotes := [card.quote for card in cards]:
        desk.reads.run(lambda: [*map(desk.vade.documents.standing, quotes)], show, owner=cards[0])
