"""What Ask shows before a question: how to ask, or how to get something to ask."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.filters import Scope
from vade.gui.layouts import column, refill
from vade.gui.widgets import button, empty_state
from vade.translation import tr, trn


class Greeting(QFrame):
    documents_wanted = Signal()
    sample_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._documents: int | None = None
        self._title = ""
        self._parts = column()
        self.setLayout(self._parts)
        desk.follow(desk.library_changed, desk.vade.library.count, self._show)

    def show_scope(self, scope: Scope) -> None:
        self._title = "" if len(scope.titles) != 1 else "".join(scope.titles.values())
        refill(self._parts, self._advice(self._documents or 0))

    def _show(self, documents: int) -> None:
        if documents != self._documents:
            self._documents = documents
            refill(self._parts, self._advice(documents))

    def _advice(self, documents: int) -> QFrame:
        if documents and self._title:
            return empty_state(tr("Ask this document"), self._title)
        if documents:
            return empty_state(
                trn("Ask your {n} document", "Ask your {n} documents", documents),
                tr(
                    "Type a question, with the patient’s age or weight if it matters.\n"
                    "Type only a drug or a condition, for its page.\n"
                    "Put words in “quotes” to find every mention of them."
                ),
            )
        return empty_state(
            tr("Start with your own documents"),
            tr(
                "Vade answers only from what you give it: guidelines, formularies, labels, papers. "
                "Drop files on this window, or try it on a short fictional handbook."
            ),
            button(tr("Add documents…"), self.documents_wanted.emit, "primary"),
            button(tr("Try the sample"), self.sample_wanted.emit),
        )
