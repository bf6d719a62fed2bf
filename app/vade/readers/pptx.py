"""PowerPoint slides, each under its title."""

from collections.abc import Iterator
from pathlib import Path

from lxml.etree import _Element as Element

from vade.document import Document, Provenance
from vade.readers import provenance
from vade.readers.grid import Cell
from vade.readers.inline import BREAK, Line, Run, Shift, as_printed, join
from vade.readers.markup import text_of
from vade.readers.office import TRUE, Package, link_id, whole_number
from vade.readers.safe_xml import attribute
from vade.readers.source import open_zip
from vade.readers.tree import Tree

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("dt", "ftr", "hdr", "sldNum", "sldImg")


def read(path: Path, name: str) -> Iterator[Document]:
    tree, title = None, ""
    with open_zip(path) as archive:
        package = Package(archive)
        main, presentation = package.main("presentation")
        parts = package.related(main, "slide")
        for entry in presentation.iterfind("sldIdLst/sldId"):
            part = parts.get(link_id(entry), "")
            slide = package.part(part)
            if slide.get("show", "1") not in TRUE:
                continue
            if tree is None:
                title = _title(slide, "ctrTitle").text
                tree = Tree(title)
            _add_slide(tree, package, part, slide)
    yield provenance.complete(Provenance(title=title), tree.blocks() if tree else ())


def _role(shape: Element) -> str:
    holder = shape.find("*/nvPr/ph")
    return "" if holder is None else holder.get("type", "body")


def _title(slide: Element, *roles: str) -> Line:
    return next((_all(shape) for shape in slide.iter("sp") if _role(shape) in roles), Line(""))


def _add_slide(tree: Tree, package: Package, part: str, slide: Element) -> None:
    tree.close(0)
    title = _title(slide, *_TITLES)
    shapes = [
        shape
        for shape in slide.iter("sp", "graphicFrame")
        if _role(shape) not in (*_TITLES, *_FURNITURE) and text_of(shape)
        if attribute(shape.find("*/cNvPr"), "hidden") not in TRUE
    ]
    pictured = [
        text
        for kind in ("chart", "diagramData")
        for name in package.related(part, kind).values()
        if (text := _all(package.part(name), " • ")).text
    ]
    spoken = [
        s for s in package.only(part, "notesSlide").iter("sp") if _role(s) == "body" and text_of(s)
    ]
    if not (shapes or pictured or spoken):
        tree.paragraph(Line(title.text))
        return
    tree.heading(title, 1)
    for shape in shapes:
        mark = tree.mark()
        if (table := shape.find(".//tbl")) is not None:
            _add_table(tree, table)
        else:
            _add_text(tree, shape, bulleted=_role(shape) in ("body", "obj"))
            tree.restore(mark)
    for text in pictured:
        tree.figure(text)
    for shape in spoken:
        tree.heading(Line("Speaker notes"), 2)
        _add_text(tree, shape, bulleted=False)


def _add_text(tree: Tree, shape: Element, *, bulleted: bool) -> None:
    for paragraph in shape.iter("p"):
        line, depth = join(_runs(paragraph)), whole_number(attribute(paragraph.find("pPr"), "lvl"))
        marked = bulleted or paragraph.xpath("pPr/buChar | pPr/buAutoNum")
        # Every line of a slide's body is a bullet, including the one that leads into the others.
        leads = not depth and (line.bold or line.text.endswith(":"))
        if (depth or (marked and paragraph.find("pPr/buNone") is None)) and not leads:
            tree.item(line, depth)
        else:
            tree.paragraph(line)


def _add_table(tree: Tree, table: Element) -> None:
    grid = [
        [
            Cell(
                (line := _all(cell)).text,
                whole_number(cell.get("rowSpan"), 1),
                whole_number(cell.get("gridSpan"), 1),
                line.bold,
            )
            for cell in row.iterfind("tc")
            if cell.get("hMerge") not in TRUE and cell.get("vMerge") not in TRUE
        ]
        for row in table.iterfind("tr")
    ]
    tree.table(grid, 1 if attribute(table.find("tblPr"), "firstRow") in TRUE else None)


def _all(element: Element, between: str = BREAK.text) -> Line:
    runs: list[Run] = []
    for paragraph in filter(text_of, element.iter("p")):
        runs += [Run(between if runs else ""), *_runs(paragraph)]
    return join(runs)


def _runs(paragraph: Element) -> Iterator[Run]:
    for run in paragraph.iterchildren("r", "fld", "br", "m"):
        look = run.find("rPr")
        if run.tag in ("br", "m"):
            yield Run(f" {text_of(run)} ")
        elif attribute(look, "strike", "noStrike") == "noStrike":
            height = whole_number(attribute(look, "baseline").removesuffix("%"))
            shift = Shift.UP if height > 0 else Shift.DOWN if height < 0 else Shift.NONE
            text = run.findtext("t") or ""
            face = run.find(
                "rPr/sym" if any("\uf000" <= c <= "\uf0ff" for c in text) else "rPr/latin"
            )
            text = as_printed(
                text, attribute(face, "typeface"), attribute(look, "u", "none") != "none"
            )
            yield Run(text, shift, attribute(look, "b") in TRUE)
