"""Sets a printout out as paragraphs, tables and pictures, which every format then writes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, islice
from typing import NamedTuple

from vade.answer.answer import Note, NoteKind
from vade.answer.paper.printout import Extract, Letter, Printable
from vade.document import CELL, Kind
from vade.search.quote import Highlight, Quote
from vade.search.section import Line, Section
from vade.translation import retold, tr, tr_later

_OCR = tr_later("Read from a scan (OCR), so the words may be wrong. Check them against the page.")
_FIGURE = tr_later("A figure’s words follow, without their arrows. See the page.")
_SUMS = NoteKind.CALCULATED, NoteKind.NOT_CALCULATED
_WHOLE_PAGES = 6
_BULLETS = "- ", "• "


class Run(NamedTuple):
    text: str
    marked: bool = False


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    style: str
    """A class in resources/templates/printout.html."""
    runs: Runs
    depth: int = 0

    @property
    def marked(self) -> bool:
        return any(run.marked for run in self.runs)


@dataclass(frozen=True)
class Table:
    heads: tuple[str, ...]
    rows: tuple[tuple[Runs, ...], ...]


@dataclass(frozen=True)
class Picture:
    source: Quote
    page: int
    part: Highlight | None = None
    """Without one, it is the whole page."""
    keys: tuple[Highlight, ...] = ()
    extent: tuple[Highlight, ...] = ()


Block = Paragraph | Table | Picture


@dataclass(frozen=True)
class Group:
    blocks: tuple[Block, ...]
    running: tuple[Paragraph, ...] = ()
    """What opens a sheet on which it goes on."""
    opening: tuple[Paragraph, ...] = ()
    """What opens a sheet on which it begins: a dose must not be parted from "Adult dose"."""


def groups(printable: Printable, *, drawn: bool) -> Iterator[Group]:
    """If pictures are `drawn`, a figure is shown as one. Else its words are given."""
    if isinstance(printable, Letter):
        yield Group(typed(printable))
        return
    made = tr("From Vade, {date}. Read the source before you act on it.").format(
        date=date.today().isoformat()
    )
    head = _said("title", printable.title) + _said(
        "small", *printable.notes, made * bool(printable.title)
    )
    head += _said("verdict", printable.verdict) + _said("warning", *printable.warnings)
    yield Group(head)
    numbered = iter(printable.extracts)
    for part in printable.parts:
        above = _said("part", part.title) + _said("warning", *part.warnings)
        above += _said("text", *part.notes)
        if not part.extracts:
            yield Group(above)
        for extract in islice(numbered, len(part.extracts)):
            cited = f"[{extract.number}] {_reference(extract)}"
            named = " · ".join(filter(None, [part.title, extract.label, _path(extract)]))
            running = _said(
                "small", tr("Continued: {source}").format(source=f"{named}{named and ' · '}{cited}")
            )
            blocks = *above, *_extract(extract, cited, drawn)
            again = (
                _said("part", tr("{title} (continued)").format(title=part.title))
                if part.title and not above
                else ()
            )
            yield Group(blocks, running + _warnings(extract), again)
            above = ()


def source_pages(extracts: Sequence[Extract]) -> Iterator[Group]:
    """Each page once: that of a key line or, where none is marked, all that a section lies on."""
    pages: dict[tuple[str, int], list[Extract]] = {}
    for extract in extracts:
        marks = _marks(extract) or extract.source.highlights
        for page in dict.fromkeys(mark.page for mark in marks if extract.whole):
            pages.setdefault((extract.source.sha256, page), []).append(extract)
    title = _said("part", tr("The pages of the sources"))
    for (_, page), cited in pages.items():
        source = cited[0].source
        keys = tuple(mark for one in cited for mark in _marks(one) if mark.page == page)
        extent = tuple(m for one in cited for m in one.source.highlights if m.page == page)
        # A drug's page has dozens of sources, and a lone line needs no sheet to itself.
        whole = len(pages) <= _WHOLE_PAGES and any(isinstance(o.source, Section) for o in cited)
        part = None if whole else _around([*keys, *extent])
        numbers = "".join(f"[{one.number}]" for one in cited)
        legend = (tr("Part of the page.") + " ") * (not whole) + tr("What was quoted is shaded.")
        legend += (" " + tr("The marked words are in a box.")) * bool(keys)
        standing = (note.text for one in cited for note in one.notes if note.is_standing)
        label = source.page_label if source.page == page else ""
        above = _said(
            "heading", f"{numbers} {replace(source, page=page, page_label=label).reference}"
        )
        above += _said("small", legend) + _said("warning", *standing)
        yield Group((*title, *above, Picture(source, page, part, keys, extent)))
        title = ()


def _around(marks: Sequence[Highlight]) -> Highlight:
    """With a few lines above and below, and the rest of each row."""
    x0, y0, x1, y1 = zip(*(mark.rect for mark in marks), strict=True)
    return Highlight(marks[0].page, (min(x0) - 400, min(y0) - 60, max(x1) + 400, max(y1) + 40))


def typed(letter: Letter) -> tuple[Paragraph, ...]:
    """A line that ends in a colon is a heading, and one that begins with a dash is an item."""
    return tuple(map(_typed, letter.text.splitlines()))


def _reference(extract: Extract) -> str:
    return _section(extract).cited_at(extract.keys[0] if extract.keys else None).reference


def _said(style: str, *texts: str) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(style, (Run(text),)) for text in dict.fromkeys(texts) if text)


def _typed(line: str) -> Paragraph:
    if line.lstrip().startswith(_BULLETS):
        return Paragraph("item", (Run("• "), Run(line.lstrip()[2:])), int(line[0].isspace()))
    return Paragraph("lead" if line.rstrip().endswith(":") else "line", (Run(line),))


def _section(extract: Extract) -> Section:
    source = extract.source
    return source if isinstance(source, Section) else Section.of({0: source})


def _path(extract: Extract) -> str:
    return " › ".join(extract.source.path)


def _marks(extract: Extract) -> tuple[Highlight, ...]:
    keys = extract.keys if isinstance(extract.source, Section) else [extract.source]
    return tuple(mark for key in keys for mark in key.highlights)


def _is_warning(note: Note) -> bool:
    return note.kind not in _SUMS and (note.comes_first or note.grave)


def _warnings(extract: Extract) -> tuple[Paragraph, ...]:
    texts = [note.text for note in extract.notes if _is_warning(note)]
    return _said("warning", *texts, retold(_OCR) * (extract.source.ocr and extract.whole))


def _extract(extract: Extract, cited: str, drawn: bool) -> Iterator[Block]:
    section, keys = _section(extract), extract.keys
    about = section.provenance
    if not extract.whole:
        yield from _said(
            "small",
            " · ".join(filter(None, [tr("See {cited}").format(cited=cited), _path(extract)])),
        )
        yield from _warnings(extract)
        return
    yield from _said("heading", extract.label, _path(extract))
    yield from _said("cited", " · ".join(filter(None, [cited, about.publisher, about.country])))
    yield from _warnings(extract)
    sums = [note for note in extract.notes if note.kind in _SUMS]
    yield from _said("grave sum", *(note.text for note in sums if note.grave))
    if keys and (unseen := section.unseen_headings(keys[0])):
        yield from _said(
            "lead", tr("The marked line is under: {headings}").format(headings=" › ".join(unseen))
        )
    yield from _said("small", tr("The section begins earlier.") * section.begins_earlier)
    for figure, group in groupby(section.lines, lambda line: line.picture):
        lines = list(group)
        if figure and drawn and isinstance(extract.source, Section):
            # Out of their boxes a figure's words mislead, so only the marked ones are repeated.
            yield Picture(section, figure.page, figure, _marks(extract))
            lines = [replace(one, depth=0) for one in lines if any(map(one.span, keys))]
        elif any(line.kind is Kind.FIGURE for line in lines):
            yield from _said("small", retold(_FIGURE))
        yield from _lines(lines, keys)
    yield from _said("small", *section.footnotes(section.lines))
    yield from _said("small", tr("The section goes on.") * section.goes_on)
    yield from _said("sum", *(note.text for note in sums if not note.grave))
    later = (note for note in extract.notes if not _is_warning(note) and note not in sums)
    for note in later:
        yield from _said("small" if note.kind is NoteKind.OLD_SOURCE else "note", note.text)


def _lines(lines: Sequence[Line], keys: Sequence[Quote]) -> Iterator[Block]:
    for table, group in groupby(lines, lambda line: line.table):
        if table is not None:
            yield from _table(list(group), keys)
            continue
        for line in group:
            style = "lead" if line.kind in (Kind.HEADING, Kind.CAPTION) else "text"
            runs = (Run("• "),) * line.needs_bullet + _runs(line, keys)
            yield Paragraph("item" if line.kind is Kind.ITEM else style, runs, line.depth)


def _table(rows: Sequence[Line], keys: Sequence[Quote]) -> Iterator[Block]:
    heads = rows[0].heads
    if heads and len(heads) != rows[0].text.count(CELL) + 1:
        # A cell under the wrong head is worse than a cell under none.
        yield from _said("small", CELL.join(heads))
        heads = ()
    if len(heads) == 1:
        yield Table((), tuple(((Run(row.heads[0]),), _runs(row, keys)) for row in rows))
    else:
        cells = tuple(tuple(_runs(cell, keys) for cell in row.cells()) for row in rows)
        yield Table(heads if any(heads) else (), cells)


def _runs(line: Line, keys: Sequence[Quote]) -> Runs:
    runs, reached = [], 0
    for start, end in sorted(filter(None, map(line.span, keys))):
        runs += [Run(line.text[reached:start]), Run(line.text[max(start, reached) : end], True)]
        reached = max(reached, end)
    return tuple(run for run in [*runs, Run(line.text[reached:])] if run.text)
