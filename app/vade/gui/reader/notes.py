"""The list of the open document's highlights and notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.engine.annotations import Annotation
from vade.gui.desk import Desk
from vade.gui.layouts import column, flow
from vade.gui.reader.clippings import Clipping, Clippings, place_words
from vade.gui.viewer.marking import Marking
from vade.gui.widgets import button, field, notice, say, shortcut
from vade.translation import tr

_WORDS_SHOWN = 400  # characters


class Notes(QFrame):
    opened = Signal(object)

    def __init__(self, desk: Desk, marking: Marking) -> None:
        super().__init__()
        self._marking = marking
        self._listed: list[Annotation] = []
        self.search = field(tr("Find in your notes"), tr("Find in your notes"))
        self.remark = notice("muted")
        self.list = Clippings(tr("Your highlights and notes"), desk.theme)
        self._actions = []
        for keys, text, name, act in (
            ("N", tr("Note"), tr("Write or edit its note (N)"), marking.edit),
            ("C", tr("Card"), tr("Make a card of it (C)"), lambda a: marking.make_card(a.quote)),
            ("Del", tr("Remove"), tr("Remove the highlight (Delete)"), marking.remove),
        ):
            self._actions.append(button(text, partial(self._act, act), name=name))
            shortcut(self.list, keys, partial(self._act, act), focused=True)
        parts = self.search, self.remark, self.list, flow(*self._actions, gap=6)
        self.setLayout(column(*parts, gap=6))
        self.list.opened.connect(lambda row: self.opened.emit(self._listed[row].quote))
        self.list.currentRowChanged.connect(self._offer)
        self.search.textChanged.connect(self._list)
        marking.listed.connect(self._list)
        self._list()

    def _list(self) -> None:
        every, words, row = self._marking.annotations, self.search.text(), self.list.currentRow()
        chosen = self._listed[row].id if row >= 0 else None
        self._listed = [one for one in every if one.holds(words)]
        self.list.show_clippings(list(map(_clipping, self._listed)))
        ids = [one.id for one in self._listed]
        self.list.setCurrentRow(ids.index(chosen) if chosen in ids else -1)
        advice = tr("Select some words of the document, then choose Highlight or Note.")
        none = tr("No highlight or note has those words.") if every else advice
        say(self.remark, "" if ids else none)
        self._offer()

    def _offer(self) -> None:
        for action in self._actions:
            action.setEnabled(self.list.currentRow() >= 0)

    def _act(self, act: Callable[[Annotation], object]) -> None:
        if (row := self.list.currentRow()) >= 0:
            act(self._listed[row])


def _clipping(annotation: Annotation) -> Clipping:
    quote = annotation.quote
    words = quote.text
    if len(words) > _WORDS_SHOWN:  # Never within a number.
        words = words[:_WORDS_SHOWN].rpartition(" ")[0] + " […]"
    lost = "" if quote.locations else tr("No longer found in these words")
    return Clipping(
        "", " · ".join(filter(None, (lost, place_words(quote)))), words, annotation.note
    )
