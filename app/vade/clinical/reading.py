"""The one reading of a clinical text, which every feature shares."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from vade.clinical.assertion.cues import mentions
from vade.clinical.assertion.mention import Assertion, Mention
from vade.clinical.assertion.negations import Negates, Negation, negations
from vade.clinical.assertion.questions import read_question
from vade.clinical.assertion.units import UnitReader
from vade.clinical.context import SOURCE, Context, Genre
from vade.clinical.effects import Effect, effects
from vade.clinical.population.population import Population
from vade.clinical.population.reader import is_blank, population
from vade.clinical.quantities.amounts import Amount, amounts, unread
from vade.clinical.quantities.doses import Dose, Span, doses
from vade.clinical.quantities.frequencies import Frequency, frequencies
from vade.clinical.quantities.measurements import Measurement, measurements
from vade.clinical.quantities.quantity import Quantity, quantities
from vade.clinical.quantities.strengths import Strength, strengths
from vade.clinical.sentences import sentences
from vade.clinical.vocabulary import Vocabulary
from vade.document import CELL

_REACH = 200
"""Characters on each side of a span in which its cue is looked for."""


@dataclass(frozen=True)
class Reading:
    """Each part is worked out when it is first asked for. Every value has its span in `text`."""

    text: str
    context: Context

    @cached_property
    def quantities(self) -> tuple[Quantity, ...]:
        return quantities(self.text, self.context)

    @cached_property
    def amounts(self) -> tuple[Amount, ...]:
        """The quantities that a medicine could be given in, as arithmetic needs them."""
        return tuple(amounts(self.text, self.quantities, self.context.language))

    @cached_property
    def doses(self) -> tuple[Dose, ...]:
        return doses(self.text, self.amounts, self.context)

    @cached_property
    def strengths(self) -> tuple[Strength, ...]:
        return tuple(strengths(self.text, self.quantities, self.context))

    @cached_property
    def frequencies(self) -> tuple[Frequency, ...]:
        return frequencies(self.text, self.context.language)

    @cached_property
    def unread(self) -> tuple[tuple[int, int], ...]:
        """The spans of the numbers that could not be read."""
        return tuple(unread(self.text, self.quantities, self.amounts, self.context.language))

    @cached_property
    def measurements(self) -> tuple[Measurement, ...]:
        """The patient's values."""
        return measurements(self.text, self.quantities, self.context.language)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """A study's estimates, with their intervals."""
        return effects(self.text, self.context)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return sentences(self.text, self.context)

    def mentions(
        self, vocabulary: Vocabulary | None = None, own: Sequence[Span] = ()
    ) -> list[Mention]:
        """The drugs, conditions and findings. Without a vocabulary, only the commonest.

        `own` are words of the caller's own, to be taken for findings too.
        """
        reader = UnitReader(self.text, self.context, vocabulary)
        return [one for span in self.sentences for one in self._mentions(reader, span, own)]

    def _mentions(self, reader: UnitReader, span: Span, own: Sequence[Span]) -> Iterator[Mention]:
        units = reader.units(*span, own=[one for one in own if span[0] <= one[0] < span[1]])
        asked = units and self.context.genre is Genre.QUESTION
        return mentions(read_question(units) if asked else units)

    def negations(self, sorts: Negates) -> list[Negation]:
        return [one for one in self._negations if one.sort in sorts]

    @cached_property
    def _negations(self) -> list[Negation]:
        return list(negations(self.text, self.context.language))

    def assertion(self, start: int, end: int, vocabulary: Vocabulary | None = None) -> Assertion:
        """What the text makes of any words of the caller's own, taken as a finding."""
        first, last = self.sentences[bisect_right(self.sentences, (start, len(self.text))) - 1]
        near = max(first, start - _REACH), min(last, end + _REACH)
        found = self._mentions(
            UnitReader(self.text, self.context, vocabulary), near, [(start, end)]
        )
        return next((m.assertion for m in found if m.start < end and start < m.end), Assertion())

    @cached_property
    def population(self) -> Population:
        """Whom its own words are about."""
        context = self.context
        whole = read(context.around, replace(context, around="")) if context.around else None
        around = whole.population.marks if whole else ()
        return population(self.text, self.quantities, context, self.negations, around)

    @cached_property
    def populations(self) -> tuple[Population, ...]:
        """Its own, its columns' and then each heading's, innermost first."""
        headings, above = self.context.headings, replace(self.context, heads=(), around="")
        # An empty cell under "Adult" does not make a row an adult's.
        cells = zip(self.context.heads, self.text.split(CELL), strict=False)
        heads = [head for head, cell in cells if not is_blank(cell, above.language)]
        outer = (
            read(headings[at], replace(above, headings=headings[:at])).population
            for at in reversed(range(len(headings)))
        )
        return self.population, read(CELL.join(heads), above).population, *outer


@lru_cache(maxsize=4096)
def read(text: str, context: Context = SOURCE) -> Reading:
    """Remembered, so a patient's note is read with `Reading` itself."""
    return Reading(text, context)
