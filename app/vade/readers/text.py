"""Plain text, whose structure is in its blank lines, bullets, capitals and underlining."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from vade.clinical.population.labels import opens_with_patient
from vade.document import Document, Kind, Provenance
from vade.readers.language import language, language_among, reading, reading_in, word_list
from vade.readers.provenance import description
from vade.readers.source import read_text
from vade.readers.tables.typed import BULLET, TypedTables, cells_of
from vade.readers.tree import Tree
from vade.readers.type.inline import Line, clean

_RULE = re.compile(r"\s*([=\-_*~])\1{2,}\s*")
_LABEL = re.compile(r"[A-ZÀ-Ý][^.:]{0,40}:(?:\s|$)")


def read(path: Path, name: str) -> Iterator[Document]:
    text = read_text(path, name)
    tree = Tree()
    add_text(tree, text)
    blocks = tree.blocks()
    # A first heading with text of its own may be one section among equals, not a title.
    titled = [block.kind for block in blocks[:2]] == [Kind.HEADING] * 2
    if title := blocks[0].text if titled else "":
        blocks = tuple(replace(b, path=b.path[b.path[:1] == (title,) :]) for b in blocks)
    yield description.complete(Provenance(title=title), blocks)


def add_text(tree: Tree, text: str) -> None:
    with reading_in(language_among(text.splitlines())):
        _add_text(tree, text)


def _add_text(tree: Tree, text: str) -> None:
    tables = TypedTables()
    # A page may end in the middle of "5-10 mg".
    for chunk in re.split(r"\n\s*\n", re.sub(r"(?<=\d[-–])(?:[^\S\n]*\n){2}\s*(?=\d)", "\n", text)):
        lines = [line.rstrip() for line in chunk.split("\n") if line.strip()]
        start, opens = 0, True
        while start < len(lines):
            grid, end = tables.at(lines, start)
            if grid:
                tree.table(grid)
            else:
                end = _add_block(tree, lines, start, opens)
            start, opens = end, bool(grid)


def _is_headline(text: str) -> bool:
    return 0 < len(text) <= 100 and text[-1] not in ".,;:!" and not text[0].islower()


def _add_block(tree: Tree, lines: list[str], start: int, opens: bool) -> int:
    first, end = lines[start], start + 1
    if not any(map(str.isalnum, first)):
        return end
    if end < len(lines) and (rule := _RULE.fullmatch(lines[end])) and _is_headline(clean(first)):
        tree.heading(Line(clean(first)), 1 if rule[1] == "=" else 2)
        return end + 1
    parts = [first]
    while end < len(lines) and (
        _continues(lines[end - 1], lines[end]) or _only_looks_listed(first, lines, end)
    ):
        # "5-⏎10 mg" and "artemether-⏎lumefantrine" keep their hyphen and take no space.
        parts.append(("" if re.search(r"\w[-–]$", lines[end - 1]) else " ") + lines[end].lstrip())
        end += 1
    text = "".join(parts)
    if bullet := BULLET.match(text):
        depth = len(first.expandtabs()) - len(first.expandtabs().lstrip())
        # A step's number is part of what it says, and dashes beneath it are its sub-items.
        tree.item(
            Line(clean(text if bullet[1] else text[bullet.end() :])), 2 * depth + (not bullet[1])
        )
    else:
        text = clean(text)
        brief = len(text.split()) <= 6 and opens and not re.search(r": |\d\s*[a-zµ%]", text)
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
    if BULLET.match(following) or _RULE.fullmatch(following):
        return False
    if len(cells_of(following)) > 1:
        # Justified prose has two spaces here and there.
        return (
            len(line) >= 55
            and start[0].islower()
            and not re.search(r"   |[\t|]|:\n", f"{line}\n{start}")
        )
    if start[0].islower():
        return not line.endswith(":")
    last = line.rpartition(" ")[2]
    if start[0].isdigit() and (last in word_list("connectives") or last in ("<", ">", "≤", "≥")):
        return line.strip() != last and not opens_with_patient(start, language())
    return len(line) >= 55 and not (
        _LABEL.match(start) or _is_capitals(start) or line.endswith(":")
    )


def _only_looks_listed(first: str, lines: list[str], at: int) -> bool:
    """Whether a sentence wrapped before the "- 7 mg" of "5 - 7 mg", or the "3." that ends it."""
    line, mark = lines[at - 1], BULLET.match(lines[at])
    if not mark or len(line.split()) < 4:
        return False
    sign = mark[0].strip()
    if sign in ("-", "–"):
        own = BULLET.match(first)
        sibling = own and own[0].strip() == sign and len(own[0]) >= len(mark[0])
        if sibling or any(after.startswith(mark[0]) for after in lines[at + 1 : at + 2]):
            return False
        tail = line[-30:]
        spans = reading(f"{tail} {lines[at].strip()[:30]}").quantities
        return any(span.start < len(tail) < span.end - 2 for span in spans)
    # A list starts at 1, and its later items follow an item.
    counted = sign[0].isdigit() and sign[:-1] != "1" and not BULLET.match(first)
    return counted and len(line) >= 55 and line[-1].islower()
