"""The cues of cues.toml, and what each of them makes of a sentence's findings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from vade.clinical.assertion.mention import Assertion, Kind, Mention, Status
from vade.clinical.assertion.relatives import stretches
from vade.clinical.assertion.scopes import Cue, ahead, back, cue
from vade.clinical.assertion.unit import Unit
from vade.clinical.assertion.units import tags_in
from vade.clinical.context import Context
from vade.clinical.lists import table

_CLAUSE = 24
_NEAR = 8
_CONCENTRATION = re.compile(r"\b(?:ng|pg|[mnuμp]mol|meq) / (?:d?l|ml)\b|\bmg / d?l\b")
_MINUS = re.compile(r"[-–](?!\w)|[-–]\w+[+-]")
_ASIDE = frozenset({"female", "male", "relative", "sign", "gone:either"})
_RESULTS = frozenset({"negative", "free", "absent"})
_TESTS = frozenset({"tested", "screen", "screening"})
_PRECAUTIONS = frozenset({"risk", "guard", "considered"})
_ENDINGS = frozenset({"stopped", "over", "replaced", "outgrown", "gone"})


def may_set_aside(text: str, context: Context) -> bool:
    """Whether anything in a text could be denied or someone else's. Most questions have nothing."""
    tags = tags_in(text, context)
    cues = (cue(tag.partition(":")[0]) for tag in tags if ":" in tag)
    marked = not tags.isdisjoint(_ASIDE) or _MINUS.search(text) is not None
    return marked or any(one.status in (Status.NEGATED, Status.FAMILY) for one in cues)


def sift(units: list[Unit], current: bool) -> None:
    """Drops or shields the names that are part of something else: "pain relief".

    In a `current` list, a date is when an item began and not when it was.
    """
    edge = Unit(0, 0, "")
    for at, unit in enumerate(units):
        before = units[at - 1] if at else edge
        after = units[at + 1] if at + 1 < len(units) else edge
        if unit.is_a(Kind.MEDICINE):
            measured = after.has("dose") and _CONCENTRATION.search(after.word)
            if measured or after.has("assay") or before.has("sample"):
                unit.term = None
            elif current:
                unit.tags |= {"began"}
        elif unit.term and unit.is_a(Kind.PROBLEM):
            # "No asthma attacks" and "no diabetic ulcer" deny neither disease.
            about = table("cues", unit.language)
            if about["adjectives_follow"]:
                earlier = (u for u in reversed(units[max(0, at - 4) : at]) if not u.says("of"))
                head = next(earlier, edge)
                adjective = head.is_a(Kind.PROBLEM) or head.has("thing", "bout")
            else:
                endings = tuple(about["adjective_endings"])
                adjective = after.is_a(Kind.PROBLEM) and unit.word.endswith(endings)
            diagnosed = current or any(u.has("diagnosed") for u in units[max(0, at - 3) : at + 3])
            if unit.term.sort == "lasting" and (adjective or after.has("thing", "bout")):
                unit.tags |= {"shielded"}
            elif unit.term.sort == "symptom" and after.has("thing"):
                unit.term = None
            elif unit.term.sort == "unsorted" and diagnosed:
                unit.tags |= {"began"}


def reached(units: list[Unit], listing: bool) -> dict[int, list[tuple[Cue, int]]]:
    """For each finding, the cues that reach it, with their places."""
    found = defaultdict(list)
    for one, at, targets in _cues(units, listing):
        for target in targets:
            if one.changes(units[target]):
                found[target].append((one, at))
    return found


def _cues(units: list[Unit], listing: bool) -> Iterator[tuple[Cue, int, list[int]]]:
    for at, unit in enumerate(units):
        for name, way in sorted(tag.split(":") for tag in unit.tags if ":" in tag):
            one = cue(name)
            yield one, at, _scope(units, at, one, way, listing)
        if unit.has("starting") and (proviso := _proviso_after(units, at)):
            yield cue("provided"), proviso, list(range(at + 1, proviso))
    for at, stretch in stretches(units):
        yield cue("relative"), at, list(stretch)


def _scope(units: list[Unit], at: int, one: Cue, way: str, listing: bool) -> list[int]:
    if _is_undone(units, at, one) or (one.name == "replaced" and not _replaces(units, at, way)):
        return []
    near = units[max(0, at - _NEAR) : at + _NEAR]
    if one.name == "onset" and any(u.has("date") or _has_years(u) for u in near):
        return []
    if units[at].says("without") and any(u.says("unable") for u in near if u.end < units[at].end):
        return []  # "Cannot walk without pain"
    if units[at].says("excluding") and _is_asked(units, at):
        return []
    if way == "ahead":
        return list(ahead(units, at, one, listing))
    rest = [unit for unit in units[at + 1 : at + 6] if not unit.has("filler")]
    linked = bool(rest) and rest[0].has("link", "purpose")
    if units[at].has("time") or one.name == "when":
        before = list(back(units, at, one, cross=True))
        if before and linked and not rest[0].says("since"):
            # "Treated for malaria last year with quinine": the time is that of both.
            return before + list(ahead(units, units.index(rest[0], at), one, listing))
        return before or ([] if way == "back" else list(ahead(units, at, one, listing)))
    if way == "back" or (way == "answer" and _fills_form(units, at, rest)):
        return list(back(units, at, one, cross=True))
    closed = not rest or rest[0].is_joint or rest[0].has("end", "turn", "aside", "time")
    # "Asthma denied, COPD", and not "denies fever, cough"
    after = [] if closed and at and units[at - 1].term else list(ahead(units, at, one, listing))
    # "Fever with no IV" is no answer about the fever.
    spoken = at + 1 < len(units) and units[at + 1].has("filler") and units[at + 1].word.isalpha()
    if after or (way == "answer" and (spoken or not closed)):
        return after
    return list(back(units, at, one, cross=closed or linked))


def _is_asked(units: list[Unit], at: int) -> bool:
    """As in "how is ectopic pregnancy excluded?"."""
    clause = takewhile(lambda unit: not unit.has("comma"), reversed(units[max(0, at - _NEAR) : at]))
    return any(unit.says("asks") for unit in clause) and units[-1].has("end")


def _has_years(unit: Unit) -> bool:
    return any(year in unit.word for year in table("cues", unit.language)["times"]["year"])


def _fills_form(units: list[Unit], at: int, rest: list[Unit]) -> bool:
    """Whether it answers one question of a form and precedes the next: "Fever: no Cough: yes"."""
    asks = len(rest) > 1 and rest[0].term is not None and rest[1].word in (":", "?")
    return asks and at > 0 and units[at - 1].word in (":", "?")


def _is_undone(units: list[Unit], at: int, one: Cue) -> bool:
    """Whether an ending has not come: "not resolved", "will stop", "consider stopping"."""
    if one.name in _ENDINGS:
        before = [u for u in units[max(0, at - 3) : at] if u.says("unreal") or not _is_slight(u)]
        if before and _is_unreal(before[-1]):
            return True
        wished = any(unit.says("wishes") for unit in units[max(0, at - 6) : at])
        provided = _proviso_after(units, at) is not None or _follows_proviso(units, at)
        return units[at].says("orders_stop") and (wished or provided)
    after = [unit for unit in units[at + 1 : at + 4] if not _is_slight(unit)]
    stops = bool(after) and (after[0].has("stopped:either") or after[0].says("orders_stop"))
    return stops and _is_unreal(units[at])


def _is_slight(unit: Unit) -> bool:
    return unit.has("filler") or unit.says("to", "yet")


def _is_unreal(unit: Unit) -> bool:
    return unit.says("unreal") or unit.has("considered:ahead")


def _proviso_after(units: list[Unit], at: int) -> int | None:
    """The "if" that an order depends on: "stop metformin if she vomits"."""
    for index in range(at + 1, min(len(units), at + _CLAUSE)):
        unit = units[index]
        if unit.says("provisos"):
            return index
        goes_on = unit.is_joint and index + 1 < len(units) and units[index + 1].term
        if not goes_on and (unit.is_joint or unit.has("end", "turn", "verb", "takes:ahead")):
            return None
    return None


def _follows_proviso(units: list[Unit], at: int) -> bool:
    for unit in reversed(units[max(0, at - _CLAUSE) : at]):
        if unit.says("provisos") or unit.has("end"):
            return unit.says("provisos")
    return False


def _replaces(units: list[Unit], at: int, way: str) -> bool:
    """Whether a second medicine follows: "change ramipril to losartan"."""
    after = [u for u in units[at + 1 : at + 9] if not (u.has("filler", "dose") or u.is_plain)]
    if way == "ahead":
        after = after[2:] if len(after) > 1 and after[1].has("link", "purpose") else []
    return bool(after) and after[0].is_a(Kind.MEDICINE)


def strongest(hits: list[tuple[Cue, int]]) -> tuple[Status, int | None]:
    """The status that wins, and the place of its cue."""
    if not hits:
        return Status.CURRENT, None
    one, at = max(hits, key=lambda hit: (hit[0].rank, hit[1]))
    return one.status, at


def mentions(units: list[Unit]) -> Iterator[Mention]:
    sift(units, current=False)
    cues = reached(units, listing=False)
    for at, unit in enumerate(units):
        if unit.term:
            assertion, doubtful = _assertion(units, cues[at]), unit.has("doubtful")
            yield Mention(unit.term.kind, unit.term.name, unit.start, unit.end, assertion, doubtful)


def _assertion(units: list[Unit], hits: list[tuple[Cue, int]]) -> Assertion:
    status, place = strongest(hits)
    names = {one.name for one, _ in hits}
    denials = [hit for hit in hits if hit[0].status is Status.NEGATED]
    tested = not names.isdisjoint(_RESULTS)
    # "No measles vaccine" and "never had an HIV test" deny neither disease.
    of_another = names & _PRECAUTIONS or (names & _TESTS and not tested)
    denied = bool(denials) and status is not Status.CURRENT and not of_another
    if denied:
        _, place = strongest(denials)
    elif status is Status.NEGATED:
        status, place = strongest([hit for hit in hits if hit not in denials])
    cue = (0, 0) if place is None else (units[place].start, units[place].end)
    gone = "gone" in names and status is Status.PAST
    return Assertion(status, cue, denied or gone, tested if denied else "positive" in names)
