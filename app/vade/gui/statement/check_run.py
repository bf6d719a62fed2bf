"""The course of a check, apart from how it looks."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from vade.engine.checks import CheckedSentence
from vade.gui.desk import Desk
from vade.library.records import Filters
from vade.progress import Progress, Watch
from vade.translation import tr


class CheckRun(QObject):
    """Each sentence is a job of its own, so that a question waits for one sentence at most."""

    checked = Signal(CheckedSentence)
    ended = Signal(str)
    """With why it ended early, if it did."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.running = False
        self.total = 0
        """How many sentences there are; zero until that is known."""

    def start(self, text: str, filters: Filters) -> None:
        reports: list[Progress] = []

        def sentences() -> Iterator[tuple[CheckedSentence, int]]:
            watch = Watch(reports.append)
            for checked in self._desk.vade.check_statement(text, filters=filters, watch=watch):
                yield checked, reports[-1].total

        self.running, self.total = True, 0
        self._advance(sentences())

    def stop(self) -> None:
        if self.running:
            self._desk.questions.drop(self)
            self._end(tr("Stopped. The rest of the text was not checked."))

    def _advance(self, sentences: Iterator[tuple[CheckedSentence, int]]) -> None:
        def show(result: tuple[CheckedSentence, int] | None) -> None:
            if result:
                checked, self.total = result
                self._advance(sentences)
                self.checked.emit(checked)
            else:
                self._end("")

        self._desk.questions.run(lambda: next(sentences, None), show, self._end, latest=self)

    def _end(self, why: str) -> None:
        self.running = False
        self.ended.emit(why)
