"""Cuts a document's blocks into the passages that are indexed and quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, pattern
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.document import CELL, MAX_CONTEXT, MAX_QUOTE, Block, Kind, Location, Passage
from vade.readers.tables.heads import opens_as
from vade.readers.type.ticks import BOXES

STEP = " > "
ITEMS = " • "
"""Separates list items that are quoted together."""
_SHORT_ITEM = 120


def cut(blocks: Sequence[Block], language: str = ENGLISH) -> Iterator[Passage]:
    held: Passage | None = None  # a short list item that the next may join
    rejected = set(_unticked(blocks))
    for number, block in enumerate(blocks):
        following = blocks[number + 1] if number + 1 < len(blocks) else None
        if number in rejected or _only_leads(block, following, language):
            continue
        for passage in pieces(number, block, language):
            if held and _joins(held, passage):
                locations = held.locations + passage.locations
                held = replace(held, text=held.text + ITEMS + passage.text, locations=locations)
                continue
            if held:
                yield held
            held = passage if _is_plain_item(passage) else None
            if held is None:
                yield passage
    if held:
        yield held


def _unticked(blocks: Sequence[Block]) -> Iterator[int]:
    """The choices of a form beside which another was ticked. A blank checklist has none."""
    for boxed, run in groupby(enumerate(blocks), lambda one: one[1].text.startswith(BOXES)):
        choices = list(run)
        empty = [n for n, block in choices if boxed and not re.search("[☑☒]", block.text)]
        yield from empty if len(empty) < len(choices) else ()


def context_of(path: Sequence[str], heads: Sequence[str] = ()) -> str:
    """The path and heads as one line. If it is too long, the longest steps are cut short."""
    steps = [*path, CELL.join(heads)] if any(heads) else list(path)
    while (excess := len(STEP.join(steps)) - MAX_CONTEXT) > 0:
        longest = max(range(len(steps)), key=lambda number: len(steps[number]))
        if len(steps[longest]) <= 60:
            del steps[0]
        else:
            kept = steps[longest][: max(59, len(steps[longest]) - min(excess, 40) - 1)]
            steps[longest] = (kept.rpartition(" ")[0] or kept) + "…"
    return STEP.join(steps)


def _only_leads(block: Block, following: Block | None, language: str) -> bool:
    """Whether all that it says is in the context of what follows. A long heading may say more."""
    heads = following is not None and block.text in following.path
    if block.kind in (Kind.HEADING, Kind.CAPTION) and _gives_dose(block.text, language):
        return False
    if block.kind is Kind.HEADING:
        return len(block.text.split()) < (14 if heads else 6)
    if block.kind is Kind.CAPTION:
        return heads
    return heads and len(block.text) < 60 and not re.search(r"\d", block.text)


def _gives_dose(text: str, language: str) -> bool:
    """A strength is none: "250 mg tablets", "125 mg/5 ml"."""
    amounts = read(text, Context(language=language)).quantities if re.search(r"\d", text) else ()
    return any(amount.is_dose and "/" in amount.unit for amount in amounts) or (
        any(amount.is_dose for amount in amounts)
        and not (pattern("dosage_forms", language).search(text) or re.search(r"/ ?\d", text))
    )


def _is_plain_item(passage: Passage) -> bool:
    """An item with a value stays alone: its neighbours' values are for other patients."""
    short = len(passage.text) <= _SHORT_ITEM
    return passage.kind is Kind.ITEM and short and not re.search(r"(?<![^\W\d])\d", passage.text)


def _joins(held: Passage, passage: Passage) -> bool:
    return (
        _is_plain_item(passage)
        and passage.context == held.context
        and passage.locations[0].block == held.locations[-1].block + 1
        and len(held.text + ITEMS + passage.text) <= MAX_QUOTE
    )


def pieces(number: int, block: Block, language: str = ENGLISH) -> Iterator[Passage]:
    """One block as passages."""

    def passage(start: int, end: int, context: str) -> Passage:
        page = next((word.page for word in block.words if word.end > start), None)
        location = Location(number, start, end)
        return Passage(
            block.text[start:end], context, block.kind, (location,), page, block.apparatus
        )

    if block.kind is not Kind.ROW or len(block.text) <= MAX_QUOTE:
        context = context_of(block.path, block.heads)
        yield from (
            passage(*span, context) for span in _spans(block.text, language) if span[1] > span[0]
        )
        return
    # A row too long to quote is quoted a cell at a time, under its first cell and its own head.
    cells = block.text.split(CELL)
    # Under "Class | Drug | Dose", a dose needs both of the cells before it.
    names = 1 + sum(opens_as(head, "name_heads", language) for head in block.heads[1:2])
    offset = 0
    for column, cell in enumerate(cells):
        stub = list(filter(None, cells[: min(column, names)]))
        context = context_of([*block.path, *stub], block.heads[column : column + 1])
        if cell and (column or len(cell) > _SHORT_ITEM or _gives_dose(cell, language)):
            yield from (passage(offset + a, offset + b, context) for a, b in _spans(cell, language))
        offset += len(cell) + len(CELL)


def _spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Runs of whole sentences, of about equal length."""
    target = len(text) / ceil(len(text) / MAX_QUOTE) if text else 0
    start = end = 0
    whole = sentences(text, Context(language=language))
    for first, last in (part for span in whole for part in _clauses(text, *span)):
        if end > start and (last - start > MAX_QUOTE or end - start >= target):
            yield start, end
            start = first
        end = last
    yield start, end


def _clauses(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A sentence too long to quote, cut at its strongest pauses."""
    while end - start > MAX_QUOTE:
        reach = start + MAX_QUOTE
        pauses = (text.rfind(mark, start + 200, reach) for mark in (" •", "; ", ", ", " "))
        stop = next((at + (text[at] != " ") for at in pauses if at > 0), reach)
        yield start, stop
        start = stop + (text[stop] == " ")
    yield start, end
