"""A passage with what stands above and round it, read once for all that is asked of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, takewhile

from vade.clinical.context import Context
from vade.clinical.lists import wording
from vade.clinical.population.population import Population
from vade.clinical.quantities.quantity import Quantity
from vade.clinical.quantities.units import units_named
from vade.clinical.reading import Reading, read
from vade.clinical.vocabulary.glossary import Glossary
from vade.clinical.vocabulary.word_for_word import in_english
from vade.document import CELL, Block, Kind, Passage
from vade.library.records import SECTION_NUMBER, Entry
from vade.readers.passages import STEP
from vade.search.query import Terms

SHORT = 100
"""A passage of fewer characters is a line of a list, much like a row."""
_TITLE, _STEP, _LEAD, _PATH = 60, 60, 130, 230
"""How many characters the cross-encoder reads of each."""


@dataclass(eq=False)
class PlacedPassage:
    entry: Entry
    passage: Passage
    around: str = ""
    """The passages just before and after it."""
    lineage: Sequence[Block] = ()
    """The headings above it, and its own block."""
    glossary: Glossary = field(default_factory=Glossary)

    @property
    def language(self) -> str:
        return self.entry.provenance.language

    def terms(self, text: str) -> Terms:
        """Of words from its document."""
        return Terms(text, self.language)

    def in_english(self, text: str) -> str:
        return in_english(text, self.language)

    def read(self, text: str) -> Reading:
        return read(text, Context(language=self.language))

    def cue(self, *keys: str) -> re.Pattern[str]:
        """Phrases of questions.toml, in its document's language."""
        return wording("questions", *keys, language=self.language)

    @cached_property
    def text(self) -> Terms:
        return self.terms(self.glossary.spelt_out(self.passage.text))

    @cached_property
    def context(self) -> Terms:
        return self.terms(self.glossary.spelt_out(self.passage.context))

    @cached_property
    def title(self) -> Terms:
        provenance = self.entry.provenance
        file = self.entry.file.replace("_", " ")
        return self.terms(f"{provenance.title} {provenance.publisher} {provenance.country} {file}")

    @property
    def own(self) -> tuple[Terms, ...]:
        """All the words that are surely said of it."""
        return self.text, self.context, self.title

    @cached_property
    def nearby(self) -> Terms:
        return self.terms(self.around)

    @property
    def whole(self) -> str:
        said = f"{self.entry.provenance.title}. {self.passage.context}. {self.passage.text}"
        return self.glossary.spelt_out(said)

    @cached_property
    def doubtful(self) -> list[str]:
        """The headings that its context leaves out. They may rank it, but rule on nothing."""
        return [b.text for b in self.lineage[:-1] if b.text[:50] not in self.passage.context]

    @cached_property
    def above(self) -> Terms:
        return self.terms(" ".join(self.doubtful))

    @property
    def read_out(self) -> str:
        """What the cross-encoder reads. It was tuned on this very form."""
        steps = [SECTION_NUMBER.sub("", step) for step in (*self.steps, *self.doubtful[::-1])]
        steps = [step[: _STEP if depth else _LEAD] for depth, step in enumerate(steps)]
        path = list(takewhile(lambda kept: len(kept) <= _PATH, accumulate(steps, _above)))[-1:]
        cells = zip(self.heads, self.cells, strict=False)
        row = "; ".join(f"{head[:_STEP]}: {cell}".lstrip(": ") for head, cell in cells if cell)
        title = self.entry.provenance.title[:_TITLE]
        return f"{STEP.join([title, *path])}: {row or self.passage.text}"

    @property
    def is_row(self) -> bool:
        """A table's row, or a line as short as one."""
        return len(self.cells) > 1 or len(self.passage.text) < SHORT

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
            named = units_named(self.heads[number], self.language) if self.heads else []
            for quantity in self.read(cell).quantities:
                if named and not quantity.unit:
                    unit, scale = named[0]
                    low, high = quantity.low * scale, quantity.high * scale
                    quantity = replace(quantity, low=low, high=high, unit=unit, scale=scale)
                found.append(quantity)
        return found

    @cached_property
    def is_timed(self) -> bool:
        said = f"{self.passage.text} {' '.join(self.heads)}"
        return self.cue("passages", "frequency").search(said) is not None

    @property
    def is_by_size(self) -> bool:
        return any("/kg" in q.unit or "/m2" in q.unit for q in self.quantities)

    @property
    def advises_against(self) -> bool:
        said = " ".join([self.passage.text, *self.steps[:2]])
        return self.cue("passages", "against").search(said) is not None

    def is_under(self, kind: str) -> bool:
        """Whether a heading above it has one of the words that questions.toml lists for a kind."""
        return any(map(self.cue("passages", kind).search, self.steps))

    @cached_property
    def populations(self) -> tuple[Population, ...]:
        headings, heads = tuple(reversed(self.steps)), tuple(self.heads)
        context = Context(headings=headings, heads=heads, language=self.language)
        return read(self.passage.text, context).populations


def _above(path: str, step: str) -> str:
    return step + STEP + path
