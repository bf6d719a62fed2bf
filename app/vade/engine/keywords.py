"""Keyword search: every place that has some exact words, and the user's notes that have them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from vade.engine.annotations import Annotation, Annotations
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import NO_FILTERS, Filters
from vade.progress import Watch
from vade.search.occurrences import Snippet, Tally, snippet, tallies
from vade.search.phrases import LONGEST, QUOTES, Phrase, phrases
from vade.system.text import storable

__all__ = ["Keywords", "Matches", "Snippet", "Tally"]


@dataclass(frozen=True)
class Matches:
    phrases: tuple[str, ...]
    documents: tuple[Tally, ...]
    annotations: tuple[Annotation, ...]
    unread: int
    """How many of the documents that were searched have pages that could not be."""

    @property
    def count(self) -> int:
        return sum(one.count for one in self.documents)


class Keywords:
    def __init__(self, library: Library) -> None:
        self._library = library

    @staticmethod
    def quoted(typed: str) -> bool:
        """Whether it asks for exact words. A question may quote some, or be pasted in quotes."""
        return typed.startswith(tuple(QUOTES)) and "?" not in typed and len(typed) <= LONGEST

    def find(
        self, typed: str, *, filters: Filters = NO_FILTERS, watch: Watch | None = None
    ) -> Matches:
        """Counts every match. Their words are read only when `snippets` asks for them."""
        library, wanted = self._library, phrases(storable(typed))
        found = library.steadily(lambda: tallies(library, wanted, filters, watch or Watch()))
        unread = sum(bool(entry.unread_pages) for entry in library.incomplete(filters))
        texts = tuple(phrase.text for phrase in wanted)
        return Matches(texts, tuple(found), tuple(self._noted(wanted, filters)), unread)

    def _noted(self, wanted: Sequence[Phrase], filters: Filters) -> Iterator[Annotation]:
        """`Annotations.find` takes any part of a word, in any document, so it only narrows."""
        library = self._library
        searched = cache(lambda: set(library.searched(filters)))
        for one in Annotations(library).find(" ".join(p.letters for p in wanted)):
            said = " | ".join((one.note, one.quote.text, *one.quote.path))
            if all(phrase.spans(said) for phrase in wanted):
                entry = library.find(one.quote.sha256, one.quote.record)
                yield from [one] if entry and entry.id in searched() else []

    def snippets(self, tally: Tally, start: int = 0, stop: int | None = None) -> list[Snippet]:
        entry = self._library.entry(tally.entry.id)
        if entry.reader != tally.entry.reader:  # Its blocks have other numbers now.
            raise VadeError(f"{entry.file} has been read again since. Search once more.")
        made = (snippet(self._library, entry, place) for place in tally.places[start:stop])
        return list(filter(None, made))
