"""How much of a document to show round a line: its section, or a screenful of a longer one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, count, takewhile
from math import inf

from vade.document import CELL, MAX_SECTION, Block, Kind, Location
from vade.readers.passages import pieces

REACH = 120  # blocks on either side
_MOST_PAGES = 4
_LONGEST_WHOLE = {Kind.ROW: 1_800}
_LONGEST_PARAGRAPH = 900
_BRIEF = 1_400
_WORTH_SHOWING = 0.15
_FADE = 1_200  # characters
_BEFORE = 0.7
"""What stands before a line matters less than what follows it: its "unless" and its "then"."""


@dataclass(frozen=True)
class Extent:
    places: tuple[Location, ...]
    begins_earlier: bool = False
    goes_on: bool = False

    def holds(self, place: Location) -> bool:
        return self.places[0][:2] <= place[:2] < (self.places[-1].block, self.places[-1].end)


@dataclass(frozen=True)
class Stretch:
    """The blocks within reach of a line, by their numbers."""

    blocks: Mapping[int, Block]
    language: str

    def extent(
        self,
        key: tuple[Location, ...],
        worth: Mapping[Location, float],
        rises: Callable[[int], bool],
        *,
        whole: bool = False,
    ) -> Extent:
        """`worth` is the chance of each place that may answer. `rises` is asked of a heading
        whether its section is only a part of what is wanted, and `whole` asks for all that fits."""
        at = key[0].block
        heading = at if self._parent(at + 1) == at else self._parent(at)
        while heading is not None and self._parent(heading) is not None and rises(heading):
            heading = self._parent(heading)
        numbers = self._under(heading, at)
        places = [place for number in numbers for place in self._places(number)]
        start, stop = self._screenful(places, key, worth, MAX_SECTION)
        if stop - start < len(places) and not whole:
            # One fact needs less of a section that is cut anyway, unless more of it may answer.
            less = self._screenful(places, key, worth, _BRIEF)
            lost = {*places[start:stop]} - {*places[less[0] : less[1]]}
            table = {place for place in places if self._share_a_table(place.block, at)}
            cuts_table = table <= {*places[start:stop]} and table & lost
            if not cuts_table and sum(_likely(place, worth) for place in lost) < _WORTH_SHOWING:
                start, stop = less
        earlier = start > 0 or (heading is not None and heading not in self.blocks)
        later = stop < len(places)
        return Extent(tuple(_joined(places[start:stop], self.blocks)), earlier, later)

    def length(self, heading: int | None) -> float:
        """Of a heading's section, in characters."""
        if heading is None or heading not in self.blocks:
            return inf
        return sum(len(self.blocks[number].text) for number in self._under(heading, heading))

    def _share_a_table(self, *numbers: int) -> bool:
        one, other = (self.blocks[number] for number in numbers)
        return one.kind is other.kind is Kind.ROW and one.heads == other.heads

    def _parent(self, number: int) -> int | None:
        return self.blocks[number].parent if number in self.blocks else None

    def _under(self, heading: int | None, at: int) -> list[int]:
        def belongs(number: int) -> bool:
            parent = self._parent(number)
            if number not in self.blocks or number == heading:
                return number in self.blocks
            if heading is None:
                return parent is None and self._parent(number + 1) != number
            return parent is not None and parent >= heading

        before = list(takewhile(belongs, count(at - 1, -1)))
        return [*reversed(before), at, *takewhile(belongs, count(at + 1))]

    def _places(self, number: int) -> list[Location]:
        block = self.blocks[number]
        if len(block.text) <= _LONGEST_WHOLE.get(block.kind, _LONGEST_PARAGRAPH):
            return [Location(number, 0, len(block.text))]
        places = [passage.locations[0] for passage in pieces(number, block, self.language)]
        # A long row's first cell is no passage, but says what the others are about.
        stub = Location(number, 0, len(block.text.partition(CELL)[0]))
        return [stub, *places] if places and 0 < stub.end < places[0].start else places

    def _screenful(
        self,
        places: list[Location],
        key: tuple[Location, ...],
        worth: Mapping[Location, float],
        room: int,
    ) -> tuple[int, int]:
        """Of the runs that hold the key line and fit, the one with most that bears on it."""
        own = [n for n, place in enumerate(places) if any(map(place.meets, key))]
        blocks = [self.blocks[place.block] for place in places]
        sizes = [0, *accumulate(map(_size, places, blocks, [None, *blocks]))]
        path = blocks[own[0]].path
        values = [0.0]
        for n, (place, block) in enumerate(zip(places, blocks, strict=True)):
            kin = 0.6 ** (len(path) - len(shared(path, (*block.path, block.text))))
            near = 0.5 ** (abs(sizes[n] - sizes[own[0]]) / _FADE) * (_BEFORE if n < own[0] else 1)
            bearing = kin * near * (sizes[n + 1] - sizes[n]) / 5_000
            values.append(values[-1] + _likely(place, worth) + bearing)

        def fits(start: int, stop: int) -> bool:
            size = sizes[stop] - sizes[start + 1] + _size(places[start], blocks[start], None)
            last = blocks[stop - 1].words[-1].page if blocks[stop - 1].words else 0
            return size <= room and last - (blocks[start].page or last) < _MOST_PAGES

        runs, stop = [(own[0], own[-1] + 1)], len(places)
        for start in range(own[0], -1, -1):
            while stop > own[-1] and not fits(start, stop):
                stop -= 1
            runs += [(start, stop)] * (stop > own[-1])
        start, stop = max(runs, key=lambda run: values[run[1]] - values[run[0]])
        # A heading or a lead-in is not left hanging at the end.
        while own[-1] + 1 < stop < len(places) and blocks[stop - 1].text in blocks[stop].path:
            stop -= 1
        return start, stop


def shared(*paths: tuple[str, ...]) -> tuple[str, ...]:
    """The steps with which they all begin."""
    alike = takewhile(lambda steps: len(set(steps)) == 1, zip(*paths, strict=False))
    return tuple(steps[0] for steps in alike)


def _size(place: Location, block: Block, before: Block | None) -> int:
    heads = block.heads if not before or before.heads != block.heads else ()
    if place.end - place.start < len(block.text) and block.heads:
        heads = (max(block.heads, key=len),)
    return place.end - place.start + 1 + (len(CELL.join(heads)) + 1 if heads else 0)


def _likely(place: Location, worth: Mapping[Location, float]) -> float:
    return sum(chance for other, chance in worth.items() if place.meets(other))


def _joined(places: list[Location], blocks: Mapping[int, Block]) -> Iterator[Location]:
    """The parts of one paragraph as one."""
    held, *others = places
    for place in others:
        if place.block == held.block and blocks[place.block].kind is not Kind.ROW:
            held = held._replace(end=place.end)
        else:
            yield held
            held = place
    yield held
