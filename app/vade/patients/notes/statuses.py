"""The problems, medicines and allergies of a note, each with its status."""

import re
from collections.abc import Iterator

from vade.clinical.vocabulary import Vocabulary
from vade.patients.notes.allergies import read_allergies
from vade.patients.notes.finding import Finding, Kind, Status
from vade.patients.notes.layout import Segment, segments
from vade.patients.notes.listing import read_items
from vade.patients.notes.reading import Reader, Unit
from vade.patients.notes.scopes import Cue, cue, provided, reached
from vade.patients.notes.wording import data

_STAGE = re.compile(
    r"[ ,(]{0,2}((?:stage|grade|class|NYHA) ?(?:\d[a-d]?|[IV]{1,3})\b|(?<=CKD) ?G?[1-5][ab]?\b(?![./]))",
    re.I,
)
_DOSE_BEFORE = re.compile(
    r"\b(\d[\d.]{0,6} ?(?:mg|g|mcg|ml|units?|iu|puffs?)) (?:of )?(?:(?:oral|iv|im) )?\Z", re.I
)


def findings(text: str, vocabulary: Vocabulary, day_first: bool | None = None) -> list[Finding]:
    """In the note's order, one for each mention."""
    reader = Reader(text, vocabulary, day_first)
    found = [pair for segment in segments(text) for pair in _read(reader, segment)]
    allergens = {
        f.name
        for f, _ in found
        if f.kind is Kind.ALLERGY and f.status in (Status.CURRENT, Status.UNCERTAIN)
    }
    # An allergen that is merely named again is not being taken. One that is prescribed must show.
    return [
        one
        for one, stated in found
        if stated or one.kind is not Kind.MEDICINE or one.name not in allergens
    ]


def _read(reader: Reader, segment: Segment) -> Iterator[tuple[Finding, bool]]:
    text = reader.text
    units = reader.units(segment.start, segment.end)
    section = data("sections")[segment.section if _belongs(segment, units) else "other"]
    lists = section.get("lists")
    if lists in (Kind.PROBLEM, Kind.MEDICINE) and segment.firm:
        read_items(text, units, Kind(lists), segment.bulleted)
    lead = reader.units(*segment.lead) if segment.lead else []
    own = len(lead := [Unit(u.start, u.end, u.word, u.tags) for u in lead])
    units = lead + units
    read_allergies(text, units, lists == Kind.ALLERGY, segment.firm)
    _sift(units)
    cues = reached(units, listing=lists == Kind.PROBLEM)
    for target, at in provided(units):
        cues[target].append((cue("provided"), at))
    for at, unit in enumerate(units[own:], own):
        if unit.term:
            hits = [(one, n, text[units[n].start : units[n].end]) for one, n in cues[at]]
            if "cue" in section and (headed := cue(section["cue"])).changes(unit):
                hits.append((headed, -1, text[slice(*segment.heading)]))
            finding = _finding(text, unit, hits)
            yield finding, bool(hits or finding.detail or lists == Kind.MEDICINE)


def _belongs(segment: Segment, units: list[Unit]) -> bool:
    """Whether a sentence is still under its heading: not so in "FH: nil. She has asthma."."""
    opening = [unit for unit in units[:3] if not unit.has("filler") or unit.has("verb")][:1]
    if segment.firm and segment.section != "family":
        return True
    if (
        segment.section == "family"
        and opening
        and opening[0].word in ("he", "she")
        and segment.firm
    ):
        return True
    return not any(
        unit.has("subject")
        or (
            not segment.firm
            and unit.has("has:ahead", "takes:ahead")
            and unit.word not in ("has", "chronic")
        )
        for unit in opening
    )


def _sift(units: list[Unit]) -> None:
    """Drops the names that are part of something else: "pain relief", "vitamin D level"."""
    for at, unit in enumerate(units):
        before = units[at - 1] if at else None
        after = units[at + 1] if at + 1 < len(units) else None
        if unit.is_a(Kind.MEDICINE):
            measured = (
                after
                and after.has("dose")
                and re.search(r"/ ?(?:d?l|ml)\b", after.word)
                and "mg / 5" not in after.word
            )
            if (after and after.has("assay")) or (before and before.has("sample")) or measured:
                unit.term = None
        elif unit.term and unit.is_a(Kind.PROBLEM):
            thing = after is not None and after.has("thing")
            adjective = (
                after is not None and after.is_a(Kind.PROBLEM) and unit.word.endswith(("ic", "ive"))
            )
            if unit.term.sort == "lasting" and (thing or adjective):
                unit.tags |= {"shielded"}
            elif (
                unit.term.sort == "symptom"
                and thing
                and after
                and not after.word.startswith(("attack", "flare", "cris"))
            ):
                unit.term = None
            elif unit.term.sort == "unsorted" and any(
                u.has("diagnosed") for u in units[max(0, at - 3) : at + 3]
            ):
                unit.tags |= {"diagnosis"}


def _finding(text: str, unit: Unit, hits: list[tuple[Cue, int, str]]) -> Finding:
    assert unit.term
    term, detail = unit.term, unit.detail
    status, words = Status.CURRENT, ""
    if hits:
        strongest, _, words = max(hits, key=lambda hit: (hit[0].rank, hit[1]))
        status = strongest.status
    denied = unit.has("denied") or any(one.status is Status.NEGATED for one, _, _ in hits)
    if unit.has("denied") and status is not Status.FAMILY:
        status, words = Status.NEGATED, text[unit.start : unit.end]
    if term.sort == "operation" and status is Status.CURRENT:
        status, words = Status.PAST, ""
    if term.kind is Kind.PROBLEM and (stage := _STAGE.match(text, unit.end)):
        detail = stage[1].strip()
    if (
        term.kind is Kind.MEDICINE
        and (dose := _DOSE_BEFORE.search(text[max(0, unit.start - 30) : unit.start]))
        and not any(map(str.isdigit, detail))
        and " of " in dose[0]
    ):
        detail = f"{dose[1]} {detail}".strip()
    return Finding(
        term.kind,
        term.name,
        unit.start,
        unit.end,
        status,
        detail,
        "" if status is Status.CURRENT else words,
        term.parts,
        passing=term.sort in ("symptom", "episode"),
        denied=denied and status is Status.FAMILY,
    )
