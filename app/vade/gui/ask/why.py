"""Why this result: each stage of the search, with its candidates and their scores."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from vade.answer.answer import Answer
from vade.gui.widgets import button, column, counted, label, row, tooltip
from vade.search.trace import Ranked


def _candidate(place: int, ranked: Ranked) -> QTreeWidgetItem:
    source = (f"p. {ranked.page} of " if ranked.page else "") + ranked.file
    item = QTreeWidgetItem([f"{place}.  {ranked.text}", f"{ranked.score:.3f}", source])
    item.setToolTip(0, tooltip(f"{ranked.context}: {ranked.text}"))
    item.setToolTip(2, tooltip(source))
    if ranked.context:
        item.addChild(QTreeWidgetItem([f"Under: {ranked.context}"]))
    for name, added in sorted(ranked.features.items(), key=lambda pair: -abs(pair[1])):
        item.addChild(QTreeWidgetItem([name.replace("_", " "), f"{added:+.3f}"]))
    return item


class WhyDialog(QDialog):
    def __init__(self, parent: QWidget, answer: Answer) -> None:
        super().__init__(parent)
        self.setWindowTitle("Why this result")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(940, 580)
        self.stages = QTreeWidget()
        self.stages.setAccessibleName("Stages of the search")
        self.stages.setHeaderLabels(["Stage and passage", "Score", "Source"])
        self.stages.setColumnWidth(0, 560)
        self.stages.setColumnWidth(1, 80)
        for stage in answer.trace:
            name = stage.name[:1].upper() + stage.name[1:]
            top = QTreeWidgetItem([f"{name} · {counted(len(stage.candidates), 'passage')}"])
            top.addChildren([_candidate(*pair) for pair in enumerate(stage.candidates, 1)])
            self.stages.addTopLevelItem(top)
            top.setExpanded(stage is answer.trace[-1])
        advice = (
            "The last stage decides. Open a passage to see what each feature added to its score. "
            "Scores compare only within a stage."
            if answer.trace
            else "No record of this search was kept. Ask again to see one."
        )
        taken = label(f"Quotes found in {answer.seconds.quotes:.2f} s", "small", wrap=False)
        foot = row(taken, None, button("Close", self.accept))
        parts = label(answer.question, "heading"), label(advice, "muted"), self.stages, foot
        self.setLayout(column(*parts, margin=(20, 18), grow=2))
