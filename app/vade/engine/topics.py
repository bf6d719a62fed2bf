"""The pages of drugs and conditions. They need no models."""

from collections.abc import Callable

from vade.clinical.frame import Frame, Role
from vade.clinical.vocabulary import Vocabulary
from vade.library.library import Library
from vade.library.records import NO_FILTERS, Filters
from vade.progress import Watch
from vade.topics.gathering import gather
from vade.topics.page import Page
from vade.topics.resolution import Names


class Topics:
    def __init__(
        self, library: Library, vocabulary: Vocabulary, read: Callable[[str], Frame]
    ) -> None:
        self._library, self._names = library, Names(library, vocabulary, read)

    def named(self, text: str) -> str | None:
        """The drug or condition, if the text is its name and nothing more."""
        subject = self._names.known(text)
        return subject.name if subject else None

    def page(
        self,
        name: str,
        role: Role | None = None,
        *,
        filters: Filters = NO_FILTERS,
        watch: Watch | None = None,
    ) -> Page:
        """`role` is for a name that no vocabulary has."""
        library, subject = self._library, self._names.subject(name, role)
        with library.yielding():
            return library.steadily(lambda: gather(library, subject, filters, watch or Watch()))
