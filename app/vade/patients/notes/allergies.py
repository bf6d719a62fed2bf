"""Makes allergies of the medicines and other words that a sentence says the patient reacts to."""

from dataclasses import replace

from vade.patients.notes.finding import ANY_ALLERGY, Kind
from vade.patients.notes.listing import own_words
from vade.patients.notes.reading import Unit
from vade.patients.notes.terms import Term, is_reaction

_LONGEST_LIST = 200
_NEAR = 6
_FILLER = frozenset({"filler"})


def read_allergies(text: str, units: list[Unit], listed: bool, firm: bool) -> None:
    """Changes the units in place. `listed` says that they stand under an Allergies heading."""
    if listed and (firm or _is_entry(units)):
        first = next((unit for unit in units if not unit.has("filler")), None)
        alone = not any(
            unit.term or unit.is_plain
            for unit in units
            if unit is not first and not unit.has("remark")
        )
        if first and first.has("none") and alone:
            _deny(first)
        _read_list(text, units, 0, headed=True)
    for at, unit in enumerate(units):
        if unit.has("no_allergy"):
            _deny(unit)
        elif unit.has("allergic_to"):
            unit.tags = _FILLER | {"allergic_to"}
            _read_list(text, units, at + 1, headed=False)
        elif unit.has("allergy"):
            unit.tags = _FILLER
            if not _read_before(text, units, at) and (at == 0 or unit.word != "sensitivity"):
                after = [u for u in units[at + 1 : at + 3] if not u.has("aside")]
                if after and (_is_allergen(after[0]) or units[at + 1].word == ":"):
                    _read_list(text, units, at + 1 + units[at + 1].has("aside"), headed=False)
        elif unit.term and unit.is_a(Kind.PROBLEM) and is_reaction(unit.term.name):
            _read_reaction(text, units, at)
    for unit in units:
        if unit.term and unit.term.sort == "allergen":
            unit.term = None


def _deny(unit: Unit) -> None:
    unit.term, unit.tags = Term(0, Kind.ALLERGY, ANY_ALLERGY), frozenset({"denied"})


def _is_allergen(unit: Unit) -> bool:
    return unit.term is not None and (unit.is_a(Kind.MEDICINE) or unit.term.sort == "allergen")


def _is_entry(units: list[Unit]) -> bool:
    """Whether a sentence that merely follows the heading's own is one more allergy."""
    words = [unit for unit in units if not unit.has("filler", "and", "query:ahead")]
    if not words or not (_is_allergen(words[0]) or words[0].is_plain):
        return False
    if any(unit.has("dose") for unit in words) or (
        len(words) > 1 and words[1].is_cue and not words[1].has("causes")
    ):
        return False
    return _is_allergen(words[0]) or (
        len(words) > 2 and words[1].has("aside") and words[2].is_a(Kind.PROBLEM)
    )


def _mark(unit: Unit) -> None:
    if unit.term:
        unit.term, unit.detail = replace(unit.term, kind=Kind.ALLERGY, sort=""), ""


def _items(units: list[Unit], start: int, headed: bool) -> list[range]:
    """The items of a list, parted at joints outside brackets."""
    items = []
    depth = 0
    end = len(units) if headed else min(len(units), start + _LONGEST_LIST)
    for at in range(start, end):
        unit = units[at]
        depth += (unit.word == "(") - (unit.word == ")")
        if depth < 0 or (not headed and not depth and unit.word == ";"):
            end = at
            break
        if (
            not depth
            and (unit.is_joint or unit.has("end", "turn"))
            and unit.word not in ("which", "?", "→", "->", "|")
        ):
            items.append(range(start, at))
            start = at + 1
    return [*items, range(start, end)]


def _read_list(text: str, units: list[Unit], start: int, headed: bool) -> None:
    last: Unit | None = None
    reaction_start = None
    for item in _items(units, start, headed):
        words = [units[at] for at in item]
        if not words:
            continue
        turned = (
            item.start > start
            and units[item.start - 1].has("turn", "end")
            and units[item.start - 1].word != ";"
        )
        if _is_statement(words, headed, first=item.start == start) or (turned and not headed):
            if not headed:
                return
            last = None
            continue
        allergens = _allergens(words)
        if not allergens and not (last and _is_reaction_only(words, reaction_start is not None)):
            allergens = [unit for unit in [own_words(text, words, Kind.ALLERGY)] if unit]
        for unit in allergens:
            _mark(unit)
        if allergens:
            last, reaction_start = allergens[-1], None
        rest = [unit for unit in words if last and unit.start >= last.end and unit.word]
        if last and rest:
            rest = _reaction(rest)
            if rest:
                reaction_start = rest[0].start if reaction_start is None else reaction_start
                last.detail = _tidy(text[reaction_start : rest[-1].end])
                _silence(rest)


def _allergens(words: list[Unit]) -> list[Unit]:
    """Those of an item, less any medicine in its remarks: "penicillin (tolerates cefalexin)"."""
    found = []
    for unit in words:
        if _is_allergen(unit):
            found.append(unit)
        elif found and (unit.has("verb", "considered:ahead", "purpose", "takes:ahead", "starting")):
            break
    return found


def _is_statement(words: list[Unit], headed: bool, first: bool) -> bool:
    """Whether an item has left the list: "allergic to aspirin and uses paracetamol"."""
    for at, unit in enumerate(words):
        if unit.term:
            after = words[at + 1 : at + 3]
            given = any(
                u.has("takes:back", "considered:either")
                or u.word in ("given", "prescribed", "instead")
                for u in after
            )
            dosed = (
                bool(after)
                and after[0].has("dose")
                and any(map(str.isdigit, after[0].word))
                and not headed
            )
            return not first and unit.is_a(Kind.MEDICINE) and (given or dosed)
        if unit.has(
            "no_allergy", "subject", "takes:ahead", "considered:ahead", "stopped:either"
        ) and not unit.has("filler"):
            return True
        if (
            unit.has("verb", "has:ahead", "had:ahead")
            and not first
            and not unit.has("filler")
            or unit.word in ("has", "had", "is", "was")
        ):
            return True
    return False


def _is_reaction_only(words: list[Unit], begun: bool) -> bool:
    first = next((unit for unit in words if not unit.has("filler", "degree", "aside")), None)
    if first is None or not first.is_plain:
        return True
    problem = next((at for at, unit in enumerate(words) if unit.is_a(Kind.PROBLEM)), None)
    return problem is not None and not any(unit.has("aside") for unit in words[:problem])


def _reaction(rest: list[Unit]) -> list[Unit]:
    """The words after an allergen that say what it did."""
    kept = []
    for unit in rest:
        if (
            _is_allergen(unit)
            or unit.has("considered:ahead", "outgrown:either", "absent:either", "takes:ahead")
            and unit.word != "on"
        ):
            break
        kept.append(unit)
    problems = [unit for unit in kept if unit.is_a(Kind.PROBLEM)]
    if any(unit.term and unit.term.sort == "lasting" for unit in problems):
        return []
    aside = (
        bool(kept)
        and (kept[0].has("aside") or kept[0].word == "|")
        and any(unit.is_plain for unit in kept)
    )
    return kept if problems or aside else []


def _silence(units: list[Unit]) -> None:
    """A reaction is no problem of today, and its words are no cues."""
    for unit in units:
        if unit.word not in "()":
            unit.term, unit.tags = None, _FILLER


def _tidy(reaction: str) -> str:
    reaction = " ".join(reaction.replace("|", " ").split()).strip(" .,:;-–—=>→*")
    if reaction.startswith("(") and reaction.count("(") == 1:
        reaction = reaction[1:].replace(")", "", 1)
    return reaction.strip(" ,")


def _read_before(text: str, units: list[Unit], at: int) -> bool:
    """Reads "penicillin and sulfa allergy", and the reaction after it."""
    found = []
    index = at - 1
    while index >= 0 and (units[index].word in ("drug", "(", "-", ":") and at - index < 3):
        index -= 1
    if (
        index >= 0
        and units[index].is_plain
        and index == at - 1
        and units[at].word.startswith("allerg")
        and units[at].word != "allergic"
    ):
        own_words(text, [units[index]], Kind.ALLERGY)
    while index >= 0 and (_is_allergen(units[index]) or units[index].is_a(Kind.ALLERGY)):
        taken = index and units[index - 1].has("takes:ahead") and found
        if taken:
            break
        found.append(units[index])
        index -= 2 if index and units[index - 1].has("and", "or") else len(units)
    for unit in found:
        detail = unit.detail if unit.is_a(Kind.ALLERGY) else ""
        _mark(unit)
        unit.detail = detail
    if (
        found
        and at + 1 < len(units)
        and (units[at + 1].has("aside", "causes") or units[at + 1].word == "with")
    ):
        item = _items(units[: at + 4 * _NEAR], at + 1, headed=False)[0]
        if reaction := _reaction([units[n] for n in item]):
            found[0].detail = _tidy(text[reaction[0].start : reaction[-1].end])
            _silence(reaction)
    return bool(found)


def _read_reaction(text: str, units: list[Unit], at: int) -> None:
    """Reads "anaphylaxis after ceftriaxone" and "amoxicillin caused a rash"."""
    reaction = units[at]
    after = [u for u in units[at + 1 : at + _NEAR] if not u.has("filler", "time") or u.has("after")]
    before = [
        u
        for u in units[max(0, at - _NEAR) : at]
        if not u.has("filler", "dose", "degree", "time") and u.word != "which"
    ]
    allergen = None
    if len(after) > 1 and _is_allergen(after[1]):
        developed = bool(before) and before[-1].word in ("developed", "got", "gets")
        if after[0].has("after") or (after[0].word == "on" and developed):
            allergen = after[1]
            _silence(after[:1])
    elif len(before) > 1 and before[-1].has("causes") and _is_allergen(before[-2]):
        allergen = before[-2]
    if allergen:
        _mark(allergen)
        allergen.detail = text[reaction.start : reaction.end]
        _silence([reaction])
