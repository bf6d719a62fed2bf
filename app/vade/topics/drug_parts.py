"""From the lines that bear on a drug's topic to the few sections that show them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, takewhile, zip_longest

from vade.document import Kind, Location
from vade.library.library import Library
from vade.search.extent import REACH
from vade.topics.claim import Claim
from vade.topics.cues import CAUTIONS, Cues
from vade.topics.extracts import notes_on, quote_at, section_at
from vade.topics.page import Extract, Part, Topic
from vade.topics.source import Source
from vade.topics.statement import Statement

_MOST_SECTIONS = 6
_BEFORE, _AFTER = 300, 500
"""Characters round a line, for its "unless" and its "then"."""
_MOST_MARKED, _LONGEST_MARKED_ROW = 450, 120
_FAR_BEHIND = 1.8
"""A source whose best line scores this much less does not stand beside the first."""
_DOSES = Topic.ADULT_DOSE, Topic.CHILD_DOSE
_CROSS_REFERENCE = re.compile(r"\([\d., ]+\)|\[[^\]]*\]")

Claims = Mapping[int, Sequence[Claim]]
"""Of one source, by block."""


@dataclass(frozen=True)
class _Group:
    source: Source
    claims: list[Claim]
    """The best first."""
    run: range


def part(library: Library, topic: Topic, claims: Mapping[Source, Claims]) -> Part:
    each = [list(_groups(source, topic, found)) for source, found in claims.items()]
    each = sorted(filter(None, each), key=lambda groups: -groups[0].claims[0].score)
    turns = [group for group in chain(*zip_longest(*each)) if group]
    turns.sort(key=lambda g: g.claims[0].score < each[0][0].claims[0].score - _FAR_BEHIND)
    extracts = tuple(_extract(library, group) for group in turns[:_MOST_SECTIONS])
    return Part(extracts, topic, left_out=len(turns) - len(extracts))


def _groups(source: Source, topic: Topic, claims: Claims) -> Iterator[_Group]:
    """Among equals the earlier wins, since a section opens with what matters most."""
    left = [claim for claim in chain(*claims.values()) if claim.topic is topic]
    left.sort(key=lambda claim: (-round(claim.score, 2), claim.place))
    shown: list[str] = []
    while left:
        best = left[0]
        run = _run(source, best, claims)
        own = [claim for claim in left if claim.place.block in run]
        left = [claim for claim in left if claim.place.block not in run]
        words = " ".join([*best.statement.steps[:1], best.statement.text])
        if not any(_repeats(words, earlier, source.said) for earlier in shown):
            shown.append(words)
            yield _Group(source, own, run)


def _run(source: Source, claim: Claim, claims: Claims) -> range:
    """The blocks round a line, as far as another drug, another topic or other patients."""
    blocks, line, at = source.blocks, claim.statement, claim.place.block
    path, subject = line.block.path, line.subject
    whole = claim.heading in path
    root = path[: path.index(claim.heading) + 1] if whole else path

    def is_claimed(number: int) -> bool:
        return any(one.topic is claim.topic for one in claims.get(number, ()))

    def is_kin(number: int) -> bool:
        block = blocks[number]
        if (*block.path, block.text)[: len(root)] != root:
            return False
        if is_claimed(number) or (whole and claim.topic is Topic.INTERACTIONS):
            return True
        lines = source.statements(number)
        drugs = frozenset().union(*(one.topic_drugs for one in lines))
        if drugs - subject.classes and subject.name not in drugs and not subject.is_all_of(drugs):
            return False
        opens = block.kind is Kind.HEADING and block.text not in root
        other_row = block.kind is Kind.ROW and not (line.is_cell and subject.is_all_of(drugs))
        return whole or not (
            opens or other_row or any(_is_foreign(source, o, claim) for o in lines)
        )

    def reach(step: int, room: int) -> int:
        for number in count(at + step, step):
            if not (0 <= number < len(blocks) and abs(number - at) < REACH and is_kin(number)):
                break
            if (
                room := room - len(blocks[number].text) * (not whole and not is_claimed(number))
            ) < 0:
                break
        return number - step

    start, last = reach(-1, _BEFORE), reach(1, _AFTER)
    # A lead-in is not left hanging at the end.
    while at < last < len(blocks) - 1 and blocks[last + 1].parent == last:
        last -= 1
    return range(start, last + 1)


def _is_foreign(source: Source, line: Statement, claim: Claim) -> bool:
    """Whether a line that is not on a claim's topic is plainly on another. A caution never is."""
    label, own = (
        one.label or "".join(one.stubs[-1:] * one.is_cell) for one in (line, claim.statement)
    )
    if label != own and (
        line.said.sorts_of(label) - {CAUTIONS} or (line.label and line.said.states_of(label))
    ):
        return True
    doses = (one for one in source.doses(line.place.block) if one.statement is line)
    return claim.topic in _DOSES and any(not one.dose.is_limit for one in doses)


def _bounds(group: _Group) -> tuple[Location, Location]:
    """The first and last line to show: one paragraph may hold a whole monograph."""
    source, best = group.source, group.claims[0]
    lines = [line for number in group.run for line in source.statements(number)]
    own = sorted(lines.index(claim.statement) for claim in group.claims)

    def furthest(onward: Sequence[Statement]) -> Location:
        kin = takewhile(lambda o: o.is_cell or not _is_foreign(source, o, best), onward[1:])
        return [onward[0], *kin][-1].place

    return furthest(lines[own[0] :: -1]), furthest(lines[own[-1] :])


def _extract(library: Library, group: _Group) -> Extract:
    source, best = group.source, group.claims[0]
    key = quote_at(library, source, best.place)
    section = section_at(library, source, key, group.run, _bounds(group))
    places = {c.place for c in group.claims if any(map(c.place.meets, section.locations))}
    # Where all of a long section is on the topic, to mark it all would mark nothing.
    if best.topic not in _DOSES and sum(at.end - at.start for at in places) > _MOST_MARKED:
        places = {best.place}
    if best.topic in (*_DOSES, Topic.USES):
        places = {_with_row(source, at, places) for at in places}
    keys = tuple(quote_at(library, source, at) for at in _joined(places, best.place))
    notes = notes_on(library, source, keys)
    return Extract(section, keys, notes, best.topic, best.whom_unstated, best.of_class)


def _with_row(source: Source, place: Location, marked: set[Location]) -> Location:
    """A dose is marked with its band and its timing, unless its row has other drugs or patients."""
    block = source.blocks[place.block]
    if block.kind is not Kind.ROW or len(block.text) > _LONGEST_MARKED_ROW:
        return place
    doses = source.doses(place.block)
    crossed = any(
        source.subject.drugs(h) or source.said.read(h).population.says_whom for h in block.heads
    )
    alone = doses and not crossed and all(one.place in marked for one in doses)
    return Location(place.block, 0, len(block.text)) if alone else place


def _joined(places: set[Location], best: Location) -> list[Location]:
    """Neighbouring sentences as one, with the best first."""
    runs = defaultdict[int, list[Location]](list)
    for place in sorted(places):
        own = runs[place.block]
        if own and place.start <= own[-1].end + 1:
            own[-1] = own[-1]._replace(end=max(own[-1].end, place.end))
        else:
            own.append(place)
    return sorted(chain(*runs.values()), key=lambda place: not place.meets(best))


def _repeats(ours: str, theirs: str, said: Cues) -> bool:
    """A label says everything twice. But one number that differs makes another dose."""
    a, b = (set(said.terms(_CROSS_REFERENCE.sub("", text))) for text in (ours, theirs))
    return len(a & b) >= 0.85 * len(a) and not any(term[0].isdigit() for term in a - b)
