"""The facts of the case, as they were read. They stay until they are changed or ended."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton

from vade.clinical.frame import Fact, Frame, Role, Slot
from vade.gui.ask.chips import intent_chip, named, shortened, wording
from vade.gui.layouts import column, flow, frame, refill, row
from vade.gui.widgets import button, caption, field, label, menu_of
from vade.translation import tr, trn

_MOST = 8
"""Beyond so many facts, the plain words of a long story are folded away."""


def _slots(case: Frame, fact: Fact) -> list[Slot]:
    typed = (slot for slot in case.slots if slot.typed)
    return [s for s in typed if re.search(rf"(?<!\w){re.escape(s.typed)}(?!\w)", fact.text)]


def _wording(slot: Slot) -> str:
    """All of a case is carried over, so no chip need say so."""
    return wording(replace(slot, inherited=False))


def _is_translated(slot: Slot) -> bool:
    """That a woman is an adult goes without saying."""
    return slot.corrected or (slot.role is not Role.POPULATION and "“" in _wording(slot))


def _is_plain(slots: Sequence[Slot]) -> bool:
    return all(s.role is Role.TERM and s.is_present and not s.corrected for s in slots)


def _reading(fact: Fact, slots: Sequence[Slot]) -> str:
    """Its own words, but for those that were translated, corrected or taken as denied."""
    own = shortened(fact.text)
    if values := [slot for slot in slots if slot.role is Role.VALUE]:
        converted = any(map(_is_translated, values))
        return f"{', '.join(map(named, values))} (“{own}”)" if converted else own
    if not all(slot.is_present for slot in slots):
        return ", ".join(map(_wording, slots))
    for slot in filter(_is_translated, slots):
        own = own.replace(slot.typed, _wording(slot), 1)
    return own


class CaseBar(QFrame):
    amended = Signal(object, str)
    """A `Fact` and the words for it, if any; or None and the words to add."""
    corrected = Signal(Frame)
    narrowed = Signal(Frame)
    """The drug or condition of a page is to be asked about, for this patient."""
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
        self._case: Frame | None = None
        self.narrow = button(tr("Ask for this patient"), lambda: self.narrowed.emit(self._case))
        general = label(tr("This page is about all patients, not this one."), "strong")
        self._general = frame(row(general, self.narrow, margin=(10, 4), grow=0), "caution")
        self.end = button(tr("New case"), self.ended.emit, "link", name=tr("New case (Ctrl+N)"))
        top = row(self._facts, self.end, grow=0)
        top.setAlignment(self.end, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(top, self.entry, self._general, gap=6, margin=(22, 6)))
        self.hide()

    def show_case(
        self, case: Frame | None, facts: Sequence[Fact], *, resumable: bool, paged: bool
    ) -> None:
        """`resumable` offers to ask again for the patient who was left behind.

        Over a drug's or a condition's page, it shows only if there is a patient.
        """
        self._case = case
        self.entry.hide()
        self.setVisible(case is not None and not (paged and not case.follow_up))
        self._general.setVisible(paged)
        self.chips = [self._chip(case, fact) for fact in facts] if case else []
        refill(self._facts)
        if case:
            self.intent = intent_chip(case, self.corrected.emit)
            add = button(tr("Add…"), partial(self._edit, None), "link", name=tr("Add a fact"))
            same = [button(tr("Same patient"), self.resumed.emit, "link")] if resumable else []
            title = label(tr("Case"), "small", wrap=False)
            pairs = zip(self.chips, facts, strict=True) if facts[_MOST:] else ()
            plain = [chip for chip, fact in pairs if _is_plain(_slots(case, fact))]
            more = button(trn("{n} more", "{n} more", len(plain)), look="link")
            refill(self._facts, title, *self.chips, more, self.intent, add, *same, None)
            more.setVisible(bool(plain))
            more.clicked.connect(more.hide)
            for chip in plain:
                chip.hide()
                more.clicked.connect(chip.show)

    def cancel(self) -> bool:
        """Whether a fact was being typed."""
        typing = self.entry.isVisible()
        self.entry.hide()
        return typing

    def _chip(self, case: Frame, fact: Fact) -> QPushButton:
        slots = _slots(case, fact)
        text = _reading(fact, slots)
        name = tr("Case: {fact}. Change it or strike it out").format(fact=text)
        chip = button(text, look="chip", name=name)
        chip.setMinimumWidth(1)
        chip.setProperty("corrected", any(slot.corrected for slot in slots))
        menu = menu_of(chip)
        menu.addAction(tr("Change…"), partial(self._edit, fact))
        menu.addAction(tr("Strike out"), partial(self.amended.emit, fact, ""))
        for slot in slots:
            if _is_translated(slot) or not slot.is_present:
                misread = tr("“{typed}” is misread: ignore it").format(typed=shortened(slot.typed))
                menu.addAction(caption(misread), partial(self.corrected.emit, case.without(slot)))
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
