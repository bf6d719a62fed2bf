"""Turns the flow of a document into blocks, each under the headings and lead-ins above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from vade.clinical.lists import pattern, word_list
from vade.clinical.patients import opens_with_patient
from vade.clinical.sentences import sentences
from vade.clinical.terms import words
from vade.document import Block, Kind
from vade.readers.pdf.flow import CAPTION, FOOTNOTE, Element, Figure, Paragraph
from vade.readers.pdf.grid import Grid, filled
from vade.readers.pdf.headings import (
    Heading,
    HeadingFinder,
    depth_of,
    is_apparatus,
    section_heading,
)
from vade.readers.pdf.rows import Table, carry_on, read_table
from vade.readers.pdf.sheet import BULLETS, Token, turned
from vade.readers.pdf.spelling import Speller
from vade.readers.pdf.table_blocks import table_blocks

_LONGEST_LEAD = 200
_RUN_IN = "run-in"


class Scope(Enum):
    """How long something less than a heading governs what follows it."""

    ITEM = auto()  # what is indented under it
    LEAD_IN = auto()  # the list, table or paragraph that comes next
    DRUG = auto()  # the lines after it that each give one group's dose
    LABEL = auto()  # until another of its look


@dataclass
class Lead:
    scope: Scope
    text: str
    indent: float
    look: object = None
    used: bool = False


class Tree:
    def __init__(self, speller: Speller, finder: HeadingFinder, title: str) -> None:
        self._title = set(words(title))
        self._speller = speller
        self._finder = finder
        self._headings: list[Heading] = []
        self._leads: list[Lead] = []
        self._before: Lead | None = None
        self._after_heading = False

    def blocks(self, elements: list[Element]) -> Iterator[Block]:
        for part in self._with_tables(elements):
            if isinstance(part, Table):
                yield from self._table(part)
            elif isinstance(part, Figure):
                yield from self._figure(part)
            else:
                yield self._paragraph(part)

    def _with_tables(self, elements: list[Element]) -> list[Paragraph | Table | Figure]:
        """Gives each table its caption, its footnotes and its continuations."""
        parts: list[Paragraph | Table | Figure] = []
        table: Table | None = None  # the one that only footnotes have followed
        for element in elements:
            if isinstance(element, Grid):
                new = read_table(element)
                last = parts[-1] if parts else None
                if (
                    isinstance(last, Paragraph)
                    and re.match("(?i)tab|box", last.text)
                    and CAPTION.match(last.text)
                ):
                    new.caption = self._speller.text(last.tokens)
                    if table and re.search(r"(?i)\bcont(inued|d|\.)", new.caption):
                        new.caption = table.caption
                if not (table and carry_on(table, new)):
                    table = new
                    parts.append(new)
                continue
            if table and isinstance(element, Paragraph) and FOOTNOTE.match(element.text):
                table.footnotes.append(self._speller.text(element.tokens))
            elif not (isinstance(element, Paragraph) and _is_aside(element, table)):
                table = None
            parts.append(element)
        return parts

    def _block(self, kind: Kind, tokens: list[Token], *more: str) -> Block:
        text, printed = self._speller.spell([tokens])
        return Block(
            kind,
            text,
            (*self._path(), *more),
            words=printed,
            ocr=any(token.ocr for token in tokens),
            apparatus=self._in_apparatus(),
        )

    def _path(self) -> tuple[str, ...]:
        steps = [heading.text for heading in self._headings] + [lead.text for lead in self._leads]
        return tuple(dict.fromkeys(steps))

    def _in_apparatus(self) -> bool:
        return bool(self._headings) and is_apparatus(self._headings[-1].text)

    def _table(self, table: Table) -> Iterator[Block]:
        self._leads = [
            lead
            for lead in self._leads
            if not (
                lead.used
                or (lead.scope is Scope.ITEM and table.heads)
                or (CAPTION.match(lead.text) and table.caption)
            )
        ]
        for block in (b for part in _sections(table) for b in table_blocks(part, self._speller)):
            # A formulary's numbered sections are often rows of one endless table.
            section = block.kind is Kind.HEADING and section_heading(block.text)
            if section:
                self._open(section)
            outer = self._path()
            path = tuple(dict.fromkeys(outer + block.path))
            yield replace(block, path=path, apparatus=self._in_apparatus())
            if section:
                self._headings.append(section)
        self._leads = [lead for lead in self._leads if lead.scope in (Scope.ITEM, Scope.LABEL)]
        self._before = None
        self._after_heading = False

    def _figure(self, figure: Figure) -> Iterator[Block]:
        x0, y0, x1, y1 = turned((figure.x0, figure.y0, figure.x1, figure.y1), -figure.quarters)
        picture = x0, y0, x1, y1
        self._leads.clear()
        caption = self._block(Kind.FIGURE, figure.caption)
        yield replace(caption, picture=picture)
        for label in figure.labels:
            yield replace(self._block(Kind.FIGURE, label, caption.text), picture=picture)

    def _paragraph(self, paragraph: Paragraph) -> Block:
        text = self._speller.text(paragraph.tokens)
        label = _label_look(paragraph, text)
        heading = self._finder.find(paragraph, text)
        in_item = any(_is_inside(paragraph, lead) for lead in self._leads)
        if (
            heading
            and not (label and (in_item or label == _RUN_IN))
            and not pattern("grades").match(text)
        ):
            self._open(heading)
            block = self._block(Kind.HEADING, paragraph.tokens)
            # The title on the cover is above everything, and says nothing about any one part.
            titles = block.page == 1 and set(words(text)) <= self._title | {"chapter"}
            if heading.number or not (titles or self._finder.is_cover(heading, block.page)):
                self._headings.append(heading)
            self._after_heading = True
            return block
        self._after_heading = False
        marked = paragraph.lines[0].is_marked
        run_in = self._speller.text(_run_in(paragraph))
        self._close_leads(paragraph, marked, _RUN_IN if run_in.endswith(".") else label)
        self._carry_drug(paragraph, text, label)
        if run_in and not marked:
            scope = Scope.LABEL if run_in.endswith(".") else Scope.LEAD_IN
            self._leads.append(Lead(scope, run_in, min(paragraph.indent, 0), _RUN_IN, used=True))
        tokens = paragraph.tokens
        tokens = tokens[1:] if marked and tokens[0].text in BULLETS + "-–—o" else tokens
        kind = Kind.CAPTION if CAPTION.match(text) else Kind.ITEM if marked else Kind.PARAGRAPH
        connects = text.lower().strip(":,") in word_list("connectives")  # "Or", between two drugs
        block = self._block(Kind.HEADING if connects or (label and not marked) else kind, tokens)
        if marked:
            self._leads.append(Lead(Scope.ITEM, _lead_text(block.text), paragraph.indent))
        elif label:
            self._leads.append(Lead(Scope.LABEL, text, paragraph.indent, label))
        elif _leads_in(paragraph, text) and not connects:
            self._leads.append(
                Lead(
                    Scope.LEAD_IN,
                    text if kind is Kind.CAPTION else _lead_text(text),
                    0 if kind is Kind.CAPTION else paragraph.indent,
                )
            )
        return block

    def _carry_drug(self, paragraph: Paragraph, text: str, label: object) -> None:
        """ "amoxicillin PO for 5 days ⏎ Children: … ⏎ Adults: …", with nothing indented."""
        before, self._before = self._before, None
        # What follows "Adults" is their dose, and must never stand above the children's.
        is_dose = (
            text[0].isdigit()
            or opens_with_patient(text)
            or any(lead.look == "population" for lead in self._leads)
        )
        if _is_dose_line(text) or label == "population":
            if before and all(lead.text != before.text for lead in self._leads):
                self._leads.append(before)
        elif (
            len(paragraph.lines) <= 2
            and text[-1] != "."
            and not (label or is_dose or paragraph.lines[0].is_marked)
        ):
            self._before = Lead(Scope.DRUG, _lead_text(text), paragraph.indent)

    def _open(self, heading: Heading) -> None:
        self._leads.clear()
        self._before = None
        last = self._headings[-1] if self._after_heading and self._headings else None
        plain = last and not (heading.number or heading.level or last.level)
        # With nothing between two headings of one look, the second narrows the first.
        if not (plain and last and last.look == heading.look):
            del self._headings[depth_of(heading, self._headings) :]

    def _close_leads(self, paragraph: Paragraph, marked: bool, label: object) -> None:
        for depth, lead in enumerate(self._leads):
            if _ends(lead, paragraph, marked, label):
                del self._leads[depth:]
                break
        for lead in self._leads:
            lead.used = lead.scope is Scope.LEAD_IN


def _sections(table: Table) -> Iterator[Table]:
    """The table cut before each numbered row across it, so that no sub-heading outlasts one."""
    starts = [
        n
        for n, row in enumerate(table.body)
        if len(cells := filled(row)) == 1 and section_heading(cells[0].text)
    ]
    for start, stop in pairwise(dict.fromkeys([0, *starts, len(table.body)])):
        yield replace(table, body=table.body[start:stop])
    if not table.body:
        yield table


def _is_aside(paragraph: Paragraph, table: Table | None) -> bool:
    """A table's small print, or the caption of its next part."""
    if table is None or not table.body:
        return False
    size = max((cell.lines[0].size for cell in table.body[-1] if cell.lines), default=0)
    return paragraph.style.size < size - 0.6 or CAPTION.match(paragraph.text) is not None


def _is_dose_line(text: str) -> bool:
    return opens_with_patient(text) and not text.endswith(":")


def _is_inside(paragraph: Paragraph, lead: Lead) -> bool:
    return lead.scope is Scope.ITEM and paragraph.indent > lead.indent + 4


def _ends(lead: Lead, paragraph: Paragraph, marked: bool, label: object) -> bool:
    if lead.scope is Scope.ITEM:
        return (
            not _is_inside(paragraph, lead)
            or label == "therapy"
            or bool(CAPTION.match(paragraph.text))
        )
    if lead.scope is Scope.DRUG:
        dose = paragraph.text[0].isdigit() and not marked
        return not (_is_dose_line(paragraph.text) or label == "population" or dose)
    if lead.scope is Scope.LABEL:
        outdented = paragraph.indent < lead.indent - 4 and lead.look != "therapy"
        return label == lead.look or outdented or label == "therapy"
    if not lead.used:
        return label == "therapy" or (marked and paragraph.indent < lead.indent - 4)
    if marked or (_is_dose_line(paragraph.text) and not opens_with_patient(lead.text)):
        return paragraph.indent < lead.indent - 4
    return (
        paragraph.indent < lead.indent + 4 and not paragraph.lines[0].tabbed
    ) or label == "therapy"


def _label_look(paragraph: Paragraph, text: str) -> object:
    """What kind of minor heading the paragraph is, if it is one."""
    if len(paragraph.lines) > 1 or len(paragraph.tokens) > 9 or paragraph.lines[0].is_marked:
        return None
    if pattern("grades").match(text):
        return None
    if text[-1] == "." and paragraph.style.bold and not text[0].isdigit():
        return _RUN_IN
    if text[-1] in ".," or pattern("dose_units").search(text) or CAPTION.match(text):
        return None
    if pattern("therapy_lines").fullmatch(text.rstrip(": ")):
        return "therapy"
    if paragraph.lines[0].tabbed or re.search(r"[:;] \S", text):
        return None
    if pattern("population_labels").match(text):
        return "population"
    style = paragraph.style
    emphasised = style.italic or all(token.style.underlined for token in paragraph.tokens)
    return style if emphasised and text[0].isupper() else None


def _leads_in(paragraph: Paragraph, text: str) -> bool:
    if text.endswith(":") or CAPTION.match(text):
        return True
    if pattern("grades").match(text):
        return False
    if re.search(r"(?i)\b(?:following|as follows)\b(?! (?:a|an|the) )", _lead_text(text)):
        return True
    bare = (
        len(paragraph.lines) <= 2 and text[0].isupper() and (text[-1].isalpha() or text[-1] == ")")
    )
    return bare and not re.search(r"[\d:;]", text)


def _run_in(paragraph: Paragraph) -> list[Token]:
    """The bold words that open a paragraph as its heading."""
    tokens = paragraph.tokens
    count = next((n for n, token in enumerate(tokens) if not token.style.bold), 0)
    return (
        tokens[:count]
        if 0 < count <= 12
        and not CAPTION.match(paragraph.text)
        and tokens[count - 1].text[-1] in ".:"
        else []
    )


def _lead_text(text: str) -> str:
    """The sentence that introduces what follows."""
    start, _ = sentences(text)[-1]
    lead = text[start:]
    return lead if len(lead) <= _LONGEST_LEAD else "…" + lead[-_LONGEST_LEAD:].partition(" ")[2]
