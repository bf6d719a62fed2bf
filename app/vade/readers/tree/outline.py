"""Decides which heading each part stands under. What is certain is ruled, the rest weighed."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import exp

from vade.document import Role
from vade.readers.language import is_english, wording
from vade.readers.tree.candidate import Candidate, lineage
from vade.readers.tree.headings import HEADS
from vade.readers.tree.network import Signs
from vade.readers.tree.numbering import number_of
from vade.readers.tree.part import Part
from vade.readers.tree.ranks import Ranks, are_alternatives
from vade.readers.tree.survey import Survey

Judge = Callable[[list[Signs], Sequence[Candidate], Candidate], list[float]]
"""The log odds that a line stands under each of the open headings."""
_CERTAIN = 100.0
_STAYS = 0.0
"""The least odds at which a heading stays open."""
_SHOWN = 2.3
"""And at which it is named above a later one: a missing heading is better than a false one."""
_NEEDED = 1.3
"""The same above "Dose" or "Children", which say little without it."""
_MOST_DOUBT = 1.5
_PLAINLY_ENDS = -2.0
_CITES = re.compile(r"\b(?:19|20)\d\d|https?:|www\.|^\[?\d+[.\]] ")


def innermost(survey: Survey, lines: Sequence[Candidate], judge: Judge) -> list[Candidate | None]:
    """For each part, the heading that it stands right under. Sets each heading's `parent`."""
    _measure_numbered(lines)
    ranks = Ranks([line for line in lines if line.part.place], survey)
    at = {line.at: line for line in lines}
    found: list[Candidate | None] = []
    current: Candidate | None = None
    outside: dict[int, Candidate | None] = {}  # for each open box, what goes on after it
    for number, part in enumerate(survey.parts):
        for box in reversed([box for box in outside if box not in part.boxes]):
            current = outside.pop(box)
        while current and part.closes is not None and not _is_above(current, part.closes):
            current = current.parent
        if number and (page := part.block.page or 0) != survey.parts[number - 1].block.page:
            overdue = [a for a in lineage(current) if a.last_page < page and a.until < number]
            current = overdue[-1].parent if overdue else current
        if not is_english() and (cited := _references_ended(current, survey.parts, number)):
            current = cited.parent
            outside = {box: current if cited in lineage(a) else a for box, a in outside.items()}
        if part.marked and number not in at:
            current = _after_item(part, current)
        if part.place and part.block.apparatus:  # The contents are nobody's.
            current = None
        outside |= {box: current for box in part.boxes if box not in outside}
        above = list(lineage(current))[::-1] if number in at else []
        if not (line := at.get(number)) or any(_continues(a, line) for a in above):
            found.append(current)
            continue
        if part.place:
            weighed = judge(ranks.signs(above, line), above, line)
        else:
            weighed = [_CERTAIN * (_narrowness(line) > _narrowness(a) or -1) for a in above]
        odds = [
            _ruled(a, line, survey.parts[number - 1]) or vote
            for a, vote in zip(above, weighed, strict=True)
        ]
        current = line.parent = _deepest(above, odds, _STAYS)
        found.append(current)
        if line.odds > HEADS:
            _note_doubts(line, above, odds)
            ranks.passed(line)
            current = line
        if part.place and outside:
            # In print a box may be how sections open, so what it plainly ends stays ended.
            kept = _deepest(above, odds, _PLAINLY_ENDS)
            for box, before in outside.items():
                if part.level or line.sectional or line.listed.keys() - {"tags"}:
                    outside[box] = current
                elif before not in [*lineage(kept)]:
                    outside[box] = kept
    return found


def _references_ended(
    current: Candidate | None, parts: Sequence[Part], at: int
) -> Candidate | None:
    """A list of references ends where the text resumes, or that text would never be an answer."""
    cited = next((a for a in lineage(current) if a.role is Role.REFERENCES), None)
    resumes = cited and parts[at].place and parts[at].style.bold
    return cited if resumes and not any(_CITES.search(p.text) for p in parts[at : at + 2]) else None


def _note_doubts(line: Candidate, above: Sequence[Candidate], odds: Sequence[float]) -> None:
    least = _NEEDED if line.is_topic or line.is_group else _SHOWN
    line.doubtful |= line.parent.doubtful if line.parent else set()
    for a, vote in zip(above, odds, strict=True):
        a.doubt += 1 / (1 + exp(vote)) / (1 + exp(-line.odds))
        if vote < least or a.doubt > _MOST_DOUBT:
            line.doubtful.add(a)


def _after_item(item: Part, current: Candidate | None) -> Candidate | None:
    """An item of a list that is set as a heading ends at the next item, however that is set."""
    theirs = number_of(item.text)
    for a in lineage(current) if theirs else ():
        ours = a.number
        if ours and theirs and ours.scheme == theirs.scheme and len(ours.counts) == 1:
            a.has_list = a.has_list or theirs.counts <= ours.counts
            level = abs(item.indent - a.part.indent) < 6 and not (a.sectional or a.listed)
            ends = level and a.part.level is None and ours.precedes(theirs) and not a.has_list
            return a.parent if ends else current
    return current


def _measure_numbered(lines: Sequence[Candidate]) -> None:
    opened: list[Candidate] = []
    for line in lines:
        if line.sectional and line.number and line.odds > HEADS:
            opened = [outer for outer in opened if outer.number and outer.number.holds(line.number)]
            for outer in opened:
                outer.until = line.at
            opened.append(line)


def _is_above(heading: Candidate, level: int) -> bool:
    return heading.part.level is not None and heading.part.level < level


def _continues(a: Candidate, b: Candidate) -> bool:
    if not (b.part.place and (mark := wording("headings", "continued").search(b.words))):
        return False
    bare = mark.start() < 2 and a.number and b.number and a.number[:2] == b.number[:2]
    return bool(bare) or (len(a.key) > 3 and b.key.startswith(a.key))


def _ruled(a: Candidate, b: Candidate, before: Part) -> float:
    """Whether `b` certainly stands under `a` or certainly ends it. Zero if neither."""
    if b.part.level is not None:
        return _CERTAIN if _is_above(a, b.part.level) else -_CERTAIN
    if a.part.level is not None and _outranks_a_title(a, b):
        return -_CERTAIN
    if a.part.level is not None or b.at <= a.until:
        return _CERTAIN
    if (a.sectional and b.sectional and b.odds > HEADS) or (a.is_outer and b.page > a.page + 3):
        return -_CERTAIN
    if (a.is_opening or a.is_outer) and b.sectional and not a.number:
        return -_CERTAIN
    if b.part.inset and b.part.inset == before.inset != a.part.inset and not (b.number or b.listed):
        return _CERTAIN  # A row within a table ends nothing that the table stands under.
    return -_CERTAIN if b.odds > HEADS and _are_siblings(a, b) else 0


def _outranks_a_title(a: Candidate, b: Candidate) -> bool:
    """The annexes after a book's last protocol have no title block to end it."""
    named = b.number is not None and b.number.named
    larger = b.part.style.size - a.part.style.size
    return b.place.first and b.odds > HEADS and larger > (-0.3 if named else 0.3)


def _are_siblings(a: Candidate, b: Candidate) -> bool:
    """One under the other would put a dose under the wrong patient, which is not left to chance."""
    if abs(a.part.style.size - b.part.style.size) > 0.6 or a.capitals != b.capitals:
        return False
    if a.number and b.number and a.number.scheme == b.number.scheme:
        in_step = len(a.number.counts) == len(b.number.counts) and a.number.precedes(b.number)
        if in_step and a.part.style.bold == b.part.style.bold and b.part.indent < a.part.indent + 6:
            return True
    parallel = len(a.spelt) > 2 and a.spelt[:2] == b.spelt[:2]
    if are_alternatives(a, b) or (
        a.part.style == b.part.style and (parallel or (a.is_group and b.is_group))
    ):
        return True
    lower = any(b.listed.get(name, 0) > level for name, level in a.listed.items())
    narrower = (
        b.is_topic or b.is_group or lower or bool(a.listed) > bool(b.listed) or b.at == a.at + 1
    )
    return a.look == b.look and not narrower


def _narrowness(heading: Candidate) -> int:
    """ "Dose" belongs to the drug before it, "Adults" to both, and "500 mg" names nothing."""
    if heading.number:
        return -1 - heading.sectional
    return 3 if heading.has_dose else 2 if heading.is_group else int(heading.is_topic)


def _deepest(above: list[Candidate], odds: list[float], least: float) -> Candidate | None:
    """The cut that goes against the least evidence. Where that is even, the heading is left out."""
    totals = list(accumulate((vote - least for vote in odds), initial=0.0))
    depth = totals.index(max(totals))
    return above[depth - 1] if depth else None
