"""Sets out one answer: the question, how it was read, the quotes and the written answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.gui.ask.card import QuoteCard, note_label
from vade.gui.ask.chips import FrameChips
from vade.gui.ask.written import WrittenAnswer
from vade.gui.desk import Desk
from vade.gui.viewer import drawing
from vade.gui.viewer.drawing import Original
from vade.gui.viewer.pages import image_of
from vade.gui.widgets import button, column, frame, label, restyle, row
from vade.library.records import Entry
from vade.search.quote import Highlight, Quote

_PIXELS_A_POINT = 3


def _abreast(parts: Sequence[QWidget]) -> QLayout:
    """Two to a line, equally wide, so that neither looks like the answer."""
    grid = QGridLayout()
    grid.setSpacing(10)
    for place, part in enumerate(parts):
        grid.addWidget(part, *divmod(place, 2))
        grid.setColumnStretch(place % 2, 1)
        policy = part.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        part.setSizePolicy(policy)
    return grid


class AnswerView(QFrame):
    opened = Signal(int)
    repeated = Signal()

    def __init__(self, desk: Desk, answer: Answer) -> None:
        super().__init__()
        self._desk = desk
        self._found = answer.status is Status.ANSWERED
        self.quotes = answer.quotes
        self.abreast = any(quote.side for quote in answer.quotes) or any(
            note.kind in (NoteKind.DISAGREEMENT, NoteKind.NEEDS_VALUE) for note in answer.notes
        )
        self.cards: list[QuoteCard] = []
        self.chips = FrameChips(answer.frame)
        self.written = WrittenAnswer()
        self.written.opened.connect(self.opened)
        self._body = column(label(answer.question, "title", copyable=True), self.chips, gap=10)
        self.setLayout(self._body)
        notes = [note for note in answer.notes if note.kind is not NoteKind.WRITER]
        if self._found:
            self._set_quotes(notes)
        else:
            self._set_absence(notes)
        self._body.addWidget(self.written)
        self.written.follow(answer)
        for card in self.cards:
            if card.picture and card.quote.picture:
                draw = partial(self._draw, card.quote, card.quote.picture)
                desk.draws.run(draw, card.picture.set_image, owner=self)
        desk.library_changed.connect(self._check_sources)
        self._check_sources()

    def mark_open(self, number: int | None) -> None:
        for card in self.cards:
            restyle(card, "shown", card.number == number)

    def _card(self, number: int, notes: Sequence[Note], *, dated: bool = False) -> QuoteCard:
        own = [note for note in notes if number in note.quotes]
        quote = self.quotes[number]
        card = QuoteCard(number, quote, own, nearest=not self._found, dated=dated)
        card.opened.connect(self.opened)
        self.cards.append(card)
        return card

    def _set_absence(self, notes: Sequence[Note]) -> None:
        general = [note for note in notes if note.kind is NoteKind.MISSING or not note.quotes]
        reasons = [note.text for note in general] or ["No passage covers what you asked."]
        title = label("Not in your library", "absent")
        advice = label("Check how the question was read, or add a document on it.", "muted")
        again = button("Ask again", self.repeated.emit)
        parts = column(title, *map(label, reasons), row(advice, again, grow=0), margin=(18, 16))
        self._body.addWidget(frame(parts, "caution"))
        again.hide()

        def soften(entries: list[Entry]) -> None:
            if any(entry.rough and not entry.failure for entry in entries):
                title.setText("Not found yet")
                advice.setText(
                    "Some documents are still being read. Ask again when they are ready."
                )
                again.show()

        if any(note.kind is NoteKind.UNREAD_PAGES for note in notes):
            self._desk.reads.run(self._desk.vade.library.incomplete, soften, owner=self)
        if self.quotes:
            self._body.addSpacing(6)
            self._body.addWidget(label("Nearest passages · these are not an answer", "section"))
        for number in range(len(self.quotes)):
            self._body.addWidget(self._card(number, [n for n in notes if n not in general]))

    def _set_quotes(self, notes: Sequence[Note]) -> None:
        quotes = self.quotes
        disputes = [note for note in notes if note.kind is NoteKind.DISAGREEMENT and note.quotes]
        others = [note for note in notes if note not in disputes]
        for note in others:
            if not note.quotes:
                self._body.addWidget(note_label(note))
        disputed = {number for note in disputes for number in note.quotes}
        sides: dict[str, list[int]] = {}
        for number, quote in enumerate(quotes):
            if quote.side and number not in disputed:
                sides.setdefault(quote.side, []).append(number)
        compared = sorted(number for numbers in sides.values() for number in numbers)
        # A group stands where its best quote would.
        for number in range(len(quotes)):
            for note in disputes:
                if number == min(note.quotes):
                    self._set_dispute(note, others)
            if number in compared[:1]:
                self._set_sides(sides, others)
            elif number not in disputed and number not in compared:
                self._body.addWidget(self._card(number, others))

    def _set_dispute(self, note: Note, others: Sequence[Note]) -> None:
        side = self.quotes[note.quotes[0]].side
        title = f"Sources disagree on {side}" if side else "Sources disagree"
        cards = _abreast([self._card(number, others, dated=True) for number in note.quotes])
        parts = column(label(title, "heading"), label(note.text), cards, margin=(10, 10))
        self._body.addWidget(frame(parts, "caution"))

    def _set_sides(self, sides: dict[str, list[int]], notes: Sequence[Note]) -> None:
        columns = [
            frame(column(label(side, "heading"), *(self._card(n, notes) for n in numbers), None))
            for side, numbers in sides.items()
        ]
        self._body.addLayout(_abreast(columns))

    def _draw(self, quote: Quote, part: Highlight) -> QImage:
        library = self._desk.vade.library
        if not (entry := library.find(quote.sha256, quote.record)):
            return QImage()
        original = Original(library.original(entry), entry.file)
        x0, y0, x1, y1 = part.rect
        width = min(round(max(x1 - x0, y1 - y0, 100) * _PIXELS_A_POINT), 1600)
        drawn = self._desk.drawing.call(drawing.picture, original, part.page, width, part.rect)
        return image_of(drawn)

    def _check_sources(self) -> None:
        def show(entries: list[Entry | None]) -> None:
            for card in self.cards:
                card.show_standing(entries[card.number])

        library, quotes = self._desk.vade.library, self.quotes
        self._desk.reads.run(
            lambda: [library.find(quote.sha256, quote.record) for quote in quotes], show, owner=self
        )
