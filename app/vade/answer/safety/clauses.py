"""Shares a text's words out among its amounts, so that none borrows another's "daily"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from vade.answer.safety.amounts import Amount, amounts
from vade.answer.safety.patient import Scope
from vade.clinical.lists import wording
from vade.clinical.sentences import sentences

Span = tuple[int, int]
_FIRM_BREAK = re.compile(r";|•|\)|\b(?:then|than (?![\d<>])|followed by|whereas|while)", re.I)
_BREAK = re.compile(r",|\(|\b(?:and|or|plus|but)\b", re.IGNORECASE)
_DURATION = re.compile(r"\W*(?:duration|(?:of )?\d+[\d –-]*(?:min|h|d(?!ose)|w|mo))", re.IGNORECASE)
_ANOTHER_LIMIT = re.compile(r"[^;().]{0,30}(?:,|\band|\bor)\s*|\s*(?:per dose|daily)?\s*[;(]\s*")
_REACH = 110  # characters from "maximum" to its amount


@dataclass(frozen=True)
class Clause:
    amount: Amount
    written: str
    """The amount as the source writes it."""
    before: str
    after: str
    start: int
    sentence: Span
    whole: str
    """Its sentence."""
    is_limit: bool = False
    is_least: bool = False
    tangled: bool = False
    """Words about a patient stand where they could belong to this amount or to the next."""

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


@lru_cache(maxsize=1024)
def clauses(text: str, *, headed: bool = False) -> tuple[Clause, ...]:
    """`headed` says that the text stands in a column of maximums."""
    found = [
        clause
        for span in (sentences(text) if amounts(text) else ())
        for clause in _sentence(text, span, headed)
    ]
    return tuple(sorted(found, key=lambda clause: clause.amount.start))


def _sentence(text: str, span: Span, headed: bool) -> list[Clause]:
    start, end = span
    within = [a for a in amounts(text) if start <= a.start < end and not _is_no_dose(text, a)]
    limits = _limits(text, span, within, headed)
    doses = [a for a in within if a not in limits and a.unit.base != "times"]
    found = [
        replace(_clause(text, text, amount, span, limits[amount]), is_limit=True)
        for amount in limits
    ]
    # "15 mg/kg (max. 500 mg) every 8 hours" is read as if the bracket were not there.
    masked = text
    for left, right in limits.values():
        masked = masked[:left] + " " * (right - left) + masked[right:]
    left, tangled, least = start, False, False
    for amount, following in zip(doses, [*doses[1:], None], strict=False):
        right, unsure = _cut(masked, amount.end, following.start) if following else (end, False)
        clause = _clause(text, masked, amount, span, (left, right))
        # "At least 2 mg/kg of one and 20 mg/kg of the other" says it of both.
        least = bool(ending("least", clause.before)) or (least and clause.joined_by == "and")
        found.append(replace(clause, is_least=least, tangled=tangled or unsure))
        left, tangled = right, unsure
    return found


def brief(text: str, room: int = 90) -> str:
    """A source's words, cut short enough to stand in a note."""
    text = " ".join(text.split()).strip(" …;:,.(")
    return text if len(text) <= room else text[:room].rpartition(" ")[0] + "…"


def ending(kind: str, text: str) -> str:
    """The phrase, of a list under [doses] in dosing.toml, that a text ends with."""
    phrases = wording("dosing", "doses", kind).finditer(text)
    return next((phrase[0] for phrase in phrases if not text[phrase.end() :].strip()), "")


def _clause(text: str, masked: str, amount: Amount, sentence: Span, own: Span) -> Clause:
    after = wording("dosing", "schedule", "ends").split(masked[amount.end : own[1]])[0]
    # "Not to exceed the adult dose" does not make it a dose for adults.
    after = after[: next((cue.start() for cue in _limit_words(after) if cue.start() > 1), None)]
    written, before = text[amount.start : amount.end], masked[own[0] : amount.start]
    return Clause(amount, written, before, after, own[0], sentence, text[slice(*sentence)])


def _is_no_dose(text: str, amount: Amount) -> bool:
    """A diluent, a strength such as 250 mg/5 mL, or a clearance."""
    if amount.per_kg:
        return False
    if amount.unit.base == "ml":
        return amount.per == "min" or text[: amount.start].endswith((" in ", "/"))
    return re.match(r" ?/ ?\d+ ?ml", text[amount.end :], re.IGNORECASE) is not None


def _cut(text: str, start: int, end: int) -> tuple[int, bool]:
    """Where the words between two amounts pass from one to the other, and if that is unsure."""
    for firm in _FIRM_BREAK.finditer(text, start, end):
        # The bracket in "10 mg/kg (oral) twice daily" closes nothing of the amount's.
        if firm[0] != ")" or "(" not in text[start : firm.start()]:
            return firm.start(), False
    breaks = [found.start() for found in _BREAK.finditer(text, start, end)] or [start, end]
    return breaks[-1], Scope(text[breaks[0] : breaks[-1]]).says_whom


def _limits(text: str, span: Span, within: list[Amount], headed: bool) -> dict[Amount, Span]:
    """The amounts that are limits, each with the span of its words."""
    starts: dict[Amount, int] = {}
    for previous, amount in zip([None, *within], within, strict=False):
        since = previous.end if previous else span[0]
        cue = _cue(text, since, amount)
        if cue is None and previous in starts and _continues(text, since, previous, amount):
            cue = amount.start
        if cue is not None or headed:
            cue = amount.start if cue is None else cue
            breaks = [since + b.start() for b in re.finditer(r"[(,;]", text[since:cue])]
            starts[amount] = (breaks[-1] if breaks else cue) if previous else since
    spans = {}
    for amount, following in zip(within, [*within[1:], None], strict=False):
        if amount in starts:
            right = span[1]
            if following:
                right = starts.get(following) or _cut(text, amount.end, following.start)[0]
            close = re.compile(r"\)|;").search(text, amount.end, right)
            spans[amount] = starts[amount], close.end() if close else right
    return spans


def _continues(text: str, since: int, previous: Amount | None, amount: Amount) -> bool:
    """The second amount of "max. 1 g a dose, 4 g a day", but not of "max. 1 g, or 10 mg/kg"."""
    joined = _ANOTHER_LIMIT.fullmatch(text, since, amount.start) is not None
    bracketed = text.count("(", 0, since) > text.count(")", 0, since)
    daily = amount.per == "day" or wording("dosing", "schedule", "daily").match(
        text, amount.end + 1
    )
    return joined and (bracketed or bool(daily and previous and previous.per_kg >= amount.per_kg))


def speaks_of_limit(text: str) -> bool:
    return any(_limit_words(text))


def _limit_words(text: str) -> Iterator[re.Match[str]]:
    """Not those of "a maximum of 7 days" or "maximum effect"."""
    for cue in wording("dosing", "limits", "anywhere_before").finditer(text):
        rest = text[cue.end() :]
        if not (wording("dosing", "limits", "not_of_a_dose").search(rest) or _DURATION.match(rest)):
            yield cue


def _cue(text: str, since: int, amount: Amount) -> int | None:
    """Where the words that make an amount a limit begin."""
    before = text[since : amount.start]
    for cue in _limit_words(before):
        rest = before[cue.end() :]
        if len(rest) < _REACH and not re.search(r"[;)]", re.sub(r"\(.*?\)", "", rest)):
            return since + cue.start()
    for cue in wording("dosing", "limits", "just_before").finditer(before):
        if re.fullmatch(r"\s*(?:a total(?: daily dose)? of )?", before[cue.end() :]):
            return since + cue.start()
    trailing = re.match(r"(?: daily| a day)? max(?:imum)?\b(?![^;)]*\d)", text[amount.end :], re.I)
    return amount.start if trailing else None
