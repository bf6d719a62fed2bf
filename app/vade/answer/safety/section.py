"""The part of a document around a quote, where its maximum and its small print are."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, takewhile

from vade.answer.safety.doses import Dose, read_doses
from vade.answer.safety.patient import Scope
from vade.answer.safety.subjects import Subjects
from vade.clinical.lists import wording
from vade.clinical.sentences import sentences
from vade.document import MAX_QUOTE, Block, Kind, Passage
from vade.library.library import Library
from vade.library.records import Entry
from vade.readers.passages import context_of, pieces
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted

_REACH = 30  # blocks on either side


@dataclass(frozen=True)
class Section:
    library: Library
    entry: Entry
    quote: Quote
    subjects: Subjects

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
        return {n: near[n] for n in [*reversed(before), *takewhile(belongs, count(first))]}

    def _stem(self, path: tuple[str, ...]) -> tuple[str, ...]:
        """Down to the heading that names the drug; else without a last caption or age group."""
        for depth in range(len(path), 0, -1):
            if self.subjects.drugs(path[depth - 1]) and not _only_leads(path[depth - 1]):
                return path[:depth]
        while path and (_only_leads(path[-1]) or _is_label(path[-1])):
            path = path[:-1]
        return path

    @cached_property
    def doses(self) -> list[Dose]:
        return read_doses(self.blocks, self.entry.provenance.title, self.subjects)

    def is_quoted(self, dose: Dose) -> bool:
        """Whether the quote holds its amount."""
        placed = [at for at in self.quote.locations if at.block == dose.place.block]
        text = self.blocks[dose.place.block].text
        if self.blocks[dose.place.block].kind is Kind.ROW:
            return any(
                at.end - at.start == len(text) or dose.clause.written in text[at.start : at.end]
                for at in placed
            )
        return any(at.start <= dose.amount.start < at.end for at in placed)

    def small_print(self) -> list[tuple[str, Block]]:
        """Every sentence of the section and of the quote's footnotes, with its block."""
        own = self.blocks[self.quote.locations[0].block]
        texts = [(note, own) for note in self.quote.notes]
        texts += [(block.text, block) for block in self.blocks.values()]
        return [(text[a:b], block) for text, block in texts for a, b in sentences(text)]

    def cite(self, dose: Dose) -> Quote | None:
        block, place = self.blocks[dose.place.block], dose.place
        whole = Passage(block.text, context_of(block.path, block.heads), block.kind, ())
        if place.end - place.start > MAX_QUOTE:
            parts = pieces(place.block, block)
            part = next((p for p in parts if dose.clause.written in p.text), None)
            return quoted(self.library, self.entry, part) if part else None
        text = block.text[place.start : place.end]
        return quoted(self.library, self.entry, replace(whole, text=text, locations=(place,)))


def _only_leads(step: str) -> bool:
    return step.endswith(":") or step.lower().startswith("table")


def _is_label(step: str) -> bool:
    graded = wording("dosing", "doses", "grades").match(step)
    return bool(graded) or (len(step) < 40 and Scope(step).says_whom)
