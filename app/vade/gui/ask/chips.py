"""How the question was read, as chips that the user can strike out or change."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from vade.clinical.frame import Frame, Intent, Role, Slot
from vade.clinical.shown_names import own_name, worded
from vade.gui.widgets import button, label, menu_of
from vade.translation import in_figures, tr

_GAP = 5
_LONGEST = 44
_KEYWORDS = 3
_DECIMAL = re.compile(r"\d+\.\d+")
_INTENTS = {
    Intent.FACT: tr("fact"),
    Intent.DOSE: tr("dose"),
    Intent.SIDE_EFFECTS: tr("side effects"),
    Intent.INTERACTION: tr("interaction"),
    Intent.COMPARISON: tr("comparison"),
    Intent.ACTION: tr("what to do"),
    Intent.LITERATURE: tr("literature"),
}
_ROLES = {
    Role.DRUG: tr("Drug"),
    Role.CONDITION: tr("Condition"),
    Role.POPULATION: tr("Population"),
    Role.ROUTE: tr("Route"),
    Role.VALUE: tr("Value"),
    Role.TERM: tr("Term"),
}


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def named(slot: Slot) -> str:
    if slot.role is Role.VALUE:
        return _DECIMAL.sub(lambda number: in_figures(number[0]), worded(slot.name))
    return (slot.is_present and own_name(slot)) or worded(slot.name)


def wording(slot: Slot) -> str:
    name = shortened(named(slot))
    text = tr("not {term}").format(term=name) if slot.negated else name
    if slot.relative:
        text = tr("someone else's {term}").format(term=name)
    if slot.inherited:
        return tr("{term} (from last question)").format(term=text)
    typed, read = ("".join(words.casefold().split()) for words in (slot.typed, named(slot)))
    if slot.corrected:
        return tr("{term} (corrected from “{typed}”)").format(
            term=text, typed=shortened(slot.typed)
        )
    evident = slot.role is Role.TERM and typed.startswith(read)
    evident = evident or (slot.role is Role.VALUE and read.endswith(typed))
    evident = evident or (slot.role is Role.DRUG and read.replace("+", "") == typed)
    if typed and typed != read and not evident and not (slot.negated and typed.endswith(read)):
        return f"{text} (“{shortened(slot.typed)}”)"
    return text


def keywords_of(frame: Frame, *, generic: bool = False) -> str:
    """What to find for a question: its drugs and conditions, or else a few of its words.

    They are as typed unless `generic`, since a document may say either "Lasix" or "furosemide".
    """
    words: list[str] = []
    for slot in frame.having(Role.DRUG, Role.CONDITION) or frame.having(Role.TERM):
        renamed = slot.corrected or not slot.typed or (generic and slot.role is not Role.TERM)
        words += (slot.parts or [slot.name]) if renamed else [slot.typed]
    return " ".join(f"“{word}”" for word in [*dict.fromkeys(map(str.lower, words))][:_KEYWORDS])


def intent_chip(frame: Frame, corrected: Callable[[Frame], object]) -> QPushButton:
    asked = _INTENTS[frame.intent]
    name = tr("Asking for: {what}. Change it").format(what=asked)
    chip = button(asked, look="intent", name=name)
    menu = menu_of(chip)
    for intent in Intent:
        menu.addAction(_INTENTS[intent], partial(corrected, replace(frame, intent=intent)))
    return chip


class FrameChips(QWidget):
    """For a question that has no case bar. It flows its chips over as many lines as they need."""

    corrected = Signal(Frame)

    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self.intent = intent_chip(frame, self.corrected.emit)
        self.chips = [self._chip(frame, slot) for slot in frame.slots]
        self._parts: list[QLabel | QPushButton] = [
            label(tr("Read as"), "small", wrap=False),
            self.intent,
        ]
        self._parts += self.chips
        self._texts = {part: part.text() for part in self._parts}
        for part in self._parts:
            part.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _chip(self, frame: Frame, slot: Slot) -> QPushButton:
        name = tr("{role}: {term}. Remove it and ask again")
        return button(
            f"{wording(slot)}  ×",
            partial(self.corrected.emit, frame.without(slot)),
            "changed" if slot.corrected else "chip",
            name=name.format(role=_ROLES[slot.role], term=wording(slot)),
        )

    def _flow(self, width: int, *, place: bool) -> int:
        height = max(part.sizeHint().height() for part in self._parts)
        x = y = 0
        for part in self._parts:
            metrics, text = part.fontMetrics(), self._texts[part]
            padding = part.sizeHint().width() - metrics.horizontalAdvance(part.text())
            whole = metrics.horizontalAdvance(text) + padding
            wanted = min(whole, width)
            if x and x + wanted > width:
                x, y = 0, y + height + _GAP
            if place:
                # A button that is too narrow would lose both ends, and "not" with them.
                cut = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width - padding)
                part.setText(text if whole <= width else cut)
                part.setGeometry(x, y, wanted, height)
            x += wanted + _GAP
        return y + height

    def heightForWidth(self, width: int) -> int:
        return self._flow(width, place=False)

    def sizeHint(self) -> QSize:
        return QSize(400, self.intent.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow(self.width(), place=True)
