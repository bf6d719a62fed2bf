"""Where a sentence speaks of someone other than the patient."""

from collections.abc import Iterator

from vade.patients.notes.finding import Kind
from vade.patients.notes.reading import Unit

_FARTHEST = 80
_FIRST = 12
"""Units within which a relative must be said to have something."""
_PRONOUNS = {"she": "female", "he": "male"}
_POSSESSIVES = {"her": "female", "his": "male"}


def is_relative(unit: Unit) -> bool:
    return unit.has("female", "male", "relative")


def relatives(units: list[Unit]) -> Iterator[tuple[int, list[int]]]:
    """The place of each relative, and of the findings that are theirs."""
    for at, stretch in stretches(units):
        yield at, [index for index in stretch if units[index].term]


def stretches(units: list[Unit]) -> Iterator[tuple[int, range]]:
    """The place of each relative, and the units that are about them."""
    for at, unit in enumerate(units):
        if not is_relative(unit):
            continue
        before = at - 1
        while before >= max(0, at - 4) and _describes(units[before]):
            before -= 1
        previous = units[before] if before >= 0 else None
        after = units[at + 1] if at + 1 < len(units) else None
        if _tells(units, at):
            continue
        closed = after is None or after.is_joint or after.has("end", "time") or after.word in ")."
        if previous and (previous.word == "in" or (previous.has("aside") and closed)):
            yield at, _before(units, before)
        elif (
            previous
            and (previous.term or previous.has("positive:back"))
            and before == at - 1
            and (closed or (after and after.has("link")))
        ):
            yield at, _before(units, at)
        elif previous and (previous.has("link") or previous.word == "with"):
            # "Brought by his mother with fever" is the patient's fever.
            clause = any(u.word == "who" for u in units[at + 1 : at + 4])
            if (
                clause
                or (after and previous.word in ("to", "as", "that", "after", "when", "since"))
                or (after and after.has("has:ahead", "had:ahead"))
            ):
                yield at, _after(units, at)
        else:
            yield at, _after(units, at)


def _describes(unit: Unit) -> bool:
    words = ("maternal", "paternal", "elder", "older", "younger", "late", "two", "one", "patient")
    return unit.word in words or (
        unit.has("filler") and not unit.has("verb") and unit.word not in ")."
    )


def _tells(units: list[Unit], at: int) -> bool:
    for index in range(at + 1, min(len(units), at + _FIRST)):
        unit = units[index]
        if unit.term or unit.has("end", "aside") or unit.word in (")", "died"):
            return False
        if unit.has("telling") and not units[index - 1].has("allergic_to"):
            # "Mother was found to have TB"
            return not (
                unit.word in ("found", "noted", "reported", "said", "thought")
                and units[index - 1].word in ("was", "is")
            )
        if unit.has("comma") and index + 1 < len(units) and not is_relative(units[index + 1]):
            return False
    return False


def _after(units: list[Unit], at: int) -> range:
    owner = _POSSESSIVES.get(units[at - 1].word) if at else None
    depth, said = 0, False
    end = min(len(units), at + _FARTHEST)
    for index in range(at + 1, end):
        unit = units[index]
        depth += (unit.word == "(") - (unit.word == ")")
        # In "his mother has asthma and she smokes", "she" cannot be the patient.
        sex = _PRONOUNS.get(unit.word)
        theirs = (
            sex
            and units[at].has(sex)
            and (owner not in (None, sex) or units[index - 1].word == "when")
        )
        patient = unit.has("subject") and not theirs
        arrives = unit.word.startswith(("present", "c / o", "complain")) and unit.is_cue
        allergy = (
            unit.is_a(Kind.ALLERGY)
            and said
            and any(u.has("comma") for u in units[at:index])
            and not any(u.is_a(Kind.ALLERGY) for u in units[at:index])
        )
        if depth < 0 or unit.has("end") or patient or arrives or allergy:
            return range(at + 1, index)
        if unit.has("comma") and not said and index + 1 < end:
            following = units[index + 1]
            goes_on = (
                is_relative(following)
                or following.word == "who"
                or following.word[0].isdigit()
                or following.has("time")
                or units[index - 1].word[0].isdigit()
                or units[index - 1].has("time")
            )
            if not goes_on and not any(
                u.has("verb", "has:ahead", "had:ahead") or u.word == "died"
                for u in units[at : index + 3]
            ):
                return range(at + 1, index)
        said = said or unit.term is not None
    return range(at + 1, end)


def _before(units: list[Unit], at: int) -> range:
    """The findings just before a place: "diabetes and stroke in his father"."""
    first = at
    for index in range(at - 1, max(-1, at - _FIRST), -1):
        unit = units[index]
        if unit.term:
            first = index
        elif unit.has("comma", "end", "turn", "verb", "subject", "link", "purpose") or is_relative(
            unit
        ):
            break
    return range(first, at)
