"""A part that is short enough to be a heading, with what its own words and type say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from vade.clinical.quantities.units import dose_units
from vade.clinical.terms import fold, terms
from vade.document import Role
from vade.readers.language import language, wording
from vade.readers.tree.listings import key
from vade.readers.tree.numbering import Number
from vade.readers.tree.part import Part, Place
from vade.readers.tree.roles import role_named


@dataclass(eq=False)
class Candidate:
    part: Part
    at: int
    """Its place among the document's parts."""
    number: Number | None = None
    listed: dict[str, int] = field(default_factory=dict)
    """Its level in each listing that has it."""
    sectional: bool = False
    """Its number counts the document's sections."""
    odds: float = 0
    """The log odds that it is a heading."""
    until: int = -1
    """The last part that numbering shows to be within it."""
    last_page: float = inf
    has_list: bool = False
    """A list under it counts as it does."""
    doubt: float = 0
    """The chances, added up, that each later heading ended it."""
    parent: "Candidate | None" = None
    doubtful: set["Candidate"] = field(default_factory=set)
    """Those above it that may have ended before it."""

    @cached_property
    def place(self) -> Place:
        return self.part.place or Place()

    @cached_property
    def page(self) -> int:
        return self.part.block.page or 0

    @cached_property
    def words(self) -> str:
        """Without its number."""
        return self.part.text[self.number.length if self.number else 0 :]

    @cached_property
    def spelt(self) -> list[str]:
        return re.findall(r"\w+", fold(self.words)) or [""]

    @cached_property
    def key(self) -> str:
        return key(self.part.text)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(term for term in terms(self.words, language()) if term.isalpha())

    @cached_property
    def capitals(self) -> bool:
        words = (self.words or self.part.text).partition("(")[0]
        upper, lower = sum(map(str.isupper, words)), sum(map(str.islower, words))
        return self.part.style.small_caps or upper > max(4, 1.3 * lower)

    @cached_property
    def look(self) -> tuple[object, ...]:
        """What headings of one rank have in common."""
        counted = self.number and (self.number.scheme, len(self.number.counts))
        return self.part.style, self.place.shaded, self.capitals, counted

    @cached_property
    def is_topic(self) -> bool:
        """Such as "Dose", which belongs to the drug or condition before it."""
        return wording("headings", "topics").match(self.words) is not None

    @cached_property
    def is_group(self) -> bool:
        return wording("headings", "populations").match(self.words) is not None

    @cached_property
    def is_order(self) -> bool:
        return wording("headings", "orders").match(self.words) is not None

    @cached_property
    def has_dose(self) -> bool:
        text = self.words
        numbers = re.finditer(r"[\d½¼¾] ?", text)
        return any(dose_units(language()).match(text, number.end()) for number in numbers)

    @cached_property
    def role(self) -> Role | None:
        return role_named(self.words)

    @cached_property
    def is_opening(self) -> bool:
        return wording("headings", "openings").fullmatch(self.words.strip(" :.")) is not None

    @property
    def is_outer(self) -> bool:
        return self.role in (Role.FRONT, Role.REFERENCES)


def lineage(heading: Candidate | None) -> Iterator[Candidate]:
    """The heading and those above it, innermost first."""
    while heading:
        yield heading
        heading = heading.parent
