"""Shares a text's words out among its amounts, so that none borrows another's "daily"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.context import Context
from vade.clinical.lists import wording
from vade.clinical.population.population import Population
from vade.clinical.quantities.amounts import Amount
from vade.clinical.quantities.quantity import Quantity, quantities
from vade.clinical.quantities.routes import routes_given
from vade.clinical.quantities.schedule import Schedule, schedule_of
from vade.clinical.quantities.units import unit_at, words
from vade.clinical.sentences import sentences
from vade.document import Location

Span = tuple[int, int]
_STRENGTH = re.compile(r" ?/ ?\d+(?:[.,]\d+)? ?ml", re.IGNORECASE)
_REACH = 110  # characters from "maximum" to its amount


@dataclass(frozen=True)
class Dose:
    """An amount to give or, if it is a limit, the most that may be given."""

    amount: Amount
    written: str
    """The amount as the source writes it."""
    before: str
    after: str
    start: int
    sentence: Span
    whole: str
    """Its sentence."""
    context: Context
    is_limit: bool
    schedule: Schedule
    routes: frozenset[str]
    place: Location
    """Its sentence, or its whole row."""
    is_least: bool = False
    shared: tuple[str, ...] = ()
    """Words that stand where they could belong to this amount or to its neighbour."""

    # A text alone does not tell the rest. `attribution.read_doses` reads it in its section.
    path: tuple[str, ...] = ()
    drugs: frozenset[str] = frozenset()
    """More than one if it cannot be told whose dose it is."""
    whom: tuple[Population, ...] = ()
    """Innermost first. The patient must be within each."""
    stage: str = ""
    ocr: bool = False
    in_column: str = ""
    """The head of the column of maximums that a limit stands in."""
    caps: "Dose | None" = None
    """The dose that a limit belongs to, unless it stands for the whole section."""

    @property
    def is_floor(self) -> bool:
        """The least that a dose by weight may come to."""
        return self.is_least and not self.amount.per_kg

    @property
    def duration(self) -> Quantity | None:
        return duration(self.after, self.context)

    @property
    def words(self) -> str:
        return f"{self.before} … {self.after}"

    @property
    def joined_by(self) -> str:
        """The "or" or "and" that alone stands before it."""
        return self.before.strip(" ,").lower()

    @property
    def text(self) -> str:
        return " ".join(f"{self.before}{self.written}{self.after}".split()).strip("(),;. ")


def duration(text: str, context: Context) -> Quantity | None:
    """The "5 days" of "for 5 days" and "x 5/7"."""
    lasting = re.compile(rf"(?<![^\W\d]){words('lasting', context.language)} ?$", re.IGNORECASE)
    times = (found for found in quantities(text, context) if found.unit == "minute")
    return next((found for found in times if lasting.search(text, 0, found.start)), None)


def doses(text: str, amounts: Sequence[Amount], context: Context) -> tuple[Dose, ...]:
    """In a column of maximums, each is a limit."""
    limits = _wording(context.language).limit
    reader = _Reader(
        text, context, len(context.heads) == 1 and bool(limits.search(context.heads[0]))
    )
    found = [
        dose
        for span in (sentences(text, Context(language=context.language)) if amounts else ())
        for dose in reader.read(span, amounts)
    ]
    return tuple(sorted(found, key=lambda dose: dose.amount.start))


def ending(kind: str, text: str, language: str) -> str:
    """The phrase, of a list under [doses] in dosing.toml, that a text ends with."""
    phrases = wording("dosing", "doses", kind, language=language).finditer(text)
    return next((phrase[0] for phrase in phrases if not text[phrase.end() :].strip()), "")


def limit_words(text: str, language: str) -> Iterator[re.Match[str]]:
    """Not those of "a maximum of 7 days" or "maximum effect"."""
    said = _wording(language)
    for cue in said.limit.finditer(text):
        rest = text[cue.end() :]
        number = said.leading_number.match(rest)
        timed = number and unit_at(rest, number.end(), language)[0].base == "minute"
        if not (timed or said.of_no_dose.search(rest)):
            yield cue


class _Wording:
    def __init__(self, language: str) -> None:
        def said(*keys: str) -> str:
            return wording("dosing", *keys, language=language).pattern

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern, re.IGNORECASE)

        joined = rf"\b{words('and', language)}|\b{words('or', language)}"
        self.both = compiled(words("and", language))
        self.firm = compiled(rf"[;•)]|{said('joints', 'firm')}|{said('joints', 'than')} (?![\d<>])")
        self.weak = compiled(rf"[,(+]|{said('joints', 'weak')}")
        self.diluent = compiled(rf"(?: {said('joints', 'diluted')} |/)$")
        self.mixed = compiled(rf"{said('joints', 'mixed')} $")
        self.ranged = compiled(rf"\({said('joints', 'range')}:? $")
        self.least = compiled(
            rf"(?:{said('doses', 'least')}|(?<=[(,;]) ?{said('doses', 'least_short')})"
            rf"(?: {said('doses', 'least_of')})*:?\s*$"
        )
        self.ends, self.daily = (
            compiled(said("schedule", "ends")),
            compiled(said("schedule", "daily")),
        )
        self.limit = compiled(said("limits", "anywhere_before"))
        self.just_before = compiled(
            rf"{said('limits', 'just_before')}\s*(?:{said('limits', 'leading_on')} )?$"
        )
        self.just_after = compiled(rf" {said('limits', 'just_after')}(?![^;)]*\d)")
        self.of_no_dose = compiled(
            rf"{said('limits', 'not_of_a_dose')}|^\W*{said('limits', 'of_a_time')}"
        )
        self.leading_number = compiled(rf"\W*(?:{words('of', language)} )?\d+(?: ?[–-] ?\d+)?")
        self.another = compiled(
            rf"[^;().]{{0,30}}(?:,|{joined})\s*|\s*(?:{said('schedule', 'daily')})?\s*[;(]\s*"
        )


_wording = cache(_Wording)


class _Reader:
    def __init__(self, text: str, context: Context, headed: bool) -> None:
        self.text, self.context, self.headed = text, context, headed
        self.said = _wording(context.language)

    def read(self, span: Span, amounts: Sequence[Amount]) -> list[Dose]:
        start, end = span
        within = [a for a in amounts if start <= a.start < end and not self._is_no_dose(a)]
        limits = self._limits(span, within)
        given = [a for a in within if a not in limits and a.unit.base != "times"]
        found = [self._bound(amount, span, own) for amount, own in limits.items()]
        # "15 mg/kg (max. 500 mg) every 8 hours" is read as if the bracket were not there.
        masked = self.text
        for left, right in limits.values():
            masked = masked[:left] + " " * (right - left) + masked[right:]
        left, shared, least = start, "", False
        for amount, following in zip(given, [*given[1:], None], strict=False):
            right, unsure = (
                self._cut(masked, amount.end, following.start) if following else (end, "")
            )
            dose = self._dose(masked, amount, span, (left, right))
            # "At least 2 mg/kg of one and 20 mg/kg of the other" says it of both.
            least = least and bool(self.said.both.fullmatch(dose.joined_by))
            least = least or bool(self.said.least.search(dose.before))
            found.append(replace(dose, is_least=least, shared=(shared, unsure)))
            left, shared = right, unsure
        return found

    def _bound(self, amount: Amount, sentence: Span, own: Span) -> Dose:
        limit = self._dose(self.text, amount, sentence, own, limit=True)
        least = self.said.least.search(self.text, sentence[0], amount.start)
        return replace(limit, is_limit=False, is_least=True) if least else limit

    def _dose(
        self, masked: str, amount: Amount, sentence: Span, own: Span, limit: bool = False
    ) -> Dose:
        after = self.said.ends.split(masked[amount.end : own[1]])[0]
        # "Not to exceed the adult dose" does not make it a dose for adults.
        cues = limit_words(after, self.context.language)
        after = after[: next((cue.start() for cue in cues if cue.start() > 1), None)]
        written, before = self.text[amount.start : amount.end], masked[own[0] : amount.start]
        said, language = f"{before} … {after}", self.context.language
        whole = self.text[slice(*sentence)]
        schedule = schedule_of(amount, said, limit=limit, language=language)
        stated = amount, written, before, after, own[0], sentence, whole, self.context, limit
        return Dose(*stated, schedule, routes_given(said, language), Location(0, *sentence))

    def _is_no_dose(self, amount: Amount) -> bool:
        """A diluent, a strength such as 250 mg/5 mL, a clearance, or another dose's range."""
        if self.said.ranged.search(self.text, max(0, amount.start - 24), amount.start):
            return True
        if amount.unit.base == "ml":
            before = self.text[max(0, amount.start - 24) : amount.start]
            mixed = self.said.diluent.search(before) or self.said.mixed.search(before)
            return bool(mixed) or (amount.per == "min" and not amount.per_kg)
        return not amount.per_kg and _STRENGTH.match(self.text, amount.end) is not None

    def _cut(self, text: str, start: int, end: int) -> tuple[int, str]:
        """Where the words between two amounts pass from one to the other, and those in doubt."""
        for firm in self.said.firm.finditer(text, start, end):
            # The bracket in "10 mg/kg (oral) twice daily" closes nothing of the amount's.
            if firm[0] != ")" or "(" not in text[start : firm.start()]:
                return firm.start(), ""
        breaks = [found.start() for found in self.said.weak.finditer(text, start, end)] or [
            start,
            end,
        ]
        return breaks[-1], text[breaks[0] : breaks[-1]]

    def _limits(self, span: Span, within: list[Amount]) -> dict[Amount, Span]:
        """The limits, and the minimum of a dose by weight, each with the span of its words."""
        text = self.text
        starts: dict[Amount, int] = {}
        for previous, amount in zip([None, *within], within, strict=False):
            since = previous.end if previous else span[0]
            cue = self._cue(since, amount)
            if (
                cue is None
                and previous
                and previous in starts
                and self._continues(previous, amount)
            ):
                cue = amount.start
            if not amount.per_kg and any(a.per_kg and a.end < amount.start for a in within):
                least = self.said.least.search(text, since, amount.start)
                cue = least.start() if least else cue
            if cue is not None or self.headed:
                cue = amount.start if cue is None else cue
                breaks = [since + b.start() for b in re.finditer(r"[(,;]", text[since:cue])]
                starts[amount] = (breaks[-1] if breaks else cue) if previous else since
        spans = {}
        for amount, following in zip(within, [*within[1:], None], strict=False):
            if amount in starts:
                right = span[1]
                if following:
                    right = starts.get(following) or self._cut(text, amount.end, following.start)[0]
                close = re.compile(r"\)|;").search(text, amount.end, right)
                spans[amount] = starts[amount], close.end() if close else right
        return spans

    def _continues(self, previous: Amount, amount: Amount) -> bool:
        """The second amount of "max. 1 g a dose, 4 g a day", but not of "max. 1 g, or 10 mg/kg"."""
        text, since = self.text, previous.end
        joined = self.said.another.fullmatch(text, since, amount.start) is not None
        bracketed = text.count("(", 0, since) > text.count(")", 0, since)
        daily = amount.per == "day" or self.said.daily.match(text, amount.end + 1)
        return joined and (bracketed or bool(daily and previous.per_kg >= amount.per_kg))

    def _cue(self, since: int, amount: Amount) -> int | None:
        """Where the words that make an amount a limit begin."""
        before = self.text[since : amount.start]
        for cue in limit_words(before, self.context.language):
            rest = before[cue.end() :]
            if len(rest) < _REACH and not re.search(r"[;)]", re.sub(r"\(.*?\)", "", rest)):
                return since + cue.start()
        if near := self.said.just_before.search(before):
            return since + near.start()
        return amount.start if self.said.just_after.match(self.text, amount.end) else None
