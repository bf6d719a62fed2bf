"""The items under a heading that no vocabulary knows."""

from vade.patients.notes.finding import Kind
from vade.patients.notes.reading import Unit, dose_end
from vade.patients.notes.terms import Term, said, sort_of
from vade.patients.notes.wording import phrases, tokens

_LONGEST_NAME = 5


def read_items(text: str, units: list[Unit], kind: Kind, bulleted: bool) -> None:
    """Changes the units in place, so that each item of a list is a finding."""
    depth = start = 0
    for at, unit in enumerate([*units, Unit(0, 0, ";", frozenset({"end"}))]):
        depth += (unit.word == "(") - (unit.word == ")")
        if at < len(units) and (depth > 0 or not unit.has("comma", "end", "and")):
            continue
        item = units[start:at]
        # A list has one item a line or all on one; after the first, "x, taken with milk" is a remark.
        remark = start > 0 and (bulleted or units[start - 1].word == "|")
        start = at + 1
        head = next(
            (n for n, one in enumerate(item) if one.has("aside", "link", "purpose", "dose")),
            len(item),
        )
        if not remark and not any(
            one.term and one.term.sort != "allergen" for one in item[: head or len(item)]
        ):
            found = own_words(text, item, kind)
            if found and kind is Kind.MEDICINE:
                _add_dose(text, found, item)


def own_words(text: str, item: list[Unit], kind: Kind) -> Unit | None:
    """Makes one finding of the words that open an item, unless it is prose or a remark."""
    if any(unit.has("subject", "unknown") for unit in item[:2]):
        return None
    run: list[Unit] = []
    for unit in item:
        wordy = (unit.is_plain or (unit.term and unit.term.sort == "allergen")) and unit.word[
            0
        ].isalnum()
        if wordy and kind is Kind.MEDICINE and run and _is_dose(unit):
            break
        if wordy and (run or unit.word[0].isalpha()):
            run.append(unit)
        elif run:
            if unit.has("verb") or (
                unit.word == ":"
                and not any(u.term or u.word[0].isdigit() for u in item)
                and unit is not item[-1]
            ):
                return None
            break
        elif unit.has("verb", "link", "purpose") or unit.term:
            return None
    named = [
        u
        for u in run
        if u.word.isalpha()
        and not u.has("remark", "well", "degree")
        and not (kind is Kind.MEDICINE and _is_dose(u))
    ]
    if (
        not named
        or len(run) > _LONGEST_NAME
        or (run[0].has("remark", "telling") and len(named) < len(run) - 1)
        or run[0].word in ("dr", "signed", "seen", "mr", "mrs")
    ):
        return None
    first = run[0]
    first.end = run[-1].end
    name = said(text, first.start, first.end)
    first.term = Term(0, kind, name, sort_of(name) if kind is Kind.PROBLEM else "")
    first.tags = frozenset()
    for unit in run[1:]:
        unit.term, unit.tags = None, frozenset({"filler"})
    return first


def _is_dose(unit: Unit) -> bool:
    return unit.word[0].isdigit() or bool(
        phrases("doses").longest(tokens(unit.word), 0)[1] - {"glue"}
    )


def _add_dose(text: str, medicine: Unit, item: list[Unit]) -> None:
    words = tokens(text, medicine.end, item[-1].end)
    if end := dose_end(words, 0, {}, {}):
        medicine.detail = " ".join(text[words[0].start : words[end - 1].end].split()).lstrip(":-– ")
        for unit in item:
            if medicine.end <= unit.start < words[end - 1].end:
                unit.tags = frozenset({"dose"})
