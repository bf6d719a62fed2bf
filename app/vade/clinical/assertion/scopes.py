"""How far a cue reaches in its sentence, after the ConText algorithm."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from vade.clinical.assertion.mention import Kind, Status
from vade.clinical.assertion.unit import Unit
from vade.clinical.assertion.units import WAYS
from vade.clinical.lists import table
from vade.clinical.population.groups import MOTHERS, groups

# These limits, in units, keep the time linear in a sentence without end.
_FARTHEST = 120
_LIST = 50
_ITEM = 12


@dataclass(frozen=True)
class Cue:
    """One table of cues.toml, which explains the fields."""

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
        if unit.has("began") and self.name == "when":
            return False
        return not (unit.has("shielded") and self.status in (Status.NEGATED, Status.PAST))


@cache
def cue(name: str) -> Cue:
    listed = table("cues")["cues"][name]
    about = {key: value for key, value in listed.items() if key not in WAYS}
    lists = {key: tuple(about[key]) for key in ("of", "spares") if key in about}
    return Cue(name, **{**about, **lists, "status": Status(about["status"])})


def ahead(units: list[Unit], at: int, one: Cue, listing: bool) -> Iterator[int]:
    """The findings after a cue. `listing` says that the sentence is a list of problems."""
    kind: Kind | None = None
    gap = 0
    aside = crossed = False
    for index in _clause(units, at):
        unit = units[index]
        touching = kind is None and not gap and not crossed
        if unit.term:
            # An allergy wrongly set aside is the worst mistake, so it takes a cue of its own.
            if (
                unit.is_a(Kind.ALLERGY)
                and kind is not Kind.ALLERGY
                and (crossed or kind or gap > 2)
            ):
                return
            if aside or unit.has("shielded"):
                continue
            if not one.wide and not (one.takes(unit) and kind in (None, unit.term.kind)):
                return
            # "Non-falciparum malaria" is malaria.
            if kind and not one.reach:
                return
            if not _escapes(units, at, index, one, crossed):
                yield index
            kind, gap = kind or unit.term.kind, 0
        elif one.wide:
            crossed, gap = crossed or unit.is_joint, gap + unit.is_plain
        elif unit.is_joint:
            opening = one.name == "when" and touching  # "In 2019, he had a stroke"
            if not opening and not _carries(units, at, index, one, kind, listing and at > 1):
                return
            gap, aside, crossed = 0, False, not opening
        elif unit.has("proof") and one.name == "denial":
            gap = 0
        elif _stops(unit, one, kind, touching):
            return
        elif unit.has("link", "purpose") or unit.word == "(":
            leads = touching and (_leads(unit) or unit.word == "(" or unit.says("for"))
            aside = aside or not (leads or (one.name == "when" and kind is None))
        elif not (aside or unit.is_cue or unit.has("filler", "dose", "time", "aside", "verb")):
            gap += 1
        if gap > one.reach or (not one.reach and not unit.term):
            return


def _clause(units: list[Unit], at: int) -> Iterator[int]:
    """The places after a cue, to the end of its clause or its brackets."""
    depth = 0
    for index in range(at + 1, min(len(units), at + _FARTHEST)):
        unit = units[index]
        depth += (unit.word == "(") - (unit.word == ")")
        turns = unit.has("turn") and not (index == at + 1 and unit.says("yet"))
        if depth < 0 or unit.has("end") or turns:
            return
        yield index


def _stops(unit: Unit, one: Cue, kind: Kind | None, touching: bool) -> bool:
    """Whether a word that is no finding and no joint ends a cue's reach."""
    if unit.has("change") and one.status is Status.NEGATED and kind is None:
        return True
    if unit.has("dose", "time"):
        return False
    if touching:
        return unit.has("subject") and one.name != "when"
    if unit.has("aside"):
        return unit.word != "("
    if unit.says("adjectives") and kind is None:  # "No underlying chronic liver disease"
        return False
    if unit.has("filler"):
        return kind is not None and unit.has("verb", "has:ahead")
    return not unit.has("link", "purpose") and (_leads(unit) or unit.has("verb", "subject"))


def _leads(unit: Unit) -> bool:
    return any(tag.endswith((":ahead", ":answer", ":either")) for tag in unit.tags)


def _escapes(units: list[Unit], at: int, index: int, one: Cue, crossed: bool) -> bool:
    """Whether a finding within a cue's reach is left as it is."""
    term = units[index].term
    if one.name == "over":  # "Childhood measles, asthma"
        return crossed and term is not None and term.sort == "lasting"
    if one.name != "condition" or term is None:
        return False
    between = units[at + 1 : index]
    if term.kind is Kind.MEDICINE:
        # "If vomiting, stop metformin and ramipril" is said to someone who takes both.
        words = (u for u in reversed(between) if not (u.term or u.is_joint or u.has("dose")))
        verb = next((unit for unit in words if not unit.has("filler")), None)
        taken = verb is not None and (verb.says("orders_stop", "adjusts") or verb.has("link"))
        return taken and verb is not None and not verb.has("starting")
    commas = (n for n, unit in enumerate(between[:-1]) if unit.has("comma"))
    return any(between[n + 1].has("subject", "takes:ahead", "verb") for n in commas)


def _item(units: list[Unit], start: int) -> list[Unit]:
    """The units from one place to the next joint."""
    item = []
    for unit in units[start : start + _ITEM]:
        if unit.is_joint or unit.has("end", "turn"):
            break
        item.append(unit)
    return item


def _carries(
    units: list[Unit], at: int, joint: int, one: Cue, kind: Kind | None, listing: bool
) -> bool:
    """Whether a cue passes to the item after a joint, or that item is a statement of its own."""
    item = _item(units, joint + 1)
    if one.lists == "none" or _opens(item):
        return False
    if not item or units[joint].has("or") or _closes_with_or(units, joint + 1):
        return True
    if one.lists == "or" or (kind is None and one.name not in ("denial", "stopped")):
        return False
    if one.status is Status.CURRENT:
        return True
    first = next((n for n, unit in enumerate(item) if unit.term), len(item))
    before, after = item[:first], item[first + 1 :]
    affirming = ("verb", "has:back", "positive:back", "takes:back")
    if any(unit.has(*affirming) and not unit.says("whens") for unit in after):
        return False
    denial = one.status is Status.NEGATED
    if denial and any(unit.has("degree") for unit in before):
        return False
    stated = any(unit.has("well", "duration:back", "has:back") for unit in item)
    if denial and units[joint].has("terse"):
        return not stated and _is_listed(units, at, joint)
    if not units[joint].has("comma"):
        return True
    # "No fever, cough for 3 days"; "stop aspirin, clopidogrel 75 mg"; "PMH: gout, no DM, asthma"
    dosed = any(unit.has("dose") for unit in after) and not units[joint - 1].has("dose")
    return not (dosed or stated or (listing and denial))


def _is_listed(units: list[Unit], at: int, joint: int) -> bool:
    """A question strings facts together, so a denial passes only to what is plainly its list.

    "No fever, cough" and "denies gout, asthma, diabetes" are; "no fever, CKD" is not. In a whole
    sentence that asks nothing, the longer a list, the less alike its items need be.
    """
    item, earlier = _item(units, joint + 1), [unit for unit in units[at + 1 : joint] if unit.term]
    this = next((unit for unit in item if unit.term), None)
    if not (this and this.term and earlier):
        return this is None and len(item) < 3
    states = {group.name for group in groups(this.word, this.language)}
    sorts = {unit.term.sort for unit in earlier if unit.term}
    sorts.add("lasting" if states - MOTHERS else this.term.sort)
    # A pregnancy or a lasting disease that is wrongly denied picks the wrong dose.
    apart = units[joint].has("comma") and (not this.term.name or states & MOTHERS)
    # "No recent travel, fever"
    unknown = all(unit.has("unlisted") for unit in earlier) and not this.has("unlisted")
    alike = ("symptom" not in sorts or len(sorts) == 1) and not unknown
    prose = units[-1].word == "." and not any(unit.says("asks") for unit in units[-_ITEM:])
    if apart or {"symptom", "lasting"} <= sorts or not (alike or prose):
        return False
    items = [*takewhile(_is_finding, _items(units, joint + 1))]
    bare = [*takewhile(_is_bare, items)]
    if any(unit.has("or") for unit in units[at:joint]):
        return bool(bare) and sorts == {"symptom"}
    if prose and len(earlier) + len(items) > 3:
        return bool(items if earlier[1:] else bare)
    if len(earlier) + len(bare) > 2:
        return bool(bare) and not {"symptom", "episode"} <= sorts
    return bool(bare) and alike and (units[joint].has("and") or "symptom" in sorts)


def _is_finding(item: list[Unit]) -> bool:
    kinds = {unit.term.kind for unit in item if unit.term}
    return not _opens(item) and (Kind.PROBLEM in kinds or (bool(kinds) and _is_bare(item)))


def _is_bare(item: list[Unit]) -> bool:
    return all(unit.term or unit.has("filler") or unit.says("seen") for unit in item)


def _items(units: list[Unit], start: int) -> Iterator[list[Unit]]:
    """Of a list, as far as need be to judge it."""
    for _ in range(_ITEM):
        if item := _item(units, start):
            yield item
        start += len(item) + 1
        if start >= len(units) or not units[start - 1].is_joint:
            return


def _opens(item: list[Unit]) -> bool:
    """Whether an item begins a statement."""
    for unit in item:
        if unit.term:
            return False
        if unit.has("verb", "subject", "purpose") or unit.says("affirms"):
            return True
        if unit.is_cue and not (unit.has("filler", "time") or unit.says("adjectives")):
            return True
    return False


def _closes_with_or(units: list[Unit], start: int) -> bool:
    end = min(len(units), start + _LIST)
    while start < end:
        item = _item(units, start)
        start += len(item)
        if _opens(item) or start >= end or not units[start].has("comma", "or"):
            return False
        if units[start].has("or"):
            return units[start].word != "/"
        start += 1
    return False


def back(units: list[Unit], at: int, one: Cue, cross: bool) -> Iterator[int]:
    """The findings before a cue. With `cross`, a cue alone in its item looks to the one before."""
    gap = 0
    alone = cross and one.reach > 0
    ends = one.name in ("over", "gone", "stopped", "resumed")
    for index in range(at - 1, max(-1, at - 2 * _ITEM), -1):
        unit = units[index]
        if unit.has("end") or (unit.has("turn") and not unit.says("continues")):
            return
        if one.takes(unit):
            yield index
            yield from _listed_before(units, index, one)
            return
        if unit.term:
            # "Pneumonia treated with amoxicillin, resolved" passes over the medicine.
            if not (one.reach and cross):
                return
            alone = alone and ends and index > 0 and units[index - 1].has("link", "purpose")
        elif (unit.is_joint or unit.has("turn")) and unit.word != "?":
            if not (alone and _looks_past(units[at], unit, one)):
                return
            gap, alone = 0, ends
        elif unit.has("aside", "filler", "dose", "time", "link", "purpose", "subject", "turn"):
            continue
        elif unit.is_cue and one.reach:
            alone = alone and not unit.has("tested:back", "denial:answer", "denial:ahead")
        else:
            # "Ibuprofen, for her knee, stopped": what it was for does not stand between them.
            reason = any(other.has("purpose") for other in units[max(0, index - 3) : index])
            gap, alone = gap + 1, alone and ends and reason
            if gap > one.reach:
                return


def _looks_past(word: Unit, joint: Unit, one: Cue) -> bool:
    if one.status is not Status.CURRENT or one.name == "resumed":
        return True
    return one.name in ("has", "takes") and joint.has("comma") and not word.says("whens")


def _listed_before(units: list[Unit], last: int, one: Cue) -> Iterator[int]:
    """The items that a list holds before its last: "fever and cough have settled"."""
    joined = last + 2 < len(units) and units[last + 1].word == ")" and one.lists == "all"
    gap = 0
    for index in range(last - 1, max(-1, last - _LIST), -1):
        unit = units[index]
        if one.lists == "none" or gap > 3:
            return
        if unit.is_joint or (one.name == "when" and unit.has("purpose")):
            # Commas alone do not make a list: "fever, malaria negative".
            if not (
                joined or unit.has("or", "purpose") or (unit.has("and") and one.lists == "all")
            ):
                return
            joined, gap, last = joined or unit.is_joint, 0, -1
        elif unit.term:
            if last >= 0 or not one.takes(unit):
                return
            before = [u for u in units[max(0, index - 2) : index] if not u.is_plain]
            stated = before and before[-1].has("has:ahead", "takes:ahead", "purpose", "verb")
            if stated and one.name not in ("when", "over", "gone"):
                return
            yield index
            gap, last = 0, index
        elif (unit.is_plain or unit.has("filler", "dose")) and not unit.has("verb", "has:ahead"):
            gap += 1
        else:
            return
