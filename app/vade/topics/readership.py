"""Whom a document's doses are for, where neither they nor their headings say."""

from collections.abc import Sequence
from functools import cached_property

from vade.clinical.population.groups import PREGNANCY, naming
from vade.clinical.reading import read
from vade.document import Block
from vade.topics.page import Topic

_YOUNG, _GROWN = ("child", "infant", "neonate"), ("adult", "elderly", PREGNANCY)
_FEWEST, _TIMES, _BLOCKS_APART = 3, 3, 20
_SAMPLE = 80  # blocks


class Readership:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._texts = [block.text for block in blocks]

    def ages(self, *, per_kg: bool) -> list[Topic]:
        """None at all, if it may as well be a child's as an adult's."""
        if not self._speaks_of_children:
            return [Topic.ADULT_DOSE]
        if self._doses_by_weight:
            return [Topic.CHILD_DOSE]
        return [] if per_kg else [Topic.ADULT_DOSE]

    @cached_property
    def _speaks_of_children(self) -> bool:
        """Not beside numbers: a book for all ages says "Children: 5 mg", and never "adults"."""
        young = sum(_count(text, _YOUNG) for text in self._texts if not _has_number(text))
        if young < max(_FEWEST, len(self._texts) / _BLOCKS_APART):
            return False
        return young >= _TIMES * sum(_count(text, _GROWN) for text in self._texts)

    @cached_property
    def _doses_by_weight(self) -> bool:
        """Half of the doses that name no child."""
        texts = [text for text in self._texts if _has_number(text) and not _count(text, _YOUNG)]
        sample = texts[:: len(texts) // _SAMPLE + 1]
        weighed = [dose.amount.per_kg for text in sample for dose in read(text).doses]
        return 2 * sum(weighed) >= len(weighed) > 0


def _count(text: str, groups: Sequence[str]) -> int:
    return sum(len(naming(group).findall(text)) for group in groups)


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text))
