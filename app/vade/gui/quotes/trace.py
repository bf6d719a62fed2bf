"""How an answer was found: each stage of the search, with its candidates and their scores."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from vade.answer.answer import Answer
from vade.gui.dialogs import Dialog
from vade.gui.layouts import column, row
from vade.gui.widgets import button, label, tooltip
from vade.search.trace import Ranked, Stage
from vade.translation import tr, trn

_STAGES = {
    "Keywords (BM25)": tr("Found by its words"),
    "Vectors": tr("Found by its meaning"),
    "Fused": tr("Both lists together"),
    "Cross-encoder": tr("Read closely beside the question"),
    "Final": tr("Final order"),
}
_FEATURES = {
    "cross-encoder": tr("Reads like an answer"),
    "vectors": tr("Close in meaning"),
    "keywords": tr("Shares rare words with the question"),
    "neighbours_found": tr("The lines round it were found too"),
    "covers_question": tr("Has what the question names"),
    "covers_with_neighbours": tr("Has it, with the lines round it"),
    "lacks_drug": tr("Does not name the drug"),
    "in_band": tr("For this weight or age"),
    "same_patients": tr("For such a patient, or this route"),
    "other_patients": tr("For other patients, or another route"),
    "has_what_is_asked": tr("Gives the kind of thing that is asked for"),
    "not_advice": tr("Reports a study or lists sources, and is not advice"),
    "only_leads_in": tr("Only introduces what follows"),
}


def _candidate(place: int, ranked: Ranked) -> QTreeWidgetItem:
    source = ranked.file
    if ranked.page:
        source = tr("p. {page} of {file}").format(page=ranked.page, file=ranked.file)
    item = QTreeWidgetItem([f"{place}.  {ranked.text}", f"{ranked.score:.3f}", source])
    item.setToolTip(0, tooltip(f"{ranked.context}: {ranked.text}"))
    item.setToolTip(2, tooltip(source))
    if ranked.context:
        item.addChild(QTreeWidgetItem([tr("Under: {headings}").format(headings=ranked.context)]))
    for name, added in sorted(ranked.features.items(), key=lambda pair: -abs(pair[1])):
        item.addChild(
            QTreeWidgetItem([_FEATURES.get(name.replace(" ", "_"), name), f"{added:+.3f}"])
        )
    return item


class StageTree(QTreeWidget):
    def __init__(self, source_width: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Steps of the search"))
        self.setHeaderLabels([tr("Step and passage"), tr("Weight"), tr("Source")])
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setColumnWidth(2, source_width)

    def show_trace(self, trace: Sequence[Stage]) -> list[list[QTreeWidgetItem]]:
        """Returns the line of each candidate of each stage."""
        self.clear()
        lines = [[_candidate(*pair) for pair in enumerate(s.candidates, 1)] for s in trace]
        for stage, candidates in zip(trace, lines, strict=True):
            side, colon, own = stage.name.rpartition(": ")  # A comparison has two searches.
            name = side + colon + _STAGES.get(own, own)
            title = trn(
                "{stage} · {n} passage", "{stage} · {n} passages", len(candidates), stage=name
            )
            top = QTreeWidgetItem([title])
            top.addChildren(candidates)
            self.addTopLevelItem(top)
            top.setExpanded(stage is trace[-1])
        return lines


class WhyDialog(Dialog):
    def __init__(self, parent: QWidget, answer: Answer) -> None:
        super().__init__(parent, tr("How this was found"), 940, 580)
        self.stages = StageTree(260)
        self.stages.show_trace(answer.trace)
        advice = (
            tr(
                "These are the passages that Vade weighed, best first. Open one in the final order "
                "to see what counted for it (+) and against it (−). A weight is no measure of "
                "whether the advice is right."
            )
            if answer.trace
            else tr("No record of this search was kept. Ask again to see one.")
        )
        took = tr("Found in {seconds} s").format(seconds=f"{answer.seconds.quotes:.2f}")
        foot = row(label(took, "small", wrap=False), None, button(tr("Close"), self.accept))
        parts = label(answer.question, "heading"), label(advice, "muted"), self.stages, foot
        self.setLayout(column(*parts, margin=(20, 18), grow=2))
