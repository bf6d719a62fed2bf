"""The part of a document around a quote, where its maximum and its small print are."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, repeat, takewhile

from vade.answer.tongue import Tongue
from vade.clinical.attribution import read_doses
from vade.clinical.lists import table
from vade.clinical.quantities.doses import Dose
from vade.clinical.subjects import Subjects
from vade.document import CELL, MAX_QUOTE, Block, Kind, Location, Passage
from vade.library.library import Library
from vade.library.records import Entry
from vade.readers.passages import context_of
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted

_REACH = 30  # blocks on either side
_LONGEST = 3_000  # characters read of a block, as the work grows with the square of its doses


def brief(text: str, room: int = 90) -> str:
    """A source's words, cut short enough to stand in a note."""
    text = " ".join(text.split()).strip(" …;:,.(")
    return text if len(text) <= room else text[:room].rpartition(" ")[0] + "…"


@dataclass(frozen=True)
class Section:
    library: Library
    entry: Entry
    quote: Quote
    subjects: Subjects

    @property
    def language(self) -> str:
        return self.entry.provenance.language

    @property
    def said(self) -> Tongue:
        return Tongue(self.language)

    @cached_property
    def blocks(self) -> dict[int, Block]:
        first, last = self.quote.locations[0].block, self.quote.locations[-1].block
        start = max(0, first - _REACH)
        near = dict(enumerate(self.library.blocks(self.entry.id, start, last + _REACH), start))
        if first not in near:
            return {}
        stem = self._stem(near[first].path)

        def belongs(number: int) -> bool:
            return number in near and near[number].path[: len(stem)] == stem

        before = list(takewhile(belongs, count(first - 1, -1)))
        return {
            n: replace(near[n], text=near[n].text[self._skipped(n) :][:_LONGEST])
            for n in [*reversed(before), *takewhile(belongs, count(first))]
        }

    def _skipped(self, number: int) -> int:
        """How much is left out at the start of a block, so that the quote is in what is read."""
        first = self.quote.locations[0]
        return max(0, first.start - _LONGEST // 2) if number == first.block else 0

    def _stem(self, path: tuple[str, ...]) -> tuple[str, ...]:
        """Down to the heading that names the drug; else without a last caption or age group."""
        language = self.language
        for depth in range(len(path), 0, -1):
            if self.subjects.drugs(path[depth - 1]) and not only_leads(path[depth - 1], language):
                return path[:depth]
        while path and (only_leads(path[-1], language) or is_label(path[-1], language)):
            path = path[:-1]
        return path

    @cached_property
    def doses(self) -> list[Dose]:
        return read_doses(self.blocks, self.entry.provenance.title, self.subjects)

    def is_quoted(self, dose: Dose) -> bool:
        """Whether the quote holds its amount."""
        block, skipped = self.blocks[dose.place.block], self._skipped(dose.place.block)
        spans = [
            (at.start - skipped, at.end - skipped)
            for at in self.quote.locations
            if at.block == dose.place.block
        ]
        if block.kind is Kind.ROW:
            # A bare number has been given its column's unit, so its words are not the row's.
            return any(
                end - start == len(block.text) or dose.written in block.text[start:end]
                for start, end in spans
            )
        return any(start <= dose.amount.start < end for start, end in spans)

    def small_print(self) -> list[tuple[str, Block]]:
        """Every sentence of the section and of the quote's footnotes, with its block."""
        own = self.blocks[self.quote.locations[0].block]
        texts = [(note, own) for note in self.quote.notes]
        texts += [(block.text, block) for block in self.blocks.values()]
        return [(text[a:b], block) for text, block in texts for a, b in self.said.sentences(text)]

    def cite(self, dose: Dose) -> Quote | None:
        """Its sentence or row or, of a very long one, the part that begins with its own words."""
        number, start, end = dose.place
        block, skipped = self.blocks[number], self._skipped(number)
        if end - start > MAX_QUOTE:
            start = max(start, block.text.find(dose.text, start))
            end = min(end, start + MAX_QUOTE)
        place = Location(number, skipped + start, skipped + end)
        context = context_of(block.path, block.heads)
        passage = Passage(block.text[start:end], context, block.kind, (place,))
        return quoted(self.library, self.entry, passage)


def cells_of(row: Block) -> list[tuple[str, str]]:
    """Each with its head, which is empty if the heads do not match the cells."""
    cells = row.text.split(CELL)
    return list(zip(cells, row.heads if len(row.heads) == len(cells) else repeat(""), strict=False))


def only_leads(step: str, language: str) -> bool:
    tables = tuple(table("risks", language)["doses"]["tables"])
    return step.endswith(":") or step.lower().startswith(tables)


def is_label(step: str, language: str) -> bool:
    """A recommendation's grade, or an age group or a band: less than a section."""
    said = Tongue(language)
    graded = said.wording("dosing", "doses", "grades").match(step)
    return bool(graded) or (len(step) < 40 and said.whom(step).says_whom)
