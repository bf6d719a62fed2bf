"""What "pas", "no" and "não" negate, each of which is both "no" and "not".

"No tiene fiebre" denies a fever, and "no cede con paracetamol" denies no paracetamol.
"""

from collections.abc import Sequence

from vade.clinical.assertion.unit import Unit

_NEAR = 5  # units
_DENIES, _NOT, _IDLE = (frozenset({tag}) for tag in ("denial:ahead", "not:ahead", "verb"))


def read_negators(units: Sequence[Unit]) -> None:
    for at, unit in enumerate(units):
        before, after = units[max(0, at - _NEAR) : at], units[at + 1 : at + _NEAR]
        if unit.says("before_verbs") and any(u.has("considered:ahead") for u in before):
            unit.tags = _IDLE  # "No se debe dar nunca" advises once.
        elif unit.says("before_negated") and _is_finding_denied(after):
            unit.tags = _NOT
        elif unit.says("negators") and not unit.term:
            unit.tags = _sense(before, after) or unit.tags
        elif unit.says("neither") and _opens_list(before):
            unit.tags = _DENIES
        elif unit.says("reflexive") and before and _is_bound(unit, before[-1]):
            unit.tags = frozenset({"filler"})


def _is_bound(unit: Unit, before: Unit) -> bool:
    """As the "se" of "queixa-se" and of "não se observa"."""
    return before.says("negators") or (before.word[-1].isalpha() and not unit.spaced)


def _is_finding_denied(after: Sequence[Unit]) -> bool:
    """Whether the verb itself is the finding: "ne tousse pas"."""
    negated = len(after) > 1 and after[1].says("negators", "before_verbs")
    return negated and after[0].term is not None


def _sense(before: Sequence[Unit], after: Sequence[Unit]) -> frozenset[str] | None:
    """None, where it is a form's answer: "Fiebre: no"."""
    opened = [at for at, unit in enumerate(before) if unit.says("before_negated")]
    verbs = list(before[opened[-1] + 1 :]) if opened else []
    if any(unit.term or unit.has("change") or _is_own_verb(unit) for unit in verbs) or (
        before and before[-1].has("change") and not before[-1].has("filler")
    ):
        return _IDLE
    asked = len(before) > 1 and before[-1].word in (":", "?") and before[-2].term is not None
    if asked and not (after and after[0].term and after[1:2] and after[1].word not in (":", "?")):
        return None
    for unit in after:
        if unit.term or unit.is_joint or unit.has("end", "aside") or unit.word == ".":
            break
        if _has_object(unit):
            return _DENIES
        if not unit.has("filler"):
            return _NOT if unit.is_cue or unit.has("strange") else _IDLE
    if any(map(_has_object, verbs)):
        return _DENIES
    return _NOT


def _has_object(unit: Unit) -> bool:
    return unit.says("finds") or unit.has("has:ahead", "had:ahead", "takes:ahead", "course:ahead")


def _is_own_verb(unit: Unit) -> bool:
    return not (unit.has("filler") or _has_object(unit))


def _opens_list(before: Sequence[Unit]) -> bool:
    """As the first "ni" of "ni fièvre ni toux", but not of "no dar ni aspirina ni ibuprofeno"."""
    if any(unit.has("considered:ahead", "change") for unit in before):
        return False
    return (
        not before
        or before[-1].has("comma", "aside", "subject")
        or _has_object(before[-1])
        or before[-1].says("had", "is")
    )
