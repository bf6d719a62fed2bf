"""What changed between two editions: the sentences and rows that differ, doses first."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from vade.document import CELL, Block, Kind, Passage
from vade.errors import VadeError
from vade.library.editions.pairs import Pairing, in_other_columns
from vade.library.editions.records import Change, Concern, How, Wording, name
from vade.library.editions.statements import Span, Statement, statements
from vade.library.library import Library
from vade.library.records import Entry
from vade.progress import Watch
from vade.readers.passages import context_of


def between(library: Library, older: Entry, newer: Entry, watch: Watch) -> list[Change]:
    for entry in older, newer:
        if entry.rough:
            raise VadeError(f"{name(entry)} has not been read in full, so it cannot be compared.")
    old, new = library.blocks(older.id), library.blocks(newer.id)
    return compare(old, new, newer.provenance.language, watch)


def compare(
    old: Sequence[Block], new: Sequence[Block], language: str, watch: Watch
) -> list[Change]:
    before, after = list(statements(old, language)), list(statements(new, language))
    pairing = Pairing(before, after, watch)
    # "Children under 5" says whom the doses below it are for.
    dosed = {s.section[-1:] for s in before + after if s.has_dose}

    def concern(*sides: Statement, differs: bool) -> Concern:
        if any(s.has_dose or (s.section[-1:] in dosed and s.has_timing) for s in sides):
            return Concern.DOSE if differs else Concern.BESIDE_DOSE
        heading = any(side.block.kind is not Kind.ROW and (side.key,) in dosed for side in sides)
        return Concern.BESIDE_DOSE if heading else Concern.TEXT

    changes = [
        Change(
            concern(a, b, differs=a.regimen != b.regimen or in_other_columns(a, b)),
            How.CHANGED,
            *_marked(a, b),
        )
        for a, b in pairing.changed
        if _run_together(a) != _run_together(b) or in_other_columns(a, b)
    ]
    changes += [
        Change(concern(a, differs=True), How.REMOVED, _wording(a), None) for a in pairing.old
    ]
    changes += [Change(concern(b, differs=True), How.ADDED, None, _wording(b)) for b in pairing.new]
    changes += [
        Change(concern(a, differs=False), How.MOVED, _wording(a), _wording(b))
        for a, b in pairing.moved
    ]
    return sorted(changes, key=_rank)


def _rank(change: Change) -> tuple[object, ...]:
    places = [side.passage.locations for side in (change.new, change.old) if side]
    return list(Concern).index(change.concern), list(How).index(change.how), places


def _run_together(statement: Statement) -> str:
    """A hyphen or a line end makes "anti-infective" of "antiinfective". Numbers stay apart."""
    return "".join(w if w.isalpha() else f" {w} " for w in statement.words)


def _marked(a: Statement, b: Statement) -> tuple[Wording, Wording]:
    (old, old_spans), (new, new_spans) = a.terms, b.terms
    edits = [edit for edit in SequenceMatcher(None, old, new).get_opcodes() if edit[0] != "equal"]
    gone = [old_spans[start:end] for _, start, end, _, _ in edits]
    come = [new_spans[start:end] for _, _, _, start, end in edits]
    return _wording(a, gone), _wording(b, come)


def _wording(statement: Statement, runs: Sequence[Sequence[Span]] = ()) -> Wording:
    block, at = statement.block, statement.at
    marks = tuple(_closed(statement.text, run[0][0], run[-1][1]) for run in runs if run)
    page = next((word.page for word in block.words if word.end > at.start), None)
    context = context_of(block.path, block.heads)
    passage = Passage(block.text[at.start : at.end], context, block.kind, (at,), page)
    place = " › ".join([*block.path[-2:], *[CELL.join(block.heads)] * any(block.heads)])
    return Wording(statement.text, marks, place, passage, block.ocr)


def _closed(text: str, start: int, end: int) -> Span:
    """With the bracket that closes one that it opens."""
    opening = {")": "(", "]": "["}.get(text[end : end + 1])
    return start, end + bool(
        opening and text.count(opening, start, end) > text.count(text[end], start, end)
    )
