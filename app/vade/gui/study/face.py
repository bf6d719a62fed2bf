"""One side of a card, and the words for when it is due."""

from collections.abc import Sequence
from datetime import timedelta

from markupsafe import Markup, escape
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from vade.answer.answer import Note
from vade.gui.layouts import column
from vade.gui.quotes.notes import arranged, note_widget
from vade.gui.theme import highlighter
from vade.gui.widgets import label
from vade.system.templates import render
from vade.translation import tr, trn
from vade.workspaces.study.faces import face, warnings
from vade.workspaces.study.interface import Asks, Cloze, rounded


def hint(asks: Asks) -> str:
    return {
        Asks.DOSE: tr("[dose?]"),
        Asks.FREQUENCY: tr("[how often?]"),
        Asks.TIME: tr("[time?]"),
        Asks.AGE: tr("[age?]"),
        Asks.THRESHOLD: tr("[threshold?]"),
        Asks.VALUE: tr("[value?]"),
        Asks.DRUG: tr("[drug?]"),
        Asks.WORDS: tr("[words?]"),
    }[asks]


def interval_text(interval: timedelta) -> str:
    n, unit = rounded(interval)
    return {
        "min": trn("{n} minute", "{n} minutes", n),
        "h": trn("{n} hour", "{n} hours", n),
        "d": trn("{n} day", "{n} days", n),
        "mo": trn("{n} month", "{n} months", n),
        "y": trn("{n} year", "{n} years", n),
    }[unit]


def _rich(markup: str, look: str) -> QLabel:
    made = label(markup, look)
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    return made


class FaceView(QFrame):
    def __init__(self, cloze: Cloze, notes: Sequence[Note], *, revealed: bool) -> None:
        super().__init__()

        def words(hidden: str, asks: Asks) -> str:
            return hidden if revealed else hint(asks)

        def gap(hidden: str, asks: Asks) -> Markup:
            return Markup(render("window", "marked", [(words(hidden, asks), True)], *highlighter()))

        shown = face(cloze, gap, escape)
        said = warnings(cloze, notes, revealed=revealed)
        above, below = arranged(said)
        last = shown.headings[-1:]
        self.spoken = " ".join([*(note.text for note in said), face(cloze, words).text])
        parts = (
            *(note_widget(note) for note in said if note.is_standing),
            *above,
            _rich(" › ".join([shown.title, *shown.headings[:-1]]), "small"),
            *(_rich(heading, "strong") for heading in last),
            _rich(render("card", "in_window", shown), "quote"),
            # A footnote often restates the dose.
            *(label(footnote, "small") for footnote in cloze.quote.notes if revealed),
            *below,
        )
        self.setLayout(column(*parts, gap=6))
        self.setAccessibleName(tr("The answer") if revealed else tr("The question"))
        self.setAccessibleDescription(self.spoken)
