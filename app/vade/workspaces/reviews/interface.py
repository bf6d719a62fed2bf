"""Reviews, as the window and the command line use it. The window lists the topics at each start."""

from pathlib import Path

from vade.engine import Vade
from vade.library.records import Filters
from vade.progress import Watch
from vade.workspaces.reviews.records import Review, Topic
from vade.workspaces.reviews.references import name, vancouver
from vade.workspaces.reviews.report import conditions, news
from vade.workspaces.reviews.topics import LONGEST_TOPIC, Topics, draft

__all__ = ["LONGEST_TOPIC", "Reviews", "conditions", "name", "news", "vancouver"]


class Reviews:
    def __init__(self, vade: Vade) -> None:
        self._vade = vade
        self.topics = Topics(vade.library)

    def start(self, topic: str, filters: Filters, watch: Watch) -> Review:
        return self.topics.add(self._review(draft(topic, filters), watch))

    def review(self, id: int, watch: Watch) -> Review:
        return self._review(self.topics.get(id), watch)

    def export(self, review: Review, path: Path) -> None:
        from vade.workspaces.reviews.exports import export

        export(self._vade.library, review, path)

    def _review(self, topic: Topic, watch: Watch) -> Review:
        from vade.workspaces.reviews.reviewing import review

        return review(self._vade, topic, watch)
