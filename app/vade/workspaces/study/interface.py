"""Study, as the window and the command line use it."""

from pathlib import Path

from vade.engine import Vade
from vade.search.quote import Quote
from vade.workspaces.study.bookmarks import Bookmark, Bookmarks
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.deck import Card, Deck, Proposal, Queue
from vade.workspaces.study.facts import Asks
from vade.workspaces.study.schedule import Grade, rounded
from vade.workspaces.study.section import usual_depth
from vade.workspaces.study.sources import Sourced, moment, sourcing

__all__ = ["Asks", "Bookmark", "Card", "Cloze", "Grade", "Proposal", "Queue", "Sourced", "Study"]
__all__ += ["moment", "rounded", "usual_depth"]


class Study:
    def __init__(self, vade: Vade) -> None:
        self._vade = vade
        self.deck, self.bookmarks = Deck(vade), Bookmarks(vade.library)

    def sourced(self, *quotes: Quote) -> list[Sourced]:
        return list(map(sourcing(self._vade.library), quotes))

    def export(self, path: Path, matching: str = "") -> int:
        """As an Anki deck. Returns the number of cards."""
        from vade.workspaces.study.anki import export

        export(cards := self.deck.cards(matching), path)
        return len(cards)
