"""Keyword search: every place that has some exact words, and the user's notes that have them."""

from dataclasses import dataclass

from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import NO_FILTERS, Filters
from vade.progress import Watch
from vade.search.occurrences import Snippet, Tally, snippet, tallies
from vade.search.phrases import phrases
from vade.system.text import storable

__all__ = ["Keywords", "Matches", "Snippet", "Tally"]


@dataclass(frozen=True)
class Matches:
    typed: str
    phrases: tuple[str, ...]
    documents: tuple[Tally, ...]
    unread: int
    """How many of the documents that were searched have pages that could not be."""

    @property
    def count(self) -> int:
        return sum(one.count for one in self.documents)


class Keywords:
    def __init__(self, library: Library) -> None:
        self._library = library

    def find(
        self, typed: str, *, filters: Filters = NO_FILTERS, watch: Watch | None = None
    ) -> Matches:
        """Counts every match. Their words are read only when `snippets` asks for them."""
        library, wanted = self._library, phrases(typed := storable(typed))
        found = library.steadily(lambda: tallies(library, wanted, filters, watch or Watch()))
        unread = sum(bool(entry.unread_pages) for entry in library.incomplete(filters))
        return Matches(typed, tuple(phrase.text for phrase in wanted), tuple(found), unread)

    def snippets(self, tally: Tally, start: int = 0, stop: int | None = None) -> list[Snippet]:
        entry = self._library.entry(tally.entry.id)
        if entry.reader != tally.entry.reader:  # Its blocks have other numbers now.
            raise VadeError(f"{entry.file} has been read again since. Search once more.")
        made = (snippet(self._library, entry, place) for place in tally.places[start:stop])
        return list(filter(None, made))
