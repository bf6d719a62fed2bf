"""Reads each amount in a section with the words that belong to it: its drug, patient and timing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, takewhile

from vade.clinical.context import Context
from vade.clinical.lists import table, wording
from vade.clinical.population.population import Population
from vade.clinical.quantities.doses import Dose, ending
from vade.clinical.quantities.numerals import DASH, DIGITS
from vade.clinical.quantities.routes import routes_given
from vade.clinical.quantities.schedule import RATES, Basis, Schedule, schedule_of
from vade.clinical.quantities.units import DOSE_UNITS, Unit, units_in, words
from vade.clinical.reading import Reading, read
from vade.clinical.subjects import Subjects
from vade.clinical.vocabulary.listed import drug_classes
from vade.document import CELL, Block, Kind, Location


class _Names:
    """What may stand between a drug's name and its amount."""

    def __init__(self, language: str) -> None:
        def said(name: str) -> str:
            return wording("dosing", "names", name, language=language).pattern

        self.after = re.compile(rf"\)? ?(?:{words('of', language)} ?)?(?:(?!{said('apart')})\w+ )?")
        self.before = re.compile(rf"(?:[\s(:,-]|{said('joined')})*", re.IGNORECASE)
        self.parts = re.compile(rf"(?=[,;(]|{said('parts')})", re.IGNORECASE)


_names = cache(_Names)


def whom(text: str, head: str = "", around: str = "", *, language: str) -> Population:
    context = Context(heads=(head,) * bool(head), language=language, around=around)
    return read(text, context).population


def stages(text: str, language: str) -> list[str]:
    """The stages that a text names, in its order."""
    found = [
        (said.start(), stage)
        for stage in table("dosing")["stages"]
        for said in wording("dosing", "stages", stage, language=language).finditer(text)
    ]
    return [stage for _, stage in sorted(found)]


def read_doses(blocks: Mapping[int, Block], title: str, subjects: Subjects) -> list[Dose]:
    found: list[Dose] = []
    for number, block in blocks.items():
        for dose in _Reader(number, block, title, subjects).doses():
            last = next((d for d in reversed(found) if not (d.is_limit or d.is_floor)), None)
            if (dose.is_limit or dose.is_floor) and last and _belongs(dose, last, subjects):
                dose = replace(dose, caps=last)
            found.append(dose)
    return found


def _belongs(limit: Dose, dose: Dose, subjects: Subjects) -> bool:
    """A limit that does not say what it is for is for the dose before it, and for no other."""
    if limit.stage not in ("", dose.stage):
        return False
    if limit.place == dose.place:
        return True
    if limit.amount.per in RATES and dose.amount.per not in RATES:
        return False
    return limit.path == dose.path and not (
        whom(limit.words, language=subjects.language).says_whom or subjects.drugs(limit.words)
    )


@dataclass(frozen=True)
class _Reader:
    number: int
    block: Block
    title: str
    subjects: Subjects

    @property
    def language(self) -> str:
        return self.subjects.language

    def _reading(self, text: str, *heads: str) -> Reading:
        return read(text, Context(heads=heads, language=self.language))

    def _whom(self, text: str, head: str = "") -> Population:
        return whom(text, head, language=self.language)

    def _wording(self, *keys: str) -> re.Pattern[str]:
        return wording(*keys, language=self.language)

    def _stages(self, text: str) -> list[str]:
        return stages(text, self.language)

    def doses(self) -> Iterator[Dose]:
        if self.block.kind is Kind.ROW:
            yield from self._row()
        elif self.block.kind is not Kind.HEADING:
            yield from self._read(self.block.text, "", (), "")

    def _row(self) -> Iterator[Dose]:
        cells = self.block.text.split(CELL)
        # A head's lines can come out of a PDF run together: "UsualAdult Dose".
        heads = [re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z])", " ", head) for head in self.block.heads]
        heads = heads if len(heads) == len(cells) else [""] * len(cells)
        texts = [
            _with_unit(cell, head, self.language) for cell, head in zip(cells, heads, strict=True)
        ]
        plain = [n for n, text in enumerate(texts) if not self._reading(text).doses]
        plain = [0] * (0 not in plain and self._is_stub(texts)) + plain
        timed = self._wording("dosing", "schedule", "heads")
        timing = " ".join(cells[n] for n in plain if timed.search(heads[n]))
        for column in (
            n for n in range(len(cells)) if n not in plain and gives_doses(heads[n], self.language)
        ):
            beside = [(n, self._whom(cells[n], heads[n])) for n in plain]
            whose = tuple(scope for n, scope in beside if n < column or scope.is_sized)
            for dose in self._read(texts[column], heads[column], whose, timing):
                yield replace(dose, place=Location(self.number, 0, len(self.block.text)))

    def _is_stub(self, cells: list[str]) -> bool:
        """The first cell of "Isoniazid (100, 300 mg) | 5 mg/kg" names a drug and its tablets."""
        name, bracket, _ = cells[0].partition("(")
        fixed = not any(amount.per_kg for amount in self._reading(cells[0]).amounts)
        dosed = any(self._reading(cell).doses for cell in cells[1:])
        named = bracket and not self._reading(name).amounts and self.subjects.drugs(name)
        return bool(named) and fixed and dosed

    def _read(
        self, text: str, head: str, beside: tuple[Population, ...], timing: str
    ) -> Iterator[Dose]:
        path = self.block.path
        outer = (
            self._whom(head),
            *beside,
            *map(self._whom, reversed(path)),
            self._whom(self.title),
        )
        lead = "".join(step for step in path[-1:] if step.endswith(":"))
        headed = self._wording("dosing", "limits", "anywhere_before").search(head) is not None
        found = self._reading(text, head).doses
        unitless = head
        for _, start, end in reversed(_dose_units(head, self.language)):
            unitless = f"{unitless[:start]} {unitless[end:]}"
        for clause in found:
            earlier = [
                piece
                for piece in _pieces(text, found, clause)
                if not self._wording("questions", "passages", "against").search(piece)
            ]
            said = self._whom(
                f"{clause.before} … {_unadjusted(clause.after, self.language)}"
            ).unexcepted
            drugs = self._drugs(text, clause, [head, *(scope.text for scope in beside)])
            own = f"{self._timed(clause, drugs)} {unitless} {lead}"
            schedule = schedule_of(
                clause.amount,
                own if clause.is_limit else f"{own} {timing}",
                limit=clause.is_limit,
                language=self.language,
            )
            spaced = any(found.unit == "minute" for found in self._reading(timing).quantities)
            if schedule.basis is Basis.UNSTATED and spaced and not clause.is_limit:
                schedule = Schedule(Basis.DOSE)  # A column says when the next one is due.
            if schedule.basis is Basis.DOSE and _divided_later(text, found, clause):
                schedule = Schedule(Basis.UNCLEAR)
            around = [said, *(scope.text for scope in outer[:-1]), *earlier, self.title]
            stage = self._stages(clause.before)[-1:] or self._stages(
                f"{clause.after} {head} {lead}"
            )
            stage = stage or [s for scope in beside for s in self._stages(scope.text)]
            yield replace(
                clause,
                schedule=schedule,
                routes=next(
                    filter(None, (routes_given(one, self.language) for one in around)), frozenset()
                ),
                place=Location(self.number, *clause.sentence),
                path=path,
                drugs=drugs,
                whom=(*_patients(said, earlier, text, self.language), *outer),
                stage=stage[0] if stage else "",
                ocr=self.block.ocr,
                in_column=head * headed,
            )

    def _timed(self, clause: Dose, drugs: frozenset[str]) -> str:
        """Its words as far as another drug's: "7 mg/kg with ampicillin every 6 hours"."""

        def is_ours(part: str) -> bool:
            return all(
                n.name in drugs or n.name in drug_classes() for n in self.subjects.named(part)
            )

        before, after = map(_names(self.language).parts.split, (clause.before, clause.after))
        before = [*takewhile(is_ours, reversed(before))][::-1]
        return self._whom(f"{''.join(before)} … {''.join(takewhile(is_ours, after))}").unexcepted

    def _drugs(self, text: str, clause: Dose, cells: list[str]) -> frozenset[str]:
        """The name joined to the amount; else every drug that could be meant."""
        subjects, amount = self.subjects, clause.amount
        own = subjects.drugs(clause.before)
        for named in subjects.named(text):
            inside = amount.start < named.start < amount.end
            if inside or (
                named.start >= amount.end
                and _names(self.language).after.fullmatch(text, amount.end, named.start)
            ):
                return frozenset([named.name])
        for named in subjects.named(text):
            joined = named.end <= amount.start and _names(self.language).before.fullmatch(
                text, named.end, amount.start
            )
            # The drug in "for patients on rifampicin, 10 mg/kg" is not the one that is dosed.
            if (
                joined
                and own == {named.name}
                and not ending("aside", text[: named.start], self.language)
            ):
                return own
        before = text[: amount.start]
        earlier = (
            subjects.drugs(before[start:end])
            for start, end in reversed(self._reading(before).sentences)
        )
        near = own or next(filter(None, earlier), frozenset())
        above = subjects.drugs("; ".join(cells)) or subjects.above(self.title, self.block.path)
        return subjects.narrowed(near | above)


def _unadjusted(after: str, language: str) -> str:
    """ "(Lower doses in renal impairment)" does not make a dose one for renal impairment."""
    parts = re.split(r"(?=[(;,])", after)
    adjusted = wording("dosing", "doses", "adjusted", language=language)
    return "".join([parts[0], *takewhile(lambda part: not adjusted.search(part), parts[1:])])


def gives_doses(head: str, language: str) -> bool:
    """Not a column of diluents or of strengths, whose amounts look just like doses."""

    def says(kind: str) -> bool:
        return wording("strengths", kind, language=language).search(head) is not None

    return not (says("diluent_heads") or says("heads")) or says("dose_heads")


def _dose_units(head: str, language: str) -> list[tuple[Unit, int, int]]:
    return [
        found
        for found in units_in(head, language)
        if found[0].base in {*DOSE_UNITS, "kcal", "times"}
    ]


def _with_unit(cell: str, head: str, language: str) -> str:
    """A bare number, with the unit that its column's head gives."""
    to, context = words("to", language), Context(language=language)
    bare = re.match(rf"{DIGITS}(?:\s*(?:{DASH}|{to})\s*{DIGITS})?(?=$| \(| [a-z])", cell)
    units = [
        head[start:end]
        for _, start, end in _dose_units(head, language)
        if not head.endswith("/", 0, start) and re.match(r"[),]|$| [a-z]", head[end:], re.I)
    ]
    if not bare or not units or any(amount.start == 0 for amount in read(cell, context).amounts):
        return cell
    return f"{bare[0]} {units[0]}{cell[bare.end() :]}"


def _pieces(text: str, found: tuple[Dose, ...], clause: Dose) -> list[str]:
    """The clauses and sentences before a clause, nearest first."""
    cuts = {0, *(edge for other in found for edge in (other.start, *other.sentence))}
    edges = sorted({cut for cut in cuts if cut < clause.start} | {clause.start})
    language = clause.context.language
    return [whom(text[a:b], language=language).unexcepted for a, b in pairwise(edges)][::-1]


def _patients(said: str, earlier: list[str], text: str, language: str) -> tuple[Population, ...]:
    """Its own words and, where they leave it unsaid, the last patient named before them."""
    own = whom(said, around=text, language=language)
    if own.age_groups:
        return (own,)
    for piece in (whom(one, around=text, language=language) for one in earlier):
        if not own.says_whom and piece.says_whom:
            return own, piece
        if piece.age_groups:
            # "Children: 10 mg/kg under 20 kg; 8 mg/kg over 20 kg" shares its first word only.
            return own, whom(", ".join(sorted(piece.age_groups)), language=language)
    return (own,)


def _divided_later(text: str, found: tuple[Dose, ...], clause: Dose) -> bool:
    """As in "Give 30 mg/kg as the initial dose. Divide it into three."."""
    stop = min((c.start for c in found if c.start > clause.start), default=len(text))
    later = text[clause.sentence[1] : stop]
    divided = wording("dosing", "schedule", "divided", language=clause.context.language)
    return divided.search(later) is not None
