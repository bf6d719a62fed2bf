"""Reads Word's paragraphs, tables and runs. RTF and OpenDocument are put in these terms too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lxml.etree import _Element as Element

from vade.document import CELL, Block, Caveat, Document, Kind, Provenance
from vade.readers.markup import html
from vade.readers.markup.walker import text_of
from vade.readers.office.docx_changes import accept
from vade.readers.office.docx_colours import Grounds
from vade.readers.office.docx_fields import spell_fields
from vade.readers.office.docx_numbering import LABEL, number
from vade.readers.office.docx_styles import Properties, Styles, value
from vade.readers.office.list_numbers import labelled
from vade.readers.office.package import is_on, link_id, whole_number
from vade.readers.provenance import description
from vade.readers.safe_xml import attribute
from vade.readers.tables.grid import Cell
from vade.readers.tree import Tree
from vade.readers.type.inline import BREAK, SHIFTS, STRUCK, Line, Run, Shift, clean, equation, join
from vade.readers.type.symbols import in_cell, pictured

_SIGNS = {"tab": " ", "ptab": " ", "br": BREAK.text, "cr": BREAK.text, "noBreakHyphen": "-"}
_IN_LINE = "self::object | inline | shape[imagedata][not(contains(@style, 'absolute'))]"
_PAGE_NUMBER = re.compile(r"\W*(?:page|p[áa]gina)?[\W\d]*(?:(?:of|sur|de)[\W\d]*)?", re.IGNORECASE)
_APPARATUS = re.compile(r"(?:toc|contents|index) ?\d|table of figures|.*bibliography")


@dataclass(frozen=True)
class Parts:
    root: Element
    styles: Styles
    heads: list[Element]
    feet: list[Element]
    notes: list[Element]
    """Each footnote, endnote and comment."""
    pages: dict[str, Element] = field(default_factory=dict)
    """Embedded HTML, by id."""


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, through any content controls and links."""
    for child in element.iterchildren("*"):
        if child.tag in tags:
            yield child
        else:
            yield from _within(child, *tags)


class Body:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._styles, self._pages = parts, parts.styles, parts.pages
        self._unsettled = False
        for part in (parts.root, *parts.notes, *parts.heads, *parts.feet):
            self._unsettled |= accept(part)
            spell_fields(part)
        number(parts.root, parts.styles)
        self._grounds = Grounds(parts.styles, [parts.root, *parts.heads])
        self._notes: dict[tuple[str, str], str] = {}
        self._cited: dict[tuple[str, str], int] = {}
        for note in parts.notes:
            self._notes[f"{note.tag!s}Reference", attribute(note, "id")] = self.line(note).text

    def document(self) -> Document:
        title = self._title(self._parts.root)
        tree = Tree(title)
        self.add(tree, self._parts.root)
        return self.finished(tree, title)

    def finished(self, tree: Tree, title: str) -> Document:
        """What has been added to the tree, with the notes and margins."""
        tree.close(0)
        for key, count in self._cited.items():
            tree.paragraph(Line(f"[{count}] {self._notes.get(key, '')}".strip()))
        stated = Provenance(title=title, caveat=Caveat.UNSETTLED if self._unsettled else None)
        made = description.complete(stated, tree.blocks())
        heads, feet = (list(self._margin(side)) for side in (self._parts.heads, self._parts.feet))
        watermarks = (
            attribute(mark, "string")
            for part in (*self._parts.heads, *self._parts.feet, self._parts.root)
            for mark in part.iter("textpath")
        )
        margins = "\n".join([*(block.text for block in heads + feet), *watermarks])
        return replace(made, blocks=(*heads, *made.blocks, *feet), margins=margins)

    def _margin(self, parts: list[Element]) -> Iterator[Block]:
        """Each line of the headers or footers once. They head nothing, whatever their look."""
        lines = (
            CELL.join(
                filter(None, (self.line(cell).text for cell in [*_within(line, "tc")] or [line]))
            )
            for part in parts
            for line in _within(part, "p", "tr")
        )
        for text in dict.fromkeys(lines):
            if not _PAGE_NUMBER.fullmatch(text):
                yield Block(Kind.PARAGRAPH, text)

    def _title(self, root: Element) -> str:
        """Not from the file's properties, which are those of whatever it was copied from."""
        paragraphs = [p for p in _within(root, "p") if p.xpath("normalize-space()")]
        for paragraph in paragraphs[:20]:
            if self._styles.name(paragraph) == "title":
                return self.line(paragraph).text
        levels = map(self._level, paragraphs)
        if next(levels, None) == 1 and 1 not in levels:
            return self.line(paragraphs[0]).text
        return ""

    def _level(self, paragraph: Element) -> int | None:
        if named := re.fullmatch(r"heading ?(\d)", self._styles.name(paragraph)):
            return int(named[1])
        outline = whole_number(value(self._styles.of_paragraph(paragraph), "outlineLvl"), 9)
        return outline + 1 if outline < 9 else None

    def add(self, tree: Tree, container: Element) -> None:
        for element in _within(container, "p", "tbl", "altChunk"):
            if element.tag == "altChunk":
                html.walk(self._pages[link_id(element)], tree)
                continue
            if element.tag == "tbl":
                self._add_table(tree, element)
                continue
            self._add_paragraph(tree, element)
            for box in _within(element, "txbxContent"):
                mark = tree.mark()
                self.add(tree, box)
                # A box of one line may be a heading, but a longer one stands beside the text.
                tree.restore(mark, firmly=len(box) > 1)

    def _add_paragraph(self, tree: Tree, paragraph: Element) -> None:
        line, style = (
            self._numbered(paragraph, join(self._runs(paragraph))),
            self._styles.name(paragraph),
        )
        level, depth = self._level(paragraph), self._styles.list_depth(paragraph)
        tree.apparatus = bool(_APPARATUS.fullmatch(style))
        if style == "title":
            tree.heading(line, 0)
        elif level and len(line.text) < 250:
            tree.heading(line.as_name(), level)
        elif depth is not None:
            tree.item(line, depth)
        elif style == "caption" and not line.text.lower().startswith("fig"):
            tree.caption(line)
        else:
            tree.paragraph(line)
        tree.apparatus = False

    def _add_table(self, tree: Tree, table: Element) -> None:
        rows = list(_within(table, "tr"))
        cells = [list(_within(row, "tc")) for row in rows]
        if max(map(len, cells), default=0) < 2 or table.find(".//tbl") is not None:
            self.add(tree, table)
            return
        grid: list[list[Cell]] = []
        above: dict[int, tuple[int, int]] = {}
        for row, members in zip(rows, cells, strict=True):
            column = whole_number(attribute(row.find("trPr/gridBefore"), "val"))
            grid.append([Cell("", columns=column)] if column else [])
            for cell in members:
                width = whole_number(attribute(cell.find("tcPr/gridSpan"), "val"), 1)
                if attribute(merge := cell.find("tcPr/vMerge"), "val") != "restart" and (
                    merge is not None and column in above
                ):
                    top, place = above[column]
                    grid[top][place] = replace(grid[top][place], rows=len(grid) - top)
                else:
                    above[column] = (len(grid) - 1, len(grid[-1]))
                    line = self._cell(cell) if column else self._cell(cell).as_name()
                    grid[-1].append(Cell(line.text, 1, width, line.bold, line.notes))
                column += width
        marked = sum(is_on(row.find("trPr/tblHeader")) for row in rows)
        tree.table(grid, marked or None)

    def _cell(self, cell: Element) -> Line:
        """A picture alone in it may be a tick or a cross."""
        line = self.line(cell)
        if line.text or line.struck or not cell.xpath(".//drawing | .//object | .//imagedata"):
            return line
        return Line(in_cell(attribute(cell.find(".//docPr"), "descr")))

    def line(self, element: Element) -> Line:
        runs: list[Run] = []
        for paragraph in element.iter("p", "altChunk"):
            if (page := self._pages.get(link_id(paragraph))) is not None:
                runs += [BREAK, Run(text_of(page))]
            own = list(self._runs(paragraph))
            if paragraph.get(LABEL) and (text := join(own).text):
                own.insert(0, Run(labelled(clean(paragraph.get(LABEL, "")), text)[: -len(text)]))
            listed = runs and self._styles.list_depth(paragraph) is not None
            runs += [Run(" • ") if listed else BREAK, *own]
        return join(runs)

    def _numbered(self, paragraph: Element, line: Line) -> Line:
        label = paragraph.get(LABEL)
        return replace(line, text=labelled(clean(label), line.text)) if label else line

    def _runs(self, paragraph: Element) -> Iterator[Run]:
        inherited = self._styles.of_runs(paragraph)
        for run in _within(paragraph, "r", "oMath"):
            if run.tag == "oMath":
                yield equation(text_of(run))
                continue
            look = self._styles.of_run(run, inherited)
            if is_on(look.get("strike")) or is_on(look.get("dstrike")):
                yield STRUCK
            elif not is_on(look.get("vanish")) and not self._grounds.hide(look, paragraph):
                yield from self._shown(run, _style(look))
        for reference in paragraph.iter("commentReference"):
            if said := self._notes.get(("commentReference", attribute(reference, "id"))):
                self._unsettled |= any(map(str.isdigit, f"{said}{paragraph.xpath('string()')}"))
                yield Run(" ", note=f"Comment: {said}")

    def _shown(self, run: Element, style: Run) -> Iterator[Run]:
        for part in run.iterchildren("*"):
            if part.tag == "t":
                yield style._replace(text=part.text or "")
            elif part.tag in ("sym", "symEx", "AlternateContent") and (sign := _sign(part)):
                yield style._replace(text=sign[0], font=sign[1] or style.font)
            elif part.tag in ("footnoteReference", "endnoteReference"):
                key = (str(part.tag), attribute(part, "id"))
                count = self._cited.setdefault(key, len(self._cited) + 1)
                yield Run(f" [{count}]", note=self._notes.get(key, ""))
            elif part.tag in _SIGNS:
                yield Run(_SIGNS[str(part.tag)], bold=style.bold)
            elif part.tag in ("object", "drawing", "pict") and part.xpath(_IN_LINE):
                yield Run(pictured(attribute(part.find(".//docPr"), "descr")))


def _style(look: Properties) -> Run:
    shift, height = SHIFTS.get(value(look, "vertAlign")), whole_number(value(look, "position"))
    fonts = look.get("rFonts")
    return Run(
        "",
        shift or (Shift.UP if height >= 5 else Shift.NONE),
        is_on(look.get("b")),
        font=attribute(fonts, "ascii") or attribute(fonts, "hAnsi"),
        underlined=is_on(look.get("u")),
    )


def _sign(part: Element) -> tuple[str, str] | None:
    """An inserted symbol and its font."""
    for symbol in part.xpath("self::sym | self::symEx | Choice/symEx"):
        if re.fullmatch("[0-9A-Fa-f]{2,5}", code := attribute(symbol, "char")):
            return chr(int(code, 16)), attribute(symbol, "font")
    return None
