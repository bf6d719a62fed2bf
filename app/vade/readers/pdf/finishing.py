"""What can only be told from a block's neighbours: apparatus, grades and footnotes."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import takewhile
from unicodedata import normalize

from vade.document import Block, Kind, Role, Word
from vade.readers.language import is_english, pattern
from vade.readers.pdf.flow import FOOTNOTE

_LEADER = re.compile(r"(?:\. ?){5,}|…{2,}|_{5,}\s*\d")
_CITATION = re.compile(r"\b(?:19|20)\d\d[^;]{0,12}; ?\d+ ?[(:]|\bdoi\b|\bPubmed\b", re.IGNORECASE)
_LEVEL_MARK = re.compile(r"(?:\d\d?|[a-k])(?=[.)]? [A-ZÀ-Ý])")
# m² and 10⁹ cite nothing.
_MARK = re.compile(
    r"(?<=\S)(?:[*†‡§¶]+|[ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏ]|(?<![\W\dcmk]m)(?<!\b10)(?<![⁻⁰¹²³⁴⁵⁶⁷⁸⁹])[⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
)


def mark_apparatus(blocks: list[Block]) -> list[Block]:
    """Contents, indexes and reference lists that no heading announced."""
    pages: dict[int | None, list[Block]] = defaultdict(list)
    for block in blocks:
        pages[block.page].append(block)

    def points(block: Block) -> bool:
        return bool(_LEADER.search(block.text) or _CITATION.search(block.text))

    listing = {
        page
        for page, held in pages.items()
        if sum(len(b.text) for b in held if points(b)) > 0.5 * sum(len(b.text) for b in held)
        if len(held) > 4
    }
    # Where references follow each recommendation, the next one may open on the same page.
    resumed = {
        id(block)
        for page in (() if is_english() else listing)
        for side in (pages[page], pages[page][::-1])
        for block in takewhile(lambda block: not points(block), side)
        if block.role is Role.GUIDANCE
    }
    return [
        replace(block, apparatus=True)
        if (block.page in listing and id(block) not in resumed)
        or (points(block) and (len(block.text) < 400 or block.kind is Kind.ITEM))
        else block
        for block in blocks
    ]


def attach_grades(blocks: list[Block]) -> list[Block]:
    """Puts a recommendation's strength and certainty in its path.

    A document prints them either above or below its recommendations. Above, they often come
    straight after a heading; below, they never can.
    """
    grades = [n for n, block in enumerate(blocks) if n and _is_grade(block)]
    leading = sum(blocks[n - 1].kind is Kind.HEADING for n in grades) > 0.15 * len(grades)
    for number in grades:
        for governed in (_after if leading else _before)(blocks, number):
            block = blocks[governed]
            blocks[governed] = replace(block, path=(*block.path, blocks[number].text))
        blocks[number] = replace(blocks[number], kind=Kind.HEADING)
    return blocks


def _is_grade(block: Block) -> bool:
    graded = pattern("grades").match(block.text.lstrip("(")) is not None
    return graded and len(block.text) < 110 and block.kind is not Kind.ROW


def _after(blocks: list[Block], grade: int) -> list[int]:
    start = grade + 1
    start += start < len(blocks) and blocks[start].kind is Kind.HEADING
    if start >= len(blocks) or blocks[start].kind is Kind.HEADING:
        return []
    stop = start + 1
    while stop < len(blocks) and len(blocks[stop].path) > len(blocks[start].path):
        stop += 1
    return list(range(start, stop))


def _before(blocks: list[Block], grade: int) -> list[int]:
    start = grade - 1
    while start and blocks[start].kind is Kind.ITEM:
        start -= 1
    return list(range(start, grade))


def attach_footnotes(blocks: list[Block]) -> list[Block]:
    """Gives text the notes that its marks point to on the same page."""
    notes: dict[tuple[int | None, str], list[int]] = defaultdict(list)
    for number, block in enumerate(blocks):
        mark = FOOTNOTE.match(block.text) or _LEVEL_MARK.match(block.text)
        if (
            mark
            and len(block.text) > 12
            and not (mark[0].isdigit() and _CITATION.search(block.text))
        ):
            notes[block.page, normalize("NFKC", mark[0])].append(number)
    pages = {page for page, _ in notes}
    for number, block in enumerate(blocks):
        if block.notes or not block.words or not {block.page, block.words[-1].page} & pages:
            continue
        found = []
        for mark in _MARK.finditer(block.text):
            word = next((word for word in block.words if word.end > mark.start()), block.words[-1])
            marked = notes.get((word.page, normalize("NFKC", mark[0])), ())
            fitting = [at for at in marked if at != number and _may_annotate(blocks[at], word)]
            # A page may use one mark twice. The note follows its text.
            found += [blocks[at].text for at in sorted(fitting, key=lambda at: at < number)[:1]]
        if found:
            blocks[number] = replace(block, notes=tuple(dict.fromkeys(found)))
    return blocks


def _may_annotate(note: Block, word: Word) -> bool:
    """A note whose number is not raised is told from a list's item by its small print."""
    first = note.words[min(1, len(note.words) - 1)]
    small = first.y0 > word.y1 and first.y1 - first.y0 < 0.9 * (word.y1 - word.y0)
    return FOOTNOTE.match(note.text) is not None or (small and note.kind is not Kind.ROW)
