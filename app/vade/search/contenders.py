"""Gathers ranked passages into the sections that hold them, each with its share of the chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import exp

from vade.clinical.frame import Role
from vade.library.library import Library
from vade.search.candidate import Candidate
from vade.search.extent import REACH, Extent, Stretch
from vade.search.features import READ_TWICE
from vade.search.query import share

_MOST = 5
_LONGEST_PROTOCOL = 4_000  # characters, of which a screenful is shown


@dataclass(frozen=True, eq=False)
class Contender:
    candidates: list[Candidate]
    """Those that lie in it, best first."""
    chance: float
    stretch: Stretch
    extent: Extent

    @property
    def best(self) -> Candidate:
        return self.candidates[0]

    @property
    def line_share(self) -> float:
        """How much of its chance is its best line's: none, if that lacks the value asked for."""
        return shares(self.candidates)[self.best] * (self.best.has_what_is_asked > -1)

    @cached_property
    def evidence(self) -> dict[str, float]:
        """What its confidence is made from."""
        best, blocks = self.best, self.stretch.blocks
        text = " ".join(blocks[at.block].text[at.start : at.end] for at in self.extent.places)
        said = best.terms(best.glossary.spelt_out(text)), *best.own, best.above
        drugs = [concept for concept in best.query.asked if concept.role is Role.DRUG]
        return {
            "score": best.score / 5,
            "share": self.chance,
            "keywords": best.features["keywords"],
            "not advice": best.features["not advice"],
            "lacks drug": 1 - share(drugs, *said),
            "lacks condition": 1 - share(best.query.of(Role.CONDITION), *said),
            READ_TWICE: best.features.get(READ_TWICE, 0.0),
            "bias": 1.0,
        }


def shares(order: Sequence[Candidate]) -> dict[Candidate, float]:
    """Each one's chance of being the answer, supposing that one of them is."""
    best = max((candidate.score for candidate in order), default=0)
    odds = {candidate: exp(candidate.score - best) for candidate in order}
    total = sum(odds.values())
    return {candidate: own / total for candidate, own in odds.items()}


def contenders(library: Library, chances: Mapping[Candidate, float]) -> list[Contender]:
    """The likeliest first. No two hold the same passage."""
    left = dict(chances)
    found: list[Contender] = []
    while left and len(found) < _MOST:
        best = next(iter(left))
        inside = [best]
        if contender := around(library, best, left):
            inside = contender.candidates
            if not any(_overlap(contender, other) for other in found):
                found.append(contender)
        left = {other: chance for other, chance in left.items() if other not in inside}
    return sorted(found, key=lambda one: (one.best.passage.apparatus, -one.chance))


def around(
    library: Library, key: Candidate, chances: Mapping[Candidate, float]
) -> Contender | None:
    """None if its document was removed or read again since it was found."""
    places = key.passage.locations
    start = max(0, places[0].block - REACH)
    blocks = dict(enumerate(library.blocks(key.entry.id, start, places[-1].block + REACH), start))
    if any(at.block not in blocks or len(blocks[at.block].text) < at.end for at in places):
        return None
    own = {c: chance for c, chance in chances.items() if c.entry.id == key.entry.id}
    worth = {c.passage.locations[0]: chance for c, chance in own.items()}
    stretch = Stretch(blocks, key.entry.provenance.language)
    extent = stretch.extent(
        places, worth, partial(_is_part, key, stretch), whole=key.query.wants_whole
    )
    inside = [key, *(c for c in own if c is not key and extent.holds(c.passage.locations[0]))]
    return Contender(inside, sum(own.get(c, 0) for c in inside), stretch, extent)


def _overlap(one: Contender, other: Contender) -> bool:
    same = one.best.entry.id == other.best.entry.id
    return same and other.extent.holds(one.extent.places[len(one.extent.places) // 2])


def _is_part(key: Candidate, stretch: Stretch, heading: int) -> bool:
    """Whether a heading adds nothing that is asked to those above it, when a protocol is wanted.

    Under "Malaria", "Referral" is a part of the protocol. Under "Fevers", "Malaria" is not.
    """
    query, block = key.query, stretch.blocks[heading]
    if not query.wants_whole or stretch.length(block.parent) > _LONGEST_PROTOCOL:
        return False
    above = key.terms(" ".join(block.path))
    return share(query.topics, above, key.terms(block.text)) <= share(query.topics, above) > 0
