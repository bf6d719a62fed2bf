"""A passage weighed against a query: what it covers, and which of its words apply."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from vade.clinical.bands import Fit, fit
from vade.clinical.frame import Value
from vade.clinical.quantities import Quantity, quantities, units_named
from vade.clinical.sentences import sentences
from vade.document import CELL, Kind, Location, Passage
from vade.library.records import Entry
from vade.readers.passages import STEP
from vade.search.fusion import Hit
from vade.search.query import Terms


@dataclass(eq=False)
class Candidate:
    hit: Hit
    entry: Entry
    passage: Passage
    around: str = ""
    """The passages just before and after it."""
    features: dict[str, float] = field(default_factory=dict)
    score: float = 0.0

    @cached_property
    def text(self) -> Terms:
        return Terms(self.passage.text)

    @cached_property
    def context(self) -> Terms:
        return Terms(self.passage.context)

    @cached_property
    def title(self) -> Terms:
        provenance = self.entry.provenance
        file = self.entry.file.replace("_", " ")
        return Terms(f"{provenance.title} {provenance.publisher} {provenance.country} {file}")

    @cached_property
    def nearby(self) -> Terms:
        return Terms(self.around)

    @cached_property
    def cells(self) -> list[str]:
        return self.passage.text.split(CELL)

    @cached_property
    def heads(self) -> list[str]:
        parts = self.passage.context.split(CELL)[-len(self.cells) :]
        if self.passage.kind is not Kind.ROW or len(parts) != len(self.cells) or len(parts) < 2:
            return []
        return [parts[0].rpartition(STEP)[2], *parts[1:]]

    @cached_property
    def steps(self) -> list[str]:
        """Its path, innermost first."""
        context = self.passage.context
        path = context[: len(context) - len(CELL.join(self.heads))]
        # "Children > 3 months" is one step.
        return [step for step in reversed(re.split(rf"{STEP}(?!\d+ ?(?:kg|[ymwd]))", path)) if step]

    @cached_property
    def quantities(self) -> list[Quantity]:
        """With the unit that a column's head gives for the bare numbers under it."""
        found = []
        for number, cell in enumerate(self.cells):
            named = units_named(self.heads[number]) if self.heads else []
            for quantity in quantities(cell):
                if named and not quantity.unit:
                    unit, scale = named[0]
                    low, high = quantity.low * scale, quantity.high * scale
                    quantity = replace(quantity, low=low, high=high, unit=unit, scale=scale)
                found.append(quantity)
        return found

    def fit(self, value: Value) -> tuple[Fit, Fit]:
        """How its own bands take a value, and how the nearest band above it does."""
        own = fit(value, self.cells, self.heads, self.passage.context)
        above = (fit(value, [step], (), self.passage.context) for step in self.steps)
        return own, next(filter(None, above), Fit.NO_BAND)


def narrowed(passage: Passage, values: tuple[Value, ...]) -> Passage:
    """Without the sentences whose bands are for other patients, if one band is for this one."""
    if not values or passage.kind is Kind.ROW or len(passage.locations) > 1:
        return passage
    spans = [part for span in sentences(passage.text) for part in _clauses(passage.text, *span)]
    fits = []
    for start, end in spans:
        found = [fit(value, [passage.text[start:end]], (), passage.context) for value in values]
        fits.append(max(filter(None, found), default=Fit.NO_BAND))
    if Fit.OUTSIDE not in fits or max(fits) <= Fit.NO_BAND:
        return passage
    first = last = fits.index(max(fits))
    if Fit.OUTSIDE not in fits[:first]:
        first = 0
    while last + 1 < len(fits) and fits[last + 1] is not Fit.OUTSIDE:
        last += 1
    return part_of(passage, spans[first][0], spans[last][1])


def _clauses(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """A sentence, cut where bullets were run into it."""
    cuts = [start + cut.start() for cut in re.finditer(" • ", text[start:end])]
    return list(zip([start, *(cut + 3 for cut in cuts)], [*cuts, end], strict=True))


def part_of(passage: Passage, start: int, end: int) -> Passage:
    block, offset, _ = passage.locations[0]
    location = Location(block, offset + start, offset + end)
    return replace(passage, text=passage.text[start:end], locations=(location,))
