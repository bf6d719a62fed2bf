"""The problems, medicines and allergies of a note, each with its status."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vade.clinical.assertion.cues import reached, sift, strongest
from vade.clinical.assertion.findings import Term
from vade.clinical.assertion.mention import Kind, Status
from vade.clinical.assertion.scopes import cue
from vade.clinical.assertion.unit import Unit
from vade.clinical.lists import ENGLISH
from vade.clinical.reading import Reading
from vade.clinical.vocabulary import Vocabulary
from vade.workspaces.patients.notes.allergies import read_allergies
from vade.workspaces.patients.notes.facts import Finding
from vade.workspaces.patients.notes.layout import Segment, segments
from vade.workspaces.patients.notes.listing import read_items
from vade.workspaces.patients.notes.reading import Reader
from vade.workspaces.patients.notes.wording import data, form, noted

_STAGE = (
    r"[ ,(]{0,2}(<stage> ?(?:\d[a-d]?|[IV]{1,3})\b"
    r"|(?<=CKD) ?G?[1-5][ab]?\b(?![./]\d))"
)
_OF = r" (?:<of> |d['’])(?:(?:oral|iv|im) )?"
_HEADING = -1
"""The place of a cue that is a section's heading."""


def findings(
    text: str, vocabulary: Vocabulary, day_first: bool | None = None, language: str = ENGLISH
) -> list[Finding]:
    """In the note's order, one for each mention."""
    reader = Reader(text, language, vocabulary, day_first)
    found = [pair for segment in segments(text, language) for pair in _read(reader, segment)]
    live = (Status.CURRENT, Status.UNCERTAIN)
    allergens = {one.name for one, _ in found if one.kind is Kind.ALLERGY and one.status in live}
    # An allergen that is merely named again is not being taken. One that is prescribed must show.
    return [
        one
        for one, stated in found
        if stated or one.kind is not Kind.MEDICINE or one.name not in allergens
    ]


def _read(reader: Reader, segment: Segment) -> Iterator[tuple[Finding, bool]]:
    """Each finding, and whether the note says more of it than its name."""
    text = reader.text
    units = reader.units(segment.start, segment.end)
    section = _section(reader, segment, units)
    lists = section.get("lists")
    if lists in (Kind.PROBLEM, Kind.MEDICINE) and segment.firm:
        read_items(text, units, Kind(lists), segment.bulleted)
    lead = reader.units(*segment.lead) if segment.lead else []
    units = [replace(unit, term=None) for unit in lead] + units
    read_allergies(text, units, lists == Kind.ALLERGY, segment.firm)
    sift(units, segment.section in ("problems", "medicines"))
    cues = reached(units, listing=lists == Kind.PROBLEM)
    for at, unit in enumerate(units):
        if not unit.term or at < len(lead):
            continue
        hits = cues[at]
        # "FH: diabetes. Cough and fever." has gone back to the patient.
        strayed = not segment.firm and unit.term.sort == "symptom"
        if "cue" in section and cue(section["cue"]).changes(unit) and not strayed:
            hits.append((cue(section["cue"]), _HEADING))
        if unit.has("suspected"):
            hits.append((cue("query"), at))
        status, place = strongest(hits)
        denied = unit.has("denied") or any(one.status is Status.NEGATED for one, _ in hits)
        if unit.has("denied") and status is not Status.FAMILY:
            status, place = Status.NEGATED, at
        start, end = segment.heading
        if place is not None and place != _HEADING:
            start, end = units[place].start, units[place].end
        words = "" if status is Status.CURRENT else text[start:end]
        finding = _finding(text, unit, unit.term, status, words, denied)
        yield finding, bool(hits or finding.detail or lists == Kind.MEDICINE)


def _section(reader: Reader, segment: Segment, units: list[Unit]) -> dict[str, Any]:
    """A sentence may have left its heading: "FH: nil. She has asthma."."""
    first = next((u for u in units[:3] if not u.has("filler") or u.has("verb")), Unit(0, 0, ""))
    if segment.firm or form("<parent>", reader.language).match(reader.text, *segment.heading):
        left = segment.section == "family" and first.has("subject") and not first.says("he", "she")
    else:
        left = first.has("subject", "takes:ahead") or first.says("arrives")
    section: dict[str, Any] = data("sections", reader.language)[
        "other" if left else segment.section
    ]
    return section


def _finding(
    text: str, unit: Unit, term: Term, status: Status, words: str, denied: bool
) -> Finding:
    detail = unit.detail
    if term.kind is Kind.PROBLEM and (stage := form(_STAGE, unit.language).match(text, unit.end)):
        detail = "stage " * stage[1].strip()[0].isdigit() + stage[1].strip()
    if term.kind is Kind.MEDICINE and not detail[:1].isdigit():
        before = Reading(text[max(0, unit.start - 30) : unit.start], noted(unit.language))
        for dose in (
            one
            for one in before.amounts
            if form(_OF, unit.language).fullmatch(before.text, one.end)
        ):
            detail = f"{before.text[dose.start : dose.end]} {detail}".strip()
    return Finding(
        term.kind,
        term.name,
        unit.start,
        unit.end,
        Status.PAST if term.sort == "operation" and status is Status.CURRENT else status,
        detail,
        words,
        term.parts,
        passing=term.sort in ("symptom", "episode"),
        denied=denied and status is Status.FAMILY,
    )
