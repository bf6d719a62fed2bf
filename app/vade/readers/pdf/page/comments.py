"""The comments that someone has put on a page. One that gives another value overrules the print."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import pymupdf

from vade.clinical.quantities.quantity import Quantity
from vade.document import MAX_QUOTE, Block
from vade.readers.language import reading, wording
from vade.readers.pdf.page.corrections import shown_annotations
from vade.readers.pdf.sheet import Box, Run, Sheet, Token, turned

DISPUTED = "[see comment]"
_MOST_COMMENTS = 100  # on a page


class Comment(NamedTuple):
    text: str
    word: Token
    """A printed word that it is about."""


def take_comments(page: pymupdf.Page, sheet: Sheet) -> list[Comment]:
    """Takes the values that they dispute off the sheet. A comment is never quoted as the text."""
    comments: list[Comment] = []
    for annotation in shown_annotations(page)[:_MOST_COMMENTS]:
        text = " ".join(annotation.info["content"].split())[:MAX_QUOTE]
        place = turned(tuple(annotation.rect), sheet.quarters)
        corrects = _corrects(text)
        # What is typed on the page is read with the page. It may only fill in a form.
        typed = annotation.type[0] == pymupdf.mupdf.PDF_ANNOT_FREE_TEXT
        runs = [run for run in sheet.runs if not (typed and place.holds(run))]
        if not (text and runs) or (typed and not corrects):
            continue
        # Some viewers copy the highlighted words into the comment.
        if _bare(text) in _bare("".join(run.text for run in runs if place.near(run, 0))):
            continue
        disputed = list(_disputed(text, corrects, place, runs))
        for run, tokens in disputed:
            tokens[0].text, tokens[0].x1 = DISPUTED, tokens[-1].x1
            run.tokens = [token for token in run.tokens if all(token is not t for t in tokens[1:])]
        nearest = min(runs, key=lambda run: (_apart(place, run), abs(run.x1 - place.x0)))
        about = [tokens[0] for _, tokens in disputed] or nearest.tokens[-1:]
        comments += (Comment(f"Comment on the page: {text}", word) for word in about)
    return comments


def _corrects(text: str) -> bool:
    replacing = wording("comments", "replacements").finditer(text)
    return wording("comments", "faults").search(text) is not None or any(
        re.match(r":? \.?\d", text[found.end() :]) for found in replacing
    )


def _bare(text: str) -> str:
    return re.sub(r"[\s-]", "", text)


def _apart(place: Box, run: Run) -> float:
    return max(0, place.y0 - run.y1, run.y0 - place.y1)


def _disputed(
    text: str, corrects: bool, place: Box, runs: list[Run]
) -> Iterator[tuple[Run, list[Token]]]:
    """On the lines beside it or, failing those, the line that shares the most words with it."""
    said = [value for value in reading(text).quantities if value.is_dose or corrects]
    beside = [
        value
        for run in runs
        if _apart(place, run) < run.size
        for value in reading(run.text).quantities
    ]
    repeats = all(any(value.bounds == one.bounds for one in beside) for value in said)
    if repeats and not corrects:
        return
    rivals = {
        run: found
        for run in runs
        if (found := [value for value in reading(run.text).quantities if _rivals(value, run, said)])
    }
    words = set(re.findall(r"[^\W\d]{5,}", text.lower()))
    shared = {run: len(words & set(re.findall(r"\w+", run.text.lower()))) for run in rivals}
    chosen = (
        [run for run in rivals if place.y0 < (run.y0 + run.y1) / 2 < place.y1]
        or [run for run in rivals if _apart(place, run) < 2 * run.size]
        or [run for run in rivals if shared[run] == max(shared.values()) > 0]
    )
    for run in chosen:
        starts = accumulate((len(token.text) + 1 for token in run.tokens), initial=0)
        placed = list(zip(starts, run.tokens, strict=False))
        for value in rivals[run]:
            yield run, [t for at, t in placed if at < value.end and value.start < at + len(t.text)]


def _rivals(printed: Quantity, run: Run, said: list[Quantity]) -> bool:
    """Whether the comment gives a value of its kind, or says only that something is wrong."""
    kinds = {value.unit.split("/")[0] for value in said} or {""}
    if not printed.unit:  # A table's cell has its unit in the head.
        return printed.end - printed.start == len(run.text)
    return printed.unit.split("/")[0] in kinds or (printed.is_dose and "" in kinds)


def attach_comments(blocks: list[Block], comments: list[Comment]) -> list[Block]:
    """As footnotes of the block that they are about, and of those that stand under it."""
    about: dict[tuple[float, ...], list[str]] = defaultdict(list)
    for comment in comments:
        about[comment.word.page, *comment.word.rect].append(comment.text)
    inherited: dict[str, list[str]] = {}
    for number, block in enumerate(blocks if comments else ()):
        own = [text for word in block.words for text in about.get(word[2:], ())]
        if own and DISPUTED in block.text:
            inherited[block.text] = own
        if found := [*own, *(text for step in block.path for text in inherited.get(step, ()))]:
            blocks[number] = replace(block, notes=tuple(dict.fromkeys([*block.notes, *found])))
    return blocks
