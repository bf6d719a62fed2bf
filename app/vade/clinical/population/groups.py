"""The groups that a text names: "infants", "in pregnancy", "larger children"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from vade.clinical.lists import ENGLISH, alternatives, any_of, table, wording
from vade.clinical.population.ranges import Range, between
from vade.clinical.quantities.numerals import key, spellings

PREGNANCY = "pregnancy"
MOTHERS = frozenset({PREGNANCY, "breastfeeding"})


@dataclass(frozen=True)
class Group:
    name: str
    start: int
    end: int
    implied: bool = False
    """The text gives only a sign of it, as "eclampsia" is of pregnancy."""
    sexed: bool = False
    """ "Women" need not be adults."""
    relative: str = ""
    """A key of [relatives], until it is known whom they are larger or older than."""
    denied: bool = False
    language: str = ENGLISH

    @property
    def years(self) -> Range | None:
        return years_of(self.name, language=self.language)


@cache
def years_of(name: str, kind: str = "years", language: str = ENGLISH) -> Range | None:
    """A state has no years of its own, but may have "possible" and "likely" ones."""
    years = table("population", language)["groups"][name].get(kind)
    # A language's own years come after the English ones.
    return between(*years[-2:]) if years else None


def measures_of(name: str) -> list[str]:
    return list(table("population")["groups"][name].get("measures", ()))


def words_of(name: str, *kinds: str, language: str = ENGLISH) -> list[str]:
    """Of these kinds, or else all by which a source names the group."""
    group = table("population", language)["groups"][name]
    return [word for kind in kinds or ("words", "grave", "signs") for word in group.get(kind, ())]


@cache
def naming(name: str, *kinds: str, language: str = ENGLISH) -> re.Pattern[str]:
    return any_of(words_of(name, *kinds, language=language))


@cache
def _listed(language: str, *kinds: str) -> tuple[re.Pattern[str], dict[str, str]]:
    about = table("population", language)
    names = {s: "" for word in about["not_groups"] for s in spellings(word)} | {
        spelling: name
        for name in about["groups"]
        for word in words_of(name, *kinds, language=language)
        for spelling in spellings(word)
    }
    # Most words can be passed over by their first letters.
    openings = alternatives({word[:3] for word in names})
    return re.compile(rf"\b(?={openings}){any_of(names).pattern}", re.IGNORECASE), names


def groups(text: str, language: str = ENGLISH) -> Iterator[Group]:
    """By their names, then by their signs: "preterm infants" are infants too."""
    for kinds in ("words",), ("grave", "signs"):
        pattern, names = _listed(language, *kinds)
        for found in pattern.finditer(text):
            if name := names.get(key(found[0])):
                relative = _relative(found, language) if years_of(name) else ""
                sexed = bool(wording("population", "sexed", language=language).fullmatch(found[0]))
                yield Group(
                    name, *found.span(), "words" not in kinds, sexed, relative, False, language
                )


def _relative(group: re.Match[str], language: str) -> str:
    about, text = table("population", language), group.string
    word = re.split(r"\W", key(text[max(0, group.start() - 16) : group.start()]).rstrip())[-1]
    for kind in about["relatives_after"]:
        after = wording("population", "relatives_after", kind, language=language)
        if after.match(text, group.end() + 1):
            return str(kind)
    return next((kind for kind, words in about["relatives"].items() if word in words), "")
