"""A calculation, line by line, with what it takes to turn its doses into tablets or a volume."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from vade.clinical.lists import ENGLISH
from vade.clinical.quantities.units import Unit

Exact = tuple[int, int]
"""A fraction's two terms. A third of a day's amount has no decimal, and is saved as it is."""


@dataclass(frozen=True)
class Step:
    text: str
    is_result: bool = False


@dataclass(frozen=True)
class Portion:
    """What is given at one time, in a day or in an hour, once its limits have been applied."""

    label: str
    drug: str
    ends: tuple[Exact, Exact]
    unit: Unit
    """Its `form` is the salt or base, if that is said."""
    per: str = ""
    """As it follows a result: " a dose", "/day", "/hour"."""
    routes: tuple[str, ...] = ()
    most: Decimal | None = None
    doubt: str = ""
    """Why no strength may be applied to it."""

    @property
    def is_rate(self) -> bool:
        return self.per in ("/hour", "/minute")

    @property
    def span(self) -> tuple[Fraction, Fraction]:
        low, high = self.ends
        return Fraction(*low), Fraction(*high)


@dataclass(frozen=True)
class Working:
    title: str
    steps: tuple[Step, ...]
    portions: tuple[Portion, ...] = ()
    """Without those that are a volume or a number of tablets already."""
    strengths: tuple[str, ...] = ()
    """The section's own, to choose from."""
    measures: tuple[Step, ...] = ()
    """The portions in tablets or millilitres."""
    languages: tuple[str, ...] = (ENGLISH,)
    """The question's and the source's, in which a strength may be typed."""

    @property
    def text(self) -> str:
        return "\n".join([f"{self.title}:", *(step.text for step in self.steps + self.measures)])
