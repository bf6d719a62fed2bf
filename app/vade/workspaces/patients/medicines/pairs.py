"""The medicines that a clause sets against each other."""

import re
from collections.abc import Sequence
from itertools import combinations

from vade.clinical.terms import terms
from vade.clinical.vocabulary.families import classes
from vade.workspaces.patients.medicines.cues import has_cue, is_denied, is_plain
from vade.workspaces.patients.medicines.finding import Force
from vade.workspaces.patients.medicines.lines import Line
from vade.workspaces.patients.medicines.names import Run, mostly, said

Pair = tuple[frozenset[str], frozenset[str]]
_LINKED_WITHIN, _APART = 3, 18  # words


def is_linked(clause: str, run: Run) -> bool:
    """Whether it is the other medicine: "with warfarin", "taking any other NSAID"."""
    before = said("pairs", "not_links").sub(":", clause[: run.start])
    links = [*said("pairs", "links").finditer(before)][-1:]
    gap = before[links[0].end() :] if links else ","
    if re.fullmatch(r"[\w\s-]*:\s*", gap) and len(terms(gap)) <= _LINKED_WITHIN:
        return not has_cue(clause[links[0].end() : run.start])  # "with any of these: A, B"
    return len(gap.split()) <= _LINKED_WITHIN and not re.search("[,:]", gap) and not has_cue(gap)


def stated_pairs(
    clause: str, runs: Sequence[Run], above: frozenset[str], force: Force
) -> tuple[Pair, ...]:
    """Those that its own words join. `above` is the medicine that it may leave unnamed."""
    warns = force > Force.RISK
    if not runs or not (warns or _tells(clause, "harms", "changes")):
        return ()
    together = said("pairs", "together").search(clause) is not None
    harms = warns or _tells(clause, "harms")
    harms |= _tells(clause, "changes") and _tells(clause, "signs")
    exposed = [run for run in runs if _tells(clause, "changes") and _is_exposed(clause, run)]
    pairs = [
        (one.names, other.names)
        for one, other in combinations(runs, 2)
        if len((gap := clause[one.end : other.start]).split()) <= _APART
        and (
            (harms and _is_set_against(clause, one, other))
            or (harms and len(runs) == 2 and ((together and "," not in gap) or _acts(gap)))
            or (one in exposed) != (other in exposed)
        )
    ]
    named = frozenset().union(*(run.names for run in runs))
    if above and not _overlap(above, named):
        linked = (r for r in runs if harms and (is_linked(clause, r) or (together and not pairs)))
        pairs += [(above, run.names) for run in linked]
        # Under "Warfarin": "Azoles raise the INR", "Rifampicin lowers its levels".
        its = _tells(clause, "its") and _tells(clause, "exposure")
        if (its or _tells(clause, "signs")) and (change := said("pairs", "changes").search(clause)):
            pairs += [(above, run.names) for run in runs if run.end <= change.start()]
        # "Lamotrigine levels are doubled", "Azathioprine must not be given with it".
        if len(runs) == 1 and (exposed or (harms and said("pairs", "with_it").search(clause))):
            pairs.append((above, runs[0].names))
        # Under "Warfarin", a plain "Avoid NSAIDs".
        if force is Force.FORBIDS and is_plain(clause[: runs[0].start] + clause[runs[0].end :]):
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


def tells_of_mixing(clause: str) -> bool:
    """Whether or not it is denied. The medicine that opens it is then only the other one."""
    changed = any(said("pairs", name).search(clause) for name in ("exposure", "signs"))
    changed = changed and said("pairs", "changes").search(clause) is not None
    return changed or any(said("pairs", name).search(clause) for name in ("heading", "with_it"))


def listed_pairs(clause: str, runs: Sequence[Run], line: Line, force: Force) -> tuple[Pair, ...]:
    """Those that a table, or a heading of interactions, puts together."""
    heading = said("pairs", "heading")
    # Where one column is of interactions, the others are of something else.
    columns = [head for head in line.heads[1:] if heading.search(head)]
    own = len(line.heads) > 3 and columns
    headed = line.head in columns if own else any(map(heading.search, (*line.steps, *line.heads)))
    if force is not Force.FORBIDS and said("cues", "harmless").search(clause):
        return ()
    warns = force > Force.RISK or _tells(clause, "harms", "changes", "advice")
    sides = _sides(line.above)
    crossed = bool(line.beside) and force > Force.RISK and len(terms(clause)) < 4
    pairs = [(sides[0], sides[1])] if sides[1:] and warns and (headed or crossed) else []
    listing = mostly(runs, clause)
    listing &= has_cue(line.following) or not said("cues", "harmless").search(line.following)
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


def _tells(clause: str, *lists: str) -> bool:
    if said("cues", "harmless").search(clause):
        return False
    found = (cue for name in lists for cue in said("pairs", name).finditer(clause))
    return any(not is_denied(clause, cue.start()) for cue in found)


def _is_set_against(clause: str, one: Run, other: Run) -> bool:
    """ "Avoid A with B", or "those who take B should avoid A"."""
    if not is_linked(clause, one):
        return is_linked(clause, other)
    rest = clause[one.end :]
    return not is_linked(clause, other) and (has_cue(rest) or _tells(rest, "harms"))


def _acts(between: str) -> bool:
    """ "A potentiates B"."""
    return said("pairs", "acts").search(between) is not None


def _is_exposed(clause: str, run: Run) -> bool:
    """ "The blood levels of warfarin", or "warfarin levels"."""
    exposure = said("pairs", "exposure")
    before = [*exposure.finditer(clause, 0, run.start)][-1:]
    gap = clause[before[0].end() : run.start] if before else ""
    owned = said("pairs", "of").match(gap.lstrip()) and len(gap.split()) <= _LINKED_WITHIN
    return bool(owned or exposure.search(" ".join(clause[run.end :].split()[:2])))
