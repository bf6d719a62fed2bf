"""Amounts of a medicine, exact enough to calculate with: "7.5–10 mg base/kg per day"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from vade.clinical.lists import ENGLISH, alternatives, table
from vade.clinical.quantities.numerals import DASH, DIGITS, meanings, spelt
from vade.clinical.quantities.quantity import Figure, Quantity
from vade.clinical.quantities.units import DOSE_UNITS, VOLUMES, Unit, per_kg, unit_at, units, words

_GIVEN_IN = DOSE_UNITS | {"kcal", "times"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_OWN_RANGE = re.compile(rf" \({DIGITS}{DASH}{DIGITS}\)")


@dataclass(frozen=True)
class Amount:
    low: Decimal
    high: Decimal
    unit: Unit
    start: int
    end: int
    doubtful: bool
    """Any doubt at all, of a number or of what stands beside it."""

    @property
    def per_kg(self) -> bool:
        return "kg" in self.unit.per

    @property
    def per(self) -> str:
        """What else it is for: a key of [per] in units.toml, or empty."""
        return next((per for per in self.unit.per if per != "kg"), "")


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    to, either, both, per = (words(name, language) for name in ("to", "or", "and", "per"))
    alone = "".join(
        rf"(?<!{word})" for word in table("units", language)["words"]["touching_limits"]
    )
    # "4/20 mg/kg", "10 or 15 mg/kg", "2 x 5 mg/kg", "1 5 mg/kg", "l5 mg/kg"
    runs_on = (
        rf"(?:[\d½¼¾]\s*(?:[/+x×,:]|{DASH}|{to}|{either}|{both})?\s*|{alone}(?:[.·]|[^\W\d])"
        rf"|\d ?[^\W\d]{{1,10}}\s*[/+]\s*|\d ?[^\W\d]*g\s*{DASH}\s*)$"
    )
    routes = alternatives(table("units", language)["words"]["per_route"])
    periods = alternatives(meanings("per", language))
    goes_on = rf"\s*(?:/|{per} (?!(?:{routes})\b)|[ ·.](?:{periods}) ?[-−⁻][1¹])"
    if language != ENGLISH:
        # "Por 7 dias" says how long, and "500 mg/8 h" how often; but "mL/4 h" may be a rate.
        times = alternatives(w for w, unit in units(language).items() if unit.base == "minute")
        some = rf"(?:\d+|{spelt(language)})"
        some += rf"(?: ?(?:{DASH}|{to}|{either}) ?{some})?"
        lasts = (
            rf"\s*{words('lasting', language)} (?:{words('the', language)} )?{some} ?(?:{times})"
        )
        often = rf"(?<!ml)(?<!ml/kg) ?/ ?{some} ?{words('slash_hours', language)}"
        goes_on = rf"(?!(?:{lasts}|{often})\b){goes_on}"
        each = f"{words('each', language)}|{words('lasting', language)}"
        goes_on += rf"| (?:{each}) \d+ ?(?:kg|kilo)"  # "1 cp pour 10 kg"
        runs_on += r"|\s,$"
    return (
        re.compile(rf"\s*(?:{DASH}|{to})\s*", re.IGNORECASE),
        re.compile(runs_on, re.IGNORECASE),
        re.compile(goes_on, re.IGNORECASE),
    )


def amounts(text: str, found: Sequence[Quantity], language: str) -> Iterator[Amount]:
    """Unlike a quantity, a range that runs backwards is one amount, and a doubtful one."""
    link, runs_on, goes_on = _patterns(language)
    figures = [*_figures(text, found, language)]
    while figures:
        low = high = figures.pop(0)
        ranged = figures and figures[0].unit.base in _GIVEN_IN and low.unit.base in {"", *_GIVEN_IN}
        if ranged:  # "1 comprimé à 500 mg"
            ranged = low.unit.base in ("", figures[0].unit.base)
        if ranged and link.fullmatch(text, low.end, figures[0].start):
            high = figures.pop(0)
        unit = high.unit
        if unit.base not in _GIVEN_IN or VOLUMES & set(unit.per):
            continue
        if text.startswith(("%", " %"), high.end):
            continue
        doubts = (
            not 0 < low.number <= high.number,
            any(_is_doubtful(figure, unit) for figure in (low, high)),
            low.unit.base and (low.unit.base, low.unit.scale) != (unit.base, unit.scale),
            low.unit.per and low.unit.per != unit.per[: len(low.unit.per)],
            len(unit.per) > 1 + ("kg" in unit.per) or unit.per.count("kg") > 1,
            runs_on.search(text[max(0, low.start - 20) : low.start]),
            goes_on.match(text, high.end),
        )
        yield Amount(low.number, high.number, unit, low.start, high.end, any(doubts))


def _figures(text: str, found: Sequence[Quantity], language: str) -> Iterator[Figure]:
    """In "4 (2–10) mg/kg" the amount is the target, and not its range."""
    end = 0
    for figure in (figure for quantity in found for figure in quantity.figures):
        if ranged := _OWN_RANGE.match(text, figure.end) if not figure.unit.base else None:
            unit, after = unit_at(text, ranged.end(), language)
            figure = figure._replace(unit=unit, end=after) if unit.base else figure
        if figure.start >= end:
            yield figure
            end = figure.end


def _is_doubtful(figure: Figure, unit: Unit) -> bool:
    """For each kilogram, even "1,500 mg" is likelier to be 1.5."""
    thousands = r"[1-9][.,]\d{3}" if unit.base == "mg" else r"[1-9][.,](?!000)\d{3}"
    weighed = "kg" in unit.per and figure.number >= 1000 and re.fullmatch(thousands, figure.printed)
    return bool(figure.doubt or weighed or figure.printed[0].isalpha())


def unread(
    text: str, found: Sequence[Quantity], read: Sequence[Amount], language: str
) -> list[tuple[int, int]]:
    """The numbers that are in no quantity or can be read two ways, but for names such as "B12"."""
    sure = {at for one in found if not one.is_doubtful for at in range(one.start, one.end)}
    spans = [*_unread_per_kg(text, read, language)]
    sure.update(at for span in spans for at in range(*span))
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        named = text[start - 1 : start].isalpha() and not unit_at(text, end, language)[0].base
        if not named and any(text[at].isdigit() and at not in sure for at in range(start, end)):
            spans.append((start, end))
    return sorted(spans)


def _unread_per_kg(text: str, read: Sequence[Amount], language: str) -> Iterator[tuple[int, int]]:
    """With its unit, which may be what could not be read."""
    written = rf"[\d)½¼¾] ?[^\W\d]+(?: [^\W\d]+){{0,2}}(?:{per_kg(language).pattern})"
    for found in re.finditer(written, text, re.IGNORECASE):
        taken = any(amount.start < found.end() <= amount.end for amount in read)
        sized = found[0].lower().count("kg") > 1 or re.match(r"\s*/\s*m[2²]", text[found.end() :])
        if not (taken or sized):
            yield found.span()
