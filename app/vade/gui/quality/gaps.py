"""The topics that were asked and not found: which documents the library needs next."""

from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.layouts import column, frame, row, stack
from vade.gui.quality.lines import Lines
from vade.gui.widgets import empty_state, label
from vade.translation import tr, trn
from vade.workspaces.quality.interface import Topic

_MOST_TOPICS = 500


class Gaps(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.topics = Lines(tr("Topics that were not found"))
        advice = tr(
            "Topics that were asked and not found show which documents to add. They are read "
            "from your history, and go when you delete it."
        )
        self._views = stack(
            empty_state(tr("Nothing is missing yet"), advice),
            frame(column(label(advice, "muted"), self.topics, grow=1)),
        )
        self.setLayout(row(self._views))

    def refresh(self) -> None:
        self._desk.reads.run(self._desk.quality.not_found, self._show, latest=self)

    def _show(self, topics: list[Topic]) -> None:
        self.topics.fill(map(_line, topics[:_MOST_TOPICS]), self.topics.currentRow())
        self._views.setCurrentIndex(bool(topics))


def _line(topic: Topic) -> str:
    count = len(topic.questions)
    asked = trn("{topic} · asked {n} time", "{topic} · asked {n} times", count, topic=topic.name)
    return f"{asked}\n“{topic.questions[-1]}”"
