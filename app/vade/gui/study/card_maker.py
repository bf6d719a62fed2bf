"""Shows the cards that a quote or its section would give, for the user to tick."""

from collections.abc import Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from vade.document import CELL
from vade.gui.desk import Desk
from vade.gui.dialogs import Dialog
from vade.gui.layouts import column, flow, frame, refill, row, scrolling
from vade.gui.study.face import FaceView
from vade.gui.widgets import PlainList, button, choices, field, label, shortcut
from vade.progress import Watch
from vade.search.quote import Quote
from vade.search.section import Section
from vade.translation import tr, trn
from vade.workspaces.study.faces import face
from vade.workspaces.study.interface import Cloze, Proposal

_BEFORE, _LONGEST = 70, 190  # characters of a quote in the list: before its first gap, and in all
_OPEN = "\0"
"""Marks a gap, since the quote may have brackets of its own."""
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class CardMaker(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, quote: Quote, *more: Quote) -> None:
        """`more` are the other lines of a selection."""
        super().__init__(parent, tr("Make cards"), 940, 560)
        self._desk, self._quote, self._deck = desk, quote, desk.study.deck
        self._more, self._watch = more, Watch()
        self.proposals: list[Proposal] = []
        sections = [
            (tr("All under “{heading}”").format(heading=step), depth)
            for depth, step in enumerate(quote.path, 1)
        ]
        whole = [] if sections else [(tr("The whole document"), 0)]
        shown = tr("This section") if isinstance(quote, Section) else tr("This quote")
        self.scope = choices(tr("Make cards from"), [(shown, -1), *reversed(sections), *whole])
        self.list = PlainList(tr("Proposed cards. Space ticks or unticks one"))
        self.list.setWordWrap(True)
        self._preview = column(margin=(14, 11))
        preview = scrolling(frame(self._preview, "card"), tr("The front of the chosen card"))
        self.words = field(tr("Other words to hide"), tr("Other words of the quote to hide"))
        self.state = label(look="muted")
        self.add = button("", self._add, "primary")
        scope = row(label(tr("Make cards from"), "strong", wrap=False), self.scope, grow=1)
        tick = button(tr("Tick all"), partial(self._tick, _TICKED), "link")
        untick = button(tr("Untick all"), partial(self._tick, _UNTICKED), "link")
        own = row(self.words, button(tr("Hide them"), self._hide_words), grow=0)
        foot = flow(None, button(tr("Cancel"), self.reject), self.add)
        sides = row(self.list, preview, gap=12)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        parts = scope, flow(self.state, tick, untick, grow=0), sides, own
        self.setLayout(column(*parts, self.problem, foot, margin=(18, 14), grow=2))
        self.scope.currentIndexChanged.connect(self._propose)
        self.list.currentRowChanged.connect(self._show_card)
        self.list.itemChanged.connect(self._count)
        self.words.returnPressed.connect(self._hide_words)
        self.finished.connect(lambda: self._watch.stop.set())
        desk.bin_emptied.connect(self.reject)
        shortcut(self, "Ctrl+Return", self.add.click)
        self.list.setFocus()
        self._propose()

    @property
    def ticked(self) -> list[Cloze]:
        states = (self.list.item(n).checkState() for n in range(self.list.count()))
        return [
            p.cloze for p, state in zip(self.proposals, states, strict=False) if state == _TICKED
        ]

    def _propose(self) -> None:
        self._watch.stop.set()
        self._watch, depth = Watch(), self.scope.currentData()
        self.proposals = []
        self.list.clear()
        self._list([])
        self.state.setText(tr("Looking for doses, timings, thresholds and drugs…"))
        depth = None if depth < 0 else depth
        work = partial(self._deck.propose, self._quote, depth, self._watch, self._more)
        self._desk.looks.run(work, self._list, self._fail, latest=self._deck, owner=self)

    def _list(self, proposals: Sequence[Proposal]) -> None:
        first = len(self.proposals)
        self.proposals += proposals
        for proposal in proposals:
            item = QListWidgetItem(_line(proposal))
            item.setCheckState(_TICKED if proposal.advised else _UNTICKED)
            if proposal.held:
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
            self.list.addItem(item)
        self.list.setCurrentRow(first)
        self._show_card(self.list.currentRow())
        doubtful = sum(not (p.advised or p.held or p.alike) for p in self.proposals)
        state = tr("Untick what you do not want to learn.")
        if doubtful:
            state = trn(
                "{n} card is unticked because its source needs checking.",
                "{n} cards are unticked because their source needs checking.",
                doubtful,
            )
        elif not self.proposals:
            state = tr(
                "No dose, timing, threshold or drug to hide here. Choose your own words below."
            )
        elif all(proposal.held or proposal.alike for proposal in self.proposals):
            state = tr("You have all of these cards already, or ones like them.")
        self.state.setText(state)
        self.warn("")
        self._count()

    def _show_card(self, number: int) -> None:
        if 0 <= number < len(self.proposals):
            shown = self.proposals[number]
            refill(self._preview, FaceView(shown.cloze, shown.notes, revealed=False), None)
        else:
            refill(self._preview, label(self._quote.text, "quote", copyable=True), None)

    def _hide_words(self) -> None:
        def offer(proposal: Proposal) -> None:
            known = [other.cloze.identity for other in self.proposals]
            self.words.clear()
            if proposal.cloze.identity in known:
                self.list.setCurrentRow(known.index(proposal.cloze.identity))
            else:
                self._list([proposal])

        number = self.list.currentRow()
        quote = self.proposals[number].cloze.quote if number >= 0 else self._quote
        if words := self.words.text().strip():
            lines = quote, self._quote, *self._more
            quote = next((one for one in lines if words.casefold() in one.text.casefold()), quote)
            work = partial(self._deck.propose_hiding, quote, words)
            self._desk.looks.run(work, offer, self.warn, owner=self)

    def _tick(self, state: Qt.CheckState) -> None:
        self.list.blockSignals(True)
        for number, proposal in enumerate(self.proposals):
            self.list.item(number).setCheckState(_UNTICKED if proposal.held else state)
        self.list.blockSignals(False)
        self._count()

    def _count(self) -> None:
        ticked = len(self.ticked)
        self.add.setText(trn("Add {n} card", "Add {n} cards", ticked))
        self.add.setEnabled(bool(ticked))

    def _add(self) -> None:
        self._desk.change_study(partial(self._deck.add, self.ticked), self.accept, self._fail, self)

    def _fail(self, message: str) -> None:
        self.state.setText("")
        self.warn(message)


def _line(proposal: Proposal) -> str:
    shown = face(proposal.cloze, lambda hidden, _: f"{_OPEN}{hidden}]")
    before, _, rest = CELL.join(filter(None, shown.cells)).partition(_OPEN)
    if len(before) > _BEFORE:
        before = "…" + before[-_BEFORE:].partition(" ")[2]
    words = shorten(f"{before}[{rest.replace(_OPEN, '[')}", _LONGEST, placeholder="…")
    if proposal.alike:
        return tr("Like a card that you have: {words}").format(words=words)
    if proposal.held:
        return tr("Already a card: {words}").format(words=words)
    return words if proposal.advised else tr("Check the source: {words}").format(words=words)
