"""The library's documents as they are listed and cited, and the saved answers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vade.answer import formats, source_status
from vade.answer.answer import Answer, Note, Status
from vade.answer.source_status import ERASED, MISREAD
from vade.clinical.frame import Frame
from vade.clinical.lists import LANGUAGES
from vade.document import Passage
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import Asked, Entry, Shelf
from vade.library.storage import browsing
from vade.readers.suffixes import is_paged
from vade.search import quoting
from vade.search.anchors import Anchors, Placed
from vade.search.quote import Quote

__all__ = [
    "ERASED",
    "LANGUAGES",
    "MISREAD",
    "Documents",
    "Placed",
    "SavedAnswers",
    "language_names",
]


def language_names() -> dict[str, str]:
    """In English, by code."""
    from vade.clinical.languages import names

    return names()


class Documents:
    def __init__(self, library: Library) -> None:
        self._library = library

    def ids(self, shelf: Shelf) -> list[int]:
        return browsing.ids(self._library, shelf)

    def entries(self, ids: Sequence[int]) -> list[Entry]:
        return browsing.entries(self._library, ids)

    def file_under(self, ids: Sequence[int], collection: str, *, member: bool) -> None:
        for entry in self.entries(ids):
            others = [name for name in entry.collections if name != collection]
            self._library.set_collections(entry.id, [*others, collection] if member else others)

    def set_language(self, id: int, language: str) -> None:
        """By its English name or its code. A region, as in pt-BR, makes no difference."""
        names, given = language_names(), language.strip().casefold()
        codes = {name.casefold(): code for code, name in names.items()}
        if (code := codes.get(given, given.replace("_", "-").partition("-")[0])) not in names:
            raise VadeError(
                f"Vade knows no language {language}. Give a code or an English name, such as fr "
                "or French."
            )
        self._library.edit(id, replace(self._library.entry(id).provenance, language=code))

    def erasure_warning(self) -> str:
        return browsing.erasure_warning(self._library)

    def standing(self, cited: Quote | Entry) -> tuple[Entry | None, list[Note]]:
        """The document as it is now, unless it was erased, and what must be said of it."""
        entry = self._library.find(cited.sha256, cited.record)
        return entry, source_status.standing(self._library, entry)

    def pages(self, entry: Entry) -> Path | None:
        """Its original, if that has pages to draw."""
        return self._library.original(entry) if is_paged(entry.file) else None

    def place(self, quote: Quote) -> Placed:
        return Anchors(self._library).place(quote)

    def quote(self, entry: Entry, passage: Passage) -> Quote | None:
        return quoting.quote(self._library, entry, passage)


class SavedAnswers:
    def __init__(self, library: Library) -> None:
        self._library = library

    def entries(self, matching: str) -> list[tuple[Asked, str]]:
        """Each with the first warning about a source that it rests on, if any."""
        found = self._library.history.entries(matching)
        warnings = source_status.flags([asked.answer_json for asked in found], self._library)
        return list(zip(found, warnings, strict=True))

    def save(self, answer: Answer, replacing: int | None = None) -> int | None:
        """A sentence that arrives after the bin was emptied must not write its quote back."""
        cited = *answer.quotes, *answer.sections, *(caution.quote for caution in answer.cautions)
        if all(self._library.find(quote.sha256, quote.record) for quote in cited):
            # A bare "8 kg" says nothing in a list, and no search for its drug would find it.
            asked = answer.frame.question if answer.frame.follow_up else answer.question
            return self._library.history.save(asked, formats.dumps(answer), replacing)
        return None

    def save_page(self, name: str) -> None:
        if [asked.question for asked in self._library.history.entries(limit=1)] != [name]:
            self.save(Answer(name, Status.ANSWERED, Frame(name)))

    def load(self, asked: Asked) -> Answer:
        return self.current(formats.loads(asked.answer_json))

    def current(self, answer: Answer) -> Answer:
        return source_status.current(answer, self._library)
