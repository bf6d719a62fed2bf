"""The form in which a review is started."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.filters import FilterButton, Scope
from vade.gui.layouts import centred, column, flow, frame
from vade.gui.widgets import button, field, label, notice, say
from vade.translation import tr
from vade.workspaces.reviews.interface import LONGEST_TOPIC


class StartForm(QFrame):
    submitted = Signal(str, object)
    """A topic and its filters."""
    cancelled = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.topic = field(
            tr("Topic"),
            tr("Such as: zinc for diarrhoea in children"),
            look="question",
            longest=LONGEST_TOPIC,
        )
        self.topic.returnPressed.connect(self._submit)
        self.filters, self.problem = FilterButton(desk), notice("problem")
        self.cancel = button(tr("Cancel"), self.cancelled.emit)
        self.start = button(tr("Start the review"), self._submit, "primary")
        advice = tr(
            "Name the treatment, test or exposure first, then the condition. Vade lists the papers "
            "in your library that are on that topic, quotes what each found, and shows what is new "
            "when more arrive."
        )
        sources = tr(
            "Vade fetches no papers. Drop exports from PubMed, Embase, Cochrane or Zotero (RIS, "
            "nbib, XML, BibTeX), or the papers’ PDFs, on this window."
        )
        parts = column(
            None,
            label(tr("Review the evidence on a topic"), "title"),
            label(advice, "muted"),
            self.topic,
            self.filters.sign,
            self.problem,
            flow(self.filters, None, self.cancel, self.start),
            label(sources, "small"),
            None,
            gap=12,
            margin=(20, 20),
        )
        self.setLayout(column(centred(frame(parts), 620)))
        self.setFocusProxy(self.topic)
        self.reset()

    def reset(self) -> None:
        self.topic.clear()
        say(self.problem, "")
        self.filters.set_scope(Scope())

    def _submit(self) -> None:
        say(self.problem, "")
        self.submitted.emit(self.topic.text(), self.filters.scope.filters)
