"""A source that is not in the library, such as a patient's note. It stays in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from vade.document import Block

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
