"""How long work reports its progress and learns that it should stop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

from vade.errors import Cancelled


@dataclass(frozen=True)
class Progress:
    stage: str
    """What is being done, in words for the user: "Reading layout"."""
    done: int
    total: int
    """Zero when the amount of work is unknown."""
    item: str = ""


@dataclass(frozen=True)
class Watch:
    """Handed to long work by whoever waits for it. Another thread may set `stop`."""

    on_progress: Callable[[Progress], None] = lambda _: None
    stop: Event = field(default_factory=Event)

    def report(self, stage: str, done: int, total: int, item: str = "") -> None:
        self.check()
        self.on_progress(Progress(stage, done, total, item))

    def check(self) -> None:
        if self.stop.is_set():
            raise Cancelled
