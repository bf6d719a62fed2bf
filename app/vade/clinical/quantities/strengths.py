"""How much of a medicine a tablet or a liquid holds: "250 mg/5 mL", "500 mg tablet", "1:1000"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from vade.clinical.context import Context
from vade.clinical.lists import table, wording
from vade.clinical.quantities.quantity import Figure, Quantity
from vade.clinical.quantities.units import Unit, units, words

_HELD = frozenset({"mg", "unit", "mmol"})
_SOLIDS = "tablet", "capsule", "suppository"
_RATIO = re.compile(r"(?<![\d.])1 ?: ?(10[ ,]?000|1[ ,]?000)(?![\d.,]?\d)")
_OF_SEVERAL = re.compile(r"\d ?[^\W\d]*\s*[/+:]\s*$")
_AND_ANOTHER = re.compile(r"\s*[/+]\s*\d")


@dataclass(frozen=True)
class Strength:
    amount: Decimal
    unit: Unit
    """Its `form` is the salt or base, if that is said."""
    millilitres: Decimal | None
    """That hold the amount. None of a solid."""
    form: str
    """A key of [forms] in strengths.toml, or empty if no word says."""
    start: int
    end: int
    written: str
    doubtful: bool = False
    """Its number can be misread, or it may be one of a combination's."""
    implied: bool = False
    """Worked out from a percentage or a ratio, as weight in volume."""
    whole_only: bool = False

    @property
    def routes(self) -> frozenset[str]:
        return frozenset(table("strengths")["routes"].get(self.form, ()))


class _Grammar:
    def __init__(self, language: str) -> None:
        def said(*keys: str) -> str:
            return wording("strengths", *keys, language=language).pattern

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern, re.IGNORECASE)

        solid = "|".join(said("forms", form) for form in _SOLIDS)
        salt = rf"(?: (?P<salt>{wording('dosing', 'doses', 'forms', language=language).pattern}))?"
        kinds = rf"(?: (?:{said('kinds')}|{said('whole_only')}))*"
        per, of = words("per", language), words("of", language)
        into = wording("dosing", "joints", "diluted", language=language).pattern
        self.in_volume = compiled(rf"{salt} ?(?:/|{per}|(?P<into>{into})) ?")
        self.solid_after = compiled(rf"{salt}{kinds}(?: ?/ ?| {per} | )(?:{solid})")
        self.solid_before = compiled(
            rf"(?P<count>(?:[\d½¼¾]|{said('counts')}) ?)?(?:{solid}){kinds}(?: {of} |:? \(?)$"
        )
        self.bare = compiled(rf"{salt}{kinds}\W*$")


_grammar = cache(_Grammar)


def form_named(text: str, language: str) -> str:
    """The one form that a text names, if it names just one."""
    forms = table("strengths", language)["forms"]
    named = [f for f in forms if wording("strengths", "forms", f, language=language).search(text)]
    return named[0] if len(named) == 1 else ""


def strengths(text: str, found: Sequence[Quantity], context: Context) -> Iterator[Strength]:
    """Of one cell or sentence. Whose strength it is, and whether it is one, is left open."""
    language, head = context.language, " ".join(context.heads)
    figures = [quantity.figures[0] for quantity in found if quantity.is_point]
    form = form_named(text, language) or form_named(head, language)
    liquid = "" if form in _SOLIDS else form
    whole_only = bool(wording("strengths", "whole_only", language=language).search(text))
    for figure, following in zip(figures, [*figures[1:], None], strict=False):
        one = _liquid(text, figure, following, liquid, language) or _solid(text, figure, context)
        if one:
            several = _OF_SEVERAL.search(text[: one.start]) or _AND_ANOTHER.match(text, one.end)
            doubtful = bool(one.doubtful or several or figure.doubt or not one.amount)
            yield replace(one, doubtful=doubtful, whole_only=whole_only)
    for ratio in _RATIO.finditer(text):
        volume = Decimal(re.sub(r"\D", "", ratio[1])) / 1000
        mg = units(language)["mg"]
        yield Strength(Decimal(1), mg, volume, liquid, *ratio.span(), ratio[0], implied=True)


def _made(
    text: str, figure: Figure, volume: Decimal | None, form: str, span: tuple[int, int], salt: str
) -> Strength:
    unit = replace(figure.unit, per=(), form=(figure.unit.form or salt or "").lower())
    return Strength(figure.number, unit, volume, form, *span, text[slice(*span)].strip())


def _liquid(
    text: str, figure: Figure, following: Figure | None, form: str, language: str
) -> Strength | None:
    span = figure.start, figure.end
    if figure.unit.base == "%" and figure.number <= 100:
        mg = figure._replace(number=figure.number * 10, unit=units(language)["mg"])
        return replace(_made(text, mg, Decimal(1), form, span, ""), implied=True)
    if figure.unit.base not in _HELD:
        return None
    if figure.unit.per == ("ml",):
        return _made(text, figure, Decimal(1), form, span, "")
    if figure.unit.per == ("dl",) and "100" in text[figure.digits_end : figure.end]:
        return _made(text, figure, Decimal(100), form, span, "")
    if figure.unit.per or not following or following.unit.whole != "ml" or not following.number:
        return None
    if not (joint := _grammar(language).in_volume.fullmatch(text, figure.end, following.start)):
        return None
    volume, span = following.number * following.unit.scale, (figure.start, following.end)
    return replace(
        _made(text, figure, volume, form, span, joint["salt"]), doubtful=bool(following.doubt)
    )


def _solid(text: str, figure: Figure, context: Context) -> Strength | None:
    language, grammar = context.language, _grammar(context.language)
    if figure.unit.base not in _HELD or figure.unit.per:
        return None
    if after := grammar.solid_after.match(text, figure.end):
        form = form_named(after[0], language)
        return _made(text, figure, None, form, (figure.start, after.end()), after["salt"])
    # More words may make it a dose, "tablets 500 mg daily", and "2 tablets (500 mg)" is a sum.
    if not (bare := grammar.bare.match(text, figure.end)):
        return None
    before = grammar.solid_before.search(text[: figure.start])
    if before and not before["count"]:
        form = form_named(before[0], language)
        return _made(text, figure, None, form, (before.start(), len(text)), bare["salt"])
    head = " ".join(context.heads)
    headed = wording("strengths", "heads", language=language).search(head)
    if headed and not figure.start and (form := form_named(head, language)) in _SOLIDS:
        return _made(text, figure, None, form, (0, len(text)), bare["salt"])
    return None
