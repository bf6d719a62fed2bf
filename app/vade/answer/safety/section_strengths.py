"""The strengths that a section gives for a dose's own drug and route."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vade.answer.safety.section import Section, cells_of
from vade.answer.tongue import Tongue
from vade.clinical.lists import table
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.strengths import Strength
from vade.clinical.quantities.units import words
from vade.document import Block, Kind

_BESIDE = 4  # characters between a drug's name and its strength


@dataclass(frozen=True)
class _Piece:
    """A sentence, a cell or a column head."""

    text: str
    block: Block
    head: str = ""


def strengths_for(dose: Dose, ways: frozenset[str], section: Section) -> list[Strength]:
    """`ways` are the routes by which it may be given."""
    found: dict[tuple[object, ...], Strength] = {}
    for piece in _pieces(section) if dose.drugs else ():
        if piece.block.ocr or section.said.wording("strengths", "levels").search(piece.text):
            continue
        for one in section.said.read(piece.text, piece.head).strengths:
            if (
                not one.doubtful
                and (_follows(one, piece, dose) or _drugs(one, piece, section) == dose.drugs)
                and _suits(one, piece, dose, ways, section)
            ):
                each = one.amount * one.unit.scale / (one.millilitres or 1)
                form = "" if one.millilitres else one.form
                found.setdefault((each, form, one.unit.form), _worded(one, form, section.said))
    return list(found.values())


def mixing(section: Section) -> str:
    """A sentence by which the strength in the syringe may not be the printed one."""
    said = (text for text, _ in section.small_print())
    return next(filter(section.said.wording("strengths", "mixing").search, said), "")


def _worded(strength: Strength, form: str, said: Tongue) -> Strength:
    """With the "tablet" that only its column's head says."""
    unsaid = form and not said.wording("strengths", "forms", form).search(strength.written)
    return replace(strength, written=f"{strength.written} {form}") if unsaid else strength


def _pieces(section: Section) -> Iterator[_Piece]:
    for block in section.blocks.values():
        if block.kind is not Kind.ROW:
            yield from (
                _Piece(block.text[a:b], block) for a, b in section.said.sentences(block.text)
            )
            continue
        for cell, head in cells_of(block):
            yield from (_Piece(cell, block, head), _Piece(head, block))


def _follows(strength: Strength, piece: _Piece, dose: Dose) -> bool:
    """As in "0.01 mg/kg of 1:10,000"."""
    joint = rf"{re.escape(dose.written)} {words('of', dose.context.language)} $"
    return dose.whole in piece.text and bool(re.search(joint, piece.text[: strength.start]))


def _drugs(strength: Strength, piece: _Piece, section: Section) -> frozenset[str]:
    """A bare "5%" or "1 g in 200 mL" is a strength only beside its drug's name or its form."""
    subjects, text = section.subjects, piece.text
    names = subjects.named(text)
    before = [n for n in names if 0 <= strength.start - n.end <= _BESIDE]
    after = [n for n in names if text[strength.end : n.start] == " "]
    into = section.said.wording("dosing", "joints", "diluted")
    if strength.implied and (into.search(text, max(0, strength.start - 4), strength.start)):
        return frozenset()
    if beside := after or before:
        diluted = (
            into.search(strength.written) and not strength.form and piece.text in piece.block.text
        )
        return frozenset() if diluted else frozenset([beside[0].name])
    listed = section.said.wording("strengths", "heads").search(piece.head)
    bracketed = text[: strength.start].endswith("(") and not into.search(strength.written)
    if strength.implied or not (strength.form or listed or bracketed):
        return frozenset()
    block, title = piece.block, section.entry.provenance.title
    around = (subjects.drugs(one) for one in (text, piece.head, block.text))
    return next(filter(None, around), subjects.above(title, block.path))


def _suits(
    strength: Strength, piece: _Piece, dose: Dose, ways: frozenset[str], section: Section
) -> bool:
    """Where either names no route, the section must name no other."""
    own = strength.routes or section.said.routes(f"{piece.head} {piece.text}")
    if ways and own:
        # "1:1000 IM or 1:10,000 IV" has a strength for each route.
        return bool(ways & own) if strength.form else own <= dose.routes | ways
    if piece.block is section.blocks[dose.place.block] and not ways:
        return True
    if not (ways or own):
        return len({d.routes for d in section.doses if d.drugs == dose.drugs and d.routes}) < 2
    forms = table("strengths")["routes"]
    text = " ".join(block.text for block in section.blocks.values())
    given = {way for d in section.doses if d.drugs == dose.drugs for way in d.routes}
    given |= {
        forms[f][0]
        for f in forms
        if section.said.wording("strengths", "forms", f).search(text) and ways
    }
    return given <= (ways or own)
