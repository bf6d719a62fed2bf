"""A unit with all that it is "per": "mg base/kg bw per day", "mg·kg⁻¹", "mg kg-1 day-1"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from vade.clinical.lists import ENGLISH, alternatives, any_of, table
from vade.clinical.quantities.numerals import branching, key, meanings, spellings

_COUNTED = "tablet", "puff", "drop", "sachet", "ampoule", "spoon", "teaspoon", "tablespoon"
DOSE_UNITS = frozenset({"mg", "ml", "mmol", "unit", *_COUNTED})
VOLUMES = frozenset({"l", "dl", "ml"})
_END = r"(?![^\W\d⁰-⁹¹²³ᵃ-ᶻ])"
ELIDED = r"[^\W\d]['’](?=[^\W\d])"
"""The "d'" of "d'eau" is no day, and the "l'" of "l'enfant" no litre."""


@dataclass(frozen=True)
class Unit:
    name: str = ""
    """As a result shows it."""
    base: str = ""
    scale: Decimal = Decimal(1)
    """How many of the base unit it is."""
    per: tuple[str, ...] = ()
    """Keys of [per] in units.toml."""
    form: str = ""
    """What stands between the unit and the kilogram: "base", "elemental iron"."""

    @property
    def whole(self) -> str:
        return "/".join((self.base, *self.per)) if self.per else self.base


NO_UNIT = Unit()


def is_dose_unit(unit: str) -> bool:
    amount, *per = unit.split("/")
    return amount in DOSE_UNITS and VOLUMES.isdisjoint(per) and unit != "ml/min"


@cache
def words(name: str, language: str) -> str:
    """A pattern for a list under [words] in units.toml."""
    return f"(?:{alternatives(table('units', language)['words'][name])})"


@cache
def units(language: str) -> dict[str, Unit]:
    names = meanings("shown", language)
    return {
        spelling: Unit(names.get(key(word), word), base, Decimal(scale))
        for base, scales in table("units", language)["units"].items()
        for scale, written in scales.items()
        for word in written
        for spelling in spellings(word)
    }


@cache
def dose_units(language: str) -> re.Pattern[str]:
    """The units in which a medicine is given, but for those that alone mean something else."""
    given = {word for word, unit in units(language).items() if unit.base in DOSE_UNITS}
    ambiguous = set(map(key, table("units", language)["words"]["ambiguous"]))
    return any_of(word for word in given if key(word) not in ambiguous)


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    def said(name: str) -> str:
        return words(name, language)

    named = meanings("per", language)
    per, plain = alternatives(named), alternatives(word for word in named if word[0].isalpha())
    sizes = alternatives(word for word, meaning in named.items() if meaning in ("kg", "m2"))
    by = rf"\s*(?:/|\b{said('per')}\b)\s*"
    word = rf"(?!(?:{said('per')}|{said('each')}|{said('no_form')})\b)[^\W\d]{{2,20}}"
    numbered = rf" ?\d\d?(?:[,;.)]|$| (?:{said('and')}|{said('to')})\b)"  # "500 mg día 1"
    form, times = rf"{word}(?: {word})?", ""
    if language != ENGLISH:  # "mg de sulfate de zinc par kg", "500mgx3"
        word = rf"(?:(?:{ELIDED})?{word})"
        form, times = rf"{word}(?: (?:{said('of')} )?{word}){{0,2}}", r"|(?=x ?\d)"
    return (
        re.compile(rf"(?!{ELIDED}){branching(units(language))}(?:{_END}{times})", re.IGNORECASE),
        re.compile(
            rf"(?=[\s/·.⋅∙•×-])(?:(?: +{said('of')}\b)?(?: +(?P<form>{form}))??"
            rf"(?:{by}|\s+{said('each')} )(?P<size>{sizes})"
            rf"|(?:\s+(?P<salt>{said('forms')}))?{by}(?P<per>{per})|\s+{said('each')}\s+(?P<each>{plain})"
            rf"|[ .-](?P<bare>{said('bare_per')})(?!{numbered})"
            rf"|[ ·.⋅∙•×]{{1,3}}(?P<inverse>{plain}|m) ?[-−–⁻][12¹²](?![\d.,]?\d| ?[-–]\d))"
            rf"(?: ?{said('of_body')}(?![^\W\d]))?(?:{_END}{times})",
            re.IGNORECASE,
        ),
    )


def unit_at(text: str, at: int, language: str) -> tuple[Unit, int]:
    """The unit that follows a number, and where it ends."""
    first, following = _patterns(language)
    found = first.match(text, at + (text[at : at + 1] in (" ", "-", "\xa0", "\u2009", "\u202f")))
    unit = found and (units(language).get(found[0]) or units(language).get(key(found[0])))
    if not found or not unit:
        return NO_UNIT, at
    end = found.end()
    while len(unit.per) < 3 and (more := following.match(text, end)):
        per = meanings("per", language).get(key(more[more.lastgroup or 0]), "m2")
        # "8 hours a day" is no rate.
        worded = more["each"] or more["form"] or more["bare"]
        if worded and unit.base not in {*DOSE_UNITS, "kcal", "times"}:
            break
        if more["form"] and unit.per:
            break
        if (*unit.per[-1:], per) != ("min", "m2") or unit.base != "ml":
            form = unit.form or more["form"] or more["salt"] or ""
            unit = Unit(unit.name, unit.base, unit.scale, (*unit.per, per), form)
        end = more.end()
    return unit, end


def units_in(head: str, language: str) -> Iterator[tuple[Unit, int, int]]:
    """Each unit that follows no number, with its span."""
    end, wary = 0, table("units", language)["words"]["wary"]
    for found in _patterns(language)[0].finditer(head):
        if found.start() >= end and key(found[0]) not in wary:
            unit, end = unit_at(head, found.start(), language)
            if unit.base and not re.search(r"[^\W\d]$|\d[\s-]?$", head[: found.start()][-2:]):
                yield unit, found.start(), end


@lru_cache(maxsize=1024)
def units_named(head: str, language: str) -> tuple[tuple[str, float], ...]:
    """The units, with their scales, that a column head gives for the numbers under it."""
    return tuple((unit.whole, float(unit.scale)) for unit, _, _ in units_in(head, language))


@cache
def per_kg(language: str) -> re.Pattern[str]:
    kg = alternatives(table("units", language)["per"]["kg"])
    per = words("per", language)
    return re.compile(rf"\s*(?:/|\b{per}\b)\s*(?:{kg}){_END}|[ ·.]kg ?[-−⁻][1¹]", re.IGNORECASE)
