"""The items under a heading that no vocabulary knows."""

from vade.clinical.assertion.findings import Term, said, sort_of
from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.unit import Unit
from vade.clinical.tokens import tokens
from vade.workspaces.patients.notes.doses import dose_end, dose_words, is_dose_word

_LONGEST_NAME = 6


def read_items(text: str, units: list[Unit], kind: Kind, bulleted: bool) -> None:
    """Changes the units in place, so that each item of a list is a finding."""
    depth = start = 0
    for at in range(len(units) + 1):
        if at < len(units):
            depth += (units[at].word == "(") - (units[at].word == ")")
            if depth > 0 or not units[at].has("comma", "end", "and"):
                continue
        item = units[start:at]
        # A bullet or a row holds one item; what follows a comma there is a remark on it.
        remark = start > 0 and (bulleted or units[start - 1].word == "|")
        if not _is_named(item) and (not remark or any(u.has("strange") for u in item[:1])):
            found = own_words(text, item, kind)
            if found and kind is Kind.MEDICINE:
                _add_dose(text, found, units[start : start + 40])
        start = at + 1


def _is_named(item: list[Unit]) -> bool:
    """Whether a finding stands in an item before its remarks begin."""
    for at, unit in enumerate(item):
        if unit.term and unit.term.sort != "allergen":
            return True
        if at and unit.has("aside", "link", "purpose"):
            break
    return False


def own_words(text: str, item: list[Unit], kind: Kind) -> Unit | None:
    """Makes one finding of the words that open an item, unless it is prose or a remark."""
    run = _opening_words(item, kind)
    if not run or len(run) > _LONGEST_NAME or run[0].says("signs"):
        return None
    named = [u for u in run if u.word[0].isalpha() and not u.has("remark", "well", "degree")]
    if kind is Kind.MEDICINE:
        named = [unit for unit in named if not is_dose_word(unit.word, unit.language)]
    if not named or (run[0].has("remark", "telling") and len(named) < len(run) - 1):
        return None
    first = run[0]
    first.end = run[-1].end
    name = said(text, first.start, first.end)
    first.term = Term(0, kind, name, sort_of(name) if kind is Kind.PROBLEM else "")
    first.tags = frozenset()
    for unit in run[1:]:
        unit.term, unit.tags = None, frozenset({"filler"})
    return first


def _opening_words(item: list[Unit], kind: Kind) -> list[Unit]:
    if any(unit.has("subject", "unknown") for unit in item[:2]):
        return []
    run: list[Unit] = []
    for unit in item[: 2 * _LONGEST_NAME]:
        wordy = unit.is_plain or (unit.term is not None and unit.term.sort == "allergen")
        if not run:
            if wordy and unit.word[0].isalpha():
                run.append(unit)
            elif unit.term or unit.has("verb", "link", "purpose"):
                break
            continue
        # "Adcal-D3" is one name, and "Adcal 2 tablets" a name and a dose.
        attached = unit.start - run[-1].end <= 1 and not unit.spaced
        dose = kind is Kind.MEDICINE and is_dose_word(unit.word, unit.language) and not attached
        if wordy and unit.word[0].isalnum() and not dose:
            run.append(unit)
            continue
        # "Occupation: teacher" is another field, and "latex: rash" is not.
        stated = unit is item[-1] or any(u.term or u.word[0].isdigit() for u in item)
        return [] if unit.has("verb") or (unit.word == ":" and not stated) else run
    return run


def _add_dose(text: str, medicine: Unit, following: list[Unit]) -> None:
    words = tokens(text, medicine.end, following[-1].end)
    if end := dose_end(words, 0, (), medicine.language):
        medicine.detail = dose_words(text[words[0].start : words[end - 1].end])
        for unit in following:
            if medicine.end <= unit.start < words[end - 1].end:
                unit.tags = frozenset({"dose"})
