"""The box, what it searches, and what can be done with whatever stands above it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from vade.answer.paper.printout import Printout
from vade.gui.ask.chips import keywords_of
from vade.gui.ask.composer import Composer
from vade.gui.ask.consultation import Consultation
from vade.gui.ask.marking import Marking
from vade.gui.desk import Desk
from vade.gui.filters import FilterButton, Scope
from vade.gui.layouts import column, flow, frame, row
from vade.gui.paper.actions import copy
from vade.gui.paper.button import PaperButton
from vade.gui.widgets import button, field, menu_of, shortcut
from vade.translation import tr


class Foot(QFrame):
    words_wanted = Signal(str)

    def __init__(
        self,
        desk: Desk,
        consultation: Consultation,
        above: QScrollArea,
        beneath: Callable[[], QWidget | None],
    ) -> None:
        super().__init__()
        self._desk, self._state = desk, consultation
        self._name = ""
        self._printout: Callable[[], Printout] | None = None
        self.question = field(tr("Question"), look="question", longest=2000)
        stop = button(tr("Stop"), consultation.stop, "citation", name=tr("Stop writing (Esc)"))
        self.composer = Composer(self.question, stop, above, beneath)

        self.filters = FilterButton(desk, tr("Filters (Ctrl+Shift+F)"))
        whole = partial(self.filters.set_scope, Scope())
        self.unfilter = button(tr("Whole library"), whole, "link", name=tr("Clear filters"))
        self._scope = frame(row(self.filters.sign, self.unfilter, grow=0))
        self._scope.hide()
        self.filters.changed.connect(self._show_scope)
        exact = tr("Find exact words in every document (Ctrl+Enter)")
        self.finding = button(tr("Find words"), self._find, "quiet", glyph="find", name=exact)
        self.print = PaperButton(desk, lambda: self._printout() if self._printout else None)
        copies = tr("Copy (Ctrl+Shift+C)")
        self.copy = button(tr("Copy"), self._copy, "quiet", glyph="copy", name=copies)

        self.more = button("", look="keep", glyph="more", name=tr("More about this answer"))
        menu = menu_of(self.more)
        self.marking = Marking(self, desk, consultation)
        menu.addAction(self.marking)
        self.why = menu.addAction(tr("How this was found…"), self._explain)
        for action, keys in (self.marking, "Ctrl+M"), (self.why, "Ctrl+I"):
            action.setShortcut(keys)
            self.addAction(action)
        for keys, pressed in {
            "Ctrl+Shift+F": self.filters.click,
            "Ctrl+Return": self._find,
            "Ctrl+Shift+C": self.copy.click,
        }.items():
            shortcut(self, keys, pressed)
        actions = flow(self.finding, self.filters, None, self.print, self.copy, self.more, gap=2)
        parts = self.composer.status, self._scope, self.composer.entry, actions
        self.setLayout(column(*parts, gap=4, margin=(22, 6)))

    def follow(self, printout: Callable[[], Printout] | None, name: str = "") -> None:
        """Offers what applies to an answer, or to the page that has this `name`."""
        state, self._printout, self._name = self._state, printout, name
        self.more.setEnabled(state.answer is not None)
        for action in self.print, self.copy:
            action.setEnabled(printout is not None)
        self.question.setPlaceholderText(
            tr("A follow-up, a question or a drug")
            if state.after
            else tr("A question, a drug or a condition")
        )
        self.composer.show_writing(state.writing)

    def _show_scope(self) -> None:
        self._scope.setVisible(bool(self.filters.scope.conditions))

    def _find(self) -> None:
        """What is in the box, or else what is on screen. With neither, it shows how to ask."""
        answer, typed = self._state.answer, self.question.text().strip()
        shown = keywords_of(answer.frame) if answer else self._name and f"“{self._name}”"
        if words := typed if typed.strip('" ') else shown:
            self.question.clear()
            self.words_wanted.emit(words)
        else:
            self.question.setText('""')
            self.question.setFocus()
            self.question.setCursorPosition(1)

    def _explain(self) -> None:
        from vade.gui.quotes.trace import WhyDialog

        if answer := self._state.answer:
            WhyDialog(self.window(), answer).open()

    def _copy(self) -> None:
        if self._printout:
            copy(self._desk, self._printout())
            self.copy.setText(tr("Copied"))
            QTimer.singleShot(1500, self.copy, lambda: self.copy.setText(tr("Copy")))
