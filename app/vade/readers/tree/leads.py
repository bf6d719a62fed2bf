"""What is less than a heading and still governs the text after it: items, lead-ins, labels."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from vade.clinical.population.labels import LABEL, opens_with_patient
from vade.clinical.quantities.units import dose_units
from vade.clinical.sentences import sentences
from vade.document import Block, Kind
from vade.readers.language import context, is_english, language, pattern, word_list, wording
from vade.readers.tree.part import CAPTION, Part

_LONGEST_LEAD = 200
RUN_IN, _THERAPY, _POPULATION = "run-in", "therapy", "population"


class Scope(Enum):
    """How long something less than a heading governs what follows it."""

    ITEM = auto()  # what is indented under it
    LEAD_IN = auto()  # the list, table or paragraph that comes next
    DRUG = auto()  # the lines after it that each give one group's dose
    LABEL = auto()  # until another of its look
    BOX = auto()  # the box that it is the caption of


@dataclass
class Lead:
    scope: Scope
    part: Part
    text: str
    look: object = None
    used: bool = False

    @property
    def indent(self) -> float:
        return (
            0 if self.look == RUN_IN or self.part.block.kind is Kind.CAPTION else self.part.indent
        )


class Leads:
    """The leads that are open, outermost first."""

    def __init__(self) -> None:
        self._open: list[Lead] = []
        self._before: Lead | None = None
        self._inset = 0

    def clear(self) -> None:
        self._open.clear()
        self._before = None

    def take(self, part: Part) -> tuple[list[Block], bool]:
        """What governs the document's next part, and whether that part is only a label."""
        self._open = [
            lead for lead in self._open if lead.part.boxes == part.boxes[: len(lead.part.boxes)]
        ]
        for last in self._open[-1:] if part.boxes else ():
            if (
                last.part.block.kind is Kind.CAPTION
                and last.scope is Scope.LEAD_IN
                and not last.used
            ):
                self._open[-1] = Lead(Scope.BOX, replace(last.part, boxes=part.boxes), last.text)
        if part.inset != self._inset:
            self._change_inset(part)
        if part.inset:
            return self._governing(), False
        label = _label_look(part)
        self._arrive(part, label)
        governing = self._governing()
        if part.text.lower().strip(":, ") in word_list("connectives"):  # "Or", between two drugs
            return governing, True
        self._leave(part, label)
        return governing, bool(label)

    def _governing(self) -> list[Block]:
        return [replace(lead.part.block, text=lead.text) for lead in self._open]

    def _arrive(self, part: Part, label: object) -> None:
        """Leaves open what governs the part."""
        look = RUN_IN if part.run_in.endswith(".") else label
        if (
            part.block.kind is Kind.CAPTION and part.place and not part.boxes
        ):  # It may have floated here.
            self._open = [lead for lead in self._open if lead.look in (_POPULATION, _THERAPY)]
        for depth, lead in enumerate(self._open):
            if _ends(lead, part, look):
                del self._open[depth:]
                break
        for lead in self._open:
            lead.used = lead.scope is Scope.LEAD_IN
        self._carry_drug(part, label)
        if part.run_in and not part.marked:
            scope = Scope.LABEL if part.run_in.endswith(".") else Scope.LEAD_IN
            self._open.append(Lead(scope, part, part.run_in, RUN_IN, used=True))

    def _leave(self, part: Part, label: object) -> None:
        """Opens the part itself, if it may govern what follows."""
        if part.marked:
            self._open.append(Lead(Scope.ITEM, part, _lead_text(part.text)))
        elif label:
            self._open.append(Lead(Scope.LABEL, part, part.text, label))
        elif part.block.kind is Kind.CAPTION:
            self._open.append(Lead(Scope.LEAD_IN, part, part.text))
        elif _leads_in(part):
            self._open.append(Lead(Scope.LEAD_IN, part, _lead_text(part.text)))

    def _change_inset(self, part: Part) -> None:
        def governs(lead: Lead) -> bool:
            if lead.scope is Scope.ITEM:
                return not (part.inset and part.block.heads) or lead.text.endswith(":")
            if self._inset:
                return lead.scope in (Scope.LABEL, Scope.BOX)
            captioned = lead.part.block.kind is Kind.CAPTION and any(
                map(CAPTION.match, part.block.path)
            )
            return not (lead.used or captioned)

        self._open = [] if part.block.picture else list(filter(governs, self._open))
        self._before, self._inset = None, part.inset

    def _carry_drug(self, part: Part, label: object) -> None:
        """For "amoxicillin PO for 5 days ⏎ Children: … ⏎ Adults: …", with nothing indented."""
        before, self._before, text = self._before, None, part.text
        # What follows "Adults" is their dose, and must never stand above the children's.
        is_dose = (
            text[0].isdigit()
            or opens_with_patient(text, language())
            or any(lead.look == _POPULATION for lead in self._open)
        )
        if _is_dose_line(text) or label == _POPULATION:
            if before and all(lead.text != before.text for lead in self._open):
                self._open.append(before)
        elif part.lines <= 2 and text[-1] != "." and not (label or is_dose or part.marked):
            self._before = Lead(Scope.DRUG, part, _lead_text(text))


def _is_dose_line(text: str) -> bool:
    return opens_with_patient(text, language()) and not text.endswith(":")


def _is_inside(part: Part, lead: Lead) -> bool:
    return lead.scope is Scope.ITEM and part.indent > lead.indent + 4


def _ends(lead: Lead, part: Part, label: object) -> bool:
    if lead.scope is Scope.ITEM:
        return not _is_inside(part, lead) or label == _THERAPY or bool(CAPTION.match(part.text))
    if lead.scope is Scope.BOX:
        return False
    if lead.scope is Scope.DRUG:
        dose = part.text[0].isdigit() and not part.marked
        return not (_is_dose_line(part.text) or label == _POPULATION or dose)
    if lead.scope is Scope.LABEL:
        outdented = part.indent < lead.indent - 4 and lead.look != _THERAPY
        return label == lead.look or outdented or label == _THERAPY
    if not lead.used:
        return label == _THERAPY or (part.marked and part.indent < lead.indent - 4)
    if part.marked or (_is_dose_line(part.text) and not opens_with_patient(lead.text, language())):
        return part.indent < lead.indent - 4
    return (part.indent < lead.indent + 4 and not part.tabbed) or label == _THERAPY


def _label_look(part: Part) -> object:
    """What kind of minor heading the part is, if it is one."""
    text, style = part.text, part.style
    if part.lines > 1 or len(text.split()) > 9 or part.marked:
        return None
    if pattern("grades").match(text):
        return None
    if text[-1] == "." and style.bold and not text[0].isdigit():
        # "Ne pas donner d'aspirine." must not stand above what is to be given.
        return RUN_IN if is_english() or not wording("headings", "orders").match(text) else None
    if text[-1] in ".," or dose_units(language()).search(text) or CAPTION.match(text):
        return None
    if pattern("therapy_lines").fullmatch(text.rstrip(": ")):
        return _THERAPY
    if part.tabbed or re.search(r"[:;] \S", text):
        return None
    return _POPULATION if wording(*LABEL).match(text) else None


def names_group_or_line(part: Part) -> bool:
    """Such as "Adults" or "Second line", alone on its line."""
    return _label_look(part) in (_POPULATION, _THERAPY)


def _leads_in(part: Part) -> bool:
    text = part.text
    if text.endswith(":"):
        return True
    if pattern("grades").match(text):
        return False
    lead = _lead_text(text)
    pointers = wording("layout", "pointers").finditer(lead)
    if any(not re.match("(?i) (?:a|an|the|l[ea]s?|une?) ", lead[one.end() :]) for one in pointers):
        return True
    bare = part.lines <= 2 and text[0].isupper() and (text[-1].isalpha() or text[-1] == ")")
    return bare and not re.search(r"[\d:;]", text)


def _lead_text(text: str) -> str:
    """The sentence that introduces what follows."""
    start, _ = sentences(text, context())[-1]
    lead = text[start:]
    return lead if len(lead) <= _LONGEST_LEAD else "…" + lead[-_LONGEST_LEAD:].partition(" ")[2]
