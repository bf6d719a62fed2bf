"""How this was found, for a test question: where each stage put the right passage."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.layouts import flow
from vade.gui.quality.picker import SourceDialog
from vade.gui.quotes.trace import StageTree
from vade.gui.widgets import button, label, say
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.quality.descriptions import STAGES
from vade.workspaces.quality.interface import Explanation, Outcome


class MissDialog(SourceDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.setWindowTitle(tr("How this was found"))
        self.explanation: Explanation | None = None
        self._question = label(look="heading", copyable=True)
        self._verdict, self._ranks = label(look="strong"), label()
        self._remarks = label(look="warning")
        self.stages = StageTree(130)
        self.stages.currentItemChanged.connect(self._open_line)
        self._sources: dict[QTreeWidgetItem, Quote | None] = {}
        self.expected = button(tr("Right passage"), partial(self._open, "expected"))
        self.given = button(tr("Vade’s quote"), partial(self._open, "given"))
        self.also = button(tr("Vade’s is right too…"), self._count_as_right)
        foot = flow(self.expected, self.given, self.also, None, button(tr("Close"), self.accept))
        above = self._question, self._verdict, self._ranks, self._remarks
        self.lay_out(*above, self.stages, foot, grow=4)
        self.finished.connect(lambda: desk.questions.drop(self))

    def start(self, source: Path | None, outcome: Outcome) -> None:
        self._question.setText(outcome.question)
        self._blank(tr("Asking it again…"))
        self.open()
        explain = partial(self.desk.quality.explain, source, outcome)
        self.desk.questions.run(explain, self._explain, self._blank, latest=self)

    def _blank(self, message: str) -> None:
        self.explanation, self._sources = None, {}
        self._verdict.setText(message)
        self.stages.clear()
        self.clear_source()
        for part in self._ranks, self._remarks, self.expected, self.given, self.also:
            part.hide()

    def _explain(self, found: Explanation) -> None:
        self.explanation, case = found, found.case
        if found.given_is_right:
            self._verdict.setText(tr("Asked again just now, it is handled rightly."))
        elif case.absent:
            self._verdict.setText(tr("Vade answers, though the library should have no answer."))
        elif found.given:
            self._verdict.setText(tr("Vade does not put the right answer first."))
        else:
            self._verdict.setText(tr("Vade gives no answer."))
        if any(found.ranks.values()):
            ranks = (f"{STAGES[stage]} {rank or '–'}" for stage, rank in found.ranks.items())
            text = tr("Rank of the right passage: {ranks}").format(ranks=" · ".join(ranks))
            say(self._ranks, text)
        elif not case.absent and (case.grades or not case.options):
            say(self._ranks, tr("No stage of the search found the right passage."))
        say(self._remarks, " ".join(found.remarks))

        for lines, quotes in zip(self.stages.show_trace(found.trace), found.sources, strict=True):
            for line, quote in zip(lines, quotes, strict=True):
                self._sources[line] = quote
                if quote in found.right:
                    line.setText(0, tr("Right: {passage}").format(passage=line.text(0)))
                    line.setForeground(0, self.desk.theme.colour("accent"))
        self.expected.setVisible(found.expected is not None)
        self.given.setVisible(found.given is not None)
        self.also.setVisible(bool(case.id and found.given and not found.given_is_right))
        self._open("expected" if found.expected else "given")

    def _open(self, which: str) -> None:
        if quote := getattr(self.explanation, which, None):
            self.source.open_source(quote)

    def _open_line(self, line: QTreeWidgetItem | None) -> None:
        if line and (quote := self._sources.get(line)):
            self.source.open_source(quote)

    def _count_as_right(self) -> None:
        found, desk = self.explanation, self.desk
        if not (found and (id := found.case.id) and (quote := found.given)):
            return

        def agreed() -> None:
            desk.change_quality(partial(desk.quality.questions.accept, id, quote))
            self.accept()

        text = tr("Count this as a right answer from now on?\n\n{headings}\n“{quote}”")
        text = text.format(headings=quote.context, quote=quote.text)
        confirm(self, text, tr("Count as right"), agreed)
