"""What a written sentence may not do to this patient, however true it is of its source."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vade.clinical.attribution import read_doses
from vade.clinical.population.bands import Band
from vade.clinical.population.judge import applies
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import Range, point
from vade.clinical.quantities.doses import Dose
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.document import Block, Kind
from vade.search.quote import Quote


@dataclass(frozen=True)
class Guards:
    patient: Patient
    subjects: Subjects
    quote: Quote

    def allows(self, text: str, heads: Sequence[str] = (), before: str = "") -> bool:
        """Whether these words, and every dose in them, can be for the patient.

        What stands `before` them in their line may say whom they are for.
        """
        doses = self._doses(before + text, heads)
        own = (dose for dose in doses if dose.amount.start >= len(before))
        return not self.is_for_others(text) and all(map(self._suits, own))

    def allows_above(self, headline: str) -> bool:
        """An amount in a heading is mostly a strength, which need not say whom it is for."""
        others = (applies(self.patient, *dose.whom).outside for dose in self._doses(headline))
        return not (self.is_for_others(headline) or any(others))

    def is_for_others(self, text: str) -> bool:
        return applies(self.patient, read(text).population.by_name).outside

    def excludes(self, text: str) -> bool:
        """By its bands too, as "if she is under 34 weeks" does."""
        return applies(self.patient, read(text).population).outside

    def is_mixed(self, text: str) -> bool:
        """Whether it gives both this patient's dose and another's."""
        return len(set(map(self._suits, self._doses(text)))) > 1

    def keeps(self, sentence: str, source: str) -> bool:
        """Whether it has each of the source's doses for this patient, whole, and no other."""
        ours = filter(self._suits, self._doses(source))
        return {*map(_prescribed, ours)} == {*map(_prescribed, self._doses(sentence))}

    def invents(self, sentence: str) -> bool:
        """Whether it tells of a patient what neither the question nor the source does.

        A source's number is nobody's age or weight unless the source itself reads so.
        """
        quote, patient = self.quote, self.patient
        texts = [quote.provenance.title, *quote.path, *quote.heads, quote.text, patient.words]
        known = {*patient.values, *patient.groups, *(f for text in texts for f in _facts(text))}
        return not known.issuperset(_facts(sentence))

    def _doses(self, text: str, heads: Sequence[str] = ()) -> list[Dose]:
        """Each with its own words, its heads, the quote's headings and its title."""
        path = self.quote.path if heads else (*self.quote.path, *self.quote.heads)
        block = Block(Kind.ROW if heads else Kind.PARAGRAPH, text, path, tuple(heads))
        return read_doses({0: block}, self.quote.provenance.title, self.subjects)

    def _suits(self, dose: Dose) -> bool:
        """A dose that does not say whom it is for is an adult's."""
        if applies(self.patient, *dose.whom).outside:
            return False
        sized = any(whom.is_sized or whom.age_groups for whom in dose.whom)
        return sized or dose.is_limit or not self.patient.is_child


def _prescribed(dose: Dose) -> tuple[object, ...]:
    amount, lasting = dose.amount, dose.duration
    timing = dose.schedule.basis, dose.schedule.most, lasting and lasting.bounds
    return amount.low, amount.high, amount.unit, amount.per_kg, dose.is_limit, dose.routes, timing


def _facts(text: str) -> Iterator[str | tuple[str, Range]]:
    reading = read(text)
    for mark in reading.population.marks:
        yield (mark.measure, mark.written) if isinstance(mark, Band) else mark.name
    for found in reading.measurements:
        yield found.value.measure, point(found.value)
