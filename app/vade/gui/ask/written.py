"""The written answer, as its checked sentences arrive."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QPushButton

from vade.answer.answer import Answer, NoteKind, Sentence
from vade.gui.layouts import Panel, column, frame, refill, row
from vade.gui.quotes.support import show_support
from vade.gui.theme import scaled
from vade.gui.widgets import button, label, notice, say
from vade.translation import tr, trn

_ROOM = 74
"""Its title and two lines, kept from the first moment so that the section below stays still."""


class WrittenAnswer(Panel):
    opened = Signal(int)
    """The number of a section."""

    def __init__(self) -> None:
        super().__init__("written", tr("Written answer"))
        self.citations: list[QPushButton] = []
        self._sentences = column(gap=8)
        self.state = label(look="muted")
        self.failure = label(look="remark")
        self._reasons = column(gap=2)
        self.reasons = frame(self._reasons)
        self.why = button("", lambda: self.reasons.setVisible(self.reasons.isHidden()), "link")
        self.warning = notice("danger")
        title = label(tr("Written from the section below"), "section")
        parts = self.warning, self._sentences, self.state, self.failure, self.reasons, None
        words = column(row(title, self.why, grow=0), *parts, gap=4, margin=(14, 8))
        self._room = row(words, gap=0)
        self.setLayout(self._room)
        self.reasons.hide()
        self.hide()

    def follow(self, answer: Answer, *, writing: bool = False, stopped: bool = False) -> None:
        """Sentences already shown are left alone, so that they keep their selection and focus."""
        for sentence in answer.sentences[self._sentences.count() :]:
            self._sentences.addWidget(line := frame(self._line(sentence, answer)))
            line.show()  # Now, so that the room it takes can be made up for before it is painted.

        # The sentence itself stays unseen: a wrong dose, once read, is remembered.
        refill(self._reasons, *(label(f"•  {one.reason}", "small") for one in answer.withheld))
        self.why.setText(
            trn("{n} sentence withheld. Why?", "{n} sentences withheld. Why?", len(answer.withheld))
        )
        self.why.setVisible(bool(answer.withheld))

        failure = " ".join(note.text for note in answer.notes if note.kind is NoteKind.WRITER)
        say(self.failure, failure)
        state = ""
        if writing:
            state = tr("Writing… Each sentence is checked before it is shown.")
            self._room.addStrut(scaled(_ROOM))
        elif stopped:
            state = tr("Stopped.")
        elif answer.withheld:
            state = tr("No sentence passed the check. Rely on the section.")
        say(self.state, state if stopped or not answer.sentences else "")
        self.setVisible(bool(state or failure or answer.sentences))

    def _line(self, sentence: Sentence, answer: Answer) -> QLayout:
        """The keyboard reaches a sentence by its citations, which show its support too."""
        words = label(sentence.text, "quote", copyable=True)
        line = row(words, gap=4, grow=0)
        # A saved answer may hold no support.
        supports = dict(zip(sentence.quotes, sentence.support, strict=False))
        title = tr("Supported by section {number}")
        lies_in = {n: answer.sections_of((n,))[0] for n in sentence.quotes}
        cited = {n: (title.format(number=lies_in[n] + 1), why) for n, why in supports.items()}
        show_support(words, *cited.values())
        for number, section in lies_in.items():
            name = tr("Open {reference}").format(reference=answer.quotes[number].reference)
            opens = partial(self.opened.emit, section)
            citation = button(str(section + 1), opens, "citation", name=name)
            if number in cited:
                show_support(citation, cited[number])
            self.citations.append(citation)
            line.addWidget(citation, alignment=Qt.AlignmentFlag.AlignTop)
        return line
