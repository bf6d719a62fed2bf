"""Which findings of a sentence each cue reaches, after the ConText algorithm."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from vade.patients.notes.finding import Kind, Status
from vade.patients.notes.reading import WAYS, Unit
from vade.patients.notes.relatives import relatives
from vade.patients.notes.wording import data

_FARTHEST = 150
"""Units that a cue can reach over. It keeps the time linear in a sentence without end."""
_ITEM = 12
_ENDING = frozenset({"stopped", "over", "replaced", "outgrown"})


@dataclass(frozen=True)
class Cue:
    name: str
    status: Status
    rank: int
    of: tuple[str, ...]
    spares: tuple[str, ...] = ()
    reach: int = 3
    lists: str = "all"
    wide: bool = False

    def takes(self, unit: Unit) -> bool:
        return unit.term is not None and unit.term.kind in self.of

    def changes(self, unit: Unit) -> bool:
        """Whether it has any effect on a finding that it reaches."""
        if unit.term is None or not self.takes(unit) or unit.term.sort in self.spares:
            return False
        return not (unit.has("shielded") and self.status in (Status.NEGATED, Status.PAST))


@cache
def cue(name: str) -> Cue:
    about = {key: value for key, value in data("cues")["cues"][name].items() if key not in WAYS}
    lists = {key: tuple(about[key]) for key in ("of", "spares") if key in about}
    return Cue(name, **{**about, **lists, "status": Status(about["status"])})


def reached(units: list[Unit], listing: bool = False) -> dict[int, list[tuple[Cue, int]]]:
    """For each finding, the cues that reach it, with their places."""
    found = defaultdict(list)
    for at, unit in enumerate(units):
        for tag in sorted(tag for tag in unit.tags if ":" in tag):
            name, way = tag.split(":")
            for target in _scope(units, at, cue(name), way, listing):
                if cue(name).changes(units[target]):
                    found[target].append((cue(name), at))
    for at, targets in relatives(units):
        for target in targets:
            found[target].append((cue("relative"), at))
    return found


def _scope(units: list[Unit], at: int, one: Cue, way: str, listing: bool) -> list[int]:
    if _undone(units, at, one) or (one.name == "replaced" and not _replaces(units, at, way)):
        return []
    if way == "back":
        return list(_back(units, at, one, cross=True))
    rest = [unit for unit in units[at + 1 : at + 6] if not unit.has("filler")]
    # "Fever: no Cough: yes"
    form = way == "answer" and at > 0 and units[at - 1].word in ":?" and _is_question(rest)
    ahead = [] if form else list(_ahead(units, at, one, listing))
    if way == "ahead":
        return ahead
    closed = form or not rest or rest[0].is_joint or rest[0].has("end", "turn", "aside", "time")
    if one.name == "when":
        return list(_back(units, at, one, cross=True)) or ahead
    if ahead or (way == "answer" and not closed):
        return ahead
    return list(_back(units, at, one, cross=closed or rest[0].has("link", "purpose")))


def _is_question(units: list[Unit]) -> bool:
    return len(units) > 1 and units[0].term is not None and units[1].word in ":?"


def _names(unit: Unit) -> set[str]:
    return {tag.partition(":")[0] for tag in unit.tags if ":" in tag}


def _undone(units: list[Unit], at: int, one: Cue) -> bool:
    """Whether this cue and the next cancel out: "not resolved", "consider stopping"."""
    if one.name in _ENDING:
        before = [
            u for u in units[max(0, at - 3) : at] if u.word == "will" or not u.has("filler", "turn")
        ]
        before = [unit for unit in before if unit.word != "to"]
        if before and (before[-1].word == "will" or _is_unreal(before[-1])):
            return True
        # "Stop metformin if vomiting" leaves it running.
        return (
            one.name == "stopped"
            and units[at].word in ("stop", "hold", "withhold", "omit", "discontinue")
            and _proviso(units, at) is not None
        )
    after = [
        unit for unit in units[at + 1 : at + 4] if not unit.has("filler") and unit.word != "to"
    ]
    ending = (
        bool(after)
        and bool(_names(after[0]) & {"stopped"})
        and after[0].word.split()[0] not in ("previous", "prior", "past", "previously")
    )
    return ending and _is_unreal(units[at]) and one.status is not Status.CURRENT


def _is_unreal(unit: Unit) -> bool:
    return unit.word in (
        "not",
        "never",
        "don't",
        "hasn't",
        "haven't",
        "without",
        "may",
        "might",
    ) or unit.has("considered:ahead")


def _proviso(units: list[Unit], at: int) -> int | None:
    """Where an "if" governs the clause of a unit, before or after it."""
    for step in (1, -1):
        for other in range(at + step, at + step * 2 * _ITEM, step):
            if not 0 <= other < len(units) or units[other].has("end"):
                break
            if step == 1 and (
                units[other].has("turn", "verb", "takes:ahead")
                or units[other].word in ("return", "review", "call", "come")
            ):
                break
            if units[other].word in ("if", "unless"):
                return other
    return None


def provided(units: list[Unit]) -> Iterator[tuple[int, int]]:
    """Each medicine that is to start only on a later "if", with the place of that word."""
    for at, unit in enumerate(units):
        if unit.has("starting") and (proviso := _proviso(units, at)) and proviso > at:
            between = units[at + 1 : proviso]
            if not any(other.has("comma", "and") or other.is_cue for other in between):
                for target in range(at + 1, proviso):
                    if units[target].is_a(Kind.MEDICINE):
                        yield target, proviso


def _replaces(units: list[Unit], at: int, way: str) -> bool:
    after = [u for u in units[at + 1 : at + 9] if not u.has("filler", "dose") and not u.is_plain]
    if way == "back":
        return bool(after) and after[0].is_a(Kind.MEDICINE)
    return (
        len(after) > 2
        and after[1].word in ("to", "with", "for", "by")
        and after[2].is_a(Kind.MEDICINE)
    )


def _ahead(units: list[Unit], at: int, one: Cue, listing: bool) -> Iterator[int]:
    kind: Kind | None = None
    gap = depth = 0
    aside = crossed = False
    for index in range(at + 1, min(len(units), at + _FARTHEST)):
        unit = units[index]
        depth += (unit.word == "(") - (unit.word == ")")
        touching = kind is None and not gap and not crossed
        if (
            depth < 0
            or unit.has("end")
            or (unit.has("turn") and not (touching and unit.word == "yet"))
        ):
            return
        if unit.term:
            if (
                unit.is_a(Kind.ALLERGY)
                and kind is not Kind.ALLERGY
                and (crossed or kind or gap > 2)
            ):
                # An allergy wrongly set aside is the worst mistake, so it takes a cue of its own.
                return
            if aside or unit.has("shielded"):
                continue
            if one.wide:
                if not _stays(units, at, index):
                    yield index
            elif one.takes(unit) and kind in (None, unit.term.kind):
                if not (crossed and one.name == "over" and unit.term.sort == "lasting"):
                    yield index
            elif kind is None or not unit.is_a(Kind.ALLERGY):
                return
            kind, gap = kind or unit.term.kind, 0
        elif one.wide:
            crossed = crossed or unit.is_joint
            gap += unit.is_plain
            if gap > one.reach:
                return
        elif unit.is_joint:
            opening = one.name == "when" and touching
            if not opening and not _carries(units, index, one, kind, listing and at > 1):
                return
            gap, aside, crossed = 0, False, not opening
        elif unit.has("aside"):
            if unit.word != "(" and not touching:
                return
            aside = aside or (kind is not None and unit.word == "(")
        elif unit.has("change") and one.status is not Status.CURRENT and kind is None:
            return
        elif unit.has("dose", "time") or (
            unit.has("filler") and not (kind and unit.has("verb", "has:ahead"))
        ):
            continue
        elif touching and (
            unit.is_cue or unit.has("verb") or (one.name == "when" and unit.has("subject"))
        ):
            continue
        elif touching and unit.word == "for" and one.name == "needed":
            continue
        elif unit.has("link", "purpose"):
            aside = True
        elif (
            unit.is_cue
            and not unit.has("verb")
            and not any(t.endswith(("ahead", "answer", "either")) for t in unit.tags)
        ):
            continue
        elif unit.is_cue or unit.has("verb", "subject"):
            return
        elif not aside:
            gap += 1
            if gap > one.reach:
                return


def _stays(units: list[Unit], at: int, index: int) -> bool:
    """Whether a finding after an "if" is real all the same: "if vomiting, stop metformin"."""
    if not units[index].is_a(Kind.MEDICINE):
        return units[index].term is not None and any(
            unit.has("comma") and after.has("subject", "takes:ahead", "verb")
            for unit, after in zip(units[at:index], units[at + 1 : index + 1], strict=True)
        )
    before = [u for u in units[max(at + 1, index - 4) : index] if not u.has("filler")]
    return (
        bool(before)
        and (
            before[-1].has("stopped:either", "link")
            or before[-1].word in ("increase", "reduce", "decrease", "continue", "double")
        )
        and not before[-1].has("starting")
    )


def _item(units: list[Unit], start: int) -> list[Unit]:
    """The units from one place to the next joint."""
    item = []
    for unit in units[start : start + _ITEM]:
        if unit.is_joint or unit.has("end", "turn"):
            break
        item.append(unit)
    return item


def _carries(units: list[Unit], joint: int, one: Cue, kind: Kind | None, listing: bool) -> bool:
    """Whether a cue passes to the item after a joint, or that item is a statement of its own."""
    item = _item(units, joint + 1)
    if not item:
        return one.lists != "none"
    alternative = units[joint].has("or") or _closes_with_or(units, joint + 1)
    if one.lists == "none" or (one.lists == "or" and not alternative):
        return False
    if kind is None and not alternative and one.name != "denial":
        return False
    if _opens(item):
        return False
    if alternative:
        return True
    first = next((n for n, unit in enumerate(item) if unit.term), len(item))
    after = [unit for unit in item[first + 1 :] if not unit.has("denial:answer")]
    if any(
        unit.has("verb", "has:back", "positive:back", "takes:back")
        and unit.word not in ("since", "today")
        for unit in after
    ):
        return one.status is Status.CURRENT
    if not units[joint].has("comma") or one.status is Status.CURRENT:
        return (
            not any(unit.has("degree") for unit in item[:first]) or one.status is not Status.NEGATED
        )
    dosed = any(unit.has("dose") for unit in after) and not units[joint - 1].has("dose")
    stated = any(unit.has("degree", "well", "duration:back", "has:back") for unit in item)
    return not (dosed or stated or (listing and one.status is Status.NEGATED))


def _opens(item: list[Unit]) -> bool:
    """Whether an item begins a statement."""
    for unit in item:
        if unit.term:
            return False
        modifier = (
            unit.has("filler")
            and not unit.has("verb")
            and unit.word not in ("has", "had", "have", "now", "known", "currently")
        )
        if unit.word in (
            "chronic",
            "recurrent",
            "persistent",
            "active",
            "worsening",
            "previous",
            "prior",
            "h / o",
            "history of",
        ):
            continue
        if (
            not modifier
            and (unit.is_cue or unit.has("verb", "subject", "purpose"))
            and not unit.has("time")
        ):
            return True
    return False


def _closes_with_or(units: list[Unit], start: int) -> bool:
    end = min(len(units), start + _FARTHEST // 3)
    while start < end:
        item = _item(units, start)
        start += len(item)
        if _opens(item) or start >= end or not units[start].has("comma", "or"):
            return False
        if units[start].has("or"):
            return units[start].word != "/"
        start += 1
    return False


def _back(units: list[Unit], at: int, one: Cue, cross: bool) -> Iterator[int]:
    gap = 0
    bare = True
    for index in range(at - 1, max(-1, at - 2 * _ITEM), -1):
        unit = units[index]
        if unit.has("end") or (unit.has("turn") and unit.word not in ("which", "but", "then", "?")):
            return
        if unit.term:
            if one.takes(unit) and not (unit.term.sort == "allergen"):
                if not (one.name == "when" and unit.has("diagnosis")):
                    yield index
                yield from _listed_before(units, index, one)
                return
            if not one.reach or not cross:
                return
            bare = (
                bare
                and one.name in ("over", "stopped")
                and index > 0
                and units[index - 1].has("link", "purpose")
            )
        elif unit.is_joint or unit.has("turn"):
            if (
                unit.word != "?"
                and not (bare and cross and one.reach and one.status is not Status.CURRENT)
                and one.name != "resumed"
                and not (
                    bare
                    and one.name in ("has", "takes")
                    and unit.has("comma")
                    and units[at].word not in ("today", "yesterday", "since")
                )
            ):
                return
            gap, bare = 0, one.name in ("over", "stopped", "resumed")
        elif unit.has("subject"):
            continue
        elif unit.has("aside", "filler", "dose", "time", "link", "purpose") or (
            unit.is_cue and one.reach
        ):
            bare = bare and not unit.has("tested:back", "denial:answer", "denial:ahead")
        else:
            gap, bare = gap + 1, False
            if gap > one.reach:
                return


def _listed_before(units: list[Unit], last: int, one: Cue) -> Iterator[int]:
    """The items that a list holds before its last: "fever and cough have settled"."""
    joined = False
    while one.lists != "none":
        joint = last - 1
        while (
            joint > 0
            and last - joint < 4
            and (units[joint].is_plain or units[joint].has("filler"))
            and not units[joint].has("verb", "has:ahead")
        ):
            joint -= 1
        previous = joint - 1
        if previous > 0 and units[previous].has("dose"):
            previous -= 1
        if previous < 0 or not one.takes(units[previous]):
            return
        purpose = one.name == "when" and units[joint].has("purpose")
        joined = (
            joined or units[joint].has("or") or (units[joint].has("and") and one.lists == "all")
        )
        if not (purpose or (joined and units[joint].is_joint)):
            return
        before = [u for u in units[max(0, previous - 2) : previous] if not u.is_plain]
        own = bool(before) and (before[-1].has("has:ahead", "takes:ahead", "purpose", "verb"))
        if own and one.name not in ("when", "over") and not purpose:
            return
        yield previous
        last = previous
