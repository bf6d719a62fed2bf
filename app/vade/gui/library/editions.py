"""The links between editions: those that wait for the user, a document's own, and new ones."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QRadioButton, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import Dialog
from vade.gui.layouts import column, fill, flow, frame, refill, row
from vade.gui.library.table import DocumentList
from vade.gui.widgets import button, field, label
from vade.library.editions.records import Editions, name
from vade.library.records import Entry, LinkState, Shelf
from vade.translation import retold, tr, trn

_STATES = {
    LinkState.SUGGESTED: tr("suggested"),
    LinkState.CONFIRMED: tr("confirmed"),
    LinkState.REJECTED: tr("rejected"),
}


class _Links(QFrame):
    compared = Signal(Entry, Entry)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._links = desk, desk.vade.links
        self._body = column(gap=6)
        self._showing: object = None

    def _is_new(self, state: object) -> bool:
        """Buttons that are made again at each refresh would lose the click and the keyboard."""
        if new := state != self._showing:
            self._showing = state
            refill(self._body)
        return new

    def _actions(self, link: Editions, look: str = "") -> list[QPushButton]:
        pair, change = (link.older.id, link.newer.id), self._desk.change_library
        confirm = partial(change, partial(self._links.confirm, *pair))
        undo = partial(change, partial(self._links.undo, *pair))
        waits = link.state is LinkState.SUGGESTED
        return [
            button(tr("What changed"), partial(self.compared.emit, link.older, link.newer), look),
            *([button(tr("Confirm"), confirm, look, name=tr("Confirm the link"))] if waits else []),
            button(
                tr("Undo link"), undo, look, name=tr("Undo the link, so that both documents answer")
            ),
        ]


class Suggestions(_Links):
    """A recognised link is in force already, so it stays in sight until it is dealt with."""

    waiting = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setProperty("look", "caution")
        self.setAccessibleName(tr("A newer edition was recognised"))
        self.setLayout(column(self._body, margin=(14, 10)))
        self.hide()
        read = partial(self._links.suggested, 1)
        desk.follow(desk.library_changed, read, lambda got: self._show(*got))

    def _show(self, latest: list[Editions], total: int) -> None:
        self.setVisible(bool(latest))
        self.waiting.emit(total)
        if not (self._is_new((latest, total)) and latest):
            return
        older, newer = latest[0].names
        news = tr("{newer} looks like a newer edition of {older}.").format(newer=newer, older=older)
        effect = tr("Answers now come from the newer one. {why}").format(
            why=retold(latest[0].reason)
        )
        actions = flow(*self._actions(latest[0]), None)
        if total > 1:
            work = partial(self._desk.change_library, self._links.confirm_all)
            words = trn("Confirm {n} link", "Confirm all {n} links", total)
            actions.addWidget(button(words, work, "link"))
        fill(self._body, label(news, "strong"), label(effect), actions)


class EditionList(_Links):
    """The older and newer editions of the selected document."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setLayout(self._body)

    def describe(self, entry: Entry) -> None:
        read = partial(self._links.of, entry.id)
        self._desk.reads.run(read, partial(self._show, entry), latest=self)

    def _show(self, entry: Entry, found: list[Editions]) -> None:
        if not self._is_new((entry, found)):
            return
        for link in found:
            older, newer = link.names
            is_older = link.older.id == entry.id
            which, other = (
                (tr("Newer edition"), newer) if is_older else (tr("Older edition"), older)
            )
            heading = label(f"{which} · {_STATES[link.state]}", "section")
            actions = flow(*self._actions(link, "link"), None, gap=4)
            parts = column(heading, label(other), actions, gap=2, margin=(10, 8))
            self._body.addWidget(frame(parts, "card"))

        def choose() -> None:
            LinkDialog(self, self._desk, entry).open()

        self._body.addLayout(row(button(tr("Link to another edition…"), choose, "link"), None))


class LinkDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, entry: Entry) -> None:
        super().__init__(parent, tr("Link editions"), 780, 520)
        self._desk, self._entry = desk, entry
        self.search = field(tr("Search the documents"), tr("Search titles and file names"))
        self.list = DocumentList(desk, tr("The other edition"))
        self.search.textChanged.connect(lambda text: self.list.look_for(Shelf(matching=text)))
        self.list.setSelectionMode(DocumentList.SelectionMode.SingleSelection)
        self.list.selected.connect(self._selected)
        self.newer = QRadioButton(tr("The one chosen here is newer, and answers instead"))
        self.newer.setChecked(True)
        self.older = QRadioButton(tr("The one chosen here is older, and stops answering"))
        self.link = button(tr("Link"), self._link, "primary")
        title = label(tr("Choose another edition of {name}").format(name=name(entry)), "heading")
        foot = row(None, button(tr("Cancel"), self.reject), self.link)
        parts = title, self.search, self.list, self.newer, self.older, self.problem, foot
        self.setLayout(column(*parts, gap=10, margin=(20, 18), grow=2))
        self._selected()
        self.list.look_for(Shelf())

    def _selected(self) -> None:
        other, entry = next(map(self.list.table.entries.get, self.list.chosen), None), self._entry
        self.link.setEnabled(other is not None and other.id != entry.id)
        if other and other.provenance.date and entry.provenance.date:
            earlier = other.provenance.date < entry.provenance.date
            (self.older if earlier else self.newer).setChecked(True)

    def _link(self) -> None:
        pair = [self._entry.id, *self.list.chosen][:: 1 if self.newer.isChecked() else -1]

        work = partial(self._desk.vade.links.confirm, *pair)
        self._desk.change_library(work, self.accept, self.warn, self)
