"""A source that is not in the library, such as a patient's note. It stays in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from vade.document import Block, Provenance
from vade.library.records import Entry

Blocks = Callable[[int, int], Sequence[Block]]
"""Gives a document's blocks from one number up to another. It is called off the UI thread."""


@dataclass(frozen=True, repr=False)
class Held:
    title: str
    blocks: tuple[Block, ...]
    pdf: bytes | None = None
    """The file itself, if it has real pages."""
    file: str = "source.pdf"
    """Gives the format of `pdf`, which may be a photo."""

    def between(self, first: int, end: int) -> Sequence[Block]:
        return self.blocks[first:end]

    def blocks_by_page(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for number, block in enumerate(self.blocks):
            for page in {word.page for word in block.words}:
                found.setdefault(page, []).append(number)
        return found

    @property
    def entry(self) -> Entry:
        """To cite it by. Like a document in the bin, it can have nothing kept of it."""
        return Entry(0, self.title, "", None, Provenance(self.title), binned=True, held=True)
