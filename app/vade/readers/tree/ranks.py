"""What a document shows of whether one of its headings stands under another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import copysign, log, log1p
from statistics import fmean

from vade.clinical.lists import table
from vade.clinical.terms import fold
from vade.readers.language import language
from vade.readers.tree.candidate import Candidate, lineage
from vade.readers.tree.headings import HEADS, larger
from vade.readers.tree.network import Signs
from vade.readers.tree.numbering import SECTION
from vade.readers.tree.survey import LISTINGS, Survey

_NEXT = 8  # parts


class Ranks:
    def __init__(self, lines: Sequence[Candidate], survey: Survey) -> None:
        self._survey = survey
        headings = [line for line in lines if line.odds > HEADS]
        self._looks: dict[object, list[Candidate]] = defaultdict(list)
        for line in lines:
            self._looks[line.look].append(line)
        # With no text between two headings, the first is the higher: so their looks rank.
        self._leads = Counter(
            (a.look, b.look) for a, b in pairwise(headings) if b.at == a.at + 1 and a.look != b.look
        )
        self._firsts = {k: fmean(h.place.first for h in v) for k, v in self._looks.items()}
        self._trust = {name: _sanity(name, headings) for name in LISTINGS}
        self._next: dict[Candidate, Candidate] = {}
        counting: dict[object, Candidate] = {}
        for b in headings:
            if b.number:
                way = b.number.scheme, len(b.number.counts), b.sectional or b.part.style
                if (a := counting.get(way)) and a.number and a.number.precedes(b.number):
                    self._next[a] = b
                counting[way] = b
        self._own = {line: self._of_one(line) for line in lines}
        self._last: dict[object, Candidate] = {}
        """The latest heading with each look, wording and way of counting."""

    def passed(self, heading: Candidate) -> None:
        self._last[heading.look] = self._last[heading.key] = heading
        if number := heading.number:
            self._last[number.scheme, len(number.counts)] = heading

    def signs(self, above: Sequence[Candidate], b: Candidate) -> list[Signs]:
        """For each of the open headings, outermost first."""
        later = {f"later: {name}": value for name, value in self._own[b].items()}
        text = " ".join(part.text for part in self._survey.parts[b.at : b.at + _NEXT]).casefold()
        return [
            self._own[a]
            | later
            | self._of_type(a, b)
            | self._of_structure(a, b, above[depth + 1 :])
            | _of_words(a, b, text)
            for depth, a in enumerate(above)
        ]

    def _of_one(self, one: Candidate) -> Signs:
        style, number = one.part.style, one.number
        return {
            "odds": one.odds / 2,
            "size": larger(style.size, self._survey.body.size),
            "bold": style.bold,
            "italic": style.italic,
            "underlined": style.underlined,
            "coloured": style.colour != self._survey.body.colour,
            "capitals": one.capitals,
            "centred": one.place.centred,
            "shaded": one.place.shaded,
            "first": one.place.first,
            "above": min(one.place.above, 2.5),
            "boxed": bool(one.part.boxes),
            "in a table": bool(one.part.inset),
            "colon": one.part.text[-1] == ":",
            "words": log1p(len(one.words.split())),
            "topic": one.is_topic,
            "group": one.is_group,
            "outer": one.is_outer,
            "page one": one.page == 1 and len(self._survey.pages) > 4,
            "opening": one.is_opening,
            "height": one.place.box[1],
            "uses": min(log(self._survey.uses[one.key]), 3),
            "named": bool(number and number.named),
            "numbered": bool(number),
            "counts one": bool(number and number.counts[-1] == 1),
            "sectional": one.sectional,
            "listed": bool(one.listed.keys() - {"tags"}),
            "look: alone": len(self._looks[one.look]) == 1,
            "look: first": self._firsts[one.look],
            "running head": self._survey.is_running_head(one, one.page),
        }

    def _of_type(self, a: Candidate, b: Candidate) -> Signs:
        ours, theirs = a.part.style, b.part.style
        leads, follows = self._leads[a.look, b.look], self._leads[b.look, a.look]
        signs: Signs = {
            "larger": larger(ours.size, theirs.size),
            "any larger": _by_size(a, b),
            "same look": a.look == b.look,
            "same style": ours == theirs,
            "same face": ours.face == theirs.face,
            "same colour": ours.colour == theirs.colour,
            "leads": (leads - follows) / (leads + follows + 1),
            "rarer": log(len(self._looks[b.look]) / len(self._looks[a.look])) / 2,
            "look returns": self._looks[a.look][-1].at > b.at,
            "indented": max(-1, min(1, (b.part.indent - a.part.indent) / 15)),
            "beside": a.page == b.page and b.place.box[1] < a.place.box[3],
            "same box": bool(a.part.boxes) and a.part.boxes == b.part.boxes,
            "same table": bool(a.part.inset) and a.part.inset == b.part.inset,
        }
        for name in LISTINGS:
            upper, lower = a.listed.get(name), b.listed.get(name)
            ranked = (1 if upper < lower else -1) if upper and lower else 0
            signs[name] = ranked * self._trust[name]
            signs[f"{name}: one only"] = bool(upper) - bool(lower)
        return signs

    def _of_structure(self, a: Candidate, b: Candidate, within: Sequence[Candidate]) -> Signs:
        number, heads = b.number, self._survey.heads
        counted = number and self._last.get((number.scheme, len(number.counts)))
        in_step = counted and counted.number and number and counted.number.precedes(number)
        return {
            "by number": _by_number(a, b),
            "numbers go on": self._numbers_go_on(a, b),
            "adjacent": b.at == a.at + 1,
            "parts apart": log(b.at - a.at) / 2,
            "pages apart": log1p(abs(b.page - a.page)),
            "same page": a.page == b.page,
            "innermost": not within,
            "outermost": a.parent is None,
            "its like within": any(one.look == b.look for one in within),
            "its like above": any(one.look == b.look for one in lineage(a.parent)),
            "its words within": _where(self._last.get(b.key), a) > 0,
            "its last like": _where(self._last.get(b.look), a),
            "its last number": _where(counted, a) if counted and in_step else 0,
            "doubted before": any(a in one.doubtful for one in within),
            "still running head": self._survey.is_running_head(a, b.page),
            "heads changed": bool(heads.get(a.page + 1) and heads.get(b.page))
            and heads[b.page].isdisjoint(heads[a.page + 1] | heads.get(a.page + 2, set())),
        }

    def _numbers_go_on(self, a: Candidate, b: Candidate) -> bool:
        """Whether the next heading that counts as `a` does is its sibling, and comes soon."""
        following = self._next.get(a)
        return following is not None and b.at < following.at and following.page < b.page + 6


def _where(other: Candidate | None, a: Candidate) -> int:
    """1 if it came within `a`, and -1 if it is `a` or came before."""
    return 0 if other is None else 1 if other.at > a.at else -1


def _of_words(a: Candidate, b: Candidate, text: str) -> Signs:
    shared = len(a.terms & b.terms)
    return {
        "same words": a.key == b.key,
        "opens alike": a.spelt[0] == b.spelt[0],
        "ends alike": a.spelt[-1] == b.spelt[-1],
        "opposites": are_alternatives(a, b),
        "repeats it": shared / max(1, len(a.terms)),
        "repeats part": shared / max(1, len(b.terms)),
        "still its subject": sum(term[:6] in text for term in a.terms) / max(1, len(a.terms)),
    }


def are_alternatives(a: Candidate, b: Candidate) -> bool:
    """ "Mild" and "severe", or "complicated" and "uncomplicated", head siblings."""
    only_ours, only_theirs = {*a.spelt} - {*b.spelt}, {*b.spelt} - {*a.spelt}
    kinds = _alternatives(language())
    return any(not (only_ours.isdisjoint(kind) or only_theirs.isdisjoint(kind)) for kind in kinds)


@cache
def _alternatives(language: str) -> list[set[str]]:
    return [set(map(fold, kind)) for kind in table("headings", language)["alternatives"]]


def _sanity(name: str, headings: Sequence[Candidate]) -> float:
    """How far a listing's levels agree with the numbers and sizes of what it lists."""
    agreed: Counter[bool] = Counter()
    for a, b in pairwise(heading for heading in headings if name in heading.listed):
        if seen := _by_number(a, b) or _by_size(a, b):
            agreed[(seen > 0) == (a.listed[name] < b.listed[name])] += 1
    return max(0, 3 * (agreed[True] + 2) / (agreed.total() + 2) - 2)


def _by_number(a: Candidate, b: Candidate) -> float:
    ours, theirs = a.number, b.number
    if not (ours and theirs):
        return 0
    if (ours.scheme == theirs.scheme or theirs.scheme == SECTION) and ours.holds(theirs):
        return 1
    if ours.scheme != theirs.scheme:
        return 0
    siblings = len(ours.counts) == len(theirs.counts) and ours.precedes(theirs)
    return -1 if siblings or len(theirs.counts) > 1 else 0


def _by_size(a: Candidate, b: Candidate) -> float:
    step = larger(a.part.style.size, b.part.style.size)
    return copysign(1, step) if abs(step) > 0.25 else 0
