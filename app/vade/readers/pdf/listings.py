"""The headings that a PDF lists itself: in its bookmarks, its tags and its printed contents."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import pymupdf

from vade.readers.pdf.flow import style_of
from vade.readers.pdf.page.glyphs import FLAGS
from vade.readers.pdf.sheet import Run, Sheet, stack_lines
from vade.readers.tree.part import Entry

_TAG = re.compile(r"H([1-6])|(?:heading|titre|t\S{1,2}tulo)\D{0,2}([1-6])(?!\d)", re.IGNORECASE)
_LEADERS = " \t.…_·"
_PAGE = re.compile(r"(?:\d{1,3} ?[-–.] ?)?(\d{1,4})$")


def bookmarks(pdf: pymupdf.Document) -> list[Entry]:
    return [Entry(title.strip(), level, page) for level, title, page in pdf.get_toc()]


def tagged_headings(pdf: pymupdf.Document) -> list[Entry]:
    if pdf.xref_get_key(pdf.pdf_catalog(), "StructTreeRoot")[0] == "null":
        return []
    flags = FLAGS | pymupdf.TEXT_COLLECT_STRUCTURE
    return [
        Entry(text, level, number)
        for number, page in enumerate(pdf, 1)
        for text, level in _tagged(page.get_text("dict", flags=flags)["blocks"])
    ]


def _tagged(blocks: list[dict[str, Any]]) -> Iterator[tuple[str, int]]:
    for block in blocks:
        if tag := _TAG.fullmatch(block.get("std", "")) or _TAG.match(block.get("raw", "")):
            yield " ".join(_text(block).split()), int(tag[1] or tag[2])
        else:
            yield from _tagged(block.get("blocks", []))


def _text(block: dict[str, Any]) -> str:
    lines = ("".join(span["text"] for span in line["spans"]) for line in block.get("lines", ()))
    return " ".join([*lines, *map(_text, block.get("blocks", ()))])


def printed_contents(sheets: Sequence[Sheet]) -> tuple[list[Entry], set[int]]:
    """Its entries, with the page numbers as printed, and the pages that it fills."""
    found: list[tuple[str, int, tuple[float, ...]]] = []
    pages = set()
    for sheet in sheets:
        lines = stack_lines(sheet.runs)
        entries = list(_entries(lines))
        numbers = [number for _, number, _ in entries]
        rising = sum(a <= b <= 2 * len(sheets) + 50 or 0 < b - a < 30 for a, b in pairwise(numbers))
        goes_on = sheet.page - 1 in pages
        if rising < max(2 if goes_on else 5, 0.8 * (len(entries) - 1), 0.3 * len(lines)):
            continue
        if (
            not goes_on
            and sheet.page > max(15, len(sheets) / 10)
            and "..." not in "".join(run.text for run in sheet.runs)
        ):
            continue
        pages.add(sheet.page)
        left = min(run.x0 for _, _, run in entries)
        for text, number, run in entries:
            style = style_of(run.tokens)
            found.append((text, number, (round((run.x0 - left) / 6), -style.size, not style.bold)))
    ranks = sorted({rank for _, _, rank in found})
    return [Entry(text, ranks.index(rank) + 1, number) for text, number, rank in found], pages


def _entries(lines: list[list[Run]]) -> Iterator[tuple[str, int, Run]]:
    """Each entry's words, the page that it points to, and the run that it opens with."""
    for line in lines:
        start = 0
        for end in range(1, len(line) + 1):
            if not line[end - 1].tokens[-1].text[-1].isdecimal():
                continue
            text = "\t".join(run.text for run in line[start:end])
            if page := _PAGE.search(text, max(0, len(text) - 10)):
                words = text[: page.start()].rstrip(_LEADERS)
                gap = text[len(words) : page.start()]
                if ("\t" in gap or len(gap.replace(" ", "")) > 2) and re.search(r"[^\W\d]", words):
                    yield words.replace("\t", " "), int(page[1]), line[start]
                    start = end
