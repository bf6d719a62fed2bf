"""Plain text, whose structure is in its blank lines, bullets, capitals and underlining."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from vade.document import Document, Kind, Provenance
from vade.readers import provenance
from vade.readers.grid import Cell
from vade.readers.inline import Line, clean
from vade.readers.source import read_text
from vade.readers.tree import Tree

_BULLET = re.compile(r"\s*(?:[-*•▪◦●–]|(\(?(?:\d{1,2}|[a-z])[.)]))\s+(?=\S)")
_RULE = re.compile(r"\s*([=\-_*~])\1{2,}\s*")
_TABLE_RULE = re.compile(r"[\s|:+=-]+")
_LABEL = re.compile(r"[A-Z][^.:]{0,40}:(?:\s|$)")


def read(path: Path, name: str) -> Iterator[Document]:
    text = read_text(path, name)
    tree = Tree()
    add_text(tree, text)
    blocks = tree.blocks()
    # A first heading with text of its own may be one section among equals, not a title.
    titled = [block.kind for block in blocks[:2]] == [Kind.HEADING] * 2
    if title := blocks[0].text if titled else "":
        blocks = tuple(replace(b, path=b.path[b.path[:1] == (title,) :]) for b in blocks)
    yield provenance.complete(Provenance(title=title), blocks)


def add_text(tree: Tree, text: str) -> None:
    for chunk in re.split(r"\n\s*\n", text):
        lines = [line.rstrip() for line in chunk.split("\n") if line.strip()]
        start = 0
        while start < len(lines):
            start = _add_table(tree, lines, start) or _add_block(tree, lines, start)


def _is_headline(text: str) -> bool:
    return 0 < len(text) <= 100 and text[-1] not in ".,;:!" and not text[0].islower()


def _cells(line: str) -> list[str]:
    if "|" in line:
        return line.strip().removeprefix("|").removesuffix("|").split("|")
    if _BULLET.match(line):
        return []
    return line.split("\t") if "\t" in line.strip() else re.split(r"(?<![.?!:]) {2,}", line.strip())


def _add_table(tree: Tree, lines: list[str], start: int) -> int:
    """Adds the table that starts at this line, if any, and returns where it ends."""
    width = len(_cells(lines[start]))
    grid, end = [], start
    while width > 1 and end < len(lines):
        if not _TABLE_RULE.fullmatch(lines[end]):
            if len(cells := _cells(lines[end])) != width:
                break
            grid.append([Cell(clean(cell)) for cell in cells])
        end += 1
    if len(grid) < 2:
        return 0
    tree.table(grid)
    return end


def _add_block(tree: Tree, lines: list[str], start: int) -> int:
    first, end = lines[start], start + 1
    if not any(map(str.isalnum, first)):
        return end
    if end < len(lines) and (rule := _RULE.fullmatch(lines[end])) and _is_headline(clean(first)):
        tree.heading(Line(clean(first)), 1 if rule[1] == "=" else 2)
        return end + 1
    parts = [first]
    while end < len(lines) and _continues(lines[end - 1], lines[end]):
        # "5-⏎10 mg" and "artemether-⏎lumefantrine" keep their hyphen and take no space.
        parts.append(("" if re.search(r"\w[-–]$", lines[end - 1]) else " ") + lines[end].lstrip())
        end += 1
    text = "".join(parts)
    if bullet := _BULLET.match(text):
        depth = len(first.expandtabs()) - len(first.expandtabs().lstrip())
        # A step's number is part of what it says, and dashes beneath it are its sub-items.
        tree.item(
            Line(clean(text if bullet[1] else text[bullet.end() :])), 2 * depth + (not bullet[1])
        )
    else:
        text = clean(text)
        brief = len(text.split()) <= 6 and start == 0 and not re.search(r": |\d\s*[a-zµ%]", text)
        tree.paragraph(
            Line(text, len(parts) == 1 and _is_headline(text) and (brief or _is_capitals(text)))
        )
    return end


def _is_capitals(text: str) -> bool:
    return (
        text.isupper() and sum(map(str.isalpha, text)) > 3 and not re.search(r"\d ?[A-Z]", text[4:])
    )


def _continues(line: str, following: str) -> bool:
    """Whether a line was wrapped, and not ended on purpose."""
    start = following.lstrip()
    if re.search(r"\d ?[-–]$", line) and start[0].isdigit():
        return True
    if _BULLET.match(following) or _RULE.fullmatch(following) or len(_cells(following)) > 1:
        return False
    if start[0].islower():
        return not line.endswith(":")
    return len(line) >= 55 and not (
        _LABEL.match(start) or _is_capitals(start) or line.endswith(":")
    )
