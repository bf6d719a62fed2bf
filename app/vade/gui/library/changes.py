"""What changed between two editions, each change opening in its own edition."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from vade.gui.desk import Desk
from vade.gui.layouts import column, flow, frame, refill, scrolling
from vade.gui.widgets import button, choices, field, label, say
from vade.library.editions.records import CAUTION, HEADINGS, Change, How, Wording, name, names
from vade.library.records import Entry
from vade.progress import Watch
from vade.search.quote import Quote
from vade.system.templates import render
from vade.translation import tr, trn

_BATCH = 30
_SIDES = (tr("Old"), "danger"), (tr("New"), "accent")
_HOW = {
    How.CHANGED: tr("Changed"),
    How.ADDED: tr("Added"),
    How.REMOVED: tr("Removed"),
    How.MOVED: tr("Under another heading"),
}


def _paged(source: str, page: int | None) -> str:
    return tr("{source}, p. {page}").format(source=source, page=page) if page else source


class ChangesView(QFrame):
    opened = Signal(Quote)
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._watch = Watch()
        self._editions: tuple[Entry, ...] = ()
        self._changes: list[Change] = []
        self.listed: list[Change] = []
        self.cards: list[QFrame] = []
        self.between, self.state = label(look="muted"), label(look="muted")
        self.count_label = label(look="muted", wrap=False)
        self.search = field(tr("Search the changes"), tr("Search for a drug or a word"))
        kinds = [(heading, concern.value) for concern, heading in HEADINGS.items()]
        self.kind = choices(tr("Kind of change"), [(tr("All changes"), None), *kinds])
        self.kind.setMinimumContentsLength(18)
        self._sheet = column(gap=8)
        self.scroll_area = scrolling(frame(column(self._sheet, None, margin=(4, 4))), tr("Changes"))
        back = button(tr("Back to documents"), self.closed.emit)
        head = flow(label(tr("What changed"), "title", wrap=False), self.count_label, None, back)
        tools = flow(self.kind, self.search, grow=1)
        parts = head, self.between, tools, self.state, self.scroll_area, label(CAUTION, "small")
        self.setLayout(column(*parts, gap=10, margin=(22, 18), grow=4))
        for change in self.search.textChanged, self.kind.currentIndexChanged, desk.theme.changed:
            change.connect(self._list)
        desk.closing.connect(self.stop)
        self.scroll_area.verticalScrollBar().valueChanged.connect(self._scrolled)

    def compare(self, older: Entry, newer: Entry) -> None:
        self.stop()
        self._editions = older, newer
        old, new = names(older, newer)
        self.between.setText(tr("From {older} to {newer}").format(older=old, newer=new))
        self.search.clear()
        self.kind.setCurrentIndex(0)
        self.count_label.clear()
        say(self.state, tr("Comparing…"))
        work = partial(self._desk.vade.links.changes, older, newer, self._watch)
        self._desk.finds.run(work, self._compared, partial(say, self.state), latest=self)

    def stop(self) -> None:
        self._watch.stop.set()
        self._watch = Watch()
        self._desk.finds.drop(self)
        self._changes = []
        self._list()

    def _compared(self, changes: list[Change]) -> None:
        self._changes = changes
        self._list()

    def _list(self) -> None:
        kind, sought = self.kind.currentData(), self.search.text()
        self.listed = [c for c in self._changes if kind in (None, c.concern) and c.mentions(sought)]
        self.count_label.setText(trn("{n} change", "{n} changes", len(self.listed)))
        nothing = (
            tr("No change matches.")
            if self._changes
            else tr("No difference was found in their text.")
        )
        say(self.state, "" if self.listed else nothing)
        refill(self._sheet)
        self.cards = []
        self.scroll_area.verticalScrollBar().setValue(0)
        self._extend()

    def _scrolled(self, position: int) -> None:
        bar = self.scroll_area.verticalScrollBar()
        if position and bar.maximum() - position < bar.pageStep():
            self._extend()

    def _extend(self) -> None:
        for number in range(len(self.cards), min(len(self.cards) + _BATCH, len(self.listed))):
            change = self.listed[number]
            if not number or self.listed[number - 1].concern != change.concern:
                self._sheet.addWidget(label(HEADINGS[change.concern], "heading"))
            self.cards.append(self._card(change))
            self._sheet.addWidget(self.cards[-1])

    def _card(self, change: Change) -> QFrame:
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setColumnStretch(1, 1)
        sides = zip(_SIDES, self._editions, (change.old, change.new), strict=True)
        top = place = next(filter(None, (change.old, change.new))).place
        for (side, colour), entry, wording in sides:
            if not wording:
                continue
            parts = column(gap=2)
            if place != (place := wording.place):
                parts.addWidget(label(place, "small"))
            parts.addWidget(self._marked(wording, colour))
            if wording.ocr:
                parts.addWidget(
                    label(tr("Read from a scan (OCR). Check it on the page."), "remark")
                )
            page, opener = wording.passage.page, partial(self._open, entry, wording)
            spoken = tr("Open {reference}").format(reference=_paged(name(entry), page))
            link = button(_paged(side, page), opener, "citation", name=spoken)
            link.setMinimumWidth(link.fontMetrics().horizontalAdvance(_paged(side, 8888)) + 8)
            line = grid.rowCount()
            grid.addWidget(link, line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(parts, line, 1)
        title = label(" · ".join(filter(None, [_HOW[change.how], top])), "section")
        return frame(column(title, grid, gap=4, margin=(12, 9)), "card")

    def _marked(self, wording: Wording, colour: str) -> QLabel:
        """Bold as well as coloured. Never struck out: a line through "0.5" hides its point."""
        ink, ground = (self._desk.theme.colour(key).name() for key in (colour, f"{colour}_soft"))
        made = label(render("window", "marked", wording.runs, ink, ground), copyable=True)
        made.setTextFormat(Qt.TextFormat.RichText)
        made.setAccessibleName(wording.text)
        return made

    def _open(self, entry: Entry, wording: Wording) -> None:
        def show(found: Quote | None) -> None:
            if found:
                self.opened.emit(found)
            else:
                gone = tr("{name} has been erased or read again since.")
                self._desk.problem.emit(gone.format(name=name(entry)))

        read = partial(self._desk.vade.documents.quote, entry, wording.passage)
        self._desk.reads.run(read, show, latest=self)
