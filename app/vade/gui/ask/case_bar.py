"""The facts of the case, which stay until they are changed, struck out or ended."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from vade.clinical.frame import Fact
from vade.gui.ask.chips import shortened
from vade.gui.language import tr
from vade.gui.layouts import column, flow, refill
from vade.gui.widgets import button, field, label, menu_of


class CaseBar(QFrame):
    amended = Signal(object, str)
    """A `Fact` and the words for it, if any; or None and the words to add."""
    resumed = Signal()
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Case"))
        self.chips: list[QPushButton] = []
        self._changing: Fact | None = None
        self._facts = flow(gap=5)
        self.entry = field(tr("A fact of the case"), tr("Such as 14 kg, or pregnant"), longest=200)
        self.entry.returnPressed.connect(self._submit)
        self.setLayout(column(self._facts, self.entry, gap=6, margin=(22, 8)))
        self.show_facts(())

    def show_facts(self, facts: Sequence[Fact], *, resumable: bool = False) -> None:
        """`resumable` offers to ask again for the patient who was left behind."""
        self.chips = [self._chip(fact) for fact in facts]
        add = button(tr("Add…"), partial(self._edit, None), "link", name=tr("Add a fact"))
        end = button(tr("End"), self.ended.emit, "link", name=tr("End the case"))
        same = [button(tr("Same patient"), self.resumed.emit, "changed")] if resumable else []
        title = label(tr("Case"), "small", wrap=False)
        refill(self._facts, title, *self.chips, add, None, *same, end)
        self.entry.hide()
        self.setVisible(bool(facts) or resumable)

    def cancel(self) -> bool:
        """Whether a fact was being typed."""
        typing = self.entry.isVisible()
        self.entry.hide()
        return typing

    def _chip(self, fact: Fact) -> QPushButton:
        name = tr("Case: {fact}. Change it or strike it out").format(fact=fact.text)
        chip = button(shortened(fact.text), look="intent", name=name)
        menu = menu_of(chip)
        menu.addAction(tr("Change…"), partial(self._edit, fact))
        menu.addAction(tr("Strike out"), partial(self.amended.emit, fact, ""))
        return chip

    def _edit(self, fact: Fact | None) -> None:
        self._changing = fact
        self.entry.setText(fact.text if fact else "")
        self.entry.show()
        self.entry.selectAll()
        self.entry.setFocus()

    def _submit(self) -> None:
        self.entry.hide()
        if (words := self.entry.text().strip()) or self._changing:
            self.amended.emit(self._changing, words)
