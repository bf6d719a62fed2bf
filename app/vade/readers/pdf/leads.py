"""What is less than a heading and still governs the text after it: items, lead-ins, labels."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from vade.clinical.lists import pattern
from vade.clinical.patients import opens_with_patient
from vade.clinical.sentences import sentences
from vade.readers.pdf.flow import CAPTION, Paragraph
from vade.readers.pdf.rows import Table
from vade.readers.pdf.sheet import Token
from vade.readers.pdf.spelling import Speller

_LONGEST_LEAD = 200
# The looks of labels that are known by their words; any other's look is its style.
RUN_IN, _THERAPY, _POPULATION = "run-in", "therapy", "population"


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


class Leads:
    """The leads that are open, outermost first."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._open: list[Lead] = []
        self._before: Lead | None = None

    @property
    def path(self) -> list[str]:
        return [lead.text for lead in self._open]

    def clear(self) -> None:
        self._open.clear()
        self._before = None

    def in_item(self, paragraph: Paragraph) -> bool:
        return any(_is_inside(paragraph, lead) for lead in self._open)

    def arrive(self, paragraph: Paragraph, text: str, label: object) -> None:
        """Leaves open what governs the paragraph."""
        marked = paragraph.lines[0].is_marked
        run_in = self._speller.text(_run_in(paragraph))
        look = RUN_IN if run_in.endswith(".") else label
        for depth, lead in enumerate(self._open):
            if _ends(lead, paragraph, marked, look):
                del self._open[depth:]
                break
        for lead in self._open:
            lead.used = lead.scope is Scope.LEAD_IN
        self._carry_drug(paragraph, text, label)
        if run_in and not marked:
            scope = Scope.LABEL if run_in.endswith(".") else Scope.LEAD_IN
            self._open.append(Lead(scope, run_in, 0, RUN_IN, used=True))

    def leave(self, paragraph: Paragraph, text: str, label: object) -> None:
        """Opens the paragraph itself, if it may govern what follows."""
        if paragraph.lines[0].is_marked:
            self._open.append(Lead(Scope.ITEM, _lead_text(text), paragraph.indent))
        elif label:
            self._open.append(Lead(Scope.LABEL, text, paragraph.indent, label))
        elif CAPTION.match(text):
            self._open.append(Lead(Scope.LEAD_IN, text, 0))
        elif _leads_in(paragraph, text):
            self._open.append(Lead(Scope.LEAD_IN, _lead_text(text), paragraph.indent))

    def arrive_at_table(self, table: Table) -> None:
        def governs(lead: Lead) -> bool:
            replaced = (
                table.heads
                if lead.scope is Scope.ITEM
                else table.caption and CAPTION.match(lead.text)
            )
            return not (lead.used or replaced)

        self._open = list(filter(governs, self._open))

    def leave_table(self) -> None:
        self._open = [lead for lead in self._open if lead.scope in (Scope.ITEM, Scope.LABEL)]
        self._before = None

    def _carry_drug(self, paragraph: Paragraph, text: str, label: object) -> None:
        """For "amoxicillin PO for 5 days ⏎ Children: … ⏎ Adults: …", with nothing indented."""
        before, self._before = self._before, None
        # What follows "Adults" is their dose, and must never stand above the children's.
        is_dose = (
            text[0].isdigit()
            or opens_with_patient(text)
            or any(lead.look == _POPULATION for lead in self._open)
        )
        if _is_dose_line(text) or label == _POPULATION:
            if before and all(lead.text != before.text for lead in self._open):
                self._open.append(before)
        elif (
            len(paragraph.lines) <= 2
            and text[-1] != "."
            and not (label or is_dose or paragraph.lines[0].is_marked)
        ):
            self._before = Lead(Scope.DRUG, _lead_text(text), paragraph.indent)


def _is_dose_line(text: str) -> bool:
    return opens_with_patient(text) and not text.endswith(":")


def _is_inside(paragraph: Paragraph, lead: Lead) -> bool:
    return lead.scope is Scope.ITEM and paragraph.indent > lead.indent + 4


def _ends(lead: Lead, paragraph: Paragraph, marked: bool, label: object) -> bool:
    if lead.scope is Scope.ITEM:
        return (
            not _is_inside(paragraph, lead)
            or label == _THERAPY
            or bool(CAPTION.match(paragraph.text))
        )
    if lead.scope is Scope.DRUG:
        dose = paragraph.text[0].isdigit() and not marked
        return not (_is_dose_line(paragraph.text) or label == _POPULATION or dose)
    if lead.scope is Scope.LABEL:
        outdented = paragraph.indent < lead.indent - 4 and lead.look != _THERAPY
        return label == lead.look or outdented or label == _THERAPY
    if not lead.used:
        return label == _THERAPY or (marked and paragraph.indent < lead.indent - 4)
    if marked or (_is_dose_line(paragraph.text) and not opens_with_patient(lead.text)):
        return paragraph.indent < lead.indent - 4
    return (
        paragraph.indent < lead.indent + 4 and not paragraph.lines[0].tabbed
    ) or label == _THERAPY


def label_look(paragraph: Paragraph, text: str) -> object:
    """What kind of minor heading the paragraph is, if it is one."""
    if len(paragraph.lines) > 1 or len(paragraph.tokens) > 9 or paragraph.lines[0].is_marked:
        return None
    if pattern("grades").match(text):
        return None
    if text[-1] == "." and paragraph.style.bold and not text[0].isdigit():
        return RUN_IN
    if text[-1] in ".," or pattern("dose_units").search(text) or CAPTION.match(text):
        return None
    if pattern("therapy_lines").fullmatch(text.rstrip(": ")):
        return _THERAPY
    if paragraph.lines[0].tabbed or re.search(r"[:;] \S", text):
        return None
    if pattern("population_labels").match(text):
        return _POPULATION
    style = paragraph.style
    emphasised = style.italic or all(token.style.underlined for token in paragraph.tokens)
    return style if emphasised and text[0].isupper() else None


def _leads_in(paragraph: Paragraph, text: str) -> bool:
    if text.endswith(":"):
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
