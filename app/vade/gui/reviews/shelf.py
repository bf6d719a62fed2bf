"""The saved reviews, kept up to date with the library whether or not their screen is open."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from vade.gui.desk import Desk
from vade.progress import Watch
from vade.translation import tr, trn

if TYPE_CHECKING:
    from vade.workspaces.reviews.records import Review, Topic


class Shelf(QObject):
    """All reviews are made on one thread, so a later change is never undone by an earlier one."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.activity = desk.activity("reviews")
        self.topics: list[Topic] | None = None
        """None until they have been read."""
        self.reviews: dict[int, Review] = {}
        self.open: int | None = None
        """The review on screen, which alone follows an import while that runs."""
        self._stale: set[int] = set()
        self.stopped = False
        desk.library_changed.connect(self.refresh)
        desk.bin_emptied.connect(self._forget)
        for activity in desk.imports, self.activity:
            activity.changed.connect(self.catch_up)
        self.refresh()

    def refresh(self) -> None:
        def listed(topics: "list[Topic]") -> None:
            self.topics, self.stopped = topics, False
            self._stale = {topic.id for topic in topics}
            self.reviews = {id: made for id, made in self.reviews.items() if id in self._stale}
            self._announce()
            self.catch_up()

        # The workspace is imported on that thread, so that the window does not wait for it.
        self.activity.worker.run(lambda: self._desk.reviews.topics.all(), listed, latest=self)

    def catch_up(self) -> None:
        id = self.open if self.open in self._stale else min(self._stale, default=None)
        waits = self.activity.tasks or (self._desk.imports.tasks and id != self.open)
        if id is None or waits or self.stopped:
            return
        self._stale.discard(id)
        self.remake(id)

    def remake(self, id: int) -> None:
        self.make(partial(self._desk.reviews.review, id))

    def make(
        self, work: "Callable[[Watch], Review]", then: "Callable[[Review], object]" = lambda _: None
    ) -> None:
        def made(review: "Review") -> None:
            self.reviews[review.topic.id] = review
            others = [topic for topic in self.topics or () if topic.id != review.topic.id]
            self.topics = sorted([*others, review.topic], key=lambda topic: topic.id)
            then(review)
            self._announce()

        def stopped() -> None:
            self.stopped = True
            self.changed.emit()

        self.activity.start(tr("Making the review"), work, made, self.failed.emit, stopped)

    def news(self, id: int) -> int:
        return sum(bool(s.news) for s in self.reviews[id].studies) if id in self.reviews else 0

    def _announce(self) -> None:
        count = sum(map(self.news, self.reviews))
        words = trn(
            "{n} study is new or newly retracted", "{n} studies are new or newly retracted", count
        )
        self._desk.attention.emit("Reviews", count, words)
        self.changed.emit()

    def _forget(self) -> None:
        """The quotes that it holds may be erased text."""
        self.activity.stop()
        self.reviews = {}
        self._announce()
        self.refresh()
