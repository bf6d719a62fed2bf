"""What only a question's sentence has: an asking, and findings that count only as denied."""

from dataclasses import replace
from itertools import takewhile

from vade.clinical.assertion.findings import Term
from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.unit import Unit
from vade.clinical.lists import table

_LONGEST_NAME = 6  # units
_EDGE = Unit(0, 0, "")


def read_question(units: list[Unit]) -> list[Unit]:
    _read_asking(units)
    _find_patient(units)
    return _with_unlisted(units)


def _read_asking(units: list[Unit]) -> None:
    """Sets what a question asks apart from what it tells: "not on warfarin, aspirin dose?"."""
    asked = units[-1].word == "?"
    if asked:
        units[-1].tags = frozenset({"end"})
    asks = listed = False
    for unit in reversed(units):
        if unit.has("comma", "and"):
            unit.tags |= {"terse"}
        if unit.has("comma"):
            unit.tags = frozenset({"end"}) if asks and not listed else unit.tags
            asks = listed = asked = False
        elif unit.has("or"):
            listed = not asks or asked
        elif unit.says("asks") or (asked and unit.is_a(Kind.MEDICINE)):
            asks, listed = True, listed and not unit.says("asks")


def _find_patient(units: list[Unit]) -> None:
    """A question often calls its patient a mother or a wife, or asks what to do for one.

    So a relative is someone else only in "mother has gout" and "gout in his mother".
    """
    for at, unit in enumerate(units):
        if not unit.has("female", "male", "relative"):
            continue
        before, after = units[max(0, at - 3) : at], units[at + 1 : at + 2]
        told = any(u.has("has:ahead", "had:ahead") or u.says("is", "had", "died") for u in after)
        # "Enfant de 5 ans, mère diabétique", where someone else is the patient already.
        described = table("cues", unit.language)["adjectives_follow"] and any(
            u.term or u.word == ":" for u in after
        )
        told = told or (described and any(u.has("subject") for u in units[:at]))
        owned = any(u.says("whose", "his", "her") for u in before[-1:])
        own = unit.says("children") or any(u.says("own") for u in before)
        if not (owned and (told or not own)) and (own or not told):
            unit.tags = frozenset({"subject"})


def _with_unlisted(units: list[Unit]) -> list[Unit]:
    """No list has every finding, so the words that open an item after a denial are taken for one.

    Whether the denial reaches it is then decided as for any other.
    """
    found: list[Unit] = []
    at, kind, opens = 0, Kind.PROBLEM, True
    denied = firm = False
    while at < len(units):
        unit, ahead = units[at], units[at : at + 2 * _LONGEST_NAME]
        if name := _name(ahead, denied) if opens else []:
            word = " ".join(one.word for one in name)
            term = Term(0, kind, word, "unsorted")
            # "No genotyping, …" is surely a finding; "no spacer for a child" may be the topic.
            lone = len(name) == 1 and not unit.has("remark", "thing")
            sure = firm and lone and all(u.is_joint or u.has("end") for u in ahead[1:2])
            tags = frozenset({"unlisted"} if sure else {"unlisted", "doubtful"})
            unit = replace(unit, end=name[-1].end, word=word, tags=tags, term=term)
        found.append(unit)
        at += len(name) or 1
        if _denies(unit, ahead[1:3]):
            kind, denied, opens = Kind.PROBLEM, True, True
            firm = not (unit.has("not:ahead") or unit.says("unreal"))
        else:
            denied = denied and not unit.has("end", "turn")
            slight = unit.has("filler", "degree") and not unit.says("is")
            opens = unit.is_joint or unit.has("proof", "end") or (opens and slight)
            kind = unit.term.kind if unit.term and denied else kind
    return found


def _denies(unit: Unit, after: list[Unit]) -> bool:
    """After "not" and "never" stands a verb, but for "not a drinker" and "is not enlarged."."""
    if unit.has("not:ahead") or unit.says("before_verbs"):
        last = len(after) < 2 or after[1].has("and", "or") or after[1].word == "."
        return last or any(one.has("strange") or one.says("articles") for one in after)
    return unit.has("denial:ahead", "denial:answer", "absent:either")


def _name(units: list[Unit], denied: bool) -> list[Unit]:
    """The words that name a finding at the start of some units, if they do."""
    name = [*takewhile(_is_naming, units)]
    if name and name[0].says("troubles") and any(unit.says("in") for unit in units[1:2]):
        name += [units[1], *takewhile(lambda u: _is_naming(u) or u.says("his", "her"), units[2:])]
    rest = units[len(name) :]
    after = next((u for u in rest if u.has("proof") or not u.has("filler")), _EDGE)
    absent = after.has("absent:back", "absent:either")
    # The words may only describe what follows, or be the subject of another statement.
    describes = after.term or after.says("adjectives") or after.word[:1].isdigit()
    closes = absent or after.says("seen") or after is _EDGE
    states = not closes and rest[0].has("verb")
    describes = describes or (after.has("proof") and len(name) < 2)
    if describes or states or len(name) > _LONGEST_NAME or all(u.says("vague") for u in name):
        return []
    return name if denied or absent else []


def _is_naming(unit: Unit) -> bool:
    other = unit.has("well", "telling", "plain") or unit.says("seen", "asks")
    worded = unit.word[0].isalpha() or (unit.word.isdigit() and not unit.spaced)  # "S3"
    return worded and ((unit.is_plain and not other) or unit.says("troubles", "habits"))
