"""Makes allergies of the medicines and other words that a sentence says the patient reacts to."""

from dataclasses import replace
from itertools import dropwhile

from vade.clinical.assertion.findings import Term, is_reaction
from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.unit import Unit
from vade.clinical.lists import ENGLISH
from vade.workspaces.patients.notes.facts import ANY_ALLERGY
from vade.workspaces.patients.notes.listing import own_words
from vade.workspaces.patients.notes.wording import form

_LONGEST_LIST = 100
_NEAR = 6
# "Food allergies: none" says nothing of medicines.
_NOT_OF_DRUGS = r"(?m)(?:\b<not_drugs>(?: allerg\w+)?|^\W*<intolerances>)\W*\Z"
_NARROW, _OF_DRUGS = r"\b<narrow>\b", r"\b(?:<drugs>|m[eé]dic\w+)\b"
_FILLER = frozenset({"filler"})


def read_allergies(text: str, units: list[Unit], listed: bool, firm: bool) -> None:
    """Changes the units in place. `listed` says that they stand under an Allergies heading."""
    said = text[units[0].start : units[-1].end] if units else ""
    language = units[0].language if units else ENGLISH
    narrow = form(_NARROW, language).search(said) and not form(_OF_DRUGS, language).search(said)
    if listed and (firm or _is_entry(units)):
        first, *rest = [unit for unit in units if not unit.has("filler")] or [Unit(0, 0, "")]
        named = any(u.term or (u.is_plain and not u.has("remark")) for u in rest)
        label = text[max(0, first.start - 40) : first.start]
        if first.has("none") and not (
            named or narrow or form(_NOT_OF_DRUGS, language).search(label)
        ):
            _deny(first)
        _read_list(text, units, 0, headed=True)
        # A bare name on the line after "Allergies: penicillin" may as well begin another list.
        if not firm and text[units[0].start - 1] in "\r\n":
            for unit in (unit for unit in units if unit.is_a(Kind.ALLERGY) and not unit.detail):
                unit.tags |= {"suspected"}
    for at, unit in enumerate(units):
        if unit.has("allergic_to"):
            unit.tags = unit.tags & {"denial:ahead"} or _FILLER
            _read_list(text, units, at + 1, headed=False)
        elif unit.has("no_allergy"):
            label = text[max(0, unit.start - 40) : unit.start].rpartition("\n")[2]
            if form(_OF_DRUGS, language).search(text, unit.start, unit.end) or not form(
                _NOT_OF_DRUGS, language
            ).search(label):
                _deny(unit)
        elif unit.has("allergy"):
            unit.tags = _FILLER
            if not (_read_before(text, units, at) or _read_after(text, units, at)):
                _suspect(units, at)
        elif unit.term and unit.is_a(Kind.PROBLEM) and is_reaction(unit.term.name):
            _read_reaction(text, units, at)
    for unit in units:
        if unit.term and unit.term.sort == "allergen":
            unit.term = None


def _deny(unit: Unit) -> None:
    unit.term, unit.tags = Term(0, Kind.ALLERGY, ANY_ALLERGY), frozenset({"denied"})


def _is_allergen(unit: Unit) -> bool:
    return unit.term is not None and (unit.is_a(Kind.MEDICINE) or unit.term.sort == "allergen")


def _mark(unit: Unit) -> None:
    if unit.term and _is_allergen(unit):
        unit.term, unit.detail = replace(unit.term, kind=Kind.ALLERGY, sort=""), ""


def _is_entry(units: list[Unit]) -> bool:
    """Whether a sentence that merely follows the heading's own is one more allergy."""
    words = [unit for unit in units if not unit.has("filler", "and", "query:ahead")]
    if not words or any(unit.has("dose") for unit in words):
        return False
    if _is_allergen(words[0]):
        return len(words) == 1 or not words[1].is_cue
    reacts = len(words) > 2 and words[1].has("aside") and words[2].is_a(Kind.PROBLEM)
    return words[0].is_plain and (reacts or (len(words) == 1 and words[0].has("strange")))


def _items(units: list[Unit], start: int, end: int, headed: bool) -> list[range]:
    """The items of a list, parted at the joints outside brackets."""
    items = []
    depth = 0
    for at in range(start, end):
        unit = units[at]
        depth += (unit.word == "(") - (unit.word == ")")
        if not headed and (depth < 0 or (not depth and unit.word == ";")):
            end = at
            break
        parts = unit.is_joint or unit.has("end", "turn")
        if depth <= 0 and parts and not unit.says("within_item"):
            items.append(range(start, at))
            start = at + 1
    return [*items, range(start, end)]


def _read_list(text: str, units: list[Unit], start: int, headed: bool) -> None:
    end = len(units) if headed else min(len(units), start + _LONGEST_LIST)
    last: Unit | None = None
    reaction: list[Unit] = []
    for item in filter(None, _items(units, start, end, headed)):
        words = units[item.start : item.stop]
        first = item.start == start
        turned = not (first or headed) and units[item.start - 1].has("turn", "end")
        if turned or _is_statement(words, headed, first):
            if not headed:
                return
            last = None
            continue
        allergens = _allergens(words)
        if not allergens and not (last and _is_reaction_only(words)):
            allergens = list(filter(None, [own_words(text, words, Kind.ALLERGY)]))
        for unit in allergens:
            _mark(unit)
            last, reaction = unit, []
        if last and (more := _reaction([unit for unit in words if unit.start >= last.end])):
            reaction += more
            _describe(text, last, reaction[-_LONGEST_LIST:])


def _allergens(words: list[Unit]) -> list[Unit]:
    """Those of an item, less any medicine in its remarks: "penicillin (tolerates cefalexin)"."""
    found = []
    for unit in words:
        if _is_allergen(unit):
            found.append(unit)
        elif found and unit.has("verb", "considered:ahead", "purpose", "takes:ahead", "starting"):
            break
    return found


def _is_statement(words: list[Unit], headed: bool, first: bool) -> bool:
    """Whether an item has left the list: "allergic to aspirin and uses paracetamol"."""
    for at, unit in enumerate(words):
        if unit.term:
            after = words[at + 1 : at + 3]
            given = any(u.has("takes:back", "considered:either") or u.says("given") for u in after)
            dosed = bool(unit.detail) and not headed
            return not first and unit.is_a(Kind.MEDICINE) and (given or dosed)
        if unit.has("filler"):
            if unit.has("verb") or unit.says("affirms"):
                return not (headed and first)
        elif unit.has(
            "no_allergy", "subject", "takes:ahead", "considered:ahead", "stopped:either"
        ) or (not first and unit.has("verb", "has:ahead", "had:ahead")):
            return True
    return False


def _is_reaction_only(words: list[Unit]) -> bool:
    first = next((unit for unit in words if not unit.has("filler", "degree", "aside")), None)
    if first is None or not first.is_plain:
        return True
    problem = next((at for at, unit in enumerate(words) if unit.is_a(Kind.PROBLEM)), None)
    return problem is not None and not any(unit.has("aside") for unit in words[:problem])


def _reaction(rest: list[Unit]) -> list[Unit]:
    """The words after an allergen that say what it did."""
    kept = []
    for unit in rest:
        if _is_allergen(unit) or unit.has("considered:ahead", "outgrown:either", "absent:either"):
            break
        kept.append(unit)
    problems = [unit.term for unit in kept if unit.term]
    aside = bool(kept) and (kept[0].has("aside") or kept[0].word == "|")
    if aside and (problems or any(unit.is_plain for unit in kept)):
        return kept
    # "Allergic to aspirin, asthma" names two things.
    return kept if problems and all(term.sort != "lasting" for term in problems) else []


def _describe(text: str, allergen: Unit, reaction: list[Unit]) -> None:
    """Gives an allergy its reaction, which is then no problem of today and holds no cue."""
    words = " ".join(text[reaction[0].start : reaction[-1].end].split())
    words = words.strip(" .,:;-–—=>→*|").replace(" | ", ", ")
    if words.startswith("(") and words.count("(") == 1:
        words = words[1:].replace(")", "", 1)
    allergen.detail = words.strip(" ,")
    for unit in reaction:
        unit.term, unit.tags = None, _FILLER


def _read_before(text: str, units: list[Unit], at: int) -> bool:
    """Reads "penicillin and sulfa allergy", and the reaction after it."""
    index, english = at - 1, units[at].language == ENGLISH
    while index >= max(0, at - 2) and (units[index].word == "drug" or units[index].has("aside")):
        index -= 1
    if index >= 0 and units[index].word == "pen" and english:
        units[index].term = Term(0, Kind.MEDICINE, "penicillin")
    elif index == at - 1 >= 0 and units[at].word in ("allergy", "allergies") and english:
        # "Mango allergy" names one; "documented allergy" and "possible allergy" do not.
        word = units[index]
        if word.has("strange") or not word.word.endswith(("ed", "ing", "al", "le", "ly", "ous")):
            own_words(text, [word], Kind.ALLERGY)
    found: list[Unit] = []
    # Elsewhere the allergen follows: "sous metformine, allergie pénicilline".
    while index >= max(0, at - _LONGEST_LIST) and (english or not _names_next(units, at)):
        unit, before = units[index], units[index - 1] if index else Unit(0, 0, "")
        if not (_is_allergen(unit) or unit.is_a(Kind.ALLERGY)) or (found and before.is_cue):
            break
        _mark(unit)
        found.append(unit)
        joined = before.has("and", "or") or (before.has("comma") and len(found) > 1)
        index = index - 2 if joined else -1
    if found and at + 1 < len(units) and units[at + 1].has("aside", "causes", "purpose"):
        item = _items(units, at + 1, min(len(units), at + 4 * _NEAR), headed=False)[0]
        if reaction := _reaction(units[item.start : item.stop]):
            _describe(text, found[0], reaction)
    return bool(found)


def _names_next(units: list[Unit], at: int) -> bool:
    return any(map(_is_allergen, units[at + 1 : at + 2]))


def _read_after(text: str, units: list[Unit], at: int) -> bool:
    """Reads "allergy - penicillin" in the middle of a line."""
    start = at + 1 + (at + 1 < len(units) and units[at + 1].has("aside"))
    if start >= len(units) or units[at].word == "sensitivity":
        return False
    if listed := _is_allergen(units[start]) or units[at + 1].word == ":":
        _read_list(text, units, start, headed=False)
    return listed


def _suspect(units: list[Unit], at: int) -> None:
    """An allergy that no rule could read: a medicine named near it is a possible allergen."""
    near = range(max(0, at - 2 * _NEAR), min(len(units), at + 2 * _NEAR))
    if not units[at].word.startswith(("allerg", "alerg")) or (at and units[at - 1].says("for")):
        return
    taken = ("takes:ahead", "takes:back", "dose", "denial:answer")
    if any(units[n].has(*taken) or units[n].says("treats") for n in near):
        return
    for unit in (units[n] for n in near if units[n].is_a(Kind.MEDICINE)):
        _mark(unit)
        unit.tags = frozenset({"suspected"})


def _read_reaction(text: str, units: list[Unit], at: int) -> None:
    """Reads "anaphylaxis after ceftriaxone" and "amoxicillin caused a rash"."""
    # "Hives and wheeze 1 hour after": further symptoms and the delay stand between.
    rest = (u for u in units[at + 1 : at + 2 * _NEAR] if not u.has("filler", "time", "and"))
    after = list(
        dropwhile(lambda u: u.is_a(Kind.PROBLEM) or u.says("delays") or u.word.isdigit(), rest)
    )
    slight = ("filler", "dose", "degree", "time", "turn", "comma")
    before = [u for u in units[max(0, at - _NEAR) : at] if not u.has(*slight)]
    allergen = None
    treated = any(unit.says("treats") for unit in units[at + 1 : at + 4])
    if len(after) > 1 and _is_allergen(after[1]) and not treated:
        developed = bool(before) and before[-1].says("develops")
        direct = after[0] in units[at + 1 : at + _NEAR] and not units[at + 1].has("and")
        if (
            after[0].has("after")
            and (direct or form("<after>", after[0].language).match(after[0].word))
        ) or (after[0].word == "on" and developed):
            allergen, after[0].tags = after[1], _FILLER
    elif len(before) > 1 and before[-1].has("causes") and _is_allergen(before[-2]):
        allergen = before[-2]
    if allergen:
        _mark(allergen)
        _describe(text, allergen, [units[at]])
