"""The medicines that a clause sets against each other."""

import re
from collections.abc import Sequence
from itertools import combinations

from vade.clinical.vocabulary.families import classes
from vade.workspaces.patients.medicines.cues import has_cue, is_denied, is_plain
from vade.workspaces.patients.medicines.finding import Force
from vade.workspaces.patients.medicines.lines import Line
from vade.workspaces.patients.medicines.names import Run, mostly
from vade.workspaces.patients.medicines.wording import Said

Pair = tuple[frozenset[str], frozenset[str]]
_LINKED_WITHIN, _ORDERED_WITHIN, _APART = 3, 5, 18  # words


def is_linked(said: Said, clause: str, run: Run) -> bool:
    """Whether it is the other medicine: "with warfarin", "taking any other NSAID"."""
    before = said("pairs", "not_links").sub(":", clause[: run.start])
    links = [*said("pairs", "links").finditer(before)][-1:]
    gap = before[links[0].end() :] if links else ","
    if re.fullmatch(r"[\w\s-]*:\s*", gap) and len(said.terms(gap)) <= _LINKED_WITHIN:
        return not has_cue(said, clause[links[0].end() : run.start])  # "with any of these: A, B"
    return (
        len(gap.split()) <= _LINKED_WITHIN and not re.search("[,:]", gap) and not has_cue(said, gap)
    )


def stated_pairs(
    said: Said, clause: str, runs: Sequence[Run], above: frozenset[str], force: Force
) -> tuple[Pair, ...]:
    """Those that its own words join. `above` is the medicine that it may leave unnamed."""
    warns = force > Force.RISK
    if not runs or not (warns or _tells(said, clause, "harms", "changes")):
        return ()
    together = said("pairs", "together").search(clause) is not None
    harms = warns or _tells(said, clause, "harms")
    harms |= _tells(said, clause, "changes") and _tells(said, clause, "signs")
    exposed = [
        run for run in runs if _tells(said, clause, "changes") and _is_exposed(said, clause, run)
    ]
    pairs = [
        (one.names, other.names)
        for one, other in combinations(runs, 2)
        if len((gap := clause[one.end : other.start]).split()) <= _APART
        and (
            (harms and _is_set_against(said, clause, one, other))
            or (harms and len(runs) == 2 and ((together and "," not in gap) or _acts(said, gap)))
            or (one in exposed) != (other in exposed)
        )
    ]
    named = frozenset().union(*(run.names for run in runs))
    if above and not _overlap(above, named):
        linked = (
            r for r in runs if harms and (is_linked(said, clause, r) or (together and not pairs))
        )
        pairs += [(above, run.names) for run in linked]
        # Under "Warfarin": "Azoles raise the INR", "Rifampicin lowers its levels".
        its = _tells(said, clause, "its") and _tells(said, clause, "exposure")
        if (its or _tells(said, clause, "signs")) and (
            change := said("pairs", "changes").search(clause)
        ):
            pairs += [(above, run.names) for run in runs if run.end <= change.start()]
        # "Lamotrigine levels are doubled", "Azathioprine must not be given with it".
        if len(runs) == 1 and (exposed or (harms and said("pairs", "with_it").search(clause))):
            pairs.append((above, runs[0].names))
        # Under "Warfarin", a plain "Avoid NSAIDs".
        if force is Force.FORBIDS and is_plain(
            said, clause[: runs[0].start] + clause[runs[0].end :]
        ):
            pairs.append((above, runs[0].names))
    elif together and harms and len(runs) == 1:
        # "Do not combine A and B". In "A, B or C", only the heading's is set against the rest.
        each = runs[0].each
        ours = [one for one in each if _overlap(above, one)]
        joined = len(each) == 2 and not said("pairs", "either").search(
            clause, runs[0].start, runs[0].end
        )
        pairs += [(a, b) for a, b in combinations(each, 2) if joined or a in ours or b in ours]
    return tuple(pairs)


def adjusted(said: Said, clause: str, runs: Sequence[Run], above: frozenset[str]) -> frozenset[str]:
    """The medicines whose dose it changes: the B of "A lowers its levels, so double B's dose"."""
    orders = said("cues", "adjusts").finditer(clause)
    order = next((one for one in orders if not is_denied(said, clause, one.start())), None)
    if not order or said("cues", "harmless").search(clause):
        return frozenset()
    if not (said("cues", "dose").search(clause) or said.read(clause[order.end() :]).doses):
        return frozenset()
    after = (r for r in runs if r.start >= order.end())
    near = [r for r in after if len(clause[order.end() : r.start].split()) <= _ORDERED_WITHIN]
    before = [r for r in runs if r.end <= order.start()]
    own = [r.names for r in (*near[:1], *before[::-1]) if not is_linked(said, clause, r)]
    # Under B's name, "A: halve the dose" is still about B.
    return own[0] if own and (not above or (near and own[0] == near[0].names)) else above


def tells_of_mixing(said: Said, clause: str) -> bool:
    """Whether or not it is denied. The medicine that opens it is then only the other one."""
    changed = any(said("pairs", name).search(clause) for name in ("exposure", "signs"))
    changed = changed and said("pairs", "changes").search(clause) is not None
    return changed or any(said("pairs", name).search(clause) for name in ("heading", "with_it"))


def listed_pairs(
    said: Said, clause: str, runs: Sequence[Run], line: Line, force: Force
) -> tuple[Pair, ...]:
    """Those that a table, or a heading of interactions, puts together."""
    heading = said("pairs", "heading")
    # Where one column is of interactions, the others are of something else.
    columns = [head for head in line.heads[1:] if heading.search(head)]
    own = len(line.heads) > 3 and columns
    headed = line.head in columns if own else any(map(heading.search, (*line.steps, *line.heads)))
    if force is not Force.FORBIDS and said("cues", "harmless").search(clause):
        return ()
    warns = force > Force.RISK or _tells(said, clause, "harms", "changes", "advice")
    sides = _sides(line.above)
    crossed = bool(line.beside) and force > Force.RISK and len(said.terms(clause)) < 4
    pairs = [(sides[0], sides[1])] if sides[1:] and warns and (headed or crossed) else []
    listing = mostly(runs, clause)
    listing &= has_cue(said, line.following) or not said("cues", "harmless").search(line.following)
    for run in runs if headed and (listing or warns) else ():
        main = [side for side in sides if not _overlap(side, run.names)][:1]
        # A row's first cell is judged by the advice beside it.
        if line.beside or not line.heads or len(line.heads) < 2:
            pairs += [(side, run.names) for side in main]
    return tuple(pairs)


def _sides(levels: Sequence[frozenset[str]]) -> list[frozenset[str]]:
    """A class over its own members is no second medicine."""
    sides: list[frozenset[str]] = []
    for level in levels:
        if sides and _overlap(sides[-1], level):
            continue
        sides.append(level)
    return sides


def _overlap(some: frozenset[str], others: frozenset[str]) -> bool:
    return bool(
        some & others.union(*map(classes, others))
        or others & frozenset().union(*map(classes, some))
    )


def _tells(said: Said, clause: str, *lists: str) -> bool:
    if said("cues", "harmless").search(clause):
        return False
    found = (cue for name in lists for cue in said("pairs", name).finditer(clause))
    return any(not is_denied(said, clause, cue.start()) for cue in found)


def _is_set_against(said: Said, clause: str, one: Run, other: Run) -> bool:
    """ "Avoid A with B", or "those who take B should avoid A"."""
    if not is_linked(said, clause, one):
        return is_linked(said, clause, other)
    rest = clause[one.end :]
    return not is_linked(said, clause, other) and (
        has_cue(said, rest) or _tells(said, rest, "harms")
    )


def _acts(said: Said, between: str) -> bool:
    """ "A potentiates B"."""
    return said("pairs", "acts").search(between) is not None


def _is_exposed(said: Said, clause: str, run: Run) -> bool:
    """ "The blood levels of warfarin", or "warfarin levels"."""
    exposure = said("pairs", "exposure")
    before = [*exposure.finditer(clause, 0, run.start)][-1:]
    gap = clause[before[0].end() : run.start] if before else ""
    owned = said("pairs", "of").match(gap.lstrip()) and len(gap.split()) <= _LINKED_WITHIN
    return bool(owned or exposure.search(" ".join(clause[run.end :].split()[:2])))
