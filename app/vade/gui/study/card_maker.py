"""Shows the cards that a quote or its section would give, for the user to tick."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import Dialog
from vade.gui.language import tr, trn
from vade.gui.layouts import column, flow, frame, refill, row, scrolling
from vade.gui.study.face import FaceView
from vade.gui.widgets import PlainList, button, choices, field, label, shortcut
from vade.progress import Watch
from vade.search.quote import Quote
from vade.workspaces.study.interface import Cloze, Proposal

_BEFORE = 45  # characters of a quote before its gap, in the list
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class CardMaker(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, quote: Quote, *more: Quote) -> None:
        """`more` are the other lines of a selection."""
        super().__init__(parent, tr("Make cards"), 760, 620)
        self._desk, self._quote, self._deck = desk, quote, desk.study.deck
        self._more, self._watch = more, Watch()
        self.proposals: list[Proposal] = []
        sections = [
            (tr("All under “{heading}”").format(heading=step), depth)
            for depth, step in enumerate(quote.path, 1)
        ]
        whole = [] if sections else [(tr("The whole document"), 0)]
        self.scope = choices(
            tr("Make cards from"), [(tr("This quote"), -1), *reversed(sections), *whole]
        )
        self.list = PlainList(tr("Proposed cards. Space ticks or unticks one"))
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
        parts = scope, flow(self.state, tick, untick, grow=0), self.list, preview, own
        self.setLayout(column(*parts, self.problem, foot, margin=(18, 16)))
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
        propose = partial(self._deck.propose, depth=None if depth < 0 else depth, watch=self._watch)
        quotes = self._quote, *(self._more if depth < 0 else ())

        def work() -> list[Proposal]:
            return [proposal for quote in quotes for proposal in propose(quote)]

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
        doubtful = sum(not (p.advised or p.held) for p in self.proposals)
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
        elif all(proposal.held for proposal in self.proposals):
            state = tr("You have all of these cards already.")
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
    cloze = proposal.cloze
    text, (_, start, end) = cloze.quote.text, cloze.gaps[0]
    before = text[:start]
    if len(before) > _BEFORE:
        before = "…" + before[-_BEFORE:].partition(" ")[2]
    words = f"{before}[{cloze.answer}]{text[end:]}"
    if proposal.held:
        return tr("Already a card: {words}").format(words=words)
    return words if proposal.advised else tr("Check the source: {words}").format(words=words)
