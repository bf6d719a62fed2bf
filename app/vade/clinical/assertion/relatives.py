"""Where a sentence speaks of someone other than the patient."""

from collections.abc import Iterator

from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.unit import Unit

_FARTHEST = 80
_NEAR = 12
_BREAKS = ("comma", "end", "turn", "verb", "subject", "link", "purpose")
_NOTHING = Unit(0, 0, "", frozenset({"end"}))


def is_relative(unit: Unit) -> bool:
    return unit.has("female", "male", "relative")


def stretches(units: list[Unit]) -> Iterator[tuple[int, range]]:
    """The place of each relative, and the units that are about them."""
    for at, unit in enumerate(units):
        if not is_relative(unit) or _tells(units, at):
            continue
        place = at - 1
        while place >= max(0, at - 4) and _describes(units[place]):
            place -= 1
        before, after = _at(units, place), _at(units, at + 1)
        closed = after.is_joint or after.has("end", "time") or after.word in (")", ".")
        adjective = place == at - 1 and (before.term or before.has("positive:back"))
        if before.says("in") or (before.has("aside") and closed):
            yield at, _before(units, place)  # "Diabetes in her mother", "asthma (father)"
        elif adjective and (closed or after.has("link")):
            yield at, _before(units, at)  # "Born to a diabetic mother"
        elif not (before.has("link") or before.says("with")) or _is_subject(units, at, before):
            yield at, _after(units, at)


def _at(units: list[Unit], place: int) -> Unit:
    return units[place] if 0 <= place < len(units) else _NOTHING


def _sex(unit: Unit, female: str, male: str) -> str:
    return "female" if unit.says(female) else "male" if unit.says(male) else ""


def _describes(unit: Unit) -> bool:
    article = unit.has("filler") and unit.word.isalpha() and not unit.has("verb")
    return article or unit.says("kinship")


def _is_subject(units: list[Unit], at: int, link: Unit) -> bool:
    """Not so in "brought by his mother with fever"; so in "lives with a wife who has TB"."""
    clause = any(unit.says("who") for unit in units[at + 1 : at + 6])
    having = _at(units, at + 1).has("has:ahead", "had:ahead")
    return clause or having or link.says("clauses")


def _past_aside(units: list[Unit], at: int) -> int:
    """The place after a relative and what is put in about them: "her sister, Ada, has"."""
    for opening, closing in (",,", "()"):
        if _at(units, at + 1).word == opening:
            for index in range(at + 2, min(len(units), at + 8)):
                if units[index].word == closing:
                    return index + 1
                if units[index].term or units[index].has("verb", "subject"):
                    break
    return at + 1


def _tells(units: list[Unit], at: int) -> bool:
    """Whether the relative only speaks of the patient or helps them."""
    if any(unit.says("bereaved") for unit in units[max(0, at - 3) : at]):
        return False
    start = _past_aside(units, at)
    for index in range(start, min(len(units), start + _NEAR)):
        unit = units[index]
        if unit.term or unit.has("end", "aside") or unit.word == ")" or unit.says("died"):
            return False
        if unit.has("telling"):
            # "Mother was found to have TB"
            return not (unit.says("findings") and units[index - 1].says("is"))
        if unit.has("comma") and not is_relative(_at(units, index + 1)):
            return False
    return False


def _after(units: list[Unit], at: int) -> range:
    owner = _sex(_at(units, at - 1), "her", "his")
    depth = 0
    kinds: set[Kind] = set()
    stated, listed = _at(units, at + 1).has("aside"), False
    end = min(len(units), at + _FARTHEST)
    for index in range(_past_aside(units, at), end):
        unit, following = units[index], _at(units, index + 1)
        depth += (unit.word == "(") - (unit.word == ")")
        # In "his mother has asthma and she smokes", "she" cannot be the patient.
        sex = _sex(unit, "she", "he")
        theirs = units[at].has(sex) and (owner not in ("", sex) or units[index - 1].says("when"))
        patient = (unit.has("subject") and not theirs) or unit.says("arrives")
        allergy = unit.is_a(Kind.ALLERGY) and listed and Kind.ALLERGY not in kinds
        stated = stated or bool(unit.term) or unit.has("verb", "has:ahead", "had:ahead")
        stated = stated or unit.says("died", "who") or following.says("who")
        stated = stated or (unit.has("comma") and following.says("is"))
        # "Mother at the bedside, fever since noon"
        unsaid = unit.has("comma") and not (stated or is_relative(following))
        if depth < 0 or unit.has("end") or patient or allergy or (unsaid and index > at + 1):
            return range(at + 1, index)
        listed = listed or (unit.has("comma") and bool(kinds))
        kinds |= {unit.term.kind} if unit.term else set()
    return range(at + 1, end)


def _before(units: list[Unit], at: int) -> range:
    """The findings just before a place: "diabetes and stroke in his father"."""
    first = at
    for index in range(at - 1, max(-1, at - _NEAR), -1):
        unit = units[index]
        if unit.term:
            first = index
        elif is_relative(unit) or unit.has(*_BREAKS):
            break
    return range(first, at)
